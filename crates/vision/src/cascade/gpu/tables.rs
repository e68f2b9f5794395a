//! A cascade as the tables and constants that `trees.h` reads.

use kestrel_gpu::{Buffer, Stream};

use crate::Result;
use crate::cascade::arithmetic::{Votes, flat_normaliser, inner_box, integer_terms};
use crate::cascade::model::{Child, Model, Split, Stage, corners};
use crate::runtime::defines::{defines, uniform_table};

/// `Stage` in `trees.h`.
#[derive(Clone, Copy)]
struct StageRow {
    first_tree: usize,
    trees: usize,
    votes: Votes,
    pass_mark: f32,
}

impl StageRow {
    fn words(&self) -> [i32; 5] {
        let Self { first_tree, trees, votes, pass_mark } = *self;
        [first_tree as i32, trees as i32, votes.least_unsure, votes.least_sure, pass_mark.to_bits() as i32]
    }
}

/// Above every vote. A node's side that leads to another node is this plus that node's place in the table.
const LINK: i32 = 1 << 30;

struct NodeRow<'a> {
    split: &'a Split,
    sides: [i32; 2],
    leaves: [f32; 2],
}

/// Turns four table entries, tilted or not, into the words that `box_pair` reads.
pub(super) type BoxEncoder<'a> = &'a dyn Fn([(i32, i32); 4], bool) -> Vec<u32>;

/// Each stage has its roots first and in order, then its other nodes.
pub(super) struct Tables<'a> {
    model: &'a Model,
    stages: Vec<StageRow>,
    nodes: Vec<NodeRow<'a>>,
    score_exponent: i32,
    /// Whether every weight fits a byte and every feature is exact in integers, as in nearly all cascades.
    byte_weights: bool,
}

pub(super) struct DeviceTables {
    pub nodes: Buffer<u32>,
    pub leaves: Buffer<f32>,
}

impl<'a> Tables<'a> {
    pub fn new(model: &'a Model) -> Self {
        let last = &model.stages[model.stages.len() - 1];
        let last_votes = Votes::new(last);
        let score_exponent = -last_votes.shift - Votes::REMAINDER_BITS;
        let mut nodes = model.stages.iter().flat_map(|stage| &stage.trees).flat_map(|tree| &tree.nodes);
        let byte_weights = nodes.all(|node| match &node.split {
            Split::Haar { rects, tilted, .. } => {
                rects.iter().all(|(_, weight)| weight.abs() < 128.0) && integer_terms(rects, *tilted).is_some()
            }
            Split::Lbp { .. } => true,
        });
        let mut tables = Self { model, stages: Vec::new(), nodes: Vec::new(), score_exponent, byte_weights };
        for stage in &model.stages {
            tables.add_stage(stage, Votes::of);
        }
        if last_votes.remainders_are_exact(last) {
            tables.stages.extend_from_within(model.stages.len() - 1..);
            tables.add_stage(last, Votes::whole_remainder);
        }
        tables
    }

    fn add_stage(&mut self, stage: &'a Stage, vote: impl Fn(&Votes, f32) -> i32) {
        let (votes, first_tree) = (Votes::new(stage), self.nodes.len());
        self.stages.push(StageRow { first_tree, trees: stage.trees.len(), votes, pass_mark: stage.pass_mark() as f32 });
        let mut others = Vec::new();
        for tree in &stage.trees {
            let before_second = first_tree + stage.trees.len() + others.len() - 1;
            let mut rows = tree.nodes.iter().map(|node| {
                let leaves =
                    node.children.map(|child| if let Child::Leaf(leaf) = child { tree.leaves[leaf] } else { 0.0 });
                let sides = node.children.map(|child| match child {
                    Child::Leaf(leaf) => vote(&votes, tree.leaves[leaf]),
                    Child::Node(index) => LINK + (before_second + index) as i32,
                });
                NodeRow { split: &node.split, sides, leaves }
            });
            self.nodes.extend(rows.next());
            others.extend(rows);
        }
        self.nodes.append(&mut others);
    }

    /// Words in a node whose boxes take `box_words` each.
    fn node_words(&self, box_words: usize) -> usize {
        4 * box_words + if self.model.is_lbp() { 12 } else { 4 + 4 * usize::from(!self.byte_weights) }
    }

    /// The definitions that both scans need.
    pub fn constants(&self, box_words: usize) -> String {
        let (model, area) = (self.model, inner_box(self.model.window).area());
        defines!(
            WINDOW_WIDTH = model.window.width,
            WINDOW_HEIGHT = model.window.height,
            INNER_AREA = area,
            FLAT_NORMALISER = flat_normaliser(model.window),
            IS_LBP = model.is_lbp(),
            HAS_TILTED = model.has_tilted(),
            BYTE_WEIGHTS = self.byte_weights,
            LINK,
            STAGES = model.stages.len(),
            SCORING_STAGES = self.stages.len() - model.stages.len(),
            SCORE_EXPONENT = self.score_exponent,
            REMAINDER_BITS = Votes::REMAINDER_BITS,
            NODE_COUNT = self.nodes.len(),
            NODE_WORDS = self.node_words(box_words),
        ) + &uniform_table("int STAGE_ROWS[][5]", &Vec::from_iter(self.stages.iter().map(StageRow::words)))
    }

    /// The place in the table of node `node` of tree `tree` of stage `stage`.
    pub fn index_of(&self, stage: usize, tree: usize, node: usize) -> usize {
        let (first, trees) = (self.stages[stage].first_tree, &self.model.stages[stage].trees);
        match node {
            0 => first + tree,
            _ => first + trees.len() + trees[..tree].iter().map(|tree| tree.nodes.len() - 1).sum::<usize>() + node - 1,
        }
    }

    /// Uploads the tables, with a copy of the nodes for each encoder.
    pub fn upload(&self, stream: &mut Stream, box_words: usize, encoders: &[BoxEncoder]) -> Result<DeviceTables> {
        let mut words = Vec::new();
        for (encode, node) in encoders.iter().flat_map(|encode| self.nodes.iter().map(move |node| (encode, node))) {
            let end = words.len() + self.node_words(box_words);
            words.extend(node.sides.map(|side| side as u32));
            match node.split {
                Split::Haar { rects, tilted, threshold } => {
                    let weights = [0, 1, 2, 3].map(|index| rects.get(index).map_or(0.0, |&(_, weight)| weight));
                    words.extend([threshold.to_bits(), u32::from_le_bytes(weights.map(|weight| weight as i8 as u8))]);
                    words.extend(rects.iter().flat_map(|&(rect, _)| encode(corners(rect, *tilted), *tilted)));
                    if !self.byte_weights {
                        words.resize(end - weights.len(), 0);
                        words.extend(weights.map(f32::to_bits));
                    }
                }
                Split::Lbp { cell, subset } => {
                    let row = |row: i32| {
                        [0, 1, 2, 3].map(|column| (cell.x + column * cell.width, cell.y + row * cell.height))
                    };
                    words.extend([0, 0].iter().chain(subset));
                    words.extend((0..4).flat_map(|index| encode(row(index), false)));
                }
            }
            words.resize(end, 0);
        }
        let gpu = stream.gpu();
        let mut tables = DeviceTables { nodes: gpu.buffer(0)?, leaves: gpu.buffer(0)? };
        stream.upload(&mut tables.nodes, &words)?;
        stream.upload(&mut tables.leaves, &self.nodes.iter().flat_map(|node| node.leaves).collect::<Vec<_>>())?;
        stream.wait()?;
        Ok(tables)
    }
}
