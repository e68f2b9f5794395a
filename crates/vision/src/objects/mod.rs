//! Learning an object from one picture, then finding or naming it from new viewpoints, with receptive field
//! co-occurrence histograms (RFCH; Ekvall and Kragic, IROS 2005).
//!
//! A picture is reduced to a grid of samples, usually one for each 2x2 pixels, and each sample gets seven descriptors
//! of colour and texture. Learning clusters the object's own descriptors by k-means, labels each sample with its
//! cluster, and counts the pairs of labels that lie close together. That histogram holds no geometry, so it survives
//! rotation, bending and partial cover, and it needs no keypoints.
//!
//! A [`Finder`] labels a scene with a view's clusters, counts pairs once for each cell of 8x8 samples, and sums the
//! cells into an integral histogram. Half-overlapping windows of many sizes and shapes are compared with the view by
//! histogram intersection, with each bin weighted by how specific it is to the object, both in the learning picture and
//! in the scene. The best windows then move their edges until they fit, and one whose content repeats is cut into copies.
//! A [`Classifier`] compares one histogram of the whole picture by chi-squared.
//!
//! Every sum is of integers, so all devices give the same models, boxes and scores.
//!
//! ```
//! use kestrel_cv::Device;
//! use kestrel_cv::geometry::Rect;
//! use kestrel_cv::objects::{FindOptions, Finder, LearnOptions, Learner, Model};
//! # use kestrel_cv::pixels::{Image, PixelFormat};
//! # let ball_at = |left: usize, top: usize| {
//! #     let is_ball = |i: usize| (left..left + 64).contains(&(i % 320)) && (top..top + 64).contains(&(i / 320));
//! #     let pixels = (0..320 * 240).flat_map(|i| if is_ball(i) { [220, 40, 30] } else { [60, 120, 90] });
//! #     Image::new(320, 240, PixelFormat::Rgb, pixels.collect())
//! # };
//! # let (photo, scene) = (ball_at(30, 40)?, ball_at(192, 128)?);
//!
//! let device = Device::auto();
//! let view = Learner::new(LearnOptions::default(), &device)?.learn(&photo, Rect::new(30, 40, 64, 64).into())?;
//! let model = Model::default().with_view("ball", view)?;
//!
//! let found = Finder::new(&model, FindOptions::default(), &device)?.find(&scene)?;
//! assert_eq!((found[0].name.as_str(), found[0].rect), ("ball", Rect::new(192, 128, 64, 64)));
//! # Ok::<(), kestrel_cv::Error>(())
//! ```

mod classify;
mod codebook;
mod copies;
mod cpu;
mod engine;
mod engines;
mod find;
mod gpu;
mod grid;
mod learn;
mod model;
mod outline;
mod search;
#[cfg(test)]
mod tests;
mod votes;
mod windows;

pub use classify::{Classifier, Named};
pub use codebook::Descriptor;
pub use find::{FindOptions, Finder, Found};
pub use learn::{LearnOptions, Learner};
pub use model::{Model, View};
pub use outline::Outline;
pub use votes::VoteMap;
