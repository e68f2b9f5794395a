//! The general scan: a level at a time, for any window, with statistics.

use kestrel_gpu::{Arg, Buffer, Kernel, Stream};

use super::job::Job;
use super::tables::{DeviceTables, Tables};
use crate::Result;
use crate::cascade::model::Model;
use crate::pixels::{GpuIntegral, GpuResizer, IntegralKind};

const BOX_WORDS: usize = 4;

pub(super) struct LevelScan {
    tables: DeviceTables,
    resizer: GpuResizer,
    /// Sums, squares and tilted sums, and whether the cascade reads each.
    integrals: [(GpuIntegral, IntegralKind, bool); 3],
    depths: Buffer<u16>,
    histograms: Buffer<u32>,
    depth_count: usize,
    judge_windows: Kernel,
    visit_rows: Kernel,
}

impl LevelScan {
    pub fn new(stream: &mut Stream, model: &Model) -> Result<Self> {
        let (gpu, tables) = (stream.gpu().clone(), Tables::new(model));
        let headers = [super::EXACT_HEADER, include_str!("levels.h"), include_str!("trees.h")].concat();
        let program = gpu
            .program("cascade levels", &[&tables.constants(BOX_WORDS), &headers, include_str!("levels.cl")].concat())?;
        let encode = |entries: [(i32, i32); 4], tilted| {
            entries.map(|(x, y)| (x | y << 10 | i32::from(tilted) << 20) as u32).to_vec()
        };
        Ok(Self {
            tables: tables.upload(stream, BOX_WORDS, &[&encode])?,
            resizer: GpuResizer::new(&gpu)?,
            integrals: [
                (GpuIntegral::new(&gpu)?, IntegralKind::Sum, true),
                (GpuIntegral::new(&gpu)?, IntegralKind::Squares, !model.is_lbp()),
                (GpuIntegral::new(&gpu)?, IntegralKind::Tilted, model.has_tilted()),
            ],
            depths: gpu.buffer(0)?,
            histograms: gpu.buffer(0)?,
            depth_count: model.stages.len() + 2,
            judge_windows: program.kernel("judge_windows", 64)?,
            visit_rows: program.kernel("visit_rows", 64)?,
        })
    }

    pub fn scan(&mut self, stream: &mut Stream, job: &Job) -> Result<()> {
        let (Job { plan, grey, taps, candidates }, DeviceTables { nodes, leaves }) = (*job, &self.tables);
        self.histograms.reserve(plan.levels.len() * self.depth_count)?;
        stream.zero(&mut self.histograms, 0..plan.levels.len() * self.depth_count)?;
        for (index, level) in plan.levels.iter().enumerate() {
            // SAFETY: a job's taps are its plan's.
            unsafe { self.resizer.resize(stream, grey, plan.picture.width, (taps, level.first_tap), level.size) }?;
            for (integral, kind, _) in self.integrals.iter_mut().filter(|(_, _, is_read)| *is_read) {
                integral.fill(stream, &self.resizer.pixels, level.size, *kind)?;
            }
            self.depths.reserve(level.grid.area())?;
            let shape = [index, level.size.width + 1, level.step, level.grid.width, level.grid.height]
                .map(|value| value as i32);
            let ([sums, squares, tilted], capacity) =
                (self.integrals.each_ref().map(|integral| &integral.0.values), candidates.capacity() as u32);
            let args: [&dyn Arg; 10] =
                [&shape, sums, squares, tilted, nodes, leaves, &self.depths, &self.histograms, candidates, &capacity];
            // SAFETY: the tables that are read cover the level, and the list is filled only to `capacity`.
            unsafe {
                stream.launch(
                    &self.judge_windows,
                    [level.grid.width.div_ceil(64), level.grid.height, 1],
                    &args[..7],
                )?;
                stream.launch(&self.visit_rows, self.visit_rows.groups_for(level.grid.height), &args)?;
            }
        }
        Ok(())
    }

    /// For the last scan, of `levels` levels: how many windows were visited, entered each stage and passed the last.
    pub fn counts(&self, stream: &mut Stream, levels: usize) -> Result<Vec<u64>> {
        let histograms = stream.read(&self.histograms, 0..levels * self.depth_count)?;
        let at_least = |depth| {
            histograms.chunks(self.depth_count).flat_map(|level| &level[depth..]).map(|&count| u64::from(count)).sum()
        };
        Ok((0..self.depth_count).map(at_least).collect())
    }
}
