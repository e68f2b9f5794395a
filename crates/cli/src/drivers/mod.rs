//! The two ways in which commands go through their inputs.

mod clip;
mod independent;
mod inputs;
mod sink;

pub use clip::{Clip, Frame, Pass};
pub use independent::{Job, each_picture};
