//! The heavy work that training asks of a device.

use std::time::Duration;

use bytemuck::{Pod, Zeroable};

use super::Backgrounds;
use super::draw::Draw;
use super::features::Probe;
use super::layout::IntegralLayout;
use super::stage::FlatCascade;
use super::tiles::{MiningTile, TILE_SIDE};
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
    /// The cost of sending these weights of positives and negatives left, out of `totals`.
    #[inline(always)]
    pub fn of_split(self, left: [u32; 2], totals: [u32; 2]) -> f32 {
        self.of(left[0], left[1]) + self.of(totals[0] - left[0], totals[1] - left[1])
    }

    /// The cost of one side with these weights of positives and negatives.
    #[inline(always)]
    fn of(self, positive: u32, negative: u32) -> f32 {
        // Weights stay below 2³¹, and signed conversion is the one that vectors have.
        let (positive, negative) = (positive as i32 as f32, negative as i32 as f32);
        match self {
            Self::Gini => positive * negative / (positive + negative).max(1.0),
            Self::Errors => positive.min(negative),
        }
    }
}

/// What a stage is trained on. Its samples are numbered from the positives on.
#[derive(Clone, Copy)]
pub(super) struct Material<'a> {
    /// Of one window.
    pub layout: IntegralLayout,
    pub positives: &'a [Vec<u8>],
    /// Single windows of the backgrounds.
    pub negatives: &'a [MiningTile],
    pub probes: &'a [Probe],
}

impl Material<'_> {
    pub fn samples(&self) -> usize {
        self.positives.len() + self.negatives.len()
    }

    /// Every feature, with no cost yet.
    pub fn unscored(&self) -> Vec<Scored> {
        (0..self.probes.len() as u32).map(|feature| Scored { feature, cost: 0.0 }).collect()
    }
}

/// A step of the search for a split: the features that are left are scored on `draw`, and the `kept` cheapest go on.
pub(super) struct Round {
    pub draw: Draw,
    pub kept: usize,
    /// Of two features with one cost, the one whose number times this is lower goes on. It is odd, and random so that
    /// no pattern is favoured.
    pub shuffler: u32,
}

/// A feature, and the impurity of a good split by it, from a histogram of its values.
///
/// For Haar that is the best split between bins. For LBP it parts the codes that lean positive from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Scored {
    pub feature: u32,
    pub cost: f32,
}

impl Scored {
    pub fn rank(self, shuffler: u32) -> u64 {
        u64::from(self.cost.to_bits()) << 32 | u64::from(self.feature.wrapping_mul(shuffler))
    }
}

/// A feature that has come through every round.
#[derive(Debug, PartialEq)]
pub(super) struct Finalist {
    pub scored: Scored,
    /// On every sample of the stage. An LBP code is a whole number.
    pub values: Vec<f32>,
}

/// For each row of a tile, a bit for each window that passes.
pub(super) type Survivors = [u32; TILE_SIDE];

/// Every device returns the same bits.
pub(super) trait TrainingEngine {
    /// Where the `elapsed` time since the last call went.
    fn timings(&mut self, elapsed: Duration) -> Timings;

    /// Called before these backgrounds are scanned or give negatives.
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

    /// Called before any [`Self::finalists`] of this material.
    fn load_material(&mut self, from: &Backgrounds, material: Material) -> Result<()>;

    /// The features that come through `rounds`, cheapest first.
    fn finalists(
        &mut self,
        material: Material,
        rounds: &mut dyn Iterator<Item = Round>,
        impurity: Impurity,
    ) -> Result<Vec<Finalist>>;
}
