//! Training's heavy work on a GPU. The samples, features and backgrounds stay there; weights go up, and a few features'
//! values come down.

mod scan;
mod search;

use std::time::Duration;

use kestrel_gpu::{Buffer, Gpu, Stream};
use scan::TileScanner;
use search::Searcher;

use super::Backgrounds;
use super::engine::{Finalist, Impurity, Material, Round, Survivors, TrainingEngine};
use super::stage::FlatCascade;
use super::tiles::{MiningTile, TILE_SIDE};
use crate::cascade::EXACT_HEADER;
use crate::geometry::Size;
use crate::pixels::RESIZE_HEADER;
use crate::runtime::GpuHalf;
use crate::runtime::defines::defines;
use crate::{Result, Timings};

pub(super) struct GpuTrainer {
    stream: Stream,
    scanner: TileScanner,
    searcher: Searcher,
    /// The pixels of each.
    backgrounds: Buffer<u8>,
    positives: Buffer<u8>,
}

impl GpuTrainer {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let headers = [&defines!(TILE_SIDE), RESIZE_HEADER, EXACT_HEADER].concat();
        let source = [&headers, include_str!("features.h"), include_str!("scan.cl"), &search::source(gpu)];
        let program = gpu.program("training", &source.concat())?;
        Ok(Self {
            stream: gpu.stream()?,
            scanner: TileScanner::new(gpu, &program)?,
            searcher: Searcher::new(gpu, &program)?,
            backgrounds: gpu.buffer(0)?,
            positives: gpu.buffer(0)?,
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
        Ok(self.stream.upload(&mut self.backgrounds, &backgrounds.pixels)?)
    }

    fn scan(
        &mut self,
        _: &Backgrounds,
        cascade: &FlatCascade,
        window: Size,
        tiles: &[MiningTile],
    ) -> Result<Vec<Survivors>> {
        self.scanner.scan(&mut self.stream, &self.backgrounds, cascade, window, tiles)
    }

    fn load_material(&mut self, _: &Backgrounds, material: Material) -> Result<()> {
        let Self { stream, scanner, searcher, backgrounds, positives } = self;
        let (Material { layout, negatives, .. }, count) = (material, material.positives.len());
        searcher.load(stream, material)?;
        let area = layout.size.area();
        positives.reserve(count * area)?;
        stream.upload_with(positives, 0..count * area, area, |offset, piece| {
            piece
                .chunks_mut(area)
                .zip(&material.positives[offset / area..])
                .for_each(|(to, from)| to.copy_from_slice(from));
        })?;
        let crops = Vec::from_iter((0..count).map(|index| MiningTile::whole(index * area, layout.size)));
        scanner.tabulate(stream, positives, layout, &crops, searcher.columns_from(0))?;
        scanner.tabulate(stream, backgrounds, layout, negatives, searcher.columns_from(count))
    }

    fn finalists(
        &mut self,
        material: Material,
        rounds: &mut dyn Iterator<Item = Round>,
        impurity: Impurity,
    ) -> Result<Vec<Finalist>> {
        self.searcher.finalists(&mut self.stream, material, rounds, impurity)
    }
}
