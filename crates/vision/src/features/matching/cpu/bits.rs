//! The Hamming searches.
//!
//! A vector holds the same four bits of many candidates, one in each byte. One shuffle through the table for the query's
//! own four bits then counts the differences of them all (as in André, Kermarrec and Le Scouarnec's "fast scan", 2015).
//! Counts are bytes that stick at 255, so they only sift: the few pairs that may matter are compared again in full.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use super::task::Task;
use crate::Result;
use crate::features::matching::Metric;
use crate::runtime::simd::lanes_of;

const BYTES: usize = 64;
/// The bytes that the saccade looks at.
const COARSE_BYTES: usize = 16;
/// Candidates that all queries meet before the next are loaded. They stay in the first-level cache.
const BLOCK: usize = 128;

/// How many bits differ between each two nibbles.
static DIFFERENCES: [[u8; 16]; 16] = {
    let (mut table, mut pair) = ([[0; 16]; 16], 0);
    while pair < 256 {
        table[pair / 16][pair % 16] = ((pair / 16) ^ (pair % 16)).count_ones() as u8;
        pair += 1;
    }
    table
};

/// One nibble of each candidate of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Nibbles([u8; BLOCK]);

#[derive(Default)]
pub(super) struct BitCandidates {
    /// Block by block: the low and the high nibbles of each byte that is sifted by.
    nibbles: Vec<[Nibbles; 2]>,
}

fn sifted_bytes(metric: Metric) -> usize {
    if metric == Metric::Hamming { BYTES } else { COARSE_BYTES }
}

/// The greatest count that can stand for a cost below `bound`.
#[inline(always)]
fn limit_below(bound: u32) -> u8 {
    bound.saturating_sub(1).min(255) as u8
}

impl BitCandidates {
    pub fn load(&mut self, rows: &[u8], metric: Metric) {
        let (rows, bytes) = (rows.as_chunks::<BYTES>().0, sifted_bytes(metric));
        self.nibbles.resize(rows.len().div_ceil(BLOCK) * bytes, [Nibbles([0; BLOCK]); 2]);
        for (block, rows) in self.nibbles.chunks_mut(bytes).zip(rows.chunks(BLOCK)) {
            for (lane, row) in rows.iter().enumerate() {
                for ([low, high], byte) in block.iter_mut().zip(row) {
                    (low.0[lane], high.0[lane]) = (byte & 15, byte >> 4);
                }
            }
        }
    }

    /// `rows` and `metric` are those that were loaded.
    #[inline(always)]
    pub fn search<S: Simd>(&self, simd: S, mut task: Task, rows: &[u8], metric: Metric) -> Result<()> {
        let blocks = self.nibbles.chunks(sifted_bytes(metric)).zip(rows.as_chunks::<BYTES>().0.chunks(BLOCK));
        for (first_row, (block, rows)) in (0..).step_by(BLOCK).zip(blocks) {
            task.device.check_stop()?;
            // For each candidate, the count up to which a query may be its nearest.
            let mut backward_limits = [255; BLOCK];
            for (number, query) in task.rows.as_chunks::<BYTES>().0.iter().enumerate() {
                for (start, counts) in (0..).step_by(64).zip(count_differences(simd, query, block)) {
                    let limits = match metric {
                        Metric::Saccadic(threshold) => u8x64::splat(simd, threshold as u8),
                        Metric::Hamming | Metric::Euclidean(_) | Metric::Bytes => {
                            u8x64::from_slice(simd, &backward_limits[start..][..64])
                                .max(limit_below(task.nearest[number].costs[1]))
                        }
                    };
                    for lane in lanes_of(counts.simd_le(limits).to_bitmask()).map(|lane| start + lane) {
                        let Some(row) = rows.get(lane) else { break };
                        backward_limits[lane] = limit_below(task.offer(number, first_row + lane, distance(query, row)));
                    }
                }
            }
        }
        Ok(())
    }
}

impl Task<'_> {
    /// Records a pair, and returns the least cost that its candidate has had.
    #[inline(always)]
    fn offer(&mut self, query: usize, candidate: usize, cost: u32) -> u32 {
        self.nearest[query].offer(cost, candidate as u32);
        self.nearest[query].compared += 1;
        let (backward, lane) = (&mut self.backward[candidate / 16], candidate % 16);
        if cost < backward.costs[lane] {
            (backward.costs[lane], backward.queries[lane]) = (cost, (self.first + query) as u32);
        }
        backward.costs[lane]
    }
}

/// How many of the block's bits differ between the query and each candidate, up to 255.
#[inline(always)]
fn count_differences<S: Simd>(simd: S, query: &[u8; BYTES], block: &[[Nibbles; 2]]) -> [u8x64<S>; BLOCK / 64] {
    let mut counts = [u8x64::splat(simd, 0); BLOCK / 64];
    for (byte, [low, high]) in query.iter().zip(block) {
        let of_low = u8x64::block_splat(u8x16::from_slice(simd, &DIFFERENCES[usize::from(byte & 15)]));
        let of_high = u8x64::block_splat(u8x16::from_slice(simd, &DIFFERENCES[usize::from(byte >> 4)]));
        for (part, count) in counts.iter_mut().enumerate() {
            let low = of_low.swizzle_dyn_within_blocks(u8x64::from_slice(simd, &low.0[64 * part..][..64]));
            let high = of_high.swizzle_dyn_within_blocks(u8x64::from_slice(simd, &high.0[64 * part..][..64]));
            *count = count.saturating_add(low + high);
        }
    }
    counts
}

#[inline(always)]
fn distance(a: &[u8; BYTES], b: &[u8; BYTES]) -> u32 {
    let ([a, b], mut distance): ([[u64; 8]; 2], _) = (bytemuck::cast([*a, *b]), 0);
    for word in 0..8 {
        distance += (a[word] ^ b[word]).count_ones();
    }
    distance
}
