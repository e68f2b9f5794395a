//! Finding which windows are connected by a chain of similar ones, a vector at a time.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i32x16};

use super::group::{Member, Sizes};
use crate::geometry::Rect;
use crate::runtime::simd::{self, lanes_of};

/// Disjoint sets, each named by its first member.
#[derive(Default)]
pub(super) struct Sets(Vec<u32>);

impl Sets {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn add(&mut self) -> usize {
        self.0.push(self.0.len() as u32);
        self.0.len() - 1
    }

    #[inline(always)]
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    #[inline(always)]
    fn join(&mut self, a: usize, b: usize) -> usize {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b) as u32;
        a.min(b)
    }
}

#[inline(always)]
fn edges(rect: Rect) -> [i32; 4] {
    [rect.x, rect.y, rect.x.saturating_add(rect.width), rect.y.saturating_add(rect.height)]
}

/// How far the edges of two boxes may differ, given the smaller of their widths and of their heights.
#[inline(always)]
fn slack(width: i32, height: i32, tolerance: f64) -> i32 {
    (tolerance * (f64::from(width) + f64::from(height)) * 0.5).floor() as i32
}

#[inline(always)]
fn are_similar(a: Rect, b: Rect, tolerance: f64) -> bool {
    let slack = i64::from(slack(a.width.min(b.width), a.height.min(b.height), tolerance));
    edges(a).into_iter().zip(edges(b)).all(|(a, b)| i64::from(a.abs_diff(b)) <= slack)
}

const LANES: usize = 16;
const UNLABELLED: i32 = -1;

/// A vector of neighbouring windows of a [`Sweep`].
#[derive(Clone)]
#[repr(align(64))]
struct MemberBlock {
    edges: [[i32; LANES]; 4],
    /// The most [`slack`] that each can have with any other window.
    reaches: [i32; LANES],
    labels: [i32; LANES],
}

/// A window whose label is being passed on.
struct Labelled {
    rect: Rect,
    reach: i32,
    label: i32,
}

/// Windows from left to right, but in any order within a bin of left edges.
pub(super) struct Sweep {
    windows: Vec<Member>,
    blocks: Vec<MemberBlock>,
    sizes: Sizes,
    tolerance: f64,
    leftmost: i32,
    bin_shift: u32,
    bin_ends: Vec<u32>,
}

impl Sweep {
    pub fn new(windows: &[Member], sizes: Sizes, tolerance: f64) -> Self {
        let lefts = || windows.iter().map(|window| window.rect.x);
        let leftmost = lefts().min().unwrap_or(0);
        let span = lefts().max().unwrap_or(0).abs_diff(leftmost);
        let bin_shift = (span as usize / windows.len().max(2)).checked_ilog2().map_or(0, |bits| bits + 1);
        let bin_of = |x: i32| (x.abs_diff(leftmost) >> bin_shift) as usize;
        let (mut bin_ends, mut start) = (vec![0; (span >> bin_shift) as usize + 1], 0);
        lefts().for_each(|x| bin_ends[bin_of(x)] += 1);
        bin_ends.iter_mut().for_each(|bin| (*bin, start) = (start, start + *bin));
        let mut sorted = windows.to_vec();
        for &window in windows {
            let end = &mut bin_ends[bin_of(window.rect.x)];
            sorted[*end as usize] = window;
            *end += 1;
        }
        Self { windows: sorted, blocks: Vec::new(), sizes, tolerance, leftmost, bin_shift, bin_ends }
    }

    /// Gives each window a label, and joins in `sets` the labels of similar windows, those of `earlier` sweeps included.
    pub fn connect(&mut self, earlier: &mut [Sweep], sets: &mut Sets) {
        dispatch!(simd::level(), simd => self.connect_vectors(simd, earlier, sets));
    }

    /// Each window with its label, once they are connected.
    pub fn labelled(&self) -> impl Iterator<Item = (&Member, usize)> {
        self.windows.iter().zip(self.blocks.iter().flat_map(|block| block.labels).map(|label| label as usize))
    }

    #[inline(always)]
    fn connect_vectors<S: Simd>(&mut self, simd: S, earlier: &mut [Sweep], sets: &mut Sets) {
        let padding = MemberBlock { edges: [[0; LANES]; 4], reaches: [i32::MIN; LANES], labels: [UNLABELLED; LANES] };
        self.blocks = vec![padding; self.windows.len().div_ceil(LANES)];
        for (block, windows) in self.blocks.iter_mut().zip(self.windows.chunks(LANES)) {
            for (lane, Member { rect, .. }) in windows.iter().enumerate() {
                block.edges.iter_mut().zip(edges(*rect)).for_each(|(column, edge)| column[lane] = edge);
                block.reaches[lane] = slack(rect.width, rect.height, self.tolerance);
            }
        }
        for index in 0..self.windows.len() {
            let (rect, block, lane) = (self.windows[index].rect, &mut self.blocks[index / LANES], index % LANES);
            let (known, reach) = (block.labels[lane], block.reaches[lane]);
            let label = if known == UNLABELLED { sets.add() } else { sets.root(known as usize) } as i32;
            if known == UNLABELLED {
                block.labels[lane] = label;
            }
            let [left, right] = [rect.x.saturating_sub(reach), rect.x.saturating_add(reach)];
            let mut window = Labelled { rect, reach, label };
            self.spread(simd, &mut window, index..self.end_of(right), sets);
            for sweep in earlier.iter_mut() {
                sweep.spread(simd, &mut window, sweep.start_of(left)..sweep.end_of(right), sets);
            }
        }
    }

    /// Passes the label of `window` on to the similar ones in the blocks that hold `range`, a vector at a time.
    ///
    /// Only where one has another label already, or where the sizes leave the comparison in doubt, is it looked at by itself.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, window: &mut Labelled, range: Range<usize>, sets: &mut Sets) {
        let (first, own_edges) = (range.start / LANES, edges(window.rect));
        for (number, block) in (first..).zip(&mut self.blocks[first..range.end.div_ceil(LANES).max(first)]) {
            let mut gaps = i32x16::splat(simd, 0);
            for (column, edge) in block.edges.iter().zip(own_edges) {
                gaps = gaps.max((i32x16::from_slice(simd, column) - edge).abs());
            }
            let is_near = gaps.simd_le(i32x16::from_slice(simd, &block.reaches).min(window.reach));
            let mut labels = i32x16::from_slice(simd, &block.labels);
            if self.sizes == Sizes::Scaled {
                labels = (is_near & labels.simd_eq(UNLABELLED)).select(i32x16::splat(simd, window.label), labels);
                labels.store_slice(&mut block.labels);
            }
            for lane in lanes_of((is_near & labels.simd_ne(window.label)).to_bitmask()) {
                if self.sizes == Sizes::Scaled
                    || are_similar(window.rect, self.windows[number * LANES + lane].rect, self.tolerance)
                {
                    if block.labels[lane] != UNLABELLED {
                        window.label = sets.join(window.label as usize, block.labels[lane] as usize) as i32;
                    }
                    block.labels[lane] = window.label;
                }
            }
        }
    }

    #[inline(always)]
    fn bin_near(&self, x: i32) -> usize {
        ((x.max(self.leftmost).abs_diff(self.leftmost) >> self.bin_shift) as usize).min(self.bin_ends.len() - 1)
    }

    /// No window before this one starts at or right of `x`.
    #[inline(always)]
    fn start_of(&self, x: i32) -> usize {
        self.bin_near(x).checked_sub(1).map_or(0, |bin| self.bin_ends[bin] as usize)
    }

    /// No window from here on starts at or left of `x`.
    #[inline(always)]
    fn end_of(&self, x: i32) -> usize {
        self.bin_ends[self.bin_near(x)] as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::detection::group::TOLERANCE;

    #[test]
    fn sweeps_connect_what_comparing_all_pairs_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for sizes in [Sizes::Any, Sizes::Scaled].repeat(150) {
            let (field, count) = (random.i32(1..400), random.u64(0..300));
            let window = |order| {
                let width = random.i32(10..60);
                let height = if sizes == Sizes::Any { random.i32(10..60) } else { width * 2 / 3 };
                let rect = Rect::new(random.i32(-field..field), random.i32(0..40), width, height);
                Member { rect, score: 0.0, order }
            };
            let windows: Vec<_> = (0..count).map(window).collect();
            let (mut sweeps, mut sets, mut labels) = (Vec::new(), Sets::default(), vec![usize::MAX; windows.len()]);
            for part in windows.chunks(random.usize(1..400)) {
                let mut sweep = Sweep::new(part, sizes, TOLERANCE);
                sweep.connect(&mut sweeps, &mut sets);
                sweep.labelled().for_each(|(window, label)| labels[window.order as usize] = label);
                sweeps.push(sweep);
            }
            let mut expected = Sets((0..count as u32).collect());
            let pairs = || (0..windows.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            for (a, b) in pairs().filter(|&(a, b)| are_similar(windows[a].rect, windows[b].rect, TOLERANCE)) {
                expected.join(a, b);
            }
            for (a, b) in pairs() {
                let connected = sets.root(labels[a]) == sets.root(labels[b]);
                assert_eq!(connected, expected.root(a) == expected.root(b));
            }
        }
    }
}
