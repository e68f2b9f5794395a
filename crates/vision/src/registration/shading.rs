//! Each picture's exposure, and the uneven light that is fixed to the camera, from where pictures overlap.
//!
//! A camera's response is close to a power law, so a gain on light is also a gain on pixel values. In logarithms, a
//! pixel is then the scene, plus the picture's exposure, plus the shading at that pixel. The scene drops out of the
//! difference between two pictures, and what is left is linear in the unknowns.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::median::median;
use super::sparse::{MAX_TERMS, PairSums, System};
use crate::geometry::Point;

pub const TERMS: usize = 6;
/// How strongly each term is drawn to 0, against the weight of all overlaps, for each kind of shading.
const NONE: [f64; TERMS] = [OUT; TERMS];
const ROUND: [f64; TERMS] = [OUT, OUT, OUT, OUT, 1e-5, 1e-5];
const OVAL: [f64; TERMS] = [OUT, OUT, 1e-4, 3e-4, 1e-5, 1e-5];
const SLOPING: [f64; TERMS] = [2e-3, 2e-3, 1e-4, 3e-4, 1e-5, 1e-5];
/// For a pair that is only to be aligned, any shading will do that explains its overlap.
const ANY: [f64; TERMS] = [OUT, OUT, 1e-6, 1e-6, 1e-7, 1e-7];
/// A pull so strong that the term is left out.
const OUT: f64 = 1e9;
/// A freer kind is believed if it leaves no more than this share of the misfit. A camera's tone curve and things that
/// move can be explained a little by any shading.
const BELIEVABLE: f64 = 0.75;
/// How strongly an exposure is drawn to 0. It stops long chains from drifting.
const EXPOSURE_PRIOR: f64 = 0.002;
/// In each round, a sample counts half as much once its logarithm is this far out.
const TOLERANCES: [f64; 2] = [0.15, 0.03];
/// The steps of a curve of tones.
const TONES: usize = 12;
/// Fewer pictures than this fit a slope of light whatever their exposures are.
const PICTURES_FOR_SLOPE: usize = 4;
/// Nor is a slope believed of pictures that still differ by more than this share.
const MAX_SLOPING_MISFIT: f64 = 0.02;

/// The logarithm of the light, as a polynomial in a picture's [unit frame](super::plane::unit_frame). 0 in the middle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shading(pub [f64; TERMS]);

fn terms([x, y]: Point) -> [f64; TERMS] {
    let square = x * x + y * y;
    [x, y, x * y, x * x - y * y, square, square * square]
}

impl Shading {
    pub fn at(&self, point: Point) -> f64 {
        terms(point).iter().zip(self.0).map(|(term, amount)| term * amount).sum()
    }
}

/// One spot of the scene in two pictures.
#[derive(Clone, Copy)]
pub struct Sample {
    /// In their unit frames.
    points: [Point; 2],
    /// The logarithm of how much brighter the second is.
    ratio: f64,
    /// The product of the two values.
    light: f64,
    weight: f64,
}

impl Sample {
    /// `values` are on a scale where white is 1.
    pub fn new(points: [Point; 2], values: [f64; 2]) -> Self {
        // The darker a spot, the more of its ratio is noise.
        let (light, dim) = (values[0] * values[1], 0.05 * 0.05);
        Self { points, ratio: libm::log((values[1] + 1e-4) / (values[0] + 1e-4)), light, weight: light / (light + dim) }
    }
}

pub struct Overlap {
    pub pictures: [usize; 2],
    pub samples: Vec<Sample>,
}

impl Overlap {
    /// As [`Lighting::misfit`], if the pictures differ by any curve of tones, and not by where a spot lies.
    pub fn misfit_of_tones(&self) -> f64 {
        let mut samples = self.samples.clone();
        samples.sort_by(|a, b| a.light.total_cmp(&b.light));
        let errors = samples.chunks(samples.len().div_ceil(TONES).max(1)).flat_map(|alike| {
            let usual = median(alike.iter().map(|sample| sample.ratio).collect());
            alike.iter().map(move |sample| (sample.ratio - usual).abs())
        });
        median(errors.collect())
    }
}

/// The exposure of each picture, and the shading that they share.
pub struct Lighting {
    /// Logarithms.
    pub exposures: Vec<f64>,
    pub shading: Shading,
}

impl Lighting {
    /// Light that is the same everywhere.
    pub fn even(pictures: usize) -> Self {
        Self { exposures: vec![0.0; pictures], shading: Shading::default() }
    }

    /// The exposure of a picture stays near 0 in proportion to its share of `anchors`, where 1 is usual.
    pub fn fit(overlaps: &[Overlap], anchors: &[f64]) -> Self {
        let tried = |anchors: &[f64], priors| {
            let lighting = Self::fit_with(overlaps, anchors, priors);
            (lighting.misfit(overlaps), lighting)
        };
        let kinds = [NONE, ROUND, OVAL].map(|priors| tried(anchors, priors)).into_iter();
        let (misfit, best) = kinds
            .reduce(|best, freer| if freer.0 < BELIEVABLE * best.0 { freer } else { best })
            .expect("there are three");
        let pictures = BTreeSet::from_iter(overlaps.iter().flat_map(|overlap| overlap.pictures));
        if pictures.len() < PICTURES_FOR_SLOPE {
            return best;
        }
        // Light that slopes across each tile looks just like exposures that slope across the mosaic. It is taken for
        // light if one exposure then explains the tiles as well.
        let (sloping_misfit, sloping) = tried(&vec![1e6; anchors.len()], SLOPING);
        if sloping_misfit < (1.1 * misfit + 0.001).min(MAX_SLOPING_MISFIT) { sloping } else { best }
    }

    /// As [`fit`](Self::fit), with no shading.
    pub fn fit_exposures(overlaps: &[Overlap], anchors: &[f64]) -> Self {
        Self::fit_with(overlaps, anchors, NONE)
    }

    /// For pictures 0 and 1, with a shading that need not be true outside their overlap.
    pub fn fit_pair(overlaps: &[Overlap; 1]) -> Self {
        Self::fit_with(overlaps, &[1.0, 0.0], ANY)
    }

    fn fit_with(overlaps: &[Overlap], anchors: &[f64], priors: [f64; TERMS]) -> Self {
        let mut empty = System::new(anchors.len(), 1, TERMS, overlaps.iter().map(|overlap| overlap.pictures));
        anchors.iter().enumerate().for_each(|(picture, anchor)| empty.hold(Some(picture), 0, EXPOSURE_PRIOR * anchor));
        priors
            .iter()
            .enumerate()
            .for_each(|(term, &prior)| empty.hold(None, term, prior * overlaps.len().max(1) as f64));
        let mut lighting = Self::even(anchors.len());
        for tolerance in TOLERANCES {
            let sums: Vec<_> = overlaps.par_iter().with_min_len(8).map(|it| lighting.sums(it, tolerance)).collect();
            let mut system = empty.clone();
            overlaps.iter().zip(&sums).for_each(|(overlap, sums)| system.add(overlap.pictures, sums));
            let Some(solution) = system.solve() else { break };
            lighting.exposures = (0..anchors.len()).map(|picture| solution.of(picture)[0]).collect();
            lighting.shading.0.copy_from_slice(solution.shared());
        }
        lighting
    }

    fn errors(&self, overlap: &Overlap) -> impl Iterator<Item = f64> {
        let [first, second] = overlap.pictures.map(|picture| self.exposures[picture]);
        let explained = move |[a, b]: [Point; 2]| second - first + self.shading.at(b) - self.shading.at(a);
        overlap.samples.iter().map(move |sample| sample.ratio - explained(sample.points))
    }

    fn sums(&self, overlap: &Overlap, tolerance: f64) -> PairSums {
        let (mut sums, errors) = (PairSums::new(TERMS + 3), Vec::from_iter(self.errors(overlap)));
        // Measured from the median, no overlap is all outliers, however far out its exposures still are.
        let usual = median(errors.clone());
        for (sample, error) in overlap.samples.iter().zip(errors) {
            let ([a, b], mut equation) = (sample.points.map(terms), [0.0; MAX_TERMS]);
            equation[..2].copy_from_slice(&[-1.0, 1.0]);
            (0..TERMS).for_each(|term| equation[2 + term] = b[term] - a[term]);
            equation[2 + TERMS] = sample.ratio;
            let agreement = 1.0 / (1.0 + ((error - usual) / tolerance).powi(2));
            sums.add(&equation, sample.weight * agreement / overlap.samples.len().max(20) as f64);
        }
        sums
    }

    /// The typical share by which overlapping pictures still differ.
    pub fn misfit(&self, overlaps: &[Overlap]) -> f64 {
        let of_each = overlaps.iter().map(|overlap| median(self.errors(overlap).map(f64::abs).collect()));
        of_each.sum::<f64>() / overlaps.len().max(1) as f64
    }
}
