//! VideoOrbits: the homography between two views, straight from their pixels, and what is built on it.
//!
//! Two views are related by a homography if the camera only panned, tilted, rolled and zoomed between them, or if the
//! scene is flat. An [`Aligner`] finds it, a [`Stabilizer`] smooths or locks a video's path, a [`PatchTracker`] follows
//! a flat patch, a [`Mosaic`] composes many views, and a [`Warper`] draws.
//!
//! ```
//! use kestrel_cv::pixels::{Image, PixelFormat};
//! use kestrel_cv::registration::{AlignOptions, Aligner};
//!
//! let view = |left: f64| {
//!     let shade = |x: f64, y: f64| 128.0 + 50.0 * (x * x / 900.0 + y / 7.0).sin() + 50.0 * (y * y / 700.0).cos();
//!     let pixels = (0..160 * 120).map(|at| shade((at % 160) as f64 + left, (at / 160) as f64) as u8);
//!     Image::new(160, 120, PixelFormat::Grey, pixels.collect())
//! };
//! let mut aligner = Aligner::new(AlignOptions::default(), &kestrel_cv::Device::auto())?;
//! let homography = aligner.align(&view(0.0)?, &view(2.5)?)?.homography.expect("the views overlap");
//! assert!((homography.apply([80.0, 60.0])[0] - 77.5).abs() < 0.05);
//! # Ok::<(), kestrel_cv::Error>(())
//! ```
//!
//! # Method
//!
//! The estimator is the projective flow of Mann and Picard ("Video orbits of the projective group", 1997). Both
//! pictures are blurred into pyramids. From the coarsest level to the finest, one is warped onto the other, their
//! derivatives in x, y and time give a least-squares step for the eight parameters, and the step is composed with the
//! map so far. Gain and offset are two more unknowns in the same equations. Steps use the mean of both pictures'
//! gradients (Benhimane and Malis, 2004), and Tukey's weights, scaled by the geometric mean of the error.
//!
//! The quality of a fit is the agreement of the two pictures' gradients, less what chance would give. A poor fit is
//! tried again from the peaks of an orientation correlation, from feature matches, and from each half of the picture.
//!
//! Every device does the same arithmetic in the same order, so results are identical.

mod aligner;
mod border;
mod compose;
mod estimate;
mod framing;
mod keys;
mod mask;
mod median;
mod mosaic;
mod options;
mod patch;
mod plane;
mod response;
mod shading;
mod sparse;
mod stabilize;
#[cfg(test)]
mod tests;

pub use aligner::{Aligner, Alignment};
pub use compose::Warper;
pub use mosaic::{LeftOut, Mosaic, MosaicOptions, Panorama, Position, Projection};
pub use options::{AlignOptions, Motion};
pub use patch::{Patch, PatchTracker};
pub use response::Response;
pub use stabilize::{StabilizeOptions, Stabilizer, SteadyVideo};
