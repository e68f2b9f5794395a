//! What goes to an engine and comes back, kept from frame to frame for its memory.

use super::Options;
use super::engine::{FlowPoint, PointMotion, Probes, Readings};
use super::grid::ScanGrid;
use super::integrator::Track;
use super::model::Appearance;
use super::target::{Claim, Target};
use crate::Result;
use crate::error::ensure;
use crate::geometry::Size;

/// Keeps the indices of windows and peaks within 32 bits.
const MAX_WINDOWS: usize = 1 << 31;

#[derive(Default)]
pub struct Work {
    pub points: Vec<FlowPoint>,
    pub motions: Vec<PointMotion>,
    pub grid: ScanGrid,
    pub claims: Vec<Claim>,
    pub probes: Probes,
    pub readings: Readings,
}

impl Work {
    /// Lays out the windows of the models from `first` on, without any flow.
    pub fn plan_scan(
        &mut self,
        models: &[Appearance],
        targets: &[Target],
        first: usize,
        frame: Size,
        options: &Options,
    ) -> Result<()> {
        self.points.clear();
        self.grid.levels.clear();
        for (index, model) in models.iter().enumerate().skip(first) {
            let track = targets.get(index).map(|target| &target.track);
            self.grid.add(
                index,
                model,
                track.and_then(Track::known),
                frame,
                options.min_size,
                track.and_then(Track::focus),
            );
        }
        let windows = self.grid.windows();
        ensure!(
            windows <= MAX_WINDOWS,
            InvalidInput,
            "the scan has {windows} windows, over the limit of {MAX_WINDOWS}: raise the minimum size"
        );
        Ok(())
    }
}
