//! Training's heavy work on a GPU. The samples, features and backgrounds stay there; weights go up and costs come down.

use std::time::Duration;

use kestrel_gpu::{Buffer, Gpu, Kernel, Stream};

use super::engine::{Draw, Impurity, Material, Survivors, TrainingEngine};
use super::features::Probe;
use super::integrals::SampleTable;
use super::stage::{FlatCascade, FlatNode, Span};
use super::tiles::MiningTile;
use super::{Backgrounds, FeatureKind};
use crate::geometry::Size;
use crate::pixels::RESIZE_HEADER;
use crate::runtime::GpuHalf;
use crate::{Result, Timings};

/// Room for the integral images of the tiles that are scanned at once.
const TILE_WORDS: usize = 16 << 20;
/// The threads in a group of the split search, and in the smallest team that takes a feature.
const GROUP: usize = 256;
const SMALL_TEAM: usize = 32;

pub(super) struct GpuTrainer {
    stream: Stream,
    sum_tiles: Kernel,
    scan_tiles: Kernel,
    gather_samples: Kernel,
    haar_costs: Kernel,
    lbp_costs: Kernel,
    pixels: Buffer<u8>,
    tiles: Buffer<MiningTile>,
    integrals: Buffer<i32>,
    steps: Buffer<FlatNode>,
    spans: Buffer<Span>,
    survivors: Buffer<Survivors>,
    table: Buffer<i32>,
    probes: Buffer<Probe>,
    drawn: Buffer<i32>,
    /// The drawn samples, their weights and the features to score, end to end.
    request: Buffer<u32>,
    costs: Buffer<f32>,
}

impl GpuTrainer {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let source = [RESIZE_HEADER, include_str!("features.h"), include_str!("scan.cl"), include_str!("search.cl")];
        let program = gpu.program("training", &source.concat())?;
        Ok(Self {
            stream: gpu.stream()?,
            sum_tiles: program.kernel("sum_tiles", 64)?,
            scan_tiles: program.kernel("scan_tiles", 256)?,
            gather_samples: program.kernel("gather_samples", 256)?,
            haar_costs: program.kernel("haar_costs", GROUP)?,
            lbp_costs: program.kernel("lbp_costs", GROUP)?,
            pixels: gpu.buffer(0)?,
            tiles: gpu.buffer(0)?,
            integrals: gpu.buffer(0)?,
            steps: gpu.buffer(0)?,
            spans: gpu.buffer(0)?,
            survivors: gpu.buffer(0)?,
            table: gpu.buffer(0)?,
            probes: gpu.buffer(0)?,
            drawn: gpu.buffer(0)?,
            request: gpu.buffer(0)?,
            costs: gpu.buffer(0)?,
        })
    }
}

impl GpuHalf for GpuTrainer {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl TrainingEngine for GpuTrainer {
    fn timings(&mut self, _: Duration) -> Timings {
        self.take_timings()
    }

    fn load_backgrounds(&mut self, backgrounds: &Backgrounds) -> Result<()> {
        Ok(self.stream.upload(&mut self.pixels, &backgrounds.pixels)?)
    }

    fn scan(
        &mut self,
        _: &Backgrounds,
        cascade: &FlatCascade,
        window: Size,
        tiles: &[MiningTile],
    ) -> Result<Vec<Survivors>> {
        let layout = cascade.layout;
        let (words, is_lbp) = (layout.entries() + layout.plane(), usize::from(layout.kind == FeatureKind::Lbp));
        let (planes, stages) = (words / layout.plane(), cascade.stages.len());
        // `Scan` in scan.cl.
        let scan = [window.width, window.height, layout.stride(), layout.plane(), planes, is_lbp, stages];
        let scan = scan.map(|field| field as i32);
        self.stream.upload(&mut self.steps, &cascade.steps)?;
        self.stream.upload(&mut self.spans, &cascade.stages)?;
        let mut survivors = Vec::with_capacity(tiles.len());
        for tiles in tiles.chunks(TILE_WORDS / words) {
            self.stream.upload(&mut self.tiles, tiles)?;
            self.integrals.reserve((tiles.len().next_power_of_two() * words).min(TILE_WORDS))?;
            self.survivors.reserve(tiles.len())?;
            let groups = [tiles.len(), 1, 1];
            // SAFETY: tiles lie in the loaded backgrounds and features in the window, and each tile has its room.
            unsafe {
                self.stream.launch(&self.sum_tiles, groups, &[&self.pixels, &self.tiles, &scan, &self.integrals])?;
                self.stream.launch(
                    &self.scan_tiles,
                    groups,
                    &[&self.integrals, &self.tiles, &scan, &self.steps, &self.spans, &self.survivors],
                )?;
            }
            survivors.extend(self.stream.read(&self.survivors, 0..tiles.len())?);
        }
        Ok(survivors)
    }

    fn load_material(&mut self, material: Material) -> Result<()> {
        self.stream.upload(&mut self.table, material.table.words())?;
        self.stream.upload(&mut self.probes, material.probes)?;
        // Growing a buffer stalls the device, so each gets its largest size now.
        self.request.reserve(2 * material.table.stride() + material.probes.len())?;
        Ok(self.drawn.reserve(material.table.words().len())?)
    }

    fn costs(&mut self, material: Material, features: &[u32], draw: &Draw, impurity: Impurity) -> Result<Vec<f32>> {
        let (table, samples, [positive, negative]) = (material.table, draw.samples.len(), draw.totals());
        // A few features would leave most of the device idle in small teams.
        let fills_device = features.len() >= 32 * self.stream.gpu().info().compute_units;
        let team = if fills_device || samples < 4 * GROUP { SMALL_TEAM } else { GROUP };
        // `Search` in search.cl.
        let search = [
            features.len() as u32,
            samples as u32,
            draw.positives as u32,
            SampleTable::stride_for(samples) as u32,
            table.rows() as u32 - 1,
            positive,
            negative,
            u32::from(impurity == Impurity::Errors),
            team as u32,
        ];
        self.stream.upload(&mut self.request, &[&draw.samples, &draw.weights, features].concat())?;
        self.costs.reserve(features.len())?;
        let kernel = if material.kind == FeatureKind::Lbp { &self.lbp_costs } else { &self.haar_costs };
        // SAFETY: the samples and features are those of the loaded material, and `drawn` has room for all of it.
        unsafe {
            self.stream.launch(
                &self.gather_samples,
                [samples.div_ceil(256), table.rows(), 1],
                &[&self.table, &(table.stride() as u32), &self.request, &search, &self.drawn],
            )?;
            self.stream.launch(
                kernel,
                [features.len().div_ceil(GROUP / team), 1, 1],
                &[&self.drawn, &self.probes, &self.request, &search, &self.costs],
            )?;
        }
        Ok(self.stream.read(&self.costs, 0..features.len())?)
    }
}
