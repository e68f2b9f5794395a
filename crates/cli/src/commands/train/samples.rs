//! Reading the positives and backgrounds that `kestrel train` is given.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::RangedU64ValueParser;
use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::{Image, ImageView, PixelFormat};
use kestrel_cv::training::{Backgrounds, ListEntry, Positives, Synthesis, read_list};
use kestrel_media::{PICTURE_SUFFIXES, Picture, Want, list_pictures, read_picture};
use rayon::prelude::*;

use crate::flags::parse_size;
use crate::session::{Session, usage};

/// The window is chosen from about this many of the positives' pictures.
const MEASURED_PICTURES: usize = 64;
/// A sheet of samples shows no more than this.
const SHEET: Size = Size::new(1200, 1200);

#[derive(clap::Args)]
#[command(next_help_heading = "Samples")]
pub struct SampleFlags {
    /// The object: a folder of crops, a list of pictures and boxes, a .vec file, or one picture to make samples from
    #[arg(long, value_name = "DIR|LIST|VEC|PICTURE")]
    pub positives: PathBuf,
    /// Pictures without the object: a folder, a list or one picture
    #[arg(long, value_name = "DIR|LIST")]
    backgrounds: PathBuf,
    /// The size of the smallest object to find [default: the positives' shape, with about the area of 24x24]
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    window: Option<Size>,
    /// Large backgrounds are reduced so that together they fit in this many megabytes
    #[arg(long, value_name = "MB", default_value_t = 1000)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=(Backgrounds::MAX_PIXELS >> 20) as u64))]
    background_memory: usize,
    /// Also write the positives, as a .vec file or as a picture to look over
    #[arg(long, value_name = "FILE")]
    pub save_positives: Option<PathBuf>,
    #[command(flatten)]
    synthesis: SynthesisFlags,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Samples from one picture")]
struct SynthesisFlags {
    /// How many to make [default: 2000]
    #[arg(long, value_name = "N")]
    samples: Option<usize>,
    /// The most that the object leans away from the camera [default: 30]
    #[arg(long, value_name = "DEGREES")]
    max_tilt: Option<f64>,
    /// The most that it turns within the picture [default: 10]
    #[arg(long, value_name = "DEGREES")]
    max_turn: Option<f64>,
    /// The most grey levels that are added or taken away [default: 40]
    #[arg(long, value_name = "LEVELS")]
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

/// A picture from a folder, or from a list with its entry.
struct Item {
    path: PathBuf,
    entry: Option<ListEntry>,
}

impl Item {
    fn boxes(&self) -> Option<&[Rect]> {
        self.entry.as_ref()?.boxes.as_deref()
    }
}

enum PositiveSource {
    Pictures(Vec<Item>),
    VecFile,
    OnePicture,
}

/// Folders that have been listed, and lists that have been checked.
pub struct Sources<'a> {
    flags: &'a SampleFlags,
    positives: PositiveSource,
    backgrounds: Vec<Item>,
}

impl SampleFlags {
    pub fn open(&self, session: &Session) -> Result<Sources<'_>> {
        self.window.map(Positives::new).transpose()?;
        if let Some(path) = self.save_positives.as_ref().filter(|path| !has_suffix(path, &["vec"])) {
            session.check_picture_output(path)?;
        }
        session.protect(&self.positives);
        let is_file_of = |suffixes| !self.positives.is_dir() && has_suffix(&self.positives, suffixes);
        let positives = if is_file_of(PICTURE_SUFFIXES) {
            PositiveSource::OnePicture
        } else if self.synthesis != SynthesisFlags::default() {
            return Err(usage("the options for samples from one picture need --positives to be a picture"));
        } else if is_file_of(&["vec"]) {
            PositiveSource::VecFile
        } else {
            PositiveSource::Pictures(list_items(&self.positives, session)?)
        };
        let backgrounds = list_items(&self.backgrounds, session)?;
        let has_boxes = |item: &&Item| item.boxes().is_some_and(|boxes| !boxes.is_empty());
        if let Some(entry) = backgrounds.iter().find(has_boxes).and_then(|item| item.entry.as_ref()) {
            return Err(entry.error("this has boxes, and a background must not show the object").into());
        }
        Ok(Sources { flags: self, positives, backgrounds })
    }

    pub fn save(&self, positives: &Positives, session: &Session) -> Result<()> {
        match &self.save_positives {
            Some(path) if has_suffix(path, &["vec"]) => {
                Ok(kestrel_cv::write_atomically(path, &positives.to_vec_bytes())?)
            }
            Some(path) => session.write_picture(path, sheet_of(positives)?.view()),
            None => Ok(()),
        }
    }
}

fn list_items(path: &Path, session: &Session) -> Result<Vec<Item>> {
    let items: Vec<_> = if path.is_dir() {
        list_pictures(path)?.into_iter().map(|path| Item { path, entry: None }).collect()
    } else if has_suffix(path, PICTURE_SUFFIXES) {
        vec![Item { path: path.into(), entry: None }]
    } else {
        read_list(path)?.into_iter().map(|entry| Item { path: entry.path.clone(), entry: Some(entry) }).collect()
    };
    ensure!(!items.is_empty(), "{}: there are no pictures in this folder", path.display());
    session.protect(path);
    items.iter().for_each(|item| session.protect(&item.path));
    Ok(items)
}

impl Sources<'_> {
    pub fn read(&self, session: &Session) -> Result<(Positives, Backgrounds)> {
        let (path, window) = (&self.flags.positives, self.flags.window);
        let positives = match &self.positives {
            PositiveSource::Pictures(items) => read_crops(items, window.unwrap_or_else(|| window_for(items)), session)?,
            PositiveSource::VecFile => Positives::load_vec(path, window)?,
            PositiveSource::OnePicture => return self.synthesize(session),
        };
        let backgrounds = self.read_backgrounds(positives.window(), session)?;
        Ok((positives, backgrounds))
    }

    fn synthesize(&self, session: &Session) -> Result<(Positives, Backgrounds)> {
        let picture = session.read_picture(&self.flags.positives, Want::ColourAndAlpha)?;
        let window = self.flags.window.unwrap_or_else(|| Positives::suggest_window([picture.size()]));
        let (mut positives, backgrounds) = (Positives::new(window)?, self.read_backgrounds(window, session)?);
        positives
            .synthesize(picture.colour(), &backgrounds, &self.flags.synthesis.options(session.flags.seed))
            .with_context(|| self.flags.positives.display().to_string())?;
        Ok((positives, backgrounds))
    }

    fn read_backgrounds(&self, window: Size, session: &Session) -> Result<Backgrounds> {
        let (mut backgrounds, mut reduced) = (Backgrounds::default(), 0);
        let mut room = self.flags.background_memory << 20;
        read_items(&self.backgrounds, "backgrounds", session, |_, picture| {
            let (area, still_to_come) = (picture.size().area(), self.backgrounds.len() - backgrounds.len());
            let share = (room / still_to_come).max(4 * window.area());
            room = room.saturating_sub(area.min(share));
            reduced += usize::from(area > share);
            backgrounds.add_within(picture, share)
        })?;
        if reduced > 0 {
            session.note(format_args!("{reduced} of the backgrounds are reduced to fit --background-memory"));
        }
        Ok(backgrounds)
    }
}

fn window_for(items: &[Item]) -> Size {
    let measured = items.par_iter().step_by(items.len().div_ceil(MEASURED_PICTURES));
    let crops =
        measured.filter(|item| item.boxes().is_none()).filter_map(|item| read_picture(&item.path, Want::Grey).ok());
    let boxes = items.iter().filter_map(Item::boxes).flatten();
    let mut sizes: Vec<_> = crops.map(|picture| picture.size()).collect();
    sizes.extend(boxes.map(|rect| Size::new(rect.width as usize, rect.height as usize)));
    Positives::suggest_window(sizes)
}

fn read_crops(items: &[Item], window: Size, session: &Session) -> Result<Positives> {
    let mut positives = Positives::new(window)?;
    read_items(items, "pictures of the object", session, |item, picture| match item.boxes() {
        Some(boxes) => boxes.iter().try_for_each(|&rect| positives.add_box(picture, rect)),
        None => positives.add(picture),
    })?;
    Ok(positives)
}

/// A fault in a list ends the command and names the line. A damaged picture in a folder is named and passed over.
fn read_items(
    items: &[Item],
    unit: &'static str,
    session: &Session,
    mut take: impl FnMut(&Item, ImageView) -> kestrel_cv::Result<()>,
) -> Result<()> {
    read_in_order(
        items,
        |item| &item.path,
        unit,
        session,
        |item, picture| match (&item.entry, picture) {
            (Some(entry), Ok(picture)) => Ok(take(item, picture.grey()).map_err(|error| entry.error(error))?),
            (Some(entry), Err(error)) => Err(entry.error(error).into()),
            (None, Ok(picture)) => {
                take(item, picture.grey()).map_err(|error| anyhow!("{}: {error}", item.path.display()))
            }
            (None, Err(error)) => session.carry_on(Err(error.into())),
        },
    )
}

/// Decodes pictures in grey, a few at a time on all threads, and hands each to `take`.
pub fn read_in_order<T: Sync>(
    items: &[T],
    path_of: impl Fn(&T) -> &PathBuf + Sync,
    unit: &'static str,
    session: &Session,
    mut take: impl FnMut(&T, kestrel_media::Result<Picture>) -> Result<()>,
) -> Result<()> {
    let bar = session.progress(Some(items.len() as u64), unit);
    for items in items.chunks(2 * rayon::current_num_threads()) {
        let pictures: Vec<_> = items.par_iter().map(|item| read_picture(path_of(item), Want::Grey)).collect();
        for (item, picture) in items.iter().zip(pictures) {
            if session.is_stopped() {
                return Err(kestrel_cv::Error::Cancelled.into());
            }
            take(item, picture)?;
            bar.advance();
        }
    }
    Ok(())
}

/// The samples in a grid, or an even selection of them if they are many.
fn sheet_of(positives: &Positives) -> Result<Image> {
    let cell = Size::new(positives.window().width + 1, positives.window().height + 1);
    let (most_columns, most_rows) = (SHEET.width / cell.width, SHEET.height / cell.height);
    let samples = positives.iter().step_by(positives.len().div_ceil(most_columns * most_rows).max(1));
    let columns = samples.len().clamp(1, most_columns);
    let (width, height) = (columns * cell.width, samples.len().div_ceil(columns).max(1) * cell.height);
    let mut sheet = Image::blank(width, height, PixelFormat::Grey)?;
    for (index, sample) in samples.enumerate() {
        let corner = index / columns * cell.height * width + index % columns * cell.width;
        for (line, row) in sheet.pixels_mut()[corner..].chunks_mut(width).zip(sample.rows()) {
            line[..row.len()].copy_from_slice(row);
        }
    }
    Ok(sheet)
}

fn has_suffix(path: &Path, suffixes: &[&str]) -> bool {
    path.extension().is_some_and(|suffix| suffixes.iter().any(|known| suffix.eq_ignore_ascii_case(known)))
}
