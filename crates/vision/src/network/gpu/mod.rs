//! The network on a GPU: a launch for each unit, and one download of the cells that may be faces.

use std::collections::BTreeSet;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Readback, Stream};

use super::cells::Cell;
use super::graph::{Graph, HEAD_STRIDES, LANES, Lanes, STEM_TERMS, Source, Unit, map_size};
use super::views::{POSITION_BITS, View};
use crate::geometry::Size;
use crate::pixels::{Input, LAYOUT_HEADER, PixelFormat, PixelLayout, Tones, Uploader};
use crate::runtime::GpuHalf;
use crate::runtime::defines::defines;
use crate::{Error, Result, Timings};

const TILE_COLUMNS: usize = 32;
const TILE_ROWS: usize = 16;
const UNIT_THREADS: usize = 128;
const FETCHED_TOGETHER: usize = 8;
/// The cells that come back with their count. Any more take a second download.
const FIRST_CELLS: usize = 1024;

const FROM_STEM: usize = 0;
const FROM_MAP: usize = 1;
const FROM_POOLED: usize = 2;
const FROM_MERGED: usize = 3;
/// The kernel for each of those sources, without and with pooling.
const KERNEL_NAMES: [[&str; 2]; 4] = [
    ["unit_of_stem", "pooling_unit_of_stem"],
    ["unit_of_map", "pooling_unit_of_map"],
    ["unit_of_pooled", "pooling_unit_of_pooled"],
    ["unit_of_merged", "pooling_unit_of_merged"],
];

/// `Unit` of `unit.h`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct UnitArg {
    size: [i32; 2],
    input_channels: i32,
    pointwise: i32,
    depthwise: i32,
    floor: f32,
}

struct UnitLaunch {
    kernel: Kernel,
    arg: UnitArg,
    /// Which of the maps gets its output.
    map: usize,
}

pub(super) struct GpuNetwork {
    stream: Stream,
    uploader: Uploader,
    /// A buffer for each view's copy of the picture.
    copies: Vec<Buffer<u32>>,
    resample: Kernel,
    layers: Layers,
    listed: Readback<Cell>,
}

/// All that one view is run through.
struct Layers {
    weights: Buffer<f32>,
    units: Vec<UnitLaunch>,
    maps: Vec<Buffer<f32>>,
    collect: Kernel,
    /// The first holds their count.
    cells: Buffer<Cell>,
}

impl GpuHalf for GpuNetwork {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl GpuNetwork {
    pub fn new(gpu: &Gpu, graph: &Graph) -> Result<Self> {
        let program = gpu.program("network", &source(graph))?;
        let (maps, mut weights, mut units) = (share_maps(graph), graph.stem.to_vec(), Vec::new());
        for (unit, &map) in graph.units.iter().zip(&maps) {
            let (source, pools) = variant(unit);
            let [pointwise, depthwise] =
                [weights.len(), weights.len() + unit.pointwise.len()].map(|start| start as i32);
            let input_channels = unit.input_channels as i32;
            let arg = UnitArg { size: [0; 2], input_channels, pointwise, depthwise, floor: unit.floor };
            units.push(UnitLaunch { kernel: program.kernel(KERNEL_NAMES[source][pools], UNIT_THREADS)?, arg, map });
            weights.extend(unit.pointwise.iter().chain(&unit.depthwise));
        }
        let mut layers = Layers {
            weights: gpu.buffer(0)?,
            units,
            maps: (0..=maps.iter().copied().max().unwrap_or(0))
                .map(|_| gpu.buffer(0))
                .collect::<kestrel_gpu::Result<_>>()?,
            collect: program.kernel("collect", 256)?,
            cells: gpu.buffer(16 * FIRST_CELLS)?,
        };
        let mut stream = gpu.stream()?;
        stream.upload(&mut layers.weights, bytemuck::cast_slice::<Lanes, f32>(&weights))?;
        stream.zero(&mut layers.cells, 0..FIRST_CELLS)?;
        let (uploader, resample) = (Uploader::new(gpu)?, program.kernel("resample", 256)?);
        Ok(Self { stream, uploader, copies: Vec::new(), resample, layers, listed: Readback::default() })
    }

    /// The cells of all `views` whose logits are both above `least`, in any order.
    pub fn search(
        &mut self,
        graph: &Graph,
        picture: Input,
        views: &[View],
        least: f32,
        sleeps: bool,
    ) -> Result<Vec<Cell>> {
        self.reserve(graph, views)?;
        let Self { stream, uploader, copies, resample, layers, listed } = self;
        let original = uploader.bring(stream, &picture, Tones::Colour)?;
        let pixels_of = |index: Option<usize>| match index.filter(|&index| views[index].resampling.is_some()) {
            Some(index) => (&copies[index] as &dyn Arg, copy_layout(views[index].size())),
            None => original,
        };
        loop {
            stream.zero(&mut layers.cells, 0..1)?;
            for (index, view) in views.iter().enumerate() {
                if let Some(resampling) = &view.resampling {
                    let ((source, layout), size) = (pixels_of(view.source), view.size());
                    let groups = [size.width.div_ceil(256), size.height, 1];
                    // SAFETY: the layout is the source's, reads are clamped to it, and the copy has been reserved.
                    unsafe { stream.launch(resample, groups, &[source, &layout, resampling, &copies[index]]) }?;
                }
                layers.queue(stream, graph, pixels_of(Some(index)), index as u32, least)?;
            }
            stream.download(&layers.cells, 0..FIRST_CELLS, listed)?;
            if sleeps { stream.sleep_until_done() } else { stream.wait() }?;
            match listed.values()?[0].view as usize + 1 {
                end if end <= FIRST_CELLS => return Ok(listed.values()?[1..end].to_vec()),
                end if end <= layers.cells.capacity() => return Ok(stream.read(&layers.cells, 1..end)?),
                end => layers.cells.reserve(end.next_power_of_two())?,
            }
        }
    }

    /// Makes room before anything is queued, since a buffer that grows loses what it holds.
    fn reserve(&mut self, graph: &Graph, views: &[View]) -> Result<()> {
        while self.copies.len() < views.len() {
            self.copies.push(self.stream.gpu().buffer(0)?);
        }
        for (copy, view) in self.copies.iter_mut().zip(views).filter(|(_, view)| view.resampling.is_some()) {
            copy.reserve(view.size().area())?;
        }
        for (unit, launch) in graph.units.iter().zip(&self.layers.units) {
            let sizes = views.iter().map(|view| unit.output_size(view.size()));
            let plane = sizes.map(|size| size.width.next_multiple_of(2) * size.height).max().unwrap_or(0);
            // Kernels count a map's values in 32 bits.
            let values = u32::try_from(plane * unit.blocks() * LANES);
            let too_large = |_| Error::InvalidInput("the picture is too large for this network on a GPU".into());
            self.layers.maps[launch.map].reserve(values.map_err(too_large)? as usize)?;
        }
        Ok(())
    }
}

impl Layers {
    fn queue(
        &self,
        stream: &mut Stream,
        graph: &Graph,
        pixels: (&dyn Arg, PixelLayout),
        view: u32,
        least: f32,
    ) -> Result<()> {
        let picture = Size::new(pixels.1.width as usize, pixels.1.height as usize);
        let output_of = |unit: usize| &self.maps[self.units[unit].map] as &dyn Arg;
        let sides = |size: Size| [size.width as i32, size.height as i32];
        for (index, (unit, launch)) in graph.units.iter().zip(&self.units).enumerate() {
            let [first, second] = match unit.source {
                Source::Stem => [pixels.0, &pixels.1],
                Source::Map(unit) | Source::Pooled(unit) => [output_of(unit); 2],
                Source::Merged(fine, coarse) => [fine, coarse].map(output_of),
            };
            let size = unit.inner_size(picture);
            let arg = UnitArg { size: sides(size), ..launch.arg };
            let groups = [size.width.div_ceil(TILE_COLUMNS - 2), size.height.div_ceil(TILE_ROWS - 2), unit.blocks()];
            // SAFETY: each map was reserved for this view, and the reader of the file checked that the units fit together.
            unsafe { stream.launch(&launch.kernel, groups, &[first, second, &self.weights, &arg, output_of(index)]) }?;
        }
        let [fine, middle, coarse] = [0, 1, 2].map(|head| output_of(graph.first_head() + head));
        let (coarsest, capacity) = (sides(map_size(picture, HEAD_STRIDES[2])), self.cells.capacity() as u32);
        let groups = [map_size(picture, HEAD_STRIDES[0]).area().div_ceil(256), HEAD_STRIDES.len(), 1];
        let args: [&dyn Arg; 8] = [fine, middle, coarse, &coarsest, &view, &least, &self.cells, &capacity];
        // SAFETY: the heads have these sizes, and the kernel keeps within the capacity.
        Ok(unsafe { stream.launch(&self.collect, groups, &args) }?)
    }
}

fn copy_layout(size: Size) -> PixelLayout {
    PixelLayout::new(size, PixelFormat::Rgb, [4 * size.width as isize, 4, 1])
}

/// A unit's place in [`KERNEL_NAMES`].
fn variant(unit: &Unit) -> (usize, usize) {
    let source = match unit.source {
        Source::Stem => FROM_STEM,
        Source::Map(_) => FROM_MAP,
        Source::Pooled(_) => FROM_POOLED,
        Source::Merged(..) => FROM_MERGED,
    };
    (source, unit.pools.into())
}

fn source(graph: &Graph) -> String {
    let widest = graph.units.iter().map(|unit| unit.input_channels).max().unwrap_or(LANES);
    let mut source = defines!(LANES, STEM_TERMS, POSITION_BITS, MAX_INPUT_CHANNELS = widest)
        + &defines!(TILE_COLUMNS, TILE_ROWS, UNIT_THREADS, FETCHED_TOGETHER, FROM_STEM, FROM_POOLED, FROM_MERGED);
    source.extend([LAYOUT_HEADER, include_str!("unit.h"), include_str!("collect.cl"), include_str!("resample.cl")]);
    for (from, pools) in graph.units.iter().map(variant).collect::<BTreeSet<_>>() {
        source += &format!("#define NAME {}\n", KERNEL_NAMES[from][pools]);
        source += &(defines!(SOURCE = from, POOLS = pools) + include_str!("unit.cl"));
    }
    source
}

/// For each unit, the number of the buffer for its output. A buffer is used again once its last reader has run.
fn share_maps(graph: &Graph) -> Vec<usize> {
    let mut last_readers: Vec<usize> = Vec::new();
    let choose = |unit: usize| {
        let free = last_readers.iter().position(|&last| last < unit).unwrap_or(last_readers.len());
        last_readers.resize(last_readers.len().max(free + 1), 0);
        last_readers[free] = graph.readers(unit).pop().unwrap_or(usize::MAX);
        free
    };
    (0..graph.units.len()).map(choose).collect()
}
