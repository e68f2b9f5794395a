//! The network on a GPU: a launch for each unit, and one download of the cells that may be faces.

mod panes;
mod programs;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Readback, Stream};
use panes::{Pane, Panes, Pass, level_of};
use programs::Programs;

use super::cells::Cell;
use super::graph::{Graph, HEAD_STRIDES, LANES, Lanes, Source};
use super::views::{Resampling, View};
use crate::pixels::{Input, PixelFormat, PixelLayout, Tones, Uploader};
use crate::runtime::GpuHalf;
use crate::{Error, Result, Timings};

/// At least this many cells come back with their count. Any more than were asked for take a second download.
const LEAST_CELLS: usize = 512;
/// Fewer groups than this are too few for any device.
const FEW_GROUPS: usize = 8;

/// `Unit` of `unit.h`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct UnitArg {
    level: i32,
    panes: [i32; 2],
    input_channels: i32,
    pointwise: i32,
    depthwise: i32,
    floor: f32,
}

struct UnitLaunch {
    kernel: Kernel,
    /// Takes twice the groups, and less time if those of `kernel` would leave part of the device idle.
    narrow: Option<Kernel>,
    arg: UnitArg,
    /// Which of the maps gets its output.
    map: usize,
}

pub(super) struct GpuNetwork {
    stream: Stream,
    uploader: Uploader,
    copies: Copies,
    layers: Layers,
    /// What [`Layers::panes`] holds.
    panes: Panes,
    listed: Readback<Cell>,
    /// How many cells to bring back with their count.
    cells_expected: usize,
}

/// The views' copies of the picture, and what makes them.
struct Copies {
    pixels: Buffer<u32>,
    curves: Buffer<u8>,
    plan_brightening: Kernel,
    resample: Kernel,
}

/// All that a pass is run through.
struct Layers {
    panes: Buffer<Pane>,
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
        let programs = Programs::new(gpu, graph)?;
        let (maps, mut weights, mut units) = (share_maps(graph), graph.stem.to_vec(), Vec::new());
        for (unit, &map) in graph.units.iter().zip(&maps) {
            let (kernel, narrow) = programs.kernels(unit)?;
            let [pointwise, depthwise] =
                [weights.len(), weights.len() + unit.pointwise.len()].map(|start| start as i32);
            let input_channels = unit.input_channels as i32;
            let arg = UnitArg {
                level: level_of(unit.stride) as i32,
                panes: [0; 2],
                input_channels,
                pointwise,
                depthwise,
                floor: unit.floor,
            };
            units.push(UnitLaunch { kernel, narrow, arg, map });
            weights.extend(unit.pointwise.iter().chain(&unit.depthwise));
        }
        let mut layers = Layers {
            panes: gpu.buffer(0)?,
            weights: gpu.buffer(0)?,
            units,
            maps: (0..=maps.iter().copied().max().unwrap_or(0))
                .map(|_| gpu.buffer(0))
                .collect::<kestrel_gpu::Result<_>>()?,
            collect: programs.others().kernel("collect", 256)?.starting_early(),
            cells: gpu.buffer(32 * LEAST_CELLS)?,
        };
        let mut stream = gpu.stream()?;
        stream.upload(&mut layers.weights, bytemuck::cast_slice::<Lanes, f32>(&weights))?;
        stream.zero(&mut layers.cells, 0..32 * LEAST_CELLS)?;
        let copies = Copies {
            pixels: gpu.buffer(0)?,
            curves: gpu.buffer(3 * 256)?,
            plan_brightening: programs.others().kernel("plan_brightening", 256)?,
            resample: programs.others().kernel("resample", 256)?,
        };
        let (uploader, (panes, listed)) = (Uploader::new(gpu)?, Default::default());
        Ok(Self { stream, uploader, copies, layers, panes, listed, cells_expected: LEAST_CELLS })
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
        let Self { stream, uploader, copies, layers, panes, listed, cells_expected } = self;
        let original = uploader.bring(stream, &picture, Tones::Colour)?;
        loop {
            stream.zero(&mut layers.cells, 0..1)?;
            for pass in &panes.passes {
                pass.views.clone().try_for_each(|view| copies.queue(stream, original, views, panes, view))?;
                let pixels = copies.or(original, views, panes, pass.views.start);
                layers.queue(stream, graph, pixels, pass, least)?;
            }
            stream.download(&layers.cells, 0..layers.cells.capacity().min(*cells_expected), listed)?;
            if sleeps { stream.sleep_until_done() } else { stream.wait() }?;
            let end = listed.values()?[0].view as usize + 1;
            *cells_expected = LEAST_CELLS.max(end + end / 2).max(*cells_expected / 2);
            match listed.values()?.get(1..end) {
                Some(cells) => return Ok(cells.to_vec()),
                None if end <= layers.cells.capacity() => return Ok(stream.read(&layers.cells, 1..end)?),
                None => layers.cells.reserve(end.next_power_of_two())?,
            }
        }
    }

    /// Makes room before anything is queued, since a buffer that grows loses what it holds.
    fn reserve(&mut self, graph: &Graph, views: &[View]) -> Result<()> {
        let panes = Panes::of(views);
        if panes.panes == self.panes.panes {
            return Ok(());
        }
        // Kernels count pixels and a map's values in 32 bits.
        let counted = |count: usize| match u32::try_from(count) {
            Ok(_) => Ok(count),
            Err(_) => Err(Error::InvalidInput("the picture is too large for this network on a GPU".into())),
        };
        self.copies.pixels.reserve(counted(panes.pixels)?)?;
        let cells = panes.passes.iter().map(|pass| pass.cells).max().unwrap_or(0);
        for (unit, launch) in graph.units.iter().zip(&self.layers.units) {
            let plane = cells << (2 * level_of(unit.stride << usize::from(unit.pools)));
            self.layers.maps[launch.map].reserve(counted(plane * unit.blocks() * LANES)?)?;
        }
        self.stream.upload(&mut self.layers.panes, &panes.panes)?;
        self.panes = panes;
        Ok(())
    }
}

type Pixels<'a> = (&'a dyn Arg, PixelLayout);

impl Copies {
    /// The pixels of the view numbered `index`: its copy, or else the `original`.
    fn or<'a>(&'a self, original: Pixels<'a>, views: &[View], panes: &Panes, index: usize) -> Pixels<'a> {
        let size = views[index].size();
        let layout = PixelLayout::new(size, PixelFormat::Rgb, [4 * size.width as isize, 4, 1]);
        let start = 4 * i64::from(panes.panes[index].first_pixel);
        views[index].resampling.map_or(original, |_| (&self.pixels, PixelLayout { start, ..layout }))
    }

    /// Makes the copy of the view numbered `index`, if it has one.
    fn queue(&self, stream: &mut Stream, original: Pixels, views: &[View], panes: &Panes, index: usize) -> Result<()> {
        let Some((from, resampling)) = views[index].source.zip(views[index].resampling) else { return Ok(()) };
        let ((source, layout), size) = (self.or(original, views, panes, from), views[index].size());
        let resampling = Resampling { first_pixel: panes.panes[index].first_pixel, ..resampling };
        let groups = [size.width.div_ceil(256), size.height, 1];
        // SAFETY: the layout is the source's, reads are clamped to it, and the copy has been reserved.
        unsafe {
            if resampling.brightens != 0 {
                stream.launch(&self.plan_brightening, [3, 1, 1], &[source, &layout, &self.curves])?;
            }
            Ok(stream.launch(&self.resample, groups, &[source, &layout, &resampling, &self.curves, &self.pixels])?)
        }
    }
}

impl Layers {
    /// `pixels` are those of the pass's first view.
    fn queue(&self, stream: &mut Stream, graph: &Graph, pixels: Pixels, pass: &Pass, least: f32) -> Result<()> {
        let output_of = |unit: usize| &self.maps[self.units[unit].map] as &dyn Arg;
        let enough_groups = stream.gpu().info().compute_units.max(FEW_GROUPS);
        for (index, (unit, launch)) in graph.units.iter().zip(&self.units).enumerate() {
            let [first, second] = match unit.source {
                Source::Stem => [pixels.0, &pixels.1],
                Source::Map(unit) | Source::Pooled(unit) => [output_of(unit); 2],
                Source::Merged(fine, coarse) => [fine, coarse].map(output_of),
            };
            let arg = UnitArg { panes: [pass.views.start as i32, pass.views.end as i32 - 1], ..launch.arg };
            let (tiles, blocks) = (pass.tiles[level_of(unit.stride)], unit.blocks());
            let (kernel, groups) = match &launch.narrow {
                Some(narrow) if tiles * blocks < enough_groups => (narrow, [tiles, 2 * blocks, 1]),
                _ => (&launch.kernel, [tiles, blocks, 1]),
            };
            let args = [first, second, &self.weights, &self.panes, &arg, output_of(index)];
            // SAFETY: each map was reserved for this pass, and the reader of the file checked that the units fit together.
            unsafe { stream.launch(kernel, groups, &args) }?;
        }
        let [fine, middle, coarse] = [0, 1, 2].map(|head| output_of(graph.first_head() + head));
        let (first_view, capacity) = (pass.views.start as u32, self.cells.capacity() as u32);
        let finest_cells = pass.cells << (2 * level_of(HEAD_STRIDES[0]));
        let groups = [finest_cells.div_ceil(256), HEAD_STRIDES.len(), pass.views.len()];
        let args: [&dyn Arg; 8] = [fine, middle, coarse, &self.panes, &first_view, &least, &self.cells, &capacity];
        // SAFETY: the panes give the heads' sizes, and the kernel keeps within the capacity.
        Ok(unsafe { stream.launch(&self.collect, groups, &args) }?)
    }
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
