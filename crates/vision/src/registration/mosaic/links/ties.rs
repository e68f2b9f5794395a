//! Points that two pictures share, and the map that fits them.

use nalgebra::{Matrix2, SMatrix, SVector, Vector2};

use crate::geometry::Point;
use crate::registration::Motion;
use crate::registration::plane::{self, Map};

/// About how much stretch, shear or perspective there is across a picture. Thin overlaps tell little of those.
const USUAL_DISTORTION: f64 = 0.1;

/// One spot of the scene in two pictures.
#[derive(Clone, Copy)]
pub struct Tie {
    pub from: Point,
    pub to: Point,
    /// Shrinks a miss at `to` along any direction in which the spot is vague, as it is along an edge.
    pub firmness: Matrix2<f64>,
}

impl Tie {
    /// A tie that is equally firm all round: 1 for a sharp spot, and less for a vague one.
    pub fn new(from: Point, to: Point, firmness: f64) -> Self {
        Self { from, to, firmness: Matrix2::identity() * firmness }
    }

    /// The square of how far out it is if `from` goes to `placed`, in pixels.
    pub fn miss_at(&self, placed: Option<Point>) -> f64 {
        placed.map_or(1e12, |[x, y]| (self.firmness * Vector2::new(self.to[0] - x, self.to[1] - y)).norm_squared())
    }

    pub fn miss(&self, map: &Map) -> f64 {
        self.miss_at(plane::project(map, self.from))
    }
}

/// The weight of a tie whose squared miss is `miss`. It is a half at the `tolerance`.
pub fn trust(miss: f64, tolerance: f64) -> f64 {
    1.0 / (1.0 + miss / (tolerance * tolerance))
}

/// Fits maps to the ties of one pair.
#[derive(Clone, Copy)]
pub struct Fitter {
    pub motion: Motion,
    /// Half the picture's diagonal, and how far out a firm tie usually is.
    pub radius: f64,
    pub noise: f64,
}

impl Fitter {
    /// Weighted least squares, drawn towards a similarity wherever the ties leave the map open.
    pub fn fit(&self, ties: &[Tie], weight: impl Fn(&Tie) -> f64) -> Option<Map> {
        let frame = |point: fn(&Tie) -> Point| {
            let [x, y] = plane::middle(&Vec::from_iter(ties.iter().map(point)));
            plane::zoom(1.0 / self.radius) * plane::shift(-x, -y)
        };
        let (from_frame, to_frame) = (frame(|tie| tie.from), frame(|tie| tie.to));
        let (mut normal, mut target) = (SMatrix::<f64, 8, 8>::zeros(), SVector::<f64, 8>::zeros());
        for tie in ties {
            let (from, to) = (plane::project(&from_frame, tie.from)?, plane::project(&to_frame, tie.to)?);
            let (slopes, moved) = plane::equations(from, to, self.motion);
            let slopes = tie.firmness * slopes;
            let weighted = slopes.transpose() * weight(tie);
            normal += weighted * slopes;
            target += weighted * (tie.firmness * moved);
        }
        let prior = (self.noise / self.radius / USUAL_DISTORTION).powi(2);
        (0..8).for_each(|index| normal[(index, index)] += if index < 4 { 1e-4 * prior } else { prior });
        let map = plane::inverse(&to_frame) * plane::from_parameters(normal.cholesky()?.solve(&target)) * from_frame;
        Some(map).filter(|map| map.iter().all(|entry| entry.is_finite()))
    }

    /// Fits again and again from `start`, forgiving misses of `first` pixels at first, and of `last` in the end.
    pub fn fit_robustly(&self, ties: &[Tie], start: Map, [first, last]: [f64; 2]) -> Option<Map> {
        let ratio = libm::cbrt(last / first.max(last));
        (0..4).try_fold(start, |map, round| {
            let tolerance = first.max(last) * ratio.powi(round);
            self.fit(ties, |tie| trust(tie.miss(&map), tolerance).powi(2))
        })
    }
}
