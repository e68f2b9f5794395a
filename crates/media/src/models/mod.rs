//! Making models from files and folders, the same way for the command and for Python.
//!
//! Each job tells a [`Host`](crate::job::Host) of its progress and of pictures that cannot be used. The host decides
//! whether such a picture ends the job. None of them writes a model: see `update` and `save` on the models themselves.

mod evaluation;
mod faces;
mod gallery_sheet;
mod labels;
mod mistakes;
mod objects;
mod photos;
mod sample;
mod training;

pub use evaluation::{USUAL_OVERLAP, evaluate, labels_to_evaluate, options_for_evaluation};
pub use faces::{Portrait, add_portraits, face_pixels, face_search, identify, list_portraits, want_for_faces};
pub use gallery_sheet::draw_gallery;
pub use labels::{read_labelled, read_labels};
pub use mistakes::MistakeSheet;
pub use objects::{USUAL_VIEWS, find_objects, learn_labelled, learn_views};
pub use photos::{HeldAsideResult, PhotoSource};
pub use sample::Sample;
pub use training::{PositiveSource, SampleOptions, list_backgrounds, read_crops, read_samples, read_vec, synthesize};
