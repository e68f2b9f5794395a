//! The P and N experts, which turn a trusted box into lessons for the detector.

use fastrand::Rng;

use super::model::{Appearance, FLAT_SPREAD, Label};
use super::patch::PatchSample;
use super::region::Region;

/// The most that a warp moves a box in cells, changes its size, and turns it in radians. The first two are a little
/// over half a step of the scan.
const WARP_SHIFT: f64 = 0.7;
const WARP_GROWTH: f64 = 0.1;
const WARP_ANGLE: f64 = 0.17;
/// A window that overlaps the object's box by less than this is background.
const BACKGROUND_OVERLAP: f64 = 0.25;
/// A view is remembered if its confidence is below the first of these, and background if it is above the second.
const NEW_VIEW_CONFIDENCE: f64 = 0.74;
const HARD_BACKGROUND_CONFIDENCE: f64 = 0.45;
/// The ferns train on warps whose vote is below the first of these, and on background whose vote is above the second.
const MISSED_VOTE: f64 = 0.6;
const MISTAKEN_VOTE: f64 = 0.15;
/// What correlates this well with the object is its twin. Calling that background would make the object so too.
const TWIN_CORRELATION: f32 = 0.95;
/// See [`outshines`].
const OUTSHINING_MARGIN: f32 = 0.05;

/// A view of the object as the scan might meet it: a little off in place, size and angle. Returns it with the angle.
pub fn warp(region: Region, random: &mut Rng) -> (Region, f64) {
    let mut within = |limit: f64| (2.0 * random.f64() - 1.0) * limit;
    let nudge = [within(WARP_SHIFT), within(WARP_SHIFT), within(WARP_GROWTH)];
    // A long box's ends must not swing further than its width allows.
    let squareness = region.width.min(region.height) / region.side();
    (region.nudged(nudge), within(WARP_ANGLE * squareness))
}

pub fn is_background(window: Region, object: Region) -> bool {
    window.overlap(object) < BACKGROUND_OVERLAP
}

/// Whether a window is more like the object's early views than the tracked box is. Then the track may have slipped, and
/// to call that window background would keep the object from ever being found again.
pub fn outshines(window: &PatchSample, tracked: &PatchSample) -> bool {
    window.early >= tracked.early + OUTSHINING_MARGIN
}

/// The P expert, for the nearest-neighbour test: remembers a view that the model was unsure of.
pub fn learn_view(model: &mut Appearance, view: &PatchSample, random: &mut Rng) {
    if view.confidence() < NEW_VIEW_CONFIDENCE {
        model.remember(&view.patch, Label::Object, random);
        model.min_spread = model.min_spread.min(view.spread / 5 * 2).max(FLAT_SPREAD);
    }
}

/// The P expert, for the ferns: trains them on the warps that they would have missed.
pub fn learn_warps(model: &mut Appearance, warps: &[PatchSample]) {
    for warp in warps {
        if model.vote(warp) < MISSED_VOTE {
            model.train_ferns(warp, Label::Object);
        }
    }
}

/// The N expert: trains the ferns on the background that they liked, and remembers the patch most like the object.
pub fn learn_background<'a>(
    model: &mut Appearance,
    background: impl Iterator<Item = &'a PatchSample>,
    random: &mut Rng,
) {
    let mut hardest: Option<&PatchSample> = None;
    for sample in background.filter(|sample| sample.positive < TWIN_CORRELATION) {
        if model.vote(sample) > MISTAKEN_VOTE {
            model.train_ferns(sample, Label::Background);
        }
        if sample.confidence() > hardest.map_or(HARD_BACKGROUND_CONFIDENCE, PatchSample::confidence) {
            hardest = Some(sample);
        }
    }
    if let Some(sample) = hardest {
        model.remember(&sample.patch, Label::Background, random);
    }
}
