//! Finding the background windows that the stages so far still accept.

use rayon::prelude::*;

use super::engine::{Survivors, TrainingEngine};
use super::layout::IntegralLayout;
use super::stage::{FlatCascade, Stage};
use super::tiles::{MiningTile, Tiling};
use super::{Backgrounds, FeatureKind};
use crate::Result;
use crate::geometry::Size;

/// The least and most tiles in one scan. Results do not depend on them.
const BATCH: (u64, u64) = (1 << 10, 1 << 14);

/// What a search of the backgrounds found.
pub(super) struct Survey {
    /// The tiles that have survivors.
    tiles: Vec<(MiningTile, Survivors)>,
    pub survivors: u64,
    /// The windows that were looked at, taking all tiles to be of the mean size.
    pub windows: u64,
}

pub(super) struct Miner<'a> {
    backgrounds: &'a Backgrounds,
    kind: FeatureKind,
    window: Size,
    tiling: Tiling,
    /// Tiles known to have no survivors. A cascade only grows stricter, so they are never scanned again.
    spent: Vec<bool>,
}

impl<'a> Miner<'a> {
    pub fn new(backgrounds: &'a Backgrounds, kind: FeatureKind, window: Size, tiling: Tiling) -> Self {
        Self { backgrounds, kind, window, spent: vec![false; tiling.tiles as usize], tiling }
    }

    /// Scans tiles in a scattered order, until `enough` of them have survivors or none is left.
    ///
    /// Neighbouring windows are nearly alike, so it is the number of tiles that makes negatives varied.
    /// `progress` gets that number so far.
    pub fn survey(
        &mut self,
        engine: &mut dyn TrainingEngine,
        stages: &[Stage],
        enough: usize,
        random: &mut fastrand::Rng,
        progress: &mut dyn FnMut(usize) -> Result<()>,
    ) -> Result<Survey> {
        let cascade =
            FlatCascade::new(stages, IntegralLayout { kind: self.kind, size: MiningTile::largest(self.window) });
        let total = self.tiling.tiles;
        let (start, stride) = (random.u64(..total.max(1)), scattering_stride(total));
        let mut order =
            std::iter::successors(Some(start), |number| Some((number + stride) % total.max(1))).zip(1..=total);
        let (mut live, mut visited, mut batch_size) = (Vec::new(), total, BATCH.0);
        while live.len() < enough {
            progress(live.len())?;
            let unspent = order.by_ref().filter(|&(number, _)| !self.spent[number as usize]);
            let batch: Vec<_> = unspent.take(batch_size as usize).collect();
            if batch.is_empty() {
                break;
            }
            let tiles: Vec<_> =
                batch.par_iter().with_min_len(256).map(|&(number, _)| self.tiling.tile(number)).collect();
            let mut results = engine.scan(self.backgrounds, &cascade, self.window, &tiles)?;
            let scanned = results.par_iter_mut().zip(&tiles).with_min_len(256);
            scanned.for_each(|(survivors, tile)| tile.drop_occupied(self.backgrounds, self.window, survivors));
            let before = live.len();
            for (((number, place), tile), survivors) in batch.into_iter().zip(tiles).zip(results) {
                if survivors.iter().all(|&row| row == 0) {
                    self.spent[number as usize] = true;
                } else if live.len() < enough {
                    live.push((tile, survivors));
                    visited = if live.len() == enough { place } else { total };
                }
            }
            let still_needed = batch_size * (enough - live.len()) as u64 / (live.len() - before).max(1) as u64;
            batch_size = still_needed.clamp(BATCH.0, BATCH.1);
        }
        let survivors = live.iter().flat_map(|(_, rows)| rows).map(|row| u64::from(row.count_ones())).sum();
        let windows = u128::from(self.tiling.windows) * u128::from(visited) / u128::from(total.max(1));
        Ok(Survey { tiles: live, survivors, windows: (windows as u64).max(survivors) })
    }
}

impl Survey {
    /// Up to `wanted` survivors: one at random from each of as many equal runs.
    pub fn pick(&self, wanted: usize, random: &mut fastrand::Rng) -> Vec<MiningTile> {
        let count = self.survivors.min(wanted as u64);
        let run_start = |run: u64| run * self.survivors / count;
        let mut picks = (0..count).map(|run| random.u64(run_start(run)..run_start(run + 1))).peekable();
        let (mut windows, mut passed) = (Vec::new(), 0);
        for (tile, survivors) in &self.tiles {
            for (row, &bits) in (0..).zip(survivors).filter(|&(_, &bits)| bits != 0) {
                let end = passed + u64::from(bits.count_ones());
                while let Some(pick) = picks.next_if(|&pick| pick < end) {
                    let from_pick = (passed..pick).fold(bits, |bits, _| bits & (bits - 1));
                    windows.push(tile.window_at(from_pick.trailing_zeros(), row));
                }
                passed = end;
            }
        }
        windows
    }
}

/// A stride that visits all of `0..count` once, and whose every prefix is spread evenly: about the golden section.
fn scattering_stride(count: u64) -> u64 {
    fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    ((count as f64 * 0.618_033_988_749_895) as u64..count).find(|&stride| gcd(count, stride) == 1).unwrap_or(1)
}
