use kestrel_cv::detection::{Detection, Sightings};
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::Image;

use super::paint::Paintable;
use super::style::Redaction;
use crate::detectors::{Follower, Scene};

/// Hides boxes in a video, bridging their gaps and extending their ends. So frames come out late, by the larger of
/// [`Redaction::gap`] and [`Redaction::hold`].
///
/// `T` is whatever travels with a frame, such as its time.
#[derive(Debug)]
pub struct VideoRedactor<T, P = Image> {
    redaction: Redaction,
    follower: Follower<(T, P)>,
}

impl<T, P: Paintable> VideoRedactor<T, P> {
    /// Starts a video.
    pub fn new(redaction: Redaction) -> Self {
        Self { redaction, follower: Follower::new(redaction.track_options(), 1) }
    }

    /// Takes a frame and its boxes, and returns an earlier frame once all of that one's boxes are known.
    pub fn push(&mut self, tag: T, frame: P, boxes: Vec<Rect>) -> Option<(T, P)> {
        self.push_and_list(tag, frame, &boxes).map(|(painted, _)| painted)
    }

    /// Returns the earliest waiting frame. At the video's end, call it until none is left.
    pub fn pop(&mut self) -> Option<(T, P)> {
        self.pop_and_list().map(|(painted, _)| painted)
    }

    pub(super) fn hold(&self) -> usize {
        self.redaction.hold
    }

    pub(super) fn push_and_list(&mut self, tag: T, mut frame: P, boxes: &[Rect]) -> Option<Sightings<(T, P)>> {
        let (size, format, bytes) = frame.samples();
        let scene = Scene::of(size, format, bytes);
        let detections = Vec::from_iter(boxes.iter().map(|&rect| Detection::new(rect, 1.0)));
        self.follower.push((tag, frame), scene, &detections).map(|ready| self.paint(ready))
    }

    pub(super) fn pop_and_list(&mut self) -> Option<Sightings<(T, P)>> {
        self.follower.pop().map(|ready| self.paint(ready))
    }

    fn paint(&self, ((tag, mut frame), sightings): Sightings<(T, P)>) -> Sightings<(T, P)> {
        self.redaction.apply(&mut frame, &Vec::from_iter(sightings.iter().map(|sighting| sighting.detection.rect)));
        ((tag, frame), sightings)
    }
}
