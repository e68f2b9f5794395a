//! What to look for, and how.

use crate::features::extract::ExtractPlan;
use crate::features::matching::Metric;
use crate::features::{DescriptorKind, ExtractOptions, FitOptions, MatchOptions};
use crate::geometry::Size;
use crate::{Error, Result};

/// A larger scene than this keeps more keypoints, in proportion. Otherwise its clutter would crowd out the object.
const USUAL_SCENE: Size = Size::new(1920, 1080);
/// Their number does not grow past this.
const MOST_SCALED_KEYPOINTS: usize = 40_000;

/// The settings of a [`Finder`](super::Finder).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FindOptions {
    /// For the object and the scenes. The default keeps the 4,000 strongest keypoints, also at the border, and has a
    /// pattern scale of 14. A threshold of `None` is a tenth of the detector's default, so that dim pictures work too.
    ///
    /// In a scene of more than 1920x1080 pixels, `max_keypoints` grows with the area, as far as 40,000.
    pub features: ExtractOptions,
    /// How descriptors are matched.
    pub matching: MatchOptions,
    /// How the homography is fitted and judged.
    pub fit: FitOptions,
    /// Finds every copy of an object in a scene, and not just one. See [`for_all_copies`](Self::for_all_copies).
    pub all: bool,
}

impl Default for FindOptions {
    fn default() -> Self {
        let features = ExtractOptions {
            max_keypoints: Some(4000),
            pattern_scale: 14.0,
            keep_border: true,
            ..ExtractOptions::default()
        };
        Self { features, matching: MatchOptions::default(), fit: FitOptions::default(), all: false }
    }
}

impl FindOptions {
    /// The defaults for finding every copy. They keep 20,000 keypoints, since the copies share the scene's.
    pub fn for_all_copies() -> Self {
        let mut options = Self { all: true, ..Self::default() };
        options.features.max_keypoints = Some(20_000);
        options
    }

    /// Fails for the options that [`Finder::new`](super::Finder::new) would refuse, without needing a picture.
    pub fn check(&self) -> Result<()> {
        self.plan().map(drop)
    }

    pub(super) fn plan(&self) -> Result<(ExtractPlan, Metric)> {
        let ExtractOptions { detector, descriptor, threshold, .. } = self.features;
        let exact = match descriptor {
            DescriptorKind::Freak => Metric::Hamming,
            DescriptorKind::Surf => Metric::Euclidean(64),
            DescriptorKind::Sift | DescriptorKind::RootSift => Metric::Bytes,
            DescriptorKind::None => {
                return Err(Error::InvalidOption(
                    "matching needs the descriptor freak, surf, sift or root-sift".into(),
                ));
            }
        };
        self.matching.check()?;
        self.fit.check()?;
        let threshold = threshold.or(Some(detector.default_threshold() / 10.0));
        let plan = ExtractPlan::new(ExtractOptions { threshold, ..self.features })?;
        Ok((plan, self.matching.metric(exact)?))
    }
}

pub(super) fn for_scene(plan: &ExtractPlan, scene: Size) -> ExtractPlan {
    let scaled = plan.limit.saturating_mul(scene.area()) / USUAL_SCENE.area();
    ExtractPlan { limit: plan.limit.max(scaled.min(MOST_SCALED_KEYPOINTS)), ..plan.clone() }
}
