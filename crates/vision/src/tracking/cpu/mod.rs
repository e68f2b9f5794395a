//! The engine for the CPU.

mod examine;
mod flow;
mod pyramid;
mod scan;
mod view;

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::engine::{FlowPoint, PointMotion, Probes, Readings, TrackingEngine};
use super::grid::ScanGrid;
use super::model::Appearance;
use super::patch::PatchSample;
use super::view::{CROP_BYTES, Survey, ViewProbe};
use crate::Result;
use crate::geometry::Size;
use crate::pixels::{CpuChroma, CpuGrey, Input, Integral, IntegralKind};
use crate::runtime::spares::Spares;
use pyramid::FlowPyramid;
use scan::FernScanner;
use view::{Cropper, Scene, Surveyor};

/// Fewer points or probes than this are done sooner than another thread wakes.
const ITEMS_PER_TASK: usize = 16;
const CROPS_PER_TASK: usize = 4;

#[derive(Default)]
pub struct CpuTracker {
    grey: CpuGrey,
    chroma: CpuChroma,
    size: Size,
    integral: Integral,
    previous: FlowPyramid,
    current: FlowPyramid,
    scanner: FernScanner,
    croppers: Spares<Cropper>,
    surveyors: Spares<Surveyor>,
}

impl TrackingEngine for CpuTracker {
    fn load(&mut self, frame: Input) -> Result<()> {
        let grey = self.grey.load(frame)?;
        self.chroma.load(frame)?;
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

    fn examine(&mut self, models: &mut [Appearance], probes: &Probes, readings: &mut Readings) -> Result<()> {
        let Readings { patches, crops, surveys } = readings;
        patches.clear();
        patches.resize(probes.patches.len(), PatchSample::zeroed());
        crops.resize(probes.crops.len(), [0; CROP_BYTES]);
        surveys.resize_with(probes.surveys.len(), Survey::zeroed);
        let scene = Scene { size: self.size, integral: &self.integral, chroma: &self.chroma };
        let tables = |probe: &ViewProbe| &*models[probe.model as usize].look.tables;
        let read_patches = || {
            let tasks = probes.patches.par_chunks(ITEMS_PER_TASK).zip(patches.par_chunks_mut(ITEMS_PER_TASK));
            tasks.for_each(|(probes, samples)| examine::examine(&self.integral, self.size, models, probes, samples));
        };
        let read_views = || {
            probes.crops.par_iter().zip(crops).with_min_len(CROPS_PER_TASK).for_each(|(probe, crop)| {
                self.croppers.lend(|cropper| cropper.crop(scene, probe, tables(probe), crop));
            });
            probes.surveys.par_iter().zip(surveys).for_each(|(probe, survey)| {
                self.surveyors.lend(|surveyor| surveyor.survey(scene, probe, tables(probe), survey));
            });
        };
        rayon::join(read_views, read_patches);
        Ok(())
    }
}
