//! Points, boxes and projective maps.

mod homography;
mod point;
mod rect;

pub use homography::Homography;
pub use point::Point;
pub(crate) use point::{distance, extent, length};
pub use rect::{Rect, Size};
