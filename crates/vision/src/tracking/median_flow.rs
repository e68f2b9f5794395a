//! The tracker: moves a box by the median motion of the more reliable points of a grid.
//!
//! From Kalal, Mikolajczyk and Matas, "Forward-Backward Error: Automatic Detection of Tracking Failures", ICPR 2010.

use super::engine::{FlowPoint, Motion, SUBPIXELS, pyramid_sizes};
use super::patch::{MAX_AREA, Region};
use crate::geometry::Size;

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
/// At this error, only half of a measured change of size is believed.
const SHAKY_ERROR: f64 = 0.015;
/// An object has left when less of it is in the frame, or when its area is fewer pixels.
const MIN_VISIBILITY: f64 = 0.5;
const MIN_AREA: f64 = 36.0;

/// Adds the points of `region` that are in the frame.
pub fn add_points(region: Region, frame: Size, points: &mut Vec<FlowPoint>) {
    let top = pyramid_sizes(frame).count() as i32 - 1;
    let finest = (0..top).find(|&level| region.side() < LONGEST_SIDE * f64::from(1 << level)).unwrap_or(top);
    let coarsest = top.min(finest + COARSER_LEVELS);
    let place = |index: usize, centre: f64, side: f64| {
        let offset = ((index as f64 + 0.5) / POINTS_A_SIDE as f64 - 0.5) * side * GRID_SHARE;
        (((centre + offset) / f64::from(1 << finest)).round() as i32) << finest
    };
    for index in 0..POINTS {
        let x = place(index % POINTS_A_SIDE, region.x, region.width);
        let y = place(index / POINTS_A_SIDE, region.y, region.height);
        if (0..=frame.width as i32).contains(&x) && (0..=frame.height as i32).contains(&y) {
            points.push(FlowPoint { position: [x, y], coarsest, finest });
        }
    }
}

/// Moves `region` as its points moved, unless they fail the test.
pub fn moved(
    region: Region,
    frame: Size,
    points: &[FlowPoint],
    motions: &[Motion],
    scratch: &mut Vec<f64>,
) -> Option<Region> {
    let pixels = |subpixels: [i32; 2]| subpixels.map(|length| f64::from(length) / f64::from(SUBPIXELS));
    let side = region.side();
    let error_of = |motion: &Motion| length(pixels([0, 1].map(|i| motion.forward[i] + motion.backward[i]))) / side;
    // A flat window has no correlation, and says nothing of motion.
    let textured = || points.iter().zip(motions).filter(|(_, motion)| motion.correlation != 0.0);
    let error = median(textured().map(|(_, motion)| error_of(motion)), scratch)?;
    let correlation = median(textured().map(|(_, motion)| motion.correlation.into()), scratch)?;

    // Each is a place relative to the box's centre, and a motion.
    let (mut kept, mut count) = ([([0.0; 2], [0.0; 2]); POINTS], 0);
    for (point, motion) in textured() {
        if error_of(motion) <= error && f64::from(motion.correlation) >= correlation {
            let place = [f64::from(point.position[0]) - region.x, f64::from(point.position[1]) - region.y];
            kept[count] = (place, pixels(motion.forward));
            count += 1;
        }
    }
    let kept = &kept[..count];
    let pairs = kept.iter().enumerate().flat_map(|(index, a)| kept[..index].iter().map(move |b| (a, b)));
    let stretches = pairs.filter_map(|((a, a_motion), (b, b_motion))| {
        let before = [a[0] - b[0], a[1] - b[1]];
        let after = [before[0] + a_motion[0] - b_motion[0], before[1] + a_motion[1] - b_motion[1]];
        // Close points share their pixels, and would only vote for no change.
        (length(before) > side / 5.0).then(|| length(after) / length(before))
    });
    let shakiness = error / SHAKY_ERROR;
    let growth = (median(stretches, scratch).unwrap_or(1.0).clamp(0.8, 1.25) - 1.0) / (1.0 + shakiness * shakiness);
    let mut shift =
        |axis: usize| median(kept.iter().map(|(place, motion)| motion[axis] - growth * place[axis]), scratch);
    let (across, down) = (shift(0)?, shift(1)?);
    let strays = textured().map(|(_, motion)| pixels(motion.forward)).map(|[x, y]| length([x - across, y - down]));
    let scatter = median(strays, scratch)? / side;

    let region = Region { x: region.x + across, y: region.y + down, ..region }.nudged([0.0, 0.0, growth]);
    let followed = error < MAX_ERROR && scatter < MAX_SCATTER && correlation > MIN_CORRELATION;
    let present =
        region.visible_share(frame) >= MIN_VISIBILITY && (MIN_AREA..=MAX_AREA as f64).contains(&region.area());
    (followed && present).then_some(region)
}

fn median(values: impl Iterator<Item = f64>, scratch: &mut Vec<f64>) -> Option<f64> {
    scratch.clear();
    scratch.extend(values);
    let middle = scratch.len().checked_sub(1)? / 2;
    let even = scratch.len().is_multiple_of(2);
    let (_, &mut lower, above) = scratch.select_nth_unstable_by(middle, f64::total_cmp);
    Some(if even { (lower + above.iter().copied().fold(f64::INFINITY, f64::min)) / 2.0 } else { lower })
}

fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
