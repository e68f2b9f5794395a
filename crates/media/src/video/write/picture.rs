//! The command line of the ffmpeg that encodes the frames.

use std::path::Path;
use std::process::{Command, Stdio};

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Colours, Frame, FrameFormat, PixelFormat, Planes, Sampling};

use super::container::Container;
use super::encoder::Encoder;
use super::feed::{PictureEncoding, Piping};
use super::matroska;
use crate::Result;
use crate::video::abilities::Abilities;
use crate::video::description::{ColourNames, PictureTrack};
use crate::video::process::{Process, ffmpeg};
use crate::video::{VideoInfo, layout, transparency};

/// How the picture is to be written.
#[derive(Debug)]
pub(super) struct PicturePlan {
    pub container: Container,
    pub encoder: Encoder,
    pub like: VideoInfo,
}

impl PicturePlan {
    pub fn track(&self) -> Option<&PictureTrack> {
        self.like.origin.as_ref().map(|origin| &origin.description.picture)
    }

    /// Whether the top field is first, in upright frames. `None` if they have no fields.
    fn field_order(&self) -> Option<bool> {
        let track = self.track().filter(|track| !track.turn.transposes)?;
        track.is_top_field_first.map(|is_top_first| is_top_first != track.turn.mirrors_rows)
    }

    /// How the picture will differ from the input's.
    pub fn notes(&self) -> Vec<String> {
        let (name, mut notes) = (&self.encoder.help.name, Vec::new());
        if self.field_order().is_some() && !self.encoder.can_mark_fields() {
            notes.push(format!("it is deinterlaced, since {name} does not store fields"));
        }
        let formats = &self.encoder.help.pixel_formats;
        let has_deep_format = formats.is_empty() || formats.iter().any(|it| it.ends_with("le") || it.ends_with("be"));
        if let Some(track) = self.track().filter(|track| track.format.depth > 8)
            && !has_deep_format
            && self.encoder.device().is_none()
        {
            notes.push(format!("its {} bits become 8, since {name} stores no more", track.format.depth));
        }
        if self.track().is_some_and(|track| track.format.has_alpha() && !self.keeps_alpha(track.format, track.size)) {
            notes.push(format!("what is transparent becomes black, since {name} is given no alpha"));
        }
        notes
    }

    fn keeps_alpha(&self, own: FrameFormat, size: Size) -> bool {
        let piped = self.piped_format(own, size);
        let takes_alpha = || self.encoder.help.pixel_formats.iter().any(|name| transparency::is_in(name));
        let is_stored =
            self.stored_format(piped, &layout::name(piped), size).map_or_else(takes_alpha, transparency::is_in);
        // VP8 and VP9 leave alpha to the container.
        piped.has_alpha()
            && is_stored
            && (!self.encoder.is_any_of(&["vpx"]) || matches!(self.container, Container::Matroska | Container::WebM))
    }

    /// Starts the encoder for frames like `first`. `add_output` ends its command line, and `path` is for messages.
    pub fn start(
        &self,
        first: &Frame,
        first_time: f64,
        path: &Path,
        add_output: impl FnOnce(&mut Command),
    ) -> Result<PictureEncoding> {
        let (size, format, [seconds, ticks]) =
            (first.size(), self.piped_format(first.format(), first.size()), self.tick());
        let (name, code) = layout::identify(format).expect("the format was chosen for having a name");
        let marks = self.track().map(|track| track.marks.clone()).unwrap_or_default();

        let mut command = ffmpeg("error");
        if let Some(device) = self.encoder.device() {
            command.args(["-init_hw_device", &format!("{device}=gpu"), "-filter_hw_device", "gpu"]);
        }
        command.args("-f matroska -probesize 32 -analyzeduration 0 -i pipe:0".split(' ')).stdin(Stdio::piped());
        command.args(["-vf", &self.filters(format, &name, size)]);
        command.args(self.encoder.arguments(self.container, size, self.like.frame_rate, &marks));
        command.args(Abilities::ask(path)?.keep_timestamps()).args(["-enc_time_base", &format!("{seconds}:{ticks}")]);
        if self.field_order().is_some() && self.encoder.can_mark_fields() {
            command.args(["-flags", if self.encoder.is_any_of(&["264", "mpeg"]) { "+ildct+ilme" } else { "+ildct" }]);
        }
        if self.encoder.has_full_range(format.colours.is_full_range) {
            // Unless it is told, ffmpeg 9 narrows the range for most encoders.
            command.args(["-color_range", "pc"]);
        }
        if let Some(location) = self.colour_names(format).chroma_location {
            command.args(["-chroma_sample_location", &location]);
        }
        add_output(&mut command);

        let header = matroska::header(size, code, self.like.frame_rate, &marks);
        let piping = Piping { header, size, format, keeps_alpha: self.keeps_alpha(first.format(), size) };
        Ok(PictureEncoding::new(Process::start(&mut command, path)?, piping, seconds as f64 / ticks as f64, first_time))
    }

    /// A tick's length in seconds, as a fraction. It is the input's own if it can be, so that times come out exactly.
    fn tick(&self) -> [u64; 2] {
        let Some(finest) = self.encoder.finest_clock().filter(|_| self.container != Container::Avi) else {
            let base_rate = self.track().and_then(|track| track.base_rate);
            // The base rate of interlaced video counts its fields.
            let rate = base_rate.filter(|_| self.field_order().is_none()).unwrap_or(0.0).max(self.like.frame_rate);
            return frame_length(rate);
        };
        let own = self.track().and_then(|track| track.ticks_per_second);
        [1, own.filter(|ticks| (100.0..=finest).contains(ticks)).unwrap_or(finest) as u64]
    }

    /// The planes that ffmpeg is given: the frame's own if they are a video's, or else those of the input.
    fn piped_format(&self, own: FrameFormat, size: Size) -> FrameFormat {
        let input = self.track().map(|track| track.format);
        let is_yuv = |format: &FrameFormat| format.sampling().is_some();
        let stores_pixels = |name: &String| ["rgb", "bgr", "gbr", "gray"].iter().any(|part| name.contains(part));
        let formats = &self.encoder.help.pixel_formats;
        // Such encoders list RGB, but either convert it themselves or write a kind of video that few players show.
        let is_for_yuv =
            self.encoder.is_any_of(&["264", "265", "hevc", "vpx", "av1"]) && !self.encoder.is_any_of(&["rgb"]);
        let keeps_pixels =
            self.encoder.is_named && !is_for_yuv && (formats.is_empty() || formats.iter().any(stores_pixels));
        let depth = if own.depth > 8 && input.is_some() { 10 } else { 8 };
        let sampling = if is_odd(size) { Sampling::Yuv444 } else { Sampling::Yuv420 };
        // Players that ignore tags, OpenCV among them, assume these colours.
        let usual = FrameFormat::new(Planes::Yuv(sampling), depth, Colours::new(Colours::PICTURE.luma_weights, false));
        let rgb = if own.depth > 8 { 16 } else { 8 };
        let rgb = FrameFormat::new(Planes::Interleaved(PixelFormat::Rgb), rgb, Colours::PICTURE);
        let choices =
            [Some(own).filter(is_yuv), input.filter(is_yuv), keeps_pixels.then_some(own), keeps_pixels.then_some(rgb)];
        choices.into_iter().flatten().find(|&format| layout::identify(format).is_some()).unwrap_or(usual)
    }

    fn colour_names(&self, piped: FrameFormat) -> ColourNames {
        let mut names = self.track().map(|track| track.colours.clone()).unwrap_or_default();
        let input = self.track().map(|track| track.format).filter(|format| format.sampling().is_some());
        if input.is_none_or(|input| input.colours != piped.colours) {
            names.matrix = piped.sampling().and(ColourNames::matrix_of(piped.colours)).map(String::from);
        }
        names
    }

    /// Labels the frames. Their samples change only if the encoder cannot take them as they are.
    fn filters(&self, format: FrameFormat, name: &str, size: Size) -> String {
        let names = self.colour_names(format);
        let [matrix, primaries, transfer] =
            [&names.matrix, &names.primaries, &names.transfer].map(|name| name.as_deref().unwrap_or("unknown"));
        let is_full_range = format.colours.is_full_range;
        let [range, stored_range] = [is_full_range, self.encoder.has_full_range(is_full_range)].map(layout::range_name);
        let fields = self.field_order().map_or("prog", |is_top_first| if is_top_first { "tff" } else { "bff" });
        let colours = format!("colorspace={matrix}:color_primaries={primaries}:color_trc={transfer}");
        let mut filters = vec![format!("setparams=range={range}:{colours}:field_mode={fields}")];
        if self.field_order().is_some() && !self.encoder.can_mark_fields() {
            filters.push("yadif".into());
        }
        let stored = self.stored_format(format, name, size);
        if stored != Some(name) || range != stored_range {
            // Planes that were widened for the pipe by repeating samples are narrowed by dropping them again.
            let is_way_back = self.track().is_some_and(|track| stored == Some(&track.pixel_format));
            let method = if is_way_back { "neighbor" } else { "bicubic" };
            filters.push(format!("scale=in_range={range}:out_range={stored_range}:flags={method}:interl=-1"));
        }
        filters.extend(stored.map(|stored| format!("format={stored}")));
        if let Some([width, height]) = self.like.origin.as_ref().map(|it| it.pixel_shape).filter(|it| !it.contains(&0))
        {
            filters.push(format!("setsar={width}/{height}:max=65535"));
        }
        filters.extend(self.encoder.device().map(|_| "hwupload".into()));
        filters.join(",")
    }

    /// ffmpeg's name for the planes that the encoder gets. `None` leaves it to find the nearest to `piped`.
    fn stored_format<'a>(&'a self, piped: FrameFormat, name: &'a str, size: Size) -> Option<&'a str> {
        let (help, is_deep) = (&self.encoder.help, piped.depth > 8);
        let input = self.track().filter(|track| track.format == piped);
        // Cameras send JPEG or raw frames with more chroma than most players take in H.264.
        let is_from_camera =
            self.track().is_some_and(|it| it.codec == "mjpeg" || (it.codec == "rawvideo" && self.like.is_live));
        let [columns, rows] = piped.sampling().map_or([0; 2], Sampling::shifts);
        let rows = rows + u32::from(self.field_order().is_some() && self.encoder.can_mark_fields());
        let splits_chroma = !size.width.is_multiple_of(1 << columns) || !size.height.is_multiple_of(1 << rows);
        match () {
            () if self.encoder.device().is_some() => Some(if is_deep { "p010le" } else { "nv12" }),
            () if splits_chroma && self.encoder.is_any_of(&["x264", "x265"]) => {
                Some(if is_deep { "yuv444p10le" } else { "yuv444p" })
            }
            () if !self.encoder.is_named && !is_deep && !is_odd(size) && is_from_camera => Some("yuv420p"),
            // Here 4:4:4 was chosen only for the sake of H.264.
            () if !self.encoder.is_named && input.is_none() && !is_deep && !self.encoder.is_any_of(&["x264"]) => {
                Some("yuv420p")
            }
            () => {
                let own = input.map(|track| track.pixel_format.as_str()).filter(|own| !layout::are_alike(own, name));
                // A palette would have to be chosen anew.
                own.filter(|&own| self.encoder.is_named && own != "pal8")
                    .into_iter()
                    .chain([name])
                    .find(|format| help.takes(format))
            }
        }
    }
}

fn is_odd(size: Size) -> bool {
    (size.width | size.height) % 2 == 1
}

/// In seconds, as a fraction. Television's rates, such as 30000/1001, are often given rounded.
fn frame_length(rate: f64) -> [u64; 2] {
    let television = (rate * 1.001).round();
    if rate.fract() == 0.0 {
        [1, rate as u64]
    } else if (television / 1.001 - rate).abs() < 0.006 && television >= 10.0 {
        [1001, television as u64 * 1000]
    } else {
        [1000, ((rate * 1000.0).round() as u64).max(1)]
    }
}
