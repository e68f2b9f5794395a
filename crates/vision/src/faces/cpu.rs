//! Projection and search on the CPU.

use rayon::prelude::*;

use super::panels::{PANEL_WIDTH, ProductTile, TILE_ROWS, multiply_bytes, multiply_pairs};
use super::space::{Batch, Hit, Index, Space};
use crate::pixels::ImageView;
use crate::runtime::simd::vectorized;
use crate::runtime::spares::Spares;
use crate::{Device, Result};

/// Pictures that go through together, so that the basis and the gallery are fetched once for all of them.
pub(super) const BLOCK: usize = 8 * TILE_ROWS;
/// The lines of a panel that stay in the first-level cache while a block's tiles pass over them.
const CACHED_LINES: usize = 96;
const EMPTY: ProductTile = [[0; PANEL_WIDTH]; TILE_ROWS];

/// One thread's memory for a block of pictures.
#[derive(Default)]
pub(super) struct BlockScratch {
    pictures: Vec<u32>,
    energies: Vec<u32>,
    /// For each panel of the basis, the tiles of the block.
    sums: Vec<ProductTile>,
    axes: Vec<f32>,
    codes: Vec<u32>,
}

impl BlockScratch {
    /// The codes of `count` pictures, each of which `stage(index, row)` writes.
    pub fn encode(
        &mut self,
        space: &Space,
        count: usize,
        are_probes: bool,
        mut stage: impl FnMut(usize, &mut [u8]),
    ) -> &[i16] {
        let (tiles, depth, code_len) = (count.div_ceil(TILE_ROWS), space.basis.depth, space.code_len());
        self.pictures.resize(tiles * TILE_ROWS * depth, 0);
        self.energies.clear();
        for (index, row) in self.pictures.chunks_mut(depth).take(count).enumerate() {
            let row = bytemuck::cast_slice_mut(row);
            stage(index, row);
            self.energies.push(space.lighting.normalize(&mut row[..space.size.area()], &space.parameters.mean));
        }

        self.sums.clear();
        self.sums.resize(space.basis.count() * tiles, EMPTY);
        for (panel, sums) in space.basis.iter().zip(self.sums.chunks_mut(tiles)) {
            for (part, lines) in panel.chunks(CACHED_LINES).enumerate() {
                for (rows, sums) in self.pictures.chunks(TILE_ROWS * depth).zip(&mut *sums) {
                    multiply_bytes(&rows[part * CACHED_LINES..], depth, lines, sums);
                }
            }
        }

        self.axes.resize(space.axes(), 0.0);
        self.codes.resize(tiles * TILE_ROWS * code_len / 2, 0);
        let codes = &mut bytemuck::cast_slice_mut(&mut self.codes)[..count * code_len];
        vectorized!({
            for (index, code) in codes.chunks_mut(code_len).enumerate() {
                let sums = self.sums.chunks(tiles).flat_map(|panel| &panel[index / TILE_ROWS][index % TILE_ROWS]);
                space.encode(sums.copied(), are_probes.then_some(self.energies[index]), &mut self.axes, code);
            }
        });
        codes
    }

    fn identify(&mut self, index: &Index, pictures: &[ImageView], hits: &mut [Hit]) {
        self.encode(&index.space, pictures.len(), true, |picture, row| index.space.stage(pictures[picture], row));
        let words = index.space.code_len() / 2;
        hits.fill(Hit::NONE);
        vectorized!({
            for (number, panel) in index.entries.iter().enumerate() {
                for (rows, hits) in self.codes.chunks(TILE_ROWS * words).zip(hits.chunks_mut(TILE_ROWS)) {
                    let mut products = EMPTY;
                    multiply_pairs(rows, words, &panel[..words], &mut products);
                    for (hit, products) in hits.iter_mut().zip(&products) {
                        let product = products.iter().fold(i32::MIN, |best, &product| best.max(product));
                        if product > hit.product {
                            let column = products.iter().take_while(|&&other| other < product).count();
                            *hit = Hit { product, entry: (number * PANEL_WIDTH + column) as u32 };
                        }
                    }
                }
            }
        });
    }
}

#[derive(Default)]
pub(super) struct CpuRecognizer {
    scratch: Spares<BlockScratch>,
}

impl CpuRecognizer {
    pub fn identify(&self, index: &Index, (pictures, hits): Batch, device: &Device) -> Result<()> {
        pictures.par_chunks(BLOCK).zip(hits.par_chunks_mut(BLOCK)).try_for_each(|(pictures, hits)| {
            device.check_stop()?;
            self.scratch.lend(|scratch| scratch.identify(index, pictures, hits));
            Ok(())
        })
    }
}
