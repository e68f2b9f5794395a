//! Writing a painted JPEG again with only the touched blocks changed.
//!
//! A block is touched if any pixel that it has a share in has changed. It is then made anew from the painted pixels
//! alone, and every other block keeps its coefficients. The file is coded afresh from those, so no scan, padding or
//! segment of the input survives.

use kestrel_cv::geometry::Size;
use libjpeg_turbo_rs::{ColorSpace, ComponentCoefficients};

use crate::decode::Coded;
use crate::decode::jpeg::StoredJpeg;
use crate::decode::jpeg::planes::{rgb_to_ycbcr, sharing_factors};
use crate::decode::orientation::Orientation;
use crate::decode::raster::Raster;

const SIDE: usize = 8;
/// The cosine of each sixteenth of a half turn, up to a quarter turn.
const COSINES: [f32; 9] = [
    1.0,
    0.980_785_3,
    0.923_879_5,
    0.831_469_6,
    std::f32::consts::FRAC_1_SQRT_2,
    0.555_570_2,
    0.382_683_43,
    0.195_090_32,
    0.0,
];
/// The largest coefficient that an 8-bit JPEG can code.
const MAX_COEFFICIENT: f32 = 1023.0;
/// The first coefficient of a block that is black all over.
const BLACK_DC: i32 = -1024;

/// `None` if the picture no longer has the size or the channels of the stored one.
pub(super) fn rewrite(stored: &StoredJpeg, upright: &Raster, is_progressive: bool) -> Coded<Option<Vec<u8>>> {
    let turned =
        (stored.orientation != Orientation::UPRIGHT).then(|| stored.orientation.inverse().apply(upright.clone()));
    let painted = turned.as_ref().unwrap_or(upright);
    if (painted.size, painted.channels, painted.depth) != (stored.pixels.size, stored.pixels.channels, 8) {
        return Ok(None);
    }
    let mut file = libjpeg_turbo_rs::read_coefficients(&stored.bytes)?;
    let samplings: Vec<_> = file.components.iter().map(|it| [it.h_sampling, it.v_sampling]).collect();
    let Some(factors) = sharing_factors(&samplings) else { return Ok(None) };
    let cells = Cells::of(painted, &stored.pixels);
    let transform = Transform::new();
    for (index, (component, factors)) in file.components.iter_mut().zip(factors).enumerate() {
        let steps = file.quant_tables.get(usize::from(component.quant_table_index)).ok_or("a JPEG table is missing")?;
        let plane = Plane { painted, space: stored.space, index, factors };
        plane.repaint(component, steps, &cells, &transform);
    }
    Ok(Some(match is_progressive {
        true => libjpeg_turbo_rs::write_coefficients_progressive(&file, None)?,
        false => libjpeg_turbo_rs::write_coefficients_optimized(&file)?,
    }))
}

/// Which squares of 8x8 pixels have changed.
struct Cells {
    size: Size,
    is_changed: Vec<bool>,
}

impl Cells {
    fn of(painted: &Raster, before: &Raster) -> Self {
        let size = Size::new(painted.size.width.div_ceil(SIDE), painted.size.height.div_ceil(SIDE));
        let mut is_changed = vec![false; size.area()];
        let rows = painted.bytes.chunks(painted.row_bytes()).zip(before.bytes.chunks(painted.row_bytes()));
        for (y, (new, old)) in rows.enumerate().filter(|(_, (new, old))| new != old) {
            let parts = new.chunks(SIDE * painted.channels).zip(old.chunks(SIDE * painted.channels));
            is_changed[y / SIDE * size.width..]
                .iter_mut()
                .zip(parts)
                .for_each(|(cell, (new, old))| *cell |= new != old);
        }
        Self { size, is_changed }
    }

    /// Whether any has changed under a block, or `None` if the block is padding beyond the picture.
    fn under(&self, [x, y]: [usize; 2], [across, down]: [usize; 2]) -> Option<bool> {
        let columns = x * across..self.size.width.min((x + 1) * across);
        let mut rows = y * down..self.size.height.min((y + 1) * down);
        let is_inside = !columns.is_empty() && !rows.is_empty();
        is_inside.then(|| rows.any(|row| self.is_changed[row * self.size.width..][columns.clone()].contains(&true)))
    }
}

/// One component of the painted picture.
struct Plane<'a> {
    painted: &'a Raster,
    space: ColorSpace,
    index: usize,
    /// The columns and rows of pixels that share a sample.
    factors: [usize; 2],
}

impl Plane<'_> {
    fn repaint(&self, component: &mut ComponentCoefficients, steps: &[u16; 64], cells: &Cells, transform: &Transform) {
        let is_luma = self.index == 0
            && self.factors == [1, 1]
            && matches!(self.space, ColorSpace::YCbCr | ColorSpace::Grayscale);
        for (at, block) in component.blocks.iter_mut().enumerate() {
            let place = [at % component.blocks_x, at / component.blocks_x];
            match cells.under(place, self.factors) {
                None => *block = [0; 64],
                // Shades below black all decode as black. So painting black over them changes no pixel, but has to
                // remove them. Rounding down gives exactly black with any table.
                Some(_) if is_luma && self.is_black(place) => {
                    *block = [0; 64];
                    block[0] = BLACK_DC.div_euclid(steps[0].max(1).into()) as i16;
                }
                Some(true) => *block = transform.quantised(&self.samples(place), steps),
                Some(false) => {}
            }
        }
    }

    fn is_black(&self, [x, y]: [usize; 2]) -> bool {
        let (row_bytes, block_bytes) = (self.painted.row_bytes(), SIDE * self.painted.channels);
        let mut rows = self.painted.bytes[y * SIDE * row_bytes..].chunks(row_bytes).take(SIDE);
        rows.all(|row| row[x * block_bytes..].iter().take(block_bytes).all(|&sample| sample == 0))
    }

    /// A block's samples, about zero. Beyond the picture's edge, its last pixels are repeated.
    fn samples(&self, [left, top]: [usize; 2]) -> [[f32; SIDE]; SIDE] {
        let ([across, down], size) = (self.factors, self.painted.size);
        let sample = |x: usize, y: usize| {
            let pixels = (y * down..(y + 1) * down).flat_map(|y| (x * across..(x + 1) * across).map(move |x| (x, y)));
            let sum: u32 =
                pixels.map(|(x, y)| u32::from(self.level(x.min(size.width - 1), y.min(size.height - 1)))).sum();
            sum as f32 / (across * down) as f32 - 128.0
        };
        std::array::from_fn(|y| std::array::from_fn(|x| sample(left * SIDE + x, top * SIDE + y)))
    }

    /// This component of one pixel.
    fn level(&self, x: usize, y: usize) -> u8 {
        let pixel = &self.painted.bytes[(y * self.painted.size.width + x) * self.painted.channels..];
        let rgb = || [pixel[0], pixel[1], pixel[2]];
        // Inks are stored as the light that they let through. Black takes all that the three colours share.
        let through_black = || pixel[0].max(pixel[1]).max(pixel[2]);
        let through_inks =
            || rgb().map(|light| (255 * u16::from(light)).checked_div(through_black().into()).unwrap_or(0) as u8);
        match self.space {
            ColorSpace::YCbCr => rgb_to_ycbcr(rgb())[self.index],
            ColorSpace::Cmyk | ColorSpace::Ycck if self.index == 3 => through_black(),
            ColorSpace::Cmyk => through_inks()[self.index],
            ColorSpace::Ycck => rgb_to_ycbcr(through_inks().map(|light| 255 - light))[self.index],
            _ => pixel[self.index],
        }
    }
}

/// The discrete cosine transform of T.81, section A.3.3.
struct Transform {
    /// The weight of each sample in each frequency.
    weights: [[f32; SIDE]; SIDE],
    /// The places of a block, from low frequencies to high, in the zigzag order of the file.
    zigzag: [usize; 64],
}

impl Transform {
    fn new() -> Self {
        let cosine = |sixteenths: usize| match (sixteenths % 32).min(32 - sixteenths % 32) {
            angle @ 0..=8 => COSINES[angle],
            angle => -COSINES[16 - angle],
        };
        let weight = |frequency, x| if frequency == 0 { COSINES[4] } else { cosine((2 * x + 1) * frequency) } / 2.0;
        let mut zigzag = std::array::from_fn(|place| place);
        zigzag.sort_by_key(|&place: &usize| {
            let (x, y) = (place % SIDE, place / SIDE);
            (x + y, if (x + y).is_multiple_of(2) { x } else { y })
        });
        Self { weights: std::array::from_fn(|frequency| std::array::from_fn(|x| weight(frequency, x))), zigzag }
    }

    fn quantised(&self, samples: &[[f32; SIDE]; SIDE], steps: &[u16; 64]) -> [i16; 64] {
        // Each pass transforms the rows and gives them as columns.
        let dot = |a: &[f32; SIDE], b: &[f32; SIDE]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let pass =
            |rows: &[[f32; SIDE]; SIDE]| self.weights.map(|weights| rows.each_ref().map(|row| dot(row, &weights)));
        let frequencies = pass(&pass(samples));
        self.zigzag.map(|place| {
            let multiple = frequencies[place / SIDE][place % SIDE] / f32::from(steps[place].max(1));
            multiple.round().clamp(-MAX_COEFFICIENT, MAX_COEFFICIENT) as i16
        })
    }
}
