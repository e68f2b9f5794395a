//! The two kinds of command, as jobs for the pipeline: those whose pictures are independent, and those that need their
//! frames in order.

mod clip;
mod pictures;

pub use clip::{Clip, Frame};
pub use pictures::{Job, each_picture};
