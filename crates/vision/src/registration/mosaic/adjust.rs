//! Moving all keys at once so that every measured overlap is met as well as it can be, which closes loops.

use nalgebra::{DMatrix, DVector, SMatrix, Vector3};

use crate::geometry::Point;
use crate::registration::Motion;
use crate::registration::keys::{Anchor, Link};
use crate::registration::plane::{self, Map};

/// Time goes as the cube of the keys. Larger scenes keep the places that they were given in turn.
const MAX_KEYS: usize = 200;
const ROUNDS: usize = 6;
/// A link counts half as much once it is this many pixels out, since a wrong one must not bend the rest.
const TOLERANCE: f64 = 2.0;

/// The ways in which a map can change, in the order of [`Motion::parameters`].
fn generators() -> [Map; 8] {
    let unit = |row: usize, column: usize| Map::from_fn(|r, c| f64::from(u8::from((r, c) == (row, column))));
    let (xx, xy, yx, yy) = (unit(0, 0), unit(0, 1), unit(1, 0), unit(1, 1));
    [unit(0, 2), unit(1, 2), xx + yy, yx - xy, xx - yy, xy + yx, unit(2, 0), unit(2, 1)]
}

/// Each generator as it acts on the pixels of `anchor`, about its centre.
fn changes(anchor: &Anchor) -> [Map; 8] {
    let [x, y] = plane::centre(anchor.size.into());
    let frame = plane::zoom(1.0 / x.max(y)) * plane::shift(-x, -y);
    generators().map(|generator| plane::inverse(&frame) * generator * frame)
}

/// Points spread over the overlap of a link: its corners, and halfway from each to its middle.
fn probes(link: &Link, anchors: &[Anchor]) -> Vec<Point> {
    let shared = plane::visible_part(&link.fit.map, &plane::outline(anchors[link.from].size), anchors[link.to].size);
    let middle = plane::middle(&shared);
    shared.iter().flat_map(|&corner| [0.1, 0.5].map(|share| plane::between(corner, middle, share))).collect()
}

/// Gauss-Newton on the distance, in pixels of the keys, between where the links and the anchors put points.
pub fn adjust(anchors: &mut [Anchor], links: &[Link], scene: usize, motion: Motion) {
    let members: Vec<usize> = (0..anchors.len()).filter(|&anchor| anchors[anchor].scene == scene).collect();
    let links: Vec<&Link> = links.iter().filter(|link| anchors[link.from].scene == scene).collect();
    if links.len() < members.len() || members.len() > MAX_KEYS {
        return;
    }
    let (free, unknowns) = (motion.parameters(), motion.parameters() * members.len());
    let first_unknown = |anchor: usize| free * members.partition_point(|&member| member < anchor);
    for round in 0..ROUNDS {
        let (mut normal, mut target) = (DMatrix::<f64>::identity(unknowns, unknowns), DVector::zeros(unknowns));
        // The first key stays where it is.
        normal.view_mut((0, 0), (free, free)).fill_diagonal(1e14);
        for link in &links {
            let (sums, unknowns) = (link_sums(link, anchors, round > 0), [link.from, link.to].map(first_unknown));
            for (row, own) in unknowns.into_iter().enumerate() {
                let mut part = target.rows_mut(own, free);
                part += sums.view((8 * row, 16), (free, 1));
                for (column, other) in unknowns.into_iter().enumerate() {
                    let mut block = normal.view_mut((own, other), (free, free));
                    block += sums.view((8 * row, 8 * column), (free, free));
                }
            }
        }
        let Some(step) = normal.cholesky().map(|normal| normal.solve(&target)) else { return };
        for (&member, step) in members.iter().zip(step.as_slice().chunks(free)) {
            let change: Map = changes(&anchors[member]).iter().zip(step).map(|(change, amount)| change * *amount).sum();
            anchors[member].to_scene *= Map::identity() + change;
        }
    }
}

/// The normal equations of one link: eight unknowns for each end, then the residual.
fn link_sums(link: &Link, anchors: &[Anchor], is_robust: bool) -> SMatrix<f64, 17, 17> {
    let (from, to) = (&anchors[link.from], &anchors[link.to]);
    let map = plane::inverse(&to.to_scene) * from.to_scene;
    let (own, other) = (changes(from).map(|change| map * change), changes(to).map(|change| -change * map));
    let (mut sums, mut count) = (SMatrix::<f64, 17, 17>::zeros(), 0.0);
    for probe in probes(link, anchors) {
        let (Some(placed), Some(measured)) = (plane::project(&map, probe), plane::project(&link.fit.map, probe)) else {
            continue;
        };
        let point = Vector3::new(probe[0], probe[1], 1.0);
        let mut rows = SMatrix::<f64, 2, 17>::zeros();
        for (unknown, change) in own.iter().chain(&other).enumerate() {
            let moved = change * point / (map * point).z;
            rows.set_column(unknown, &[moved.x - placed[0] * moved.z, moved.y - placed[1] * moved.z].into());
        }
        rows.set_column(16, &[measured[0] - placed[0], measured[1] - placed[1]].into());
        sums += rows.transpose() * rows;
        count += 1.0;
    }
    let misfit = if is_robust { sums[(16, 16)] / (count * TOLERANCE * TOLERANCE + 1e-9) } else { 0.0 };
    sums * (link.fit.quality.powi(2) * plane::overlap(&link.fit.map, from.size, to.size) / (1.0 + misfit))
}
