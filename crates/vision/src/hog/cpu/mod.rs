//! HOG on the CPU. Each task takes a band of a level from pixels to blocks, or on to their products with the weights.
//!
//! A vector holds the same pixel or value of neighbouring blocks. For that, a row's pixels are stored by *phase*: first
//! every eighth from the first, then every eighth from the second, and so on, if blocks are 8 apart. Resizing has to
//! fetch pixels one by one anyway, so that order is free, and every later step reads whole vectors.

mod blocks;
mod floats;
mod gradients;
mod resize;
mod scores;
mod task;

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use rayon::prelude::*;

use self::blocks::{BlockSums, normalise};
use self::floats::Floats;
use self::gradients::Gradients;
use self::task::Task;
use super::parameters::{CellWeights, Parameters};
use super::plan::{Hit, LANES, Plan, check_hit_count};
use super::weights::Weights;
use crate::pixels::ImageView;
use crate::runtime::simd::{self, vectorized};
use crate::runtime::spares::Spares;
use crate::{Device, Result};

/// The rows of blocks in a band, if threads are few and if they are many. Neighbouring bands share some of their work.
const BAND_ROWS: [usize; 2] = [48, 16];

#[derive(Default)]
struct Scratch {
    gradients: Gradients,
    sums: BlockSums,
    /// A band's blocks, by row, value and column. Products with the weights read past the end.
    blocks: Floats,
}

pub(super) struct CpuHog {
    parameters: Parameters,
    cell_weights: [Vec<CellWeights>; 2],
    device: Device,
    scratch: Spares<Scratch>,
    /// For each level of a batch and each row of its blocks: their values, or their products with the weights.
    values: Vec<f32>,
}

impl CpuHog {
    pub fn new(parameters: &Parameters, device: &Device) -> Self {
        let (cell_weights, scratch) = (parameters.cell_weights(), Spares::default());
        Self { parameters: parameters.clone(), cell_weights, device: device.clone(), scratch, values: Vec::new() }
    }

    pub fn describe(&mut self, picture: ImageView, plan: &Plan, descriptors: &mut Vec<f32>) -> Result<()> {
        for batch in &plan.batches {
            self.fill(picture, plan, batch, None)?;
            plan.gather(&self.parameters, batch, &self.values, descriptors);
        }
        Ok(())
    }

    pub fn scan(&mut self, picture: ImageView, plan: &Plan, weights: &Weights, threshold: f32) -> Result<Vec<Hit>> {
        let (mut hits, rows) = (Vec::new(), self.parameters.blocks().height);
        for batch in &plan.batches {
            self.fill(picture, plan, batch, Some(weights))?;
            let of_level = |index: usize| {
                let products = &self.values[plan.levels[index].first_block * rows..];
                vectorized!({ scores::hits(plan, index, products, rows, weights.bias, threshold) })
            };
            hits.par_extend(batch.clone().into_par_iter().flat_map_iter(of_level));
            check_hit_count(hits.len())?;
        }
        Ok(hits)
    }

    fn fill(&mut self, picture: ImageView, plan: &Plan, batch: &Range<usize>, weights: Option<&Weights>) -> Result<()> {
        let Self { parameters, cell_weights, device, scratch, values } = self;
        let depth = if weights.is_some() { parameters.blocks().height } else { parameters.block_len() };
        values.resize(values.len().max(plan.stored_blocks(batch) * depth), 0.0);
        let most_rows = BAND_ROWS[usize::from(rayon::current_num_threads() > 4)];
        let (mut bands, mut rest) = (Vec::new(), &mut values[..]);
        for level in &plan.levels[batch.clone()] {
            let own;
            (own, rest) = rest.split_at_mut(level.stored_blocks() * depth);
            let task = Task { picture, parameters, cell_weights, plan, level };
            let rows = level.blocks.height.div_ceil(level.blocks.height.div_ceil(most_rows));
            let outputs = own.chunks_mut(rows * depth * level.pitch()).enumerate();
            bands.extend(outputs.map(|(band, output)| (task, band * rows, output)));
        }
        bands.into_par_iter().with_max_len(1).try_for_each(|(task, first_row, output)| {
            device.check_stop()?;
            let rows = first_row..first_row + output.len() / (depth * task.level.pitch());
            scratch.lend(|scratch| {
                dispatch!(simd::level(), simd => scratch.sum_band(simd, task, rows.clone()));
                dispatch!(simd::level(), simd => scratch.finish_band(simd, task, rows, weights, output));
            });
            Ok(())
        })
    }
}

impl Scratch {
    #[inline(always)]
    fn sum_band<S: Simd>(&mut self, simd: S, task: Task, rows: Range<usize>) {
        let row_len = task.parameters.block_len() * task.pitch();
        let overhang = task.parameters.blocks().width * task.plan.block_step.width + LANES;
        self.blocks.reserve(rows.len() * row_len + overhang);
        for tile in task.tiles() {
            self.gradients.start(task, tile);
            self.sums.start(task, tile);
            for strip in rows.start..rows.end + task.strips() - 1 {
                let votes = self.gradients.vote_strip(simd, task, tile, strip);
                self.sums.sum_down(simd, task, tile, votes, strip);
                if let Some(finished) = (strip + 1).checked_sub(task.strips() + rows.start) {
                    let blocks = &mut self.blocks[finished * row_len..];
                    self.sums.sum_across(simd, task, tile, rows.start + finished, blocks);
                }
            }
        }
    }

    #[inline(always)]
    fn finish_band<S: Simd>(
        &mut self,
        simd: S,
        task: Task,
        rows: Range<usize>,
        weights: Option<&Weights>,
        output: &mut [f32],
    ) {
        let (row_len, first) = (task.parameters.block_len() * task.pitch(), rows.start);
        let output_len = output.len() / rows.len();
        for (row, output) in rows.clone().zip(output.chunks_mut(output_len)) {
            let blocks = &mut self.blocks[(row - first) * row_len..];
            normalise(simd, task, &mut blocks[..row_len]);
            match weights {
                Some(weights) => scores::multiply(simd, task, (row, blocks), weights, output),
                None => {
                    for (output, values) in output.chunks_mut(task.level.pitch()).zip(blocks.chunks(task.pitch())) {
                        output.copy_from_slice(&values[..output.len()]);
                    }
                }
            }
        }
    }
}
