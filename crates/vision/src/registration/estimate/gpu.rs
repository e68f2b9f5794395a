//! The estimator on a GPU.

use std::mem::offset_of;

use kestrel_gpu::{Buffer, Gpu, Kernel, Readback, Stream};

use super::equations::{BANDS, COLUMN_SUMS, ENTRIES, MOMENTS, PARTIALS, SLICES, TABLES, TILE_WIDTH, UNKNOWNS};
use super::pyramid::{MASK_THRESHOLD, Pyramid, PyramidLevel, Template};
use super::search::{DirectSearch, MAX_STAGES, SHARED_CONSTANTS};
use super::shade::Dimming;
use super::shifts::{Correlation, DIRECTION_LENGTH, FAINT_GRADIENT};
use crate::pixels::{GpuGrey, Input};
use crate::runtime::GpuHalf;
use crate::runtime::defines::{define, defines, table};
use crate::{Error, Result, Timings};

const BLUR_ROWS: usize = 4;
/// Steps queued at a time when a search outlasts the forecast. A needless step costs less than half a wait.
const EXTRA_STEPS: usize = 6;

pub struct GpuEstimator {
    pub stream: Stream,
    grey: GpuGrey,
    first_level: Kernel,
    next_level: Kernel,
    dim: Kernel,
    accumulate: Kernel,
    advance: Kernel,
    orient: Kernel,
    correlate: Kernel,
    /// The camera's response, and the identity for masks.
    responses: [Buffer<u16>; 2],
    search: Buffer<u32>,
    answer: Readback<u32>,
    partials: Buffer<f32>,
    directions: [Buffer<i16>; 2],
    scores: Buffer<i32>,
    /// How many steps the last search took.
    forecast: usize,
}

/// The kernels, behind the constants and tables that they share with the CPU.
fn source() -> String {
    use super::equations::statistic::{AGREEMENT, COUNT, ENERGY, LOG_ERROR, MISMATCH, PIXELS, TEXTURE};
    let (moments, terms) = (&TABLES.moments, TABLES.entries.as_flattened());
    [
        &defines!(UNKNOWNS, ENTRIES, TILE_WIDTH, BANDS, PARTIALS, SLICES, COLUMN_SUMS, MOMENTS),
        &defines!(PIXELS, ENERGY, TEXTURE, AGREEMENT, LOG_ERROR, MISMATCH, STATISTICS = COUNT),
        &defines!(
            MAX_STAGES,
            MASK_THRESHOLD,
            BLUR_ROWS,
            DIRECTION_LENGTH,
            FAINT_GRADIENT,
            USED_MOMENTS = moments.len()
        ),
        &SHARED_CONSTANTS.iter().map(|&(name, value)| define(name, value)).collect::<String>(),
        &table("i8 MOMENT_SUM[]", &Vec::from_iter(moments.iter().map(|moment| moment[0]))),
        &table("i8 MOMENT_POWER[]", &Vec::from_iter(moments.iter().map(|moment| moment[1]))),
        &table("i8 ENTRY_SIGN[]", &Vec::from_iter(terms.iter().map(|term| term.0))),
        &table("i8 ENTRY_MOMENT[]", &Vec::from_iter(terms.iter().map(|term| term.1 as i8))),
        include_str!("pyramid.cl"),
        include_str!("step.cl"),
        include_str!("shifts.cl"),
    ]
    .concat()
}

fn values(pyramid: &Pyramid) -> Result<&Buffer<u16>> {
    pyramid.device.as_ref().ok_or_else(|| Error::InvalidInput("the picture was not loaded on this device".into()))
}

/// A level as the kernels take it.
fn describe(level: &PyramidLevel) -> [i32; 3] {
    [level.start, level.size.width, level.size.height].map(|value| value as i32)
}

/// A template's mask as kernel arguments: some buffer, and whether it is to be read.
fn mask_args<'a>(template: Template<'a>) -> Result<(&'a Buffer<u16>, i32)> {
    Ok((values(template.mask.unwrap_or(template.picture))?, template.mask.is_some().into()))
}

impl GpuHalf for GpuEstimator {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl GpuEstimator {
    pub fn new(gpu: &Gpu, response: &[u16; 256]) -> Result<Self> {
        let (program, mut stream) = (gpu.program("registration", &source())?, gpu.stream()?);
        let mut responses = [gpu.buffer(0)?, gpu.buffer(0)?];
        stream.upload(&mut responses[0], response)?;
        stream.upload(&mut responses[1], &std::array::from_fn::<u16, 256, _>(|value| (value as u16) << 8))?;
        Ok(Self {
            stream,
            grey: GpuGrey::new(gpu)?,
            first_level: program.kernel("first_level", 256)?,
            next_level: program.kernel("next_level", 256)?,
            dim: program.kernel("dim", 128)?,
            accumulate: program.kernel("accumulate", TILE_WIDTH * BANDS)?,
            advance: program.kernel("advance", 256)?,
            orient: program.kernel("orient", 64)?,
            correlate: program.kernel("correlate", 64)?,
            responses,
            search: gpu.buffer(0)?,
            answer: Readback::default(),
            partials: gpu.buffer(PARTIALS * MOMENTS)?,
            directions: [gpu.buffer(0)?, gpu.buffer(0)?],
            scores: gpu.buffer(0)?,
            forecast: 12,
        })
    }

    /// Queues the upload of `picture` and the making of its pyramid.
    pub fn load(&mut self, pyramid: &mut Pyramid, picture: Input, is_mask: bool) -> Result<()> {
        self.grey.load(&mut self.stream, picture)?;
        let count = pyramid.lay_out(picture.size());
        let buffer = match &mut pyramid.device {
            Some(buffer) => buffer,
            empty => empty.insert(self.stream.gpu().buffer(count)?),
        };
        buffer.reserve(count)?;
        for level in &pyramid.levels {
            let groups = [level.size.width.div_ceil(64), level.size.height.div_ceil(4 * BLUR_ROWS), 1];
            let (from, to) = (describe(&pyramid.levels[level.index.saturating_sub(1)]), describe(level));
            let response = &self.responses[usize::from(is_mask)];
            // SAFETY: the levels lie in the buffer just reserved, and the first has the size of the grey picture.
            unsafe {
                match level.index {
                    0 => self.stream.launch(
                        &self.first_level,
                        groups,
                        &[buffer, &from, &to, &self.grey.pixels, response],
                    ),
                    _ => self.stream.launch(&self.next_level, groups, &[buffer, &from, &to]),
                }
            }?;
        }
        Ok(())
    }

    /// Queues the dimming of one level.
    pub fn dim(&mut self, pyramid: &Pyramid, level: &PyramidLevel, dimming: &Dimming) -> Result<()> {
        let groups = [level.size.width.div_ceil(128), level.size.height, 1];
        // SAFETY: the level is one of this pyramid's.
        Ok(unsafe { self.stream.launch(&self.dim, groups, &[values(pyramid)?, &describe(level), dimming]) }?)
    }

    /// Runs `search` to its end. The host only learns whether it is over, usually in one wait.
    pub fn run(&mut self, search: &mut DirectSearch, from: Template, to: &Pyramid) -> Result<()> {
        const WORDS: usize = size_of::<DirectSearch>() / 4;
        let ((mask, has_mask), from, to) = (mask_args(from)?, values(from.picture)?, values(to)?);
        let groups = search.stages.iter().map(|stage| stage.tiles as usize).max().unwrap_or(0).min(PARTIALS);
        self.search.reserve(WORDS)?;
        let plan = &bytemuck::bytes_of(search)[..offset_of!(DirectSearch, outcomes)];
        self.stream.upload_at(&mut self.search, 0, bytemuck::cast_slice(plan))?;
        // On a CPU, waiting is cheap and an idle launch is not.
        let mut steps = if self.stream.gpu().info().is_cpu { EXTRA_STEPS } else { self.forecast.min(24) + 2 };
        steps = steps.max(search.stages.iter().map(|stage| stage.min_steps as usize).sum());
        while search.current().is_some() {
            for _ in 0..steps {
                // SAFETY: the stages were planned on these pyramids, a mask has its picture's layout, samples are
                // clamped to their level, and there is a partial sum for each group.
                unsafe {
                    let args: [&dyn kestrel_gpu::Arg; 6] = [&self.search, from, mask, &has_mask, to, &self.partials];
                    self.stream.launch(&self.accumulate, [groups, 1, 1], &args)?;
                    self.stream.launch(&self.advance, [1, 1, 1], &[&self.search, &self.partials])?;
                }
            }
            self.stream.download(&self.search, 0..WORDS, &mut self.answer)?;
            self.stream.wait()?;
            *search = *bytemuck::from_bytes(bytemuck::cast_slice(self.answer.values()?));
            steps = EXTRA_STEPS;
        }
        self.forecast = search.state.steps as usize;
        Ok(())
    }

    /// The sum of the products of directions at each shift.
    pub fn correlate(&mut self, from: Template, to: Template, correlation: &Correlation) -> Result<Vec<i32>> {
        let (own, other, shifts) = (&correlation.from, &correlation.to, correlation.shifts().area());
        for ((picture, window), directions) in [(from, own), (to, other)].into_iter().zip(&mut self.directions) {
            let ((mask, has_mask), light) = (mask_args(picture)?, values(picture.picture)?);
            directions.reserve(2 * window.area())?;
            let groups = self.orient.groups_for(window.area());
            // SAFETY: a window lies inside its level with a ring to spare, and each pixel has room for a pair.
            unsafe { self.stream.launch(&self.orient, groups, &[light, mask, &has_mask, window, directions]) }?;
        }
        self.scores.reserve(shifts)?;
        let ([from, to], groups) = (&self.directions, self.correlate.groups_for(shifts));
        // SAFETY: both windows' directions were just made, and there is a score for each shift.
        unsafe { self.stream.launch(&self.correlate, groups, &[from, own, to, other, &self.scores]) }?;
        Ok(self.stream.read(&self.scores, 0..shifts)?)
    }

    pub fn read_level(&mut self, pyramid: &Pyramid, level: &PyramidLevel) -> Result<Vec<u16>> {
        Ok(self.stream.read(values(pyramid)?, level.range())?)
    }
}
