//! The integrator, which decides between the tracker's box and the detector's, and whether the result may teach.
//!
//! Thresholds are on relative similarity, where 0.5 is as near to the background as to the object.

use super::patch::{Region, Sample};

/// A detection needs this confidence, and this correlation with one of the object's patches.
const DETECTION_CONFIDENCE: f64 = 0.58;
const DETECTION_CORRELATION: f32 = 0.6;
/// The merit with which a detection finds a lost object.
const FINDING_MERIT: f64 = 0.55;
/// The merit that a detection must have over the tracker's box to replace it.
const REPLACING_MARGIN: f64 = 0.025;
/// A track is trusted once it has this strength, or this confidence.
const TRUSTED_STRENGTH: f64 = 0.63;
const TRUSTED_CONFIDENCE: f64 = 0.69;
/// Less keeps the trust when the detector takes over in the very frame in which the flow fails.
const HANDOVER_CONFIDENCE: f64 = 0.62;
/// A track ends after this many frames in a row below this confidence. A trusted one is given more room.
const TRUSTED_PATIENCE: (u32, f64) = (10, 0.45);
const UNTRUSTED_PATIENCE: (u32, f64) = (3, 0.53);
/// A box that correlates less than this with all of the object's patches holds something else.
const TRACKED_CORRELATION: f32 = 0.2;
/// A lesson must be this like what is known, since a sudden change is more often an occlusion than a new view.
const LESSON_CONFIDENCE: f64 = 0.5;
const LESSON_CORRELATION: f32 = 0.5;

/// A place where the object may be, and what is there.
#[derive(Clone, Copy)]
pub struct Guess {
    pub region: Region,
    pub sample: Sample,
}

/// What is remembered from frame to frame.
#[derive(Default)]
pub struct Track {
    /// The object's box, unless it is lost.
    pub region: Option<Region>,
    pub confidence: f64,
    /// Whether the track has been sure of the object since it last began.
    trusted: bool,
    /// For how many frames the box has looked like background.
    doubts: u32,
    /// The size that it was last seen at in this video.
    last_side: Option<f64>,
}

impl Track {
    /// A track that starts from a box that the user gave.
    pub fn given(region: Region) -> Self {
        Self { region: Some(region), confidence: 1.0, trusted: true, doubts: 0, last_side: Some(region.side()) }
    }

    pub fn lose(&mut self) {
        *self = Self { last_side: self.last_side, ..Self::default() };
    }

    /// Moves on by one frame. Returns the chosen guess if it is fit to learn from.
    pub fn advance(&mut self, flowed: Option<Guess>, detected: &[Guess], min_spread: u32) -> Option<Guess> {
        let handover = self.trusted && flowed.is_none();
        let tracked = flowed.filter(|guess| self.bears_with(&guess.sample, min_spread));
        let needed = tracked.map_or(FINDING_MERIT, |tracked| tracked.sample.strength() + REPLACING_MARGIN);
        let detected = detected
            .iter()
            .filter(|guess| guess.sample.confidence() > DETECTION_CONFIDENCE)
            .filter(|guess| guess.sample.positive > DETECTION_CORRELATION)
            .map(|guess| (self.merit(guess, tracked.as_ref()), guess))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .and_then(|(merit, guess)| (merit >= needed).then_some(*guess));
        if let Some(detected) = detected {
            self.trusted &= tracked.is_some_and(|tracked| tracked.region.overlap(detected.region) > 0.4);
            self.doubts = 0;
        }
        let Some(chosen @ Guess { region, sample }) = detected.or(tracked) else {
            self.lose();
            return None;
        };
        (self.region, self.confidence, self.last_side) = (Some(region), sample.confidence(), Some(region.side()));
        let enough = if handover { HANDOVER_CONFIDENCE } else { TRUSTED_CONFIDENCE };
        self.trusted |= sample.strength() > TRUSTED_STRENGTH || self.confidence > enough;
        let alike = self.confidence > LESSON_CONFIDENCE && sample.positive > LESSON_CORRELATION;
        (self.trusted && alike && sample.spread >= min_spread / 2).then_some(chosen)
    }

    /// Whether the track goes on with the tracker's box.
    fn bears_with(&mut self, sample: &Sample, min_spread: u32) -> bool {
        let (frames, confidence) = if self.trusted { TRUSTED_PATIENCE } else { UNTRUSTED_PATIENCE };
        self.doubts = if sample.confidence() < confidence { self.doubts + 1 } else { 0 };
        self.doubts < frames && sample.positive > TRACKED_CORRELATION && sample.spread >= min_spread / 8
    }

    /// A detection's strength, less a price for being unlike the track in size or place.
    fn merit(&self, detected: &Guess, tracked: Option<&Guess>) -> f64 {
        let side = detected.region.side();
        let resized = |before: f64| 1.0 - side.min(before) / side.max(before);
        let price = match tracked {
            None => 0.15 * self.last_side.map_or(0.0, resized),
            // The better a trusted track is doing, the likelier that something elsewhere is only a look-alike.
            Some(Guess { region, sample }) if self.trusted && region.overlap(detected.region) < 0.1 => {
                0.3 * resized(region.side()) + 0.03 + 0.5 * (sample.strength() - 0.6).max(0.0)
            }
            Some(Guess { region, .. }) => 0.3 * resized(region.side()),
        };
        detected.sample.strength() - price
    }
}
