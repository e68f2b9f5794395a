//! The engine for GPUs. The frame goes up once; after that only points, boxes and changed words of the models do.

mod lists;
mod views;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Stream};
use lists::{Results, upload_list};
use views::GpuViewer;

use super::engine::{
    DAMPING, FlowPoint, MAX_FLOW_STEPS, MAX_STEP, PointMotion, Probes, Readings, SETTLED_STEP, TrackingEngine,
    pyramid_sizes,
};
use super::grid::{BLOCK, PLACE_BITS, ScanGrid, ScanLevel, VOTE_FLOORS};
use super::model::{
    Appearance, AppearanceTables, FEATURES_PER_FERN, FERNS, LEAVES, MAX_NEGATIVES, MAX_POSITIVES, SHAPES,
};
use super::patch::{PATCH_LENGTH, PatchProbe, PatchSample, TAPER};
use crate::geometry::Size;
use crate::pixels::{GpuChroma, GpuGrey, GpuIntegral, Input, IntegralKind};
use crate::runtime::GpuHalf;
use crate::runtime::defines::{defines, table};
use crate::{Result, Timings};

/// Windows on each side of the tile that one group scans.
const TILE: usize = 32;
const MODEL_WORDS: usize = size_of::<AppearanceTables>() / 4;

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
    halve: Kernel,
    follow_points: Kernel,
    scan_windows: Kernel,
    examine_patches: Kernel,
    update_models: Kernel,
    size: Size,
    grey: GpuGrey,
    chroma: GpuChroma,
    integral: GpuIntegral,
    viewer: GpuViewer,
    previous: Buffer<u8>,
    current: Buffer<u8>,
    /// The [`AppearanceTables`] of each model.
    models: Buffer<u32>,
    change_list: Vec<[u32; 2]>,
    changes: Buffer<[u32; 2]>,
    level_list: Vec<TiledLevel>,
    levels: Buffer<TiledLevel>,
    points: Buffer<FlowPoint>,
    probes: Buffer<PatchProbe>,
    motions: Results<PointMotion>,
    peaks: Results<u32>,
    samples: Results<PatchSample>,
}

impl GpuTracker {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let program = gpu.program("tracking", &source())?;
        Ok(Self {
            stream: gpu.stream()?,
            halve: program.kernel("halve", 256)?,
            follow_points: program.kernel("follow_points", 32)?,
            scan_windows: program.kernel("scan_windows", 256)?,
            examine_patches: program.kernel("examine_patches", 256)?,
            update_models: program.kernel("update_models", 256)?,
            size: Size::default(),
            grey: GpuGrey::new(gpu)?,
            chroma: GpuChroma::new(gpu)?,
            integral: GpuIntegral::new(gpu)?,
            viewer: GpuViewer::new(gpu, &program)?,
            previous: gpu.buffer(0)?,
            current: gpu.buffer(0)?,
            models: gpu.buffer(0)?,
            change_list: Vec::new(),
            changes: gpu.buffer(0)?,
            level_list: Vec::new(),
            levels: gpu.buffer(0)?,
            points: gpu.buffer(0)?,
            probes: gpu.buffer(0)?,
            motions: Results::new(gpu)?,
            peaks: Results::new(gpu)?,
            samples: Results::new(gpu)?,
        })
    }

    fn sides(&self) -> (i32, i32) {
        (self.size.width as i32, self.size.height as i32)
    }

    /// Brings the device's copy of each model up to date.
    fn send_changes(&mut self, models: &mut [Appearance]) -> Result<()> {
        if self.models.capacity() < models.len() * MODEL_WORDS {
            self.models.reserve(models.len().next_power_of_two() * MODEL_WORDS)?;
            models.iter_mut().for_each(|model| model.changes = None);
        }
        self.change_list.clear();
        for (index, model) in models.iter_mut().enumerate() {
            let (start, words) = (index * MODEL_WORDS, bytemuck::cast_slice(std::slice::from_ref(&*model.tables)));
            if let Some(changes) = &mut model.changes {
                changes.sort_unstable();
                changes.dedup();
                self.change_list.extend(changes.drain(..).map(|word| [start as u32 + word, words[word as usize]]));
            } else {
                self.stream.upload_at(&mut self.models, start, words)?;
                model.changes = Some(Vec::new());
            }
        }
        upload_list(&mut self.stream, &mut self.changes, &self.change_list)?;
        let (groups, count) = (self.update_models.groups_for(self.change_list.len()), self.change_list.len() as u32);
        // SAFETY: each change names a word of one of the models.
        Ok(unsafe { self.stream.launch(&self.update_models, groups, &[&self.changes, &count, &self.models]) }?)
    }

    fn queue_scan(&mut self, grid: &ScanGrid) -> Result<()> {
        let mut tiles = 0;
        self.level_list.clear();
        for &level in &grid.levels {
            self.level_list.push(TiledLevel { level, first_tile: tiles as u32 });
            tiles += (level.columns as usize).div_ceil(TILE) * (level.rows as usize).div_ceil(TILE);
        }
        upload_list(&mut self.stream, &mut self.levels, &self.level_list)?;
        self.peaks.buffer.reserve(grid.peak_count())?;
        let ((width, height), count) = (self.sides(), grid.levels.len() as i32);
        let (integral, peaks) = (&self.integral.values, &self.peaks.buffer);
        // SAFETY: reads are clamped to the frame, each level's model has been sent, and there is room for its peaks.
        unsafe {
            let args: [&dyn Arg; 7] = [integral, &width, &height, &self.models, &self.levels, &count, peaks];
            self.stream.launch(&self.scan_windows, [tiles, 1, 1], &args)?;
        }
        self.peaks.download(&mut self.stream, grid.peak_count())
    }

    fn queue_patches(&mut self, probes: &[PatchProbe]) -> Result<()> {
        upload_list(&mut self.stream, &mut self.probes, probes)?;
        self.samples.reserve(probes.len())?;
        let ((width, height), integral) = (self.sides(), &self.integral.values);
        // SAFETY: a probe's cells fit the frame and are clamped to it, and its model has been sent.
        unsafe {
            let args: [&dyn Arg; 6] = [integral, &width, &height, &self.models, &self.probes, &self.samples.buffer];
            self.stream.launch(&self.examine_patches, [probes.len(), 1, 1], &args)?;
        }
        self.samples.download(&mut self.stream, probes.len())
    }

    fn queue_flow(&mut self, points: &[FlowPoint]) -> Result<()> {
        upload_list(&mut self.stream, &mut self.points, points)?;
        self.motions.reserve(points.len())?;
        let ((width, height), motions) = (self.sides(), &self.motions.buffer);
        // SAFETY: both pyramids have room for a frame of this size, and reads are clamped to their levels.
        unsafe {
            let args: [&dyn Arg; 6] = [&self.previous, &self.current, &width, &height, &self.points, motions];
            self.stream.launch(&self.follow_points, [points.len(), 1, 1], &args)?;
        }
        self.motions.download(&mut self.stream, points.len())
    }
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
        self.stream.copy(&self.grey.pixels, 0..size.area(), &mut self.current, 0)?;
        let (width, height) = self.sides();
        for (level, size) in (0_i32..).zip(pyramid_sizes(size)).skip(1) {
            let groups = self.halve.groups_for(size.area());
            // SAFETY: the kernel lays out the levels as `pyramid_sizes` does.
            unsafe { self.stream.launch(&self.halve, groups, &[&self.current, &width, &height, &level]) }?;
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
        self.queue_flow(points)?;
        self.send_changes(models)?;
        self.queue_scan(grid)?;
        self.viewer.send_tables(&mut self.stream, models)?;
        self.stream.wait()?;
        self.motions.copy_to(motions)?;
        self.peaks.copy_to(&mut grid.peaks)
    }

    fn examine(&mut self, models: &mut [Appearance], probes: &Probes, readings: &mut Readings) -> Result<()> {
        self.send_changes(models)?;
        self.viewer.send_tables(&mut self.stream, models)?;
        self.queue_patches(&probes.patches)?;
        self.viewer.queue(&mut self.stream, (self.size, &self.integral, &self.chroma), probes)?;
        self.stream.wait()?;
        self.samples.copy_to(&mut readings.patches)?;
        self.viewer.collect(readings)
    }
}

impl GpuHalf for GpuTracker {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}
