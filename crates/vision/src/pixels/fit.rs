//! Stretching a crop to a set size, averaged over areas so that fine detail does not alias.
//!
//! It is plain IEEE arithmetic in a fixed order, so a sample is the same on every machine.

use super::{CpuGrey, ImageView};
use crate::geometry::Size;
use crate::runtime::simd::vectorized;

/// What each output sample along one axis takes from the input.
struct Coverage {
    taps: usize,
    firsts: Vec<usize>,
    shares: Vec<f32>,
}

impl Coverage {
    /// An output averages the span that it covers, or one pixel's width if that is more, which is bilinear.
    fn new(from: usize, to: usize) -> Self {
        let ratio = from as f64 / to as f64;
        let spans = (0..to).map(|sample| {
            let (centre, reach) = ((sample as f64 + 0.5) * ratio, ratio.max(1.0) / 2.0);
            ((centre - reach).max(0.0), (centre + reach).min(from as f64))
        });
        let taps = spans.clone().map(|(start, end)| end.ceil() as usize - start as usize).max().unwrap_or(1);
        let mut coverage = Self { taps, firsts: Vec::with_capacity(to), shares: Vec::with_capacity(to * taps) };
        for (start, end) in spans {
            let first = (start as usize).min(from - taps);
            let share = |pixel: f64| ((end.min(pixel + 1.0) - start.max(pixel)).max(0.0) / (end - start)) as f32;
            coverage.firsts.push(first);
            coverage.shares.extend((first..first + taps).map(|pixel| share(pixel as f64)));
        }
        coverage
    }

    /// For each output sample, its first input sample and the share of each from there on.
    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = (usize, &[f32])> {
        self.firsts.iter().copied().zip(self.shares.chunks_exact(self.taps))
    }
}

/// The grey of `picture`, stretched to `size`.
pub(crate) fn fit(picture: ImageView, size: Size) -> Vec<u8> {
    let mut pixels = vec![0; size.area()];
    fit_into(picture, size, &mut pixels);
    pixels
}

/// As [`fit`], into `output`.
pub(crate) fn fit_into(picture: ImageView, size: Size, output: &mut [u8]) {
    let mut converted = CpuGrey::default();
    let grey = converted.load(picture.into()).expect("the picture is on the host");
    if grey.size() != size {
        stretch(grey, size, output);
    } else if grey.stride() == size.width {
        output.copy_from_slice(&grey.pixels()[..size.area()]);
    } else {
        output.chunks_mut(size.width).zip(grey.rows()).for_each(|(output, row)| output.copy_from_slice(row));
    }
}

fn stretch(grey: ImageView, size: Size, output: &mut [u8]) {
    let (columns, rows) = (Coverage::new(grey.width(), size.width), Coverage::new(grey.height(), size.height));
    let mut blended = vec![0.0; grey.width()];
    vectorized!({
        for ((first, shares), output) in rows.iter().zip(output.chunks_mut(size.width)) {
            blended.fill(0.0);
            for (y, share) in (first..).zip(shares) {
                blended.iter_mut().zip(grey.row(y)).for_each(|(sum, &pixel)| *sum += share * f32::from(pixel));
            }
            for (pixel, (first, shares)) in output.iter_mut().zip(columns.iter()) {
                *pixel =
                    (shares.iter().zip(&blended[first..]).map(|(share, sum)| share * sum).sum::<f32>() + 0.5) as u8;
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pixels::PixelFormat;

    #[test]
    fn fitting_averages_when_reducing_and_interpolates_when_enlarging() {
        for (pixels, expected) in [
            (&[0, 255, 0, 255, 30, 30][..], &[85, 105][..]),
            (&[0, 100], &[0, 25, 75, 100]),
            (&[0, 30, 90], &[10, 70]),
            (&[7], &[7, 7, 7]),
            (&[3, 255, 1], &[3, 255, 1]),
        ] {
            let (from, to) = (pixels.len(), expected.len());
            let view = |width, height| ImageView::new(width, height, PixelFormat::Grey, pixels).unwrap();
            assert_eq!(fit(view(from, 1), Size::new(to, 1)), expected);
            assert_eq!(fit(view(1, from), Size::new(1, to)), expected);
        }
    }
}
