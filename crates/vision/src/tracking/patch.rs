//! The 16x16 patches that the detector reads from boxes.

use bytemuck::{Pod, Zeroable};

use super::region::Region;
use crate::geometry::Size;

/// Cells on each side of a patch. Patches are placed in sixteenths of a pixel, so a box that is `n` pixels wide has
/// cells that are exactly `n` sixteenths wide.
pub const SIDE: usize = 16;
pub const CELLS: usize = SIDE * SIDE;
/// A normalised patch holds, for 8x8 places, how strongly brightness rises to the right, left, bottom and top.
/// Edges tell an object from its background far better than the cells do, whose correlation is mostly that of shading.
pub const PATCH_BYTES: usize = 4 * PLACES * PLACES;
pub const PLACES: usize = SIDE / 2;
/// Weighs the places of a patch along each axis, since a box's rim is often background.
pub const TAPER: [i32; PLACES] = [5, 10, 14, 16, 16, 14, 10, 5];
/// A normalised patch is centred on 128, and this is the length of what remains.
pub const PATCH_LENGTH: f32 = 640.0;
/// The largest area of a box: 255 times this fits the 32 bits of a cell's sum.
pub const MAX_AREA: usize = 1 << 24;

/// Where to read a patch, and what to find out about it. Lengths are in sixteenths of a pixel.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct PatchProbe {
    /// The top-left corner.
    pub x: i32,
    pub y: i32,
    pub cell_width: i32,
    pub cell_height: i32,
    /// How far each row of cells lies to the right of the one above, times 16. With `shear_y`, it makes a rotation.
    pub shear_x: i32,
    /// How far each column lies below the one to its left, times 16.
    pub shear_y: i32,
    /// One over the area of a cell.
    pub scale: f32,
    /// The index of the model to ask.
    pub model: u32,
    /// Any of [`Self::LEAVES`], [`Self::POSITIVES`] and [`Self::NEIGHBOURS`].
    pub wants: u32,
}

impl PatchProbe {
    pub const LEAVES: u32 = 1;
    /// The patch, and its correlation with the object's.
    pub const POSITIVES: u32 = 2;
    /// That, and its correlation with the background's.
    pub const NEIGHBOURS: u32 = 6;

    /// Reads `region`, turned by a small angle in radians.
    pub fn new(region: Region, angle: f64, frame: Size, model: usize, wants: u32) -> Self {
        // Whatever the box, a cell fits in the frame and its sum in 32 bits.
        let width = region.width.round().clamp(1.0, (frame.width * SIDE) as f64);
        let height = region.height.round().clamp(1.0, (frame.height * SIDE).min(MAX_AREA / width as usize) as f64);
        let sixteenths = |pixels: f64| (pixels * 16.0).round() as i32;
        Self {
            x: sixteenths(region.x - width / 2.0),
            y: sixteenths(region.y - height / 2.0),
            cell_width: width as i32,
            cell_height: height as i32,
            shear_x: sixteenths(-angle * height),
            shear_y: sixteenths(angle * width),
            scale: 1.0 / (width * height) as f32,
            model: model as u32,
            wants,
        }
    }
}

/// A patch, and what a model makes of it. What the [`PatchProbe`] did not ask for is zero.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct PatchSample {
    pub patch: [u8; PATCH_BYTES],
    /// The leaf that the patch reaches in each fern.
    pub leaves: [u16; 16],
    /// The variance of the cells, times 2¹⁶.
    pub spread: u32,
    /// The highest correlation, or 0, with the earlier half of the object's patches.
    pub early: f32,
    /// The same for all of the object's patches.
    pub positive: f32,
    /// The same for the background's patches.
    pub negative: f32,
}

impl PatchSample {
    /// Relative similarity: how much nearer the object is than the background, from 0 to 1.
    pub fn confidence(&self) -> f64 {
        self.relative(self.positive)
    }

    /// The mean of that and the conservative similarity, which late and perhaps mistaken lessons cannot raise.
    pub fn strength(&self) -> f64 {
        (self.confidence() + self.relative(self.early)) / 2.0
    }

    /// How well the box sits on the object. Early views count for half, which holds it to what was first meant.
    pub fn fit(&self) -> f64 {
        (f64::from(self.positive) + f64::from(self.early)) / 2.0
    }

    fn relative(&self, correlation: f32) -> f64 {
        let distance = |correlation: f32| (1.0 - f64::from(correlation)).max(1e-6);
        distance(self.negative) / (distance(self.negative) + distance(correlation))
    }
}

/// What correlation needs to know of a patch besides its cells.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Moments {
    pub sum: u32,
    /// One over the square root of the spread.
    pub scale: f32,
}

impl Moments {
    /// The moments and the spread.
    #[inline(always)]
    pub fn of(cells: &[u8; CELLS]) -> (Self, u32) {
        let sum: u32 = cells.iter().map(|&cell| u32::from(cell)).sum();
        let squares: u32 = cells.iter().map(|&cell| u32::from(cell) * u32::from(cell)).sum();
        let spread = CELLS as u32 * squares - sum * sum;
        (Self { sum, scale: 1.0 / (spread.max(1) as f32).sqrt() }, spread)
    }
}
