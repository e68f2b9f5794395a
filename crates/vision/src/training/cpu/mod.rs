//! Training's heavy work on vectors and threads.

mod scan;
mod search;

use std::time::Duration;

use fearless_simd::dispatch;
use rayon::prelude::*;

use super::engine::{Draw, Impurity, Material, Survivors, TrainingEngine};
use super::integrals::SampleTable;
use super::stage::FlatCascade;
use super::tiles::MiningTile;
use super::{Backgrounds, FeatureKind};
use crate::geometry::Size;
use crate::runtime::simd::{self, vectorized};
use crate::{Result, Timings};

#[derive(Default)]
pub(super) struct CpuTrainer {
    drawn: SampleTable,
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

    fn load_material(&mut self, _: Material) -> Result<()> {
        Ok(())
    }

    fn costs(&mut self, material: Material, features: &[u32], draw: &Draw, impurity: Impurity) -> Result<Vec<f32>> {
        const FEATURES_PER_TASK: usize = 32;
        self.drawn.gather(material.table, &draw.samples);
        let mut costs = vec![0.0; features.len()];
        costs.par_chunks_mut(FEATURES_PER_TASK).zip(features.par_chunks(FEATURES_PER_TASK)).for_each_init(
            || search::Searcher::new(&self.drawn, draw, impurity),
            |searcher, (costs, features)| {
                dispatch!(simd::level(), simd => {
                    for (cost, &feature) in costs.iter_mut().zip(features) {
                        let probe = &material.probes[feature as usize];
                        *cost = match material.kind {
                            FeatureKind::Lbp => searcher.lbp_cost(probe),
                            FeatureKind::Haar | FeatureKind::HaarTilted => searcher.haar_cost(simd, probe),
                        };
                    }
                })
            },
        );
        Ok(costs)
    }
}
