//! Merging the windows that saw one object.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i32x16};

use super::found::Detection;
use crate::geometry::Rect;
use crate::runtime::simd::{self, lanes_of};

/// The tolerance of detection, as a share of a box's size.
pub(crate) const TOLERANCE: f64 = 0.2;

/// Merges similar boxes, as OpenCV's `groupRectangles` does.
///
/// Boxes are similar if their edges differ by at most `tolerance` (usually 0.2) of their size. Each connected group of
/// more than `min_neighbors` boxes becomes its mean, unless a stronger group contains it. With `min_neighbors` 0, the
/// boxes come back as they are. Scores are 0.
pub fn group_rectangles(rects: &[Rect], min_neighbors: u32, tolerance: f64) -> Vec<Detection> {
    let windows: Vec<_> = (0..).zip(rects).map(|(order, &rect)| Member { rect, score: 0.0, order }).collect();
    group(&windows, Sizes::Any, Means::Single, min_neighbors, tolerance)
}

/// A box to be grouped. Groups come in the `order` of their first members.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub rect: Rect,
    pub score: f64,
    pub order: u64,
}

/// What is known of the sizes of boxes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sizes {
    Any,
    /// Those of one window at several scales, in a picture: a box that is wider than another is not lower.
    Scaled,
}

/// The precision of a group's mean box. OpenCV's cascades and its HOG differ in this.
#[derive(Clone, Copy)]
pub(crate) enum Means {
    Single,
    Double,
}

#[derive(Clone)]
struct Total {
    sums: [i64; 4],
    count: u32,
    score: f64,
    order: u64,
}

pub(crate) fn group(
    windows: &[Member],
    sizes: Sizes,
    means: Means,
    min_neighbors: u32,
    tolerance: f64,
) -> Vec<Detection> {
    if min_neighbors == 0 {
        let mut windows = windows.to_vec();
        windows.sort_unstable_by_key(|window| window.order);
        return windows
            .into_iter()
            .map(|Member { rect, score, .. }| Detection { neighbors: 1, ..Detection::new(rect, score) })
            .collect();
    }
    let sweep = Sweep::new(windows, tolerance);
    let (blocks, mut sets) = dispatch!(simd::level(), simd => sweep.connect(simd, sizes));
    let mut totals = vec![Total { sums: [0; 4], count: 0, score: f64::NEG_INFINITY, order: u64::MAX }; sets.0.len()];
    let roots: Vec<_> = (0..sets.0.len()).map(|label| sets.root(label)).collect();
    for (&&Member { rect, score, order }, label) in
        sweep.windows.iter().zip(blocks.iter().flat_map(|block| block.labels))
    {
        let total = &mut totals[roots[label as usize]];
        total
            .sums
            .iter_mut()
            .zip([rect.x, rect.y, rect.width, rect.height])
            .for_each(|(sum, value)| *sum += i64::from(value));
        (total.count, total.score, total.order) = (total.count + 1, total.score.max(score), total.order.min(order));
    }
    totals.retain(|total| total.count > min_neighbors);
    totals.sort_unstable_by_key(|total| total.order);
    let groups = totals.into_iter().map(|Total { sums, count, score, .. }| {
        let [x, y, width, height] = sums.map(|sum| match means {
            Means::Single => (sum as f32 * (1.0 / count as f32)).round_ties_even() as i32,
            Means::Double => (sum as f64 * (1.0 / f64::from(count))).round_ties_even() as i32,
        });
        Detection { neighbors: count, ..Detection::new(Rect::new(x, y, width, height), score) }
    });
    without_nested(groups.collect(), tolerance)
}

/// Disjoint sets, each named by its first member.
struct Sets(Vec<u32>);

impl Sets {
    #[inline(always)]
    fn add(&mut self) -> usize {
        self.0.push(self.0.len() as u32);
        self.0.len() - 1
    }

    #[inline(always)]
    fn root(&mut self, mut member: usize) -> usize {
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

/// Windows from left to right, but in any order within a bin of left edges.
struct Sweep<'a> {
    windows: Vec<&'a Member>,
    tolerance: f64,
    leftmost: i32,
    bin_shift: u32,
    bin_ends: Vec<u32>,
}

impl<'a> Sweep<'a> {
    fn new(windows: &'a [Member], tolerance: f64) -> Self {
        let lefts = || windows.iter().map(|window| window.rect.x);
        let leftmost = lefts().min().unwrap_or(0);
        let span = lefts().max().unwrap_or(0).abs_diff(leftmost);
        let bin_shift = (span as usize / windows.len().max(2)).checked_ilog2().map_or(0, |bits| bits + 1);
        let bin_of = |x: i32| (x.abs_diff(leftmost) >> bin_shift) as usize;
        let (mut bin_ends, mut start) = (vec![0; (span >> bin_shift) as usize + 1], 0);
        lefts().for_each(|x| bin_ends[bin_of(x)] += 1);
        bin_ends.iter_mut().for_each(|bin| (*bin, start) = (start, start + *bin));
        let mut sorted: Vec<_> = windows.iter().collect();
        for window in windows {
            let end = &mut bin_ends[bin_of(window.rect.x)];
            sorted[*end as usize] = window;
            *end += 1;
        }
        Self { windows: sorted, tolerance, leftmost, bin_shift, bin_ends }
    }

    /// No window from here on starts at or left of `x`.
    #[inline(always)]
    fn end_of(&self, x: i32) -> usize {
        let bin = (x.max(self.leftmost).abs_diff(self.leftmost) >> self.bin_shift) as usize;
        self.bin_ends[bin.min(self.bin_ends.len() - 1)] as usize
    }

    /// A label for each window, and which labels are connected.
    ///
    /// Each window passes its label on to similar ones, a vector at a time. Only where one has another label already,
    /// or where `sizes` leaves the comparison in doubt, is a window looked at by itself.
    #[inline(always)]
    fn connect<S: Simd>(&self, simd: S, sizes: Sizes) -> (Vec<MemberBlock>, Sets) {
        let padding = MemberBlock { edges: [[0; LANES]; 4], reaches: [i32::MIN; LANES], labels: [UNLABELLED; LANES] };
        let (mut blocks, mut sets) = (vec![padding; self.windows.len().div_ceil(LANES)], Sets(Vec::new()));
        for (block, windows) in blocks.iter_mut().zip(self.windows.chunks(LANES)) {
            for (lane, Member { rect, .. }) in windows.iter().enumerate() {
                block.edges.iter_mut().zip(edges(*rect)).for_each(|(column, edge)| column[lane] = edge);
                block.reaches[lane] = slack(rect.width, rect.height, self.tolerance);
            }
        }
        for (index, &&Member { rect, .. }) in self.windows.iter().enumerate() {
            let (first, own_lane) = (index / LANES, index % LANES);
            let (known, reach) = (blocks[first].labels[own_lane], blocks[first].reaches[own_lane]);
            let mut label = if known == UNLABELLED { sets.add() } else { sets.root(known as usize) } as i32;
            if known == UNLABELLED {
                blocks[first].labels[own_lane] = label;
            }
            let own_edges = blocks[first].edges.each_ref().map(|column| column[own_lane]);
            let end = self.end_of(rect.x.saturating_add(reach)).div_ceil(LANES).max(first);
            for (number, block) in (first..).zip(&mut blocks[first..end]) {
                let mut gaps = i32x16::splat(simd, 0);
                for (column, edge) in block.edges.iter().zip(own_edges) {
                    gaps = gaps.max((i32x16::from_slice(simd, column) - edge).abs());
                }
                let is_near = gaps.simd_le(i32x16::from_slice(simd, &block.reaches).min(reach));
                let mut labels = i32x16::from_slice(simd, &block.labels);
                if sizes == Sizes::Scaled {
                    labels = (is_near & labels.simd_eq(UNLABELLED)).select(i32x16::splat(simd, label), labels);
                    labels.store_slice(&mut block.labels);
                }
                for lane in lanes_of((is_near & labels.simd_ne(label)).to_bitmask()) {
                    if sizes == Sizes::Scaled
                        || are_similar(rect, self.windows[number * LANES + lane].rect, self.tolerance)
                    {
                        if block.labels[lane] != UNLABELLED {
                            label = sets.join(label as usize, block.labels[lane] as usize) as i32;
                        }
                        block.labels[lane] = label;
                    }
                }
            }
        }
        (blocks, sets)
    }
}

/// Drops each group that another contains and outvotes, even if that one is dropped too.
fn without_nested(groups: Vec<Detection>, tolerance: f64) -> Vec<Detection> {
    let (mut order, mut is_nested) = (Vec::from_iter(0..groups.len()), vec![false; groups.len()]);
    order.sort_unstable_by_key(|&index| groups[index].rect.x);
    for (index, outer) in groups.iter().enumerate() {
        let [dx, dy] =
            [outer.rect.width, outer.rect.height].map(|side| (tolerance * f64::from(side)).round_ties_even() as i32);
        let (left, top) = (outer.rect.x.saturating_sub(dx), outer.rect.y.saturating_sub(dy));
        let (right, bottom) = (outer.rect.right().saturating_add(dx), outer.rect.bottom().saturating_add(dy));
        let from_left = &order[order.partition_point(|&other| groups[other].rect.x < left)..];
        for &other in from_left.iter().take_while(|&&other| groups[other].rect.x <= right) {
            let Detection { rect, neighbors, .. } = groups[other];
            let is_inside = other != index && rect.y >= top && rect.right() <= right && rect.bottom() <= bottom;
            is_nested[other] |= is_inside && (outer.neighbors > neighbors.max(3) || neighbors < 3);
        }
    }
    groups.into_iter().zip(is_nested).filter_map(|(group, is_nested)| (!is_nested).then_some(group)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sweep_connects_what_comparing_all_pairs_does() {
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
            let sweep = Sweep::new(&windows, TOLERANCE);
            let (blocks, mut sets) = dispatch!(simd::level(), simd => sweep.connect(simd, sizes));
            let labels: Vec<_> = blocks.iter().flat_map(|block| block.labels).collect();
            let mut expected = Sets((0..count as u32).collect());
            let pairs = || (0..windows.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            for (a, b) in pairs().filter(|&(a, b)| are_similar(sweep.windows[a].rect, sweep.windows[b].rect, TOLERANCE))
            {
                expected.join(a, b);
            }
            for (a, b) in pairs() {
                let connected = sets.root(labels[a] as usize) == sets.root(labels[b] as usize);
                assert_eq!(connected, expected.root(a) == expected.root(b));
            }
        }
    }
}
