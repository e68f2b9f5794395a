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

/// A window gains if it took the parent, and its value is at most its scaled limit.
struct Question<Feature> {
    feature: Feature,
    limit: Twin,
    gain: Twin,
    /// Where the lanes that took it, and those that took its parent, are noted. Note 0 has all lanes.
    note: u16,
    parent: u16,
}

/// A feature that is too large for 16 bits, divided by some unit: a start, and a share of each piece's sum.
type Reduced = (Twin, Vec<([u32; 4], Twin)>);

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
    /// One more than the last note.
    pub notes: usize,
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
        // The least and the most that a window may gain from each branch and those below it.
        let mut bounds: Vec<_> = list.iter().map(|branch| [f64::from(branch.gain); 2]).collect();
        for (index, branch) in list.iter().enumerate().rev() {
            if let (Some(parent), [least, most]) = (branch.parent, bounds[index]) {
                bounds[parent] = [bounds[parent][0] + least.min(0.0), bounds[parent][1] + most.max(0.0)];
            }
        }
        let reaches = list.iter().zip(&bounds).filter(|(branch, _)| branch.parent.is_none());
        let unit = (reaches.map(|(_, [least, most])| least.abs().max(most.abs())).sum::<f64>() / REACH).max(1.0);
        let mut sieve = Self {
            layers: (0..=list.iter().map(|branch| branch.depth).max()?).map(|_| Layer::default()).collect(),
            notes: list.len() + 2,
            scaling: Contrast::new(window).scaling,
            least_votes: ((f64::from(stage.votes.least_unsure) - f64::from(stage.base)) / unit).floor() as i16,
        };
        for (index, (branch, [least, most])) in list.iter().zip(bounds).enumerate() {
            let mut ask = |leaning, gain: f64, note: usize| {
                sieve.add(branch, leaning, Twin::new((gain / unit).ceil()), note as u16, program, position)
            };
            let gain = f64::from(branch.gain);
            if most <= 0.0 {
                ask(Leaning::NotTaken, gain, index + 1)?;
            } else {
                ask(Leaning::Taken, gain - least.min(0.0), index + 1)?;
                // A branch that may gain or lose is asked twice, once for each.
                if least < 0.0 {
                    ask(Leaning::NotTaken, least, list.len() + 1)?;
                }
            }
        }
        Some(sieve)
    }

    fn add(
        &mut self,
        branch: &Branch,
        leaning: Leaning,
        gain: Twin,
        note: u16,
        program: &mut Program,
        position: Position,
    ) -> Option<()> {
        let Split::Haar { rects, tilted, threshold } = &branch.split else { return None };
        let (layer, parent) = (&mut self.layers[branch.depth], branch.parent.map_or(0, |parent| parent as u16 + 1));
        let exact_limit = f64::from(threshold.min(f32::MAX)) * 65536.0 / f64::from(self.scaling);
        let limit_in = |unit: f64| {
            // A scale is rounded by a half. The rest is room for the rounding of floats.
            let (limit, slack) = (exact_limit / unit, (exact_limit / unit).abs() * 0.55 / SCALES.start + 1e-3);
            Twin::new(if leaning == Leaning::Taken { (limit + slack).ceil() } else { (limit - slack).floor() })
        };
        let (limit, twin) = (limit_in(1.0), |k: u16| Twin::new(k.into()));
        let terms = if exact_limit.abs() <= REACH { &branch.terms[..] } else { &[] };
        match program.test(&branch.split, terms, position) {
            Test::Edge { at } => layer.edges.push(Question { feature: at, limit, gain, note, parent }),
            Test::Line { at, k } => layer.lines.push(Question { feature: (at, twin(k)), limit, gain, note, parent }),
            Test::Checker { at, k } => {
                layer.checkers.push(Question { feature: (at, twin(k)), limit, gain, note, parent })
            }
            Test::Boxes { boxes, .. } => {
                let pieces = boxes.iter().flat_map(|(pieces, weight)| {
                    program.pieces[pieces.start as usize..pieces.end as usize]
                        .iter()
                        .map(|&at| (at, f64::from(*weight)))
                });
                let unit = unit_for(rects, *tilted).max(exact_limit.abs() / REACH);
                let feature = reduced(&Vec::from_iter(pieces), unit, leaning);
                layer.reduced.push(Question { feature, limit: limit_in(unit), gain, note, parent });
            }
            Test::Pattern { .. } | Test::LargePattern { .. } => return None,
        }
        Some(())
    }

    /// For each of several vectors, the lanes that may pass the stage. They share the reading of the questions.
    ///
    /// The first of `notes` has all lanes.
    #[inline(always)]
    pub fn run<S: Simd, const N: usize>(
        &self,
        windows: [Windows<S>; N],
        scales: [S::i16s; N],
        notes: &mut [[S::i16s; N]],
    ) -> [u64; N] {
        let notes = &mut notes[..self.notes];
        let (simd, zero) = (windows[0].simd, S::i16s::splat(windows[0].simd, 0));
        let mut votes = [zero; N];
        macro_rules! each {
            ($index:ident => $value:expr) => {{
                let mut values = [zero; N];
                for ($index, value) in values.iter_mut().enumerate() {
                    *value = $value.bitcast();
                }
                values
            }};
        }
        macro_rules! ask {
            ($questions:expr, ($has_parents:expr, $has_children:expr), $feature:pat => $values:expr) => {
                for Question { feature: $feature, limit, gain, note, parent } in &$questions {
                    let (values, limit, gain) = ($values, limit.splat(simd), gain.splat(simd));
                    // SAFETY: there are as many notes as `new` numbered.
                    let open = if $has_parents { unsafe { *notes.get_unchecked(usize::from(*parent)) } } else { [!zero; N] };
                    let takes = each!(i => values[i].simd_gt(high_product::<S>(scales[i], limit)).select(zero, open[i]));
                    if $has_children {
                        // SAFETY: as above.
                        unsafe { *notes.get_unchecked_mut(usize::from(*note)) = takes };
                    }
                    votes = each!(i => votes[i] + (takes[i] & gain));
                }
            };
        }
        for (depth, layer) in self.layers.iter().enumerate() {
            let (parents, children) = (depth > 0, depth + 1 < self.layers.len());
            ask!(layer.edges, (parents, children), at => each!(i => windows[i].edge(at)));
            ask!(layer.lines, (parents, children), (at, k) => each!(i => windows[i].line(at, k.splat(simd).bitcast())));
            ask!(layer.checkers, (parents, children), (at, k) => each!(i => windows[i].checker(at).bitcast::<S::i16s>() * k.splat(simd)));
            ask!(layer.reduced, (parents, children), (start, pieces) => {
                let mut values = [start.splat(simd); N];
                for (piece, share) in pieces {
                    let sums = each!(i => windows[i].piece(piece) ^ 0x8000);
                    values = each!(i => values[i] + high_product::<S>(sums[i], share.splat(simd)));
                }
                values
            });
        }
        let mut passing = [0; N];
        for (passing, votes) in passing.iter_mut().zip(votes) {
            *passing = votes.simd_ge(self.least_votes).to_bitmask();
        }
        passing
    }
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

/// Sums are taken less 32,768, to make them signed. Each piece then comes out up to 1.25 too low, or 0.25 too high.
fn reduced(pieces: &[([u32; 4], f64)], unit: f64, leaning: Leaning) -> Reduced {
    let (start, count) = (pieces.iter().map(|(_, weight)| 32768.0 * weight / unit).sum::<f64>(), pieces.len() as f64);
    let start = match leaning {
        Leaning::Taken => (start - 0.25 * count - 0.1).floor(),
        Leaning::NotTaken => (start + 1.25 * count + 0.1).ceil(),
    };
    (Twin::new(start), pieces.iter().map(|&(at, weight)| (at, Twin::new((65536.0 * weight / unit).round()))).collect())
}
