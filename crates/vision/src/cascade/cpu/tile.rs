//! The 16-bit integral images of one tile of a level.

use fearless_simd::prelude::*;

use super::resize::RowResizer;
use super::squares::Squares;
use crate::cascade::model::{Model, corners};
use crate::geometry::{Rect, Size};
use crate::pixels::{ImageView, Tap};

/// Window positions across a tile: whole vectors at either step.
pub(super) const TILE_WIDTH: usize = 448;
/// The most 16-bit lanes of any vector.
pub(super) const MAX_LANES: usize = 32;
/// The entries in a cache line.
const LINE: usize = 32;
/// The most pixels whose sum fits 16 bits.
const PIECE_PIXELS: i32 = 257;

/// One of the tables that share each row of a tile.
#[derive(Clone, Copy)]
pub(super) enum Plane {
    Sum,
    Tilted,
}

/// A row has each plane as it is, and then a copy from which runs of windows are read.
///
/// At step 2 the copy has the even columns before the odd, so that windows two pixels apart are neighbours. Where a
/// vector is half a cache line, each line of the copy ends with the start of the next, so that no read needs two lines.
#[derive(Clone, Copy)]
pub(super) struct TileLayout {
    plane_length: usize,
    /// How often the copy holds each entry.
    pub repeats: usize,
    pub lanes: usize,
    pub stride: usize,
    pub window: Size,
    pub has_tilted: bool,
    pub has_squares: bool,
}

impl TileLayout {
    pub fn new(model: &Model, lanes: usize) -> Self {
        let (window, has_tilted, repeats) = (model.window, model.has_tilted(), 1 + usize::from(2 * lanes == LINE));
        let plane_length = (TILE_WIDTH + window.width + 1).next_multiple_of(2 * MAX_LANES);
        // An odd number of cache lines, so that rows do not compete for the same cache sets.
        let stride = (1 + repeats) * (1 + usize::from(has_tilted)) * plane_length + LINE;
        Self { plane_length, repeats, lanes, stride, window, has_tilted, has_squares: !model.is_lbp() }
    }

    /// Where entry `(x, y)` is in the plane itself.
    #[inline(always)]
    pub fn offset(&self, plane: Plane, (x, y): (i32, i32)) -> usize {
        y as usize * self.stride + plane as usize * (1 + self.repeats) * self.plane_length + x as usize
    }

    /// Where a run of windows that are `step` pixels apart reads it.
    pub fn offset_for_runs(&self, plane: Plane, step: usize, (x, y): (i32, i32)) -> usize {
        if !self.needs_copy(step) {
            return self.offset(plane, (x, y));
        }
        let column = x as usize % step * self.plane_length / 2 + x as usize / step;
        self.offset(plane, (0, y)) + self.plane_length + column + (self.repeats - 1) * (column - column % self.lanes)
    }

    #[inline(always)]
    fn needs_copy(&self, step: usize) -> bool {
        step * self.repeats > 1
    }
}

/// Calls `visit` with the [`corners`] of pieces of `rect` that are small enough for 16-bit sums.
#[inline(always)]
pub(super) fn for_each_piece(rect: Rect, tilted: bool, mut visit: impl FnMut([(i32, i32); 4])) {
    let most = PIECE_PIXELS >> u8::from(tilted);
    if rect.width * rect.height <= most {
        return visit(corners(rect, tilted));
    }
    let width = rect.width.min(most);
    let height = most / width;
    for down in (0..rect.height).step_by(height as usize) {
        for across in (0..rect.width).step_by(width as usize) {
            let (x, y) = if tilted { (across - down, across + down) } else { (across, down) };
            let size = (width.min(rect.width - across), height.min(rect.height - down));
            visit(corners(Rect::new(rect.x + x, rect.y + y, size.0, size.1), tilted));
        }
    }
}

/// 16-bit values that start on a cache line.
#[derive(Default)]
pub(super) struct Aligned(Vec<Line>);

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Line([u16; LINE]);

impl Aligned {
    pub fn reserve(&mut self, len: usize) {
        if self.0.len() * LINE < len {
            self.0.resize(len.div_ceil(LINE), Line([0; LINE]));
        }
    }

    #[inline(always)]
    pub fn values(&self) -> &[u16] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub fn values_mut(&mut self) -> &mut [u16] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

#[derive(Default)]
pub(super) struct Tile {
    pub table: Aligned,
    pub squares: Squares,
    /// Rows of pixels that the table covers so far.
    pub rows: usize,
    step: usize,
    /// Table entries in use in each row: whole pairs of vectors.
    entries: usize,
    resizer: RowResizer,
    pixels: Aligned,
    /// Row sums gathered along the two diagonals, for the tilted table.
    edges: [Vec<u16>; 2],
    height: usize,
}

impl Tile {
    /// Begins a tile of `height` rows of pixels, with a tap for each column.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, layout: &TileLayout, columns: &[Tap], height: usize, step: usize) {
        (self.rows, self.step, self.height) = (0, step, height);
        self.entries = (columns.len() + 1).next_multiple_of(2 * S::u16s::LEN);
        // Row 0 is never written, and stays zero. The row to spare is for vectors that run past the last window.
        self.table.reserve((height + 2) * layout.stride);
        self.pixels.reserve(self.entries);
        self.resizer.start::<S>(columns, self.entries);
        self.squares.start(layout.window, layout.plane_length);
        if layout.has_tilted {
            self.edges.iter_mut().for_each(|edge| *edge = [0].repeat(self.entries + height + 1));
        }
    }

    /// Resizes the next row of pixels, whose tap is the first of `taps`, and adds it to the tables.
    #[inline(always)]
    pub fn add_row<S: Simd>(&mut self, simd: S, layout: &TileLayout, grey: ImageView, taps: &[Tap]) {
        let (lanes, pixels) = (S::u16s::LEN, &mut self.pixels.values_mut()[..self.entries]);
        self.resizer.resize(simd, grey, taps, pixels);
        if layout.has_squares {
            self.squares.add_row(simd, self.rows, pixels);
        }
        let (above, row) = self.table.values_mut()[self.rows * layout.stride..].split_at_mut(layout.stride);
        let (mut carried, entries) =
            (S::u16s::splat(simd, 0), row.chunks_exact_mut(lanes).zip(above.chunks_exact(lanes)));
        for (pixels, (entries, above)) in pixels.chunks_exact_mut(lanes).zip(entries) {
            let sums = running_sums::<S>(S::u16s::from_slice(simd, pixels), &mut carried);
            (sums + S::u16s::from_slice(simd, above)).store_slice(entries);
            sums.store_slice(pixels);
        }
        self.rows += 1;
        self.copy_row(simd, layout, Plane::Sum);
        if layout.has_tilted {
            self.add_tilted_row(layout);
            self.copy_row(simd, layout, Plane::Tilted);
        }
    }

    /// Makes the copy of the last row of `plane`.
    #[inline(always)]
    fn copy_row<S: Simd>(&mut self, simd: S, layout: &TileLayout, plane: Plane) {
        if !layout.needs_copy(self.step) {
            return;
        }
        let (lanes, start) = (S::u16s::LEN, layout.offset(plane, (0, self.rows as i32)));
        let (row, copy) = self.table.values_mut()[start..].split_at_mut(layout.plane_length);
        if self.step == 1 {
            for (index, entries) in row[..self.entries].chunks_exact(lanes).enumerate() {
                put::<S>(S::u16s::from_slice(simd, entries), index, copy);
            }
            return;
        }
        let (evens, odds) = copy.split_at_mut(layout.repeats * layout.plane_length / 2);
        for (index, pair) in row[..self.entries].chunks_exact(2 * lanes).enumerate() {
            let (even, odd) =
                S::u16s::from_slice(simd, &pair[..lanes]).deinterleave(S::u16s::from_slice(simd, &pair[lanes..]));
            put::<S>(even, index, evens);
            put::<S>(odd, index, odds);
        }
    }

    /// A triangle is the row sums up to its right edge less those up to its left. `self.pixels` holds the row sums.
    #[inline(always)]
    fn add_tilted_row(&mut self, layout: &TileLayout) {
        let (row_sums, [right, left]) = (&self.pixels.values()[..self.entries], &mut self.edges);
        let (right, left) =
            (&mut right[self.rows - 1..][..=self.entries], &mut left[self.height + 1 - self.rows..][..self.entries]);
        right.iter_mut().zip(row_sums).for_each(|(edge, sum)| *edge = edge.wrapping_add(*sum));
        right[self.entries] = right[self.entries - 1];
        left[1..].iter_mut().zip(row_sums).for_each(|(edge, sum)| *edge = edge.wrapping_add(*sum));
        let row = &mut self.table.values_mut()[layout.offset(Plane::Tilted, (0, self.rows as i32))..];
        row.iter_mut()
            .zip(right.iter().zip(left))
            .for_each(|(entry, (right, left))| *entry = right.wrapping_sub(*left));
    }

    /// The sum over `rect` of the window whose corner is entry `corner` of the unsplit tables.
    #[inline(always)]
    pub fn box_sum(&self, layout: &TileLayout, corner: usize, rect: Rect, tilted: bool) -> i32 {
        let (table, plane, mut sum) = (self.table.values(), if tilted { Plane::Tilted } else { Plane::Sum }, 0);
        for_each_piece(rect, tilted, |[a, b, c, d]| {
            let at = |entry| table[corner + layout.offset(plane, entry)];
            sum += i32::from(at(a).wrapping_sub(at(b)).wrapping_sub(at(c)).wrapping_add(at(d)));
        });
        sum
    }
}

/// Writes vector number `index` of a row's `copy`, as often as that holds it.
#[inline(always)]
fn put<S: Simd>(entries: S::u16s, index: usize, copy: &mut [u16]) {
    let lanes = S::u16s::LEN;
    let places = if 2 * lanes == LINE { [(2 * index).saturating_sub(1), 2 * index] } else { [index; 2] };
    for place in places {
        entries.store_slice(&mut copy[place * lanes..][..lanes]);
    }
}

/// The running sums of `values`, on top of `carried`, which then holds their total in every lane.
#[inline(always)]
fn running_sums<S: Simd>(values: S::u16s, carried: &mut S::u16s) -> S::u16s {
    let in_fours = |values: S::u16s, bits: u32| (values.bitcast::<S::u64s>() << bits).bitcast::<S::u16s>();
    let mut sums = values + in_fours(values, 16);
    sums += in_fours(sums, 32);
    let mut fours: S::u64s =
        sums.swizzle_dyn_within_blocks(bytes::<S>(values, |byte| byte & 8 | 6 | byte & 1)).bitcast();
    let own: S::u16s = fours.bitcast();
    let plus = |a: S::u64s, b: S::u64s| (a.bitcast::<S::u16s>() + b.bitcast::<S::u16s>()).bitcast::<S::u64s>();
    fours = plus(fours, fours.shift_elements_right::<1>(0));
    if S::u64s::LEN > 2 {
        fours = plus(fours, fours.shift_elements_right::<2>(0));
    }
    if S::u64s::LEN > 4 {
        fours = plus(fours, fours.shift_elements_right::<4>(0));
    }
    sums += fours.bitcast::<S::u16s>() - own + *carried;
    *carried += S::u64s::splat(values.token(), fours[S::u64s::LEN - 1]).bitcast::<S::u16s>();
    sums
}

#[inline(always)]
fn bytes<S: Simd>(like: S::u16s, byte: impl Fn(usize) -> usize) -> S::u8s {
    S::u8s::from_fn(
        like.token(),
        #[inline(always)]
        |index| byte(index) as u8,
    )
}
