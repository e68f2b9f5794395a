//! Hiding parts of a picture. Each style replaces the pixels by a few averages, so the detail is gone, not smeared.

mod paint;

use std::collections::VecDeque;

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::Image;

pub use paint::Paintable;

/// How a box is hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum RedactionStyle {
    /// A smooth blend of the pixels around the box, which looks like a blur but holds nothing of what it hides.
    #[default]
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
    pub fn apply(&self, image: &mut impl Paintable, boxes: &[Rect]) {
        let margin = |side: i32| (f64::from(side) * self.margin.max(0.0)).ceil() as i32;
        let boxes: Vec<Rect> = boxes.iter().map(|rect| rect.grown(margin(rect.width), margin(rect.height))).collect();
        paint::paint(image, &boxes, self.style);
    }
}

/// Hides boxes in a video, each also in the frames around its own. Frames come out [`Redaction::hold`] late.
///
/// `T` is whatever travels with a frame, such as its time.
#[derive(Debug)]
pub struct VideoRedactor<T, P = Image> {
    redaction: Redaction,
    waiting: VecDeque<(T, P)>,
    /// The boxes of the waiting frames, after those of up to `hold` frames that have left.
    boxes: VecDeque<Vec<Rect>>,
}

impl<T, P: Paintable> VideoRedactor<T, P> {
    /// Starts a video.
    pub fn new(redaction: Redaction) -> Self {
        Self { redaction, waiting: VecDeque::new(), boxes: VecDeque::new() }
    }

    /// Takes a frame and its boxes, and returns an earlier frame once all of that one's boxes are known.
    pub fn push(&mut self, tag: T, frame: P, boxes: Vec<Rect>) -> Option<(T, P)> {
        self.waiting.push_back((tag, frame));
        self.boxes.push_back(boxes);
        if self.waiting.len() > self.redaction.hold { self.pop() } else { None }
    }

    /// Returns the earliest waiting frame. At the video's end, call it until none is left.
    pub fn pop(&mut self) -> Option<(T, P)> {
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
