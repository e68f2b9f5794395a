//! Warping and blending on the CPU. Each function has a twin in `compose.cl`.

mod source;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use rayon::prelude::*;

use self::source::{FULL, Source, at_least, at_most, locate};
use super::layers::{Layer, Placement, SEAM_WIDTH};
use crate::pixels::{Image, ImageView, PixelFormat};

const PIXELS_PER_TASK: usize = 1 << 13;

/// Lays `colour` over a pixel, with an opacity of up to 256.
#[inline(always)]
fn paint(pixel: &mut [u8], rgb_offsets: [usize; 3], colour: [i32; 4], opacity: i32) {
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
    for channel in 0..3 {
        mix(&mut pixel[rgb_offsets[channel]], colour[channel], share);
    }
}

pub fn draw(picture: ImageView, placement: &Placement, canvas: &mut Image) {
    let (source, format, rect) = (Source::new(picture), canvas.format(), placement.rect());
    let (channels, row_bytes, own_channels) = (format.channels(), canvas.view().stride(), picture.format().channels());
    let is_plain = own_channels < 4 && own_channels <= channels && placement.samples == 1;
    let rows =
        canvas.pixels_mut().par_chunks_mut(row_bytes).enumerate().skip(rect.y as usize).take(rect.height as usize);
    rows.with_min_len(1 + PIXELS_PER_TASK / rect.width as usize).for_each(|(y, row)| {
        let row = &mut row[rect.x as usize * channels..rect.right() as usize * channels];
        let brush = Brush { source: &source, placement, is_plain, rgb_offsets: format.rgb_offsets(), y: y as f32 };
        fearless_simd::dispatch!(crate::runtime::simd::level(), simd => match channels {
            1 => brush.draw_row::<_, 1>(simd, row),
            3 => brush.draw_row::<_, 3>(simd, row),
            _ => brush.draw_row::<_, 4>(simd, row),
        });
    });
}

/// Draws one row of the canvas.
struct Brush<'a> {
    source: &'a Source<'a>,
    placement: &'a Placement,
    /// Whether a pixel that the picture covers is one sample, as it is.
    is_plain: bool,
    rgb_offsets: [usize; 3],
    y: f32,
}

impl Brush<'_> {
    #[inline(always)]
    fn draw_row<S: Simd, const CHANNELS: usize>(&self, simd: S, row: &mut [u8]) {
        let Self { source, placement, is_plain, rgb_offsets, y } = *self;
        // Puts each four samples in the canvas's format, at the front of their sixteen bytes.
        let channel_at = |offset: usize| rgb_offsets.iter().position(|&own| own == offset).unwrap_or(3);
        let to_canvas =
            u8x64::from_fn(simd, |byte| ((byte % 16 / CHANNELS * 4 + channel_at(byte % 16 % CHANNELS)) % 16) as u8);
        let opaque = u8x64::from_fn(simd, |byte| if byte % 4 == 3 { 255 } else { 0 });
        for (left, run) in (placement.bounds[0]..).step_by(16).zip(row.as_chunks_mut::<CHANNELS>().0.chunks_mut(16)) {
            let is_covered = placement.coverage(left as f32, y).min(placement.coverage((left + 15) as f32, y)) >= 1.0;
            if is_covered
                && is_plain
                && run.len() == 16
                && let Some(colours) = source.sample_run(simd, placement, left as f32, y)
            {
                let pixels = (colours | opaque).swizzle_dyn_within_blocks(to_canvas).to_array();
                for (four, pixels) in run.chunks_exact_mut(4).zip(pixels.chunks_exact(16)) {
                    four.as_flattened_mut().copy_from_slice(&pixels[..4 * CHANNELS]);
                }
                continue;
            }
            for (x, pixel) in (left..).zip(run) {
                let covered = placement.coverage(x as f32, y);
                if covered > 0.0 {
                    let colour = source.sample_pixel(simd, placement, x as f32, y).to_array();
                    paint(pixel, rgb_offsets, colour, (covered * colour[3] as f32 * (1.0 / 255.0) + 0.5) as i32);
                }
            }
        }
    }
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
    let rgb_offsets = format.rgb_offsets();
    band.par_chunks_mut(width * format.channels()).enumerate().for_each(|(row, pixels)| {
        let y = (top + row) as i32;
        let crosses = |layer: &Layer| (layer.mix.placement.bounds[1]..layer.mix.placement.bounds[3]).contains(&y);
        let crossing: Vec<_> = layers.iter().zip(&sources).filter(|(layer, _)| crosses(layer)).collect();
        fearless_simd::dispatch!(crate::runtime::simd::level(), simd => {
            for (x, pixel) in pixels.chunks_exact_mut(format.channels()).enumerate() {
                paint(pixel, rgb_offsets, blend_pixel(simd, &crossing, x as i32, y as f32), 256);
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
