//! The engine for GPUs. The frame goes up once; after that only points, boxes and changed words of the models do.

mod frames;
mod models;
mod rounds;
mod shares;
mod views;

pub use frames::GpuFrames;
use kestrel_gpu::Gpu;
pub use rounds::{Rounds, Seat};

use super::engine::{
    DAMPING, FlowPoint, MAX_FLOW_STEPS, MAX_STEP, PointMotion, Probes, Readings, SETTLED_STEP, TrackingEngine,
};
use super::grid::{BLOCK, PLACE_BITS, ScanGrid, VOTE_FLOORS};
use super::model::{Appearance, FEATURES_PER_FERN, FERNS, LEAVES, MAX_NEGATIVES, MAX_POSITIVES, SHAPES};
use super::patch::{PATCH_LENGTH, PatchProbe, TAPER};
use crate::pixels::Input;
use crate::runtime::GpuHalf;
use crate::runtime::defines::{defines, table};
use crate::runtime::seats::Seats;
use crate::{Result, Timings};

/// Windows on each side of the tile that one group scans.
const TILE: usize = 32;

/// The kernels' source, after the constants that it shares with the CPU.
fn source(seats: Seats) -> String {
    [
        &seats.header(),
        &defines!(FERNS, FEATURES_PER_FERN, LEAVES, MAX_POSITIVES, MAX_NEGATIVES, TILE, BLOCK, PLACE_BITS),
        &defines!(DAMPING, MAX_FLOW_STEPS, SETTLED_STEP, MAX_STEP, PATCH_LENGTH, MOST_SEATS = Seats::MOST.0),
        &defines!(
            WANTS_LEAVES = PatchProbe::LEAVES,
            WANTS_POSITIVES = PatchProbe::POSITIVES,
            WANTS_NEIGHBOURS = PatchProbe::NEIGHBOURS
        ),
        &table("int SHAPES[][2]", &SHAPES),
        &table("int VOTE_FLOORS[]", &VOTE_FLOORS),
        &table("int TAPER[]", &TAPER),
        include_str!("model.cl"),
        include_str!("flow.cl"),
        include_str!("scan.cl"),
        include_str!("examine.cl"),
        &views::source(),
    ]
    .concat()
}

pub struct GpuTracker {
    pub frames: GpuFrames,
    rounds: Rounds,
    /// For the convoy that this video last led.
    shared_rounds: Option<Box<Rounds>>,
}

impl GpuTracker {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { frames: GpuFrames::new(gpu)?, rounds: Rounds::new(gpu, Seats::ONE)?, shared_rounds: None })
    }

    pub fn gpu(&self) -> &Gpu {
        self.rounds.stream.gpu()
    }

    /// Rounds with seats for other videos. They are kept for the next frame if they are [returned](Self::keep).
    pub fn lend_rounds(&mut self) -> Result<Box<Rounds>> {
        self.shared_rounds.take().map_or_else(|| Rounds::new(self.gpu(), Seats::MOST).map(Box::new), Ok)
    }

    pub fn keep(&mut self, rounds: Box<Rounds>) {
        self.shared_rounds = Some(rounds);
    }
}

impl TrackingEngine for GpuTracker {
    fn load(&mut self, frame: Input) -> Result<()> {
        self.rounds.load(&mut [(&mut self.frames, frame)])
    }

    fn search(
        &mut self,
        models: &mut [Appearance],
        points: &[FlowPoint],
        motions: &mut Vec<PointMotion>,
        grid: &mut ScanGrid,
    ) -> Result<()> {
        self.rounds.search(&mut [Seat { frames: &self.frames, models, asked: (points, &*grid) }])?;
        self.rounds.take_search(0, motions, grid);
        Ok(())
    }

    fn examine(&mut self, models: &mut [Appearance], probes: &Probes, readings: &mut Readings) -> Result<()> {
        self.rounds.examine(&mut [Seat { frames: &self.frames, models, asked: probes }])?;
        self.rounds.take_readings(0, readings);
        Ok(())
    }
}

impl GpuHalf for GpuTracker {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.rounds.stream)
    }
}
