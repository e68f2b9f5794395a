//! What every detector shares: its interface, its results, and what is done with them.
//!
//! ```
//! use kestrel_cv::detection::DetectorSpec;
//! use kestrel_cv::{Device, cascade};
//! # let photo = kestrel_cv::pixels::Image::blank(64, 48, kestrel_cv::pixels::PixelFormat::Rgb)?;
//!
//! let spec: &dyn DetectorSpec = &(cascade::Cascade::face(), cascade::Options::default());
//! for found in spec.detector(&Device::auto())?.detect((&photo).into())? {
//!     println!("{} with a confidence of {}", found.rect, found.confidence());
//! }
//! # Ok::<(), kestrel_cv::Error>(())
//! ```

mod evaluation;
mod found;
pub(crate) mod group;
mod search;
mod suppress;
mod sweep;
mod tracks;

pub use evaluation::{Evaluation, Matches, OperatingPoint};
pub use found::Detection;
pub use group::group_rectangles;
pub(crate) use search::check_search;
pub(crate) use suppress::share_inside;
pub use suppress::suppress_overlaps;
pub use tracks::{Sighting, Sightings, TrackOptions, Tracks};

use crate::pixels::Input;
use crate::{Device, Result, Timings};

/// A detector of any kind, on one device.
pub trait Detect: Send {
    /// The objects in `picture`, with the least delay.
    fn detect(&mut self, picture: Input) -> Result<Vec<Detection>>;

    /// The objects in each of `pictures`. The CPU sleeps while a GPU works, which leaves its core to other threads.
    fn detect_batch(&mut self, pictures: &[Input]) -> Result<Vec<Vec<Detection>>>;

    /// Where the last picture was searched, and how long that took.
    fn timings(&self) -> &Timings;
}

/// A model with its options, such as `(Cascade, cascade::Options)`. It makes a detector for each thread or device.
pub trait DetectorSpec: Send + Sync {
    /// Checks the options, and makes a detector.
    fn detector(&self, device: &Device) -> Result<Box<dyn Detect>>;

    /// Whether its detectors look at colour. If not, decoding grey is enough.
    fn needs_colour(&self) -> bool;

    /// The [confidence](Detection::confidence) that all of their detections are above.
    fn confidence_floor(&self) -> f64;
}
