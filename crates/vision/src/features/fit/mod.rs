//! A homography from matches of which most may be wrong.
//!
//! Guess number `n` depends only on the seed and `n`, so a GPU scores all guesses at once, while the CPU scores them as
//! they are needed. Either way the scores are read in order until a better guess is unlikely. The best few are refined
//! on the host, and the best of those is judged.

mod copies;
mod gpu;
mod guess;
mod refine;
mod verdict;

pub use copies::Instance;
pub(super) use copies::fit_copies;
pub(super) use gpu::GpuScorer;
pub(super) use guess::PointPair;
use guess::{Guess, Pairs};
use refine::{Blocks, FittedMap};
pub use verdict::{Fit, Verdict};

use super::{Features, Keypoint, Match};
use crate::Result;
use crate::error::ensure;
use crate::geometry::{Homography, Point, Size, distance};

const MAX_GUESSES: usize = 4096;
/// Guesses between looks at whether to stop.
const GUESSES_PER_ROUND: usize = 256;
/// How many of the best guesses are refined.
const FINALISTS: usize = 8;
/// The finalists are compared on about this many matches.
const TRIAL_MATCHES: usize = 400;
/// Multiples of the tolerance: first wide, to reach all inliers, then narrow, so that a map cannot straddle two planes.
const TRIAL_CUTOFFS: [f64; 7] = [3.0, 2.0, 1.5, 1.0, 0.7, 0.7, 0.7];

/// The settings of [`fit_homography`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FitOptions {
    /// How far an inlier may be from where the map puts it, in pixels of the scene.
    /// `None` is 3, or a 600th of the scene's diagonal if that is more.
    pub tolerance: Option<f32>,
    /// The fewest inliers at separate places that count as found; at least 4.
    pub min_inliers: usize,
    /// Chooses the matches that guesses are made from.
    pub seed: u64,
}

impl Default for FitOptions {
    fn default() -> Self {
        Self { tolerance: None, min_inliers: 15, seed: 0 }
    }
}

impl FitOptions {
    pub(super) fn check(&self) -> Result<()> {
        let (tolerance, least) = (self.tolerance.unwrap_or(1.0), self.min_inliers);
        ensure!(
            (0.01..=1000.0).contains(&tolerance),
            InvalidOption,
            "the tolerance must be 0.01 to 1000 pixels, not {tolerance}"
        );
        ensure!(least >= 4, InvalidOption, "the fewest inliers must be at least 4, not {least}");
        Ok(())
    }

    fn tolerance_in(&self, scene: Size) -> f32 {
        self.tolerance
            .unwrap_or((((scene.width as f32).powi(2) + (scene.height as f32).powi(2)).sqrt() / 600.0).max(3.0))
    }

    /// The seed that guesses are hashed from, and the square of the tolerance.
    fn for_guesses(&self, scene: Size) -> (u32, f32) {
        (fastrand::Rng::with_seed(self.seed).u32(..), self.tolerance_in(scene).powi(2))
    }
}

/// The map from `object` to `scene` that most of `matches` agree on. It runs on the CPU.
///
/// Keypoints' sizes and angles help to choose and to judge, so they should have been measured.
pub fn fit_homography(object: &Features, scene: &Features, matches: &[Match], options: &FitOptions) -> Result<Fit> {
    options.check()?;
    for (index, pair) in matches.iter().enumerate() {
        let is_usable = |features: &Features, index: u32| {
            features.keypoints.get(index as usize).is_some_and(|&Keypoint { x, y, size, angle, .. }| {
                size > 0.0 && [x, y, size, angle].iter().all(|value| value.abs() < 1e6)
            })
        };
        ensure!(
            is_usable(object, pair.query) && is_usable(scene, pair.train),
            InvalidInput,
            "match {index} joins keypoints {} and {}, of which one is missing or has no valid position and size",
            pair.query,
            pair.train
        );
    }
    Ok(fit(PointPair::of_matches(object, scene, matches), [object.size, scene.size], options, None))
}

/// `scores` has the score of every guess, if a GPU has worked them out.
pub(super) fn fit(
    pairs: Vec<PointPair>,
    [object, scene]: [Size; 2],
    options: &FitOptions,
    scores: Option<&[u32]>,
) -> Fit {
    let pairs = Pairs::new(pairs);
    let ((seed, reach), tolerance) = (options.for_guesses(scene), f64::from(options.tolerance_in(scene)));
    let guess = |number: usize| Guess::new(&pairs.list, seed, number as u32);
    let finalists = best_guesses(pairs.list.len(), |number| match scores {
        Some(scores) => scores[number],
        None => guess(number).map_or(0, |guess| pairs.score(&guess, reach)),
    });

    // Thinning is safe only when it leaves the best guess plenty of support.
    let spacing = (pairs.list.len() / TRIAL_MATCHES).min(finalists[0].0 as usize / 100).max(1);
    let trial: Vec<PointPair> = pairs.list.iter().step_by(spacing).copied().collect();
    let guesses = finalists.iter().filter(|(score, _)| *score > 0).filter_map(|&(_, number)| guess(number));
    let maps = distinct_refinements(guesses, &Blocks::new(&trial), object, tolerance).into_iter();
    let best = maps.map(|map| (map.support(&trial, 0.7 * tolerance), map)).max_by(|a, b| a.0.total_cmp(&b.0));
    let Some((_, map)) = best else {
        return Fit { homography: None, verdict: Verdict::TooFewInliers, inliers: Vec::new() };
    };
    // The last steps go by the noise actually seen. Four times the median miss is about Tukey's 4.7 deviations.
    let cutoff = (4.0 * map.median_miss(&trial, tolerance)).clamp(0.5 * tolerance, 1.5 * tolerance);
    let map = map.refined(&Blocks::new(&pairs.list), [cutoff; 4]);
    verdict::judge(&map, &pairs.list, [object, scene], tolerance, options.min_inliers)
}

/// Refines the guesses. Most soon come to where an earlier one was after as many steps, and are dropped there.
fn distinct_refinements(
    guesses: impl Iterator<Item = Guess>,
    pairs: &Blocks,
    object: Size,
    tolerance: f64,
) -> Vec<FittedMap> {
    let corners = Homography::IDENTITY.corners(object);
    let is_near =
        |(a, b): (&Option<Point>, &Option<Point>)| a.zip(*b).is_some_and(|(a, b)| distance(a, b) < 0.1 * tolerance);
    let mut outlines: [Vec<[Option<Point>; 4]>; TRIAL_CUTOFFS.len()] = Default::default();
    let refine = |guess: Guess| {
        TRIAL_CUTOFFS.iter().zip(&mut outlines).try_fold(FittedMap::from(guess), |map, (width, earlier)| {
            let map = map.refined(pairs, [width * tolerance]);
            let outline = corners.map(|corner| map.apply(corner));
            let is_new = !earlier.iter().any(|other| outline.iter().zip(other).all(is_near));
            earlier.push(outline);
            is_new.then_some(map)
        })
    };
    guesses.filter_map(refine).collect()
}

/// The highest scores with their guesses' numbers, best first.
fn best_guesses(matches: usize, mut score: impl FnMut(usize) -> u32) -> [(u32, usize); FINALISTS] {
    let mut best = [(0, 0); FINALISTS];
    for number in 0..MAX_GUESSES {
        // Stop once about ten guesses made of inliers alone are expected.
        let share = f64::from(best[0].0) / matches.max(1) as f64;
        if number % GUESSES_PER_ROUND == 0 && share * share * share * share * number as f64 > 10.0 {
            break;
        }
        let score = score(number);
        if let Some(rank) = best.iter().position(|&(other, _)| score > other) {
            best[rank..].rotate_right(1);
            best[rank] = (score, number);
        }
    }
    best
}
