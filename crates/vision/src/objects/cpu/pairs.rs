//! Counting pairs of labels.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};
use rayon::prelude::*;

use super::clusters::Labels;
use super::descriptors::ROWS_PER_TASK;
use crate::objects::codebook::BACKGROUND;
use crate::objects::grid::{CELL, PairOffset, REACH, bins_for};
use crate::objects::model::SHARE_BITS;
use crate::objects::search::{BINS, SoughtView};
use crate::runtime::simd::{lanes_of, level};

/// The bin of two labels. It is past the histogram's end if either is background.
#[inline(always)]
fn bin_of(a: u8, b: u8) -> u16 {
    let (low, high) = (u16::from(a.min(b)), u16::from(a.max(b)));
    high * (high + 1) / 2 + low
}

/// Where the ends of a pair are, for the sample at `index`.
#[inline(always)]
fn ends(pair: &PairOffset, index: usize, stride: usize) -> (usize, usize) {
    let end = |[x, y]: [i8; 2]| index.wrapping_add_signed(isize::from(y) * stride as isize + isize::from(x));
    (end(pair.from), end(pair.to))
}

/// The 8x8 values whose top left corner is at `index`.
#[inline(always)]
fn cell_at<S: Simd>(simd: S, values: &[u8], index: usize, stride: usize) -> u8x64<S> {
    let (values, mut rows) = (&values[index..][..(CELL - 1) * stride + CELL], [[0; CELL]; CELL]);
    for (y, row) in rows.iter_mut().enumerate() {
        row.copy_from_slice(&values[y * stride..][..CELL]);
    }
    u8x64::from_slice(simd, rows.as_flattened())
}

#[inline(always)]
fn bins_of<S: Simd>(from: u8x64<S>, to: u8x64<S>) -> [u16; CELL * CELL] {
    let mut bins = [0; CELL * CELL];
    for ((bin, &from), &to) in bins.iter_mut().zip(from.as_slice()).zip(to.as_slice()) {
        *bin = bin_of(from, to);
    }
    bins
}

/// See [`ObjectEngine::count_pairs`](crate::objects::engine::ObjectEngine::count_pairs).
pub(super) fn count_weighted(labels: &Labels, clusters: usize, pairs: &[PairOffset], weights: &[i8]) -> Vec<u32> {
    let (bins, cells, (stride, _)) = (bins_for(clusters), labels.grid.cells(), Labels::layout(labels.grid));
    let weights: &[u8] = bytemuck::cast_slice(weights);
    let empty = || vec![0_u32; 2 * (bins + 1)];
    let count_row = |mut counts: Vec<u32>, y: usize| {
        dispatch!(level(), simd => for x in 0..cells.width {
            let corner = (REACH + y * CELL) * stride + REACH + x * CELL;
            for pair in pairs {
                let (from, to) = ends(pair, corner, stride);
                let (first, second) = (cell_at(simd, weights, from, stride), cell_at(simd, weights, to, stride));
                let same_sign = (first ^ second).simd_lt(128).to_bitmask();
                let counted = same_sign & !first.min(second).simd_eq(0).to_bitmask();
                if counted == 0 {
                    continue;
                }
                let (from, to) = (cell_at(simd, &labels.values, from, stride), cell_at(simd, &labels.values, to, stride));
                let (mut slots, mut amounts) = (bins_of(from, to), [0; CELL * CELL]);
                for ((slot, amount), &weight) in slots.iter_mut().zip(&mut amounts).zip(first.as_slice()) {
                    *slot = (*slot).min(bins as u16) + if weight < 128 { 0 } else { bins as u16 + 1 };
                    *amount = (weight as i8).unsigned_abs();
                }
                lanes_of(counted).for_each(|lane| counts[usize::from(slots[lane])] += u32::from(amounts[lane]));
            }
        });
        counts
    };
    let rows = (0..cells.height).into_par_iter().with_min_len(2 * ROWS_PER_TASK / CELL);
    let sum = |mut sums: Vec<u32>, counts: Vec<u32>| {
        sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        sums
    };
    rows.fold(empty, count_row).reduce_with(sum).unwrap_or_else(empty)
}

/// One minus half of the chi-squared distance, which for two histograms that each sum to one is `Σ 2xy / (x + y)`.
pub(super) fn likeness(counts: &[u32], shares: &[u32]) -> u32 {
    let total: u64 = counts.iter().map(|&count| u64::from(count)).sum();
    let terms = counts.iter().zip(shares).filter(|&(&count, &share)| count > 0 && share > 0).map(|(&count, &share)| {
        let (x, y) = ((u64::from(count) << SHARE_BITS) / total, u64::from(share));
        (2 * x * y / (x + y)) as u32
    });
    terms.sum()
}

/// A target's `bin_index`, with room for any 16-bit bin so that reading it needs no check.
pub(super) struct BinIndex(Box<[u16; 1 << 16]>);

impl Default for BinIndex {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl BinIndex {
    pub fn load(&mut self, target: &SoughtView) {
        self.0[..target.bin_index.len()].copy_from_slice(&target.bin_index);
        // The bins of background. The last of a target's bins weighs nothing.
        self.0[bins_for(BACKGROUND.into())..][..=BACKGROUND.into()].fill(BINS as u16 - 1);
    }
}

/// Fills `counts` with a histogram of the target's bins for each cell in row `y`. The last bin's count means nothing.
pub(super) fn count_cells(labels: &Labels, pairs: &[PairOffset], bin_index: &BinIndex, y: usize, counts: &mut [u16]) {
    /// Neighbours often fall in one bin. With a histogram each, they need not wait for each other's sums.
    const COPIES: usize = 4;
    /// With more pairs than this in a cell, it is quicker to count the background too than to step over it.
    const CROWDED: u32 = 28;
    let (stride, _) = Labels::layout(labels.grid);
    dispatch!(level(), simd => for (x, counts) in counts.as_chunks_mut::<BINS>().0.iter_mut().enumerate() {
        let (corner, mut copies) = ((REACH + y * CELL) * stride + REACH + x * CELL, [[0_u16; COPIES]; BINS]);
        for pair in pairs {
            let (from, to) = ends(pair, corner, stride);
            let (from, to) = (cell_at(simd, &labels.values, from, stride), cell_at(simd, &labels.values, to, stride));
            let labelled = from.max(to).simd_lt(BACKGROUND).to_bitmask();
            // Bins go through memory, which is quicker than taking each out of a vector.
            let bins = bins_of(from, to);
            let bins = std::hint::black_box(&bins);
            let mut count = |bin: u16, copy: usize| copies[usize::from(bin_index.0[usize::from(bin)]) % BINS][copy] += 1;
            if labelled.count_ones() > CROWDED {
                for bins in bins.as_chunks::<CELL>().0 {
                    (0..CELL).for_each(|lane| count(bins[lane], lane % COPIES));
                }
            } else {
                lanes_of(labelled).for_each(|lane| count(bins[lane], lane % COPIES));
            }
        }
        for (count, &copies) in counts.iter_mut().zip(&copies) {
            let copies: u64 = bytemuck::cast(copies);
            let halves = copies as u32 + (copies >> 32) as u32;
            *count = (halves + (halves >> 16)) as u16;
        }
    });
}
