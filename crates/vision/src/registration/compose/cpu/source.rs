//! Bicubic samples of a picture.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x16, i32x4, i32x8, i32x16, u8x16, u8x32, u8x64, u32x16};

use crate::pixels::ImageView;
use crate::registration::compose::placement::Placement;

/// Samples are placed to one part in this many of a pixel.
pub const PHASES: usize = 128;
/// A sample's channels have eight bits of fraction.
pub const FULL: i32 = 255 << 8;

/// Catmull-Rom weights that add up to 1024.
pub static CUBIC: [[i32; 4]; PHASES] = {
    let (mut table, mut phase) = ([[0; 4]; PHASES], 0);
    while phase < PHASES {
        let t = phase as i32;
        let before = (((256 - t) * t - 16384) * t + 2048) >> 12;
        let next = (((512 - 3 * t) * t + 16384) * t + 2048) >> 12;
        let after = ((t - 128) * t * t + 2048) >> 12;
        table[phase] = [before, 1024 - before - next - after, next, after];
        phase += 1;
    }
    table
};

/// The same weights, laid out like the pixels that [`Source::to_pairs`] gives.
static CUBIC_PAIRS: [[i16; 16]; PHASES] = {
    let (mut table, mut at) = ([[0; 16]; PHASES], 0);
    while at < 16 * PHASES {
        table[at / 16][at % 16] = CUBIC[at / 16][at % 16 / 8 * 2 + at % 2] as i16;
        at += 1;
    }
    table
};

/// A picture, ready to be sampled.
pub struct Source<'a> {
    view: ImageView<'a>,
    pixels: &'a [u8],
    stride: usize,
    channels: usize,
    /// The columns with a whole run of four pixels after them are below this.
    whole_runs: usize,
    /// The columns and rows below these have a whole vector after them, and three rows under them.
    roomy: [u32; 2],
    last: [f32; 2],
    /// Shuffles a run of four pixels into words: red, green, blue and alpha of the first two, then of the others.
    to_pairs: [u8; 32],
    /// The least value of each channel, which makes pictures without alpha opaque.
    floor: [i32; 4],
}

impl<'a> Source<'a> {
    pub fn new(view: ImageView<'a>) -> Self {
        let ([red, green, blue], channels) = (view.format().rgb_offsets(), view.format().channels());
        let offset =
            |word: usize| (word / 8 * 2 + word % 2) * channels + [red, green, blue, channels - 1][word / 2 % 4];
        Self {
            view,
            pixels: view.pixels(),
            stride: view.stride(),
            channels,
            whole_runs: view.width().saturating_sub(3),
            roomy: [(view.width() + 1).saturating_sub(16_usize.div_ceil(channels)), view.height().saturating_sub(3)]
                .map(|end| end as u32),
            last: [view.width() as f32 - 1.0, view.height() as f32 - 1.0],
            to_pairs: std::array::from_fn(|byte| offset(byte / 2) as u8),
            floor: [0, 0, 0, if channels == 4 { 0 } else { FULL }],
        }
    }

    /// Bicubic, with the edges repeated.
    #[inline(always)]
    pub fn sample<S: Simd>(&self, simd: S, [x, y]: [f32; 2]) -> i32x4<S> {
        self.sample_at(simd, in_phases(x, self.last[0]), in_phases(y, self.last[1]))
    }

    /// The samples of sixteen canvas pixels from `(left, y)` on, as bytes: red, green, blue and alpha of each. `None` if
    /// any is near an edge of the picture. It rounds as [`locate`] and [`Self::sample`] do.
    #[inline(always)]
    pub fn sample_run<S: Simd>(&self, simd: S, placement: &Placement, left: f32, y: f32) -> Option<u8x64<S>> {
        let (map, x) = (&placement.map, f32x16::from_fn(simd, |lane| lane as f32) + left);
        let scale = f32x16::splat(simd, 1.0) / (x * map[6] + (map[7] * y + map[8])).max_precise(1e-12);
        let across = (x * map[0] + (map[1] * y + map[2])) * scale;
        let colours = self.sample_points(simd, [across, (x * map[3] + (map[4] * y + map[5])) * scale])?;
        let mut levels = [u32x16::splat(simd, 0); 4];
        for (levels, colours) in levels.iter_mut().zip(colours) {
            *levels = ((colours + 128) >> 8u32).bitcast();
        }
        Some(levels[0].narrow(levels[1]).narrow(levels[2].narrow(levels[3])))
    }

    /// The samples at sixteen points, four to a vector; `None` if any is near an edge. Alpha is junk if there is none.
    #[inline(always)]
    pub fn sample_points<S: Simd>(&self, simd: S, points: [f32x16<S>; 2]) -> Option<[i32x16<S>; 4]> {
        let mut fixed = [u32x16::splat(simd, 0); 2];
        for axis in 0..2 {
            let at: i32x16<S> = (points[axis].max_precise(0.0).min(self.last[axis]) * PHASES as f32 + 0.5).to_int();
            fixed[axis] = at.bitcast();
        }
        let (columns, rows) = ((fixed[0] >> PHASES.ilog2()) - 1, (fixed[1] >> PHASES.ilog2()) - 1);
        if !(columns.simd_lt(self.roomy[0]) & rows.simd_lt(self.roomy[1])).all_true() {
            return None;
        }
        // These go through memory, which is quicker than taking each lane out of a vector.
        let places =
            [columns * self.channels as u32, rows, fixed[0] & (PHASES as u32 - 1), fixed[1] & (PHASES as u32 - 1)];
        let places = [places[0].to_array(), places[1].to_array(), places[2].to_array(), places[3].to_array()];
        let [lefts, rows, across, down] = std::hint::black_box(&places);
        let (mut colours, pixels, stride) = ([[0; 4]; 16], self.pixels, self.stride);
        for (lane, colour) in colours.iter_mut().enumerate() {
            let start = rows[lane] as usize * stride + lefts[lane] as usize;
            let across = i16x16::from_slice(simd, &CUBIC_PAIRS[across[lane] as usize % PHASES]);
            let mut sums = i32x8::splat(simd, 0);
            for (tap, &weight) in CUBIC[down[lane] as usize % PHASES].iter().enumerate() {
                // SAFETY: below `roomy`, four rows have sixteen bytes each from this column on.
                let run = unsafe { pixels.get_unchecked(start + tap * stride..start + tap * stride + 16) };
                sums += self.weigh_run(simd, run, across) * weight;
            }
            let (west, east) = sums.split();
            (west + east).store_slice(colour);
        }
        let mut samples = [i32x16::splat(simd, 0); 4];
        for (samples, sums) in samples.iter_mut().zip(colours.as_flattened().chunks_exact(16)) {
            *samples = ((i32x16::from_slice(simd, sums) + 2048) >> 12u32).max(0).min(FULL);
        }
        Some(samples)
    }

    /// The sample at a point of the picture, in parts of a pixel.
    #[inline(always)]
    fn sample_at<S: Simd>(&self, simd: S, x: i32, y: i32) -> i32x4<S> {
        let (x, y, stride) = (x as u32 as usize, y as u32 as usize, self.stride);
        let (column, row, down) = (x / PHASES, y / PHASES, &CUBIC[y % PHASES]);
        let across = i16x16::from_slice(simd, &CUBIC_PAIRS[x % PHASES]);
        let is_inside = column.wrapping_sub(1) < self.whole_runs && row >= 1;
        let start = if is_inside { (row - 1) * stride + (column - 1) * self.channels } else { usize::MAX / 2 };
        let mut sums = i32x8::splat(simd, 0);
        if let Some(block) = self.pixels.get(start..start + 3 * stride + 16) {
            for tap in 0..4 {
                sums += self.weigh_run(simd, &block[tap * stride..][..16], across) * down[tap];
            }
        } else {
            for (run, &weight) in self.runs_at_edge(column, row).iter().zip(down) {
                sums += self.weigh_run(simd, run, across) * weight;
            }
        }
        let (west, east) = sums.split();
        ((west + east + 2048) >> 12u32).max(i32x4::from_slice(simd, &self.floor)).min(FULL)
    }

    #[inline(always)]
    fn weigh_run<S: Simd>(&self, simd: S, run: &[u8], weights: i16x16<S>) -> i32x8<S> {
        let run = u8x16::from_slice(simd, run);
        let words = simd.swizzle_dyn_within_blocks_u8x32(run.combine(run), u8x32::from_slice(simd, &self.to_pairs));
        simd.pairwise_dot_product_i16x16(words.bitcast::<i16x16<S>>() & 255, weights)
    }

    #[cold]
    fn runs_at_edge(&self, column: usize, row: usize) -> [[u8; 16]; 4] {
        std::array::from_fn(|tap| {
            let (pixels, mut run) = (self.view.row((row + tap).saturating_sub(1).min(self.view.height() - 1)), [0; 16]);
            for (tap, pixel) in run.chunks_mut(self.channels).take(4).enumerate() {
                let x = (column + tap).saturating_sub(1).min(self.view.width() - 1);
                pixel.copy_from_slice(&pixels[x * self.channels..][..self.channels]);
            }
            run
        })
    }

    /// The mean of the samples in the canvas pixel `(x, y)`.
    #[inline(always)]
    pub fn sample_pixel<S: Simd>(&self, simd: S, placement: &Placement, x: f32, y: f32) -> i32x4<S> {
        let count = placement.samples;
        if count == 1 {
            return self.sample(simd, locate(placement, x, y));
        }
        let (mut sum, offset) = (i32x4::splat(simd, 0), |index: i32| (index as f32 + 0.5) / count as f32 - 0.5);
        for index in 0..count * count {
            sum += self.sample(simd, locate(placement, x + offset(index % count), y + offset(index / count)));
        }
        i32x4::from_fn(simd, |channel| sum[channel] / (count * count))
    }
}

/// A coordinate between 0 and `last`, in parts of a pixel.
#[inline(always)]
pub fn in_phases(value: f32, last: f32) -> i32 {
    (at_most(at_least(value, 0.0), last) * PHASES as f32 + 0.5) as i32
}

/// Unlike `f32::max`, these are one instruction. They turn NaN into the limit.
#[inline(always)]
fn at_least(value: f32, limit: f32) -> f32 {
    if value > limit { value } else { limit }
}

#[inline(always)]
fn at_most(value: f32, limit: f32) -> f32 {
    if value < limit { value } else { limit }
}

#[inline(always)]
fn locate(placement: &Placement, x: f32, y: f32) -> [f32; 2] {
    let map = &placement.map;
    let scale = 1.0 / at_least(map[6] * x + (map[7] * y + map[8]), 1e-12);
    [(map[0] * x + (map[1] * y + map[2])) * scale, (map[3] * x + (map[4] * y + map[5])) * scale]
}
