//! Projection and search on a GPU, which keeps the basis and the gallery.
//!
//! Moving the pictures takes longer than the arithmetic. So several threads each copy batches into page-locked memory
//! and queue them on streams of their own, and the device fetches some while it works on others.

use std::sync::Mutex;

use bytemuck::Pod;
use kestrel_gpu::{Buffer, Gpu, Kernel, Readback, Stream};
use rayon::prelude::*;

use super::MAX_COMPONENTS;
use super::lighting::{BLANK_VARIANCE, CONTRAST, FRACTION_BITS};
use super::panels::{Line, PANEL_WIDTH, WORD_STEP};
use super::recognizer::{Batch, shared};
use super::space::{CODE_LENGTH, Hit, Index};
use crate::pixels::ImageView;
use crate::{Result, Timings};

/// More threads than this copy no faster, and each holds page-locked memory.
const MAX_FEEDERS: usize = 16;
/// The products are cut into about this many groups for each multiprocessor, however few the probes.
const GROUPS_PER_UNIT: usize = 4;

pub(super) struct GpuEngine {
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
    basis: Buffer<Line>,
    offsets: Buffer<i32>,
    scales: Buffer<f32>,
    metric: Buffer<f32>,
    entries: Buffer<Line>,
}

/// A stream, with memory for one batch.
struct Lane {
    stream: Stream,
    pictures: Buffer<u8>,
    energies: Buffer<u32>,
    sums: Buffer<i32>,
    codes: Buffer<Line>,
    candidates: Buffer<Hit>,
    hits: Buffer<Hit>,
    readback: Readback<Hit>,
}

fn source() -> String {
    format!(
        "#define PANEL_WIDTH {PANEL_WIDTH}\n#define WORD_STEP {WORD_STEP}\n#define MAX_COMPONENTS {MAX_COMPONENTS}\n\
         #define CONTRAST {CONTRAST:?}f\n#define BLANK_VARIANCE {BLANK_VARIANCE:?}f\n\
         #define FRACTION_BITS {FRACTION_BITS}\n#define CODE_LENGTH {CODE_LENGTH:?}f\n#line 1\n{}",
        include_str!("faces.cl")
    )
}

fn uploaded<T: Pod>(stream: &mut Stream, values: &[T]) -> Result<Buffer<T>> {
    let mut buffer = stream.gpu().buffer(values.len())?;
    stream.upload(&mut buffer, values)?;
    Ok(buffer)
}

impl GpuEngine {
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
    ) -> Result<Timings> {
        let feeders = count.min(rayon::current_num_threads()).clamp(1, knob("FEEDERS", MAX_FEEDERS));
        while self.feeders.len() < feeders {
            self.feeders.push([Lane::new(&self.gpu)?, Lane::new(&self.gpu)?]);
        }
        let batches = Mutex::new(batches);
        let outcome = self.feeders[..feeders]
            .par_iter_mut()
            .with_max_len(1)
            .try_for_each(|lanes| feed(lanes, &self.resident, index, shared(&batches)));
        let mut timings = Timings::default();
        for lane in self.feeders[..feeders].iter_mut().flatten() {
            add_timings(&mut timings, Timings::on_gpu(&mut lane.stream));
        }
        outcome.map(|()| timings)
    }
}

pub(super) fn knob(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}

/// One thread's work: it stages a batch on one lane while the device is busy with the other.
fn feed<'a>(
    lanes: &mut [Lane; 2],
    model: &Resident,
    index: &Index,
    batches: impl Iterator<Item = Batch<'a>>,
) -> Result<()> {
    let mut awaited = [None, None];
    let outcome = batches.enumerate().try_for_each(|(turn, (pictures, hits))| {
        let (lane, awaited) = (&mut lanes[turn % 2], &mut awaited[turn % 2]);
        lane.finish(awaited.take())?;
        lane.start(model, index, pictures)?;
        *awaited = Some(hits);
        Ok(())
    });
    lanes.iter_mut().zip(awaited).fold(outcome, |outcome, (lane, hits)| outcome.and(lane.finish(hits)))
}

/// Adds the times of `part` to `total`, and takes its device.
pub(super) fn add_timings(total: &mut Timings, part: Timings) {
    total.device = part.device;
    total.upload += part.upload;
    total.compute += part.compute;
    total.download += part.download;
    for (kernel, time) in part.kernels {
        match total.kernels.iter_mut().find(|(name, _)| *name == kernel) {
            Some((_, total)) => *total += time,
            None => total.kernels.push((kernel, time)),
        }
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

    fn start(&mut self, model: &Resident, Index { space, entries }: &Index, batch: &[ImageView]) -> Result<()> {
        let Self { stream, pictures, energies, sums, codes, candidates, hits, readback } = self;
        let (count, stride, tiles) = (batch.len(), space.stride(), batch.len().div_ceil(PANEL_WIDTH));
        let groups = GROUPS_PER_UNIT * stream.gpu().info().compute_units.max(1);
        let words_per_group =
            space.basis.depth.div_ceil(groups.div_ceil(tiles * space.basis.count())).next_multiple_of(WORD_STEP);
        let panels_per_group = entries.count().div_ceil(groups.div_ceil(tiles));
        let (runs, sums_stride) = (entries.count().div_ceil(panels_per_group), space.basis.count() * PANEL_WIDTH);
        pictures.reserve(count * stride)?;
        energies.reserve(count)?;
        sums.reserve(count * sums_stride)?;
        codes.reserve(tiles * entries.depth)?;
        candidates.reserve(runs * count)?;
        hits.reserve(count)?;

        stream.upload_with(pictures, 0..count * stride, count * stride, |_, staging| {
            let stage = |(row, picture): (&mut [u8], &ImageView)| space.stage(*picture, row);
            // A plain copy is over before another thread has woken.
            match batch.iter().all(|picture| picture.size() == space.size) {
                true => staging.chunks_mut(stride).zip(batch).for_each(stage),
                false => staging.par_chunks_mut(stride).zip(batch).for_each(stage),
            }
        })?;
        // The search reads whole panels of codes.
        if count % PANEL_WIDTH != 0 {
            stream.zero(codes, (tiles - 1) * entries.depth..tiles * entries.depth)?;
        }
        let int = |value: usize| value as i32;
        // SAFETY: the arguments follow the kernels' parameters, with the sizes that were reserved above or uploaded.
        unsafe {
            stream.launch(
                &model.normalize,
                [count, 1, 1],
                &[
                    pictures,
                    &int(stride),
                    &int(space.size.area()),
                    &model.ramp,
                    &space.lighting.ramp_energy,
                    &model.mean,
                    energies,
                    sums,
                    &int(sums_stride),
                ],
            )?;
            stream.launch(
                &model.project,
                [tiles, space.basis.count(), space.basis.depth.div_ceil(words_per_group)],
                &[pictures, &int(count), &model.basis, &int(space.basis.depth), &int(words_per_group), sums],
            )?;
            stream.launch(
                &model.encode,
                [count, 1, 1],
                &[
                    sums,
                    &int(sums_stride),
                    energies,
                    &model.offsets,
                    &model.scales,
                    &model.metric,
                    &int(space.components()),
                    &int(space.axes()),
                    &space.unit_energy(),
                    &space.parameters.residual_weight,
                    codes,
                    &int(entries.depth),
                ],
            )?;
            stream.launch(
                &model.search,
                [tiles, runs, 1],
                &[
                    codes,
                    &int(count),
                    &model.entries,
                    &int(entries.count()),
                    &int(entries.depth),
                    &int(space.code_len()),
                    &int(panels_per_group),
                    candidates,
                ],
            )?;
            stream.launch(&model.pick, model.pick.groups_for(count), &[candidates, &int(count), &int(runs), hits])?;
        }
        stream.download(hits, 0..count, readback)?;
        Ok(stream.submit()?)
    }

    /// Waits for the stream, and hands over the answers if a batch was started.
    fn finish(&mut self, hits: Option<&mut [Hit]>) -> Result<()> {
        self.stream.wait()?;
        if let Some(hits) = hits {
            hits.copy_from_slice(self.readback.values()?);
        }
        Ok(())
    }
}
