//! From a frame's samples to 8-bit pixels, in fixed point. `decode.cl` does the same on a GPU.
//!
//! Chroma is repeated, not interpolated, so that encoding the result gives back the same samples.

use bytemuck::{Pod, Zeroable};

use super::format::{Channel, FrameFormat};
use crate::Result;
use crate::geometry::Size;
use crate::pixels::image::{Image, PixelFormat};
use crate::runtime::simd::vectorized;

/// What a worker needs of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tones {
    /// Only its brightness. For YUV that is the luma plane, so chroma is not read.
    Grey,
    Colour,
}

impl Tones {
    pub fn pixel_format(self, format: FrameFormat) -> PixelFormat {
        if self == Self::Grey && format.sampling().is_some() { PixelFormat::Grey } else { format.pixel_format() }
    }
}

/// The level of black, and the levels that luma and chroma span.
pub(super) fn levels(format: FrameFormat) -> (i32, f64, f64) {
    let (step, max) = (1 << (format.depth - 8), f64::from(format.max_sample()));
    if format.colours.is_full_range { (0, max, max) } else { (16 * step, f64::from(219 * step), f64::from(224 * step)) }
}

/// The arithmetic, laid out as in `decode.cl`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Recipe {
    channels: [Channel; 4],
    channel_count: i32,
    is_deep: i32,
    mixes_chroma: i32,
    max_sample: i32,
    black: i32,
    /// The fractional bits of the weights below.
    bits: i32,
    gain: i32,
    alpha_gain: i32,
    /// What blue and red chroma add to red, green and blue.
    chroma_weights: [[i32; 2]; 3],
}

/// How one kind of frame becomes pixels.
pub(crate) struct Decoding {
    pub size: Size,
    pub output: PixelFormat,
    pub recipe: Recipe,
}

impl Decoding {
    pub fn new(size: Size, format: FrameFormat, tones: Tones) -> Self {
        let (output, (black, luma_span, chroma_span)) = (tones.pixel_format(format), levels(format));
        // As many bits as leave room for a sum of three products in 31.
        let bits = if format.depth == 8 { 16 } else { 21 };
        let fixed = |weight: f64| (weight * 255.0 * f64::from(1 << bits)).round() as i32;
        let [red, blue] = format.colours.luma_weights;
        let (to_red, to_blue, green) = (2.0 * (1.0 - red), 2.0 * (1.0 - blue), 1.0 - red - blue);
        let chroma_weights = [[0.0, to_red], [-to_blue * blue / green, -to_red * red / green], [to_blue, 0.0]];
        let stored = format.channels(size);
        let recipe = Recipe {
            channels: std::array::from_fn(|index| stored.get(index).copied().unwrap_or_default()),
            channel_count: output.channels() as i32,
            is_deep: (format.depth > 8).into(),
            mixes_chroma: (format.sampling().is_some() && tones == Tones::Colour).into(),
            max_sample: format.max_sample().into(),
            black,
            bits,
            gain: fixed(1.0 / luma_span),
            alpha_gain: fixed(1.0 / f64::from(format.max_sample())),
            chroma_weights: chroma_weights.map(|pair| pair.map(|weight| fixed(weight / chroma_span))),
        };
        Self { size, output, recipe }
    }

    /// How many of the frame's first bytes are read.
    pub fn input_bytes(&self) -> usize {
        let channels = &self.recipe.channels[..self.output.channels()];
        channels.iter().map(|channel| channel.size(self.size).area()).sum::<usize>() << self.recipe.is_deep
    }

    pub fn run(&self, bytes: &[u8]) -> Result<Image> {
        let mut image = Image::blank(self.size.width, self.size.height, self.output)?;
        match self.recipe.is_deep {
            0 => self.fill(bytes, i32::from, image.pixels_mut()),
            _ => {
                let max = self.recipe.max_sample;
                let level = |sample| i32::from(u16::from_le_bytes(sample)).min(max);
                self.fill(bytes.as_chunks().0, level, image.pixels_mut());
            }
        }
        Ok(image)
    }

    fn fill<S: Copy + Default>(&self, samples: &[S], level: impl Fn(S) -> i32 + Copy, pixels: &mut [u8]) {
        let Recipe { channels, black, bits, gain, alpha_gain, mixes_chroma, .. } = self.recipe;
        let half = 1 << (bits - 1);
        match (mixes_chroma, self.output.channels()) {
            (0, _) => vectorized!({
                for (pixel, &sample) in pixels.iter_mut().zip(samples) {
                    *pixel = to_byte((level(sample) - black) * gain + half, bits);
                }
            }),
            (_, 3) => self.mix_chroma::<S, 3>(samples, level, pixels),
            (_, _) => self.mix_chroma::<S, 4>(samples, level, pixels),
        }
        if self.output.channels() == 4 {
            let alpha = samples[channels[3].start as usize..].iter().step_by(channels[3].column_step as usize);
            for (pixel, &sample) in pixels.as_chunks_mut::<4>().0.iter_mut().zip(alpha) {
                pixel[3] = to_byte(level(sample) * alpha_gain + half, bits);
            }
        }
    }

    fn mix_chroma<S: Copy + Default, const CHANNELS: usize>(
        &self,
        samples: &[S],
        level: impl Fn(S) -> i32 + Copy,
        pixels: &mut [u8],
    ) {
        let Recipe { channels, black, bits, gain, max_sample, chroma_weights, .. } = self.recipe;
        let [[_, v_to_red], [u_to_green, v_to_green], [u_to_blue, _]] = chroma_weights;
        let (width, [column_shift, row_shift]) = (self.size.width, channels[1].shifts);
        let (half, neutral) = (1 << (bits - 1), max_sample / 2 + 1);
        let mut wide = [(); 2].map(|()| vec![S::default(); width + 1]);
        vectorized!({
            for (y, (row, luma)) in pixels.chunks_mut(CHANNELS * width).zip(samples.chunks(width)).enumerate() {
                for (wide, plane) in wide.iter_mut().zip(&channels[1..]).filter(|_| y % (1 << row_shift) == 0) {
                    let narrow = &samples[plane.index(0, y >> row_shift)..][..plane.row_step as usize];
                    match column_shift {
                        0 => wide[..width].copy_from_slice(narrow),
                        _ => wide.as_chunks_mut().0.iter_mut().zip(narrow).for_each(|(pair, &it)| *pair = [it, it]),
                    }
                }
                let row = row.as_chunks_mut::<CHANNELS>().0;
                for (((pixel, &luma), &u), &v) in row.iter_mut().zip(luma).zip(&wide[0]).zip(&wide[1]) {
                    let (luma, u, v) = ((level(luma) - black) * gain + half, level(u) - neutral, level(v) - neutral);
                    pixel[0] = to_byte(luma + v * v_to_red, bits);
                    pixel[1] = to_byte(luma + u * u_to_green + v * v_to_green, bits);
                    pixel[2] = to_byte(luma + u * u_to_blue, bits);
                }
            }
        });
    }
}

#[inline(always)]
fn to_byte(fixed: i32, bits: i32) -> u8 {
    (fixed >> bits).clamp(0, 255) as u8
}
