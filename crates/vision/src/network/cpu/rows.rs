//! The arithmetic, a row at a time. A row holds each block of 16 channels in turn, pixel by pixel.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use crate::network::graph::{FILTER_TERMS, LANES, Lanes, STEM_TERMS};
use crate::runtime::simd::level;

/// Convolutions take up to this many pixels at a time, and may read and write that far past the end of a row.
pub const SLACK: usize = 12;

/// Rows of several blocks, which start `step` apart.
pub struct Blocks<T> {
    pub values: T,
    pub step: usize,
}

/// Calls a function with the number of pixels whose sums fill twelve of the CPU's vector registers.
macro_rules! with_tile_width {
    ($function:ident($($argument:expr),*)) => {
        dispatch!(level(), simd => {
            #[inline(always)]
            fn lanes<S: Simd>(_: S) -> usize {
                S::f32s::LEN
            }
            match lanes(simd) {
                16 => $function::<_, 12>(simd, $($argument),*),
                8 => $function::<_, 6>(simd, $($argument),*),
                _ => $function::<_, 3>(simd, $($argument),*),
            }
        })
    };
}

/// Adds to each sum its pixel's next terms. Pixels start `STEP` apart in `inputs`.
#[inline(always)]
fn accumulate<S: Simd, const PIXELS: usize, const STEP: usize, const TERMS: usize>(
    simd: S,
    sums: &mut [f32x16<S>; PIXELS],
    inputs: &[f32],
    weights: &[Lanes; TERMS],
) {
    let inputs = &inputs[..(PIXELS - 1) * STEP + TERMS];
    for term in 0..TERMS {
        let weight = f32x16::from_slice(simd, &weights[term].0);
        for pixel in 0..PIXELS {
            sums[pixel] = f32x16::splat(simd, inputs[pixel * STEP + term]).mul_add_precise(weight, sums[pixel]);
        }
    }
}

/// The first convolution and its rectifier, for `count` pixels. `rows` hold red, green and blue of twice as many.
pub fn stem(rows: &[Vec<f32>; 3], weights: &[Lanes; STEM_TERMS + 1], output: &mut [Lanes], count: usize) {
    with_tile_width!(stem_tiles(rows, weights, output, count));
}

#[inline(always)]
fn stem_tiles<S: Simd, const PIXELS: usize>(
    simd: S,
    rows: &[Vec<f32>; 3],
    [bias, weights @ ..]: &[Lanes; STEM_TERMS + 1],
    output: &mut [Lanes],
    count: usize,
) {
    for x in (0..count).step_by(PIXELS) {
        let mut sums = [f32x16::from_slice(simd, &bias.0); PIXELS];
        for (row, weights) in rows.iter().zip(weights.as_chunks::<9>().0) {
            accumulate::<S, PIXELS, 6, 9>(simd, &mut sums, &row[6 * x..], weights);
        }
        let output = &mut output[x..][..PIXELS];
        for pixel in 0..PIXELS {
            output[pixel].0 = sums[pixel].max(f32x16::splat(simd, 0.0)).to_array();
        }
    }
}

/// Mixes the `channels` of `count` pixels.
pub fn pointwise(
    input: Blocks<&[Lanes]>,
    channels: usize,
    weights: &[Lanes],
    output: Blocks<&mut [Lanes]>,
    count: usize,
) {
    with_tile_width!(pointwise_tiles(input, channels, weights, output, count));
}

#[inline(always)]
fn pointwise_tiles<S: Simd, const PIXELS: usize>(
    simd: S,
    input: Blocks<&[Lanes]>,
    channels: usize,
    weights: &[Lanes],
    output: Blocks<&mut [Lanes]>,
    count: usize,
) {
    let inputs: &[f32] = bytemuck::cast_slice(input.values);
    let blocks = weights.len() / (channels + 1);
    for x in (0..count).step_by(PIXELS) {
        for block in 0..blocks {
            let weights = &weights[block * (channels + 1)..][..channels + 1];
            let mut sums = [f32x16::from_slice(simd, &weights[0].0); PIXELS];
            for (from, weights) in weights[1..].as_chunks::<LANES>().0.iter().enumerate() {
                let inputs = &inputs[(from * input.step + x) * LANES..];
                accumulate::<S, PIXELS, LANES, LANES>(simd, &mut sums, inputs, weights);
            }
            let output = &mut output.values[block * output.step + x..][..PIXELS];
            for pixel in 0..PIXELS {
                output[pixel].0 = sums[pixel].to_array();
            }
        }
    }
}

/// What becomes of a filtered row.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    All,
    /// The larger of each two neighbours.
    Larger,
    /// The largest of each two neighbours and of what the output already holds.
    Largest,
}

/// Filters one block of three `rows`, each of which has one more pixel on either side than is computed.
pub fn depthwise(
    rows: [&[Lanes]; 3],
    weights: &[Lanes; FILTER_TERMS + 1],
    floor: f32,
    keep: Keep,
    output: &mut [Lanes],
) {
    dispatch!(level(), simd => depthwise_vectors(simd, rows, weights, floor, keep, output));
}

#[inline(always)]
fn depthwise_vectors<S: Simd>(
    simd: S,
    rows: [&[Lanes]; 3],
    weights: &[Lanes; FILTER_TERMS + 1],
    floor: f32,
    keep: Keep,
    output: &mut [Lanes],
) {
    let floor = S::f32s::splat(simd, floor);
    // One native vector of channels at a time, so that the filter stays in registers.
    for lane in (0..LANES).step_by(S::f32s::LEN) {
        let mut filter = [floor; FILTER_TERMS + 1];
        for term in 0..FILTER_TERMS + 1 {
            filter[term] = part(simd, &weights[term], lane);
        }
        if keep == Keep::All {
            let (fours, rest) = output.as_chunks_mut::<4>();
            for (index, four) in fours.iter_mut().enumerate() {
                let sums = filtered::<S, 4>(simd, rows, 4 * index, lane, &filter);
                for pixel in 0..4 {
                    sums[pixel].max(floor).store_slice(&mut four[pixel].0[lane..][..S::f32s::LEN]);
                }
            }
            for (x, pixel) in (4 * fours.len()..).zip(rest) {
                let [sum] = filtered::<S, 1>(simd, rows, x, lane, &filter);
                sum.max(floor).store_slice(&mut pixel.0[lane..][..S::f32s::LEN]);
            }
        } else {
            // Each sum waits for its last term, so six go side by side.
            let (threes, rest) = output.as_chunks_mut::<3>();
            for (index, three) in threes.iter_mut().enumerate() {
                let sums = filtered::<S, 6>(simd, rows, 6 * index, lane, &filter);
                for pixel in 0..3 {
                    pool(simd, sums[2 * pixel].max(sums[2 * pixel + 1]), floor, keep, &mut three[pixel], lane);
                }
            }
            for (x, pixel) in (3 * threes.len()..).zip(rest) {
                let [left, right] = filtered::<S, 2>(simd, rows, 2 * x, lane, &filter);
                pool(simd, left.max(right), floor, keep, pixel, lane);
            }
        }
    }
}

#[inline(always)]
fn pool<S: Simd>(simd: S, larger: S::f32s, floor: S::f32s, keep: Keep, pixel: &mut Lanes, lane: usize) {
    let least = if keep == Keep::Largest { part(simd, pixel, lane) } else { floor };
    larger.max(least).store_slice(&mut pixel.0[lane..][..S::f32s::LEN]);
}

#[inline(always)]
fn part<S: Simd>(simd: S, lanes: &Lanes, first: usize) -> S::f32s {
    S::f32s::from_slice(simd, &lanes.0[first..][..S::f32s::LEN])
}

/// The sums of the pixels from `x` on. Neighbours share their loads.
#[inline(always)]
fn filtered<S: Simd, const PIXELS: usize>(
    simd: S,
    rows: [&[Lanes]; 3],
    x: usize,
    lane: usize,
    filter: &[S::f32s; FILTER_TERMS + 1],
) -> [S::f32s; PIXELS] {
    let mut sums = [filter[0]; PIXELS];
    for y in 0..3 {
        let row = &rows[y][x..][..PIXELS + 2];
        for pixel in 0..PIXELS {
            for column in 0..3 {
                let value = part(simd, &row[pixel + column], lane);
                sums[pixel] = value.mul_add_precise(filter[1 + 3 * y + column], sums[pixel]);
            }
        }
    }
    sums
}
