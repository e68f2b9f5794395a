//! The network on the CPU. Threads take bands of rows, and go through each band in strips that stay in cache.

mod chain;
mod resample;
mod rows;

use chain::{Inputs, Link, Map};
use rayon::prelude::*;
use rows::{Blocks, SLACK};

use super::cells::Cell;
use super::graph::{Graph, Lanes, Source};
use super::views::View;
use crate::pixels::{Image, ImageView, Input, Tones};
use crate::runtime::spares::Spares;
use crate::{Device, Result};

/// The most columns in a strip of a chain's output. With the columns around it, that is a whole number of tiles.
const STRIP_COLUMNS: usize = 56;
/// The least rows of the picture in a band. The rows around each band are computed twice.
const BAND_ROWS: usize = 128;

#[derive(Default)]
pub(super) struct CpuNetwork {
    /// The output of each unit that ends a chain.
    maps: Vec<Map>,
    links: Spares<Vec<Link>>,
}

impl CpuNetwork {
    /// The cells of all `views` whose logits are both above `least`.
    pub fn search(
        &mut self,
        graph: &Graph,
        picture: Input,
        views: &[View],
        least: f32,
        device: &Device,
    ) -> Result<Vec<Cell>> {
        let mut converted = None;
        let picture = picture.on_host(Tones::Colour, &mut converted)?;
        let (mut copies, mut cells) = (Vec::<Option<Image>>::new(), Vec::new());
        for (number, view) in (0..).zip(views) {
            let source = view.source.and_then(|source| copies[source].as_ref()).map_or(picture, Image::view);
            let copy = view.resampling.as_ref().map(|resampling| resample::resample(source, resampling)).transpose()?;
            self.run(graph, copy.as_ref().map_or(picture, Image::view), device)?;
            copies.push(copy);
            for (head, map) in (0..).zip(&self.maps[graph.first_head()..]) {
                let all = (0..).zip(&map.values[..map.values.len() - SLACK]);
                for (index, &Lanes(values)) in all.filter(|(_, cell)| cell.0[0] > least && cell.0[1] > least) {
                    let (row, column) = (index / map.width as u32, index % map.width as u32);
                    cells.push(Cell { view: number, head, row, column, values });
                }
            }
        }
        Ok(cells)
    }

    fn run(&mut self, graph: &Graph, picture: ImageView, device: &Device) -> Result<()> {
        self.maps.resize_with(graph.units.len(), Map::default);
        for units in chains(graph) {
            let last = units[units.len() - 1];
            let (unit, mut map) = (&graph.units[last], std::mem::take(&mut self.maps[last]));
            let size = unit.output_size(picture.size());
            (map.width, map.blocks) = (size.width, unit.blocks());
            map.values.resize(size.area() * map.blocks + SLACK, Lanes::default());

            let inputs = Inputs { graph, picture, maps: &self.maps };
            let bands = (picture.height() / BAND_ROWS).clamp(1, rayon::current_num_threads());
            let (band_rows, row_length) = (size.height.div_ceil(bands), size.width * map.blocks);
            let strip_columns = size.width.div_ceil(size.width.div_ceil(STRIP_COLUMNS));
            let bands = map.values[..size.height * row_length].par_chunks_mut(band_rows * row_length);
            bands.enumerate().for_each(|(band, rows)| {
                self.links.lend(|links| {
                    links.resize_with(links.len().max(units.len()), Link::default);
                    let links = &mut links[..units.len()];
                    for left in (0..size.width).step_by(strip_columns).take_while(|_| device.check_stop().is_ok()) {
                        chain::start(links, &units, left..size.width.min(left + strip_columns), &inputs);
                        for (y, row) in (band * band_rows..).zip(rows.chunks_mut(row_length)) {
                            chain::produce(links, y, Blocks { values: &mut row[left..], step: size.width }, &inputs);
                        }
                    }
                });
            });
            self.maps[last] = map;
            device.check_stop()?;
        }
        Ok(())
    }
}

/// Runs of units in which each is the only reader of the one before, in an order in which they can be run.
fn chains(graph: &Graph) -> Vec<Vec<usize>> {
    let mut chains: Vec<Vec<usize>> = Vec::new();
    for (index, unit) in graph.units.iter().enumerate() {
        let continues = |chain: &Vec<usize>| {
            chain.last().is_some_and(|&last| unit.source == Source::Map(last) && graph.readers(last) == [index])
        };
        let mut chain = chains.iter().position(continues).map(|at| chains.remove(at)).unwrap_or_default();
        chain.push(index);
        chains.push(chain);
    }
    chains
}
