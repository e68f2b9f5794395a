//! How descriptors are compared, and the record of a query's best candidates.

use bytemuck::{Pod, Zeroable};

/// Two descriptors that are alike.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[non_exhaustive]
pub struct Match {
    /// The index in the first set: the object's, for a [`Finder`](crate::features::Finder).
    pub query: u32,
    /// The index in the second set: the scene's.
    pub train: u32,
    /// The number of bits that differ, or the Euclidean distance.
    pub distance: f32,
}

impl Match {
    /// A match of your own, for [`fit_homography`](crate::features::fit_homography).
    pub const fn new(query: u32, train: u32, distance: f32) -> Self {
        Self { query, train, distance }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Metric {
    Hamming,
    /// With the most bits of the first 128 that may differ.
    Saccadic(u32),
    /// Between this many floats.
    Euclidean(usize),
    /// Euclidean, between 128 bytes.
    Bytes,
}

impl Metric {
    pub fn bytes(self) -> usize {
        match self {
            Self::Hamming | Self::Saccadic(_) => 64,
            Self::Euclidean(numbers) => 4 * numbers,
            Self::Bytes => 128,
        }
    }

    #[inline(always)]
    pub fn distance(self, cost: u32) -> f32 {
        match self {
            Self::Hamming | Self::Saccadic(_) => cost as f32,
            Self::Euclidean(_) => f32::from_bits(cost).sqrt(),
            Self::Bytes => (cost as f32).sqrt(),
        }
    }

    /// Which of those a cost is, for `distance_of` in `search.cl`.
    pub fn cost_kind(self) -> i32 {
        match self {
            Self::Hamming | Self::Saccadic(_) => 0,
            Self::Euclidean(_) => 1,
            Self::Bytes => 2,
        }
    }

    /// What stands in for the distance of a runner-up that does not exist, or was discarded.
    pub fn absent_distance(self) -> f32 {
        match self {
            Self::Saccadic(threshold) => 4.0 * (threshold + 1) as f32,
            Self::Hamming | Self::Euclidean(_) | Self::Bytes => f32::MAX,
        }
    }
}

/// One query's two nearest neighbours. Of equally near ones, the earlier comes first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Nearest {
    /// The Hamming distance, or the squared Euclidean distance: of floats, its bits, which are ordered like it.
    pub costs: [u32; 2],
    pub indexes: [u32; 2],
    /// How many candidates passed the saccade.
    pub compared: u32,
}

impl Nearest {
    pub const NONE: Self = Self { costs: [u32::MAX; 2], indexes: [u32::MAX; 2], compared: 0 };

    /// Candidates must come in order.
    #[inline(always)]
    pub fn offer(&mut self, cost: u32, index: u32) {
        if cost < self.costs[0] {
            (self.costs, self.indexes) = ([cost, self.costs[0]], [index, self.indexes[0]]);
        } else if cost < self.costs[1] {
            (self.costs[1], self.indexes[1]) = (cost, index);
        }
    }

    #[inline(always)]
    pub fn as_matches(&self, query: usize, metric: Metric) -> [Option<Match>; 2] {
        let at = |rank: usize| {
            let (cost, train) = (self.costs[rank], self.indexes[rank]);
            if train == u32::MAX { None } else { Some(Match::new(query as u32, train, metric.distance(cost))) }
        };
        [at(0), at(1)]
    }
}

pub fn total_compared(nearest: &[Nearest]) -> u64 {
    nearest.iter().map(|nearest| u64::from(nearest.compared)).sum()
}
