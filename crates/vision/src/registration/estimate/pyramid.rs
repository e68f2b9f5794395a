//! A picture at every scale, on the CPU or on a GPU.

use kestrel_gpu::Buffer;

use crate::geometry::{Rect, Size};
use crate::registration::plane::{self, Map};

/// No level is made with a side shorter than this.
const SMALLEST_SIDE: usize = 12;

/// One scale of a pyramid. Its pixel `(x, y)` is at `(x, y) << index` in the picture.
#[derive(Clone, Copy, Debug)]
pub struct PyramidLevel {
    pub index: usize,
    /// Where its rows start in the pyramid.
    pub start: usize,
    pub size: Size,
}

impl PyramidLevel {
    pub fn range(&self) -> std::ops::Range<usize> {
        self.start..self.start + self.size.area()
    }

    /// From its pixels to the picture's.
    pub fn to_picture(self) -> Map {
        plane::zoom(f64::from(1 << self.index))
    }

    /// How many pixels at each edge were blurred with enough made-up ones to bias a fit.
    pub fn margin(&self) -> i32 {
        if self.index == 0 { 2 } else { 1 }
    }

    /// This level's pixels in `region` of the picture that have true neighbours on all sides. It may be empty.
    pub fn interior(&self, region: Rect) -> Rect {
        let inset = self.margin() + 1;
        let span = |start: i32, end: i32, side: usize| {
            let [start, end] = [start, end].map(|edge| (edge + (1 << self.index) - 1) >> self.index);
            (start.max(inset), (end.min(side as i32 - inset) - start.max(inset)).max(0))
        };
        let (x, width) = span(region.x, region.right(), self.size.width);
        let (y, height) = span(region.y, region.bottom(), self.size.height);
        Rect::new(x, y, width, height)
    }
}

/// Light with eight bits of fraction. Each level is a 5x5 binomial blur of the one before at half the size, and the
/// first is that blur of the picture at full size.
#[derive(Default)]
pub struct Pyramid {
    pub(super) levels: Vec<PyramidLevel>,
    pub(super) host: Vec<u16>,
    pub(super) device: Option<Buffer<u16>>,
}

impl Pyramid {
    /// The picture's size.
    pub fn size(&self) -> Size {
        self.levels.first().map_or_else(Size::default, |level| level.size)
    }

    /// The finest level with at most `max_pixels`, or else the coarsest.
    pub(super) fn level_within(&self, max_pixels: usize) -> &PyramidLevel {
        let within = self.levels.iter().find(|level| level.size.area() <= max_pixels);
        within.unwrap_or(&self.levels[self.levels.len() - 1])
    }

    /// Lays the levels out for a picture, and returns how many values they hold.
    pub(super) fn lay_out(&mut self, mut size: Size) -> usize {
        self.levels.clear();
        let mut start = 0;
        while self.levels.is_empty() || size.width.min(size.height) >= SMALLEST_SIDE {
            self.levels.push(PyramidLevel { index: self.levels.len(), start, size });
            start += size.area();
            size = Size::new(size.width.div_ceil(2), size.height.div_ceil(2));
        }
        start
    }
}

/// The part of a picture that is looked for in another.
#[derive(Clone, Copy)]
pub struct Template<'a> {
    pub picture: &'a Pyramid,
    /// White where pixels count, and of the picture's size.
    pub mask: Option<&'a Pyramid>,
    /// No pixel outside this counts.
    pub region: Rect,
}

/// A pixel counts if its blurred mask is at least this.
pub const MASK_THRESHOLD: u16 = 192 << 8;

impl<'a> From<&'a Pyramid> for Template<'a> {
    fn from(picture: &'a Pyramid) -> Self {
        Self { picture, mask: None, region: picture.size().into() }
    }
}
