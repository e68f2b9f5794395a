//! Classical computer vision at GPU speed, with the same answer on every device.
//!
//! Pixels go in and results come out: there are no codecs here (see `kestrel-media`), and nothing is printed.
//!
//! Models are immutable and can be shared between threads. A worker owns scratch memory and a GPU stream, so keep one
//! for each thread and reuse it. CPU work runs on the current `rayon` pool.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests that use them have tolerances"))]

pub mod cascade;
pub mod detection;
mod error;
pub mod faces;
pub mod features;
mod files;
pub mod geometry;
mod gzip;
pub mod hog;
pub mod labels;
mod memory;
mod name;
pub mod network;
pub mod objects;
pub mod pixels;
pub mod registration;
mod runtime;
mod store;
#[cfg(test)]
mod testing;
mod text;
pub mod tracking;
pub mod training;
mod xml;
mod yaml;

pub use error::{Error, Result};
pub use files::write_atomically;
pub use kestrel_gpu as gpu;
pub use memory::can_allocate;
pub use runtime::{Device, Dispatch, GpuHalf, Timings, simd};
pub use store::ModelLock;
pub use text::decode_text;
