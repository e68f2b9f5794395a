//! HOG on a GPU: four launches for each batch of levels, and one download of the hits.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Readback, Stream};

use super::parameters::{ARCTANGENT, LEAST_GRADIENT, MAX_BLOCK_VALUES, MAX_COLUMN_SUMS, NORM_FLOORS, Parameters};
use super::plan::{Hit, Level, Plan, check_hit_count};
use super::weights::{GPU_ROWS, Weights};
use crate::geometry::Size;
use crate::pixels::{Input, LAYOUT_HEADER, PixelLayout, RESIZE_HEADER, Tap, Tones, Uploader};
use crate::runtime::GpuHalf;
use crate::runtime::defines::defines;
use crate::{Result, Timings};

/// The side of the pixels whose gradients a group computes.
const TILE: usize = 32;
/// The hits that come back with their count. Any more take a second download.
const FIRST_HITS: usize = 2048;
const _: () = assert!(GPU_ROWS == 8, "hog_products reads the weights as two vectors of 4");

/// `Batch` of `hog.cl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct BatchArg {
    first_level: i32,
    steps: [[i32; 2]; 3],
    blocks_per_group: i32,
}

/// `Level` of `hog.cl`.
fn level_arg(level: &Level) -> [i32; 11] {
    let Level { windows, blocks, pixels, red_first_from, first_tap, first_pixel, first_block, .. } = *level;
    let sizes = [blocks.width, blocks.height, level.pitch(), windows.width, windows.height];
    let fields = [&[first_tap, pixels.width, pixels.height, red_first_from][..], &sizes, &[first_pixel, first_block]];
    let fields = fields.concat();
    std::array::from_fn(|index| fields[index] as i32)
}

pub(super) struct GpuHog {
    stream: Stream,
    uploader: Uploader,
    blocks: BlockMaker,
    multiply: Kernel,
    collect: Kernel,
    /// What `weights` holds.
    uploaded_weights: Weights,
    weights: Buffer<[f32; GPU_ROWS]>,
    products: Buffer<f32>,
    /// The first holds their count.
    hits: Buffer<Hit>,
    listed: Readback<Hit>,
}

/// All that takes a batch from pixels to blocks.
struct BlockMaker {
    parameters: Parameters,
    find_gradients: Kernel,
    sum_blocks: Kernel,
    cells: Buffer<[i32; 4]>,
    shares: Buffer<f32>,
    /// What `levels` and `taps` hold.
    plan: Arc<Plan>,
    levels: Buffer<[i32; 11]>,
    taps: Buffer<Tap>,
    gradients: Buffer<[f32; 2]>,
    values: Buffer<f32>,
}

impl GpuHalf for GpuHog {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl GpuHog {
    pub fn new(gpu: &Gpu, parameters: &Parameters) -> Result<Self> {
        let (program, mut stream) = (gpu.program("hog", &source(parameters))?, gpu.stream()?);
        let mut blocks = BlockMaker {
            parameters: parameters.clone(),
            find_gradients: program.kernel("hog_gradients", 256)?,
            sum_blocks: program.kernel("hog_blocks", 256)?,
            cells: gpu.buffer(0)?,
            shares: gpu.buffer(0)?,
            plan: Arc::default(),
            levels: gpu.buffer(0)?,
            taps: gpu.buffer(0)?,
            gradients: gpu.buffer(0)?,
            values: gpu.buffer(0)?,
        };
        let (mut cells, mut shares) = (Vec::new(), Vec::new());
        for cell in parameters.cell_weights().into_iter().flatten() {
            cells.push([cell.pixels.start, cell.pixels.len(), shares.len(), 0].map(|field| field as i32));
            shares.extend(cell.weights);
        }
        stream.upload(&mut blocks.cells, &cells)?;
        stream.upload(&mut blocks.shares, &shares)?;
        let mut hits = gpu.buffer(32 * FIRST_HITS)?;
        stream.zero(&mut hits, 0..FIRST_HITS)?;
        Ok(Self {
            stream,
            uploader: Uploader::new(gpu)?,
            blocks,
            multiply: program.kernel("hog_products", 256)?,
            collect: program.kernel("hog_hits", 256)?,
            uploaded_weights: Weights::default(),
            weights: gpu.buffer(0)?,
            products: gpu.buffer(0)?,
            hits,
            listed: Readback::default(),
        })
    }

    pub fn describe(&mut self, picture: Input, plan: &Arc<Plan>, descriptors: &mut Vec<f32>) -> Result<()> {
        let Self { stream, uploader, blocks, .. } = self;
        blocks.prepare(stream, plan)?;
        let pixels = uploader.bring(stream, &picture, Tones::Colour)?;
        for batch in &plan.batches {
            blocks.queue(stream, pixels, batch)?;
            let values = stream.read(&blocks.values, 0..plan.stored_blocks(batch) * blocks.parameters.block_len())?;
            plan.gather(&blocks.parameters, batch, &values, descriptors);
        }
        Ok(())
    }

    /// The windows whose scores reach `threshold`, in any order.
    pub fn scan(
        &mut self,
        picture: Input,
        plan: &Arc<Plan>,
        weights: &Weights,
        threshold: f32,
        sleeps: bool,
    ) -> Result<Vec<Hit>> {
        let Self { stream, uploader, blocks, products, hits, listed, .. } = self;
        let rows = blocks.parameters.blocks().height;
        blocks.prepare(stream, plan)?;
        products.reserve(most_blocks(plan) * rows)?;
        if self.uploaded_weights != *weights {
            stream.upload(&mut self.weights, &weights.for_gpu)?;
            self.uploaded_weights.clone_from(weights);
        }
        let pixels = uploader.bring(stream, &picture, Tones::Colour)?;
        loop {
            stream.zero(hits, 0..1)?;
            for batch in &plan.batches {
                let (arg, capacity) = (blocks.queue(stream, pixels, batch)?, hits.capacity() as u32);
                let [across, levels, _] = groups(plan, batch, |it| (it.windows.width * it.blocks.height).div_ceil(256));
                let args: [&dyn Arg; 5] = [&blocks.values, &blocks.levels, &arg, &self.weights, products];
                // SAFETY: the weights are of these parameters, and the products were reserved for the largest batch.
                unsafe { stream.launch(&self.multiply, [across, levels, rows.div_ceil(GPU_ROWS)], &args) }?;
                let args: [&dyn Arg; 7] = [products, &blocks.levels, &arg, &weights.bias, &threshold, hits, &capacity];
                // SAFETY: it reads the products that were just written, and keeps within the capacity.
                unsafe {
                    stream.launch(&self.collect, groups(plan, batch, |it| it.windows.area().div_ceil(256)), &args)
                }?;
            }
            stream.download(hits, 0..FIRST_HITS, listed)?;
            if sleeps { stream.sleep_until_done() } else { stream.wait() }?;
            let count = listed.values()?[0].level as usize;
            check_hit_count(count)?;
            match count + 1 {
                end if end <= FIRST_HITS => return Ok(listed.values()?[1..end].to_vec()),
                end if end <= hits.capacity() => return Ok(stream.read(hits, 1..end)?),
                end => hits.reserve(end.next_power_of_two())?,
            }
        }
    }
}

impl BlockMaker {
    /// Makes room before anything is queued, since a buffer that grows loses what it holds.
    fn prepare(&mut self, stream: &mut Stream, plan: &Arc<Plan>) -> Result<()> {
        if !Arc::ptr_eq(&self.plan, plan) {
            let most_pixels = plan.levels.iter().map(|level| level.first_pixel + level.pixels.area()).max();
            self.gradients.reserve(most_pixels.unwrap_or(0))?;
            self.values.reserve(most_blocks(plan) * self.parameters.block_len())?;
            stream.upload(&mut self.levels, &Vec::from_iter(plan.levels.iter().map(level_arg)))?;
            stream.upload(&mut self.taps, &plan.taps)?;
            self.plan = plan.clone();
        }
        Ok(())
    }

    fn queue(&self, stream: &mut Stream, pixels: (&dyn Arg, PixelLayout), batch: &Range<usize>) -> Result<BatchArg> {
        let (plan, (columns, most_blocks)) = (&*self.plan, group_limits(&self.parameters));
        let run = most_blocks.min((columns - self.parameters.block.width) / plan.spacing.width + 1);
        let sides = |size: Size| [size.width as i32, size.height as i32];
        let steps = [plan.spacing, plan.window_step, plan.block_step].map(sides);
        let arg = BatchArg { first_level: batch.start as i32, steps, blocks_per_group: run as i32 };

        let tiles = groups(plan, batch, |level| level.pixels.width.div_ceil(TILE) * level.pixels.height.div_ceil(TILE));
        let args: [&dyn Arg; 6] = [pixels.0, &pixels.1, &self.levels, &arg, &self.taps, &self.gradients];
        // SAFETY: the taps were made for this picture, and the gradients were reserved for the largest batch.
        unsafe { stream.launch(&self.find_gradients, tiles, &args) }?;
        let runs = groups(plan, batch, |level| level.blocks.width.div_ceil(run) * level.blocks.height);
        let args: [&dyn Arg; 6] = [&self.gradients, &self.levels, &arg, &self.cells, &self.shares, &self.values];
        // SAFETY: a run fits the kernel's local memory, and the values were reserved for the largest batch.
        unsafe { stream.launch(&self.sum_blocks, runs, &args) }?;
        Ok(arg)
    }
}

fn most_blocks(plan: &Plan) -> usize {
    plan.batches.iter().map(|batch| plan.stored_blocks(batch)).max().unwrap_or(0)
}

/// For each level of `batch`, as many groups as the largest needs.
fn groups(plan: &Plan, batch: &Range<usize>, needed: impl Fn(&Level) -> usize) -> [usize; 3] {
    [plan.levels[batch.clone()].iter().map(needed).max().unwrap_or(0), batch.len(), 1]
}

/// The most columns of pixels, and the most blocks, that a group sums.
fn group_limits(parameters: &Parameters) -> (usize, usize) {
    let columns = (MAX_COLUMN_SUMS / (parameters.cells().height * (parameters.bins + 1))).min(128);
    (columns.max(parameters.block.width), (MAX_BLOCK_VALUES / parameters.block_len()).min(32))
}

fn source(parameters: &Parameters) -> String {
    let (cells, blocks, len) = (parameters.cells(), parameters.blocks(), parameters.block_len());
    let (columns, most_blocks) = group_limits(parameters);
    let [first, third, fifth, seventh] = ARCTANGENT;
    [
        &defines!(TILE, GROUP_COLUMNS = columns, GROUP_BLOCKS = most_blocks, BLOCK_WIDTH = parameters.block.width),
        &defines!(CELL_COLUMNS = cells.width, CELL_ROWS = cells.height, BINS = parameters.bins, BLOCK_LEN = len),
        &defines!(WINDOW_COLUMNS = blocks.width, WINDOW_ROWS = blocks.height, GAMMA = parameters.gamma),
        &defines!(ARCTANGENT_1 = first, ARCTANGENT_3 = third, ARCTANGENT_5 = fifth, ARCTANGENT_7 = seventh),
        &defines!(LEAST_GRADIENT, QUARTER_TURN = FRAC_PI_2, HALF_TURN = PI, WHOLE_TURN = TAU),
        &defines!(BINS_PER_RADIAN = parameters.bins_per_radian(), CLIP = parameters.clip as f32),
        &defines!(NORM_FLOOR = len as f32 * NORM_FLOORS[0], CLIPPED_NORM_FLOOR = NORM_FLOORS[1]),
        LAYOUT_HEADER,
        RESIZE_HEADER,
        include_str!("hog.cl"),
    ]
    .concat()
}
