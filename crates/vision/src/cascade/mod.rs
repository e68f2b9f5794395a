//! Viola-Jones detection, with the boxes, counts, scores and order of OpenCV's `detectMultiScale`.
//!
//! ```
//! use kestrel_cv::Device;
//! use kestrel_cv::cascade::{Cascade, Detector, Options};
//! # let photo = kestrel_cv::pixels::Image::blank(64, 48, kestrel_cv::pixels::PixelFormat::Rgb)?;
//!
//! let mut detector = Detector::new(&Cascade::face(), Options::default(), &Device::auto())?;
//! for face in detector.detect(&photo)? {
//!     println!("{} with {} neighbours", face.rect, face.neighbors);
//! }
//! # Ok::<(), kestrel_cv::Error>(())
//! ```
//!
//! The picture is reduced again and again by the scale factor, and a fixed window slides over each of those levels.
//! In each window a chain of stages adds up the votes of small decision trees, and drops the window as soon as a sum
//! falls short. The trees compare sums over boxes, which an integral image gives in four reads: Haar features,
//! normalised by the window's contrast, or local binary patterns. Windows that pass every stage are grouped, and a
//! group with enough members is a detection.
//!
//! P. Viola and M. Jones, "Rapid object detection using a boosted cascade of simple features", CVPR 2001;
//! R. Lienhart and J. Maydt, "An extended set of Haar-like features for rapid object detection", ICIP 2002;
//! S. Liao et al., "Learning multi-scale block local binary patterns for face recognition", ICB 2007.

mod arithmetic;
mod branches;
mod cpu;
mod detector;
mod file;
mod gpu;
pub(crate) mod model;
mod options;
mod plan;
mod read_xml;
#[cfg(test)]
mod tests;
mod write_xml;

pub(crate) use arithmetic::flat_normaliser;
pub use detector::{Detector, Stats};
pub use file::Cascade;
pub(crate) use gpu::EXACT_HEADER;
pub use options::Options;

pub use crate::detection::{Detection, group_rectangles};
