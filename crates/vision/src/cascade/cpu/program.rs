//! A cascade turned into offsets, once for each way that windows lie in memory.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::contrast::Contrast;
use super::sieve::Sieve;
use super::tile::{Plane, TileLayout, for_each_piece};
use crate::cascade::Cascade;
use crate::cascade::arithmetic::{Term, Votes, inner_box};
use crate::cascade::branches::{Branch, Branches};
use crate::cascade::model::Split;
use crate::geometry::Rect;
use crate::runtime::simd;

/// Entries that are transposed together.
pub(super) const BLOCK: usize = 8;

/// A node's question. Numbers are positions in the window's table; ranges are of [`Program::pieces`].
#[derive(Clone)]
pub(super) enum Test {
    /// Counted `1, 1, -1, -1, 2, -2` times.
    Edge { at: [u32; 6] },
    /// Counted `1, 1, -1, -1, k, k, -k, -k` times.
    Line { at: [u32; 8], k: u16 },
    /// Counted `k` times `1, 1, 1, 1, -2, -2, -2, -2, 4`.
    Checker { at: [u32; 9], k: u16 },
    /// Any other Haar feature, in the reference's f32 arithmetic.
    Boxes { boxes: [(Range<u32>, f32); 3], count: u8 },
    /// The 4x4 corners of the grid, and the index of its subset.
    Pattern { at: [u32; 16], subset: u32 },
    /// A grid whose cells each take `pieces` pieces, from `first` on.
    LargePattern { first: u32, pieces: u32, subset: u32 },
}

/// A [`Branch`] with its test laid out.
#[derive(Clone)]
pub(super) struct Step {
    pub test: Test,
    pub threshold: f32,
    pub gain: i32,
    /// The number of the parent step, counting from 1; 0 for none.
    pub parent: u32,
}

pub(super) struct StageSteps {
    /// Parents come before their children, and like tests together.
    pub steps: Vec<Step>,
    pub has_parents: bool,
    pub base: i32,
    pub votes: Votes,
}

#[derive(Default)]
pub(super) struct Program {
    /// The cascade's, then the last again with remainders for votes, if that makes its sum exact.
    pub stages: Vec<StageSteps>,
    /// In [`sieve_order`], or empty if the cascade has none.
    pub sieves: Vec<Sieve>,
    pub pieces: Vec<[u32; 4]>,
    pub subsets: Vec<[u32; 8]>,
    /// Its pieces.
    pub inner_box: Range<u32>,
    /// No position in the program is larger.
    pub reach: usize,
}

pub(super) struct Programs {
    pub cascade: Cascade,
    pub layout: TileLayout,
    pub contrast: Contrast,
    /// For windows in a tile, by their step less one.
    pub in_tile: [Program; 2],
    /// For transposed patches, where each entry is a whole vector.
    pub in_patches: Program,
    /// The offsets from a window's corner of the blocks that make its patch.
    pub patch_blocks: Vec<usize>,
    /// What a window meets after stage 0: the sieves, and then the exact stages.
    pub course: Vec<Hurdle>,
}

#[derive(Clone, Copy)]
pub(super) struct Hurdle {
    pub stage: usize,
    pub is_sieve: bool,
    /// The lanes that must be alive for it to be cheaper to go on than to repack.
    pub break_even: u32,
}

impl Programs {
    pub fn new(cascade: &Cascade) -> Self {
        let lanes = dispatch!(simd::level(), simd => lane_count(simd));
        let (layout, window) = (TileLayout::new(cascade.model(), lanes), cascade.window());
        let (patch_width, patch_height) = ((window.width + 1).next_multiple_of(BLOCK), window.height + 1);
        let planes = &[Plane::Sum, Plane::Tilted][..1 + usize::from(layout.has_tilted)];
        let rows = planes.iter().flat_map(|&plane| (0..patch_height).map(move |y| layout.offset(plane, (0, y as i32))));
        let patch_blocks: Vec<usize> = rows.flat_map(|row| (row..row + patch_width).step_by(BLOCK)).collect();

        let (stages, last) = (&cascade.model().stages, &cascade.model().stages[cascade.stages() - 1]);
        let mut stages: Vec<_> = stages.iter().map(|stage| Branches::new(stage, Votes::of)).collect();
        if Votes::new(last).remainders_are_exact(last) {
            stages.push(Branches::new(last, Votes::whole_remainder));
        }
        let in_tile = [1, 2]
            .map(|step| Program::new(cascade, &stages, &|plane, entry| layout.offset_for_runs(plane, step, entry)));
        let in_patches = Program::new(cascade, &stages, &|plane, (x, y)| {
            ((plane as usize * patch_height + y as usize) * patch_width + x as usize) * lanes
        });
        // Transposing a block takes about as long as two exact Haar nodes, and pays back over about two stages.
        let hurdle = |stage: usize, is_sieve: bool, node_cost: f32| {
            let cost = stages[stage].list.len() as f32 * node_cost;
            let break_even = (lanes as f32 * cost / (cost + patch_blocks.len() as f32)).ceil() as u32;
            Hurdle { stage, is_sieve, break_even }
        };
        let sieves = sieve_order(cascade).take(in_patches.sieves.len()).map(|stage| hurdle(stage, true, 0.4));
        let node_cost = if cascade.model().is_lbp() { 2.5 } else { 1.0 };
        let course = sieves.chain((1..cascade.stages()).map(|stage| hurdle(stage, false, node_cost))).collect();
        Self {
            cascade: cascade.clone(),
            layout,
            contrast: Contrast::new(window),
            in_tile,
            in_patches,
            patch_blocks,
            course,
        }
    }
}

/// The stages after the first: the odd ones, then the even. A stage rejects most of what the one before it would, so
/// longer strides leave fewer half-empty vectors to run and to repack.
fn sieve_order(cascade: &Cascade) -> impl Iterator<Item = usize> {
    (1..cascade.stages()).step_by(2).chain((2..cascade.stages()).step_by(2))
}

fn lane_count<S: Simd>(_: S) -> usize {
    S::u16s::LEN
}

/// The corners of `terms` in the order of `counts`, if those are their counts.
fn matching<const N: usize>(terms: &[Term], counts: [i32; N]) -> Option<[(i32, i32); N]> {
    let mut unused = <[Term; N]>::try_from(terms).ok()?.map(Some);
    let mut corners = [(0, 0); N];
    for (corner, count) in corners.iter_mut().zip(counts) {
        *corner = unused.iter_mut().find_map(|term| term.take_if(|term| term.1 == count))?.0;
    }
    Some(corners)
}

pub(super) type Position<'a> = &'a dyn Fn(Plane, (i32, i32)) -> usize;

impl Program {
    fn new(cascade: &Cascade, stages: &[Branches], position: Position) -> Self {
        let mut program = Self::default();
        program.inner_box = program.add_pieces(inner_box(cascade.window()), Plane::Sum, position);
        program.stages = stages.iter().map(|branches| program.steps(branches, position)).collect();
        let sieves =
            sieve_order(cascade).map(|stage| Sieve::new(&stages[stage], cascade.window(), &mut program, position));
        program.sieves = sieves.collect::<Option<_>>().unwrap_or_default();
        program
    }

    fn steps(&mut self, Branches { list, votes, base, .. }: &Branches, position: Position) -> StageSteps {
        let tests: Vec<_> = list.iter().map(|branch| self.test(&branch.split, &branch.terms, position)).collect();
        let (mut order, mut numbers) = (Vec::from_iter(0..list.len()), vec![0; list.len()]);
        order.sort_by_cached_key(|&index| (list[index].depth, tests[index].rank()));
        order.iter().zip(1..).for_each(|(&index, number)| numbers[index] = number);
        let steps = order.into_iter().map(|index| {
            let Branch { ref split, gain, parent, .. } = list[index];
            let threshold = if let Split::Haar { threshold, .. } = *split { threshold } else { 0.0 };
            Step { test: tests[index].clone(), threshold, gain, parent: parent.map_or(0, |parent| numbers[parent]) }
        });
        let has_parents = list.iter().any(|branch| branch.parent.is_some());
        StageSteps { steps: steps.collect(), has_parents, base: *base, votes: *votes }
    }

    pub fn test(&mut self, split: &Split, terms: &[Term], position: Position) -> Test {
        match split {
            Split::Haar { rects, tilted, .. } => {
                let plane = if *tilted { Plane::Tilted } else { Plane::Sum };
                let k = terms.iter().map(|term| term.1).max_by_key(|count| count.abs()).unwrap_or(0);
                if let Some(corners) = matching(terms, [1, 1, -1, -1, 2, -2]) {
                    Test::Edge { at: self.positions(corners, plane, position) }
                } else if let Some(corners) = matching(terms, [1, 1, -1, -1, k, k, -k, -k]) {
                    Test::Line { at: self.positions(corners, plane, position), k: k as u16 }
                } else if let Some(corners) =
                    matching(terms, [1, 1, 1, 1, -2, -2, -2, -2, 4].map(|count| count * (k / 4)))
                {
                    Test::Checker { at: self.positions(corners, plane, position), k: (k / 4) as u16 }
                } else {
                    let weighted = |&(rect, weight): &(Rect, f32)| (self.add_pieces(rect, plane, position), weight);
                    let mut boxes = rects.iter().map(weighted);
                    Test::Boxes {
                        boxes: std::array::from_fn(|_| boxes.next().unwrap_or_default()),
                        count: rects.len() as u8,
                    }
                }
            }
            Split::Lbp { cell, subset } => {
                self.subsets.push(*subset);
                let corner = |column: i32, row: i32| (cell.x + column * cell.width, cell.y + row * cell.height);
                let (subset, first) = (self.subsets.len() as u32 - 1, self.pieces.len() as u32);
                if cell.area() * 255 <= u64::from(u16::MAX) {
                    let corners = std::array::from_fn(|index| corner(index as i32 % 4, index as i32 / 4));
                    return Test::Pattern { at: self.positions(corners, Plane::Sum, position), subset };
                }
                for (x, y) in (0..9).map(|index| corner(index % 3, index / 3)) {
                    self.add_pieces(Rect { x, y, ..*cell }, Plane::Sum, position);
                }
                Test::LargePattern { first, pieces: (self.pieces.len() as u32 - first) / 9, subset }
            }
        }
    }

    /// Every position in the program comes from here, which is what makes `reach` true.
    fn positions<const N: usize>(&mut self, corners: [(i32, i32); N], plane: Plane, position: Position) -> [u32; N] {
        let positions = corners.map(|corner| position(plane, corner));
        self.reach = positions.into_iter().fold(self.reach, usize::max);
        positions.map(|position| position as u32)
    }

    fn add_pieces(&mut self, rect: Rect, plane: Plane, position: Position) -> Range<u32> {
        let first = self.pieces.len() as u32;
        for_each_piece(rect, matches!(plane, Plane::Tilted), |corners| {
            let piece = self.positions(corners, plane, position);
            self.pieces.push(piece);
        });
        first..self.pieces.len() as u32
    }
}

impl Test {
    fn rank(&self) -> usize {
        match self {
            Self::Edge { .. } | Self::Pattern { .. } => 0,
            Self::Line { .. } | Self::LargePattern { .. } => 1,
            Self::Checker { .. } => 2,
            Self::Boxes { boxes, .. } => 3 + boxes.iter().map(|(pieces, _)| pieces.len()).sum::<usize>(),
        }
    }
}
