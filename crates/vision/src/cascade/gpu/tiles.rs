//! The fast scan: all levels in one launch, a tile to a group. `tiles.cl` says how.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Buffer, Gpu, GpuInfo, Kernel, Stream};

use super::generate;
use super::job::{Job, Listed};
use super::questions::Questions;
use super::tables::{DeviceTables, Tables};
use crate::Result;
use crate::cascade::model::Model;
use crate::cascade::plan::Plan;
use crate::pixels::RESIZE_HEADER;
use crate::runtime::defines::defines;

const GROUP_SIZE: usize = 256;
/// Four groups leave each thread 64 registers. A fifth would fit local memory, but is slower.
const RESIDENT_GROUPS: usize = 4;
const COLUMNS: usize = 32;
const BOX_WORDS: usize = 2;
/// With fewer rows, nearly all of a tile is margin.
const MIN_ROWS: usize = 4;
/// A GPU takes all the tiles of a picture under this size in a round or two, so the slowest of them sets the time.
const SMALL_PICTURE: usize = if cfg!(test) { 10_000 } else { 1 << 20 };
const MOST_ROWS_IF_SMALL: usize = 40;
/// Scanning this much of a picture takes about as long as uploading the rest.
const TOP_PERCENT: usize = 40;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct GpuTile {
    first_column_tap: u32,
    first_row_tap: u32,
    x: u16,
    y: u16,
    level: u16,
    columns: u8,
    rows_and_step: u8,
}

/// The table of a tile at one step; `tiles.h` has the same sums.
#[derive(Clone, Copy)]
struct TileShape {
    step: usize,
    entries: usize,
    stride: usize,
    rows: usize,
    table_words: usize,
}

impl TileShape {
    /// The tallest tile whose table and two lists fit in `words`.
    fn new(model: &Model, step: usize, words: usize) -> Option<Self> {
        let entries = (COLUMNS - 1) * step + model.window.width + 1;
        // Odd, so that threads walking along different rows use different banks.
        let stride = (entries * (1 + usize::from(model.has_tilted())) + if model.is_lbp() { 0 } else { COLUMNS }) | 1;
        let most_rows = if step == 2 { 40 } else { 64 };
        let shapes = (MIN_ROWS..=most_rows).rev().map(|rows| Self {
            step,
            entries,
            stride,
            rows,
            table_words: ((rows - 1) * step + model.window.height + 1) * stride,
        });
        shapes.into_iter().find(|shape| shape.words() <= words)
    }

    fn words(&self) -> usize {
        self.table_words + COLUMNS * self.rows
    }

    /// In words from a window's corner.
    fn place(&self, (x, y): (i32, i32), tilted: bool) -> usize {
        let (x, y) = (x as usize, y as usize);
        let column = if self.step == 2 { x % 2 * self.entries.div_ceil(2) + x / 2 } else { x };
        y * self.stride + usize::from(tilted) * self.entries + column
    }

    fn encode(&self, entries: [(i32, i32); 4], tilted: bool) -> Vec<u32> {
        let [a, b, c, d] = entries.map(|at| 4 * self.place(at, tilted) as u32);
        vec![a | b << 16, c | d << 16]
    }
}

/// How many stages become straight code. Past some number of nodes, compiling takes longer and scanning gains nothing.
fn generated_stages(model: &Model, gpu: &GpuInfo) -> usize {
    let within = |haar_nodes| generate::early_stages(model, if model.is_lbp() { haar_nodes / 4 } else { haar_nodes });
    match gpu {
        GpuInfo { is_cpu: true, .. } => within(24),
        // Questions take over sooner, but never stage 0.
        _ if may_ask(gpu) && Questions::suit(model) => within(130).max(within(200).min(1)),
        _ => within(200),
    }
}

/// [`Questions`] need warps to add up their votes. A CPU takes them so that tests need no such card.
fn may_ask(gpu: &GpuInfo) -> bool {
    gpu.is_nvidia || gpu.is_cpu
}

pub(super) struct TileScan {
    shapes: [TileShape; 2],
    window_height: usize,
    tables: DeviceTables,
    /// The words of the [`Questions`] at each step, if there are any.
    rounds: Buffer<u32>,
    scan_tiles: Kernel,
    drop_skipped: Kernel,
}

/// A plan's tiles on the device.
pub(super) struct Tiles {
    tiles: Buffer<GpuTile>,
    /// Those that read only the first `top_pixels` of the picture; of the others those at step 1; and the rest.
    pub parts: [Range<usize>; 3],
    pub top_pixels: usize,
    /// For each row of each tile, the windows that failed stage 0.
    failures: Buffer<u32>,
}

impl Tiles {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { tiles: gpu.buffer(0)?, parts: Default::default(), top_pixels: 0, failures: gpu.buffer(0)? })
    }

    pub fn all(&self) -> Range<usize> {
        0..self.parts[2].end
    }
}

impl TileScan {
    /// `None` if the window is too large for this device's local memory.
    pub fn new(stream: &mut Stream, model: &Model) -> Result<Option<Self>> {
        let gpu = stream.gpu().clone();
        let generated = generated_stages(model, gpu.info());
        // What the kernel declares beside the arena, and a little that some drivers add.
        let words = (gpu.info().local_memory / 4).saturating_sub(COLUMNS * generated.max(1) + GROUP_SIZE + 16);
        let (Some(one), Some(two)) = (TileShape::new(model, 1, words), TileShape::new(model, 2, words)) else {
            return Ok(None);
        };
        let tables = Tables::new(model);
        let is_in_reach = Questions::can_reach(two.place((0, model.window.height as i32 + 1), false));
        let questions = (may_ask(gpu.info()) && is_in_reach)
            .then(|| Questions::new(model, generated.max(1), GROUP_SIZE / 32))
            .flatten();
        let words_at =
            |shape: TileShape| questions.iter().flat_map(move |it| it.words(&|at, tilted| shape.place(at, tilted)));
        let mut rounds = gpu.buffer(0)?;
        stream.upload(&mut rounds, &Vec::from_iter(words_at(one).chain(words_at(two))))?;
        let shape_constants = defines!(
            GROUP_SIZE,
            RESIDENT_GROUPS,
            EARLY_STAGES = generated.max(1),
            ARENA_WORDS = one.words().max(two.words()),
            MOST_ROWS = one.rows.max(two.rows),
            ROWS_1 = one.rows,
            ROWS_2 = two.rows,
            STRIDE_1 = one.stride,
            STRIDE_2 = two.stride,
            TABLE_WORDS_1 = one.table_words,
            TABLE_WORDS_2 = two.table_words,
        );
        let source = [
            &tables.constants(BOX_WORDS),
            &shape_constants,
            RESIZE_HEADER,
            super::EXACT_HEADER,
            include_str!("tiles.h"),
            include_str!("trees.h"),
            &generate::source(model, &tables, generated),
            &questions.map_or(String::new(), |questions| questions.constants() + include_str!("questions.h")),
            include_str!("tiles.cl"),
        ];
        let program = gpu.program("cascade tiles", &source.concat())?;
        Ok(Some(Self {
            shapes: [one, two],
            window_height: model.window.height,
            tables: tables.upload(
                stream,
                BOX_WORDS,
                &[&|at, tilted| one.encode(at, tilted), &|at, tilted| two.encode(at, tilted)],
            )?,
            rounds,
            scan_tiles: program.kernel("scan_tiles", GROUP_SIZE)?,
            drop_skipped: program.kernel("drop_skipped", 256)?,
        }))
    }

    /// Cuts `plan` into tiles. Those with objects take longest, and should start first: in a crowd they are at the first
    /// levels of step 1, and at step 2 they are at the last.
    pub fn prepare(&self, stream: &mut Stream, plan: &Plan, on_device: &mut Tiles) -> Result<()> {
        let [mut top, mut coarse, mut fine]: [Vec<GpuTile>; 3] = Default::default();
        let top_rows = plan.picture.height * TOP_PERCENT / 100;
        let most_rows = if plan.picture.area() < SMALL_PICTURE { MOST_ROWS_IF_SMALL } else { 64 };
        let levels_at = |step: usize| plan.levels.iter().enumerate().filter(move |(_, level)| level.step == step);
        for (index, level) in levels_at(1).chain(levels_at(2).rev()) {
            let (grid, step) = (level.grid, level.step);
            let rows = grid.height.div_ceil(grid.height.div_ceil(self.shapes[step - 1].rows.min(most_rows)));
            for row in (0..grid.height).step_by(rows) {
                let last_row = (grid.height.min(row + rows) - 1) * step + self.window_height - 1;
                let is_in_top = usize::from(plan.taps_of(level).1[last_row].index) + 1 < top_rows;
                let tiles = match step {
                    _ if is_in_top => &mut top,
                    1 => &mut coarse,
                    _ => &mut fine,
                };
                tiles.extend((0..grid.width).step_by(COLUMNS).map(|column| GpuTile {
                    first_column_tap: (level.first_tap + column * step) as u32,
                    first_row_tap: (level.first_tap + level.size.width + row * step) as u32,
                    x: (column * step) as u16,
                    y: (row * step) as u16,
                    level: index as u16,
                    columns: COLUMNS.min(grid.width - column) as u8,
                    rows_and_step: (rows.min(grid.height - row) | (step - 1) << 7) as u8,
                }));
            }
        }
        on_device.top_pixels = (top_rows * plan.picture.width).next_multiple_of(256).min(plan.picture.area());
        let (first_coarse, first_fine) = (top.len(), top.len() + coarse.len());
        let tiles = [top, coarse, fine].concat();
        on_device.parts = [0..first_coarse, first_coarse..first_fine, first_fine..tiles.len()];
        on_device.failures.reserve(tiles.len() * self.shapes[0].rows.max(self.shapes[1].rows))?;
        Ok(stream.upload(&mut on_device.tiles, &tiles)?)
    }

    /// Queues the scan of whole rows of tiles.
    ///
    /// # Safety
    ///
    /// `tiles` were prepared for the job's plan, and `range` is among them.
    pub unsafe fn scan(&self, stream: &mut Stream, job: &Job, tiles: &Tiles, range: Range<usize>) -> Result<()> {
        let (DeviceTables { nodes, leaves }, Tiles { tiles, failures, .. }) = (&self.tables, tiles);
        let (Job { grey, taps, candidates, .. }, width) = (*job, job.plan.picture.width as i32);
        let (first, capacity) = (range.start as u32, candidates.capacity() as u32);
        // SAFETY: tiles lie inside their levels, features inside the window, and the list is filled only to `capacity`.
        unsafe {
            stream.launch(
                &self.scan_tiles,
                [range.len(), 1, 1],
                &[grey, &width, tiles, &first, taps, nodes, leaves, &self.rounds, failures, candidates, &capacity],
            )?;
        }
        Ok(())
    }

    /// Queues the marking of the candidates that the reference would not have visited.
    ///
    /// # Safety
    ///
    /// The candidates come from scans of `tiles`.
    pub unsafe fn drop_skipped(&self, stream: &mut Stream, candidates: &Buffer<Listed>, tiles: &Tiles) -> Result<()> {
        let capacity = candidates.capacity() as u32;
        // SAFETY: a candidate names its tile, and the tiles to the left of that have been scanned with it.
        Ok(unsafe {
            stream.launch(&self.drop_skipped, [16, 1, 1], &[&tiles.tiles, &tiles.failures, candidates, &capacity])
        }?)
    }
}
