//! What one process shares, its threads and its `auto` device, and what becomes of them after `fork`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use kestrel_cv::Device;
use kestrel_cv::gpu::{Backend, Gpu};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::errors::{Error, ForkError, OptionError, Result};

const MAX_THREADS: usize = 1024;

struct Process {
    id: u32,
    /// One for all workers, so that the work of short-lived ones adds up too.
    auto: Device,
    /// 0 leaves the number to rayon.
    threads: usize,
    pool: Pool,
    /// Of the calls under way.
    tasks: Vec<Arc<Task>>,
    /// Whether it was forked during a call, whose locks nobody will release.
    is_torn: bool,
}

enum Pool {
    Unstarted,
    /// Rayon's global pool. It is preferred, since a call stays on its own thread: entering a pool costs two wake-ups.
    Global,
    Own(Arc<ThreadPool>),
    /// The global pool cannot be started again, and has lost its threads or has the wrong number.
    NeedsOwn,
}

/// The lock is taken only under the interpreter's, which `os.fork` holds too. So no child finds it taken.
fn with_process<R>(_py: Python<'_>, look: impl FnOnce(&mut Process) -> R) -> R {
    with_process_unguarded(look)
}

/// The tasks of the calls that are left once the interpreter has ended, and its lock with it.
pub fn last_tasks() -> Vec<Arc<Task>> {
    with_process_unguarded(|process| process.tasks.clone())
}

fn with_process_unguarded<R>(look: impl FnOnce(&mut Process) -> R) -> R {
    static PROCESS: Mutex<Option<Process>> = Mutex::new(None);
    let (mut process, id) = (PROCESS.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
    let fresh =
        || Process { id, auto: Device::auto(), threads: 0, pool: Pool::Unstarted, tasks: Vec::new(), is_torn: false };
    let process = process.get_or_insert_with(fresh);
    if process.id != id {
        let pool = if matches!(process.pool, Pool::Unstarted) { Pool::Unstarted } else { Pool::NeedsOwn };
        let is_torn = process.is_torn || !process.tasks.is_empty();
        let child = Process { threads: process.threads, pool, is_torn, ..fresh() };
        // Dropping the parent's pool would wake threads that are not there.
        std::mem::forget(std::mem::replace(process, child));
    }
    look(process)
}

impl Process {
    fn begin_call(&mut self, stop: Option<Arc<AtomicBool>>) -> PyResult<Arc<Task>> {
        if self.is_torn {
            return Err(ForkError::new_err(
                "this process was forked while another thread was in a call to Kestrel; start workers with `spawn`",
            ));
        }
        let builder = || ThreadPoolBuilder::new().num_threads(self.threads).thread_name(|at| format!("kestrel-{at}"));
        if matches!(self.pool, Pool::Unstarted) {
            self.pool = if builder().build_global().is_ok() { Pool::Global } else { Pool::NeedsOwn };
        }
        if matches!(self.pool, Pool::NeedsOwn) {
            let pool = builder().build().map_err(|cause| Error::new_err(format!("cannot start threads: {cause}")))?;
            self.pool = Pool::Own(Arc::new(pool));
        }
        let pool = if let Pool::Own(pool) = &self.pool { Some(pool.clone()) } else { None };
        let task = Arc::new(Task { pool, stop, is_over: false.into() });
        self.tasks.push(task.clone());
        Ok(task)
    }
}

/// One call into the library.
pub struct Call<'py> {
    py: Python<'py>,
    pub task: Arc<Task>,
}

/// The part of a call that runs without the interpreter lock.
pub struct Task {
    /// The pool that it has to enter, unless the global one serves.
    pool: Option<Arc<ThreadPool>>,
    /// A short task has none.
    stop: Option<Arc<AtomicBool>>,
    is_over: AtomicBool,
}

impl<'py> Call<'py> {
    pub fn begin(py: Python<'py>, stop: Option<Arc<AtomicBool>>) -> PyResult<Self> {
        Ok(Self { py, task: with_process(py, |process| process.begin_call(stop))? })
    }
}

impl Drop for Call<'_> {
    fn drop(&mut self) {
        with_process(self.py, |process| process.tasks.retain(|task| !Arc::ptr_eq(task, &self.task)));
    }
}

impl Task {
    pub fn run(&self, job: &mut (dyn FnMut() + Send)) {
        match &self.pool {
            Some(pool) => pool.install(job),
            None => job(),
        }
        self.is_over.store(true, Ordering::Release);
    }

    pub fn stop(&self) {
        if let Some(stop) = &self.stop {
            stop.store(true, Ordering::Relaxed);
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_over.load(Ordering::Acquire)
    }
}

/// Runs a job of bounded length without the interpreter lock.
pub fn detached<R: Send>(py: Python<'_>, job: impl FnOnce() -> Result<R> + Send) -> Result<R> {
    let (call, mut job, mut result) = (Call::begin(py, None)?, Some(job), None);
    let task = &call.task;
    py.detach(|| task.run(&mut || result = job.take().map(|job| job())));
    result.expect("the job has run")
}

pub fn open_device(py: Python<'_>, id: &str) -> Result<Device> {
    match id {
        "auto" => Ok(with_process(py, |process| process.auto.clone())),
        id => detached(py, || Ok(Device::open(id)?)),
    }
}

/// The id of the device that work for `name` goes to now.
#[pyfunction]
pub fn device_id(py: Python<'_>, name: &str) -> Result<String> {
    Ok(open_device(py, name)?.id())
}

/// Tells `auto` how many frames are coming.
#[pyfunction]
pub fn expect(py: Python<'_>, frames: u64) {
    with_process(py, |process| process.auto.expect(frames));
}

/// The id and name of each usable GPU, and whether it is really a CPU.
#[pyfunction]
pub fn devices(py: Python<'_>) -> Result<Vec<(String, String, bool)>> {
    detached(py, || {
        let listed = [Backend::Cuda, Backend::OpenCl].into_iter().flat_map(Backend::devices).flatten();
        let usable = listed.filter(|info| Gpu::open(info.backend, info.index).is_ok());
        Ok(usable.map(|info| (info.id(), info.name, info.is_cpu)).collect())
    })
}

#[pyfunction]
pub fn threads(py: Python<'_>) -> Result<usize> {
    detached(py, || Ok(rayon::current_num_threads()))
}

#[pyfunction]
pub fn set_threads(py: Python<'_>, count: i64) -> PyResult<()> {
    let count = usize::try_from(count).ok().filter(|&count| count <= MAX_THREADS).ok_or_else(|| {
        OptionError::new_err(format!("the number of threads must be 0 (all) to {MAX_THREADS}, not {count}"))
    })?;
    with_process(py, |process| {
        if std::mem::replace(&mut process.threads, count) != count && !matches!(process.pool, Pool::Unstarted) {
            process.pool = Pool::NeedsOwn;
        }
    });
    Ok(())
}
