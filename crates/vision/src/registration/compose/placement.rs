//! Where a picture is drawn, described the same way to every device. It is laid out as in `compose.cl`.

use bytemuck::{Pod, Zeroable};

use crate::geometry::{Rect, Size};
use crate::registration::plane::{self, Map};

/// A reduced picture is averaged over at most this many samples each way.
const MAX_SAMPLES: f64 = 16.0;

/// The samples each way in a pixel of the canvas that spans `reduction` pixels of the picture.
pub fn samples_for(reduction: f64) -> i32 {
    (reduction - 0.4).ceil().clamp(1.0, MAX_SAMPLES) as i32
}

/// Where a picture goes on a canvas.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Placement {
    /// From the canvas to the picture.
    pub map: [f32; 9],
    /// The picture's edges on the canvas, as lines that give the distance inside.
    pub edges: [[f32; 3]; 4],
    /// The canvas pixels that it may touch: left, top, right and bottom.
    pub bounds: [i32; 4],
    /// Samples each way in a pixel of the canvas.
    pub samples: i32,
}

impl Placement {
    /// `None` if `to_canvas` puts none of the picture on the canvas.
    pub fn new(to_canvas: &Map, picture: Size, canvas: Size) -> Option<Self> {
        let to_picture = plane::inverse(&plane::balanced(*to_canvas));
        let covered = plane::visible_part(&to_picture, &plane::outline(canvas), picture);
        let bounds = plane::bounds(covered.iter().copied(), 1.0, canvas.into())?;
        let middle = plane::middle(&covered);
        let mirror = Map::from_diagonal(&[-1.0, 1.0, 1.0].into());
        let [_, reduction] = plane::stretch(&to_picture, middle).or(plane::stretch(&(mirror * to_picture), middle))?;
        Some(Self {
            map: std::array::from_fn(|index| to_picture[(index / 3, index % 3)] as f32),
            edges: plane::edges(&to_picture, picture).map(|line| line.map(|value| value as f32)),
            bounds: [bounds.x, bounds.y, bounds.right(), bounds.bottom()],
            samples: samples_for(reduction),
        })
    }

    /// The share of the canvas pixel `(x, y)` that the picture covers. Over any box, it is least at a corner.
    #[inline(always)]
    pub fn coverage(&self, x: f32, y: f32) -> f32 {
        let mut inside = 0.5;
        for edge in &self.edges {
            let distance = edge[0] * x + (edge[1] * y + edge[2]);
            inside = if distance < inside { distance } else { inside };
        }
        (inside + 0.5).max(0.0)
    }

    /// Whether the picture covers every pixel of its bounds in full.
    pub fn fills_bounds(&self) -> bool {
        plane::corners(self.rect()).iter().all(|&[x, y]| self.coverage(x as f32, y as f32) >= 1.0)
    }

    pub fn rect(&self) -> Rect {
        let [left, top, right, bottom] = self.bounds;
        Rect::new(left, top, right - left, bottom - top)
    }
}
