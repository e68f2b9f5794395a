//! Boxes on photos, in the formats of labelling tools: Pascal VOC, YOLO and COCO, and OpenCV's lists.
//!
//! ```no_run
//! use kestrel_cv::geometry::Size;
//! use kestrel_cv::labels::LabelSet;
//!
//! let set = LabelSet::load("annotations/instances_default.json")?.only(Some("plate"))?;
//! for picture in &set.pictures {
//!     # let size = Size::new(640, 480);
//!     // `size` is that of the decoded picture.
//!     for label in picture.labels(size, || None)? {
//!         println!("{}: {}", picture.path.display(), label.rect);
//!     }
//! }
//! # Ok::<(), kestrel_cv::Error>(())
//! ```
//!
//! Boxes become pixels only once the picture's size is known, since YOLO gives shares of it and the other formats may
//! describe a larger or a turned copy. `kestrel_media::models::read_labels` also finds the labels of a folder.

mod coco;
mod folder;
mod lists;
mod paths;
mod picture;
mod set;
#[cfg(test)]
mod tests;
mod voc;
mod write;
mod yolo;

pub use folder::photos_beside;
pub use lists::{ListEntry, check_label, read_list};
pub use picture::{Label, LabelledPicture};
pub use set::LabelSet;
pub use write::{FoundObjects, LabelFormat, LabelWriter};
