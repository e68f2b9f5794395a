//! From what suggests that two pictures overlap, to their link.

use super::consensus::{Twin, consensus};
use super::measure::Link;
use super::ties::Tie;
use crate::geometry::distance;
use crate::registration::AlignOptions;
use crate::registration::mosaic::album::Step;
use crate::registration::mosaic::views::View;
use crate::registration::plane::{self, Map};

/// This many matches that agree place a picture even if most of it has changed.
pub const CONVINCING_INLIERS: usize = 20;
/// Below this quality, the matches may have led to a copy of a thing, and the rest of them are tried too.
const FLAWLESS: f64 = 0.8;

/// The link of a step: measured if patches can, and otherwise as the step has it.
pub fn of_step(&Step { pair, map, quality }: &Step, views: &[View], options: &AlignOptions) -> Link {
    let [from, to] = pair.map(|view| &views[view]);
    let measured = Link::measure(pair, [from, to], map, 4.0 * to.levels.all[0].grain());
    measured.filter(|link| link.is_sound(options)).unwrap_or_else(|| {
        let shared = plane::visible_part(&map, &from.outline(), to.size());
        let ties = plane::grid(&shared, 4).filter_map(|point| Some(Tie::new(point, plane::project(&map, point)?, 1.0)));
        Link::of_ties(pair, map, ties.collect(), quality, to)
    })
}

/// The best link that matches lead to, and how many of them agree with it. They were found in pixels of side `grain`.
pub fn of_twins(
    pair: [usize; 2],
    twins: Vec<Twin>,
    grain: f64,
    views: &[View],
    options: &AlignOptions,
) -> Option<(Link, usize)> {
    let views = pair.map(|view| &views[view]);
    // Dust and captions match in the same place, however the camera has moved.
    let (still, mut moved): (Vec<_>, Vec<_>) =
        twins.into_iter().partition(|twin| distance(twin.tie.from, twin.tie.to) < grain);
    let mut found = Vec::new();
    for _ in 0..2 {
        let Some((map, inliers)) = consensus(&moved, plane::radius(views[1].size()), grain) else { break };
        found.extend(of_inliers(pair, views, map, inliers, grain));
        if found.iter().any(|(link, _)| link.quality >= FLAWLESS) {
            break;
        }
        moved.retain(|twin| twin.tie.miss(&map) > (6.0 * grain).powi(2));
    }
    if still.len() >= 4 && !found.iter().any(|(link, _)| link.is_sound(options)) {
        let same_view = Link::measure(pair, views, Map::identity(), 2.0 * grain);
        found.extend(same_view.filter(|link| link.is_sound(options)).map(|link| (link, 0)));
    }
    let merit = |(link, inliers): &(Link, usize)| {
        if link.is_sound(options) { (link.quality.to_bits(), 0) } else { (0, *inliers) }
    };
    found.into_iter().max_by_key(merit)
}

/// As patches measure it. If they cannot, enough `inliers` will do in their place.
fn of_inliers(
    pair: [usize; 2],
    views: [&View; 2],
    map: Map,
    mut inliers: Vec<Tie>,
    grain: f64,
) -> Option<(Link, usize)> {
    let (count, measured) = (inliers.len(), Link::measure(pair, views, map, 2.0 * grain));
    if count < CONVINCING_INLIERS || measured.as_ref().is_some_and(Link::rules_out_chance) {
        return Some((measured?, count));
    }
    inliers.iter_mut().for_each(|tie| tie.firmness *= (0.2 * views[1].levels.all[0].grain() / grain).min(1.0));
    Some((Link::of_ties(pair, map, inliers, measured.map_or(0.0, |link| link.quality), views[1]), count))
}
