//! Choosing an encoder, and telling it what quality means in its own terms.

use std::path::Path;

use kestrel_cv::geometry::Size;

use super::container::Container;
use crate::video::VideoEncoding;
use crate::video::abilities::EncoderHelp;
use crate::video::description::PictureTrack;
use crate::video::marks::Marks;
use crate::{Error, Result};

const USUAL_QUALITY: u8 = 80;
/// Qualities, and H.264's constant rate factor at each. Between them it is interpolated.
const RATE_FACTORS: [(f64, f64); 4] = [(1.0, 51.0), (50.0, 28.0), (80.0, 18.0), (100.0, 4.0)];
/// x265 refuses frames that are smaller than its blocks.
const SMALLEST_HEVC_SIDE: usize = 64;

// Each list holds parts of the names of encoders.
const FOR_MPEG_STREAMS: [&str; 7] = ["264", "265", "hevc", "mpeg1", "mpeg2", "mpeg4", "xvid"];
const WITHOUT_FIELDS: [&str; 8] = ["vpx", "vp8", "vp9", "av1", "265", "hevc", "theora", "openh264"];
const WITHOUT_FULL_RANGE: [&str; 8] = ["mpeg", "xvid", "theora", "prores", "dnxhd", "dvvideo", "openh264", "wmv"];
const WITH_FIXED_RATE: [&str; 3] = ["mpeg1", "mpeg2", "dvvideo"];
/// Their profile sets their quality, unless the user does.
const FOR_EDITING: [&str; 3] = ["prores", "dnxhd", "cfhd"];

#[derive(Clone, Debug)]
pub(super) struct Encoder {
    pub help: EncoderHelp,
    /// Whether the user chose it.
    pub is_named: bool,
    quality: Option<u8>,
    threads: Option<usize>,
}

impl Encoder {
    /// `like` is the picture that the frames come from. `path` is for error messages.
    pub fn choose(
        encoding: &VideoEncoding,
        container: Container,
        like: Option<&PictureTrack>,
        path: &Path,
    ) -> Result<Self> {
        if let Some(quality) = encoding.quality.filter(|quality| !(1..=100).contains(quality)) {
            return Err(Error::usage(format!("a quality is from 1 to 100, not {quality}")));
        }
        let help = match &encoding.encoder {
            Some(name) => EncoderHelp::ask(name, path)?.filter(|help| !help.is_for_sound).ok_or_else(|| {
                Error::usage(format!("this ffmpeg has no video encoder named {name}: `ffmpeg -encoders` lists them"))
            })?,
            None => usual_encoder(container, like, path)?,
        };
        let encoder =
            Self { help, is_named: encoding.encoder.is_some(), quality: encoding.quality, threads: encoding.threads };
        if container.is_mpeg_stream() && !encoder.is_any_of(&FOR_MPEG_STREAMS) {
            return Err(Error::invalid(path, format!("this kind of file cannot hold {}: try .mkv", encoder.help.name)));
        }
        Ok(encoder)
    }

    pub fn is_any_of(&self, parts: &[&str]) -> bool {
        parts.iter().any(|part| self.help.name.contains(part))
    }

    pub fn can_mark_fields(&self) -> bool {
        !self.is_any_of(&WITHOUT_FIELDS)
    }

    /// Whether it stores the full range, given frames that do or do not have it.
    pub fn has_full_range(&self, is_given_full_range: bool) -> bool {
        let is_limited = self.is_any_of(&WITHOUT_FULL_RANGE) || self.help.name == "libvpx";
        self.help.name == "mjpeg" || (is_given_full_range && !is_limited)
    }

    /// The most ticks in a second of its clock. `None` if it only counts frames.
    pub fn finest_clock(&self) -> Option<f64> {
        let finest = if self.is_any_of(&["mpeg4", "xvid"]) { 60_000.0 } else { 90_000.0 };
        (!self.is_any_of(&WITH_FIXED_RATE)).then_some(finest)
    }

    /// The kind of device, if it takes only frames that are on one.
    pub fn device(&self) -> Option<&'static str> {
        ["vaapi", "vulkan"].into_iter().find(|device| self.help.name.ends_with(device))
    }

    /// ffmpeg's options for encoding frames of `size`.
    pub fn arguments(&self, container: Container, size: Size, frame_rate: f64, marks: &Marks) -> Vec<String> {
        let name = self.help.name.as_str();
        let threads = self.threads.map(|threads| threads.min(16));
        let mut words = format!("-c:v {name} {} ", self.quality_options(size, frame_rate));
        words += &match name {
            "libx264" | "libx264rgb" => format!("-preset veryfast {}", x264_options(marks)),
            "libx265" => format!("-preset veryfast {}", x265_options(marks, threads)),
            "libvpx-vp9" => "-deadline realtime -cpu-used 6 -row-mt 1".into(),
            "libaom-av1" => "-cpu-used 6 -row-mt 1".into(),
            "dnxhd" => "-profile:v dnxhr_hq".into(),
            _ => String::new(),
        };
        if container.is_mp4_family() && self.is_any_of(&["265", "hevc"]) {
            // Apple's players refuse the other tag.
            words += " -tag:v hvc1";
        }
        if container == Container::Avi {
            // AVI has no timestamps to put reordered frames right by.
            words += " -bf 0";
        }
        words.extend(threads.map(|threads| format!(" -threads {threads} -filter_threads {threads}")));
        words.split_whitespace().map(String::from).collect()
    }

    fn quality_options(&self, size: Size, frame_rate: f64) -> String {
        let quality = self.quality.unwrap_or(USUAL_QUALITY);
        let factor = rate_factor(quality);
        // Six more on H.264's scale double the quantiser's step, and about halve the bit rate.
        let step = (12..factor).fold(1.0_f64, |step, _| step * 1.1225);
        let bit_rate = (0.5 * size.area() as f64 * frame_rate / step).clamp(1e5, 1e9).round();
        match self.help.name.as_str() {
            _ if self.quality.is_none() && self.is_any_of(&FOR_EDITING) => String::new(),
            "libvpx" => format!("-crf {} -b:v {bit_rate}", (factor / 2).max(4)),
            "libopenh264" => format!("-b:v {bit_rate}"),
            "libtheora" => format!("-q:v {}", quality / 10),
            "librav1e" => format!("-qp {}", factor * 5),
            _ if self.is_any_of(&["vpx", "av1"]) && self.help.has_option("crf") => {
                format!("-crf {} -b:v 0", (factor * 4 / 3).min(63))
            }
            _ if self.help.has_option("crf") => format!("-crf {factor}"),
            _ if self.help.has_option("cq") => format!("-rc vbr -cq {factor} -b:v 0"),
            _ if self.is_any_of(&["_qsv"]) => format!("-global_quality {factor}"),
            _ if self.help.has_option("qp") => format!("-qp {factor}"),
            _ if self.is_any_of(&["_videotoolbox", "_amf", "_mf", "_v4l2m2m"]) => format!("-b:v {bit_rate}"),
            _ => format!("-q:v {}", step.clamp(1.0, 31.0).round()),
        }
    }
}

/// H.264 plays everywhere, but few players show HDR in it.
fn usual_encoder(container: Container, like: Option<&PictureTrack>, path: &Path) -> Result<EncoderHelp> {
    let suits_hevc = |track: &PictureTrack| {
        let Size { width, height } = track.size;
        let fits = width.min(height) >= SMALLEST_HEVC_SIDE && (width | height) % 2 == 0;
        track.is_hdr() && track.format.depth > 8 && track.is_top_field_first.is_none() && fits
    };
    let names: &[&str] = match container {
        Container::WebM => &["libvpx-vp9", "libvpx"],
        // Nothing in such a file names its codec, so players assume this one.
        Container::ProgramStream => &["mpeg2video"],
        Container::Avi => &["libx264", "mpeg4"],
        _ if like.is_some_and(suits_hevc) => &["libx265", "libx264", "mpeg4"],
        _ => &["libx264", "mpeg4"],
    };
    let found = names.iter().find_map(|name| EncoderHelp::ask(name, path).transpose());
    found.unwrap_or_else(|| {
        Err(Error::ffmpeg(path, "this ffmpeg has no encoder for that kind of file: try .mp4 or .mkv"))
    })
}

fn rate_factor(quality: u8) -> u32 {
    let quality = f64::from(quality);
    let above = RATE_FACTORS.iter().position(|&(known, _)| known >= quality).unwrap_or(0).max(1);
    let [(low, at_low), (high, at_high)] = [RATE_FACTORS[above - 1], RATE_FACTORS[above]];
    (at_low + (at_high - at_low) * (quality - low) / (high - low)).round() as u32
}

// Before version 7, ffmpeg gives HDR10's marks only to the container, and televisions look for them in the stream.
fn x264_options(marks: &Marks) -> String {
    let settings = hdr_settings(marks, ["mastering-display", "cll"]);
    if settings.is_empty() { String::new() } else { format!("-x264-params {}", settings.join(":")) }
}

fn x265_options(marks: &Marks, threads: Option<usize>) -> String {
    let mut settings = hdr_settings(marks, ["master-display", "max-cll"]);
    settings.push("log-level=error".into());
    settings.extend(threads.map(|threads| format!("pools={threads}")));
    format!("-x265-params {}", settings.join(":"))
}

fn hdr_settings(marks: &Marks, [display_key, levels_key]: [&str; 2]) -> Vec<String> {
    let display = marks.mastering.map(|values| {
        // In the units of SMPTE ST 2086.
        let pair =
            |at: usize, scale: f64| format!("({},{})", (values[at] * scale).round(), (values[at + 1] * scale).round());
        let [red, green, blue, white] = [0, 2, 4, 6].map(|at| pair(at, 50_000.0));
        format!("{display_key}=G{green}B{blue}R{red}WP{white}L{}", pair(8, 10_000.0))
    });
    display.into_iter().chain(marks.light_levels.map(|[most, mean]| format!("{levels_key}={most},{mean}"))).collect()
}
