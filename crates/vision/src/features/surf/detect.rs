//! Blobs: peaks of the determinant of a box-filter Hessian. Rows of responses live only as long as they are needed.

use std::ops::Range;

use fearless_simd::dispatch;

use crate::features::Keypoint;
use crate::features::extract::{Level, Scratch, peaks};
use crate::features::keypoint::Candidate;
use crate::features::maths::round;
use crate::pixels::Integral;
use crate::simd::{self, vectorized};

/// Room after a row for whole vectors, and for a whole step after the last sample.
const PADDING: usize = 80;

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

    /// Does the vertical half of the three filters for `columns` of the integral image, at row `y` of the samples.
    #[inline(always)]
    fn sum_down(&self, integral: &Integral, y: usize, columns: Range<usize>, [xx, yy, xy]: [&mut [i32]; 3]) {
        let (count, top, third) = (columns.len(), (y - self.margin) * self.step, self.size / 3);
        let sums: &[i32] = bytemuck::cast_slice(integral.values());
        let row = |offset: usize| &sums[(top + offset) * integral.stride() + columns.start..][..count];
        let (xx, yy, xy) = (&mut xx[..count], &mut yy[..count], &mut xy[..count]);
        let (a, b) = (row(self.band[0]), row(self.band[1]));
        for x in 0..count {
            xx[x] = b[x].wrapping_sub(a[x]);
        }
        let (a, b, c, d) = (row(0), row(third), row(2 * third), row(self.size));
        for x in 0..count {
            yy[x] = lobes(a[x], b[x], c[x], d[x]);
        }
        let (a, b, c, d) = (row(self.squares[0]), row(self.squares[1]), row(self.squares[2]), row(self.squares[3]));
        for x in 0..count {
            xy[x] = squares(a[x], b[x], c[x], d[x]);
        }
    }

    /// Does the horizontal half, at every `STEP`th column, and sets the determinants.
    #[inline(always)]
    fn sum_across<const STEP: usize>(&self, [xx, yy, xy]: [&[i32]; 3], responses: &mut [f32]) {
        #[inline(always)]
        fn from<const STEP: usize>(row: &[i32], offset: usize, count: usize) -> &[[i32; STEP]] {
            &row[offset..].as_chunks().0[..count]
        }
        let (count, third, at) = (responses.len(), self.size / 3, from::<STEP>);
        let (a, b, c, d) = (at(xx, 0, count), at(xx, third, count), at(xx, 2 * third, count), at(xx, self.size, count));
        let (e, f, edges) = (at(yy, self.band[0], count), at(yy, self.band[1], count), self.squares);
        let (g, h) = (at(xy, edges[0], count), at(xy, edges[1], count));
        let (i, j) = (at(xy, edges[2], count), at(xy, edges[3], count));
        for x in 0..count {
            let xx = lobes(a[x][0], b[x][0], c[x][0], d[x][0]) as f32 * self.lobe_weight;
            let yy = f[x][0].wrapping_sub(e[x][0]) as f32 * self.lobe_weight;
            let xy = squares(g[x][0], h[x][0], i[x][0], j[x][0]) as f32 * self.square_weight;
            responses[x] = xx * yy - 0.81 * xy * xy;
        }
    }

    /// Fills row `y` of the responses, wherever the filter fits. `halves` has room for three padded rows of sums.
    #[inline(never)]
    fn respond(&self, integral: &Integral, level: &Level, y: usize, halves: &mut [i32], responses: &mut [f32]) {
        let (columns, rows, length) = (level.columns as usize, level.rows as usize, halves.len() / 3);
        if y < self.margin || y + self.margin >= rows || 2 * self.margin >= columns {
            return;
        }
        let (xx, rest) = halves.split_at_mut(length);
        let ((yy, xy), responses) = (rest.split_at_mut(length), &mut responses[self.margin..columns - self.margin]);
        vectorized!({
            self.sum_down(integral, y, 0..integral.stride(), [xx, yy, xy]);
            match self.step {
                1 => self.sum_across::<1>([xx, yy, xy], responses),
                2 => self.sum_across::<2>([xx, yy, xy], responses),
                4 => self.sum_across::<4>([xx, yy, xy], responses),
                step => {
                    for (x, response) in (0..).step_by(step).zip(responses.chunks_mut(1)) {
                        self.sum_across::<1>([&xx[x..], &yy[x..], &xy[x..]], response);
                    }
                }
            }
        });
    }

    /// The sign of Dxx. At a peak the determinant is positive, so Dyy and the Laplacian share it.
    fn laplacian(&self, integral: &Integral, x: usize, y: usize) -> i32 {
        let (left, top) = ((x - self.margin) * self.step, (y - self.margin) * self.step);
        let [upper, lower] = self.band.map(|row| &integral.values()[(top + row) * integral.stride() + left..]);
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|edge| edge * self.size / 3).map(|x| lower[x].wrapping_sub(upper[x]) as i32);
        lobes(a, b, c, d).signum()
    }
}

/// Three lobes, weighted 1, -2 and 1, from the running sums at their edges.
#[inline(always)]
fn lobes(a: i32, b: i32, c: i32, d: i32) -> i32 {
    d.wrapping_sub(a).wrapping_sub(c.wrapping_sub(b).wrapping_mul(3))
}

/// The first of two stretches less the second.
#[inline(always)]
fn squares(a: i32, b: i32, c: i32, d: i32) -> i32 {
    b.wrapping_sub(a).wrapping_sub(d.wrapping_sub(c))
}

/// Adds the blobs in `rows` of one octave's `levels` to `scratch.found`.
pub fn detect(integral: &Integral, levels: &[Level], rows: Range<usize>, threshold: f32, scratch: &mut Scratch) {
    let Level { octave, columns, rows: height, .. } = levels[0];
    let (columns, height, filter_count) = (columns as usize, height as usize, levels.len() + 2);
    let filters: [Filter; 10] = std::array::from_fn(|layer| Filter::new(octave, layer));
    let (pitch, halves) = (columns + PADDING, 3 * (integral.stride() + PADDING));
    scratch.integers.resize(halves, 0);
    scratch.responses.resize(3 * filter_count * pitch, 0.0);
    let ring = |layer: usize, y: usize| (3 * layer + y % 3) * pitch..(3 * layer + y % 3 + 1) * pitch;

    for newest in rows.start.saturating_sub(1)..=rows.end {
        for (layer, filter) in filters[..filter_count].iter().enumerate() {
            let responses = &mut scratch.responses[ring(layer, newest)];
            filter.respond(integral, &levels[0], newest, &mut scratch.integers, responses);
        }
        let Some(y) = newest.checked_sub(1).filter(|y| rows.contains(y)) else { continue };
        for (layer, level) in (1..).zip(levels) {
            let margin = filters[layer + 1].margin + 1;
            if y < margin || y + margin >= height || 2 * margin >= columns {
                continue;
            }
            let around = [layer - 1, layer, layer + 1]
                .map(|layer| [y - 1, y, y + 1].map(|y| &scratch.responses[ring(layer, y)]));
            let searched = margin..columns - margin;
            dispatch!(simd::level(), simd => peaks(simd, around[1], searched, threshold, &mut scratch.columns));
            for &x in &scratch.columns {
                let response = around[1][1][x];
                if around[0][1][x].max(around[2][1][x]) >= response {
                    continue;
                }
                let cube = around.map(|rows| rows.map(|row| [row[x - 1], row[x], row[x + 1]]));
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
                };
                scratch.found.push(Candidate { keypoint, place: level.place(x, y) });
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
