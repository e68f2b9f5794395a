//! Naming the object that a whole picture shows.

use std::collections::BTreeMap;

use super::engine::{Reference, views_per_batch};
use super::engines::ObjectEngines;
use super::grid::{PairOffset, SampleGrid, USUAL_SAMPLES, pairs_within};
use super::model::{Model, SHARE_BITS};
use super::outline::{ObjectRegion, Outline};
use crate::pixels::Input;
use crate::{Device, Result, Timings};

/// The object that a picture is most like.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Named {
    /// The object's name.
    pub name: String,
    /// One minus half of the chi-squared distance from its best view: 1 for the same histogram, 0 for nothing in common.
    pub score: f32,
}

/// Names pictures that each show one object, such as product photographs.
pub struct Classifier {
    model: Model,
    pairs: BTreeMap<u32, Vec<PairOffset>>,
    device: Device,
    engines: ObjectEngines,
    weights: Vec<i8>,
}

impl Classifier {
    /// Fails if the model has no objects.
    pub fn new(model: &Model, device: &Device) -> Result<Self> {
        model.check_not_empty()?;
        let pairs = model.views().map(|(_, view)| (view.pair_distance, pairs_within(view.pair_distance))).collect();
        Ok(Self {
            model: model.clone(),
            pairs,
            device: device.clone(),
            engines: ObjectEngines::new(device),
            weights: Vec::new(),
        })
    }

    /// Compares `picture`, less any transparent pixels or plain backdrop, with every view. `None` means that it has
    /// nothing in common with any.
    pub fn classify<'a>(&mut self, picture: impl Into<Input<'a>>) -> Result<Option<Named>> {
        let picture = picture.into();
        let region = ObjectRegion::new(Outline::default(), picture.size())?;
        let grid = SampleGrid::at_most(picture.size(), USUAL_SAMPLES);
        let scores = self.engines.run(grid.samples() * self.model.views().count(), |engine| {
            engine.load(picture)?;
            engine.describe(picture, grid)?;
            region.weigh(engine.colours()?, grid, &mut self.weights);
            let references = self.model.views().map(|(_, view)| Reference {
                codebook: view.codebook(),
                pairs: &self.pairs[&view.pair_distance],
                shares: &view.shares,
            });
            let mut scores = Vec::new();
            for batch in references.collect::<Vec<_>>().chunks(views_per_batch(grid)) {
                self.device.check_stop()?;
                scores.extend(engine.compare(batch, &self.weights)?);
            }
            Ok(scores)
        })?;
        let candidates = self.model.views().zip(scores).filter(|&(_, score)| score > 0);
        let best = candidates.min_by_key(|&(_, score)| std::cmp::Reverse(score));
        Ok(best.map(|((name, _), score)| Named { name: name.into(), score: score as f32 / (1 << SHARE_BITS) as f32 }))
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        self.engines.timings()
    }
}
