//! What to extract.

use std::sync::Arc;

use crate::Result;
use crate::error::ensure;
use crate::features::Keypoint;
use crate::features::freak::Retina;
use crate::features::sift::{SiftPlan, Upscale};
use crate::geometry::Size;

/// Beyond these, the sums under the largest filters would not fit 32 bits.
const MAX_OCTAVES: u32 = 7;
const MAX_LAYERS: u32 = 8;

/// How keypoints are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum DetectorKind {
    /// SURF's blobs. The default, if the Cargo feature `surf` is on; an error if it is off.
    #[cfg_attr(feature = "surf", default)]
    Surf,
    /// Corners at every level of a pyramid.
    #[cfg_attr(not(feature = "surf"), default)]
    Corners,
    /// SIFT's blobs, with one keypoint for each main direction if SIFT measures the angles.
    Sift,
}

impl DetectorKind {
    /// The threshold used when none is given.
    pub fn default_threshold(self) -> f32 {
        match self {
            Self::Surf => 100.0,
            Self::Corners => 20.0,
            Self::Sift => 0.04,
        }
    }

    /// The descriptor that the command and Python use with this detector, unless they are given another.
    pub fn usual_descriptor(self) -> DescriptorKind {
        match self {
            Self::Surf | Self::Corners => DescriptorKind::Freak,
            Self::Sift => DescriptorKind::Sift,
        }
    }
}

/// How keypoints are described.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum DescriptorKind {
    /// 512 bits. The keypoint's angle is FREAK's own.
    #[default]
    Freak,
    /// 64 numbers. It needs the Cargo feature `surf`.
    Surf,
    /// 128 bytes.
    Sift,
    /// The square roots of SIFT's shares (Arandjelović and Zisserman, 2012), which tell places apart better.
    RootSift,
    /// Only the angle is measured.
    None,
}

/// The settings of an [`Extractor`](super::Extractor). The defaults are OpenCV's, but for SIFT's [`Upscale`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExtractOptions {
    /// How keypoints are found.
    pub detector: DetectorKind,
    /// How they are described.
    pub descriptor: DescriptorKind,
    /// A keypoint's response must be above this; `None` for the [detector's default](DetectorKind::default_threshold).
    /// For SIFT, the response times the number of layers must reach it, as with OpenCV's `contrastThreshold`.
    pub threshold: Option<f32>,
    /// How many doublings of size are searched, from 1 to 7. SIFT searches all that fit, and refuses another number.
    pub octaves: u32,
    /// Sizes searched in each octave, from 1 to 8. Time grows in step.
    pub layers: u32,
    /// Measures no angles, which is faster and more distinctive if nothing turns by more than about 15 degrees.
    pub upright: bool,
    /// Keeps only this many, the strongest. Those dropped at the border do not count.
    pub max_keypoints: Option<usize>,
    /// The radius in pixels of FREAK's pattern around a keypoint of size 7, from 4 to 64.
    pub pattern_scale: f32,
    /// Cuts FREAK's pattern off at the picture's border, where OpenCV drops the keypoint.
    pub keep_border: bool,
    /// SIFT drops a blob that curves this many times more one way than the other, as an edge does.
    pub edge_ratio: f32,
    /// The blur of the first layer of SIFT's octaves, in their samples; from 0.5 to 8.
    pub sigma: f32,
    /// How SIFT makes its first octave.
    pub upscale: Upscale,
}

impl Default for ExtractOptions {
    fn default() -> Self {
        Self {
            detector: DetectorKind::default(),
            descriptor: DescriptorKind::default(),
            threshold: None,
            octaves: 4,
            layers: 3,
            upright: false,
            max_keypoints: None,
            pattern_scale: 22.0,
            keep_border: false,
            edge_ratio: 10.0,
            sigma: 1.6,
            upscale: Upscale::default(),
        }
    }
}

impl ExtractOptions {
    /// These options with `detector` and its [usual descriptor](DetectorKind::usual_descriptor).
    #[must_use]
    pub fn with_detector(self, detector: DetectorKind) -> Self {
        Self { detector, descriptor: detector.usual_descriptor(), ..self }
    }
}

/// Whose way of measuring angles is used.
#[derive(Clone, Copy, PartialEq)]
pub enum Angles {
    Freak,
    Surf,
    Sift,
}

/// Checked options, and the tables that follow from them.
#[derive(Clone)]
pub struct ExtractPlan {
    pub options: ExtractOptions,
    pub threshold: f32,
    /// The most keypoints to keep.
    pub limit: usize,
    pub retina: Arc<Retina>,
    /// If SIFT detects or describes.
    pub sift: Option<SiftPlan>,
}

impl ExtractPlan {
    pub fn new(options: ExtractOptions) -> Result<Self> {
        let ExtractOptions { detector, descriptor, octaves, layers, pattern_scale, .. } = options;
        let threshold = options.threshold.unwrap_or(detector.default_threshold());
        let limit = options.max_keypoints.unwrap_or(usize::MAX).min(i32::MAX as usize);
        ensure!(
            cfg!(feature = "surf") || detector != DetectorKind::Surf && descriptor != DescriptorKind::Surf,
            InvalidOption,
            "this build has no SURF (the Cargo feature `surf`): use corners and freak, or sift"
        );
        ensure!(
            threshold.is_finite() && threshold >= 0.0,
            InvalidOption,
            "the threshold must be a number of at least 0, not {threshold}"
        );
        ensure!(
            (1..=MAX_OCTAVES).contains(&octaves),
            InvalidOption,
            "octaves must be 1 to {MAX_OCTAVES}, not {octaves}"
        );
        ensure!(
            detector != DetectorKind::Sift || octaves == ExtractOptions::default().octaves,
            InvalidOption,
            "SIFT searches all octaves, so their number cannot be set"
        );
        ensure!((1..=MAX_LAYERS).contains(&layers), InvalidOption, "layers must be 1 to {MAX_LAYERS}, not {layers}");
        ensure!(limit > 0, InvalidOption, "the most keypoints to keep must be at least 1");
        ensure!(
            (4.0..=64.0).contains(&pattern_scale),
            InvalidOption,
            "the pattern scale must be 4 to 64, not {pattern_scale}"
        );
        let mut plan = Self { options, threshold, limit, retina: Retina::new(pattern_scale).into(), sift: None };
        if detector == DetectorKind::Sift || plan.angles() == Angles::Sift {
            let ExtractOptions { sigma, edge_ratio, upscale, .. } = plan.options;
            plan.sift = Some(SiftPlan::new(layers, sigma, threshold, edge_ratio, upscale)?);
        }
        Ok(plan)
    }

    pub fn angles(&self) -> Angles {
        match (self.options.descriptor, self.options.detector) {
            (DescriptorKind::Freak, _) | (DescriptorKind::None, DetectorKind::Corners) => Angles::Freak,
            (DescriptorKind::Surf, _) | (DescriptorKind::None, DetectorKind::Surf) => Angles::Surf,
            (DescriptorKind::Sift | DescriptorKind::RootSift, _) | (DescriptorKind::None, DetectorKind::Sift) => {
                Angles::Sift
            }
        }
    }

    /// Whether a call that `detects`, or that only describes, searches SIFT's scale space.
    pub fn searches_sift(&self, detects: bool) -> bool {
        detects && self.options.detector == DetectorKind::Sift
    }

    /// SIFT's plan, if such a call needs the scale space.
    pub fn sift_for(&self, detects: bool) -> Option<&SiftPlan> {
        self.sift.as_ref().filter(|_| self.searches_sift(detects) || self.angles() == Angles::Sift)
    }

    /// Whether such a call needs the integral image.
    pub fn needs_integral(&self, detects: bool) -> bool {
        detects && !self.searches_sift(detects) || self.angles() != Angles::Sift
    }

    /// The cost of a picture's features, in the pixels of face detection that [`Device::auto`](crate::Device::auto) counts.
    pub fn work(&self, size: Size) -> u64 {
        size.area() as u64 / if self.sift.is_some() { 1 } else { 6 }
    }

    pub fn drops_at_border(&self) -> bool {
        self.options.descriptor == DescriptorKind::Freak && !self.options.keep_border
    }

    pub fn drops(&self, keypoint: &Keypoint, size: Size) -> bool {
        self.drops_at_border() && self.retina.crosses_border(keypoint, size)
    }

    /// The bytes of one descriptor.
    pub fn descriptor_bytes(&self) -> usize {
        match self.options.descriptor {
            DescriptorKind::Freak => 64,
            DescriptorKind::Surf => 256,
            DescriptorKind::Sift | DescriptorKind::RootSift => 128,
            DescriptorKind::None => 0,
        }
    }
}
