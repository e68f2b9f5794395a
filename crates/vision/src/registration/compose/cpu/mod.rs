//! Warping on the CPU. Each function has a twin in `compose.cl`.

mod blend;
mod deep;
mod source;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use rayon::prelude::*;

pub use self::blend::{Layer, blend};
use self::source::{FULL, Source};
use super::placement::Placement;
use crate::pixels::{Image, ImageView};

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
        let to_canvas = packing::<S, CHANNELS>(simd, rgb_offsets);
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

/// The shuffle that puts each four samples in the canvas's format, at the front of their sixteen bytes.
#[inline(always)]
fn packing<S: Simd, const CHANNELS: usize>(simd: S, rgb_offsets: [usize; 3]) -> u8x64<S> {
    let channel_at = |offset: usize| rgb_offsets.iter().position(|&own| own == offset).unwrap_or(3);
    u8x64::from_fn(simd, |byte| ((byte % 16 / CHANNELS * 4 + channel_at(byte % 16 % CHANNELS)) % 16) as u8)
}
