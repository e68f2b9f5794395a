//! What to train, and how.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::cascade::model::MAX_NODES;
use crate::error::ensure;

/// The fewest positives, and the fewest negatives, that a stage is trained on.
pub(super) const MIN_SAMPLES: usize = 10;

/// The features that a cascade is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum FeatureKind {
    /// Viola and Jones's upright edges, lines and diagonals.
    #[default]
    Haar,
    /// Lienhart and Maydt's extended set, which adds wide lines, centre-surround and 45-degree features.
    HaarTilted,
    /// Multi-block local binary patterns. They need more samples than Haar features, and run faster.
    Lbp,
}

/// How trees are fitted and weighed (Friedman, Hastie and Tibshirani, 2000).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum Boosting {
    /// A leaf gives the weighted mean of its samples' labels.
    #[default]
    Gentle,
    /// A leaf votes yes or no, and the tree's error sets the weight of the vote.
    Discrete,
    /// A leaf gives half the log odds of its samples.
    Real,
}

/// A [`Trainer`](super::Trainer)'s settings.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The features to choose from.
    pub features: FeatureKind,
    /// The kind of AdaBoost.
    pub boosting: Boosting,
    /// The most stages: 1 to 100.
    pub stages: usize,
    /// Negatives to mine for each stage: 10 to 1,000,000.
    pub negatives: usize,
    /// The least share of its positives that a stage must accept.
    pub hit_rate: f64,
    /// A stage grows until it accepts no more than this share of its negatives.
    pub false_alarm_rate: f64,
    /// A stage also stops growing at this many trees: 1 to 10,000.
    pub max_trees: usize,
    /// Gives each stage this many trees, whatever its false-alarm rate.
    pub trees: Option<usize>,
    /// Levels of splits in a tree: 1 (stumps) to 6.
    pub depth: usize,
    /// The split search sees only the heaviest samples, which hold this share of the weight.
    pub weight_trim: f64,
    /// Scores each feature on every sample, rather than narrowing the features down on a few samples first.
    pub exhaustive: bool,
    /// If the window has more features than this, each stage chooses among a fresh subset of this size.
    /// More take longer to train, and make a cascade that is a little shorter and no more accurate.
    pub max_features: usize,
    /// Also trains on mirror images of the positives and backgrounds, for objects that may face either way.
    pub mirror: bool,
    /// Adds this many slightly moved, relit and grained copies of each positive: 0 to 100.
    pub jitter: usize,
    /// The share of the positives and of the backgrounds that is kept out of training for the final report: 0 to 0.5.
    pub holdout: f64,
    /// Seeds the jitter, the mining and the split search.
    pub seed: u64,
    /// A file that is rewritten after every stage. If it exists, training goes on from where it ends.
    pub checkpoint: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            features: FeatureKind::default(),
            boosting: Boosting::default(),
            stages: 20,
            negatives: 3000,
            hit_rate: 0.999,
            false_alarm_rate: 0.5,
            max_trees: 200,
            trees: None,
            depth: 1,
            weight_trim: 0.99,
            exhaustive: false,
            max_features: 20_000,
            mirror: false,
            jitter: 2,
            holdout: 0.05,
            seed: 0,
            checkpoint: None,
        }
    }
}

impl Options {
    /// Fails for a value that is out of range.
    pub fn check(&self) -> Result<()> {
        for (what, value, least, most) in [
            ("number of stages", self.stages, 1, 100),
            ("number of negatives", self.negatives, MIN_SAMPLES, 1_000_000),
            ("most trees in a stage", self.max_trees, 1, 10_000),
            ("number of trees", self.trees.unwrap_or(1), 1, 10_000),
            ("depth of a tree", self.depth, 1, 6),
            ("most features", self.max_features, 1, 10_000_000),
            ("number of jittered copies", self.jitter, 0, 100),
        ] {
            ensure!(
                (least..=most).contains(&value),
                InvalidOption,
                "the {what} must be {least} to {most}, not {value}"
            );
        }
        for (what, share) in [("hit rate", self.hit_rate), ("share of weight kept by trimming", self.weight_trim)] {
            ensure!(
                share > 0.0 && share <= 1.0,
                InvalidOption,
                "the {what} must be above 0 and at most 1, not {share}"
            );
        }
        if let Some(trees) = self.trees {
            let nodes = self.stages * trees * ((1 << self.depth) - 1);
            ensure!(
                nodes <= MAX_NODES,
                InvalidOption,
                "a cascade holds {MAX_NODES} nodes at most, and this asks for {nodes}"
            );
        }
        let Self { false_alarm_rate: rate, holdout, .. } = self;
        ensure!((0.0..1.0).contains(rate), InvalidOption, "the false-alarm rate must be 0 to below 1, not {rate}");
        ensure!((0.0..=0.5).contains(holdout), InvalidOption, "the share held aside must be 0 to 0.5, not {holdout}");
        Ok(())
    }
}
