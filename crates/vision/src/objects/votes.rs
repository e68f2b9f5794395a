//! The vote map, which shows the scores of all windows as one picture.

use super::grid::{CELL, SampleGrid};
use super::windows::CellBox;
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
    /// Turns the RGB or RGBA `scene` grey, and lays the votes over it as heat: red, then yellow, then white.
    pub fn shade(&self, scene: &mut Image) {
        const HEAT_OPACITY: f32 = 0.55;
        let votes = self.votes.view();
        // The cells on each side of a pixel, and how far it is from the first to the second.
        let between = |pixel: usize, cells: usize| {
            let position = ((pixel as f32 + 0.5) / self.cell_side as f32 - 0.5).max(0.0);
            ((position as usize).min(cells - 1), (position as usize + 1).min(cells - 1), position.fract())
        };
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let channels = scene.format().channels();
        let columns: Vec<_> = (0..scene.width()).map(|x| between(x, votes.width())).collect();
        for (y, row) in scene.pixels_mut().chunks_mut(columns.len() * channels).enumerate() {
            let (upper, lower, down) = between(y, votes.height());
            for (pixel, &(left, right, across)) in row.chunks_mut(channels).zip(&columns) {
                let along = |votes: &[u8]| mix(votes[left].into(), votes[right].into(), across);
                let vote = mix(along(votes.row(upper)), along(votes.row(lower)), down) / 255.0;
                let grey = pixel.iter().take(3).map(|&level| f32::from(level)).sum::<f32>() / 3.0;
                let heat = [3.0 * vote, 2.5 * vote - 0.9, 3.0 * vote - 2.4];
                for (level, heat) in pixel.iter_mut().zip(heat) {
                    *level = mix(grey, 255.0 * heat.clamp(0.0, 1.0), HEAT_OPACITY) as u8;
                }
            }
        }
    }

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
