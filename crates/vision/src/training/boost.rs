//! Growing one stage with AdaBoost.

use std::sync::LazyLock;

use super::draw::Draw;
use super::engine::{Material, TrainingEngine};
use super::features::Feature;
use super::split::find_split;
use super::stage::{Child, MAX_LEAF, Node, SCORE_ONE, Stage};
use super::{Boosting, Options};
use crate::Result;

/// What the samples' whole-number weights add up to, give or take their rounding.
const TOTAL_WEIGHT: f64 = (1 << 30) as f64;

/// A stage, which of its positives it accepts, and how many of its negatives.
pub(super) struct Grown {
    pub stage: Stage,
    pub hits: Vec<bool>,
    pub false_alarms: usize,
}

pub(super) struct Booster<'a> {
    pub engine: &'a mut dyn TrainingEngine,
    pub material: Material<'a>,
    /// The features that the material's probes stand for.
    pub features: &'a [Feature],
    pub options: &'a Options,
    pub random: &'a mut fastrand::Rng,
}

/// Where a leaf hangs in its tree, and the samples that reach it.
struct Leaf {
    node: usize,
    side: usize,
    samples: Draw,
}

impl Booster<'_> {
    /// Adds trees until the stage meets its rates or can grow no more. `None` if it rejects no negative.
    ///
    /// `progress` gets the number of trees and the false-alarm rate so far.
    pub fn grow_stage(&mut self, progress: &mut dyn FnMut(usize, f64) -> Result<()>) -> Result<Option<Grown>> {
        let (positives, negatives) = (self.material.positives.len(), self.material.negatives.len());
        let mut scores = vec![0; positives + negatives];
        let stage = Stage { trees: Vec::new(), threshold: 0 };
        let mut grown = Grown { stage, hits: Vec::new(), false_alarms: negatives };
        while grown.stage.trees.len() < self.options.trees.unwrap_or(self.options.max_trees) {
            let Some(tree) = self.grow_tree(&weighed(&scores, positives), &mut scores)? else { break };
            let (of_positives, of_negatives) = scores.split_at(positives);
            grown.stage.trees.push(tree);
            grown.stage.threshold = threshold_for(of_positives, of_negatives, self.options.hit_rate);
            grown.false_alarms = of_negatives.iter().filter(|&&score| score >= grown.stage.threshold).count();
            let rate = grown.false_alarms as f64 / negatives as f64;
            progress(grown.stage.trees.len(), rate)?;
            if self.options.trees.is_none() && rate <= self.options.false_alarm_rate {
                break;
            }
        }
        grown.hits = scores[..positives].iter().map(|&score| score >= grown.stage.threshold).collect();
        Ok((grown.false_alarms < negatives).then_some(grown))
    }

    /// Fits a tree and adds its leaves to `scores`. `None` if no tree would change them.
    fn grow_tree(&mut self, samples: &Draw, scores: &mut [i32]) -> Result<Option<Vec<Node>>> {
        let (mut nodes, mut leaves) = (Vec::new(), Vec::new());
        self.grow_node(samples, self.options.depth, &mut nodes, &mut leaves)?;
        let totals: Vec<_> = leaves.iter().map(|leaf| leaf.samples.totals().map(f64::from)).collect();
        let values = leaf_values(&totals, self.options.boosting, TOTAL_WEIGHT / scores.len() as f64);
        for (leaf, &value) in leaves.iter().zip(&values) {
            nodes[leaf.node].children[leaf.side] = Child::Leaf(value);
            leaf.samples.samples.iter().for_each(|&sample| scores[sample as usize] += value);
        }
        Ok(values.iter().any(|&value| value != 0).then_some(nodes))
    }

    /// Splits `samples` up to `depth` times over, and returns the new node's index if there is a split.
    fn grow_node(
        &mut self,
        samples: &Draw,
        depth: usize,
        nodes: &mut Vec<Node>,
        leaves: &mut Vec<Leaf>,
    ) -> Result<Option<usize>> {
        if depth == 0 || samples.totals().contains(&0) {
            return Ok(None);
        }
        let Some(split) = find_split(self.engine, self.material, samples, self.options, self.random)? else {
            return Ok(None);
        };
        let node = nodes.len();
        nodes.push(Node { feature: self.features[split.feature], test: split.test, children: [Child::Leaf(0); 2] });
        // All ones for the right, so that choosing a side takes no branch.
        let sides: Vec<u32> =
            split.values.iter().map(|&value| u32::from(split.test.goes_left(value)).wrapping_sub(1)).collect();
        for (side, flip) in [u32::MAX, 0].into_iter().enumerate() {
            let samples = samples.reweighed(|sample, weight| weight & (sides[sample as usize] ^ flip));
            match self.grow_node(&samples, depth - 1, nodes, leaves)? {
                Some(child) => nodes[node].children[side] = Child::Node(child as u32),
                None => leaves.push(Leaf { node, side, samples }),
            }
        }
        Ok(Some(node))
    }
}

/// `exp(-steps / SCORE_ONE)`, as the product of two tables' entries.
struct Decay {
    coarse: [f64; Self::ENTRIES],
    fine: [f64; Self::ENTRIES],
}

static DECAY: LazyLock<Decay> = LazyLock::new(|| {
    // The platform's `exp` may differ in its last bit, which would change the cascade.
    let table = |step: usize| std::array::from_fn(|index| libm::exp(-((index * step) as f64) / SCORE_ONE));
    Decay { coarse: table(Decay::ENTRIES), fine: table(1) }
});

impl Decay {
    /// They reach `exp(-64)`, which is far too little to count.
    const ENTRIES: usize = 512;

    fn of(&self, steps: u32) -> f64 {
        let steps = steps as usize;
        self.coarse[(steps / Self::ENTRIES).min(Self::ENTRIES - 1)] * self.fine[steps % Self::ENTRIES]
    }
}

/// AdaBoost's weights, `exp(-label * score)`, with the two classes equal at the start. None is below 1.
fn weighed(scores: &[i32], positives: usize) -> Draw {
    let (of_positives, of_negatives) = scores.split_at(positives);
    let classes = [(of_positives, 1), (of_negatives, -1)];
    let worst = classes.map(|(scores, label)| scores.iter().fold(i32::MAX, |least, score| least.min(label * score)));
    let (worst, decay, mut weights) = (worst[0].min(worst[1]), &*DECAY, Vec::with_capacity(scores.len()));
    for (scores, label) in classes {
        let share = 1.0 / scores.len() as f64;
        weights.extend(scores.iter().map(|score| decay.of((label * score).abs_diff(worst)) * share));
    }
    let scale = TOTAL_WEIGHT / weights.iter().sum::<f64>();
    let weights = weights.iter().map(|weight| (weight * scale) as u32 + 1).collect();
    Draw { samples: (0..scores.len() as u32).collect(), weights, positives }
}

/// The values of leaves with these weights of positives and negatives. `smoothing` keeps a pure leaf's odds finite.
fn leaf_values(leaves: &[[f64; 2]], boosting: Boosting, smoothing: f64) -> Vec<i32> {
    let half_log_odds = |yes: f64, no: f64| libm::log((yes + smoothing) / (no + smoothing)) / 2.0;
    let right = leaves.iter().map(|&[positive, negative]| positive.max(negative)).sum();
    let wrong = leaves.iter().map(|&[positive, negative]| positive.min(negative)).sum();
    let values = leaves.iter().map(|&[positive, negative]| match boosting {
        Boosting::Gentle => (positive - negative) / (positive + negative),
        Boosting::Discrete => half_log_odds(right, wrong).copysign(positive - negative),
        Boosting::Real => half_log_odds(positive, negative),
    });
    values.map(|value| ((value * SCORE_ONE).round() as i32).clamp(-MAX_LEAF, MAX_LEAF)).collect()
}

/// A threshold that meets the hit rate with the fewest false alarms, midway across the gap in which it may lie.
fn threshold_for(positives: &[i32], negatives: &[i32], hit_rate: f64) -> i32 {
    // The small allowance keeps a product such as 0.995 x 1000 from rounding up to one more hit.
    let hits = ((positives.len() as f64 * hit_rate - 1e-9).ceil() as usize).clamp(1, positives.len());
    let highest = *positives.to_vec().select_nth_unstable(positives.len() - hits).1;
    let best_rejected = negatives.iter().filter(|&&score| score < highest).max();
    best_rejected.map_or(highest, |rejected| highest - (highest - rejected - 1) / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaves_follow_each_kind_of_boosting() {
        let values = |boosting| leaf_values(&[[9.0, 1.0], [4.0, 6.0]], boosting, 0.0);
        let steps = |values: [f64; 2]| values.map(|value| (value * SCORE_ONE).round() as i32);
        assert_eq!(values(Boosting::Gentle), steps([0.8, -0.2]));
        assert_eq!(values(Boosting::Discrete), steps([0.5493, -0.5493]));
        assert_eq!(values(Boosting::Real), steps([1.0986, -0.2027]));
    }

    #[test]
    fn classes_start_equal_and_errors_gain_weight() {
        let [positive, negative] = weighed(&[0; 5], 1).totals();
        assert!(positive.abs_diff(negative) <= 4);
        let weights = weighed(&[4096, 0, 4096, i32::MIN / 2], 2).weights;
        assert!((f64::from(weights[2]) / f64::from(weights[1]) - std::f64::consts::E).abs() < 1e-6);
        assert!(weights[0] < weights[1] && weights[3] == 1);
    }

    #[test]
    fn the_threshold_keeps_the_hit_rate_with_room_to_spare() {
        let positives = [40, -50, 30, 20];
        assert_eq!(threshold_for(&positives, &[25, 9, -70], 0.75), 15);
        assert_eq!(threshold_for(&positives, &[19], 0.75), 20);
        assert_eq!(threshold_for(&positives, &[19], 0.76), -50);
    }
}
