//! The search for a node's feature and test.
//!
//! Most features are plainly poor on a few hundred samples. So all are scored on a small draw, the best eighth on a
//! draw four times as large, and so on up to all samples (the "laminating" of Dubout and Fleuret). The last few
//! get their exact best test.

use super::cut::{best_subset, best_threshold};
use super::draw::Draw;
use super::engine::{Finalist, Impurity, Material, Round, TrainingEngine};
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
    let (kind, mut best) = (material.layout.kind, None::<Split>);
    let mut rounds = rounds(kind, material.probes.len(), node.trimmed(options.weight_trim), options, random);
    for Finalist { scored, values } in engine.finalists(material, &mut rounds, impurity)? {
        let (feature, ceiling) = (scored.feature as usize, best.as_ref().map_or(f32::INFINITY, |best| best.cost));
        let found = match kind {
            FeatureKind::Lbp => best_subset(&values, node, impurity),
            FeatureKind::Haar | FeatureKind::HaarTilted => best_threshold(&values, node, impurity, ceiling),
        };
        let split = found.map(|(cost, test)| Split { feature, test, values, cost });
        best = best.into_iter().chain(split).min_by_key(|split| (split.cost.to_bits(), split.feature));
    }
    Ok(best)
}

/// Each round is drawn only when it is asked for, so that a GPU works on the one before meanwhile.
fn rounds(
    kind: FeatureKind,
    mut features: usize,
    heaviest: Draw,
    options: &Options,
    random: &mut fastrand::Rng,
) -> impl Iterator<Item = Round> {
    let mut draws = if kind == FeatureKind::Lbp { FIRST_LBP_DRAW } else { FIRST_HAAR_DRAW };
    let mut heaviest = Some(heaviest);
    std::iter::from_fn(move || {
        let samples = heaviest.as_ref()?;
        let narrows = !options.exhaustive && features > LEAST_KEPT && draws * 3 / 2 < samples.samples.len() as u64;
        let (draw, kept) = match narrows {
            true => (samples.resampled(draws, random), (features / NARROWING).max(LEAST_KEPT)),
            false => (heaviest.take()?, FINALISTS.min(features)),
        };
        let shuffler = if kept < features { random.u32(..) | 1 } else { 1 };
        (features, draws) = (kept, draws * DRAW_GROWTH);
        Some(Round { draw, kept, shuffler })
    })
}
