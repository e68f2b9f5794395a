//! The Euclidean search of floats.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, u32x16};

use super::task::{TOGETHER, Task};
use crate::Result;

/// One number of sixteen candidates.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f32; 16]);

#[derive(Default)]
pub(super) struct NumberCandidates {
    /// Block by block.
    numbers: Vec<Lanes>,
    count: usize,
}

impl NumberCandidates {
    /// Each row has `length` numbers.
    pub fn load(&mut self, rows: &[u8], length: usize) {
        self.count = rows.len() / (4 * length);
        self.numbers.resize(self.count.div_ceil(16) * length, Lanes([0.0; 16]));
        for (index, row) in rows.chunks(4 * length).enumerate() {
            for (lanes, number) in self.numbers[index / 16 * length..].iter_mut().zip(row.as_chunks().0) {
                lanes.0[index % 16] = f32::from_ne_bytes(*number);
            }
        }
    }

    #[inline(always)]
    pub fn search<S: Simd, const LENGTH: usize>(&self, simd: S, mut task: Task) -> Result<()> {
        for (first, rows) in (0..).step_by(TOGETHER).zip(task.rows.chunks(TOGETHER * LENGTH * 4)) {
            task.device.check_stop()?;
            let mut queries = [[0.0; LENGTH]; TOGETHER];
            for (index, row) in rows.chunks(LENGTH * 4).enumerate() {
                queries[index..].fill(bytemuck::pod_read_unaligned(row));
            }
            for (index, block) in self.numbers.as_chunks().0.iter().enumerate() {
                task.record(simd, first, index, self.count, squared_distances(simd, &queries, block));
            }
        }
        Ok(())
    }
}

/// The bits of the squared distances, each summed in the order that the GPU sums it.
#[inline(always)]
fn squared_distances<S: Simd, const LENGTH: usize>(
    simd: S,
    queries: &[[f32; LENGTH]; TOGETHER],
    block: &[Lanes; LENGTH],
) -> [u32x16<S>; TOGETHER] {
    let mut sums = [f32x16::splat(simd, 0.0); TOGETHER];
    for (number, lanes) in block.iter().enumerate() {
        let lanes = f32x16::from_slice(simd, &lanes.0);
        for query in 0..TOGETHER {
            let difference = lanes - queries[query][number];
            sums[query] += difference * difference;
        }
    }
    [sums[0].bitcast(), sums[1].bitcast(), sums[2].bitcast(), sums[3].bitcast()]
}
