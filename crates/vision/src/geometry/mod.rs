//! Boxes and projective maps.

mod homography;
mod rect;

pub use homography::{Homography, Point};
pub use rect::{Rect, Size};
