//! Finding a small patch of one picture in another, to a fraction of a pixel, by Lucas and Kanade's steps.
//!
//! Each patch has a gain of its own, and its mean and slope are ignored, so no unevenness of light can bias it.

use nalgebra::{Matrix2, Vector2};

use super::ties::Tie;
use crate::geometry::Point;
use crate::registration::mosaic::views::Level;
use crate::registration::plane::{self, Map};

pub const SIDE: usize = 16;
/// From the middle of a patch to the middles of its outermost pixels.
const REACH: f64 = (SIDE - 1) as f64 / 2.0;
const MAX_STEPS: usize = 8;
/// A step this short, in pixels of the level, is the last.
const LAST_STEP: f64 = 0.02;
/// A patch is found where it has this much correlation.
const MIN_CORRELATION: f32 = 0.6;
/// No patch is placed better than this, in pixels of the finest level.
const BEST_ACCURACY: f64 = 0.1;

type Patch = [[f32; SIDE]; SIDE];

/// Planes that rise by 1 with each column, and with each row.
const RAMPS: [Patch; 2] = {
    let (mut ramps, mut at) = ([[[0.0; SIDE]; SIDE]; 2], 0);
    while at < SIDE * SIDE {
        ramps[0][at / SIDE][at % SIDE] = (at % SIDE) as f32 - REACH as f32;
        ramps[1][at / SIDE][at % SIDE] = (at / SIDE) as f32 - REACH as f32;
        at += 1;
    }
    ramps
};

/// What became of a patch on one level.
pub struct Sighting {
    /// The variance of whichever picture has more there.
    pub texture: f64,
    pub found: Option<Found>,
}

pub struct Found {
    pub tie: Tie,
    /// How far it is from where the map put it, in the second picture's pixels.
    pub shift: Vector2<f64>,
    pub correlation: f64,
    /// From 0 for an edge to 1 for a spot that is held both ways.
    pub roundness: f64,
}

/// Two levels of about one scale.
pub struct LevelPair<'a> {
    pub from: &'a Level,
    pub to: &'a Level,
    /// From the second level's pixels to the first's.
    back: Map,
    /// The side of the pixels of the finest level that is used.
    finest: f64,
}

impl<'a> LevelPair<'a> {
    /// `back` takes the second picture to the first.
    pub fn new(from: &'a Level, to: &'a Level, back: &Map, finest: f64) -> Self {
        Self { from, to, back: plane::inverse(&from.to_picture()) * back * to.to_picture(), finest }
    }

    /// The middle of the nearest patch to a `point` of the second picture that lies within both levels, and the same in
    /// the first level with the slopes of the map there.
    #[inline(always)]
    fn place(&self, point: Point) -> Option<(Vector2<f64>, Vector2<f64>, Matrix2<f64>)> {
        let clamp = |point: Vector2<f64>, margin: Vector2<f64>, level: &Level| {
            let last = Vector2::new(level.grey.width() as f64 - 1.0, level.grey.height() as f64 - 1.0);
            point.sup(&margin).inf(&(last - margin))
        };
        let back = |point: Vector2<f64>| plane::project(&self.back, point.into()).map(Vector2::from);
        let own_margin = Vector2::repeat(REACH + 2.0);
        let middle = clamp(Vector2::from(point).map(|at| (at + 0.5) / self.to.grain() - 0.5), own_margin, self.to);
        let seen = back(middle)?;
        let slopes = Matrix2::from_columns(&[back(middle + Vector2::x())? - seen, back(middle + Vector2::y())? - seen]);
        let extent = slopes.abs() * Vector2::repeat(1.0);
        let moved = middle + slopes.try_inverse()? * (clamp(seen, extent * (REACH + 2.0), self.from) - seen);
        let middle = moved.map(|at| (at - REACH).round() + REACH);
        let (seen, half) = (back(middle)?, Vector2::repeat(0.5));
        let slopes = Matrix2::from_columns(&[Vector2::x(), Vector2::y()].map(|step| {
            back(middle + step.component_mul(&half))
                .zip(back(middle - step.component_mul(&half)))
                .map_or(step, |(a, b)| a - b)
        }));
        let fits = clamp(middle, Vector2::repeat(REACH + 1.0), self.to) == middle
            && clamp(seen, slopes.abs() * Vector2::repeat(REACH + 1.0), self.from) == seen;
        let is_usable = |at: usize| {
            let offset = Vector2::new((at % 4) as f64 - 1.5, (at / 4) as f64 - 1.5) * ((REACH + 2.0) / 1.5);
            self.to.is_usable((middle + offset).into()) && self.from.is_usable((seen + slopes * offset).into())
        };
        (fits && (self.from.usable.is_none() && self.to.usable.is_none() || (0..16).all(is_usable)))
            .then_some((middle, seen, slopes))
    }

    /// Whether the first picture can be used at a `point` of the second.
    pub fn is_usable_at(&self, point: Point) -> bool {
        let own = point.map(|at| (at + 0.5) / self.to.grain() - 0.5);
        self.from.usable.is_none() || plane::project(&self.back, own).is_some_and(|seen| self.from.is_usable(seen))
    }

    /// Where a patch near `point` would be, in the second picture's pixels.
    pub fn nearest_place(&self, point: Point) -> Option<Point> {
        self.place(point).and_then(|(middle, ..)| plane::project(&self.to.to_picture(), middle.into()))
    }

    /// Looks for a patch near `point` of the second picture, starting `shift` away. `None` if none fits there.
    #[inline(always)]
    pub fn sight(&self, point: Point, shift: Vector2<f64>) -> Option<Sighting> {
        let (middle, seen, slopes) = self.place(point)?;
        let (template, start) = (Template::new(self.from, seen, slopes), middle + shift / self.to.grain());
        let (mut at, mut patch) = (start, cut(self.to, start)?);
        let texture = f64::from(template.energy.max(spread(&patch))) / (SIDE * SIDE) as f64;
        let lost = Sighting { texture, found: None };
        let damped = template.tensor + Matrix2::identity() * (0.01 * template.tensor.trace() + 1e-3);
        let (Some(inverse), mut is_settled) = (damped.try_inverse(), false) else { return Some(lost) };
        for _ in 0..MAX_STEPS {
            // The ratio of contrasts is the gain even while the patches are still apart.
            let gain = f64::from((spread(&patch) / template.energy).sqrt());
            let step = inverse
                * Vector2::new(dot(&patch, &template.slopes[0]), dot(&patch, &template.slopes[1])).cast()
                / gain;
            at -= step / step.amax().max(1.0);
            is_settled = step.amax() < 10.0 * LAST_STEP;
            if step.amax() < LAST_STEP {
                break;
            }
            let Some(next) = cut(self.to, at) else { return Some(lost) };
            patch = next;
        }
        let correlation = dot(&patch, &template.shade) / (spread(&patch) * template.energy).sqrt();
        if !(is_settled && correlation >= MIN_CORRELATION && (at - start).amax() <= REACH / 1.5) {
            return Some(lost);
        }
        let (correlation, grain) = (f64::from(correlation.min(1.0)), self.to.grain());
        // Neighbouring pixels err alike, so the true variance is a few times the formal one.
        let noise = 4.0 * f64::from(template.energy) * (correlation.powi(-2) - 1.0) / (SIDE * SIDE) as f64;
        let sharp = (template.tensor + Matrix2::identity() * (1e-4 * template.tensor.trace())).try_inverse()?;
        let variance = (sharp * (noise / BEST_ACCURACY.powi(2)) + Matrix2::identity()) * (grain / self.finest).powi(2);
        let tie = Tie {
            from: plane::project(&self.from.to_picture(), seen.into())?,
            to: plane::project(&self.to.to_picture(), at.into())?,
            firmness: variance.cholesky()?.l().try_inverse()?,
        };
        let roundness = (8.0 * template.tensor.determinant() / template.tensor.trace().powi(2)).min(1.0);
        Some(Sighting { texture, found: Some(Found { tie, shift: (at - middle) * grain, correlation, roundness }) })
    }
}

/// A patch of the first picture, as the second should show it.
struct Template {
    /// Without its mean and slope.
    shade: Patch,
    energy: f32,
    /// Its gradients, without what a change of light could explain.
    slopes: [Patch; 2],
    tensor: Matrix2<f64>,
}

impl Template {
    #[inline(always)]
    fn new(level: &Level, middle: Vector2<f64>, slopes: Matrix2<f64>) -> Self {
        let ring = resampled(level, middle, slopes);
        let (mut shade, mut slopes) = ([[0.0; SIDE]; SIDE], [[[0.0; SIDE]; SIDE]; 2]);
        for y in 0..SIDE {
            for x in 0..SIDE {
                shade[y][x] = ring[y + 1][x + 1];
                slopes[0][y][x] = 0.5 * (ring[y + 1][x + 2] - ring[y + 1][x]);
                slopes[1][y][x] = 0.5 * (ring[y + 2][x + 1] - ring[y][x + 1]);
            }
        }
        flatten(&mut shade);
        let energy = dot(&shade, &shade) + 1e-3;
        for slope in &mut slopes {
            flatten(slope);
            subtract(slope, &shade, energy);
        }
        let [xx, xy, yy] = [dot(&slopes[0], &slopes[0]), dot(&slopes[0], &slopes[1]), dot(&slopes[1], &slopes[1])];
        Self { shade, energy, slopes, tensor: Matrix2::new(xx, xy, xy, yy).cast() }
    }
}

/// A patch with a ring of pixels round it, sampled along the columns of `slopes`.
#[inline(always)]
fn resampled(level: &Level, middle: Vector2<f64>, slopes: Matrix2<f64>) -> [[f32; SIDE + 2]; SIDE + 2] {
    /// Coordinates are in fixed point, with this many bits of fraction.
    const BITS: u32 = 16;
    let fixed = |vector: Vector2<f64>| <[f64; 2]>::from(vector).map(|at| (at * f64::from(1 << BITS)).round() as i64);
    let (width, pixels) = (level.grey.width(), level.grey.pixels());
    let last = [width, level.grey.height()].map(|side| ((side as i64 - 1) << BITS) - 1);
    let (first, across, down) = (
        fixed(middle - slopes * Vector2::repeat(REACH + 1.0)),
        fixed(slopes.column(0).into()),
        fixed(slopes.column(1).into()),
    );
    let mut ring = [[0.0; SIDE + 2]; SIDE + 2];
    for (row, values) in (0..).zip(&mut ring) {
        for (column, value) in (0..).zip(values) {
            let x = (first[0] + column * across[0] + row * down[0]).max(0).min(last[0]);
            let y = (first[1] + column * across[1] + row * down[1]).max(0).min(last[1]);
            let block = &pixels[(y >> BITS) as usize * width + (x >> BITS) as usize..][..width + 2];
            let (right, lower) = ((x >> (BITS - 8)) as i32 & 255, (y >> (BITS - 8)) as i32 & 255);
            let above = i32::from(block[0]) * (256 - right) + i32::from(block[1]) * right;
            let below = i32::from(block[width]) * (256 - right) + i32::from(block[width + 1]) * right;
            *value = (above * (256 - lower) + below * lower) as f32 * (1.0 / 65_536.0);
        }
    }
    ring
}

/// The patch round `middle`, less its first pixel, which keeps its sums small.
#[inline(always)]
fn cut(level: &Level, middle: Vector2<f64>) -> Option<Patch> {
    let (left, top, width) = (middle.x - REACH, middle.y - REACH, level.grey.width());
    if !(left >= 0.0 && top >= 0.0 && left < (width - SIDE) as f64 && top < (level.grey.height() - SIDE) as f64) {
        return None;
    }
    let (pixels, across, down) =
        (&level.grey.pixels()[top as usize * width + left as usize..], left.fract() as f32, top.fract() as f32);
    let (mut rows, base) = ([[0.0; SIDE]; SIDE + 1], f32::from(pixels[0]));
    for (y, row) in rows.iter_mut().enumerate() {
        let run = &pixels[y * width..][..SIDE + 1];
        for x in 0..SIDE {
            row[x] = f32::from(run[x]) - base + (f32::from(run[x + 1]) - f32::from(run[x])) * across;
        }
    }
    let mut patch = [[0.0; SIDE]; SIDE];
    for y in 0..SIDE {
        for x in 0..SIDE {
            patch[y][x] = rows[y][x] + (rows[y + 1][x] - rows[y][x]) * down;
        }
    }
    Some(patch)
}

/// Down each column first, so that the order is the same with vectors of any width.
#[inline(always)]
fn dot(a: &Patch, b: &Patch) -> f32 {
    let mut sums = [0.0; SIDE];
    for (a, b) in a.iter().zip(b) {
        for x in 0..SIDE {
            sums[x] += a[x] * b[x];
        }
    }
    for half in [8, 4, 2, 1] {
        for x in 0..half {
            sums[x] += sums[x + half];
        }
    }
    sums[0]
}

/// Takes out of `patch` what it has of `part`, whose squares add up to `energy`.
#[inline(always)]
fn subtract(patch: &mut Patch, part: &Patch, energy: f32) {
    let amount = dot(patch, part) / energy;
    for (value, part) in patch.as_flattened_mut().iter_mut().zip(part.as_flattened()) {
        *value -= amount * part;
    }
}

/// The patches that a plane is made of, and the sums of their squares.
const PLANES: [(&Patch, f32); 3] = {
    let ramp = (SIDE * SIDE * (SIDE * SIDE - 1)) as f32 / 12.0;
    [(&[[1.0; SIDE]; SIDE], (SIDE * SIDE) as f32), (&RAMPS[0], ramp), (&RAMPS[1], ramp)]
};

#[inline(always)]
fn flatten(patch: &mut Patch) {
    for (plane, energy) in PLANES {
        subtract(patch, plane, energy);
    }
}

/// The sum of the squares that [`flatten`] would leave.
#[inline(always)]
fn spread(patch: &Patch) -> f32 {
    let mut spread = dot(patch, patch);
    for (plane, energy) in PLANES {
        spread -= dot(patch, plane).powi(2) / energy;
    }
    spread.max(1e-3)
}
