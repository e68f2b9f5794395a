//! Between a video's planes and pictures.
//!
//! ffmpeg's scaler takes ten times as long to do this exactly, and its quick ways shift colours on every trip. Chroma
//! is repeated on the way in and averaged on the way out, so a pixel that nobody draws on comes back as it was.

use fearless_simd::{Level, dispatch};
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Image, ImageView, PixelFormat};

use crate::picture::blank;

/// Fractional bits of the fixed-point weights.
const BITS: u32 = 16;
const HALF: i32 = 1 << (BITS - 1);

/// How many pixels share a chroma sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chroma {
    /// 4:2:0.
    Quarter,
    /// 4:2:2.
    Half,
    /// 4:4:4.
    Full,
}

/// A luma plane followed by two chroma planes, and what their numbers mean.
#[derive(Clone, Copy, Debug)]
pub(super) struct Planes {
    pub size: Size,
    pub chroma: Chroma,
    /// The shares of red and blue in luma.
    pub weights: [f64; 2],
    pub is_full_range: bool,
}

fn fixed(value: f64) -> i32 {
    (value * f64::from(1 << BITS)).round() as i32
}

#[inline(always)]
fn level(fixed: i32) -> u8 {
    (fixed >> BITS).clamp(0, 255) as u8
}

/// Stretches luma from 16..=235 to 0..=255.
pub(super) fn expand_range(luma: &mut [u8]) {
    let gain = fixed(255.0 / 219.0);
    dispatch!(Level::new(), _simd => luma.iter_mut().for_each(|y| *y = level((i32::from(*y) - 16) * gain + HALF)));
}

/// Rounds little-endian samples of ten bits to eight.
pub(super) fn narrow_ten_bits(bytes: &[u8]) -> Vec<u8> {
    bytes.as_chunks().0.iter().map(|&sample| ((u16::from_le_bytes(sample).min(1020) + 2) >> 2) as u8).collect()
}

impl Planes {
    pub fn bytes(&self) -> usize {
        self.size.area() + 2 * self.chroma_size().area()
    }

    /// The columns and rows of pixels that share a chroma sample.
    fn block(&self) -> (usize, usize) {
        (if self.chroma == Chroma::Full { 1 } else { 2 }, if self.chroma == Chroma::Quarter { 2 } else { 1 })
    }

    fn chroma_size(&self) -> Size {
        Size::new(self.size.width.div_ceil(self.block().0), self.size.height.div_ceil(self.block().1))
    }

    /// The level of black, and the shares of 0..=255 that luma and chroma span.
    fn range(&self) -> (i32, f64, f64) {
        if self.is_full_range { (0, 1.0, 1.0) } else { (16, 219.0 / 255.0, 224.0 / 255.0) }
    }

    pub fn decode(&self, planes: &[u8]) -> Image {
        let ([red, blue], (black, luma_span, chroma_span)) = (self.weights, self.range());
        let (v_to_red, u_to_blue) = (2.0 * (1.0 - red) / chroma_span, 2.0 * (1.0 - blue) / chroma_span);
        let (u_to_green, v_to_green) = (u_to_blue * blue / (1.0 - red - blue), v_to_red * red / (1.0 - red - blue));
        let [gain, v_to_red, u_to_blue, u_to_green, v_to_green] =
            [1.0 / luma_span, v_to_red, u_to_blue, u_to_green, v_to_green].map(fixed);

        let (width, chroma_size, (columns, rows)) = (self.size.width, self.chroma_size(), self.block());
        let (luma, chroma) = planes.split_at(self.size.area());
        let mut wide = [vec![0; columns * chroma_size.width], vec![0; columns * chroma_size.width]];
        let mut image = blank(self.size, PixelFormat::Rgb);
        dispatch!(Level::new(), _simd => {
            for (y, (rgb, luma)) in image.pixels_mut().chunks_mut(3 * width).zip(luma.chunks(width)).enumerate() {
                for (wide, plane) in wide.iter_mut().zip(chroma.chunks(chroma_size.area())).filter(|_| y % rows == 0) {
                    let row = &plane[y / rows * chroma_size.width..][..chroma_size.width];
                    match columns {
                        1 => wide.copy_from_slice(row),
                        _ => wide.as_chunks_mut().0.iter_mut().zip(row).for_each(|(pair, &it)| *pair = [it, it]),
                    }
                }
                for (((rgb, &y), &u), &v) in rgb.as_chunks_mut().0.iter_mut().zip(luma).zip(&wide[0]).zip(&wide[1]) {
                    let (y, u, v) = ((i32::from(y) - black) * gain + HALF, i32::from(u) - 128, i32::from(v) - 128);
                    let green = y - u * u_to_green - v * v_to_green;
                    *rgb = [level(y + v * v_to_red), level(green), level(y + u * u_to_blue)];
                }
            }
        });
        image
    }

    /// Replaces `planes` with those of an RGB picture.
    pub fn encode(&self, rgb: ImageView, planes: &mut Vec<u8>) {
        let ([red, blue], (black, luma_span, chroma_span)) = (self.weights, self.range());
        let green = 1.0 - red - blue;
        let to_luma = [red, green, blue].map(|share| fixed(share * luma_span));
        let to_u = [-red, -green, 1.0 - blue].map(|share| fixed(share * chroma_span / (2.0 - 2.0 * blue)));
        let to_v = [1.0 - red, -green, -blue].map(|share| fixed(share * chroma_span / (2.0 - 2.0 * red)));

        let (width, chroma_size, (columns, rows)) = (self.size.width, self.chroma_size(), self.block());
        planes.resize(self.bytes(), 0);
        let (luma, chroma) = planes.split_at_mut(self.size.area());
        let mut sums = [vec![0; columns * chroma_size.width], vec![0; columns * chroma_size.width]];
        let shift = (columns * rows).ilog2();
        let mean = |sum: i32| level((sum >> shift) + (128 << BITS) + HALF);
        dispatch!(Level::new(), _simd => {
            // An odd last row or column is counted twice.
            for y in 0..rows * chroma_size.height {
                let source = y.min(self.size.height - 1);
                let (pixels, [u, v]) = (rgb.row(source).as_chunks::<3>().0, &mut sums);
                for (((pixel, luma), u), v) in pixels.iter().zip(&mut luma[source * width..]).zip(u).zip(v) {
                    let (r, g, b) = (i32::from(pixel[0]), i32::from(pixel[1]), i32::from(pixel[2]));
                    *luma = level(r * to_luma[0] + g * to_luma[1] + b * to_luma[2] + (black << BITS) + HALF);
                    *u += r * to_u[0] + g * to_u[1] + b * to_u[2];
                    *v += r * to_v[0] + g * to_v[1] + b * to_v[2];
                }
                for (sums, plane) in sums.iter_mut().zip(chroma.chunks_mut(chroma_size.area())) {
                    if y % rows < rows - 1 {
                        continue;
                    }
                    sums[columns * chroma_size.width - 1] = sums[width - 1];
                    let row = plane[y / rows * chroma_size.width..].iter_mut();
                    match columns {
                        1 => row.zip(&*sums).for_each(|(to, &sum)| *to = mean(sum)),
                        _ => row.zip(sums.as_chunks::<2>().0).for_each(|(to, pair)| *to = mean(pair[0] + pair[1])),
                    }
                    sums.fill(0);
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BT709: [f64; 2] = [0.2126, 0.0722];

    #[test]
    fn colour_bars_have_their_standard_levels() {
        let planes = Planes { size: Size::new(3, 1), chroma: Chroma::Full, weights: BT709, is_full_range: false };
        let bars = Image::new(3, 1, PixelFormat::Rgb, vec![255, 255, 255, 255, 0, 0, 0, 0, 255]).unwrap();
        let mut bytes = Vec::new();
        planes.encode(bars.view(), &mut bytes);
        assert_eq!(bytes, [235, 63, 32, 128, 102, 240, 128, 240, 118]);
    }

    #[test]
    fn limited_range_planes_come_back_exactly() {
        for chroma in [Chroma::Quarter, Chroma::Half, Chroma::Full] {
            for (width, height) in [(1, 1), (2, 2), (67, 5), (130, 4)] {
                let planes = Planes { size: Size::new(width, height), chroma, weights: BT709, is_full_range: false };
                let level = |at: usize| if at < width * height { 70 + at * 37 % 110 } else { 108 + at * 13 % 40 } as u8;
                let (before, mut after): (Vec<_>, _) = ((0..planes.bytes()).map(level).collect(), Vec::new());
                planes.encode(planes.decode(&before).view(), &mut after);
                assert_eq!(before, after, "{planes:?}");
            }
        }
    }

    #[test]
    fn luma_is_stretched_with_exact_rounding() {
        let mut luma: Vec<u8> = (0..=255).collect();
        expand_range(&mut luma);
        assert!((0..256).all(|y| luma[y] == ((y as f64 - 16.0) * 255.0 / 219.0).round() as u8));
    }
}
