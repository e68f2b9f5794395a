//! Corners at many scales.
//!
//! Each level of the pyramid is an exact area mean of the picture, read from the integral image, so levels do not
//! depend on each other and none is stored. Products of Sobel gradients are smoothed by a 5x5 binomial window. The
//! response is the determinant of that tensor over its trace (Förstner and Gülch, 1987), in squared grey levels, times
//! the level's scale: without that factor a cap would keep little but the finest corners. Peaks are refined by a
//! parabola on each axis.

use std::ops::Range;

use fearless_simd::dispatch;

use super::Keypoint;
use super::extract::{DetectorLevel, Scratch, aligned, peaks};
use super::keypoint::RankedKeypoint;
use crate::pixels::Integral;
use crate::runtime::simd::{self, round};

pub const SOURCE: &str = include_str!("corners.cl");

/// The pixels on each side of a peak that decide it: 1 for the gradient, 2 for the window, 1 for its neighbours.
const REACH: usize = 4;
/// A keypoint's size in pixels of its level, at which FREAK's pattern has its nominal radius.
const SIZE: f32 = 7.0;
/// Undoes the gains of two Sobel filters and of the window, and turns a level's step into its scale.
const RESPONSE_UNIT: f32 = 1.0 / (64.0 * 256.0 * 16.0);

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
    // Each edge's two sums are fetched as one word, which leaves the blending to vectors.
    let (pairs, mut position) = (bytemuck::cast_slice_mut::<_, [i32; 2]>(&mut edges[..2 * count + 2]), 0);
    for pair in &mut *pairs {
        pair.copy_from_slice(&strip[position / 16..position / 16 + 2]);
        position += step;
    }
    let edges = &mut strip[..=count];
    for (x, (edge, pair)) in (0_u32..).zip(edges.iter_mut().zip(&*pairs)) {
        *edge = blend(pair[0], pair[1], (x * step as u32) as usize);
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
        let (outer, inner) = (a[x].wrapping_add(e[x]), b[x].wrapping_add(d[x]));
        sums[x] = outer.wrapping_add(inner.wrapping_mul(4)).wrapping_add(c[x].wrapping_mul(6));
    }
}

#[inline(always)]
fn respond([xx, xy, yy]: [&[i32]; 3], unit: f32, responses: &mut [f32]) {
    for (response, ((&xx, &xy), &yy)) in responses.iter_mut().zip(xx.iter().zip(xy).zip(yy)) {
        let (xx, xy, yy) = (xx as f32, xy as f32, yy as f32);
        *response = (xx * yy - xy * xy) / (xx + yy + 1.0) * unit;
    }
}

/// The corner at column `x` of the middle row, which no neighbour exceeds. Of equal neighbours, the first wins.
fn refine(level: &DetectorLevel, [above, middle, below]: [&[f32]; 3], x: usize, y: usize) -> Option<RankedKeypoint> {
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
    Some(RankedKeypoint { keypoint, place: level.place(x, y) })
}

/// Adds the corners in `rows` of `level` to `scratch.found`. Each stage keeps a ring of the rows that the next needs.
pub fn detect(integral: &Integral, level: &DetectorLevel, rows: Range<usize>, threshold: f32, scratch: &mut Scratch) {
    let (columns, first, end) =
        (level.columns as usize, rows.start.max(REACH), rows.end.min(level.rows as usize - REACH));
    if first >= end {
        return;
    }
    // Loops run on to a whole number of vectors. What they find past the end is never used.
    let whole = columns.next_multiple_of(16);
    let pitch = whole + 32;
    let integers = aligned(&mut scratch.integers, 23 * pitch + integral.stride() + 1);
    scratch.responses.resize(3 * pitch, 0.0);
    let (pixels, rest) = integers.split_at_mut(3 * pitch);
    let (products, rest) = rest.split_at_mut(15 * pitch);
    let (tensor, rest) = rest.split_at_mut(3 * pitch);
    let ((line, strip), responses) = (rest.split_at_mut(2 * pitch), &mut scratch.responses);

    let unit = RESPONSE_UNIT * level.step as f32;

    // `done` counts the rows of pixels before the newest, which is row `y`.
    dispatch!(simd::level(), simd => for (done, y) in (first - REACH..end + REACH).enumerate() {
        shrink_row(integral, level.step as usize, y, strip, line, &mut pixels[y % 3 * pitch..][..columns]);
        if done < 2 {
            continue;
        }
        let (xx, rest) = products[y % 5 * 3 * pitch..].split_at_mut(pitch);
        let (xy, yy) = rest.split_at_mut(pitch);
        let row = |age: usize| &pixels[(y - age) % 3 * pitch..][..columns];
        multiply_gradients([row(2), row(1), row(0)], xx, xy, yy);
        if done < 6 {
            continue;
        }
        for part in 0..3 {
            let row = |age: usize| &products[((y - age) % 5 * 3 + part) * pitch..];
            smooth([row(4), row(3), row(2), row(1), row(0)], &mut line[..whole]);
            smooth([line, &line[1..], &line[2..], &line[3..], &line[4..]], &mut tensor[part * pitch..][..whole]);
        }
        respond([tensor, &tensor[pitch..], &tensor[2 * pitch..]], unit, &mut responses[y % 3 * pitch + 3..][..whole]);
        if done < 8 {
            continue;
        }
        let row = |age: usize| &responses[(y - age) % 3 * pitch..][..pitch];
        let around = [row(2), row(1), row(0)];
        peaks(simd, around, REACH..columns - REACH, threshold, &mut scratch.columns);
        scratch.found.extend(scratch.columns.iter().filter_map(|&x| refine(level, around, x, y - REACH)));
    });
}
