//! Laying the views of a picture out in a GPU's buffers, so that one launch serves several.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::geometry::Size;
use crate::network::graph::{HEAD_STRIDES, map_size};
use crate::network::views::View;

pub const TILE_COLUMNS: usize = 32;
pub const TILE_ROWS: usize = 16;
/// A map's level is how often it is doubled from the coarsest. The finest has half the picture's size.
pub const LEVELS: usize = COARSEST_STRIDE.ilog2() as usize;
const COARSEST_STRIDE: usize = HEAD_STRIDES[2];
/// Views share a pass up to this many cells of the coarsest map, which keeps the largest GPUs busy.
const PASS_CELLS: usize = 3000;

/// Where one view is, laid out as in `unit.h`.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Pane {
    picture: [u32; 2],
    coarsest: [u32; 2],
    /// Among the pixels of all copies.
    pub first_pixel: u32,
    /// Among the coarsest cells of its pass, and among its tiles at each level.
    first_cell: u32,
    first_tiles: [u32; LEVELS],
}

/// Views that go through the network together.
#[derive(Default)]
pub struct Pass {
    pub views: Range<usize>,
    /// The cells of their coarsest maps, whose rows have an even length.
    pub cells: usize,
    pub tiles: [usize; LEVELS],
}

#[derive(Default)]
pub struct Panes {
    pub panes: Vec<Pane>,
    pub passes: Vec<Pass>,
    /// Of all copies together.
    pub pixels: usize,
}

impl Panes {
    /// The picture itself has a pass of its own, since its pixels are not among the copies'.
    pub fn of(views: &[View]) -> Self {
        let mut all = Self::default();
        let sides = |size: Size| [size.width as u32, size.height as u32];
        for (index, view) in views.iter().enumerate() {
            let coarsest = map_size(view.size(), COARSEST_STRIDE);
            let cells = coarsest.width.next_multiple_of(2) * coarsest.height;
            let open = all.passes.pop_if(|pass| index > 1 && pass.cells + cells <= PASS_CELLS);
            let mut pass = open.unwrap_or(Pass { views: index..index, ..Pass::default() });
            all.panes.push(Pane {
                picture: sides(view.size()),
                coarsest: sides(coarsest),
                first_pixel: all.pixels as u32,
                first_cell: pass.cells as u32,
                first_tiles: pass.tiles.map(|count| count as u32),
            });
            all.pixels += view.resampling.map_or(0, |_| view.size().area());
            pass.views.end += 1;
            pass.cells += cells;
            for (level, tiles) in pass.tiles.iter_mut().enumerate() {
                // A tile's outer pixels only feed the filter.
                let across = (coarsest.width << level).div_ceil(TILE_COLUMNS - 2);
                *tiles += across * (coarsest.height << level).div_ceil(TILE_ROWS - 2);
            }
            all.passes.push(pass);
        }
        all
    }
}

/// The level of a map with a value for every `stride` pixels each way.
pub fn level_of(stride: usize) -> usize {
    (COARSEST_STRIDE / stride).ilog2() as usize
}
