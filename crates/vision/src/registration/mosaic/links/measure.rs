//! Measuring how two pictures overlap, from a guess, by patches all over what they share.

use nalgebra::Vector2;

use super::patch::{LevelPair, SIDE, Sighting};
use super::ties::{Fitter, Tie};
use crate::geometry::{Point, distance, extent};
use crate::registration::median::median;
use crate::registration::mosaic::views::View;
use crate::registration::plane::{self, Map};
use crate::registration::{AlignOptions, Motion};
use crate::runtime::simd::vectorized;

/// About how many patches correct the guess, and how many then measure.
const SCOUTS: usize = 16;
const PATCHES: usize = 60;
/// A patch is found from this far, in pixels of its level.
const PATCH_RANGE: f64 = 2.5;
/// Lenses and parallax move a true tie off the homography by up to this share of half the diagonal.
const TOLERANCE: f64 = 0.008;
/// The correlation that a patch reaches by chance.
const CHANCE: f64 = 0.4;
/// The evidence that rules out chance. One clear patch gives up to 3.
const MIN_EVIDENCE: f64 = 6.0;

/// Two pictures that overlap.
#[derive(Clone)]
pub struct Link {
    pub pair: [usize; 2],
    /// From the first to the second.
    pub map: Map,
    pub ties: Vec<Tie>,
    /// The share of the overlap's detail that agrees, from 0 to 1.
    pub quality: f64,
    /// How unlikely that is to be chance.
    pub evidence: f64,
    /// The side of the pixels that it was measured in.
    pub grain: f64,
}

impl Link {
    /// A link with the given `ties`, which were found in another way.
    pub fn of_ties(pair: [usize; 2], map: Map, ties: Vec<Tie>, quality: f64, to: &View) -> Self {
        Self { pair, map, ties, quality, evidence: MIN_EVIDENCE, grain: to.levels.all[0].grain() }
    }

    pub fn rules_out_chance(&self) -> bool {
        self.evidence >= MIN_EVIDENCE
    }

    pub fn is_sound(&self, options: &AlignOptions) -> bool {
        self.rules_out_chance() && self.quality >= options.min_quality
    }

    /// Fits maps of the family `motion` to its ties. `to` is its second picture.
    pub fn fitter(&self, to: &View, motion: Motion) -> Fitter {
        Fitter { motion, radius: plane::radius(to.size()), noise: 0.2 * self.grain }
    }

    /// Measures the link of two `views`, which `guess` has right to within `slack` pixels.
    pub fn measure(pair: [usize; 2], views: [&View; 2], guess: Map, slack: f64) -> Option<Self> {
        let mut link = Self { pair, map: guess, ties: Vec::new(), quality: 0.0, evidence: 0.0, grain: 1.0 };
        let (mut slack, mut coarsest) = (slack, 0.0_f64);
        for count in [SCOUTS, PATCHES] {
            let shared = plane::visible_part(&plane::inverse(&link.map), &views[1].outline(), views[0].size());
            let levels = level_pairs(views, &link.map, &shared)?;
            link.grain = levels.first()?.to.grain();
            let used =
                levels.iter().take_while(|it| it.to.grain() * PATCH_RANGE < slack || it.to.grain() < coarsest).count();
            let (places, spacing) = places(&levels[0], views[1], &shared, count);
            // Scouts need not be exact, but in a thin overlap they fit only on fine levels.
            let (end, is_wide) = (levels.len().min(used + 1), spacing > 4.0 * SIDE as f64 * link.grain);
            let levels = &levels[usize::from(count == SCOUTS && is_wide && end > 2)..end];
            let sightings: Vec<_> = places.iter().filter_map(|&place| follow(levels, place)).collect();
            let found = sightings.iter().filter_map(|(sighting, _)| sighting.found.as_ref());
            link.ties = found.map(|found| found.tie).collect();
            if link.ties.len() < 2 {
                return None;
            }
            let tolerance = (TOLERANCE * plane::radius(views[1].size())).max(1.5 * link.grain);
            let fitter = link.fitter(views[1], Motion::Projective);
            link.map = fitter.fit_robustly(&link.ties, link.map, [slack, tolerance / 2.0])?;
            link.judge(&sightings, tolerance, spacing);
            // A blurred picture is found only on coarse levels.
            coarsest = median(sightings.iter().filter(|it| it.0.found.is_some()).map(|it| it.1).collect());
            slack = slack.min(tolerance);
        }
        Some(link).filter(|link| link.ties.len() >= 3)
    }

    /// Keeps the ties that agree with the map, and sets the quality and the evidence.
    fn judge(&mut self, sightings: &[(Sighting, f64)], tolerance: f64, spacing: f64) {
        let agrees = |tie: &Tie| {
            plane::project(&self.map, tie.from).is_some_and(|placed| {
                // Only the shape of the firmness counts here, or a vague tie would agree with anything.
                tie.miss_at(Some(placed)) <= tolerance * tolerance * tie.firmness.norm_squared().min(1.0)
            })
        };
        let mean = sightings.iter().map(|it| it.0.texture).sum::<f64>() / sightings.len() as f64;
        let (mut all, mut agreeing, mut evidence) = (0.0, 0.0, 0.0);
        for (sighting, grain) in sightings {
            let weight = sighting.texture / (sighting.texture + 0.25 * mean + 1.0);
            all += weight;
            if let Some(found) = sighting.found.as_ref().filter(|found| agrees(&found.tie)) {
                agreeing += weight * (found.correlation - CHANCE) / (1.0 - CHANCE);
                // Patches that share pixels say the same thing.
                let own_share = (spacing / (SIDE as f64 * grain)).min(1.0).powi(2);
                evidence += own_share * found.roundness * -libm::log((1.0 - found.correlation.powi(2)).max(0.05));
            }
        }
        self.ties = self.ties.iter().copied().filter(agrees).collect();
        (self.quality, self.evidence) = (agreeing / all.max(1e-9), evidence);
    }
}

/// The levels of two pictures, paired so that their pixels cover about as much of the scene. Finest first.
fn level_pairs<'a>([from, to]: [&'a View; 2], map: &Map, shared: &[Point]) -> Option<Vec<LevelPair<'a>>> {
    let back = plane::inverse(map);
    let [least, most] = plane::stretch(&back, plane::middle(shared)).filter(|[least, most]| *most < 4.0 * least)?;
    let octaves = (libm::log2(least * most) / 2.0).round() as i32;
    let pairs = to
        .levels
        .all
        .iter()
        .filter_map(|own| Some((from.levels.all.iter().find(|other| other.octave == own.octave + octaves)?, own)));
    let finest = pairs.clone().next()?.1.grain();
    Some(pairs.map(|(other, own)| LevelPair::new(other, own, &back, finest)).collect())
}

/// About `count` places for patches, each the most detailed of its part of `shared`, and how far apart they are.
fn places(finest: &LevelPair, to: &View, shared: &[Point], count: usize) -> (Vec<Point>, f64) {
    let ([low, high], closest) = (extent(shared.iter().copied()), SIDE as f64 / 2.0 * finest.to.grain());
    let spacing = (plane::area(shared) / count as f64).sqrt().max(closest);
    let parts = [0, 1].map(|axis| (((high[axis] - low[axis]) / spacing).round() as usize).max(1));
    let (mut best, scales) =
        (vec![(0, low); parts[0] * parts[1]], [0, 1].map(|axis| parts[axis] as f64 / (high[axis] - low[axis])));
    for (point, detail) in to.levels.details([low, high]) {
        let [column, row] =
            [0, 1].map(|axis| (((point[axis] - low[axis]) * scales[axis]) as usize).min(parts[axis] - 1));
        let best = &mut best[row * parts[0] + column];
        if detail > best.0 && is_inside(shared, point) && finest.is_usable_at(point) {
            *best = (detail, point);
        }
    }
    let mut places: Vec<Point> = Vec::new();
    for place in best.iter().filter(|best| best.0 > 0).filter_map(|best| finest.nearest_place(best.1)) {
        // Near an edge, several may have been moved to one place.
        if places.iter().all(|other| distance(*other, place) >= 0.75 * closest) {
            places.push(place);
        }
    }
    (places, spacing)
}

/// `polygon` is convex and clockwise.
fn is_inside(polygon: &[Point], [x, y]: Point) -> bool {
    plane::sides(polygon).all(|(a, b)| (b[0] - a[0]) * (y - a[1]) >= (b[1] - a[1]) * (x - a[0]))
}

/// Follows a patch from the coarsest of `levels` to the finest on which it is found, and gives that level's grain.
fn follow(levels: &[LevelPair], place: Point) -> Option<(Sighting, f64)> {
    let (mut outcome, mut shift) = (None::<(Sighting, f64)>, Vector2::zeros());
    for level in levels.iter().rev() {
        let Some(sighting) = vectorized!({ level.sight(place, shift) }) else { continue };
        if let Some(found) = &sighting.found {
            shift = found.shift;
        }
        // Where a finer level is all noise or blur, the coarser one's word stands.
        if sighting.found.is_some() || outcome.as_ref().is_none_or(|(last, _)| last.found.is_none()) {
            outcome = Some((sighting, level.to.grain()));
        }
    }
    outcome
}
