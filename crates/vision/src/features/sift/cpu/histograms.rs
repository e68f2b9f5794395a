//! Angles and descriptors, from histograms of gradients. `gpu/histograms.cl` repeats the arithmetic.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, f32x16, i32x8, i32x16};

use super::gradients::{Block, Gradients, LANES, Layer};
use crate::features::maths::unit_vector;
use crate::features::sift::plan::{ANGLE_BINS, Site, decay};
use crate::runtime::simd::{self, round};

/// How much of the gradients around a keypoint points each way, smoothed.
#[derive(Clone, Copy, Zeroable)]
pub struct Directions([f32; ANGLE_BINS]);

pub fn directions(gradients: &mut Gradients, layer: Layer, site: Site) -> Directions {
    // The Gaussian's deviation is half a cell, and it is cut off at three.
    let (radius, falloff, unit) = (round(1.5 * site.cell), 2.0 / (site.cell * site.cell), site.unit());
    let mut sums = [0; 64];
    dispatch!(simd::level(), simd => gradients.visit(
        simd,
        (layer, site),
        radius,
        |_| -radius..radius + 1,
        #[inline(always)]
        |Block { across, down, magnitude, direction }| {
            let weight = magnitude * unit * decay((across * across + down * down) * falloff);
            let weights: i32x16<_> = (weight + 0.5).to_int();
            let bins: i32x16<_> = (direction * 0.1 + 0.5).to_int();
            for (bin, weight) in bins.to_array().into_iter().zip(weights.to_array()) {
                sums[bin as usize % 64] += weight;
            }
        },
    ));
    sums[0] += sums[ANGLE_BINS];
    // With the last two bins also before the first, and the first two after the last.
    sums.copy_within(..ANGLE_BINS, 2);
    sums.copy_within(ANGLE_BINS..ANGLE_BINS + 2, 0);
    sums.copy_within(2..4, ANGLE_BINS + 2);
    let mut smooth = [0.0; ANGLE_BINS];
    for (smooth, near) in smooth.iter_mut().zip(sums.windows(5)) {
        *smooth = (near[0] as f32 + near[4] as f32) + (near[1] as f32 + near[3] as f32) * 4.0 + near[2] as f32 * 6.0;
    }
    Directions(smooth)
}

impl Directions {
    /// The height and the clockwise angle of each peak that reaches 80% of the highest.
    pub fn main_angles(&self) -> impl Iterator<Item = (f32, f32)> {
        let least = 0.8 * self.0.into_iter().fold(0.0, f32::max);
        (0..ANGLE_BINS).filter_map(move |bin| {
            let (before, own) = (self.0[(bin + ANGLE_BINS - 1) % ANGLE_BINS], self.0[bin]);
            let after = self.0[(bin + 1) % ANGLE_BINS];
            (own > before && own > after && own >= least).then(|| {
                let place = bin as f32 + 0.5 * (before - after) / ((before - own) + (after - own));
                let angle = 360.0 - 10.0 * place;
                (own, if angle >= 360.0 { angle - 360.0 } else { angle })
            })
        })
    }

    /// 0 if there is no peak.
    pub fn strongest_angle(&self) -> f32 {
        self.main_angles().fold((0.0, 0.0), |best, next| if next.0 > best.0 { next } else { best }).1
    }
}

pub fn describe(gradients: &mut Gradients, layer: Layer, site: Site, angle: f32, takes_roots: bool) -> [u8; 128] {
    dispatch!(simd::level(), simd => {
        let mut corners = [[0; 8]; 512];
        spread(simd, gradients, (layer, site), angle, &mut corners);
        let (even, odd) = corners.split_at_mut(256);
        even.as_flattened_mut().iter_mut().zip(odd[..200].as_flattened()).for_each(|(even, odd)| *even += odd);
        normalised(collected(&corners), takes_roots)
    })
}

/// Adds up the shares that [`spread`] has left for each bin of each cell.
#[inline(always)]
fn collected(corners: &[[i32; 8]; 512]) -> [f32; 128] {
    let mut numbers = [0.0; 128];
    for (cell, numbers) in numbers.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut sums = [0; 8];
        for side in 0..4 {
            let entries = &corners[((cell / 4 + 1 - side / 2) * 5 + cell % 4 + 1 - side % 2) * 8..][..8];
            for bin in 0..8 {
                sums[bin] += entries[bin][2 * side] + entries[(bin + 7) % 8][2 * side + 1];
            }
        }
        numbers.iter_mut().zip(sums).for_each(|(number, sum)| *number = sum as f32);
    }
    numbers
}

#[inline(always)]
fn normalised(mut numbers: [f32; 128], takes_roots: bool) -> [u8; 128] {
    // No one gradient may dominate.
    let most = 0.2 * sum(&numbers, |number| number * number).sqrt();
    numbers.iter_mut().for_each(|number| *number = number.min(most));
    let scale = 512.0 / sum(&numbers, |number| number * number).sqrt().max(1.0);
    numbers.iter_mut().for_each(|number| *number = round(*number * scale).min(255) as f32);
    if takes_roots {
        let total = sum(&numbers, |number| number).max(1.0);
        numbers.iter_mut().for_each(|number| *number = round((*number / total).sqrt() * 512.0).min(255) as f32);
    }
    let mut bytes = [0; 128];
    bytes.iter_mut().zip(numbers).for_each(|(byte, number)| *byte = round(number) as u8);
    bytes
}

/// Adds a `term` of each number, in eight interleaved parts.
#[inline(always)]
fn sum(numbers: &[f32; 128], term: impl Fn(f32) -> f32) -> f32 {
    let mut parts = [0.0; 8];
    for eight in numbers.as_chunks::<8>().0 {
        parts.iter_mut().zip(eight).for_each(|(part, &number)| *part += term(number));
    }
    parts.into_iter().fold(0.0, |total, part| total + part)
}

/// Shares each gradient among the two rows, columns and directions nearest to it.
///
/// All eight shares go into one entry of `corners`, so that a gradient costs one addition of vectors. The entry is that
/// of the first row, column and direction, in a grid with one more row and column before the descriptor's.
/// Neighbours often share an entry and would wait for each other, so odd ones have a second grid, from entry 256 on.
#[inline(always)]
fn spread<S: Simd>(
    simd: S,
    gradients: &mut Gradients,
    (layer, site): (Layer, Site),
    angle: f32,
    corners: &mut [[i32; 8]; 512],
) {
    let ([cosine, sine], unit) = (unit_vector(angle), site.unit());
    let radius = (2.5 * site.cell * (cosine.abs() + sine.abs())) as i32 + 1;
    let (cosine, sine) = (cosine / site.cell, sine / site.cell);
    // A little more than the part of a row that is inside the turned square.
    let span = |down: i32| {
        let (mut start, mut end) = (-radius as f32, radius as f32);
        for (slope, offset) in [(cosine, down as f32 * sine), (-sine, down as f32 * cosine)] {
            if slope.abs() * site.cell > 0.01 {
                let (middle, reach) = (-offset / slope, 2.5 / slope.abs() + 0.5);
                (start, end) = (start.max(middle - reach), end.min(middle + reach));
            }
        }
        round(start)..round(end) + 1
    };
    let grids = i32x16::from_fn(simd, |lane| lane as i32 % 2 * 256);
    let first_of = |bit: usize| f32x8::from_fn(simd, |corner| f32::from(corner & bit == 0));
    let (first_row, first_column, first_bin) = (first_of(4), first_of(2), first_of(1));
    // The first of two gets 1 less the fraction, and the second gets the fraction. Fused or not, that is rounded once.
    let [row_sign, column_sign, bin_sign] = [first_row * -2.0 + 1.0, first_column * -2.0 + 1.0, first_bin * -2.0 + 1.0];
    gradients.visit(
        simd,
        (layer, site),
        radius,
        span,
        #[inline(always)]
        |Block { across, down, magnitude, direction }| {
            let (column, row) = (across * cosine + down * sine, down * cosine - across * sine);
            let (zero, is_inside) = (f32x16::splat(simd, 0.0), column.abs().max(row.abs()).simd_lt(2.499_99));
            let weight = is_inside.select(magnitude * unit * decay((column * column + row * row) * 0.125), zero);
            let (column, row) = (is_inside.select(column, zero) + 2.5, is_inside.select(row, zero) + 2.5);
            let bin = (direction + angle) * (1.0 / 45.0);
            let (rows, columns, bins): (i32x16<S>, i32x16<S>, i32x16<S>) =
                (row.to_int(), column.to_int(), bin.to_int());
            let entries = (rows * 40 + columns * 8 + (bins & 7) + grids).to_array();
            let rows = (row - rows.to_float::<f32x16<S>>()).to_array();
            let columns = (column - columns.to_float::<f32x16<S>>()).to_array();
            let (bins, weights) = ((bin - bins.to_float::<f32x16<S>>()).to_array(), weight.to_array());
            for lane in 0..LANES {
                let shares = row_sign.mul_add(rows[lane], first_row)
                    * weights[lane]
                    * column_sign.mul_add(columns[lane], first_column);
                let shares: i32x8<S> = (shares * bin_sign.mul_add(bins[lane], first_bin)).to_int();
                let entry = &mut corners[entries[lane] as usize % 512];
                (i32x8::from_slice(simd, entry) + shares).store_slice(entry);
            }
        },
    );
}
