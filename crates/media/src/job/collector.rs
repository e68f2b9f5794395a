//! The host of a job that is one call: it keeps what it hears.

use std::sync::{Arc, Mutex};

use kestrel_cv::gpu;

use super::{Host, Stamp, StopCheck};
use crate::{Error, lock};

/// Lets a job go on past the inputs that fail, and keeps their errors and the job's notes.
#[derive(Default)]
pub struct Collector {
    stop: Option<StopCheck>,
    failures: Mutex<Vec<Error>>,
    notes: Mutex<Vec<String>>,
}

impl Collector {
    /// One whose job winds up when `stop` says so.
    pub fn stopping_at(stop: StopCheck) -> Self {
        Self { stop: Some(stop), ..Self::default() }
    }

    /// The failures and the notes so far.
    pub fn take(&self) -> (Vec<Error>, Vec<String>) {
        (std::mem::take(&mut lock(&self.failures)), std::mem::take(&mut lock(&self.notes)))
    }
}

/// Whether `error` would only come again with every other input.
pub fn ends_a_job(error: &kestrel_cv::Error) -> bool {
    match error {
        // A picture can be too much for a GPU that is well.
        kestrel_cv::Error::Gpu(fault) => !matches!(fault, gpu::Error::OutOfMemory { .. } | gpu::Error::Limit(_)),
        other => matches!(other, kestrel_cv::Error::InvalidOption(_) | kestrel_cv::Error::Cancelled),
    }
}

impl Error {
    pub(crate) fn ends_a_job(&self) -> bool {
        matches!(self, Self::Library(error) if ends_a_job(error))
    }
}

/// `error`, naming the picture that it is about if it does not yet.
pub(crate) fn located(error: Error, stamp: &Stamp) -> Error {
    match error {
        Error::Library(error) if !ends_a_job(&error) => {
            kestrel_cv::Error::InvalidInput(format!("{stamp}: {error}")).into()
        }
        other => other,
    }
}

impl Host for Collector {
    type Error = Error;

    fn carry_on(&self, failure: Error) -> Result<(), Error> {
        if failure.ends_a_job() {
            return Err(failure);
        }
        lock(&self.failures).push(failure);
        Ok(())
    }

    fn locate(&self, error: Error, stamp: &Stamp) -> Error {
        located(error, stamp)
    }

    fn note(&self, message: &str) {
        lock(&self.notes).push(message.into());
    }

    fn stop_check(&self) -> StopCheck {
        self.stop.clone().unwrap_or_else(|| Arc::new(|| false))
    }
}
