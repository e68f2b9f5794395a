//! The library's errors as the exceptions of `kestrel_cv._errors`.

use std::path::Path;

use kestrel_cv::{Error as LibraryError, gpu};
use kestrel_media::Error as MediaError;
use pyo3::exceptions::{PyOSError, PyRuntimeWarning};
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(kestrel_cv._errors, Error);
import_exception!(kestrel_cv._errors, OptionError);
import_exception!(kestrel_cv._errors, InputError);
import_exception!(kestrel_cv._errors, PictureTypeError);
import_exception!(kestrel_cv._errors, FileFormatError);
import_exception!(kestrel_cv._errors, FfmpegError);
import_exception!(kestrel_cv._errors, DeviceError);
import_exception!(kestrel_cv._errors, GpuMemoryError);
import_exception!(kestrel_cv._errors, ForkError);

/// Any error on its way to Python. It can be made without the interpreter lock.
pub struct Failure(PyErr);

pub type Result<T> = std::result::Result<T, Failure>;

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<gpu::Error> for Failure {
    fn from(error: gpu::Error) -> Self {
        let message = error.to_string();
        Self(match error {
            gpu::Error::OutOfMemory { .. } => GpuMemoryError::new_err(message),
            gpu::Error::Forked => ForkError::new_err(message),
            _ => DeviceError::new_err(message),
        })
    }
}

impl From<LibraryError> for Failure {
    fn from(error: LibraryError) -> Self {
        let message = error.to_string();
        Self(match error {
            LibraryError::InvalidOption(_) => OptionError::new_err(message),
            LibraryError::InvalidInput(_) => InputError::new_err(message),
            LibraryError::InvalidFile { .. } => FileFormatError::new_err(message),
            LibraryError::Io { path, cause } => os_error(&path, cause),
            LibraryError::Gpu(error) => return error.into(),
            _ => Error::new_err(message),
        })
    }
}

impl From<MediaError> for Failure {
    fn from(error: MediaError) -> Self {
        let message = error.to_string();
        Self(match error {
            MediaError::Io { path, cause } => os_error(&path, cause),
            MediaError::Invalid { .. } => FileFormatError::new_err(message),
            MediaError::Ffmpeg { .. } => FfmpegError::new_err(message),
            MediaError::Library(error) => return error.into(),
            _ => Error::new_err(message),
        })
    }
}

/// Gives a `RuntimeWarning`, which is an error if the program has asked for that.
pub fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (message, py.get_type::<PyRuntimeWarning>())).map(drop)
}

/// What `open` would raise: Python picks the subclass, such as `FileNotFoundError`, from the number.
fn os_error(path: &Path, cause: std::io::Error) -> PyErr {
    let (text, name) = (cause.to_string(), path.as_os_str().to_owned());
    match cause.raw_os_error() {
        Some(number) => {
            let text = text.trim_end_matches(&format!(" (os error {number})")).to_owned();
            PyOSError::new_err((number, text, name, cfg!(windows).then_some(number)))
        }
        None => std::io::Error::new(cause.kind(), format!("{}: {text}", path.display())).into(),
    }
}
