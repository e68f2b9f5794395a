//! SIFT (Lowe, *Distinctive Image Features from Scale-Invariant Keypoints*, 2004), with the conventions of OpenCV's.
//!
//! The picture is doubled, and blurred step by step into *layers*. When the blur has doubled, every second sample starts
//! the next *octave*. A keypoint is an extremum, in position and scale, of the difference of neighbouring layers. Each
//! main direction of the gradients around it gives one angle, and one descriptor: their histograms in a 4x4 grid.
//!
//! Every device blurs with the same operations in the same order. Histograms are sums of integers, taken from layers
//! that are rounded to 256ths of a grey level, so their order does not matter.

mod cpu;
mod gpu;
mod plan;

pub use cpu::{CpuSift, Layers};
pub use gpu::GpuSift;
pub use plan::{SiftPlan, Upscale};
