use std::time::Duration;

use kestrel_gpu::{Activity, Stream};

/// Where a worker's last call ran, and how long each part took.
///
/// A GPU's parts are measured by its own clock, and only on a device made [`with_timers`](crate::Device::with_timers).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Timings {
    /// The device's id, such as `cpu` or `cuda:0`.
    pub device: String,
    /// Copying to the GPU.
    pub upload: Duration,
    /// The work itself.
    pub compute: Duration,
    /// Copying from the GPU.
    pub download: Duration,
    /// Finishing on the host, such as grouping boxes.
    pub group: Duration,
    /// `compute` by GPU kernel.
    pub kernels: Vec<(&'static str, Duration)>,
}

impl Timings {
    pub(crate) fn on_cpu(compute: Duration) -> Self {
        Self { device: "cpu".into(), compute, ..Self::default() }
    }

    /// Adds the times of `part`, and takes its device.
    pub fn add(&mut self, part: &Self) {
        self.device.clone_from(&part.device);
        self.upload += part.upload;
        self.compute += part.compute;
        self.download += part.download;
        self.group += part.group;
        for &(kernel, time) in &part.kernels {
            match self.kernels.iter_mut().find(|(name, _)| *name == kernel) {
                Some((_, total)) => *total += time,
                None => self.kernels.push((kernel, time)),
            }
        }
    }

    /// What `stream` has done since it was last asked.
    pub fn on_gpu(stream: &mut Stream) -> Self {
        let mut timings = Self { device: stream.gpu().info().id(), ..Self::default() };
        for span in stream.take_spans() {
            match span.activity {
                Activity::Upload => timings.upload += span.time,
                Activity::Compute(kernel) => {
                    timings.compute += span.time;
                    timings.kernels.push((kernel, span.time));
                }
                _ => timings.download += span.time,
            }
        }
        timings
    }
}
