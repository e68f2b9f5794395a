//! The exact best test of one feature.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::draw::Draw;
use super::engine::{Impurity, LBP_CODES};
use super::stage::Test;
use crate::runtime::simd::{round, vectorized};

/// More bins leave fewer samples to sort, and take longer to go through.
const BINS: usize = 1024;
/// Well above the rounding error of a cost, as a factor.
const ROUNDING: f32 = 1.000_01;

/// The cost of the cheapest cut between two different keys of a sorted list of weights, and the keys on its sides.
///
/// `before` is the weight to the left of the list.
fn best_cut<K: PartialOrd + Copy>(
    mut sorted: impl Iterator<Item = (K, [u32; 2])>,
    before: [u32; 2],
    totals: [u32; 2],
    impurity: Impurity,
) -> Option<(f32, [K; 2])> {
    let ((mut below, first), mut best) = (sorted.next()?, None);
    let mut left = [before[0] + first[0], before[1] + first[1]];
    for (above, weights) in sorted {
        let cost = impurity.of_split(left, totals);
        if best.is_none_or(|(least, _)| cost < least) && below < above {
            best = Some((cost, [below, above]));
        }
        (below, left) = (above, [left[0] + weights[0], left[1] + weights[1]]);
    }
    best
}

/// The cheapest threshold for a feature that has these `values` on all of a stage's samples.
///
/// If that costs more than `ceiling`, the result is nothing or some other threshold that does too.
pub(super) fn best_threshold(values: &[f32], node: &Draw, impurity: Impurity, ceiling: f32) -> Option<(f32, Test)> {
    let values: Cow<[f32]> = match values.len() == node.samples.len() {
        true => values.into(),
        false => node.samples.iter().map(|&sample| values[sample as usize]).collect(),
    };
    let histogram = vectorized!({ Histogram::new(&values, node) });
    let open = vectorized!({ histogram.open_bins(impurity, ceiling) })?;
    let (mut places, mut len, span) = (vec![0; values.len()], 0, open.end() - open.start());
    for (place, &bin) in (0_u32..).zip(&histogram.bins) {
        places[len] = place;
        len += usize::from(usize::from(bin).wrapping_sub(*open.start()) <= span);
    }
    // Whole numbers sort several times as fast as pairs do.
    let key = |&place: &u32| i64::from(sortable(values[place as usize].to_bits() as i32)) << 32 | i64::from(place);
    let mut keys: Vec<i64> = places[..len].iter().map(key).collect();
    keys.sort_unstable();
    let sorted = keys.into_iter().map(|key| key as u32 as usize).map(|place| (values[place], node.vote(place)));
    let (cost, [below, above]) = best_cut(sorted, histogram.before(*open.start()), histogram.before(BINS), impurity)?;
    Some((cost, Test::Below(((below + above) / 2.0).max(below.next_up()).to_bits())))
}

/// Turns a float's bits into an integer that sorts as the float does, and back.
#[inline(always)]
fn sortable(bits: i32) -> i32 {
    if bits < 0 { bits ^ i32::MAX } else { bits }
}

/// A feature's values in equal bins between their extremes.
struct Histogram {
    /// Of each sample.
    bins: Vec<u16>,
    /// For the positives and the negatives, their weight in the bins before each.
    sums: [[u32; BINS + 1]; 2],
}

impl Histogram {
    #[inline(always)]
    fn new(values: &[f32], node: &Draw) -> Self {
        let (mut low, mut high) = (i32::MAX, i32::MIN);
        for value in values {
            let key = sortable(value.to_bits() as i32);
            (low, high) = (low.min(key), high.max(key));
        }
        let [low, high] = [low, high].map(|key| f32::from_bits(sortable(key) as u32));
        let scale = if high > low { (BINS - 1) as f32 / (high - low) } else { 0.0 };
        let (mut bins, mut sums) = (vec![0; values.len()], [[0; BINS + 1]; 2]);
        for (bin, value) in bins.iter_mut().zip(values) {
            *bin = round((value - low) * scale) as u16;
        }
        for (sums, class) in sums.iter_mut().zip([0..node.positives, node.positives..values.len()]) {
            for (&bin, weight) in bins[class.clone()].iter().zip(&node.weights[class]) {
                sums[1 + usize::from(bin) % BINS] += weight;
            }
            let mut running = 0;
            for sum in sums {
                running += *sum;
                *sum = running;
            }
        }
        Self { bins, sums }
    }

    #[inline(always)]
    fn before(&self, bin: usize) -> [u32; 2] {
        [self.sums[0][bin], self.sums[1][bin]]
    }

    /// The bins that may hold or border the cheapest cut, if it costs no more than `ceiling`.
    ///
    /// Impurity is concave. So no cut through a bin is cheaper than one that sends each of its classes all one way.
    #[inline(always)]
    fn open_bins(&self, impurity: Impurity, ceiling: f32) -> Option<RangeInclusive<usize>> {
        // The bits of costs sort as they do, and an integer minimum may be taken in any order.
        let (totals, mut least, mut floors) = (self.before(BINS), ceiling.to_bits(), [0; BINS]);
        for (bin, floor) in floors.iter_mut().enumerate() {
            let (start, end) = (self.before(bin), self.before(bin + 1));
            let cost = |left| impurity.of_split(left, totals).to_bits();
            let beside = cost(start).min(cost(end));
            *floor = beside.min(cost([start[0], end[1]])).min(cost([end[0], start[1]]));
            least = least.min(beside);
        }
        let is_open = |&floor: &u32| floor <= (f32::from_bits(least) * ROUNDING).to_bits();
        Some(floors.iter().position(is_open)?..=floors.iter().rposition(is_open)?)
    }
}

/// The best set of codes is a run of them in order of their share of positives (Breiman and others, 1984).
pub(super) fn best_subset(codes: &[f32], node: &Draw, impurity: Impurity) -> Option<(f32, Test)> {
    let (totals, mut weights) = (node.totals(), [[0_u32; 2]; LBP_CODES]);
    for (place, &sample) in node.samples.iter().enumerate() {
        let (code, vote) = (codes[sample as usize] as usize, node.vote(place));
        weights[code] = [0, 1].map(|class| weights[code][class] + vote[class]);
    }
    let share = |weights: [u32; 2]| f64::from(weights[0]) / f64::from(weights[0] + weights[1]);
    let seen = weights.into_iter().filter(|&weights| weights != [0, 0]);
    let mut sorted: Vec<_> = seen.map(|weights| (share(weights), weights)).collect();
    sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let (cost, [_, above]) = best_cut(sorted.into_iter(), [0, 0], totals, impurity)?;
    let mut left = [0; 8];
    for (code, weights) in weights.into_iter().enumerate() {
        // Backgrounds vary more than objects do, so a code that no sample has goes with the negatives.
        left[code / 32] |= u32::from(weights == [0, 0] || share(weights) < above) << (code % 32);
    }
    Some((cost, Test::Among(left)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exact_tests_part_the_classes() {
        let node = Draw::of(&[1; 4], 2);
        let values = [1.0_f32.next_up(), 3.0, 1.0, -2.0];
        let (cost, test) = best_threshold(&values, &node, Impurity::Gini, f32::INFINITY).unwrap();
        assert_eq!((cost, values.map(|value| test.goes_left(value))), (0.0, [false, false, true, true]));

        let codes = [255.0, 7.0, 8.0, 0.0];
        let (cost, test) = best_subset(&codes, &node, Impurity::Errors).unwrap();
        assert_eq!((cost, codes.map(|code| test.goes_left(code))), (0.0, [false, false, true, true]));

        assert!(best_threshold(&[5.0; 4], &node, Impurity::Gini, f32::INFINITY).is_none());
        assert!(best_subset(&[5.0; 4], &node, Impurity::Gini).is_none());
    }

    #[test]
    fn the_histogram_leaves_the_cut_that_a_whole_sort_finds() {
        let random = &mut fastrand::Rng::with_seed(1);
        for impurity in [Impurity::Gini, Impurity::Errors].repeat(200) {
            let (count, levels, heaviest) = (random.usize(4..900), 1 << random.u32(1..20), 1 << random.u32(1..21));
            let (positives, lead) = (random.usize(1..count), random.i32(0..levels));
            let weights = Vec::from_iter((0..count).map(|_| random.u32(1..heaviest)));
            let node = Draw::of(&weights, positives).reweighed(|sample, weight| weight * u32::from(sample % 7 != 3));
            let value = |index| ((random.i32(-levels..levels) + lead * i32::from(index < positives)) as f32).powi(3);
            let values = Vec::from_iter((0..count).map(value));

            let pair = |(place, &sample): (usize, &u32)| (values[sample as usize], node.vote(place));
            let mut sorted = Vec::from_iter(node.samples.iter().enumerate().map(pair));
            sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
            let (least, sides) = best_cut(sorted.into_iter(), [0, 0], node.totals(), impurity).unwrap();
            for ceiling in [f32::INFINITY, least] {
                let (cost, test) = best_threshold(&values, &node, impurity, ceiling).unwrap();
                assert_eq!((cost, sides.map(|side| test.goes_left(side))), (least, [true, false]));
            }
        }
    }
}
