//! Warping and blending on the CPU. Each function has a twin in `compose.cl`.

use fearless_simd::{i32x4, i32x16, prelude::*, u8x16};
use rayon::prelude::*;

use super::layers::{Layer, Placement, SEAM_WIDTH};
use crate::pixels::{Image, ImageView, PixelFormat};

/// Samples are placed to one part in this many of a pixel.
const PHASES: usize = 128;
/// A sample's channels have eight bits of fraction.
const FULL: i32 = 255 << 8;
const PIXELS_PER_TASK: usize = 1 << 13;

/// Catmull-Rom weights that add up to 1024.
static CUBIC: [[i32; 4]; PHASES] = {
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

/// A picture, ready to be sampled.
struct Source<'a> {
    view: ImageView<'a>,
    channels: usize,
    last: [f32; 2],
    /// Shuffles a run of the picture's bytes into four pixels of red, green, blue and alpha.
    to_rgba: [u8; 16],
    /// The least value of each channel, which makes pictures without alpha opaque.
    floor: [i32; 4],
}

impl<'a> Source<'a> {
    fn new(view: ImageView<'a>) -> Self {
        let ([red, green, blue], channels) = (view.format().rgb_offsets(), view.format().channels());
        Self {
            view,
            channels,
            last: [view.width() as f32 - 1.0, view.height() as f32 - 1.0],
            to_rgba: std::array::from_fn(|byte| {
                (byte / 4 * channels + [red, green, blue, channels - 1][byte % 4]) as u8
            }),
            floor: [0, 0, 0, if channels == 4 { 0 } else { FULL }],
        }
    }

    /// Bicubic, with the edges repeated.
    #[inline(always)]
    fn sample<S: Simd>(&self, simd: S, [x, y]: [f32; 2]) -> i32x4<S> {
        let fixed = |value: f32, last: f32| (at_most(at_least(value, 0.0), last) * PHASES as f32 + 0.5) as i32 as usize;
        let (x, y) = (fixed(x, self.last[0]), fixed(y, self.last[1]));
        let (column, row, across, down) = (x / PHASES, y / PHASES, &CUBIC[x % PHASES], &CUBIC[y % PHASES]);
        let (view, stride) = (&self.view, self.view.stride());
        let is_inside = column >= 1 && column + 2 < view.width() && row >= 1;
        let start = if is_inside { (row - 1) * stride + (column - 1) * self.channels } else { usize::MAX / 2 };
        let mut columns = i32x16::splat(simd, 0);
        if let Some(block) = view.pixels().get(start..start + 3 * stride + 16) {
            for tap in 0..4 {
                columns += self.widen(simd, &block[tap * stride..][..16]) * down[tap];
            }
        } else {
            for (run, &weight) in self.runs_at_edge(column, row).iter().zip(down) {
                columns += self.widen(simd, run) * weight;
            }
        }
        let (west, east) = columns.split();
        let ((a, b), (c, d)) = (west.split(), east.split());
        let sum = a * across[0] + b * across[1] + c * across[2] + d * across[3];
        ((sum + 2048) >> 12u32).max(i32x4::from_slice(simd, &self.floor)).min(FULL)
    }

    #[inline(always)]
    fn widen<S: Simd>(&self, simd: S, run: &[u8]) -> i32x16<S> {
        let bytes = u8x16::from_slice(simd, run).swizzle_dyn(u8x16::from_slice(simd, &self.to_rgba));
        let (low, _) = bytes.combine(bytes).widen();
        let (west, east) = low.widen();
        west.combine(east).bitcast()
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
    fn sample_pixel<S: Simd>(&self, simd: S, placement: &Placement, x: f32, y: f32) -> i32x4<S> {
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

/// The share of the canvas pixel `(x, y)` that the picture covers.
#[inline(always)]
fn coverage(placement: &Placement, x: f32, y: f32) -> f32 {
    let inside = placement.edges.iter().fold(0.5, |least, edge| at_most(edge[0] * x + (edge[1] * y + edge[2]), least));
    at_least(inside + 0.5, 0.0)
}

/// Lays `colour` over a pixel, with an opacity of up to 256.
#[inline(always)]
fn paint(pixel: &mut [u8], format: PixelFormat, colour: [i32; 4], opacity: i32) {
    let mix = |old: &mut u8, new: i32, opacity: i32| {
        *old = ((new * opacity + (i32::from(*old) << 8) * (256 - opacity) + 32768) >> 16) as u8
    };
    if let [grey] = pixel {
        return mix(grey, (9798 * colour[0] + 19235 * colour[1] + 3735 * colour[2]) >> 15, opacity);
    }
    let mut share = opacity;
    if let Some(alpha) = pixel.get_mut(3) {
        // Alpha is not premultiplied, so the less there is underneath, the more the new colour counts.
        share = opacity * 255 * 256 / (opacity * 255 + i32::from(*alpha) * (256 - opacity)).max(1);
        mix(alpha, FULL, opacity);
    }
    for (offset, value) in format.rgb_offsets().into_iter().zip(colour) {
        mix(&mut pixel[offset], value, share);
    }
}

pub fn draw(picture: ImageView, placement: &Placement, canvas: &mut Image) {
    let (source, format, rect) = (Source::new(picture), canvas.format(), placement.rect());
    let (channels, row_bytes) = (format.channels(), canvas.view().stride());
    let rows =
        canvas.pixels_mut().par_chunks_mut(row_bytes).enumerate().skip(rect.y as usize).take(rect.height as usize);
    rows.with_min_len(1 + PIXELS_PER_TASK / rect.width as usize).for_each(|(y, row)| {
        fearless_simd::dispatch!(crate::simd::level(), simd => {
            for (x, pixel) in (rect.x..rect.right()).zip(row[rect.x as usize * channels..].chunks_exact_mut(channels)) {
                let covered = coverage(placement, x as f32, y as f32);
                if covered > 0.0 {
                    let colour = source.sample_pixel(simd, placement, x as f32, y as f32).to_array();
                    paint(pixel, format, colour, (covered * colour[3] as f32 * (1.0 / 255.0) + 0.5) as i32);
                }
            }
        });
    });
}

/// A layer's weight at the canvas pixel `(x, y)`, and where that is in its picture.
#[inline(always)]
fn weigh(layer: &Layer, x: f32, y: f32) -> (f32, [f32; 2]) {
    let point = locate(&layer.mix.placement, x, y);
    let tent = |at: f32, side: usize| at_least(1.0 - ((2.0 * at + 1.0) / side as f32 - 1.0).abs(), 0.0);
    (tent(point[0], layer.picture.width()) * tent(point[1], layer.picture.height()) * layer.mix.trust, point)
}

/// Fills `band`, the rows from `top` on of a canvas `width` wide.
pub fn blend(layers: &[Layer], width: usize, format: PixelFormat, top: usize, band: &mut [u8]) {
    let sources: Vec<_> = layers.iter().map(|layer| [layer.picture, layer.thumbnail].map(Source::new)).collect();
    band.par_chunks_mut(width * format.channels()).enumerate().for_each(|(row, pixels)| {
        let y = (top + row) as i32;
        let crosses = |layer: &Layer| (layer.mix.placement.bounds[1]..layer.mix.placement.bounds[3]).contains(&y);
        let crossing: Vec<_> = layers.iter().zip(&sources).filter(|(layer, _)| crosses(layer)).collect();
        fearless_simd::dispatch!(crate::simd::level(), simd => {
            for (x, pixel) in pixels.chunks_exact_mut(format.channels()).enumerate() {
                paint(pixel, format, blend_pixel(simd, &crossing, x as i32, y as f32), 256);
            }
        });
    });
}

/// Two bands: broad shading fades across the whole overlap, and fine detail switches at a narrow seam.
#[inline(always)]
fn blend_pixel<S: Simd>(simd: S, layers: &[(&Layer, &[Source; 2])], column: i32, y: f32) -> [i32; 4] {
    let covers = |layer: &Layer| (layer.mix.placement.bounds[0]..layer.mix.placement.bounds[2]).contains(&column);
    let (layers, x) = (layers.iter().filter(|(layer, _)| covers(layer)), column as f32);
    let best = layers.clone().fold(0.0, |best, (layer, _)| at_least(weigh(layer, x, y).0, best));
    let (mut shading, mut detail, mut shading_weight, mut detail_weight) = ([0.0; 3], [0.0; 3], 0.0, 0.0);
    for (layer, [picture, thumbnail]) in layers {
        let ((weight, point), mix) = (weigh(layer, x, y), &layer.mix);
        if weight <= 0.0 {
            continue;
        }
        let small = [0, 1].map(|axis| (point[axis] + 0.5) * mix.thumbnail_scale[axis] - 0.5);
        let (smooth, share) = (thumbnail.sample(simd, small), weight / best);
        let sharpness = at_least(1.0 - (1.0 - share) / SEAM_WIDTH, 0.0);
        let sharp = if sharpness > 0.0 { picture.sample_pixel(simd, &mix.placement, x, y) } else { smooth };
        for channel in 0..3 {
            shading[channel] += share * mix.gains[channel] * smooth[channel] as f32;
            detail[channel] += sharpness * mix.gains[channel] * (sharp[channel] - smooth[channel]) as f32;
        }
        shading_weight += share;
        detail_weight += sharpness;
    }
    let mut colour = [0; 4];
    for channel in 0..if best > 0.0 { 3 } else { 0 } {
        let value = shading[channel] / shading_weight + detail[channel] / detail_weight;
        colour[channel] = at_most(at_least(value, 0.0), FULL as f32) as i32;
    }
    colour
}
