//! The choice of vector instructions, for code that uses `fearless_simd` beside this library.

use std::sync::OnceLock;

use fearless_simd::Level;

/// The widest vectors of this CPU, or no wider than `KESTREL_SIMD` (`avx2` or `baseline`) allows.
pub fn level() -> Level {
    static LEVEL: OnceLock<Level> = OnceLock::new();
    *LEVEL.get_or_init(|| match std::env::var("KESTREL_SIMD").as_deref() {
        Ok("baseline") => Level::baseline(),
        #[cfg(target_arch = "x86_64")]
        Ok("avx2") => Level::new().as_avx2().map_or(Level::new(), Level::Avx2),
        _ => Level::new(),
    })
}

/// Compiles a block once for each instruction set and runs the best, so that its plain loops become wide vectors.
///
/// Whatever the block calls in a hot loop must be `#[inline(always)]`.
macro_rules! vectorized {
    ($body:block) => {
        fearless_simd::dispatch!($crate::runtime::simd::level(), _simd => $body)
    };
}
pub(crate) use vectorized;

/// Adding this leaves a rounded number in a float's low bits.
pub(crate) const SHIFTER: f32 = 12_582_912.0;

/// Rounds to nearest, ties to even, for magnitudes below 2²². Unlike a cast, this vectorises.
#[inline(always)]
pub(crate) fn round(value: f32) -> i32 {
    (value + SHIFTER).to_bits().wrapping_sub(SHIFTER.to_bits()) as i32
}

/// The lanes whose bits are set in `mask`, lowest first.
#[inline(always)]
pub(crate) fn lanes_of(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let lane = (mask != 0).then_some(mask.trailing_zeros() as usize);
            mask &= mask.wrapping_sub(1);
            lane
        },
    )
}

/// Starts to bring `values` into the cache. Rows of a picture are too far apart for a processor to foresee.
#[inline(always)]
pub(crate) fn prefetch<T>(values: &[T]) {
    for offset in (0..size_of_val(values) + 63).step_by(64) {
        prefetch_line(values.as_ptr().wrapping_byte_add(offset));
    }
}

/// The same for the cache line of `value`, which need not exist.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch_line<T>(value: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it only hints.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(value.cast())
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_round_to_even_and_lanes_come_in_order() {
        assert_eq!([-1.5, -0.4, 0.5, 2.5, 65_534.6].map(round), [-2, 0, 0, 2, 65_535]);
        assert_eq!(Vec::from_iter(lanes_of(1_u64 << 63 | 0b101)), [0, 2, 63]);
    }
}
