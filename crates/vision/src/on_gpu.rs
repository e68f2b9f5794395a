//! What every worker does around a call: choose the device, time it, and recover from a GPU's failure.

use std::time::Instant;

use kestrel_gpu::Gpu;

use crate::{Device, Error, Result, Timings};

/// The part of a worker that lives on a GPU. It holds nothing that cannot be made again.
pub(crate) trait GpuHalf {
    /// What the device has measured since it was last asked.
    fn take_timings(&mut self) -> Timings;
}

/// A worker's GPU half, built when its device first chooses a GPU.
pub(crate) struct OnGpu<T> {
    pub device: Device,
    /// Of the last call.
    pub timings: Timings,
    half: Option<T>,
}

impl<T: GpuHalf> OnGpu<T> {
    pub fn new(device: &Device) -> Self {
        Self { device: device.clone(), timings: Timings::default(), half: None }
    }

    /// Makes a `call` of `work` (see [`Device::gpu_for`]) with the GPU half, or with `None` if it belongs on the CPU.
    pub fn run<R>(
        &mut self,
        work: u64,
        build: impl FnOnce(&Gpu) -> Result<T>,
        call: impl FnOnce(Option<&mut T>) -> Result<R>,
    ) -> Result<R> {
        self.device.check_stop()?;
        if self.half.is_none() {
            self.half = self.device.gpu_for(work).map(|gpu| build(&gpu)).transpose()?;
        }
        let start = Instant::now();
        let result = call(self.half.as_mut());
        self.timings = self.half.as_mut().map_or_else(|| Timings::on_cpu(start.elapsed()), T::take_timings);
        if let Err(Error::Gpu(_)) = result {
            // The memory that too large an input did get would leave no room for a smaller one.
            self.half = None;
        }
        result
    }
}
