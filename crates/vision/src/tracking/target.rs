//! One object's work in a frame.
//!
//! A frame takes a few rounds. In each, every target asks for patches, one engine call reads them all, and every target
//! takes its answers, so that any number of objects share the calls.

use std::ops::Range;

use bytemuck::Zeroable;
use fastrand::Rng;

use super::engine::{FlowPoint, PointMotion};
use super::grid::ScanGrid;
use super::integrator::{BoxGuess, Track};
use super::median_flow::{Flow, MedianFlow};
use super::model::Appearance;
use super::patch::{PatchProbe, PatchSample, Region};
use super::{Sighting, learning};
use crate::geometry::Size;

/// How many of the ferns' best windows go on to the nearest-neighbour test.
const CANDIDATES: usize = 32;
/// How many of those are polished and put before the integrator, and the confidence that they need for it.
const RIVALS: usize = 2;
const RIVAL_CONFIDENCE: f64 = 0.48;
/// Guesses that overlap by more than this would be polished into the same box.
const SAME_GUESS: f64 = 0.6;
/// The most that one round of polishing moves a box, in cells, and changes its size. A window starts further off.
const TRACKED_STEPS: [f64; 3] = [0.5, 0.5, 0.04];
const DETECTED_STEPS: [f64; 3] = [0.6, 0.6, 0.06];
/// Polishing reads a box, and then a step back and a step forth along x, y and size.
const POLISH_PROBES: usize = 7;
/// The tracker's box is pulled up to half of the way to its polished twin, as the twin's fit rises through this range.
const PULLING_FITS: Range<f64> = 0.55..0.8;
/// A box teaches only if this much of it is in the frame.
const LESSON_VISIBILITY: f64 = 0.9;
const WARPS_PER_LESSON: usize = 16;

/// The rounds that follow the flow and the scan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    /// Reads the detector's windows.
    Candidates,
    /// Climbs from the best of them, and from the tracker's box, towards where the object's patches fit best.
    Polish,
    /// Reads the boxes where they ended, and chooses.
    Choose,
    /// Reads warps of a trusted box.
    Learn,
}

pub const ROUNDS: [Round; 5] = [Round::Candidates, Round::Polish, Round::Polish, Round::Choose, Round::Learn];

pub struct Target {
    pub id: usize,
    pub track: Track,
    random: Rng,
    /// Its part of the points or probes that the engine was last given.
    asked: Range<usize>,
    median_flow: MedianFlow,
    flow: Option<Flow>,
    /// The detector's windows, and what they hold.
    windows: Vec<Region>,
    candidates: Vec<PatchSample>,
    /// The tracker's box, if there is one, and then the best windows.
    guesses: Vec<BoxGuess>,
    lesson: Option<BoxGuess>,
}

impl Target {
    pub fn new(id: usize, track: Track, random: Rng) -> Self {
        let (asked, median_flow, flow, windows, candidates, guesses, lesson) = Default::default();
        Self { id, track, random, asked, median_flow, flow, windows, candidates, guesses, lesson }
    }

    pub fn sighting(&self, frame: Size) -> Sighting {
        let rect = self.track.region.map(Region::rounded).filter(|rect| rect.clipped_to(frame).is_some());
        Sighting { id: self.id, rect, confidence: if rect.is_some() { self.track.confidence as f32 } else { 0.0 } }
    }

    pub fn ask_for_flow(&mut self, frame: Size, points: &mut Vec<FlowPoint>) {
        let start = points.len();
        if let Some(region) = self.track.region {
            self.median_flow.add_points(region, frame, points);
        }
        self.asked = start..points.len();
    }

    pub fn take_flow(&mut self, frame: Size, points: &[FlowPoint], motions: &[PointMotion]) {
        let (points, motions) = (&points[self.asked.clone()], &motions[self.asked.clone()]);
        self.flow = self.track.region.and_then(|region| self.median_flow.follow(region, frame, points, motions));
        if self.flow.is_some_and(|flow| flow.is_reliable && flow.has_stalled) {
            self.track.distrust();
        }
    }

    pub fn take_scan(&mut self, model: usize, grid: &mut ScanGrid) {
        grid.best_windows(model, CANDIDATES, &mut self.windows);
    }

    pub fn ask(&mut self, round: Round, model: usize, frame: Size, probes: &mut Vec<PatchProbe>) {
        let start = probes.len();
        let upright = |region, wants| PatchProbe::new(region, 0.0, frame, model, wants);
        match round {
            Round::Candidates => {
                probes.extend(
                    self.windows.iter().map(|&window| upright(window, PatchProbe::LEAVES | PatchProbe::NEIGHBOURS)),
                );
            }
            Round::Polish => {
                for (index, guess) in self.guesses.iter().enumerate() {
                    probes.push(upright(guess.region, PatchProbe::POSITIVES));
                    for (axis, step) in self.steps(index).into_iter().enumerate() {
                        probes.extend([-step, step].map(|step| {
                            let nudge = std::array::from_fn(|other| if other == axis { step } else { 0.0 });
                            upright(guess.region.nudged(nudge), PatchProbe::POSITIVES)
                        }));
                    }
                }
            }
            Round::Choose => {
                if let Some(flowed) = self.flowed() {
                    let BoxGuess { region, sample } = &mut self.guesses[0];
                    let sure = (sample.fit() - PULLING_FITS.start) / (PULLING_FITS.end - PULLING_FITS.start);
                    *region = flowed.towards(*region, 0.5 * sure.clamp(0.0, 1.0));
                }
                probes.extend(self.guesses.iter().map(|guess| upright(guess.region, PatchProbe::NEIGHBOURS)));
            }
            Round::Learn => {
                if let Some(lesson) = &self.lesson {
                    let warps = (0..WARPS_PER_LESSON).map(|_| learning::warp(lesson.region, &mut self.random));
                    probes.extend(
                        warps.map(|(region, angle)| PatchProbe::new(region, angle, frame, model, PatchProbe::LEAVES)),
                    );
                }
            }
        }
        self.asked = start..probes.len();
    }

    pub fn take(&mut self, round: Round, model: &mut Appearance, frame: Size, samples: &[PatchSample]) {
        let samples = &samples[self.asked.clone()];
        match round {
            Round::Candidates => self.shortlist(samples),
            Round::Polish => {
                for (index, samples) in samples.chunks_exact(POLISH_PROBES).enumerate() {
                    let (steps, fit) = (self.steps(index), |probe: usize| samples[probe].fit());
                    let nudge =
                        [0, 1, 2].map(|axis| steps[axis] * summit(fit(2 * axis + 1), fit(0), fit(2 * axis + 2)));
                    self.guesses[index] =
                        BoxGuess { region: self.guesses[index].region.nudged(nudge), sample: samples[0] };
                }
            }
            Round::Choose => {
                self.guesses.iter_mut().zip(samples).for_each(|(guess, sample)| guess.sample = *sample);
                let (tracked, detected) = self.guesses.split_at(usize::from(self.flowed().is_some()));
                let lesson = self.track.advance(tracked.first().copied(), detected, model.min_spread);
                self.lesson = lesson.filter(|lesson| lesson.region.visible_share(frame) > LESSON_VISIBILITY);
            }
            Round::Learn => {
                let Some(lesson) = self.lesson.take() else { return };
                learning::learn_view(model, &lesson.sample, &mut self.random);
                learning::learn_warps(model, samples);
                let windows = self.windows.iter().zip(&self.candidates);
                let background = windows.filter(|(window, sample)| {
                    learning::is_background(**window, lesson.region) && !learning::outshines(sample, &lesson.sample)
                });
                learning::learn_background(model, background.map(|(_, sample)| sample), &mut self.random);
            }
        }
    }

    /// The tracker's box, if it passed the failure test. If not, it competes as if the detector had found it.
    fn flowed(&self) -> Option<Region> {
        self.flow.filter(|flow| flow.is_reliable).map(|flow| flow.region)
    }

    fn steps(&self, guess: usize) -> [f64; 3] {
        if guess == 0 && self.flowed().is_some() { TRACKED_STEPS } else { DETECTED_STEPS }
    }

    /// Picks the guesses worth polishing: the tracker's box, and the best windows that are apart from each other.
    fn shortlist(&mut self, candidates: &[PatchSample]) {
        candidates.clone_into(&mut self.candidates);
        self.guesses.clear();
        self.guesses.extend(self.flow.map(|flow| BoxGuess { region: flow.region, sample: PatchSample::zeroed() }));
        for _ in 0..RIVALS {
            let is_new = |window: Region| self.guesses.iter().all(|guess| guess.region.overlap(window) < SAME_GUESS);
            let best = (self.windows.iter().zip(candidates))
                .filter(|(window, sample)| sample.confidence() > RIVAL_CONFIDENCE && is_new(**window))
                .max_by(|a, b| a.1.strength().total_cmp(&b.1.strength()));
            let Some((&region, &sample)) = best else { break };
            self.guesses.push(BoxGuess { region, sample });
        }
    }
}

/// Where between -1 and 1 the parabola through the fits at -1, 0 and 1 is highest. A perfect fit stays put.
fn summit(back: f64, here: f64, forth: f64) -> f64 {
    let (slope, bend) = ((forth - back) / 2.0, 2.0 * here - back - forth);
    if here > 0.999 || slope == 0.0 { 0.0 } else { slope / bend.max(slope.abs()) }
}
