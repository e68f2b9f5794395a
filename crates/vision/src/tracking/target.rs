//! One object's work in a frame.
//!
//! A frame takes a few rounds. In each, every target asks for patches and views, one engine call reads them all, and
//! every target takes its answers, so that any number of objects share the calls.

use std::ops::Range;

use fastrand::Rng;

use super::engine::{FlowPoint, PointMotion, Probes, Readings};
use super::evidence::BoxGuess;
use super::filter::BACKGROUND_SCORE;
use super::grid::ScanGrid;
use super::integrator::{APART, Track};
use super::lead::Lead;
use super::look::Look;
use super::median_flow::{Flow, MIN_VISIBILITY, MedianFlow};
use super::model::Appearance;
use super::patch::{PatchProbe, PatchSample};
use super::region::Region;
use super::view::{Crop, Survey, ViewProbe};
use super::{Sighting, learning, polish};
use crate::geometry::Size;

/// How many of the ferns' best windows go on to the nearest-neighbour test.
const CANDIDATES: usize = 32;
/// How many of those are polished and put before the integrator, and the confidence that they need for it.
const RIVALS: usize = 2;
const RIVAL_CONFIDENCE: f64 = 0.48;
/// While the tracker's box keeps this score, a rival must also be stronger than a sure track.
const HOLDING_SCORE: f64 = 0.4;
/// What a place near a rival pays for each box that it is away, so that the rival is scored about where it is.
const RIVAL_TOLL: f64 = 3.0;
/// Guesses that overlap by more than this would be polished into the same box.
const SAME_GUESS: f64 = 0.6;
/// A guess that overlaps another object's box by more than this is on that object.
const SAME_OBJECT: f64 = 0.4;
/// How much of the flow's change of size is believed.
const FLOW_GROWTH: f64 = 0.8;
/// An object teaches only if this much of it is in the frame.
const LESSON_VISIBILITY: f64 = 0.9;
/// The detector never forgets, so its lessons need this evidence, and this correlation with what it knows.
const LASTING_EVIDENCE: f64 = 0.6;
const LASTING_CORRELATION: f32 = 0.3;
const WARPS_PER_LESSON: usize = 16;

/// The rounds that follow the flow and the scan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    /// Surveys the object's place, and reads the detector's windows.
    Search,
    /// Tries other shapes of the tracker's box, and polishes it and the best windows.
    Shape,
    /// Polishes again.
    Polish,
    /// Reads the boxes where they ended, and chooses.
    Choose,
    /// Reads warps of a trusted box, and what the filter mistook for it.
    Learn,
}

pub const ROUNDS: [Round; 5] = [Round::Search, Round::Shape, Round::Polish, Round::Choose, Round::Learn];

/// A box that a trusted track holds.
#[derive(Clone, Copy)]
pub struct Claim {
    pub id: usize,
    pub region: Region,
}

pub struct Target {
    pub id: usize,
    pub track: Track,
    random: Rng,
    /// Its part of the points, and of each kind of probe, that the engine was last given.
    points: Range<usize>,
    asked: [Range<usize>; 3],
    median_flow: MedianFlow,
    /// Present if it led the box somewhere reliably.
    flow: Option<Flow>,
    /// The survey of the object's place, and the best box in it.
    survey: Box<Survey>,
    lead: Option<Lead>,
    /// The detector's windows, and what they hold.
    windows: Vec<Region>,
    candidates: Vec<PatchSample>,
    /// The tracker's box, if there is one, and then the best windows.
    guesses: Vec<BoxGuess>,
    lesson: Option<BoxGuess>,
    /// The boxes that the filter is about to be taught, with their goals, and how often it has been.
    exercises: Vec<(Region, f32)>,
    lessons: usize,
}

impl Target {
    pub fn new(id: usize, track: Track, random: Rng) -> Self {
        Self {
            id,
            track,
            random,
            points: 0..0,
            asked: Default::default(),
            median_flow: MedianFlow::default(),
            flow: None,
            survey: bytemuck::zeroed_box(),
            lead: None,
            windows: Vec::new(),
            candidates: Vec::new(),
            guesses: Vec::new(),
            lesson: None,
            exercises: Vec::new(),
            lessons: 0,
        }
    }

    pub fn sighting(&self, frame: Size) -> Sighting {
        let rect = self.track.region.map(Region::rounded).filter(|rect| rect.clipped_to(frame).is_some());
        Sighting { id: self.id, rect, confidence: if rect.is_some() { self.track.confidence() as f32 } else { 0.0 } }
    }

    /// Points around a lost object's place still measure the ground.
    pub fn ask_for_flow(&mut self, frame: Size, points: &mut Vec<FlowPoint>) {
        let start = points.len();
        if let Some(place) = self.track.place() {
            self.median_flow.add_points(place, self.track.region.is_some(), frame, points);
        }
        self.points = start..points.len();
    }

    pub fn take_flow(&mut self, frame: Size, points: &[FlowPoint], motions: &[PointMotion]) {
        let (points, motions) = (&points[self.points.clone()], &motions[self.points.clone()]);
        let flow = self.track.place().and_then(|place| self.median_flow.follow(place, frame, points, motions));
        self.flow = flow.filter(|flow| flow.is_reliable && !flow.has_stalled);
        self.track.coast(self.median_flow.ground(), self.median_flow.upheaval(), frame);
    }

    pub fn take_scan(&mut self, model: usize, grid: &mut ScanGrid) {
        grid.best_windows(model, CANDIDATES, &mut self.windows);
    }

    /// Where the flow took the box, or else where its pace did.
    fn expected(&self) -> Option<Region> {
        let place = self.track.place()?;
        Some(self.flow.map_or(place, |Flow { region, .. }| Region {
            x: region.x,
            y: region.y,
            ..place.towards(region, FLOW_GROWTH)
        }))
    }

    pub fn claim(&self) -> Option<Claim> {
        self.expected().filter(|_| self.track.is_trusted()).map(|region| Claim { id: self.id, region })
    }

    /// Adds the box of one other object, by turns, to the windows that may be learned as background.
    pub fn meet(&mut self, claims: &[Claim]) {
        let other = claims.get(self.lessons % claims.len().max(1)).filter(|claim| claim.id != self.id);
        self.windows.extend(other.map(|claim| claim.region));
    }

    pub fn ask(&mut self, round: Round, index: usize, look: &Look, frame: Size, probes: &mut Probes) {
        let start = probes.counts();
        let Probes { patches, crops, surveys } = probes;
        let upright = |wants| move |region| PatchProbe::new(region, 0.0, frame, index, wants);
        let view = |region| ViewProbe::new(region, index);
        match round {
            Round::Search => {
                patches.extend(self.windows.iter().copied().map(upright(PatchProbe::LEAVES | PatchProbe::NEIGHBOURS)));
                surveys.extend(self.expected().filter(|_| look.is_known()).map(view));
            }
            Round::Shape | Round::Polish => {
                for (number, guess) in self.guesses.iter().enumerate() {
                    patches.extend(
                        polish::neighbours(guess.region, self.steps(number)).map(upright(PatchProbe::POSITIVES)),
                    );
                }
                if round == Round::Shape && self.track.region.is_some() {
                    crops.extend(self.lead.iter().flat_map(Lead::shapes).map(view));
                }
            }
            Round::Choose => {
                if let Some(lead) = &self.lead {
                    self.guesses[0].region = lead.settle(&self.guesses[0]);
                }
                let regions = self.guesses.iter().map(|guess| guess.region);
                patches.extend(regions.clone().map(upright(PatchProbe::NEIGHBOURS)));
                surveys.extend(regions.skip(usize::from(self.lead.is_some())).filter(|_| look.is_known()).map(view));
            }
            Round::Learn => {
                crops.extend(self.exercises.iter().map(|&(region, _)| view(region)));
                if let Some(lesson) = &self.lesson {
                    let warps = (0..WARPS_PER_LESSON).map(|_| learning::warp(lesson.region, &mut self.random));
                    patches.extend(
                        warps.map(|(region, angle)| PatchProbe::new(region, angle, frame, index, PatchProbe::LEAVES)),
                    );
                }
            }
        }
        let end = probes.counts();
        self.asked = [0, 1, 2].map(|kind| start[kind]..end[kind]);
    }

    pub fn take(&mut self, round: Round, model: &mut Appearance, frame: Size, claims: &[Claim], readings: &Readings) {
        let [patches, crops, surveys] = self.asked.clone();
        let (samples, crops, surveys) =
            (&readings.patches[patches], &readings.crops[crops], &readings.surveys[surveys]);
        match round {
            Round::Search => {
                surveys.iter().for_each(|survey| *self.survey = *survey);
                let expected = self.expected().filter(|_| !surveys.is_empty());
                let lead = expected.map(|expected| Lead::find(&model.look, &self.survey, expected, self.flow));
                self.lead = lead.filter(|lead| lead.region.visible_share(frame) >= MIN_VISIBILITY);
                self.shortlist(&model.look, samples);
            }
            Round::Shape | Round::Polish => {
                for (number, samples) in samples.as_chunks().0.iter().enumerate() {
                    let steps = self.steps(number);
                    polish::climb(&mut self.guesses[number], steps, samples);
                }
                if let (Some(lead), Ok(crops)) = (&mut self.lead, crops.try_into()) {
                    lead.reshape(&model.look, crops, model.size, frame);
                }
            }
            Round::Choose => {
                self.guesses.iter_mut().zip(samples).for_each(|(guess, sample)| guess.sample = *sample);
                self.choose(model, frame, claims, surveys);
            }
            Round::Learn => self.learn(model, samples, crops),
        }
    }

    fn steps(&self, guess: usize) -> [f64; 3] {
        if guess == 0 && self.lead.is_some() { polish::TRACKED_STEPS } else { polish::DETECTED_STEPS }
    }

    /// Picks the guesses worth polishing: the tracker's box, and the best windows that are apart from each other.
    fn shortlist(&mut self, look: &Look, candidates: &[PatchSample]) {
        candidates.clone_into(&mut self.candidates);
        self.guesses.clear();
        self.guesses.extend(self.lead.as_ref().map(|lead| lead.guess(look)));
        let holds = self.guesses.first().is_some_and(|guess| guess.score > Some(HOLDING_SCORE));
        let least = self.track.focus().filter(|_| holds).map_or(0.0, |focus| focus.strength);
        for _ in 0..RIVALS {
            let is_new = |window: Region| self.guesses.iter().all(|guess| guess.region.overlap(window) < SAME_GUESS);
            let best = (self.windows.iter().zip(candidates))
                .filter(|(_, sample)| sample.confidence() > RIVAL_CONFIDENCE && sample.strength() > least)
                .filter(|(window, _)| is_new(**window))
                .max_by(|a, b| a.1.strength().total_cmp(&b.1.strength()));
            let Some((&region, _)) = best else { break };
            self.guesses.push(BoxGuess::at(region));
        }
    }

    /// Moves the track on, and sets the lessons of its box. `surveys` are those of the rivals.
    fn choose(&mut self, model: &Appearance, frame: Size, claims: &[Claim], surveys: &[Survey]) {
        let (look, is_held) = (&model.look, self.lead.is_some() && self.track.region.is_some());
        // Tracks may cross, so only a box that would begin one can be another object's.
        let held = usize::from(is_held && !self.guesses[0].has_leapt);
        for guess in &mut self.guesses[held..] {
            let mut others = claims.iter().filter(|claim| claim.id != self.id);
            guess.is_claimed = others.any(|claim| claim.region.overlap(guess.region) > SAME_OBJECT);
        }
        let (near, detected) = self.guesses.split_at_mut(usize::from(self.lead.is_some()));
        for (guess, survey) in detected.iter_mut().zip(surveys) {
            guess.score = Some(look.score_of(&look.peak(survey, guess.region, RIVAL_TOLL)));
        }
        let choice = self.track.advance(near.first(), self.flow.is_some(), detected, model.min_spread);

        self.exercises.clear();
        self.lesson = None;
        let teaching = choice.filter(|it| it.teaches && it.guess.region.visible_share(frame) > LESSON_VISIBILITY);
        let Some((guess, is_detected)) = teaching.map(|choice| (choice.guess, choice.is_detected)) else { return };
        if let Some(lead) = self.lead.as_ref().filter(|_| !is_detected) {
            self.exercises = lead.exercises(look, &self.survey, guess.region, self.lessons);
            let others = self.background(&guess).filter(|(window, _)| window.overlap(guess.region) < APART);
            let likest = others.max_by(|a, b| a.1.positive.total_cmp(&b.1.positive)).map(|(window, _)| window);
            self.exercises.extend(likest.map(|window| (window, BACKGROUND_SCORE)));
            self.lessons = self.lessons.wrapping_add(1);
        }
        let lasts = guess.evidence() >= LASTING_EVIDENCE && guess.sample.positive >= LASTING_CORRELATION;
        self.lesson = lasts.then_some(guess);
    }

    /// The detector's windows that cannot be the object, if that is `object`.
    fn background(&self, object: &BoxGuess) -> impl Iterator<Item = (Region, &PatchSample)> {
        self.windows.iter().copied().zip(&self.candidates).filter(move |(window, sample)| {
            learning::is_background(*window, object.region) && !learning::outshines(sample, &object.sample)
        })
    }

    fn learn(&mut self, model: &mut Appearance, warps: &[PatchSample], crops: &[Crop]) {
        if let Some(lead) = self.lead.as_ref().filter(|_| !crops.is_empty()) {
            let goals = self.exercises.iter().map(|&(_, goal)| goal);
            model.look.learn(crops.iter().zip(goals), &self.survey, &lead.peak);
        }
        if let Some(lesson) = self.lesson.take() {
            let mut random = self.random.clone();
            learning::learn_view(model, &lesson.sample, &mut random);
            learning::learn_warps(model, warps);
            learning::learn_background(model, self.background(&lesson).map(|(_, sample)| sample), &mut random);
            self.random = random;
        }
    }
}
