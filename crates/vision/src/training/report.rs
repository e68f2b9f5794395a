//! What training tells its caller.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Timings;
use crate::cascade::Cascade;

/// A finished stage.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StageReport {
    /// Its place in the cascade, from 0.
    pub stage: usize,
    /// Its number of trees.
    pub trees: usize,
    /// The share of its positives that it accepts.
    pub hit_rate: f64,
    /// The share of its negatives that it accepts.
    pub false_alarm_rate: f64,
    /// The positives that it was trained on: all that pass the stages before it.
    pub positives: usize,
    /// The negatives that it was trained on.
    pub negatives: usize,
    /// The share of background windows that pass the stages before it.
    pub acceptance: f64,
    /// The time to mine and train it.
    pub seconds: f64,
    /// Where that time went. Empty for a stage from a checkpoint.
    #[serde(skip)]
    pub timings: Timings,
}

/// A step of training. They come many times a second.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// The samples are ready.
    #[non_exhaustive]
    Started {
        /// The positives to train on, with their mirrored and jittered copies.
        positives: usize,
        /// Those left out because Haar detectors skip windows with a standard deviation of 10 grey levels or less.
        flat_positives: usize,
        /// The windows that negatives are mined from.
        background_windows: u64,
        /// The features that fit the window.
        features: u64,
    },
    /// These stages come from the checkpoint.
    Resumed(&'a [StageReport]),
    /// The checkpoint is of other samples or options. Unless the caller stops, training starts over and replaces it.
    CheckpointDiffers,
    /// Negatives are being mined.
    #[non_exhaustive]
    Mining {
        /// The stage that they are for.
        stage: usize,
        /// How many places in the backgrounds have given one.
        found: usize,
    },
    /// A stage has gained a tree.
    #[non_exhaustive]
    Growing {
        /// The stage.
        stage: usize,
        /// Its trees so far.
        trees: usize,
        /// The share of its negatives that it still accepts.
        false_alarm_rate: f64,
    },
    /// A stage is finished, and is in the checkpoint.
    Stage(&'a StageReport),
}

/// Why training ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The cascade has all of its stages.
    Finished,
    /// Too few background windows still pass the cascade.
    #[non_exhaustive]
    BackgroundsRanOut {
        /// The windows that pass.
        found: usize,
        /// The least that a stage is trained on.
        needed: usize,
    },
    /// Too few positives still pass the cascade.
    PositivesRanOut,
    /// A new stage rejected none of its negatives.
    Inseparable,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finished => f.write_str("all stages are trained"),
            Self::BackgroundsRanOut { found, needed } => write!(
                f,
                "the backgrounds ran out: {found} of their windows pass for the object, and a stage needs {needed}; \
                 add larger or more varied backgrounds"
            ),
            Self::PositivesRanOut => f.write_str("the positives ran out; add more, or raise the hit rate"),
            Self::Inseparable => f.write_str(
                "no stage tells the positives from the negatives that are left; \
                 check that the backgrounds do not show the object, or allow more trees",
            ),
        }
    }
}

/// How the cascade does on samples that it was not trained on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Holdout {
    /// The positives held aside: none, if the share would be fewer than 20.
    pub positives: usize,
    /// Those that the cascade accepts.
    pub hits: usize,
    /// The windows scanned in the backgrounds held aside.
    pub windows: u64,
    /// Those that the cascade accepts.
    pub false_alarms: u64,
}

/// The outcome of training.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trained {
    /// The cascade, with at least one stage.
    pub cascade: Cascade,
    /// A report on each of its stages.
    pub stages: Vec<StageReport>,
    /// Why it has no more.
    pub stop: Stop,
    /// Its results on the samples held aside.
    pub holdout: Holdout,
}
