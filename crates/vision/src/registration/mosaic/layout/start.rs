//! First layouts, made by following the strongest links outwards from the root.

use std::collections::BinaryHeap;

use nalgebra::Vector3;

use super::{Group, Layout, Model, Pose, lens};
use crate::geometry::Point;
use crate::registration::Motion;
use crate::registration::mosaic::links::Link;
use crate::registration::plane::{self, Map};

/// The focal lengths that are tried, in halves of the diagonal: from the first, each this much longer, this many.
const FOCAL_LENGTHS: (f64, f64, i32) = (0.4, 1.25, 23);
/// They are tried on this many links, and on this many ties of each.
const TRIALS: usize = 16;
/// Past this much evidence, only quality tells a true link from one between things that look alike.
const AMPLE_EVIDENCE: f64 = 20.0;
/// Pictures whose scales differ by more than this ratio were zoomed.
const ZOOM: f64 = 1.15;

/// The links of a maximum spanning tree, parents first, each with whether it leads from the parent to the child.
fn tree(group: Group) -> Vec<(usize, bool)> {
    let mut ends = vec![Vec::new(); group.views.len()];
    for (index, link) in group.links.iter().enumerate() {
        // The bits of positive numbers are in their order.
        let strength = (link.quality.powi(4) * link.evidence.min(AMPLE_EVIDENCE)).to_bits();
        [true, false]
            .into_iter()
            .zip(link.pair)
            .for_each(|(is_forward, view)| ends[view].push((strength, index, is_forward)));
    }
    let (mut open, mut is_placed) = (BinaryHeap::from(ends[group.root].clone()), vec![false; ends.len()]);
    is_placed[group.root] = true;
    std::iter::from_fn(|| {
        loop {
            let (_, index, is_forward) = open.pop()?;
            let child = group.links[index].pair[usize::from(is_forward)];
            if !std::mem::replace(&mut is_placed[child], true) {
                open.extend(&ends[child]);
                return Some((index, is_forward));
            }
        }
    })
    .collect()
}

/// For each view, the product of the maps that take it to the root. `map_of` takes a link's number.
fn chained(group: Group, map_of: impl Fn(usize) -> Map) -> Vec<Map> {
    let mut to_root = vec![Map::identity(); group.views.len()];
    for (index, is_forward) in tree(group) {
        let ([from, to], map) = (group.links[index].pair, map_of(index));
        match is_forward {
            true => to_root[to] = plane::balanced(to_root[from] * plane::inverse(&map)),
            false => to_root[from] = plane::balanced(to_root[to] * map),
        }
    }
    to_root
}

/// `maps` are those of the links, in the family `motion`.
pub fn flat(group: Group, motion: Motion, maps: &[Map]) -> Layout {
    let from_root = plane::unit_frame(group.views[group.root].size());
    let poses =
        group.views.iter().zip(chained(group, |index| maps[index])).map(|(view, to_root)| {
            Pose::new(view, from_root * to_root * plane::inverse(&plane::unit_frame(view.size())))
        });
    Layout { model: Model::Flat(motion), poses: poses.collect(), bend: 0.0 }
}

pub fn turning(group: Group) -> Layout {
    let zoom_of = |index: usize| {
        let Link { pair: [from, to], map, ties, .. } = &group.links[index];
        let middle = plane::middle(&Vec::from_iter(ties.iter().map(|tie| tie.from)));
        let [least, most] = plane::stretch(map, middle).unwrap_or([1.0; 2]);
        let zoom =
            (least * most).sqrt() * plane::radius(group.views[*from].size()) / plane::radius(group.views[*to].size());
        plane::zoom(if (1.0 / ZOOM..ZOOM).contains(&zoom) { 1.0 } else { zoom })
    };
    let zooms: Vec<f64> = chained(group, zoom_of).iter().map(|map| map[(2, 2)] / map[(0, 0)]).collect();
    let turn =
        |link: &Link, focal: f64, ties: usize| best_turn(group, link, link.pair.map(|view| focal * zooms[view]), ties);
    let misfit = |focal: f64| {
        let some = group.links.iter().step_by(group.links.len().div_ceil(TRIALS).max(1));
        some.map(|link| libm::log(turn(link, focal, TRIALS).1 + 0.01)).sum::<f64>()
    };
    let (shortest, ratio, count) = FOCAL_LENGTHS;
    let trials = (0..count).map(|step| shortest * ratio.powi(step)).map(|focal| (misfit(focal), focal));
    // One picture alone says nothing, and is given an ordinary lens.
    let focal =
        trials.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| !group.links.is_empty()).map_or(1.3, |best| best.1);
    let rotations = chained(group, |index| turn(&group.links[index], focal, usize::MAX).0);
    let poses = group
        .views
        .iter()
        .zip(rotations)
        .zip(&zooms)
        .map(|((view, rotation), zoom)| Pose::new(view, rotation * lens(focal * zoom)));
    let model = Model::Turning { zooms: zooms.iter().any(|zoom| (zoom - 1.0).abs() > 1e-6), bends: false };
    Layout { model, poses: poses.collect(), bend: 0.0 }
}

/// The rotation that best takes about `count` ties from the first camera to the second, by Kabsch's method, and their
/// mean squared miss in pixels.
fn best_turn(group: Group, link: &Link, focals: [f64; 2], count: usize) -> (Map, f64) {
    let sizes = link.pair.map(|view| group.views[view].size());
    let frames = sizes.map(plane::unit_frame);
    let ray = |end: usize, [x, y]: Point| (frames[end] * Vector3::new(x, y, 1.0)).xy().push(focals[end]).normalize();
    let ties = link.ties.iter().step_by(link.ties.len().div_ceil(count).max(1));
    let rays: Vec<_> = ties.map(|tie| (ray(0, tie.from), ray(1, tie.to), tie.firmness.determinant().abs())).collect();
    let products: Map = rays.iter().map(|(from, to, weight)| to * from.transpose() * *weight).sum();
    let parts = products.try_svd(true, true, 1e-14, 100).and_then(|svd| svd.u.zip(svd.v_t));
    let rotation = parts.map_or(Map::identity(), |(left, right)| {
        left * Map::from_diagonal(&Vector3::new(1.0, 1.0, (left * right).determinant().signum())) * right
    });
    // An angle is this many pixels, where the ray meets the picture.
    let pixels = |ray: &Vector3<f64>| focals[1] * plane::radius(sizes[1]) / ray.z;
    let misses = rays.iter().map(|(from, to, weight)| weight * ((rotation * from - to) * pixels(to)).norm_squared());
    (rotation, misses.sum::<f64>() / rays.iter().map(|ray| ray.2).sum::<f64>().max(1e-30))
}
