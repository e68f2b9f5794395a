//! What a finished search found, and how far to trust it.

use nalgebra::{Matrix2, SMatrix, SVector};

use super::equations::{UNKNOWNS, entry, statistic};
use super::search::{DirectSearch, Outcome, SearchStage, search_frame};
use crate::geometry::{Point, Rect, Size};
use crate::registration::plane::{self, Map};

/// A search can make this much agreement out of nothing, over the square root of the pixels with texture.
const CHANCE: f64 = 12.0;
/// Levels smaller than this say too little about the finer ones to vouch for a fit.
const VOUCHING_PIXELS: f32 = 10_000.0;
/// A finer level refines the answer only if it keeps this share of the best quality.
const USEFUL_SHARE: f64 = 0.4;
/// The least agreement along the direction that has least. Stripes and lone edges have none along their length.
const MIN_WEAKEST_AGREEMENT: f64 = 0.08;
/// Qualities within this ratio do not settle which fit is right.
const LIKE_QUALITY: f64 = 0.8;
const MAX_STRETCH: f64 = 32.0;
const MAX_SQUASH: f64 = 8.0;
/// Blurring makes neighbours' errors alike, so the true spread of a fit is this many times the formal one.
const SPREAD_FACTOR: f64 = 3.0;
const MAX_SPREAD: f64 = 1e6;

/// The end of a search.
#[derive(Clone, Debug)]
pub struct Estimate {
    /// From the template's pixels to the other picture's. Meaningless if the quality is 0.
    pub map: Map,
    /// From 0 for chance to 1 for pictures that agree everywhere.
    pub quality: f64,
    /// The template's light times `gain`, plus `offset`, is the other picture's, on a scale of 0 to 255.
    pub gain: f64,
    pub offset: f64,
    /// The standard error, in the template's pixels, of where the worst corner of its region goes.
    pub spread: f64,
    /// Grows with the typical squared error at the finest level; infinite if the search did not get there.
    pub error: f64,
}

impl Estimate {
    pub fn none() -> Self {
        Self { map: Map::identity(), quality: 0.0, gain: 1.0, offset: 0.0, spread: MAX_SPREAD, error: f64::INFINITY }
    }

    /// A picture's fit to itself.
    pub fn perfect() -> Self {
        Self { quality: 1.0, ..Self::none() }
    }

    /// Judges a search over `region`, which is part or all of the template's `whole`, in a picture of size `to`.
    pub(super) fn new(search: &DirectSearch, region: Rect, whole: Rect, to: Size) -> Self {
        let planned = search.stages.iter().take_while(|stage| stage.tiles > 0).count();
        let finished = search.stages.iter().zip(&search.outcomes).take(search.state.stage_count as usize).enumerate();
        let judged = finished
            .filter(|(index, (_, outcome))| {
                index + 1 == planned || outcome.statistics[statistic::PIXELS] >= VOUCHING_PIXELS
            })
            .map(|(_, (stage, outcome))| (quality(outcome), stage, outcome));
        let best = judged.clone().map(|(quality, ..)| quality).fold(0.0, f64::max);
        // Noise, blur or parallax may leave nothing to fit at the finest levels.
        let Some((finest, stage, outcome)) = judged.rev().find(|(quality, ..)| *quality > USEFUL_SHARE * best) else {
            return Self::none();
        };
        let map = Map::from_row_slice(&outcome.map.map(f64::from)) * search_frame(region);
        if !is_plausible(&map, region, to) {
            return Self::none();
        }
        let gain = 1.0 / f64::from(outcome.gain);
        let offset = -f64::from(outcome.offset) * gain / 256.0;
        let spread =
            spread(stage, outcome, region, &plane::corners(whole)).map_or(MAX_SPREAD, |spread| spread.min(MAX_SPREAD));
        let last = search.outcomes[planned - 1].statistics.map(f64::from);
        let error = match search.state.stage_count as usize == planned {
            true => last[statistic::LOG_ERROR] / last[statistic::TEXTURE],
            false => f64::INFINITY,
        };
        // Coarse levels forgive noise and blur, but only fine ones tell a true fit from a near miss.
        Self { map, quality: (best + 2.0 * finest) / 3.0, gain, offset, spread, error }
    }
}

/// The fit of higher quality, or the first if they tie.
pub fn better(first: Estimate, second: Estimate) -> Estimate {
    if second.quality > first.quality { second } else { first }
}

/// Of two fits of like quality, the one with less error. Quality forgives a near miss, so it can favour a map that
/// fits two motions and neither of them well.
pub fn tighter(first: Estimate, second: Estimate) -> Estimate {
    let is_close = first.quality.min(second.quality) > LIKE_QUALITY * first.quality.max(second.quality);
    match is_close && (first.error + second.error).is_finite() {
        true if second.error < first.error => second,
        true => first,
        false => better(first, second),
    }
}

/// The standard error, in the template's pixels, of where the least certain of `points` goes.
fn spread(stage: &SearchStage, outcome: &Outcome, region: Rect, points: &[Point]) -> Option<f64> {
    let is_free = |unknown: usize| stage.unknowns >> unknown & 1 == 1;
    let normal = SMatrix::<f64, UNKNOWNS, UNKNOWNS>::from_fn(|row, column| match is_free(row) && is_free(column) {
        true => outcome.normal[entry(row.max(column), row.min(column))].into(),
        false => f64::from(u8::from(row == column)) * 1e30,
    });
    let (normal, frame) = (normal.cholesky()?, search_frame(region));
    let mut worst: f64 = 0.0;
    for &point in points {
        let [x, y] = plane::project(&frame, point)?;
        let slopes =
            [[0.0, 0.0, 1.0, 0.0, x, -y, x, y, -x * x, -x * y], [0.0, 0.0, 0.0, 1.0, y, x, -y, x, -x * y, -y * y]];
        worst = worst.max(slopes.map(SVector::from).iter().map(|slope| slope.dot(&normal.solve(slope))).sum());
    }
    let noise = f64::from(outcome.normal[entry(UNKNOWNS, UNKNOWNS)] / outcome.normal[0]);
    // The summed gradients are four times the true ones.
    Some(SPREAD_FACTOR * 4.0 * (worst * noise).sqrt() * f64::from(stage.unit) / frame[(0, 0)])
}

/// The agreement of the two pictures' gradients beyond chance.
fn quality(outcome: &Outcome) -> f64 {
    let statistics = outcome.statistics.map(f64::from);
    let texture = statistics[statistic::TEXTURE];
    let chance = CHANCE / texture.sqrt();
    if chance >= 1.0 || !is_held_both_ways(outcome) {
        return 0.0;
    }
    ((statistics[statistic::AGREEMENT] / texture - chance) / (1.0 - chance)).clamp(0.0, 1.0)
}

/// Whether the gradients agree along every direction, so that no shift is left open.
fn is_held_both_ways(outcome: &Outcome) -> bool {
    let tensor = |[xx, xy, yy]: [f32; 3]| Matrix2::new(xx, xy, xy, yy).cast::<f64>();
    let shared = tensor([entry(2, 2), entry(3, 2), entry(3, 3)].map(|entry| outcome.normal[entry]));
    let mismatch = tensor(std::array::from_fn(|index| outcome.statistics[statistic::MISMATCH + index]));
    let excess = shared * (1.0 - MIN_WEAKEST_AGREEMENT) - mismatch * (1.0 + MIN_WEAKEST_AGREEMENT);
    excess.trace() > 0.0 && excess.determinant() > 1e-3 * excess.trace().powi(2)
}

/// Whether a camera could have made `map`, over the part of `region` that the other picture shows.
fn is_plausible(map: &Map, region: Rect, to: Size) -> bool {
    let shown = plane::visible_part(map, &plane::corners(region), to);
    let is_mild = |[least, most]: [f64; 2]| least > 1.0 / MAX_STRETCH && most < MAX_STRETCH.min(least * MAX_SQUASH);
    !shown.is_empty() && shown.iter().all(|&corner| plane::stretch(map, corner).is_some_and(is_mild))
}
