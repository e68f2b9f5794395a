//! SURF, with the filter sizes, sampling and angle conventions of OpenCV's.

mod describe;
mod detect;

pub use describe::{angle, describe, weights};
pub use detect::detect;

pub const DETECT_SOURCE: &str = include_str!("detect.cl");
pub const DESCRIBE_SOURCE: &str = include_str!("describe.cl");
