//! The heavy work that training asks of a device.

use std::time::Duration;

use super::features::Probe;
use super::integrals::SampleTable;
use super::stage::FlatCascade;
use super::tiles::{MiningTile, TILE_SIDE};
use super::{Backgrounds, FeatureKind};
use crate::geometry::Size;
use crate::{Result, Timings};

/// A Haar feature's values fall into this many equal bins between their extremes.
pub(super) const HAAR_BINS: usize = 64;
pub(super) const LBP_CODES: usize = 256;

/// How mixed the two sides of a split are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Impurity {
    /// For labels of 1 and -1, this is a quarter of the squared error.
    Gini,
    Errors,
}

impl Impurity {
    /// The cost of one side with these weights of positives and negatives.
    #[inline(always)]
    pub fn of(self, positive: u32, negative: u32) -> f32 {
        // Weights stay below 2³¹, and signed conversion is the one that vectors have.
        let (positive, negative) = (positive as i32 as f32, negative as i32 as f32);
        match self {
            Self::Gini => positive * negative / (positive + negative).max(1.0),
            Self::Errors => positive.min(negative),
        }
    }
}

/// Weighted samples, in ascending order, so the positives come first. The weights add up to less than 2³¹.
#[derive(Default)]
pub(super) struct Draw {
    pub samples: Vec<u32>,
    pub weights: Vec<u32>,
    pub positives: usize,
}

impl Draw {
    /// The weight of the positives and of the negatives.
    pub fn totals(&self) -> [u32; 2] {
        let (positive, negative) = self.weights.split_at(self.positives);
        [positive.iter().sum(), negative.iter().sum()]
    }
}

/// What a stage is trained on.
#[derive(Clone, Copy)]
pub(super) struct Material<'a> {
    pub kind: FeatureKind,
    pub table: &'a SampleTable,
    pub probes: &'a [Probe],
}

/// For each row of a tile, a bit for each window that passes.
pub(super) type Survivors = [u32; TILE_SIDE];

/// Every device returns the same bits.
pub(super) trait TrainingEngine {
    /// Where the `elapsed` time since the last call went.
    fn timings(&mut self, elapsed: Duration) -> Timings;

    /// Called before any [`Self::scan`] of these backgrounds.
    fn load_backgrounds(&mut self, backgrounds: &Backgrounds) -> Result<()>;

    /// Runs `cascade`, which is laid out for tiles, on each tile's windows.
    ///
    /// The normaliser here is all `f32`, so it may differ from a detector's in the last bit. That can only swap one
    /// hard negative for another.
    fn scan(
        &mut self,
        from: &Backgrounds,
        cascade: &FlatCascade,
        window: Size,
        tiles: &[MiningTile],
    ) -> Result<Vec<Survivors>>;

    /// Called before any [`Self::costs`] of this material.
    fn load_material(&mut self, material: Material) -> Result<()>;

    /// The impurity of a good split of `draw` by each of `features`, from a histogram of the feature's values.
    ///
    /// For Haar it is the best split between bins. For LBP it parts the codes that lean positive from the rest.
    fn costs(&mut self, material: Material, features: &[u32], draw: &Draw, impurity: Impurity) -> Result<Vec<f32>>;
}
