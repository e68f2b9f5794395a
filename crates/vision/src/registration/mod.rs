//! Registration.
mod aligner;
mod estimate;
mod options;
mod plane;

pub use aligner::{Aligner, Alignment};
pub use options::{AlignOptions, Motion, Response};
