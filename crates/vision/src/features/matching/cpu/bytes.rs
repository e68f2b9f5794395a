//! The Euclidean search of bytes, as `|a|² + |b|² - 2 a·b`, which integers make exact.
//!
//! AVX-512 multiplies four unsigned bytes by four signed ones in a step, so there candidates are held less 128. Other
//! vectors multiply two pairs of 16 bits.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u32x16};

use super::task::{TOGETHER, Task};
use crate::Result;

const LENGTH: usize = 128;
/// Blocks of candidates that all queries meet before the next are loaded. They stay in the second-level cache.
const BLOCKS_AT_ONCE: usize = 48;

/// A descriptor in words of four bytes, of which there are half as many, or of two 16-bit numbers.
type Words = [i32; LENGTH / 2];

/// One word of sixteen candidates.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Lanes([i32; 16]);

#[derive(Default)]
pub(super) struct ByteCandidates {
    /// Block by block: the words, then the squared lengths.
    lanes: Vec<Lanes>,
    count: usize,
}

fn has_byte_products() -> bool {
    #[cfg(target_arch = "x86_64")]
    return crate::simd::level().as_avx512().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

fn words_used() -> usize {
    if has_byte_products() { LENGTH / 4 } else { LENGTH / 2 }
}

#[inline(always)]
fn words_of(row: &[u8; LENGTH], as_bytes: bool) -> Words {
    if as_bytes { bytemuck::cast([*row, [0; LENGTH]]) } else { bytemuck::cast(row.map(i16::from)) }
}

impl ByteCandidates {
    pub fn load(&mut self, rows: &[u8]) {
        let (rows, as_bytes, words) = (rows.as_chunks::<LENGTH>().0, has_byte_products(), words_used());
        self.count = rows.len();
        self.lanes.resize(self.count.div_ceil(16) * (words + 1), Lanes::zeroed());
        for (block, rows) in self.lanes.chunks_mut(words + 1).zip(rows.chunks(16)) {
            for (lane, row) in rows.iter().enumerate() {
                let held = words_of(&if as_bytes { row.map(|byte| byte ^ 128) } else { *row }, as_bytes);
                block.iter_mut().zip(held).for_each(|(lanes, word)| lanes.0[lane] = word);
                block[words].0[lane] = row.iter().map(|&byte| i32::from(byte).pow(2)).sum();
            }
        }
    }

    #[inline(always)]
    pub fn search<S: Simd>(&self, simd: S, mut task: Task) -> Result<()> {
        let (as_bytes, words) = (has_byte_products(), words_used());
        let (rows, lacking) = (task.rows.as_chunks::<LENGTH>().0, if as_bytes { 128 } else { 0 });
        for (stretch, blocks) in self.lanes.chunks(BLOCKS_AT_ONCE * (words + 1)).enumerate() {
            task.device.check_stop()?;
            for (first, rows) in (0..).step_by(TOGETHER).zip(rows.chunks(TOGETHER)) {
                // Each query, and the part of its costs that no candidate changes.
                let (mut queries, mut shares) = ([[0; LENGTH / 2]; TOGETHER], [0; TOGETHER]);
                for index in 0..TOGETHER {
                    let row = &rows[index.min(rows.len() - 1)];
                    queries[index] = words_of(row, as_bytes);
                    shares[index] = row.iter().map(|&byte| i32::from(byte) * (i32::from(byte) - 2 * lacking)).sum();
                }
                for (index, block) in (stretch * BLOCKS_AT_ONCE..).zip(blocks.chunks(words + 1)) {
                    let products = multiply(simd, &queries, &block[..words]);
                    let lengths = i32x16::from_slice(simd, &block[words].0);
                    let mut costs = [u32x16::splat(simd, 0); TOGETHER];
                    for query in 0..TOGETHER {
                        costs[query] = (lengths + shares[query] - products[query] - products[query]).bitcast();
                    }
                    task.record(simd, first, index, self.count, costs);
                }
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn multiply<S: Simd>(simd: S, queries: &[Words; TOGETHER], block: &[Lanes]) -> [i32x16<S>; TOGETHER] {
    let mut sums = [i32x16::splat(simd, 0); TOGETHER];
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        for (sum, lanes) in sums.iter_mut().zip(multiply_bytes(avx512, queries, block)) {
            *sum = i32x16::from_slice(simd, &lanes.0);
        }
        return sums;
    }
    for (word, lanes) in block[..LENGTH / 2].iter().enumerate() {
        let lanes: i16x32<S> = i32x16::from_slice(simd, &lanes.0).bitcast();
        for query in 0..TOGETHER {
            sums[query] += lanes.pairwise_dot_product(i32x16::splat(simd, queries[query][word]).bitcast::<i16x32<S>>());
        }
    }
    sums
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn multiply_bytes(avx512: Avx512, queries: &[Words; TOGETHER], block: &[Lanes]) -> [Lanes; TOGETHER] {
        use std::arch::x86_64::*;
        // Even and odd words are summed apart, so that eight products are under way at once.
        let mut sums = [[_mm512_setzero_si512(); 2]; TOGETHER];
        for (pair, lanes) in block[..LENGTH / 4].as_chunks::<2>().0.iter().enumerate() {
            for query in 0..TOGETHER {
                for side in 0..2 {
                    let word = _mm512_set1_epi32(queries[query][2 * pair + side]);
                    let lanes = i32x16::simd_from(avx512, lanes[side].0).into();
                    sums[query][side] = _mm512_dpbusd_epi32(sums[query][side], word, lanes);
                }
            }
        }
        sums.map(|[even, odd]| Lanes(i32x16::simd_from(avx512, _mm512_add_epi32(even, odd)).into()))
    }
);
