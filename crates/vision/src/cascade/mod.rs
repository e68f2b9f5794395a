//! Viola-Jones detection.

pub(crate) mod model;
mod read_xml;
mod write_xml;

pub use model::Cascade;
