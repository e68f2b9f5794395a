//! Whether to believe a map.

use std::collections::HashSet;

use super::guess::PointPair;
use super::refine::FittedMap;
use crate::geometry::{Homography, Size, length};

/// The most that a map may stretch one direction over another: a view from about 83 degrees off the axis.
const MAX_STRETCH: f64 = 8.0;

/// The judgement on the best map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The object is there.
    Found,
    /// Too few matches agree on it, or no more than chance would give.
    TooFewInliers,
    /// Its inliers lie along a line, or it mirrors, folds or flattens the object.
    Degenerate,
}

impl Verdict {
    /// `found`, `too few inliers` or `degenerate`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::TooFewInliers => "too few inliers",
            Self::Degenerate => "degenerate",
        }
    }
}

/// The outcome of [`fit_homography`](super::fit_homography).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// From the object to the scene, if the verdict is [`Verdict::Found`].
    pub homography: Option<Homography>,
    /// Whether the best map is believed, or why not.
    pub verdict: Verdict,
    /// The indexes of the matches that agree with the best map, believed or not.
    pub inliers: Vec<usize>,
}

pub fn judge(
    map: &FittedMap,
    pairs: &[PointPair],
    [object, scene]: [Size; 2],
    tolerance: f64,
    min_inliers: usize,
) -> Fit {
    let (mut inliers, mut witnesses, mut distorted) = (Vec::new(), Vec::new(), 0);
    for (index, pair) in pairs.iter().enumerate() {
        let Some((projection, ..)) = map.inlier(pair, tolerance) else { continue };
        inliers.push(index);
        let [[a, b], [c, d]] = map.slopes(&projection);
        // The derivative is a turn with a change of size, plus a mirrored one. Their ratio gives the stretch.
        let (turn, mirrored) = ([(a + d) / 2.0, (c - b) / 2.0], [(a - d) / 2.0, (c + b) / 2.0]);
        distorted += usize::from(length(mirrored) * (MAX_STRETCH + 1.0) >= length(turn) * (MAX_STRETCH - 1.0));
        if is_alike(turn, pair.turn.map(f64::from)) {
            witnesses.push(pair);
        }
    }

    // Even unrelated matches land within the tolerance now and then, and four always fit.
    let by_chance = pairs.len() as f64 * std::f64::consts::PI * tolerance * tolerance / scene.area().max(1) as f64;
    let needed = min_inliers.max(4 + (4.0 * by_chance).min(pairs.len() as f64 / 2.0) as usize);
    let is_in_front = Homography::IDENTITY.corners(object).iter().all(|&corner| map.project(corner).is_some());
    let homography = map.to_homography();
    let verdict = if !has_places(&witnesses, needed) {
        Verdict::TooFewInliers
    } else if homography.is_none() || !is_in_front || 2 * distorted > inliers.len() || thickness(&witnesses) < 2.0 {
        Verdict::Degenerate
    } else {
        Verdict::Found
    };
    Fit { homography: homography.filter(|_| verdict == Verdict::Found), verdict, inliers }
}

/// Whether two turns are within 45 degrees, and a factor of 2 in size.
fn is_alike(a: [f64; 2], b: [f64; 2]) -> bool {
    a[0] * b[0] + a[1] * b[1] > (a[0] * b[1] - a[1] * b[0]).abs() && (0.5..2.0).contains(&(length(a) / length(b)))
}

/// Whether `needed` of the pairs are at separate places in both pictures. One spot often gives keypoints of several sizes.
fn has_places(pairs: &[&PointPair], needed: usize) -> bool {
    const CELL: f32 = 3.0;
    let (mut taken, mut places) = (HashSet::new(), 0);
    pairs.iter().any(|pair| {
        let cells = [(0, pair.from), (1, pair.to)].map(|(side, [x, y])| (side, (x / CELL) as i32, (y / CELL) as i32));
        if !cells.iter().any(|cell| taken.contains(cell)) {
            for (side, x, y) in cells {
                taken.extend((0..9).map(|near| (side, x + near % 3 - 1, y + near / 3 - 1)));
            }
            places += 1;
        }
        places >= needed
    })
}

/// The standard deviation of the points across their main direction, in pixels of whichever picture has less.
fn thickness(pairs: &[&PointPair]) -> f64 {
    let across = |point: fn(&PointPair) -> [f32; 2]| {
        let mean = |term: &dyn Fn([f64; 2]) -> f64| {
            pairs.iter().map(|pair| term(point(pair).map(f64::from))).sum::<f64>() / pairs.len() as f64
        };
        let centre = [mean(&|point| point[0]), mean(&|point| point[1])];
        let [xx, xy, yy] =
            [[0, 0], [0, 1], [1, 1]].map(|[i, j]| mean(&|point| (point[i] - centre[i]) * (point[j] - centre[j])));
        ((xx + yy) / 2.0 - length([(xx - yy) / 2.0, xy])).max(0.0).sqrt()
    };
    across(|pair| pair.from).min(across(|pair| pair.to))
}
