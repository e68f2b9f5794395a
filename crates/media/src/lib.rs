//! Pictures, video and cameras for Kestrel: reading, drawing and writing.
//!
//! Pictures are decoded in this process. Video, streams and cameras go through the `ffmpeg` program, 4.4 or later.
//! A [`Pipeline`] keeps all threads and devices busy with many of either.
//!
//! ```
//! use kestrel_cv::geometry::Rect;
//! use kestrel_media::{Canvas, Colour, Want, read_picture, write_picture};
//!
//! let picture = read_picture("../../examples/astronaut.png", Want::Colour)?;
//! assert_eq!(picture.grey().width(), 512);
//! let mut image = picture.into_colour();
//! Canvas::new(&mut image).labelled_box(Rect::new(175, 65, 98, 98), "Eileen", Colour::GREEN);
//! # let folder = tempfile::tempdir().unwrap();
//! # let path = folder.path().join("marked.jpg");
//! write_picture(path, &image)?;
//! # Ok::<(), kestrel_media::Error>(())
//! ```

// cargo-fuzz sets `fuzzing`.
#![allow(unexpected_cfgs)]

mod decode;
pub mod detectors;
mod draw;
mod encode;
mod error;
mod folder;
pub mod job;
pub mod models;
mod picture;
mod pipeline;
mod redact;
mod source;
mod suffix;
mod video;
mod web;
mod window;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use decode::*;
pub use draw::*;
pub use encode::*;
pub use error::{Error, Result};
pub use folder::*;
pub use picture::*;
pub use pipeline::{Lane, Pace, Pipeline};
pub use redact::*;
pub use source::Source;
pub use suffix::PICTURE_SUFFIXES;
pub use video::*;
pub use window::Window;

/// Locks, whatever became of another thread: a panic there is reported when that thread is joined.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
