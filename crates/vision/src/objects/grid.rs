//! The grid of samples that a picture is reduced to, and the pairs of samples that histograms count.

use bytemuck::{Pod, Zeroable};

use crate::geometry::Size;

/// Samples on a side of a cell, the unit that windows are made of.
pub(super) const CELL: usize = 8;
/// The farthest that either end of a pair is from the sample that counts it.
pub(super) const REACH: usize = 8;
/// The usual number of pixels between samples. Descriptors and pair distances scale with the step.
pub(super) const FINE_STEP: usize = 2;
/// The longest pair, in pixels at the fine step.
pub(super) const MAX_PAIR_DISTANCE: u32 = (2 * REACH * FINE_STEP) as u32;
/// A little more than a 640x480 picture has. Larger pictures are reduced to this for learning and naming.
pub(super) const USUAL_SAMPLES: usize = 1 << 17;

/// Each sample is the mean of `step` by `step` pixels, or of fewer at the right and bottom edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SampleGrid {
    pub picture: Size,
    pub step: usize,
    pub columns: usize,
    pub rows: usize,
}

impl SampleGrid {
    pub fn new(picture: Size, step: usize) -> Self {
        Self { picture, step, columns: picture.width.div_ceil(step), rows: picture.height.div_ceil(step) }
    }

    /// The finest grid whose cells hold at most `samples`.
    pub fn at_most(picture: Size, samples: usize) -> Self {
        let mut grid = Self::new(picture, FINE_STEP);
        while grid.samples_in_cells() > samples {
            grid = Self::new(picture, grid.step + 1);
        }
        grid
    }

    pub fn samples(self) -> usize {
        self.columns * self.rows
    }

    pub fn cells(self) -> Size {
        Size::new(self.columns.div_ceil(CELL), self.rows.div_ceil(CELL))
    }

    /// The samples there would be if the last cells were whole.
    pub fn samples_in_cells(self) -> usize {
        self.cells().area() * CELL * CELL
    }
}

/// The ends of a pair, as `[x, y]` from the sample midway between them, so that a window's pairs are centred on it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PairOffset {
    pub from: [i8; 2],
    pub to: [i8; 2],
}

/// One pair for each direction and length up to `distance` pixels; opposite directions are the same pair.
pub(super) fn pairs_within(distance: u32) -> Vec<PairOffset> {
    let reach = (distance as usize / FINE_STEP) as i8;
    let squared_pixels = |x: i8, y: i8| (i32::from(x).pow(2) + i32::from(y).pow(2)) as u32 * FINE_STEP.pow(2) as u32;
    (0..=reach)
        .flat_map(|y| (-reach..=reach).map(move |x| (x, y)))
        .filter(|&(x, y)| (y > 0 || x > 0) && squared_pixels(x, y) <= distance * distance)
        .map(|(x, y)| PairOffset { from: [-(x / 2), -(y / 2)], to: [x - x / 2, y - y / 2] })
        .collect()
}

/// The bins of a histogram of unordered pairs of `clusters` labels. Labels `low <= high` fall in bin
/// `bins_for(high) + low`.
pub(super) const fn bins_for(clusters: usize) -> usize {
    clusters * (clusters + 1) / 2
}
