//! From a frame's samples to 8-bit pixels, in fixed point. `decode.cl` does the same on a GPU.
//!
//! Chroma is repeated, not interpolated, so that encoding the result gives back the same samples.

use bytemuck::{Pod, Zeroable};

use super::format::{Channel, FrameFormat, Matrix};
use super::light::{CHROMA_REACH, green_of};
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
pub(in crate::pixels) fn levels(format: FrameFormat) -> (i32, f64, f64) {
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
    is_constant_luminance: i32,
    /// What the two chroma samples add to red, green and blue. Under constant luminance, green is found from the
    /// others, and each pair is instead what a negative and a positive sample add to its own colour.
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
        let chroma_weights = match format.colours.matrix {
            Matrix::Weighted => [[0.0, to_red], [-to_blue * blue / green, -to_red * red / green], [to_blue, 0.0]],
            Matrix::YCgCo => {
                [[-1.0, 1.0], [1.0, 0.0], [-1.0, -1.0]].map(|pair| pair.map(|it| it * chroma_span / luma_span))
            }
            Matrix::ConstantLuminance => [CHROMA_REACH[1], [0.0; 2], CHROMA_REACH[0]],
        };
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
            is_constant_luminance: (format.colours.matrix == Matrix::ConstantLuminance).into(),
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
        let Recipe { bits, chroma_weights: [red, green, blue], .. } = self.recipe;
        if self.recipe.is_constant_luminance != 0 {
            self.mix_rows::<S, CHANNELS>(samples, level, pixels, |luma, u, v| {
                let red = to_byte(luma + v * red[usize::from(v > 0)], bits);
                let blue = to_byte(luma + u * blue[usize::from(u > 0)], bits);
                [red, green_of(to_byte(luma, bits).into(), red.into(), blue.into()) as u8, blue]
            });
        } else {
            self.mix_rows::<S, CHANNELS>(
                samples,
                level,
                pixels,
                #[inline(always)]
                |luma, u, v| {
                    let mix = |[from_u, from_v]: [i32; 2]| to_byte(luma + u * from_u + v * from_v, bits);
                    [mix(red), mix(green), mix(blue)]
                },
            );
        }
    }

    /// `colour` gets a pixel's luma in fixed point, and its chroma less the neutral level.
    fn mix_rows<S: Copy + Default, const CHANNELS: usize>(
        &self,
        samples: &[S],
        level: impl Fn(S) -> i32 + Copy,
        pixels: &mut [u8],
        colour: impl Fn(i32, i32, i32) -> [u8; 3] + Copy,
    ) {
        let Recipe { channels, black, bits, gain, max_sample, .. } = self.recipe;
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
                    let luma = (level(luma) - black) * gain + half;
                    [pixel[0], pixel[1], pixel[2]] = colour(luma, level(u) - neutral, level(v) - neutral);
                }
            }
        });
    }
}

#[inline(always)]
fn to_byte(fixed: i32, bits: i32) -> u8 {
    (fixed >> bits).clamp(0, 255) as u8
}
