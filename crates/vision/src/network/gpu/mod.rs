//! The network on a GPU: a launch for each unit or for all heads, and one answer with the cells that may be faces.

mod plan;
mod programs;
mod shape;
mod steps;

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Letter, Mailbox, Stream};
use plan::{Pass, Plan, RUN, Task};
use programs::Programs;
use shape::Shape;
use steps::Steps;

use super::cells::Cell;
use super::graph::{Graph, HEAD_STRIDES, LANES, Lanes};
use super::views::{Resampling, View};
use crate::error::ensure;
use crate::pixels::{Input, PixelFormat, PixelLayout, Tones, Uploader};
use crate::runtime::GpuHalf;
use crate::{Result, Timings};

/// At least this many cells come back with their count. Any more than were asked for take a download.
const LEAST_CELLS: usize = 512;
/// Fewer groups than this are too few for any device.
const FEW_GROUPS: usize = 8;

/// `Step` of `unit.cl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct StepArg {
    first_task: i32,
    last_task: i32,
    input_channels: i32,
    floor: f32,
}

pub(super) struct GpuNetwork {
    stream: Stream,
    uploader: Uploader,
    copies: Copies,
    layers: Layers,
    /// What the buffers have been made ready for.
    plan: Plan,
    deliver: Kernel,
    mailbox: Mailbox,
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
    steps: Steps,
    /// For each step.
    kernels: Vec<BTreeMap<Shape, Kernel>>,
    tasks: Buffer<Task>,
    weights: Buffer<f32>,
    maps: Buffer<[f32; RUN]>,
    collect: Kernel,
    /// The first holds their count, which is 0 between searches.
    cells: Buffer<Cell>,
}

impl GpuHalf for GpuNetwork {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl GpuNetwork {
    pub fn new(gpu: &Gpu, graph: &Graph) -> Result<Self> {
        let steps = Steps::new(graph);
        let programs = Programs::new(gpu, graph, &steps)?;
        let kernels = steps.list.iter().map(|units| programs.kernels(graph, &steps, units.start));
        let mut layers = Layers {
            kernels: kernels.collect::<kestrel_gpu::Result<_>>()?,
            steps,
            tasks: gpu.buffer(0)?,
            weights: gpu.buffer(0)?,
            maps: gpu.buffer(0)?,
            collect: programs.others().kernel("collect", 256)?.starting_early(),
            cells: gpu.buffer(32 * LEAST_CELLS)?,
        };
        let mut stream = gpu.stream()?;
        stream.upload(&mut layers.weights, bytemuck::cast_slice::<Lanes, f32>(&layers.steps.weights))?;
        stream.zero(&mut layers.cells, 0..32 * LEAST_CELLS)?;
        let copies = Copies {
            pixels: gpu.buffer(0)?,
            curves: gpu.buffer(3 * 256)?,
            plan_brightening: programs.others().kernel("plan_brightening", 256)?,
            resample: programs.others().kernel("resample", 256)?,
        };
        Ok(Self {
            stream,
            uploader: Uploader::new(gpu)?,
            copies,
            layers,
            plan: Plan::default(),
            deliver: programs.others().kernel("deliver", 256)?.starting_early(),
            mailbox: gpu.mailbox()?,
            cells_expected: LEAST_CELLS,
        })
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
        let Self { stream, uploader, copies, layers, plan, deliver, mailbox, cells_expected } = self;
        let original = uploader.bring(stream, &picture, Tones::Colour)?;
        loop {
            let (mut letter, room) = (Letter::default(), layers.cells.capacity().min(*cells_expected));
            let answer = letter.leave_room::<Cell>(room);
            stream.post(mailbox, &letter)?;
            for pass in &plan.passes {
                pass.views.clone().try_for_each(|view| copies.queue(stream, original, views, plan, view))?;
                let pixels = copies.or(original, views, plan, pass.views.start);
                layers.queue(stream, graph, pixels, pass, least)?;
            }
            // SAFETY: both the list and the mailbox have this much room.
            unsafe { stream.launch(deliver, [1, 1, 1], &[&layers.cells, mailbox, &(room as u32)]) }?;
            let answers = if sleeps { stream.collect_asleep(mailbox) } else { stream.collect(mailbox) }?;
            let listed = answers.get::<Cell>(answer);
            let end = listed[0].view as usize + 1;
            *cells_expected = LEAST_CELLS.max(end + end / 2).max(*cells_expected / 2);
            match listed.get(1..end) {
                Some(cells) => return Ok(cells.to_vec()),
                None if end <= layers.cells.capacity() => return Ok(stream.read(&layers.cells, 1..end)?),
                None => {
                    layers.cells.reserve(end.next_power_of_two())?;
                    stream.zero(&mut layers.cells, 0..1)?;
                }
            }
        }
    }

    /// Makes room before anything is queued, since a buffer that grows loses what it holds.
    fn reserve(&mut self, graph: &Graph, views: &[View]) -> Result<()> {
        if views.iter().map(View::size).eq(self.plan.sizes.iter().copied()) {
            return Ok(());
        }
        let enough_groups = self.stream.gpu().info().compute_units.max(FEW_GROUPS);
        let plan = Plan::new(graph, &self.layers.steps, views, enough_groups);
        let fits = u32::try_from(plan.pixels.max(plan.runs)).is_ok();
        ensure!(fits, InvalidInput, "the picture is too large for this network on a GPU");
        self.copies.pixels.reserve(plan.pixels)?;
        self.layers.maps.reserve(plan.runs)?;
        self.stream.upload(&mut self.layers.tasks, &plan.tasks)?;
        self.plan = plan;
        Ok(())
    }
}

type Pixels<'a> = (&'a dyn Arg, PixelLayout);

impl Copies {
    /// The pixels of the view numbered `index`: its copy, or else the `original`.
    fn or<'a>(&'a self, original: Pixels<'a>, views: &[View], plan: &Plan, index: usize) -> Pixels<'a> {
        let size = views[index].size();
        let layout = PixelLayout::new(size, PixelFormat::Rgb, [4 * size.width as isize, 4, 1]);
        let start = 4 * plan.first_pixels[index] as i64;
        views[index].resampling.map_or(original, |_| (&self.pixels, PixelLayout { start, ..layout }))
    }

    /// Makes the copy of the view numbered `index`, if it has one.
    fn queue(&self, stream: &mut Stream, original: Pixels, views: &[View], plan: &Plan, index: usize) -> Result<()> {
        let Some((from, resampling)) = views[index].source.zip(views[index].resampling) else { return Ok(()) };
        let ((source, layout), size) = (self.or(original, views, plan, from), views[index].size());
        let resampling = Resampling { first_pixel: plan.first_pixels[index] as u32, ..resampling };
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
        let Self { maps, weights, tasks, cells, .. } = self;
        for ((units, kernels), launch) in self.steps.list.iter().zip(&self.kernels).zip(&pass.launches) {
            let unit = &graph.units[units.start];
            let step = StepArg {
                first_task: launch.tasks.start as i32,
                last_task: launch.tasks.end as i32 - 1,
                input_channels: unit.input_channels as i32,
                floor: unit.floor,
            };
            let (kernel, groups) =
                (&kernels[&launch.shape], [launch.tiles, unit.blocks() * LANES / launch.shape.channels(), 1]);
            // SAFETY: the maps were reserved for these tasks, and the reader of the file checked that the units fit together.
            unsafe { stream.launch(kernel, groups, &[maps, weights, tasks, &step, pixels.0, &pixels.1]) }?;
        }
        let groups = [pass.most_cells.div_ceil(256), pass.views.len(), HEAD_STRIDES.len()];
        let (first_task, capacity) = (pass.first_head_task as u32, cells.capacity() as u32);
        // SAFETY: the tasks give the heads' sizes, and the kernel keeps within the capacity.
        Ok(unsafe { stream.launch(&self.collect, groups, &[maps, tasks, &first_task, &least, cells, &capacity]) }?)
    }
}
