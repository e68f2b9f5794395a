//! The workers of all devices, lent out by who is free.

use std::sync::{Condvar, Mutex, PoisonError};

use kestrel_cv::Device;

use crate::lock;

/// With several workers on a GPU, one uploads or decodes while another computes.
pub(super) const WORKERS_PER_GPU: usize = 8;
/// A GPU works on as many pictures at once as hold this many pixels, but on at least two. Each needs memory of its own.
const GPU_PIXELS: usize = 24_000_000;
/// The CPU works on as many pictures at once as hold this many pixels; large ones are shared out within the library.
const CPU_PIXELS: usize = 16_000_000;

pub(super) struct WorkerPool<W> {
    pub devices: Vec<Device>,
    pub threads: usize,
    by_device: Mutex<Vec<DeviceWorkers<W>>>,
    freed: Condvar,
}

/// One device's workers.
struct DeviceWorkers<W> {
    idle: Vec<W>,
    busy: usize,
    /// Until its first picture is done, `auto` may be about to move to a GPU, which needs fewer workers.
    has_started: bool,
}

impl<W> WorkerPool<W> {
    pub fn new<E>(devices: &[Device], threads: usize, build: impl Fn(&Device) -> Result<W, E>) -> Result<Self, E> {
        let mut devices = devices.to_vec();
        devices.sort_by_key(|device| device.gpu().is_none());
        let by_device =
            devices.iter().map(|device| Ok(DeviceWorkers { idle: vec![build(device)?], busy: 0, has_started: false }));
        Ok(Self {
            by_device: Mutex::new(by_device.collect::<Result<_, E>>()?),
            devices,
            threads,
            freed: Condvar::new(),
        })
    }

    /// Waits for a device with room for a picture of `pixels`, and lends one of its workers to `work`.
    pub fn lend<R, E>(
        &self,
        pixels: usize,
        build: impl Fn(&Device) -> Result<W, E>,
        work: impl FnOnce(&mut W, &Device) -> Result<R, E>,
    ) -> Result<R, E> {
        let mut by_device = lock(&self.by_device);
        let index = loop {
            match (0..by_device.len())
                .find(|&index| by_device[index].busy < self.room(index, &by_device[index], pixels))
            {
                Some(index) => break index,
                None => by_device = self.freed.wait(by_device).unwrap_or_else(PoisonError::into_inner),
            }
        };
        by_device[index].busy += 1;
        // Waking all that wait at each return would take longer than a GPU's work does, so each wakes the next.
        if by_device.iter().enumerate().any(|(index, workers)| workers.busy < self.room(index, workers, 1)) {
            self.freed.notify_one();
        }
        let mut borrowed = Borrowed { pool: self, index, worker: by_device[index].idle.pop() };
        drop(by_device);
        let device = &self.devices[index];
        let worker = match &mut borrowed.worker {
            Some(worker) => worker,
            none => none.insert(build(device)?),
        };
        work(worker, device)
    }

    fn room(&self, index: usize, workers: &DeviceWorkers<W>, pixels: usize) -> usize {
        match self.devices[index].gpu() {
            _ if !workers.has_started => 1,
            Some(gpu) if !gpu.info().is_cpu => (GPU_PIXELS / pixels.max(1)).clamp(2, WORKERS_PER_GPU),
            // Beside a GPU, the CPU has the decoding to do.
            None if self.devices.len() == 1 => (CPU_PIXELS / pixels.max(1)).clamp(1, self.threads),
            _ => 1,
        }
    }
}

/// Returns a worker, even after a panic, so that nobody waits for it for ever.
struct Borrowed<'a, W> {
    pool: &'a WorkerPool<W>,
    index: usize,
    worker: Option<W>,
}

impl<W> Drop for Borrowed<'_, W> {
    fn drop(&mut self) {
        let workers = &mut lock(&self.pool.by_device)[self.index];
        workers.idle.extend(self.worker.take());
        workers.busy -= 1;
        workers.has_started = true;
        self.pool.freed.notify_one();
    }
}
