//! Trained stages, and the flat form in which they run.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::FeatureKind;
use super::features::{Feature, Probe};
use super::integrals::{Integrals, Lanes};
use super::layout::IntegralLayout;
use crate::Result;
use crate::cascade::{Cascade, model};
use crate::geometry::{Rect, Size};

/// Leaves and stage thresholds are whole multiples of `1 / SCORE_ONE`, so their sums are exact in any arithmetic.
/// The step is well above the 1e-5 that detectors take off a threshold.
pub(super) const SCORE_ONE: f64 = 4096.0;
/// The largest leaf, in those steps.
pub(super) const MAX_LEAF: i32 = 4 * SCORE_ONE as i32;

/// Which values of a feature go left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Test {
    /// Haar values below the `f32` with these bits.
    Below(u32),
    /// LBP codes whose bits are set.
    Among([u32; 8]),
}

impl Test {
    pub fn goes_left(&self, value: f32) -> bool {
        match self {
            Self::Below(threshold) => value < f32::from_bits(*threshold),
            Self::Among(codes) => has_code(codes, value as u32),
        }
    }
}

#[inline(always)]
fn has_code(codes: &[u32; 8], code: u32) -> bool {
    codes[code as usize / 32 % 8] >> (code % 32) & 1 != 0
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Child {
    /// A later node of the same tree.
    Node(u32),
    Leaf(i32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Node {
    pub feature: Feature,
    pub test: Test,
    /// Left, then right.
    pub children: [Child; 2],
}

/// Accepts a window if its trees' leaves add up to the threshold or more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stage {
    /// Each tree's nodes, root first.
    pub trees: Vec<Vec<Node>>,
    pub threshold: i32,
}

impl Stage {
    /// Whether training could have made this stage, so that it is safe to run.
    pub fn is_sound(&self, kind: FeatureKind, window: Size) -> bool {
        let is_sound = |tree: &[Node], index: usize| {
            let Node { feature, test, children } = &tree[index];
            let fits_kind = match test {
                Test::Below(threshold) => kind != FeatureKind::Lbp && f32::from_bits(*threshold).is_finite(),
                Test::Among(_) => kind == FeatureKind::Lbp,
            };
            let children_exist = children.iter().all(|child| match *child {
                Child::Node(next) => (index + 1..tree.len()).contains(&(next as usize)),
                Child::Leaf(value) => (-MAX_LEAF..=MAX_LEAF).contains(&value),
            });
            fits_kind && children_exist && feature.belongs_to(kind, window)
        };
        (1..=10_000).contains(&self.trees.len())
            && self.trees.iter().all(|tree| !tree.is_empty() && (0..tree.len()).all(|index| is_sound(tree, index)))
    }
}

/// The stages as a detector and a cascade file have them.
pub(super) fn to_cascade(stages: &[Stage], window: Size) -> Result<Cascade> {
    let score = |steps: i32| (f64::from(steps) / SCORE_ONE) as f32;
    let to_tree = |tree: &Vec<Node>| {
        let mut leaves = Vec::new();
        let nodes = tree.iter().map(|&Node { feature, test, children }| {
            let split = match test {
                Test::Below(threshold) => model::Split::Haar {
                    rects: feature.boxes().map(|(rect, weight)| (rect, weight as f32)).collect(),
                    tilted: feature.tilted,
                    threshold: f32::from_bits(threshold),
                },
                Test::Among(subset) => {
                    let Feature { x, y, cell_width, cell_height, .. } = feature;
                    let cell = Rect::new(x.into(), y.into(), cell_width.into(), cell_height.into());
                    model::Split::Lbp { cell, subset }
                }
            };
            let children = children.map(|child| match child {
                Child::Node(index) => model::Child::Node(index as usize),
                Child::Leaf(value) => {
                    leaves.push(score(value));
                    model::Child::Leaf(leaves.len() - 1)
                }
            });
            model::Node { split, children }
        });
        model::Tree { nodes: nodes.collect(), leaves }
    };
    let to_stage = |stage: &Stage| model::Stage {
        threshold: score(stage.threshold),
        trees: stage.trees.iter().map(to_tree).collect(),
    };
    Cascade::from_model(model::Model { window, stages: stages.iter().map(to_stage).collect() })
}

/// A node that adds to the stage's sum and names the next node, which after a leaf is the next tree's root.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct FlatNode {
    probe: Probe,
    /// The set of LBP codes, or a Haar threshold in the first word.
    test: [u32; 8],
    adds: [i32; 2],
    next: [u32; 2],
}

/// A stage's run of [`FlatNode`]s.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Span {
    start: u32,
    end: u32,
    pub threshold: i32,
}

/// Stages laid out for integral images of one [`IntegralLayout`].
pub(super) struct FlatCascade {
    pub layout: IntegralLayout,
    pub steps: Vec<FlatNode>,
    pub stages: Vec<Span>,
    /// Whether every window reaches every node.
    is_all_stumps: bool,
}

impl FlatCascade {
    pub fn new(stages: &[Stage], layout: IntegralLayout) -> Self {
        let is_all_stumps = stages.iter().flat_map(|stage| &stage.trees).all(|tree| tree.len() == 1);
        let mut flat = Self { layout, steps: Vec::new(), stages: Vec::new(), is_all_stumps };
        for stage in stages {
            let start = flat.steps.len() as u32;
            for tree in &stage.trees {
                let root = flat.steps.len() as u32;
                flat.steps.extend(tree.iter().map(|node| {
                    let outcomes = node.children.map(|child| match child {
                        Child::Node(index) => (0, root + index),
                        Child::Leaf(value) => (value, root + tree.len() as u32),
                    });
                    let test = match node.test {
                        Test::Below(threshold) => [threshold; 8],
                        Test::Among(codes) => codes,
                    };
                    let (adds, next) = (outcomes.map(|(adds, _)| adds), outcomes.map(|(_, next)| next));
                    FlatNode { probe: node.feature.probe(layout), test, adds, next }
                }));
            }
            flat.stages.push(Span { start, end: flat.steps.len() as u32, threshold: stage.threshold });
        }
        flat
    }

    /// A stage's sums on `N` windows. Every node is tested on all of them, and counts for those that have reached it.
    #[inline(always)]
    pub fn sums<const N: usize>(&self, stage: &Span, windows: Lanes<N>, normalisers: &[f32; N]) -> [i32; N] {
        let (mut sums, mut reached) = ([0_i32; N], [stage.start; N]);
        for (index, step) in (stage.start..).zip(&self.steps[stage.start as usize..stage.end as usize]) {
            if N == 1 && !self.is_all_stumps && reached[0] != index {
                continue;
            }
            // All ones for left, so that the choices below are masks and not branches.
            let mut left = [0_i32; N];
            if self.layout.kind == FeatureKind::Lbp {
                let codes = windows.lbp(&step.probe);
                for lane in 0..N {
                    left[lane] = -i32::from(has_code(&step.test, codes[lane]));
                }
            } else {
                let values = windows.haar(&step.probe, normalisers);
                for lane in 0..N {
                    left[lane] = -i32::from(values[lane] < f32::from_bits(step.test[0]));
                }
            }
            if self.is_all_stumps {
                for lane in 0..N {
                    sums[lane] = sums[lane].wrapping_add(step.adds[0] & left[lane] | step.adds[1] & !left[lane]);
                }
                continue;
            }
            for lane in 0..N {
                let (here, left) = (-i32::from(reached[lane] == index), left[lane]);
                sums[lane] = sums[lane].wrapping_add((step.adds[0] & left | step.adds[1] & !left) & here);
                let next = step.next[0] & left as u32 | step.next[1] & !left as u32;
                reached[lane] = next & here as u32 | reached[lane] & !here as u32;
            }
        }
        sums
    }

    /// Whether one window passes the stages from `first` on.
    #[inline(always)]
    pub fn passes(&self, first: usize, window: Lanes<1>, normaliser: f32) -> bool {
        for stage in &self.stages[first..] {
            if self.sums(stage, window, &[normaliser])[0] < stage.threshold {
                return false;
            }
        }
        true
    }

    /// Whether a detector accepts this window-sized picture.
    pub fn accepts(&self, pixels: &[u8], scratch: &mut Integrals) -> bool {
        scratch.fill(pixels, self.layout.size.width);
        scratch.normaliser().is_some_and(|normaliser| self.passes(0, Lanes::adjacent(&scratch.sums), normaliser))
    }
}
