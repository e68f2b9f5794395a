//! Running the library's jobs that make models from files and arrays.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use kestrel_cv::Device;
use kestrel_cv::pixels::grey;
use kestrel_media::job::{Host, Stamp, StopCheck};
use kestrel_media::models::Sample;
use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;

use crate::errors::{Failure, Result};
use crate::interrupt::interruptible;
use crate::picture::Picture;
use crate::process::detached;

/// A host for which any picture that cannot be used is an exception, and any note a warning.
#[derive(Default)]
pub struct StrictHost {
    stop: Arc<AtomicBool>,
    notes: Mutex<Vec<String>>,
}

impl StrictHost {
    /// Runs `job` without the interpreter lock, until it ends or Ctrl-C stops it.
    pub fn run<R: Send>(py: Python<'_>, job: impl FnOnce(&Self) -> Result<R> + Send) -> Result<R> {
        let host = Self::default();
        let result = interruptible(py, &host.stop, |_| job(&host))?;
        for note in host.notes.into_inner().unwrap_or_else(PoisonError::into_inner) {
            py.import("warnings")?.call_method1("warn", (note, py.get_type::<PyRuntimeWarning>()))?;
        }
        Ok(result)
    }
}

impl Host for StrictHost {
    type Error = Failure;

    fn carry_on(&self, failure: Failure) -> Result<()> {
        Err(failure)
    }

    /// These jobs name the picture themselves.
    fn locate(&self, error: Failure, _: &Stamp) -> Failure {
        error
    }

    fn note(&self, message: &str) {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner).push(message.into());
    }

    fn stop_check(&self) -> StopCheck {
        let stop = self.stop.clone();
        Arc::new(move || stop.load(Relaxed))
    }
}

/// Files and arrays to train on, in order.
#[pyclass(module = "kestrel_cv._native")]
#[derive(Default)]
pub struct Samples(pub Vec<Sample>);

#[pymethods]
impl Samples {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn add_file(&mut self, path: PathBuf) {
        self.0.push(Sample::File(path));
    }

    /// Keeps a grey copy, since the caller may reuse the array.
    fn add_array(&mut self, py: Python<'_>, name: String, picture: Picture) -> Result<()> {
        let pixels = detached(py, || Ok(grey(picture.pixels()?.on_host()?, &Device::cpu())?))?;
        self.0.push(Sample::Pixels { name, pixels });
        Ok(())
    }
}
