//! The Euclidean search.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, u32x16};

use super::task::{Backward, Task};
use crate::Result;
use crate::features::matching::Nearest;
use crate::runtime::simd::lanes_of;

/// Queries that share each load of candidates.
const TOGETHER: usize = 4;
const NUMBERS: usize = 64;

/// Each number of sixteen candidates.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct NumberBlock([[f32; 16]; NUMBERS]);

#[derive(Default)]
pub(super) struct NumberCandidates {
    blocks: Vec<NumberBlock>,
    count: usize,
}

impl NumberCandidates {
    pub fn load(&mut self, rows: &[u8]) {
        self.count = rows.len() / (4 * NUMBERS);
        self.blocks.resize(self.count.div_ceil(16), NumberBlock([[0.0; 16]; NUMBERS]));
        for (index, row) in rows.chunks(4 * NUMBERS).enumerate() {
            for (lanes, number) in self.blocks[index / 16].0.iter_mut().zip(row.as_chunks().0) {
                lanes[index % 16] = f32::from_ne_bytes(*number);
            }
        }
    }

    #[inline(always)]
    pub fn search<S: Simd>(&self, simd: S, task: Task) -> Result<()> {
        let groups = task.rows.chunks(TOGETHER * NUMBERS * 4).zip(task.nearest.chunks_mut(TOGETHER));
        for (first, (rows, nearest)) in (task.first as u32..).step_by(TOGETHER).zip(groups) {
            task.device.check_stop()?;
            // A short group is filled up with copies of its last query, which lose every tie to it.
            let (mut queries, mut found) = ([[0.0; NUMBERS]; TOGETHER], [Nearest::NONE; TOGETHER]);
            for (index, row) in rows.chunks(NUMBERS * 4).enumerate() {
                queries[index..].fill(bytemuck::pod_read_unaligned(row));
            }
            for (index, (block, backward)) in self.blocks.iter().zip(&mut *task.backward).enumerate() {
                let costs = squared_distances(simd, &queries, block);
                let mut least = u32x16::from_slice(simd, &backward.costs);
                let mut owners = u32x16::from_slice(simd, &backward.queries);
                for (query, costs) in (first..).zip(costs) {
                    owners = costs.simd_lt(least).select(u32x16::splat(simd, query), owners);
                    least = least.min(costs);
                }
                *backward = Backward { costs: least.to_array(), queries: owners.to_array() };
                for (found, costs) in found.iter_mut().zip(costs) {
                    for lane in lanes_of(costs.simd_lt(found.costs[1]).to_bitmask()).map(|lane| lane % 16) {
                        if 16 * index + lane < self.count {
                            found.offer(costs.to_array()[lane], (16 * index + lane) as u32);
                        }
                    }
                }
            }
            nearest.copy_from_slice(&found[..nearest.len()]);
        }
        Ok(())
    }
}

/// The bits of the squared distances, each summed in the order that the GPU sums it.
#[inline(always)]
fn squared_distances<S: Simd>(
    simd: S,
    queries: &[[f32; NUMBERS]; TOGETHER],
    block: &NumberBlock,
) -> [u32x16<S>; TOGETHER] {
    let mut sums = [f32x16::splat(simd, 0.0); TOGETHER];
    for (number, lanes) in block.0.iter().enumerate() {
        let lanes = f32x16::from_slice(simd, lanes);
        for query in 0..TOGETHER {
            let difference = lanes - queries[query][number];
            sums[query] += difference * difference;
        }
    }
    [sums[0].bitcast(), sums[1].bitcast(), sums[2].bitcast(), sums[3].bitcast()]
}
