//! Finding faces with YuNet, a small neural network, with the boxes, landmarks and scores of `cv2.FaceDetectorYN`.
//!
//! ```no_run
//! use kestrel_cv::Device;
//! use kestrel_cv::network::{Detector, Network, Options};
//! # let photo = kestrel_cv::pixels::Image::blank(64, 48, kestrel_cv::pixels::PixelFormat::Rgb)?;
//!
//! let network = Network::load("face_detection_yunet_2023mar.onnx")?;
//! for face in Detector::new(&network, Options::default(), &Device::auto())?.detect(&photo)? {
//!     println!("{} with a score of {:.2}", face.rect, face.score);
//! }
//! # Ok::<(), kestrel_cv::Error>(())
//! ```
//!
//! After one ordinary convolution, the network is a graph of *units*. A unit mixes each pixel's channels (a pointwise
//! convolution), filters each channel by itself over 3x3 pixels (a depthwise one), and drops what is negative. Between
//! units, maps are halved by pooling, or doubled and added to a finer one. Three last units, the *heads*, give a score,
//! a box and five landmarks for each cell of 8, 16 and 32 pixels. Of boxes that overlap, the best is kept.
//!
//! Every sum starts from its bias and takes its terms in one order, each with a fused multiply-add, so all devices give
//! the same bits. The file's graph is read, not assumed, but this is no general inference engine.
//!
//! W. Wu, H. Peng and S. Yu, "YuNet: a tiny millisecond-level face detector", Machine Intelligence Research, 2023.

mod cells;
mod cpu;
mod detector;
mod gpu;
mod graph;
mod model;
mod onnx;
mod options;
#[cfg(test)]
mod tests;
mod views;

pub use detector::Detector;
pub use model::Network;
pub use options::Options;
