//! Choosing the simplest layout that fits. Spare freedom would let small errors bend a long chain of pictures.

use rayon::prelude::*;

use super::{Group, Layout, Model, start};
use crate::registration::Motion;
use crate::registration::mosaic::Projection;
use crate::registration::mosaic::links::{Link, trust};
use crate::registration::plane::{self, Map};

/// More freedom is worth having if it divides the squared misses by this.
const WORTHWHILE: f64 = 1.6;
/// Misses smaller than this, in pixels that were measured, are all alike.
const UNSEEN_MISS: f64 = 0.05;
/// `auto` keeps to a plane while no picture is stretched this much more in one corner than in another.
const MILD_STRETCH: f64 = 2.5;
/// Past this, almost any other layout is better.
const WILD_STRETCH: f64 = 20.0;
/// A curved surface is used if a turning camera is out by no more than this share of half the diagonal. A hand moves too.
const HAND_HELD: f64 = 0.004;
/// The most views that are tried for the plane of the mosaic.
const MAX_PLANES: usize = 100;

/// The layout for `projection`. On a flat scene, its maps are of the family `motion` or simpler.
pub fn choose(group: Group, projection: Projection, motion: Motion) -> Layout {
    // No layout fits better than each pair does by itself.
    let floor = misfit_of(group, &Vec::from_iter(group.links.iter().map(|link| link.map)));
    if matches!(projection, Projection::Cylinder | Projection::Sphere) {
        return best_turning(group, floor).0;
    }
    let may_curve = projection == Projection::Auto && motion == Motion::Projective;
    let (flat, flat_misfit) = best_flat(group, motion, floor, may_curve);
    let unevenness = || flat.best_plane(group).map_or(f64::INFINITY, |view| flat.unevenness(group, view));
    let Some(unevenness) = may_curve.then(unevenness).filter(|unevenness| *unevenness > MILD_STRETCH) else {
        return flat;
    };
    let (turning, misfit) = best_turning(group, floor);
    if misfit <= 4.0 * flat_misfit + (HAND_HELD * flat.poses[group.root].radius).powi(2) {
        return turning;
    }
    if unevenness <= WILD_STRETCH {
        return flat;
    }
    // Along a flight over flat ground, small errors of perspective can add up to a horizon.
    let (level, level_misfit) = best_flat(group, Motion::Similarity, floor, false);
    if level_misfit < misfit { level } else { turning }
}

/// The misfit of a map for each link.
fn misfit_of(group: Group, maps: &[Map]) -> f64 {
    misfit(group, |index| group.links[index].ties.iter().map(move |tie| tie.miss(&maps[index])))
}

/// The typical squared miss, as a geometric mean, which outliers hardly move. `misses` takes a link's number.
fn misfit<I: Iterator<Item = f64>>(group: Group, misses: impl Fn(usize) -> I + Sync) -> f64 {
    let of_link = |(index, link): (usize, &Link)| {
        let floor = (UNSEEN_MISS * link.grain).powi(2);
        misses(index).map(|miss| libm::log(miss + floor)).sum::<f64>() / link.ties.len().max(1) as f64
    };
    let logarithms: Vec<f64> = group.links.par_iter().enumerate().with_min_len(16).map(of_link).collect();
    libm::exp(logarithms.iter().sum::<f64>() / logarithms.len().max(1) as f64)
}

fn adjusted(start: Layout, group: Group) -> (Layout, f64) {
    let layout = start.adjusted(group);
    let misfit = misfit(group, |index| layout.misses(&group.links[index]));
    (layout, misfit)
}

/// If a curved surface `may_serve` instead, a layout that plainly fits on no plane is not adjusted, and has the `floor`.
fn best_flat(group: Group, most: Motion, floor: f64, may_serve: bool) -> (Layout, f64) {
    let mut best: Option<(Layout, f64)> = None;
    for motion in [Motion::Translation, Motion::Similarity].into_iter().filter(|motion| *motion < most).chain([most]) {
        let simplified = |link: &Link| {
            let fitter = link.fitter(&group.views[link.pair[1]], motion);
            let map = fitter.fit(&link.ties, |tie| trust(tie.miss(&link.map), link.grain));
            map.unwrap_or(link.map)
        };
        let maps: Vec<Map> = group.links.par_iter().with_min_len(16).map(simplified).collect();
        if motion < most && misfit_of(group, &maps) > WORTHWHILE.powi(4) * floor {
            continue;
        }
        let start = start::flat(group, motion, &maps);
        if may_serve && best.is_none() && motion == most && start.best_plane(group).is_none() {
            return (start, floor);
        }
        let layout = adjusted(start, group);
        let better = match best.take() {
            Some(simpler) => simpler_unless_worse(simpler, layout),
            None => layout,
        };
        if best.insert(better).1 <= WORTHWHILE * floor {
            break;
        }
    }
    best.expect("the last family is always tried")
}

fn best_turning(group: Group, floor: f64) -> (Layout, f64) {
    let mut best = adjusted(start::turning(group), group);
    for frees_zoom in [false, true] {
        let Model::Turning { zooms, bends } = best.0.model else { break };
        let model = Model::Turning { zooms: zooms || frees_zoom, bends: bends || !frees_zoom };
        if model != best.0.model && best.1 > WORTHWHILE * floor {
            let freer = adjusted(Layout { model, ..best.0.clone() }, group);
            best = simpler_unless_worse(best, freer);
        }
    }
    best
}

fn simpler_unless_worse(simple: (Layout, f64), free: (Layout, f64)) -> (Layout, f64) {
    if free.1 * WORTHWHILE < simple.1 { free } else { simple }
}

impl Layout {
    /// The least and the greatest stretch at the corners of each member, on the plane of `view`. `None` for a member
    /// that reaches past that plane's horizon.
    fn stretches(&self, group: Group, view: usize) -> impl Iterator<Item = Option<[f64; 2]>> {
        let to_plane = plane::inverse(&self.poses[view].pixels_to_world());
        group.members.iter().map(move |&member| {
            let map = to_plane * self.poses[member].pixels_to_world();
            group.views[member].outline().iter().try_fold([f64::INFINITY, 0.0_f64], |[least, most], &corner| {
                plane::stretch(&map, corner).map(|own| [least.min(own[0]), most.max(own[1])])
            })
        })
    }

    /// Whether every member can be drawn on the plane of `view`.
    pub fn fits_plane_of(&self, group: Group, view: usize) -> bool {
        self.stretches(group, view).all(|stretch| stretch.is_some())
    }

    /// The member on whose plane the most distorted picture is least so, if they fit on any.
    pub fn best_plane(&self, group: Group) -> Option<usize> {
        let worst = |view: usize| {
            self.stretches(group, view)
                .try_fold(1.0, |worst: f64, own| own.map(|[least, most]| worst.max(most).max(1.0 / least)))
        };
        let candidates = group.members.iter().step_by(group.members.len().div_ceil(MAX_PLANES));
        // Rounding lets the first win among equals.
        let rated = candidates.filter_map(|&view| Some(((worst(view)? * 1e4).round() as u64, view)));
        rated.min().map(|(_, view)| view)
    }

    /// The most that one corner of a picture is stretched over another, on the plane of `view`.
    fn unevenness(&self, group: Group, view: usize) -> f64 {
        self.stretches(group, view)
            .map(|own| own.map_or(f64::INFINITY, |[least, most]| most / least))
            .fold(1.0, f64::max)
    }
}
