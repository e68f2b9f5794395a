//! Merging the windows that saw one object.

use super::found::Detection;
use super::sweep::{Sets, Sweep};
use crate::geometry::Rect;

/// The tolerance of detection, as a share of a box's size.
pub(crate) const TOLERANCE: f64 = 0.2;

/// Merges similar boxes, as OpenCV's `groupRectangles` does.
///
/// Boxes are similar if their edges differ by at most `tolerance` (usually 0.2) of their size. Each connected group of
/// more than `min_neighbors` boxes becomes its mean, unless a stronger group contains it. With `min_neighbors` 0, the
/// boxes come back as they are. Scores are 0.
pub fn group_rectangles(rects: &[Rect], min_neighbors: u32, tolerance: f64) -> Vec<Detection> {
    let windows: Vec<_> = (0..).zip(rects).map(|(order, &rect)| Member { rect, score: 0.0, order }).collect();
    let mut grouping = Grouping::new(Sizes::Any, min_neighbors, tolerance);
    grouping.add(&windows);
    grouping.finish(Means::Single)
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

/// Of the windows of one group, or of a part of it.
#[derive(Clone, Copy)]
struct Total {
    sums: [i64; 4],
    count: u32,
    score: f64,
    order: u64,
}

impl Total {
    const NOTHING: Self = Self { sums: [0; 4], count: 0, score: f64::NEG_INFINITY, order: u64::MAX };

    fn of(&Member { rect, score, order }: &Member) -> Self {
        Self { sums: <[i32; 4]>::from(rect).map(i64::from), count: 1, score, order }
    }

    fn add(&mut self, other: Self) {
        self.sums = std::array::from_fn(|index| self.sums[index] + other.sums[index]);
        self.count += other.count;
        self.score = self.score.max(other.score);
        self.order = self.order.min(other.order);
    }

    fn mean(self, means: Means) -> Detection {
        let [x, y, width, height] = self.sums.map(|sum| match means {
            Means::Single => (sum as f32 * (1.0 / self.count as f32)).round_ties_even() as i32,
            Means::Double => (sum as f64 * (1.0 / f64::from(self.count))).round_ties_even() as i32,
        });
        Detection { neighbors: self.count, ..Detection::new(Rect::new(x, y, width, height), self.score) }
    }
}

/// Groups windows that may come in parts, so that some are dealt with while a GPU looks for the rest.
pub(crate) struct Grouping {
    sizes: Sizes,
    min_neighbors: u32,
    tolerance: f64,
    sweeps: Vec<Sweep>,
    sets: Sets,
    /// One for each label of the sets.
    totals: Vec<Total>,
    /// All windows, if `min_neighbors` is 0.
    ungrouped: Vec<Member>,
}

impl Grouping {
    pub fn new(sizes: Sizes, min_neighbors: u32, tolerance: f64) -> Self {
        let (sweeps, sets, totals, ungrouped) = Default::default();
        Self { sizes, min_neighbors, tolerance, sweeps, sets, totals, ungrouped }
    }

    pub fn add(&mut self, windows: &[Member]) {
        if self.min_neighbors == 0 {
            return self.ungrouped.extend(windows);
        }
        let mut sweep = Sweep::new(windows, self.sizes, self.tolerance);
        sweep.connect(&mut self.sweeps, &mut self.sets);
        self.totals.resize(self.sets.len(), Total::NOTHING);
        sweep.labelled().for_each(|(window, label)| self.totals[label].add(Total::of(window)));
        self.sweeps.push(sweep);
    }

    pub fn finish(self, means: Means) -> Vec<Detection> {
        let Self { min_neighbors, tolerance, mut sets, mut totals, mut ungrouped, .. } = self;
        if min_neighbors == 0 {
            ungrouped.sort_unstable_by_key(|window| window.order);
            let alone = |Member { rect, score, .. }| Detection { neighbors: 1, ..Detection::new(rect, score) };
            return ungrouped.into_iter().map(alone).collect();
        }
        for label in 0..totals.len() {
            let part = std::mem::replace(&mut totals[label], Total::NOTHING);
            totals[sets.root(label)].add(part);
        }
        totals.retain(|total| total.count > min_neighbors);
        totals.sort_unstable_by_key(|total| total.order);
        without_nested(totals.into_iter().map(|total| total.mean(means)).collect(), tolerance)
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
