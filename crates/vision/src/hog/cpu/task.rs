//! The parts that a level is cut into.

use crate::hog::parameters::{CellWeights, Parameters};
use crate::hog::plan::{LANES, Level, Plan};
use crate::pixels::ImageView;

/// The most blocks in a tile. With the usual two more for the pixels to their right, they fill whole vectors, and
/// all of a tile's rows stay in the second-level cache.
const TILE_BLOCKS: usize = 62;

/// All that is fixed while a level is worked on.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub picture: ImageView<'a>,
    pub parameters: &'a Parameters,
    pub cell_weights: &'a [Vec<CellWeights>; 2],
    pub plan: &'a Plan,
    pub level: &'a Level,
}

/// Some columns of a level's blocks.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub first_block: usize,
    pub blocks: usize,
    /// The pixels from one block to the next.
    pub phases: usize,
    /// The pixels of each phase.
    pub phase_len: usize,
    /// The pixels of all phases, in whole vectors. Those past the tile's edge hold values that no block uses.
    pub len: usize,
}

impl Task<'_> {
    /// The blocks that a band keeps for each row, with room for the last tile's last vector.
    pub fn pitch(&self) -> usize {
        self.level.pitch() + LANES
    }

    /// A strip is the rows of pixels from one row of blocks to the next. This many of them lie in a block.
    pub fn strips(&self) -> usize {
        self.parameters.block.height.div_ceil(self.plan.spacing.height)
    }

    /// The rows of a strip that any block covers.
    pub fn strip_rows(&self) -> usize {
        self.plan.spacing.height.min(self.parameters.block.height)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        let (phases, total) = (self.plan.spacing.width, self.level.blocks.width);
        (0..total).step_by(TILE_BLOCKS).map(move |first_block| {
            let blocks = TILE_BLOCKS.min(total - first_block);
            let phase_len = (blocks + (self.parameters.block.width + 1) / phases).next_multiple_of(4);
            Tile { first_block, blocks, phases, phase_len, len: (phases * phase_len).next_multiple_of(LANES) }
        })
    }
}

impl Tile {
    /// The level's column for each pixel of a row.
    pub fn columns(self) -> impl Iterator<Item = usize> + Clone {
        let blocks = self.first_block..self.first_block + self.phase_len;
        (0..).flat_map(move |phase| blocks.clone().map(move |block| block * self.phases + phase)).take(self.len)
    }
}
