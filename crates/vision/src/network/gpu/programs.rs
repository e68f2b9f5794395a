//! Compiling the kernels that a graph needs.

use std::collections::{BTreeMap, BTreeSet};

use kestrel_gpu::{Backend, Gpu, Kernel, Program, Result};
use rayon::prelude::*;

use super::panes::{LEVELS, TILE_COLUMNS, TILE_ROWS};
use crate::network::graph::{Graph, LANES, STEM_TERMS, Source, Unit};
use crate::network::views::{LEAST_RANGE, LEVEL_SAMPLES, OUTLIERS, POSITION_BITS};
use crate::pixels::LAYOUT_HEADER;
use crate::runtime::defines::defines;

const UNIT_THREADS: usize = 128;
/// The groups that share a multiprocessor. With more, a thread has too few registers.
const RESIDENT: usize = 3;
const FETCHED_TOGETHER: usize = 8;

const FROM_STEM: usize = 0;
const FROM_MAP: usize = 1;
const FROM_POOLED: usize = 2;
const FROM_MERGED: usize = 3;
/// The kernel for each of those sources: as it is, with pooling, and for half blocks.
const KERNEL_NAMES: [[&str; 3]; 4] = [
    ["unit_of_stem", "pooling_unit_of_stem", "narrow_unit_of_stem"],
    ["unit_of_map", "pooling_unit_of_map", "narrow_unit_of_map"],
    ["unit_of_pooled", "pooling_unit_of_pooled", "narrow_unit_of_pooled"],
    ["unit_of_merged", "pooling_unit_of_merged", "narrow_unit_of_merged"],
];
/// A place in that table.
type Variant = (usize, usize);
const POOLING: usize = 1;
const NARROW: usize = 2;

/// A program for each variant, and under `None` one of the kernels that are no unit's.
pub struct Programs(BTreeMap<Option<Variant>, Program>);

impl Programs {
    pub fn new(gpu: &Gpu, graph: &Graph) -> Result<Self> {
        let widest = graph.units.iter().map(|unit| unit.input_channels).max().unwrap_or(LANES);
        let mut header = defines!(LANES, STEM_TERMS, POSITION_BITS, MAX_INPUT_CHANNELS = widest)
            + &defines!(TILE_COLUMNS, TILE_ROWS, UNIT_THREADS, FETCHED_TOGETHER, FROM_STEM, FROM_POOLED, FROM_MERGED)
            + &defines!(RESIDENT, LEVELS, LEVEL_SAMPLES, OUTLIERS, LEAST_RANGE);
        header.extend([LAYOUT_HEADER, include_str!("unit.h")]);
        let compile = |variant: Option<Variant>| {
            let source = variant.map_or([include_str!("collect.cl"), include_str!("resample.cl")].concat(), source_of);
            Ok((variant, gpu.program("network", &(header.clone() + &source))?))
        };
        let needed = BTreeSet::from_iter(
            graph.units.iter().map(variants).flat_map(|(usual, narrow)| [Some(usual), narrow]).chain([None]),
        );
        // One after the other they take seconds, but not every OpenCL compiler survives being shared by threads.
        match gpu.info().backend {
            Backend::Cuda => needed.into_par_iter().map(compile).collect::<Result<_>>().map(Self),
            _ => needed.into_iter().map(compile).collect::<Result<_>>().map(Self),
        }
    }

    pub fn others(&self) -> &Program {
        &self.0[&None]
    }

    /// The kernel of one of the graph's units, and its narrow one.
    pub fn kernels(&self, unit: &Unit) -> Result<(Kernel, Option<Kernel>)> {
        let kernel = |(source, form): Variant| {
            self.0[&Some((source, form))].kernel(KERNEL_NAMES[source][form], UNIT_THREADS).map(Kernel::starting_early)
        };
        let (usual, narrow) = variants(unit);
        Ok((kernel(usual)?, narrow.map(kernel).transpose()?))
    }
}

fn source_of((from, form): Variant) -> String {
    format!("#define NAME {}\n", KERNEL_NAMES[from][form])
        + &defines!(SOURCE = from, POOLS = form == POOLING, CHANNELS = LANES >> usize::from(form == NARROW))
        + include_str!("unit.cl")
}

/// The usual one, and the narrow one. Units that pool are large, and have none.
fn variants(unit: &Unit) -> (Variant, Option<Variant>) {
    let source = match unit.source {
        Source::Stem => FROM_STEM,
        Source::Map(_) => FROM_MAP,
        Source::Pooled(_) => FROM_POOLED,
        Source::Merged(..) => FROM_MERGED,
    };
    if unit.pools { ((source, POOLING), None) } else { ((source, 0), Some((source, NARROW))) }
}
