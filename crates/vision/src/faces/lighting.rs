//! Evening out a picture's light. `normalize_pictures` in `faces.cl` is the twin of this file.

use crate::geometry::Size;
use crate::runtime::simd::{round, vectorized};

/// The standard deviation of an evened picture, in grey levels.
pub(super) const CONTRAST: f32 = 32.0;
/// The byte that stands for no difference.
pub(super) const ZERO: u8 = 128;
/// A picture with less variance than this is blank: rounding alone gives 1/12.
pub(super) const BLANK_VARIANCE: f32 = 0.25;
/// The energy given to a blank picture, which puts it as far from face space as a picture can be.
const BLANK_ENERGY: u32 = u32::MAX;
pub(super) const FRACTION_BITS: u32 = 12;

/// Lifts the shadows of pictures of one size, and removes their brightness, slope from left to right, and contrast.
pub(super) struct Lighting {
    /// For each pixel, twice its distance to the right of the middle.
    pub ramp: Vec<i16>,
    /// The sum of the ramp's squares.
    pub ramp_energy: f32,
}

/// In fixed point, an evened pixel is `gain * pixel + slope * ramp + base`.
struct Correction {
    gain: i32,
    slope: i32,
    base: i32,
}

impl Lighting {
    pub fn new(size: Size) -> Self {
        let row: Vec<i16> = (0..size.width as i16).map(|x| 2 * x + 1 - size.width as i16).collect();
        let row_energy: usize = row.iter().map(|&step| usize::from(step.unsigned_abs()).pow(2)).sum();
        Self { ramp: row.repeat(size.height), ramp_energy: (row_energy * size.height) as f32 }
    }

    pub fn is_blank(&self, pixels: &[u8]) -> bool {
        self.correction(pixels).is_none()
    }

    /// Replaces each pixel by its evened value less `mean`, around [`ZERO`]. Returns the sum of those differences' squares.
    pub fn normalize(&self, pixels: &mut [u8], mean: &[i8]) -> u32 {
        // The square root shows detail in hair and shade, and leaves a change of exposure a change of contrast.
        vectorized!({
            pixels.iter_mut().for_each(|pixel| *pixel = round((255.0 * f32::from(*pixel)).sqrt()) as u8);
        });
        self.even_out(pixels, mean)
    }

    fn even_out(&self, pixels: &mut [u8], mean: &[i8]) -> u32 {
        let Some(Correction { gain, slope, base }) = self.correction(pixels) else {
            pixels.fill(ZERO);
            return BLANK_ENERGY;
        };
        vectorized!({
            let mut energy = 0_u32;
            for ((pixel, &ramp), &mean) in pixels.iter_mut().zip(&self.ramp).zip(mean) {
                let evened = (gain * i32::from(*pixel) + slope * i32::from(ramp) + base) >> FRACTION_BITS;
                let difference = (evened - i32::from(mean)).clamp(-128, 127);
                *pixel = (difference + i32::from(ZERO)) as u8;
                energy += (difference * difference) as u32;
            }
            energy
        })
    }

    /// `None` for a blank picture.
    fn correction(&self, pixels: &[u8]) -> Option<Correction> {
        let (sum, squares, tilt) = vectorized!({
            let (mut sum, mut squares, mut tilt) = (0_u32, 0_u32, 0_i32);
            for (&pixel, &ramp) in pixels.iter().zip(&self.ramp) {
                sum += u32::from(pixel);
                squares += u32::from(pixel) * u32::from(pixel);
                tilt += i32::from(pixel) * i32::from(ramp);
            }
            (sum, squares, tilt)
        });
        let (count, tilt) = (pixels.len() as f32, tilt as f32);
        let scatter = (pixels.len() as i64 * i64::from(squares) - i64::from(sum).pow(2)) as f32 / count;
        let slope = tilt / self.ramp_energy;
        let variance = (scatter - slope * tilt) / count;
        (variance >= BLANK_VARIANCE).then(|| {
            let gain = (CONTRAST * (1 << FRACTION_BITS) as f32 / variance.sqrt()).round_ties_even();
            Correction {
                gain: gain as i32,
                slope: -(slope * gain).round_ties_even() as i32,
                base: (1 << (FRACTION_BITS - 1)) - (sum as f32 / count * gain).round_ties_even() as i32,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brightness_contrast_and_side_light_make_no_difference() {
        let (size, mut rng) = (Size::new(31, 17), fastrand::Rng::with_seed(1));
        let (lighting, mean) = (Lighting::new(size), vec![0; size.area()]);
        let mut dim: Vec<u8> = (0..size.area()).map(|_| rng.u8(..50)).collect();
        let mut lit: Vec<u8> =
            dim.iter().zip(0..).map(|(pixel, index)| 20 + 3 * pixel + (index % 31 * 2) as u8).collect();
        let energy = lighting.even_out(&mut dim, &mean) as f32 / size.area() as f32;
        lighting.even_out(&mut lit, &mean);
        assert!((energy.sqrt() - CONTRAST).abs() < 0.1, "{energy}");
        assert!(dim.iter().zip(&lit).all(|(dim, lit)| dim.abs_diff(*lit) <= 1));
    }
}
