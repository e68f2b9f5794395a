//! Long-term tracking of any object from one box: Tracking-Learning-Detection.
//!
//! The plan is that of Kalal, Mikolajczyk and Matas ("Tracking-Learning-Detection", PAMI 2012). These parts run on
//! each frame:
//!
//! - The **flow** follows a grid of points with pyramidal Lucas-Kanade, keeps those that come back to their start
//!   when followed backwards and that still look alike, and moves the box by their median. A ring of
//!   points around the box tells the object from the ground that it moves over.
//! - A **survey** around that box is scored by a correlation filter on gradients and colours, and by a histogram of
//!   the object's colours. Its peak is the tracker's box, whose shape follows the filter and the patch of colour.
//! - The **detector** scans every position and size. A window is 16x16 cells, each the mean of its pixels. It must pass
//!   a variance filter, then random ferns of 2-bit binary patterns, then a nearest-neighbour test on a normalised
//!   patch of its edges. The best windows, and the tracker's box, are then polished to a fraction of a cell.
//! - The **integrator** weighs the evidence of all these for each box, and chooses one or none.
//! - **Learning** runs while the track is trusted. The P expert teaches the box as the object, and the N expert teaches
//!   that whatever was found elsewhere, other objects included, is background. The model has a fixed size.
//!
//! Pixels are worked on in integers, and the few floating-point steps have a fixed order, so every device and thread
//! count reports the same boxes.
//!
//! ```
//! use kestrel_cv::tracking::{Options, Tracker};
//! use kestrel_cv::{Device, geometry::Rect, pixels::{Image, PixelFormat}};
//!
//! let blocks = (0..200 * 120_u64).map(|i| ((i % 200 / 5 * 7919 + i / 1000 * 613).pow(2) % 251) as u8);
//! let scene = Image::new(200, 120, PixelFormat::Grey, blocks.collect())?;
//! let frame = |left| scene.view().crop(Rect::new(left, 0, 160, 120)).unwrap();
//!
//! let mut tracker = Tracker::new(Options::default(), &Device::auto())?;
//! tracker.start(frame(0), &[Rect::new(60, 40, 40, 40)])?;
//! assert_eq!(tracker.update(frame(3))?[0].rect, Some(Rect::new(57, 40, 40, 40)));
//! # Ok::<(), kestrel_cv::Error>(())
//! ```

mod convoy;
mod cpu;
mod curves;
mod engine;
mod evidence;
mod filter;
mod first_frame;
mod gpu;
mod grid;
mod integrator;
mod lead;
mod learning;
mod lineup;
mod look;
mod median_flow;
mod model;
mod object;
mod options;
mod palette;
mod patch;
mod polish;
mod region;
mod silhouette;
mod target;
#[cfg(test)]
mod tests;
mod tracker;
mod video;
mod view;
mod work;

pub use lineup::{FaceCount, Lineup, Start};
pub use object::Object;
pub use options::{MAX_OBJECTS, Options, Sighting};
pub use tracker::Tracker;
