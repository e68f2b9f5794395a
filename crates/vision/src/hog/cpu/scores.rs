//! From blocks to the scores of windows.

use fearless_simd::prelude::*;

use super::floats::{load, store};
use super::task::Task;
use crate::hog::plan::{Hit, Plan};
use crate::hog::weights::{CPU_ROWS, Weights};

/// For each row of the weights that a window lays on this `row` of blocks, its dot product from each column on.
#[inline(always)]
pub(super) fn multiply<S: Simd>(
    simd: S,
    task: Task,
    (row, blocks): (usize, &[f32]),
    weights: &Weights,
    products: &mut [f32],
) {
    let (Task { parameters, plan, level, .. }, pitch, width) = (task, task.level.pitch(), S::f32s::LEN);
    let (columns, step) = (parameters.blocks().width, plan.block_step);
    let last_column = (level.windows.width - 1) * plan.window_step.width;
    let last_row = (level.windows.height - 1) * plan.window_step.height;
    let groups = weights.for_cpu.chunks(parameters.block_len() * columns).zip(products.chunks_mut(CPU_ROWS * pitch));
    for (first, (weights, products)) in (0..).step_by(CPU_ROWS).zip(groups) {
        if !(first * step.height..=(first + CPU_ROWS - 1) * step.height + last_row).contains(&row) {
            continue;
        }
        for at in (0..=last_column).step_by(2 * width) {
            let mut sums = [[S::f32s::splat(simd, 0.0); 2]; CPU_ROWS];
            for (value, weights) in weights.chunks_exact(columns).enumerate() {
                let mut start = value * task.pitch() + at;
                for weights in weights {
                    let both = &blocks[start..start + 2 * width];
                    let (left, right) = (load(simd, both, 0), load(simd, both, width));
                    for (sums, &weight) in sums.iter_mut().zip(weights) {
                        *sums = [left.mul_add_precise(weight, sums[0]), right.mul_add_precise(weight, sums[1])];
                    }
                    start += step.width;
                }
            }
            for (index, &sum) in sums.as_flattened().iter().enumerate() {
                let (row, column) = (index / 2, at + index % 2 * width);
                if row * pitch < products.len() && column < pitch {
                    store::<S>(sum, products, row * pitch + column);
                }
            }
        }
    }
}

/// The windows of a level whose scores reach `threshold`. A window has this many `rows` of blocks.
#[inline(always)]
pub(super) fn hits(plan: &Plan, level: usize, products: &[f32], rows: usize, bias: f32, threshold: f32) -> Vec<Hit> {
    let (windows, pitch) = (plan.levels[level].windows, plan.levels[level].pitch());
    let (mut hits, mut scores) = (Vec::new(), vec![0.0; (windows.width - 1) * plan.window_step.width + 1]);
    for window_row in 0..windows.height {
        scores.fill(bias);
        for row in 0..rows {
            let block_row = window_row * plan.window_step.height + row * plan.block_step.height;
            for (score, product) in scores.iter_mut().zip(&products[(block_row * rows + row) * pitch..]) {
                *score += product;
            }
        }
        // Most rows have no hit. Counting uses vectors, where `any` would go one by one.
        if scores.iter().filter(|&&score| score >= threshold).count() == 0 {
            continue;
        }
        let passing =
            (0..).zip(scores.iter().step_by(plan.window_step.width)).filter(|(_, score)| **score >= threshold);
        hits.extend(passing.map(|(column, &score)| Hit { level: level as u32, row: window_row as u32, column, score }));
    }
    hits
}
