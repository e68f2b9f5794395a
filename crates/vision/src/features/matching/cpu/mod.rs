//! Searching on the CPU. The candidates are transposed, so that a vector holds the same word of sixteen of them.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, u8x64, u32x16};
use rayon::prelude::*;

use super::{Match, MatchOptions, Matches, Metric, Nearest, total_compared};
use crate::features::Descriptors;
use crate::simd::lanes_of;
use crate::{Device, Result, simd};

/// Queries that share each load of candidates.
const TOGETHER: usize = 4;
const MIN_QUERIES_PER_TASK: usize = 64;
/// The words that the saccade looks at.
const COARSE_WORDS: usize = 4;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([u32; 16]);

/// The nearest query so far of each of sixteen candidates. It makes the cross-check almost free.
#[derive(Clone, Copy)]
struct Backward {
    costs: Lanes,
    queries: Lanes,
}

/// A stretch of the queries, which one thread searches for.
struct Task<'a> {
    /// Says when to stop.
    device: &'a Device,
    first: usize,
    rows: &'a [u8],
    nearest: &'a mut [Nearest],
    backward: &'a mut [Backward],
}

pub struct CpuMatcher {
    device: Device,
    transposed: Vec<Lanes>,
    nearest: Vec<Nearest>,
    /// For each task, all blocks of candidates.
    backward: Vec<Backward>,
}

impl CpuMatcher {
    pub fn new(device: &Device) -> Self {
        Self { device: device.clone(), transposed: Vec::new(), nearest: Vec::new(), backward: Vec::new() }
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
        by_task.map(|best| (best.costs.0[lane], best.queries.0[lane])).min().is_some_and(|best| best.1 == pair.query)
    }

    pub(super) fn two_nearest(&mut self, metric: Metric, query: &[u8], train: &[u8]) -> Result<&[Nearest]> {
        let bytes = metric.bytes();
        let (queries, trains) = (query.len() / bytes, train.len() / bytes);
        let (blocks, words) =
            (trains.div_ceil(16), if let Metric::Saccadic(_) = metric { COARSE_WORDS } else { bytes / 4 });
        self.transposed.resize(blocks * words, Lanes::default());
        for (index, row) in train.chunks(bytes).enumerate() {
            for (lanes, word) in self.transposed[index / 16 * words..][..words].iter_mut().zip(row.as_chunks().0) {
                lanes.0[index % 16] = u32::from_ne_bytes(*word);
            }
        }
        let per_task = queries.div_ceil(2 * rayon::current_num_threads()).max(MIN_QUERIES_PER_TASK);
        let none = Lanes([u32::MAX; 16]);
        self.backward.clear();
        self.backward.resize(queries.div_ceil(per_task) * blocks, Backward { costs: none, queries: none });
        self.nearest.clear();
        self.nearest.resize(queries, Nearest::NONE);

        let (transposed, backward) = (&self.transposed[..], self.backward.par_chunks_mut(blocks.max(1)));
        let tasks = (query.par_chunks(per_task * bytes), self.nearest.par_chunks_mut(per_task), backward);
        tasks.into_par_iter().enumerate().try_for_each(|(index, (rows, nearest, backward))| {
            let task = Task { device: &self.device, first: index * per_task, rows, nearest, backward };
            dispatch!(simd::level(), simd => match metric {
                Metric::Hamming => search::<_, 16>(simd, task, transposed, trains),
                Metric::Euclidean => search::<_, 64>(simd, task, transposed, trains),
                Metric::Saccadic(threshold) => search_by_saccade(simd, task, transposed, train, threshold),
            })
        })?;
        Ok(&self.nearest)
    }
}

/// The Hamming distances from each query to sixteen candidates, over as many words as `block` has.
#[inline(always)]
fn hamming<S: Simd, const WORDS: usize, const QUERIES: usize>(
    simd: S,
    queries: &[[u32; WORDS]; QUERIES],
    block: &[Lanes; WORDS],
) -> [u32x16<S>; QUERIES] {
    // Counts are kept by the byte, which every instruction set does well. Sixteen words add up to at most 128.
    let mut counts = [u8x64::splat(simd, 0); QUERIES];
    for word in 0..WORDS {
        let lanes = u32x16::from_slice(simd, &block[word].0);
        for query in 0..QUERIES {
            counts[query] += (lanes ^ queries[query][word]).bitcast::<u8x64<S>>().count_ones();
        }
    }
    let mut distances = [u32x16::splat(simd, 0); QUERIES];
    for query in 0..QUERIES {
        distances[query] = simd.pairwise_widening_add_u16x32(simd.pairwise_widening_add_u8x64(counts[query]));
    }
    distances
}

/// The bits of the squared distances, each summed in the order that the GPU sums it.
#[inline(always)]
fn euclidean<S: Simd, const WORDS: usize>(
    simd: S,
    queries: &[[u32; WORDS]; TOGETHER],
    block: &[Lanes; WORDS],
) -> [u32x16<S>; TOGETHER] {
    let mut sums = [f32x16::splat(simd, 0.0); TOGETHER];
    for word in 0..WORDS {
        let lanes: f32x16<S> = u32x16::from_slice(simd, &block[word].0).bitcast();
        for query in 0..TOGETHER {
            let difference = lanes - f32::from_bits(queries[query][word]);
            sums[query] += difference * difference;
        }
    }
    [sums[0].bitcast(), sums[1].bitcast(), sums[2].bitcast(), sums[3].bitcast()]
}

#[inline(always)]
fn search<S: Simd, const WORDS: usize>(simd: S, task: Task, transposed: &[Lanes], count: usize) -> Result<()> {
    let groups = task.rows.chunks(TOGETHER * WORDS * 4).zip(task.nearest.chunks_mut(TOGETHER));
    for (first, (rows, nearest)) in (task.first as u32..).step_by(TOGETHER).zip(groups) {
        task.device.check_stop()?;
        // A short group is filled up with copies of its last query, which lose every tie to it.
        let (rows, mut found) = (rows.chunks(WORDS * 4), [Nearest::NONE; TOGETHER]);
        let mut queries = [[0_u32; WORDS]; TOGETHER];
        for (index, row) in rows.enumerate() {
            queries[index..].fill(bytemuck::pod_read_unaligned(row));
        }
        for (index, (block, backward)) in transposed.as_chunks::<WORDS>().0.iter().zip(&mut *task.backward).enumerate()
        {
            let costs = if WORDS == 16 { hamming(simd, &queries, block) } else { euclidean(simd, &queries, block) };
            let mut least = u32x16::from_slice(simd, &backward.costs.0);
            let mut owners = u32x16::from_slice(simd, &backward.queries.0);
            for (query, costs) in (first..).zip(costs) {
                owners = costs.simd_lt(least).select(u32x16::splat(simd, query), owners);
                least = least.min(costs);
            }
            *backward = Backward { costs: Lanes(least.to_array()), queries: Lanes(owners.to_array()) };
            for query in 0..TOGETHER {
                for lane in lanes_of(costs[query].simd_lt(found[query].costs[1]).to_bitmask()).map(|lane| lane % 16) {
                    if 16 * index + lane < count {
                        found[query].offer(costs[query].to_array()[lane], (16 * index + lane) as u32);
                    }
                }
            }
        }
        nearest.copy_from_slice(&found[..nearest.len()]);
    }
    Ok(())
}

/// Lists the candidates that pass on their first 128 bits, a stretch at a time, and compares only those in full.
#[inline(always)]
fn search_by_saccade<S: Simd>(simd: S, task: Task, coarse: &[Lanes], train: &[u8], threshold: u32) -> Result<()> {
    const STRETCH: usize = 128;
    let (train, mut passed) = (train.as_chunks::<64>().0, [0; 16 * STRETCH]);
    for (first, blocks) in (0..).step_by(16 * STRETCH).zip(coarse.as_chunks::<COARSE_WORDS>().0.chunks(STRETCH)) {
        for (number, (query, nearest)) in
            (task.first as u32..).zip(task.rows.as_chunks::<64>().0.iter().zip(&mut *task.nearest))
        {
            task.device.check_stop()?;
            let start: [u32; COARSE_WORDS] = bytemuck::pod_read_unaligned(&query[..4 * COARSE_WORDS]);
            let (mut indexes, mut count) = (u32x16::from_fn(simd, |lane| (first + lane) as u32), 0);
            for block in blocks {
                let passes = hamming(simd, &[start], block)[0].simd_le(threshold);
                indexes.compress(passes).store_slice(&mut passed[count..count + 16]);
                count += passes.to_bitmask().count_ones() as usize;
                indexes += 16;
            }
            let query: [u64; 8] = bytemuck::cast(*query);
            for &index in &passed[..count] {
                let Some(candidate) = train.get(index as usize) else { break };
                let (candidate, mut cost): ([u64; 8], _) = (bytemuck::cast(*candidate), 0);
                for word in 0..8 {
                    cost += (query[word] ^ candidate[word]).count_ones();
                }
                nearest.offer(cost, index);
                nearest.compared += 1;
                let (backward, lane) = (&mut task.backward[index as usize / 16], index as usize % 16);
                if cost < backward.costs.0[lane] {
                    (backward.costs.0[lane], backward.queries.0[lane]) = (cost, number);
                }
            }
        }
    }
    Ok(())
}
