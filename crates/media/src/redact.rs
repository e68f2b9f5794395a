//! Hiding parts of a picture. Each style replaces the pixels by a few averages, so the detail is gone, not smeared.

use std::collections::VecDeque;

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::Image;

use crate::draw::grown;

/// How a box is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RedactionStyle {
    /// A smooth blend of 4x4 averages.
    Blur,
    /// 6x6 flat blocks.
    Pixelate,
    /// Black.
    Fill,
}

/// How to hide boxes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Redaction {
    /// What takes their place.
    pub style: RedactionStyle,
    /// The share of a box's width and height that is added on each side.
    pub margin: f64,
    /// For a [`VideoRedactor`]: a box is also hidden in this many frames before and after its own.
    pub hold: usize,
}

impl Redaction {
    /// Hides the boxes and no more.
    pub fn for_pictures(style: RedactionStyle) -> Self {
        Self { style, margin: 0.0, hold: 0 }
    }

    /// With a margin for movement, and a hold for the frames in which a detector misses.
    pub fn for_video(style: RedactionStyle) -> Self {
        Self { style, margin: 0.2, hold: 5 }
    }

    /// Hides `boxes` in `image`.
    pub fn apply(&self, image: &mut Image, boxes: &[Rect]) {
        for &rect in boxes {
            let margin = |side: i32| (f64::from(side) * self.margin.max(0.0)).ceil() as i32;
            let Some(rect) = grown(rect, margin(rect.width), margin(rect.height)).clipped_to(image.size()) else {
                continue;
            };
            match self.style {
                RedactionStyle::Blur => Cells::average(image, rect, 4).paint(image, rect, smooth_weights),
                RedactionStyle::Pixelate => Cells::average(image, rect, 6).paint(image, rect, flat_weights),
                RedactionStyle::Fill => Cells::black().paint(image, rect, flat_weights),
            }
        }
    }
}

/// Hides boxes in a video, each also in the frames around its own. Frames come out [`Redaction::hold`] late.
///
/// `T` is whatever travels with a frame, such as its time.
#[derive(Debug)]
pub struct VideoRedactor<T> {
    redaction: Redaction,
    waiting: VecDeque<(T, Image)>,
    /// The boxes of the waiting frames, after those of up to `hold` frames that have left.
    boxes: VecDeque<Vec<Rect>>,
}

impl<T> VideoRedactor<T> {
    /// Starts a video.
    pub fn new(redaction: Redaction) -> Self {
        Self { redaction, waiting: VecDeque::new(), boxes: VecDeque::new() }
    }

    /// Takes a frame and its boxes, and returns an earlier frame once all of that one's boxes are known.
    pub fn push(&mut self, tag: T, frame: Image, boxes: Vec<Rect>) -> Option<(T, Image)> {
        self.waiting.push_back((tag, frame));
        self.boxes.push_back(boxes);
        if self.waiting.len() > self.redaction.hold { self.pop() } else { None }
    }

    /// Returns the earliest waiting frame. At the video's end, call it until none is left.
    pub fn pop(&mut self) -> Option<(T, Image)> {
        let (tag, mut frame) = self.waiting.pop_front()?;
        self.redaction.apply(&mut frame, &merged(self.boxes.iter().flatten().copied()));
        if self.boxes.len() - self.waiting.len() > self.redaction.hold {
            self.boxes.pop_front();
        }
        Some((tag, frame))
    }
}

/// Joins the boxes of one object in neighbouring frames, so that it gets one patch and not a pile of them.
fn merged(boxes: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut groups: Vec<Rect> = Vec::new();
    for rect in boxes {
        match groups.iter_mut().find(|group| group.overlap(rect) > 0.3) {
            Some(group) => {
                let (x, y) = (group.x.min(rect.x), group.y.min(rect.y));
                let (right, bottom) = (group.right().max(rect.right()), group.bottom().max(rect.bottom()));
                *group = Rect::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y));
            }
            None => groups.push(rect),
        }
    }
    groups
}

/// The cells that pixel `at` of `length` is mixed from, along a side that has `count` of them.
type Weights = fn(at: usize, length: usize, count: usize) -> [(usize, f32); 3];

fn flat_weights(at: usize, length: usize, count: usize) -> [(usize, f32); 3] {
    [(at * count / length, 1.0), (0, 0.0), (0, 0.0)]
}

/// A quadratic B-spline.
fn smooth_weights(at: usize, length: usize, count: usize) -> [(usize, f32); 3] {
    let position = (at as f32 + 0.5) * count as f32 / length as f32;
    let (cell, t) = ((position as usize).min(count - 1), position.fract());
    let (before, after) = ((1.0 - t) * (1.0 - t) / 2.0, t * t / 2.0);
    [(cell.saturating_sub(1), before), (cell, 1.0 - before - after), ((cell + 1).min(count - 1), after)]
}

/// The mean colours of a square grid over a box.
struct Cells {
    count: usize,
    means: Vec<[f32; 4]>,
}

impl Cells {
    fn black() -> Self {
        Self { count: 1, means: vec![[0.0, 0.0, 0.0, 255.0]] }
    }

    fn average(image: &Image, rect: Rect, count: usize) -> Self {
        let (width, height, channels) = (rect.width as usize, rect.height as usize, image.format().channels());
        // Cells of a pixel or two would leave a small box as it was.
        let count = count.min(width.min(height) / 4).max(1);
        let mut sums = vec![([0u64; 4], 0u64); count * count];
        let columns: Vec<_> = (0..width).map(|x| x * count / width).collect();
        for (y, row) in image.view().crop(rect).iter().flat_map(|view| view.rows()).enumerate() {
            let cells = &mut sums[y * count / height * count..];
            for (pixel, &column) in row.chunks_exact(channels).zip(&columns) {
                let (sum, pixels) = &mut cells[column];
                sum.iter_mut().zip(pixel).for_each(|(sum, &level)| *sum += u64::from(level));
                *pixels += 1;
            }
        }
        Self { count, means: sums.iter().map(|(sum, pixels)| sum.map(|sum| sum as f32 / *pixels as f32)).collect() }
    }

    fn paint(&self, image: &mut Image, rect: Rect, weights: Weights) {
        let [left, top, width, height] = <[i32; 4]>::from(rect).map(|value| value as usize);
        let (channels, stride) = (image.format().channels(), image.view().stride());
        let columns: Vec<_> = (0..width).map(|x| weights(x, width, self.count)).collect();
        for (y, row) in image.pixels_mut().chunks_mut(stride).skip(top).take(height).enumerate() {
            let rows = weights(y, height, self.count);
            let line: Vec<_> = (0..self.count).map(|x| mix(rows, |cell| self.means[cell * self.count + x])).collect();
            for (pixel, &column) in row[left * channels..].chunks_exact_mut(channels).zip(&columns) {
                pixel.iter_mut().zip(mix(column, |cell| line[cell])).for_each(|(to, level)| *to = (level + 0.5) as u8);
            }
        }
    }
}

fn mix(weights: [(usize, f32); 3], colour: impl Fn(usize) -> [f32; 4]) -> [f32; 4] {
    weights.iter().fold([0.0; 4], |sum, &(cell, weight)| std::array::from_fn(|i| sum[i] + weight * colour(cell)[i]))
}
