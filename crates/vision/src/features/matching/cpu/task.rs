//! One thread's share of a search.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use crate::Device;
use crate::features::matching::Nearest;
use crate::runtime::simd::lanes_of;

/// Queries that share each load of candidates.
pub(super) const TOGETHER: usize = 4;

/// The nearest query so far of each of sixteen candidates. It makes the cross-check almost free.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Backward {
    pub costs: [u32; 16],
    pub queries: [u32; 16],
}

/// A stretch of the queries, which one thread searches for.
pub(super) struct Task<'a> {
    /// Says when to stop.
    pub device: &'a Device,
    pub first: usize,
    pub rows: &'a [u8],
    pub nearest: &'a mut [Nearest],
    pub backward: &'a mut [Backward],
}

impl Task<'_> {
    /// Records the costs of the task's queries from `query` on, to one block of sixteen of the `candidates`.
    ///
    /// A short group of queries is filled up with copies of its last one, which lose every tie to it.
    #[inline(always)]
    pub fn record<S: Simd>(
        &mut self,
        simd: S,
        query: usize,
        block: usize,
        candidates: usize,
        costs: [u32x16<S>; TOGETHER],
    ) {
        let backward = &mut self.backward[block];
        let mut least = u32x16::from_slice(simd, &backward.costs);
        let mut owners = u32x16::from_slice(simd, &backward.queries);
        for (query, costs) in ((self.first + query) as u32..).zip(costs) {
            owners = costs.simd_lt(least).select(u32x16::splat(simd, query), owners);
            least = least.min(costs);
        }
        *backward = Backward { costs: least.to_array(), queries: owners.to_array() };
        for (costs, found) in costs.into_iter().zip(&mut self.nearest[query..]) {
            for lane in lanes_of(costs.simd_lt(found.costs[1]).to_bitmask()).map(|lane| lane % 16) {
                if 16 * block + lane < candidates {
                    found.offer(costs.to_array()[lane], (16 * block + lane) as u32);
                }
            }
        }
    }
}
