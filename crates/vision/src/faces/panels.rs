//! Integer matrix products, on a layout that the CPU and the GPU share.
//!
//! A vector is a run of 32-bit words, each with four bytes or two 16-bit numbers. A panel interleaves the words of 64
//! vectors, so that one word of a probe meets all 64 in a few wide multiplications.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{i16x8, i32x4, u32x4};

use crate::runtime::simd::level;

/// Vectors in a panel.
pub(super) const PANEL_WIDTH: usize = 64;
/// Vectors are padded with zeros to a multiple of this many words.
pub(super) const WORD_STEP: usize = 16;
/// Probes that meet a panel together. With AVX-512 their sums take 24 of the 32 registers.
pub(super) const TILE_ROWS: usize = 6;
/// The largest weight for [`multiply_bytes`]: two of its products with a byte fit 16 bits together.
pub(super) const MAX_WEIGHT: i8 = 63;

/// The same word of each vector in a panel.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct PanelLine(pub [u32; PANEL_WIDTH]);

/// The sums of [`TILE_ROWS`] probes with one panel.
pub(super) type ProductTile = [[i32; PANEL_WIDTH]; TILE_ROWS];

pub(super) struct Panels {
    pub lines: Vec<PanelLine>,
    /// Words in a vector, with padding.
    pub depth: usize,
}

impl Panels {
    /// Interleaves vectors of `length` numbers. Copies of the last one fill the last panel.
    pub fn new<T: Pod>(numbers: &[T], length: usize) -> Self {
        let (count, depth) =
            (numbers.len() / length, (length * size_of::<T>()).div_ceil(4).next_multiple_of(WORD_STEP));
        let (mut lines, mut words) =
            (vec![PanelLine::zeroed(); count.div_ceil(PANEL_WIDTH) * depth], vec![0_u32; depth]);
        for index in 0..count.next_multiple_of(PANEL_WIDTH) {
            let vector = &numbers[index.min(count - 1) * length..][..length];
            bytemuck::cast_slice_mut(&mut words)[..length].copy_from_slice(vector);
            for (line, &word) in lines[index / PANEL_WIDTH * depth..].iter_mut().zip(&words) {
                line.0[index % PANEL_WIDTH] = word;
            }
        }
        Self { lines, depth }
    }

    pub fn count(&self) -> usize {
        self.lines.len() / self.depth
    }

    pub fn iter(&self) -> impl Iterator<Item = &[PanelLine]> {
        self.lines.chunks(self.depth)
    }
}

/// Adds to `sums` the products of unsigned bytes in `rows`, which start `stride` words apart, with signed `lines`.
pub(super) fn multiply_bytes(rows: &[u32], stride: usize, lines: &[PanelLine], sums: &mut ProductTile) {
    multiply::<true>(rows, stride, lines, sums);
}

/// As [`multiply_bytes`], for signed 16-bit numbers on both sides.
pub(super) fn multiply_pairs(rows: &[u32], stride: usize, lines: &[PanelLine], sums: &mut ProductTile) {
    multiply::<false>(rows, stride, lines, sums);
}

fn multiply<const BYTES: bool>(rows: &[u32], stride: usize, lines: &[PanelLine], sums: &mut ProductTile) {
    let rows = std::array::from_fn(|row| &rows[row * stride..][..lines.len()]);
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = level().as_avx512() {
        return x86::multiply_avx512::<BYTES>(avx512, rows, lines, sums);
    } else if let Some(avx2) = level().as_avx2() {
        return x86::multiply_avx2::<BYTES>(avx2, rows, lines, sums);
    }
    fearless_simd::dispatch!(level(), simd => multiply_portably::<_, BYTES>(simd, rows, lines, sums));
}

#[inline(always)]
fn multiply_portably<S: Simd, const BYTES: bool>(
    simd: S,
    rows: [&[u32]; TILE_ROWS],
    lines: &[PanelLine],
    sums: &mut ProductTile,
) {
    assert!(rows.iter().all(|row| row.len() == lines.len()));
    for part in 0..PANEL_WIDTH / 4 {
        let mut totals = [i32x4::splat(simd, 0); TILE_ROWS];
        for (depth, line) in lines.iter().enumerate() {
            let words: i16x8<S> = u32x4::simd_from(simd, line.0.as_chunks::<4>().0[part]).bitcast();
            for (total, row) in totals.iter_mut().zip(rows) {
                let probe: i16x8<S> = u32x4::splat(simd, row[depth]).bitcast();
                *total += match BYTES {
                    true => {
                        let (even, odd) = (probe & 255, (probe >> 8) & 255);
                        even.pairwise_dot_product((words << 8) >> 8) + odd.pairwise_dot_product(words >> 8)
                    }
                    false => probe.pairwise_dot_product(words),
                };
            }
        }
        for (sums, total) in sums.iter_mut().zip(totals) {
            let sums = &mut sums.as_chunks_mut::<4>().0[part];
            *sums = (total + i32x4::simd_from(simd, *sums)).into();
        }
    }
}

/// The portable vectors cannot multiply and add bytes in one step, which is several times as fast.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::{cast, cast_ref};
    use fearless_simd::i32x16;
    use fearless_simd::prelude::*;

    use super::{PANEL_WIDTH, PanelLine, ProductTile, TILE_ROWS};

    fearless_simd::kernel!(
        pub fn multiply_avx512<const BYTES: bool>(
            avx512: Avx512,
            rows: [&[u32]; TILE_ROWS],
            lines: &[PanelLine],
            sums: &mut ProductTile,
        ) {
            let load = |numbers: &[i32; PANEL_WIDTH]| -> [__m512i; 4] {
                let part = |part: usize| i32x16::simd_from(avx512, numbers.as_chunks::<16>().0[part]).into();
                [part(0), part(1), part(2), part(3)]
            };
            let mut totals = [[_mm512_setzero_si512(); 4]; TILE_ROWS];
            for row in 0..TILE_ROWS {
                totals[row] = load(&sums[row]);
            }
            assert!(rows.iter().all(|row| row.len() == lines.len()));
            for (depth, line) in lines.iter().enumerate() {
                let words = load(cast_ref(line));
                for row in 0..TILE_ROWS {
                    let probe = _mm512_set1_epi32(rows[row][depth] as i32);
                    for (total, &words) in totals[row].iter_mut().zip(&words) {
                        *total = match BYTES {
                            true => _mm512_dpbusd_epi32(*total, probe, words),
                            false => _mm512_dpwssd_epi32(*total, probe, words),
                        };
                    }
                }
            }
            for row in 0..TILE_ROWS {
                for (sums, total) in sums[row].as_chunks_mut::<16>().0.iter_mut().zip(totals[row]) {
                    *sums = i32x16::simd_from(avx512, total).into();
                }
            }
        }
    );

    fearless_simd::kernel!(
        pub fn multiply_avx2<const BYTES: bool>(
            _avx2: Avx2,
            rows: [&[u32]; TILE_ROWS],
            lines: &[PanelLine],
            sums: &mut ProductTile,
        ) {
            assert!(rows.iter().all(|row| row.len() == lines.len()));
            // Eight columns at a time leave registers for the products.
            for part in 0..8 {
                let mut totals: [__m256i; TILE_ROWS] =
                    std::array::from_fn(|row| cast(sums[row].as_chunks::<8>().0[part]));
                for (depth, line) in lines.iter().enumerate() {
                    let words: __m256i = cast(line.0.as_chunks::<8>().0[part]);
                    for (total, row) in totals.iter_mut().zip(rows) {
                        let probe = _mm256_set1_epi32(row[depth] as i32);
                        let products = match BYTES {
                            true => _mm256_madd_epi16(_mm256_maddubs_epi16(probe, words), _mm256_set1_epi16(1)),
                            false => _mm256_madd_epi16(probe, words),
                        };
                        *total = _mm256_add_epi32(*total, products);
                    }
                }
                for (sums, total) in sums.iter_mut().zip(totals) {
                    sums.as_chunks_mut::<8>().0[part] = cast(total);
                }
            }
        }
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks each instruction set of this CPU against plain dot products of 64 bytes.
    fn check<const BYTES: bool, P: Pod + Into<i32>, V: Pod + Into<i32>>(probes: &[P], vectors: &[V]) {
        let length = 64 / size_of::<V>();
        let (words, panels): (Vec<u32>, _) = (bytemuck::pod_collect_to_vec(probes), Panels::new(vectors, length));
        let expected: ProductTile = std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                let pairs = probes[row * length..].iter().zip(&vectors[column * length..][..length]);
                7 + pairs.map(|(&probe, &vector)| probe.into() * vector.into()).sum::<i32>()
            })
        });
        let rows = std::array::from_fn(|row| &words[row * WORD_STEP..][..WORD_STEP]);
        let run = |multiply: &dyn Fn(&mut ProductTile)| {
            let mut sums = [[7; PANEL_WIDTH]; TILE_ROWS];
            multiply(&mut sums);
            assert_eq!(sums, expected);
        };
        run(&|sums| multiply::<BYTES>(&words, WORD_STEP, &panels.lines, sums));
        run(
            &|sums| fearless_simd::dispatch!(level(), simd => multiply_portably::<_, BYTES>(simd, rows, &panels.lines, sums)),
        );
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = level().as_avx2() {
            run(&|sums| x86::multiply_avx2::<BYTES>(avx2, rows, &panels.lines, sums));
        }
    }

    #[test]
    fn every_instruction_set_gives_exact_products() {
        let mut rng = fastrand::Rng::with_seed(1);
        let pixels: Vec<u8> = (0..64 * TILE_ROWS).map(|index| if index < 64 { 255 } else { rng.u8(..) }).collect();
        let weights: Vec<i8> = (0..64 * 64).map(|_| rng.i8(..).clamp(-MAX_WEIGHT, MAX_WEIGHT)).collect();
        check::<true, _, _>(&pixels, &weights);
        let codes: Vec<i16> = (0..32 * 64).map(|_| rng.i16(-4000..4000)).collect();
        check::<false, _, _>(&codes[100..][..32 * TILE_ROWS], &codes);
    }
}
