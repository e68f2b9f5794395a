//! How much speaks for a box being the object: about 0 where it is as likely as not, and 3 for a perfect view.

use bytemuck::Zeroable;

use super::patch::PatchSample;
use super::region::Region;

/// What counts beside the filter's and the colours' scores: relative similarity above 0.5, motion over the ground, and
/// failing that a steady flow.
const PATCH_WEIGHT: f64 = 3.5;
const MOTION_WEIGHT: f64 = 0.9;
const STEADINESS_WEIGHT: f64 = 0.5;
/// Patches alone give this much for each unit of strength and of correlation above these.
const LONE_PATCH_WEIGHT: f64 = 12.0;
const LONE_STRENGTH_FLOOR: f64 = 0.58;
const LONE_CORRELATION_FLOOR: f64 = 0.66;
/// The evidence with which a lost object is found, and the confidence and correlation that its patch needs for that.
pub const FINDING: f64 = 0.9;
const FINDING_CONFIDENCE: f64 = 0.53;
const FINDING_CORRELATION: f64 = 0.55;
/// What it costs to be where another object is.
const CLAIM_PRICE: f64 = 1.5;
/// A box is idle with less than this motion, and less than this correlation with the object's early patches.
const IDLE_MOTION: f64 = 0.3;
const IDLE_CORRELATION: f32 = 0.4;

/// A place where the object may be, and what is there.
#[derive(Clone, Copy)]
pub struct BoxGuess {
    pub region: Region,
    pub sample: PatchSample,
    /// What the filter and the palette make of it together, if the object has them.
    pub score: Option<f64>,
    /// From 0 to 1: how clearly the flow carried it over the ground. Background never moves so.
    pub motion: f64,
    /// From 0 to 1: how steady the flow that led there was.
    pub steadiness: f64,
    /// Whether it is far from where the object was expected.
    pub has_leapt: bool,
    /// Whether another object's trusted track is there.
    pub is_claimed: bool,
}

impl BoxGuess {
    pub fn at(region: Region) -> Self {
        Self {
            region,
            sample: PatchSample::zeroed(),
            score: None,
            motion: 0.0,
            steadiness: 0.0,
            has_leapt: false,
            is_claimed: false,
        }
    }

    /// The evidence of all the models together.
    pub fn evidence(&self) -> f64 {
        let likeness = self.sample.strength() - 0.5;
        let by_flow = MOTION_WEIGHT * self.motion + STEADINESS_WEIGHT * self.steadiness * (1.0 - self.motion);
        match self.score {
            Some(score) => score + PATCH_WEIGHT * likeness + by_flow,
            None => LONE_PATCH_WEIGHT * likeness,
        }
    }

    /// [`Self::evidence`], or the patches' alone if it is more: they still know an object whose light and colours have
    /// changed.
    pub fn best_evidence(&self) -> f64 {
        let (strength, correlation) = (self.sample.strength(), f64::from(self.sample.positive));
        let by_patches = (strength - LONE_STRENGTH_FLOOR).min(correlation - LONE_CORRELATION_FLOOR);
        self.evidence().max(LONE_PATCH_WEIGHT * by_patches)
    }

    /// [`Self::best_evidence`] for a box that is only `nearness` of the way to continuing the track, from 0 to 1.
    ///
    /// The filter and the palette know only the ground nearby, so further off the patches must agree with them.
    pub fn fresh_evidence(&self, nearness: f64) -> f64 {
        let (confidence, correlation) = (self.sample.confidence(), f64::from(self.sample.positive));
        let agreement = (10.0 * (confidence - FINDING_CONFIDENCE)).min(5.0 * (correlation - FINDING_CORRELATION));
        let evidence = self.best_evidence().min(FINDING + agreement + 2.0 * nearness + self.motion);
        evidence - CLAIM_PRICE * f64::from(self.is_claimed)
    }

    /// Whether it is what a box that has slipped onto the background is: still, and unlike the object as it first was.
    pub fn is_idle(&self) -> bool {
        self.motion < IDLE_MOTION && self.sample.early < IDLE_CORRELATION
    }
}
