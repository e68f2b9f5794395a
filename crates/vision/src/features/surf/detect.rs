//! Blobs: peaks of the determinant of a box-filter Hessian. Rows of responses live only as long as they are needed.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, i32x16};

use crate::features::Keypoint;
use crate::features::extract::{DetectorLevel, Scratch, aligned, peaks};
use crate::features::keypoint::RankedKeypoint;
use crate::pixels::Integral;
use crate::runtime::simd::{self, round};

/// The 9x9 filters for the second derivatives, enlarged.
#[derive(Clone, Copy)]
struct Filter {
    size: usize,
    step: usize,
    /// Samples between the filter's corner and its centre.
    margin: usize,
    /// Where the lobes of Dxx and Dyy start and end, across the derivative.
    band: [usize; 2],
    /// Where the squares of Dxy start and end.
    squares: [usize; 4],
    lobe_weight: f32,
    square_weight: f32,
}

impl Filter {
    /// `layer` 0 is below the first that is searched.
    fn new(octave: i32, layer: usize) -> Self {
        let size = (9 + 6 * layer) << octave;
        let ninths = |count: usize| (2 * count * size + 9) / 18;
        let (band, third) = ([2, 7].map(ninths), size / 3);
        Self {
            size,
            step: 1 << octave,
            margin: 4 + 3 * layer,
            band,
            squares: [1, 4, 5, 8].map(ninths),
            lobe_weight: 1.0 / (third * (band[1] - band[0])) as f32,
            square_weight: 1.0 / (third * third) as f32,
        }
    }

    /// Does the vertical half of the three filters at row `y` of the samples, for every column of the integral image.
    #[inline(always)]
    fn sum_down<S: Simd>(&self, simd: S, integral: &Integral, y: usize, [xx, yy, xy]: [&mut [i32]; 3]) {
        let (stride, top, third) = (integral.stride(), (y - self.margin) * self.step, self.size / 3);
        let sums: &[i32] = bytemuck::cast_slice(integral.values());
        let row = |offset: usize| &sums[(top + offset) * stride..][..stride];
        let (a, b, c, d, e, f) =
            (row(0), row(third), row(2 * third), row(self.size), row(self.band[0]), row(self.band[1]));
        let (g, h, i, j) = (row(self.squares[0]), row(self.squares[1]), row(self.squares[2]), row(self.squares[3]));
        let (xx, yy, xy) = (&mut xx[..stride], &mut yy[..stride], &mut xy[..stride]);
        // The last vector overlaps the one before. A searched picture is more than 16 pixels wide.
        for x in (0..stride).step_by(16) {
            let (x, at) = (x.min(stride - 16), every::<S, 1>);
            (at(simd, f, x) - at(simd, e, x)).store_slice(&mut xx[x..x + 16]);
            lobes(at(simd, a, x), at(simd, b, x), at(simd, c, x), at(simd, d, x)).store_slice(&mut yy[x..x + 16]);
            squares(at(simd, g, x), at(simd, h, x), at(simd, i, x), at(simd, j, x)).store_slice(&mut xy[x..x + 16]);
        }
    }

    /// Does the horizontal half at every `STEP`th column, and sets whole vectors of determinants.
    #[inline(always)]
    fn sum_across<S: Simd, const STEP: usize>(&self, simd: S, [xx, yy, xy]: [&[i32]; 3], responses: &mut [f32]) {
        let (responses, third, edges) = (responses.as_chunks_mut::<16>().0, self.size / 3, self.squares);
        let length = responses.len() * 16 * STEP;
        let (a, b, c, d) =
            (&xx[..length], &xx[third..][..length], &xx[2 * third..][..length], &xx[self.size..][..length]);
        let (e, f) = (&yy[self.band[0]..][..length], &yy[self.band[1]..][..length]);
        let (g, h) = (&xy[edges[0]..][..length], &xy[edges[1]..][..length]);
        let (i, j) = (&xy[edges[2]..][..length], &xy[edges[3]..][..length]);
        for (vector, responses) in responses.iter_mut().enumerate() {
            let (x, at) = (vector * 16 * STEP, every::<S, STEP>);
            let xx: f32x16<S> = lobes(at(simd, a, x), at(simd, b, x), at(simd, c, x), at(simd, d, x)).to_float();
            let yy: f32x16<S> = (at(simd, f, x) - at(simd, e, x)).to_float();
            let xy: f32x16<S> = squares(at(simd, g, x), at(simd, h, x), at(simd, i, x), at(simd, j, x)).to_float();
            let (xx, yy, xy) = (xx * self.lobe_weight, yy * self.lobe_weight, xy * self.square_weight);
            (xx * yy - xy * 0.81 * xy).store_slice(responses);
        }
    }

    /// Fills row `y` of the responses, wherever the filter fits. `halves` has room for three padded rows of sums.
    fn respond(&self, integral: &Integral, level: &DetectorLevel, y: usize, halves: &mut [i32], responses: &mut [f32]) {
        let (columns, rows, length) = (level.columns as usize, level.rows as usize, halves.len() / 3);
        if y < self.margin || y + self.margin >= rows || 2 * self.margin >= columns {
            return;
        }
        let (xx, rest) = halves.split_at_mut(length);
        let (yy, xy) = rest.split_at_mut(length);
        let responses = &mut responses[self.margin..][..(columns - 2 * self.margin).next_multiple_of(16)];
        dispatch!(simd::level(), simd => {
            self.sum_down(simd, integral, y, [xx, yy, xy]);
            match self.step {
                1 => self.sum_across::<_, 1>(simd, [xx, yy, xy], responses),
                2 => self.sum_across::<_, 2>(simd, [xx, yy, xy], responses),
                4 => self.sum_across::<_, 4>(simd, [xx, yy, xy], responses),
                8 => self.sum_across::<_, 8>(simd, [xx, yy, xy], responses),
                16 => self.sum_across::<_, 16>(simd, [xx, yy, xy], responses),
                32 => self.sum_across::<_, 32>(simd, [xx, yy, xy], responses),
                _ => self.sum_across::<_, 64>(simd, [xx, yy, xy], responses),
            }
        });
    }

    /// The sign of Dxx. At a peak the determinant is positive, so Dyy and the Laplacian share it.
    fn laplacian(&self, integral: &Integral, x: usize, y: usize) -> i32 {
        let (left, top) = ((x - self.margin) * self.step, (y - self.margin) * self.step);
        let [upper, lower] = self.band.map(|row| &integral.values()[(top + row) * integral.stride() + left..]);
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|edge| edge * self.size / 3).map(|x| lower[x].wrapping_sub(upper[x]) as i32);
        d.wrapping_sub(a).wrapping_sub(c.wrapping_sub(b).wrapping_mul(3)).signum()
    }
}

/// Sixteen entries of `row` that are `STEP` apart, from `x` on.
#[inline(always)]
fn every<S: Simd, const STEP: usize>(simd: S, row: &[i32], x: usize) -> i32x16<S> {
    let row = &row[x..x + 16 * STEP];
    match STEP {
        1 => i32x16::from_slice(simd, row),
        2 => i32x16::from_slice(simd, &row[..16]).unzip_low(i32x16::from_slice(simd, &row[16..])),
        4 => every::<S, 2>(simd, row, 0).unzip_low(every::<S, 2>(simd, row, 32)),
        _ => i32x16::from_fn(
            simd,
            #[inline(always)]
            |lane| row[lane * STEP],
        ),
    }
}

/// Three lobes, weighted 1, -2 and 1, from the running sums at their edges.
#[inline(always)]
fn lobes<S: Simd>(a: i32x16<S>, b: i32x16<S>, c: i32x16<S>, d: i32x16<S>) -> i32x16<S> {
    d - a - (c - b) * 3
}

/// The first of two stretches less the second.
#[inline(always)]
fn squares<S: Simd>(a: i32x16<S>, b: i32x16<S>, c: i32x16<S>, d: i32x16<S>) -> i32x16<S> {
    (b - a) - (d - c)
}

/// Adds the blobs in `rows` of one octave's `levels` to `scratch.found`.
pub fn detect(
    integral: &Integral,
    levels: &[DetectorLevel],
    rows: Range<usize>,
    threshold: f32,
    scratch: &mut Scratch,
) {
    let DetectorLevel { octave, columns, rows: height, .. } = levels[0];
    let (columns, height, filter_count) = (columns as usize, height as usize, levels.len() + 2);
    // For the most layers that the options allow, and one below and above them.
    let filters: [Filter; 10] = std::array::from_fn(|layer| Filter::new(octave, layer));
    if columns.min(height) < 2 * filters[2].margin + 3 {
        return;
    }
    // Rows have room for a last vector of samples that is partly past the end.
    let (pitch, length) = (columns + 17, (integral.stride() + (16 << octave)).next_multiple_of(16));
    let halves = aligned(&mut scratch.integers, 3 * length);
    scratch.responses.resize(3 * filter_count * pitch, 0.0);
    let ring = |layer: usize, y: usize| (3 * layer + y % 3) * pitch..(3 * layer + y % 3 + 1) * pitch;

    for newest in rows.start.saturating_sub(1)..=rows.end {
        for (layer, filter) in filters[..filter_count].iter().enumerate() {
            let responses = &mut scratch.responses[ring(layer, newest)];
            filter.respond(integral, &levels[0], newest, halves, responses);
        }
        let Some(y) = newest.checked_sub(1).filter(|y| rows.contains(y)) else { continue };
        for (layer, level) in (1..).zip(levels) {
            let margin = filters[layer + 1].margin + 1;
            if y < margin || y + margin >= height || 2 * margin >= columns {
                continue;
            }
            let row = |layer, y| &scratch.responses[ring(layer, y)];
            let rows_of = |layer| [row(layer, y - 1), row(layer, y), row(layer, y + 1)];
            let around = [rows_of(layer - 1), rows_of(layer), rows_of(layer + 1)];
            let searched = margin..columns - margin;
            dispatch!(simd::level(), simd => peaks(simd, around[1], searched, threshold, &mut scratch.columns));
            for &x in &scratch.columns {
                let response = around[1][1][x];
                if around[0][1][x].max(around[2][1][x]) >= response {
                    continue;
                }
                let mut cube = [[[0.0; 3]; 3]; 3];
                for (three, row) in cube.as_flattened_mut().iter_mut().zip(around.as_flattened()) {
                    three.copy_from_slice(&row[x - 1..x + 2]);
                }
                let Some([across, down, up]) = summit(&cube) else { continue };
                let (filter, step) = (&filters[layer], filters[layer].step as f32);
                let centre = |sample: usize| sample as f32 * step + (step - 1.0) * 0.5;
                let keypoint = Keypoint {
                    x: centre(x) + across * step,
                    y: centre(y) + down * step,
                    size: round(filter.size as f32 + up * (6.0 * step)) as f32,
                    angle: -1.0,
                    response,
                    octave,
                    laplacian: filter.laplacian(integral, x, y),
                    layer: -1,
                };
                scratch.found.push(RankedKeypoint { keypoint, place: level.place(x, y) });
            }
        }
    }
}

/// The offset in x, y and layer of the top of the quadric through `cube[layer][y][x]`, if its centre is the highest.
fn summit(cube: &[[[f32; 3]; 3]; 3]) -> Option<[f32; 3]> {
    let ([below, own, above], centre) = (cube, cube[1][1][1]);
    if cube.as_flattened().as_flattened().iter().filter(|&&value| value >= centre).count() > 1 {
        return None;
    }
    let (x, y, s) = ((own[1][0] - own[1][2]) * 0.5, (own[0][1] - own[2][1]) * 0.5, (below[1][1] - above[1][1]) * 0.5);
    let xx = own[1][0] - 2.0 * centre + own[1][2];
    let yy = own[0][1] - 2.0 * centre + own[2][1];
    let ss = below[1][1] - 2.0 * centre + above[1][1];
    let xy = (own[2][2] - own[2][0] - own[0][2] + own[0][0]) * 0.25;
    let xs = (above[1][2] - above[1][0] - below[1][2] + below[1][0]) * 0.25;
    let ys = (above[2][1] - above[0][1] - below[2][1] + below[0][1]) * 0.25;
    // The cofactors of the symmetric matrix of second derivatives.
    let (a, b, c) = (yy * ss - ys * ys, xs * ys - xy * ss, xy * ys - xs * yy);
    let (d, e, f) = (xx * ss - xs * xs, xy * xs - xx * ys, xx * yy - xy * xy);
    let determinant = xx * a + xy * b + xs * c;
    let offset = [a * x + b * y + c * s, b * x + d * y + e * s, c * x + e * y + f * s].map(|sum| sum / determinant);
    offset.iter().all(|offset| offset.abs() <= 1.0).then_some(offset)
}
