//! What to extract.

use std::sync::Arc;

use crate::Result;
use crate::error::ensure;
use crate::features::Keypoint;
use crate::features::freak::Retina;
use crate::geometry::Size;

/// Beyond these, the sums under the largest filters would not fit 32 bits.
const MAX_OCTAVES: u32 = 7;
pub const MAX_LAYERS: u32 = 8;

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
}

impl DetectorKind {
    /// The threshold used when none is given.
    pub fn default_threshold(self) -> f32 {
        match self {
            Self::Surf => 100.0,
            Self::Corners => 20.0,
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
    /// Only the angle is measured.
    None,
}

/// The settings of an [`Extractor`](super::Extractor). The defaults are OpenCV's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExtractOptions {
    /// How keypoints are found.
    pub detector: DetectorKind,
    /// How they are described.
    pub descriptor: DescriptorKind,
    /// A keypoint's response must be above this; `None` for the [detector's default](DetectorKind::default_threshold).
    pub threshold: Option<f32>,
    /// How many doublings of size are searched, from 1 to 7.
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
        }
    }
}

/// Checked options, and the tables that follow from them.
#[derive(Clone)]
pub struct ExtractPlan {
    pub options: ExtractOptions,
    pub threshold: f32,
    /// The most keypoints to keep.
    pub limit: usize,
    pub retina: Arc<Retina>,
}

impl ExtractPlan {
    pub fn new(options: ExtractOptions) -> Result<Self> {
        let ExtractOptions { detector, descriptor, octaves, layers, pattern_scale, .. } = options;
        let threshold = options.threshold.unwrap_or(detector.default_threshold());
        let limit = options.max_keypoints.unwrap_or(usize::MAX).min(i32::MAX as usize);
        ensure!(
            cfg!(feature = "surf") || detector != DetectorKind::Surf && descriptor != DescriptorKind::Surf,
            InvalidOption,
            "this build has no SURF (the Cargo feature `surf`): use the detector corners and the descriptor freak"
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
        ensure!((1..=MAX_LAYERS).contains(&layers), InvalidOption, "layers must be 1 to {MAX_LAYERS}, not {layers}");
        ensure!(limit > 0, InvalidOption, "the most keypoints to keep must be at least 1");
        ensure!(
            (4.0..=64.0).contains(&pattern_scale),
            InvalidOption,
            "the pattern scale must be 4 to 64, not {pattern_scale}"
        );
        Ok(Self { options, threshold, limit, retina: Retina::new(pattern_scale).into() })
    }

    /// Whether angles are SURF's rather than FREAK's.
    pub fn has_surf_angles(&self) -> bool {
        match self.options.descriptor {
            DescriptorKind::Freak => false,
            DescriptorKind::Surf => true,
            DescriptorKind::None => self.options.detector == DetectorKind::Surf,
        }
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
            DescriptorKind::None => 0,
        }
    }
}
