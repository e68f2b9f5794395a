//! Drawing results on a copy of a picture.

use kestrel_cv::features::Keypoint;
use kestrel_cv::geometry::Point;
use kestrel_media::{Canvas, Colour};
use pyo3::prelude::*;

use crate::arrays::{self, Array, rect_of};
use crate::errors::Result;
use crate::picture::Picture;
use crate::process::detached;

/// A box, its label, the number of its colour or none for grey, and its landmarks.
type LabelledBox = ([i32; 4], String, Option<usize>, Vec<Point>);

/// Each keypoint is x, y, size and angle. It and each outline come with the number of a colour.
#[pyfunction]
pub fn draw(
    py: Python<'_>,
    picture: Picture,
    keypoints: Vec<([f32; 4], usize)>,
    outlines: Vec<(Vec<Point>, usize)>,
    boxes: Vec<LabelledBox>,
) -> Result<Array<'_>> {
    let image = detached(py, || {
        let mut image = picture.pixels()?.on_host()?.to_image();
        let mut canvas = Canvas::new(&mut image);
        let line_width = canvas.line_width;
        canvas.line_width /= 2.0;
        // The best come first, and so are drawn last.
        for &([x, y, size, angle], colour) in keypoints.iter().rev() {
            let mut keypoint = Keypoint::new(x, y, size);
            keypoint.angle = angle;
            canvas.keypoint(&keypoint, Colour::nth(colour));
        }
        canvas.line_width = line_width;
        for (corners, colour) in &outlines {
            canvas.polygon(corners, Colour::nth(*colour));
        }
        for (sides, label, colour, landmarks) in boxes.iter().rev() {
            let rect = rect_of(*sides);
            canvas.labelled_box(rect, label, colour.map_or(Colour::GREY, Colour::nth));
            canvas.landmarks(rect, landmarks.iter().copied());
        }
        Ok(image)
    })?;
    Ok(arrays::picture(py, image))
}
