//! Orientation correlation.

use rayon::prelude::*;

use crate::registration::estimate::pyramid::{MASK_THRESHOLD, Template};
use crate::registration::estimate::shifts::{Correlation, DIRECTION_LENGTH, FAINT_GRADIENT, ShiftWindow};
use crate::runtime::simd::vectorized;

/// Rows of directions are padded with zeros to whole runs of this many values, so no loop has a tail.
const RUN: usize = 32;

/// The direction of the gradient at each pixel of `window`, as pairs, in rows of `stride` values.
fn orient(picture: Template, window: &ShiftWindow, stride: usize) -> Vec<i16> {
    let (light, step) = (&picture.picture.host, window.stride as usize);
    let mut directions = vec![0; stride * window.height as usize];
    for (y, row) in directions.chunks_mut(stride).enumerate() {
        for (at, direction) in (window.start as usize + y * step..).zip(row.chunks_mut(2).take(window.width as usize)) {
            if picture.mask.is_none_or(|mask| mask.host[at] >= MASK_THRESHOLD) {
                let [x, y] = [1, step].map(|step| f32::from(light[at + step]) - f32::from(light[at - step]));
                let scale = DIRECTION_LENGTH / (x * x + y * y + FAINT_GRADIENT).sqrt();
                direction.copy_from_slice(&[(x * scale) as i16, (y * scale) as i16]);
            }
        }
    }
    directions
}

/// The sum of the products of directions at each shift.
pub fn correlate(from: Template, to: Template, correlation: &Correlation) -> Vec<i32> {
    let (own, other, shifts) = (&correlation.from, &correlation.to, correlation.shifts());
    let [own_stride, other_stride] = [own, other].map(|window| 2 * window.width as usize + RUN);
    let (from, to) = (orient(from, own, own_stride), orient(to, other, other_stride));
    let mut scores = vec![0; shifts.area()];
    scores.par_chunks_mut(shifts.width).zip(1 - own.height..other.height).for_each(|(scores, dy)| {
        vectorized!({
            for (score, dx) in scores.iter_mut().zip(1 - own.width..) {
                let left = (-dx).max(0);
                let values = (2 * (own.width.min(other.width - dx) - left) as usize).next_multiple_of(RUN);
                let mut sums = [0; RUN];
                for y in (-dy).max(0)..own.height.min(other.height - dy) {
                    let a = &from[y as usize * own_stride + 2 * left as usize..][..values];
                    let b = &to[(y + dy) as usize * other_stride + 2 * (left + dx) as usize..][..values];
                    for (a, b) in a.as_chunks::<RUN>().0.iter().zip(b.as_chunks::<RUN>().0) {
                        for lane in 0..RUN {
                            sums[lane] = i32::wrapping_add(sums[lane], a[lane].wrapping_mul(b[lane]).into());
                        }
                    }
                }
                *score = sums.iter().sum();
            }
        });
    });
    scores
}
