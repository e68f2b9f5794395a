//! The vote map, which shows the scores of all windows as one picture.

use super::grid::{CELL, SampleGrid};
use super::search::CellBox;
use crate::Result;
use crate::pixels::{Image, PixelFormat};

/// How much each part of a scene looks like any of the objects.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VoteMap {
    /// A grey pixel for each cell of the scene, where 255 is a score of 1.
    pub votes: Image,
    /// The side of a cell, in the scene's pixels. The last column and row of cells may reach past the scene.
    pub cell_side: usize,
}

impl VoteMap {
    pub(super) fn new(grid: SampleGrid) -> Result<Self> {
        let votes = Image::blank(grid.cells().width, grid.cells().height, PixelFormat::Grey)?;
        Ok(Self { votes, cell_side: grid.step * CELL })
    }

    /// Each window votes with its score at its centre, and less towards its edges. A cell keeps its highest vote.
    ///
    /// `scores` ends with the score of a perfect window.
    pub(super) fn add(&mut self, grid: SampleGrid, windows: &[CellBox], scores: &[u32]) {
        let (size, unit) = (self.votes.size(), 255.0 / scores[windows.len()].max(1) as f32);
        let tent = |at: i32, side: i32| 1.0 - ((2 * at + 1 - side) as f32 / side as f32).powi(2);
        let peaks = windows.iter().zip(scores).map(|(window, &score)| (window, score as f32 * unit));
        for (window, peak) in peaks.filter(|&(_, peak)| peak >= 1.0) {
            let rect = window.scaled(grid.step * CELL / self.cell_side);
            for y in rect.y..rect.bottom().min(size.height as i32) {
                let row = &mut self.votes.pixels_mut()[y as usize * size.width..][rect.x as usize..size.width];
                let peak = peak * tent(y - rect.y, rect.height);
                for (x, vote) in (0..rect.width).zip(row) {
                    *vote = (*vote).max((peak * tent(x, rect.width)) as u8);
                }
            }
        }
    }
}
