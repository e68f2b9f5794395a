//! A model's weights in the order that the devices read them.

use super::parameters::Parameters;

/// The CPU multiplies each value of a block with this many rows of the weights at once.
pub(super) const CPU_ROWS: usize = 5;
pub(super) const GPU_ROWS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Weights {
    /// By group of rows, value of a block, and column. Rows past the window's last are zero.
    pub for_cpu: Vec<[f32; CPU_ROWS]>,
    pub for_gpu: Vec<[f32; GPU_ROWS]>,
    pub bias: f32,
}

impl Weights {
    /// `weights` are in the order of a descriptor.
    pub fn new(parameters: &Parameters, weights: &[f32], bias: f32) -> Self {
        Self { for_cpu: grouped(parameters, weights), for_gpu: grouped(parameters, weights), bias }
    }
}

fn grouped<const ROWS: usize>(parameters: &Parameters, weights: &[f32]) -> Vec<[f32; ROWS]> {
    let (blocks, len) = (parameters.blocks(), parameters.block_len());
    let mut groups = vec![[0.0; ROWS]; blocks.height.div_ceil(ROWS) * len * blocks.width];
    for (index, &weight) in weights.iter().enumerate() {
        let (column, row, value) = (index / len / blocks.height, index / len % blocks.height, index % len);
        groups[(row / ROWS * len + value) * blocks.width + column][row % ROWS] = weight;
    }
    groups
}
