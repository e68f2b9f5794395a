//! Moving all pictures at once so that every tie is met as well as it can be, which closes loops.
//!
//! This is bundle adjustment by Gauss-Newton steps, on misses measured in the pixels of the pictures themselves.

use nalgebra::{Matrix2x3, Quaternion, UnitQuaternion, Vector2, Vector3};
use rayon::prelude::*;

use super::{Group, Layout, Model, Pose, lens};
use crate::geometry::Point;
use crate::registration::median::median;
use crate::registration::mosaic::links::{Link, trust};
use crate::registration::plane::{self, Map};
use crate::registration::sparse::{MAX_TERMS, PairSums, System};

const MAX_STEPS: usize = 30;
/// A step that moves nothing by more than this, in pixels that were measured, is the last.
const LAST_STEP: f64 = 0.05;
/// No unknown changes by more than this in one step.
const MAX_CHANGE: f64 = 0.25;
/// In the end, a tie counts half as much once it is this far out, in pixels that were measured.
const TOLERANCE: f64 = 1.0;
/// The weights that hold an unknown still, that keep open ones from wandering, and that give two pictures one lens.
const FIXED: f64 = 1e16;
const DAMPING: f64 = 1e-2;
const SAME_LENS: f64 = 1e12;
/// The least and the greatest focal length, in halves of the diagonal, and the same for [`Layout::bend`].
const FOCAL_LENGTHS: (f64, f64) = (0.25, 200.0);
const BENDS: (f64, f64) = (-0.5, 0.2);

impl Model {
    /// The unknowns of each picture, and those that all share.
    fn unknowns(self) -> (usize, usize) {
        match self {
            Self::Flat(motion) => (motion.parameters(), 0),
            Self::Turning { bends, .. } => (4, bends.into()),
        }
    }

    /// How each unknown of `pose` moves a point of its unit frame, before its matrix is applied.
    fn changes(self, pose: &Pose) -> Vec<Map> {
        if let Self::Flat(motion) = self {
            let alone = |index: usize| plane::from_parameters(std::array::from_fn(|at| f64::from(at == index)).into());
            return (0..motion.parameters()).map(|index| alone(index) - Map::identity()).collect();
        }
        let lens = lens(pose.focal_length());
        let turns =
            [Vector3::x(), Vector3::y(), Vector3::z()].map(|axis| plane::inverse(&lens) * axis.cross_matrix() * lens);
        turns.into_iter().chain([Map::from_diagonal(&Vector3::z())]).collect()
    }

    fn moved(self, pose: &Pose, step: &[f64], share: f64) -> Map {
        if let Self::Flat(_) = self {
            let parameters = std::array::from_fn(|index| step.get(index).unwrap_or(&0.0) * share);
            return plane::balanced(pose.to_world * plane::from_parameters(parameters.into()));
        }
        let turn = UnitQuaternion::from_quaternion(Quaternion::from_parts(
            1.0,
            Vector3::from_row_slice(&step[..3]) * share / 2.0,
        ));
        let (focal, (least, most)) = (pose.focal_length(), FOCAL_LENGTHS);
        pose.to_world
            * lens(1.0 / focal)
            * turn.to_rotation_matrix()
            * lens((focal * (1.0 + step[3] * share)).clamp(least, most))
    }
}

impl Layout {
    pub(super) fn adjusted(mut self, group: Group) -> Self {
        let Some(grain) = group.links.iter().map(|link| link.grain).reduce(f64::max) else { return self };
        let ((own, shared), radius) = (self.model.unknowns(), self.poses[group.root].radius);
        let mut empty = System::new(self.poses.len(), own, shared, group.links.iter().map(|link| link.pair));
        (0..self.poses.len() * own).for_each(|at| empty.hold(Some(at / own), at % own, DAMPING));
        (0..shared).for_each(|index| empty.hold(None, index, DAMPING));
        let is_flat = matches!(self.model, Model::Flat(_));
        (0..if is_flat { own } else { 3 }).for_each(|index| empty.hold(Some(group.root), index, FIXED));
        // The link that closes a loop starts far out, and a wrong one stays so. Forgiving less and less tells them apart.
        let worst = group.links.iter().map(|link| median(self.misses(link).collect())).fold(0.0, f64::max);
        let mut tolerance = if group.is_robust { worst.sqrt().min(radius / 2.0) } else { f64::INFINITY };
        for _ in 0..MAX_STEPS {
            tolerance = tolerance.max(TOLERANCE * grain);
            let sums: Vec<_> = group.links.par_iter().with_min_len(4).map(|link| self.sums(link, tolerance)).collect();
            let mut system = empty.clone();
            group.links.iter().zip(&sums).for_each(|(link, sums)| system.add(link.pair, sums));
            let Some(step) = system.solve() else { break };
            let share = (MAX_CHANGE / step.largest()).min(1.0);
            for &view in group.members {
                self.poses[view] =
                    Pose::new(&group.views[view], self.model.moved(&self.poses[view], step.of(view), share));
            }
            self.bend = (self.bend + share * step.shared().first().unwrap_or(&0.0)).clamp(BENDS.0, BENDS.1);
            if step.largest() * radius < LAST_STEP * grain && (tolerance <= TOLERANCE * grain || !group.is_robust) {
                break;
            }
            tolerance /= if share < 1.0 { 1.2 } else { 2.5 };
        }
        self
    }

    /// The squared miss of each tie of `link`.
    pub(super) fn misses(&self, link: &Link) -> impl Iterator<Item = f64> {
        link.ties.iter().map(|tie| tie.miss_at(self.carry(link.pair, tie.from)))
    }

    fn sums(&self, link: &Link, tolerance: f64) -> PairSums {
        let ([from, to], (own, shared)) = (link.pair.map(|view| &self.poses[view]), self.model.unknowns());
        let (map, residual) = (to.from_world * from.to_world, 2 * own + shared);
        let of_first = self.model.changes(from).into_iter().map(|change| map * change);
        let changes: Vec<Map> =
            of_first.chain(self.model.changes(to).into_iter().map(|change| -change * map)).collect();
        let mut sums = PairSums::new(residual + 1);
        for tie in &link.ties {
            let bent = [from.in_unit_frame(tie.from), to.in_unit_frame(tie.to)];
            let [start, end] = bent.map(|point| self.straightened(point));
            let seen = map * start;
            if seen.z <= 1e-3 * seen.norm() {
                continue;
            }
            // Straightening stretches the picture, and must not be able to shrink the misses by doing less of that.
            let square = self.bend * Vector2::from(bent[1]).norm_squared();
            let (placed, scale) = (seen.xy() / seen.z, tie.firmness * (to.radius * (1.0 + square)));
            let slopes = scale * Matrix2x3::new(1.0, 0.0, -placed.x, 0.0, 1.0, -placed.y) / seen.z;
            let mut columns = [Vector2::zeros(); MAX_TERMS];
            columns.iter_mut().zip(&changes).for_each(|(column, change)| *column = slopes * (change * start));
            if shared > 0 {
                let by_bend = |straight: Vector3<f64>, point: Point| {
                    let square = Vector2::from(point).norm_squared();
                    straight.xy() * (-square / (1.0 + self.bend * square))
                };
                columns[2 * own] = slopes * (map * by_bend(start, bent[0]).push(0.0)) - scale * by_bend(end, bent[1]);
            }
            columns[residual] = scale * (end.xy() - placed);
            let weight = trust(columns[residual].norm_squared(), 1.5 * tolerance).powi(2);
            (0..2).for_each(|axis| sums.add(&columns.map(|column| column[axis]), weight));
        }
        if let Model::Turning { zooms: false, .. } = self.model {
            let mut equation = [0.0; MAX_TERMS];
            (equation[3], equation[own + 3]) = (1.0, -1.0);
            equation[residual] = libm::log(to.focal_length() / from.focal_length());
            sums.add(&equation, SAME_LENS);
        }
        sums
    }
}
