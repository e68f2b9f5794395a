//! The engine for the CPU.

mod examine;
mod flow;
mod pyramid;
mod scan;

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::engine::{Engine, FlowPoint, Motion};
use super::grid::Grid;
use super::model::Model;
use super::patch::{Probe, Sample};
use crate::Result;
use crate::geometry::Size;
use crate::pixels::{CpuGrey, Input, Integral, IntegralKind};
use pyramid::Pyramid;
use scan::Scanner;

/// Fewer points or probes than this are done sooner than another thread wakes.
const ITEMS_PER_TASK: usize = 16;

#[derive(Default)]
pub struct CpuEngine {
    grey: CpuGrey,
    size: Size,
    integral: Integral,
    previous: Pyramid,
    current: Pyramid,
    scanner: Scanner,
}

impl Engine for CpuEngine {
    fn load(&mut self, frame: Input) -> Result<()> {
        let grey = self.grey.load(frame)?;
        self.size = grey.size();
        std::mem::swap(&mut self.previous, &mut self.current);
        rayon::join(|| self.current.fill(grey), || self.integral.fill(grey, IntegralKind::Sum));
        Ok(())
    }

    fn search(
        &mut self,
        models: &mut [Model],
        points: &[FlowPoint],
        motions: &mut Vec<Motion>,
        grid: &mut Grid,
    ) -> Result<()> {
        motions.resize(points.len(), Motion::zeroed());
        let tasks = points.par_chunks(ITEMS_PER_TASK).zip(motions.par_chunks_mut(ITEMS_PER_TASK));
        rayon::join(
            || self.scanner.scan(&self.integral, models, grid),
            || tasks.for_each(|(points, motions)| flow::follow(&self.previous, &self.current, points, motions)),
        );
        Ok(())
    }

    fn examine(&mut self, models: &mut [Model], probes: &[Probe], samples: &mut Vec<Sample>) -> Result<()> {
        samples.clear();
        samples.resize(probes.len(), Sample::zeroed());
        let tasks = probes.par_chunks(ITEMS_PER_TASK).zip(samples.par_chunks_mut(ITEMS_PER_TASK));
        tasks.for_each(|(probes, samples)| examine::examine(&self.integral, self.size, models, probes, samples));
        Ok(())
    }
}
