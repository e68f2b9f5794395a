//! Which windows of a tile run which stage, and when they are repacked.

use fearless_simd::prelude::*;

use super::contrast::Normalisers;
use super::lanes::{Taken, Windows};
use super::program::{BLOCK, Hurdle, Programs};
use super::repack::transpose;
use super::tile::{Aligned, MAX_LANES, Tile};
use crate::cascade::plan::Candidate;
use crate::geometry::Rect;
use crate::runtime::simd::lanes_of;

/// Vectors of a tile that go through a sieve side by side. With only 16 registers, one fewer is quicker.
const TOGETHER: usize = 4;

/// Runs are gathered from as many rows as have this many, so that few go through a sieve alone.
const RUNS_AT_ONCE: usize = 256;

/// A window waiting for a hurdle.
#[derive(Clone, Copy)]
pub(super) struct Survivor {
    /// Its corner in the tile's planes.
    corner: u32,
    normaliser: f32,
}

/// Neighbouring windows in a tile.
#[derive(Clone, Copy)]
pub(super) struct Run<S: Simd> {
    normalisers: Normalisers,
    scales: S::i16s,
    alive: u64,
    /// Where their row starts in the tables, and the number of the first in that row.
    row_start: usize,
    first: usize,
}

/// A thread's memory for vectors.
pub(super) struct Scratch<S: Simd> {
    runs: Vec<Run<S>>,
    /// The runs that go on in the tile.
    live: Vec<usize>,
    taken: Vec<[S::mask32s; 2]>,
    notes: Vec<S::i16s>,
}

impl<S: Simd> Scratch<S> {
    #[inline(always)]
    pub fn new(simd: S, programs: &Programs) -> Self {
        let most_steps = programs.in_patches.stages.iter().map(|stage| stage.steps.len()).max().unwrap_or(0);
        Self {
            runs: Vec::new(),
            live: Vec::new(),
            taken: vec![[S::mask32s::splat(simd, true); 2]; most_steps + 1],
            notes: vec![S::i16s::splat(simd, 0); TOGETHER * most_steps],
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

pub(super) struct RowScan<'a, S: Simd> {
    pub simd: S,
    pub programs: &'a Programs,
    pub tile: &'a Tile,
    pub step: usize,
    /// The tile's first window.
    pub origin: Candidate,
    /// Where in the course a window starts.
    pub first_hurdle: usize,
    pub queues: &'a mut [Vec<Survivor>],
    pub counts: &'a mut [u64],
    pub candidates: &'a mut Vec<Candidate>,
}

/// A vector of windows on its way through the course.
struct Pack<'a, S> {
    windows: Windows<'a, S>,
    corners: Corners<'a>,
    normalisers: &'a mut Normalisers,
    alive: u64,
}

impl<S> Pack<'_, S> {
    #[inline(always)]
    fn join(self, queue: &mut Vec<Survivor>) {
        for lane in lanes_of(self.alive) {
            queue.push(Survivor { corner: self.corners.of(lane) as u32, normaliser: *self.normalisers.lane(lane) });
        }
    }
}

impl<'a, S: Simd> RowScan<'a, S> {
    #[inline(always)]
    fn windows_of(&self, run: &Run<S>) -> Windows<'a, S> {
        let table = &self.tile.table.values()[run.row_start + self.programs.layout.repeats * run.first..];
        Windows::new(self.simd, table, &self.programs.in_tile[self.step - 1])
    }

    #[inline(always)]
    fn pack_of<'b>(&self, run: &'b mut Run<S>) -> Pack<'b, S>
    where
        'a: 'b,
    {
        let corners = Corners::Row { first: run.row_start + run.first * self.step, step: self.step };
        Pack { windows: self.windows_of(run), corners, alive: run.alive, normalisers: &mut run.normalisers }
    }

    /// Takes the row of `across` windows whose top is row `y` of the tile through stage 0.
    #[inline(always)]
    pub fn enter(&mut self, scratch: &mut Scratch<S>, y: usize, across: usize, skips_next: &mut bool) {
        let (layout, lanes, before) = (&self.programs.layout, S::u16s::LEN, scratch.runs.len());
        let (row_start, squares) = (y * layout.stride, self.tile.squares.of_windows(layout.window, y, self.step));
        let present = |first: usize| (1_u64 << (across - first).min(lanes)) - 1;
        // Square roots are slow to arrive, so those of the whole row are under way before any is needed.
        for first in (0..across).step_by(lanes) {
            let (normalisers, scales) = (Normalisers::default(), S::i16s::splat(self.simd, 0));
            let mut run = Run { normalisers, scales, alive: present(first), row_start, first };
            if layout.has_squares {
                let (windows, squares) = (self.windows_of(&run), squares.read(self.simd, first));
                run.alive &= windows.measure_contrast(self.programs.contrast, squares, &mut run.normalisers);
            }
            if run.alive != 0 {
                run.scales = self.programs.contrast.scales(self.simd, &run.normalisers);
                scratch.runs.push(run);
            }
        }
        // The last window of a run may hide the first of the next, which may be in the next tile.
        let (mut hidden, mut visited) = (skips_next.then_some(0), across as u64 - u64::from(*skips_next));
        for (index, run) in scratch.runs.iter_mut().enumerate().skip(before) {
            let passed = self.passing(&mut self.pack_of(run), 0, &mut scratch.taken);
            let (skips_first, end) = (hidden == Some(run.first), across.min(run.first + lanes));
            let skipped = skipped(run.alive & !passed, skips_first);
            hidden = (skipped >> (end - run.first) & 1 == 1).then_some(end);
            visited -= u64::from((skipped & !1).count_ones() - u32::from(hidden == Some(across)));
            self.counts[1] += u64::from((run.alive & !skipped).count_ones());
            run.alive = passed & !skipped;
            self.counts[2] += u64::from(run.alive.count_ones());
            scratch.live.push(index);
        }
        *skips_next = hidden == Some(across);
        self.counts[0] += visited;
    }

    /// Takes the windows that have entered through the rest, once there are enough of them.
    #[inline(always)]
    pub fn go_on(&mut self, scratch: &mut Scratch<S>, patches: &mut Aligned, is_last_row: bool) {
        if scratch.runs.len() >= RUNS_AT_ONCE || is_last_row {
            match cfg!(target_arch = "x86_64") && S::u16s::LEN < MAX_LANES {
                true => self.run_in_tile::<{ TOGETHER - 1 }>(scratch),
                false => self.run_in_tile::<TOGETHER>(scratch),
            }
            self.run_queues(scratch, patches, is_last_row);
        }
    }

    #[inline(always)]
    fn run_in_tile<const N: usize>(&mut self, scratch: &mut Scratch<S>) {
        let (mut runs, mut hurdle) = (std::mem::take(&mut scratch.runs), self.first_hurdle);
        let Scratch { live, notes, .. } = scratch;
        while let Some(sieve) = self.programs.in_tile[self.step - 1].sieves.get(hurdle).filter(|_| live.len() > 1) {
            // Which runs stay cannot be predicted, so they are sorted to the front without a branch.
            let (mut staying, break_even) = (0, self.programs.course[hurdle].break_even);
            for place in 0..live.len() {
                let stays = runs[live[place]].alive.count_ones() >= break_even;
                live.swap(staying, place);
                staying += usize::from(stays);
            }
            for index in live.drain(staying..) {
                self.pack_of(&mut runs[index]).join(&mut self.queues[hurdle]);
            }
            for some in live.chunks(N) {
                let (mut windows, mut scales) = ([self.windows_of(&runs[some[0]]); N], [runs[some[0]].scales; N]);
                for (place, &index) in some.iter().enumerate().skip(1) {
                    (windows[place], scales[place]) = (self.windows_of(&runs[index]), runs[index].scales);
                }
                for (&index, passing) in some.iter().zip(sieve.run(windows, scales, notes)) {
                    runs[index].alive &= passing;
                }
            }
            hurdle += 1;
        }
        scratch.live.retain(|&index| runs[index].alive != 0);
        while let Some(index) = scratch.live.pop() {
            self.run_course(self.pack_of(&mut runs[index]), hurdle, Start::InTile, scratch);
        }
        runs.clear();
        scratch.runs = runs;
    }

    /// Runs each whole vector of survivors, and at the end of a tile the rest too.
    #[inline(always)]
    fn run_queues(&mut self, scratch: &mut Scratch<S>, patches: &mut Aligned, is_last_row: bool) {
        let (lanes, blocks, table) = (S::u16s::LEN, &self.programs.patch_blocks, self.tile.table.values());
        for hurdle in 0..self.queues.len() {
            while self.queues[hurdle].len() >= if is_last_row { 1 } else { lanes } {
                let queue = &mut self.queues[hurdle];
                let (count, mut corners, mut normalisers) =
                    (queue.len().min(lanes), [0; MAX_LANES], Normalisers::default());
                for (lane, survivor) in queue.drain(queue.len() - count..).enumerate() {
                    (corners[lane], *normalisers.lane(lane)) = (survivor.corner, survivor.normaliser);
                }
                patches.reserve(blocks.len() * BLOCK * lanes);
                // SAFETY: a survivor's patch is in the rows that the tile has, and blocks overhang it by less than a row.
                unsafe { transpose(self.simd, table, &corners, blocks, patches.values_mut()) };
                let windows = Windows::new(self.simd, patches.values(), &self.programs.in_patches);
                let (corners, alive) = (Corners::Listed(&corners), (1 << count) - 1);
                let start = if count == lanes { Start::Repacked } else { Start::Stragglers };
                self.run_course(
                    Pack { windows, corners, normalisers: &mut normalisers, alive },
                    hurdle,
                    start,
                    scratch,
                );
            }
        }
    }

    /// Takes `pack` on from hurdle `first`, until its windows are dead, are candidates, or are so few that they queue.
    #[inline(never)]
    fn run_course(&mut self, pack: Pack<S>, first: usize, start: Start, scratch: &mut Scratch<S>) {
        self.simd.vectorize(
            #[inline(always)]
            || self.run_course_inline(pack, first, start, scratch),
        );
    }

    #[inline(always)]
    fn run_course_inline(&mut self, mut pack: Pack<S>, first: usize, start: Start, scratch: &mut Scratch<S>) {
        let sieves = &pack.windows.program.sieves;
        let scales = self.programs.contrast.scales(self.simd, pack.normalisers);
        for (index, &Hurdle { stage, is_sieve, break_even }) in self.programs.course.iter().enumerate().skip(first) {
            let may_queue = match start {
                Start::InTile => true,
                Start::Repacked => index > first,
                Start::Stragglers => index > first && !self.queues[index].is_empty(),
            };
            if may_queue && pack.alive.count_ones() < break_even {
                return pack.join(&mut self.queues[index]);
            }
            if is_sieve {
                pack.alive &= sieves[index].run([pack.windows], [scales], &mut scratch.notes)[0];
            } else {
                pack.alive = self.passing(&mut pack, stage, &mut scratch.taken);
                self.counts[stage + 2] += u64::from(pack.alive.count_ones());
            }
            if pack.alive == 0 {
                return;
            }
        }
        self.accept(&mut pack, &mut scratch.taken);
    }

    /// The lanes that are alive and pass `stage`.
    #[inline(always)]
    fn passing(&self, pack: &mut Pack<S>, stage: usize, taken: &mut Taken<S>) -> u64 {
        let (mut passed, maybe) = pack.windows.run_stage(stage, pack.normalisers, taken);
        for lane in lanes_of(pack.alive & maybe & !passed) {
            let sum = exact_sum(self.programs, self.tile, pack.corners.of(lane), *pack.normalisers.lane(lane), stage);
            passed |= u64::from(sum >= self.programs.cascade.model().stages[stage].pass_mark()) << lane;
        }
        passed & pack.alive
    }

    /// Makes candidates of the lanes that are alive.
    #[inline(never)]
    fn accept(&mut self, pack: &mut Pack<S>, taken: &mut Taken<S>) {
        let (last, stride) = (self.programs.cascade.stages() - 1, self.programs.layout.stride);
        let scores = pack.windows.scores(last, pack.normalisers, taken);
        for lane in lanes_of(pack.alive) {
            let corner = pack.corners.of(lane);
            let score = match &scores {
                Some(scores) => scores[lane],
                None => exact_sum(self.programs, self.tile, corner, *pack.normalisers.lane(lane), last),
            };
            let (x, y) = (self.origin.x + (corner % stride) as u16, self.origin.y + (corner / stride) as u16);
            self.candidates.push(Candidate { x, y, score, ..self.origin });
        }
    }
}

/// Where a pack comes from.
#[derive(Clone, Copy)]
enum Start {
    InTile,
    Repacked,
    /// The last few of a tile, which gain nothing from a queue that no others will join.
    Stragglers,
}

/// One window's sum for `stage`, in the reference's arithmetic.
#[inline(never)]
fn exact_sum(programs: &Programs, tile: &Tile, corner: usize, normaliser: f32, stage: usize) -> f64 {
    let box_sum = |rect: Rect, tilted: bool| tile.box_sum(&programs.layout, corner, rect, tilted);
    programs.cascade.model().stages[stage].sum(normaliser, box_sum)
}
