//! The search for a node's feature and test.
//!
//! Most features are plainly poor on a few hundred samples. So all are scored on a small draw, the best eighth on a
//! draw four times as large, and so on up to all samples (the "laminating" of Dubout and Fleuret). The last few
//! get their exact best test.

use rayon::prelude::*;

use super::engine::{Draw, Impurity, LBP_CODES, Material, TrainingEngine};
use super::stage::Test;
use super::{Boosting, FeatureKind, Options};
use crate::Result;

const FIRST_HAAR_DRAW: u64 = 512;
/// A split of 256 codes fits a small draw by chance.
const FIRST_LBP_DRAW: u64 = 2048;
const DRAW_GROWTH: u64 = 4;
const NARROWING: usize = 8;
const LEAST_KEPT: usize = 128;
const FINALISTS: usize = 4;

pub(super) struct Split {
    pub feature: usize,
    pub test: Test,
    /// The feature's value on every sample of the stage.
    pub values: Vec<f32>,
    cost: f32,
}

/// The best split found for `node`, unless no feature tells its samples apart.
pub(super) fn find_split(
    engine: &mut dyn TrainingEngine,
    material: Material,
    node: &Draw,
    options: &Options,
    random: &mut fastrand::Rng,
) -> Result<Option<Split>> {
    let impurity = if options.boosting == Boosting::Discrete { Impurity::Errors } else { Impurity::Gini };
    let heaviest = trimmed(node, options.weight_trim);
    let mut features: Vec<u32> = (0..material.probes.len() as u32).collect();
    let mut draws = if material.kind == FeatureKind::Lbp { FIRST_LBP_DRAW } else { FIRST_HAAR_DRAW };
    while !options.exhaustive && features.len() > LEAST_KEPT && draws * 3 / 2 < heaviest.samples.len() as u64 {
        let costs = engine.costs(material, &features, &resampled(&heaviest, draws, random), impurity)?;
        features = cheapest(&features, &costs, (features.len() / NARROWING).max(LEAST_KEPT), random);
        draws *= DRAW_GROWTH;
    }
    let costs = engine.costs(material, &features, &heaviest, impurity)?;
    let finalists = cheapest(&features, &costs, FINALISTS, random).into_par_iter().filter_map(|feature| {
        let values = material.table.values(material.kind, &material.probes[feature as usize]);
        let (cost, test) = match material.kind {
            FeatureKind::Lbp => best_subset(&values, node, impurity),
            FeatureKind::Haar | FeatureKind::HaarTilted => best_threshold(&values, node, impurity),
        }?;
        Some(Split { feature: feature as usize, test, values, cost })
    });
    Ok(finalists.min_by_key(|split| (split.cost.to_bits(), split.feature)))
}

impl Draw {
    /// The samples to which `weigh(sample, weight)` gives a new weight above 0.
    pub fn reweighed(&self, mut weigh: impl FnMut(u32, u32) -> u32) -> Self {
        let count = self.samples.len();
        let (mut kept, mut len) = (Self { samples: vec![0; count], weights: vec![0; count], positives: 0 }, 0);
        for (place, (&sample, &weight)) in self.samples.iter().zip(&self.weights).enumerate() {
            // Which samples stay cannot be predicted, so all are written, and the others written over.
            let weight = weigh(sample, weight);
            (kept.samples[len], kept.weights[len]) = (sample, weight);
            len += usize::from(weight > 0);
            kept.positives += usize::from(weight > 0 && place < self.positives);
        }
        kept.samples.truncate(len);
        kept.weights.truncate(len);
        kept
    }

    /// The weight of the sample in this place, as a positive and as a negative.
    fn vote(&self, place: usize) -> [u32; 2] {
        let positive = self.weights[place] * u32::from(place < self.positives);
        [positive, self.weights[place] - positive]
    }
}

/// The heaviest samples, which hold at least `share` of the weight.
fn trimmed(node: &Draw, share: f64) -> Draw {
    let mut weights = node.weights.clone();
    let (mut spare, mut open) = ((f64::from(weights.iter().sum::<u32>()) * (1.0 - share)) as u32, &mut weights[..]);
    // Halving finds the first weight that cannot be spared, in a fraction of the time of a sort.
    while open.len() > 1 {
        let half = open.len() / 2;
        open.select_nth_unstable(half);
        let (lighter, heavier) = open.split_at_mut(half);
        (spare, open) = spare.checked_sub(lighter.iter().sum()).map_or((spare, lighter), |left| (left, heavier));
    }
    let least = open.first().copied().unwrap_or(0);
    node.reweighed(|_, weight| weight * u32::from(weight >= least))
}

/// The samples under `draws` evenly spaced points of the running weight, each weighed by its number of points.
fn resampled(node: &Draw, draws: u64, random: &mut fastrand::Rng) -> Draw {
    let total = u64::from(node.weights.iter().sum::<u32>());
    let mut running = random.u64(..total);
    node.reweighed(|_, weight| {
        running += u64::from(weight) * draws;
        // Most samples get no point, and need no division.
        if running < total {
            return 0;
        }
        let points = running / total;
        running %= total;
        points as u32
    })
}

/// The `count` cheapest features, in their old order. Ties are broken at random, so that no pattern is favoured.
fn cheapest(features: &[u32], costs: &[f32], count: usize, random: &mut fastrand::Rng) -> Vec<u32> {
    if features.len() <= count {
        return features.to_vec();
    }
    let shuffler = random.u32(..) | 1;
    let rank = |feature: u32, cost: f32| u64::from(cost.to_bits()) << 32 | u64::from(feature.wrapping_mul(shuffler));
    let mut ranks: Vec<u64> = features.iter().zip(costs).map(|(&feature, &cost)| rank(feature, cost)).collect();
    let cut = *ranks.select_nth_unstable(count).1;
    // Which features stay cannot be predicted, so all are written, and the others written over.
    let (mut kept, mut len) = (vec![0; count + 1], 0);
    for (&feature, &cost) in features.iter().zip(costs) {
        kept[len] = feature;
        len += usize::from(rank(feature, cost) < cut);
    }
    kept.truncate(len);
    kept
}

/// The cost of the cheapest cut between two different keys of a sorted list of weights, and the keys on its sides.
fn best_cut<K: PartialOrd + Copy>(
    mut sorted: impl Iterator<Item = (K, [u32; 2])>,
    totals: [u32; 2],
    impurity: Impurity,
) -> Option<(f32, [K; 2])> {
    let ((mut below, mut left), mut best) = (sorted.next()?, None);
    for (above, weights) in sorted {
        let cost = impurity.of(left[0], left[1]) + impurity.of(totals[0] - left[0], totals[1] - left[1]);
        if best.is_none_or(|(least, _)| cost < least) && below < above {
            best = Some((cost, [below, above]));
        }
        (below, left) = (above, [left[0] + weights[0], left[1] + weights[1]]);
    }
    best
}

fn best_threshold(values: &[f32], node: &Draw, impurity: Impurity) -> Option<(f32, Test)> {
    // Whole numbers sort several times as fast as pairs do. This turns a float's bits into one, and back.
    let sortable = |bits: i32| if bits < 0 { bits ^ i32::MAX } else { bits };
    let key =
        |(place, &sample): (i64, &u32)| i64::from(sortable(values[sample as usize].to_bits() as i32)) << 32 | place;
    let mut keys: Vec<i64> = (0..).zip(&node.samples).map(key).collect();
    keys.sort_unstable();
    let value = |key: i64| f32::from_bits(sortable((key >> 32) as i32) as u32);
    let sorted = keys.into_iter().map(|key| (value(key), node.vote(key as u32 as usize)));
    let (cost, [below, above]) = best_cut(sorted, node.totals(), impurity)?;
    Some((cost, Test::Below(((below + above) / 2.0).max(below.next_up()).to_bits())))
}

/// The best set of codes is a run of them in order of their share of positives (Breiman and others, 1984).
fn best_subset(codes: &[f32], node: &Draw, impurity: Impurity) -> Option<(f32, Test)> {
    let (totals, mut weights) = (node.totals(), [[0_u32; 2]; LBP_CODES]);
    for (place, &sample) in node.samples.iter().enumerate() {
        let (code, vote) = (codes[sample as usize] as usize, node.vote(place));
        weights[code] = [0, 1].map(|class| weights[code][class] + vote[class]);
    }
    let share = |weights: [u32; 2]| f64::from(weights[0]) / f64::from(weights[0] + weights[1]);
    let seen = weights.into_iter().filter(|&weights| weights != [0, 0]);
    let mut sorted: Vec<_> = seen.map(|weights| (share(weights), weights)).collect();
    sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let (cost, [_, above]) = best_cut(sorted.into_iter(), totals, impurity)?;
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

    fn draw(weights: &[u32], positives: usize) -> Draw {
        Draw { samples: (0..weights.len() as u32).collect(), weights: weights.to_vec(), positives }
    }

    #[test]
    fn trimming_and_resampling_follow_the_weights() {
        let node = draw(&[50, 1, 3, 40, 2, 4], 3);
        let heaviest = trimmed(&node, 0.95);
        assert_eq!((heaviest.samples, heaviest.positives), (vec![0, 2, 3, 5], 2));
        assert_eq!(trimmed(&node, 1.0).samples.len(), 6);
        assert_eq!(trimmed(&node, 1e-30).samples, [0]);
        let drawn = resampled(&node, 10, &mut fastrand::Rng::with_seed(1));
        assert_eq!((drawn.weights[0], drawn.weights.iter().sum::<u32>()), (5, 10));
    }

    #[test]
    fn exact_tests_part_the_classes() {
        let node = draw(&[1; 4], 2);
        let values = [1.0_f32.next_up(), 3.0, 1.0, -2.0];
        let (cost, test) = best_threshold(&values, &node, Impurity::Gini).unwrap();
        assert_eq!((cost, values.map(|value| test.goes_left(value))), (0.0, [false, false, true, true]));

        let codes = [255.0, 7.0, 8.0, 0.0];
        let (cost, test) = best_subset(&codes, &node, Impurity::Errors).unwrap();
        assert_eq!((cost, codes.map(|code| test.goes_left(code))), (0.0, [false, false, true, true]));

        assert!(best_threshold(&[5.0; 4], &node, Impurity::Gini).is_none());
        assert!(best_subset(&[5.0; 4], &node, Impurity::Gini).is_none());
    }
}
