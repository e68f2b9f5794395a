//! Whether to believe a map.

use super::guess::PointPair;
use super::refine::FittedMap;
use crate::geometry::{Homography, Size, length};

/// The most that a map may stretch one direction over another: a view from about 83 degrees off the axis.
const MAX_STRETCH: f64 = 8.0;
/// Inliers whose [`thickness`] is less than this lie along a line.
const MIN_THICKNESS: f64 = 2.0;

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
    // A witness is an inlier whose keypoints also turn and grow as the map does.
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
    } else if homography.is_none()
        || !is_in_front
        || 2 * distorted > inliers.len()
        || thickness(&witnesses) < MIN_THICKNESS
    {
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
    let mut taken: Vec<[[i32; 2]; 2]> = Vec::new();
    let touch = |a: [i32; 2], b: [i32; 2]| a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) <= 1;
    pairs.iter().any(|pair| {
        let cells = [pair.from, pair.to].map(|point| point.map(|along| (along / CELL) as i32));
        if !taken.iter().any(|other| touch(cells[0], other[0]) || touch(cells[1], other[1])) {
            taken.push(cells);
        }
        taken.len() >= needed
    })
}

/// The standard deviation of the points across their main direction, in pixels of whichever picture has less.
fn thickness(pairs: &[&PointPair]) -> f64 {
    let (mut sums, origins) = ([[0.0; 5]; 2], [pairs[0].from, pairs[0].to]);
    for pair in pairs {
        for ((sums, point), origin) in sums.iter_mut().zip([pair.from, pair.to]).zip(origins) {
            let (x, y) = (f64::from(point[0] - origin[0]), f64::from(point[1] - origin[1]));
            sums.iter_mut().zip([x, y, x * x, x * y, y * y]).for_each(|(sum, term)| *sum += term);
        }
    }
    let [in_object, in_scene] = sums.map(|sums| {
        let [x, y, xx, xy, yy] = sums.map(|sum| sum / pairs.len() as f64);
        let (xx, xy, yy) = (xx - x * x, xy - x * y, yy - y * y);
        ((xx + yy) / 2.0 - length([(xx - yy) / 2.0, xy])).max(0.0).sqrt()
    });
    in_object.min(in_scene)
}
