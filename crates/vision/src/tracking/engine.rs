//! The work on pixels, which each kind of device does in its own way with the same results.

use bytemuck::{Pod, Zeroable};

use super::grid::ScanGrid;
use super::model::Appearance;
use super::patch::{PatchProbe, PatchSample};
use super::view::{Crop, Survey, ViewProbe};
use crate::Result;
use crate::geometry::Size;
use crate::pixels::Input;

/// The side of the window that Lucas-Kanade matches.
pub const FLOW_WINDOW: usize = 8;
/// Motion is measured in these parts of a pixel.
pub const SUBPIXELS: i32 = 256;
pub const MAX_FLOW_STEPS: i32 = 10;
/// A step this short ends the search on the finest level, and one four times as long on the others.
pub const SETTLED_STEP: i32 = 6;
/// The longest step along an axis.
pub const MAX_STEP: f32 = 3.0 * SUBPIXELS as f32;
/// Added to the squared gradients, so that a flat or one-sided window does not leap.
pub const DAMPING: i32 = 256;

/// The sizes of a frame's pyramid, from the frame itself down to about two flow windows.
pub fn pyramid_sizes(frame: Size) -> impl Iterator<Item = Size> {
    let halved = |size: &Size| Size::new(size.width.div_ceil(2), size.height.div_ceil(2));
    std::iter::successors(Some(frame), move |size| Some(halved(size)).filter(|size| size.width.min(size.height) >= 12))
}

/// A point to follow from the previous frame to this one, and back.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct FlowPoint {
    /// A corner between pixels.
    pub position: [i32; 2],
    /// The levels of the pyramid to start and end on.
    pub coarsest: i32,
    pub finest: i32,
}

/// What became of a [`FlowPoint`].
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct PointMotion {
    /// In subpixels.
    pub forward: [i32; 2],
    pub backward: [i32; 2],
    /// Of the windows at both ends of the forward motion.
    pub correlation: f32,
}

/// What is to be read from a frame in one go.
#[derive(Default)]
pub struct Probes {
    pub patches: Vec<PatchProbe>,
    pub crops: Vec<ViewProbe>,
    pub surveys: Vec<ViewProbe>,
}

impl Probes {
    pub fn clear(&mut self) {
        self.patches.clear();
        self.crops.clear();
        self.surveys.clear();
    }

    /// How many there are of each kind.
    pub fn counts(&self) -> [usize; 3] {
        [self.patches.len(), self.crops.len(), self.surveys.len()]
    }
}

/// The answers to [`Probes`], in their order.
#[derive(Default, PartialEq)]
pub struct Readings {
    pub patches: Vec<PatchSample>,
    pub crops: Vec<Crop>,
    pub surveys: Vec<Survey>,
}

pub trait TrackingEngine: Send {
    /// Takes the next frame, and keeps the pyramid of the one before.
    fn load(&mut self, frame: Input) -> Result<()>;

    /// Follows `points` into `motions`, and fills in the peaks of `grid`.
    fn search(
        &mut self,
        models: &mut [Appearance],
        points: &[FlowPoint],
        motions: &mut Vec<PointMotion>,
        grid: &mut ScanGrid,
    ) -> Result<()>;

    /// Reads from the frame what each probe asks for.
    fn examine(&mut self, models: &mut [Appearance], probes: &Probes, readings: &mut Readings) -> Result<()>;
}
