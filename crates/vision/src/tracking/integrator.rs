//! The integrator, which decides between the tracker's box and the detector's, and whether the result may teach.
//!
//! Thresholds are on [evidence](super::evidence).

use super::curves::ramp;
use super::evidence::{BoxGuess, FINDING};
use super::grid::Focus;
use super::region::Region;
use crate::geometry::{Size, distance};

/// Boxes that overlap by less than this are on different things, and by more than this continue one track.
pub const APART: f64 = 0.1;
const CONTINUING: f64 = 0.25;
/// What a box gains towards finding a lost object when that should be right there. The gain is gone at this many sides
/// of the box from there, and halved after this many frames.
const NEARNESS_GAIN: f64 = 0.8;
const NEARNESS_REACH: f64 = 3.0;
const NEARNESS_FRAMES: f64 = 20.0;
/// For this many frames in a row, something elsewhere must look better than a trusted track, by this much, to take it.
const CHALLENGES: u32 = 3;
const CHALLENGE_MARGIN: f64 = 0.6;
/// The same margin for a box on the same thing, and the least evidence that it needs.
const REPLACING_MARGIN: f64 = 0.3;
const REPLACING_FLOOR: f64 = 0.6;
/// A box on the same thing also puts the track right if its correlation with the object's early patches is higher by
/// this margin and above this floor, and its [`resizing`] is below this limit.
const MENDING_MARGIN: f32 = 0.2;
const MENDING_FLOOR: f32 = 0.7;
const MENDING_RESIZING: f64 = 0.3;
/// A track is trusted once it has this evidence, less this discount for a whole link to one that was.
const TRUSTED_EVIDENCE: f64 = 1.4;
const LINK_DISCOUNT: f64 = 1.0;
/// The evidence that keeps doubt from growing.
const KEEPING_WITH_FLOW: f64 = -0.1;
const KEEPING_WITHOUT_FLOW: f64 = 0.1;
const KEEPING_UNTRUSTED: f64 = 0.5;
/// The doubt that ends a track.
const PATIENCE_WITH_FLOW: f64 = 1.6;
const PATIENCE_WITHOUT_FLOW: f64 = 0.2;
/// Without the flow, a box that correlates less than this with all of the object's patches holds something else.
const TRACKED_CORRELATION: f32 = 0.1;
/// The evidence that a lesson needs, since a sudden change is more often an occlusion than a new view.
const LESSON: f64 = 0.05;
/// The evidence with which the detector may rest.
const SURE: f64 = 0.7;
/// How much of the pace each frame renews, and how much of it a hidden object keeps.
const PACE_RENEWAL: f64 = 0.25;
const HIDDEN_PACE: f64 = 0.93;
/// The correlations with the early patches over which a box that was found afresh becomes surely the object.
const RECOGNISING: std::ops::Range<f64> = 0.75..0.95;
/// How much of the running means each frame renews.
const RENEWAL: f64 = 0.1;
/// The idleness over which a lesson becomes surely a mistake, and the mean motion over which a box is surely no ground.
const TAINTING: std::ops::Range<f64> = 0.5..0.8;
const MOVING: std::ops::Range<f64> = 0.2..0.5;
/// The constancy that a given box starts with, and how much of it each lesson renews.
const FIRST_CONSTANCY: f64 = 0.8;
const CONSTANCY_RENEWAL: f64 = 0.07;
/// A new box may be unlike the object by this much, and by this many times what the object's own boxes were.
const LEAST_LATITUDE: f64 = 0.05;
const LATITUDE_GAIN: f64 = 1.7;
/// What each unit beyond that costs: for a box that has leapt, and is perhaps blurred, and for any other.
const LEAPT_STRANGENESS: f64 = 2.8;
const STRANGENESS: f64 = 8.0;
/// A box is not recognised at all with a correlation this far below the constancy.
const RECOGNISING_SLACK: f64 = 0.12;
/// Nor unless it leads its correlation with the background, which holds the object's look-alikes, by this much.
const RECOGNISING_LEAD: f64 = 0.15;
/// The sides of its box that an unsure object may stray in a frame: at any time, and in a whole upheaval of the picture.
const STRAYING: f64 = 0.08;
const STRAYING_IN_UPHEAVAL: f64 = 6.0;
/// The sides beyond that over which a box comes to pay this price. A walker cannot cross the square in a moment.
const OUT_OF_RANGE: std::ops::Range<f64> = 2.0..4.0;
const OUT_OF_RANGE_PRICE: f64 = 2.0;
/// The correlation of a look-alike, and the sightings over which that price comes into force. An object without
/// look-alikes is found anywhere at once, as after a jump cut.
const LOOK_ALIKE: f32 = 0.6;
const CROWDING: std::ops::Range<f64> = 1.0..4.0;
/// How much of its last size an object keeps when it is detected right where it should be.
const KEPT_SIZE: f64 = 0.5;
/// The link that a newly given object counts as having, and the frames and the lessons that each halve it.
const YOUTH_LINK: f64 = 1.2;
const YOUTH_FRAMES: f64 = 20.0;
const YOUTH_LESSONS: f64 = 3.0;

/// What is remembered from frame to frame.
#[derive(Default)]
pub struct Track {
    /// The object's box, unless it is lost.
    pub region: Option<Region>,
    /// Whether the track has been sure of the object since it last began.
    trusted: bool,
    /// The evidence and the strength of its last box.
    evidence: f64,
    strength: f64,
    /// How far the evidence has lately fallen short, in all.
    doubt: f64,
    /// For how many frames something elsewhere has looked better.
    challenges: u32,
    /// The frames since it last began.
    age: usize,
    past: Past,
}

/// What outlasts a loss.
#[derive(Clone, Copy, Default)]
struct Past {
    /// Where the object should be by now, if it was ever seen in this video.
    place: Option<Region>,
    /// Its motion over the ground, for each frame.
    pace: [f64; 2],
    /// For how many frames it has been lost.
    absence: u32,
    /// How many sides of its box it may have strayed from its place, since the track was last sure.
    range: f64,
    /// In how many frames the track was sure while a look-alike was in view.
    company: f64,
    /// The frames and the lessons that it has had in this video.
    frames: f64,
    lessons: f64,
    /// The last box in this video that was fit to learn from.
    known: Option<Region>,
    /// From 0 to 1: how closely the last box follows on from a trusted one.
    link: f64,
    /// From 0 to 1: how surely it is the object that was given, and not just its like.
    identity: f64,
    /// Running means: the correlation with the object's early patches, and the share of idle boxes.
    kinship: f64,
    idleness: f64,
    /// A running mean of how well its lessons correlated with what was known of it before: near 1 if it is rigid.
    constancy: f64,
    /// From 0 to 1: how surely it has at some time learned from a box that had slipped. It stays.
    taint: f64,
    /// A running mean of how clearly its box moves over the ground.
    motion: f64,
}

/// The box that a track goes on with.
#[derive(Clone, Copy)]
pub struct Choice {
    pub guess: BoxGuess,
    pub is_detected: bool,
    /// Whether it is fit to learn from.
    pub teaches: bool,
}

impl Track {
    /// A track that starts from a box that the user gave.
    pub fn given(region: Region) -> Self {
        let region = Some(region);
        let sure = Past { link: 1.0, identity: 1.0, kinship: 1.0, constancy: FIRST_CONSTANCY, ..Past::default() };
        let past = Past { place: region, known: region, ..sure };
        Self { region, trusted: true, past, ..Self::default() }
    }

    pub fn lose(&mut self) {
        let pace = self.past.pace.map(|length| length * HIDDEN_PACE);
        *self =
            Self { past: Past { pace, absence: self.past.absence.saturating_add(1), ..self.past }, ..Self::default() };
    }

    /// How likely the box is to be on the object. It rests on the early patches, which late mistakes cannot change.
    pub fn confidence(&self) -> f64 {
        let Past { kinship, identity, idleness, taint, motion, .. } = self.past;
        // Slipped lessons may have joined the early patches. Then only motion tells the object from the ground.
        let identity = identity.min(1.0 - taint * (1.0 - ramp(motion, MOVING)));
        let likeness = 0.4 + 0.6 * ramp(kinship, 0.25..0.75);
        (likeness * (1.0 - 0.3 * idleness) / (1.0 + self.doubt)).min(0.55 + 0.45 * identity)
    }

    pub fn place(&self) -> Option<Region> {
        self.past.place
    }

    pub fn known(&self) -> Option<Region> {
        self.past.known
    }

    pub fn is_trusted(&self) -> bool {
        self.trusted
    }

    /// Present while the track is so sure that the detector may rest.
    pub fn focus(&self) -> Option<Focus> {
        let is_sure = self.trusted && self.past.idleness < 0.5 && self.challenges == 0 && self.evidence > SURE;
        is_sure.then_some(Focus { strength: self.strength, age: self.age })
    }

    /// Moves the object's place on with the ground and at its own pace, as far as the frame reaches. The `upheaval` of a cut
    /// lets it be anywhere.
    pub fn coast(&mut self, ground: [f64; 2], upheaval: f64, frame: Size) {
        self.past.range += STRAYING + STRAYING_IN_UPHEAVAL * upheaval * upheaval;
        self.past.frames += 1.0;
        if let Some(place) = &mut self.past.place {
            place.x = (place.x + ground[0] + self.past.pace[0]).clamp(0.0, frame.width as f64);
            place.y = (place.y + ground[1] + self.past.pace[1]).clamp(0.0, frame.height as f64);
        }
    }

    /// Moves on by one frame, given the best box `near` its place, whether the flow led there, and the detector's boxes.
    pub fn advance(
        &mut self,
        near: Option<&BoxGuess>,
        has_flowed: bool,
        detected: &[BoxGuess],
        min_spread: u32,
    ) -> Option<Choice> {
        let tracked = near.filter(|guess| guess.sample.spread >= min_spread / 8 && self.bears_with(guess, has_flowed));
        let successor = self.successor(tracked, detected);
        let Some(guess @ BoxGuess { region, sample, .. }) =
            successor.map(|detected| self.steadied(detected, tracked)).or(tracked.copied())
        else {
            self.lose();
            return None;
        };
        let place = self.past.place.unwrap_or(region);
        let is_onward = if successor.is_some() { region.overlap(place) > CONTINUING } else { !guess.has_leapt };
        if self.region.is_some() && is_onward {
            self.past.pace[0] += PACE_RENEWAL * (region.x - place.x);
            self.past.pace[1] += PACE_RENEWAL * (region.y - place.y);
            self.evidence = guess.evidence();
        } else {
            self.begin_at(&guess, successor.is_some());
        }
        let needed = TRUSTED_EVIDENCE - LINK_DISCOUNT * self.past.link.max(self.youth());
        self.trusted |= self.fresh_evidence(&guess, self.past.link) - self.price(region) > needed;
        (self.region, self.strength, self.age) = (Some(region), sample.strength(), self.age.wrapping_add(1));

        let past = &mut self.past;
        if self.trusted && self.evidence > SURE && past.idleness < 0.5 {
            let is_twin = |it: &BoxGuess| it.region.overlap(region) < APART && it.sample.positive > LOOK_ALIKE;
            (past.range, past.company) = (0.0, past.company + f64::from(detected.iter().any(is_twin)));
        }
        (past.place, past.absence) = (Some(region), 0);
        past.link = if self.trusted { 1.0 } else { past.link };
        let least = RECOGNISING.start.max(past.constancy - RECOGNISING_SLACK);
        let least = least.max(f64::from(sample.negative) + RECOGNISING_LEAD);
        let recognising = least..RECOGNISING.end.max(past.constancy).max(least + 0.1);
        past.identity = past.identity.max(ramp(sample.early.into(), recognising));
        past.kinship += RENEWAL * (f64::from(sample.early) - past.kinship);
        past.motion += RENEWAL * (guess.motion - past.motion);
        past.idleness += RENEWAL * (f64::from(guess.is_idle()) - past.idleness);
        let teaches = self.trusted && self.challenges == 0 && self.evidence > LESSON && sample.spread >= min_spread / 4;
        if teaches {
            (past.known, past.lessons) = (Some(region), past.lessons + 1.0);
            past.taint = past.taint.max(ramp(past.idleness, TAINTING));
            past.constancy += CONSTANCY_RENEWAL * (f64::from(sample.positive) - past.constancy);
        }
        Some(Choice { guess, is_detected: successor.is_some(), teaches })
    }

    /// A detection's size is rough, so one that picks the object up again keeps some of the size that it had.
    fn steadied(&self, detected: &BoxGuess, tracked: Option<&BoxGuess>) -> BoxGuess {
        let found @ Region { x, y, .. } = detected.region;
        let corrects = tracked.is_some_and(|it| !it.has_leapt && it.region.overlap(found) >= APART);
        let Some(place) = self.past.place.filter(|_| !corrects) else { return *detected };
        let sized = found.towards(place, KEPT_SIZE * self.past.link * self.nearness(found));
        BoxGuess { region: Region { x, y, ..sized }, ..*detected }
    }

    /// Starts afresh at a box that does not follow straight on from the last.
    fn begin_at(&mut self, guess: &BoxGuess, is_detected: bool) {
        let nearness = self.nearness(guess.region);
        (self.trusted, self.doubt, self.evidence) = (false, 0.0, guess.best_evidence());
        self.past.link *= nearness;
        self.past.identity *= nearness;
        if is_detected {
            (self.past.pace, self.past.kinship, self.past.idleness) = ([0.0; 2], guess.sample.early.into(), 0.0);
        }
    }

    /// Whether the track goes on with the box found near its place.
    fn bears_with(&mut self, guess: &BoxGuess, has_flowed: bool) -> bool {
        if !has_flowed && guess.sample.positive <= TRACKED_CORRELATION {
            return false;
        }
        if self.region.is_none() {
            let nearness = self.nearness(guess.region);
            return self.fresh_evidence(guess, nearness) > FINDING - NEARNESS_GAIN * nearness;
        }
        let needed = if has_flowed { KEEPING_WITH_FLOW } else { KEEPING_WITHOUT_FLOW };
        let needed = if self.trusted { needed } else { KEEPING_UNTRUSTED };
        let needed = needed + if guess.has_leapt || !self.trusted { self.strangeness(guess) } else { 0.0 };
        self.doubt = (self.doubt + needed - guess.best_evidence()).clamp(0.0, 2.0);
        self.doubt < if has_flowed { PATIENCE_WITH_FLOW } else { PATIENCE_WITHOUT_FLOW }
    }

    /// The detection that takes over from the tracker's box, if any does.
    fn successor<'a>(&mut self, tracked: Option<&BoxGuess>, detected: &'a [BoxGuess]) -> Option<&'a BoxGuess> {
        let merit = |guess: &BoxGuess| {
            let evidence = self.fresh_evidence(guess, self.nearness(guess.region));
            evidence - self.price(guess.region) - self.needed(guess, tracked)
        };
        let merits = detected.iter().map(|guess| (merit(guess), guess)).filter(|&(merit, _)| merit > 0.0);
        let best = merits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, guess)| guess);
        let is_challenge = self.trusted && tracked.zip(best).is_some_and(|(a, b)| a.region.overlap(b.region) < APART);
        self.challenges = if is_challenge { self.challenges + 1 } else { 0 };
        best.filter(|_| !is_challenge || self.challenges >= CHALLENGES)
    }

    /// The evidence that `detected` needs to take over.
    fn needed(&self, detected: &BoxGuess, tracked: Option<&BoxGuess>) -> f64 {
        let Some(tracked) = tracked else { return FINDING - NEARNESS_GAIN * self.nearness(detected.region) };
        let resizing = resizing(tracked.region, detected.region);
        if tracked.region.overlap(detected.region) < APART {
            // An idle box has taught the filter to like it, so its evidence says little.
            (tracked.best_evidence() - 2.0 * self.past.idleness + CHALLENGE_MARGIN).max(FINDING)
        } else if detected.sample.early > (tracked.sample.early + MENDING_MARGIN).max(MENDING_FLOOR)
            && resizing < MENDING_RESIZING
        {
            0.0
        } else {
            (tracked.best_evidence() + REPLACING_MARGIN + 2.0 * resizing).max(REPLACING_FLOOR)
        }
    }

    fn fresh_evidence(&self, guess: &BoxGuess, nearness: f64) -> f64 {
        guess.fresh_evidence(nearness) - self.strangeness(guess)
    }

    /// What a box pays for being less like the object than the object itself was. Another face is much like a face that
    /// has left, but less so than that face was like itself; an object that bends leaves more room.
    fn strangeness(&self, guess: &BoxGuess) -> f64 {
        let latitude = LEAST_LATITUDE + LATITUDE_GAIN * (1.0 - self.past.constancy);
        let excess = (1.0 - f64::from(guess.sample.positive) - latitude).max(0.0);
        excess * if guess.has_leapt { LEAPT_STRANGENESS } else { STRANGENESS }
    }

    /// What a box pays for its size and its distance. Small windows are many and plain, so most false detections are
    /// unlike the object in size.
    fn price(&self, region: Region) -> f64 {
        let Past { known, place, range, company, .. } = self.past;
        let sides_away = |place: Region| distance([region.x, region.y], [place.x, place.y]) / place.side();
        known.map_or(0.0, |known| resizing(known, region))
            + place.map_or(0.0, |place| {
                ramp(company, CROWDING) * OUT_OF_RANGE_PRICE * ramp(sides_away(place) - range, OUT_OF_RANGE)
            })
    }

    /// An object that has had few lessons gives little evidence, and would never earn the trust to have more.
    fn youth(&self) -> f64 {
        let Past { known, frames, lessons, .. } = self.past;
        known.map_or(0.0, |_| YOUTH_LINK / (1.0 + frames / YOUTH_FRAMES + lessons / YOUTH_LESSONS))
    }

    /// From 1, where the object should be after a frame, down to 0 for another place, size or time.
    fn nearness(&self, region: Region) -> f64 {
        let Some(place) = self.past.place else { return 0.0 };
        let (across, down) = (region.x - place.x, region.y - place.y);
        let in_place = 1.0 - (across * across + down * down) / (place.area() * NEARNESS_REACH * NEARNESS_REACH);
        let in_size = 1.0 - 2.0 * resizing(place, region);
        in_place.max(0.0) * in_size.max(0.0) / (1.0 + f64::from(self.past.absence) / NEARNESS_FRAMES)
    }
}

/// From 0, if the boxes have one area, towards 1.
fn resizing(a: Region, b: Region) -> f64 {
    1.0 - a.side().min(b.side()) / a.side().max(b.side())
}
