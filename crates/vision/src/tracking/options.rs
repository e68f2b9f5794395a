//! What a tracker is told, and what it reports.

use crate::geometry::Rect;

/// The most objects that one [`Tracker`](super::Tracker) follows at a time.
pub const MAX_OBJECTS: usize = 1024;

/// How a [`Tracker`](super::Tracker) works. The defaults suit all footage.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Seeds the choice of fern features and of warps.
    pub seed: u64,
    /// Whether to go on learning after the first frame. Without it, an object is known only as it looked at first.
    pub learn: bool,
    /// The smallest size at which a lost object is looked for, as the square root of its area in pixels; at least 8.
    /// Halving it makes the scan four times as long. `None` chooses from the sizes of the object and the frame.
    pub min_size: Option<usize>,
}

impl Default for Options {
    fn default() -> Self {
        Self { seed: 0, learn: true, min_size: None }
    }
}

/// Where one object is in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sighting {
    /// Counts from 0, in the order in which objects were added.
    pub id: usize,
    /// The object's box, or `None` while it is lost. It always overlaps the frame, but may stick out of it.
    pub rect: Option<Rect>,
    /// From 0 to 1: how surely the box is on the object. Above 0.7, nine boxes in ten are. 0 while lost.
    pub confidence: f32,
}
