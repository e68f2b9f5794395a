//! Boxes with fractional sides.

use super::patch::SIDE;
use crate::geometry::{Rect, Size};

/// A box by its centre, where pixel `(0, 0)` spans 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Region {
    /// Moves the centre by a number of cells, and grows the sides by a share of their length.
    pub fn nudged(self, [across, down, growth]: [f64; 3]) -> Self {
        Self {
            x: self.x + across * self.width / SIDE as f64,
            y: self.y + down * self.height / SIDE as f64,
            width: self.width * (1.0 + growth),
            height: self.height * (1.0 + growth),
        }
    }

    /// Moves the centre by shares of the width and the height.
    pub fn shifted(self, [across, down]: [f64; 2]) -> Self {
        Self { x: self.x + across * self.width, y: self.y + down * self.height, ..self }
    }

    /// Multiplies the width and the height.
    pub fn stretched(self, [across, down]: [f64; 2]) -> Self {
        Self { width: self.width * across, height: self.height * down, ..self }
    }

    /// The box that is `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |from: f64, to: f64| from + (to - from) * share;
        Self {
            x: mix(self.x, other.x),
            y: mix(self.y, other.y),
            width: mix(self.width, other.width),
            height: mix(self.height, other.height),
        }
    }

    /// By what factor a box of the shape `first` must grow wider, and lower, to have this one's.
    pub fn widening_from(self, first: Size) -> f64 {
        (self.width * first.height as f64 / (self.height * first.width as f64)).sqrt()
    }

    pub fn area(self) -> f64 {
        self.width * self.height
    }

    /// The side of a square of the same area.
    pub fn side(self) -> f64 {
        self.area().sqrt()
    }

    fn shared_area(self, other: Self) -> f64 {
        let shared = |apart: f64, a: f64, b: f64| ((a + b) / 2.0 - apart.abs()).clamp(0.0, a.min(b));
        shared(self.x - other.x, self.width, other.width) * shared(self.y - other.y, self.height, other.height)
    }

    /// Intersection over union.
    pub fn overlap(self, other: Self) -> f64 {
        let shared = self.shared_area(other);
        shared / (self.area() + other.area() - shared)
    }

    /// The share of the box that is inside a frame.
    pub fn visible_share(self, frame: Size) -> f64 {
        self.shared_area(Rect::from(frame).into()) / self.area()
    }

    pub fn rounded(self) -> Rect {
        let (width, height) = (self.width.round().max(1.0), self.height.round().max(1.0));
        let (x, y) = ((self.x - width / 2.0).round(), (self.y - height / 2.0).round());
        Rect::new(x as i32, y as i32, width as i32, height as i32)
    }
}

impl From<Rect> for Region {
    fn from(rect: Rect) -> Self {
        let (width, height) = (f64::from(rect.width), f64::from(rect.height));
        Self { x: f64::from(rect.x) + width / 2.0, y: f64::from(rect.y) + height / 2.0, width, height }
    }
}
