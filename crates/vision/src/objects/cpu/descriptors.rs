//! Samples and their descriptors. `gpu/descriptors.cl` has the same formulas in integers.
//!
//! Every value here is a whole number below 2^22, so `f32` sums and products are exact, and a truncated quotient or
//! square root is the integer one.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, i32x16};
use rayon::prelude::*;

use crate::objects::codebook::CHANNELS;
use crate::objects::engine::{Colour, is_grey};
use crate::objects::grid::SampleGrid;
use crate::pixels::{ImageView, PixelFormat};
use crate::runtime::simd::{level, vectorized};

/// Samples in a vector.
pub(super) const LANES: usize = 16;
/// The fewest rows that are worth a task.
pub(super) const ROWS_PER_TASK: usize = 16;
/// How far the filters reach. Luma is repeated this far past each edge.
const HALO: usize = 4;

/// The descriptors of neighbouring samples, channel by channel.
pub(super) type SampleBlock = [[i8; LANES]; CHANNELS];

#[derive(Default)]
pub(super) struct Samples {
    pub grid: SampleGrid,
    pub colours: Vec<Colour>,
    pub is_grey: bool,
    /// Each row starts a new block.
    pub blocks: Vec<SampleBlock>,
    luma: Vec<f32>,
    /// Four times the blurred luma.
    smooth: Vec<f32>,
}

impl Samples {
    pub fn blocks_in_row(&self) -> usize {
        self.grid.columns.div_ceil(LANES)
    }

    pub fn descriptor(&self, index: usize) -> [i8; CHANNELS] {
        let (x, y) = (index % self.grid.columns, index / self.grid.columns);
        self.blocks[y * self.blocks_in_row() + x / LANES].map(|channel| channel[x % LANES])
    }

    pub fn describe(&mut self, picture: ImageView, grid: SampleGrid) {
        self.grid = grid;
        let (columns, blocks_in_row) = (grid.columns, self.blocks_in_row());
        let stride = (blocks_in_row + 1) * LANES + 2;
        self.colours.resize(grid.samples(), Colour::default());
        self.blocks.resize(blocks_in_row * grid.rows, SampleBlock::default());
        for plane in [&mut self.luma, &mut self.smooth] {
            plane.resize(stride * (grid.rows + 2 * HALO), 0.0);
        }

        self.colours.par_chunks_mut(columns).with_min_len(ROWS_PER_TASK).enumerate().for_each(|(y, colours)| {
            vectorized!({
                match picture.format() {
                    PixelFormat::Grey => sample_row::<1>(picture, grid.step, y, colours),
                    PixelFormat::Rgb | PixelFormat::Bgr => sample_row::<3>(picture, grid.step, y, colours),
                    PixelFormat::Rgba | PixelFormat::Bgra => sample_row::<4>(picture, grid.step, y, colours),
                }
            })
        });
        self.is_grey = is_grey(&self.colours);
        self.luma.par_chunks_mut(stride).with_min_len(ROWS_PER_TASK).enumerate().for_each(|(y, luma)| {
            let colours = &self.colours[y.saturating_sub(HALO).min(grid.rows - 1) * columns..][..columns];
            vectorized!({
                luma[HALO..].iter_mut().zip(colours).for_each(|(luma, &colour)| *luma = luma_of(colour));
            });
            luma[..HALO].fill(luma_of(colours[0]));
            luma[HALO + columns..].fill(luma_of(colours[columns - 1]));
        });
        let inner_rows = self.smooth[stride..].par_chunks_mut(stride).take(grid.rows + 2 * HALO - 2);
        inner_rows.with_min_len(ROWS_PER_TASK).enumerate().for_each(|(y, smooth)| {
            dispatch!(level(), simd => smooth_row(simd, &self.luma[y * stride..], smooth));
        });
        self.blocks.par_chunks_mut(blocks_in_row).with_min_len(ROWS_PER_TASK).enumerate().for_each(|(y, blocks)| {
            let colours = self.colours[y * columns..][..columns].chunks(LANES);
            dispatch!(level(), simd => {
                for (index, (block, colours)) in blocks.iter_mut().zip(colours).enumerate() {
                    let centre = (y + HALO) * stride + HALO + index * LANES;
                    let [luma, smooth] = [&self.luma, &self.smooth].map(|values| Around { values, centre, stride });
                    describe_block(simd, colours, luma, smooth, block);
                }
            });
        });
    }
}

#[inline(always)]
fn luma_of(colour: Colour) -> f32 {
    let bits = i32::from_le_bytes(colour);
    ((77 * (bits & 255) + 150 * (bits >> 8 & 255) + 29 * (bits >> 16 & 255) + 128) >> 8) as f32
}

#[inline(always)]
fn sample_row<const BYTES: usize>(picture: ImageView, step: usize, y: usize, colours: &mut [Colour]) {
    let is_reversed = picture.format().rgb_offsets()[0] != 0;
    let as_colour = |mean: [u8; BYTES]| match *mean.as_slice() {
        [blue, green, red] if is_reversed => [red, green, blue, 255],
        [blue, green, red, alpha] if is_reversed => [red, green, blue, alpha],
        [red, green, blue] => [red, green, blue, 255],
        [red, green, blue, alpha] => [red, green, blue, alpha],
        _ => [mean[0], mean[0], mean[0], 255],
    };
    let rows = y * step..picture.height().min((y + 1) * step);
    let pixels = |y: usize| picture.row(y).as_chunks::<BYTES>().0;
    let mut done = 0;
    if step == 2 && rows.len() == 2 {
        let (upper, lower) = (pixels(rows.start).as_chunks::<2>().0, pixels(rows.start + 1).as_chunks::<2>().0);
        for ((colour, upper), lower) in colours.iter_mut().zip(upper).zip(lower) {
            let sum = |c: usize| upper[0][c] as u16 + upper[1][c] as u16 + lower[0][c] as u16 + lower[1][c] as u16;
            *colour = as_colour(std::array::from_fn(|channel| ((sum(channel) + 2) >> 2) as u8));
        }
        done = upper.len();
    }
    for (x, colour) in colours.iter_mut().enumerate().skip(done) {
        let (columns, mut sums) = (x * step..picture.width().min((x + 1) * step), [0_u32; BYTES]);
        for y in rows.clone() {
            for pixel in &pixels(y)[columns.clone()] {
                sums.iter_mut().zip(pixel).for_each(|(sum, &value)| *sum += u32::from(value));
            }
        }
        let count = (rows.len() * columns.len()) as u32;
        *colour = as_colour(sums.map(|sum| ((sum + count / 2) / count) as u8));
    }
}

/// A vector of samples in a plane, and their neighbours.
#[derive(Clone, Copy)]
struct Around<'a> {
    values: &'a Vec<f32>,
    centre: usize,
    stride: usize,
}

impl Around<'_> {
    #[inline(always)]
    fn at<S: Simd>(self, simd: S, x: isize, y: isize) -> f32x16<S> {
        load(simd, &self.values[self.centre.wrapping_add_signed(y * self.stride as isize + x)..])
    }

    /// The sum of two opposite neighbours.
    #[inline(always)]
    fn both<S: Simd>(self, simd: S, x: isize, y: isize) -> f32x16<S> {
        self.at(simd, x, y) + self.at(simd, -x, -y)
    }

    /// The difference of two opposite neighbours.
    #[inline(always)]
    fn slope<S: Simd>(self, simd: S, x: isize, y: isize) -> f32x16<S> {
        self.at(simd, x, y) - self.at(simd, -x, -y)
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, values: &[f32]) -> f32x16<S> {
    f32x16::from_slice(simd, &values[..LANES])
}

/// A 3x3 binomial blur of the three rows that `luma` starts with.
#[inline(always)]
fn smooth_row<S: Simd>(simd: S, luma: &[f32], smooth: &mut [f32]) {
    let stride = smooth.len();
    for x in (0..stride - 2).step_by(LANES) {
        let mut sum = f32x16::splat(simd, 2.0);
        for (y, weight) in [1.0, 2.0, 1.0].into_iter().enumerate() {
            let row = &luma[y * stride + x..];
            sum += (load(simd, row) + load(simd, &row[1..]) * 2.0 + load(simd, &row[2..])) * weight;
        }
        (sum * 0.25).trunc().store_slice(&mut smooth[x + 1..][..LANES]);
    }
}

/// `response / (|response| + knee)`, out of `range`: a contrast that levels off at strong edges.
#[inline(always)]
fn compress<S: Simd>(response: f32x16<S>, knee: f32x16<S>, range: f32) -> f32x16<S> {
    (response * range / (response.abs() + knee)).trunc()
}

#[inline(always)]
fn describe_block<S: Simd>(simd: S, colours: &[Colour], luma: Around, smooth: Around, block: &mut SampleBlock) {
    let mut packed = [0_i32; LANES];
    match <&[Colour; LANES]>::try_from(colours) {
        Ok(&whole) => packed = bytemuck::cast(whole),
        Err(_) => bytemuck::cast_slice_mut(&mut packed)[..colours.len()].copy_from_slice(colours),
    }
    let packed = i32x16::from_slice(simd, &packed);
    let red: f32x16<S> = (packed & 255).to_float();
    let green: f32x16<S> = ((packed >> 8) & 255).to_float();
    let blue: f32x16<S> = ((packed >> 16) & 255).to_float();

    // Adding the chroma itself to the divisor compresses saturation, which cameras disagree on more than on hue.
    let (redness, yellowness) = (red - green, red + green - blue * 2.0);
    let chroma = (redness * redness * 3.0 + yellowness * yellowness).sqrt().trunc();
    let divisor = red + green + blue + chroma + 40.0;

    let (here, local) = (luma.at(simd, 0, 0), smooth.at(simd, 0, 0));
    let knee = local + 120.0;
    let (across, down) = (smooth.slope(simd, 1, 0), smooth.slope(simd, 0, 1));
    let gradient = (across * across + down * down).sqrt().trunc();
    let fine = local * 4.0 - smooth.both(simd, 1, 0) - smooth.both(simd, 0, 1);
    let ring = smooth.both(simd, 3, 0) + smooth.both(simd, 0, 3) + smooth.both(simd, 2, 2) + smooth.both(simd, 2, -2);

    // An even and an odd Gabor filter, with a wavelength of four samples, along each direction.
    let mut energy = f32x16::splat(simd, 0.0);
    for (x, y) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let even = here * 2.0 - luma.both(simd, 2 * x, 2 * y);
        let odd = ((luma.slope(simd, x, y) * 7.0 - luma.slope(simd, 3 * x, 3 * y) * 2.0) * 0.25).trunc();
        energy += even * even + odd * odd;
    }

    let channels = [
        (redness * 277.0 / divisor).trunc(),
        (yellowness * 160.0 / divisor).trunc(),
        (red.max(green).max(blue) * 8.0).sqrt().trunc() - 23.0,
        compress(gradient * 4.0, knee, 50.0) - 25.0,
        compress(fine * 2.0, knee, 35.0),
        compress(local * 8.0 - ring, knee * 2.0, 35.0),
        compress(energy.sqrt().trunc() * 8.0, knee * 3.0, 35.0) - 17.0,
        (here * 8.0).sqrt().trunc() - 23.0,
    ];
    for (bytes, channel) in block.iter_mut().zip(channels) {
        let whole: i32x16<S> = channel.to_int();
        bytes.iter_mut().zip(whole.as_slice()).for_each(|(byte, &value)| *byte = value as i8);
    }
}
