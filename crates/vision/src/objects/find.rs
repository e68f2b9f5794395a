//! Finding objects in scenes.

use super::engine::{Engines, is_grey};
use super::grid::{CELL, Grid, USUAL_SAMPLES};
use super::model::Model;
use super::search::{Target, Window};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, Input, PixelFormat};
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
    /// The least [score](Found::score) that is reported, from 0 to 1. Default: 0.5.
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
        Self { min_score: 0.5, candidates: 8, step: None, vote_map: false }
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
    fn grids(&self, scene: Size) -> Result<Vec<Grid>> {
        let Some(step) = self.step else {
            let fine = Grid::at_most(scene, DEFAULT_SAMPLES);
            let coarse = (fine.samples_in_cells() > USUAL_SAMPLES).then(|| Grid::new(scene, 2 * fine.step));
            return Ok([fine].into_iter().chain(coarse).collect());
        };
        let grid = Grid::new(scene, step as usize);
        ensure!(
            grid.samples_in_cells() <= MAX_SAMPLES,
            InvalidInput,
            "a step of {step} is too fine for a {scene} picture: use {} or more",
            Grid::at_most(scene, MAX_SAMPLES).step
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
    /// The weighted share of a view's histogram that the box accounts for, from 0 to 1 for every object.
    pub score: f32,
}

/// How much each part of a scene looks like any of the objects.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VoteMap {
    /// A grey pixel for each cell of the scene, where 255 is a score of 1.
    pub votes: Image,
    /// The side of a cell, in the scene's pixels. The last column and row of cells may reach past the scene.
    pub cell_side: usize,
}

impl VoteMap {
    fn new(grid: Grid) -> Result<Self> {
        let votes = Image::blank(grid.cells().width, grid.cells().height, PixelFormat::Grey)?;
        Ok(Self { votes, cell_side: grid.step * CELL })
    }

    /// Each window votes with its score at its centre, and less towards its edges. A cell keeps its highest vote.
    fn add(&mut self, grid: Grid, windows: &[Window], scores: &[u32], perfect: u32) {
        let size = self.votes.size();
        let tent = |at: i32, side: i32| 1.0 - ((2 * at + 1 - side) as f32 / side as f32).powi(2);
        for (window, &score) in windows.iter().zip(scores) {
            let (rect, peak) = (window.scaled(grid.step * CELL / self.cell_side), 255.0 * share(score, perfect));
            for y in rect.y..rect.bottom().min(size.height as i32) {
                let row = &mut self.votes.pixels_mut()[y as usize * size.width..][rect.x as usize..size.width];
                let peak = peak * tent(y - rect.y, rect.height);
                for (x, vote) in (0..rect.width).zip(row) {
                    *vote = (*vote).max((peak * tent(x, rect.width)) as u8);
                }
            }
        }
    }
}

/// Searches scenes for all the objects of a model. Use [`Model::only`] to search for fewer.
pub struct Finder {
    model: Model,
    targets: Vec<Target>,
    options: FindOptions,
    engines: Engines,
    windows: Vec<Window>,
    contenders: Vec<(Window, u32)>,
    vote_map: Option<VoteMap>,
}

impl Finder {
    /// Checks the options, and that the model has an object.
    pub fn new(model: &Model, options: FindOptions, device: &Device) -> Result<Self> {
        options.check()?;
        model.check_not_empty()?;
        Ok(Self {
            model: model.clone(),
            targets: model.views().map(|(_, view)| Target::new(view)).collect(),
            options,
            engines: Engines::new(device),
            windows: Vec::new(),
            contenders: Vec::new(),
            vote_map: None,
        })
    }

    /// The objects in `scene`, best first. A grey scene is matched on all but colour.
    pub fn find<'a>(&mut self, scene: impl Into<Input<'a>>) -> Result<Vec<Found>> {
        self.vote_map = None;
        let (scene, mut found) = (scene.into(), Vec::new());
        let grids = self.options.grids(scene.size())?;
        let mut vote_map = self.options.vote_map.then(|| VoteMap::new(grids[0])).transpose()?;
        self.engines.run(grids[0].samples() * self.targets.len(), |engine| {
            engine.load(scene)?;
            for &grid in &grids {
                engine.describe(scene, grid)?;
                let is_grey = is_grey(engine.colours()?);
                for ((name, view), target) in self.model.views().zip(&self.targets) {
                    target.plan_windows(grid, &mut self.windows);
                    let scores = engine.scan(view.codebook(is_grey), target, &self.windows)?;
                    if let Some(vote_map) = &mut vote_map {
                        vote_map.add(grid, &self.windows, scores, scores[self.windows.len()]);
                    }
                    self.contenders.clear();
                    self.contenders.extend(self.windows.iter().copied().zip(scores.iter().copied()));
                    let seeds = choose_seeds(&mut self.contenders, self.options.candidates as usize);
                    for fit in engine.refine(target, &seeds)? {
                        let score = share(fit.score, fit.perfect);
                        let rect = fit.window.scaled(grid.step * CELL).clipped_to(scene.size());
                        if let Some(rect) = rect.filter(|_| score > 0.0 && score >= self.options.min_score) {
                            found.push(Found { name: name.into(), rect, score });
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
        &self.engines.timings
    }
}

fn share(score: u32, perfect: u32) -> f32 {
    score as f32 / perfect.max(1) as f32
}

/// Whether two boxes have over 30% of the smaller one in common.
fn are_one_place(shared: u64, areas: [u64; 2]) -> bool {
    shared * 10 > areas[0].min(areas[1]) * 3
}

/// The best windows that are each in a place of their own. Among equals, the first, which is the smaller.
fn choose_seeds(contenders: &mut Vec<(Window, u32)>, count: usize) -> Vec<Window> {
    let mut seeds = Vec::with_capacity(count);
    while seeds.len() < count
        && let Some(&(seed, 1..)) = contenders.iter().min_by_key(|&&(_, score)| std::cmp::Reverse(score))
    {
        seeds.push(seed);
        contenders.retain(|&(window, score)| {
            let width = window.right.min(seed.right).saturating_sub(window.left.max(seed.left));
            let height = window.bottom.min(seed.bottom).saturating_sub(window.top.max(seed.top));
            score > 0
                && !are_one_place(u64::from(width) * u64::from(height), [window.area(), seed.area()].map(u64::from))
        });
    }
    seeds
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
