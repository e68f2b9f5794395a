//! Starts for large shifts, from the correlation of gradient directions at every shift of a coarse level.
//!
//! Keeping only each gradient's direction whitens the pictures, as phase correlation does, so the peak is sharp and
//! exposure does not matter. Done without a transform, it needs no window and respects a mask.

use bytemuck::{Pod, Zeroable};

use super::pyramid::{Pyramid, PyramidLevel, Template};
use crate::geometry::{Rect, Size};
use crate::registration::plane::{self, Map};

/// The length of a direction as integers.
pub const DIRECTION_LENGTH: f32 = 63.0;
/// Directions shorten where the squared gradient is below this, half a grey level.
pub const FAINT_GRADIENT: f32 = 16384.0;
/// The most pairs of pixels to compare, and the most pixels on either side.
const MAX_PAIRS: usize = 24_000_000;
const MAX_PIXELS: usize = 1 << 16;
const PEAKS: usize = 3;

/// A box of a pyramid's values that has neighbours on all sides.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct ShiftWindow {
    pub start: i32,
    pub stride: i32,
    pub width: i32,
    pub height: i32,
}

impl ShiftWindow {
    fn new(level: &PyramidLevel, Rect { x, y, width, height }: Rect) -> Self {
        let stride = level.size.width as i32;
        Self { start: level.start as i32 + y * stride + x, stride, width, height }
    }

    pub fn area(&self) -> usize {
        (self.width * self.height) as usize
    }
}

/// Two windows to compare at every shift.
pub struct Correlation {
    pub from: ShiftWindow,
    pub to: ShiftWindow,
    /// The shift of the first score, in pixels of the level.
    first_shift: [i32; 2],
    level: usize,
}

impl Correlation {
    /// Chooses the finest level that is cheap enough, if any.
    pub fn new(from: Template, to: &Pyramid) -> Option<Self> {
        from.picture.levels.iter().zip(&to.levels).find_map(|(from_level, to_level)| {
            let (own, other) = (from_level.interior(from.region), to_level.interior(to.size().into()));
            let (from, to) = (ShiftWindow::new(from_level, own), ShiftWindow::new(to_level, other));
            let is_cheap = from.area().max(to.area()) <= MAX_PIXELS && from.area() * to.area() <= MAX_PAIRS;
            let first_shift = [other.x - (own.right() - 1), other.y - (own.bottom() - 1)];
            (is_cheap && from.area().min(to.area()) >= 16).then_some(Self {
                from,
                to,
                first_shift,
                level: to_level.index,
            })
        })
    }

    /// The size of the table of scores.
    pub fn shifts(&self) -> Size {
        Size::new((self.from.width + self.to.width - 1) as usize, (self.from.height + self.to.height - 1) as usize)
    }

    /// The shifts that stand out most from chance, best first.
    pub fn peaks(&self, scores: &[i32]) -> Vec<Map> {
        let across = self.shifts().width;
        let shared = |index: i32, own: i32, other: i32| (index + 1).min(own + other - 1 - index).min(own).min(other);
        let significance = |(index, &score): (usize, &i32)| {
            let (x, y) = ((index % across) as i32, (index / across) as i32);
            let pixels = shared(x, self.from.width, self.to.width) * shared(y, self.from.height, self.to.height);
            let is_enough = pixels as usize * 10 >= self.from.area().min(self.to.area());
            let deviations = f64::from(score) / f64::from(DIRECTION_LENGTH).powi(2) / f64::from(pixels).sqrt();
            (is_enough && deviations > 3.0).then_some((deviations, x, y))
        };
        let mut candidates: Vec<_> = scores.iter().enumerate().filter_map(significance).collect();
        let mut peaks = Vec::new();
        while let Some(&(best, x, y)) = candidates.iter().max_by(|a, b| a.0.total_cmp(&b.0))
            && peaks.len() < PEAKS
        {
            let [dx, dy] =
                [x + self.first_shift[0], y + self.first_shift[1]].map(|shift| f64::from(shift << self.level));
            peaks.push(plane::shift(dx, dy));
            candidates.retain(|other| other.0 > 0.6 * best && (other.1 - x).abs().max((other.2 - y).abs()) > 4);
        }
        peaks
    }
}
