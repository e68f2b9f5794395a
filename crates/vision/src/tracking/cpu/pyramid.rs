//! A frame at full size and halved again and again, with borders that spare the flow any test for edges.

use super::super::engine::pyramid_sizes;
use crate::geometry::Size;
use crate::pixels::ImageView;
use crate::runtime::simd::vectorized;

/// Columns and rows that repeat the edge on each side. More than a flow window with its rim.
pub const BORDER: usize = 12;

#[derive(Default)]
pub struct FlowPlane {
    pub size: Size,
    pub stride: usize,
    pub pixels: Vec<u8>,
}

impl FlowPlane {
    /// Has `fill(y, row)` write each row, and adds the borders.
    #[inline(always)]
    fn fill(&mut self, size: Size, mut fill: impl FnMut(usize, &mut [u8])) {
        let stride = size.width + 2 * BORDER;
        (self.size, self.stride) = (size, stride);
        self.pixels.resize(stride * (size.height + 2 * BORDER), 0);
        for (y, row) in self.pixels.chunks_exact_mut(stride).skip(BORDER).take(size.height).enumerate() {
            fill(y, &mut row[BORDER..][..size.width]);
            let (first, last) = (row[BORDER], row[BORDER + size.width - 1]);
            row[..BORDER].fill(first);
            row[BORDER + size.width..][..BORDER].fill(last);
        }
        let (top, bottom) = (BORDER * stride, (BORDER + size.height - 1) * stride);
        for distance in (1..=BORDER).map(|rows| rows * stride) {
            self.pixels.copy_within(top..top + stride, top - distance);
            self.pixels.copy_within(bottom..bottom + stride, bottom + distance);
        }
    }
}

#[derive(Default)]
pub struct FlowPyramid {
    pub planes: Vec<FlowPlane>,
    column_sums: Vec<u16>,
}

impl FlowPyramid {
    /// Each pixel of a level weighs 4x4 of the level before by 1, 3, 3, 1.
    pub fn fill(&mut self, grey: ImageView) {
        self.planes.resize_with(pyramid_sizes(grey.size()).count(), FlowPlane::default);
        self.planes[0].fill(grey.size(), |y, row| row.copy_from_slice(grey.row(y)));
        for (level, size) in pyramid_sizes(grey.size()).enumerate().skip(1) {
            let (finer, coarser) = self.planes.split_at_mut(level);
            let (source, sums) = (&finer[level - 1], &mut self.column_sums);
            sums.resize(2 * size.width + 2, 0);
            coarser[0].fill(size, |y, row| {
                let start = |tap: usize| (BORDER + 2 * y + tap - 1) * source.stride + BORDER - 1;
                let [a, b, c, d] = [0, 1, 2, 3].map(|tap| &source.pixels[start(tap)..][..sums.len()]);
                vectorized!({
                    for ((((sum, &a), &b), &c), &d) in sums.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                        *sum = u16::from(a) + 3 * (u16::from(b) + u16::from(c)) + u16::from(d);
                    }
                    let pairs = sums.as_chunks::<2>().0;
                    for ((pixel, left), right) in row.iter_mut().zip(pairs).zip(&pairs[1..]) {
                        *pixel = ((left[0] + 3 * (left[1] + right[0]) + right[1] + 32) >> 6) as u8;
                    }
                });
            });
        }
    }
}
