//! Hiding faces and other things: finding them, following them through a video, painting over them and writing.

mod boxes;
mod job;
mod options;
mod paint;
mod report;
mod sheet;
mod stage;
mod style;
mod tracked;
mod video;

#[cfg(fuzzing)]
pub use boxes::count_given_boxes;
pub use job::{redact_files, redact_with};
pub use options::{Existing, RedactOptions};
pub use paint::Paintable;
pub use report::{Numbered, RedactReport, RedactSummary};
pub use style::{Redaction, RedactionStyle};
pub use tracked::{Followed, TrackRedactor};
pub use video::VideoRedactor;
