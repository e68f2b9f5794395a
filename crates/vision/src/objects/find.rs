//! Finding objects in scenes.

use super::copies::{self, Part};
use super::engine::ObjectEngine;
use super::engines::ObjectEngines;
use super::grid::{CELL, SampleGrid, USUAL_SAMPLES};
use super::model::Model;
use super::search::{ScoredBox, SoughtView};
use super::votes::VoteMap;
use super::windows::{CellBox, are_one_place, plan_windows};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::Input;
use crate::{Device, Result, Timings};

/// As many as a 1920x1080 scene has at the fine step.
const DEFAULT_SAMPLES: usize = 1 << 19;
/// Keeps the count of a scene's pairs below 2^31.
const MAX_SAMPLES: usize = 1 << 22;
const MAX_STEP: u32 = 256;
const MAX_CANDIDATES: u32 = 1024;
/// Below this, much that is not the object scores as well.
const USUAL_MIN_SCORE: f32 = 0.55;
/// A copy has at least this share of the score of the box that it is cut from.
const COPY_SHARE: f32 = 0.7;

/// How to search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FindOptions {
    /// The least [score](Found::score) that is reported, from 0 to 1. Default: 0.55.
    pub min_score: f32,
    /// How many places are examined first for each view, from 1 to 1,024. The number doubles for as long as the later
    /// half of them shows more copies. Default: 8.
    pub candidates: u32,
    /// Pixels between samples, from 1 to 256. The smallest box is 24 steps square, and time falls with the square of
    /// the step. By default it is 2 up to 1920x1080 and grows beyond, and a large scene is also searched at twice that.
    pub step: Option<u32>,
    /// Whether to keep a [vote map](Finder::vote_map). Default: no.
    pub vote_map: bool,
}

impl Default for FindOptions {
    fn default() -> Self {
        Self { min_score: USUAL_MIN_SCORE, candidates: 8, step: None, vote_map: false }
    }
}

impl FindOptions {
    fn check(&self) -> Result<()> {
        let Self { min_score, candidates, step, .. } = *self;
        ensure!(
            (0.0..=1.0).contains(&min_score),
            InvalidOption,
            "the minimum score must be from 0 to 1, not {min_score}"
        );
        ensure!(
            (1..=MAX_CANDIDATES).contains(&candidates),
            InvalidOption,
            "the number of candidates must be from 1 to {MAX_CANDIDATES}, not {candidates}"
        );
        if let Some(step) = step {
            ensure!((1..=MAX_STEP).contains(&step), InvalidOption, "the step must be from 1 to {MAX_STEP}, not {step}");
        }
        Ok(())
    }

    /// The grids to search, finest first.
    fn grids(&self, scene: Size) -> Result<Vec<SampleGrid>> {
        let Some(step) = self.step else {
            let fine = SampleGrid::at_most(scene, DEFAULT_SAMPLES);
            let coarse = (fine.samples_in_cells() > USUAL_SAMPLES).then(|| SampleGrid::new(scene, 2 * fine.step));
            return Ok([fine].into_iter().chain(coarse).collect());
        };
        let grid = SampleGrid::new(scene, step as usize);
        ensure!(
            grid.samples_in_cells() <= MAX_SAMPLES,
            InvalidInput,
            "a step of {step} is too fine for a {scene} picture: use {} or more",
            SampleGrid::at_most(scene, MAX_SAMPLES).step
        );
        Ok(vec![grid])
    }
}

/// An object in a scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Found {
    /// The object's name.
    pub name: String,
    /// Its box, inside the scene.
    pub rect: Rect,
    /// The weighted share of a view's histogram that the box accounts for, from 0 to 1 for every object. For a match
    /// without colour, it is the fourth power of that.
    pub score: f32,
}

/// Searches scenes for all the objects of a model. Use [`Model::only`] to search for fewer.
pub struct Finder {
    /// For each view.
    names: Vec<String>,
    targets: Vec<SoughtView>,
    options: FindOptions,
    device: Device,
    engines: ObjectEngines,
    /// The grids of the last scene, finest first, with their windows.
    plan: Vec<(SampleGrid, Vec<CellBox>)>,
    scores: Vec<u32>,
    vote_map: Option<VoteMap>,
}

impl Finder {
    /// Checks the options, and that the model has an object.
    pub fn new(model: &Model, options: FindOptions, device: &Device) -> Result<Self> {
        options.check()?;
        model.check_not_empty()?;
        Ok(Self {
            names: model.views().map(|(name, _)| name.into()).collect(),
            targets: model.views().map(|(_, view)| SoughtView::new(view)).collect(),
            options,
            device: device.clone(),
            engines: ObjectEngines::new(device),
            plan: Vec::new(),
            scores: Vec::new(),
            vote_map: None,
        })
    }

    /// The objects in `scene`, best first. A grey scene is matched on all but colour.
    pub fn find<'a>(&mut self, scene: impl Into<Input<'a>>) -> Result<Vec<Found>> {
        self.vote_map = None;
        let (scene, mut found) = (scene.into(), Vec::new());
        if self.plan.first().is_none_or(|(grid, _)| grid.picture != scene.size()) {
            let elongation = self.targets.iter().map(|target| target.elongation).fold(0, u32::max);
            let grids = self.options.grids(scene.size())?.into_iter();
            self.plan = grids.map(|grid| (grid, plan_windows(grid.cells(), elongation))).collect();
        }
        let finest = self.plan[0].0;
        let mut vote_map = self.options.vote_map.then(|| VoteMap::new(finest)).transpose()?;
        self.engines.run(finest.samples() * self.targets.len(), |engine| {
            engine.load(scene)?;
            for &(grid, ref windows) in &self.plan {
                engine.describe(scene, grid)?;
                let batch = engine.views_per_search();
                for (names, targets) in self.names.chunks(batch).zip(self.targets.chunks(batch)) {
                    let (min_score, mut candidates) = (self.options.min_score, self.options.candidates);
                    let (batch, fits) = loop {
                        self.device.check_stop()?;
                        let scores = vote_map.as_ref().and(Some(&mut self.scores));
                        let fits = engine.search(targets, windows, candidates as usize, scores)?;
                        let batch = Batch { names, targets, grid, saw_colour: engine.saw_colour()?, min_score };
                        if candidates == MAX_CANDIDATES || !batch.promises_more(&fits) {
                            break (batch, fits);
                        }
                        candidates = MAX_CANDIDATES.min(2 * candidates);
                    };
                    if let Some(vote_map) = &mut vote_map {
                        self.scores.chunks(windows.len() + 1).for_each(|scores| vote_map.add(grid, windows, scores));
                    }
                    batch.collect(engine, &fits, &mut found)?;
                }
            }
            Ok(())
        })?;
        self.vote_map = vote_map;
        Ok(without_duplicates(found))
    }

    /// The last scene's vote map, if the options ask for one.
    pub fn vote_map(&self) -> Option<&VoteMap> {
        self.vote_map.as_ref()
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        self.engines.timings()
    }
}

/// A box that may be reported.
struct Candidate {
    found: Found,
    /// How many copies the box that it was cut from holds; 1 if it is a whole box.
    copies: usize,
}

/// The views of one search, and how their fits become results.
struct Batch<'a> {
    names: &'a [String],
    targets: &'a [SoughtView],
    grid: SampleGrid,
    saw_colour: bool,
    min_score: f32,
}

impl Batch<'_> {
    /// Whether the later half of some view's `fits` still has the object in a new place.
    fn promises_more(&self, fits: &[ScoredBox]) -> bool {
        (0..).zip(fits.chunks(fits.len() / self.targets.len())).any(|(view, fits)| {
            (fits.len().div_ceil(2)..fits.len()).any(|index| {
                let window = fits[index].window;
                self.found(view, window.edges(), &fits[index]).is_some_and(|it| it.score >= USUAL_MIN_SCORE)
                    && !fits[..index].iter().any(|earlier| earlier.window.is_one_place_with(window))
            })
        })
    }

    /// Adds the `fits` that are good enough to `found`, with the copies that they hold.
    fn collect(&self, engine: &mut dyn ObjectEngine, fits: &[ScoredBox], found: &mut Vec<Candidate>) -> Result<()> {
        let (mut boxes, mut scores) = (Vec::new(), Vec::new());
        for (view, fits) in (0..).zip(fits.chunks(fits.len() / self.targets.len())) {
            let first_box = boxes.len();
            for fit in fits {
                let (part, edges) = (Part { view, whole: fit.window, part: fit.window }, fit.window.edges());
                let Some(whole) = self.found(view, edges, fit) else { continue };
                if copies::may_hold_copies(fit.window) && !boxes[first_box..].contains(&part) {
                    boxes.push(part);
                    scores.push(whole.score);
                }
                found.push(Candidate { found: whole, copies: 1 });
            }
        }

        let repeats = engine.compare_strips(self.targets, &boxes)?;
        let cut =
            |(it, repeats): (&Part, _)| copies::cut(it.whole, repeats, self.targets[it.view as usize].proportions());
        let cuts: Vec<_> = boxes.iter().zip(&repeats).map(cut).collect();
        let parts = boxes.iter().zip(&cuts).flat_map(|(&it, cut)| {
            cut.iter().map(move |edges| Part { part: bytemuck::cast(edges.map(|edge| edge.round() as u16)), ..it })
        });
        let parts: Vec<_> = parts.collect();
        let mut rated = if parts.is_empty() { Vec::new() } else { engine.rate(self.targets, &parts)? }.into_iter();
        for ((it, cut), whole_score) in boxes.iter().zip(&cuts).zip(scores) {
            let good = cut.iter().zip(&mut rated).filter_map(|(&edges, fit)| self.found(it.view, edges, &fit));
            let good: Vec<_> = good.filter(|copy| copy.score >= COPY_SHARE * whole_score).collect();
            // A shelf may have empty places, but not many.
            if good.len() > 1 && 5 * good.len() >= 3 * cut.len() {
                let copies = good.len();
                found.extend(good.into_iter().map(|found| Candidate { found, copies }));
            }
        }
        Ok(())
    }

    /// The result for a fit with these `edges` in cells, if its score is high enough.
    fn found(&self, view: u32, edges: [f32; 4], fit: &ScoredBox) -> Option<Found> {
        let share = fit.score as f32 / fit.perfect.max(1) as f32;
        // Without colour, most things look somewhat alike. The fourth power brings such a score into line with the others.
        let is_in_colour = self.saw_colour && self.targets[view as usize].codebook().channels.has_colour();
        let score = if is_in_colour { share } else { (share * share) * (share * share) };
        let [left, top, right, bottom] = edges.map(|edge| (edge * (self.grid.step * CELL) as f32).round() as i32);
        let rect = Rect::new(left, top, right - left, bottom - top).clipped_to(self.grid.picture)?;
        (score > 0.0 && score >= self.min_score).then(|| Found { name: self.names[view as usize].clone(), rect, score })
    }
}

/// Keeps the best box of an object in each place, and the best name for each box.
fn without_duplicates(mut candidates: Vec<Candidate>) -> Vec<Found> {
    // A copy outranks the box that it was cut from, and the copies of a box that holds only some of the row.
    let rank = |it: &Candidate| {
        it.found.score * if it.copies > 1 { (1.0 + 0.05 * it.copies as f32) / COPY_SHARE } else { 1.0 }
    };
    candidates.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let mut found = unhidden(candidates.into_iter().map(|it| it.found), |better, next| {
        let is_there = |both: Rect| are_one_place(both.area(), [better.rect.area(), next.rect.area()]);
        better.rect.intersection(next.rect).is_some_and(is_there) && better.name == next.name
    });
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    unhidden(found, |better, next| better.rect.overlap(next.rect) > 0.5)
}

/// Those of `found` that no earlier one that is kept `hides`.
fn unhidden(found: impl IntoIterator<Item = Found>, hides: impl Fn(&Found, &Found) -> bool) -> Vec<Found> {
    let mut kept: Vec<Found> = Vec::new();
    for next in found {
        if !kept.iter().any(|better| hides(better, &next)) {
            kept.push(next);
        }
    }
    kept
}
