//! Black bars, and the round edge of an eyepiece: the part of a picture that shows no scene.

use nalgebra::{Matrix3, Vector3};

use super::median::median;
use super::plane::{self, Map};
use crate::Result;
use crate::geometry::{Point, Size, distance, extent};
use crate::pixels::{Image, ImageView, PixelFormat};

/// A border is no brighter than this...
pub const BLACK: u8 = 32;
/// ...and the scene is at least this much brighter than its border.
const CONTRAST: u8 = 14;
/// The least share of a picture that a border leaves.
const MIN_SHOWN: f64 = 0.15;
/// The edge of an eyepiece is out of focus, so this share of its radius is left out too.
const SOFT_RIM: f64 = 0.025;

/// The edge of the scene, in the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Border {
    pub size: Size,
    /// The corners of the box between the bars. They are infinitely far where there is no bar.
    low: Point,
    high: Point,
    /// The centre and the radius.
    circle: Option<(Point, f64)>,
    /// The side of the pixels that it was found in.
    grain: f64,
    /// The brightest that the border is.
    black: u8,
}

impl Border {
    /// Looks in `grey`, which `to_picture` enlarges to the picture's `size`.
    ///
    /// A pale thing on a black ground has such an edge too. Only a border is in the same place in other pictures.
    pub fn find(grey: ImageView, to_picture: &Map, size: Size) -> Option<Self> {
        let (width, height) = (grey.width(), grey.height());
        let mut corners = [0, height - 1].map(|y| [0, width - 1].map(|x| grey.row(y)[x])).concat();
        corners.sort_unstable();
        if corners[1] > BLACK || width.min(height) < 24 {
            return None;
        }
        let black = corners[1] + CONTRAST;
        let ends = lit_ends(grey, black)?;
        let [mut low, mut high] = extent(ends.iter().copied());
        let (is_lit, last) = (|[x, y]: Point| grey.row(y as usize)[x as usize] > black, [width - 1, height - 1]);
        // Where the scene meets a bar or the edge of the picture, the ends of its rows say nothing of a circle.
        let rim: Vec<Point> = ends.into_iter().filter(|end| end[0] > low[0] && end[0] < high[0]).collect();
        let circle = fit_circle(&rim, high[1] - low[1]);
        let (inner_low, inner_high) = (low, high);
        for (axis, is_high) in [(0, false), (0, true), (1, false), (1, true)] {
            let (edge, inward) = if is_high { (&mut high[axis], -1.0) } else { (&mut low[axis], 1.0) };
            let gap = if is_high { last[axis] as f64 - *edge } else { *edge };
            // Compression leaves ripples beside a bar, so the scene starts at the first line that is mostly lit.
            let is_scene = |at: &f64| {
                let along = (0..32).map(|step| plane::between(inner_low, inner_high, (f64::from(step) + 0.5) / 32.0));
                let line = along.map(|point| if axis == 0 { [*at, point[1]] } else { [point[0], *at] });
                (0.0..=last[axis] as f64).contains(at) && line.filter(|&point| is_lit(point)).count() >= 16
            };
            let start = (0..8).map(|step| *edge + inward * f64::from(step)).find(is_scene).filter(|_| gap >= 1.0);
            *edge = start.unwrap_or(-inward * f64::INFINITY);
        }
        let grain = to_picture[(0, 0)];
        let enlarged = |point: Point| [0, 1].map(|axis| point[axis] * grain + to_picture[(axis, 2)]);
        let circle = circle.map(|(centre, radius)| (enlarged(centre), radius * grain));
        let border = Self { size, low: enlarged(low), high: enlarged(high), circle, grain, black };
        let has_edge = circle.is_some() || low.iter().chain(&high).any(|edge| edge.is_finite());
        (has_edge && border.frames(grey, to_picture) && border.holds_a_scene(grey, to_picture)).then_some(border)
    }

    /// Whether there are bars on just two sides that face each other, as padding makes them and no scene does.
    pub fn is_padding(&self) -> bool {
        let bars =
            [0, 1].map(|axis| usize::from(self.low[axis].is_finite()) + usize::from(self.high[axis].is_finite()));
        self.circle.is_none() && (bars == [2, 0] || bars == [0, 2])
    }

    /// Whether another picture's border is in the same place.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_near = |a: f64, b: f64| a == b || (a - b).abs() <= 1.5 * self.grain;
        self.size == other.size
            && match (self.circle, other.circle) {
                // The edge is soft, so it lies a little further out where the scene is bright.
                (Some((a, r)), Some((b, s))) => distance(a, b).max((r - s).abs()) <= self.grain + 0.01 * r,
                (None, None) => {
                    (0..2).all(|i| is_near(self.low[i], other.low[i]) && is_near(self.high[i], other.high[i]))
                }
                _ => false,
            }
    }

    /// How far inside the edge `point` is.
    fn depth(&self, point: Point) -> f64 {
        let in_box = (0..2).map(|axis| (point[axis] - self.low[axis]).min(self.high[axis] - point[axis]));
        in_box.fold(self.circle.map_or(f64::INFINITY, |(centre, radius)| radius - distance(point, centre)), f64::min)
    }

    fn rim(&self) -> f64 {
        2.0 * self.grain + self.circle.map_or(0.0, |(_, radius)| SOFT_RIM * radius)
    }

    /// The depth and the pair of neighbouring values at each of some points all over `grey`.
    fn probes<'a>(&'a self, grey: ImageView<'a>, to_picture: &'a Map) -> impl Iterator<Item = (f64, [u8; 2])> + 'a {
        let steps = (0..48 * 48).map(move |at| (at % 48 * (grey.width() - 2) / 47, at / 48 * (grey.height() - 1) / 47));
        steps.filter_map(move |(x, y)| {
            let point = plane::project(to_picture, [x as f64, y as f64])?;
            Some((self.depth(point), [grey.row(y)[x], grey.row(y)[x + 1]]))
        })
    }

    /// Whether a picture is black outside this border.
    pub fn frames(&self, grey: ImageView, to_picture: &Map) -> bool {
        let outside = self.probes(grey, to_picture).filter(|(depth, _)| *depth < -self.rim());
        let (all, lit) =
            outside.fold((0, 0), |(all, lit), (_, values)| (all + 1, lit + usize::from(values[0] > self.black)));
        lit * 50 <= all
    }

    /// The edge of a plain shape is all that there is to see of it.
    fn holds_a_scene(&self, grey: ImageView, to_picture: &Map) -> bool {
        let inside = self.probes(grey, to_picture).filter(|(depth, _)| *depth > 2.0 * self.rim());
        let (all, varied) = inside.fold((0, 0), |(all, varied), (_, [a, b])| (all + 1, varied + usize::from(a != b)));
        all as f64 > MIN_SHOWN * 48.0 * 48.0 && varied * 10 > all
    }

    /// White where the picture shows the scene alone.
    pub fn mask(&self) -> Result<Image> {
        let (mut mask, rim) = (Image::blank(self.size.width, self.size.height, PixelFormat::Grey)?, self.rim());
        for (y, row) in mask.pixels_mut().chunks_mut(self.size.width).enumerate() {
            let (y, mut left, mut right) = (y as f64, self.low[0] + rim, self.high[0] - rim);
            if let Some((centre, radius)) = self.circle {
                let reach = ((radius - rim).powi(2) - (y - centre[1]).powi(2)).max(0.0).sqrt();
                (left, right) = (left.max(centre[0] - reach), right.min(centre[0] + reach));
            }
            if y >= self.low[1] + rim && y <= self.high[1] - rim && left < right {
                let [start, end] = [left.ceil(), right.floor() + 1.0].map(|edge| (edge as usize).min(row.len()));
                row[start..end].fill(255);
            }
        }
        Ok(mask)
    }
}

/// The first and the last pixel of each row that are brighter than `black`, with two more beside them.
fn lit_ends(grey: ImageView, black: u8) -> Option<Vec<Point>> {
    let is_lit = |run: &[u8]| run.iter().all(|&value| value > black);
    let ends = grey.rows().enumerate().filter_map(|(y, row)| {
        let ends = [row.windows(3).position(is_lit)?, row.windows(3).rposition(is_lit)? + 2];
        Some(ends.map(|x| [x as f64, y as f64]))
    });
    Some(ends.flatten().collect::<Vec<_>>()).filter(|ends| !ends.is_empty())
}

/// The circle that most of `rim` lies on, if there is one, in a scene that is `rows` high.
fn fit_circle(rim: &[Point], rows: f64) -> Option<(Point, f64)> {
    let (mut kept, mut circle) = (rim.to_vec(), ([0.0; 2], 0.0));
    for _ in 0..5 {
        let (mut normal, mut target) = (Matrix3::zeros(), Vector3::zeros());
        for &[x, y] in &kept {
            let row = Vector3::new(2.0 * x, 2.0 * y, 1.0);
            normal += row * row.transpose();
            target += row * (x * x + y * y);
        }
        let [x, y, rest]: [f64; 3] = normal.cholesky()?.solve(&target).into();
        circle = ([x, y], (rest + x * x + y * y).sqrt());
        // Where the scene is dark, a row ends too soon.
        let miss = |point: &Point| (distance(*point, circle.0) - circle.1).abs();
        let usual = median(rim.iter().map(miss).collect());
        kept = rim.iter().copied().filter(|point| miss(point) <= 1.5 * usual + 0.5).collect();
    }
    let is_on_it = |point: &&Point| (distance(**point, circle.0) - circle.1).abs() <= 1.0 + 0.005 * circle.1;
    let on_it: Vec<Point> = rim.iter().filter(is_on_it).copied().collect();
    let is_all_round = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].iter().filter(|(across, down)| {
        on_it.iter().any(|[x, y]| (x - circle.0[0]) * across > 0.0 && (y - circle.0[1]) * down > 0.0)
    });
    let is_supported = on_it.len() as f64 >= (0.6 * rim.len() as f64).max(0.3 * rows);
    (is_supported && is_all_round.count() >= 3 && circle.1 < 2.0 * rows).then_some(circle)
}
