//! The contact sheet: each face or track once, with its number.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use image::{RgbImage, imageops};
use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::{Image, PixelFormat};

use crate::job::{InputGuard, Stamp, make_parent};
use crate::picture::to_rgb;
use crate::{Canvas, Colour, Picture, Result, write_picture};

const SIDE: usize = 112;
/// A thumbnail, its caption and the space around them.
const CELL: Size = Size::new(SIDE + 8, SIDE + 28);
const COLUMNS: usize = 12;
/// Further faces go on further sheets, so that each is small enough to open and memory stays bounded.
const FACES_PER_SHEET: usize = 50 * COLUMNS;
/// The share of a box's size that is shown around it.
const CONTEXT: f64 = 0.25;

pub(super) fn thumbnail(picture: &Picture, rect: Rect) -> RgbImage {
    let part = picture.colour().crop(rect.with_margin(CONTEXT)).map_or_else(|| to_rgb(picture.colour()), to_rgb);
    let (width, height) = (part.width() as u32, part.height() as u32);
    let part = RgbImage::from_raw(width, height, part.into_pixels()).expect("the sizes are its own");
    let [width, height] = [width, height].map(|side| (side * SIDE as u32 / width.max(height)).max(1));
    imageops::resize(&part, width, height, imageops::FilterType::Triangle)
}

pub(super) struct Sheet<'a> {
    path: &'a Path,
    guard: &'a InputGuard,
    /// The best view of each face that is not on a written sheet yet.
    faces: BTreeMap<u64, View>,
    /// Lower numbers are on written sheets.
    first_id: u64,
    written: usize,
}

struct View {
    confidence: f64,
    thumbnail: RgbImage,
    caption: String,
}

impl<'a> Sheet<'a> {
    pub fn new(path: &'a Path, guard: &'a InputGuard) -> Result<Self> {
        guard.check_picture_output(path)?;
        Ok(Self { path, guard, faces: BTreeMap::new(), first_id: 0, written: 0 })
    }

    pub fn offer(&mut self, id: u64, confidence: f64, thumbnail: RgbImage, stamp: &Stamp) -> Result<()> {
        if id >= self.first_id && self.faces.get(&id).is_none_or(|best| confidence > best.confidence) {
            let name = stamp.source.file_name().unwrap_or_default().to_string_lossy();
            let caption = stamp.frame.map_or(name.to_string(), |(frame, _)| format!("{name} #{frame}"));
            self.faces.insert(id, View { confidence, thumbnail, caption });
        }
        // By now, the tracks of the oldest have had time to show a good view.
        if self.faces.len() >= 2 * FACES_PER_SHEET { self.write_next() } else { Ok(()) }
    }

    /// Writes what is left, and returns the number of sheets. With no faces at all, there is one empty sheet.
    pub fn finish(mut self) -> Result<usize> {
        while !self.faces.is_empty() || self.written == 0 {
            self.write_next()?;
        }
        Ok(self.written)
    }

    fn write_next(&mut self) -> Result<()> {
        let faces = Vec::from_iter(std::iter::from_fn(|| self.faces.pop_first()).take(FACES_PER_SHEET));
        self.first_id = faces.last().map_or(self.first_id, |(id, _)| id.saturating_add(1));
        self.written += 1;
        let path = numbered(self.path, self.written);
        self.guard.check_picture_output(&path)?;
        make_parent(&path)?;
        write_picture(path, &draw(&faces)?)
    }
}

/// `sheet.png`, then `sheet-2.png` and so on.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.{}", path.extension().unwrap_or_default().display()));
    if number == 1 { path.into() } else { path.with_file_name(name) }
}

fn draw(faces: &[(u64, View)]) -> Result<Image> {
    let (width, height) =
        (faces.len().clamp(1, COLUMNS) * CELL.width, faces.len().div_ceil(COLUMNS).max(1) * CELL.height);
    let corner = |index: usize| [index % COLUMNS * CELL.width + 4, index / COLUMNS * CELL.height + 4];
    let mut sheet = RgbImage::from_pixel(width as u32, height as u32, [32; 3].into());
    for (index, (_, View { thumbnail, .. })) in faces.iter().enumerate() {
        let [x, y] = corner(index).map(|along| along as i64);
        let [left, top] = [thumbnail.width(), thumbnail.height()].map(|side| (SIDE as i64 - i64::from(side)) / 2);
        imageops::replace(&mut sheet, thumbnail, x + left, y + top);
    }
    let mut sheet = Image::new(width, height, PixelFormat::Rgb, sheet.into_raw())?;
    let mut canvas = Canvas::new(&mut sheet);
    for (index, (id, View { caption, .. })) in faces.iter().enumerate() {
        let ([x, y], number) = (corner(index).map(|along| along as f64), id.to_string());
        canvas.text_size = 18.0;
        canvas.fill(Rect::new(x as i32, y as i32, canvas.text_width(&number) as i32 + 8, 20), Colour::YELLOW, 1.0);
        canvas.text([x + 4.0, y], &number, Colour::BLACK);
        canvas.text_size = 12.0;
        canvas.text([x, y + SIDE as f64 + 3.0], &shortened(&canvas, caption), Colour::WHITE);
    }
    if faces.is_empty() {
        canvas.text([8.0, 8.0], "No faces", Colour::WHITE);
    }
    Ok(sheet)
}

/// As much of the end of `caption` as fits under a thumbnail. Numbered files differ at their ends.
fn shortened(canvas: &Canvas, caption: &str) -> String {
    let mut ends =
        caption.char_indices().map(|(at, _)| format!("{}{}", if at == 0 { "" } else { "..." }, &caption[at..]));
    ends.find(|end| canvas.text_width(end) <= SIDE as f64).unwrap_or_default()
}
