//! The ffmpeg command line that decodes a source.
//!
//! Its output is NUT with three streams. The last has the frames, each at its own size. NUT states only the first
//! size, so two rulers come before each frame: the length of one is its width, and of the other its pixels' shape.

use std::path::Path;
use std::process::Command;

use kestrel_cv::pixels::{FrameFormat, PixelFormat, Planes, Sampling};

use super::input::Input;
use crate::video::abilities::Abilities;
use crate::video::description::{Description, PictureTrack};
use crate::video::process::{ffmpeg, file_argument};
use crate::video::{VideoOptions, layout};
use crate::{Result, Want};

/// Added to every timestamp, in microseconds, since NUT has no negative ones.
pub(super) const TIME_BIAS: i64 = 1 << 40;
/// The length of the second ruler for a square pixel.
pub(super) const SQUARE_PIXEL: usize = 256;
const TO_PIPE: &str = "-f nut -write_index 0 -flush_packets 1 -avioflags direct pipe:1";

/// The planes that frames arrive in.
pub(super) fn frame_format(track: &PictureTrack, options: &VideoOptions) -> FrameFormat {
    let mut format = track.format;
    if options.want == Want::Grey && !options.keep_sound && matches!(format.planes, Planes::Yuv(_)) {
        format.planes = Planes::Interleaved(PixelFormat::Grey);
    }
    format
}

/// Whether NVDEC gives exactly the CPU's samples. The standards of these codecs leave a decoder no freedom, but in how
/// it hides damage, and broadcasts often have some.
pub(super) fn suits_nvdec(video: &Description) -> bool {
    let track = &video.picture;
    let is_usual_depth = layout::are_alike(&track.pixel_format, "yuv420p");
    let is_supported = match track.codec.as_str() {
        "h264" => is_usual_depth,
        "hevc" => is_usual_depth || track.pixel_format == "yuv420p10le",
        _ => false,
    };
    is_supported && track.is_top_field_first.is_none() && !video.has_mended_clock()
}

/// Writes the frames to its standard output, and the sound to `recording`. `cuda` is the device that decodes.
pub(super) fn command(
    input: &Input,
    video: &Description,
    options: &VideoOptions,
    cuda: Option<usize>,
    recording: Option<&Path>,
) -> Result<Command> {
    let (mut command, keep_timestamps) = (ffmpeg("warning"), Abilities::ask(&input.name)?.keep_timestamps());
    command.args(["-filter_complex_threads", "1", "-noautorotate"]);
    if let Some(device) = cuda {
        // With frames that have to be on the device, ffmpeg fails where it would otherwise use the CPU in silence.
        command.args("-threads 2 -hwaccel cuda -hwaccel_output_format cuda -hwaccel_device".split(' '));
        command.arg(device.to_string());
    } else if let Some(threads) = options.threads {
        command.args(["-threads", &threads.min(16).to_string()]);
    }
    if keeps_own_clock(input, video) {
        command.arg("-copyts");
    }
    if let Some(decoder) = video.picture.alpha_decoder {
        command.args([&format!("-c:{}", video.picture.index), decoder]);
    }
    input.add_to(&mut command);

    let filters = format!("[0:{}]{}", video.picture.index, filters(&video.picture, options, cuda.is_some()));
    if input.is_camera {
        // A camera keeps its size, and rulers would hold each frame back until the next one comes.
        command.args(["-filter_complex", &filters]);
    } else {
        command.args(["-filter_complex", &format!("{filters},{}", rulers())]);
        command.args("-map [width] -map [shape] -map [frame] -noautoscale".split(' '));
    }
    // Packets are ordered by their count, which lets a clock that jumps back through as it is.
    command.args(keep_timestamps).args(["-bsf:v", &format!("setts=pts=PTS+{TIME_BIAS}:dts=N")]);
    command.args("-c:v rawvideo -threads 1 -enc_time_base 1:1000000 -map_metadata -1 -map_chapters -1".split(' '));
    command.args(TO_PIPE.split(' '));

    let sound = video.sound.iter().flat_map(|track| ["-map".into(), format!("0:{}", track.index)]);
    if let Some(recording) = recording {
        // The tiny picture keeps the sound's place in time.
        command.args(["-map", &format!("0:{}", video.picture.index)]).args(sound).args(keep_timestamps);
        command.args(["-vf", &format!("{UNTAG},scale=2:2:flags=neighbor,format=gray")]);
        command.args(["-af", &format!("{},{}", crate::video::write::KEEP_IN_STEP, crate::video::write::USUAL_LAYOUTS)]);
        command
            .args("-c:v ffv1 -enc_time_base:v 1:1000 -c:a aac -b:a 256k -map_metadata -1 -map_chapters -1".split(' '));
        command.args("-f matroska -cluster_time_limit 100 -flush_packets 1".split(' ')).arg(file_argument(recording));
    } else if video.has_mended_clock() && !video.sound.is_empty() {
        command.args(sound).args("-c copy -f null -".split(' '));
    }
    Ok(command)
}

/// Writes the packets of the picture's track to its standard output, as they are.
pub(super) fn copying_command(input: &Input, video: &Description) -> Command {
    let mut command = ffmpeg("warning");
    input.add_to(command.arg("-copyts"));
    command
        .args(["-map", &format!("0:{}", video.picture.index)])
        .args("-c copy -copyinkf -map_metadata -1 -map_chapters -1".split(' '));
    command.args(TO_PIPE.split(' '));
    command
}

/// If not, ffmpeg counts from the start of the video. A camera's own clock starts at no useful time.
pub(super) fn keeps_own_clock(input: &Input, video: &Description) -> bool {
    !input.is_camera && !video.has_mended_clock()
}

/// ffmpeg refuses to scale frames with some colour tags, even where colour plays no part.
const UNTAG: &str = "setparams=colorspace=unknown:color_primaries=unknown:color_trc=unknown";

/// Makes frames upright, and brings them into the [`frame_format`] without changing a level.
fn filters(track: &PictureTrack, options: &VideoOptions, is_on_gpu: bool) -> String {
    let mut filters = Vec::new();
    if is_on_gpu {
        filters.push(format!("hwdownload,format={}", if track.format.depth == 8 { "nv12" } else { "p010le" }));
    }
    let (turn, range) = (track.turn, layout::range_name(track.format.colours.is_full_range));
    let convert =
        |name: String| format!("{UNTAG},scale=in_range={range}:out_range={range}:flags=neighbor,format={name}");
    // 4:2:2 cannot be transposed, and the conversion that ffmpeg would add may narrow the range.
    let is_widened = turn.transposes && track.format.planes == Planes::Yuv(Sampling::Yuv422);
    if is_widened {
        filters.push(convert(layout::name(FrameFormat::new(
            Planes::Yuv(Sampling::Yuv444),
            track.format.depth,
            track.format.colours,
        ))));
    }
    let steps =
        [(turn.transposes, "transpose=cclock_flip"), (turn.mirrors_columns, "hflip"), (turn.mirrors_rows, "vflip")];
    filters.extend(steps.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, step)| step.to_string()));

    let name = layout::name(track.format);
    let is_luma_alone = frame_format(track, options) != track.format;
    if is_on_gpu && is_luma_alone && track.format.depth == 8 {
        // This saves pulling the chroma planes apart. Between equal ranges, ffmpeg only copies.
        filters.push(format!("{UNTAG},scale=in_range=pc:out_range=pc:flags=neighbor,format=gray"));
        return filters.join(",");
    }
    let is_as_stated = !is_on_gpu && !is_widened && track.alpha_decoder.is_none();
    filters.push(if is_as_stated && layout::are_alike(&name, &track.pixel_format) {
        format!("format={}", track.pixel_format)
    } else if name.starts_with("rgb") {
        format!("format={name}")
    } else {
        convert(name)
    });
    if is_luma_alone {
        filters.push("extractplanes=y".into());
    }
    filters.join(",")
}

fn rulers() -> String {
    let width = format!("[row]crop=iw:1:0:0:exact=1,{UNTAG},scale=flags=neighbor,format=gray,split[width][dot]");
    let shape = format!("[dot]crop=1:1:0:0,scale=w='clip(sar*{SQUARE_PIXEL},1,4096)':h=1:flags=neighbor[shape]");
    format!("split[frame][row];{width};{shape}")
}
