//! The engine for the CPU.

mod examine;
mod flow;
mod pyramid;
mod scan;

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::engine::{FlowPoint, PointMotion, TrackingEngine};
use super::grid::ScanGrid;
use super::model::Appearance;
use super::patch::{PatchProbe, PatchSample};
use crate::Result;
use crate::geometry::Size;
use crate::pixels::{CpuGrey, Input, Integral, IntegralKind};
use pyramid::FlowPyramid;
use scan::FernScanner;

/// Fewer points or probes than this are done sooner than another thread wakes.
const ITEMS_PER_TASK: usize = 16;

#[derive(Default)]
pub struct CpuTracker {
    grey: CpuGrey,
    size: Size,
    integral: Integral,
    previous: FlowPyramid,
    current: FlowPyramid,
    scanner: FernScanner,
}

impl TrackingEngine for CpuTracker {
    fn load(&mut self, frame: Input) -> Result<()> {
        let grey = self.grey.load(frame)?;
        self.size = grey.size();
        std::mem::swap(&mut self.previous, &mut self.current);
        rayon::join(|| self.current.fill(grey), || self.integral.fill(grey, IntegralKind::Sum));
        Ok(())
    }

    fn search(
        &mut self,
        models: &mut [Appearance],
        points: &[FlowPoint],
        motions: &mut Vec<PointMotion>,
        grid: &mut ScanGrid,
    ) -> Result<()> {
        motions.resize(points.len(), PointMotion::zeroed());
        let tasks = points.par_chunks(ITEMS_PER_TASK).zip(motions.par_chunks_mut(ITEMS_PER_TASK));
        rayon::join(
            || self.scanner.scan(&self.integral, models, grid),
            || tasks.for_each(|(points, motions)| flow::follow(&self.previous, &self.current, points, motions)),
        );
        Ok(())
    }

    fn examine(
        &mut self,
        models: &mut [Appearance],
        probes: &[PatchProbe],
        samples: &mut Vec<PatchSample>,
    ) -> Result<()> {
        samples.clear();
        samples.resize(probes.len(), PatchSample::zeroed());
        let tasks = probes.par_chunks(ITEMS_PER_TASK).zip(samples.par_chunks_mut(ITEMS_PER_TASK));
        tasks.for_each(|(probes, samples)| examine::examine(&self.integral, self.size, models, probes, samples));
        Ok(())
    }
}
