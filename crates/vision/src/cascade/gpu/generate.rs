//! The first stages of a cascade as straight code, with offsets, thresholds and votes as constants.

use std::ops::Range;

use super::tables::Tables;
use crate::cascade::arithmetic::{Votes, integer_terms};
use crate::cascade::model::{Child, Model, Split, Tree, corners};
use crate::runtime::defines::Literal;

/// A stage of up to this many nodes is too short to be worth a call.
const NODES_INLINE: usize = 20;
/// The most that fit 64 registers.
const NODES_IN_A_PART: usize = 48;

/// How many stages fit a budget of `nodes`. Those run with a thread to a window, as the first always does.
pub(super) fn early_stages(model: &Model, nodes: usize) -> usize {
    const MOST: usize = 12;
    let sizes = model.stages.iter().map(|stage| node_count(&stage.trees));
    let totals = sizes.scan(0, |total, size| {
        *total += size;
        Some(*total)
    });
    totals.take_while(|&total| total <= nodes).count().min(MOST)
}

/// `first_votes` and `early_votes`, for `count` stages. With none, stage 0 is read from the table.
pub(super) fn source(model: &Model, tables: &Tables, count: usize) -> String {
    let mut functions = String::new();
    let bodies: Vec<_> = (0..count).map(|stage| stage_body(model, tables, stage, &mut functions)).collect();
    let first = bodies.first().map_or("return votes_of(stage_at(0), 0, 1, nodes, window);\n", |body| body);
    let others: String = (1..count).map(|stage| format!("if (stage == {stage}) {{\n{}}}\n", bodies[stage])).collect();
    format!(
        "{functions}\
         DEVICE int first_votes(int step, Window window, GLOBAL const u32 *RESTRICT nodes) {{\n\
         {first}}}\n\
         DEVICE int early_votes(int step, int stage, Window window, GLOBAL const u32 *RESTRICT nodes) {{\n\
         {others}return 0;\n}}\n"
    )
}

/// Code that returns the votes of `stage`. A long stage is cut into parts, which are added to `functions`: a compiler
/// keeps each entry that it has read for as long as a function may use it again, and would run out of registers.
fn stage_body(model: &Model, tables: &Tables, stage: usize, functions: &mut String) -> String {
    let trees = &model.stages[stage].trees;
    let parts = node_count(trees).div_ceil(NODES_IN_A_PART);
    if node_count(trees) <= NODES_INLINE {
        return votes_of_trees(model, tables, stage, 0..trees.len());
    }
    let mut calls = [String::new(), String::new()];
    for part in 0..parts {
        let body = votes_of_trees(model, tables, stage, part * trees.len() / parts..(part + 1) * trees.len() / parts);
        for (step, calls) in (1..).zip(&mut calls) {
            let name = format!("votes_{stage}_{part}_at_step_{step}");
            *calls += &format!(" + {name}(window, nodes)");
            *functions += &format!(
                "DEVICE_APART int {name}(Window window, GLOBAL const u32 *RESTRICT nodes) {{\n\
                 const int step = {step};\nASSUME_LOCAL(window.corner);\n{body}}}\n"
            );
        }
    }
    format!("return step == 1 ? {} : {};\n", calls[0], calls[1])
}

/// Every node is evaluated: some lane would need it anyway, and without branches the reads overlap.
fn votes_of_trees(model: &Model, tables: &Tables, stage: usize, numbers: Range<usize>) -> String {
    let (votes, mut body) = (Votes::new(&model.stages[stage]), String::from("int votes = 0;\n"));
    for number in numbers {
        let tree = &model.stages[stage].trees[number];
        body += "{\n";
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            let [left, right] = node.children.map(|child| value_of(child, tree, &votes));
            let test = goes_left(&node.split, tables.index_of(stage, number, index));
            body += &format!("int node{index} = {test} ? {left} : {right};\n");
        }
        body += "votes += node0;\n}\n";
    }
    body + "return votes;\n"
}

fn node_count(trees: &[Tree]) -> usize {
    trees.iter().map(|tree| tree.nodes.len()).sum()
}

fn value_of(child: Child, tree: &Tree, votes: &Votes) -> String {
    match child {
        Child::Node(index) => format!("node{index}"),
        Child::Leaf(leaf) => votes.of(tree.leaves[leaf]).to_string(),
    }
}

fn entry((x, y): (i32, i32), tilted: bool) -> String {
    format!("{}_AT({x}, {y})", if tilted { "TILTED" } else { "SUM" })
}

fn four(entries: [(i32, i32); 4], tilted: bool) -> String {
    format!("four({})", entries.map(|at| entry(at, tilted)).join(", "))
}

fn goes_left(split: &Split, index: usize) -> String {
    match split {
        Split::Haar { rects, tilted, threshold } => {
            let value = match integer_terms(rects, *tilted) {
                Some(mut terms) => {
                    terms.sort_by_key(|term| term.1.abs());
                    let alike = terms.chunk_by(|a, b| a.1.abs() == b.1.abs()).map(|terms| {
                        let signed = terms.iter().map(|&(at, count)| {
                            format!(" {} {}", if count < 0 { '-' } else { '+' }, entry(at, *tilted))
                        });
                        format!(" + {}u * (0u{})", terms[0].1.abs(), signed.collect::<String>())
                    });
                    format!("(f32)(int)(0u{})", alike.collect::<String>())
                }
                None => {
                    let weighted = |&(rect, weight): &(_, f32)| {
                        format!("{} * box_sum({})", weight.literal(), four(corners(rect, *tilted), *tilted))
                    };
                    rects.iter().map(weighted).collect::<Vec<_>>().join(" + ")
                }
            };
            format!("({value}) * window.normaliser < {}", threshold.literal())
        }
        Split::Lbp { cell, .. } => {
            let row = |row: i32| {
                four([0, 1, 2, 3].map(|column| (cell.x + column * cell.width, cell.y + row * cell.height)), false)
            };
            format!("is_in_subset(nodes + {index} * NODE_WORDS, lbp_pattern({}))", [0, 1, 2, 3].map(row).join(", "))
        }
    }
}
