//! The shape of a descriptor.

use std::ops::Range;

use crate::Result;
use crate::error::ensure;
use crate::geometry::Size;

const MAX_WINDOW_SIDE: usize = 4096;
const MAX_BLOCK: Size = Size::new(128, 128);
const MAX_DESCRIPTOR: usize = 1 << 22;
/// These two let a block be summed in 32 KB of a GPU's local memory.
pub(super) const MAX_BLOCK_VALUES: usize = 2048;
pub(super) const MAX_COLUMN_SUMS: usize = 5120;

/// OpenCV's odd polynomial for the arctangent from 0 to 1, lowest power first.
pub(super) const ARCTANGENT: [f32; 4] = [0.999_787_87, -0.325_808_4, 0.155_578_65, -0.044_326_555];
/// Keeps the slope of a flat patch from being 0 over 0.
pub(super) const LEAST_GRADIENT: f32 = f64::EPSILON as f32;
/// What is added to a block's norm for each of its values, and then to the norm of the clipped block.
pub(super) const NORM_FLOORS: [f32; 2] = [0.1, 0.001];

/// How a descriptor is made. The default is that of the people detector.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parameters {
    /// What one descriptor covers.
    pub window: Size,
    /// What is normalised together: a whole number of cells.
    pub block: Size,
    /// From one block to the next. It must divide what the window has beside one block.
    pub block_stride: Size,
    /// What one histogram covers.
    pub cell: Size,
    /// Directions in a histogram: at least 2.
    pub bins: usize,
    /// Of the Gaussian over a block, in pixels. By default an eighth of the block's width plus its height.
    pub sigma: Option<f64>,
    /// The most that a value may be after the first normalisation.
    pub clip: f64,
    /// Takes the square root of each level first.
    pub gamma: bool,
    /// Tells a gradient from its opposite.
    pub signed: bool,
}

impl Default for Parameters {
    fn default() -> Self {
        let (window, block, cell) = (Size::new(64, 128), Size::new(16, 16), Size::new(8, 8));
        Self { window, block, block_stride: cell, cell, bins: 9, sigma: None, clip: 0.2, gamma: true, signed: false }
    }
}

/// The pixels along one side of a block that vote for a cell, and the weight of each.
pub(super) struct CellWeights {
    pub pixels: Range<usize>,
    pub weights: Vec<f32>,
}

impl Parameters {
    /// Fails if the sizes do not fit together, or are over a limit.
    pub fn check(&self) -> Result<()> {
        let Self { window, block, block_stride, cell, bins, sigma, clip, .. } = *self;
        for (name, size) in [("window", window), ("block", block), ("block stride", block_stride), ("cell", cell)] {
            let is_in_range = size.area() > 0 && size.width.max(size.height) <= MAX_WINDOW_SIDE;
            ensure!(is_in_range, InvalidOption, "the {name}'s sides must be 1 to {MAX_WINDOW_SIDE}, not {size}");
        }
        ensure!(block.fits_in(MAX_BLOCK), InvalidOption, "a block may be {MAX_BLOCK}, not {block}");
        let divides = |part: Size, whole: Size| whole.width % part.width + whole.height % part.height == 0;
        ensure!(divides(cell, block), InvalidOption, "cells of {cell} do not fill a block of {block}");
        ensure!(
            block.fits_in(window)
                && divides(block_stride, Size::new(window.width - block.width, window.height - block.height)),
            InvalidOption,
            "blocks of {block} that are {block_stride} apart do not fill a window of {window}"
        );
        ensure!((2..=MAX_BLOCK_VALUES).contains(&bins), InvalidOption, "there must be 2 to {MAX_BLOCK_VALUES} bins");
        ensure!(
            self.block_len() <= MAX_BLOCK_VALUES && block.width * self.cells().height * (bins + 1) <= MAX_COLUMN_SUMS,
            InvalidOption,
            "the block is too large: it may have {MAX_BLOCK_VALUES} values, and its width times its rows of cells times \
             one more than the bins may be {MAX_COLUMN_SUMS}"
        );
        ensure!(
            self.descriptor_len() <= MAX_DESCRIPTOR,
            InvalidOption,
            "a descriptor may have {MAX_DESCRIPTOR} values"
        );
        ensure!(sigma.is_none_or(|it| (0.01..1e9).contains(&it)), InvalidOption, "sigma must be from 0.01 to 1e9");
        ensure!((0.0..1e9).contains(&clip), InvalidOption, "the clipping level must be from 0 to 1e9, not {clip}");
        Ok(())
    }

    /// The values in a descriptor. From the slowest to the fastest: block column, block row, cell column, cell row, bin.
    pub fn descriptor_len(&self) -> usize {
        self.blocks().area().saturating_mul(self.block_len())
    }

    /// The Gaussian's standard deviation.
    pub fn resolved_sigma(&self) -> f64 {
        self.sigma.unwrap_or((self.block.width + self.block.height) as f64 / 8.0)
    }

    /// In a block.
    pub(super) fn cells(&self) -> Size {
        Size::new(self.block.width / self.cell.width, self.block.height / self.cell.height)
    }

    /// In a window.
    pub(crate) fn blocks(&self) -> Size {
        let Self { window, block, block_stride: stride, .. } = self;
        Size::new((window.width - block.width) / stride.width + 1, (window.height - block.height) / stride.height + 1)
    }

    pub(super) fn block_len(&self) -> usize {
        self.cells().area() * self.bins
    }

    pub(super) fn bins_per_radian(&self) -> f32 {
        (self.bins as f64 / if self.signed { std::f64::consts::TAU } else { std::f64::consts::PI }) as f32
    }

    /// For each column of cells, and for each row.
    pub(super) fn cell_weights(&self) -> [Vec<CellWeights>; 2] {
        /// Smaller weights would lead to subnormal numbers, which some GPUs flush to zero.
        const NEGLIGIBLE: f64 = 1e-6;
        let spread = 2.0 * self.resolved_sigma() * self.resolved_sigma();
        [(self.block.width, self.cell.width), (self.block.height, self.cell.height)].map(|(block, cell)| {
            let of_cell = |index: usize| {
                let reach = cell.div_ceil(2);
                let pixels = (index * cell).saturating_sub(reach)..((index + 1) * cell + reach).min(block);
                let weights = pixels.clone().map(|pixel| {
                    // As in OpenCV, the Gaussian is half a pixel off centre.
                    let off_centre = pixel as f64 - block as f64 / 2.0;
                    let share = 1.0 - ((pixel as f64 + 0.5) / cell as f64 - 0.5 - index as f64).abs();
                    let weight = libm::exp(-off_centre * off_centre / spread) * share;
                    if weight < NEGLIGIBLE { 0.0 } else { weight as f32 }
                });
                CellWeights { weights: weights.collect(), pixels }
            };
            (0..block / cell).map(of_cell).collect()
        })
    }
}
