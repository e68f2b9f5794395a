//! Which windows of a picture are described, at which scales.

use std::collections::HashMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::parameters::Parameters;
use crate::Result;
use crate::error::ensure;
use crate::geometry::Size;
use crate::pixels::{Tap, taps};

/// A row of blocks is stored in whole vectors of this many.
pub(super) const LANES: usize = 16;
/// Levels are worked on together until they need this many floats of scratch memory.
const BATCH_VALUES: usize = 16 << 20;
const BATCH_LEVELS: usize = 1024;
/// The most pixels in a level, and the most values in its blocks. Kernels count both in 32 bits.
const MAX_LEVEL_VALUES: usize = 1 << 29;
/// A model that accepts more windows than this in one picture is not a detector.
pub(super) const MAX_HITS: usize = 1 << 23;

/// A window of a resized copy of the picture. Past its edges the copy is mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    /// The copy's size.
    pub level: Size,
    /// The window's top-left pixel.
    pub corner: [i32; 2],
}

/// A grid of windows on a resized copy of the picture.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub first: Spot,
    pub windows: Size,
    pub blocks: Size,
    /// The pixels that the blocks cover.
    pub pixels: Size,
    /// From this column on, a tie between the gradients of two channels goes to red, not blue, as it does in OpenCV.
    pub red_first_from: usize,
    /// Where its column taps, then its row taps, start in [`Plan::taps`]. Each has one more on either side.
    pub first_tap: usize,
    /// The pixels and the stored blocks of the levels before it in its batch.
    pub first_pixel: usize,
    pub first_block: usize,
}

impl Level {
    /// The blocks that are stored for each row.
    pub fn pitch(&self) -> usize {
        self.blocks.width.next_multiple_of(LANES)
    }

    pub fn stored_blocks(&self) -> usize {
        self.pitch() * self.blocks.height
    }
}

/// A window whose score reaches the threshold. `Hit` of `hog.cl`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Hit {
    pub level: u32,
    pub row: u32,
    pub column: u32,
    pub score: f32,
}

pub(super) fn check_hit_count(count: usize) -> Result<()> {
    ensure!(count <= MAX_HITS, InvalidInput, "over {MAX_HITS} windows of this picture pass; raise the threshold");
    Ok(())
}

#[derive(Debug, Default)]
pub(super) struct Plan {
    /// The pixels between the blocks that are computed: enough for every block of every window.
    pub spacing: Size,
    /// The computed blocks from one window to the next, and from one block of a window to the next.
    pub window_step: Size,
    pub block_step: Size,
    pub levels: Vec<Level>,
    pub batches: Vec<Range<usize>>,
    pub taps: Vec<Tap>,
}

/// The largest steps that both strides are multiples of.
pub(super) fn common_step(a: Size, b: Size) -> Size {
    fn gcd(a: usize, b: usize) -> usize {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    Size::new(gcd(a.width, b.width), gcd(a.height, b.height))
}

impl Plan {
    /// All windows, `stride` apart, that fit each of `levels` with its `padding`. Levels too small for one are left out.
    pub fn grid(picture: Size, parameters: &Parameters, stride: Size, padding: Size, levels: &[Size]) -> Result<Self> {
        let (mut builder, window) = (Builder::new(picture, parameters, stride), parameters.window);
        for &level in levels {
            let padded = Size::new(level.width + 2 * padding.width, level.height + 2 * padding.height);
            if window.fits_in(padded) && level.area() > 0 {
                let across = (padded.width - window.width) / stride.width + 1;
                let down = (padded.height - window.height) / stride.height + 1;
                let first = Spot { level, corner: [padding.width, padding.height].map(|side| -(side as i32)) };
                builder.add(first, Size::new(across, down), padded.width / 4 * 4)?;
            }
        }
        Ok(builder.plan)
    }

    /// A level of one window for each of `spots`.
    pub fn spots(picture: Size, parameters: &Parameters, spots: &[Spot]) -> Result<Self> {
        let mut builder = Builder::new(picture, parameters, parameters.block_stride);
        spots.iter().try_for_each(|&spot| builder.add(spot, Size::new(1, 1), parameters.window.width))?;
        Ok(builder.plan)
    }

    /// The column taps and the row taps of `level`.
    pub fn taps_of(&self, level: &Level) -> (&[Tap], &[Tap]) {
        let Size { width, height } = level.pixels;
        self.taps[level.first_tap..][..width + height + 4].split_at(width + 2)
    }

    pub fn spot_of(&self, hit: &Hit) -> Spot {
        let Spot { level, corner: [x, y] } = self.levels[hit.level as usize].first;
        let across = hit.column as usize * self.window_step.width * self.spacing.width;
        let down = hit.row as usize * self.window_step.height * self.spacing.height;
        Spot { level, corner: [x + across as i32, y + down as i32] }
    }

    /// The blocks that are stored for a batch.
    pub fn stored_blocks(&self, batch: &Range<usize>) -> usize {
        self.levels[batch.clone()].iter().map(Level::stored_blocks).sum()
    }

    /// Appends the descriptor of each window of a batch, whose `values` are by level, block row, value and block column.
    pub fn gather(&self, parameters: &Parameters, batch: &Range<usize>, values: &[f32], descriptors: &mut Vec<f32>) {
        let (blocks, len) = (parameters.blocks(), parameters.block_len());
        let grid = |size: Size| (0..size.height).flat_map(move |row| (0..size.width).map(move |column| (column, row)));
        for level in &self.levels[batch.clone()] {
            let (values, pitch) = (&values[level.first_block * len..], level.pitch());
            for (window_column, window_row) in grid(level.windows) {
                for (block_row, block_column) in grid(Size::new(blocks.height, blocks.width)) {
                    let column = window_column * self.window_step.width + block_column * self.block_step.width;
                    let row = window_row * self.window_step.height + block_row * self.block_step.height;
                    descriptors.extend((0..len).map(|value| values[(row * len + value) * pitch + column]));
                }
            }
        }
    }

    /// The work, as the pixels of a picture in which a cascade takes as long to find faces.
    pub fn work(&self) -> u64 {
        self.levels.iter().map(|level| level.pixels.area() as u64).sum::<u64>() / 16
    }
}

struct Builder<'a> {
    picture: Size,
    parameters: &'a Parameters,
    plan: Plan,
    /// The taps from a length to another.
    known_taps: HashMap<(usize, usize), Vec<Tap>>,
}

impl<'a> Builder<'a> {
    fn new(picture: Size, parameters: &'a Parameters, stride: Size) -> Self {
        let spacing = common_step(stride, parameters.block_stride);
        let [window_step, block_step] = [stride, parameters.block_stride]
            .map(|stride| Size::new(stride.width / spacing.width, stride.height / spacing.height));
        let plan = Plan { spacing, window_step, block_step, ..Plan::default() };
        Self { picture, parameters, plan, known_taps: HashMap::new() }
    }

    fn add(&mut self, first: Spot, windows: Size, red_first_from: usize) -> Result<()> {
        let Self { picture, parameters, plan, known_taps } = self;
        let (Plan { spacing, window_step, block_step, .. }, in_window) = (&*plan, parameters.blocks());
        let blocks = Size::new(
            (windows.width - 1) * window_step.width + (in_window.width - 1) * block_step.width + 1,
            (windows.height - 1) * window_step.height + (in_window.height - 1) * block_step.height + 1,
        );
        let pixels = Size::new(
            (blocks.width - 1) * spacing.width + parameters.block.width,
            (blocks.height - 1) * spacing.height + parameters.block.height,
        );
        let first_tap = plan.taps.len();
        let mut level =
            Level { first, windows, blocks, pixels, red_first_from, first_tap, first_pixel: 0, first_block: 0 };
        let depth = parameters.block_len().max(in_window.height);
        ensure!(
            pixels.area().max(level.stored_blocks().saturating_mul(depth)) <= MAX_LEVEL_VALUES,
            InvalidInput,
            "the picture is too large for HOG with blocks {spacing} apart; reduce it, or search for larger objects"
        );

        let index = plan.levels.len();
        let ends =
            plan.levels.last().map(|it| (it.first_pixel + it.pixels.area(), it.first_block + it.stored_blocks()));
        match (plan.batches.last_mut(), ends) {
            (Some(batch), Some((first_pixel, first_block)))
                if batch.len() < BATCH_LEVELS
                    && 2 * (first_pixel + pixels.area()) + depth * (first_block + level.stored_blocks())
                        <= BATCH_VALUES =>
            {
                (level.first_pixel, level.first_block, batch.end) = (first_pixel, first_block, index + 1);
            }
            _ => plan.batches.push(index..index + 1),
        }
        let axes =
            [(picture.width, first.level.width, pixels.width), (picture.height, first.level.height, pixels.height)];
        for ((from, to, count), start) in axes.into_iter().zip(first.corner) {
            let taps = known_taps.entry((from, to)).or_insert_with(|| taps(from, to).collect());
            plan.taps.extend((-1..=count as i64).map(|offset| taps[mirrored(i64::from(start) + offset, to)]));
        }
        plan.levels.push(level);
        Ok(())
    }
}

/// The pixel that stands at `position` of a line that is mirrored about its first and its last.
pub(crate) fn mirrored(position: i64, length: usize) -> usize {
    if (0..length as i64).contains(&position) {
        return position as usize;
    }
    let period = (2 * length - 2).max(1);
    let within = position.rem_euclid(period as i64) as usize;
    within.min(period - within)
}
