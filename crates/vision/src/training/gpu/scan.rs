//! Launching the kernels of `scan.cl`, which work on the integral images of tiles.

use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Program, Stream};

use super::search::Columns;
use crate::Result;
use crate::cascade::flat_normaliser;
use crate::geometry::Size;
use crate::training::FeatureKind;
use crate::training::engine::Survivors;
use crate::training::layout::IntegralLayout;
use crate::training::stage::{FlatCascade, FlatNode, Span};
use crate::training::tiles::MiningTile;

/// Room for the integral images of the tiles that are summed at once.
const TILE_WORDS: usize = 16 << 20;

pub struct TileScanner {
    sum_tiles: Kernel,
    scan_tiles: Kernel,
    tabulate_samples: Kernel,
    tiles: Buffer<MiningTile>,
    integrals: Buffer<i32>,
    steps: Buffer<FlatNode>,
    spans: Buffer<Span>,
    survivors: Buffer<Survivors>,
}

/// A tile's sums, and its squares.
fn words_of(layout: IntegralLayout) -> usize {
    layout.entries() + layout.plane()
}

impl TileScanner {
    pub fn new(gpu: &Gpu, program: &Program) -> Result<Self> {
        Ok(Self {
            sum_tiles: program.kernel("sum_tiles", 64)?,
            scan_tiles: program.kernel("scan_tiles", 256)?,
            tabulate_samples: program.kernel("tabulate_samples", 256)?,
            tiles: gpu.buffer(0)?,
            integrals: gpu.buffer(0)?,
            steps: gpu.buffer(0)?,
            spans: gpu.buffer(0)?,
            survivors: gpu.buffer(0)?,
        })
    }

    /// Queues the integral images of `tiles`, which lie in `pixels`, and returns their `Scan` of scan.cl.
    fn sum(
        &mut self,
        stream: &mut Stream,
        pixels: &Buffer<u8>,
        (layout, window): (IntegralLayout, Size),
        tiles: &[MiningTile],
    ) -> Result<[i32; 6]> {
        let (planes, is_lbp) = (words_of(layout) / layout.plane(), usize::from(layout.kind == FeatureKind::Lbp));
        let scan = [window.width, window.height, layout.stride(), layout.plane(), planes, is_lbp].map(|it| it as i32);
        stream.upload(&mut self.tiles, tiles)?;
        self.integrals.reserve((tiles.len().next_power_of_two() * words_of(layout)).min(TILE_WORDS))?;
        // SAFETY: the tiles lie in `pixels`, and each has its room.
        unsafe { stream.launch(&self.sum_tiles, [tiles.len(), 1, 1], &[pixels, &self.tiles, &scan, &self.integrals]) }?;
        Ok(scan)
    }

    pub fn scan(
        &mut self,
        stream: &mut Stream,
        pixels: &Buffer<u8>,
        cascade: &FlatCascade,
        window: Size,
        tiles: &[MiningTile],
    ) -> Result<Vec<Survivors>> {
        // Growing a buffer stalls the device, and the cascade grows with every stage.
        self.steps.reserve(cascade.steps.len().next_power_of_two())?;
        stream.upload(&mut self.steps, &cascade.steps)?;
        stream.upload(&mut self.spans, &cascade.stages)?;
        self.survivors.reserve(tiles.len().next_power_of_two())?;
        let (mut first, stages) = (0_u32, cascade.stages.len() as i32);
        for tiles in tiles.chunks(TILE_WORDS / words_of(cascade.layout)) {
            let scan = self.sum(stream, pixels, (cascade.layout, window), tiles)?;
            let args: [&dyn Arg; 8] =
                [&self.integrals, &self.tiles, &scan, &self.steps, &self.spans, &stages, &self.survivors, &first];
            // SAFETY: features lie in the window, and each tile has room for its survivors.
            unsafe { stream.launch(&self.scan_tiles, [tiles.len(), 1, 1], &args) }?;
            first += tiles.len() as u32;
        }
        Ok(stream.read(&self.survivors, 0..tiles.len())?)
    }

    /// Queues the filling of a column of the samples' table for each of `windows`, which lie in `pixels`.
    pub fn tabulate(
        &mut self,
        stream: &mut Stream,
        pixels: &Buffer<u8>,
        layout: IntegralLayout,
        windows: &[MiningTile],
        Columns { table, stride, mut first }: Columns,
    ) -> Result<()> {
        let flat = flat_normaliser(layout.size);
        for windows in windows.chunks(TILE_WORDS / words_of(layout)) {
            let (scan, count) = (self.sum(stream, pixels, (layout, layout.size), windows)?, windows.len() as u32);
            let args: [&dyn Arg; 7] = [&self.integrals, &scan, &count, &flat, table, &stride, &first];
            let groups = [windows.len().div_ceil(256), layout.entries() + 1, 1];
            // SAFETY: the table has a row for each entry and one more, and a column for each sample.
            unsafe { stream.launch(&self.tabulate_samples, groups, &args) }?;
            first += count;
        }
        Ok(())
    }
}
