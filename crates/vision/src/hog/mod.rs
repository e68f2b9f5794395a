//! Histograms of oriented gradients with a linear classifier, with the descriptors and boxes of `cv2.HOGDescriptor`.
//!
//! ```
//! use kestrel_cv::Device;
//! use kestrel_cv::hog::{Detector, Hog, Options};
//! # let photo = kestrel_cv::pixels::Image::blank(64, 128, kestrel_cv::pixels::PixelFormat::Rgb)?;
//!
//! for person in Detector::new(&Hog::people(), Options::default(), &Device::auto())?.detect(&photo)? {
//!     println!("{} with a score of {:.2}", person.rect, person.score);
//! }
//! # Ok::<(), kestrel_cv::Error>(())
//! ```
//!
//! Each pixel votes with the strength of its gradient for the two bins nearest to its direction. A *block* of a few
//! *cells* gathers the votes, weighted by a Gaussian and shared between neighbouring cells, and is then normalised.
//! A window's descriptor is all of its blocks, and its score is the descriptor's dot product with a model's weights.
//! A [`Detector`] scores every window at every scale, and keeps the best box of each object. A [`Scanner`] makes
//! OpenCV's calls.
//!
//! A vote's weight is a product of one factor for its row and one for its column, so a block is summed down its columns
//! first, which all the blocks of a row share, and then across. Likewise each row of blocks is multiplied once with every
//! row of the weights, and a window adds up one such product from each of its rows. All devices take these sums in the
//! same order, and so give the same bits.
//!
//! N. Dalal and B. Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.

mod cpu;
mod detector;
mod gpu;
mod model;
mod opencv_file;
mod parameters;
mod plan;
mod scanner;
#[cfg(test)]
mod tests;
mod weights;

pub use detector::{Detector, Options};
pub use model::Hog;
pub use opencv_file::OpenCvFile;
pub use parameters::Parameters;
pub(crate) use plan::{Spot, mirrored};
pub use scanner::{Scanner, Windows};
