//! What goes to an engine and comes back, and the lessons of an object's first frame.

use fastrand::Rng;

use super::engine::{FlowPoint, PointMotion, TrackingEngine};
use super::grid::{ScanGrid, ScanLevel};
use super::model::{Appearance, FLAT_SPREAD};
use super::patch::{PatchProbe, PatchSample, Region};
use super::target::Target;
use super::{Options, learning};
use crate::Result;
use crate::error::ensure;
use crate::geometry::{Rect, Size};

/// Keeps the indices of windows and peaks within 32 bits.
const MAX_WINDOWS: usize = 1 << 31;
/// Warps of the first box.
const FIRST_WARPS: usize = 300;
/// How often the first frame is scanned for background that the detector would mistake for the object.
const FIRST_SCANS: usize = 3;
/// The windows taken from each of those scans, and as many again at random.
const FIRST_WINDOWS: usize = 64;
/// The N expert picks one patch from each group of this many.
const FIRST_WINDOWS_PER_PATCH: usize = 16;

#[derive(Default)]
pub struct Work {
    pub points: Vec<FlowPoint>,
    pub motions: Vec<PointMotion>,
    pub grid: ScanGrid,
    pub probes: Vec<PatchProbe>,
    pub samples: Vec<PatchSample>,
}

impl Work {
    /// Lays out the windows of the models from `first` on, without any flow, and returns their number.
    pub fn plan_scan(
        &mut self,
        models: &[Appearance],
        targets: &[Target],
        first: usize,
        frame: Size,
        options: &Options,
    ) -> Result<usize> {
        self.points.clear();
        self.grid.levels.clear();
        for (index, model) in models.iter().enumerate().skip(first) {
            let focus = targets.get(index).and_then(|target| target.track.focus());
            self.grid.add(index, model, frame, options.min_size, focus);
        }
        let windows = self.grid.levels.iter().map(ScanLevel::windows).sum();
        ensure!(
            windows <= MAX_WINDOWS,
            InvalidInput,
            "the scan has {windows} windows, over the limit of {MAX_WINDOWS}: raise the minimum size"
        );
        Ok(windows)
    }

    /// Teaches the last of `models` the object in `rect`, and the rest of the frame as background.
    pub fn learn_first(
        &mut self,
        engine: &mut dyn TrackingEngine,
        models: &mut [Appearance],
        rect: Rect,
        frame: Size,
        options: &Options,
        random: &mut Rng,
    ) -> Result<()> {
        let (index, object) = (models.len() - 1, Region::from(rect));
        let probe = |(region, angle), wants| PatchProbe::new(region, angle, frame, index, wants);
        self.probes.clear();
        self.probes.push(probe((object, 0.0), PatchProbe::LEAVES | PatchProbe::NEIGHBOURS));
        self.probes.extend((0..FIRST_WARPS).map(|_| probe(learning::warp(object, random), PatchProbe::LEAVES)));
        engine.examine(models, &self.probes, &mut self.samples)?;
        ensure!(self.samples[0].spread >= FLAT_SPREAD, InvalidInput, "the box {rect} has no texture to follow");
        learning::learn_view(&mut models[index], &self.samples[0], random);
        let warps = self.samples.clone();
        learning::learn_warps(&mut models[index], &warps);

        let mut windows = Vec::new();
        for _ in 0..FIRST_SCANS {
            self.plan_scan(models, &[], index, frame, options)?;
            engine.search(models, &[], &mut self.motions, &mut self.grid)?;
            self.grid.best_windows(index, FIRST_WINDOWS, &mut windows);
            let levels = &self.grid.levels;
            windows.extend((0..if levels.is_empty() { 0 } else { FIRST_WINDOWS }).map(|_| {
                let level = &levels[random.u32(..levels.len() as u32) as usize];
                level.window(random.u32(..level.columns) as usize, random.u32(..level.rows) as usize)
            }));
            windows.retain(|&window| learning::is_background(window, object));
            self.probes.clear();
            self.probes.extend(
                windows.iter().map(|&window| probe((window, 0.0), PatchProbe::LEAVES | PatchProbe::NEIGHBOURS)),
            );
            engine.examine(models, &self.probes, &mut self.samples)?;
            for group in self.samples.chunks(FIRST_WINDOWS_PER_PATCH) {
                learning::learn_background(&mut models[index], group.iter(), random);
            }
            learning::learn_warps(&mut models[index], &warps);
        }
        Ok(())
    }
}
