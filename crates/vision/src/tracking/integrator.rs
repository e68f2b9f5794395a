//! The integrator, which decides between the tracker's box and the detector's, and whether the result may teach.
//!
//! Thresholds are on relative similarity, where 0.5 is as near to the background as to the object.

use super::grid::Focus;
use super::patch::{PatchSample, Region};

/// A detection needs this confidence, and this correlation with one of the object's patches.
const DETECTION_CONFIDENCE: f64 = 0.58;
const DETECTION_CORRELATION: f32 = 0.6;
/// The merit with which a detection finds a lost object.
const FINDING_MERIT: f64 = 0.55;
/// What a detection gains on both counts when a lost object was last seen right there. The gain is gone at this many
/// sides of the box from there, and halved after this many frames.
const NEARNESS_GAIN: f64 = 0.05;
const NEARNESS_REACH: f64 = 2.0;
const NEARNESS_FRAMES: f64 = 10.0;
/// Boxes that overlap by less than this are on different things.
const APART: f64 = 0.1;
/// For this many frames in a row, something elsewhere must look better than a trusted track to take it over.
const CHALLENGES: u32 = 3;
/// The merit that a detection must have over the tracker's box to replace it.
const REPLACING_MARGIN: f64 = 0.025;
/// A track is trusted once it has this strength, or this confidence.
const TRUSTED_STRENGTH: f64 = 0.63;
const TRUSTED_CONFIDENCE: f64 = 0.69;
/// Less keeps the trust when the detector takes over nearby, in the very frame in which the flow fails.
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
pub struct BoxGuess {
    pub region: Region,
    pub sample: PatchSample,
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
    /// For how many frames something elsewhere has looked better.
    challenges: u32,
    /// The frames since it last began.
    age: usize,
    /// The last box in this video, and the frames since.
    last_seen: Option<(Region, u32)>,
    /// The size of the last box in this video that was fit to learn from.
    known_side: Option<f64>,
}

impl Track {
    /// A track that starts from a box that the user gave.
    pub fn given(region: Region) -> Self {
        let (last_seen, known_side) = (Some((region, 0)), Some(region.side()));
        Self { region: Some(region), confidence: 1.0, trusted: true, last_seen, known_side, ..Self::default() }
    }

    pub fn lose(&mut self) {
        let last_seen = self.last_seen.map(|(region, frames)| (region, frames.saturating_add(1)));
        *self = Self { last_seen, known_side: self.known_side, ..Self::default() };
    }

    /// What the next scan may dwell on.
    pub fn focus(&self) -> Option<Focus> {
        let is_sure = self.trusted && self.doubts == 0;
        self.region.filter(|_| is_sure).map(|region| Focus { side: region.side(), age: self.age })
    }

    /// Learns nothing more until the track is sure of the object again.
    pub fn distrust(&mut self) {
        self.trusted = false;
    }

    /// Moves on by one frame. Returns the chosen guess if it is fit to learn from.
    pub fn advance(&mut self, flowed: Option<BoxGuess>, detected: &[BoxGuess], min_spread: u32) -> Option<BoxGuess> {
        let tracked = flowed.filter(|guess| self.bears_with(&guess.sample, min_spread));
        let detected = self.successor(tracked, detected);
        let is_handover = self.trusted && flowed.is_none() && detected.is_some_and(|it| self.nearness(it.region) > 0.5);
        if let Some(detected) = detected {
            self.trusted &= tracked.is_some_and(|tracked| tracked.region.overlap(detected.region) > 0.4);
            self.doubts = 0;
        }
        let Some(chosen @ BoxGuess { region, sample }) = detected.or(tracked) else {
            self.lose();
            return None;
        };
        (self.region, self.confidence, self.last_seen) = (Some(region), sample.confidence(), Some((region, 0)));
        self.age = self.age.wrapping_add(1);
        let enough = if is_handover { HANDOVER_CONFIDENCE } else { TRUSTED_CONFIDENCE };
        // Small windows are many and plain, so most false detections are unlike the object in size.
        let price = 0.25 * self.known_side.map_or(0.0, |side| resizing(side, region));
        self.trusted |= sample.strength() - price > TRUSTED_STRENGTH || self.confidence - price > enough;
        let is_alike = self.confidence > LESSON_CONFIDENCE && sample.positive > LESSON_CORRELATION;
        let teaches = self.trusted && self.challenges == 0 && is_alike && sample.spread >= min_spread / 2;
        if teaches {
            self.known_side = Some(region.side());
        }
        teaches.then_some(chosen)
    }

    /// The detection that takes over from the tracker's box, if any does.
    fn successor(&mut self, tracked: Option<BoxGuess>, detected: &[BoxGuess]) -> Option<BoxGuess> {
        let needed = tracked.map_or(FINDING_MERIT, |tracked| tracked.sample.strength() + REPLACING_MARGIN);
        let gain = |guess: &BoxGuess| if tracked.is_none() { NEARNESS_GAIN * self.nearness(guess.region) } else { 0.0 };
        let best = detected
            .iter()
            .filter(|guess| guess.sample.confidence() + gain(guess) > DETECTION_CONFIDENCE)
            .filter(|guess| guess.sample.positive > DETECTION_CORRELATION)
            .map(|guess| (self.merit(guess, tracked.as_ref()) + gain(guess), guess))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .and_then(|(merit, guess)| (merit >= needed).then_some(*guess));
        let is_challenge = self.trusted && tracked.zip(best).is_some_and(|(a, b)| a.region.overlap(b.region) < APART);
        self.challenges = if is_challenge { self.challenges + 1 } else { 0 };
        best.filter(|_| !is_challenge || self.challenges >= CHALLENGES)
    }

    /// From 1, where the object was a frame ago, down to 0 for another place, size or time.
    fn nearness(&self, region: Region) -> f64 {
        let Some((last, frames)) = self.last_seen else { return 0.0 };
        let (across, down) = (region.x - last.x, region.y - last.y);
        let in_place = 1.0 - (across * across + down * down) / (last.area() * NEARNESS_REACH * NEARNESS_REACH);
        let in_size = 1.0 - 2.0 * resizing(last.side(), region);
        in_place.max(0.0) * in_size.max(0.0) / (1.0 + f64::from(frames) / NEARNESS_FRAMES)
    }

    /// Whether the track goes on with the tracker's box.
    fn bears_with(&mut self, sample: &PatchSample, min_spread: u32) -> bool {
        let (frames, confidence) = if self.trusted { TRUSTED_PATIENCE } else { UNTRUSTED_PATIENCE };
        self.doubts = if sample.confidence() < confidence { self.doubts + 1 } else { 0 };
        self.doubts < frames && sample.positive > TRACKED_CORRELATION && sample.spread >= min_spread / 8
    }

    /// A detection's strength, less a price for being unlike the track in size or place.
    fn merit(&self, detected: &BoxGuess, tracked: Option<&BoxGuess>) -> f64 {
        let resized = |side: f64| resizing(side, detected.region);
        let price = match tracked {
            None => 0.15 * self.known_side.map_or(0.0, resized),
            // The better a trusted track is doing, the likelier that something elsewhere is only a look-alike.
            Some(BoxGuess { region, sample }) if self.trusted && region.overlap(detected.region) < APART => {
                0.3 * resized(region.side()) + 0.03 + 0.5 * (sample.strength() - 0.6).max(0.0)
            }
            Some(BoxGuess { region, .. }) => 0.3 * resized(region.side()),
        };
        detected.sample.strength() - price
    }
}

/// From 0, if `region` has this side, towards 1.
fn resizing(side: f64, region: Region) -> f64 {
    1.0 - side.min(region.side()) / side.max(region.side())
}
