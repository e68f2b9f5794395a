//! FREAK, with the pattern, rounding and bit order of OpenCV's.
//!
//! Seven rings of six fields surround a central one. Fields grow with their distance from the centre, and each is the
//! mean of a square. The pattern comes in 64 sizes and 256 turns.

mod pairs;

use std::f64::consts::TAU;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::Keypoint;
use super::maths::direction;
use crate::geometry::Size;
use crate::pixels::Integral;
use crate::runtime::simd::{self, round, vectorized};

pub const HEADER: &str = include_str!("retina.h");
pub const SOURCE: &str = include_str!("freak.cl");

const FIELDS: usize = 43;
/// The fields, padded to whole vectors.
const LANES: usize = 48;
const TURNS: usize = 256;
const SCALES: usize = 64;
const SCALES_PER_OCTAVE: f64 = 16.0;
/// The size of keypoint that gets the smallest pattern.
const SMALLEST_SIZE: f64 = 7.0;
/// The rings' radii, from the outside in, in 36ths of the pattern's.
const RINGS: [f64; 8] = [24.0, 18.0, 13.0, 9.0, 6.0, 4.0, 3.0, 0.0];
/// The pattern's radius that the weights for the angle are scaled to, whatever the actual one.
const WEIGHT_RADIUS: f64 = 22.0;

/// The sampling pattern, laid out like its twin in `retina.h`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Retina {
    /// For each turn, the x and the y of each field, in a pattern of radius 1.
    centres: [[[f32; LANES]; 2]; TURNS],
    half_sides: [f32; LANES],
    /// For each scale: the least size of keypoint, the pattern's radius, and the room that it needs.
    least_sizes: [f32; SCALES],
    radii: [f32; SCALES],
    margins: [f32; SCALES],
    /// Two fields, and the weights in x and y of their difference for the angle.
    gradients: [[i32; 4]; 45],
    /// A bit is set if its first field is at least as bright as its second.
    compared: [[u8; 512]; 2],
}

impl Retina {
    pub fn new(pattern_scale: f32) -> Box<Self> {
        let mut retina: Box<Self> = bytemuck::zeroed_box();
        let centre = |field: usize, turn: usize| {
            // Every other ring is turned by half of the gap between its fields.
            let (ring, twelfths) = (field / 6, 2 * (field % 6) + field / 6 % 2);
            let (sine, cosine) = libm::sincos(TAU * (twelfths as f64 / 12.0 + turn as f64 / TURNS as f64));
            [cosine, sine].map(|part| part * RINGS[ring] / 36.0)
        };
        for field in 0..FIELDS {
            retina.half_sides[field] = (RINGS[(field / 6).min(6)] / 72.0) as f32;
            for turn in 0..TURNS / 4 {
                let [mut x, mut y] = centre(field, turn).map(|part| part as f32);
                for centres in retina.centres[turn..].iter_mut().step_by(TURNS / 4) {
                    (centres[0][field], centres[1][field]) = (x, y);
                    (x, y) = (-y, x);
                }
            }
        }
        for scale in 0..SCALES {
            let radius = f64::from(pattern_scale) * libm::exp2(scale as f64 / SCALES_PER_OCTAVE);
            retina.least_sizes[scale] = (SMALLEST_SIZE * libm::exp2((scale as f64 - 0.5) / SCALES_PER_OCTAVE)) as f32;
            (retina.radii[scale], retina.margins[scale]) = (radius as f32, radius.ceil() as f32 + 1.0);
        }

        // Opposite fields of every ring, and fields two apart in the outer four.
        let in_rings = |rings: usize, count: usize, apart: usize| {
            (0..rings).flat_map(move |ring| (0..count).map(move |k| [6 * ring + k, 6 * ring + (k + apart) % 6]))
        };
        for (gradient, [first, second]) in retina.gradients.iter_mut().zip(in_rings(7, 3, 3).chain(in_rings(4, 6, 2))) {
            let [x, y] = [0, 1].map(|axis| (centre(first, 0)[axis] - centre(second, 0)[axis]) * WEIGHT_RADIUS);
            let weight = |part: f64| (4096.0 * part / (x * x + y * y)).round() as i32;
            *gradient = [first as i32, second as i32, weight(x), weight(y)];
        }
        for bit in 0..512 {
            // Within each group of 128, OpenCV fills one bit of every byte at a time, from the last byte.
            let pair = usize::from(pairs::PAIRS[bit / 128 * 128 + bit % 8 * 16 + 15 - bit % 128 / 8]);
            let first = (8 * pair + 1).isqrt().div_ceil(2);
            (retina.compared[0][bit], retina.compared[1][bit]) = (first as u8, (pair - first * (first - 1) / 2) as u8);
        }
        retina
    }

    fn scale_of(&self, keypoint: &Keypoint) -> usize {
        self.least_sizes[1..].partition_point(|&least| least <= keypoint.size)
    }

    pub fn crosses_border(&self, keypoint: &Keypoint, size: Size) -> bool {
        let (Keypoint { x, y, .. }, margin) = (*keypoint, self.margins[self.scale_of(keypoint)]);
        x <= margin || y <= margin || x >= size.width as f32 - margin || y >= size.height as f32 - margin
    }

    /// The mean of each field, or of its part in the picture.
    #[inline(always)]
    fn sample(&self, integral: &Integral, keypoint: &Keypoint, turn: usize) -> [u8; 64] {
        let (sums, stride) = (integral.values(), integral.stride() as i32);
        let (width, height) = (stride - 1, (sums.len() / integral.stride()) as i32 - 1);
        let (radius, [across, down]) = (self.radii[self.scale_of(keypoint)], &self.centres[turn]);
        let (mut corners, mut areas) = ([[0; LANES]; 4], [0; LANES]);
        for field in 0..LANES {
            let (x, y) = (keypoint.x + across[field] * radius, keypoint.y + down[field] * radius);
            let reach = self.half_sides[field] * radius;
            let (left, top) = (round(x - reach).min(width - 1).max(0), round(y - reach).min(height - 1).max(0));
            let right = round(x + reach + 1.0).min(width).max(left + 1);
            let bottom = round(y + reach + 1.0).min(height).max(top + 1);
            areas[field] = (right - left) * (bottom - top);
            (corners[0][field], corners[1][field]) = (top * stride + left, top * stride + right);
            (corners[2][field], corners[3][field]) = (bottom * stride + left, bottom * stride + right);
        }
        let mut totals = [0; LANES];
        for field in 0..FIELDS {
            let at = |corner: usize| sums[corners[corner][field] as usize];
            totals[field] = at(3).wrapping_sub(at(2)).wrapping_sub(at(1)).wrapping_add(at(0)) as i32;
        }
        let mut means = [0; 64];
        for field in 0..LANES {
            // The rounded estimate is the integer quotient, or one more.
            let (total, area) = (totals[field] + areas[field] / 2, areas[field]);
            let estimate = round(total as f32 / area as f32);
            means[field] = (estimate - i32::from(estimate * area > total)) as u8;
        }
        means
    }

    /// The direction of the gradient across the pattern.
    pub fn angle(&self, integral: &Integral, keypoint: &Keypoint, upright: bool) -> f32 {
        if upright {
            return 0.0;
        }
        vectorized!({
            let (means, mut x, mut y) = (self.sample(integral, keypoint, 0), 0, 0);
            for &[first, second, across, down] in &self.gradients {
                let difference = i32::from(means[first as usize % 64]) - i32::from(means[second as usize % 64]);
                (x, y) = (x + difference * across / 2048, y + difference * down / 2048);
            }
            direction(x as f32, y as f32)
        })
    }

    /// The 512 comparisons, with the pattern turned to the keypoint's angle.
    pub fn describe(&self, integral: &Integral, keypoint: &Keypoint) -> [u8; 64] {
        let turn = round(keypoint.angle * (TURNS as f32 / 360.0)) as usize % TURNS;
        let mut descriptor = [0; 64];
        dispatch!(simd::level(), simd => {
            let means = u8x64::from_slice(simd, &self.sample(integral, keypoint, turn));
            for (word, bytes) in descriptor.as_chunks_mut().0.iter_mut().enumerate() {
                let first = means.swizzle_dyn(u8x64::from_slice(simd, &self.compared[0][64 * word..][..64]));
                let second = means.swizzle_dyn(u8x64::from_slice(simd, &self.compared[1][64 * word..][..64]));
                *bytes = first.simd_ge(second).to_bitmask().to_le_bytes();
            }
        });
        descriptor
    }
}
