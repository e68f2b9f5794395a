//! The tracker: moves a box by the median motion of the more reliable points of a grid.
//!
//! From Kalal, Mikolajczyk and Matas, "Forward-Backward Error: Automatic Detection of Tracking Failures", ICPR 2010.
//! A ring of points around the box adds the motion of the ground. Once the object is known to move over it, points in
//! the box that stay with the ground are left out: they are background, or something that hides the object.

use std::ops::Range;

use super::curves::ramp;
use super::engine::{FlowPoint, PointMotion, SUBPIXELS, pyramid_sizes};
use super::patch::MAX_AREA;
use super::region::Region;
use crate::geometry::{Size, distance};

const POINTS_A_SIDE: usize = 10;
const POINTS: usize = POINTS_A_SIDE * POINTS_A_SIDE;
/// The share of the box's width and height that the grid covers.
const GRID_SHARE: f64 = 0.8;
/// A box is followed on the first level where its side is shorter than this, so that a window holds more than noise.
const LONGEST_SIDE: f64 = 96.0;
/// The levels above that one. Each doubles the longest motion that can be followed.
const COARSER_LEVELS: i32 = 4;
/// The failure test: limits on the median forward-backward error and on the median distance of a point's motion from
/// the box's, as shares of the box's side, and on the median correlation.
const MAX_ERROR: f64 = 0.2;
const MAX_SCATTER: f64 = 0.3;
const MIN_CORRELATION: f64 = 0.4;
/// Over these ranges of the same two measures, the flow becomes steady and ceases to be.
const STEADY_CORRELATIONS: Range<f64> = 0.6..0.8;
const UNSTEADY_SCATTERS: Range<f64> = 0.02..0.06;
/// At this error, only half of a measured change of size is believed.
const SHAKY_ERROR: f64 = 0.015;
/// An object has left when less of it is in the frame, or when its area is fewer pixels.
pub const MIN_VISIBILITY: f64 = 0.5;
const MIN_AREA: f64 = 36.0;

/// The ring's points along each side of the box, and its distance from it: pixels of the finest level, plus a share of
/// the box's side.
const RING_POINTS_A_SIDE: usize = 4;
const RING_GAP_PIXELS: i32 = 6;
const RING_GAP_SHARE: f64 = 0.15;
/// A point is sure below this error and above this correlation.
const SURE_ERROR: f64 = 0.05;
const SURE_CORRELATION: f64 = 0.6;
/// The sure points that it takes to measure the ground, and to follow the object without those that stay with it.
const MIN_GROUND_POINTS: usize = 5;
const MIN_MOVING_POINTS: usize = 16;
/// How much of the object's pace each frame renews.
const PACE_RENEWAL: f64 = 0.3;
/// When a point stays with the ground.
const STAYING: Staying = Staying { least_pace: 0.5, share: 0.6 };
/// The same for the whole box, which has then stalled.
const STALLING: Staying = Staying { least_pace: 2.0, share: 0.15 };

/// Once the object's pace is above `least_pace` pixels, what moves over the ground by less than `share` of that pace
/// stays with the ground.
struct Staying {
    least_pace: f64,
    share: f64,
}

type Vector = [f64; 2];

/// Where the points took a box.
#[derive(Clone, Copy)]
pub struct Flow {
    pub region: Region,
    /// Whether they passed the failure test.
    pub is_reliable: bool,
    /// Whether the box stopped dead on the ground, as it does when the object passes behind something.
    pub has_stalled: bool,
    /// Whether most of its points are exactly where they were.
    pub is_still: bool,
    /// From 0 to 1: how well its points keep their looks and their places, as they do while nothing hides it.
    pub steadiness: f64,
    /// Its recent speed over the ground, in pixels.
    pub speed: f64,
}

/// A point that was followed, with lengths in pixels.
#[derive(Clone, Copy)]
struct FlowStep {
    /// From the box's centre.
    place: Vector,
    motion: Vector,
    /// Forward-backward, as a share of the box's side.
    error: f64,
    correlation: f64,
}

impl FlowStep {
    fn is_sure(&self) -> bool {
        self.error < SURE_ERROR && self.correlation > SURE_CORRELATION
    }
}

#[derive(Clone, Copy)]
struct Ground {
    motion: Vector,
    /// Twice the median distance of its points' motions from that.
    doubt: f64,
}

impl Ground {
    fn measure(ring: &[FlowStep], scratch: &mut Vec<f64>) -> Option<Self> {
        let mut along = |axis: usize| median(ring.iter().map(|step| step.motion[axis]), scratch);
        let motion = [along(0)?, along(1)?];
        let doubt = 2.0 * median(ring.iter().map(|step| distance(step.motion, motion)), scratch)?;
        (ring.len() >= MIN_GROUND_POINTS).then_some(Self { motion, doubt })
    }

    /// Whether `motion` is the ground's, and clearly not that of an object that keeps its `pace`.
    fn holds(self, motion: Vector, pace: f64, Staying { least_pace, share }: Staying) -> bool {
        pace > least_pace + self.doubt && distance(motion, self.motion) < share * pace
    }
}

#[derive(Default)]
pub struct MedianFlow {
    /// The object's recent motion over the ground, for each frame.
    pace: Vector,
    /// The last motion of the ground, or zero if it could not be measured.
    ground: Vector,
    /// How many of the last points were in the box. The rest were the ring.
    inner_points: usize,
    inner: Vec<FlowStep>,
    ring: Vec<FlowStep>,
    kept: Vec<FlowStep>,
    scratch: Vec<f64>,
}

impl MedianFlow {
    /// Adds those of the points around `region`, and in it if the object `is_there`, that are in the frame.
    pub fn add_points(&mut self, region: Region, is_there: bool, frame: Size, points: &mut Vec<FlowPoint>) {
        let top = pyramid_sizes(frame).count() as i32 - 1;
        let finest = (0..top).find(|&level| region.side() < LONGEST_SIDE * f64::from(1 << level)).unwrap_or(top);
        let point = |[across, down]: Vector| {
            let position @ [x, y] = [region.x + across, region.y + down]
                .map(|place| ((place / f64::from(1 << finest)).round() as i32) << finest);
            let is_in_frame = (0..=frame.width as i32).contains(&x) && (0..=frame.height as i32).contains(&y);
            is_in_frame.then_some(FlowPoint { position, coarsest: top.min(finest + COARSER_LEVELS), finest })
        };
        let along = |index: usize, count: usize| (index as f64 + 0.5) / count as f64 - 0.5;

        let start = points.len();
        let grid = (0..if is_there { POINTS } else { 0 })
            .map(|index| [index % POINTS_A_SIDE, index / POINTS_A_SIDE].map(|i| along(i, POINTS_A_SIDE)));
        points.extend(grid.filter_map(|[x, y]| point([x * region.width * GRID_SHARE, y * region.height * GRID_SHARE])));
        self.inner_points = points.len() - start;

        let gaps = 2.0 * (f64::from(RING_GAP_PIXELS << finest) + RING_GAP_SHARE * region.side());
        let ring = (0..RING_POINTS_A_SIDE).map(|index| along(index, RING_POINTS_A_SIDE));
        let ring = ring.flat_map(|place| [[place, -0.5], [place, 0.5], [-0.5, place], [0.5, place]]);
        points.extend(ring.filter_map(|[x, y]| point([x * (region.width + gaps), y * (region.height + gaps)])));
    }

    /// Moves `region` as those points moved, unless they say nothing or it has left the frame.
    pub fn follow(
        &mut self,
        region: Region,
        frame: Size,
        points: &[FlowPoint],
        motions: &[PointMotion],
    ) -> Option<Flow> {
        self.sort_points(region, points, motions);
        let (ground, pace) = (Ground::measure(&self.ring, &mut self.scratch), distance(self.pace, [0.0; 2]));
        self.ground = ground.map_or([0.0; 2], |ground| ground.motion);
        let moves = |step: &FlowStep| !ground.is_some_and(|ground| ground.holds(step.motion, pace, STAYING));
        if self.inner.iter().filter(|step| step.is_sure() && moves(step)).count() >= MIN_MOVING_POINTS {
            self.inner.retain(moves);
        }

        let Self { inner, kept, scratch, .. } = self;
        let error = median(inner.iter().map(|step| step.error), scratch)?;
        let correlation = median(inner.iter().map(|step| step.correlation), scratch)?;
        kept.clear();
        kept.extend(inner.iter().filter(|step| step.error <= error && step.correlation >= correlation));
        let shakiness = error / SHAKY_ERROR;
        let growth = (stretch(kept, region.side(), scratch) - 1.0) / (1.0 + shakiness * shakiness);
        let mut shift =
            |axis: usize| median(kept.iter().map(|step| step.motion[axis] - growth * step.place[axis]), scratch);
        let shift = [shift(0)?, shift(1)?];
        let scatter = median(inner.iter().map(|step| distance(step.motion, shift)), scratch)? / region.side();

        if let Some(ground) = ground {
            self.pace = [0, 1].map(|i| self.pace[i] + PACE_RENEWAL * (shift[i] - ground.motion[i] - self.pace[i]));
        }
        let region = Region { x: region.x + shift[0], y: region.y + shift[1], ..region }.nudged([0.0, 0.0, growth]);
        let is_present =
            region.visible_share(frame) >= MIN_VISIBILITY && (MIN_AREA..=MAX_AREA as f64).contains(&region.area());
        is_present.then_some(Flow {
            region,
            is_reliable: error < MAX_ERROR && scatter < MAX_SCATTER && correlation > MIN_CORRELATION,
            steadiness: ramp(correlation, STEADY_CORRELATIONS) * (1.0 - ramp(scatter, UNSTEADY_SCATTERS)),
            is_still: shift == [0.0; 2] && growth == 0.0,
            speed: ground.map_or(0.0, |ground| (distance(self.pace, [0.0; 2]) - ground.doubt / 3.0).max(0.0)),
            has_stalled: ground.is_some_and(|ground| ground.holds(shift, pace, STALLING)),
        })
    }

    /// From 0 to 1: how little of the ground could be followed, as after a cut or a jerk of the camera.
    pub fn upheaval(&self) -> f64 {
        1.0 - (self.ring.len() as f64 / MIN_GROUND_POINTS as f64).min(1.0)
    }

    pub fn ground(&self) -> Vector {
        self.ground
    }

    /// Fills `inner` with the box's points, and `ring` with the sure ones around it.
    fn sort_points(&mut self, region: Region, points: &[FlowPoint], motions: &[PointMotion]) {
        let pixels = |subpixels: [i32; 2]| subpixels.map(|length| f64::from(length) / f64::from(SUBPIXELS));
        let steps = points.iter().zip(motions).map(|(point, motion)| FlowStep {
            place: [f64::from(point.position[0]) - region.x, f64::from(point.position[1]) - region.y],
            motion: pixels(motion.forward),
            error: distance(pixels(motion.forward), pixels(motion.backward).map(|length| -length)) / region.side(),
            correlation: motion.correlation.into(),
        });
        self.inner.clear();
        // A flat window has no correlation, and says nothing of motion.
        self.inner.extend(steps.clone().take(self.inner_points).filter(|step| step.correlation != 0.0));
        self.ring.clear();
        self.ring.extend(steps.skip(self.inner_points).filter(FlowStep::is_sure));
    }
}

/// The median factor by which the distances between points grew, in a box with this `side`.
fn stretch(steps: &[FlowStep], side: f64, scratch: &mut Vec<f64>) -> f64 {
    let pairs = steps.iter().enumerate().flat_map(|(index, a)| steps[..index].iter().map(move |b| (a, b)));
    let end = |step: &FlowStep| [0, 1].map(|axis| step.place[axis] + step.motion[axis]);
    let stretches = pairs.filter_map(|(a, b)| {
        let before = distance(a.place, b.place);
        // Close points share their pixels, and would only vote for no change.
        (before > side / 5.0).then(|| distance(end(a), end(b)) / before)
    });
    median(stretches, scratch).unwrap_or(1.0).clamp(0.8, 1.25)
}

fn median(values: impl Iterator<Item = f64>, scratch: &mut Vec<f64>) -> Option<f64> {
    scratch.clear();
    scratch.extend(values);
    let middle = scratch.len().checked_sub(1)? / 2;
    let even = scratch.len().is_multiple_of(2);
    let (_, &mut lower, above) = scratch.select_nth_unstable_by(middle, f64::total_cmp);
    Some(if even { (lower + above.iter().copied().fold(f64::INFINITY, f64::min)) / 2.0 } else { lower })
}
