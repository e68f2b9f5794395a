//! What a redaction says of each picture, and at its end.

use kestrel_cv::detection::Detection;

use crate::Error;
use crate::detectors::Findings;
use crate::job::Stamp;

/// A box to hide, before its margin.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Numbered {
    /// The number of its face or track, counted from 1 through the whole job. A box from a file may have none.
    pub id: Option<u64>,
    /// What was detected. A box that bridges a gap, or comes from a file, has a score of 0.
    pub detection: Detection,
}

/// What became of one picture or frame.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RedactReport {
    /// Which it is.
    pub stamp: Stamp,
    /// What the detectors found in it.
    pub findings: Findings,
    /// Its boxes, with those that bridge gaps and those that are kept visible.
    pub boxes: Vec<Numbered>,
}

/// What a whole job did.
#[derive(Debug, Default)]
#[non_exhaustive]
#[must_use = "it lists the inputs that failed"]
pub struct RedactSummary {
    /// The pictures done. Each page of a file counts.
    pub pictures: u64,
    /// The videos done.
    pub videos: u64,
    /// The faces in pictures, and the tracks in videos.
    pub faces: u64,
    /// The pictures and videos in which nothing was found. Look at these first.
    pub without_faces: Vec<Stamp>,
    /// The inputs whose outputs were there already, and were left as they were.
    pub resumed: u64,
    /// From [`redact_files`](super::redact_files): an error for each input that could not be done.
    pub failures: Vec<Error>,
    /// From [`redact_files`](super::redact_files): what else the user should know.
    pub notes: Vec<String>,
}
