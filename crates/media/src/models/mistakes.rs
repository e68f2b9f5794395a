//! A sheet of the objects that a detector misses, and of its false detections.

use std::path::Path;

use image::{RgbImage, imageops};
use kestrel_cv::detection::Matches;
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};

use crate::picture::to_rgb;
use crate::{Canvas, Colour, Picture, Result};

const SIDE: usize = 160;
const GAP: usize = 8;
const CAPTION: usize = 18;
const HEADING: usize = 30;
const COLUMNS: usize = 7;
/// The most of each kind that are shown.
const MOST_SHOWN: usize = 10 * COLUMNS;
/// A thumbnail shows a square this many times as wide as its box's longer side.
const CONTEXT: f64 = 1.5;
const BACKGROUND: [u8; 3] = [32; 3];
const FALSE_DETECTION: Colour = Colour([255, 70, 70]);

/// Collects a detector's mistakes at one setting: the first misses, and the most confident false detections.
pub struct MistakeSheet {
    threshold: f64,
    misses: Section,
    false_detections: Section,
}

#[derive(Default)]
struct Section {
    count: usize,
    /// Highest rank first.
    shown: Vec<Thumbnail>,
}

struct Thumbnail {
    rank: f64,
    pixels: RgbImage,
    /// The box, within the pixels.
    rect: Rect,
    caption: String,
}

impl MistakeSheet {
    /// For the detections whose confidence is above `threshold`.
    pub fn new(threshold: f64) -> Self {
        Self { threshold, misses: Section::default(), false_detections: Section::default() }
    }

    pub(super) fn add(&mut self, picture: &Picture, path: &Path, matches: &Matches) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        for (rect, _) in matches.objects.iter().filter(|(_, found)| found.is_none_or(|it| it <= self.threshold)) {
            self.misses.offer(0.0, picture, *rect, name.to_string());
        }
        for found in matches.false_detections.iter().filter(|found| found.confidence() > self.threshold) {
            let rounded = (found.confidence() * 100.0).round() / 100.0;
            self.false_detections.offer(found.confidence(), picture, found.rect, format!("{name} ({rounded})"));
        }
    }

    /// The sheet as an RGB picture.
    pub fn draw(&self) -> Result<Image> {
        let sections =
            [("Missed", &self.misses, Colour::YELLOW), ("False detections", &self.false_detections, FALSE_DETECTION)];
        let (across, down) = (SIDE + GAP, SIDE + CAPTION + GAP);
        let height_of = |section: &Section| HEADING + section.shown.len().div_ceil(COLUMNS) * down;
        let tops = [GAP, GAP + height_of(&self.misses)];
        let corner =
            |top: usize, index: usize| [GAP + index % COLUMNS * across, top + HEADING + index / COLUMNS * down];
        let (width, height) = (GAP + COLUMNS * across, tops[1] + height_of(&self.false_detections));

        let mut sheet = RgbImage::from_pixel(width as u32, height as u32, BACKGROUND.into());
        for ((_, section, _), top) in sections.iter().zip(tops) {
            for (index, thumbnail) in section.shown.iter().enumerate() {
                let [x, y] = corner(top, index);
                imageops::replace(&mut sheet, &thumbnail.pixels, x as i64, y as i64);
            }
        }
        let mut sheet = Image::new(width, height, PixelFormat::Rgb, sheet.into_raw())?;
        let mut canvas = Canvas::new(&mut sheet);
        for ((title, Section { count, shown }, colour), top) in sections.into_iter().zip(tops) {
            let part =
                if *count > shown.len() { format!(", of which {} are shown", shown.len()) } else { String::new() };
            (canvas.text_size, canvas.line_width) = (20.0, 2.0);
            canvas.text([GAP as f64, top as f64], &format!("{title}: {count}{part}"), colour);
            canvas.text_size = 12.0;
            for (index, Thumbnail { rect, caption, .. }) in shown.iter().enumerate() {
                let [x, y] = corner(top, index);
                canvas.rect(Rect { x: rect.x + x as i32, y: rect.y + y as i32, ..*rect }, colour);
                let mut ends = caption.char_indices().map(|(at, _)| &caption[at..]);
                let fitting = ends.find(|end| canvas.text_width(end) <= SIDE as f64).unwrap_or_default();
                canvas.text([x as f64, (y + SIDE + 3) as f64], fitting, Colour::WHITE);
            }
        }
        Ok(sheet)
    }
}

impl Section {
    fn offer(&mut self, rank: f64, picture: &Picture, rect: Rect, caption: String) {
        self.count += 1;
        let place = self.shown.partition_point(|shown| shown.rank >= rank);
        let side = (f64::from(rect.width.max(rect.height)) * CONTEXT) as i32;
        let around = rect.grown((side - rect.width) / 2, (side - rect.height) / 2).clipped_to(picture.size());
        let Some(around) = around.filter(|_| place < MOST_SHOWN) else { return };
        let Some(part) = picture.colour().crop(around).map(to_rgb) else { return };
        let part = RgbImage::from_raw(around.width as u32, around.height as u32, part.into_pixels());
        let scale = SIDE as f64 / f64::from(around.width.max(around.height));
        let scaled = |length: i32| (f64::from(length) * scale).round() as i32;
        let [width, height] = [around.width, around.height].map(|length| scaled(length).max(1) as u32);
        let pixels = imageops::resize(&part.expect("the sizes are its own"), width, height, imageops::Triangle);
        let [x, y, width, height] = [rect.x - around.x, rect.y - around.y, rect.width, rect.height].map(scaled);
        self.shown.insert(place, Thumbnail { rank, pixels, rect: Rect::new(x, y, width, height), caption });
        self.shown.truncate(MOST_SHOWN);
    }
}
