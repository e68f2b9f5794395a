//! Choosing the engine for a job.

use super::cpu::CpuObjects;
use super::engine::ObjectEngine;
use super::gpu::GpuObjects;
use crate::runtime::Dispatch;
use crate::{Device, Result, Timings};

/// A worker's two engines.
pub(super) struct ObjectEngines {
    cpu: CpuObjects,
    gpu: Dispatch<GpuObjects>,
}

impl ObjectEngines {
    pub fn new(device: &Device) -> Self {
        Self { cpu: CpuObjects::default(), gpu: Dispatch::new(device) }
    }

    /// Does a job that labels this many samples, on the device that suits it.
    pub fn run<T>(&mut self, samples: usize, mut job: impl FnMut(&mut dyn ObjectEngine) -> Result<T>) -> Result<T> {
        self.gpu.run(samples as u64, GpuObjects::new, |gpu| match gpu {
            Some(gpu) => job(gpu),
            None => job(&mut self.cpu),
        })
    }

    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }
}
