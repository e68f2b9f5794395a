//! The latest rows of a tile's integral image of squares, which give each window's contrast.

use fearless_simd::prelude::*;

use super::lanes::{Pair, pair};
use crate::geometry::Size;

/// A ring of rows, each with its even columns before its odd ones. Sums wrap at 32 bits, as OpenCV's do.
#[derive(Default)]
pub(super) struct Squares {
    sums: Vec<u32>,
    rows: usize,
    half_row: usize,
}

/// The corners of the inner boxes of a row of windows: for even windows and for odd, or at step 2 for all.
#[derive(Clone, Copy)]
pub(super) struct InnerSquares<'a> {
    corners: Pair<[&'a [u32]; 4]>,
    step: usize,
}

impl Squares {
    /// Whatever the ring holds cancels out of every box, so it need not be cleared.
    #[inline(always)]
    pub fn start(&mut self, window: Size, entries: usize) {
        // A vector may run past the last window.
        (self.rows, self.half_row) = (window.height, entries / 2 + 48);
        self.sums.resize(self.rows * 2 * self.half_row, 0);
    }

    /// Makes row `y + 1` from the one before and from `pixels`, of which there is one for each entry.
    #[inline(always)]
    pub fn add_row<S: Simd>(&mut self, simd: S, y: usize, pixels: &[u16]) {
        let (lanes, length) = (S::u32s::LEN, 2 * self.half_row);
        let [above, row] = [y, y + 1].map(|y| y % self.rows * length).map(|start| start..start + length);
        let [above, row] = self.sums.get_disjoint_mut([above, row]).expect("a window has several rows");
        let (above, row) = (above.split_at(self.half_row), row.split_at_mut(self.half_row));
        let above = above.0.chunks_exact(lanes).zip(above.1.chunks_exact(lanes));
        let row = row.0.chunks_exact_mut(lanes).zip(row.1.chunks_exact_mut(lanes));
        let mut carried = S::u32s::splat(simd, 0);
        for (pixels, (above, row)) in pixels.chunks_exact(2 * lanes).zip(above.zip(row)) {
            let pixels: S::i16s = S::u16s::from_slice(simd, pixels).bitcast();
            let odd_squares = (pixels * pixels).bitcast::<S::u32s>() >> 16;
            let through_odd = running_sums::<S>(pixels.pairwise_dot_product(pixels).bitcast(), &mut carried);
            (S::u32s::from_slice(simd, above.0) + through_odd - odd_squares).store_slice(row.0);
            (S::u32s::from_slice(simd, above.1) + through_odd).store_slice(row.1);
        }
    }

    /// For the windows whose top is row `y`, and whose bottom is the last row that was added.
    #[inline(always)]
    pub fn of_windows(&self, window: Size, y: usize, step: usize) -> InnerSquares<'_> {
        let [top, bottom] = [y + 1, y + window.height - 1].map(|y| y % self.rows * 2 * self.half_row);
        let from = |row: usize, x: usize| &self.sums[row + x % 2 * self.half_row + x / 2..];
        let corners = pair!(x => {
            let (left, right) = (x + 1, x + window.width - 1);
            [from(top, left), from(top, right), from(bottom, left), from(bottom, right)]
        });
        InnerSquares { corners, step }
    }
}

impl InnerSquares<'_> {
    /// Those of a vector of windows from number `first` on.
    #[inline(always)]
    pub fn read<S: Simd>(&self, simd: S, first: usize) -> Pair<S::u32s> {
        match self.step {
            1 => pair!(half => self.boxes(simd, half, first / 2)),
            _ => self.boxes(simd, 0, first).deinterleave(self.boxes(simd, 0, first + S::u32s::LEN)).into(),
        }
    }

    #[inline(always)]
    fn boxes<S: Simd>(&self, simd: S, half: usize, start: usize) -> S::u32s {
        let ([a, b, c, d], end) = (self.corners[half], start + S::u32s::LEN);
        S::u32s::from_slice(simd, &a[start..end]) + S::u32s::from_slice(simd, &d[start..end])
            - S::u32s::from_slice(simd, &b[start..end])
            - S::u32s::from_slice(simd, &c[start..end])
    }
}

/// The running sums of `values`, on top of `carried`, which then holds their total in every lane.
#[inline(always)]
fn running_sums<S: Simd>(values: S::u32s, carried: &mut S::u32s) -> S::u32s {
    let mut sums = values + values.shift_elements_right::<1>(0);
    sums += sums.shift_elements_right::<2>(0);
    if S::u32s::LEN > 4 {
        sums += sums.shift_elements_right::<4>(0);
    }
    if S::u32s::LEN > 8 {
        sums += sums.shift_elements_right::<8>(0);
    }
    let before = *carried;
    *carried += S::u32s::splat(values.token(), sums[S::u32s::LEN - 1]);
    sums + before
}
