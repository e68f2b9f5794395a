//! The tracker's box in one frame: where the flow expected it, moved to the survey's peak, and reshaped.

use super::curves::{ramp, summit};
use super::evidence::BoxGuess;
use super::filter::OBJECT_SCORE;
use super::look::{Look, MISFITS, Peak};
use super::median_flow::Flow;
use super::region::Region;
use super::view::{BOX_CELLS, Crop, Survey};
use crate::geometry::Size;

/// What a place pays for each box that it is from where the object was expected.
const TOLL_WITH_FLOW: f64 = 0.6;
const TOLL_WITHOUT_FLOW: f64 = 0.3;
/// A box that overlaps the expected one by less than this has leapt, and by more than this has gone with the flow.
const LEAPING: f64 = 0.3;
const FLOWING: f64 = 0.5;
/// The speed over the ground, in sides for each frame, at which a box clearly moves.
const CLEAR_SPEED: f64 = 0.02;
/// The shapes that the filter scores: the box itself, smaller and larger, taller and wider.
const SHAPES: [[f64; 2]; 5] = {
    let (more, less) = (1.1, 1.0 / 1.1);
    [[1.0, 1.0], [less, less], [more, more], [less, more], [more, less]]
};
/// The most that the filter changes a box's size and its shape in a frame.
const SIZE_STEP: f64 = 0.025;
const SHAPE_STEP: f64 = 0.01;
/// The share of the way that a box goes in a frame towards its silhouette's shape, and towards its first shape.
const SILHOUETTE_PULL: f64 = 0.12;
const FIRST_SHAPE_PULL: f64 = 0.03;
/// The same for a vivid silhouette that has changed by more than this share, however content the filter is.
const VIVID_PULL: f64 = 0.3;
const VIVID_SLACK: f64 = 0.08;
/// The spread in cells of a silhouette that fills a box well. One outside this range has missed parts, or has leaked.
const MIN_FULL_SPREAD: f64 = 1.8;
const MAX_FULL_SPREAD: f64 = 2.7;
/// The box is pulled up to this share of the way to its polished twin, as the twin's fit rises through this range.
const POLISH_PULL: f64 = 0.3;
const PULLING_FITS: std::ops::Range<f64> = 0.55..0.8;
const MIN_SIDE: f64 = 4.0;
/// The places of a survey that a lesson teaches the filter not to like.
const MISTAKES_PER_LESSON: usize = 2;

pub struct Lead {
    /// The box that the survey was around.
    expected: Region,
    pub region: Region,
    pub peak: Peak,
    flow: Option<Flow>,
    /// Whether nothing has moved, so that the box must not either.
    is_still: bool,
}

impl Lead {
    pub fn find(look: &Look, survey: &Survey, expected: Region, flow: Option<Flow>) -> Self {
        let peak = look.peak(survey, expected, if flow.is_some() { TOLL_WITH_FLOW } else { TOLL_WITHOUT_FLOW });
        let agreeing = flow.filter(|_| peak.place[0].abs().max(peak.place[1].abs()) < 1.0);
        let share = agreeing.map_or(1.0, |flow| if flow.is_still { 0.0 } else { 0.9 });
        let region = expected.shifted(peak.place.map(|cells| share * cells / BOX_CELLS));
        Self { expected, region, peak, flow, is_still: share == 0.0 }
    }

    pub fn guess(&self, look: &Look) -> BoxGuess {
        let overlap = self.region.overlap(self.expected);
        let flow = self.flow.filter(|_| overlap > FLOWING);
        BoxGuess {
            score: Some(look.score_of(&self.peak)),
            motion: flow.map_or(0.0, |flow| (flow.speed / (CLEAR_SPEED * self.region.side())).min(1.0)),
            steadiness: flow.map_or(0.0, |flow| flow.steadiness),
            has_leapt: overlap < LEAPING,
            ..BoxGuess::at(self.region)
        }
    }

    /// The boxes whose crops [`Self::reshape`] needs.
    pub fn shapes(&self) -> impl Iterator<Item = Region> {
        SHAPES.map(|shape| self.region.stretched(shape)).into_iter().filter(|_| !self.is_still)
    }

    /// While the filter knows the object, it sets the size. As the object bends, the colours take over.
    pub fn reshape(&mut self, look: &Look, crops: &[Crop; SHAPES.len()], first: Size, frame: Size) {
        let [same, smaller, larger, taller, wider] = crops.each_ref().map(|crop| look.score(crop));
        let (sure, silhouette) = (ramp(self.peak.score, 0.0..0.8), self.peak.silhouette);
        let say = SILHOUETTE_PULL * silhouette.clarity * (1.0 - 0.92 * sure);
        let pulls = [0, 1].map(|axis| {
            let (spread, at_first) = (silhouette.spread[axis], look.spread[axis]);
            let (excess, change) =
                (spread / at_first.clamp(MIN_FULL_SPREAD, MAX_FULL_SPREAD) - 1.0, spread / at_first - 1.0);
            let beyond_slack = change - change.clamp(-VIVID_SLACK, VIVID_SLACK);
            say * excess.clamp(-0.2, 0.6) + VIVID_PULL * silhouette.vividness * beyond_slack.clamp(-0.3, 0.3)
        });
        // Colours may not shrink the box, or it would close in on one colour of an object that has two.
        let size = sure * SIZE_STEP * summit(smaller, same, larger) - (pulls[0] + pulls[1]).min(0.0) / 2.0;
        let widened = (self.region.widening_from(first) - 1.0).clamp(-0.5, 0.5);
        let shape = sure * SHAPE_STEP * summit(taller, same, wider) - FIRST_SHAPE_PULL * widened;
        let region = self.region.stretched([1.0 + size + shape + pulls[0], 1.0 + size - shape + pulls[1]]);
        let within = |length: f64, limit: usize| length.min(limit as f64).max(MIN_SIDE);
        self.region =
            Region { width: within(region.width, frame.width), height: within(region.height, frame.height), ..region };
    }

    /// The final box, given where polishing took its twin. Patches are exact, but only on a view that they know.
    pub fn settle(&self, polished: &BoxGuess) -> Region {
        let growth = polished.region.side() / self.expected.side();
        let twin = Region { x: polished.region.x, y: polished.region.y, ..self.region.stretched([growth; 2]) };
        let pull = if self.is_still { 0.0 } else { POLISH_PULL * ramp(polished.sample.fit(), PULLING_FITS) };
        self.region.towards(twin, pull)
    }

    /// The boxes that lesson `number` shows the filter, with their goals, if the object is in `region`.
    pub fn exercises(&self, look: &Look, survey: &Survey, region: Region, number: usize) -> Vec<(Region, f32)> {
        let (shape, goal) = MISFITS[number % MISFITS.len()];
        let mistakes = look.mistakes(survey, self.expected, self.peak.place, MISTAKES_PER_LESSON);
        [(region, OBJECT_SCORE)].into_iter().chain(mistakes).chain([(region.stretched(shape), goal)]).collect()
    }
}
