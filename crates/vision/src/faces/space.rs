//! Face space: what turns a picture into a code, and the codes to search.

use super::lighting::{CONTRAST, Lighting, ZERO};
use super::panels::Panels;
use crate::geometry::Size;
use crate::pixels::{ImageView, fit_into};

/// The length of a code. Products of two stay below 2^24, where a GPU's fast `f32` arithmetic is exact.
pub(super) const CODE_LENGTH: f32 = 4000.0;

/// What is learned, as the model file holds it.
pub(super) struct Parameters {
    /// The mean of the evened pictures.
    pub mean: Vec<i8>,
    /// The principal components, one picture after another, each at its own scale.
    pub basis: Vec<i8>,
    /// What takes each component's sum to its coefficient, for a picture of unit length.
    pub scales: Vec<f32>,
    /// A row for each component, and a column for each axis on which pictures are compared.
    pub metric: Vec<f32>,
    /// The weight of the squared distance from face space, beside that of the axes.
    pub residual_weight: f32,
}

/// [`Parameters`], ready for use.
pub(super) struct Space {
    pub size: Size,
    pub parameters: Parameters,
    pub lighting: Lighting,
    pub basis: Panels,
    /// Each component's sum for a picture that equals the mean.
    pub offsets: Vec<i32>,
}

impl Space {
    pub fn new(size: Size, parameters: Parameters) -> Self {
        let offset = |component: &[i8]| component.iter().map(|&weight| i32::from(weight) * i32::from(ZERO)).sum();
        Self {
            size,
            lighting: Lighting::new(size),
            basis: Panels::new(&parameters.basis, size.area()),
            offsets: parameters.basis.chunks(size.area()).map(offset).collect(),
            parameters,
        }
    }

    pub fn components(&self) -> usize {
        self.parameters.scales.len()
    }

    pub fn axes(&self) -> usize {
        self.parameters.metric.len() / self.components()
    }

    /// Numbers in a code: the axes and the constant, rounded up to whole words.
    pub fn code_len(&self) -> usize {
        (self.axes() + 1).next_multiple_of(2)
    }

    /// Bytes from one picture of a batch to the next.
    pub fn stride(&self) -> usize {
        self.basis.depth * 4
    }

    /// The sum of the squares of an evened picture.
    pub fn unit_energy(&self) -> f32 {
        unit_energy(self.size)
    }

    /// Puts a picture in its place in a batch.
    pub fn stage(&self, picture: ImageView, row: &mut [u8]) {
        let (pixels, padding) = row.split_at_mut(self.size.area());
        fit_into(picture, self.size, pixels);
        padding.fill(0);
    }

    /// Makes a picture's code from its `sums` with the basis. `encode` in `faces.cl` does the same, in the same order.
    ///
    /// With the `energy` of a probe, its distance from face space shortens the code. A gallery's entries have none.
    #[inline(always)]
    pub fn encode(&self, sums: impl Iterator<Item = i32>, energy: Option<u32>, axes: &mut [f32], code: &mut [i16]) {
        let Parameters { scales, metric, residual_weight, .. } = &self.parameters;
        let mut explained = 0.0;
        axes.fill(0.0);
        for (((sum, offset), scale), weights) in sums.zip(&self.offsets).zip(scales).zip(metric.chunks(axes.len())) {
            let coefficient = (sum - offset) as f32 * scale;
            explained += coefficient * coefficient;
            axes.iter_mut().zip(weights).for_each(|(axis, weight)| *axis += coefficient * weight);
        }
        let residual = energy.map_or(0.0, |energy| (energy as f32 / self.unit_energy() - explained).max(0.0));
        let squared = axes.iter().fold(1.0 + residual_weight * residual, |sum, axis| sum + axis * axis);
        let scale = CODE_LENGTH / squared.sqrt();
        for (number, axis) in code.iter_mut().zip(axes.iter().chain(&[1.0])) {
            *number = (axis * scale).round_ties_even() as i16;
        }
    }
}

pub(super) fn unit_energy(size: Size) -> f32 {
    CONTRAST * CONTRAST * size.area() as f32
}

/// A face space with the codes of a gallery.
pub(super) struct Index {
    pub space: Space,
    pub entries: Panels,
}

impl Index {
    pub fn new(space: Space, codes: &[i16]) -> Self {
        Self { entries: Panels::new(codes, space.code_len()), space }
    }
}

/// Pictures, and the place for their answers.
pub(super) type Batch<'a> = (&'a [ImageView<'a>], &'a mut [Hit]);

/// The entry whose code has the largest product with a probe's; the first, if several have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Hit {
    pub product: i32,
    pub entry: u32,
}

impl Hit {
    pub const NONE: Self = Self { product: i32::MIN, entry: 0 };

    pub fn distance(self) -> f32 {
        (2.0 - 2.0 * self.product as f32 / (CODE_LENGTH * CODE_LENGTH)).clamp(0.0, 4.0).sqrt()
    }
}
