//! One row of blocks: votes summed down each column, then across each cell, then normalised.

use std::array;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::floats::{Floats, load, store};
use super::gradients::Votes;
use super::task::{Task, Tile};
use crate::hog::parameters::NORM_FLOORS;
use crate::hog::plan::LANES;

/// A strip's votes go to this many rows of cells at once: the two of each of the two blocks that usually cover it.
const CELLS_TOGETHER: usize = 4;
/// Each sum across waits for its last term, so this many vectors go side by side, or else this many blocks.
const VECTORS_TOGETHER: usize = 8;
const LONGEST_RUN: usize = 64;

/// Rows of cells that a strip votes for.
struct Voted {
    /// For each: the strips from its block's first to this one, its row in that block, and whether its sums start here.
    cells: Vec<(usize, usize, bool)>,
    /// For each row of the strip, its weight in each.
    weights: Vec<[f32; CELLS_TOGETHER]>,
    /// Whether there are eight rows, of which the first four miss the third cell and the others the second.
    is_usual: bool,
}

#[derive(Default)]
pub(super) struct BlockSums {
    /// By row of cells, bin and pixel: for each row of blocks that is under way, then zeros, then room for waste.
    column_sums: Floats,
    voted: Vec<Voted>,
    /// For each column of cells: where its pixels lie from the block's first, and their weights.
    columns: Vec<Vec<(usize, f32)>>,
}

impl BlockSums {
    pub fn start(&mut self, task: Task, tile: Tile) {
        let (cell_len, [columns, rows]) = (planes(task) * plane_len(tile), task.cell_weights);
        let zeros = task.strips() * rows.len() * cell_len;
        self.column_sums.reserve(zeros + 2 * cell_len);
        self.column_sums[zeros..][..cell_len].fill(0.0);
        let offset = |pixel: usize| pixel % tile.phases * tile.phase_len + pixel / tile.phases;
        self.columns =
            columns.iter().map(|it| it.pixels.clone().map(offset).zip(it.weights.clone()).collect()).collect();

        let step = task.plan.spacing.height;
        let cells = rows.iter().enumerate().flat_map(|(row, cell)| {
            let first = cell.pixels.start / step;
            (first..cell.pixels.end.div_ceil(step)).map(move |strip| (strip, row, strip == first))
        });
        let cells: Vec<_> = cells.collect();
        let voted = cells.chunks(CELLS_TOGETHER).map(|cells| {
            let weight = |pixel: usize, index: usize| {
                let &(strip, row, _) = cells.get(index)?;
                rows[row].weights.get((strip * step + pixel).checked_sub(rows[row].pixels.start)?).copied()
            };
            let weights =
                (0..task.strip_rows()).map(|pixel| array::from_fn(|index| weight(pixel, index).unwrap_or(0.0)));
            let weights: Vec<[f32; CELLS_TOGETHER]> = weights.collect();
            let is_usual = weights.len() == 8 && (0..8).all(|row| weights[row][2 - row / 4] == 0.0);
            Voted { cells: cells.to_vec(), weights, is_usual }
        });
        self.voted = voted.collect();
    }

    /// Adds the votes of the strip that the row of blocks numbered `strip` starts with.
    #[inline(always)]
    pub fn sum_down<S: Simd>(&mut self, simd: S, task: Task, tile: Tile, votes: &[Votes], strip: usize) {
        let (strips, cell_rows, plane_len) = (task.strips(), task.cell_weights[1].len(), plane_len(tile));
        let (cell_len, width) = (planes(task) * plane_len, S::f32s::LEN);
        let zeros = strips * cell_rows * cell_len;
        let column_sums = self.column_sums[..zeros + 2 * cell_len].as_mut_ptr();
        for Voted { cells, weights, is_usual } in &self.voted {
            let (mut sources, mut targets) = ([zeros; CELLS_TOGETHER], [zeros + cell_len; CELLS_TOGETHER]);
            for (index, &(behind, row, is_new)) in cells.iter().enumerate() {
                targets[index] = ((strip + strips - behind) % strips * cell_rows + row) * cell_len;
                sources[index] = if is_new { zeros } else { targets[index] };
            }
            // SAFETY: no cell starts after the one for waste, which `column_sums` ends with.
            let [sources, targets] = [sources, targets].map(|cells| cells.map(|at| unsafe { column_sums.add(at) }));
            // Opaque pointers keep the compiler from working each address out anew.
            let (sources, targets) = std::hint::black_box((sources, targets));
            for (start, votes) in (0..tile.len).step_by(LANES).zip(votes.chunks_exact(weights.len())) {
                for lane in (0..LANES).step_by(width) {
                    for pair in 0..planes(task) / 2 {
                        let at = [0, 1].map(|parity| (2 * pair + parity) * plane_len + start + lane);
                        let mut sums = [[S::f32s::splat(simd, 0.0); CELLS_TOGETHER]; 2];
                        for (parity, cell) in PARITIES_AND_CELLS {
                            // SAFETY: the vector is within its plane, and so within its cell. Checking each would
                            // double the instructions.
                            let stored = unsafe { from_raw_parts(sources[cell].add(at[parity]), width) };
                            sums[parity][cell] = S::f32s::from_slice(simd, stored);
                        }
                        if *is_usual {
                            add_votes::<S, 2>(simd, &mut sums, &votes[..4], &weights[..4], pair, lane);
                            add_votes::<S, 1>(simd, &mut sums, &votes[4..8], &weights[4..8], pair, lane);
                        } else {
                            add_votes::<S, CELLS_TOGETHER>(simd, &mut sums, votes, weights, pair, lane);
                        }
                        for (parity, cell) in PARITIES_AND_CELLS {
                            // SAFETY: as above.
                            let stored = unsafe { from_raw_parts_mut(targets[cell].add(at[parity]), width) };
                            sums[parity][cell].store_slice(stored);
                        }
                    }
                }
            }
        }
    }

    /// Writes the tile's part of the `row` of `blocks`, and perhaps a few after it, which the next tile puts right.
    #[inline(always)]
    pub fn sum_across<S: Simd>(&mut self, simd: S, task: Task, tile: Tile, row: usize, blocks: &mut [f32]) {
        let (plane_len, bins, pitch) = (plane_len(tile), task.parameters.bins, task.pitch());
        let (cell_rows, width) = (task.cell_weights[1].len(), S::f32s::LEN);
        let cells = self.column_sums.chunks_mut(planes(task) * plane_len).skip(row % task.strips() * cell_rows);
        for (cell_row, cell) in cells.take(cell_rows).enumerate() {
            let (cell, above_last) = cell.split_at_mut(bins * plane_len);
            for at in (0..tile.len).step_by(width) {
                store::<S>(load(simd, cell, at) + load(simd, above_last, at), cell, at);
            }
            for (bin, sums) in cell.chunks(plane_len).enumerate() {
                for (cell_column, terms) in self.columns.iter().enumerate() {
                    let start = ((cell_column * cell_rows + cell_row) * bins + bin) * pitch + tile.first_block;
                    sum_terms(simd, sums, terms, &mut blocks[start..][..tile.blocks.next_multiple_of(width)]);
                }
            }
        }
    }
}

const PARITIES_AND_CELLS: [(usize, usize); 2 * CELLS_TOGETHER] =
    [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2), (0, 3), (1, 3)];

/// Adds the votes of some rows for a `pair` of bins to all cells but the one that they miss.
#[inline(always)]
fn add_votes<S: Simd, const MISSED: usize>(
    simd: S,
    sums: &mut [[S::f32s; CELLS_TOGETHER]; 2],
    votes: &[Votes],
    weights: &[[f32; CELLS_TOGETHER]],
    pair: usize,
    lane: usize,
) {
    for ([even, odd], weights) in votes.iter().zip(weights) {
        let votes = [votes_for(simd, pair, even, lane), votes_for(simd, pair, odd, lane)];
        for (parity, cell) in PARITIES_AND_CELLS {
            if cell != MISSED {
                sums[parity][cell] = votes[parity].mul_add_precise(weights[cell], sums[parity][cell]);
            }
        }
    }
}

/// The votes of the pixels whose bin is in `pair`, and 0 for the others.
#[inline(always)]
fn votes_for<S: Simd>(simd: S, pair: usize, [pairs, votes]: &[[f32; LANES]; 2], lane: usize) -> S::f32s {
    let is_in_pair = load(simd, pairs, lane).bitcast::<S::i32s>().simd_eq(pair as i32);
    (is_in_pair.to_vector() & load(simd, votes, lane).bitcast::<S::i32s>()).bitcast()
}

/// Each output is the weighted sum of the `inputs` that lie at the offsets of `terms` from its own place.
#[inline(always)]
fn sum_terms<S: Simd>(simd: S, inputs: &[f32], terms: &[(usize, f32)], outputs: &mut [f32]) {
    let (width, run) = (S::f32s::LEN, (VECTORS_TOGETHER * S::f32s::LEN).min(LONGEST_RUN));
    for (at, outputs) in (0..).step_by(run).zip(outputs.chunks_mut(run)) {
        let mut totals = [S::f32s::splat(simd, 0.0); VECTORS_TOGETHER];
        for &(offset, weight) in terms {
            let inputs = &inputs[offset + at..offset + at + run];
            for (part, total) in totals[..run / width].iter_mut().enumerate() {
                *total = load(simd, inputs, part * width).mul_add_precise(weight, *total);
            }
        }
        for (part, &total) in totals[..run / width].iter().enumerate() {
            if (part + 1) * width <= outputs.len() {
                store::<S>(total, outputs, part * width);
            }
        }
    }
}

/// Normalises each of a row of `blocks`, clips it, and normalises it again.
#[inline(always)]
pub(super) fn normalise<S: Simd>(simd: S, task: Task, blocks: &mut [f32]) {
    let (len, vectors, clip) = (task.parameters.block_len(), task.pitch() / LANES, task.parameters.clip as f32);
    let (zero, one, blocks) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0), blocks.as_chunks_mut::<LANES>().0);
    for at in 0..task.level.pitch() / LANES {
        let (mut squares, mut clipped_squares) = (zero, zero);
        for values in blocks.chunks_exact(vectors) {
            let value = f32x16::load_array_ref(simd, &values[at]);
            squares += value * value;
        }
        let scale = one / (squares.sqrt() + len as f32 * NORM_FLOORS[0]);
        for values in blocks.chunks_exact(vectors) {
            let value = (f32x16::load_array_ref(simd, &values[at]) * scale).min(clip);
            clipped_squares += value * value;
        }
        let rescale = one / (clipped_squares.sqrt() + NORM_FLOORS[1]);
        for values in blocks.chunks_exact_mut(vectors) {
            values[at] = ((f32x16::load_array_ref(simd, &values[at]) * scale).min(clip) * rescale).to_array();
        }
    }
}

/// The bins that are summed for each row of cells.
fn planes(task: Task) -> usize {
    (task.parameters.bins + 1).next_multiple_of(2)
}

/// The column sums of one bin. The last vectors of blocks may read past the row.
fn plane_len(tile: Tile) -> usize {
    tile.len + LONGEST_RUN + LANES
}
