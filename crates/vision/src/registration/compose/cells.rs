//! A blend as square cells of the canvas, described the same way to every device. It is laid out as in `blend.cl`.
//!
//! All that varies slowly is worked out for the corners of the cells: where they are in each picture, the gains, and
//! which picture is shown. Drawing interpolates between the corners, and so knows nothing of surfaces or lenses.

use bytemuck::{Pod, Zeroable};
use nalgebra::Vector3;

use super::placement::samples_for;
use crate::geometry::{Size, distance, extent};
use crate::pixels::FrameFormat;
use crate::registration::plane::Map;

/// The side of a cell, in pixels.
pub const CELL: usize = 16;
/// The weight of a picture that claims nothing, so that it shows where no other does.
pub const FAINTEST_CLAIM: f32 = 1e-6;

/// The largest value that a sample of such a picture has. Samples of 8-bit pictures have 8 more bits of fraction.
pub fn full_sample(format: FrameFormat) -> i32 {
    if format.depth == 8 { 255 << 8 } else { format.max_sample().into() }
}

/// One picture at a corner of a cell.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Corner {
    /// Where it is in the picture: x and y times the depth, and the depth. Interpolating these is exact on a plane.
    pub point: [f32; 3],
    /// 1 if this picture is the one to show here, or else 0.
    pub claim: f32,
    /// From samples to the canvas's values, for red, green and blue. The fourth is 0.
    pub gains: [f32; 4],
}

/// How a picture takes part in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Role(pub i32);

impl Role {
    /// It is the only one, and is opaque all over the cell.
    pub const ALONE: Self = Self(0);
    /// It is mixed with others by its claim.
    pub const SHARED: Self = Self(1);
    /// It only fills what the pieces before it leave open.
    pub const SPARE: Self = Self(2);
}

/// One picture's part in one cell.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Piece {
    /// Top left, top right, bottom left, bottom right. The last three are the first pixels of other cells.
    pub corners: [Corner; 4],
    pub picture: i32,
    /// Samples each way in a pixel of the canvas.
    pub samples: i32,
    pub role: Role,
}

impl Piece {
    /// A [shared](Role::SHARED) piece; `None` if a picture of `size` does not reach into the cell.
    pub fn new(picture: usize, size: Size, corners: [Corner; 4]) -> Option<Self> {
        let mut piece = Self { corners, picture: picture as i32, samples: 1, role: Role::SHARED };
        let Some(points) = piece.points() else {
            // Only in a very small canvas can a cell reach from the picture to behind its camera.
            let is_near = |corner: &Corner| (0..2).all(|axis| corner.point[axis].abs() < 1e5 * corner.point[2]);
            return corners.iter().any(is_near).then_some(piece);
        };
        let [low, high] = extent(points);
        piece.samples = samples_for(distance(points[0], points[1]).max(distance(points[0], points[2])) / CELL as f64);
        let reaches = |axis: usize, side: usize| high[axis] > -0.5 && low[axis] < side as f64 - 0.5;
        (reaches(0, size.width) && reaches(1, size.height)).then_some(piece)
    }

    /// Where the corners are in the picture, if all are in front of its camera.
    pub fn points(&self) -> Option<[[f64; 2]; 4]> {
        let point = |Corner { point: [x, y, depth], .. }| [f64::from(x / depth), f64::from(y / depth)];
        self.corners.iter().all(|corner| corner.point[2] > 0.0).then(|| self.corners.map(point))
    }
}

/// The pieces of whole rows of cells.
#[derive(Default)]
pub struct Strip {
    pub pieces: Vec<Piece>,
    /// For each cell, where its pieces end.
    pub ends: Vec<u32>,
}

impl Strip {
    /// Gives the pieces that were added since the last call to the next cell.
    pub fn end_cell(&mut self) {
        self.ends.push(self.pieces.len() as u32);
    }

    /// Row `row` of a canvas `width` wide, with a deep picture of `size` drawn as it is.
    pub(super) fn of_one_picture(to_picture: &Map, size: Size, width: usize, row: usize) -> Self {
        let mut strip = Self::default();
        for column in 0..width.div_ceil(CELL) {
            let corner = |at: usize| {
                let point =
                    to_picture * Vector3::new(((column + at % 2) * CELL) as f64, ((row + at / 2) * CELL) as f64, 1.0);
                Corner { point: point.cast::<f32>().into(), claim: 1.0, gains: [1.0, 1.0, 1.0, 0.0] }
            };
            strip.pieces.extend(Piece::new(0, size, std::array::from_fn(corner)));
            strip.end_cell();
        }
        strip
    }

    pub(super) fn joined(strips: Vec<Self>) -> Self {
        let mut all = Self::default();
        for Self { pieces, ends } in strips {
            all.ends.extend(ends.iter().map(|end| end + all.pieces.len() as u32));
            all.pieces.extend(pieces);
        }
        all
    }
}
