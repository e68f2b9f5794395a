//! A Haar stage in 16-bit arithmetic that errs only one way: every window that passes the stage passes its sieve.
//!
//! A node asks whether `value * normaliser < threshold`, which takes two vectors of floats. The sieve asks whether
//! `value <= scale * limit >> 16`, where the scale is the window's contrast in 15 bits. Each limit is rounded in the
//! direction that gives a window more votes, and so are the votes. That takes half the instructions, and lets through
//! about one window more in a hundred.

use fearless_simd::prelude::*;

use super::contrast::{Contrast, SCALES};
use super::high_product::high_product;
use super::lanes::Windows;
use super::program::{Position, Program, Test};
use crate::cascade::branches::{Branch, Branches};
use crate::cascade::model::Split;
use crate::geometry::{Rect, Size};

/// What limits, values and sums of votes are scaled to at most. The rest of 16 bits is for their rounding.
const REACH: f64 = 28_000.0;
/// With more branches, rounding their votes could take more than that rest.
const MAX_BRANCHES: usize = 2000;

/// A 16-bit number twice over, since vectors are filled faster from 32 bits.
#[derive(Clone, Copy)]
struct Twin(u32);

impl Twin {
    /// Wraps, as the sums do.
    fn new(whole: f64) -> Self {
        Self(u32::from(whole as i64 as u16) * 0x1_0001)
    }

    #[inline(always)]
    fn splat<S: Simd>(self, simd: S) -> S::i16s {
        S::u32s::splat(simd, self.0).bitcast()
    }
}

type Question<Feature> = (Feature, Stakes);

/// A window gains if it took the parent, and its value is at most its scaled limit.
struct Stakes {
    limit: Twin,
    gain: Twin,
    /// A branch with others below it may end in a gain or a loss. Only a window that is sure to take it risks the loss.
    sure_limit: Twin,
    loss: Twin,
    /// Where the lanes that took it, and those that took its parent, are noted.
    note: u16,
    parent: u16,
}

/// A feature that is too large for 16 bits, divided by some unit: a start, and a share of each piece's sum.
struct Reduced {
    start: Twin,
    /// How much too low its value may come out.
    doubt: Twin,
    pieces: Vec<([u32; 4], Twin)>,
}

/// The questions at one depth of the trees, by the kind of their [`Test`].
#[derive(Default)]
struct Layer {
    edges: Vec<Question<[u32; 6]>>,
    lines: Vec<Question<([u32; 8], Twin)>>,
    checkers: Vec<Question<([u32; 9], Twin)>>,
    reduced: Vec<Question<Reduced>>,
}

pub(super) struct Sieve {
    layers: Vec<Layer>,
    /// One for each branch.
    notes: usize,
    /// See [`Contrast::scaling`].
    scaling: f32,
    least_votes: i16,
}

/// How a question settles what its rounding leaves open.
#[derive(Clone, Copy, PartialEq)]
enum Leaning {
    Taken,
    NotTaken,
}

impl Sieve {
    /// `None` for a stage that cannot have one.
    pub fn new(stage: &Branches, window: Size, program: &mut Program, position: Position) -> Option<Self> {
        let list = Some(&stage.list).filter(|list| list.len() <= MAX_BRANCHES)?;
        // The least and the most that a window may gain from each branch and those below it. The most includes the
        // losses that a window is spared when it is not sure to take a branch.
        let mut bounds: Vec<_> = list.iter().map(|branch| [f64::from(branch.gain); 2]).collect();
        for (index, branch) in list.iter().enumerate().rev() {
            let [least, most] = &mut bounds[index];
            if *most > 0.0 {
                *most -= least.min(0.0);
            }
            if let (Some(parent), [least, most]) = (branch.parent, bounds[index]) {
                bounds[parent] = [bounds[parent][0] + least.min(0.0), bounds[parent][1] + most.max(0.0)];
            }
        }
        let reaches = list.iter().zip(&bounds).filter(|(branch, _)| branch.parent.is_none());
        let unit = (reaches.map(|(_, [least, most])| least.abs().max(most.abs())).sum::<f64>() / REACH).max(1.0);
        let mut sieve = Self {
            layers: (0..=list.iter().map(|branch| branch.depth).max()?).map(|_| Layer::default()).collect(),
            notes: list.len(),
            scaling: Contrast::new(window).scaling,
            least_votes: ((f64::from(stage.votes.least_unsure) - f64::from(stage.base)) / unit).floor() as i16,
        };
        for (index, (branch, [least, most])) in list.iter().zip(bounds).enumerate() {
            let (leaning, loss) = if most <= 0.0 { (Leaning::NotTaken, 0.0) } else { (Leaning::Taken, least.min(0.0)) };
            let votes = [f64::from(branch.gain) - loss, loss].map(|votes| Twin::new((votes / unit).ceil()));
            sieve.add(branch, leaning, votes, index as u16, program, position)?;
        }
        Some(sieve)
    }

    fn add(
        &mut self,
        branch: &Branch,
        leaning: Leaning,
        [gain, loss]: [Twin; 2],
        note: u16,
        program: &mut Program,
        position: Position,
    ) -> Option<()> {
        let Split::Haar { rects, tilted, threshold } = &branch.split else { return None };
        let layer = &mut self.layers[branch.depth];
        let exact_limit = f64::from(threshold.min(f32::MAX)) * 65536.0 / f64::from(self.scaling);
        let limit_in = |unit: f64, leaning| {
            // A scale is rounded by a half. The rest is room for the rounding of floats.
            let (limit, slack) = (exact_limit / unit, (exact_limit / unit).abs() * 0.55 / SCALES.start + 1e-3);
            Twin::new(if leaning == Leaning::Taken { (limit + slack).ceil() } else { (limit - slack).floor() })
        };
        let stakes_in = |unit: f64| {
            let (limit, sure_limit) = (limit_in(unit, leaning), limit_in(unit, Leaning::NotTaken));
            Stakes { limit, gain, sure_limit, loss, note, parent: branch.parent.unwrap_or(0) as u16 }
        };
        let twin = |k: u16| Twin::new(k.into());
        let terms = if exact_limit.abs() <= REACH { &branch.terms[..] } else { &[] };
        match program.test(&branch.split, terms, position) {
            Test::Edge { at } => layer.edges.push((at, stakes_in(1.0))),
            Test::Line { at, k } => layer.lines.push(((at, twin(k)), stakes_in(1.0))),
            Test::Checker { at, k } => layer.checkers.push(((at, twin(k)), stakes_in(1.0))),
            Test::Boxes { boxes, .. } => {
                let pieces = boxes.iter().flat_map(|(pieces, weight)| {
                    program.pieces[pieces.start as usize..pieces.end as usize]
                        .iter()
                        .map(|&at| (at, f64::from(*weight)))
                });
                let unit = unit_for(rects, *tilted).max(exact_limit.abs() / REACH);
                layer.reduced.push((Reduced::new(&Vec::from_iter(pieces), unit, leaning), stakes_in(unit)));
            }
            Test::Pattern { .. } | Test::LargePattern { .. } => return None,
        }
        Some(())
    }

    /// For each of several vectors, the lanes that may pass the stage. They share the reading of the questions.
    #[inline(always)]
    pub fn run<S: Simd, const N: usize>(
        &self,
        windows: [Windows<S>; N],
        scales: [S::i16s; N],
        notes: &mut [S::i16s],
    ) -> [u64; N] {
        let notes = &mut notes.as_chunks_mut().0[..self.notes];
        let mut votes = [S::i16s::splat(windows[0].simd, 0); N];
        for (depth, layer) in self.layers.iter().enumerate() {
            votes = match (depth > 0, depth + 1 < self.layers.len()) {
                (false, false) => layer.ask::<S, N, false, false>(windows, scales, notes, votes),
                (false, true) => layer.ask::<S, N, false, true>(windows, scales, notes, votes),
                (true, false) => layer.ask::<S, N, true, false>(windows, scales, notes, votes),
                (true, true) => layer.ask::<S, N, true, true>(windows, scales, notes, votes),
            };
        }
        let mut passing = [0; N];
        for (passing, votes) in passing.iter_mut().zip(votes) {
            *passing = votes.simd_ge(self.least_votes).to_bitmask();
        }
        passing
    }
}

impl Layer {
    /// Adds each window's gains to its `votes`.
    #[inline(always)]
    fn ask<S: Simd, const N: usize, const HAS_PARENTS: bool, const HAS_CHILDREN: bool>(
        &self,
        windows: [Windows<S>; N],
        scales: [S::i16s; N],
        notes: &mut [[S::i16s; N]],
        mut votes: [S::i16s; N],
    ) -> [S::i16s; N] {
        let (simd, zero) = (windows[0].simd, S::i16s::splat(windows[0].simd, 0));
        macro_rules! ask {
            ($questions:expr, |$windows:ident, $feature:pat_param| $value:expr $(, $doubt:expr)?) => {
                for ($feature, Stakes { limit, gain, sure_limit, loss, note, parent }) in &$questions {
                    let (limit, gain) = (limit.splat(simd), gain.splat(simd));
                    let (sure_limit, loss) = (sure_limit.splat(simd), loss.splat(simd));
                    let (note, parent) = (usize::from(*note), usize::from(*parent));
                    for i in 0..N {
                        let $windows = windows[i];
                        let value: S::i16s = $value.bitcast();
                        // SAFETY: there are as many notes as `Sieve::new` numbered.
                        let open = if HAS_PARENTS { unsafe { notes.get_unchecked(parent)[i] } } else { !zero };
                        let takes = open & at_most::<S>(value, scales[i], limit);
                        votes[i] += takes & gain;
                        if HAS_CHILDREN {
                            votes[i] += open & at_most::<S>(value $(+ $doubt)?, scales[i], sure_limit) & loss;
                            // SAFETY: as above.
                            unsafe { notes.get_unchecked_mut(note)[i] = takes };
                        }
                    }
                }
            };
        }
        ask!(self.edges, |windows, at| windows.edge(at));
        ask!(self.lines, |windows, (at, k)| windows.line(at, k.splat(simd).bitcast()));
        ask!(self.checkers, |windows, (at, k)| windows.checker(at).bitcast::<S::i16s>() * k.splat(simd));
        ask!(
            self.reduced,
            |windows, Reduced { start, doubt, pieces }| {
                let mut value = start.splat(simd);
                for (piece, share) in pieces {
                    value += high_product::<S>((windows.piece(piece) ^ 0x8000).bitcast(), share.splat(simd));
                }
                value
            },
            doubt.splat(simd)
        );
        votes
    }
}

/// All ones in the lanes whose value is at most the scaled limit.
#[inline(always)]
fn at_most<S: Simd>(values: S::i16s, scales: S::i16s, limit: S::i16s) -> S::i16s {
    !values.simd_gt(high_product::<S>(scales, limit)).to_vector()
}

/// A unit in which a feature's value fits 16 bits, and in which each weight is under a half.
fn unit_for(rects: &[(Rect, f32)], tilted: bool) -> f64 {
    let reach = |sign: f32| {
        let reach = |&(rect, weight): &(Rect, f32)| {
            f64::from((sign * weight).max(0.0)) * (rect.area() << u8::from(tilted)) as f64
        };
        255.0 * rects.iter().map(reach).sum::<f64>()
    };
    let heaviest = rects.iter().fold(1e-30, |heaviest, (_, weight)| weight.abs().max(heaviest));
    (reach(1.0).max(reach(-1.0)) / REACH).max(2.001 * f64::from(heaviest))
}

impl Reduced {
    /// Sums are taken less 32,768, to make them signed. Each piece then comes out up to 1.25 too low, or 0.25 too high.
    fn new(pieces: &[([u32; 4], f64)], unit: f64, leaning: Leaning) -> Self {
        let (start, count) =
            (pieces.iter().map(|(_, weight)| 32768.0 * weight / unit).sum::<f64>(), pieces.len() as f64);
        let highest = (start + 1.25 * count + 0.1).ceil();
        let start = if leaning == Leaning::Taken { (start - 0.25 * count - 0.1).floor() } else { highest };
        let pieces = pieces.iter().map(|&(at, weight)| (at, Twin::new((65536.0 * weight / unit).round()))).collect();
        Self { start: Twin::new(start), doubt: Twin::new(highest - start), pieces }
    }
}
