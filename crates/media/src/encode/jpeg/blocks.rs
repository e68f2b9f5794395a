//! Writing a painted JPEG again with only the touched blocks changed.
//!
//! A block is touched if any pixel that it has a share in has changed. It is then made anew from the painted pixels
//! alone, and every other block keeps its coefficients. A baseline file's own bits are copied around the new blocks, and
//! any other file is coded afresh. Either way, no padding or metadata of the input survives.

use fearless_simd::dispatch;
use kestrel_cv::geometry::Size;
use kestrel_cv::simd;
use libjpeg_turbo_rs::ColorSpace;
use libjpeg_turbo_rs::common::quant_table::ZIGZAG_ORDER;

use super::splice::{Change, splice};
use crate::decode::Coded;
use crate::decode::jpeg::baseline::Baseline;
use crate::decode::jpeg::planes::{rgb_to_ycbcr, sharing_factors, ycbcr_component};
use crate::decode::orientation::Orientation;
use crate::decode::origin::StoredJpeg;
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
    let cells = &Cells::of(painted, &stored.pixels);
    let plane = |index, factors, steps| Plane { painted, cells, space: stored.space, index, factors, steps };
    let spliced = Baseline::of((&stored.bytes).into(), stored.space).and_then(|scan| {
        let planes =
            Vec::from_iter((0..).zip(&scan.components).map(|(index, it)| plane(index, it.factors, it.steps.values)));
        splice(&stored.bytes, &scan, |index, place| planes[index].change(place))
    });
    if spliced.is_some() {
        return Ok(spliced);
    }
    let mut file = libjpeg_turbo_rs::read_coefficients(&stored.bytes)?;
    let samplings: Vec<_> = file.components.iter().map(|it| [it.h_sampling, it.v_sampling]).collect();
    let Some(factors) = sharing_factors(&samplings) else { return Ok(None) };
    for (index, (component, factors)) in file.components.iter_mut().zip(factors).enumerate() {
        let steps = file.quant_tables.get(usize::from(component.quant_table_index)).ok_or("a JPEG table is missing")?;
        let plane = plane(index, factors, *steps);
        for (at, block) in component.blocks.iter_mut().enumerate() {
            match plane.change([at % component.blocks_x, at / component.blocks_x]) {
                Change::Kept => {}
                Change::Emptied => *block = [0; 64],
                Change::Replaced(new) => *block = *new,
            }
        }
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
    cells: &'a Cells,
    space: ColorSpace,
    index: usize,
    /// The columns and rows of pixels that share a sample.
    factors: [usize; 2],
    steps: [u16; 64],
}

impl Plane<'_> {
    fn change(&self, place: [usize; 2]) -> Change {
        let is_luma = self.index == 0
            && self.factors == [1, 1]
            && matches!(self.space, ColorSpace::YCbCr | ColorSpace::Grayscale);
        match self.cells.under(place, self.factors) {
            None => Change::Emptied,
            // Shades below black all decode as black. So painting black over them changes no pixel, but has to
            // remove them. Rounding down gives exactly black with any table.
            Some(_) if is_luma && self.is_black(place) => {
                let mut block = Box::new([0; 64]);
                block[0] = BLACK_DC.div_euclid(self.steps[0].max(1).into()) as i16;
                Change::Replaced(block)
            }
            Some(true) => {
                Change::Replaced(dispatch!(simd::level(), _simd => quantised(&self.samples(place), &self.steps).into()))
            }
            Some(false) => Change::Kept,
        }
    }

    fn is_black(&self, [x, y]: [usize; 2]) -> bool {
        let (row_bytes, block_bytes) = (self.painted.row_bytes(), SIDE * self.painted.channels);
        let mut rows = self.painted.bytes[y * SIDE * row_bytes..].chunks(row_bytes).take(SIDE);
        rows.all(|row| row[x * block_bytes..].iter().take(block_bytes).all(|&sample| sample == 0))
    }

    /// A block's samples, about zero. Beyond the picture's edge, its last pixels are repeated.
    #[inline(always)]
    fn samples(&self, place: [usize; 2]) -> [[f32; SIDE]; SIDE] {
        // The usual samplings are compiled with their factors known.
        match self.factors {
            [1, 1] => self.means(place, [1, 1]),
            [2, 2] => self.means(place, [2, 2]),
            factors => self.means(place, factors),
        }
    }

    #[inline(always)]
    fn means(&self, [left, top]: [usize; 2], [across, down]: [usize; 2]) -> [[f32; SIDE]; SIDE] {
        let size = self.painted.size;
        let mut sums = [[0; SIDE]; SIDE];
        for y in 0..SIDE * down {
            let (sums, y) = (&mut sums[y / down], (top * SIDE * down + y).min(size.height - 1));
            for run in 0..across {
                let levels = self.levels((left * across + run) * SIDE, y);
                for (x, level) in (run * SIDE..).zip(levels) {
                    sums[x / across % SIDE] += level;
                }
            }
        }
        let (mut samples, share) = ([[0.0; SIDE]; SIDE], 1.0 / (across * down) as f32);
        for (sample, &sum) in samples.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            *sample = sum as f32 * share - 128.0;
        }
        samples
    }

    /// This component of eight pixels in a row.
    #[inline(always)]
    fn levels(&self, left: usize, y: usize) -> [i32; SIDE] {
        let (width, mut levels) = (self.painted.size.width, [0; SIDE]);
        let row = &self.painted.bytes[y * self.painted.row_bytes()..][..self.painted.row_bytes()];
        if let Some(pixels) = row.as_chunks().0.get(left..left + SIDE).filter(|_| self.space == ColorSpace::YCbCr) {
            for (level, &pixel) in levels.iter_mut().zip(pixels) {
                *level = ycbcr_component(pixel, self.index);
            }
        } else {
            levels = std::array::from_fn(|x| self.level((left + x).min(width - 1), y).into());
        }
        levels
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

/// The weight of each sample in each frequency, by T.81, section A.3.3: with a row for each sample, and for each frequency.
const WEIGHTS: [[[f32; SIDE]; SIDE]; 2] = {
    let (mut weights, mut at) = ([[[0.0; SIDE]; SIDE]; 2], 0);
    while at < SIDE * SIDE {
        let (x, frequency) = (at / SIDE, at % SIDE);
        let sixteenths = if frequency == 0 { 4 } else { (2 * x + 1) * frequency % 32 };
        let angle = if sixteenths > 16 { 32 - sixteenths } else { sixteenths };
        weights[0][x][frequency] = if angle <= 8 { COSINES[angle] } else { -COSINES[16 - angle] } / 2.0;
        weights[1][frequency][x] = weights[0][x][frequency];
        at += 1;
    }
    weights
};

#[inline(always)]
fn product(left: &[[f32; SIDE]; SIDE], right: &[[f32; SIDE]; SIDE]) -> [[f32; SIDE]; SIDE] {
    let mut product = [[0.0; SIDE]; SIDE];
    for (sums, factors) in product.iter_mut().zip(left) {
        for (factor, row) in factors.iter().zip(right) {
            for (sum, value) in sums.iter_mut().zip(row) {
                *sum += factor * value;
            }
        }
    }
    product
}

/// A block's coefficients, in the file's order.
#[inline(always)]
fn quantised(samples: &[[f32; SIDE]; SIDE], steps: &[u16; 64]) -> [i16; 64] {
    let frequencies = product(&WEIGHTS[1], &product(samples, &WEIGHTS[0]));
    let mut multiples = [0; 64];
    for ((multiple, frequency), &step) in multiples.iter_mut().zip(frequencies.as_flattened()).zip(steps) {
        let exact = (frequency / f32::from(step.max(1))).clamp(-MAX_COEFFICIENT, MAX_COEFFICIENT);
        // Adding this leaves the nearest whole number in the lowest bits, and unlike `round` takes one vector instruction.
        *multiple = (exact + 12_582_912.0).to_bits() as i16;
    }
    ZIGZAG_ORDER.map(|place| multiples[place])
}
