//! Bringing pictures to the window's size, and small changes of pose and light. All of it is plain IEEE arithmetic, so a sample
//! is the same on every machine.

use crate::geometry::Size;
use crate::pixels::ImageView;

const MAX_JITTER_SHIFT: f64 = 0.03;
const MAX_JITTER_SCALE: f64 = 0.06;
const MAX_JITTER_DEGREES: f64 = 6.0;
/// The most by which brightness changes across and down the window, as a share of that at its centre.
const MAX_JITTER_LIGHT: [f64; 2] = [1.0, 0.5];

/// For each output sample, its first input sample and the share of each from there on.
///
/// An output averages the span that it covers, or one pixel's width if that is more, which is bilinear.
fn coverage(from: usize, to: usize) -> Vec<(usize, Vec<f32>)> {
    let ratio = from as f64 / to as f64;
    let spans = (0..to).map(|sample| {
        let (centre, reach) = ((sample as f64 + 0.5) * ratio, ratio.max(1.0) / 2.0);
        let (start, end) = ((centre - reach).max(0.0), (centre + reach).min(from as f64));
        let share = |pixel: usize| ((end.min(pixel as f64 + 1.0) - start.max(pixel as f64)) / (end - start)) as f32;
        (start as usize, (start as usize..end.ceil() as usize).map(share).collect())
    });
    spans.collect()
}

/// A grey picture stretched to `size`, averaged over areas so that fine detail does not alias.
pub(super) fn fit(grey: ImageView, size: Size) -> Vec<u8> {
    let columns = coverage(grey.width(), size.width);
    let (mut pixels, mut blended) = (Vec::with_capacity(size.area()), vec![0.0; grey.width()]);
    for (first, shares) in coverage(grey.height(), size.height) {
        blended.fill(0.0);
        for (y, share) in (first..).zip(shares) {
            blended.iter_mut().zip(grey.row(y)).for_each(|(sum, &pixel)| *sum += share * f32::from(pixel));
        }
        pixels.extend(columns.iter().map(|(first, shares)| {
            (shares.iter().zip(&blended[*first..]).map(|(share, value)| share * value).sum::<f32>() + 0.5) as u8
        }));
    }
    pixels
}

pub(super) fn mirrored(pixels: &[u8], width: usize) -> Vec<u8> {
    pixels.chunks(width).flat_map(|row| row.iter().rev().copied()).collect()
}

/// A random number from `-limit` to `limit`.
pub(super) fn within(limit: f64, random: &mut fastrand::Rng) -> f64 {
    (f64::from(random.u32(..)) / f64::from(u32::MAX) * 2.0 - 1.0) * limit
}

/// A copy that is shifted, scaled and turned by about as much as a detector's windows miss an object, and lit
/// from a side.
pub(super) fn jittered(pixels: &[u8], size: Size, random: &mut fastrand::Rng) -> Vec<u8> {
    let light = MAX_JITTER_LIGHT.map(|limit| within(limit, random));
    let (sin, cos) = libm::sincos(within(MAX_JITTER_DEGREES, random).to_radians());
    let scale = 1.0 + within(MAX_JITTER_SCALE, random);
    let centre = [size.width, size.height].map(|side| (side as f64 - 1.0) / 2.0);
    let shift = [size.width, size.height].map(|side| within(MAX_JITTER_SHIFT, random) * side as f64);
    let tap = |position: f64, side: usize| {
        let position = position.clamp(0.0, side as f64 - 1.0);
        let index = (position as usize).min(side - 2);
        (index, position - index as f64)
    };
    let moved = (0..size.area()).map(|at| {
        let (x, y) = ((at % size.width) as f64 - centre[0], (at / size.width) as f64 - centre[1]);
        let (column, across) = tap(centre[0] + shift[0] + scale * (cos * x - sin * y), size.width);
        let (row, down) = tap(centre[1] + shift[1] + scale * (sin * x + cos * y), size.height);
        let blend = |at: usize| f64::from(pixels[at]) * (1.0 - across) + f64::from(pixels[at + 1]) * across;
        let grey = blend(row * size.width + column) * (1.0 - down) + blend((row + 1) * size.width + column) * down;
        (grey * (1.0 + light[0] * x / size.width as f64 + light[1] * y / size.height as f64) + 0.5) as u8
    });
    moved.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pixels::PixelFormat;

    #[test]
    fn fitting_averages_when_reducing_and_interpolates_when_enlarging() {
        let row = |pixels: &[u8], width| {
            fit(ImageView::new(pixels.len(), 1, PixelFormat::Grey, pixels).unwrap(), Size::new(width, 1))
        };
        assert_eq!(row(&[0, 255, 0, 255, 30, 30], 2), [85, 105]);
        assert_eq!(row(&[0, 100], 4), [0, 25, 75, 100]);
        assert_eq!(row(&[3, 255, 1], 3), [3, 255, 1]);
    }

    #[test]
    fn jitter_moves_a_spot_a_little_and_keeps_the_light_at_the_centre() {
        let (size, random) = (Size::new(21, 21), &mut fastrand::Rng::with_seed(1));
        let mut spot = [0; 21 * 21];
        spot[5 * 21 + 5] = 100;
        for _ in 0..20 {
            let (moved, lit) = (jittered(&spot, size, random), jittered(&[100; 21 * 21], size, random));
            let brightest = (0..moved.len()).max_by_key(|&at| moved[at]).unwrap();
            assert!(moved != spot && (brightest % 21).abs_diff(5).max((brightest / 21).abs_diff(5)) <= 2);
            assert!(lit[10 * 21 + 10] == 100 && lit.iter().any(|&pixel| pixel != 100));
        }
    }
}
