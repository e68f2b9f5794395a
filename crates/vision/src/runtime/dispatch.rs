//! What every worker does around a call: choose the device, time it, and recover from a GPU's failure.

use std::time::Instant;

use kestrel_gpu::Gpu;

use crate::{Device, Error, Result, Timings};

/// The part of a worker that lives on a GPU. It holds nothing that cannot be made again.
pub trait GpuHalf {
    /// What the device has measured since it was last asked.
    fn take_timings(&mut self) -> Timings;
}

/// Sends a worker's calls to its GPU half, which is built when the device first chooses a GPU, or else to the CPU.
pub struct Dispatch<T> {
    /// Where the calls go.
    pub device: Device,
    /// Of the last call.
    pub timings: Timings,
    half: Option<T>,
    /// Whether a call has succeeded on the GPU, which shows that its kernels launch.
    is_proven: bool,
    choice: Choice,
}

enum Choice {
    /// `auto` may move to a GPU between any two calls.
    AtEachCall,
    /// The next call chooses for good.
    Pending,
    /// The GPU that was chosen for good, or `None` for the CPU.
    Made(Option<Gpu>),
}

impl<T: GpuHalf> Dispatch<T> {
    /// For a worker whose calls are independent of each other.
    pub fn new(device: &Device) -> Self {
        let (device, timings) = (device.clone(), Timings::default());
        Self { device, timings, half: None, is_proven: false, choice: Choice::AtEachCall }
    }

    /// For a worker that leaves state on its device between calls, and so cannot move.
    pub fn choosing_once(device: &Device) -> Self {
        Self { choice: Choice::Pending, ..Self::new(device) }
    }

    /// Lets `auto` choose again, if it chose the CPU. The worker must have dropped its state.
    pub fn choose_again(&mut self) {
        if let Choice::Made(None) = self.choice {
            self.choice = Choice::Pending;
        }
    }

    /// The device, fixed to what was chosen for good.
    pub fn chosen_device(&self) -> Device {
        match &self.choice {
            Choice::Made(gpu) => self.device.settled_on(gpu.as_ref()),
            Choice::AtEachCall | Choice::Pending => self.device.clone(),
        }
    }

    /// The GPU half, if the last call left one.
    pub fn half(&mut self) -> Option<&mut T> {
        self.half.as_mut()
    }

    /// Drops the GPU half after a failure outside [`run`](Self::run). The next call builds another.
    pub(crate) fn drop_half(&mut self) {
        self.half = None;
    }

    /// Makes a `call` with the GPU half, or with `None` if it belongs on the CPU. It costs as much as detecting faces in
    /// `work` pixels.
    ///
    /// If `auto` has chosen a GPU that cannot run the kernels, `call` is made a second time, with `None`.
    pub fn run<R>(
        &mut self,
        work: u64,
        build: impl FnOnce(&Gpu) -> Result<T>,
        mut call: impl FnMut(Option<&mut T>) -> Result<R>,
    ) -> Result<R> {
        let mut start = Instant::now();
        let result = self.run_untimed(work, build, |half| {
            start = Instant::now();
            call(half)
        });
        self.stop_clock(start);
        result
    }

    /// As [`run`](Self::run), for one of several steps that are timed together by [`stop_clock`](Self::stop_clock).
    pub fn run_untimed<R>(
        &mut self,
        work: u64,
        build: impl FnOnce(&Gpu) -> Result<T>,
        mut call: impl FnMut(Option<&mut T>) -> Result<R>,
    ) -> Result<R> {
        self.device.check_stop()?;
        let result = self.build_if_due(work, build).and_then(|()| call(self.half.as_mut()));
        let Err(Error::Gpu(fault)) = &result else {
            self.is_proven |= self.half.is_some() && result.is_ok();
            return result;
        };
        // The memory that too large an input did get would leave no room for a smaller one.
        self.half = None;
        if !(self.should_leave_gpu(fault) && self.device.give_up_gpu(fault)) {
            return result;
        }
        if let Choice::Made(gpu) = &mut self.choice {
            *gpu = None;
        }
        call(None)
    }

    /// Sets the timings of a call that began at `start`.
    pub fn stop_clock(&mut self, start: Instant) {
        self.timings = self.half.as_mut().map_or_else(|| Timings::on_cpu(start.elapsed()), T::take_timings);
    }

    fn build_if_due(&mut self, work: u64, build: impl FnOnce(&Gpu) -> Result<T>) -> Result<()> {
        if self.half.is_some() {
            return Ok(());
        }
        let gpu = match &self.choice {
            Choice::Made(gpu) => gpu.clone(),
            Choice::AtEachCall | Choice::Pending => self.device.gpu_for(work),
        };
        if let Choice::Pending = self.choice {
            self.choice = Choice::Made(gpu.clone());
        }
        self.half = gpu.as_ref().map(build).transpose()?;
        Ok(())
    }

    /// Whether `fault` shows that the GPU cannot run our kernels, at a point where the CPU can still take over.
    fn should_leave_gpu(&self, fault: &kestrel_gpu::Error) -> bool {
        use kestrel_gpu::Error::{Compile, Driver, KernelTooLarge};
        match fault {
            // Some kernels are built only for the first input that needs them.
            Compile { .. } | KernelTooLarge(_) => !self.is_proven || matches!(self.choice, Choice::AtEachCall),
            Driver { .. } => !self.is_proven,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::gpus;

    struct Half;

    impl GpuHalf for Half {
        fn take_timings(&mut self) -> Timings {
            Timings { device: "gpu".into(), ..Timings::default() }
        }
    }

    fn does_not_compile(gpu: &Gpu) -> Result<Half> {
        Ok(gpu.program("broken", "KERNEL(64) broken(").map(|_| Half)?)
    }

    fn needs_too_many_threads(gpu: &Gpu) -> Result<Half> {
        let program = gpu.clone().with_small_limits().program("wide", "KERNEL(512) wide() {}")?;
        Ok(program.kernel("wide", 512).map(|_| Half)?)
    }

    /// Fails on a GPU as a launch does, and says whether it ran on one.
    fn launch(half: Option<&mut Half>, fails: bool) -> Result<bool> {
        match half {
            Some(_) if fails => Err(kestrel_gpu::Error::Driver { call: "launch", cause: "refused".into() }.into()),
            _ => Ok(half.is_some()),
        }
    }

    #[test]
    fn auto_leaves_a_gpu_that_cannot_run_the_kernels_and_a_named_one_fails() {
        let builds: [fn(&Gpu) -> Result<Half>; 3] = [does_not_compile, needs_too_many_threads, |_| Ok(Half)];
        for (named, build) in gpus().iter().flat_map(|named| builds.map(|build| (named, build))) {
            for new in [Dispatch::new, Dispatch::choosing_once] {
                assert!(matches!(new(named).run(0, build, |half| launch(half, true)), Err(Error::Gpu(_))));

                let auto = Device::auto_on(named.gpu().unwrap());
                let mut dispatch = new(&auto);
                for _ in 0..2 {
                    assert!(!dispatch.run(0, build, |half| launch(half, true)).unwrap());
                    assert_eq!((dispatch.timings.device.as_str(), auto.id().as_str()), ("cpu", "cpu"));
                }
                assert!(auto.advice().unwrap().contains("stays on the CPU"));
            }
        }
    }

    #[test]
    fn a_gpu_that_fails_after_working_is_an_error() {
        for gpu in gpus().iter().filter_map(Device::gpu) {
            let auto = Device::auto_on(gpu);
            let mut dispatch = Dispatch::choosing_once(&auto);
            let mut run = |fails| dispatch.run(0, |_| Ok(Half), |half| launch(half, fails));
            assert!(run(false).unwrap() && run(true).is_err() && run(false).unwrap());
            assert_eq!(auto.advice(), None);
        }
    }
}
