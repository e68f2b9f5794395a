//! Searching on the CPU. The candidates are transposed, so that a vector holds the same part of many of them.

mod bits;
mod bytes;
mod numbers;
mod task;

use fearless_simd::dispatch;
use rayon::prelude::*;

use self::task::{Backward, Task};
use super::{Match, MatchOptions, Matches, Metric, Nearest, total_compared};
use crate::features::Descriptors;
use crate::{Device, Result, simd};

const MIN_QUERIES_PER_TASK: usize = 64;

pub struct CpuMatcher {
    device: Device,
    bits: bits::BitCandidates,
    bytes: bytes::ByteCandidates,
    numbers: numbers::NumberCandidates,
    nearest: Vec<Nearest>,
    /// For each task, all blocks of candidates.
    backward: Vec<Backward>,
}

impl CpuMatcher {
    pub fn new(device: &Device) -> Self {
        let (bits, bytes, numbers, nearest, backward) = Default::default();
        Self { device: device.clone(), bits, bytes, numbers, nearest, backward }
    }

    pub fn matches(
        &mut self,
        options: &MatchOptions,
        metric: Metric,
        query: &Descriptors,
        train: &Descriptors,
    ) -> Result<Matches> {
        options.report(metric, query.len() as u64 * train.len() as u64, |metric| {
            self.two_nearest(metric, query.bytes(), train.bytes())?;
            let pairs = self.nearest.iter().enumerate().filter_map(|(query, nearest)| {
                let [best, second] = nearest.as_matches(query, metric);
                let second = second.map_or(metric.absent_distance(), |second| second.distance);
                best.filter(|best| options.ratio >= 1.0 || best.distance < options.ratio * second)
            });
            let pairs = pairs.filter(|pair| !options.cross_check || self.is_mutual(pair, train.len()));
            Ok((pairs.collect(), total_compared(&self.nearest)))
        })
    }

    fn is_mutual(&self, pair: &Match, trains: usize) -> bool {
        let (block, lane) = (pair.train as usize / 16, pair.train as usize % 16);
        let by_task = self.backward[block..].iter().step_by(trains.div_ceil(16));
        by_task.map(|best| (best.costs[lane], best.queries[lane])).min().is_some_and(|best| best.1 == pair.query)
    }

    pub(super) fn two_nearest(&mut self, metric: Metric, query: &[u8], train: &[u8]) -> Result<&[Nearest]> {
        let bytes = metric.bytes();
        let (queries, blocks) = (query.len() / bytes, (train.len() / bytes).div_ceil(16));
        match metric {
            Metric::Euclidean(length) => self.numbers.load(train, length),
            Metric::Bytes => self.bytes.load(train),
            Metric::Hamming | Metric::Saccadic(_) => self.bits.load(train, metric),
        }
        let per_task = queries.div_ceil(2 * rayon::current_num_threads()).max(MIN_QUERIES_PER_TASK);
        let none = [u32::MAX; 16];
        self.backward.clear();
        self.backward.resize(queries.div_ceil(per_task) * blocks, Backward { costs: none, queries: none });
        self.nearest.clear();
        self.nearest.resize(queries, Nearest::NONE);

        let backward = self.backward.par_chunks_mut(blocks.max(1));
        let tasks = (query.par_chunks(per_task * bytes), self.nearest.par_chunks_mut(per_task), backward);
        tasks.into_par_iter().enumerate().try_for_each(|(index, (rows, nearest, backward))| {
            let task = Task { device: &self.device, first: index * per_task, rows, nearest, backward };
            dispatch!(simd::level(), simd => match metric {
                Metric::Euclidean(64) => self.numbers.search::<_, 64>(simd, task),
                Metric::Euclidean(_) => self.numbers.search::<_, 128>(simd, task),
                Metric::Bytes => self.bytes.search(simd, task),
                Metric::Hamming | Metric::Saccadic(_) => self.bits.search(simd, task, train, metric),
            })
        })?;
        Ok(&self.nearest)
    }
}
