//! The grids of samples that detectors search, and what their CPU paths share.

use bytemuck::{Pod, Zeroable};
use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::{DetectorKind, ExtractOptions};
use crate::features::keypoint::RankedKeypoint;
use crate::geometry::Size;
use crate::runtime::simd::lanes_of;

/// One layer of one octave.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct DetectorLevel {
    pub octave: i32,
    /// From 0.
    pub layer: i32,
    /// Between samples, in sixteenths of a pixel.
    pub step: i32,
    pub columns: i32,
    pub rows: i32,
    first_place: u32,
    first_tile: i32,
    tiles_across: i32,
}

/// The side of a level's pixels, in sixteenths of the picture's.
fn corner_step(octave: i32, layer: i32, layers: i32) -> i32 {
    (16.0 * libm::exp2(f64::from(octave) + f64::from(layer) / f64::from(layers))).round() as i32
}

impl DetectorLevel {
    /// Sets `levels` to those of a picture of `size`, and returns how many tiles a GPU cuts them into.
    pub fn plan(options: &ExtractOptions, size: Size, levels: &mut Vec<Self>) -> usize {
        let (mut first_place, mut first_tile, layers) = (0, 0, options.layers as i32);
        levels.clear();
        for (octave, layer) in (0..options.octaves as i32).flat_map(|o| (0..layers).map(move |layer| (o, layer))) {
            // The sides of the tiles are `TILE` in the detectors' kernels.
            let (step, tile) = match options.detector {
                DetectorKind::Surf => (16 << octave, 30),
                DetectorKind::Corners => (corner_step(octave, layer, layers), 32),
                DetectorKind::Sift => break,
            };
            let [columns, rows] = [size.width, size.height].map(|side| side as i32 * 16 / step);
            if columns.min(rows) < 9 {
                break;
            }
            let [tiles_across, tiles_down] = [columns, rows].map(|side| (side + tile - 1) / tile);
            levels.push(Self { octave, layer, step, columns, rows, first_place, first_tile, tiles_across });
            first_place += (columns * rows) as u32;
            first_tile += tiles_across * tiles_down;
        }
        first_tile as usize
    }

    /// The number of a sample among those of all levels.
    pub fn place(&self, x: usize, y: usize) -> u32 {
        self.first_place + (y * self.columns as usize + x) as u32
    }
}

/// One thread's memory.
#[derive(Default)]
pub struct Scratch {
    pub integers: Vec<i32>,
    pub responses: Vec<f32>,
    pub columns: Vec<usize>,
    pub found: Vec<RankedKeypoint>,
}

/// `length` values of `memory` that start a cache line, so that vectors do not straddle two.
pub fn aligned(memory: &mut Vec<i32>, length: usize) -> &mut [i32] {
    memory.resize(length + 16, 0);
    let start = memory.as_ptr().align_offset(64).min(16);
    &mut memory[start..][..length]
}

/// Sets `columns` to those in `range` where the middle row is above `threshold` and no neighbour is higher.
///
/// The rows must be readable for 17 values past the range.
#[inline(always)]
pub fn peaks<S: Simd>(
    simd: S,
    rows: [&[f32]; 3],
    range: std::ops::Range<usize>,
    threshold: f32,
    columns: &mut Vec<usize>,
) {
    columns.clear();
    for x in range.clone().step_by(16) {
        let [above, middle, below] = [&rows[0][x - 1..][..18], &rows[1][x - 1..][..18], &rows[2][x - 1..][..18]];
        let centre = f32x16::from_slice(simd, &middle[1..17]);
        let strong = centre.simd_gt(threshold);
        if !strong.any_true() {
            continue;
        }
        let mut highest = centre;
        for offset in 0..3 {
            for row in [above, middle, below] {
                highest = highest.max(f32x16::from_slice(simd, &row[offset..offset + 16]));
            }
        }
        let lanes = (strong & centre.simd_ge(highest)).to_bitmask() & ((1 << (range.end - x).min(16)) - 1);
        columns.extend(lanes_of(lanes).map(|lane| x + lane));
    }
}
