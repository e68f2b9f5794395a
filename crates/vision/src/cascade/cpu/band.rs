//! One thread's way through a band: which windows run which stage, and when they are repacked.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::lanes::{Normalisers, Taken, Windows, transpose};
use super::program::{BLOCK, Programs};
use super::tile::{Aligned, MAX_LANES, TILE_WIDTH, Tile};
use crate::cascade::arithmetic::inner_box;
use crate::cascade::plan::{Candidate, Plan};
use crate::geometry::Rect;
use crate::pixels::ImageView;
use crate::runtime::simd::{self, lanes_of};

/// Rows of windows of one level.
pub(super) struct Band {
    pub level: usize,
    pub rows: Range<usize>,
}

/// A window waiting for a stage.
#[derive(Clone, Copy)]
struct Survivor {
    /// Its corner in the tile's unsplit tables.
    corner: u32,
    normaliser: f32,
}

#[derive(Default)]
pub(super) struct BandScanner {
    pub candidates: Vec<Candidate>,
    /// Windows visited, that entered each stage, and that passed the last.
    pub counts: Vec<u64>,
    tile: Tile,
    patches: Aligned,
    queues: Vec<Vec<Survivor>>,
    /// For each row of the band, whether its next window is skipped.
    skips_next: Vec<bool>,
}

impl BandScanner {
    pub fn reset(&mut self, programs: &Programs) {
        self.candidates.clear();
        self.counts.clear();
        self.counts.resize(programs.cascade.stages() + 2, 0);
        self.queues.resize(programs.cascade.stages(), Vec::new());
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
        let most_steps = programs.in_patches.stages.iter().map(|stage| stage.steps.len()).max().unwrap_or(0);
        let mut taken = vec![[S::mask32s::splat(simd, true); 2]; most_steps + 1];
        for first in (0..level.grid.width).step_by(TILE_WIDTH / step) {
            let (left, across) = (first * step, (level.grid.width - first).min(TILE_WIDTH / step));
            self.tile.start::<S>(layout, &column_taps[left..][..(across - 1) * step + window.width], height, step);
            for row in 0..band.rows.len() {
                while self.tile.rows < row * step + window.height {
                    self.tile.add_row(simd, layout, grey, row_taps[top + self.tile.rows]);
                }
                let mut scan = RowScan {
                    simd,
                    programs,
                    tile: &self.tile,
                    origin: Candidate { level: band.level as u16, y: top as u16, x: left as u16, score: 0.0 },
                    queues: &mut self.queues,
                    counts: &mut self.counts,
                    candidates: &mut self.candidates,
                    taken: &mut taken,
                };
                scan.run_row(row * step * layout.stride, across, step, &mut self.skips_next[row]);
                scan.run_queues(&mut self.patches, row + 1 == band.rows.len());
            }
        }
    }
}

/// The lanes that OpenCV skips, given those that would fail stage 0: a visited window that fails hides the next.
///
/// So in each run of failures, the first, third and so on hide theirs.
#[inline(always)]
fn skipped(failures: u64, skips_first: bool) -> u64 {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    let failures = failures & !u64::from(skips_first);
    let even_starts = failures & !(failures << 1) & EVEN;
    let in_even_runs = failures & !(failures + even_starts);
    (in_even_runs & EVEN | failures & !in_even_runs & !EVEN) << 1 | u64::from(skips_first)
}

/// Which window each lane holds.
#[derive(Clone, Copy)]
enum Corners<'a> {
    Row { first: usize, step: usize },
    Listed(&'a [u32; MAX_LANES]),
}

impl Corners<'_> {
    #[inline(always)]
    fn of(self, lane: usize) -> usize {
        match self {
            Self::Row { first, step } => first + lane * step,
            Self::Listed(corners) => corners[lane % MAX_LANES] as usize,
        }
    }
}

struct RowScan<'a, S: Simd> {
    simd: S,
    programs: &'a Programs,
    tile: &'a Tile,
    /// The tile's first window.
    origin: Candidate,
    queues: &'a mut [Vec<Survivor>],
    counts: &'a mut [u64],
    candidates: &'a mut Vec<Candidate>,
    taken: &'a mut Taken<S>,
}

impl<S: Simd> RowScan<'_, S> {
    #[inline(always)]
    fn run_row(&mut self, row_start: usize, across: usize, step: usize, skips_next: &mut bool) {
        let (layout, program) = (&self.programs.layout, &self.programs.in_tile[step - 1]);
        let (area, mut normalisers) = (inner_box(layout.window).area() as f64, Normalisers::default());
        for first in (0..across).step_by(S::u16s::LEN) {
            let windows = Windows::new(self.simd, &self.tile.table.values()[row_start + first..], program);
            let (corners, count) =
                (Corners::Row { first: row_start + first * step, step }, (across - first).min(S::u16s::LEN));
            let present = (1 << count) - 1;
            let mut alive =
                if layout.has_squares { present & windows.measure_contrast(area, &mut normalisers) } else { present };
            let mut stage = 0;
            loop {
                let mut passed =
                    if alive == 0 { 0 } else { self.passing(windows, corners, &mut normalisers, alive, stage) };
                if stage == 0 {
                    let skipped = skipped(alive & !passed, *skips_next);
                    *skips_next = skipped >> count & 1 == 1;
                    self.counts[0] += u64::from((present & !skipped).count_ones());
                    self.counts[1] += u64::from((alive & !skipped).count_ones());
                    passed &= !skipped;
                }
                (alive, stage) = (passed, stage + 1);
                if !self.goes_on(windows, corners, &mut normalisers, alive, stage, true) {
                    break;
                }
            }
        }
    }

    /// Runs each whole vector of survivors, and at the end of a tile the rest too.
    #[inline(always)]
    fn run_queues(&mut self, patches: &mut Aligned, is_last_row: bool) {
        let (lanes, blocks) = (S::u16s::LEN, &self.programs.patch_blocks);
        for first_stage in 1..self.queues.len() {
            while self.queues[first_stage].len() >= if is_last_row { 1 } else { lanes } {
                let queue = &mut self.queues[first_stage];
                let (count, mut corners, mut normalisers) =
                    (queue.len().min(lanes), [0; MAX_LANES], Normalisers::default());
                for (lane, survivor) in queue.drain(queue.len() - count..).enumerate() {
                    (corners[lane], *normalisers.lane(lane)) = (survivor.corner, survivor.normaliser);
                }
                patches.reserve(blocks.len() * BLOCK * lanes);
                transpose(self.simd, self.tile.table.values(), &corners, blocks, patches.values_mut());
                let windows = Windows::new(self.simd, patches.values(), &self.programs.in_patches);
                let (corners, mut alive) = (Corners::Listed(&corners), (1 << count) - 1);
                for stage in first_stage.. {
                    alive = self.passing(windows, corners, &mut normalisers, alive, stage);
                    // The last few survivors gain nothing from a queue that no others will join.
                    let has_company =
                        count == lanes || self.queues.get(stage + 1).is_some_and(|queue| !queue.is_empty());
                    if !self.goes_on(windows, corners, &mut normalisers, alive, stage + 1, has_company) {
                        break;
                    }
                }
            }
        }
    }

    /// The lanes of `alive` that pass `stage`.
    #[inline(always)]
    fn passing(
        &mut self,
        windows: Windows<S>,
        corners: Corners,
        normalisers: &mut Normalisers,
        alive: u64,
        stage: usize,
    ) -> u64 {
        let (mut passed, maybe) = windows.run_stage(stage, normalisers, self.taken);
        for lane in lanes_of(alive & maybe & !passed) {
            let sum = exact_sum(self.programs, self.tile, corners.of(lane), *normalisers.lane(lane), stage);
            passed |= u64::from(sum >= self.programs.cascade.model().stages[stage].pass_mark()) << lane;
        }
        passed & alive
    }

    /// Whether `alive` should run `stage` where they are. If not, they have become candidates or joined its queue.
    #[inline(always)]
    fn goes_on(
        &mut self,
        windows: Windows<S>,
        corners: Corners,
        normalisers: &mut Normalisers,
        alive: u64,
        stage: usize,
        may_queue: bool,
    ) -> bool {
        self.counts[stage + 1] += u64::from(alive.count_ones());
        let Some(queue) = self.queues.get_mut(stage) else {
            let scores = if alive == 0 { None } else { windows.scores(stage - 1, normalisers, self.taken) };
            for lane in lanes_of(alive) {
                let (corner, stride) = (corners.of(lane), self.programs.layout.stride);
                let score = match &scores {
                    Some(scores) => scores[lane],
                    None => exact_sum(self.programs, self.tile, corner, *normalisers.lane(lane), stage - 1),
                };
                let (x, y) = (self.origin.x + (corner % stride) as u16, self.origin.y + (corner / stride) as u16);
                self.candidates.push(Candidate { x, y, score, ..self.origin });
            }
            return false;
        };
        if !may_queue || alive.count_ones() as f32 >= self.programs.break_even[stage] * S::u16s::LEN as f32 {
            return alive != 0;
        }
        for lane in lanes_of(alive) {
            queue.push(Survivor { corner: corners.of(lane) as u32, normaliser: *normalisers.lane(lane) });
        }
        false
    }
}

/// One window's sum for `stage`, in the reference's arithmetic.
#[inline(never)]
fn exact_sum(programs: &Programs, tile: &Tile, corner: usize, normaliser: f32, stage: usize) -> f64 {
    let box_sum = |rect: Rect, tilted: bool| tile.box_sum(&programs.layout, corner, rect, tilted);
    programs.cascade.model().stages[stage].sum(normaliser, box_sum)
}
