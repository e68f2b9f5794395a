//! SURF's angle and descriptor, from the integral image alone.

use std::sync::OnceLock;

use bytemuck::{Pod, Zeroable};

use crate::features::Keypoint;
use crate::features::maths::{direction, unit_vector};
use crate::pixels::Integral;
use crate::runtime::simd::{round, vectorized};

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
        let gaussian = |offset: f64, sigma: f64| libm::exp(-0.5 * (offset / sigma).powi(2)) as f32;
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

/// 256 times the sum over a square whose corner and side are in sixteenths of a pixel.
///
/// Each of the four rows of the integral image that it touches is read at the four columns that it touches.
#[inline(always)]
fn fine_square(sums: &[u32], stride: usize, left: i32, top: i32, side: i32) -> i32 {
    let taps = |start: i32| {
        let (start, end) = (start as u32, (start + side) as u32);
        let places = [start / 16, start.div_ceil(16), end / 16, end.div_ceil(16)];
        (places, [(start % 16).wrapping_sub(16), (start % 16).wrapping_neg(), 16 - end % 16, end % 16])
    };
    let ((columns, column_weights), (rows, row_weights)) = (taps(left), taps(top));
    let mut by_column = [0_u32; 4];
    for (row, weight) in rows.into_iter().zip(row_weights) {
        let row = &sums[row as usize * stride..][..stride];
        for (sum, column) in by_column.iter_mut().zip(columns) {
            *sum = sum.wrapping_add(row[column as usize].wrapping_mul(weight));
        }
    }
    by_column
        .iter()
        .zip(column_weights)
        .fold(0_u32, |total, (sum, weight)| total.wrapping_add(sum.wrapping_mul(weight))) as i32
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
    let mut patch = [[0; PATCH]; PATCH];
    for (down, row) in (-10_i8..).map(f32::from).zip(&mut patch) {
        for (across, cell) in (-10_i8..).map(f32::from).zip(row) {
            let left = round(x + across * cosine - down * sine).min(width - side).max(0);
            let top = round(y + across * sine + down * cosine).min(height - side).max(0);
            *cell = fine_square(sums, stride, left, top, side);
        }
    }

    let mut descriptor = [0.0_f32; 64];
    for (index, cell) in descriptor.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        for y in index / 4 * 5..index / 4 * 5 + 5 {
            for x in index % 4 * 5..index % 4 * 5 + 5 {
                let (falling, rising) = (patch[y + 1][x + 1] - patch[y][x], patch[y][x + 1] - patch[y + 1][x]);
                let (falling, rising, weight) = (falling as f32, rising as f32, weights[y] * weights[x]);
                let (across, down) = ((falling + rising) * weight, (falling - rising) * weight);
                *cell = [cell[0] + across, cell[1] + down, cell[2] + across.abs(), cell[3] + down.abs()];
            }
        }
    }
    let length = descriptor.iter().fold(0.0, |sum, value| sum + value * value).sqrt();
    descriptor.map(|value| value / length.max(1e-10))
}
