//! Searching on the CPU. The candidates are transposed, so that a vector holds the same word of sixteen of them.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, u8x64, u32x16};
use rayon::prelude::*;

use super::{Match, MatchOptions, Matches, Metric, Nearest, total_compared};
use crate::features::Descriptors;
use crate::{Result, simd};

/// Queries that share each load of candidates.
const TOGETHER: usize = 4;
const QUERIES_PER_TASK: usize = 64;
/// The words that the saccade looks at.
const COARSE_WORDS: usize = 4;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([u32; 16]);

#[derive(Default)]
pub struct CpuMatcher {
    transposed: Vec<Lanes>,
    nearest: Vec<Nearest>,
    chosen: Vec<u8>,
}

impl CpuMatcher {
    pub fn matches(
        &mut self,
        options: &MatchOptions,
        metric: Metric,
        query: &Descriptors,
        train: &Descriptors,
    ) -> Result<Matches> {
        let candidates = query.len() as u64 * train.len() as u64;
        options.report(metric, candidates, |metric| Ok(self.pairs(options, metric, query.bytes(), train.bytes())))
    }

    fn pairs(&mut self, options: &MatchOptions, metric: Metric, query: &[u8], train: &[u8]) -> (Vec<Match>, u64) {
        let nearest = self.two_nearest(metric, query, train);
        let clear_winners = nearest.iter().enumerate().filter_map(|(query, nearest)| {
            let [best, second] = nearest.as_matches(query, metric);
            let second = second.map_or(metric.absent_distance(), |second| second.distance);
            best.filter(|best| options.ratio >= 1.0 || best.distance < options.ratio * second)
        });
        let (mut pairs, compared): (Vec<_>, _) = (clear_winners.collect(), total_compared(nearest));
        if options.cross_check {
            // Only the descriptors that were chosen need to look back.
            let (mut chosen, bytes) = (std::mem::take(&mut self.chosen), metric.bytes());
            chosen.clear();
            pairs.iter().for_each(|pair| chosen.extend_from_slice(&train[pair.train as usize * bytes..][..bytes]));
            let mut backward = self.two_nearest(metric, &chosen, query).iter();
            pairs.retain(|pair| backward.next().is_some_and(|nearest| nearest.indexes[0] == pair.query));
            self.chosen = chosen;
        }
        (pairs, compared)
    }

    pub(super) fn two_nearest(&mut self, metric: Metric, query: &[u8], train: &[u8]) -> &[Nearest] {
        let bytes = metric.bytes();
        let (count, words) =
            (train.len() / bytes, if let Metric::Saccadic(_) = metric { COARSE_WORDS } else { bytes / 4 });
        self.transposed.resize(count.div_ceil(16) * words, Lanes::default());
        for (index, row) in train.chunks(bytes).enumerate() {
            for (lanes, word) in self.transposed[index / 16 * words..][..words].iter_mut().zip(row.as_chunks().0) {
                lanes.0[index % 16] = u32::from_ne_bytes(*word);
            }
        }
        self.nearest.clear();
        self.nearest.resize(query.len() / bytes, Nearest::NONE);
        let (transposed, queries) = (&self.transposed[..], query.par_chunks(QUERIES_PER_TASK * bytes));
        self.nearest.par_chunks_mut(QUERIES_PER_TASK).zip(queries).for_each(|(nearest, query)| {
            dispatch!(simd::level(), simd => match metric {
                Metric::Hamming => search::<_, 16>(simd, query, transposed, count, nearest),
                Metric::Euclidean => search::<_, 64>(simd, query, transposed, count, nearest),
                Metric::Saccadic(threshold) => search_by_saccade(simd, query, transposed, train, threshold, nearest),
            })
        });
        &self.nearest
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
fn search<S: Simd, const WORDS: usize>(
    simd: S,
    query: &[u8],
    transposed: &[Lanes],
    count: usize,
    nearest: &mut [Nearest],
) {
    for (rows, nearest) in query.chunks(TOGETHER * WORDS * 4).zip(nearest.chunks_mut(TOGETHER)) {
        let (mut queries, mut found) = ([[0_u32; WORDS]; TOGETHER], [Nearest::NONE; TOGETHER]);
        bytemuck::bytes_of_mut(&mut queries)[..rows.len()].copy_from_slice(rows);
        for (index, block) in transposed.as_chunks::<WORDS>().0.iter().enumerate() {
            let costs = if WORDS == 16 { hamming(simd, &queries, block) } else { euclidean(simd, &queries, block) };
            for query in 0..TOGETHER {
                let mut nearer = costs[query].simd_lt(found[query].costs[1]).to_bitmask();
                while nearer != 0 {
                    let lane = nearer.trailing_zeros() as usize % 16;
                    if 16 * index + lane < count {
                        found[query].offer(costs[query].to_array()[lane], (16 * index + lane) as u32);
                    }
                    nearer &= nearer - 1;
                }
            }
        }
        nearest.copy_from_slice(&found[..nearest.len()]);
    }
}

/// Lists the candidates that pass on their first 128 bits, a stretch at a time, and compares only those in full.
#[inline(always)]
fn search_by_saccade<S: Simd>(
    simd: S,
    query: &[u8],
    coarse: &[Lanes],
    train: &[u8],
    threshold: u32,
    nearest: &mut [Nearest],
) {
    const STRETCH: usize = 128;
    let (train, mut passed) = (train.as_chunks::<64>().0, [0; 16 * STRETCH]);
    for (first, blocks) in (0..).step_by(16 * STRETCH).zip(coarse.as_chunks::<COARSE_WORDS>().0.chunks(STRETCH)) {
        for (query, nearest) in query.as_chunks::<64>().0.iter().zip(&mut *nearest) {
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
            }
        }
    }
}
