//! Corners at many scales.
//!
//! Each level of the pyramid is an exact area mean of the picture, read from the integral image, so levels do not
//! depend on each other and none is stored. Products of Sobel gradients are smoothed by a 5x5 binomial window. The
//! response is the determinant of that tensor over its trace (Förstner and Gülch, 1987), in squared grey levels per
//! pixel of the level. Its peaks are refined by a parabola on each axis.

use std::ops::Range;

use fearless_simd::dispatch;

use super::Keypoint;
use super::extract::{Level, Scratch, peaks};
use super::keypoint::Candidate;
use super::maths::round;
use crate::pixels::Integral;
use crate::simd;

pub const SOURCE: &str = include_str!("corners.cl");

/// The pixels on each side of a peak that decide it: 1 for the gradient, 2 for the window, 1 for its neighbours.
const REACH: usize = 4;
/// A keypoint's size in pixels of its level, at which FREAK's pattern has its nominal radius.
const SIZE: f32 = 7.0;
/// Undoes the gains of two Sobel filters and of the window.
const RESPONSE_UNIT: f32 = 1.0 / (64.0 * 256.0);

/// The side of a level's pixels, in sixteenths of the picture's.
pub fn step(octave: i32, layer: i32, layers: i32) -> i32 {
    (16.0 * (f64::from(octave) + f64::from(layer) / f64::from(layers)).exp2()).round() as i32
}

/// Sets `pixels` to row `y` of the level. `strip` and `edges` are scratch.
#[inline(always)]
fn shrink_row(integral: &Integral, step: usize, y: usize, strip: &mut [i32], edges: &mut [i32], pixels: &mut [i32]) {
    let (sums, stride): (&[i32], _) = (bytemuck::cast_slice(integral.values()), integral.stride());
    let row = |y: usize| &sums[y * stride..][..stride];
    let (top, bottom, count) = (y * step, (y + 1) * step, pixels.len());
    if step == 16 {
        let (upper, lower) = (row(y), row(y + 1));
        let (a, b, c, d) = (&upper[..count], &upper[1..][..count], &lower[..count], &lower[1..][..count]);
        for x in 0..count {
            pixels[x] = d[x].wrapping_sub(c[x]).wrapping_sub(b[x]).wrapping_add(a[x]);
        }
        return;
    }
    let (a, b, c, d) = (row(top / 16), row(top.div_ceil(16)), row(bottom / 16), row(bottom.div_ceil(16)));
    for (x, sum) in strip[..stride].iter_mut().enumerate() {
        *sum = blend(c[x], d[x], bottom).wrapping_sub(blend(a[x], b[x], top));
    }
    for (x, edge) in edges[..=count].iter_mut().enumerate() {
        let pair = &strip[x * step / 16..][..2];
        *edge = blend(pair[0], pair[1], x * step);
    }
    let per_area = 1.0 / (step * step) as f32;
    for (pixel, (left, right)) in pixels.iter_mut().zip(edges.iter().zip(&edges[1..])) {
        *pixel = round(right.wrapping_sub(*left) as f32 * per_area);
    }
}

/// 16 times the value between two neighbours at a position in sixteenths.
#[inline(always)]
fn blend(first: i32, second: i32, position: usize) -> i32 {
    (first << 4).wrapping_add(second.wrapping_sub(first).wrapping_mul(position as i32 & 15))
}

/// Sets the three products of the gradients, from column 1 of the middle row on.
#[inline(always)]
fn multiply_gradients([above, middle, below]: [&[i32]; 3], xx: &mut [i32], xy: &mut [i32], yy: &mut [i32]) {
    let count = middle.len() - 2;
    let (above, middle, below) = (&above[..count + 2], &middle[..count + 2], &below[..count + 2]);
    let (xx, xy, yy) = (&mut xx[..count], &mut xy[..count], &mut yy[..count]);
    for x in 0..count {
        let (falling, rising) = (below[x + 2] - above[x], above[x + 2] - below[x]);
        let across = falling + rising + 2 * (middle[x + 2] - middle[x]);
        let down = falling - rising + 2 * (below[x + 1] - above[x + 1]);
        (xx[x], xy[x], yy[x]) = (across * across, across * down, down * down);
    }
}

/// Sets `sums` to five rows weighted 1, 4, 6, 4 and 1.
#[inline(always)]
fn smooth([a, b, c, d, e]: [&[i32]; 5], sums: &mut [i32]) {
    let count = sums.len();
    let (a, b, c, d, e) = (&a[..count], &b[..count], &c[..count], &d[..count], &e[..count]);
    for x in 0..count {
        sums[x] = a[x] + e[x] + 4 * (b[x] + d[x]) + 6 * c[x];
    }
}

#[inline(always)]
fn respond([xx, xy, yy]: [&[i32]; 3], responses: &mut [f32]) {
    for (response, ((&xx, &xy), &yy)) in responses.iter_mut().zip(xx.iter().zip(xy).zip(yy)) {
        let (xx, xy, yy) = (xx as f32, xy as f32, yy as f32);
        *response = (xx * yy - xy * xy) / (xx + yy + 1.0) * RESPONSE_UNIT;
    }
}

/// The corner at column `x` of the middle row, which no neighbour exceeds. Of equal neighbours, the first wins.
fn refine(level: &Level, [above, middle, below]: [&[f32]; 3], x: usize, y: usize) -> Option<Candidate> {
    let (response, scale) = (middle[x], level.step as f32 * (1.0 / 16.0));
    if [above[x - 1], above[x], above[x + 1], middle[x - 1]].contains(&response) {
        return None;
    }
    let position = |sample: usize, before: f32, after: f32| {
        let (rise, fall) = (response - before, response - after);
        (sample as f32 + rise / (rise + fall)) * scale - 0.5
    };
    let (across, down) = (position(x, middle[x - 1], middle[x + 1]), position(y, above[x], below[x]));
    let keypoint = Keypoint { response, octave: level.octave, ..Keypoint::new(across, down, SIZE * scale) };
    Some(Candidate { keypoint, place: level.place(x, y) })
}

/// Adds the corners in `rows` of `level` to `scratch.found`. Each stage keeps a ring of the rows that the next needs.
pub fn detect(integral: &Integral, level: &Level, rows: Range<usize>, threshold: f32, scratch: &mut Scratch) {
    let (columns, first, end) =
        (level.columns as usize, rows.start.max(REACH), rows.end.min(level.rows as usize - REACH));
    if first >= end {
        return;
    }
    let pitch = (columns + 17).next_multiple_of(16);
    scratch.integers.resize(22 * pitch + integral.stride() + 1, 0);
    scratch.responses.resize(3 * pitch, 0.0);
    let (pixels, rest) = scratch.integers.split_at_mut(3 * pitch);
    let (products, rest) = rest.split_at_mut(15 * pitch);
    let (tensor, rest) = rest.split_at_mut(3 * pitch);
    let ((line, strip), responses) = (rest.split_at_mut(pitch), &mut scratch.responses);

    // `done` counts the rows of pixels before the newest, which is row `y`.
    dispatch!(simd::level(), simd => for (done, y) in (first - REACH..end + REACH).enumerate() {
        shrink_row(integral, level.step as usize, y, strip, line, &mut pixels[y % 3 * pitch..][..columns]);
        if done < 2 {
            continue;
        }
        let (xx, rest) = products[y % 5 * 3 * pitch..].split_at_mut(pitch);
        let (xy, yy) = rest.split_at_mut(pitch);
        multiply_gradients([2, 1, 0].map(|age| &pixels[(y - age) % 3 * pitch..][..columns]), xx, xy, yy);
        if done < 6 {
            continue;
        }
        for part in 0..3 {
            smooth([4, 3, 2, 1, 0].map(|age| &products[((y - age) % 5 * 3 + part) * pitch..]), &mut line[..columns - 2]);
            smooth([0, 1, 2, 3, 4].map(|offset| &line[offset..]), &mut tensor[part * pitch..][..columns - 6]);
        }
        respond([0, 1, 2].map(|part| &tensor[part * pitch..]), &mut responses[y % 3 * pitch..][3..columns - 3]);
        if done < 8 {
            continue;
        }
        let around = [2, 1, 0].map(|age| &responses[(y - age) % 3 * pitch..][..pitch]);
        peaks(simd, around, REACH..columns - REACH, threshold, &mut scratch.columns);
        scratch.found.extend(scratch.columns.iter().filter_map(|&x| refine(level, around, x, y - REACH)));
    });
}
