//! One thread's share of a search.

use crate::Device;
use crate::features::matching::Nearest;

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
