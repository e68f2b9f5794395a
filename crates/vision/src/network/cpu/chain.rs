//! Units that feed each other, run together so that what passes between them stays in cache.
//!
//! A chain works down a strip of columns. Each unit keeps the last three rows of its pointwise convolution, and asks the
//! unit before it for a row only when it needs one more.

use std::ops::Range;

use super::rows::{self, Blocks, Keep, SLACK};
use crate::geometry::Size;
use crate::network::graph::{Graph, LANES, Lanes, Source, Unit};
use crate::pixels::{ImageView, PixelFormat};
use crate::runtime::simd::vectorized;

/// A unit's whole output, row by row, with [`SLACK`] at its end.
#[derive(Default)]
pub struct Map {
    pub values: Vec<Lanes>,
    pub width: usize,
    pub blocks: usize,
}

impl Map {
    fn from(&self, y: usize, block: usize, x: usize) -> &[Lanes] {
        &self.values[(y * self.blocks + block) * self.width + x..]
    }
}

/// What a chain reads.
pub struct Inputs<'a> {
    pub graph: &'a Graph,
    pub picture: ImageView<'a>,
    pub maps: &'a [Map],
}

/// One unit's progress down a strip.
#[derive(Default)]
pub struct Link {
    unit: usize,
    size: Size,
    /// The columns that it puts out.
    output: Range<usize>,
    /// Those of its map that it reads, and how many zeros stand in for columns to their left.
    input: Range<usize>,
    padding: usize,
    /// From one block to the next, in `mixed` and `gathered`.
    step: usize,
    /// Row `y` of the pointwise convolution is number `(y + 1) % 3`.
    mixed: [Vec<Lanes>; 3],
    /// The next row to mix, plus one.
    next: usize,
    gathered: Vec<Lanes>,
    pixels: [Vec<f32>; 3],
}

/// Makes `links` ready to put out `columns` of the last of `units`.
pub fn start(links: &mut [Link], units: &[usize], mut columns: Range<usize>, inputs: &Inputs) {
    for (link, &index) in links.iter_mut().zip(units).rev() {
        let unit = &inputs.graph.units[index];
        let [first, end] = [columns.start, columns.end].map(|column| column << usize::from(unit.pools));
        (link.unit, link.size, link.next) = (index, unit.inner_size(inputs.picture.size()), 0);
        (link.output, link.padding) = (columns, usize::from(first == 0));
        link.input = first.saturating_sub(1)..link.size.width.min(end + 1);
        link.step = end - first + 2 + SLACK;
        link.mixed.iter_mut().for_each(|row| row.resize(unit.blocks() * link.step, Lanes::default()));
        link.gathered.resize(unit.input_channels / LANES * link.step, Lanes::default());
        columns = link.input.clone();
    }
}

/// Puts out row `y` of the last link. Rows are asked for in order.
pub fn produce(links: &mut [Link], y: usize, output: Blocks<&mut [Lanes]>, inputs: &Inputs) {
    let (link, earlier) = links.split_last_mut().expect("a chain has a unit");
    let unit = &inputs.graph.units[link.unit];
    let rows: &[_] = if unit.pools { &[(2 * y, Keep::Larger), (2 * y + 1, Keep::Largest)] } else { &[(y, Keep::All)] };
    for &(y, keep) in rows {
        for row in link.next.max(y)..y + 3 {
            link.mix(row, unit, earlier, inputs);
        }
        link.next = y + 3;
        for (block, weights) in unit.depthwise.as_chunks().0.iter().enumerate() {
            let rows = [y, y + 1, y + 2].map(|row| &link.mixed[row % 3][block * link.step..]);
            let output = &mut output.values[block * output.step..][..link.output.len()];
            rows::depthwise(rows, weights, unit.floor, keep, output);
        }
    }
}

impl Link {
    /// Computes the pointwise convolution of row `place - 1`. Outside the map it is zero.
    fn mix(&mut self, place: usize, unit: &Unit, earlier: &mut [Link], inputs: &Inputs) {
        let Some(y) = place.checked_sub(1).filter(|&y| y < self.size.height) else {
            return self.mixed[place % 3].fill(Lanes::default());
        };
        let (count, step) = (self.input.len(), self.step);
        let input = match unit.source {
            Source::Map(index) if earlier.is_empty() => {
                Blocks { values: inputs.maps[index].from(y, 0, self.input.start), step: self.size.width }
            }
            source => {
                self.gather(source, y, earlier, inputs);
                Blocks { values: &self.gathered[..], step }
            }
        };
        let mixed = &mut self.mixed[place % 3];
        let output = Blocks { values: &mut mixed[self.padding..], step };
        rows::pointwise(input, unit.input_channels, &unit.pointwise, output, count);
        for block in mixed.chunks_exact_mut(step) {
            block[..self.padding].fill(Lanes::default());
            block[self.padding + count] = Lanes::default();
        }
    }

    /// Fills `self.gathered` with row `y` of `source`.
    fn gather(&mut self, source: Source, y: usize, earlier: &mut [Link], inputs: &Inputs) {
        let (Range { start, end }, maps) = (self.input.clone(), inputs.maps);
        let blocks = self.gathered.chunks_exact_mut(self.step).map(|block| &mut block[..end - start]).enumerate();
        match source {
            Source::Map(_) => produce(earlier, y, Blocks { values: &mut self.gathered, step: self.step }, inputs),
            Source::Stem => {
                for (row, pixels) in (2 * y..).zip(&mut self.pixels) {
                    pixels.resize(6 * self.step, 0.0);
                    read_pixels(inputs.picture, row, 2 * start, pixels);
                }
                rows::stem(&self.pixels, &inputs.graph.stem, &mut self.gathered, end - start);
            }
            Source::Pooled(index) => vectorized!({
                for (block, gathered) in blocks {
                    let [upper, lower] =
                        [0, 1].map(|row| maps[index].from(2 * y + row, block, 2 * start).as_chunks().0);
                    for ((pixel, [a, b]), [c, d]) in gathered.iter_mut().zip(upper).zip(lower) {
                        for lane in 0..LANES {
                            pixel.0[lane] = larger(larger(a.0[lane], b.0[lane]), larger(c.0[lane], d.0[lane]));
                        }
                    }
                }
            }),
            Source::Merged(fine, coarse) => vectorized!({
                for (block, gathered) in blocks {
                    let (fine, coarse) = (maps[fine].from(y, block, start), maps[coarse].from(y / 2, block, 0));
                    for ((pixel, fine), x) in gathered.iter_mut().zip(fine).zip(start..) {
                        let (fine, coarse) = (fine.0, coarse[x / 2].0);
                        for lane in 0..LANES {
                            pixel.0[lane] = fine[lane] + coarse[lane];
                        }
                    }
                }
            }),
        }
    }
}

/// Unlike `f32::max`, this is one instruction.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Fills `levels` with red, green and blue from `(x - 1, y - 1)` rightwards. Outside the picture they are 0.
fn read_pixels(picture: ImageView, y: usize, x: usize, levels: &mut [f32]) {
    let channels = picture.format().channels();
    let row = y.checked_sub(1).filter(|&y| y < picture.height()).map_or(&[][..], |y| picture.row(y));
    let row = row.get(x.saturating_sub(1) * channels..).unwrap_or_default();
    let (padding, levels) = levels.split_at_mut(if x == 0 { 3 } else { 0 });
    let (inside, outside) = levels.split_at_mut(levels.len().min(row.len() / channels * 3));
    padding.fill(0.0);
    outside.fill(0.0);
    vectorized!({
        match picture.format() {
            PixelFormat::Rgb => inside.iter_mut().zip(row).for_each(|(level, &byte)| *level = byte.into()),
            PixelFormat::Grey => reorder::<1>(row, PixelFormat::Grey, inside),
            PixelFormat::Bgr => reorder::<3>(row, PixelFormat::Bgr, inside),
            PixelFormat::Rgba => reorder::<4>(row, PixelFormat::Rgba, inside),
            PixelFormat::Bgra => reorder::<4>(row, PixelFormat::Bgra, inside),
        }
    });
}

/// With a constant `format`, the loop is made of vectors.
#[inline(always)]
fn reorder<const CHANNELS: usize>(row: &[u8], format: PixelFormat, levels: &mut [f32]) {
    let [red, green, blue] = format.rgb_offsets();
    for (levels, pixel) in levels.as_chunks_mut().0.iter_mut().zip(row.as_chunks::<CHANNELS>().0) {
        *levels = [pixel[red].into(), pixel[green].into(), pixel[blue].into()];
    }
}
