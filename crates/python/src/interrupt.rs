//! Long jobs, which run on a thread of their own while the caller's thread watches for Ctrl-C.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;

use crate::errors::Result;
use crate::process::Call;

/// How often the interpreter is asked for signals.
pub const POLL: Duration = Duration::from_millis(50);
const STACK_BYTES: usize = 8 << 20;

/// Python that a job wants run on the caller's thread.
type Errand<'a> = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send + 'a>;

/// A job's way back to the thread that waits for it.
pub struct Caller<'a> {
    errands: Sender<(Errand<'a>, Sender<()>)>,
    stop: &'a AtomicBool,
}

impl<'a> Caller<'a> {
    pub fn keep_going(&self) -> ControlFlow<()> {
        if self.stop.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Runs Python on the caller's thread, and waits for it. An exception stops the job and is raised in its place.
    pub fn ask(&self, errand: impl FnOnce(Python<'_>) -> PyResult<()> + Send + 'a) {
        let (done, wait) = channel();
        if self.errands.send((Box::new(errand), done)).is_ok() {
            // The errand may call the library, and this may be the only thread of the pool.
            // At exit the caller's thread never comes back, and only `stop` ends the wait.
            while wait.recv_timeout(Duration::from_millis(1)) == Err(RecvTimeoutError::Timeout)
                && !self.stop.load(Relaxed)
            {
                rayon::yield_now();
            }
        }
    }
}

/// Runs `job` without the interpreter lock. A signal handler that raises sets `stop`, and the job is waited for.
pub fn interruptible<'a, R: Send>(
    py: Python<'_>,
    stop: &'a Arc<AtomicBool>,
    job: impl FnOnce(&Caller<'a>) -> Result<R> + Send,
) -> Result<R> {
    let (mut job, mut result) = (Some(job), None);
    supervise(py, stop, &mut |caller| result = job.take().map(|job| job(caller)))?;
    result.expect("the job has run")
}

fn supervise<'a>(py: Python<'_>, stop: &'a Arc<AtomicBool>, job: &mut (dyn FnMut(&Caller<'a>) + Send)) -> PyResult<()> {
    let (call, (errands, inbox)) = (Call::begin(py, Some(stop.clone()))?, channel());
    let (task, caller) = (&call.task, Caller { errands, stop });
    let outcome = py.detach(move || {
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().name("kestrel-call".into()).stack_size(STACK_BYTES);
            let thread = thread.spawn_scoped(scope, move || task.run(&mut || job(&caller)))?;
            let outcome = serve(inbox, stop);
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            outcome
        })
    });
    stop.store(false, Relaxed);
    outcome
}

/// Serves the job until it ends, or until Python raises.
fn serve(inbox: Receiver<(Errand<'_>, Sender<()>)>, stop: &AtomicBool) -> PyResult<()> {
    let halt = |_: &PyErr| stop.store(true, Relaxed);
    loop {
        match inbox.recv_timeout(POLL) {
            Ok((errand, _done)) => after_signals(errand).inspect_err(halt)?,
            Err(RecvTimeoutError::Timeout) => after_signals(|_| Ok(())).inspect_err(halt)?,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}

/// Takes the interpreter lock, runs the handlers of any signals, and then `errand`.
pub fn after_signals(errand: impl FnOnce(Python<'_>) -> PyResult<()>) -> PyResult<()> {
    // A daemon thread can outlive the interpreter.
    Python::try_attach(|py| py.check_signals().and_then(|()| errand(py)))
        .unwrap_or_else(|| Err(PySystemExit::new_err(())))
}
