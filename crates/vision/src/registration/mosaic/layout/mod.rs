//! Where the pictures lie: on a flat scene, or round a camera that turned.
//!
//! Either way a picture has a matrix that takes its points to rays. For a flat scene that is a homography. For a turning
//! camera it is a rotation and a focal length, and the lens may bend straight lines too.

mod adjust;
mod choose;
mod start;

use nalgebra::Vector3;

pub use self::choose::choose;
use super::links::{Fitter, Link, Tie};
use super::views::View;
use crate::geometry::{Point, distance, length};
use crate::registration::Motion;
use crate::registration::plane::{self, Map};
use crate::registration::sparse::neighbours;

/// Pictures that share less than this are not worth measuring.
const MIN_OVERLAP: f64 = 0.03;
/// The most new links that are measured for one picture.
const MAX_NEW_LINKS: usize = 6;

/// The linked pictures that make the mosaic.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    /// Those outside the group too.
    pub views: &'a [View<'a>],
    pub members: &'a [usize],
    pub links: &'a [Link],
    /// The member that stays where it is.
    pub root: usize,
    pub is_robust: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Model {
    Flat(Motion),
    Turning {
        /// Whether each picture has a focal length of its own.
        zooms: bool,
        /// Whether the lens bends straight lines.
        bends: bool,
    },
}

/// One picture's place.
#[derive(Clone)]
pub struct Pose {
    /// From its [unit frame](plane::unit_frame) to rays, and back.
    pub to_world: Map,
    from_world: Map,
    centre: Point,
    pub radius: f64,
}

impl Pose {
    fn new(view: &View, to_world: Map) -> Self {
        let (centre, radius) = (plane::centre(view.size().into()), plane::radius(view.size()));
        Self { to_world, from_world: plane::inverse(&to_world), centre, radius }
    }

    fn in_unit_frame(&self, [x, y]: Point) -> Point {
        [(x - self.centre[0]) / self.radius, (y - self.centre[1]) / self.radius]
    }

    /// From its pixels to rays, as if its lens were perfect.
    pub fn pixels_to_world(&self) -> Map {
        self.to_world * plane::zoom(1.0 / self.radius) * plane::shift(-self.centre[0], -self.centre[1])
    }

    /// Of a turning camera, in halves of the picture's diagonal.
    pub fn focal_length(&self) -> f64 {
        self.to_world.column(2).norm()
    }
}

/// From the unit frame of a camera with this focal length to its own rays.
fn lens(focal_length: f64) -> Map {
    Map::from_diagonal(&Vector3::new(1.0, 1.0, focal_length))
}

#[derive(Clone)]
pub struct Layout {
    pub model: Model,
    /// For each view. Only the members' mean anything.
    pub poses: Vec<Pose>,
    /// A perfect lens would show the point `p` of a unit frame at `p / (1 + bend |p|²)`.
    bend: f64,
}

impl Layout {
    fn straightened(&self, [x, y]: Point) -> Vector3<f64> {
        let scale = 1.0 / (1.0 + self.bend * (x * x + y * y));
        Vector3::new(x * scale, y * scale, 1.0)
    }

    /// The ray through a pixel of `view`.
    pub fn ray(&self, view: usize, point: Point) -> Vector3<f64> {
        self.poses[view].to_world * self.straightened(self.poses[view].in_unit_frame(point))
    }

    /// Where `view` shows a ray: the pixel's coordinates times a depth, and that depth, which is positive in front.
    pub fn sight(&self, view: usize, ray: &Vector3<f64>) -> Vector3<f64> {
        let Pose { from_world, centre, radius, .. } = &self.poses[view];
        let (seen, mut scale) = (from_world * ray, *radius);
        if self.bend != 0.0 && seen.z > 0.0 {
            let square = seen.xy().norm_squared() / (seen.z * seen.z);
            scale *= 2.0 / (1.0 + (1.0 - 4.0 * self.bend * square).max(0.0).sqrt());
        }
        Vector3::new(seen.x * scale + centre[0] * seen.z, seen.y * scale + centre[1] * seen.z, seen.z)
    }

    /// Where the second of `pair` shows a pixel of the first.
    pub fn carry(&self, [from, to]: [usize; 2], point: Point) -> Option<Point> {
        let seen = self.sight(to, &self.ray(from, point));
        (seen.z > 0.0).then(|| [seen.x / seen.z, seen.y / seen.z])
    }

    /// The part of the first of `pair` that the second shows, if their lens were perfect.
    fn shared(&self, views: &[View], [from, to]: [usize; 2]) -> Vec<Point> {
        let map = plane::inverse(&self.poses[to].pixels_to_world()) * self.poses[from].pixels_to_world();
        plane::visible_part(&map, &views[from].outline(), views[to].size())
    }

    /// Up to `count` by `count` points that both of `pair` show, in the pixels of each.
    pub fn shared_points(&self, views: &[View], pair: [usize; 2], count: usize) -> Vec<[Point; 2]> {
        let is_shown = |[x, y]: &Point| views[pair[1]].region.contains(x.round() as i32, y.round() as i32);
        let points = plane::grid(&self.shared(views, pair), count);
        points.filter_map(|point| Some([point, self.carry(pair, point).filter(is_shown)?])).collect()
    }

    /// Whether the circles round two pictures meet.
    fn are_near(&self, [from, to]: [usize; 2]) -> bool {
        let (own, other) = (&self.poses[from], &self.poses[to]);
        if let Model::Turning { .. } = self.model {
            let [a, b] = [own, other].map(Pose::focal_length);
            // The cosine of the sum of two angles, of which the cotangents are known.
            let limit = (a * b - 1.0) / (length([a, 1.0]) * length([b, 1.0]));
            return own.to_world.column(2).dot(&other.to_world.column(2)) > limit * a * b;
        }
        let [centre, rim] = [0.0, own.radius].map(|dx| self.carry([from, to], [own.centre[0] + dx, own.centre[1]]));
        centre.is_some_and(|centre| {
            distance(centre, other.centre) < other.radius + rim.map_or(own.radius, |rim| distance(centre, rim))
        })
    }

    /// The pairs of members that lie side by side, but that are not linked.
    pub fn unlinked_neighbours(&self, group: Group, is_linked: impl Fn([usize; 2]) -> bool) -> Vec<[usize; 2]> {
        let members = group.members.iter().enumerate();
        let pairs = members.flat_map(|(index, &to)| group.members[..index].iter().map(move |&from| [from, to]));
        pairs.filter(|&pair| self.are_near(pair) && !is_linked(pair)).collect()
    }

    /// Some of `pairs` that should overlap, each with the map that it should have.
    pub fn guesses(&self, views: &[View], pairs: &[[usize; 2]]) -> Vec<([usize; 2], Map)> {
        let guess = |&pair: &[usize; 2]| {
            let ties =
                Vec::from_iter(self.shared_points(views, pair, 5).iter().map(|&[from, to]| Tie::new(from, to, 1.0)));
            let fitter = Fitter { motion: Motion::Projective, radius: self.poses[pair[1]].radius, noise: 0.01 };
            Some((pair, fitter.fit(&ties, |_| 1.0).filter(|_| ties.len() >= 4)?))
        };
        let overlaps = |pair: &&[usize; 2]| {
            plane::area(&self.shared(views, **pair)) >= MIN_OVERLAP * views[pair[0]].region.area() as f64
        };
        let spread_out = |pairs: &[[usize; 2]]| {
            let pairs: Vec<_> = pairs.iter().filter(overlaps).collect();
            pairs
                .iter()
                .step_by(pairs.len().div_ceil(MAX_NEW_LINKS).max(1))
                .filter_map(|pair| guess(pair))
                .collect::<Vec<_>>()
        };
        pairs.chunk_by(|a, b| a[1] == b[1]).flat_map(spread_out).collect()
    }
}

/// Some of `pairs` that no short chain of links joins. Between those, the layout may be far out.
pub fn open_loops(views: usize, links: &[Link], pairs: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let neighbours = neighbours(views, links.iter().map(|link| link.pair));
    let within_two = |view: usize| {
        let mut is_near = vec![false; views];
        neighbours[view]
            .iter()
            .flat_map(|&near| neighbours[near].iter().copied().chain([near]))
            .for_each(|near| is_near[near] = true);
        is_near
    };
    let furthest = |pairs: &[[usize; 2]]| {
        let is_near = within_two(pairs[0][1]);
        let is_reached = |view: usize| {
            neighbours[view].iter().any(|&near| is_near[near] || neighbours[near].iter().any(|&it| is_near[it]))
        };
        pairs.iter().find(|pair| !is_reached(pair[0])).copied()
    };
    pairs.chunk_by(|a, b| a[1] == b[1]).filter_map(furthest).collect()
}
