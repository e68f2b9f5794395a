//! The map that most matches between two pictures agree on.
//!
//! A keypoint has a size and an angle, so a single match gives a rough similarity. That finds the few true matches of a
//! thin overlap, among which a guess from four would hardly ever fall.

use nalgebra::{Matrix2, Vector2};

use super::ties::{Fitter, Tie, trust};
use crate::features::Keypoint;
use crate::geometry::distance;
use crate::registration::Motion;
use crate::registration::plane::Map;

/// How many of the closest matches are tried as a start.
const SEEDS: usize = 32;
/// A single match predicts others to within this share of how far away they are.
const ROUGHNESS: f64 = 0.25;
/// How far out a true match may be, in pixels that were searched.
const TOLERANCE: f64 = 2.5;
const MIN_INLIERS: usize = 3;

/// Two keypoints that look alike.
pub struct Twin {
    pub tie: Tie,
    /// The turn and the zoom that take the first to the second.
    turn: Matrix2<f64>,
    size: f64,
}

impl Twin {
    pub fn new(from: &Keypoint, to: &Keypoint) -> Self {
        let (sine, cosine) = libm::sincos(f64::from(to.angle - from.angle).to_radians());
        let turn = Matrix2::new(cosine, -sine, sine, cosine) * f64::from(to.size / from.size);
        Self {
            tie: Tie::new([from.x.into(), from.y.into()], [to.x.into(), to.y.into()], 1.0),
            turn,
            size: from.size.into(),
        }
    }

    fn supports(&self, seed: &Self, tolerance: f64) -> bool {
        let expected = seed.turn * (Vector2::from(self.tie.from) - Vector2::from(seed.tie.from));
        let miss = Vector2::from(self.tie.to) - Vector2::from(seed.tie.to) - expected;
        (self.turn - seed.turn).norm_squared() < 0.2 * seed.turn.norm_squared()
            && miss.norm() <= tolerance + ROUGHNESS * expected.norm()
    }

    /// A weak tie beside it, which carries its turn.
    fn beside(&self) -> Tie {
        let step = Vector2::new(3.0 * self.size, 0.0);
        Tie::new(
            (Vector2::from(self.tie.from) + step).into(),
            (Vector2::from(self.tie.to) + self.turn * step).into(),
            0.15,
        )
    }
}

/// The map, and its inliers at separate places. `twins` come best first, and were found in pixels of side `grain`.
pub fn consensus(twins: &[Twin], radius: f64, grain: f64) -> Option<(Map, Vec<Tie>)> {
    let tolerance = TOLERANCE * grain;
    let supporters = |seed| twins.iter().filter(move |twin| twin.supports(seed, tolerance));
    let seed = twins.iter().take(SEEDS).rev().max_by_key(|seed| supporters(seed).count())?;
    let ties: Vec<Tie> = supporters(seed).flat_map(|twin| [twin.tie, twin.beside()]).collect();
    if ties.len() < 2 * MIN_INLIERS {
        return None;
    }
    let fitter = Fitter { motion: Motion::Projective, radius, noise: grain };
    let rough = Fitter { motion: Motion::Similarity, ..fitter }.fit(&ties, |_| 1.0)?;
    let mut map = fitter.fit_robustly(&ties, rough, [8.0 * grain, grain])?;
    // Perspective may have kept the far ones from supporting the seed.
    for _ in 0..2 {
        let near = twins.iter().filter(|twin| twin.tie.miss(&map) <= (2.0 * tolerance).powi(2));
        let ties: Vec<Tie> = near.flat_map(|twin| [twin.tie, twin.beside()]).collect();
        map = fitter.fit(&ties, |tie| trust(tie.miss(&map), grain))?;
    }
    let mut inliers: Vec<Tie> = Vec::new();
    for twin in twins.iter().filter(|twin| twin.tie.miss(&map) <= tolerance * tolerance) {
        if inliers.iter().all(|other| distance(other.to, twin.tie.to) > tolerance) {
            inliers.push(twin.tie);
        }
    }
    (inliers.len() >= MIN_INLIERS).then_some((map, inliers))
}
