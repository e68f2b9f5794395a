//! The variance filter and the ferns, on 32 neighbouring windows at a time. The twin of `gpu/scan.cl`.
//!
//! A band of a level is reduced to cells, and these are summed into an integral image of 16 bits. That is enough,
//! since the difference between the halves of a feature fits.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, i16x32, i32x16, u16x32, u32x16};
use rayon::prelude::*;

use super::super::grid::{BLOCK, FIRST_FERNS, PLACE_BITS, ScanGrid, ScanLevel, VOTE_FLOORS};
use super::super::model::{Appearance, AppearanceTables, FEATURES_PER_FERN, FERNS, LEAVES, SHAPES, shape_offsets};
use super::super::patch::{CELLS, SIDE};
use crate::pixels::{Integral, running_sums};
use crate::runtime::simd::{self, lanes_of};
use crate::runtime::spares::Spares;

const LANES: usize = 32;
/// Rows of windows in one task: enough to make the 15 rows of cells that it shares with the next cheap.
const BAND_ROWS: usize = 16 * BLOCK;

#[derive(Default)]
pub struct FernScanner {
    bands: Spares<ScanBand>,
}

impl FernScanner {
    pub fn scan(&self, integral: &Integral, models: &[Appearance], grid: &mut ScanGrid) {
        grid.peaks.clear();
        grid.peaks.resize(grid.peak_count(), 0);
        self.scan_levels(integral, models, &grid.levels, &mut grid.peaks);
    }

    fn scan_levels(&self, integral: &Integral, models: &[Appearance], levels: &[ScanLevel], peaks: &mut [u32]) {
        let [level] = levels else {
            let (first, second) = levels.split_at(levels.len() / 2);
            if let (Some(start), Some(middle)) = (first.first(), second.first()) {
                let (first_peaks, second_peaks) = peaks.split_at_mut((middle.first_peak - start.first_peak) as usize);
                rayon::join(
                    || self.scan_levels(integral, models, first, first_peaks),
                    || self.scan_levels(integral, models, second, second_peaks),
                );
            }
            return;
        };
        peaks.par_chunks_mut(level.blocks_across() * BAND_ROWS / BLOCK).enumerate().for_each(|(index, peaks)| {
            let rows = BAND_ROWS.min(level.rows as usize - index * BAND_ROWS);
            self.bands.lend(|band| {
                dispatch!(simd::level(), simd => {
                    band.fill(simd, integral, level, index * BAND_ROWS, rows);
                    band.find_patterns(simd, level, rows);
                    band.scan(simd, &models[level.model as usize].tables, level, rows, peaks);
                });
            });
        });
    }
}

#[derive(Default)]
struct ScanBand {
    stride: usize,
    /// Integral images of the cells and of their squares.
    sums: Vec<i16>,
    squares: Vec<u32>,
    /// For each cell, the pattern of each shape that starts there, in the bits that it has in a leaf.
    patterns: Vec<u16>,
    /// For one row of cells, the sum of its pixels to the left of each pixel, and to the left of each cell.
    before_pixel: Vec<u32>,
    before_cell: Vec<u32>,
    /// The two entries of `before_pixel` that each of `before_cell` lies between.
    pairs: Vec<[u32; 2]>,
}

impl ScanBand {
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, integral: &Integral, level: &ScanLevel, first_row: usize, rows: usize) {
        let (columns, pixels) = (level.columns as usize + SIDE - 1, integral.stride());
        let stride = (level.columns as usize).next_multiple_of(LANES) + LANES + 1;
        self.stride = stride;
        // Shapes that start in the last rows read past them, but no window has such a feature.
        grow(&mut self.sums, stride * (rows + 2 * SIDE));
        grow(&mut self.patterns, stride * (rows + SIDE));
        grow(&mut self.squares, stride * (rows + SIDE));
        grow(&mut self.before_pixel, pixels + 1);
        grow(&mut self.pairs, stride + 15);
        grow(&mut self.before_cell, stride + 15);
        self.sums[..stride].fill(0);
        self.squares[..stride].fill(0);
        for row in 0..rows + SIDE - 1 {
            let edge = |row: usize| {
                let (y, part) = ((row * level.height as usize) >> 4, (row as u32 * level.height) & 15);
                let line = |y: usize| &integral.values()[y * pixels..][..pixels];
                (line(y), line(y + usize::from(part != 0)), part)
            };
            let ((a, b, top), (c, d, bottom)) = (edge(first_row + row), edge(first_row + row + 1));
            for ((((sum, &a), &b), &c), &d) in self.before_pixel.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *sum = between(c, d, bottom).wrapping_sub(between(a, b, top));
            }
            // Fetching pairs and blending them are separate loops, so that the second is made of vectors.
            let before_pixel = &self.before_pixel[..=((columns * level.width as usize) >> 4) + 1];
            for (column, pair) in self.pairs[..=columns].iter_mut().enumerate() {
                let pixel = (column * level.width as usize) >> 4;
                // SAFETY: the slice reaches one past the last column's pixel.
                *pair = unsafe { before_pixel.as_ptr().add(pixel).cast::<[u32; 2]>().read() };
            }
            let parts = u32x16::from_fn(simd, |lane| (lane as u32 * level.width) & 15);
            for (pairs, sums) in self.pairs[..stride + 15].chunks_exact(16).zip(self.before_cell.chunks_exact_mut(16)) {
                let (a, b) = load(simd, pairs.as_flattened(), 0).deinterleave(load(simd, pairs.as_flattened(), 16));
                ((a << 4) + (b - a) * parts).store_slice(sums);
            }
            self.add_row(simd, level.scale, row);
        }
    }

    /// Turns `before_cell` into the next row of the integral images. Columns past the last cell hold nonsense.
    #[inline(always)]
    fn add_row<S: Simd>(&mut self, simd: S, scale: f32, row: usize) {
        let stride = self.stride;
        let (sums_above, sums) = self.sums[row * stride..][..2 * stride].split_at_mut(stride);
        let (squares_above, squares) = self.squares[row * stride..][..2 * stride].split_at_mut(stride);
        (sums[0], squares[0]) = (0, 0);
        let (mut sum, mut square) = (u32x16::splat(simd, 0), u32x16::splat(simd, 0));
        for x in (1..stride).step_by(LANES) {
            let mut halves = [sum; 2];
            for (half, x) in halves.iter_mut().zip([x, x + 16]) {
                let total = load(simd, &self.before_cell, x) - load(simd, &self.before_cell, x - 1);
                let cells: i32x16<S> = (total.to_float::<f32x16<S>>() * scale + 0.5).to_int();
                let cells: u32x16<S> = cells.bitcast();
                let (own_sums, own_squares) = (running_sums(cells), running_sums(cells * cells));
                *half = own_sums + sum;
                (own_squares + square + load(simd, squares_above, x)).store_slice(&mut squares[x..][..16]);
                sum += own_sums[15];
                square += own_squares[15];
            }
            let narrow: i16x32<S> = halves[0].narrow(halves[1]).bitcast();
            (narrow + i16x32::from_slice(simd, &sums_above[x..][..LANES])).store_slice(&mut sums[x..][..LANES]);
        }
    }

    #[inline(always)]
    fn find_patterns<S: Simd>(&mut self, simd: S, level: &ScanLevel, rows: usize) {
        let shapes = SHAPES.map(|shape| shape_offsets(shape, self.stride));
        for row in 0..rows + SIDE - 2 {
            for column in (0..level.columns as usize + SIDE - 2).step_by(LANES) {
                let start = row * self.stride + column;
                let sums = &self.sums[start..][..SIDE * self.stride + SIDE + LANES];
                let mut patterns = u16x32::splat(simd, 0);
                for offsets in &shapes {
                    let mut points = [i16x32::splat(simd, 0); 8];
                    for (point, &offset) in points.iter_mut().zip(offsets) {
                        // SAFETY: no shape is larger than a window, and `sums` holds 32 of those.
                        *point = i16x32::from_slice(simd, unsafe { sums.get_unchecked(offset..offset + LANES) });
                    }
                    let [nw, north, ne, west, east, sw, south, se] = points;
                    let (falling, rising) = (se - nw, sw - ne);
                    let right_less_left = falling + rising - ((south - north) << 1);
                    let bottom_less_top = falling - rising - ((east - west) << 1);
                    patterns = (patterns << 1) + (right_less_left.bitcast::<u16x32<S>>() >> 15);
                    patterns = (patterns << 1) + (bottom_less_top.bitcast::<u16x32<S>>() >> 15);
                }
                patterns.store_slice(&mut self.patterns[start..][..LANES]);
            }
        }
    }

    /// A bit for each of the 32 windows from `start` on that passes the variance filter.
    #[inline(always)]
    fn varied<S: Simd>(&self, simd: S, start: usize, min_spread: u32) -> u32 {
        let corners = [start, start + SIDE, start + SIDE * self.stride, start + SIDE * self.stride + SIDE];
        let mut sum = i16x32::splat(simd, 0);
        for (corner, sign) in corners.into_iter().zip([1, -1, -1, 1]) {
            sum += i16x32::from_slice(simd, &self.sums[corner..][..LANES]) * sign;
        }
        let (low, high) = sum.bitcast::<u16x32<S>>().widen();
        let mut passed = 0;
        for (sum, lane) in [(low, 0), (high, 16)] {
            let squares = load(simd, &self.squares, corners[0] + lane) + load(simd, &self.squares, corners[3] + lane)
                - load(simd, &self.squares, corners[1] + lane)
                - load(simd, &self.squares, corners[2] + lane);
            passed |= ((squares * CELLS as u32 - sum * sum).simd_ge(min_spread).to_bitmask() as u32) << lane;
        }
        passed
    }

    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, tables: &AppearanceTables, level: &ScanLevel, rows: usize, peaks: &mut [u32]) {
        let ferns = tables.features.map(|fern| fern.map(|feature| feature.offset(self.stride)));
        let reach = ferns.as_flattened().iter().fold(0, |reach, &offset| reach.max(offset)) + LANES;
        for row in 0..rows {
            for column in (0..level.columns as usize).step_by(LANES) {
                let start = row * self.stride + column;
                let in_level = u32::MAX >> (column + LANES).saturating_sub(level.columns as usize);
                let mut alive = self.varied(simd, start, level.min_spread) & in_level;
                if alive == 0 {
                    continue;
                }
                let patterns = &self.patterns[start..][..reach];
                let (mut first_leaves, mut votes) = ([[0; LANES]; FIRST_FERNS], [0_u16; LANES]);
                for (first_leaves, fern) in first_leaves.iter_mut().zip(&ferns) {
                    // SAFETY: `reach` is 32 past the largest offset.
                    *first_leaves = unsafe { leaves(simd, patterns, fern) };
                }
                // Leaves and votes go through memory, which is quicker than moving each lane in and out of a vector.
                let first_leaves = std::hint::black_box(&first_leaves);
                for lane in lanes_of(alive).map(|lane| lane % LANES) {
                    let mut vote = 0;
                    for (fern, leaves) in first_leaves.iter().enumerate() {
                        vote += weight(tables, fern, leaves[lane]);
                    }
                    votes[lane] = vote;
                }
                alive &= u16x32::from_slice(simd, &votes).simd_ge(VOTE_FLOORS[FIRST_FERNS - 1]).to_bitmask() as u32;
                for fern in FIRST_FERNS..FERNS {
                    if alive == 0 {
                        break;
                    }
                    // SAFETY: as above.
                    let leaves = unsafe { leaves(simd, patterns, &ferns[fern]) };
                    for lane in lanes_of(alive).map(|lane| lane % LANES) {
                        votes[lane] += weight(tables, fern, leaves[lane]);
                        alive ^= u32::from(votes[lane] < VOTE_FLOORS[fern]) << lane;
                    }
                }
                for lane in lanes_of(alive).map(|lane| lane % LANES) {
                    let peak = &mut peaks[row / BLOCK * level.blocks_across() + (column + lane) / BLOCK];
                    let place = row % BLOCK * BLOCK + lane % BLOCK;
                    *peak = (*peak).max(u32::from(votes[lane]) << PLACE_BITS | place as u32);
                }
            }
        }
    }
}

/// The leaves that 32 windows reach in one fern.
///
/// # Safety
///
/// `patterns` has 32 entries from each offset on.
#[inline(always)]
unsafe fn leaves<S: Simd>(simd: S, patterns: &[u16], fern: &[usize; FEATURES_PER_FERN]) -> [u16; LANES] {
    let mut leaves = u16x32::splat(simd, 0);
    for (feature, &offset) in fern.iter().rev().enumerate() {
        // SAFETY: the caller's promise.
        let patterns = u16x32::from_slice(simd, unsafe { patterns.get_unchecked(offset..offset + LANES) });
        leaves |= patterns & (3 << (2 * feature));
    }
    leaves.into()
}

#[inline(always)]
fn weight(tables: &AppearanceTables, fern: usize, leaf: u16) -> u16 {
    tables.weights[fern][usize::from(leaf) % LEAVES].into()
}

/// Sixteen times the value that is `part` sixteenths of the way from `a` to `b`.
#[inline(always)]
pub fn between(a: u32, b: u32, part: u32) -> u32 {
    (a << 4).wrapping_add(b.wrapping_sub(a).wrapping_mul(part))
}

#[inline(always)]
fn load<S: Simd>(simd: S, values: &[u32], start: usize) -> u32x16<S> {
    u32x16::from_slice(simd, &values[start..][..16])
}

fn grow<T: Clone + Default>(values: &mut Vec<T>, len: usize) {
    values.resize(len.max(values.len()), T::default());
}
