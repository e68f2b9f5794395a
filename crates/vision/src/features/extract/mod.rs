//! From pixels to described keypoints.

mod cpu;
mod gpu;
mod levels;
mod options;

pub(super) use cpu::CpuExtractor;
pub(super) use gpu::GpuExtractor;
pub(super) use levels::{DetectorLevel, Scratch, aligned, peaks};
use options::Angles;
pub(super) use options::ExtractPlan;
pub use options::{DescriptorKind, DetectorKind, ExtractOptions};

use super::{Features, Keypoint};
use crate::error::ensure;
use crate::pixels::Input;
use crate::runtime::Dispatch;
use crate::{Device, Result, Timings};

/// The largest keypoint that can be described.
const MAX_SIZE: f32 = 8192.0;

/// Finds keypoints and describes them. Keep it for the next picture: it holds the scratch memory.
pub struct Extractor {
    plan: ExtractPlan,
    cpu: CpuExtractor,
    gpu: Dispatch<GpuExtractor>,
}

impl Extractor {
    /// Checks the options.
    pub fn new(options: ExtractOptions, device: &Device) -> Result<Self> {
        let plan = ExtractPlan::new(options)?;
        Ok(Self { plan, cpu: CpuExtractor::new(device), gpu: Dispatch::new(device) })
    }

    /// The keypoints of `picture`, strongest first. A flat or tiny picture has none.
    pub fn extract<'a>(&mut self, picture: impl Into<Input<'a>>) -> Result<Features> {
        self.run(picture.into(), None)
    }

    /// Measures the angles and descriptors of keypoints found elsewhere, which must lie in the picture.
    ///
    /// SIFT keeps an angle that is given, and otherwise takes the strongest direction.
    pub fn describe<'a>(&mut self, picture: impl Into<Input<'a>>, keypoints: &[Keypoint]) -> Result<Features> {
        let picture = picture.into();
        let size = picture.size();
        for (index, &Keypoint { x, y, size: diameter, angle, .. }) in keypoints.iter().enumerate() {
            let inside = |position: f32, side: usize| (-0.5..=side as f32).contains(&position);
            ensure!(
                inside(x, size.width) && inside(y, size.height),
                InvalidInput,
                "keypoint {index} is at ({x}, {y}), outside the {size} picture"
            );
            ensure!(
                diameter > 0.0 && diameter <= MAX_SIZE,
                InvalidInput,
                "keypoint {index} has the size {diameter}; it must be above 0 and at most {MAX_SIZE}"
            );
            ensure!(
                angle <= 360.0 || self.plan.angles() != Angles::Sift,
                InvalidInput,
                "keypoint {index} has the angle {angle}; it must be 0 to 360, or -1"
            );
        }
        let (dropped, kept): (Vec<_>, Vec<_>) = keypoints.iter().partition(|keypoint| self.plan.drops(keypoint, size));
        Ok(Features { dropped, ..self.run(picture, Some(&kept))? })
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }

    fn run(&mut self, picture: Input, given: Option<&[Keypoint]>) -> Result<Features> {
        let Self { plan, cpu, gpu } = self;
        let extract = |gpu: Option<&mut GpuExtractor>| match gpu {
            Some(gpu) => gpu.run(plan, picture, given, true),
            None => cpu.run(plan, picture, given),
        };
        gpu.run(plan.work(picture.size()), |gpu| GpuExtractor::new(gpu, plan), extract)
    }
}
