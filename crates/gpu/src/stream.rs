//! An ordered queue of copies and launches.

use std::ops::Range;
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use bytemuck::Pod;

use crate::driver::{Driver, Handle, Object, check_process};
use crate::gpu::Owned;
use crate::memory::Pinned;
use crate::staging::{self, SharedCopy};
use crate::{Arg, Buffer, Error, Gpu, Kernel, Readback, Result};

/// Uploads go in pieces of this size, so that the device fetches one while the CPU stages the next.
const UPLOAD_PIECE: usize = 512 << 10;
/// A stream with this much staged waits for the device before it stages more.
const MAX_STAGING: usize = 32 << 20;
/// Waking from sleep takes tens of microseconds, which matters only for work shorter than this.
const POLLING_TIME: Duration = Duration::from_millis(3);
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

/// A queue whose operations run in order. Methods return once the work is queued, unless they say that they wait.
pub struct Stream {
    gpu: Gpu,
    queue: Owned,
    staging: Option<Arc<Pinned>>,
    staged: usize,
    /// Host memory that queued operations use.
    in_flight: Vec<Arc<Pinned>>,
    /// Marks the end of all that is queued, if nothing was queued after [`Self::submit`].
    submitted: Option<Owned>,
    idle: bool,
    timers: Vec<(Activity, Owned, Owned)>,
    spans: Vec<Span>,
    scratch: Readback<u8>,
}

impl Stream {
    pub(crate) fn new(gpu: &Gpu) -> Result<Self> {
        check_process()?;
        Ok(Self {
            queue: gpu.own(Object::Stream, gpu.context.driver.stream(gpu.timed)?),
            gpu: gpu.clone(),
            staging: None,
            staged: 0,
            in_flight: Vec::new(),
            submitted: None,
            idle: true,
            timers: Vec::new(),
            spans: Vec::new(),
            scratch: Readback::default(),
        })
    }

    /// The device that this stream runs on.
    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Copies `values` to the start of `buffer`, which grows if need be.
    pub fn upload<T: Pod>(&mut self, buffer: &mut Buffer<T>, values: &[T]) -> Result<()> {
        buffer.reserve(values.len())?;
        self.upload_at(buffer, 0, values)
    }

    /// Copies `values` into `buffer` from index `start` on.
    pub fn upload_at<T: Pod>(&mut self, buffer: &mut Buffer<T>, start: usize, values: &[T]) -> Result<()> {
        let source: &[u8] = bytemuck::cast_slice(values);
        let (start, _) = buffer.bytes_of(start..start.saturating_add(values.len()), &self.gpu)?;
        for (start, part) in (start..).step_by(MAX_STAGING).zip(source.chunks(MAX_STAGING)) {
            let address = self.stage(part.len(), part.len())?;
            // SAFETY: `stage` set these bytes aside until the next wait, and the range was checked.
            unsafe {
                let mut copy = SharedCopy::start(part, address);
                for piece in (0..part.len()).step_by(UPLOAD_PIECE) {
                    let size = UPLOAD_PIECE.min(part.len() - piece);
                    self.enqueue(Activity::Upload, |driver, queue| {
                        copy.finish_up_to(piece + size);
                        driver.upload(queue, *buffer.handle(), start + piece, address.add(piece), size)
                    })?;
                }
            }
        }
        Ok(())
    }

    /// Fills `range` of `buffer` with bytes that `fill(offset, piece)` writes straight into page-locked memory.
    ///
    /// `offset` counts bytes from the start of the range. Pieces are whole multiples of `unit` bytes, such as a row.
    /// [`copy_past_cache`](crate::copy_past_cache) is the fastest way to write them.
    pub fn upload_with<T: Pod>(
        &mut self,
        buffer: &mut Buffer<T>,
        range: Range<usize>,
        unit: usize,
        mut fill: impl FnMut(usize, &mut [u8]),
    ) -> Result<()> {
        let (start, bytes) = buffer.bytes_of(range, &self.gpu)?;
        let piece_size = UPLOAD_PIECE.next_multiple_of(unit.max(1));
        for offset in (0..bytes).step_by(piece_size) {
            let size = piece_size.min(bytes - offset);
            let address = self.stage(size, bytes - offset)?;
            self.enqueue(Activity::Upload, |driver, queue| {
                // SAFETY: `stage` set these bytes aside until the next wait, and the range was checked.
                unsafe {
                    fill(offset, std::slice::from_raw_parts_mut(address, size));
                    driver.upload(queue, *buffer.handle(), start + offset, address, size)
                }
            })?;
        }
        Ok(())
    }

    /// Sets aside `bytes` of staging memory, for an upload that has `remaining` bytes to go.
    fn stage(&mut self, bytes: usize, remaining: usize) -> Result<*mut u8> {
        check_process()?;
        let capacity = self.staging.as_ref().map_or(0, |staging| staging.bytes);
        if self.staged + bytes > capacity && capacity >= MAX_STAGING {
            self.wait()?;
        }
        let staging = match &self.staging {
            Some(staging) if self.staged + bytes <= capacity => staging,
            _ => {
                let larger = Pinned::new(&self.gpu, (self.staged + remaining).min(MAX_STAGING).max(bytes))?;
                // SAFETY: the block is new, and zeroing it makes it fit to be lent as a slice.
                unsafe { larger.address().write_bytes(0, larger.bytes) };
                self.in_flight.extend(self.staging.take());
                self.staged = 0;
                self.staging.insert(Arc::new(larger))
            }
        };
        let address = staging.address().wrapping_add(self.staged);
        self.staged += bytes.next_multiple_of(64);
        Ok(address)
    }

    /// Copies `range` of `buffer` to `readback`, where it can be read after the next wait.
    pub fn download<T: Pod>(&mut self, buffer: &Buffer<T>, range: Range<usize>, to: &mut Readback<T>) -> Result<()> {
        let (offset, bytes) = buffer.bytes_of(range, &self.gpu)?;
        self.download_bytes(*buffer.handle(), offset, bytes, to)
    }

    fn download_bytes<T>(&mut self, from: Handle, offset: usize, bytes: usize, to: &mut Readback<T>) -> Result<()> {
        check_process()?;
        to.len = 0;
        if bytes == 0 {
            return Ok(());
        }
        let pinned = match &to.pinned {
            Some(pinned) if pinned.bytes >= bytes && Arc::strong_count(pinned) == 1 => pinned.clone(),
            _ => to.pinned.insert(Arc::new(Pinned::new(&self.gpu, bytes)?)).clone(),
        };
        let address = pinned.address();
        self.in_flight.push(pinned);
        // SAFETY: the range was checked, and `in_flight` keeps the block until the copy is done.
        self.enqueue(Activity::Download, |driver, queue| unsafe {
            driver.download(queue, from, offset, address, bytes)
        })?;
        to.len = bytes / size_of::<T>();
        Ok(())
    }

    /// Waits for the stream, and fills `values` from index `start` of `buffer`.
    pub fn read_into<T: Pod>(&mut self, buffer: &Buffer<T>, start: usize, values: &mut [T]) -> Result<()> {
        let (offset, bytes) = buffer.bytes_of(start..start.saturating_add(values.len()), &self.gpu)?;
        // SAFETY: `values` has this many bytes, and any will do for them.
        unsafe { self.read_bytes(*buffer.handle(), offset, bytes, values.as_mut_ptr().cast()) }
    }

    /// Waits for the stream, and returns `range` of `buffer`.
    pub fn read<T: Pod>(&mut self, buffer: &Buffer<T>, range: Range<usize>) -> Result<Vec<T>> {
        let (offset, bytes) = buffer.bytes_of(range.clone(), &self.gpu)?;
        // Zeroing it first would take longer than filling it.
        let mut values = Vec::<T>::with_capacity(range.len());
        // SAFETY: there is room for these bytes, and all of them are written before the length is set.
        unsafe {
            self.read_bytes(*buffer.handle(), offset, bytes, values.as_mut_ptr().cast())?;
            values.set_len(range.len());
        }
        Ok(values)
    }

    unsafe fn read_bytes(&mut self, from: Handle, offset: usize, bytes: usize, to: *mut u8) -> Result<()> {
        let mut scratch = std::mem::take(&mut self.scratch);
        for done in (0..bytes).step_by(MAX_STAGING) {
            self.download_bytes(from, offset + done, MAX_STAGING.min(bytes - done), &mut scratch)?;
            self.wait()?;
            // SAFETY: the caller has room for `bytes`.
            unsafe { staging::copy(scratch.values()?, to.add(done)) };
        }
        self.scratch = scratch;
        self.wait()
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
        let function = kernel.function.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: the caller's promise.
        self.enqueue(Activity::Compute(kernel.name), |driver, queue| unsafe {
            driver.launch(queue, function.handle, groups.map(|side| side as u32), kernel.threads, &bytes[..args.len()])
        })
    }

    fn enqueue(&mut self, activity: Activity, operation: impl FnOnce(&dyn Driver, Handle) -> Result<()>) -> Result<()> {
        check_process()?;
        (self.idle, self.submitted) = (false, None);
        let start = self.gpu.timed.then(|| self.mark()).transpose()?;
        operation(&*self.gpu.context.driver, self.queue.handle)?;
        if let Some(start) = start {
            self.timers.push((activity, start, self.mark()?));
        }
        Ok(())
    }

    fn mark(&self) -> Result<Owned> {
        // SAFETY: the queue is alive.
        let event = unsafe { self.gpu.context.driver.mark(self.queue.handle, self.gpu.timed) }?;
        Ok(self.gpu.own(Object::Event, event))
    }

    /// Makes sure that the device starts on what is queued. Call it before turning to another stream.
    pub fn submit(&mut self) -> Result<()> {
        check_process()?;
        if !self.idle && self.submitted.is_none() {
            self.submitted = Some(self.mark()?);
        }
        Ok(())
    }

    /// Makes what is queued here from now on run after all that is queued on `other` so far. The host does not wait.
    pub fn follow(&mut self, other: &mut Stream) -> Result<()> {
        if !std::ptr::eq(self.gpu.context, other.gpu.context) {
            return Err(Error::Limit(format!("a stream on {:?} cannot follow one on {:?}", self.gpu, other.gpu)));
        }
        other.submit()?;
        let Some(end) = &other.submitted else { return Ok(()) };
        (self.idle, self.submitted) = (false, None);
        // SAFETY: the queue and the event are alive, and this driver's.
        unsafe { self.gpu.context.driver.follow(self.queue.handle, end.handle) }
    }

    /// Waits for all that is queued, with the least delay: it polls for a few milliseconds, then sleeps.
    pub fn wait(&mut self) -> Result<()> {
        self.finish(if self.gpu.info().is_cpu { Duration::ZERO } else { POLLING_TIME })
    }

    /// Waits for all that is queued, leaving the CPU free. For pipelines, where other work hides the delay.
    pub fn sleep_until_done(&mut self) -> Result<()> {
        self.finish(Duration::ZERO)
    }

    fn finish(&mut self, polling_time: Duration) -> Result<()> {
        self.submit()?;
        let driver = &self.gpu.context.driver;
        if let Some(end) = &self.submitted {
            let start = Instant::now();
            // SAFETY: the event is alive.
            while !unsafe { driver.is_complete(end.handle) }? {
                if start.elapsed() >= polling_time {
                    // SAFETY: as above.
                    unsafe { driver.sleep_until(end.handle) }?;
                    break;
                }
                std::hint::spin_loop();
            }
        }
        (self.idle, self.submitted, self.staged) = (true, None, 0);
        self.in_flight.clear();
        for (activity, start, end) in self.timers.drain(..) {
            // SAFETY: both events are alive and complete.
            let time = unsafe { driver.elapsed(start.handle, end.handle) }?;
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

impl Drop for Stream {
    fn drop(&mut self) {
        if self.sleep_until_done().is_err() {
            // The device may still be using this memory, and a download's owner must not read it.
            std::mem::forget((self.staging.take(), std::mem::take(&mut self.in_flight)));
        }
    }
}
