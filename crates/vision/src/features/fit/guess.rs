//! Homographies from four matches, in the single-precision arithmetic that `guess.cl` repeats.

use bytemuck::{Pod, Zeroable};

use crate::features::maths::unit_vector;
use crate::features::{Features, Keypoint, Match};
use crate::runtime::simd::vectorized;

/// Draws for a partner that agrees with a guess's first match. The last draw is taken even if it does not.
const DRAWS: u32 = 24;
/// No point of a guess may be more than this many times nearer or farther than its first.
const MAX_DEPTH_RATIO: f32 = 8.0;

type Vector = [f32; 2];

/// A match's geometry.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct PointPair {
    pub from: Vector,
    pub to: Vector,
    /// The change of size and angle, as a complex factor.
    pub turn: Vector,
    /// The size of the scene's keypoint.
    pub size: f32,
}

impl PointPair {
    pub fn of_matches(object: &Features, scene: &Features, matches: &[Match]) -> Vec<Self> {
        let join = |it: &Match| Self::new(&object.keypoints[it.query as usize], &scene.keypoints[it.train as usize]);
        matches.iter().map(join).collect()
    }

    fn new(from: &Keypoint, to: &Keypoint) -> Self {
        let turn = unit_vector(to.angle - from.angle).map(|part| part * (to.size / from.size));
        Self { from: [from.x, from.y], to: [to.x, to.y], turn, size: to.size }
    }

    /// Whether `other` turns about as much as this match, and lands roughly where this match's turn would put it.
    fn agrees_with(&self, other: &Self) -> bool {
        let ([x, y], [cosine, sine]) = (minus(other.from, self.from), self.turn);
        let expected = [cosine * x - sine * y, sine * x + cosine * y];
        square(minus(other.turn, self.turn)) < 0.5 * square(self.turn)
            && square(minus(minus(other.to, self.to), expected)) < 0.5 * square(expected)
    }
}

fn minus(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1]]
}

fn square(a: Vector) -> f32 {
    a[0] * a[0] + a[1] * a[1]
}

fn cross(a: Vector, b: Vector) -> f32 {
    a[0] * b[1] - a[1] * b[0]
}

/// The finaliser of MurmurHash3.
fn scramble(mut bits: u32) -> u32 {
    bits = (bits ^ bits >> 16).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    bits ^ bits >> 16
}

/// A map that takes `from + d` to `to + [rows[0] d, rows[1] d] / (1 + rows[2] d)`.
pub struct Guess {
    pub from: Vector,
    pub to: Vector,
    pub rows: [Vector; 3],
}

impl Guess {
    /// Guess `number`, unless its points are in line, mirrored or folded.
    ///
    /// Partners are drawn to agree with the first match, so a guess needs little more luck than one inlier.
    pub fn new(pairs: &[PointPair], seed: u32, number: u32) -> Option<Self> {
        if pairs.len() < 4 {
            return None;
        }
        let mut state = scramble(seed ^ number);
        let mut draw = || {
            state = state.wrapping_add(0x9e37_79b9);
            &pairs[((u64::from(scramble(state)) * pairs.len() as u64) >> 32) as usize]
        };
        let first = draw();
        let partners: [&PointPair; 3] = std::array::from_fn(|_| {
            (1..DRAWS).map(|_| draw()).find(|other| first.agrees_with(other)).unwrap_or_else(&mut draw)
        });
        let (p, q) = (partners.map(|pair| minus(pair.from, first.from)), partners.map(|pair| minus(pair.to, first.to)));

        // A homography scales barycentric coordinates by the depths of the triangle's corners, so the fourth point's
        // coordinates in both pictures give those depths.
        let (area, new_area) = (cross(p[0], p[1]), cross(q[0], q[1]));
        let (a, b) = (cross(p[2], p[1]) / area, cross(p[0], p[2]) / area);
        let (new_a, new_b) = (cross(q[2], q[1]) / new_area, cross(q[0], q[2]) / new_area);
        let last = (1.0 - a - b) / (1.0 - new_a - new_b);
        let depths = [last * new_a / a, last * new_b / b, last];
        let is_possible = area * new_area > 0.0
            && depths.iter().all(|&depth| depth > 1.0 / MAX_DEPTH_RATIO && depth < MAX_DEPTH_RATIO);
        // The linear function that is `at_first` at `p[0]` and `at_second` at `p[1]`.
        let row = |at_first: f32, at_second: f32| {
            [(at_first * p[1][1] - at_second * p[0][1]) / area, (at_second * p[0][0] - at_first * p[1][0]) / area]
        };
        let [across, down] = [0, 1].map(|axis| row(depths[0] * q[0][axis], depths[1] * q[1][axis]));
        let rows = [across, down, row(depths[0] - 1.0, depths[1] - 1.0)];
        is_possible.then_some(Self { from: first.from, to: first.to, rows })
    }
}

/// Pairs, with their coordinates also in columns for vectors.
pub struct Pairs {
    pub list: Vec<PointPair>,
    columns: [Vec<f32>; 4],
}

impl Pairs {
    pub fn new(list: Vec<PointPair>) -> Self {
        let column = |index: usize| list.iter().map(|pair| [pair.from, pair.to].as_flattened()[index]).collect();
        Self { columns: std::array::from_fn(column), list }
    }

    /// How many pairs `guess` maps to within the square root of `reach`.
    pub fn score(&self, guess: &Guess, reach: f32) -> u32 {
        let ([xs, ys, us, vs], Guess { from, to, rows }) = (&self.columns, guess);
        vectorized!({
            let mut inliers = 0;
            for (((x, y), u), v) in xs.iter().zip(ys).zip(us).zip(vs) {
                let (x, y) = (x - from[0], y - from[1]);
                let depth = rows[2][0] * x + rows[2][1] * y + 1.0;
                let across = rows[0][0] * x + rows[0][1] * y - (u - to[0]) * depth;
                let down = rows[1][0] * x + rows[1][1] * y - (v - to[1]) * depth;
                inliers += u32::from(across * across + down * down < reach * depth * depth.abs());
            }
            inliers
        })
    }
}
