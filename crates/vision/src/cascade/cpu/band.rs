//! One thread's way through a band, tile by tile.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::program::Programs;
use super::row::{RowScan, Scratch, Survivor};
use super::tile::{Aligned, TILE_WIDTH, Tile};
use crate::cascade::plan::{Candidate, Plan};
use crate::pixels::ImageView;
use crate::runtime::simd;

/// Rows of windows of one level.
pub(super) struct Band {
    pub level: usize,
    pub rows: Range<usize>,
}

#[derive(Default)]
pub(super) struct BandScanner {
    pub candidates: Vec<Candidate>,
    /// Windows visited, that entered each stage, and that passed the last. They are right only without the sieves.
    pub counts: Vec<u64>,
    /// Where in the course a window starts.
    first_hurdle: usize,
    tile: Tile,
    patches: Aligned,
    queues: Vec<Vec<Survivor>>,
    /// For each row of the band, whether its next window is skipped.
    skips_next: Vec<bool>,
}

impl BandScanner {
    pub fn reset(&mut self, programs: &Programs, sifts: bool) {
        self.first_hurdle = if sifts { 0 } else { programs.in_patches.sieves.len() };
        self.candidates.clear();
        self.counts.clear();
        self.counts.resize(programs.cascade.stages() + 2, 0);
        self.queues.resize(programs.course.len(), Vec::new());
    }

    pub fn scan(&mut self, programs: &Programs, grey: ImageView, plan: &Plan, band: &Band) {
        dispatch!(simd::level(), simd => self.scan_with(simd, programs, grey, plan, band));
    }

    #[inline(always)]
    fn scan_with<S: Simd>(&mut self, simd: S, programs: &Programs, grey: ImageView, plan: &Plan, band: &Band) {
        let (level, layout) = (&plan.levels[band.level], &programs.layout);
        let (step, window, (column_taps, row_taps)) = (level.step, layout.window, plan.taps_of(level));
        let (top, height) = (band.rows.start * step, (band.rows.len() - 1) * step + window.height);
        self.skips_next.clear();
        self.skips_next.resize(band.rows.len(), false);
        let mut scratch = Scratch::new(simd, programs);
        for first in (0..level.grid.width).step_by(TILE_WIDTH / step) {
            let (left, across) = (first * step, (level.grid.width - first).min(TILE_WIDTH / step));
            self.tile.start::<S>(layout, &column_taps[left..][..(across - 1) * step + window.width], height, step);
            for row in 0..band.rows.len() {
                while self.tile.rows < row * step + window.height {
                    self.tile.add_row(simd, layout, grey, &row_taps[top + self.tile.rows..]);
                }
                let mut scan = RowScan {
                    simd,
                    programs,
                    tile: &self.tile,
                    origin: Candidate { level: band.level as u16, y: top as u16, x: left as u16, score: 0.0 },
                    queues: &mut self.queues,
                    counts: &mut self.counts,
                    candidates: &mut self.candidates,
                    first_hurdle: self.first_hurdle,
                    step,
                };
                scan.enter(&mut scratch, row * step, across, &mut self.skips_next[row]);
                scan.go_on(&mut scratch, &mut self.patches, row + 1 == band.rows.len());
            }
        }
    }
}
