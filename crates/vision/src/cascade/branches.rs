//! A stage's trees as a flat list of questions, which vectors can ask without branching.

use crate::cascade::arithmetic::{Term, Votes, fits_bits, integer_terms};
use crate::cascade::model::{Child, Split, Stage, Tree};

/// A window takes a branch if it took the parent and goes left at the split. It then gains votes.
pub(super) struct Branch {
    pub split: Split,
    /// The split's merged corners, or none if its value does not fit 16 bits.
    pub terms: Vec<Term>,
    pub gain: i32,
    pub parent: Option<usize>,
    pub depth: usize,
}

pub(super) struct Branches {
    pub list: Vec<Branch>,
    pub votes: Votes,
    /// The votes of a window that takes no branch.
    pub base: i32,
    vote: Vote,
}

/// What a leaf counts for.
type Vote = fn(&Votes, f32) -> i32;

impl Branches {
    pub fn new(stage: &Stage, vote: Vote) -> Self {
        let mut branches = Self { list: Vec::new(), votes: Votes::new(stage), base: 0, vote };
        branches.base = stage.trees.iter().map(|tree| branches.add(tree, Child::Node(0), None)).sum();
        branches
    }

    /// Adds the branches from `child` down, and returns the vote of a window that gets there and takes none of them.
    fn add(&mut self, tree: &Tree, child: Child, parent: Option<usize>) -> i32 {
        let node = match child {
            Child::Leaf(leaf) => return (self.vote)(&self.votes, tree.leaves[leaf]),
            Child::Node(index) => &tree.nodes[index],
        };
        let default_side = node.children.iter().rposition(|child| matches!(child, Child::Leaf(_)));
        let base = default_side.map_or(0, |side| self.add(tree, node.children[side], parent));
        for side in (0..2).filter(|&side| Some(side) != default_side) {
            let (index, split) = (self.list.len(), if side == 0 { node.split.clone() } else { opposite(&node.split) });
            let depth = parent.map_or(0, |parent| self.list[parent].depth + 1);
            self.list.push(Branch { terms: narrow_terms(&split).unwrap_or_default(), split, gain: 0, parent, depth });
            self.list[index].gain = self.add(tree, node.children[side], Some(index)) - base;
        }
        base
    }
}

/// Goes left exactly where `split` goes right, since rounding is the same on both sides of zero.
fn opposite(split: &Split) -> Split {
    match split {
        Split::Haar { rects, tilted, threshold } => Split::Haar {
            rects: rects.iter().map(|&(rect, weight)| (rect, -weight)).collect(),
            tilted: *tilted,
            threshold: (-threshold).next_up(),
        },
        Split::Lbp { cell, subset } => Split::Lbp { cell: *cell, subset: subset.map(|word| !word) },
    }
}

fn narrow_terms(split: &Split) -> Option<Vec<Term>> {
    let Split::Haar { rects, tilted, .. } = split else { return None };
    integer_terms(rects, *tilted).filter(|_| fits_bits(rects, *tilted, 16))
}
