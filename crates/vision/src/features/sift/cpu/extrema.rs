//! Extrema of the differences of layers, and their exact places. `gpu/extrema.cl` repeats the arithmetic.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::blur::{Blur, LANES, Ring};
use crate::features::Keypoint;
use crate::features::keypoint::RankedKeypoint;
use crate::features::sift::plan::{BORDER, MAX_FITS, MAX_TRAVEL, Space};
use crate::runtime::simd::{self, lanes_of, round};

/// The rows of an octave that a sweep holds.
pub struct Differences<'a> {
    pub space: &'a Space,
    /// All but the top one. That has the widest blur and is needed only around extrema, so it is made there, by `top_blur`.
    pub layers: &'a [Ring],
    pub top_blur: &'a [f32],
    /// The octave's column of the rings' first one.
    pub left: isize,
    pub octave: usize,
    pub first_place: u32,
}

/// Finds the samples that none of their 26 neighbours exceeds, row by row from the top.
#[derive(Default)]
pub struct Peaks {
    /// The latest three rows of each difference, with a line to spare at each end.
    differences: Vec<Ring>,
    /// The lines of a row that may hold one.
    lines: Vec<usize>,
    /// The column, row and layer of each that has yet to be refined.
    extrema: Vec<[i32; 3]>,
    blur: Blur,
}

impl Peaks {
    #[inline(always)]
    pub fn search<S: Simd>(
        &mut self,
        simd: S,
        octave: &Differences,
        y: isize,
        columns: Range<usize>,
        found: &mut Vec<RankedKeypoint>,
    ) {
        let Differences { space, layers, left, .. } = *octave;
        let (first, lines) = ((columns.start as isize - left) as usize - LANES, columns.len().div_ceil(LANES) + 2);
        self.differences.resize_with(layers.len() - 1, Ring::default);
        for (difference, pair) in self.differences.iter_mut().zip(layers.windows(2)) {
            difference.reshape(3, lines);
            for y in if y == BORDER as isize { y - 1 } else { y + 1 }..y + 2 {
                let levels = pair[0].row(y)[first..].iter().zip(&pair[1].row(y)[first..]);
                difference.row_mut(y).iter_mut().zip(levels).for_each(|(to, (finer, coarser))| *to = coarser - finer);
            }
        }

        let searched =
            BORDER as usize..columns.end.min(space.size(octave.octave).width.saturating_sub(BORDER as usize));
        let faint = f32x16::splat(simd, space.faintest.next_up());
        for layer in 1..self.differences.len() {
            // Three rows each of this difference, the finer and the coarser; at the top, the finer again.
            let mut rows: [&[f32]; 9] = [&[]; 9];
            for (index, row) in rows.iter_mut().enumerate() {
                let coarser = if layer + 1 < self.differences.len() { layer + 1 } else { layer - 1 };
                let difference = &self.differences[[layer, layer - 1, coarser][index / 3]];
                *row = &difference.row(y - 1 + index as isize % 3)[..lines * LANES];
            }
            // The six nearest neighbours rule out nearly all.
            let inner = |row: usize, shift: usize| &rows[row][LANES - 1 + shift..].as_chunks::<LANES>().0[..lines - 2];
            let (middle, across) = (inner(1, 1), inner(1, 0).iter().zip(inner(1, 2)));
            let others = inner(0, 1).iter().zip(inner(2, 1)).zip(inner(4, 1).iter().zip(inner(7, 1)));
            // Which lines are left cannot be predicted, so all are listed, and the others written over.
            self.lines.resize(lines, 0);
            let (listed, mut count) = (&mut self.lines[..], 0);
            for (line, ((own, (a, b)), ((c, d), (e, f)))) in middle.iter().zip(across).zip(others).enumerate() {
                let (own, mut high, mut low) = (f32x16::from_slice(simd, own), faint, -faint);
                for other in [a, b, c, d, e, f] {
                    let other = f32x16::from_slice(simd, other);
                    (high, low) = (high.max(other), low.min(other));
                }
                listed[count] = line;
                count += usize::from((own.simd_ge(high) | own.simd_le(low)).to_bitmask() != 0);
            }
            for &line in &self.lines[..count] {
                let (own, at) = (f32x16::from_slice(simd, &middle[line]), (line + 1) * LANES);
                let (mut high, mut low) = (faint, -faint);
                for row in rows {
                    let row = &row[at - 1..][..LANES + 2];
                    for shift in 0..3 {
                        let other = f32x16::from_slice(simd, &row[shift..][..LANES]);
                        (high, low) = (high.max(other), low.min(other));
                    }
                }
                for lane in lanes_of((own.simd_ge(high) | own.simd_le(low)).to_bitmask()) {
                    let x = columns.start + at - LANES + lane;
                    if searched.contains(&x) {
                        self.extrema.push([x as i32, y as i32, layer as i32]);
                    }
                }
            }
        }
        if !self.extrema.is_empty() {
            self.refine(octave, found);
        }
    }

    #[inline(never)]
    fn refine(&mut self, octave: &Differences, found: &mut Vec<RankedKeypoint>) {
        dispatch!(simd::level(), simd => for start in self.extrema.drain(..) {
            found.extend(octave.refine(simd, &mut self.blur, start));
        });
    }
}

impl Differences<'_> {
    /// The differences around a sample, by layer, row and column.
    #[inline(always)]
    fn around<S: Simd>(&self, simd: S, blur: &mut Blur, [x, y, layer]: [i32; 3]) -> [[[f32; 3]; 3]; 3] {
        let first = (x as isize - 1 - self.left) as usize;
        let mut around = [[[0.0; 3]; 3]; 3];
        for (rows, pair) in around.iter_mut().zip(self.layers[layer as usize - 1..].windows(2)) {
            for (row, y) in rows.iter_mut().zip(y as isize - 1..) {
                let (finer, coarser) = (&pair[0].row(y)[first..][..3], &pair[1].row(y)[first..][..3]);
                *row = [coarser[0] - finer[0], coarser[1] - finer[1], coarser[2] - finer[2]];
            }
        }
        if layer == self.space.layers {
            let last = &self.layers[layer as usize + 1];
            let top = blur.patch(simd, self.top_blur, last, first + 1, y as isize);
            for ((row, coarser), y) in around[2].iter_mut().zip(top).zip(y as isize - 1..) {
                let finer = &last.row(y)[first..][..3];
                *row = [coarser[0] - finer[0], coarser[1] - finer[1], coarser[2] - finer[2]];
            }
        }
        around
    }

    /// Fits a quadratic around an extremum, and moves on to the sample nearest its peak until that stays the same.
    #[inline(always)]
    fn refine<S: Simd>(&self, simd: S, blur: &mut Blur, start: [i32; 3]) -> Option<RankedKeypoint> {
        let (space, size, mut at) = (self.space, self.space.size(self.octave), start);
        for fit in 0..MAX_FITS {
            let [finer, own, coarser] = self.around(simd, blur, at);
            // The search has not seen the top difference.
            if fit == 0 && coarser.as_flattened().iter().any(|other| other * own[1][1].signum() > own[1][1].abs()) {
                return None;
            }
            let twice = 2.0 * own[1][1];
            let slope = [own[1][2] - own[1][0], own[2][1] - own[0][1], coarser[1][1] - finer[1][1]].map(|it| it * 0.5);
            let (xx, yy) = (own[1][2] + own[1][0] - twice, own[2][1] + own[0][1] - twice);
            let ss = coarser[1][1] + finer[1][1] - twice;
            let xy = (own[2][2] - own[2][0] - own[0][2] + own[0][0]) * 0.25;
            let xs = (coarser[1][2] - coarser[1][0] - finer[1][2] + finer[1][0]) * 0.25;
            let ys = (coarser[2][1] - coarser[0][1] - finer[2][1] + finer[0][1]) * 0.25;
            // The cofactors of the symmetric Hessian.
            let (a, b, c) = (yy * ss - ys * ys, xs * ys - xy * ss, xy * ys - xs * yy);
            let (d, e, f) = (xx * ss - xs * xs, xy * xs - xx * ys, xx * yy - xy * xy);
            let dot = |u: [f32; 3], v: [f32; 3]| u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
            let determinant = dot([xx, xy, xs], [a, b, c]);
            let factor = if determinant.abs() > 1e-30 { -1.0 / determinant } else { 0.0 };
            let offset = [[a, b, c], [b, d, e], [c, e, f]].map(|row| dot(row, slope) * factor);

            if offset.iter().all(|part| part.abs() < 0.5) {
                let peak = own[1][1] + dot(slope, offset) * 0.5;
                let (trace, ratio) = (xx + yy, space.edge_ratio);
                let is_blob = f > 0.0 && trace * trace * ratio < (ratio + 1.0) * (ratio + 1.0) * f;
                return (is_blob && peak.abs() >= space.contrast).then(|| self.keypoint(at, offset, peak));
            }
            if !offset.iter().all(|part| part.abs() < 100.0) {
                return None;
            }
            at = [0, 1, 2].map(|axis| at[axis] + round(offset[axis]));
            let is_near = |axis: usize, side: usize| {
                (BORDER..side as i32 - BORDER).contains(&at[axis]) && (at[axis] - start[axis]).abs() <= MAX_TRAVEL
            };
            if !(is_near(0, size.width) && is_near(1, size.height) && (1..=space.layers).contains(&at[2])) {
                return None;
            }
        }
        None
    }

    fn keypoint(&self, [x, y, layer]: [i32; 3], offset: [f32; 3], peak: f32) -> RankedKeypoint {
        let (size, spacing) = (self.space.size(self.octave), self.space.spacing(self.octave));
        let keypoint = Keypoint {
            x: (x as f32 + offset[0]) * spacing,
            y: (y as f32 + offset[1]) * spacing,
            size: self.space.size_at(layer as f32 + offset[2]) * spacing,
            angle: -1.0,
            response: peak.abs() * (1.0 / 255.0),
            octave: self.octave as i32 - self.space.doublings,
            laplacian: if peak > 0.0 { 1 } else { -1 },
            layer,
        };
        let sample = ((layer as usize - 1) * size.height + y as usize) * size.width + x as usize;
        RankedKeypoint { keypoint, place: self.first_place + sample as u32 }
    }
}
