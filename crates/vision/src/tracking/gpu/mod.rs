//! The engine for GPUs. The frame goes up once; after that only points, boxes and changed words of the models do.

mod models;
mod views;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Letter, Mailbox, Stream};
use models::GpuModels;
use views::{GpuViewer, ViewOrder};

use super::engine::{
    DAMPING, FlowPoint, MAX_FLOW_STEPS, MAX_STEP, PointMotion, Probes, Readings, SETTLED_STEP, TrackingEngine,
    pyramid_sizes,
};
use super::grid::{BLOCK, PLACE_BITS, ScanGrid, ScanLevel, VOTE_FLOORS};
use super::model::{Appearance, FEATURES_PER_FERN, FERNS, LEAVES, MAX_NEGATIVES, MAX_POSITIVES, SHAPES};
use super::patch::{PATCH_LENGTH, PatchProbe, PatchSample, TAPER};
use crate::geometry::Size;
use crate::pixels::{GpuChroma, GpuGrey, GpuIntegral, Input, IntegralKind};
use crate::runtime::GpuHalf;
use crate::runtime::defines::{defines, table};
use crate::{Result, Timings};

/// Windows on each side of the tile that one group scans.
const TILE: usize = 32;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct TiledLevel {
    level: ScanLevel,
    first_tile: u32,
}

/// The kernels' source, after the constants that it shares with the CPU.
fn source() -> String {
    [
        &defines!(FERNS, FEATURES_PER_FERN, LEAVES, MAX_POSITIVES, MAX_NEGATIVES, TILE, BLOCK, PLACE_BITS),
        &defines!(DAMPING, MAX_FLOW_STEPS, SETTLED_STEP, MAX_STEP, PATCH_LENGTH),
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
    stream: Stream,
    halve_twice: Kernel,
    follow_points: Kernel,
    scan_windows: Kernel,
    examine_patches: Kernel,
    size: Size,
    grey: GpuGrey,
    chroma: GpuChroma,
    integral: GpuIntegral,
    viewer: GpuViewer,
    models: GpuModels,
    previous: Buffer<u8>,
    current: Buffer<u8>,
    /// The questions of a round, and where kernels answer them.
    letter: Letter,
    mailbox: Mailbox,
}

impl GpuTracker {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let program = gpu.program("tracking", &source())?;
        Ok(Self {
            stream: gpu.stream()?,
            halve_twice: program.kernel("halve_twice", 256)?,
            follow_points: program.kernel("follow_points", 32)?,
            scan_windows: program.kernel("scan_windows", 256)?,
            examine_patches: program.kernel("examine_patches", 256)?,
            size: Size::default(),
            grey: GpuGrey::new(gpu)?,
            chroma: GpuChroma::new(gpu)?,
            integral: GpuIntegral::new(gpu)?,
            viewer: GpuViewer::new(gpu, &program)?,
            models: GpuModels::new(gpu, &program)?,
            previous: gpu.buffer(0)?,
            current: gpu.buffer(0)?,
            letter: Letter::default(),
            mailbox: gpu.mailbox()?,
        })
    }

    fn sides(&self) -> (i32, i32) {
        (self.size.width as i32, self.size.height as i32)
    }
}

/// The levels of `grid`, and the number of their tiles.
fn tiled(grid: &ScanGrid) -> (Vec<TiledLevel>, usize) {
    let mut tiles = 0;
    let levels = grid.levels.iter().map(|&level| {
        let first_tile = tiles as u32;
        tiles += (level.columns as usize).div_ceil(TILE) * (level.rows as usize).div_ceil(TILE);
        TiledLevel { level, first_tile }
    });
    (levels.collect(), tiles)
}

impl TrackingEngine for GpuTracker {
    fn load(&mut self, frame: Input) -> Result<()> {
        let size = frame.size();
        self.grey.load(&mut self.stream, frame)?;
        self.chroma.load(&mut self.stream, &self.grey, frame)?;
        let pyramid_pixels = pyramid_sizes(size).map(Size::area).sum();
        self.previous.reserve(pyramid_pixels)?;
        self.current.reserve(pyramid_pixels)?;
        self.integral.fill(&mut self.stream, &self.grey.pixels, size, IntegralKind::Sum)?;
        self.size = size;
        std::mem::swap(&mut self.previous, &mut self.current);
        let ((width, height), levels) = (self.sides(), pyramid_sizes(size).count() as i32);
        for (level, size) in (0..(levels - 1).max(1)).zip(pyramid_sizes(size)).step_by(2) {
            let source = if level == 0 { &self.grey.pixels } else { &self.current };
            let args: [&dyn Arg; 6] = [source, &self.current, &width, &height, &level, &levels];
            // SAFETY: the kernel lays out the levels as `pyramid_sizes` does.
            unsafe {
                self.stream.launch(&self.halve_twice, [size.width.div_ceil(32), size.height.div_ceil(32), 1], &args)
            }?;
        }
        Ok(())
    }

    fn search(
        &mut self,
        models: &mut [Appearance],
        points: &[FlowPoint],
        motions: &mut Vec<PointMotion>,
        grid: &mut ScanGrid,
    ) -> Result<()> {
        let ((width, height), (levels, tiles)) = (self.sides(), tiled(grid));
        let Self { stream, letter, mailbox, integral, .. } = self;
        letter.clear();
        letter.put(points);
        let (of_points, of_levels) =
            (letter.leave_room::<PointMotion>(points.len()), letter.leave_room::<u32>(grid.peak_count()));
        let (motions_at, peaks_at, count) = (of_points.start as u32, of_levels.start as u32, levels.len() as i32);
        stream.post(mailbox, letter)?;
        let args: [&dyn Arg; 6] = [&self.previous, &self.current, &width, &height, mailbox, &motions_at];
        // SAFETY: both pyramids have room for a frame of this size, and reads are clamped to their levels.
        unsafe { stream.launch(&self.follow_points, [points.len(), 1, 1], &args) }?;
        let levels_at = self.models.send(stream, models, &levels)?;
        let GpuModels { words, news, .. } = &self.models;
        let args: [&dyn Arg; 9] =
            [&integral.values, &width, &height, words, news, &levels_at, &count, mailbox, &peaks_at];
        // SAFETY: reads are clamped to the frame, each level's model has been sent, and there is room for its peaks.
        unsafe { stream.launch(&self.scan_windows, [tiles, 1, 1], &args) }?;
        let answers = stream.collect(mailbox)?;
        answers.get(of_points).clone_into(motions);
        answers.get(of_levels).clone_into(&mut grid.peaks);
        Ok(())
    }

    fn examine(&mut self, models: &mut [Appearance], probes: &Probes, readings: &mut Readings) -> Result<()> {
        let (width, height) = self.sides();
        let Self { stream, letter, mailbox, integral, .. } = self;
        self.models.send::<TiledLevel>(stream, models, &[])?;
        letter.clear();
        letter.put(&probes.patches);
        let (views, patches) = (ViewOrder::new(letter, probes), letter.leave_room::<PatchSample>(probes.patches.len()));
        stream.post(mailbox, letter)?;
        let args: [&dyn Arg; 6] =
            [&integral.values, &width, &height, &self.models.words, mailbox, &(patches.start as u32)];
        // SAFETY: a probe's cells fit the frame and are clamped to it, and its model has been sent.
        unsafe { stream.launch(&self.examine_patches, [probes.patches.len(), 1, 1], &args) }?;
        self.viewer.queue(stream, (self.size, integral, &self.chroma), (&self.models.news, mailbox), &views)?;
        let answers = stream.collect(mailbox)?;
        answers.get(patches).clone_into(&mut readings.patches);
        views.take(&answers, readings);
        Ok(())
    }
}

impl GpuHalf for GpuTracker {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}
