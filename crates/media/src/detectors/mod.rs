//! Detectors by name, and their use on decoded pictures and videos.

mod files;
mod follow;
mod model;
mod record;
mod search;
mod weights;

pub use files::{FileInput, FileSearch};
pub use follow::{Follower, Scene};
pub use model::{DetectorModel, DetectorOptions};
pub use record::DetectionRecord;
pub use search::{Detectors, Findings, PictureDetector};
