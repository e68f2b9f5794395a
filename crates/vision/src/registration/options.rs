//! What to estimate, and how to read the pixels.

use super::Response;
use crate::Result;
use crate::error::ensure;

const MAX_FIXED_STEPS: usize = 1000;

/// The family of maps to search. Fewer parameters are steadier on poor pictures, but fit fewer motions.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum Motion {
    /// A shift: 2 parameters.
    Translation,
    /// A shift, roll and zoom: 4 parameters.
    Similarity,
    /// Also stretch and shear: 6 parameters.
    Affine,
    /// Also pan and tilt: all 8 parameters.
    #[default]
    Projective,
}

/// How pictures are registered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AlignOptions {
    /// The family of maps to search. Default: projective.
    pub motion: Motion,
    /// Whether a gain and an offset are estimated with the motion. Default: true.
    pub exposure: bool,
    /// The curve that is undone before pictures are compared. Default: none.
    pub response: Response,
    /// Whether pixels that disagree, such as those of a passing object, lose their weight. Default: true.
    pub robust: bool,
    /// Whether a poor fit is tried again from correlation peaks and feature matches. That finds large shifts, rolls and
    /// zooms, and costs tens of times more on those pictures. Default: true.
    pub reach: bool,
    /// The least quality that counts as aligned, above 0 and at most 1. Default: 0.3.
    pub min_quality: f64,
    /// Searches only this many levels of the pyramid, the finest. Each level less halves the motion that the direct
    /// search can follow. Default: all.
    pub max_levels: Option<usize>,
    /// Takes this many steps, from 1 to 1,000, in each stage of the search. By default a stage ends when its steps
    /// become small, which is usually after one to three. With fixed steps, uneven light is not estimated.
    pub fixed_steps: Option<usize>,
    /// Seeds the fit to feature matches.
    pub seed: u64,
}

impl Default for AlignOptions {
    fn default() -> Self {
        Self {
            motion: Motion::default(),
            exposure: true,
            response: Response::default(),
            robust: true,
            reach: true,
            min_quality: 0.3,
            max_levels: None,
            fixed_steps: None,
            seed: 0,
        }
    }
}

impl AlignOptions {
    pub(super) fn check(&self) -> Result<()> {
        let quality = self.min_quality;
        ensure!(
            quality > 0.0 && quality <= 1.0,
            InvalidOption,
            "the minimum quality must be above 0 and at most 1, not {quality}"
        );
        ensure!(self.max_levels != Some(0), InvalidOption, "the search needs at least 1 level");
        let steps = self.fixed_steps.unwrap_or(1);
        ensure!(
            (1..=MAX_FIXED_STEPS).contains(&steps),
            InvalidOption,
            "the fixed steps must be from 1 to {MAX_FIXED_STEPS}, not {steps}"
        );
        self.response.check()
    }
}
