//! The choice of vector instructions.

use std::sync::OnceLock;

use fearless_simd::Level;

/// The widest vectors of this CPU, or no wider than `KESTREL_SIMD` (`avx2` or `baseline`) allows.
pub(crate) fn level() -> Level {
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
        fearless_simd::dispatch!($crate::simd::level(), _simd => $body)
    };
}
pub(crate) use vectorized;
