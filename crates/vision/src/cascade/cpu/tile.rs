//! The 16-bit integral images of one tile of a level.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::cascade::model::{Model, corners};
use crate::geometry::{Rect, Size};
use crate::pixels::{ImageView, Tap};

/// Window positions across a tile: whole vectors at either step.
pub(super) const TILE_WIDTH: usize = 448;
/// The most 16-bit lanes of any vector.
pub(super) const MAX_LANES: usize = 32;
/// The most pixels whose sum fits 16 bits.
const PIECE_PIXELS: i32 = 257;

/// One of the tables that share each row of a tile.
#[derive(Clone, Copy)]
pub(super) enum Plane {
    Sum,
    Tilted,
    /// The low and the high bytes of the squares, summed apart.
    SquaresLow,
    SquaresHigh,
    /// With the even columns before the odd, so that windows two pixels apart are neighbours in memory.
    SplitSum,
    SplitTilted,
}

#[derive(Clone, Copy)]
pub(super) struct TileLayout {
    plane_length: usize,
    pub stride: usize,
    pub window: Size,
    pub has_tilted: bool,
    pub has_squares: bool,
}

impl TileLayout {
    pub fn new(model: &Model) -> Self {
        let plane_length = (TILE_WIDTH + model.window.width + 1).next_multiple_of(2 * MAX_LANES);
        // An odd number of cache lines, so that rows do not compete for the same cache sets.
        let stride = 6 * plane_length + 32;
        Self {
            plane_length,
            stride,
            window: model.window,
            has_tilted: model.has_tilted(),
            has_squares: !model.is_lbp(),
        }
    }

    /// Where entry `(x, y)` is, for windows `step` pixels apart.
    #[inline(always)]
    pub fn offset(&self, plane: Plane, step: usize, (x, y): (i32, i32)) -> usize {
        let (plane, x) = (self.plane_at(plane, step), x as usize);
        let column = if step == 2 { x % 2 * self.plane_length / 2 + x / 2 } else { x };
        y as usize * self.stride + plane + column
    }

    #[inline(always)]
    fn plane_at(&self, plane: Plane, step: usize) -> usize {
        let plane = match (plane, step) {
            (Plane::Sum, 2) => Plane::SplitSum,
            (Plane::Tilted, 2) => Plane::SplitTilted,
            _ => plane,
        };
        plane as usize * self.plane_length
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
struct Line([u16; 32]);

impl Aligned {
    pub fn reserve(&mut self, len: usize) {
        if self.0.len() * 32 < len {
            self.0.resize(len.div_ceil(32), Line([0; 32]));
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
    /// Rows of pixels that the table covers so far.
    pub rows: usize,
    step: usize,
    /// Table entries in use in each row: whole pairs of vectors.
    entries: usize,
    /// The columns of the picture that the tile reads.
    source: Range<usize>,
    /// For each entry's last pixel: its first sample in `blended`, and the weight of the second.
    samples: Vec<u32>,
    weights: Vec<u32>,
    /// The bytes of each entry's two samples, from the first sample of its [`gather`] on. Empty if any is out of reach.
    picks: Vec<u32>,
    blended: Vec<u16>,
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
        self.source = usize::from(columns[0].index)..usize::from(columns[columns.len() - 1].index) + 2;
        self.blended.resize(self.source.len() + 2 * MAX_LANES, 0);
        // Entry 0 gets a pixel too. Like those past the last column, it cancels out of every box.
        let taps = (0..self.entries).map(|entry| columns[entry.saturating_sub(1).min(columns.len() - 1)]);
        self.samples.clear();
        self.samples.extend(taps.clone().map(|tap| u32::from(tap.index - columns[0].index)));
        self.weights.clear();
        self.weights.extend(taps.map(|tap| u32::from(tap.weight)));
        let (pixels, reach) = gather::<S>();
        self.picks.clear();
        if self.samples.chunks(pixels).all(|samples| samples[pixels - 1] - samples[0] + 2 <= reach as u32) {
            let offsets = self.samples.chunks(pixels).flat_map(|samples| samples.iter().map(|at| at - samples[0]));
            self.picks.extend(offsets.map(|offset| offset * 0x0202_0202 + 0x0302_0100));
        }
        if layout.has_tilted {
            self.edges.iter_mut().for_each(|edge| *edge = [0].repeat(self.entries + height + 1));
        }
    }

    /// Resizes the next row of pixels, and adds it to the tables.
    #[inline(always)]
    pub fn add_row<S: Simd>(&mut self, simd: S, layout: &TileLayout, grey: ImageView, tap: Tap) {
        self.resize_row(simd, grey, tap);
        let (lanes, pixels) = (S::u16s::LEN, &mut self.pixels.values_mut()[..self.entries]);
        let (above, row) = self.table.values_mut()[self.rows * layout.stride..].split_at_mut(layout.stride);
        let mut rows = Rows { above, row, half_plane: layout.plane_length / 2 };
        let planes = [Plane::Sum, Plane::SquaresLow, Plane::SquaresHigh].map(|plane| layout.plane_at(plane, 1));
        let mut carried = [S::u16s::splat(simd, 0); 3];
        for (column, pair) in (0..).step_by(2 * lanes).zip(pixels.chunks_exact_mut(2 * lanes)) {
            let (left, right) = (S::u16s::from_slice(simd, &pair[..lanes]), S::u16s::from_slice(simd, &pair[lanes..]));
            let sums = [running_sums::<S>(left, &mut carried[0]), running_sums::<S>(right, &mut carried[0])];
            let entries =
                [rows.add(simd, planes[0] + column, sums[0]), rows.add(simd, planes[0] + column + lanes, sums[1])];
            if self.step == 2 {
                rows.store_split::<S>(layout.plane_at(Plane::Sum, 2) + column / 2, entries);
            }
            if layout.has_tilted {
                sums[0].store_slice(&mut pair[..lanes]);
                sums[1].store_slice(&mut pair[lanes..]);
            }
            if layout.has_squares {
                let (first, second) = if self.step == 2 { left.deinterleave(right) } else { (left, right) };
                let (first, second) = (first * first, second * second);
                rows.add_squares(simd, planes[1], column, self.step, [first & 255, second & 255], &mut carried[1]);
                rows.add_squares(simd, planes[2], column, self.step, [first >> 8, second >> 8], &mut carried[2]);
            }
        }
        if layout.has_tilted {
            self.add_tilted_row(simd, layout);
        }
        self.rows += 1;
    }

    /// Fills `self.pixels`. Rows are blended first, which is the same because nothing is rounded in between.
    #[inline(always)]
    fn resize_row<S: Simd>(&mut self, simd: S, grey: ImageView, tap: Tap) {
        let source = self.source.start..self.source.end.min(grey.width());
        let upper = &grey.row(tap.index.into())[source.clone()];
        let lower = &grey.row(usize::from(tap.index) + usize::from(tap.weight != 0))[source];
        for ((blended, &upper), &lower) in self.blended.iter_mut().zip(upper).zip(lower) {
            *blended = (256 - tap.weight) * u16::from(upper) + tap.weight * u16::from(lower);
        }
        let (lanes, half) = (S::u16s::LEN, S::u32s::LEN);
        let taps = self.samples.chunks_exact(lanes).zip(self.weights.chunks_exact(lanes));
        let (vectors, blended) = (self.pixels.values_mut().chunks_exact_mut(lanes).zip(taps), &self.blended[..]);
        if self.picks.is_empty() {
            for (pixels, (samples, weights)) in vectors {
                let pairs = [read_pairs(simd, blended, &samples[..half]), read_pairs(simd, blended, &samples[half..])];
                interpolate(simd, pairs, weights).store_slice(pixels);
            }
        } else {
            for ((pixels, (samples, weights)), picks) in vectors.zip(self.picks.chunks_exact(lanes)) {
                let left = shuffle_pairs(simd, blended, &samples[..half], &picks[..half]);
                let right = shuffle_pairs(simd, blended, &samples[half..], &picks[half..]);
                interpolate(simd, [left, right], weights).store_slice(pixels);
            }
        }
    }

    /// A triangle is the row sums up to its right edge less those up to its left. `self.pixels` holds the row sums.
    #[inline(always)]
    fn add_tilted_row<S: Simd>(&mut self, simd: S, layout: &TileLayout) {
        let (lanes, row_sums) = (S::u16s::LEN, &self.pixels.values()[..self.entries]);
        let [right, left] = &mut self.edges;
        let (right, left) =
            (&mut right[self.rows..][..=self.entries], &mut left[self.height - self.rows..][..self.entries]);
        right.iter_mut().zip(row_sums).for_each(|(edge, sum)| *edge = edge.wrapping_add(*sum));
        right[self.entries] = right[self.entries - 1];
        left[1..].iter_mut().zip(row_sums).for_each(|(edge, sum)| *edge = edge.wrapping_add(*sum));
        let row = &mut self.table.values_mut()[(self.rows + 1) * layout.stride..];
        let mut rows = Rows { above: &[], row, half_plane: layout.plane_length / 2 };
        for column in (0..self.entries).step_by(2 * lanes) {
            let mut entries = [S::u16s::splat(simd, 0); 2];
            for (entry, at) in entries.iter_mut().zip([column, column + lanes]) {
                *entry =
                    S::u16s::from_slice(simd, &right[at..][..lanes]) - S::u16s::from_slice(simd, &left[at..][..lanes]);
                entry.store_slice(&mut rows.row[layout.plane_at(Plane::Tilted, 1) + at..][..lanes]);
            }
            if self.step == 2 {
                rows.store_split::<S>(layout.plane_at(Plane::Tilted, 2) + column / 2, entries);
            }
        }
    }

    /// The sum over `rect` of the window whose corner is entry `corner` of the unsplit tables.
    #[inline(always)]
    pub fn box_sum(&self, layout: &TileLayout, corner: usize, rect: Rect, tilted: bool) -> i32 {
        let (table, plane, mut sum) = (self.table.values(), if tilted { Plane::Tilted } else { Plane::Sum }, 0);
        for_each_piece(rect, tilted, |[a, b, c, d]| {
            let at = |entry| table[corner + layout.offset(plane, 1, entry)];
            sum += i32::from(at(a).wrapping_sub(at(b)).wrapping_sub(at(c)).wrapping_add(at(d)));
        });
        sum
    }
}

/// How many pixels one shuffle gathers, and from how many samples. Only AVX-512 shuffles freely across its vectors.
const fn gather<S: Simd>() -> (usize, usize) {
    if S::u16s::LEN == MAX_LANES { (MAX_LANES / 2, 2 * MAX_LANES) } else { (4, 8) }
}

/// Each of `samples` with the next, one by one.
#[inline(always)]
fn read_pairs<S: Simd>(simd: S, blended: &[u16], samples: &[u32]) -> S::u32s {
    S::u32s::from_fn(
        simd,
        #[inline(always)]
        |lane| bytemuck::pod_read_unaligned(bytemuck::cast_slice(&blended[samples[lane] as usize..][..2])),
    )
}

/// As [`read_pairs`], by shuffling.
#[inline(always)]
fn shuffle_pairs<S: Simd>(simd: S, blended: &[u16], samples: &[u32], picks: &[u32]) -> S::u32s {
    let ((pixels, reach), lanes, picks) = (gather::<S>(), S::u16s::LEN, S::u32s::from_slice(simd, picks).to_bytes());
    if lanes == MAX_LANES {
        let source = &blended[samples[0] as usize..][..reach];
        let (low, high) = (S::u16s::from_slice(simd, &source[..lanes]), S::u16s::from_slice(simd, &source[lanes..]));
        return low.concat_swizzle_dyn(high, picks).bitcast();
    }
    let mut source = S::u16s::splat(simd, 0);
    for (block, samples) in source.as_mut_slice().chunks_exact_mut(reach).zip(samples.chunks_exact(pixels)) {
        block.copy_from_slice(&blended[samples[0] as usize..][..reach]);
    }
    source.swizzle_dyn_within_blocks(picks).bitcast()
}

#[inline(always)]
fn interpolate<S: Simd>(simd: S, pairs: [S::u32s; 2], weights: &[u32]) -> S::u16s {
    let mut pixels = pairs;
    for (pixels, weights) in pixels.iter_mut().zip(weights.chunks_exact(S::u32s::LEN)) {
        let (first, second) = (*pixels & 0xffff, *pixels >> 16);
        *pixels = ((first << 8) + (second - first) * S::u32s::from_slice(simd, weights) + 32768) >> 16;
    }
    pixels[0].narrow(pixels[1])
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

/// The row of the tables that is being filled, and the one above.
struct Rows<'a> {
    above: &'a [u16],
    row: &'a mut [u16],
    half_plane: usize,
}

impl Rows<'_> {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, at: usize, sums: S::u16s) -> S::u16s {
        let entries = sums + S::u16s::from_slice(simd, &self.above[at..at + S::u16s::LEN]);
        entries.store_slice(&mut self.row[at..at + S::u16s::LEN]);
        entries
    }

    #[inline(always)]
    fn store_split<S: Simd>(&mut self, at: usize, [left, right]: [S::u16s; 2]) {
        let (even, odd) = left.deinterleave(right);
        even.store_slice(&mut self.row[at..][..S::u16s::LEN]);
        odd.store_slice(&mut self.row[at + self.half_plane..][..S::u16s::LEN]);
    }

    /// `values` are two vectors side by side or, at step 2, the even and the odd columns.
    #[inline(always)]
    fn add_squares<S: Simd>(
        &mut self,
        simd: S,
        plane: usize,
        column: usize,
        step: usize,
        values: [S::u16s; 2],
        carried: &mut S::u16s,
    ) {
        if step == 2 {
            let through_odd = running_sums::<S>(values[0] + values[1], carried);
            self.add(simd, plane + column / 2, through_odd - values[1]);
            self.add(simd, plane + column / 2 + self.half_plane, through_odd);
        } else {
            self.add(simd, plane + column, running_sums::<S>(values[0], carried));
            self.add(simd, plane + column + S::u16s::LEN, running_sums::<S>(values[1], carried));
        }
    }
}
