//! Winding up the calls that daemon threads are still in when the interpreter ends.
//!
//! The C library's `exit` destroys the globals of GPU drivers and codecs. A thread that is inside one can then abort the
//! process, or hang it.

use std::io::Write;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::process::last_tasks;

/// Long enough for a driver to compile a kernel. A call that waits for a pipe or a server may never end.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// Unlike a function given to `atexit`, this one runs when no Python is left that could need a call or start one.
pub fn wind_up_at_exit(_py: Python<'_>) {
    // SAFETY: the interpreter lock is held, and `wind_up` does not use the interpreter.
    unsafe { pyo3::ffi::Py_AtExit(Some(wind_up)) };
}

extern "C" fn wind_up() {
    let (start, tasks) = (Instant::now(), last_tasks());
    tasks.iter().for_each(|task| task.stop());
    while !tasks.iter().all(|task| task.is_over()) {
        if start.elapsed() > LONGEST_WAIT {
            writeln!(std::io::stderr(), "kestrel_cv: exiting without a daemon thread's call, which did not stop").ok();
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}
