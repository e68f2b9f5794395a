//! The stages and trees of a cascade, and the checks that make it safe to run.

use crate::Result;
use crate::error::ensure;
use crate::geometry::{Rect, Size};

pub(crate) const MAX_WINDOW_SIDE: usize = 512;
pub(crate) const MAX_STAGES: usize = 1000;
pub(crate) const MAX_TREE_NODES: usize = 255;
pub(crate) const MAX_NODES: usize = 200_000;
/// Bounds the tables that scanning builds from the features.
const MAX_FEATURE_PIXELS: u64 = 1 << 29;
/// Keeps every feature value finite.
const MAX_WEIGHT: f32 = 1e20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Model {
    pub window: Size,
    pub stages: Vec<Stage>,
}

impl Model {
    /// Checks the model, makes its numbers finite, and numbers each tree's nodes so that children follow their parents.
    pub fn prepare(&mut self) -> Result<()> {
        let Self { window, stages } = self;
        let sides = 3..=MAX_WINDOW_SIDE;
        ensure!(
            sides.contains(&window.width) && sides.contains(&window.height),
            InvalidFile,
            "the window is {window}; its sides must be from 3 to {MAX_WINDOW_SIDE}"
        );
        let count = stages.len();
        ensure!(
            (1..=MAX_STAGES).contains(&count),
            InvalidFile,
            "the cascade has {count} stages, not 1 to {MAX_STAGES}"
        );
        let (mut nodes, mut pixels) = (0, 0);
        for (index, stage) in stages.iter_mut().enumerate() {
            ensure!(!stage.trees.is_empty(), InvalidFile, "stage {index} has no trees");
            ensure!(stage.make_finite(), InvalidFile, "stage {index} has numbers that are too large to add up");
            for (number, tree) in stage.trees.iter_mut().enumerate() {
                let in_tree = |cause| crate::Error::invalid_file(format!("stage {index}, tree {number}: {cause}"));
                *tree = tree.unfolded().map_err(in_tree)?;
                for node in &mut tree.nodes {
                    node.split.make_finite();
                    pixels += node.split.check(*window).map_err(in_tree)?;
                }
                nodes += tree.nodes.len();
                ensure!(
                    nodes <= MAX_NODES && pixels <= MAX_FEATURE_PIXELS,
                    InvalidFile,
                    "the cascade is too large: the limits are {MAX_NODES} nodes, covering {MAX_FEATURE_PIXELS} pixels"
                );
            }
        }
        let is_lbp = self.is_lbp();
        let one_kind = self.splits().all(|split| matches!(split, Split::Lbp { .. }) == is_lbp);
        ensure!(one_kind, InvalidFile, "the cascade mixes Haar and LBP features");
        Ok(())
    }

    pub fn splits(&self) -> impl Iterator<Item = &Split> {
        self.stages.iter().flat_map(|stage| &stage.trees).flat_map(|tree| &tree.nodes).map(|node| &node.split)
    }

    pub fn is_lbp(&self) -> bool {
        matches!(self.splits().next(), Some(Split::Lbp { .. }))
    }

    pub fn has_tilted(&self) -> bool {
        self.splits().any(|split| matches!(split, Split::Haar { tilted: true, .. }))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stage {
    /// As the file has it; see [`Self::pass_mark`].
    pub threshold: f32,
    pub trees: Vec<Tree>,
}

impl Stage {
    /// Replaces each NaN and infinity by a finite number that passes and fails the same windows, so that no fast path
    /// needs a case for them. Returns false if no `f32` is large enough.
    ///
    /// OpenCV's trainer sometimes writes such leaves, and its detector fails a window only if `sum < threshold`. So a
    /// window that reaches a leaf of NaN or infinity passes, and any other that reaches minus infinity fails.
    fn make_finite(&mut self) -> bool {
        let largest = |tree: &Tree| {
            tree.leaves.iter().filter(|leaf| leaf.is_finite()).fold(0.0, |largest, leaf| leaf.abs().max(largest))
        };
        // No sum of finite leaves is further from zero than this.
        let reach = self.trees.iter().map(largest).sum::<f32>() + 1.0;
        let passes_all = self.threshold.is_nan() || self.threshold == f32::NEG_INFINITY;
        if !self.threshold.is_finite() {
            self.threshold = if passes_all { -2.0 * reach } else { 2.0 * reach };
        }
        let veto = 2.0 * (reach + self.threshold.abs());
        let vetoes = self.trees.iter().filter(|tree| tree.leaves.contains(&f32::NEG_INFINITY)).count();
        let overruling = veto * (vetoes + 1) as f32;
        for leaf in self.trees.iter_mut().flat_map(|tree| &mut tree.leaves).filter(|leaf| !leaf.is_finite()) {
            *leaf = match *leaf == f32::NEG_INFINITY {
                _ if passes_all => 0.0,
                true => -veto,
                false => overruling,
            };
        }
        self.threshold.is_finite() && self.trees.iter().flat_map(|tree| &tree.leaves).all(|leaf| leaf.is_finite())
    }

    /// A window fails if the f64 sum of its leaves is below this.
    pub fn pass_mark(&self) -> f64 {
        f64::from(self.threshold - 1e-5)
    }

    /// The sum of leaves for one window, given its `box_sum(rect, tilted)`. Every fast path must agree with this.
    #[inline]
    pub fn sum(&self, normaliser: f32, box_sum: impl Fn(Rect, bool) -> i32) -> f64 {
        self.trees.iter().fold(0.0, |sum, tree| {
            let mut next = Child::Node(0);
            loop {
                next = match next {
                    Child::Leaf(leaf) => return sum + f64::from(tree.leaves[leaf]),
                    Child::Node(node) => {
                        let Node { split, children } = &tree.nodes[node];
                        children[usize::from(!split.goes_left(normaliser, &box_sum))]
                    }
                };
            }
        })
    }
}

/// Evaluation starts at node 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tree {
    pub nodes: Vec<Node>,
    pub leaves: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    pub split: Split,
    /// Left, then right.
    pub children: [Child; 2],
}

/// An index into a tree's nodes or leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Child {
    Node(usize),
    Leaf(usize),
}

impl Tree {
    /// The same function as a true tree in preorder, with nothing shared or out of reach.
    fn unfolded(&self) -> std::result::Result<Self, String> {
        let mut tree = Self { nodes: Vec::new(), leaves: Vec::new() };
        self.copy_into(&mut tree, Child::Node(0), &mut Vec::new())?;
        Ok(tree)
    }

    fn copy_into(&self, tree: &mut Self, child: Child, path: &mut Vec<usize>) -> std::result::Result<Child, String> {
        match child {
            Child::Leaf(index) => {
                let leaf = *self.leaves.get(index).ok_or_else(|| format!("there is no leaf {index}"))?;
                tree.leaves.push(leaf);
                Ok(Child::Leaf(tree.leaves.len() - 1))
            }
            Child::Node(index) if path.contains(&index) => Err(format!("the tree loops at node {index}")),
            Child::Node(_) if tree.nodes.len() == MAX_TREE_NODES => Err(format!("it has over {MAX_TREE_NODES} nodes")),
            Child::Node(index) => {
                let (node, copy) =
                    (self.nodes.get(index).ok_or_else(|| format!("there is no node {index}"))?, tree.nodes.len());
                tree.nodes.push(node.clone());
                path.push(index);
                for (side, child) in node.children.into_iter().enumerate() {
                    tree.nodes[copy].children[side] = self.copy_into(tree, child, path)?;
                }
                path.pop();
                Ok(Child::Node(copy))
            }
        }
    }
}

/// A node's question. Coordinates are relative to the window's corner.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Split {
    /// Left if the weighted sum of one to three boxes, normalised, is below `threshold`.
    Haar { rects: Vec<(Rect, f32)>, tilted: bool, threshold: f32 },
    /// Left if `subset` has the bit of the pattern of the 3x3 grid whose top-left cell is `cell`.
    Lbp { cell: Rect, subset: [u32; 8] },
}

/// The grid positions of an LBP pattern's outer cells, from its highest bit to its lowest.
pub(crate) const LBP_RING: [(i32, i32); 8] = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];

/// The table entries `[a, b, c, d]` whose `a - b - c + d` is the sum over `rect`.
pub(crate) fn corners(rect: Rect, tilted: bool) -> [(i32, i32); 4] {
    let Rect { x, y, width, height } = rect;
    match tilted {
        false => [(x, y), (x + width, y), (x, y + height), (x + width, y + height)],
        true => [(x, y), (x - height, y + height), (x + width, y + width), (x + width - height, y + width + height)],
    }
}

impl Split {
    /// Replaces a threshold that is not finite, or a weight of NaN, by numbers that send every window the same way.
    fn make_finite(&mut self) {
        let Self::Haar { rects, threshold, .. } = self else { return };
        // Nothing is below NaN, and NaN is below nothing.
        if threshold.is_nan() || rects.iter().any(|(_, weight)| weight.is_nan()) {
            rects.iter_mut().for_each(|(_, weight)| *weight = 0.0);
            *threshold = 0.0;
        }
        *threshold = threshold.clamp(f32::MIN, f32::MAX);
    }

    #[inline]
    fn goes_left(&self, normaliser: f32, box_sum: impl Fn(Rect, bool) -> i32) -> bool {
        match self {
            Self::Haar { rects, tilted, threshold } => {
                let value =
                    rects.iter().fold(0.0, |value, &(rect, weight)| value + weight * box_sum(rect, *tilted) as f32);
                value * normaliser < *threshold
            }
            Self::Lbp { cell, subset } => {
                let sum =
                    |(x, y)| box_sum(Rect { x: cell.x + x * cell.width, y: cell.y + y * cell.height, ..*cell }, false);
                let centre = sum((1, 1));
                let pattern =
                    LBP_RING.into_iter().fold(0, |pattern, place| pattern << 1 | usize::from(sum(place) >= centre));
                subset[pattern / 32] >> (pattern % 32) & 1 == 1
            }
        }
    }

    /// Checks that the feature stays inside `window`, and returns the pixels that it covers.
    fn check(&self, window: Size) -> std::result::Result<u64, String> {
        let check_rect = |rect: Rect, tilted: bool, repeats: i32| {
            let is_sane = <[i32; 4]>::from(rect).iter().all(|value| (0..=MAX_WINDOW_SIDE as i32).contains(value));
            let whole = || Rect::new(rect.x, rect.y, rect.width * repeats, rect.height * repeats);
            let is_inside = |(x, y): (i32, i32)| x >= 0 && x <= window.width as i32 && y <= window.height as i32;
            match is_sane && corners(whole(), tilted).into_iter().all(is_inside) {
                true => Ok(whole().area()),
                false => Err(format!("the feature at {rect} reaches outside the {window} window")),
            }
        };
        match self {
            Self::Haar { rects, .. } if !(1..=3).contains(&rects.len()) => {
                Err(format!("a feature has {} rectangles, not 1 to 3", rects.len()))
            }
            Self::Haar { rects, .. } if rects.iter().any(|(_, weight)| weight.abs() > MAX_WEIGHT) => {
                Err("a weight is out of range".into())
            }
            Self::Haar { rects, tilted, .. } => rects.iter().map(|&(rect, _)| check_rect(rect, *tilted, 1)).sum(),
            Self::Lbp { cell, .. } => check_rect(*cell, false, 3),
        }
    }
}
