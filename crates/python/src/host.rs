//! Running the library's jobs that make models from files and arrays.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use kestrel_media::job::{Host, Stamp, StopCheck};
use pyo3::prelude::*;

use crate::errors::{Failure, Result, warn};
use crate::interrupt::interruptible;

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
            warn(py, &note)?;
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
