//! From a JPEG's decoded planes to pixels, with libjpeg's arithmetic to the bit.
//!
//! The library can do this too, but then its luma plane, which is the picture's grey, would cost a second decoding.

use fearless_simd::dispatch;
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Frame, FrameFormat};
use libjpeg_turbo_rs::{ColorSpace, ComponentInfo, RawImage};

use crate::decode::Coded;
use crate::decode::raster::Raster;

/// One component, at its own size.
struct Plane<'a> {
    samples: &'a [u8],
    stride: usize,
    size: Size,
    /// The columns and rows of pixels that share a sample.
    factors: [usize; 2],
}

impl Plane<'_> {
    fn row(&self, y: usize) -> &[u8] {
        &self.samples[y.min(self.size.height - 1) * self.stride..][..self.size.width]
    }

    /// Row `y` of the picture. A doubled sample is three parts of itself and one of its nearer neighbour; any other
    /// is repeated.
    #[inline(always)]
    fn upsample(&self, y: usize, sums: &mut [u16], row: &mut [u8]) {
        let own = y / self.factors[1];
        let is_upper = y.is_multiple_of(2);
        let (near, far) = (self.row(own), self.row(if is_upper { own.saturating_sub(1) } else { own + 1 }));
        let blend = |(&near, &far): (&u8, &u8)| 3 * u16::from(near) + u16::from(far);
        let width = self.size.width;
        match self.factors {
            [1, 2] => {
                let bias = if is_upper { 1 } else { 2 };
                row.iter_mut().zip(near.iter().zip(far)).for_each(|(to, pair)| *to = ((blend(pair) + bias) >> 2) as u8);
            }
            [2, rows @ (1 | 2)] if width > 2 => {
                let (far, biases) = if rows == 2 { (far, [8, 7]) } else { (near, [4, 8]) };
                sums[1..].iter_mut().zip(near.iter().zip(far)).for_each(|(sum, pair)| *sum = blend(pair));
                sums[0] = sums[1];
                sums[width + 1] = sums[width];
                let neighbours = sums[..width].iter().zip(&sums[1..]).zip(&sums[2..]);
                for (pair, ((left, own), right)) in row.as_chunks_mut().0.iter_mut().zip(neighbours) {
                    *pair = [((3 * own + left + biases[0]) >> 4) as u8, ((3 * own + right + biases[1]) >> 4) as u8];
                }
            }
            [1, _] => row[..width].copy_from_slice(near),
            [columns, _] => row.chunks_mut(columns).zip(near).for_each(|(run, &sample)| run.fill(sample)),
        }
    }
}

/// The picture, and its grey if that is not OpenCV's grey of the picture. An unknown `space` is left as it is stored.
pub(super) fn to_pixels(
    raw: &RawImage,
    components: &[ComponentInfo],
    space: ColorSpace,
) -> Coded<(Raster, Option<Raster>)> {
    let size = Size::new(raw.width, raw.height);
    let planes = planes_of(raw, components)?;
    let channels = if space == ColorSpace::Unknown { planes.len() } else { planes.len().min(3) };
    let has_luma = matches!(space, ColorSpace::YCbCr | ColorSpace::Rgb);
    let mut pixels = vec![0; size.area() * channels];
    let mut luma = Vec::with_capacity(if has_luma { size.area() } else { 0 });
    // With room for the last sample's repeats.
    let mut rows = [(); 4].map(|()| vec![0; size.width + 4]);
    let mut sums = vec![0; size.width + 2];
    dispatch!(kestrel_cv::simd::level(), _simd => {
        for (y, pixels) in pixels.chunks_mut(size.width * channels).enumerate() {
            for (plane, row) in planes.iter().zip(&mut rows) {
                plane.upsample(y, &mut sums, row);
            }
            let [first, second, third, black] = rows.each_mut().map(|row| &mut row[..size.width]);
            if space == ColorSpace::YCbCr {
                luma.extend_from_slice(first);
            }
            if matches!(space, ColorSpace::YCbCr | ColorSpace::Ycck) {
                for ((first, second), third) in first.iter_mut().zip(&mut *second).zip(&mut *third) {
                    [*first, *second, *third] = ycbcr_to_rgb([*first, *second, *third]);
                }
            }
            if matches!(space, ColorSpace::Cmyk | ColorSpace::Ycck) {
                for inks in [&mut *first, &mut *second, &mut *third] {
                    inks.iter_mut().zip(&*black).for_each(|(ink, &black)| *ink = light(*ink, black, space));
                }
            }
            if channels == 3 {
                for (pixel, ((red, green), blue)) in pixels.as_chunks_mut().0.iter_mut().zip(first.iter().zip(&*second).zip(&*third)) {
                    *pixel = [*red, *green, *blue];
                }
            } else {
                for (channel, row) in rows[..channels].iter().enumerate() {
                    pixels[channel..].iter_mut().step_by(channels).zip(row).for_each(|(to, &sample)| *to = sample);
                }
            }
            if space == ColorSpace::Rgb {
                luma.extend(pixels.as_chunks().0.iter().map(|&pixel| rgb_to_ycbcr(pixel)[0]));
            }
        }
    });
    let luma = has_luma.then(|| Raster::new(size, 1, 8, luma)).transpose()?;
    Ok((Raster::new(size, channels, 8, pixels)?, luma))
}

/// The planes as they are, if they are sampled as those of `format` are.
pub(super) fn to_frame(raw: &RawImage, components: &[ComponentInfo], format: FrameFormat) -> Option<Frame> {
    let (planes, chroma) = (planes_of(raw, components).ok()?, format.sampling()?.shifts().map(|shift| 1 << shift));
    planes.iter().map(|plane| plane.factors).eq([[1, 1], chroma, chroma]).then_some(())?;
    let rows = Vec::from_iter(planes.iter().flat_map(|plane| (0..plane.size.height).map(|y| plane.row(y))));
    Frame::new(planes[0].size, format, rows.concat()).ok()
}

fn planes_of<'a>(raw: &'a RawImage, components: &[ComponentInfo]) -> Coded<Vec<Plane<'a>>> {
    let samplings: Vec<_> = components.iter().map(|it| [it.horizontal_sampling, it.vertical_sampling]).collect();
    let factors = sharing_factors(&samplings).ok_or("JPEG whose planes are sampled in odd ratios cannot be read")?;
    let planes = raw.planes.iter().zip(&raw.plane_widths).zip(factors).map(|((samples, &stride), factors)| {
        let size = Size::new(raw.width.div_ceil(factors[0]), raw.height.div_ceil(factors[1]));
        Plane { samples, stride, size, factors }
    });
    Ok(planes.collect())
}

/// For each component, the columns and rows of pixels that share a sample, if those are whole numbers.
pub(crate) fn sharing_factors(samplings: &[[u8; 2]]) -> Option<Vec<[usize; 2]>> {
    let factor = |sampling: &[u8; 2], axis: usize| {
        let finest = samplings.iter().map(|it| it[axis]).max()?;
        (finest.checked_rem(sampling[axis])? == 0).then(|| usize::from(finest / sampling[axis]))
    };
    samplings.iter().map(|sampling| Some([factor(sampling, 0)?, factor(sampling, 1)?])).collect()
}

/// The light that an ink and black let through, as OpenCV has it. Adobe stores 255 for no ink, but for YCCK's colours.
#[inline(always)]
fn light(stored: u8, black: u8, space: ColorSpace) -> u8 {
    let ink = if space == ColorSpace::Ycck { stored } else { 255 - stored };
    black - ((u16::from(ink) * u16::from(black)) >> 8) as u8
}

/// JFIF's formula, with 16 fractional bits.
#[inline(always)]
pub(crate) fn ycbcr_to_rgb([y, cb, cr]: [u8; 3]) -> [u8; 3] {
    let (y, cb, cr) = ((i32::from(y) << 16) + (1 << 15), i32::from(cb) - 128, i32::from(cr) - 128);
    let level = |fixed: i32| (fixed >> 16).clamp(0, 255) as u8;
    [level(y + 91_881 * cr), level(y - 22_554 * cb - 46_802 * cr), level(y + 116_130 * cb)]
}

/// Its inverse.
#[inline(always)]
pub(crate) fn rgb_to_ycbcr(pixel: [u8; 3]) -> [u8; 3] {
    [0, 1, 2].map(|index| ycbcr_component(pixel, index) as u8)
}

#[inline(always)]
pub(crate) fn ycbcr_component([red, green, blue]: [u8; 3], index: usize) -> i32 {
    const NEUTRAL: i32 = (128 << 16) + (1 << 15) - 1;
    const FORMULAS: [[i32; 4]; 3] =
        [[19_595, 38_470, 7_471, 1 << 15], [-11_059, -21_709, 32_768, NEUTRAL], [32_768, -27_439, -5_329, NEUTRAL]];
    let [of_red, of_green, of_blue, offset] = FORMULAS[index];
    (of_red * i32::from(red) + of_green * i32::from(green) + of_blue * i32::from(blue) + offset) >> 16
}
