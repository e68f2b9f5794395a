//! The flags that say which positives and backgrounds `kestrel train` is given.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use kestrel_cv::geometry::Size;
use kestrel_cv::training::{Backgrounds, Positives, Synthesis, VecFile};
use kestrel_media::models::{PositiveSource, Sample, SampleOptions, list_backgrounds};

use crate::flags::parse_size;
use crate::session::{Session, usage};

#[derive(clap::Args)]
#[command(next_help_heading = "Samples")]
pub struct SampleFlags {
    /// In place of --labels: a folder of crops, a list of pictures and boxes, a .vec file, or one picture to make
    /// samples from
    #[arg(long, value_name = "DIR|LIST|VEC|PICTURE", requires = "backgrounds")]
    pub positives: Option<PathBuf>,
    /// Pictures without the object: a folder, a list or one picture. With --labels they are optional
    #[arg(long, value_name = "DIR|LIST")]
    backgrounds: Option<PathBuf>,
    /// The size of the smallest object to find [default: it follows from the objects' shape and size]
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    pub window: Option<Size>,
    /// Large backgrounds and labelled photos are reduced so that together they fit in this many megabytes
    #[arg(long, value_name = "MB", default_value_t = SampleOptions::default().background_memory)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=(Backgrounds::MAX_PIXELS >> 20) as u64))]
    pub background_memory: usize,
    /// Also write the positives, as a .vec file or as a picture to look over
    #[arg(long, value_name = "FILE")]
    pub save_positives: Option<PathBuf>,
    #[command(flatten)]
    synthesis: SynthesisFlags,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Samples from one picture")]
struct SynthesisFlags {
    #[arg(long, value_name = "N")]
    #[arg(help = format!("How many to make [default: {}]", Synthesis::default().count))]
    samples: Option<usize>,
    #[arg(long, value_name = "DEGREES")]
    #[arg(help = format!("The most that the object leans away from the camera [default: {}]", Synthesis::default().max_tilt))]
    max_tilt: Option<f64>,
    #[arg(long, value_name = "DEGREES")]
    #[arg(help = format!("The most that it turns within the picture [default: {}]", Synthesis::default().max_turn))]
    max_turn: Option<f64>,
    #[arg(long, value_name = "LEVELS")]
    #[arg(help = format!("The most grey levels that are added or taken away [default: {}]", Synthesis::default().max_brightness))]
    max_brightness: Option<u8>,
    /// Grey levels that are not part of the object, such as 240-255; alpha always counts
    #[arg(long, value_name = "LOW-HIGH", value_parser = parse_levels)]
    transparent: Option<RangeInclusive<u8>>,
    /// Swap dark and light in half of the samples
    #[arg(long)]
    invert: bool,
}

fn parse_levels(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    match (low.trim().parse(), high.trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        _ => Err("give a grey level from 0 to 255, or a range such as 240-255"),
    }
}

impl SynthesisFlags {
    fn options(&self, seed: Option<u64>) -> Synthesis {
        let mut options = Synthesis::default();
        options.count = self.samples.unwrap_or(options.count);
        options.max_tilt = self.max_tilt.unwrap_or(options.max_tilt);
        options.max_turn = self.max_turn.unwrap_or(options.max_turn);
        options.max_brightness = self.max_brightness.unwrap_or(options.max_brightness);
        options.transparent = self.transparent.clone();
        options.invert = self.invert;
        options.seed = seed.unwrap_or(options.seed);
        options
    }
}

/// The samples that the flags name, listed and checked but not yet read.
pub struct Sources {
    pub positives: PositiveSource,
    pub backgrounds: Vec<Sample>,
    pub options: SampleOptions,
}

impl SampleFlags {
    pub fn open(&self, source: &Path, session: &Session) -> Result<Sources> {
        self.window.map(Positives::new).transpose()?;
        let positives = PositiveSource::open(session, source)?;
        if self.synthesis != SynthesisFlags::default() && !matches!(positives, PositiveSource::OnePicture(_)) {
            return Err(usage("the options for samples from one picture need --positives to be a picture"));
        }
        let backgrounds = self.list_backgrounds(session)?;
        positives.files().into_iter().chain([source]).for_each(|input| session.protect(input));

        let mut options = SampleOptions::default();
        options.window = self.window;
        options.background_memory = self.background_memory;
        options.synthesis = self.synthesis.options(session.flags.seed);
        Ok(Sources { positives, backgrounds, options })
    }

    pub fn list_backgrounds(&self, session: &Session) -> Result<Vec<Sample>> {
        let Some(source) = &self.backgrounds else { return Ok(Vec::new()) };
        let backgrounds = list_backgrounds(source)?;
        backgrounds.iter().filter_map(Sample::path).chain([&**source]).for_each(|input| session.protect(input));
        Ok(backgrounds)
    }

    /// Fails if [`save`](Self::save) would.
    pub fn check_destination(&self, session: &Session) -> Result<()> {
        match &self.save_positives {
            Some(path) if is_vec_file(path) => Ok(VecFile::check_destination(path)?),
            Some(path) => session.check_picture_output(path),
            None => Ok(()),
        }
    }

    pub fn save(&self, positives: &Positives, session: &Session) -> Result<()> {
        match &self.save_positives {
            Some(path) if is_vec_file(path) => Ok(VecFile::save(positives, path)?),
            Some(path) => session.write_picture(path, positives.sheet()?.view()),
            None => Ok(()),
        }
    }
}

fn is_vec_file(path: &Path) -> bool {
    path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("vec"))
}
