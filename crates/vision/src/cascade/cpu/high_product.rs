//! The high half of a product of 16-bit vectors, which `fearless_simd` lacks.

use fearless_simd::prelude::*;

/// `a * b >> 16`.
#[inline(always)]
pub(super) fn high_product<S: Simd>(a: S::i16s, b: S::i16s) -> S::i16s {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a native vector of this width is this x86 type, and proves that its instructions exist.
    unsafe {
        use std::mem::transmute_copy as cast;
        match S::i16s::LEN {
            32 => cast(&x86::high_product_512(cast(&a), cast(&b))),
            16 => cast(&x86::high_product_256(cast(&a), cast(&b))),
            _ => cast(&x86::high_product_128(cast(&a), cast(&b))),
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    S::i16s::from_fn(a.token(), |lane| ((i32::from(a[lane]) * i32::from(b[lane])) >> 16) as i16)
}

/// In a loop, the compiler turns the intrinsic for this one instruction into seven.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::asm;
    use std::arch::x86_64::{__m128i, __m256i, __m512i};

    #[inline]
    pub fn high_product_128(mut a: __m128i, b: __m128i) -> __m128i {
        // SAFETY: every x86-64 processor has the instruction, and it touches only these registers.
        unsafe { asm!("pmulhw {}, {}", inout(xmm_reg) a, in(xmm_reg) b, options(pure, nomem, nostack)) };
        a
    }

    macro_rules! wide_high_product {
        ($name:ident, $vector:ty, $feature:literal, $class:ident) => {
            #[inline]
            #[target_feature(enable = $feature)]
            pub fn $name(a: $vector, b: $vector) -> $vector {
                let high;
                // SAFETY: the instruction belongs to the feature, and touches only these registers.
                unsafe { asm!("vpmulhw {}, {}, {}", lateout($class) high, in($class) a, in($class) b, options(pure, nomem, nostack, preserves_flags)) };
                high
            }
        };
    }
    wide_high_product!(high_product_256, __m256i, "avx2", ymm_reg);
    wide_high_product!(high_product_512, __m512i, "avx512bw", zmm_reg);
}
