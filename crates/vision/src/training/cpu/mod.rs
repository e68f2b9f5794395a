//! Training's heavy work on vectors and threads.

mod scan;
mod search;

use std::time::Duration;

use fearless_simd::dispatch;
use rayon::prelude::*;

use super::draw::Draw;
use super::engine::{Finalist, Impurity, Material, Round, Scored, Survivors, TrainingEngine};
use super::integrals::SampleTable;
use super::stage::FlatCascade;
use super::tiles::MiningTile;
use super::{Backgrounds, FeatureKind};
use crate::geometry::Size;
use crate::runtime::simd::{self, vectorized};
use crate::{Result, Timings};

#[derive(Default)]
pub(super) struct CpuTrainer {
    table: SampleTable,
    drawn: SampleTable,
}

impl CpuTrainer {
    fn score(&mut self, material: Material, features: &mut [Scored], draw: &Draw, impurity: Impurity) {
        const FEATURES_PER_TASK: usize = 32;
        self.drawn.gather(&self.table, &draw.samples);
        features.par_chunks_mut(FEATURES_PER_TASK).for_each_init(
            || search::Searcher::new(&self.drawn, draw, impurity),
            |searcher, features| {
                dispatch!(simd::level(), simd => {
                    for Scored { feature, cost } in features {
                        let probe = &material.probes[*feature as usize];
                        *cost = match material.layout.kind {
                            FeatureKind::Lbp => searcher.lbp_cost(probe),
                            FeatureKind::Haar | FeatureKind::HaarTilted => searcher.haar_cost(simd, probe),
                        };
                    }
                })
            },
        );
    }
}

impl TrainingEngine for CpuTrainer {
    fn timings(&mut self, elapsed: Duration) -> Timings {
        Timings::on_cpu(elapsed)
    }

    fn load_backgrounds(&mut self, _: &Backgrounds) -> Result<()> {
        Ok(())
    }

    fn scan(
        &mut self,
        from: &Backgrounds,
        cascade: &FlatCascade,
        window: Size,
        tiles: &[MiningTile],
    ) -> Result<Vec<Survivors>> {
        let survivors = tiles.par_iter().with_min_len(16).map_init(
            || scan::TileScanner::new(cascade, window),
            |scanner, tile| vectorized!({ scanner.scan(from, tile) }),
        );
        Ok(survivors.collect())
    }

    fn load_material(&mut self, from: &Backgrounds, material: Material) -> Result<()> {
        let drawn = material.negatives.par_iter().map_init(Vec::new, |blended, tile| {
            let mut pixels = Vec::new();
            tile.draw(from, material.layout.size, &mut pixels, blended);
            pixels
        });
        let negatives: Vec<_> = drawn.collect();
        let samples: Vec<&[u8]> = material.positives.iter().chain(&negatives).map(Vec::as_slice).collect();
        self.table.fill(material.layout, &samples);
        Ok(())
    }

    fn finalists(
        &mut self,
        material: Material,
        rounds: &mut dyn Iterator<Item = Round>,
        impurity: Impurity,
    ) -> Result<Vec<Finalist>> {
        let mut features = material.unscored();
        for Round { draw, kept, shuffler } in rounds {
            self.score(material, &mut features, &draw, impurity);
            features.select_nth_unstable_by_key(kept - 1, |scored| scored.rank(shuffler));
            features.truncate(kept);
            // Neighbouring features read some of the same rows.
            features.sort_unstable_by_key(|scored| scored.feature);
        }
        features.sort_unstable_by_key(|scored| scored.rank(1));
        let values =
            |scored: Scored| self.table.values(material.layout.kind, &material.probes[scored.feature as usize]);
        Ok(features.into_iter().map(|scored| Finalist { scored, values: values(scored) }).collect())
    }
}
