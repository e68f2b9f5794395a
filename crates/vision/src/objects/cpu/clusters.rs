//! k-means, and labelling samples with their nearest cluster.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, i32x16};
use rayon::prelude::*;

use super::descriptors::{LANES, ROWS_PER_TASK, SampleBlock, Samples};
use crate::objects::codebook::{
    BACKGROUND, CHANNELS, Channels, Cluster, Clustering, Codebook, FINE_ENOUGH, MIN_RADIUS,
};
use crate::objects::grid::{CELL, REACH, SampleGrid};
use crate::runtime::simd::level;

/// A centre `c`, as the terms of `256 (c·c - 2 c·x) + label`, whose least value over all centres holds both the nearest
/// one's label and its distance. The 512 of `c·x` is shared out, so that both sides fit 16 bits.
struct Centre {
    /// Each is the factors of two channels.
    factors: [i32; CHANNELS / 2],
    constant: i32,
}

impl Centre {
    fn new(label: usize, centre: [i8; CHANNELS], channels: Channels) -> Self {
        let centre: [i16; CHANNELS] = std::array::from_fn(|c| if channels.has(c) { centre[c].into() } else { 0 });
        let squared_length: i32 = centre.iter().map(|&value| i32::from(value).pow(2)).sum();
        Self { factors: bytemuck::cast(centre.map(|value| -32 * value)), constant: 256 * squared_length + label as i32 }
    }

    fn all(clusters: &[Cluster], channels: Channels) -> Vec<Self> {
        clusters.iter().enumerate().map(|(label, cluster)| Self::new(label, cluster.centre, channels)).collect()
    }
}

/// For each sample, 256 times the squared distance to the nearest centre, plus that centre's label.
#[inline(always)]
fn nearest<S: Simd>(simd: S, block: &SampleBlock, centres: &[Centre], channels: Channels) -> i32x16<S> {
    let (mut pairs, mut squared_length) = ([i16x32::splat(simd, 0); CHANNELS / 2], i32x16::splat(simd, 0));
    for (index, pair) in pairs.iter_mut().enumerate() {
        let [even, odd] =
            [2 * index, 2 * index + 1].map(|channel| (&block[channel], 16 * i16::from(channels.has(channel))));
        let mut values = [[0; 2]; LANES];
        for (lane, values) in values.iter_mut().enumerate() {
            *values = [i16::from(even.0[lane]) * even.1, i16::from(odd.0[lane]) * odd.1];
        }
        *pair = i16x32::from_slice(simd, values.as_flattened());
        squared_length += pair.pairwise_dot_product(*pair);
    }
    let mut least = i32x16::splat(simd, i32::MAX);
    for centre in centres {
        let mut key = i32x16::splat(simd, centre.constant);
        for (pair, &factors) in pairs.iter().zip(&centre.factors) {
            key += pair.pairwise_dot_product(i32x16::splat(simd, factors).bitcast::<i16x32<S>>());
        }
        least = least.min(key);
    }
    least + squared_length
}

pub(super) fn k_means(samples: &Samples, problem: &Clustering) -> Vec<Cluster> {
    const BLOCKS_PER_TASK: usize = 128;
    let points: Vec<_> = problem.points.iter().map(|&index| samples.descriptor(index as usize)).collect();
    let as_block = |points: &[[i8; CHANNELS]]| -> SampleBlock {
        std::array::from_fn(|channel| std::array::from_fn(|lane| points.get(lane).map_or(0, |point| point[channel])))
    };
    let blocks: Vec<SampleBlock> = points.chunks(LANES).map(as_block).collect();
    let mut keys = vec![[0; LANES]; blocks.len()];
    let mut clusters = dispatch!(level(), simd => first_centres(simd, &points, &blocks, problem));
    for round in 0..=problem.rounds {
        let centres = Centre::all(&clusters, problem.channels);
        keys.par_chunks_mut(BLOCKS_PER_TASK).zip(blocks.par_chunks(BLOCKS_PER_TASK)).for_each(|(keys, blocks)| {
            dispatch!(level(), simd => for (keys, block) in keys.iter_mut().zip(blocks) {
                nearest(simd, block, &centres, problem.channels).store_slice(keys);
            })
        });
        match round < problem.rounds {
            true => move_centres(&mut clusters, &points, keys.as_flattened()),
            false => measure_radii(&mut clusters, &keys.as_flattened()[..points.len()], problem.alpha),
        }
    }
    clusters
}

/// k-means++: each centre is a point drawn in proportion to its squared distance from the centres before it.
#[inline(always)]
fn first_centres<S: Simd>(
    simd: S,
    points: &[[i8; CHANNELS]],
    blocks: &[SampleBlock],
    problem: &Clustering,
) -> Vec<Cluster> {
    let mut distances = vec![[0; LANES]; blocks.len()];
    distances.as_flattened_mut()[..points.len()].fill(1 << 17);
    let mut clusters = Vec::new();
    for &draw in &problem.draws {
        let total: i32 = distances.as_flattened().iter().sum();
        if (total as usize) < points.len() * FINE_ENOUGH {
            break;
        }
        let (mut left, mut chosen) = (((u64::from(draw) * total as u64) >> 32) as i32, 0);
        for (index, &distance) in distances.as_flattened().iter().enumerate() {
            left -= distance;
            if left < 0 {
                chosen = index;
                break;
            }
        }
        clusters.push(Cluster { centre: points[chosen], limit: 0 });
        let centre = [Centre::new(0, points[chosen], problem.channels)];
        for (distances, block) in distances.iter_mut().zip(blocks) {
            let distance = nearest(simd, block, &centre, problem.channels) >> 8;
            distance.min(i32x16::from_slice(simd, distances)).store_slice(distances);
        }
    }
    clusters
}

fn move_centres(clusters: &mut [Cluster], points: &[[i8; CHANNELS]], keys: &[i32]) {
    let mut tallies = [([0_i32; CHANNELS], 0_i32); 256];
    for (point, key) in points.iter().zip(keys) {
        let (sums, members) = &mut tallies[(key & 255) as usize];
        sums.iter_mut().zip(point).for_each(|(sum, &value)| *sum += i32::from(value));
        *members += 1;
    }
    for (cluster, &(sums, members)) in clusters.iter_mut().zip(&tallies).filter(|(_, tally)| tally.1 > 0) {
        cluster.centre = sums.map(|sum| (sum + members / 2).div_euclid(members) as i8);
    }
}

fn measure_radii(clusters: &mut [Cluster], keys: &[i32], alpha: u32) {
    let mut tallies = [(0_u32, 0_u32); 256];
    for key in keys {
        let (quarters, members) = &mut tallies[(key & 255) as usize];
        *quarters += ((key >> 8) as u32 * 16).isqrt();
        *members += 1;
    }
    for (cluster, (quarters, members)) in clusters.iter_mut().zip(tallies) {
        let radius = (quarters / members.max(1)).max(MIN_RADIUS);
        cluster.limit = (radius * alpha / 256).pow(2) / 16;
    }
}

/// A label for each sample, with background all around: to whole cells, and then as far as a pair reaches.
#[derive(Default)]
pub(super) struct Labels {
    pub grid: SampleGrid,
    pub values: Vec<u8>,
}

impl Labels {
    /// The row length and the number of rows.
    pub fn layout(grid: SampleGrid) -> (usize, usize) {
        (grid.columns.next_multiple_of(LANES) + 2 * REACH, grid.rows.next_multiple_of(CELL) + 2 * REACH)
    }

    /// Lays `weights` out as labels are, with zeros around them.
    pub fn pad(weights: &[i8], grid: SampleGrid, padded: &mut Vec<i8>) {
        let (stride, rows) = Self::layout(grid);
        padded.clear();
        padded.resize(stride * rows, 0);
        for (padded, weights) in padded.chunks_mut(stride).skip(REACH).zip(weights.chunks(grid.columns)) {
            padded[REACH..][..grid.columns].copy_from_slice(weights);
        }
    }

    pub fn quantise(&mut self, samples: &Samples, codebook: Codebook) {
        self.grid = samples.grid;
        let ((stride, rows), columns) = (Self::layout(self.grid), self.grid.columns);
        self.values.clear();
        self.values.resize(stride * rows, BACKGROUND);
        let channels = if samples.is_grey { codebook.channels.without_colour() } else { codebook.channels };
        let (centres, mut limits) = (Centre::all(codebook.clusters, channels), [0; 256]);
        limits.iter_mut().zip(codebook.clusters).for_each(|(limit, cluster)| *limit = cluster.limit);
        let rows = self.values[REACH * stride..].par_chunks_mut(stride);
        rows.zip(samples.blocks.par_chunks(samples.blocks_in_row())).with_min_len(ROWS_PER_TASK).for_each(
            |(labels, blocks)| {
                dispatch!(level(), simd => {
                    for (labels, block) in labels[REACH..].as_chunks_mut::<LANES>().0.iter_mut().zip(blocks) {
                        let keys = nearest(simd, block, &centres, channels);
                        for (label, &key) in labels.iter_mut().zip(keys.as_slice()) {
                            let is_member = (key >> 8) as u32 <= limits[(key & 255) as usize];
                            *label = if is_member { key as u8 } else { BACKGROUND };
                        }
                    }
                });
                labels[REACH + columns..].fill(BACKGROUND);
            },
        );
    }
}
