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
    group(rects.iter().map(|&rect| Detection { rect, neighbors: 1, score: 0.0 }).collect(), min_neighbors, tolerance)
}

pub(super) fn group(windows: Vec<Detection>, min_neighbors: u32, tolerance: f64) -> Vec<Detection> {
    if min_neighbors == 0 {
        return windows;
    }
    let mut sets = dispatch!(simd::level(), simd => connect(simd, &windows, tolerance));
    let (mut totals, mut total_of_root) = (Vec::<([i64; 4], u32, f64)>::new(), vec![0; windows.len()]);
    for (index, window) in windows.iter().enumerate() {
        let root = sets.root(index);
        if root == index {
            total_of_root[root] = totals.len();
            totals.push(([0; 4], 0, window.score));
        }
        let (sums, count, score) = &mut totals[total_of_root[root]];
        sums.iter_mut().zip(<[i32; 4]>::from(window.rect)).for_each(|(sum, value)| *sum += i64::from(value));
        (*count, *score) = (*count + 1, score.max(window.score));
    }
    let groups = totals.into_iter().filter(|total| total.1 > min_neighbors).map(|(sums, neighbors, score)| {
        let [x, y, width, height] = sums.map(|sum| (sum as f32 * (1.0 / neighbors as f32)).round_ties_even() as i32);
        Detection { rect: Rect::new(x, y, width, height), neighbors, score }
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

/// How far the edges of `a` and `b` may differ.
#[inline(always)]
fn slack(a: Rect, b: Rect, tolerance: f64) -> f64 {
    tolerance * (f64::from(a.width.min(b.width)) + f64::from(a.height.min(b.height))) * 0.5
}

/// Indices in order of the boxes' left edges.
fn left_to_right(boxes: &[Detection]) -> Vec<usize> {
    let mut keys: Vec<i64> = (0..).zip(boxes).map(|(index, found)| i64::from(found.rect.x) << 32 | index).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32 as usize).collect()
}

/// Sweeps from left to right. Vectors pick out the boxes that are close enough and not yet known to be connected.
#[inline(always)]
fn connect<S: Simd>(simd: S, windows: &[Detection], tolerance: f64) -> Sets {
    let (lanes, order) = (S::i32s::LEN, left_to_right(windows));
    let column =
        |value: &dyn Fn(usize) -> i32| order.iter().map(|&index| value(index)).chain((0..lanes).map(|_| 0)).collect();
    let columns: [Vec<i32>; 4] = std::array::from_fn(|edge| column(&|index| edges(windows[index].rect)[edge]));
    let (mut known_root, mut sets): (Vec<i32>, _) =
        (column(&|index| index as i32), Sets((0..windows.len() as u32).collect()));
    for (place, &index) in order.iter().enumerate() {
        let rect = windows[index].rect;
        let (reach, mut root) = (slack(rect, rect, tolerance) as i32, sets.root(index));
        let mut start = place + 1;
        while start < order.len() && columns[0][start] <= rect.x.saturating_add(reach) {
            let mut near = S::i32s::from_slice(simd, &known_root[start..][..lanes]).simd_ne(root as i32);
            for (column, edge) in columns.iter().zip(edges(rect)) {
                near &= (S::i32s::from_slice(simd, &column[start..][..lanes]) - edge).abs().simd_le(reach);
            }
            let mut near = near.to_bitmask();
            while let Some(&other) = order.get(start + near.trailing_zeros() as usize).filter(|_| near != 0) {
                let gaps = edges(rect).into_iter().zip(edges(windows[other].rect)).map(|(a, b)| a.abs_diff(b));
                if f64::from(gaps.fold(0, u32::max)) <= slack(rect, windows[other].rect, tolerance) {
                    root = sets.join(root, other);
                    known_root[start + near.trailing_zeros() as usize] = root as i32;
                }
                near &= near - 1;
            }
            start += lanes;
        }
    }
    sets
}

/// Drops each group that another contains and outvotes, even if that one is dropped too.
fn without_nested(groups: Vec<Detection>, tolerance: f64) -> Vec<Detection> {
    let (order, mut is_nested) = (left_to_right(&groups), vec![false; groups.len()]);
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
