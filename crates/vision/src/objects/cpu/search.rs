//! Scoring and refining windows.
//!
//! A whole integral histogram would not fit in cache, so it is built, used and dropped a block of bins at a time.
//! Refining needs none, since it changes a window by one strip of cells.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, i32x16};
use rayon::prelude::*;

use super::clusters::Labels;
use super::descriptors::LANES;
use super::pairs::{BinIndex, count_cells};
use crate::geometry::Size;
use crate::objects::copies::{Part, Repeats, STRIP, distances, strips};
use crate::objects::search::{BINS, MAX_MOVES, ScoredBox, SoughtView, merit, window_scale};
use crate::objects::windows::CellBox;
use crate::runtime::simd::level;

const BIN_BLOCK: usize = 64;

/// Aligned so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Counts([i32; BIN_BLOCK]);

const NO_COUNTS: Counts = Counts([0; BIN_BLOCK]);

/// What the scene makes of a block of the target's bins.
#[derive(Clone)]
struct BinWeights {
    totals: Counts,
    gains: [f32; BIN_BLOCK],
    caps: [i32; BIN_BLOCK],
}

impl BinWeights {
    const EMPTY: Self = Self { totals: NO_COUNTS, gains: [0.0; BIN_BLOCK], caps: [0; BIN_BLOCK] };

    /// Weighs block `block` of the target's bins, given how many of the scene's pairs that are not the object's fall
    /// in each.
    fn new(target: &SoughtView, block: usize, totals: Counts, cells: Size) -> Self {
        let (mut weights, pairs) = (Self { totals, ..Self::EMPTY }, target.pairs_in_cell() * cells.area() as u32);
        for (i, &bin) in target.bins[block * BIN_BLOCK..][..BIN_BLOCK].iter().enumerate() {
            (weights.gains[i], weights.caps[i]) = target.gain_and_cap(bin, totals.0[i] as u32, pairs);
        }
        weights
    }

    /// The uncapped terms of the bins from `start` on.
    #[inline(always)]
    fn terms<S: Simd>(&self, simd: S, counts: &Counts, scale: f32, start: usize) -> i32x16<S> {
        let counts: f32x16<S> = i32x16::from_slice(simd, &counts.0[start..][..LANES]).to_float();
        (counts * f32x16::from_slice(simd, &self.gains[start..][..LANES]) * scale).to_int()
    }

    /// Adds the terms of a window with these counts to `sums`: capped, then uncapped.
    #[inline(always)]
    fn add_terms<S: Simd>(&self, simd: S, counts: &Counts, scale: f32, sums: &mut [i32x16<S>; 2]) {
        for start in (0..BIN_BLOCK).step_by(LANES) {
            let terms = self.terms(simd, counts, scale, start);
            sums[0] += terms.min(i32x16::from_slice(simd, &self.caps[start..][..LANES]));
            sums[1] += terms;
        }
    }
}

/// The counts of all bins in a window.
struct Histogram {
    window: CellBox,
    counts: [Counts; BINS / BIN_BLOCK],
}

impl Histogram {
    const EMPTY: Self =
        Self { window: CellBox { left: 0, top: 0, right: 0, bottom: 0 }, counts: [NO_COUNTS; BINS / BIN_BLOCK] };
}

/// One thread's scratch.
#[derive(Default)]
struct Workspace {
    integral: Vec<Counts>,
    scores: Vec<u32>,
}

#[derive(Default)]
pub(super) struct BoxSearch {
    cells: Size,
    bin_index: BinIndex,
    /// A histogram for each cell.
    counts: Vec<u16>,
    weights: Vec<BinWeights>,
    workspaces: Vec<Workspace>,
    /// The windows that suit the target, by their index, with their scales.
    suited: Vec<(usize, f32)>,
    scores: Vec<u32>,
}

impl BoxSearch {
    pub fn scan(&mut self, labels: &Labels, target: &SoughtView, windows: &[CellBox]) -> &[u32] {
        let (cells, bins) = (labels.grid.cells(), BINS);
        self.cells = cells;
        self.counts.resize(self.counts.len().max(cells.area() * bins), 0);
        let rows = self.counts[..cells.area() * bins].par_chunks_mut(cells.width * bins);
        self.bin_index.load(target);
        rows.enumerate().for_each(|(y, counts)| count_cells(labels, &target.pairs, &self.bin_index, y, counts));

        let suited = windows.iter().enumerate().filter(|(_, window)| window.suits(target.elongation, cells));
        self.suited.clear();
        self.suited.extend(suited.map(|(index, &window)| (index, window_scale(window, target.cell_scale()))));
        self.weights.resize(bins / BIN_BLOCK, BinWeights::EMPTY);
        self.workspaces.resize_with(rayon::current_num_threads(), Workspace::default);
        let batch = self.weights.len().div_ceil(self.workspaces.len());
        let batches = self.weights.par_chunks_mut(batch).zip(&mut self.workspaces).enumerate();
        batches.for_each(|(index, (weights, Workspace { integral, scores }))| {
            integral.resize((cells.width + 1) * (cells.height + 1), NO_COUNTS);
            scores.clear();
            scores.resize(windows.len(), 0);
            dispatch!(level(), simd => for (block, weights) in (index * batch..).zip(weights) {
                integrate(&self.counts[block * BIN_BLOCK..], bins, cells, integral);
                *weights = BinWeights::new(target, block, integral[integral.len() - 1], cells);
                for &(index, scale) in &self.suited {
                    let mut sums = [i32x16::splat(simd, 0); 2];
                    weights.add_terms(simd, &counts_in(integral, cells, windows[index]), scale, &mut sums);
                    scores[index] += sums[0].reduce_sum() as u32;
                }
            });
        });

        self.scores.clear();
        self.scores.resize(windows.len(), 0);
        for workspace in &self.workspaces[..self.weights.len().div_ceil(batch)] {
            self.scores.iter_mut().zip(&workspace.scores).for_each(|(sum, score)| *sum += score);
        }
        self.scores.push(self.weights.iter().flat_map(|weights| weights.caps).sum::<i32>() as u32);
        &self.scores
    }

    /// The best windows of the last scan that are each in a place of their own.
    pub fn choose_seeds(&mut self, windows: &[CellBox], count: usize) -> Vec<CellBox> {
        let (mut seeds, scores) = (Vec::with_capacity(count), &self.scores);
        self.suited.retain(|&(index, _)| scores[index] > 0);
        while seeds.len() < count
            && let Some(&(best, _)) = self.suited.iter().min_by_key(|&&(index, _)| std::cmp::Reverse(scores[index]))
        {
            let seed = windows[best];
            seeds.push(seed);
            self.suited.retain(|&(index, _)| !windows[index].is_one_place_with(seed));
        }
        seeds
    }

    pub fn refine(&self, target: &SoughtView, seeds: &[CellBox]) -> Vec<ScoredBox> {
        seeds.par_iter().map(|&seed| dispatch!(level(), simd => self.climb(simd, target, seed))).collect()
    }

    #[inline(always)]
    fn climb<S: Simd>(&self, simd: S, target: &SoughtView, mut window: CellBox) -> ScoredBox {
        // For each way to move, the cells gained or lost. One move changes most of these by a cell, or not at all.
        let (mut histogram, mut strips) = (Histogram::EMPTY, [Histogram::EMPTY; 8]);
        self.move_histogram(&mut histogram, window);
        let mut best = self.merit_of(simd, target, window, [&histogram, &Histogram::EMPTY], 1);
        for _ in 0..MAX_MOVES {
            for (way, strip) in strips.iter_mut().enumerate() {
                let Some(next) = histogram.window.moved(way, self.cells) else { continue };
                let (cells, sign) = difference(histogram.window, next);
                self.move_histogram(strip, cells);
                let merit = self.merit_of(simd, target, next, [&histogram, strip], sign);
                if merit > best {
                    (best, window) = (merit, next);
                }
            }
            if window == histogram.window {
                break;
            }
            self.move_histogram(&mut histogram, window);
        }

        rate(simd, target, &self.weights_outside(target, &histogram), &histogram)
    }

    /// A window's own pairs must not make its bins look common, or a close-up would score low.
    #[inline(always)]
    fn weights_outside(&self, target: &SoughtView, whole: &Histogram) -> Vec<BinWeights> {
        let weigh = |(block, (counts, weights)): (usize, (&Counts, &BinWeights))| {
            let elsewhere = Counts(std::array::from_fn(|i| weights.totals.0[i] - counts.0[i]));
            BinWeights::new(target, block, elsewhere, self.cells)
        };
        whole.counts.iter().zip(&self.weights).enumerate().map(weigh).collect()
    }

    /// The `parts` are of one box.
    pub fn rate_parts(&self, target: &SoughtView, parts: &[Part]) -> Vec<ScoredBox> {
        let (mut histogram, mut fits) = (Histogram::EMPTY, Vec::new());
        dispatch!(level(), simd => {
            self.move_histogram(&mut histogram, parts[0].whole);
            let weights = self.weights_outside(target, &histogram);
            for part in parts {
                histogram = Histogram::EMPTY;
                self.move_histogram(&mut histogram, part.part);
                fits.push(rate(simd, target, &weights, &histogram));
            }
        });
        fits
    }

    pub fn compare_strips(&self, target: &SoughtView, whole: CellBox) -> Repeats {
        let (mut histogram, scale) = (Histogram::EMPTY, window_scale(whole, target.cell_scale()));
        let mut repeats = Repeats::default();
        dispatch!(level(), simd => {
            self.move_histogram(&mut histogram, whole);
            let weights = self.weights_outside(target, &histogram);
            for (axis, length) in whole.sides().into_iter().enumerate() {
                let mut strips = vec![[0; BINS]; strips(length)];
                histogram = Histogram::EMPTY;
                for (offset, terms) in strips.iter_mut().enumerate() {
                    self.move_histogram(&mut histogram, whole.strip(axis, offset..offset + STRIP));
                    for ((terms, counts), weights) in terms.chunks_mut(BIN_BLOCK).zip(&histogram.counts).zip(&weights) {
                        for start in (0..BIN_BLOCK).step_by(LANES) {
                            weights.terms(simd, counts, scale, start).store_slice(&mut terms[start..][..LANES]);
                        }
                    }
                }
                for (offset, own) in strips.iter().enumerate() {
                    let mut shared = vec![0; distances(length)];
                    for (sum, other) in shared.iter_mut().zip(&strips[offset..]) {
                        for (&own, &other) in own.iter().zip(other) {
                            *sum = (own.min(other) as u32).wrapping_add(*sum);
                        }
                    }
                    repeats[axis].shared.push(shared);
                }
            }
        });
        repeats
    }

    /// The merit of `window`, whose histogram is `base` with `strip` added (1) or taken away (-1).
    #[inline(always)]
    fn merit_of<S: Simd>(
        &self,
        simd: S,
        target: &SoughtView,
        window: CellBox,
        [base, strip]: [&Histogram; 2],
        sign: i32,
    ) -> f32 {
        let (mut sums, scale) = ([i32x16::splat(simd, 0); 2], window_scale(window, target.cell_scale()));
        for ((&(mut counts), strip), weights) in base.counts.iter().zip(&strip.counts).zip(&self.weights) {
            counts.0.iter_mut().zip(&strip.0).for_each(|(count, strip)| *count += sign * strip);
            weights.add_terms(simd, &counts, scale, &mut sums);
        }
        merit(sums[0].reduce_sum(), sums[1].reduce_sum(), window)
    }

    /// Makes `histogram` that of `next`, reading only the cells that the two windows do not share.
    #[inline(always)]
    fn move_histogram(&self, histogram: &mut Histogram, next: CellBox) {
        if histogram.window.shared_area(next) == 0 {
            *histogram = Histogram::EMPTY;
        }
        for (window, other, sign) in [(histogram.window, next, -1), (next, histogram.window, 1)] {
            for (x, y) in window.cells_outside(other) {
                let cell = self.counts[(y * self.cells.width + x) * BINS..][..BINS].as_chunks::<BIN_BLOCK>().0;
                for (counts, cell) in histogram.counts.iter_mut().zip(cell) {
                    counts.0.iter_mut().zip(cell).for_each(|(sum, &count)| *sum += sign * i32::from(count));
                }
            }
        }
        histogram.window = next;
    }
}

#[inline(always)]
fn rate<S: Simd>(simd: S, target: &SoughtView, weights: &[BinWeights], histogram: &Histogram) -> ScoredBox {
    let (mut sums, mut perfect, window) = ([i32x16::splat(simd, 0); 2], 0, histogram.window);
    for (counts, weights) in histogram.counts.iter().zip(weights) {
        weights.add_terms(simd, counts, window_scale(window, target.cell_scale()), &mut sums);
        perfect += weights.caps.iter().sum::<i32>() as u32;
    }
    ScoredBox { window, score: sums[0].reduce_sum() as u32, perfect }
}

/// The strip of cells that `next` has gained (1) or lost (-1).
fn difference(window: CellBox, next: CellBox) -> (CellBox, i32) {
    let sign = if next.area() > window.area() { 1 } else { -1 };
    let between = |a: u16, b: u16| (a.min(b), a.max(b));
    let mut strip = window;
    if next.left != window.left {
        (strip.left, strip.right) = between(window.left, next.left);
    } else if next.right != window.right {
        (strip.left, strip.right) = between(window.right, next.right);
    } else if next.top != window.top {
        (strip.top, strip.bottom) = between(window.top, next.top);
    } else {
        (strip.top, strip.bottom) = between(window.bottom, next.bottom);
    }
    (strip, sign)
}

/// Sums one block of the cells' histograms, which are `bins` apart, over all that is above and left of each corner.
#[inline(always)]
fn integrate(counts: &[u16], bins: usize, cells: Size, integral: &mut [Counts]) {
    let corners = cells.width + 1;
    integral[..corners].fill(NO_COUNTS);
    for y in 0..cells.height {
        let (above, row) = integral[y * corners..][..2 * corners].split_at_mut(corners);
        let mut sums = NO_COUNTS;
        row[0] = NO_COUNTS;
        for (x, (corner, above)) in row[1..].iter_mut().zip(&above[1..]).enumerate() {
            let cell = &counts[(y * cells.width + x) * bins..][..BIN_BLOCK];
            sums.0.iter_mut().zip(cell).for_each(|(sum, &count)| *sum += i32::from(count));
            let mut total = *above;
            total.0.iter_mut().zip(&sums.0).for_each(|(total, sum)| *total += sum);
            *corner = total;
        }
    }
}

#[inline(always)]
fn counts_in(integral: &[Counts], cells: Size, window: CellBox) -> Counts {
    let corner = |x: u16, y: u16| &integral[usize::from(y) * (cells.width + 1) + usize::from(x)].0;
    let (top_left, top_right) = (corner(window.left, window.top), corner(window.right, window.top));
    let (bottom_left, bottom_right) = (corner(window.left, window.bottom), corner(window.right, window.bottom));
    let mut counts = NO_COUNTS;
    for (i, count) in counts.0.iter_mut().enumerate() {
        *count = (bottom_right[i] - bottom_left[i]) - (top_right[i] - top_left[i]);
    }
    counts
}
