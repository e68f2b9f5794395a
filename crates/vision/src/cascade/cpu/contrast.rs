//! The contrast of a vector of windows, which Haar features are measured against.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{Pair, bits, pair};
use super::tile::MAX_LANES;
use crate::cascade::arithmetic::{flat_normaliser, inner_box};
use crate::geometry::Size;
use crate::runtime::simd::SHIFTER;

/// A scale is a contrast in 15 bits: from less than that of any window that is not flat, to that of black and white.
pub(super) const SCALES: Range<f64> = 2560.0..32_700.0;

/// The normalisers of a vector of windows, as a [`Pair`] in memory.
#[derive(Clone, Copy, Default)]
pub(super) struct Normalisers(Pair<[f32; MAX_LANES / 2]>);

impl Normalisers {
    #[inline(always)]
    pub fn lane(&mut self, lane: usize) -> &mut f32 {
        &mut self.0[lane % 2][lane / 2 % (MAX_LANES / 2)]
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Pair<S::f32s> {
        pair!(half => S::f32s::from_slice(simd, &self.0[half][..S::f32s::LEN]))
    }
}

/// What follows from the size of the window.
#[derive(Clone, Copy)]
pub(super) struct Contrast {
    area: f64,
    flat_normaliser: f32,
    /// Turns the inverse of a normaliser into a scale.
    pub scaling: f32,
}

impl Contrast {
    pub fn new(window: Size) -> Self {
        let area = inner_box(window).area() as f64;
        Self { area, flat_normaliser: flat_normaliser(window), scaling: (SCALES.end / (127.5 * area)) as f32 }
    }

    /// Fills `normalisers` from the sums over the inner boxes, and returns the lanes that are not flat.
    #[inline(always)]
    pub fn measure<S: Simd>(
        self,
        simd: S,
        sums: Pair<S::i32s>,
        squares: Pair<S::u32s>,
        normalisers: &mut Normalisers,
    ) -> u64 {
        let area = self.area;
        // An estimate spares flat regions the square roots. Its error is below the margin, from 99 to 100.
        let is_textured = pair!(half => {
            let halved: S::f32s = (squares[half] >> 1).bitcast::<S::i32s>().to_float();
            let sums: S::f32s = sums[half].to_float();
            (halved * (2.0 * area) as f32 - sums * sums).simd_gt((99.0 * area * area) as f32)
        });
        if !(is_textured[0] | is_textured[1]).any_true() {
            return 0;
        }
        for half in 0..2 {
            // Vectors convert only signed numbers in one step.
            let lowered: S::i32s = (squares[half] ^ (1 << 31)).bitcast();
            let exact = S::f32s::from_fn(
                simd,
                #[inline(always)]
                |lane| {
                    let (sum, squares) = (f64::from(sums[half][lane]), f64::from(lowered[lane]) + 2_147_483_648.0);
                    (1.0 / (area * squares - sum * sum).sqrt()) as f32
                },
            );
            exact.store_slice(&mut normalisers.0[half][..S::f32s::LEN]);
        }
        // Also false for the infinity or NaN that a spread of zero or less gives.
        let normalisers = normalisers.load(simd);
        bits::<S>(pair!(half => normalisers[half].simd_lt(self.flat_normaliser)))
    }

    /// The scales of windows with these normalisers.
    #[inline(always)]
    pub fn scales<S: Simd>(self, simd: S, normalisers: &Normalisers) -> S::i16s {
        let (normalisers, scaling) = (normalisers.load(simd), S::f32s::splat(simd, self.scaling));
        let [even, odd]: Pair<S::u32s> = pair!(half => (scaling / normalisers[half] + SHIFTER).bitcast());
        (even & 0xffff | odd << 16).bitcast()
    }
}
