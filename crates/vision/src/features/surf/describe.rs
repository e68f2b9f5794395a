//! SURF's angle and descriptor, from the integral image alone.

use std::sync::OnceLock;

use bytemuck::{Pod, Zeroable};

use crate::features::Keypoint;
use crate::features::maths::{direction, round, unit_vector};
use crate::pixels::Integral;
use crate::simd::vectorized;

/// The angle of an upright keypoint, which points up.
const UPRIGHT: f32 = 270.0;
/// The scale of the Gaussian that a filter stands for, over the filter's size.
const SCALE_PER_SIZE: f32 = 1.2 / 9.0;
/// The points of a grid within 6 steps of the centre.
const SAMPLES: usize = 113;
/// Directions are binned by 5 degrees, with a bin of its own for each multiple of 5, where windows begin and end.
const BINS: usize = 144;
/// The bins on each side of the middle of a window of 60 degrees.
const WINDOW_REACH: usize = 11;
/// The side of the patch whose differences are the 20x20 gradients.
const PATCH: usize = 21;

/// The Gaussian weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    /// The x, y and weight of each sample for the angle. The weights scale gradients to integers, which add in any order.
    samples: [[f32; SAMPLES]; 3],
    /// Along one side of the descriptor's gradients.
    patch: [f32; PATCH - 1],
}

pub fn weights() -> &'static Weights {
    static WEIGHTS: OnceLock<Weights> = OnceLock::new();
    WEIGHTS.get_or_init(|| {
        let gaussian = |offset: f64, sigma: f64| (-0.5 * (offset / sigma).powi(2)).exp() as f32;
        let mut samples = [[0.0; SAMPLES]; 3];
        let disc = (-6..=6).flat_map(|y| (-6..=6).map(move |x| (x, y))).filter(|(x, y)| x * x + y * y <= 36);
        for (index, (x, y)) in disc.enumerate() {
            (samples[0][index], samples[1][index]) = (x as f32, y as f32);
            samples[2][index] = 4096.0 * gaussian(f64::from(x * x + y * y).sqrt(), 2.5);
        }
        Weights { samples, patch: std::array::from_fn(|index| gaussian(index as f64 - 9.5, 3.3)) }
    })
}

/// The direction of the 60-degree sector in which the gradients around `keypoint` have the longest sum.
pub fn angle(integral: &Integral, keypoint: &Keypoint, upright: bool) -> f32 {
    if upright {
        return UPRIGHT;
    }
    let (sums, stride, [across, down, weight]) = (integral.values(), integral.stride(), &weights().samples);
    let (width, height) = (stride as i32 - 1, (sums.len() / stride) as i32 - 1);
    let scale = keypoint.size * SCALE_PER_SIZE;
    let reach = round(2.0 * scale).clamp(1, 2000);
    let (to_corner, per_pixel) = (reach as f32 - 0.5, 1.0 / (2 * reach * reach) as f32);
    let (mut xs, mut ys, mut bins) = ([0; SAMPLES], [0; SAMPLES], [0; SAMPLES]);
    for sample in 0..SAMPLES {
        let left = round(keypoint.x + across[sample] * scale - to_corner);
        let top = round(keypoint.y + down[sample] * scale - to_corner);
        if left < 0 || top < 0 || left + 2 * reach > width || top + 2 * reach > height {
            continue;
        }
        let at = |x: i32, y: i32| sums[(top + y * reach) as usize * stride + (left + x * reach) as usize];
        let sum_to = |x, y| at(x, y).wrapping_sub(at(0, y)).wrapping_sub(at(x, 0)).wrapping_add(at(0, 0));
        let [x, y] =
            [sum_to(1, 2), sum_to(2, 1)].map(|first_half| sum_to(2, 2).wrapping_sub(first_half.wrapping_mul(2)));
        (xs[sample], ys[sample]) = (x as i32, y as i32);
    }
    vectorized!({
        for sample in 0..SAMPLES {
            let (x, y, factor) = (xs[sample] as f32, ys[sample] as f32, weight[sample] * per_pixel);
            let degrees = round(direction(x, y)) as u32;
            bins[sample] = (degrees / 5 + degrees.div_ceil(5)) % BINS as u32;
            (xs[sample], ys[sample]) = (round(x * factor), round(y * factor));
        }
    });
    let mut totals = [[0_i32; 2]; BINS];
    for sample in 0..SAMPLES {
        let total = &mut totals[bins[sample] as usize];
        *total = [total[0] + xs[sample], total[1] + ys[sample]];
    }
    let (mut window, mut best, mut longest) = ([0, 0], [0.0, 0.0], 0.0);
    for total in totals[BINS - WINDOW_REACH..].iter().chain(&totals[..=WINDOW_REACH]) {
        window = [window[0] + total[0], window[1] + total[1]];
    }
    for middle in 0..BINS {
        let [x, y] = window.map(|sum| sum as f32);
        if middle % 2 == 0 && x * x + y * y > longest {
            (best, longest) = ([x, y], x * x + y * y);
        }
        let (entering, leaving) =
            (totals[(middle + WINDOW_REACH + 1) % BINS], totals[(middle + BINS - WINDOW_REACH) % BINS]);
        window = [window[0] + entering[0] - leaving[0], window[1] + entering[1] - leaving[1]];
    }
    direction(best[0], best[1])
}

/// 256 times the integral image at a position given in sixteenths of a pixel.
#[inline(always)]
fn fine_sum(sums: &[u32], stride: usize, x: i32, y: i32) -> u32 {
    let (across, down, at) = (x as u32 & 15, y as u32 & 15, (y >> 4) as usize * stride + (x >> 4) as usize);
    let blend =
        |first: u32, second: u32, share: u32| (first << 4).wrapping_add(second.wrapping_sub(first).wrapping_mul(share));
    let row = |at: usize| blend(sums[at], sums[at + usize::from(across != 0)], across);
    blend(row(at), row(at + if down != 0 { stride } else { 0 }), down)
}

/// Sums of the gradients, and of their magnitudes, in a 4x4 grid that is turned to the keypoint's angle.
pub fn describe(integral: &Integral, keypoint: &Keypoint) -> [f32; 64] {
    let (sums, stride, weights) = (integral.values(), integral.stride(), &weights().patch);
    let (width, height) = (16 * (stride as i32 - 1), 16 * ((sums.len() / stride) as i32 - 1));
    // Lengths are in sixteenths of a pixel. A cell is a square mean, widened by the blur of interpolating pixels.
    let pitch = (PATCH as f32 * (keypoint.size * SCALE_PER_SIZE)).floor() * (16.0 / PATCH as f32);
    let side = round((pitch * pitch + 256.0).sqrt()).min(2048).min(width).min(height);
    let [cosine, sine] = unit_vector(keypoint.angle).map(|part| part * pitch);
    let [x, y] = [keypoint.x, keypoint.y].map(|centre| (centre + 0.5) * 16.0 - 0.5 * side as f32);
    let patch: [[i32; PATCH]; PATCH] = std::array::from_fn(|row| {
        std::array::from_fn(|column| {
            let (across, down) = (column as f32 - 10.0, row as f32 - 10.0);
            let left = round((x + across * cosine - down * sine).clamp(0.0, (width - side) as f32));
            let top = round((y + across * sine + down * cosine).clamp(0.0, (height - side) as f32));
            let strip = |y| fine_sum(sums, stride, left + side, y).wrapping_sub(fine_sum(sums, stride, left, y));
            strip(top + side).wrapping_sub(strip(top)) as i32
        })
    });

    let mut descriptor = [0.0_f32; 64];
    for (y, x) in (0..PATCH - 1).flat_map(|y| (0..PATCH - 1).map(move |x| (y, x))) {
        let (falling, rising) =
            ((patch[y + 1][x + 1] - patch[y][x]) as f32, (patch[y][x + 1] - patch[y + 1][x]) as f32);
        let [across, down] = [falling + rising, falling - rising].map(|gradient| gradient * (weights[y] * weights[x]));
        let cell = &mut descriptor[y / 5 * 16 + x / 5 * 4..][..4];
        for (sum, term) in cell.iter_mut().zip([across, down, across.abs(), down.abs()]) {
            *sum += term;
        }
    }
    let length = descriptor.iter().fold(0.0, |sum, value| sum + value * value).sqrt();
    descriptor.map(|value| value / length.max(1e-10))
}
