//! The smoothest way for a window to move through a run of frames without leaving them.

use nalgebra::{SMatrix, SVector};

use super::quadratic::Quadratic;
use crate::geometry::Size;
use crate::registration::plane::{self, Map, Quad};

/// An x and a y for each corner of a window, in pixels.
pub type Corners = SVector<f64, 8>;
type Weights = SMatrix<f64, 8, 8>;

/// What a jerk of the corners costs if it is a shift, a roll, a zoom, or a change of shape. So a window that meets the
/// frame's edge slides along it, and is not squashed.
const COSTS: [f64; 4] = [1.0, 3.0, 30.0, 100.0];
/// The longest span, in frames, over which each of the four is smoothed. A slower change of size or shape is not shake
/// but travel, and to undo it would cost much of the picture and bend the rest.
const LONGEST_SPANS: [f64; 4] = [f64::INFINITY, f64::INFINITY, 3.0, 3.0];
/// The least room that the solver is given, in pixels.
const MIN_ROOM: f64 = 1e-6;

/// The part of a frame that is shown.
#[derive(Clone, Copy, Default)]
pub struct Window {
    /// The share of the frame's width and height that the window lacks.
    pub crop: f64,
    /// How far the corners are from their rest, where the window is upright and in the middle.
    pub offsets: Corners,
}

impl Window {
    fn rest(&self, size: Size) -> Quad {
        plane::outline(size).map(|corner| plane::between(corner, plane::centre(size.into()), self.crop))
    }

    /// How far each corner may go from its rest, which is to the frame's edge.
    fn room(&self, size: Size) -> Corners {
        half_sides(size) * self.crop
    }

    /// The map that takes the window from its rest to where it is.
    fn displacement(&self, size: Size) -> Map {
        let rest = self.rest(size);
        let moved =
            std::array::from_fn(|corner| [0, 1].map(|axis| rest[corner][axis] + self.offsets[2 * corner + axis]));
        plane::quad_to_quad(&rest, &moved).unwrap_or_else(Map::identity)
    }

    /// The map from the frame to a picture of the same size that the window fills.
    pub fn correction(&self, size: Size) -> Map {
        let ([x, y], zoom) = (plane::centre(size.into()), 1.0 / (1.0 - self.crop));
        let enlargement = plane::shift(x, y) * plane::zoom(zoom) * plane::shift(-x, -y);
        match self.offsets == Corners::zeros() {
            true => enlargement,
            false => enlargement * plane::inverse(&self.displacement(size)),
        }
    }
}

fn half_sides(size: Size) -> Corners {
    Corners::from_fn(|index, _| [size.width, size.height][index % 2] as f64 / 2.0)
}

/// A frame, as the planner sees it.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The map from the frame before, if it is known.
    pub step: Option<Map>,
    /// Where the last plan put the window.
    pub window: Window,
}

/// Plans for frames of one size.
pub struct Planner {
    size: Size,
    /// What picks the shift, the roll, the zoom and the change of shape out of a move of the corners.
    kinds: [Weights; 4],
}

impl Planner {
    pub fn new(size: Size) -> Self {
        let [x, y] = plane::centre(size.into());
        let corners = plane::outline(size).map(|corner| [corner[0] - x, corner[1] - y]);
        let projector = |motion: fn([f64; 2]) -> [f64; 2]| {
            let direction = Corners::from_column_slice(corners.map(motion).as_flattened()).normalize();
            direction * direction.transpose()
        };
        let shift = projector(|_| [1.0, 0.0]) + projector(|_| [0.0, 1.0]);
        let (roll, zoom) = (projector(|[x, y]| [-y, x]), projector(|corner| corner));
        Self { size, kinds: [shift, roll, zoom, Weights::identity() - shift - roll - zoom] }
    }

    /// The weights of a term whose strength, for each kind of move, depends on how far its span is cut short.
    fn weights(&self, span: f64, strength: impl Fn(f64) -> f64) -> Weights {
        (0..4).map(|kind| self.kinds[kind] * COSTS[kind] * strength((span / LONGEST_SPANS[kind]).max(1.0))).sum()
    }

    /// Moves the windows of `poses`, but for the first `settled`, onto the smoothest path that their crops allow.
    ///
    /// Motion that lasts much longer than `span` frames is followed.
    pub fn plan(&self, poses: &mut [Pose], settled: usize, span: f64) {
        let rooms: Vec<Corners> = poses[settled..].iter().map(|pose| pose.window.room(self.size)).collect();
        let limits: Vec<f64> = rooms.iter().flatten().map(|room| room.max(MIN_ROOM)).collect();
        let offsets = match rooms.iter().any(|room| room.max() > 0.0) {
            true => self.cost(poses, settled, span).minimum_within(&limits),
            false => vec![0.0; limits.len()],
        };
        for ((pose, room), offsets) in poses[settled..].iter_mut().zip(&rooms).zip(offsets.chunks(8)) {
            pose.window.offsets = Corners::from_fn(|index, _| offsets[index].max(-room[index]).min(room[index]));
        }
    }

    /// The crop within which [`plan`](Self::plan) would never meet a frame's edge.
    pub fn crop_needed(&self, poses: &[Pose], span: f64) -> f64 {
        let (offsets, half_sides) = (self.cost(poses, 0, span).minimum(), half_sides(self.size));
        offsets.iter().enumerate().map(|(index, offset)| offset.abs() / half_sides[index % 2]).fold(0.0, f64::max)
    }

    /// The squared changes in the scene's speed through the window, and the squared offsets that buy them off.
    fn cost(&self, poses: &[Pose], settled: usize, span: f64) -> Quadratic {
        let mut cost = Quadratic::zeros(8 * (poses.len() - settled));
        // Adds the squared difference between `target` and a sum of the offsets of the frames from `first` on.
        let mut add = |first: usize, factors: &[f64], mut target: Corners, weights: &Weights| {
            let terms = || (first..).zip(factors);
            for (frame, factor) in terms().filter(|(frame, _)| *frame < settled) {
                target -= poses[frame].window.offsets * *factor;
            }
            let target = weights * target;
            for (frame, factor) in terms().filter(|(frame, _)| *frame >= settled) {
                for row in 0..8 {
                    let unknown = 8 * (frame - settled) + row;
                    cost.targets[unknown] += factor * target[row];
                    for (later, other) in factors[frame - first..].iter().enumerate() {
                        for column in if later == 0 { row } else { 0 }..8 {
                            cost.rows[unknown][8 * later + column - row] += factor * other * weights[(row, column)];
                        }
                    }
                }
            }
        };
        let flows: Vec<_> = poses.windows(2).map(|pair| self.flow(&pair[0].window, &pair[1])).collect();
        let fourth_power = |value: f64| value * value * value * value;
        let jerk_costs = self.weights(span, |_| fourth_power(span));
        let glide_costs = self.weights(span, |shortening| span * span * shortening * shortening);
        let pulls = self.weights(span, fourth_power);
        for frame in 0..poses.len() {
            add(frame, &[1.0], Corners::zeros(), &pulls);
            match flows[frame..] {
                [Some(before), Some(after), ..] => add(frame, &[1.0, -2.0, 1.0], after - before, &jerk_costs),
                // Where the camera's motion is unknown, the window should at least add none.
                [None, ..] => add(frame, &[-1.0, 1.0], Corners::zeros(), &glide_costs),
                _ => {}
            }
        }
        cost
    }

    /// How the scene moves at the window's corners, were their offsets the same in both frames.
    ///
    /// Maps do not add as offsets do, so this is measured where the last plan put the windows. It becomes exact as
    /// the plan settles.
    fn flow(&self, before: &Window, Pose { step, window }: &Pose) -> Option<Corners> {
        let seen = plane::inverse(&window.displacement(self.size)) * (*step)? * before.displacement(self.size);
        let rest = window.rest(self.size);
        let [from, to] =
            [rest, plane::project_quad(&seen, &rest)?].map(|it| Corners::from_column_slice(it.as_flattened()));
        let is_plausible = (to - from).amax() < self.size.width.max(self.size.height) as f64;
        is_plausible.then(|| to - from + window.offsets - before.offsets)
    }
}
