//! Turning the patches of scattered windows into whole vectors.

use fearless_simd::prelude::*;

use super::program::BLOCK;
use super::tile::MAX_LANES;

/// Copies the patches of the windows at `corners` of `table`, so that each entry becomes one vector of `patches`.
///
/// # Safety
///
/// Each of `blocks` from each of `corners` on must lie in `table`.
#[inline(always)]
pub(super) unsafe fn transpose<S: Simd>(
    simd: S,
    table: &[u16],
    corners: &[u32; MAX_LANES],
    blocks: &[usize],
    patches: &mut [u16],
) {
    let lanes = S::u16s::LEN;
    for (&block, patch) in blocks.iter().zip(patches.chunks_exact_mut(BLOCK * lanes)) {
        let mut rows = [S::u16s::splat(simd, 0); BLOCK];
        for (index, row) in rows.iter_mut().enumerate() {
            for (part, entries) in row.as_mut_slice().as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
                let corner = corners[part * BLOCK + index] as usize;
                // SAFETY: the caller's promise.
                entries.copy_from_slice(unsafe { table.get_unchecked(block..).get_unchecked(corner..corner + BLOCK) });
            }
        }
        // Three perfect shuffles transpose the 8x8 matrix in each 128 bits.
        for (row, entry) in shuffle::<S>(shuffle::<S>(shuffle::<S>(rows))).iter().zip(patch.chunks_exact_mut(lanes)) {
            row.store_slice(entry);
        }
    }
}

#[inline(always)]
fn shuffle<S: Simd>(rows: [S::u16s; BLOCK]) -> [S::u16s; BLOCK] {
    let [a, b] = zip_in_blocks::<S>(rows[0], rows[4]);
    let [c, d] = zip_in_blocks::<S>(rows[1], rows[5]);
    let [e, f] = zip_in_blocks::<S>(rows[2], rows[6]);
    let [g, h] = zip_in_blocks::<S>(rows[3], rows[7]);
    [a, b, c, d, e, f, g, h]
}

/// Interleaves the low halves, and the high halves, of each 128 bits.
#[inline(always)]
fn zip_in_blocks<S: Simd>(a: S::u16s, b: S::u16s) -> [S::u16s; 2] {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a native vector of this width is this x86 type, and proves that its instructions exist.
    unsafe {
        use std::arch::x86_64::*;
        use std::mem::transmute_copy as cast;
        if S::u16s::LEN == 32 {
            return cast(&[_mm512_unpacklo_epi16(cast(&a), cast(&b)), _mm512_unpackhi_epi16(cast(&a), cast(&b))]);
        } else if S::u16s::LEN == 16 {
            return cast(&[_mm256_unpacklo_epi16(cast(&a), cast(&b)), _mm256_unpackhi_epi16(cast(&a), cast(&b))]);
        }
    }
    const { assert!(cfg!(target_arch = "x86_64") || S::u16s::LEN == BLOCK) };
    [a.zip_low(b), a.zip_high(b)]
}
