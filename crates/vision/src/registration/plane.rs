//! Projective maps as plain matrices.
//!
//! Unlike a [`Homography`], these keep their sign, so a point behind the camera can be told from one in front.

use nalgebra::{Matrix3, SMatrix, SVector, Vector2, Vector3};

use super::Motion;
use crate::geometry::{Homography, Point, Rect, Size, distance, extent};

pub type Map = Matrix3<f64>;
/// Corners in order round the edge.
pub type Quad = [Point; 4];

pub fn shift(x: f64, y: f64) -> Map {
    Map::new(1.0, 0.0, x, 0.0, 1.0, y, 0.0, 0.0, 1.0)
}

pub fn zoom(factor: f64) -> Map {
    Map::new(factor, 0.0, 0.0, 0.0, factor, 0.0, 0.0, 0.0, 1.0)
}

/// The map from a picture to the same view at another size.
pub fn resizing(from: Size, to: Size) -> Map {
    let scales = Vector3::new(to.width as f64 / from.width as f64, to.height as f64 / from.height as f64, 1.0);
    shift(-0.5, -0.5) * Map::from_diagonal(&scales) * shift(0.5, 0.5)
}

/// From a picture's pixels to coordinates in which its middle is 0 and its corners are 1 away.
pub fn unit_frame(size: Size) -> Map {
    let [x, y] = centre(size.into());
    zoom(1.0 / radius(size)) * shift(-x, -y)
}

/// Half a picture's diagonal.
pub fn radius(size: Size) -> f64 {
    distance([0.0; 2], [size.width as f64, size.height as f64]) / 2.0
}

/// The map back, or one that puts every point out of sight.
pub fn inverse(map: &Map) -> Map {
    map.try_inverse().unwrap_or_else(Map::zeros)
}

/// The matrix of `homography`, signed so that `visible` is in front of the camera.
pub fn facing(homography: &Homography, visible: Point) -> Map {
    let map = homography.matrix();
    if project(&map, visible).is_some() { map } else { -map }
}

/// Where `point` goes, unless that is behind the camera.
pub fn project(map: &Map, [x, y]: Point) -> Option<Point> {
    let image = map * Vector3::new(x, y, 1.0);
    let point = [image.x / image.z, image.y / image.z];
    (image.z > 0.0 && point[0].is_finite() && point[1].is_finite()).then_some(point)
}

pub fn project_quad(map: &Map, quad: &Quad) -> Option<Quad> {
    let [a, b, c, d] = quad.map(|corner| project(map, corner));
    Some([a?, b?, c?, d?])
}

/// The centres of the corner pixels, clockwise from the top left.
pub fn corners(rect: Rect) -> Quad {
    box_corners([rect.x, rect.y].map(f64::from), [rect.right() - 1, rect.bottom() - 1].map(f64::from))
}

/// The outer corners of the corner pixels.
pub fn outline(size: Size) -> Quad {
    box_corners([-0.5; 2], [size.width as f64 - 0.5, size.height as f64 - 0.5])
}

fn box_corners([left, top]: Point, [right, bottom]: Point) -> Quad {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

pub fn centre(rect: Rect) -> Point {
    [f64::from(rect.x) + f64::from(rect.width - 1) / 2.0, f64::from(rect.y) + f64::from(rect.height - 1) / 2.0]
}

/// The mean of a polygon's corners.
pub fn middle(polygon: &[Point]) -> Point {
    [0, 1].map(|axis| polygon.iter().map(|corner| corner[axis]).sum::<f64>() / polygon.len() as f64)
}

/// The middles of `count` by `count` equal parts of the box round `polygon`.
pub fn grid(polygon: &[Point], count: usize) -> impl Iterator<Item = Point> + use<> {
    let [low, high] = extent(polygon.iter().copied());
    let along = move |axis: usize, step: usize| between(low, high, (step as f64 + 0.5) / count as f64)[axis];
    (0..if polygon.is_empty() { 0 } else { count * count }).map(move |at| [along(0, at % count), along(1, at / count)])
}

/// The furthest that a corner of `a` is from its twin in `b`.
pub fn quad_distance(a: &Quad, b: &Quad) -> f64 {
    a.iter().zip(b).map(|(a, b)| distance(*a, *b)).fold(0.0, f64::max)
}

/// The pixels of `limit` in the box round `points`, widened by `margin`.
pub fn bounds(points: impl IntoIterator<Item = Point>, margin: f64, limit: Rect) -> Option<Rect> {
    let [low, high] = extent(points);
    let left = (low[0] - margin).floor().max(limit.x.into());
    let top = (low[1] - margin).floor().max(limit.y.into());
    let right = ((high[0] + margin).ceil() + 1.0).min(limit.right().into());
    let bottom = ((high[1] + margin).ceil() + 1.0).min(limit.bottom().into());
    (left < right && top < bottom)
        .then(|| Rect::new(left as i32, top as i32, (right - left) as i32, (bottom - top) as i32))
}

/// `[a, b, c]`, where `a x + b y + c` is how far a point is on the inner side.
pub type Line = [f64; 3];

/// The four lines that `map` takes to the edges of a picture of `size`.
pub fn edges(map: &Map, size: Size) -> [Line; 4] {
    let (x, y, w) = (map.row(0), map.row(1), map.row(2));
    let (right, bottom) = (size.width as f64 - 0.5, size.height as f64 - 0.5);
    [x + w * 0.5, y + w * 0.5, w * right - x, w * bottom - y]
        .map(|line| (line / distance([line[0], line[1]], [0.0; 2]).max(1e-12 * line[2].abs() + 1e-300)).into())
}

/// The part of `quad` that `map` puts inside a picture of `size`, as a polygon.
pub fn visible_part(map: &Map, quad: &Quad, size: Size) -> Vec<Point> {
    let mut polygon = quad.to_vec();
    for edge in edges(map, size) {
        let side = |[x, y]: Point| edge[0] * x + edge[1] * y + edge[2];
        let mut kept = Vec::with_capacity(polygon.len() + 1);
        for (a, b) in sides(&polygon) {
            if side(a) > 0.0 {
                kept.push(a);
            }
            if (side(a) > 0.0) != (side(b) > 0.0) {
                kept.push(between(a, b, side(a) / (side(a) - side(b))));
            }
        }
        polygon = kept;
    }
    polygon
}

pub fn between(a: Point, b: Point, share: f64) -> Point {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]
}

/// The two ends of each side of a polygon, in order.
pub fn sides(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// Points all round a polygon: each corner, and then those that cut the side after it into equal `parts`.
pub fn perimeter(polygon: &[Point], parts: usize) -> impl Iterator<Item = Point> {
    sides(polygon).flat_map(move |(a, b)| (0..parts).map(move |part| between(a, b, part as f64 / parts as f64)))
}

pub fn area(polygon: &[Point]) -> f64 {
    sides(polygon).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0
}

/// The share of a picture of size `from` that `map` puts inside one of size `to`.
pub fn overlap(map: &Map, from: Size, to: Size) -> f64 {
    area(&visible_part(map, &outline(from), to)) / from.area() as f64
}

/// The lesser of the shares that two pictures have in common.
pub fn mutual_overlap(map: &Map, from: Size, to: Size) -> f64 {
    overlap(map, from, to).min(overlap(&inverse(map), to, from))
}

/// The same map with entries of moderate size, which long chains of products would lose.
pub fn balanced(map: Map) -> Map {
    map / libm::cbrt(map.determinant().abs()).max(1e-100)
}

/// Whether every corner turns the same way, so that a flat rectangle could look like `quad`.
pub fn is_convex(quad: &Quad) -> bool {
    let turns: [f64; 4] = std::array::from_fn(|corner| {
        let [a, b, c] = [0, 1, 2].map(|step| quad[(corner + step) % 4]);
        (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
    });
    turns.iter().all(|turn| *turn > 0.0) || turns.iter().all(|turn| *turn < 0.0)
}

/// The quad that is `share` of the way from `a` to `b`.
pub fn quad_between(a: &Quad, b: &Quad, share: f64) -> Quad {
    std::array::from_fn(|corner| between(a[corner], b[corner], share))
}

/// The least and the greatest stretch of `map` at `point`; `None` if it mirrors or is behind the camera there.
pub fn stretch(map: &Map, point: Point) -> Option<[f64; 2]> {
    let image = project(map, point)?;
    let depth = map[(2, 0)] * point[0] + map[(2, 1)] * point[1] + map[(2, 2)];
    let slope = |row: usize, column: usize| (map[(row, column)] - image[row] * map[(2, column)]) / depth;
    let turning = distance([slope(0, 0), slope(1, 0)], [-slope(1, 1), slope(0, 1)]) / 2.0;
    let mirroring = distance([slope(0, 0), slope(1, 0)], [slope(1, 1), -slope(0, 1)]) / 2.0;
    (turning > mirroring).then_some([turning - mirroring, turning + mirroring])
}

/// The map of the family `motion` that best takes the first point of each pair to the second.
pub fn fit(pairs: &[(Point, Point)], motion: Motion) -> Option<Map> {
    let [low, high] = extent(pairs.iter().map(|pair| pair.0));
    let (from_middle, scale) = (between(low, high, 0.5), 2.0 / distance(low, high));
    let [low, high] = extent(pairs.iter().map(|pair| pair.1));
    let to_middle = between(low, high, 0.5);
    let [from_frame, to_frame] = [from_middle, to_middle].map(|[x, y]| zoom(scale) * shift(-x, -y));

    let (mut normal, mut target) = (SMatrix::<f64, 8, 8>::zeros(), SVector::<f64, 8>::zeros());
    for &(from, to) in pairs {
        let (slopes, moved) = equations(project(&from_frame, from)?, project(&to_frame, to)?, motion);
        normal += slopes.transpose() * slopes;
        target += slopes.transpose() * moved;
    }
    (motion.parameters()..8).for_each(|unused| normal[(unused, unused)] = 1.0);
    let map = from_parameters(normal.cholesky()?.solve(&target));
    Some(inverse(&to_frame) * map * from_frame).filter(|map| map.iter().all(|entry| entry.is_finite()))
}

/// The two equations that a pair of points gives for the parameters of `motion`: their slopes, and their right sides.
pub fn equations([x, y]: Point, [u, v]: Point, motion: Motion) -> (SMatrix<f64, 2, 8>, Vector2<f64>) {
    let mut columns = [[1.0, 0.0], [0.0, 1.0], [x, y], [-y, x], [x, -y], [y, x], [-x * u, -x * v], [-y * u, -y * v]];
    columns[motion.parameters()..].fill([0.0; 2]);
    (columns.into(), Vector2::new(u - x, v - y))
}

/// The map with these parameters, in the order of [`Motion::parameters`]. Zeros give the identity.
pub fn from_parameters(parameters: SVector<f64, 8>) -> Map {
    let [x, y, zoom, roll, stretch, shear, pan, tilt]: [f64; 8] = parameters.into();
    Map::new(1.0 + zoom + stretch, shear - roll, x, shear + roll, 1.0 + zoom - stretch, y, pan, tilt, 1.0)
}

/// The projective map that takes one quad to another.
pub fn quad_to_quad(from: &Quad, to: &Quad) -> Option<Map> {
    Some(from_square(to)? * from_square(from)?.try_inverse()?)
}

/// The map from the unit square to a convex `quad`.
fn from_square(quad: &Quad) -> Option<Map> {
    let [a, b, c, d] = quad.map(|[x, y]| Vector3::new(x, y, 1.0));
    // Scaled to these depths, the corners form a parallelogram in space.
    let depths = Map::from_columns(&[b, d, -c]).try_inverse()? * a;
    is_convex(quad).then(|| Map::from_columns(&[b * depths.x - a, d * depths.y - a, a]))
}

impl Motion {
    /// Each family has the first few of: shift x, shift y, zoom, roll, stretch, shear, pan, tilt.
    pub(super) fn parameters(self) -> usize {
        match self {
            Self::Translation => 2,
            Self::Similarity => 4,
            Self::Affine => 6,
            Self::Projective => 8,
        }
    }
}
