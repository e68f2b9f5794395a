//! The shape of the scale space, and the arithmetic that `gpu/space.h` repeats.

use std::f32::consts::LN_2;
use std::ops::{Add, Mul};

use bytemuck::{Pod, Zeroable};

use crate::Result;
use crate::error::ensure;
use crate::features::Keypoint;
use crate::geometry::Size;
use crate::runtime::simd::round;

/// No keypoint is nearer than this to the edge of its octave.
pub const BORDER: i32 = 5;
/// The most times that a quadratic is fitted around an extremum.
pub const MAX_FITS: i32 = 5;
/// An extremum that the fits lead farther than this many samples is given up.
pub const MAX_TRAVEL: i32 = 8;
pub const MAX_RADIUS: usize = 64;
pub const ANGLE_BINS: usize = 36;
/// A cell of the descriptor is this many times as wide as the keypoint's size.
pub const CELL_PER_SIZE: f32 = 1.5;
/// The blur that a camera's picture is assumed to have, in pixels.
const CAMERA_BLUR: f64 = 0.5;

/// How SIFT enlarges a picture for its first octave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum Upscale {
    /// Doubles it, as OpenCV does with `enable_precise_upscale`.
    #[default]
    Precise,
    /// Doubles it as OpenCV does by default, which puts keypoints a quarter of a pixel too far right and down.
    Shifted,
    /// Leaves it as it is. That takes about a quarter of the time and memory, and finds no keypoint under 3.6 pixels.
    None,
}

impl Upscale {
    /// The share that an even and an odd sample take from the pixel on their far side.
    pub(super) fn shares(self) -> [f32; 2] {
        match self {
            Self::Precise => [0.0, 0.5],
            Self::Shifted => [0.25, 0.25],
            Self::None => [0.0, 0.0],
        }
    }
}

/// What follows from the options, for a picture of any size.
#[derive(Clone)]
pub struct SiftPlan {
    pub(super) upscale: Upscale,
    /// For each layer, the blur that makes it from the one before: the centre's weight, then those of one side.
    pub(super) blurs: Vec<Vec<f32>>,
    unsized_space: Space,
}

impl SiftPlan {
    pub fn new(layers: u32, sigma: f32, contrast: f32, edge_ratio: f32, upscale: Upscale) -> Result<Self> {
        ensure!((0.5..=8.0).contains(&sigma), InvalidOption, "sigma must be 0.5 to 8, not {sigma}");
        ensure!(
            edge_ratio.is_finite() && edge_ratio > 0.0,
            InvalidOption,
            "the edge ratio must be a number above 0, not {edge_ratio}"
        );
        let doublings = i32::from(upscale != Upscale::None);
        let blur_of = |layer: u32| f64::from(sigma) * libm::exp2(f64::from(layer) / f64::from(layers));
        let blurs = (0..layers + 3).map(|layer| {
            let before = layer.checked_sub(1).map_or(CAMERA_BLUR * f64::from(1 << doublings), blur_of);
            gaussian((blur_of(layer).powi(2) - before.powi(2)).max(0.01).sqrt())
        });
        let blurs: Vec<_> = blurs.collect();
        ensure!(
            blurs.iter().all(|taps| taps.len() <= MAX_RADIUS + 1),
            InvalidOption,
            "a sigma of {sigma} is too wide for {layers} layers: use less, or more layers"
        );
        // OpenCV looks at samples above half of the least contrast, cut to whole grey levels. Where that is 0, the
        // rounding errors of a flat area would all be extrema.
        let contrast = contrast / layers as f32 * 255.0;
        let faintest = (contrast / 2.0).floor().max(contrast / 4.0).max(0.001);
        let layers = layers as i32;
        let unsized_space = Space { layers, doublings, sigma, faintest, contrast, edge_ratio, ..Space::zeroed() };
        Ok(Self { upscale, blurs, unsized_space })
    }

    pub(super) fn layers(&self) -> usize {
        self.unsized_space.layers as usize
    }

    pub(super) fn space(&self, picture: Size) -> Result<Space> {
        let [width, height] = [picture.width, picture.height].map(|side| (side as i32) << self.unsized_space.doublings);
        let octaves = (1..).find(|octave| width.min(height) >> octave <= 2 * BORDER).unwrap_or(1);
        let space = Space { width, height, octaves, ..self.unsized_space };
        ensure!(
            space.places() <= u32::MAX.into(),
            InvalidInput,
            "a {picture} picture is too large for SIFT with {} layers: reduce it, or use the upscale none",
            space.layers
        );
        Ok(space)
    }
}

/// Reaches four deviations, as OpenCV's does.
fn gaussian(sigma: f64) -> Vec<f32> {
    let radius = (sigma * 8.0 + 1.0).round_ties_even() as i32 / 2;
    let weight = |offset: i32| libm::exp(-0.5 * (f64::from(offset) / sigma).powi(2));
    let total: f64 = (-radius..=radius).map(weight).sum();
    (0..=radius).map(|offset| (weight(offset) / total) as f32).collect()
}

/// The scale space of one picture.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Space {
    /// Of the first octave.
    pub width: i32,
    pub height: i32,
    pub octaves: i32,
    /// Those that are searched in each octave. There is one more below them, and two above.
    pub layers: i32,
    /// 1 if the first octave is twice as large as the picture, or else 0.
    pub doublings: i32,
    pub sigma: f32,
    /// In grey levels: the least difference that is looked at, and the least that is kept once it is interpolated.
    pub faintest: f32,
    pub contrast: f32,
    pub edge_ratio: f32,
}

/// Where a keypoint's gradients are taken.
#[derive(Clone, Copy)]
pub struct Site {
    pub octave: usize,
    pub layer: usize,
    pub x: i32,
    pub y: i32,
    /// The side of a descriptor's cell, in samples.
    pub cell: f32,
}

impl Space {
    pub fn size(&self, octave: usize) -> Size {
        Size::new(self.width as usize >> octave, self.height as usize >> octave)
    }

    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        (0..self.octaves as usize).map(|octave| self.size(octave))
    }

    /// The samples of all layers that are searched.
    pub fn places(&self) -> u64 {
        self.sizes().map(|size| size.area() as u64 * self.layers as u64).sum()
    }

    /// The pixels of the picture between two samples of an octave.
    pub fn spacing(&self, octave: usize) -> f32 {
        (1 << octave) as f32 / (1 << self.doublings) as f32
    }

    /// The size of a keypoint in the first octave's samples, at a layer that need not be whole.
    pub fn size_at(&self, layer: f32) -> f32 {
        2.0 * self.sigma * decay(-LN_2 * layer / self.layers as f32)
    }

    /// The keypoint's own layer if it has one, or else the one nearest to its size.
    pub fn site(&self, keypoint: &Keypoint) -> Site {
        let (mut octave, mut layer) = (keypoint.octave.saturating_add(self.doublings), keypoint.layer);
        if layer < 0 {
            (octave, layer) = (0, 1);
            while octave < self.octaves
                && keypoint.size >= self.size_at(layer as f32 + 0.5) * self.spacing(octave as usize)
            {
                (octave, layer) = if layer < self.layers { (octave, layer + 1) } else { (octave + 1, 1) };
            }
        }
        let layer = if octave < self.octaves { layer.min(self.layers) } else { self.layers } as usize;
        let octave = octave.clamp(0, self.octaves - 1) as usize;
        let spacing = self.spacing(octave);
        let cell = (CELL_PER_SIZE * keypoint.size / spacing).max(0.01);
        Site { octave, layer, x: round(keypoint.x / spacing), y: round(keypoint.y / spacing), cell }
    }
}

impl Site {
    /// What gradients are multiplied by before they are rounded: as much as leaves every sum below 2^31.
    pub fn unit(&self) -> f32 {
        8192.0 / ((self.cell + 2.0) * (self.cell + 2.0))
    }
}

/// `exp(-t)`, for numbers or vectors: a series for a sixteenth of `t`, squared four times.
#[inline(always)]
pub fn decay<T: Copy + Add<f32, Output = T> + Mul<f32, Output = T> + Mul<Output = T>>(t: T) -> T {
    let x = t * -0.0625;
    let mut power = (((x * 0.041_666_668 + 0.166_666_67) * x + 0.5) * x + 1.0) * x + 1.0;
    for _ in 0..4 {
        power = power * power;
    }
    power
}

/// The sample that stands for `at` when a row of `length` is mirrored about its ends.
pub fn mirrored(at: isize, length: usize) -> usize {
    let period = (2 * length - 2).max(1);
    let at = at.unsigned_abs() % period;
    if at < length { at } else { period - at }
}
