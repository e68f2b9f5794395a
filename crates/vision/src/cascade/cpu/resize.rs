//! Resizing a tile's part of the picture, a row at a time.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::tile::MAX_LANES;
use crate::pixels::{ImageView, Tap};
use crate::runtime::simd::prefetch;

/// How many rows ahead the picture is fetched.
const ROWS_AHEAD: usize = 2;

#[derive(Default)]
pub(super) struct RowResizer {
    /// The columns of the picture that the tile reads.
    source: Range<usize>,
    /// For each entry's last pixel: its first sample in `blended`, and the weights of that and of the next.
    samples: Vec<u32>,
    weights: Vec<[i16; 2]>,
    /// The bytes of each entry's two samples, from the first sample of its [`gather`] on. Empty if any is out of reach.
    picks: Vec<u32>,
    /// Two rows of the picture, blended, less 32,768. A gather from any sample on stays inside.
    blended: Vec<i16>,
}

impl RowResizer {
    /// `columns` has a tap for each column of pixels, of which there are fewer than `entries`.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, columns: &[Tap], entries: usize) {
        self.source = usize::from(columns[0].index)..usize::from(columns[columns.len() - 1].index) + 2;
        // Entry 0 gets a pixel too. Like those past the last column, it cancels out of every box.
        let taps = (0..entries).map(|entry| columns[entry.saturating_sub(1).min(columns.len() - 1)]);
        self.samples.clear();
        self.samples.extend(taps.clone().map(|tap| u32::from(tap.index - columns[0].index)));
        self.blended.resize(self.samples.iter().copied().fold(0, u32::max) as usize + 2 * MAX_LANES, 0);
        self.weights.clear();
        self.weights.extend(taps.map(|tap| [256 - tap.weight as i16, tap.weight as i16]));
        let (pixels, reach) = gather::<S>();
        self.picks.clear();
        if self.samples.chunks(pixels).all(|samples| samples[pixels - 1] - samples[0] + 2 <= reach as u32) {
            let offsets = self.samples.chunks(pixels).flat_map(|samples| samples.iter().map(|at| at - samples[0]));
            self.picks.extend(offsets.map(|offset| offset * 0x0202_0202 + 0x0302_0100));
        }
    }

    /// Fills `row` for the first of `taps`. Rows are blended first, which is the same because nothing is rounded in between.
    #[inline(always)]
    pub fn resize<S: Simd>(&mut self, simd: S, grey: ImageView, taps: &[Tap], row: &mut [u16]) {
        let source = self.source.start..self.source.end.min(grey.width());
        let rows_of =
            |tap: Tap| [0, u16::from(tap.weight != 0)].map(|down| &grey.row((tap.index + down).into())[source.clone()]);
        if let Some(&ahead) = taps.get(ROWS_AHEAD) {
            rows_of(ahead).into_iter().for_each(prefetch);
        }
        let ([upper, lower], weight) = (rows_of(taps[0]), taps[0].weight);
        for ((blended, &upper), &lower) in self.blended.iter_mut().zip(upper).zip(lower) {
            *blended = (((256 - weight) * u16::from(upper) + weight * u16::from(lower)) ^ 0x8000) as i16;
        }
        let (lanes, half) = (S::u16s::LEN, S::u32s::LEN);
        let taps = self.samples.chunks_exact(lanes).zip(self.weights.chunks_exact(lanes));
        let vectors = row.chunks_exact_mut(lanes).zip(taps);
        if self.picks.is_empty() {
            for (pixels, (samples, weights)) in vectors {
                let pairs = [self.read_pairs(simd, &samples[..half]), self.read_pairs(simd, &samples[half..])];
                interpolate(simd, pairs, weights).store_slice(pixels);
            }
        } else {
            for ((pixels, (samples, weights)), picks) in vectors.zip(self.picks.chunks_exact(lanes)) {
                let left = self.shuffle_pairs(simd, &samples[..half], &picks[..half]);
                let right = self.shuffle_pairs(simd, &samples[half..], &picks[half..]);
                interpolate(simd, [left, right], weights).store_slice(pixels);
            }
        }
    }

    /// `count` blended values from one of `self.samples` on: at most a gather's.
    #[inline(always)]
    fn blended_from(&self, sample: u32, count: usize) -> &[i16] {
        // SAFETY: `start` left room for a gather after the largest sample.
        unsafe { self.blended.get_unchecked(sample as usize..sample as usize + count) }
    }

    /// Each of `samples` with the next, one by one.
    #[inline(always)]
    fn read_pairs<S: Simd>(&self, simd: S, samples: &[u32]) -> S::i16s {
        let pairs = S::u32s::from_fn(
            simd,
            #[inline(always)]
            |lane| bytemuck::pod_read_unaligned(bytemuck::cast_slice(self.blended_from(samples[lane], 2))),
        );
        pairs.bitcast()
    }

    /// As [`Self::read_pairs`], by shuffling.
    #[inline(always)]
    fn shuffle_pairs<S: Simd>(&self, simd: S, samples: &[u32], picks: &[u32]) -> S::i16s {
        let ((pixels, reach), lanes, picks) =
            (gather::<S>(), S::u16s::LEN, S::u32s::from_slice(simd, picks).to_bytes());
        if lanes == MAX_LANES {
            let (low, high) = self.blended_from(samples[0], reach).split_at(lanes);
            return S::i16s::from_slice(simd, low).concat_swizzle_dyn(S::i16s::from_slice(simd, high), picks);
        }
        let mut source = S::i16s::splat(simd, 0);
        for (block, samples) in source.as_mut_slice().chunks_exact_mut(reach).zip(samples.chunks_exact(pixels)) {
            block.copy_from_slice(self.blended_from(samples[0], reach));
        }
        source.swizzle_dyn_within_blocks(picks)
    }
}

/// How many pixels one shuffle gathers, and from how many samples. Only AVX-512 shuffles freely across its vectors.
const fn gather<S: Simd>() -> (usize, usize) {
    if S::u16s::LEN == MAX_LANES { (MAX_LANES / 2, 2 * MAX_LANES) } else { (4, 8) }
}

#[inline(always)]
fn interpolate<S: Simd>(simd: S, pairs: [S::i16s; 2], weights: &[[i16; 2]]) -> S::u16s {
    /// Gives back what the blended values lack, and rounds.
    const START: i32 = 256 * 32768 + 32768;
    let (left, right) = weights.as_flattened().split_at(S::i16s::LEN);
    let left = (pairs[0].pairwise_dot_product(S::i16s::from_slice(simd, left)) + START) >> 16;
    let right = (pairs[1].pairwise_dot_product(S::i16s::from_slice(simd, right)) + START) >> 16;
    left.saturating_narrow(right).bitcast()
}
