//! Projection and search on a GPU, which keeps the basis and the gallery.
//!
//! Moving the pictures takes longer than the arithmetic. So several threads each copy batches into page-locked memory
//! and queue them on streams of their own, and the device fetches some while it works on others.

use std::sync::{Mutex, PoisonError};

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Buffer, Gpu, Kernel, Readback, Stream, copy_past_cache};
use rayon::prelude::*;

use super::lighting::{BLANK_VARIANCE, CONTRAST, FRACTION_BITS};
use super::options::MAX_COMPONENTS;
use super::panels::{PANEL_WIDTH, PanelLine, WORD_STEP};
use super::space::{Batch, CODE_LENGTH, Hit, Index, Space};
use crate::pixels::{ImageView, PixelFormat};
use crate::runtime::GpuHalf;
use crate::runtime::defines::defines;
use crate::{Device, Result, Timings};

/// More threads than this only wait for each other in the driver. The others help them to copy.
const MAX_FEEDERS: usize = 3;
/// Fewer plain copies than this are over before another thread has woken.
const COPIES_PER_TASK: usize = 32;
/// The products are cut into about this many groups for each multiprocessor, however few the probes.
const GROUPS_PER_UNIT: usize = 4;

pub(super) struct GpuRecognizer {
    gpu: Gpu,
    resident: Resident,
    /// Two lanes for each thread that has fed the device.
    feeders: Vec<[Lane; 2]>,
}

/// The kernels and the model.
struct Resident {
    normalize: Kernel,
    project: Kernel,
    encode: Kernel,
    search: Kernel,
    pick: Kernel,
    ramp: Buffer<i16>,
    mean: Buffer<i8>,
    basis: Buffer<PanelLine>,
    offsets: Buffer<i32>,
    scales: Buffer<f32>,
    metric: Buffer<f32>,
    entries: Buffer<PanelLine>,
}

/// A stream, with memory for one batch.
struct Lane {
    stream: Stream,
    pictures: Buffer<u8>,
    energies: Buffer<u32>,
    sums: Buffer<i32>,
    codes: Buffer<PanelLine>,
    candidates: Buffer<Hit>,
    hits: Buffer<Hit>,
    readback: Readback<Hit>,
}

/// The sizes of one batch's work; the same as in `faces.cl`, which explains them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct KernelShape {
    count: u32,
    area: u32,
    depth: u32,
    depth_per_group: u32,
    components: u32,
    sums_stride: u32,
    axes: u32,
    code_len: u32,
    code_depth: u32,
    panels: u32,
    panels_per_run: u32,
    runs: u32,
    ramp_energy: f32,
    unit_energy: f32,
    residual_weight: f32,
}

impl KernelShape {
    fn new(Index { space, entries }: &Index, count: usize, gpu: &Gpu) -> Self {
        let (groups, tiles) = (GROUPS_PER_UNIT * gpu.info().compute_units.max(1), count.div_ceil(PANEL_WIDTH));
        let depth_per_group = space.basis.depth.div_ceil(groups.div_ceil(tiles * space.basis.count()));
        let panels_per_run = entries.count().div_ceil(groups.div_ceil(tiles));
        Self {
            count: count as u32,
            area: space.size.area() as u32,
            depth: space.basis.depth as u32,
            depth_per_group: depth_per_group.next_multiple_of(WORD_STEP) as u32,
            components: space.components() as u32,
            sums_stride: (space.basis.count() * PANEL_WIDTH) as u32,
            axes: space.axes() as u32,
            code_len: space.code_len() as u32,
            code_depth: entries.depth as u32,
            panels: entries.count() as u32,
            panels_per_run: panels_per_run as u32,
            runs: entries.count().div_ceil(panels_per_run) as u32,
            ramp_energy: space.lighting.ramp_energy,
            unit_energy: space.unit_energy(),
            residual_weight: space.parameters.residual_weight,
        }
    }
}

fn source() -> String {
    let sizes = defines!(PANEL_WIDTH, WORD_STEP, MAX_COMPONENTS);
    sizes + &defines!(CONTRAST, BLANK_VARIANCE, FRACTION_BITS, CODE_LENGTH) + include_str!("faces.cl")
}

fn uploaded<T: Pod>(stream: &mut Stream, values: &[T]) -> Result<Buffer<T>> {
    let mut buffer = stream.gpu().buffer(values.len())?;
    stream.upload(&mut buffer, values)?;
    Ok(buffer)
}

/// As [`Space::stage`], into page-locked memory.
fn stage(space: &Space, picture: ImageView, row: &mut [u8]) {
    if (picture.format(), picture.size(), picture.stride()) != (PixelFormat::Grey, space.size, space.size.width) {
        return space.stage(picture, row);
    }
    let (pixels, padding) = row.split_at_mut(space.size.area());
    copy_past_cache(&picture.pixels()[..pixels.len()], pixels);
    padding.fill(0);
}

impl GpuRecognizer {
    pub fn new(gpu: &Gpu, Index { space, entries }: &Index) -> Result<Self> {
        let (program, stream) = (gpu.program("faces", &source())?, &mut gpu.stream()?);
        let resident = Resident {
            normalize: program.kernel("normalize_pictures", 256)?,
            project: program.kernel("project", 256)?,
            encode: program.kernel("encode", 128)?,
            search: program.kernel("search", 256)?,
            pick: program.kernel("pick", 64)?,
            ramp: uploaded(stream, &space.lighting.ramp)?,
            mean: uploaded(stream, &space.parameters.mean)?,
            basis: uploaded(stream, &space.basis.lines)?,
            offsets: uploaded(stream, &space.offsets)?,
            scales: uploaded(stream, &space.parameters.scales)?,
            metric: uploaded(stream, &space.parameters.metric)?,
            entries: uploaded(stream, &entries.lines)?,
        };
        stream.wait()?;
        Ok(Self { gpu: gpu.clone(), resident, feeders: Vec::new() })
    }

    /// Answers `batches`, of which there are at most `count`.
    pub fn identify<'a>(
        &mut self,
        index: &Index,
        batches: impl Iterator<Item = Batch<'a>> + Send,
        count: usize,
        device: &Device,
    ) -> Result<()> {
        let count = count.min(rayon::current_num_threads()).clamp(1, MAX_FEEDERS);
        while self.feeders.len() < count {
            self.feeders.push([Lane::new(&self.gpu)?, Lane::new(&self.gpu)?]);
        }
        let batches = Mutex::new(batches);
        let next_batch = || batches.lock().unwrap_or_else(PoisonError::into_inner).next();
        let feed = |lanes| self.resident.feed(lanes, index, std::iter::from_fn(next_batch), device);
        self.feeders[..count].par_iter_mut().with_max_len(1).try_for_each(feed)
    }
}

impl GpuHalf for GpuRecognizer {
    fn take_timings(&mut self) -> Timings {
        let mut timings = Timings::default();
        self.feeders.iter_mut().flatten().for_each(|lane| timings.add(&Timings::on_gpu(&mut lane.stream)));
        timings
    }
}

impl Resident {
    /// One thread's work: it stages a batch on one lane while the device is busy with the other.
    fn feed<'a>(
        &self,
        lanes: &mut [Lane; 2],
        index: &Index,
        batches: impl Iterator<Item = Batch<'a>>,
        device: &Device,
    ) -> Result<()> {
        let mut awaited = [None, None];
        for (turn, (pictures, hits)) in batches.enumerate() {
            let (lane, awaited) = (&mut lanes[turn % 2], &mut awaited[turn % 2]);
            device.check_stop()?;
            lane.finish(awaited.replace(hits))?;
            lane.start(self, index, pictures)?;
        }
        lanes.iter_mut().zip(awaited).try_for_each(|(lane, hits)| lane.finish(hits))
    }
}

impl Lane {
    fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self {
            stream: gpu.stream()?,
            pictures: gpu.buffer(0)?,
            energies: gpu.buffer(0)?,
            sums: gpu.buffer(0)?,
            codes: gpu.buffer(0)?,
            candidates: gpu.buffer(0)?,
            hits: gpu.buffer(0)?,
            readback: Readback::default(),
        })
    }

    fn start(&mut self, model: &Resident, index: &Index, batch: &[ImageView]) -> Result<()> {
        let Self { stream, pictures, energies, sums, codes, candidates, hits, readback } = self;
        let (space, shape) = (&index.space, &KernelShape::new(index, batch.len(), stream.gpu()));
        let (count, stride, tiles) = (batch.len(), space.stride(), batch.len().div_ceil(PANEL_WIDTH));
        let (runs, parts) = (shape.runs as usize, shape.depth.div_ceil(shape.depth_per_group) as usize);
        pictures.reserve(count * stride)?;
        energies.reserve(count)?;
        sums.reserve(count * shape.sums_stride as usize)?;
        codes.reserve(tiles * index.entries.depth)?;
        candidates.reserve(runs * count)?;
        hits.reserve(count)?;

        let is_plain_copy = batch.iter().all(|picture| picture.size() == space.size);
        let per_task = if is_plain_copy { COPIES_PER_TASK } else { 1 };
        stream.upload_with(pictures, 0..count * stride, count * stride, |_, staging| {
            let rows = staging.par_chunks_mut(stride).zip(batch).with_min_len(per_task);
            rows.for_each(|(row, picture)| stage(space, *picture, row));
        })?;
        let Resident { normalize, project, encode, search, pick, ramp, mean, basis, offsets, scales, metric, entries } =
            model;
        // SAFETY: the arguments follow the kernels' parameters, with the sizes that were reserved above or uploaded.
        unsafe {
            stream.launch(normalize, [count, 1, 1], &[shape, pictures, ramp, mean, energies, sums])?;
            stream.launch(project, [tiles, space.basis.count(), parts], &[shape, pictures, basis, sums])?;
            let whole_panels = [tiles * PANEL_WIDTH, 1, 1];
            stream.launch(encode, whole_panels, &[shape, sums, energies, offsets, scales, metric, codes])?;
            stream.launch(search, [tiles, runs, 1], &[shape, codes, entries, candidates])?;
            stream.launch(pick, pick.groups_for(count), &[shape, candidates, hits])?;
        }
        stream.download(hits, 0..count, readback)?;
        Ok(stream.submit()?)
    }

    /// Waits for the answers, if a batch was started.
    fn finish(&mut self, hits: Option<&mut [Hit]>) -> Result<()> {
        if let Some(hits) = hits {
            self.stream.wait()?;
            hits.copy_from_slice(self.readback.values()?);
        }
        Ok(())
    }
}
