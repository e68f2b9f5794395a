use std::path::PathBuf;

use super::style::Redaction;
use crate::detectors::Detectors;
use crate::job::RunOptions;

/// What a folder job does about files that are already in its output folder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Existing {
    /// Fails before anything is written.
    #[default]
    Refuse,
    /// Leaves them as they are, and does the rest.
    Resume,
    /// Writes over them.
    Overwrite,
}

/// How [`redact_files`](super::redact_files) works. The defaults hide every face that can be found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RedactOptions {
    /// What to look for with. By default it is YuNet, searching thoroughly.
    pub detectors: Option<Detectors>,
    /// How to hide what is found.
    pub redaction: Redaction,
    /// The margin in pictures that are not video, if it is another.
    pub margin_in_pictures: Option<f64>,
    /// The numbers of the faces and tracks to leave visible.
    pub keep: Vec<u64>,
    /// A picture to write, which shows each face or track with its number.
    pub sheet: Option<PathBuf>,
    /// A file of records that says what to hide. Nothing is detected then.
    pub boxes: Option<PathBuf>,
    /// For a folder job.
    pub existing: Existing,
    /// How files are read and written.
    pub files: RunOptions,
}
