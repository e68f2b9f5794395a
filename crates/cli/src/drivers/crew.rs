//! The workers of all devices, lent out by who is free.

use std::sync::{Condvar, Mutex, PoisonError};

use anyhow::Result;
use kestrel_cv::Device;

use crate::session::lock;

/// With several workers on a GPU, one uploads while another computes.
pub const WORKERS_PER_GPU: usize = 3;
/// The CPU works on as many pictures at once as hold this many pixels; large ones are shared out within the library.
const CPU_PIXELS: usize = 16_000_000;

pub struct Crew<W> {
    devices: Vec<Device>,
    threads: usize,
    benches: Mutex<Vec<Bench<W>>>,
    freed: Condvar,
}

/// One device's workers.
struct Bench<W> {
    idle: Vec<W>,
    busy: usize,
    /// Until its first picture is done, `auto` may be about to move to a GPU, which needs fewer workers.
    has_started: bool,
}

impl<W> Crew<W> {
    /// Builds one worker for each device, so that wrong options are refused before any work.
    pub fn new(devices: &[Device], threads: usize, build: impl Fn(&Device) -> Result<W>) -> Result<Self> {
        let mut devices = devices.to_vec();
        devices.sort_by_key(|device| device.gpu().is_none());
        let benches =
            devices.iter().map(|device| Ok(Bench { idle: vec![build(device)?], busy: 0, has_started: false }));
        Ok(Self { benches: Mutex::new(benches.collect::<Result<_>>()?), devices, threads, freed: Condvar::new() })
    }

    /// Waits for a device with room for a picture of `pixels`, and lends one of its workers to `work`.
    pub fn lend<R>(
        &self,
        pixels: usize,
        build: impl Fn(&Device) -> Result<W>,
        work: impl FnOnce(&mut W, &Device) -> Result<R>,
    ) -> Result<R> {
        let mut benches = lock(&self.benches);
        let index = loop {
            match (0..benches.len()).find(|&index| benches[index].busy < self.room(index, &benches[index], pixels)) {
                Some(index) => break index,
                None => benches = self.freed.wait(benches).unwrap_or_else(PoisonError::into_inner),
            }
        };
        benches[index].busy += 1;
        let mut loan = Loan { crew: self, index, worker: benches[index].idle.pop() };
        drop(benches);
        let device = &self.devices[index];
        let worker = match &mut loan.worker {
            Some(worker) => worker,
            none => none.insert(build(device)?),
        };
        work(worker, device)
    }

    fn room(&self, index: usize, bench: &Bench<W>, pixels: usize) -> usize {
        match self.devices[index].gpu() {
            _ if !bench.has_started => 1,
            Some(gpu) if !gpu.info().is_cpu => WORKERS_PER_GPU,
            // Beside a GPU, the CPU has the decoding to do.
            None if self.devices.len() == 1 => (CPU_PIXELS / pixels).clamp(1, self.threads),
            _ => 1,
        }
    }
}

/// Returns a worker, even after a panic, so that nobody waits for it for ever.
struct Loan<'a, W> {
    crew: &'a Crew<W>,
    index: usize,
    worker: Option<W>,
}

impl<W> Drop for Loan<'_, W> {
    fn drop(&mut self) {
        let bench = &mut lock(&self.crew.benches)[self.index];
        bench.idle.extend(self.worker.take());
        bench.busy -= 1;
        bench.has_started = true;
        self.crew.freed.notify_all();
    }
}
