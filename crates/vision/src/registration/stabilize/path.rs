//! Following a video's camera: its shots, the crop that each needs, and a plan that looks a fixed way ahead.

use std::collections::VecDeque;

use super::plan::{Planner, Pose, Window};
use crate::geometry::{Homography, Size};
use crate::registration::plane::{self, Map};

/// The path follows motion that outlasts about this share of the frames that it looks ahead.
const SPAN: f64 = 1.0 / 3.0;
/// The crop makes room for the motion that this share of that span leaves out. What is slower can be followed
/// smoothly, so a pan on a tripod costs little of the picture.
const SHAKE_SPAN: f64 = 0.5;
/// A span of up to this many frames leaves out nothing but shake.
const SHORT_SPAN: f64 = 4.0;
/// A chosen crop is a whole number of hundredths, and a need of less than a tenth of one is noise.
const CROP_STEPS: f64 = 100.0;
/// A plan is made this many times while a frame is held back.
const PLANS_PER_HORIZON: usize = 8;
/// The frames before a plan that give it its starting place and speed.
const HISTORY: usize = 2;

/// The least and the most that may be cropped.
pub type CropRange = [f64; 2];

struct Frame {
    size: Size,
    /// Whether it is the first of a shot.
    is_cut: bool,
    /// Whether a plan has given it a window yet.
    is_planned: bool,
    /// In the pixels of the steady picture, whatever the frame's own size.
    pose: Pose,
}

pub struct SmoothPath {
    smoothing: usize,
    crops: CropRange,
    /// The steady picture's size, which is the first frame's.
    output: Option<Size>,
    /// Some frames that were popped, then those whose windows are settled, then the rest.
    frames: VecDeque<Frame>,
    popped: usize,
    settled: usize,
    /// The crop that the present shot has, or is growing to.
    crop: f64,
    /// The size of the last frame that was aligned, and how many frames have come since.
    reference: (Size, usize),
    is_finished: bool,
}

impl SmoothPath {
    pub fn new(smoothing: usize, crops: CropRange) -> Self {
        Self {
            smoothing,
            crops,
            output: None,
            frames: VecDeque::new(),
            popped: 0,
            settled: 0,
            crop: crops[0],
            reference: (Size::new(0, 0), 0),
            is_finished: false,
        }
    }

    /// Takes a frame of `size`, with the map to it across `bridged` frames that could not be aligned.
    pub fn push(&mut self, size: Size, homography: Option<Homography>, bridged: usize) {
        let (is_first, output) = (self.output.is_none(), *self.output.get_or_insert(size));
        let (reference, missed) = self.reference;
        let from = if bridged > 0 { reference } else { self.frames.back().map_or(size, |frame| frame.size) };
        let mut step = homography.map(|homography| {
            let map = plane::facing(&homography, plane::centre(from.into()));
            plane::resizing(size, output) * map * plane::resizing(output, from)
        });
        if bridged > 0 {
            step = step.and_then(|step| self.share_out(step, bridged, output));
        } else if step.is_some() && missed == 1 {
            // The frame before fitted nothing earlier, and this one fits it. After a longer break, as in a fade or a
            // whip pan, the window glides on, since a jump of its own would show.
            self.frames.iter_mut().skip(self.settled).last().into_iter().for_each(|frame| frame.is_cut = true);
        }
        self.reference = if homography.is_some() { (size, 0) } else { (reference, missed + 1) };
        let pose = Pose { step, window: Window::default() };
        self.frames.push_back(Frame { size, is_cut: is_first, is_planned: false, pose });
        self.is_finished = false;
    }

    /// Gives the last `bridged` frames even shares of the motion across them, and returns what is left of it.
    fn share_out(&mut self, mut step: Map, bridged: usize, size: Size) -> Option<Map> {
        let first = self.frames.len().checked_sub(bridged).filter(|first| *first >= self.settled)?;
        let outline = plane::outline(size);
        let moved = plane::quad_between(&outline, &plane::project_quad(&step, &outline)?, 1.0 / (bridged + 1) as f64);
        let share = plane::quad_to_quad(&outline, &moved)?;
        for frame in self.frames.range_mut(first..) {
            (frame.pose.step, step) = (Some(share), step * plane::inverse(&share));
        }
        Some(step)
    }

    pub fn finish(&mut self) {
        self.is_finished = true;
    }

    /// The next frame's correction and crop, once `smoothing` more frames have come.
    pub fn pop(&mut self) -> Option<(Map, f64)> {
        let (ahead, output) = (self.frames.len().checked_sub(self.popped + 1)?, self.output?);
        if ahead < self.smoothing && !self.is_finished {
            return None;
        }
        if self.popped == self.settled {
            self.settle(output);
        }
        let Frame { size, pose: Pose { window, .. }, .. } = self.frames[self.popped];
        if self.popped == HISTORY {
            self.frames.pop_front();
            self.settled -= 1;
        } else {
            self.popped += 1;
        }
        Some((window.correction(output) * plane::resizing(size, output), window.crop))
    }

    /// Plans as far ahead as is known, and settles the first few windows of the plan.
    fn settle(&mut self, output: Size) {
        let next = self.settled;
        let start = (0..=next).rfind(|&frame| self.frames[frame].is_cut).unwrap_or(0);
        let mut end = self.frames.len().min(next + self.smoothing + 1);
        // A last frame that fits nothing may turn out to start a shot.
        if end > next + 1 && self.frames[end - 1].pose.step.is_none() {
            end -= 1;
        }
        let end = (next + 1..end).find(|&frame| self.frames[frame].is_cut).unwrap_or(end);
        let mut poses: Vec<Pose> = self.frames.range(start..end).map(|frame| frame.pose).collect();

        let (planner, span, history) = (Planner::new(output), SPAN * (self.smoothing + 1) as f64, next - start);
        let [least, most] = self.crops;
        if history == 0 {
            self.crop = least;
        }
        let unseen = self.frames.range(start..end).zip(&mut poses).filter(|(frame, _)| !frame.is_planned);
        unseen.for_each(|(_, pose)| pose.window.crop = self.crop);
        if self.crop < most {
            let needed = planner.crop_needed(&poses, (SHAKE_SPAN * span).max(span.min(SHORT_SPAN)));
            self.grow_crop(needed, &mut poses[history..], history == 0);
        }
        // Each plan starts from the last one. A shot's first has none before it.
        for _ in 0..if history == 0 { 3 } else { 1 } {
            planner.plan(&mut poses, history, span);
        }
        self.frames
            .range_mut(start..end)
            .zip(poses)
            .for_each(|(frame, pose)| (frame.pose, frame.is_planned) = (pose, true));
        self.settled = end.min(next + self.smoothing.div_ceil(PLANS_PER_HORIZON));
    }

    /// Grows the crop to hold `needed`: at once at the start of a shot, and else gently, over all of `poses`.
    fn grow_crop(&mut self, needed: f64, poses: &mut [Pose], at_once: bool) {
        if needed <= self.crop + 0.1 / CROP_STEPS {
            return;
        }
        let wanted = ((needed * CROP_STEPS).ceil() / CROP_STEPS).min(self.crops[1]);
        for (pose, frame) in poses.iter_mut().zip(1..) {
            let time = if at_once { 1.0 } else { (f64::from(frame) / self.smoothing as f64).min(1.0) };
            let to_come = (wanted - self.crop) * (1.0 - time * time * (3.0 - 2.0 * time));
            pose.window.crop = wanted - (self.crop - pose.window.crop) - to_come;
        }
        self.crop = wanted;
    }
}
