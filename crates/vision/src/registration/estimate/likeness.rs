//! A quick estimate of whether two pictures overlap, to choose which of many are worth registering.

use super::Estimator;
use super::pyramid::Template;
use crate::Result;
use crate::features::{DetectorKind, Extractor, Features, FindOptions, FitOptions, Matcher, fit_homography};

/// Enough for a fifth of a picture to be recognised, and few enough to compare in a millisecond or two.
const CORNERS: usize = 800;
const MAX_PIXELS: usize = 1 << 19;

/// The strongest corners of a picture.
pub struct Signature(Option<Features>);

/// Makes and compares signatures.
pub struct Likeness {
    extractor: Extractor,
    matcher: Matcher,
}

impl Likeness {
    pub fn new(estimator: &Estimator) -> Result<Self> {
        let (FindOptions { mut features, matching, .. }, device) = (FindOptions::default(), estimator.device());
        (features.detector, features.threshold) = (DetectorKind::Corners, Some(1.0));
        features.max_keypoints = Some(CORNERS);
        Ok(Self { extractor: Extractor::new(features, &device)?, matcher: Matcher::new(matching, &device)? })
    }

    pub fn signature(&mut self, estimator: &mut Estimator, picture: Template) -> Result<Signature> {
        let excerpt = estimator.excerpt(picture, MAX_PIXELS)?;
        Ok(Signature(excerpt.map(|(image, _)| self.extractor.extract(&image)).transpose()?))
    }

    /// How many corners one homography brings together. Unrelated pictures have about five.
    pub fn between(&mut self, first: &Signature, second: &Signature) -> Result<usize> {
        let (Some(first), Some(second)) = (&first.0, &second.0) else { return Ok(0) };
        let matches = self.matcher.matches(&first.descriptors, &second.descriptors)?;
        Ok(fit_homography(first, second, &matches.pairs, &FitOptions::default())?.inliers.len())
    }
}
