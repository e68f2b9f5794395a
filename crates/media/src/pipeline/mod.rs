//! Independent pictures or frames over all threads and devices, with results in order.
//!
//! Each lane is a thread that takes the next item, decodes it, borrows a worker from whichever device is free, and
//! draws and encodes the result. Lanes mostly wait: what they do on the CPU runs on one pool of threads.

mod ordered;
mod workers;

use std::fmt;
use std::sync::OnceLock;

use kestrel_cv::Device;
use kestrel_cv::geometry::Size;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::Error;
pub(crate) use ordered::map_in_order;
use workers::{WORKERS_PER_GPU, WorkerPool};

/// How many small results may wait behind a slow one, so that a slow device does not hold up a fast one.
const SMALL_RESULTS_AHEAD: usize = 256;
const STACK_BYTES: usize = 8 << 20;

type Build<'a, W, E> = dyn Fn(&Device) -> Result<W, E> + Send + Sync + 'a;

/// Overlaps decoding, computing and encoding, and spreads the work over devices by who is free.
///
/// `W` is a worker, such as a detector, and `E` the caller's error. As many CPU threads are used as the current
/// `rayon` pool has. Memory does not grow with the number of items.
///
/// ```
/// use kestrel_cv::Device;
/// use kestrel_cv::cascade::{Cascade, Detector, Options};
/// use kestrel_media::{Error, Pace, Pipeline, Want, read_picture};
///
/// let detector = |device: &Device| Ok(Detector::new(&Cascade::face(), Options::default(), device)?);
/// let pipeline = Pipeline::<_, Error>::new(&[Device::auto()], detector)?;
/// let mut faces = 0;
/// pipeline.run(
///     ["../../examples/astronaut.png"; 3].into_iter(),
///     Pace::SmallResults,
///     |path, lane| {
///         let picture = lane.on_cpu(|| read_picture(path, Want::Grey))?;
///         lane.on_device(picture.size(), |detector| Ok(detector.detect(picture.grey())?))
///     },
///     |found| found.map(|found| faces += found.len()),
/// )?;
/// assert!(faces >= 3);
/// # Ok::<(), Error>(())
/// ```
pub struct Pipeline<'a, W, E = Error> {
    workers: WorkerPool<W>,
    build: Box<Build<'a, W, E>>,
    /// Started by the first run that has several lanes, and shared by runs that overlap.
    pool: OnceLock<ThreadPool>,
}

/// How far the work may run ahead of its delivery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Results are small, such as boxes, so a few hundred may wait.
    SmallResults,
    /// Results hold pixels, so about one for each thread may wait.
    LargeResults,
    /// Items grow old as they wait, as a camera's frames do, so each device takes one at a time.
    Live,
}

/// What the work on one item runs on.
pub struct Lane<'a, W, E = Error> {
    workers: &'a WorkerPool<W>,
    build: &'a Build<'a, W, E>,
    /// Absent when everything happens on the calling thread.
    pool: Option<&'a ThreadPool>,
}

impl<'a, W: Send, E: From<Error>> Pipeline<'a, W, E> {
    /// Builds one worker for each device now, so that wrong options are refused before any work, and more as needed.
    pub fn new(devices: &[Device], build: impl Fn(&Device) -> Result<W, E> + Send + Sync + 'a) -> Result<Self, E> {
        if devices.is_empty() {
            return Err(Error::from(kestrel_cv::Error::InvalidOption("a pipeline needs a device".into())).into());
        }
        Ok(Self {
            workers: WorkerPool::new(devices, rayon::current_num_threads(), &build)?,
            build: Box::new(build),
            pool: OnceLock::new(),
        })
    }

    /// Runs `work` on each item, and passes the results to `deliver` in the items' order, on the calling thread.
    ///
    /// An error from `deliver` ends the run, once the items that have been started are done.
    pub fn run<T, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        pace: Pace,
        work: impl Fn(T, &Lane<W, E>) -> R + Sync,
        deliver: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let WorkerPool { devices, threads, .. } = &self.workers;
        let lanes = match &devices[..] {
            _ if pace == Pace::Live => devices.len(),
            [device] if *threads == 1 && device.gpu().is_none() => 1,
            // The spare half keeps the decoders busy while some lanes wait for a worker.
            _ => threads + threads / 2 + WORKERS_PER_GPU * devices.len(),
        };
        let lanes = lanes.min(items.size_hint().1.unwrap_or(lanes));
        let ahead = if pace == Pace::SmallResults { SMALL_RESULTS_AHEAD.max(lanes) } else { lanes };
        if lanes > 1 && self.pool.get().is_none() {
            let pool = ThreadPoolBuilder::new().num_threads(*threads).stack_size(STACK_BYTES).build();
            self.pool.set(pool.map_err(Error::threads)?).ok();
        }
        let lane = Lane { workers: &self.workers, build: &*self.build, pool: self.pool.get().filter(|_| lanes > 1) };
        map_in_order(items, (lanes, ahead), |item| work(item, &lane), deliver)
    }
}

impl<W: Send, E: Send> Lane<'_, W, E> {
    /// Runs `work`, such as decoding or encoding, once a CPU thread is free.
    pub fn on_cpu<R: Send>(&self, work: impl FnOnce() -> R + Send) -> R {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Waits for a device with room for a picture of `size`, and lends one of its workers to `work`.
    ///
    /// Call it from the lane itself: within [`on_cpu`](Self::on_cpu), it would hold a thread that it may wait for.
    pub fn on_device<R: Send>(&self, size: Size, work: impl FnOnce(&mut W) -> Result<R, E> + Send) -> Result<R, E> {
        self.workers.lend(size.area(), self.build, |worker, device| match device.gpu() {
            Some(_) => work(worker),
            None => self.on_cpu(|| work(worker)),
        })
    }
}

impl<W, E> fmt::Debug for Pipeline<'_, W, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pipeline").field("devices", &self.workers.devices).finish_non_exhaustive()
    }
}

impl<W, E> fmt::Debug for Lane<'_, W, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lane").finish_non_exhaustive()
    }
}
