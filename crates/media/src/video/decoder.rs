//! The ffmpeg command line that decodes a source.

use std::path::Path;
use std::process::{Command, Stdio};

use super::VideoOptions;
use super::ffmpeg::{self, Process, file_argument};
use crate::source::Kind;
use crate::{Error, Result, Source};

/// Timestamps in microseconds. Where they jump back, as in joined recordings, they carry on from where they were.
const CLOCK: &str = "settb=AVTB,setpts='st(0,if(lt(PTS+ld(0),PREV_OUTPTS-5e5),PREV_OUTPTS+4e4-PTS,ld(0)));PTS+ld(0)'";
/// ffmpeg passes frames in these layouts as they are, and converts others to the nearest. Its versions differ in how
/// they would narrow ten bits, and 4.4 would get the range wrong.
const LAYOUTS: &str =
    "format=yuv420p|yuvj420p|yuv422p|yuvj422p|yuv444p|yuvj444p|yuv420p10le|yuv422p10le|yuv444p10le|gray|rgb24";
/// A stream that is silent for this many microseconds is lost.
const NETWORK_PATIENCE: &str = "15000000";

/// Writes the frames to its standard output, and the sound to `sound`.
pub(super) fn command(source: &Source, options: &VideoOptions, sound: Option<&Path>, is_old: bool) -> Result<Command> {
    let mut command = ffmpeg::command("info");
    if let Some(threads) = options.threads {
        command.args(["-filter_threads", &threads.to_string(), "-threads", &threads.min(16).to_string()]);
    }
    // A camera's own clock starts at no useful time.
    if !matches!(source.kind, Kind::Camera(_)) {
        command.arg("-copyts");
    }
    match &source.kind {
        Kind::PictureFile | Kind::VideoFile => command.arg("-i").arg(file_argument(source.name())),
        Kind::SavedVideo(path) => command.arg("-i").arg(file_argument(path.path())),
        Kind::Pipe(_) => command.args(["-i", "pipe:0"]).stdin(Stdio::piped()),
        Kind::Url => command.args(network_options(source.name(), is_old)?).arg("-i").arg(source.name()),
        Kind::Camera(number) => command.args(camera_input(*number, source.name())?),
        Kind::PictureBytes(_) => return Err(Error::invalid(source.name(), "this is a picture, not a video")),
    };
    command.args(["-map", "0:V:0", "-vf", &format!("{CLOCK},{LAYOUTS}")]);
    command.args(ffmpeg::keep_timestamps(is_old));
    command.args("-c:v rawvideo -threads 1 -enc_time_base 1:1000000 -map_metadata -1 -map_chapters -1".split(' '));
    command.args("-f nut -write_index 0 -flush_packets 1 pipe:1".split(' ')).stdout(Stdio::piped());
    if let Some(sound) = sound {
        // The tiny picture keeps the sound's place in time, and makes a valid file of a source without sound.
        command.args("-map 0:V:0 -map 0:a? -vf scale=2:2:flags=neighbor,format=gray -c:v ffv1".split(' '));
        command.args(ffmpeg::keep_timestamps(is_old)).args(["-enc_time_base:v", "1:1000"]);
        command.args("-c:a aac -b:a 192k -f matroska -cluster_time_limit 100 -flush_packets 1".split(' '));
        command.arg(file_argument(sound));
    }
    Ok(command)
}

fn network_options(url: &Path, is_old: bool) -> Result<[&'static str; 4]> {
    let timeout = match url.to_string_lossy().starts_with("rtsp") {
        // Before ffmpeg 5.0, `-timeout` means waiting for a camera to call.
        true if is_old && rtsp_help(url)?.contains("-stimeout") => "-stimeout",
        true => "-timeout",
        false => "-rw_timeout",
    };
    // Left to itself, ffmpeg studies five seconds of a stream, and all those frames would be late.
    Ok([timeout, NETWORK_PATIENCE, "-analyzeduration", "2000000"])
}

fn rtsp_help(url: &Path) -> Result<String> {
    Ok(Process::output(ffmpeg::command("error").args(["-h", "demuxer=rtsp"]), url)?.0)
}

fn camera_input(number: u32, name: &Path) -> Result<Vec<String>> {
    let (options, device) = if cfg!(target_os = "macos") {
        // The default rate, 29.97, is one that Apple's cameras refuse.
        ("-f avfoundation -framerate 30 -i", format!("{number}:none"))
    } else if cfg!(windows) {
        ("-f dshow -i", format!("video={}", direct_show_camera(number, name)?))
    } else {
        let device = format!("/dev/video{number}");
        Path::new(&device)
            .metadata()
            .map_err(|cause| Error::invalid(name, format!("no camera at {device}: {cause}")))?;
        ("-f v4l2 -i", device)
    };
    Ok(options.split(' ').map(String::from).chain([device]).collect())
}

/// DirectShow knows cameras by name alone.
fn direct_show_camera(number: u32, name: &Path) -> Result<String> {
    let (sender, lines) = std::sync::mpsc::channel();
    let mut command = ffmpeg::command("info");
    command.args(["-list_devices", "true", "-f", "dshow", "-i", "dummy"]);
    Process::start(&mut command, name, move |line| drop(sender.send(line.text.to_string())))?.wait();
    let cameras = cameras_in_listing(lines.into_iter());
    let absent = || Error::invalid(name, format!("no such camera: there are {}", cameras.len()));
    cameras.get(number as usize).cloned().ok_or_else(absent)
}

/// The unique "alternative" name of each camera. Before ffmpeg 5, headings and not tags told them from microphones.
fn cameras_in_listing(lines: impl Iterator<Item = String>) -> Vec<String> {
    let (mut cameras, mut is_camera) = (Vec::new(), false);
    for line in lines {
        let after_name = line.rsplit('"').next().unwrap_or_default();
        if let Some(name) = line.trim().strip_prefix("Alternative name ") {
            cameras.extend(is_camera.then(|| name.trim_matches('"').to_string()));
        } else if !after_name.trim().is_empty() {
            is_camera = after_name.contains("(video") || after_name.starts_with("DirectShow video");
        }
    }
    cameras
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cameras_are_told_from_microphones_in_both_kinds_of_listing() {
        let old = "DirectShow video devices (some may be both video and audio devices)\n \"Cam\"\n  \
                   Alternative name \"@a\"\nDirectShow audio devices\n \"Mic\"\n  Alternative name \"@b\"";
        let new = "\"Mic (video)\" (audio)\n  Alternative name \"@b\"\n\"Cam\" (video)\n  Alternative name \"@a\"";
        for listing in [old, new] {
            assert_eq!(cameras_in_listing(listing.lines().map(String::from)), ["@a"]);
        }
    }
}
