//! What all readers share for refusing a file.

use std::panic::AssertUnwindSafe;

use kestrel_cv::pixels::{MAX_PIXELS, MAX_SIDE};

pub(super) const CUT_SHORT: &str = "the picture is cut short";

/// A result whose error is the cause of a failure, before the file's name is added.
pub(crate) type Coded<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// One file that trips a decoder must not end a run over an archive.
pub(crate) fn guarded<T>(decode: impl FnOnce() -> Coded<T>) -> Coded<T> {
    std::panic::catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err("the picture is damaged".into()))
}

fn size_limits() -> String {
    format!("the limits are {MAX_SIDE} a side and {MAX_PIXELS} pixels")
}

/// Refuses a size before any memory is taken for it.
pub(crate) fn check_size(width: usize, height: usize) -> std::result::Result<(), String> {
    if width == 0 || height == 0 {
        Err(format!("the picture is empty ({width}x{height})"))
    } else if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        Err(format!("the picture is too large ({width}x{height}): {}", size_limits()))
    } else {
        Ok(())
    }
}

/// Refuses a picture for which the process cannot get `bytes`. Inside a decoder, that would end the whole run.
pub(super) fn check_memory(bytes: usize) -> std::result::Result<(), String> {
    /// Any process can spare this much.
    const SMALL: usize = 32 << 20;
    if bytes <= SMALL || kestrel_cv::can_allocate(bytes) {
        Ok(())
    } else {
        Err(format!("the picture needs {} MB of memory, which this process cannot get", bytes >> 20))
    }
}

/// Puts an error of the `image` crate into our words.
pub(super) fn explain(error: image::ImageError) -> String {
    match error {
        image::ImageError::IoError(cause) if cause.kind() == std::io::ErrorKind::UnexpectedEof => CUT_SHORT.into(),
        image::ImageError::Limits(_) => format!("the picture is too large: {}", size_limits()),
        other => other.to_string(),
    }
}
