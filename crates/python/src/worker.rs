//! The library's workers, held by Python objects.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Instant;

use kestrel_cv::Device;
use pyo3::prelude::*;

use crate::errors::{Error, ForkError, Result, warn};
use crate::host::StrictHost;
use crate::interrupt::{Caller, interruptible};
use crate::process::{detached, open_device};

/// A call that should be over within this many seconds is not worth a thread that watches for Ctrl-C.
const SHORT_CALL: f64 = 0.1;

/// State for one call at a time. The Python classes see to that, so it never waits.
pub struct Exclusive<T> {
    state: Option<Mutex<T>>,
    process: u32,
}

impl<T> Exclusive<T> {
    pub fn new(state: T) -> Self {
        Self { state: Some(Mutex::new(state)), process: std::process::id() }
    }

    pub fn lock(&self) -> PyResult<MutexGuard<'_, T>> {
        match self.state.as_ref().expect("it is taken only to be dropped").try_lock() {
            Ok(state) => Ok(state),
            Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) if self.process != std::process::id() => {
                Err(ForkError::new_err("another thread was using this object when the process was forked"))
            }
            Err(TryLockError::WouldBlock) => Err(Error::new_err("this object is busy with a call that has not ended")),
        }
    }

    /// For state that has threads or child processes, which stay behind in the parent of a fork.
    pub fn lock_unless_forked(&self) -> PyResult<MutexGuard<'_, T>> {
        match self.process == std::process::id() {
            true => self.lock(),
            false => Err(ForkError::new_err("this video was opened before the process was forked; open it again")),
        }
    }
}

impl<T> Drop for Exclusive<T> {
    fn drop(&mut self) {
        if self.process != std::process::id() {
            // Its ffmpeg, files and GPU memory are the parent's.
            std::mem::forget(self.state.take());
        }
    }
}

/// The work of a worker's last call, in its own unit, and the seconds that it took.
#[derive(Clone, Copy)]
struct Pace {
    work: f64,
    seconds: f64,
}

/// One of the library's workers, whose calls release the interpreter lock and stop at Ctrl-C.
pub struct Worker<T> {
    state: Exclusive<(T, Option<Pace>)>,
    stop: Arc<AtomicBool>,
}

impl<T: Send> Worker<T> {
    pub fn new(py: Python<'_>, device: &str, build: impl FnOnce(&Device) -> Result<T> + Send) -> Result<Self> {
        let stop = Arc::<AtomicBool>::default();
        let device = open_device(py, device)?.with_stop(stop.clone());
        if let Some(advice) = device.advice() {
            warn(py, advice)?;
        }
        let state = Exclusive::new((detached(py, || build(&device))?, None));
        Ok(Self { state, stop })
    }

    /// Runs a job whose time grows with `work`. Ctrl-C stops it, unless the last call shows that it will be short.
    pub fn run<R: Send>(&self, py: Python<'_>, work: f64, job: impl FnOnce(&mut T) -> Result<R> + Send) -> Result<R> {
        let (state, pace) = &mut *self.state.lock()?;
        let is_short = pace.is_some_and(|last| last.seconds * (work / last.work).max(1.0) < SHORT_CALL);
        let timed = || {
            let start = Instant::now();
            let result = job(state);
            *pace = result.is_ok().then(|| Pace { work, seconds: start.elapsed().as_secs_f64() });
            result
        };
        if is_short { detached(py, timed) } else { interruptible(py, &self.stop, |_| timed()) }
    }

    /// Runs a job that asks its caller whether to go on.
    pub fn run_long<'a, R: Send>(
        &'a self,
        py: Python<'_>,
        job: impl FnOnce(&mut T, &Caller<'a>) -> Result<R> + Send,
    ) -> Result<R> {
        let (state, _) = &mut *self.state.lock()?;
        interruptible(py, &self.stop, |caller| job(state, caller))
    }

    /// Runs one of the library's jobs on files.
    pub fn run_hosted<R: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&mut T, &StrictHost) -> Result<R> + Send,
    ) -> Result<R> {
        let (state, _) = &mut *self.state.lock()?;
        StrictHost::run(py, |host| job(state, host))
    }

    /// Runs a job that is always short.
    pub fn run_short<R: Send>(&self, py: Python<'_>, job: impl FnOnce(&mut T) -> Result<R> + Send) -> Result<R> {
        let (state, _) = &mut *self.state.lock()?;
        detached(py, || job(state))
    }
}

/// Defines a class around one of the library's models, with the methods that store it and those that are given.
macro_rules! model_class {
    ($class:ident($model:ty), $to_bytes:expr; $($methods:tt)*) => {
        #[pyclass(frozen, module = "kestrel_cv._native")]
        pub struct $class(pub $model);

        #[pymethods]
        impl $class {
            #[staticmethod]
            fn load(py: Python<'_>, path: std::path::PathBuf) -> Result<Self> {
                $crate::process::detached(py, || Ok(Self(<$model>::load(path)?)))
            }

            #[staticmethod]
            fn from_bytes(py: Python<'_>, content: &[u8]) -> Result<Self> {
                $crate::process::detached(py, || Ok(Self(<$model>::from_bytes(content)?)))
            }

            fn save(&self, py: Python<'_>, path: std::path::PathBuf) -> Result<()> {
                $crate::process::detached(py, || Ok(self.0.save(path)?))
            }

            /// Saves what `change` makes of the model at `path`, or of None, while holding the file's lock.
            #[staticmethod]
            fn update<'py>(path: std::path::PathBuf, change: &Bound<'py, PyAny>) -> Result<Bound<'py, Self>> {
                let py = change.py();
                // This waits on the caller's own thread: a thread of the pool may be needed by the lock's holder.
                let lock = py.detach(|| kestrel_cv::ModelLock::acquire(&path))?;
                let old = $crate::process::detached(py, || Ok(lock.load(<$model>::load)?))?;
                let new: Bound<'py, Self> = change.call1((old.map(Self),))?.cast_into().map_err(PyErr::from)?;
                new.get().save(py, path)?;
                Ok(new)
            }

            fn to_bytes(&self, py: Python<'_>) -> Result<Vec<u8>> {
                $crate::process::detached(py, || Ok($to_bytes(&self.0).into()))
            }

            $($methods)*
        }
    };
}
pub(crate) use model_class;
