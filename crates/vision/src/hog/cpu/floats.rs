//! Scratch memory for vectors.

use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;

use crate::hog::plan::LANES;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([f32; LANES]);

/// Floats that start at a cache line, so that a vector seldom straddles two.
#[derive(Default)]
pub(super) struct Floats(Vec<CacheLine>);

impl Floats {
    /// Makes room for at least `len`. What it holds is left over from before, and is finite.
    pub fn reserve(&mut self, len: usize) {
        self.0.resize(len.div_ceil(LANES).max(self.0.len()), CacheLine::zeroed());
    }
}

impl Deref for Floats {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for Floats {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, values: &[f32], at: usize) -> S::f32s {
    S::f32s::from_slice(simd, &values[at..at + S::f32s::LEN])
}

#[inline(always)]
pub(super) fn store<S: Simd>(vector: S::f32s, values: &mut [f32], at: usize) {
    vector.store_slice(&mut values[at..at + S::f32s::LEN]);
}
