//! Merging the windows that saw one object.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::Detection;
use crate::geometry::Rect;
use crate::simd;

/// The tolerance of detection, as a share of a box's size.
pub(super) const TOLERANCE: f64 = 0.2;

/// Merges similar boxes, as OpenCV's `groupRectangles` does.
///
/// Boxes are similar if their edges differ by at most `tolerance` (usually 0.2) of their size. Each connected group of
/// more than `min_neighbors` boxes becomes its mean, unless a stronger group contains it. With `min_neighbors` 0, the
/// boxes come back as they are. Scores are 0.
pub fn group_rectangles(rects: &[Rect], min_neighbors: u32, tolerance: f64) -> Vec<Detection> {
    let windows: Vec<_> = (0..).zip(rects).map(|(order, &rect)| Window { rect, score: 0.0, order }).collect();
    group(&windows, min_neighbors, tolerance)
}

/// A box to be grouped. Groups come in the `order` of their first members.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub rect: Rect,
    pub score: f64,
    pub order: u64,
}

struct Total {
    sums: [i64; 4],
    count: u32,
    score: f64,
    order: u64,
}

pub(super) fn group(windows: &[Window], min_neighbors: u32, tolerance: f64) -> Vec<Detection> {
    if min_neighbors == 0 {
        let mut windows = windows.to_vec();
        windows.sort_unstable_by_key(|window| window.order);
        return windows.into_iter().map(|Window { rect, score, .. }| Detection { rect, neighbors: 1, score }).collect();
    }
    let windows: Vec<_> =
        left_to_right(windows.iter().map(|window| window.rect)).into_iter().map(|index| windows[index]).collect();
    let mut sets = dispatch!(simd::level(), simd => connect(simd, &windows, tolerance));
    let (mut totals, mut total_of_root) = (Vec::new(), vec![0; windows.len()]);
    for (index, &Window { rect, score, order }) in windows.iter().enumerate() {
        let root = sets.root(index);
        if root == index {
            total_of_root[root] = totals.len();
            totals.push(Total { sums: [0; 4], count: 0, score, order });
        }
        let total = &mut totals[total_of_root[root]];
        total.sums.iter_mut().zip(<[i32; 4]>::from(rect)).for_each(|(sum, value)| *sum += i64::from(value));
        (total.count, total.score, total.order) = (total.count + 1, total.score.max(score), total.order.min(order));
    }
    totals.retain(|total| total.count > min_neighbors);
    totals.sort_unstable_by_key(|total| total.order);
    let groups = totals.into_iter().map(|Total { sums, count, score, .. }| {
        let [x, y, width, height] = sums.map(|sum| (sum as f32 * (1.0 / count as f32)).round_ties_even() as i32);
        Detection { rect: Rect::new(x, y, width, height), neighbors: count, score }
    });
    without_nested(groups.collect(), tolerance)
}

/// Disjoint sets, each named by its first member.
struct Sets(Vec<u32>);

impl Sets {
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
    [rect.x, rect.y, rect.right(), rect.bottom()]
}

/// How far the edges of two boxes may differ, given the smaller of their widths and of their heights.
#[inline(always)]
fn slack(width: i32, height: i32, tolerance: f64) -> i32 {
    (tolerance * (f64::from(width) + f64::from(height)) * 0.5).floor() as i32
}

/// Indices in order of the boxes' left edges.
fn left_to_right(rects: impl Iterator<Item = Rect>) -> Vec<usize> {
    let mut keys: Vec<i64> = (0..).zip(rects).map(|(index, rect)| i64::from(rect.x) << 32 | index).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32 as usize).collect()
}

/// Sweeps windows that are sorted from left to right. Vectors pick out those that may be close enough and are not yet
/// known to be connected, which leaves about one union for each window.
#[inline(always)]
fn connect<S: Simd>(simd: S, windows: &[Window], tolerance: f64) -> Sets {
    let (lanes, count) = (S::i32s::LEN, windows.len());
    let (mut columns, mut reaches) = ([(); 4].map(|()| vec![0; count + lanes]), vec![-1; count + lanes]);
    for (index, Window { rect, .. }) in windows.iter().enumerate() {
        columns.iter_mut().zip(edges(*rect)).for_each(|(column, edge)| column[index] = edge);
        reaches[index] = slack(rect.width, rect.height, tolerance);
    }
    let (mut known_roots, mut sets) = (vec![-1; count + lanes], Sets((0..count as u32).collect()));
    for (index, Window { rect, .. }) in windows.iter().enumerate() {
        let (mut root, mut start) = (sets.root(index), index + 1);
        while start < count && columns[0][start] <= rect.x.saturating_add(reaches[index]) {
            let mut gaps = S::i32s::splat(simd, 0);
            for (column, edge) in columns.iter().zip(edges(*rect)) {
                gaps = gaps.max((S::i32s::from_slice(simd, &column[start..start + lanes]) - edge).abs());
            }
            let is_near = gaps.simd_le(S::i32s::from_slice(simd, &reaches[start..start + lanes]).min(reaches[index]));
            let is_new = S::i32s::from_slice(simd, &known_roots[start..start + lanes]).simd_ne(root as i32);
            let mut chosen = (is_near & is_new).to_bitmask();
            while chosen != 0 {
                let other = start + chosen.trailing_zeros() as usize;
                let other_rect = windows[other].rect;
                let slack = slack(rect.width.min(other_rect.width), rect.height.min(other_rect.height), tolerance);
                if edges(*rect)
                    .into_iter()
                    .zip(edges(other_rect))
                    .all(|(a, b)| i64::from(a.abs_diff(b)) <= i64::from(slack))
                {
                    root = sets.join(root, other);
                    known_roots[other] = root as i32;
                }
                chosen &= chosen - 1;
            }
            start += lanes;
        }
    }
    sets
}

/// Drops each group that another contains and outvotes, even if that one is dropped too.
fn without_nested(groups: Vec<Detection>, tolerance: f64) -> Vec<Detection> {
    let (order, mut is_nested) = (left_to_right(groups.iter().map(|group| group.rect)), vec![false; groups.len()]);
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
