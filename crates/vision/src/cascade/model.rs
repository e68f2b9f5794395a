//! What a cascade is, and the checks that make it safe to run.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::{read_xml, write_xml};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::{Result, store};

const MAX_FILE_BYTES: u64 = 64 << 20;
pub(crate) const MAX_WINDOW_SIDE: usize = 512;
pub(crate) const MAX_STAGES: usize = 1000;
pub(crate) const MAX_TREE_NODES: usize = 255;
pub(crate) const MAX_NODES: usize = 200_000;
/// Bounds the tables that scanning builds from the features.
const MAX_FEATURE_PIXELS: u64 = 1 << 29;
/// Keeps every feature value finite.
const MAX_WEIGHT: f32 = 1e20;

/// The bundled cascades. Each file carries its authors' notice.
const BUNDLED: [&str; 4] = [
    include_str!("../../cascades/haarcascade_frontalface_alt2.xml"),
    include_str!("../../cascades/haarcascade_frontalface_default.xml"),
    include_str!("../../cascades/haarcascade_profileface.xml"),
    include_str!("../../cascades/haarcascade_eye.xml"),
];

/// A trained detector: a window, and stages of boosted trees that each reject most of what is left.
///
/// Immutable, cheap to clone, and safe to share between threads.
#[derive(Clone)]
pub struct Cascade(Arc<Model>);

impl Cascade {
    /// The names of the bundled cascades.
    pub const NAMES: [&str; 4] = ["face", "frontalface_default", "profile", "eye"];

    /// The default face cascade: OpenCV's `frontalface_alt2`.
    pub fn face() -> Self {
        Self::bundled(0)
    }

    /// The bundled cascade with one of [`Self::NAMES`], or with OpenCV's name for it.
    pub fn named(name: &str) -> Option<Self> {
        let name = match name {
            "frontalface_alt2" => "face",
            "profileface" => "profile",
            name => name,
        };
        Self::NAMES.iter().position(|&known| known == name).map(Self::bundled)
    }

    fn bundled(index: usize) -> Self {
        static PARSED: [OnceLock<Cascade>; 4] = [const { OnceLock::new() }; 4];
        PARSED[index]
            .get_or_init(|| Self::from_bytes(BUNDLED[index].as_bytes()).expect("a test loads each one"))
            .clone()
    }

    /// Reads a Haar or LBP cascade in either of OpenCV's XML formats.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        store::parse_file(path.as_ref(), MAX_FILE_BYTES, Self::from_bytes)
    }

    /// Like [`Self::load`], from memory.
    pub fn from_bytes(xml: &[u8]) -> Result<Self> {
        Self::from_model(read_xml::parse(xml)?)
    }

    /// The cascade in OpenCV's current XML format.
    pub fn to_xml(&self) -> String {
        write_xml::format(&self.0)
    }

    /// Writes [`Self::to_xml`], whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        store::write_atomically(path, self.to_xml().as_bytes())
    }

    /// The size of the smallest object that the cascade finds.
    pub fn window(&self) -> Size {
        self.0.window
    }

    /// The number of stages.
    pub fn stages(&self) -> usize {
        self.0.stages.len()
    }

    /// Checks `model`, and numbers each tree's nodes so that children follow their parents.
    pub(crate) fn from_model(mut model: Model) -> Result<Self> {
        let Model { window, stages } = &mut model;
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
            ensure!(stage.threshold.is_finite(), InvalidFile, "stage {index} has a threshold that is not finite");
            for (number, tree) in stage.trees.iter_mut().enumerate() {
                let in_tree = |cause| crate::Error::invalid_file(format!("stage {index}, tree {number}: {cause}"));
                *tree = tree.unfolded().map_err(in_tree)?;
                for node in &tree.nodes {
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
        let is_lbp = model.is_lbp();
        let one_kind = model.splits().all(|split| matches!(split, Split::Lbp { .. }) == is_lbp);
        ensure!(one_kind, InvalidFile, "the cascade mixes Haar and LBP features");
        Ok(Self(Arc::new(model)))
    }

    pub(crate) fn model(&self) -> &Model {
        &self.0
    }
}

impl fmt::Debug for Cascade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.0.is_lbp() { "LBP" } else { "Haar" };
        write!(f, "{} {kind} cascade of {} stages", self.window(), self.stages())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Model {
    pub window: Size,
    pub stages: Vec<Stage>,
}

impl Model {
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
                tree.leaves.push(Some(leaf).filter(|leaf| leaf.is_finite()).ok_or("a leaf is not finite")?);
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
            Self::Haar { rects, threshold, .. }
                if !(threshold.is_finite() && rects.iter().all(|(_, weight)| weight.abs() <= MAX_WEIGHT)) =>
            {
                Err("a threshold or weight is out of range".into())
            }
            Self::Haar { rects, tilted, .. } => rects.iter().map(|&(rect, _)| check_rect(rect, *tilted, 1)).sum(),
            Self::Lbp { cell, .. } => check_rect(*cell, false, 3),
        }
    }
}
