//! What this machine's ffmpeg can do. Each answer takes a run of it, and is then remembered.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, OnceLock};

use super::process::{Process, ffmpeg};
use crate::{Error, Result, lock};

#[derive(Debug)]
pub(super) struct Abilities {
    /// Older than 5.1.
    pub is_old: bool,
    /// The names of the containers that it reads.
    pub demuxers: Vec<String>,
}

impl Abilities {
    /// `video` is for error messages.
    pub fn ask(video: &Path) -> Result<&'static Self> {
        static KNOWN: OnceLock<Abilities> = OnceLock::new();
        if let Some(known) = KNOWN.get() {
            return Ok(known);
        }
        let list = |is_old| Process::output(ffmpeg("error").args(keep_timestamps(is_old)).arg("-demuxers"), video);
        let first = list(false)?;
        let is_old = first.1.says("Unrecognized option 'fps_mode'");
        let (listing, ending) = if is_old { list(true)? } else { first };
        if !ending.is_success() {
            return Err(Error::ffmpeg(video, ending.cause()));
        }
        // Below a rule of dashes, each row is flags, names and a description. Devices have a `d` among their flags.
        let rows = listing.lines().skip_while(|line| !line.trim().starts_with("--")).skip(1);
        let names = rows.filter_map(|row| row.split_whitespace().find(|word| !matches!(*word, "D" | "DE" | "d")));
        let demuxers = names.flat_map(|names| names.split(',')).map(String::from).collect();
        Ok(KNOWN.get_or_init(|| Self { is_old, demuxers }))
    }

    /// The option that passes each frame on with its own timestamp.
    pub fn keep_timestamps(&self) -> [&'static str; 2] {
        keep_timestamps(self.is_old)
    }
}

fn keep_timestamps(is_old: bool) -> [&'static str; 2] {
    [if is_old { "-vsync" } else { "-fps_mode" }, "passthrough"]
}

/// What ffmpeg's help says of one encoder.
#[derive(Clone, Debug)]
pub(super) struct EncoderHelp {
    pub name: String,
    /// Empty if it takes any.
    pub pixel_formats: Vec<String>,
    pub is_for_sound: bool,
    options: Vec<String>,
}

impl EncoderHelp {
    /// `None` if there is no such encoder. A codec's name, such as `hevc`, stands for its first encoder.
    pub fn ask(name: &str, video: &Path) -> Result<Option<Self>> {
        static KNOWN: Mutex<BTreeMap<String, Option<EncoderHelp>>> = Mutex::new(BTreeMap::new());
        if let Some(known) = lock(&KNOWN).get(name) {
            return Ok(known.clone());
        }
        let (text, ending) = Process::output(ffmpeg("error").args(["-h", &format!("encoder={name}")]), video)?;
        if ending.was_killed() {
            return Err(Error::ffmpeg(video, ending.cause()));
        }
        let help = Self::parse(&text);
        lock(&KNOWN).insert(name.into(), help.clone());
        Ok(help)
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.trim_start().strip_prefix("Encoder ")?.split("\nEncoder ").next()?;
        let formats = text.lines().find_map(|line| line.trim().strip_prefix("Supported pixel formats:"));
        let options = text.lines().filter_map(|line| line.split_whitespace().next()?.strip_prefix('-'));
        Some(Self {
            name: text.split_whitespace().next()?.into(),
            pixel_formats: formats.unwrap_or_default().split_whitespace().map(String::from).collect(),
            is_for_sound: text.contains("Supported sample formats"),
            options: options.map(String::from).collect(),
        })
    }

    pub fn has_option(&self, name: &str) -> bool {
        self.options.iter().any(|option| option == name)
    }

    pub fn takes(&self, pixel_format: &str) -> bool {
        self.pixel_formats.is_empty() || self.pixel_formats.iter().any(|format| format == pixel_format)
    }
}
