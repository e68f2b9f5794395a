//! The gradients around a keypoint, lined up for vectors.

use std::ops::Range;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::features::sift::plan::Site;
use crate::geometry::Size;
use crate::runtime::simd::prefetch;

pub const LANES: usize = 16;
/// The gradients that are listed at a time. They stay in the first-level cache.
const BATCH: usize = 512;

/// In 256ths of a grey level, and followed by a vector to spare.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub samples: &'a [u16],
    pub size: Size,
}

impl Layer<'_> {
    /// Starts to bring the samples within `reach` of a site into the cache.
    pub fn prefetch(&self, site: &Site, reach: f32) {
        let around = |middle: i32, side: usize| {
            let [start, end] = [middle - reach as i32 - 1, middle + reach as i32 + 2];
            start.clamp(0, side as i32) as usize..end.clamp(0, side as i32) as usize
        };
        for y in around(site.y, self.size.height) {
            prefetch(&self.samples[y * self.size.width..][around(site.x, self.size.width)]);
        }
    }
}

/// Sixteen gradients. Lanes past the last have no magnitude.
pub struct Block<S: Simd> {
    /// From the keypoint, in samples.
    pub across: f32x16<S>,
    pub down: f32x16<S>,
    pub magnitude: f32x16<S>,
    /// Degrees anticlockwise, from 0 to 360.
    pub direction: f32x16<S>,
}

/// Offsets across and down, and slopes rightwards and upwards.
pub struct Gradients([[f32; BATCH + LANES]; 4]);

impl Default for Gradients {
    fn default() -> Self {
        Self([[0.0; BATCH + LANES]; 4])
    }
}

impl Gradients {
    /// Visits the rows within `radius` of the site. In each, `span` gives the offsets that are wanted.
    #[inline(always)]
    pub fn visit<S: Simd>(
        &mut self,
        simd: S,
        (layer, site): (Layer, Site),
        radius: i32,
        span: impl Fn(i32) -> Range<i32>,
        mut visitor: impl FnMut(Block<S>),
    ) {
        let (width, height, mut count) = (layer.size.width, layer.size.height as i32, 0);
        let lanes = f32x16::from_fn(simd, |lane| lane as f32);
        let rows = (site.y - radius).max(1)..(site.y + radius + 1).min(height - 1);
        for y in rows {
            let span = span(y - site.y);
            let (start, end) = ((site.x + span.start).max(1), (site.x + span.end).min(width as i32 - 1));
            if start >= end {
                continue;
            }
            let (middle, length) = (y as usize * width + start as usize, (end - start) as usize);
            // One check for the three rows, which end with a whole vector.
            let rows = &layer.samples[middle - width..][..2 * width + length.next_multiple_of(LANES)];
            for x in (0..length).step_by(LANES) {
                // SAFETY: `x` is below `length`, and no row starts later than the last.
                let from = |row: usize| unsafe { rows.get_unchecked(row + x..row + x + LANES) };
                let ([across, down, rightwards, upwards], at) = (&mut self.0, count.min(BATCH));
                (lanes + (start - site.x + x as i32) as f32).store_slice(&mut across[at..][..LANES]);
                down[at..][..LANES].fill((y - site.y) as f32);
                subtract(from(width + 1), from(width - 1), &mut rightwards[at..][..LANES]);
                subtract(from(0), from(2 * width), &mut upwards[at..][..LANES]);
                count += LANES.min(length - x);
                if count > BATCH - LANES {
                    self.drain(simd, std::mem::take(&mut count), &mut visitor);
                }
            }
        }
        self.drain(simd, count, &mut visitor);
    }

    #[inline(always)]
    fn drain<S: Simd>(&mut self, simd: S, count: usize, visitor: &mut impl FnMut(Block<S>)) {
        self.0.iter_mut().for_each(|list| list[count..][..LANES].fill(0.0));
        for at in (0..count).step_by(LANES) {
            let across = f32x16::from_slice(simd, &self.0[0][at..][..LANES]);
            let down = f32x16::from_slice(simd, &self.0[1][at..][..LANES]);
            let x = f32x16::from_slice(simd, &self.0[2][at..][..LANES]);
            let y = f32x16::from_slice(simd, &self.0[3][at..][..LANES]);
            visitor(Block { across, down, magnitude: (x * x + y * y).sqrt(), direction: direction(simd, x, y) });
        }
    }
}

#[inline(always)]
fn subtract(first: &[u16], second: &[u16], differences: &mut [f32]) {
    let mut own = [0.0; LANES];
    for lane in 0..LANES {
        own[lane] = (i32::from(first[lane]) - i32::from(second[lane])) as f32;
    }
    differences.copy_from_slice(&own);
}

/// OpenCV's polynomial. It is 0.01 degrees out on a diagonal, which is where two bins of angles meet.
#[inline(always)]
fn direction<S: Simd>(simd: S, x: f32x16<S>, y: f32x16<S>) -> f32x16<S> {
    let (across, up) = (x.abs(), y.abs());
    let slope = across.min(up) / across.max(up).max(1.0);
    let square = slope * slope;
    let angle = (((square * -2.539_724_6 + 8.914) * square - 18.667_446) * square + 57.283_627) * slope;
    let angle = up.simd_gt(across).select(f32x16::splat(simd, 90.0) - angle, angle);
    let angle = x.simd_lt(0.0).select(f32x16::splat(simd, 180.0) - angle, angle);
    y.simd_lt(0.0).select(f32x16::splat(simd, 360.0) - angle, angle)
}
