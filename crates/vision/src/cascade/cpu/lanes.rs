//! Stages run on a vector of windows.
//!
//! Table entries are 16 bits wide, and normalisers and votes 32. So the latter come as a [`Pair`]: one vector for the
//! even lanes and one for the odd, which takes a shift or a mask where widening in order would take a shuffle.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::contrast::{Contrast, Normalisers};
use super::program::{Program, Step, Test};
use super::tile::MAX_LANES;
use crate::cascade::model::LBP_RING;

/// The even lanes, then the odd.
pub(super) type Pair<T> = [T; 2];

/// For each step of a stage, the lanes that took its branch. Entry 0, the parent of the roots, has all lanes.
pub(super) type Taken<S> = [Pair<<S as Simd>::mask32s>];

/// Builds a [`Pair`] without a closure, which would not inherit the caller's vector instructions.
macro_rules! pair {
    ($half:ident => $value:expr) => {
        [
            {
                let $half = 0;
                $value
            },
            {
                let $half = 1;
                $value
            },
        ]
    };
}
pub(super) use pair;

/// One bit for each lane, in order.
#[inline(always)]
pub(super) fn bits<S: Simd>(masks: Pair<S::mask32s>) -> u64 {
    let joined = masks[0].to_vector() & 0xffff | masks[1].to_vector() & !0xffff;
    joined.bitcast::<S::i16s>().simd_lt(0).to_bitmask()
}

/// A vector of windows, and the program whose positions fit their table.
#[derive(Clone, Copy)]
pub(super) struct Windows<'a, S> {
    pub simd: S,
    table: &'a [u16],
    pub program: &'a Program,
}

impl<'a, S: Simd> Windows<'a, S> {
    /// `table` starts at the first window's corner.
    #[inline(always)]
    pub fn new(simd: S, table: &'a [u16], program: &'a Program) -> Self {
        assert!(program.reach + S::u16s::LEN <= table.len());
        Self { simd, table, program }
    }

    #[inline(always)]
    fn load(self, position: u32) -> S::u16s {
        let start = position as usize;
        debug_assert!(position as usize <= self.program.reach);
        // SAFETY: positions come from `self.program`, and `new` checked that its reach is inside the table.
        S::u16s::from_slice(self.simd, unsafe { self.table.get_unchecked(start..start + S::u16s::LEN) })
    }

    #[inline(always)]
    fn box_sums(self, pieces: &Range<u32>) -> Pair<S::i32s> {
        let mut sums = [S::u32s::splat(self.simd, 0); 2];
        for piece in &self.program.pieces[pieces.start as usize..pieces.end as usize] {
            let both: S::u32s = self.piece(piece).bitcast();
            sums = [sums[0] + both, sums[1] + (both >> 16)];
        }
        [(sums[0] - (sums[1] << 16)).bitcast(), sums[1].bitcast()]
    }

    /// Fills `normalisers`, and returns the lanes that are not flat. `squares` are those of the inner boxes.
    #[inline(always)]
    pub fn measure_contrast(self, contrast: Contrast, squares: Pair<S::u32s>, normalisers: &mut Normalisers) -> u64 {
        contrast.measure(self.simd, self.box_sums(&self.program.inner_box), squares, normalisers)
    }

    /// The lanes that surely pass `stage`, and those that surely or maybe do.
    #[inline(always)]
    pub fn run_stage(self, stage: usize, normalisers: &Normalisers, taken: &mut Taken<S>) -> (u64, u64) {
        let (sums, votes) = (self.sum_votes(stage, normalisers, taken), &self.program.stages[stage].votes);
        let sure = bits::<S>(pair!(half => sums[half].simd_ge(votes.least_sure)));
        (sure, bits::<S>(pair!(half => sums[half].simd_ge(votes.least_unsure))))
    }

    /// Each lane's exact sum for `last`, the cascade's last stage, if the program has its remainders.
    #[inline(never)]
    pub fn scores(self, last: usize, normalisers: &Normalisers, taken: &mut Taken<S>) -> Option<[f64; MAX_LANES]> {
        let (votes, mut sums) = (self.program.stages.get(last + 1)?.votes, [[S::i32s::splat(self.simd, 0); 2]; 2]);
        self.simd.vectorize(
            #[inline(always)]
            || {
                for (stage, sums) in (last..).zip(&mut sums) {
                    *sums = self.sum_votes(stage, normalisers, taken);
                }
            },
        );
        let of_lane = |sums: Pair<S::i32s>, lane: usize| sums[lane % 2][lane / 2 % S::i32s::LEN];
        Some(std::array::from_fn(|lane| votes.score(of_lane(sums[0], lane), of_lane(sums[1], lane))))
    }

    #[inline(always)]
    fn sum_votes(self, stage: usize, normalisers: &Normalisers, taken: &mut Taken<S>) -> Pair<S::i32s> {
        let (simd, stage, normalisers) = (self.simd, &self.program.stages[stage], normalisers.load(self.simd));
        // A 16-bit value is converted where it lies, in the top of a 32-bit lane; scaling by a power of two is exact.
        let scaled = pair!(half => normalisers[half] * (1.0 / 65536.0));
        let (mut sums, mut steps, mut number) = ([S::i32s::splat(simd, stage.base); 2], &stage.steps[..], 0);
        /// Runs the steps at the front that have this kind of test, in a loop of their own.
        macro_rules! run {
            ($test:pat, $threshold:pat => $goes_left:expr) => {
                while let [Step { test: $test, threshold: $threshold, gain, parent }, rest @ ..] = steps {
                    let mut takes: Pair<S::mask32s> = $goes_left;
                    if stage.has_parents {
                        takes = pair!(half => takes[half] & taken[*parent as usize][half]);
                        number += 1;
                        taken[number] = takes;
                    }
                    sums = pair!(half => takes[half].select(sums[half] + *gain, sums[half]));
                    steps = rest;
                }
            };
        }
        macro_rules! is_below {
            ($value:expr, $threshold:expr) => {{
                let both: S::i32s = $value.bitcast();
                let values: Pair<S::f32s> = [(both << 16).to_float(), (both & !0xffff).to_float()];
                pair!(half => (values[half] * scaled[half]).simd_lt(*$threshold))
            }};
        }
        while !steps.is_empty() {
            run!(Test::Edge { at }, threshold => is_below!(self.edge(at), threshold));
            run!(Test::Line { at, k }, threshold => is_below!(self.line(at, S::u16s::splat(simd, *k)), threshold));
            run!(Test::Checker { at, k }, threshold => is_below!(self.checker(at) * *k, threshold));
            run!(Test::Boxes { boxes, count }, threshold => {
                let mut values = [S::f32s::splat(simd, 0.0); 2];
                for (pieces, weight) in boxes.iter().take(usize::from(*count)) {
                    let sums = self.box_sums(pieces);
                    values = pair!(half => values[half] + sums[half].to_float::<S::f32s>() * *weight);
                }
                pair!(half => (values[half] * normalisers[half]).simd_lt(*threshold))
            });
            run!(Test::Pattern { at, subset }, _ => self.is_in_subset(self.pattern(at), *subset));
            run!(Test::LargePattern { first, pieces, subset }, _ => {
                self.is_in_subset(self.large_pattern(*first, *pieces), *subset)
            });
        }
        sums
    }

    #[inline(always)]
    pub fn edge(self, at: &[u32; 6]) -> S::u16s {
        let doubled = self.load(at[4]) - self.load(at[5]);
        self.two_less_two(&at[..4]) + doubled + doubled
    }

    #[inline(always)]
    pub fn line(self, at: &[u32; 8], k: S::u16s) -> S::u16s {
        self.two_less_two(&at[..4]) + self.two_less_two(&at[4..]) * k
    }

    #[inline(always)]
    pub fn checker(self, at: &[u32; 9]) -> S::u16s {
        let centre = self.load(at[8]);
        let doubled = centre + centre - self.sum_of_four(&at[4..8]);
        self.sum_of_four(&at[..4]) + doubled + doubled
    }

    #[inline(always)]
    pub fn piece(self, &[a, b, c, d]: &[u32; 4]) -> S::u16s {
        self.load(a) - self.load(b) - self.load(c) + self.load(d)
    }

    #[inline(always)]
    fn two_less_two(self, at: &[u32]) -> S::u16s {
        self.load(at[0]) + self.load(at[1]) - self.load(at[2]) - self.load(at[3])
    }

    #[inline(always)]
    fn sum_of_four(self, at: &[u32]) -> S::u16s {
        self.load(at[0]) + self.load(at[1]) + self.load(at[2]) + self.load(at[3])
    }

    #[inline(always)]
    fn pattern(self, at: &[u32; 16]) -> S::u16s {
        let zero = S::u16s::splat(self.simd, 0);
        let mut strips = [[zero; 3]; 4];
        for (strips, at) in strips.iter_mut().zip(at.as_chunks::<4>().0) {
            let corners = [self.load(at[0]), self.load(at[1]), self.load(at[2]), self.load(at[3])];
            *strips = [corners[1] - corners[0], corners[2] - corners[1], corners[3] - corners[2]];
        }
        let (centre, mut pattern) = (strips[2][1] - strips[1][1], zero);
        for (bit, (column, row)) in LBP_RING.into_iter().enumerate() {
            let cell = strips[row as usize + 1][column as usize] - strips[row as usize][column as usize];
            pattern = cell.simd_ge(centre).select(pattern + (128 >> bit), pattern);
        }
        pattern
    }

    #[inline(always)]
    fn large_pattern(self, first: u32, pieces: u32) -> S::u16s {
        let pieces_of = |(column, row): (i32, i32)| {
            let start = first + (3 * row + column) as u32 * pieces;
            start..start + pieces
        };
        let (centre, mut patterns) = (self.box_sums(&pieces_of((1, 1))), [S::i32s::splat(self.simd, 0); 2]);
        for place in LBP_RING {
            let cell = self.box_sums(&pieces_of(place));
            patterns = pair!(half => (patterns[half] << 1) - cell[half].simd_ge(centre[half]).to_vector());
        }
        (patterns[0] | patterns[1] << 16).bitcast()
    }

    /// Looks up the byte of the subset in two tables of 16, and the bit in a third.
    #[inline(always)]
    fn is_in_subset(self, patterns: S::u16s, subset: u32) -> Pair<S::mask32s> {
        let subset: &[u8; 32] = bytemuck::cast_ref(&self.program.subsets[subset as usize]);
        let byte = patterns >> 3 & 15;
        let bytes = patterns.simd_lt(128).select(self.look_up(&subset[..16], byte), self.look_up(&subset[16..], byte));
        let bit = self.look_up(&[1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], patterns & 7);
        let found: S::i32s = (bytes & bit).bitcast();
        [(found & 0xff).simd_ne(0), (found & 0xff_0000).simd_ne(0)]
    }

    /// Only the low byte of each lane means anything.
    #[inline(always)]
    fn look_up(self, table: &[u8], indices: S::u16s) -> S::u16s {
        let table = S::u8s::block_splat(fearless_simd::u8x16::from_slice(self.simd, table));
        table.swizzle_dyn_within_blocks(indices.to_bytes()).bitcast()
    }
}
