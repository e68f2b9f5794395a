//! Finding objects in scenes.

use super::engine::views_per_batch;
use super::engines::ObjectEngines;
use super::grid::{CELL, SampleGrid, USUAL_SAMPLES};
use super::model::Model;
use super::search::{CellBox, ScoredBox, SoughtView, are_one_place, plan_windows};
use super::votes::VoteMap;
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

/// How to search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FindOptions {
    /// The least [score](Found::score) that is reported, from 0 to 1. Default: 0.55.
    pub min_score: f32,
    /// How many places are examined for each view, and so the most copies of it that can be found; from 1 to 1,024.
    /// Default: 8.
    pub candidates: u32,
    /// Pixels between samples, from 1 to 256. The smallest box is 24 steps square, and time falls with the square of
    /// the step. By default it is 2 up to 1920x1080 and grows beyond, and a large scene is also searched at twice that.
    pub step: Option<u32>,
    /// Whether to keep a [vote map](Finder::vote_map). Default: no.
    pub vote_map: bool,
}

impl Default for FindOptions {
    fn default() -> Self {
        Self { min_score: 0.55, candidates: 8, step: None, vote_map: false }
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
        let (finest, candidates) = (self.plan[0].0, self.options.candidates as usize);
        let mut vote_map = self.options.vote_map.then(|| VoteMap::new(finest)).transpose()?;
        self.engines.run(finest.samples() * self.targets.len(), |engine| {
            engine.load(scene)?;
            for &(grid, ref windows) in &self.plan {
                engine.describe(scene, grid)?;
                let batch = views_per_batch(grid);
                for (names, targets) in self.names.chunks(batch).zip(self.targets.chunks(batch)) {
                    self.device.check_stop()?;
                    let fits =
                        engine.search(targets, windows, candidates, vote_map.as_ref().and(Some(&mut self.scores)))?;
                    if let Some(vote_map) = &mut vote_map {
                        self.scores.chunks(windows.len() + 1).for_each(|scores| vote_map.add(grid, windows, scores));
                    }
                    let saw_colour = engine.saw_colour()?;
                    for (index, fit) in fits.iter().enumerate() {
                        let score =
                            score_of(fit, saw_colour && targets[index / candidates].codebook().channels.has_colour());
                        let rect = fit.window.scaled(grid.step * CELL).clipped_to(scene.size());
                        if let Some(rect) = rect.filter(|_| score > 0.0 && score >= self.options.min_score) {
                            found.push(Found { name: names[index / candidates].clone(), rect, score });
                        }
                    }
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

/// Without colour, most things look somewhat alike. The fourth power brings such a score into line with the others.
fn score_of(fit: &ScoredBox, is_in_colour: bool) -> f32 {
    let share = fit.score as f32 / fit.perfect.max(1) as f32;
    if is_in_colour { share } else { (share * share) * (share * share) }
}

/// Keeps the best box of an object in each place, and the best name for each box.
fn without_duplicates(mut found: Vec<Found>) -> Vec<Found> {
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut kept: Vec<Found> = Vec::new();
    for next in found {
        let hides = |better: &Found| match better.rect.intersection(next.rect) {
            Some(both) if better.name == next.name => {
                are_one_place(both.area(), [better.rect.area(), next.rect.area()])
            }
            Some(_) => better.rect.overlap(next.rect) > 0.5,
            None => false,
        };
        if !kept.iter().any(hides) {
            kept.push(next);
        }
    }
    kept
}
