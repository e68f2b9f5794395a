//! ffprobe's JSON. It leaves out what it does not know, and writes most numbers as text.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use serde::Deserialize;
use serde_json::Value;

use super::process::Process;
use crate::{Error, Result};

/// The options that ask for what a [`Description`](super::description::Description) is made from.
pub(super) const OVERVIEW: [&str; 4] = ["-show_format", "-show_streams", "-show_programs", "-show_pixel_formats"];

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Report {
    pub format: Format,
    pub streams: Vec<Stream>,
    pub programs: Vec<Program>,
    pub pixel_formats: Vec<PixelFormat>,
    pub packets_and_frames: Vec<PacketOrFrame>,
    pub packets: Vec<PacketOrFrame>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Format {
    pub format_name: String,
    pub start_time: Number,
    pub duration: Number,
    pub tags: BTreeMap<String, String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Stream {
    pub index: usize,
    pub codec_type: String,
    pub codec_name: Option<String>,
    pub codec_tag_string: String,
    pub start_time: Number,
    pub duration: Number,
    pub nb_frames: Number,
    pub time_base: Number,
    pub avg_frame_rate: Number,
    pub r_frame_rate: Number,
    pub width: u32,
    pub height: u32,
    pub pix_fmt: String,
    pub field_order: String,
    #[serde(flatten)]
    pub colours: ColourTags,
    pub sample_rate: Number,
    pub channels: u32,
    pub disposition: BTreeMap<String, i64>,
    pub tags: BTreeMap<String, String>,
    pub side_data_list: Vec<SideData>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct ColourTags {
    pub color_range: String,
    pub color_space: String,
    pub color_primaries: String,
    pub color_transfer: String,
    pub chroma_location: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Program {
    pub streams: Vec<Stream>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct PixelFormat {
    pub name: String,
    pub log2_chroma_w: u32,
    pub log2_chroma_h: u32,
    pub flags: BTreeMap<String, i64>,
    pub components: Vec<Component>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Component {
    pub bit_depth: u32,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct PacketOrFrame {
    pub r#type: String,
    pub stream_index: usize,
    /// Of a packet: `K` if it is a key frame, and `D` if players do not play it.
    pub flags: String,
    pub interlaced_frame: u8,
    pub top_field_first: u8,
    #[serde(flatten)]
    pub colours: ColourTags,
    pub side_data_list: Vec<SideData>,
}

/// A record whose fields depend on its `side_data_type`.
#[derive(Debug, Default, Deserialize)]
pub(super) struct SideData(BTreeMap<String, Number>);

/// A number, or its text, which may be a fraction.
#[derive(Debug, Default, Deserialize)]
pub(super) struct Number(Value);

impl Report {
    /// Runs an ffprobe that reads a file and does not take long.
    pub fn ask(ffprobe: &mut Command, video: &Path) -> Result<Self> {
        let (json, ending) = Process::output(ffprobe, video)?;
        if ending.is_success() { Self::parse(&json, video) } else { Err(Error::ffmpeg(video, ending.cause())) }
    }

    pub fn parse(json: &str, video: &Path) -> Result<Self> {
        serde_json::from_str(json).map_err(|cause| Error::ffmpeg(video, format!("ffprobe's answer is odd: {cause}")))
    }
}

impl Stream {
    pub fn is(&self, disposition: &str) -> bool {
        self.disposition.get(disposition) == Some(&1)
    }
}

impl PixelFormat {
    pub fn is(&self, flag: &str) -> bool {
        self.flags.get(flag) == Some(&1)
    }
}

impl SideData {
    pub fn text(&self, field: &str) -> &str {
        self.0.get(field).and_then(|value| value.0.as_str()).unwrap_or_default()
    }

    pub fn number(&self, field: &str) -> Option<f64> {
        self.0.get(field)?.get()
    }
}

impl Number {
    pub fn get(&self) -> Option<f64> {
        let value = match &self.0 {
            Value::String(text) => match text.split_once('/') {
                Some((above, below)) => above.parse::<f64>().ok()? / below.parse::<f64>().ok()?,
                None => text.parse().ok()?,
            },
            other => other.as_f64()?,
        };
        value.is_finite().then_some(value)
    }

    pub fn positive(&self) -> Option<f64> {
        self.get().filter(|&value| value > 0.0)
    }
}
