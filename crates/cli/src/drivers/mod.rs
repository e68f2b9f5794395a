//! The two ways in which commands go through their inputs.

mod clip;
mod crew;
mod independent;
mod inputs;
mod ordered;
mod sink;

#[allow(unused_imports)]
pub use clip::{Clip, Frame, Pass};
#[allow(unused_imports)]
pub use independent::{Job, each_picture};
