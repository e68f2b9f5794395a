//! Views: a box and its surroundings as cells of gradients and colours, which the filter scores.
//!
//! A view is resampled so that the box is always ten cells a side, whatever its size and shape. A cell is 2x2 samples.

use bytemuck::{Pod, Zeroable};

use super::region::Region;

/// The cells along each side of the box itself, and of the two kinds of view.
pub const BOX_CELLS: f64 = 10.0;
pub const CROP_CELLS: usize = 12;
pub const SURVEY_CELLS: usize = 42;
/// The places along each side of a survey at which a whole crop fits.
pub const SPOTS: usize = SURVEY_CELLS - CROP_CELLS + 1;
/// A cell has 8 directions of gradient, light and dark, 4 hues, the likelihood of its colours, and its contrast.
pub const CHANNEL_PAIRS: usize = 8;
pub const CROP_BYTES: usize = 2 * CHANNEL_PAIRS * CROP_CELLS * CROP_CELLS;
/// Sixteen levels each of brightness and of the two chromas. The bin after these is for what is outside the frame.
pub const COLOUR_BINS: usize = 1 << 12;

/// The samples along a side of this many cells. Two more at each end serve gradients and pooling.
pub const fn samples_for(cells: usize) -> usize {
    2 * cells + 4
}

pub const SURVEY_SAMPLES: usize = samples_for(SURVEY_CELLS);

/// The level of each chroma byte in a colour bin. Levels are finest near grey, where most things are.
pub const CHROMA_LEVELS: [u8; 256] = {
    let (mut levels, mut byte) = ([0; 256], 0);
    while byte < 256 {
        let tint = byte as i32 - 128;
        let scale = tint.abs() + 16;
        let level = (18 * tint + 17 * scale) / (2 * scale);
        levels[byte] = if level > 15 { 15 } else { level as u8 };
        byte += 1;
    }
    levels
};

/// Where to read a view. Lengths are in 256ths of a pixel.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct ViewProbe {
    pub centre: [i32; 2],
    /// From one sample to the next.
    pub step: [i32; 2],
    /// The index of the model to ask.
    pub model: u32,
}

impl ViewProbe {
    pub fn new(region: Region, model: usize) -> Self {
        let step = |side: f64| (side * 128.0 / BOX_CELLS).round().max(16.0) as i32;
        let centre = [region.x, region.y].map(|place| (place * 256.0).round() as i32);
        Self { centre, step: [step(region.width), step(region.height)], model: model as u32 }
    }

    /// Where the sample `offset` from the centre starts and ends along an axis, in sixteenths of a pixel. One that
    /// sticks out of the frame's `length` is moved inside; the last value says whether any of it was there before.
    #[inline(always)]
    pub fn span(&self, axis: usize, offset: i32, length: usize) -> (i32, i32, bool) {
        let edge = |offset: i32| (self.centre[axis] + offset * self.step[axis] + 8) >> 4;
        let (start, limit) = (edge(offset), 16 * length as i32);
        let width = (edge(offset + 1) - start).min(limit);
        let moved = start.clamp(0, limit - width);
        (moved, moved + width, (moved - start).abs() < width)
    }
}

/// What views need of a model, laid out as it is in a GPU's memory.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct ViewTables {
    /// The filter, in the order of a [`Crop`].
    pub weights: [i16; CROP_BYTES],
    /// For each colour bin, how likely it is to be the object's, out of 255.
    pub likelihoods: [u8; COLOUR_BINS + 16],
}

/// The cells of one box: by pair of channels, then row, then column.
pub type Crop = [u8; CROP_BYTES];

/// What there is around a box.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Survey {
    /// The product of the filter with the crop at each spot.
    pub products: [[i32; SPOTS]; SPOTS],
    /// The colour bin of each sample.
    pub bins: [[u16; SURVEY_SAMPLES]; SURVEY_SAMPLES],
    /// The mean likelihood of each cell's colours.
    pub likelihoods: [[u8; SURVEY_CELLS]; SURVEY_CELLS],
}

/// How a cell's pooled measures become its channels. A pool is 64 times a mean.
pub mod shaping {
    /// The share of the opposite direction in each direction's gradient, since an outline's sign follows the ground.
    pub const OPPOSITE_SHARE: f32 = 0.3;
    /// Gradients that add up to less than this are mostly noise, and are not stretched to the full range.
    pub const FAINT_GRADIENT: f32 = 6.0 * 64.0;
    /// The share of its gradients that a cell loses if its colours are not the object's.
    pub const MASKING: f32 = 0.4;
    pub const POOL_TO_SHARE: f32 = 1.0 / (64.0 * 255.0);
    /// The brightness between the light and the dark channel, and the chroma that half fills a hue's channel.
    pub const MIDDLE_GREY: f32 = 112.0 * 64.0;
    pub const HALF_TINT: f32 = 16.0 * 64.0;
    /// The largest value of each kind of channel, which is its say in the filter.
    pub const GRADIENT_RANGE: f32 = 200.0;
    pub const BRIGHTNESS_GAIN: f32 = 80.0 / MIDDLE_GREY;
    pub const HUE_RANGE: f32 = 240.0;
    pub const LIKELIHOOD_RANGE: f32 = 160.0;
    pub const CONTRAST_RANGE: f32 = 60.0;
}
