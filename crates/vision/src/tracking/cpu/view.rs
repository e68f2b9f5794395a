//! Reading views, and scoring a survey with the filter. The twin of `gpu/view.cl`.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, i32x16};

use super::super::view::shaping::*;
use super::super::view::{
    CHANNEL_PAIRS, CHROMA_LEVELS, COLOUR_BINS, CROP_CELLS, Crop, SPOTS, SURVEY_CELLS, SURVEY_SAMPLES, Survey,
    ViewProbe, ViewTables, samples_for,
};
use super::scan::between;
use crate::geometry::Size;
use crate::pixels::{CpuChroma, Integral};
use crate::runtime::simd::{self, round};

/// What is pooled into a cell: 8 directions, brightness, two chromas and likelihood.
const MEASURES: usize = 12;
const OPPOSITES: [usize; 8] = [1, 0, 3, 2, 7, 6, 5, 4];

/// The frame that views are read from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub size: Size,
    pub integral: &'a Integral,
    pub chroma: &'a CpuChroma,
}

/// Room for a view of `CELLS` a side. Its rows of `WIDE` samples and `NARROW` cells fill whole vectors.
pub struct Viewer<const CELLS: usize, const WIDE: usize, const NARROW: usize> {
    /// For one row of samples, the sum of its pixels to the left of each pixel.
    before_pixel: Vec<u32>,
    /// Brightness, the two chromas and likelihood, for each row of samples.
    samples: Vec<[[i16; WIDE]; 4]>,
    bins: Vec<[u16; WIDE]>,
    /// Two channels to a word, for each row of cells.
    cells: Vec<[[u32; NARROW]; CHANNEL_PAIRS]>,
    likelihoods: Vec<[u8; NARROW]>,
}

pub type Cropper = Viewer<CROP_CELLS, 32, 16>;
pub type Surveyor = Viewer<SURVEY_CELLS, 96, 48>;

impl<const CELLS: usize, const WIDE: usize, const NARROW: usize> Default for Viewer<CELLS, WIDE, NARROW> {
    fn default() -> Self {
        Self {
            before_pixel: Vec::new(),
            samples: vec![[[0; WIDE]; 4]; samples_for(CELLS)],
            bins: vec![[0; WIDE]; samples_for(CELLS)],
            cells: vec![[[0; NARROW]; CHANNEL_PAIRS]; CELLS],
            likelihoods: vec![[0; NARROW]; CELLS],
        }
    }
}

impl Cropper {
    pub fn crop(&mut self, scene: Scene, probe: &ViewProbe, tables: &ViewTables, crop: &mut Crop) {
        dispatch!(simd::level(), _simd => {
            self.read_samples(scene, probe, tables);
            self.pool();
            for (index, pairs) in crop.as_chunks_mut::<2>().0.chunks_exact_mut(CROP_CELLS).enumerate() {
                for (pair, word) in pairs.iter_mut().zip(self.cells[index % CROP_CELLS][index / CROP_CELLS]) {
                    *pair = [word as u8, (word >> 16) as u8];
                }
            }
        });
    }
}

impl Surveyor {
    pub fn survey(&mut self, scene: Scene, probe: &ViewProbe, tables: &ViewTables, survey: &mut Survey) {
        dispatch!(simd::level(), simd => {
            self.read_samples(scene, probe, tables);
            self.pool();
            self.score(simd, tables, survey);
        });
        survey.bins.iter_mut().zip(&self.bins).for_each(|(to, from)| to.copy_from_slice(&from[..SURVEY_SAMPLES]));
        for (to, from) in survey.likelihoods.iter_mut().zip(&self.likelihoods) {
            to.copy_from_slice(&from[..SURVEY_CELLS]);
        }
    }

    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, tables: &ViewTables, survey: &mut Survey) {
        let weights = tables.weights.as_chunks::<2>().0.as_chunks::<CROP_CELLS>().0;
        for (top, products) in survey.products.iter_mut().enumerate() {
            let mut sums = [i32x16::splat(simd, 0); 2];
            for (pair, weights) in weights.chunks_exact(CROP_CELLS).enumerate() {
                for (cells, weights) in self.cells[top..].iter().zip(weights) {
                    let cells: &[i16; 96] = bytemuck::cast_ref(&cells[pair]);
                    for (left, &weight) in weights.iter().enumerate() {
                        let weight: i16x32<S> = i32x16::splat(simd, bytemuck::cast(weight)).bitcast();
                        for (half, sum) in sums.iter_mut().enumerate() {
                            let cells = i16x32::from_slice(simd, &cells[2 * left + 32 * half..][..32]);
                            *sum += cells.pairwise_dot_product(weight);
                        }
                    }
                }
            }
            let sums: [[i32; 16]; 2] = [sums[0].into(), sums[1].into()];
            products.copy_from_slice(&sums.as_flattened()[..SPOTS]);
        }
    }
}

impl<const CELLS: usize, const WIDE: usize, const NARROW: usize> Viewer<CELLS, WIDE, NARROW> {
    const SAMPLES: usize = samples_for(CELLS);

    #[inline(always)]
    fn read_samples(&mut self, Scene { size, integral, chroma }: Scene, probe: &ViewProbe, tables: &ViewTables) {
        let span = |axis, index: usize, length| probe.span(axis, index as i32 - Self::SAMPLES as i32 / 2, length);
        let (mut edges, mut widths, mut outside) = ([[0; WIDE]; 2], [1.0; WIDE], [0; WIDE]);
        let mut middles = [0; WIDE];
        for column in 0..Self::SAMPLES {
            let (left, right, is_inside) = span(0, column, size.width);
            (edges[0][column], edges[1][column]) = (left as u32, right as u32);
            (widths[column], middles[column]) = ((right - left) as f32, (left + right) as usize >> 6);
            outside[column] = if is_inside { 0 } else { COLOUR_BINS as u16 };
        }
        let first = edges[0][..Self::SAMPLES].iter().fold(u32::MAX, |first, &edge| first.min(edge)) as usize >> 4;
        let last = (edges[1].iter().fold(0, |last, &edge| last.max(edge)) as usize + 15) >> 4;
        self.before_pixel.resize(self.before_pixel.len().max(size.width + 2), 0);

        for (row, (samples, bins)) in self.samples.iter_mut().zip(&mut self.bins).enumerate() {
            let (top, bottom, is_inside) = span(1, row, size.height);
            let line = |y: i32| &integral.values()[(y >> 4) as usize * integral.stride()..][first..=last];
            let lines = line(top).iter().zip(line(top + 15)).zip(line(bottom).iter().zip(line(bottom + 15)));
            for (sum, ((&a, &b), (&c, &d))) in self.before_pixel[first..].iter_mut().zip(lines) {
                *sum = between(c, d, bottom as u32 & 15).wrapping_sub(between(a, b, top as u32 & 15));
            }
            // Fetching and blending are separate loops, so that the second is made of vectors.
            let (mut pairs, mut tints) = ([[[0_u32; 2]; WIDE]; 2], [[0_u8; 2]; WIDE]);
            let chroma = chroma.row((top + bottom) as usize >> 6);
            for column in 0..Self::SAMPLES {
                for (pairs, edges) in pairs.iter_mut().zip(&edges) {
                    // SAFETY: an edge is within the frame, and `before_pixel` reaches one past its last corner.
                    pairs[column] = unsafe {
                        self.before_pixel.as_ptr().add(edges[column] as usize >> 4).cast::<[u32; 2]>().read()
                    };
                }
                tints[column] = chroma.get(middles[column]).copied().unwrap_or([128; 2]);
            }
            let height = (bottom - top) as f32;
            for column in 0..WIDE {
                let before =
                    |side: usize| between(pairs[side][column][0], pairs[side][column][1], edges[side][column] & 15);
                let total = before(1).wrapping_sub(before(0));
                samples[0][column] = round(total as f32 / (widths[column] * height)) as i16;
                samples[1][column] = i16::from(tints[column][0]) - 128;
                samples[2][column] = i16::from(tints[column][1]) - 128;
            }
            let row_outside = if is_inside { 0 } else { COLOUR_BINS as u16 };
            for column in 0..Self::SAMPLES {
                let level = |axis: usize| u16::from(CHROMA_LEVELS[usize::from(tints[column][axis])]);
                let bin = (samples[0][column] as u16 & 0xf0) << 4 | level(0) << 4 | level(1);
                bins[column] = (bin | outside[column] | row_outside).min(COLOUR_BINS as u16);
                samples[3][column] = tables.likelihoods[usize::from(bins[column])].into();
            }
        }
    }

    /// Each cell weighs 4x4 samples by 1, 3, 3, 1. Two rows of samples end one row of cells and begin the next.
    #[inline(always)]
    fn pool(&mut self) {
        let mut begun = [[0_i16; WIDE]; MEASURES];
        for row in 0..=CELLS {
            let (upper, lower) = (self.measure(2 * row + 1), self.measure(2 * row + 2));
            let mut pools = [[0.0; NARROW]; MEASURES];
            for (((pools, begun), upper), lower) in pools.iter_mut().zip(&mut begun).zip(&upper).zip(&lower) {
                let mut columns = [[0_i16; WIDE]; 2];
                for x in 0..WIDE {
                    columns[0][x] = begun[x] + 3 * upper[x] + lower[x];
                    begun[x] = upper[x] + 3 * lower[x];
                }
                let pairs = columns.as_flattened()[1..].as_chunks::<2>().0;
                for (x, pool) in pools.iter_mut().enumerate() {
                    let ([a, b], [c, d]) = (pairs[x].map(i32::from), pairs[x + 1].map(i32::from));
                    *pool = (a + 3 * (b + c) + d) as f32;
                }
            }
            if let Some(row) = row.checked_sub(1) {
                shape(&pools, &mut self.cells[row], &mut self.likelihoods[row]);
            }
        }
    }

    /// Splits each gradient between the nearest axis and the nearest diagonal.
    #[inline(always)]
    fn measure(&self, row: usize) -> [[i16; WIDE]; MEASURES] {
        let (above, here, below) =
            (&self.samples[row - 1][0], self.samples[row].as_flattened(), &self.samples[row + 1][0]);
        let mut lefts = [0; WIDE];
        lefts[1..].copy_from_slice(&here[..WIDE - 1]);
        let mut measures = [[0; WIDE]; MEASURES];
        for x in 0..WIDE {
            let (across, down) = (here[x + 1] - lefts[x], below[x] - above[x]);
            measures[0][x] = (across - down.abs()).max(0);
            measures[1][x] = (-across - down.abs()).max(0);
            measures[2][x] = (down - across.abs()).max(0);
            measures[3][x] = (-down - across.abs()).max(0);
            measures[4][x] = across.min(down).max(0);
            measures[5][x] = across.min(-down).max(0);
            measures[6][x] = (-across).min(down).max(0);
            measures[7][x] = (-across).min(-down).max(0);
        }
        measures[8..].copy_from_slice(&self.samples[row]);
        measures
    }
}

/// Turns a row of pools into cells. Gradients count for less where the colours are not the object's, as in CSR-DCF
/// (Lukežič and others, CVPR 2017).
#[inline(always)]
fn shape<const NARROW: usize>(
    pools: &[[f32; NARROW]; MEASURES],
    cells: &mut [[u32; NARROW]; CHANNEL_PAIRS],
    likelihoods: &mut [u8; NARROW],
) {
    let (mut gradients, mut totals, mut gains) = ([[0.0; NARROW]; 8], [0.0; NARROW], [0.0; NARROW]);
    for (direction, gradients) in gradients.iter_mut().enumerate() {
        let length = if direction < 4 { 1.0 } else { std::f32::consts::SQRT_2 };
        for x in 0..NARROW {
            gradients[x] = (pools[direction][x] + OPPOSITE_SHARE * pools[OPPOSITES[direction]][x]) * length;
            totals[x] += gradients[x];
        }
    }
    let pair = |low: f32, high: f32| (round(low) | round(high) << 16) as u32;
    let signs = |value: f32| pair(if value > 0.0 { value } else { 0.0 }, if value < 0.0 { -value } else { 0.0 });
    let hue = |tint: f32| signs(HUE_RANGE * tint / (tint.abs() + HALF_TINT));
    for x in 0..NARROW {
        let likelihood = pools[11][x] * POOL_TO_SHARE;
        let say = GRADIENT_RANGE * (1.0 - MASKING + MASKING * if likelihood < 0.5 { 2.0 * likelihood } else { 1.0 });
        gains[x] = say * say / (totals[x] + FAINT_GRADIENT);
        cells[4][x] = signs((pools[8][x] - MIDDLE_GREY) * BRIGHTNESS_GAIN);
        (cells[5][x], cells[6][x]) = (hue(pools[9][x]), hue(pools[10][x]));
        let contrast = CONTRAST_RANGE * totals[x] / (totals[x] + 4.0 * FAINT_GRADIENT);
        cells[7][x] = pair(LIKELIHOOD_RANGE * likelihood, contrast);
        likelihoods[x] = round(255.0 * likelihood) as u8;
    }
    for (cells, gradients) in cells.iter_mut().zip(gradients.chunks_exact(2)) {
        for x in 0..NARROW {
            // The root keeps a few strong edges from drowning the rest.
            cells[x] = pair((gradients[0][x] * gains[x]).sqrt(), (gradients[1][x] * gains[x]).sqrt());
        }
    }
}
