//! Small changes of pose, light and camera. All of it is plain IEEE arithmetic, so a sample is the same on every machine.

use crate::geometry::Size;

/// As a share of the window's sides.
const MAX_SHIFT: f64 = 0.03;
const MAX_SCALE: f64 = 0.08;
const MAX_DEGREES: f64 = 8.0;
/// The most by which brightness changes across and down the window, as a share of that at its centre.
const MAX_LIGHT: [f64; 2] = [1.0, 0.5];
/// The logarithm of the most by which shadows are lifted or deepened.
const MAX_TONE: f64 = 0.8;
/// The most of a pixel's difference from its neighbours that is added or taken away.
const MAX_SHARPENING: f64 = 1.0;
/// The largest standard deviation of the grain, as a share of the picture's.
const MAX_GRAIN: f64 = 0.3;

pub(super) fn mirrored(pixels: &[u8], width: usize) -> Vec<u8> {
    pixels.chunks(width).flat_map(|row| row.iter().rev().copied()).collect()
}

/// A random number from `-limit` to `limit`.
pub(super) fn within(limit: f64, random: &mut fastrand::Rng) -> f64 {
    (f64::from(random.u32(..)) / f64::from(u32::MAX) * 2.0 - 1.0) * limit
}

/// A copy in another pose and light, as if from another camera.
///
/// Crops tend to be smooth, while a detector's windows are reduced with two taps, and so are sharp and grainy. Without
/// copies that are too, a cascade learns that objects are the smooth windows.
pub(super) fn jittered(pixels: &[u8], size: Size, random: &mut fastrand::Rng) -> Vec<u8> {
    let (light, tone) = (MAX_LIGHT.map(|limit| within(limit, random)), libm::exp(within(MAX_TONE, random)));
    let sharpening = within(MAX_SHARPENING, random);
    let grain = within(MAX_GRAIN, random).abs() * deviation(pixels) * 3.0_f64.sqrt();
    let (moved, Size { width, height }) = (moved(pixels, size, random), size);
    let slope =
        |light: f64, side: usize| (0..side).map(move |along| light * ((along as f64 + 0.5) / side as f64 - 0.5));
    let (across, mut copy) = (Vec::from_iter(slope(light[0], width)), Vec::with_capacity(size.area()));
    for (y, down) in slope(light[1], height).enumerate() {
        let [above, row, below] = [y.saturating_sub(1), y, y + 1].map(|y| &moved[y.min(height - 1) * width..][..width]);
        copy.extend(across.iter().enumerate().map(|(x, across)| {
            let around = (row[x.saturating_sub(1)] + row[(x + 1).min(width - 1)] + above[x] + below[x]) / 4.0;
            let grey = (row[x] + sharpening * (row[x] - around)).clamp(0.0, 255.0);
            let grey = grey * tone / (1.0 + (tone - 1.0) * grey / 255.0);
            (grey * (1.0 + across + down) + within(grain, random) + 0.5) as u8
        }));
    }
    copy
}

fn deviation(pixels: &[u8]) -> f64 {
    let mean =
        |power| pixels.iter().map(|&pixel| u64::from(pixel).pow(power)).sum::<u64>() as f64 / pixels.len() as f64;
    (mean(2) - mean(1) * mean(1)).max(0.0).sqrt()
}

/// A copy that is shifted, scaled and turned by about as much as a detector's windows miss an object.
fn moved(pixels: &[u8], size: Size, random: &mut fastrand::Rng) -> Vec<f64> {
    let (sin, cos) = libm::sincos(within(MAX_DEGREES, random).to_radians());
    let scale = 1.0 + within(MAX_SCALE, random);
    let centre = [size.width, size.height].map(|side| (side as f64 - 1.0) / 2.0);
    let shift = [size.width, size.height].map(|side| within(MAX_SHIFT, random) * side as f64);
    let tap = |position: f64, side: usize| {
        let position = position.clamp(0.0, side as f64 - 1.0);
        let index = (position as u32).min(side as u32 - 2);
        (index as usize, position - f64::from(index))
    };
    let mut moved = Vec::with_capacity(size.area());
    for y in (0..size.height as u32).map(|y| f64::from(y) - centre[1]) {
        moved.extend((0..size.width as u32).map(|x| f64::from(x) - centre[0]).map(|x| {
            let (column, across) = tap(centre[0] + shift[0] + scale * (cos * x - sin * y), size.width);
            let (row, down) = tap(centre[1] + shift[1] + scale * (sin * x + cos * y), size.height);
            let blend = |at: usize| f64::from(pixels[at]) * (1.0 - across) + f64::from(pixels[at + 1]) * across;
            blend(row * size.width + column) * (1.0 - down) + blend((row + 1) * size.width + column) * down
        }));
    }
    moved
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jitter_moves_a_spot_a_little_and_adds_grain() {
        let (size, random) = (Size::new(21, 21), &mut fastrand::Rng::with_seed(1));
        let (mut spot, mut grainy) = ([50; 21 * 21], 0);
        spot[5 * 21..7 * 21].chunks_mut(21).for_each(|row| row[5..7].fill(250));
        for _ in 0..20 {
            let copy = jittered(&spot, size, random);
            let brightest = (0..copy.len()).max_by_key(|&at| copy[at]).unwrap();
            assert!((3..=8).contains(&(brightest % 21)) && (3..=8).contains(&(brightest / 21)), "{brightest}");
            let is_speck = |run: &[u8]| run[1] > run[0].max(run[2]);
            grainy += usize::from(copy[15 * 21..16 * 21].windows(3).any(is_speck));
        }
        assert!(grainy >= 8, "{grainy}");
    }
}
