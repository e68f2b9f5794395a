//! The copies of a picture that a thorough search looks at.
//!
//! The network finds upright faces of about 10 to 300 pixels in fair light. Halved copies bring larger faces into that
//! range, turned ones make tilted faces upright, and a brightened mirror image with its own halves gives dark and
//! doubtful faces a second chance. Reflecting those halves at their edges completes a face that is cut.
//! Copies are made with integer arithmetic, so they are the same on every device.

use bytemuck::{Pod, Zeroable};
use nalgebra::{Matrix2, Matrix3, Vector2};

use crate::geometry::Size;
use crate::pixels::check_size;

/// A picture's range of levels is measured at this many pixels each way.
pub const LEVEL_SAMPLES: usize = 64;
/// So many of those are left out at each end of the range, so that a lamp does not count.
pub const OUTLIERS: usize = LEVEL_SAMPLES * LEVEL_SAMPLES / 100;
/// A narrower range is taken to be this wide, or noise would become texture.
pub const LEAST_RANGE: usize = 32;
/// Halving ends once the shorter side is within this, so that no face is too large for the last copy.
const SMALLEST_SIDE: usize = 200;
/// The cosines and sines of the turns. The network copes with a tilt of about 45 degrees either way.
const TURNS: [[f64; 2]; 3] = [[0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
/// Turned faces are rare, and turned scenery often looks like one.
const DOUBT_OF_TURNED: f64 = 0.4;
/// The pixels that are reflected at each edge: one cell of the coarsest head.
const BORDER: usize = 32;

/// How a copy is made from its source, laid out as in `resample.cl`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Resampling {
    /// From a pixel within the copy's border to its first pixel in the source, row by row.
    pub matrix: [i32; 6],
    pub width: i32,
    pub height: i32,
    /// So many of the pixels at each edge are a reflection of those within.
    pub border: i32,
    /// Whether it is the rounded mean of the 2x2 pixels from there on. The last column and row count again if need be.
    pub halves: i32,
    /// Whether each level becomes the square root of its place in its colour's range, which also removes a cast.
    pub brightens: i32,
    /// On a GPU, where the copy starts among all copies.
    pub first_pixel: u32,
}

/// The picture itself, or a copy of it.
#[derive(Clone, Debug)]
pub struct View {
    /// The earlier view that it is made from.
    pub source: Option<usize>,
    pub resampling: Option<Resampling>,
    size: Size,
    /// From the view to the picture, with (0, 0) at the corner of the first pixel.
    to_picture: Matrix3<f64>,
    /// The share of the way from the minimum score to 1 that a face must also go.
    doubt: f64,
}

impl View {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_reflected(&self) -> bool {
        self.resampling.is_some_and(|resampling| resampling.border > 0)
    }

    pub fn min_score(&self, min_score: f64) -> f64 {
        min_score + self.doubt * (1.0 - min_score)
    }

    pub fn to_picture(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let map = &self.to_picture;
        [0, 1].map(|axis| (map[(axis, 0)] * f64::from(x) + map[(axis, 1)] * f64::from(y) + map[(axis, 2)]) as f32)
    }

    /// The width and height in the picture of a box in the view.
    pub fn sides(&self, [width, height]: [f32; 2]) -> [f32; 2] {
        let map = self.to_picture.abs();
        [0, 1].map(|axis| (map[(axis, 0)] * f64::from(width) + map[(axis, 1)] * f64::from(height)) as f32)
    }

    pub fn is_mirrored(&self) -> bool {
        self.to_picture.determinant() < 0.0
    }
}

/// The views to search in a picture of `size`. The first is the picture itself.
pub fn plan(size: Size, thorough: bool) -> Vec<View> {
    let mut views = vec![View { source: None, resampling: None, size, to_picture: Matrix3::identity(), doubt: 0.0 }];
    if !thorough {
        return views;
    }
    add_halves(&mut views);
    let levels = views.len();
    views.push(about_centre(&views, 0, Matrix2::new(-1.0, 0.0, 0.0, 1.0), true, 0.0));
    add_halves(&mut views);
    // Each size of face is in range at several levels, so every other level is enough for turned ones.
    for level in (usize::from(levels > 1)..levels).step_by(2) {
        for [cosine, sine] in TURNS {
            views.push(about_centre(&views, level, Matrix2::new(cosine, -sine, sine, cosine), false, DOUBT_OF_TURNED));
        }
    }
    // Reflecting the largest copy too would add a third to the work, for few more faces.
    for level in usize::from(levels > 1)..levels {
        views.extend(reflected(&views, levels + level));
    }
    views
}

/// Halves the last view until no face is too large for the network.
fn add_halves(views: &mut Vec<View>) {
    while let Some(size) = views.last().map(View::size).filter(|size| size.width.min(size.height) > SMALLEST_SIDE) {
        let half = Size::new(size.width.div_ceil(2), size.height.div_ceil(2));
        views.push(copy(views, views.len() - 1, half, Matrix3::new_scaling(2.0), false, 0.0));
    }
}

/// A copy with a border, unless that makes it larger than a picture can be.
fn reflected(views: &[View], source: usize) -> Option<View> {
    let size = Size::new(views[source].size.width + 2 * BORDER, views[source].size.height + 2 * BORDER);
    check_size(size).ok()?;
    let mut view = copy(views, source, size, Matrix3::identity(), false, 0.0);
    view.resampling.as_mut()?.border = BORDER as i32;
    view.to_picture.prepend_translation_mut(&Vector2::repeat(-(BORDER as f64)));
    Some(view)
}

/// A copy that `linear` mirrors or turns by right angles.
fn about_centre(views: &[View], source: usize, linear: Matrix2<f64>, brightens: bool, doubt: f64) -> View {
    let sides = Vector2::new(views[source].size.width as f64, views[source].size.height as f64);
    let own_sides = linear.abs() * sides;
    let to_source = linear.to_homogeneous().append_translation(&((sides - linear * own_sides) / 2.0));
    copy(views, source, Size::new(own_sides.x as usize, own_sides.y as usize), to_source, brightens, doubt)
}

fn copy(views: &[View], source: usize, size: Size, to_source: Matrix3<f64>, brightens: bool, doubt: f64) -> View {
    let half_pixel = Vector2::repeat(0.5);
    let between_centres = to_source.prepend_translation(&half_pixel).append_translation(&-half_pixel);
    let resampling = Resampling {
        matrix: std::array::from_fn(|entry| between_centres[(entry / 3, entry % 3)].floor() as i32),
        width: size.width as i32,
        height: size.height as i32,
        border: 0,
        halves: (to_source[(0, 0)] == 2.0).into(),
        brightens: brightens.into(),
        first_pixel: 0,
    };
    let to_picture = views[source].to_picture * to_source;
    View { source: Some(source), resampling: Some(resampling), size, to_picture, doubt }
}
