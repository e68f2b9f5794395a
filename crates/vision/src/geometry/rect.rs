use std::fmt;

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

impl Size {
    /// A size from its sides.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// The number of pixels.
    pub const fn area(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// Whether neither side is longer than `other`'s.
    pub const fn fits_in(self, other: Self) -> bool {
        self.width <= other.width && self.height <= other.height
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// An upright box of whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Rect {
    /// A box from its top-left pixel and its sides.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The smallest box of whole pixels that covers `[x, y, width, height]`, unless that is empty or out of all range.
    pub fn covering([x, y, width, height]: [f64; 4]) -> Option<Self> {
        let is_sane = [x, y, width, height].iter().all(|value| value.abs() < 1e9) && width > 0.0 && height > 0.0;
        let [left, top, right, bottom] =
            [x.floor(), y.floor(), (x + width).ceil(), (y + height).ceil()].map(|it| it as i32);
        is_sane.then(|| Self::new(left, top, right - left, bottom - top))
    }

    /// The column just past the box.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The row just past the box.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The number of pixels.
    pub fn area(self) -> u64 {
        self.width.max(0) as u64 * self.height.max(0) as u64
    }

    /// Whether the pixel in column `x` and row `y` is in the box.
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The box with this many more `columns` and `rows` on each side.
    pub fn grown(self, columns: i32, rows: i32) -> Self {
        let longer = |side: i32, more: i32| side.saturating_add(more.saturating_mul(2));
        let (x, y) = (self.x.saturating_sub(columns), self.y.saturating_sub(rows));
        Self::new(x, y, longer(self.width, columns), longer(self.height, rows))
    }

    /// The box with this `share` of its width and height added on each side, rounded up.
    pub fn with_margin(self, share: f64) -> Self {
        let margin = |side: i32| (f64::from(side) * share).ceil() as i32;
        self.grown(margin(self.width), margin(self.height))
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }

    /// The pixels that both boxes hold, if there are any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        (right > x && bottom > y).then(|| Self::new(x, y, right - x, bottom - y))
    }

    /// The part of the box that lies in a picture of `size`, if any does.
    pub fn clipped_to(self, size: Size) -> Option<Self> {
        self.intersection(size.into())
    }

    /// Intersection over union, from 0 to 1.
    pub fn overlap(self, other: Self) -> f64 {
        self.intersection(other)
            .map_or(0.0, |both| both.area() as f64 / (self.area() + other.area() - both.area()) as f64)
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        let side = |side: usize| i32::try_from(side).unwrap_or(i32::MAX);
        Self::new(0, 0, side(size.width), side(size.height))
    }
}

impl From<Rect> for [i32; 4] {
    fn from(rect: Rect) -> Self {
        [rect.x, rect.y, rect.width, rect.height]
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{},{}", self.x, self.y, self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_intersect_without_overflow() {
        let rect = Rect::new(-5, 2, 10, 4);
        assert_eq!(rect.clipped_to(Size::new(3, 100)), Some(Rect::new(0, 2, 3, 4)));
        assert_eq!(rect.intersection(Rect::new(5, 2, 1, 1)), None);
        assert_eq!(rect.overlap(Rect::new(0, 2, 5, 4)), 0.5);
        assert_eq!(Rect::new(i32::MAX, i32::MIN, i32::MAX, -1).overlap(rect), 0.0);
    }
}
