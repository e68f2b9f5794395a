//! An ordered queue of copies and launches.

mod mailbox;
mod polling;
mod staging;
mod transfers;

use std::ops::Range;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use bytemuck::Pod;

pub use self::mailbox::{Answers, Letter, Mailbox};
use self::polling::{doze, poll};
pub use self::staging::copy_past_cache;
use crate::driver::{Driver, Handle, Launch, Object, Purpose, check_process};
use crate::gpu::Owned;
use crate::memory::Pinned;
use crate::{Arg, Buffer, Error, Gpu, Kernel, Readback, Result};

const MAX_ARGS: usize = 32;
/// CUDA's limit on a grid's second and third sides.
const MAX_GRID_SIDE: usize = 65_535;

/// What a device spent time on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// A copy from the host, with its staging.
    Upload,
    /// A copy to the host.
    Download,
    /// The named kernel, or a copy or fill on the device.
    Compute(&'static str),
}

/// One timed operation.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Span {
    /// What was done.
    pub activity: Activity,
    /// How long it took by the device's clock.
    pub time: Duration,
}

/// A point in a [`Stream`], which other streams can be made to wait for.
pub struct Fence(Owned);

/// A queue whose operations run in order. Methods return once the work is queued, unless they say that they wait.
pub struct Stream {
    gpu: Gpu,
    queue: Owned,
    staging: Option<Arc<Pinned>>,
    staged: usize,
    /// Host memory that queued operations use.
    in_flight: Vec<Arc<Pinned>>,
    /// Marks the end of all that is queued, if anything does.
    submitted: Option<Owned>,
    idle: bool,
    timers: Vec<(Activity, Owned, Owned)>,
    spans: Vec<Span>,
    scratch: Readback<u8>,
}

impl Stream {
    fn new(gpu: &Gpu, queue: Handle) -> Self {
        Self {
            queue: gpu.own(Object::Stream, queue),
            gpu: gpu.clone(),
            staging: None,
            staged: 0,
            in_flight: Vec::new(),
            submitted: None,
            idle: true,
            timers: Vec::new(),
            spans: Vec::new(),
            scratch: Readback::default(),
        }
    }

    /// The device that this stream runs on.
    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Copies `range` of `from` into `to`, from index `start` on.
    pub fn copy<T: Pod>(
        &mut self,
        from: &Buffer<T>,
        range: Range<usize>,
        to: &mut Buffer<T>,
        start: usize,
    ) -> Result<()> {
        let (target, _) = to.bytes_of(start..start.saturating_add(range.len()), &self.gpu)?;
        let (source, bytes) = from.bytes_of(range, &self.gpu)?;
        if bytes == 0 {
            return Ok(());
        }
        let (from, to) = ((*from.handle(), source), (*to.handle(), target));
        // SAFETY: both ranges were checked.
        self.enqueue(Activity::Compute("copy"), |driver, queue| unsafe { driver.copy(queue, from, to, bytes) })
    }

    /// Sets `range` of `buffer` to zero.
    pub fn zero<T: Pod>(&mut self, buffer: &mut Buffer<T>, range: Range<usize>) -> Result<()> {
        let (offset, bytes) = buffer.bytes_of(range, &self.gpu)?;
        if bytes == 0 {
            return Ok(());
        }
        // SAFETY: the range was checked.
        self.enqueue(Activity::Compute("zero"), |driver, queue| unsafe {
            driver.zero(queue, *buffer.handle(), offset, bytes)
        })
    }

    /// Runs `kernel` on a grid of `groups`. An empty grid does nothing; only its first side may pass 65,535.
    ///
    /// # Safety
    ///
    /// The kernel and buffers are this device's, `args` match its parameters, and it stays inside its buffers.
    pub unsafe fn launch(&mut self, kernel: &Kernel, groups: [usize; 3], args: &[&dyn Arg]) -> Result<()> {
        if groups.contains(&0) {
            return Ok(());
        }
        let threads = groups[0].saturating_mul(kernel.threads as usize);
        if threads > u32::MAX as usize || groups[1].max(groups[2]) > MAX_GRID_SIDE || args.len() > MAX_ARGS {
            return Err(Error::Limit(format!("a launch of `{}` on {groups:?} groups is too large", kernel.name)));
        }
        let bytes: [&[u8]; MAX_ARGS] = std::array::from_fn(|index| args.get(index).map_or(&[][..], |arg| arg.bytes()));
        let groups = groups.map(|side| side as u32);
        let launch = Launch { groups, threads: kernel.threads, starts_early: kernel.starts_early };
        let function = kernel.function.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: the caller's promise.
        self.enqueue(Activity::Compute(kernel.name), |driver, queue| unsafe {
            driver.launch(queue, function.handle, launch, &bytes[..args.len()])
        })
    }

    fn enqueue(&mut self, activity: Activity, operation: impl FnOnce(&dyn Driver, Handle) -> Result<()>) -> Result<()> {
        check_process()?;
        (self.idle, self.submitted) = (false, None);
        let start = self.gpu.timed.then(|| self.mark(Purpose::Timing)).transpose()?;
        operation(&*self.gpu.context.driver, self.queue.handle)?;
        if let Some(start) = start {
            self.timers.push((activity, start, self.mark(Purpose::Timing)?));
        }
        Ok(())
    }

    fn mark(&self, purpose: Purpose) -> Result<Owned> {
        // SAFETY: the queue is alive.
        let event = unsafe { self.gpu.context.driver.mark(self.queue.handle, purpose) }?;
        Ok(self.gpu.own(Object::Event, event))
    }

    /// Makes sure that the device starts on what is queued. Call it before turning to another stream, whose work could
    /// otherwise hold up the next wait for this one.
    pub fn submit(&mut self) -> Result<()> {
        check_process()?;
        if !self.idle && self.submitted.is_none() {
            self.submitted = Some(self.mark(Purpose::Waking)?);
        }
        Ok(())
    }

    fn is_queue_idle(&self) -> Result<Option<bool>> {
        // SAFETY: the queue is alive.
        unsafe { self.gpu.context.driver.is_idle(self.queue.handle) }
    }

    fn is_done(&self) -> Result<bool> {
        match &self.submitted {
            // SAFETY: the event is alive.
            Some(end) => unsafe { self.gpu.context.driver.is_complete(end.handle) },
            None => Ok(self.idle || self.is_queue_idle()? == Some(true)),
        }
    }

    fn sleep(&self) -> Result<()> {
        // SAFETY: the event is alive.
        let sleep_until = |end: &Owned| unsafe { self.gpu.context.driver.sleep_until(end.handle) };
        self.submitted.as_ref().map_or_else(|| sleep_until(&self.mark(Purpose::Waking)?), sleep_until)
    }

    /// As [`Self::submit`], but quicker if more will be queued before the next wait.
    pub fn flush(&mut self) -> Result<()> {
        check_process()?;
        // SAFETY: the queue is alive.
        unsafe { self.gpu.context.driver.flush(self.queue.handle) }
    }

    /// Marks the end of what is queued so far, and makes sure that the device starts on it.
    pub fn fence(&mut self) -> Result<Fence> {
        check_process()?;
        self.mark(Purpose::Order).map(Fence)
    }

    /// Makes what is queued here from now on run after `fence` is passed. The host does not wait.
    pub fn run_after(&mut self, Fence(event): &Fence) -> Result<()> {
        check_process()?;
        if !std::ptr::eq(self.gpu.context, event.context) {
            return Err(Error::Limit(format!("a stream on {:?} cannot wait for one on another device", self.gpu)));
        }
        (self.idle, self.submitted) = (false, None);
        // SAFETY: the queue and the event are alive, and this driver's.
        unsafe { self.gpu.context.driver.follow(self.queue.handle, event.handle) }
    }

    /// Waits for all that is queued, with the least delay: it polls for a few milliseconds, then sleeps.
    pub fn wait(&mut self) -> Result<()> {
        self.finish(!self.gpu.info().is_cpu)
    }

    /// Waits for all that is queued, leaving the CPU free. For pipelines, where other work hides the delay.
    pub fn sleep_until_done(&mut self) -> Result<()> {
        self.finish(false)
    }

    fn finish(&mut self, polls: bool) -> Result<()> {
        check_process()?;
        // Events are slow when many threads make them, so the queue itself is asked if nothing marks its end.
        if !self.idle && self.submitted.is_none() {
            match self.is_queue_idle()? {
                Some(is_idle) => self.idle = is_idle,
                None => self.submit()?,
            }
        }
        if !(polls && poll(|| self.is_done())?) {
            doze(|| self.is_done(), || self.sleep())?;
        }
        (self.idle, self.submitted, self.staged) = (true, None, 0);
        self.in_flight.clear();
        for (activity, start, end) in self.timers.drain(..) {
            // SAFETY: both events are alive and complete.
            let time = unsafe { self.gpu.context.driver.elapsed(start.handle, end.handle) }?;
            match self.spans.iter_mut().find(|span| span.activity == activity) {
                Some(span) => span.time += time,
                None => self.spans.push(Span { activity, time }),
            }
        }
        Ok(())
    }

    /// The total time of each activity waited for since the last call; empty without [`Gpu::with_timers`].
    pub fn take_spans(&mut self) -> Vec<Span> {
        std::mem::take(&mut self.spans)
    }

    /// The `CUstream`, for ordering work with other CUDA libraries; `None` on OpenCL.
    pub fn cuda_handle(&self) -> Option<u64> {
        (self.gpu.info().backend == crate::Backend::Cuda).then_some(self.queue.handle)
    }
}

impl Gpu {
    /// Makes a queue of work.
    pub fn stream(&self) -> Result<Stream> {
        check_process()?;
        Ok(Stream::new(self, self.context.driver.stream(self.timed)?))
    }

    /// Makes a queue whose kernels need not wait until those of other queues have started all their groups.
    /// On OpenCL it is like any other.
    pub fn urgent_stream(&self) -> Result<Stream> {
        check_process()?;
        Ok(Stream::new(self, self.context.driver.urgent_stream(self.timed)?))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        if self.sleep_until_done().is_err() {
            // The device may still be using this memory, and a download's owner must not read it.
            std::mem::forget((self.staging.take(), std::mem::take(&mut self.in_flight)));
        }
    }
}
