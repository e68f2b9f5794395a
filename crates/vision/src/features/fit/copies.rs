//! Every copy of an object: fit a map, take away the matches that it accounts for, and fit again.

use super::{FitOptions, PointPair, fit};
use crate::Result;
use crate::geometry::{Homography, Point, Size, distance, extent};

/// The search ends when this many maps in a row are not believed. One may fail for straddling two copies.
const MAX_FAILURES: usize = 3;
/// Two maps that put a point within this share of the object's shorter side are the same copy.
const SAME_COPY: f64 = 0.25;

/// One copy of an object in a scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Instance {
    /// From the object to the scene.
    pub homography: Homography,
    /// The indexes of the [matches](crate::features::Location::matches) that agree with it.
    pub inliers: Vec<usize>,
}

/// The copies among `pairs`, other than those already `known`. `scores` gives a GPU's scores of guesses, if there is one.
pub fn fit_copies(
    pairs: &[PointPair],
    sizes: [Size; 2],
    options: &FitOptions,
    known: &[Instance],
    mut scores: impl FnMut(&[PointPair]) -> Result<Option<Vec<u32>>>,
) -> Result<Vec<Instance>> {
    let (mut left, mut copies, mut failures) = (Vec::from_iter(0..pairs.len()), Vec::<Instance>::new(), 0);
    while left.len() >= options.min_inliers && failures < MAX_FAILURES {
        let remaining: Vec<_> = left.iter().map(|&index| pairs[index]).collect();
        let scores = scores(&remaining)?;
        let fit = fit(remaining, sizes, options, scores.as_deref());
        let inliers: Vec<_> = fit.inliers.iter().map(|&index| left[index]).collect();
        left.retain(|index| inliers.binary_search(index).is_err());
        failures += 1;
        let Some(homography) = fit.homography else { continue };

        // What this copy explains only roughly, as a bent or boxy one does, must not pass for another.
        let footprint = Footprint::new(homography, sizes[0], inliers.iter().map(|&index| &pairs[index]));
        left.retain(|&index| !footprint.accounts_for(&pairs[index]));
        if !known.iter().chain(&copies).any(|other| footprint.is_same_copy(&other.homography)) {
            copies.push(Instance { homography, inliers });
            failures = 0;
        }
    }
    Ok(copies)
}

/// The part of a scene that a copy is known to take up.
struct Footprint {
    map: Homography,
    back: Option<Homography>,
    /// The top left and the bottom right of its inliers, in the object.
    bounds: [Point; 2],
    /// In pixels of the object.
    reach: f64,
}

impl Footprint {
    fn new<'a>(map: Homography, object: Size, inliers: impl Iterator<Item = &'a PointPair>) -> Self {
        let bounds = extent(inliers.map(|pair| pair.from.map(f64::from)));
        // The picture of the object may have wide margins.
        let shorter = (bounds[1][0] - bounds[0][0]).min(bounds[1][1] - bounds[0][1]);
        let reach = SAME_COPY * (2.0 * shorter).min(object.width.min(object.height) as f64);
        Self { map, back: map.inverse(), bounds, reach }
    }

    /// Whether the scene's end of a pair is within the copy, or near where the copy would have it.
    fn accounts_for(&self, pair: &PointPair) -> bool {
        self.back.is_some_and(|back| {
            let (point, [low, high]) = (back.apply(pair.to.map(f64::from)), self.bounds);
            (0..2).all(|axis| (low[axis]..=high[axis]).contains(&point[axis]))
                || self.is_near(point, pair.from.map(f64::from))
        })
    }

    fn is_same_copy(&self, other: &Homography) -> bool {
        let middle = [0, 1].map(|axis| (self.bounds[0][axis] + self.bounds[1][axis]) / 2.0);
        other.inverse().is_some_and(|back| self.is_near(back.apply(self.map.apply(middle)), middle))
    }

    fn is_near(&self, a: Point, b: Point) -> bool {
        distance(a, b) < self.reach
    }
}
