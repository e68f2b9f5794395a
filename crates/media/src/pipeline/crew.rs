//! The workers of all devices, lent out by who is free.

use std::sync::{Condvar, Mutex, PoisonError};

use kestrel_cv::Device;

use crate::lock;

/// With several workers on a GPU, one uploads while another computes.
pub(super) const WORKERS_PER_GPU: usize = 4;
/// The CPU works on as many pictures at once as hold this many pixels; large ones are shared out within the library.
const CPU_PIXELS: usize = 16_000_000;

pub(super) struct Crew<W> {
    pub devices: Vec<Device>,
    pub threads: usize,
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
    pub fn new<E>(devices: &[Device], threads: usize, build: impl Fn(&Device) -> Result<W, E>) -> Result<Self, E> {
        let mut devices = devices.to_vec();
        devices.sort_by_key(|device| device.gpu().is_none());
        let benches =
            devices.iter().map(|device| Ok(Bench { idle: vec![build(device)?], busy: 0, has_started: false }));
        Ok(Self { benches: Mutex::new(benches.collect::<Result<_, E>>()?), devices, threads, freed: Condvar::new() })
    }

    /// Waits for a device with room for a picture of `pixels`, and lends one of its workers to `work`.
    pub fn lend<R, E>(
        &self,
        pixels: usize,
        build: impl Fn(&Device) -> Result<W, E>,
        work: impl FnOnce(&mut W, &Device) -> Result<R, E>,
    ) -> Result<R, E> {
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
            None if self.devices.len() == 1 => (CPU_PIXELS / pixels.max(1)).clamp(1, self.threads),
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
