//! Compiling the kernels that a graph needs.

use std::collections::{BTreeMap, BTreeSet};

use kestrel_gpu::{Backend, Gpu, Kernel, Program, Result};
use rayon::prelude::*;

use super::plan::RUN;
use super::shape::{Shape, TILE_COLUMNS};
use super::steps::{Output, Steps};
use crate::network::graph::{FILTER_TERMS, Graph, LANES, STEM_TERMS, Source};
use crate::network::views::{LEAST_RANGE, LEVEL_SAMPLES, OUTLIERS};
use crate::pixels::LAYOUT_HEADER;
use crate::runtime::defines::defines;

const UNIT_THREADS: usize = 128;

/// What a unit's kernel is compiled for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Variant {
    reads_picture: bool,
    merges: bool,
    stores_full: bool,
    stores_pooled: bool,
    shape: Shape,
}

impl Variant {
    /// Those that the unit numbered `index` may need.
    fn of(graph: &Graph, steps: &Steps, index: usize) -> impl Iterator<Item = Self> {
        let unit = &graph.units[index];
        Shape::ALL.into_iter().filter(|shape| shape.suits(unit)).map(move |shape| Self {
            reads_picture: unit.source == Source::Stem,
            merges: matches!(unit.source, Source::Merged(..)),
            stores_full: steps.slot_of(Output { unit: index, is_pooled: false }).is_some(),
            stores_pooled: steps.slot_of(Output { unit: index, is_pooled: true }).is_some(),
            shape,
        })
    }

    /// As timings show it.
    fn name(self) -> &'static str {
        match self {
            Self { reads_picture: true, .. } => "first_unit",
            Self { shape: Shape::Small, .. } => "small_unit",
            Self { .. } => "unit",
        }
    }

    fn source(self) -> String {
        let constants = defines!(
            READS_PICTURE = self.reads_picture,
            MERGES = self.merges,
            STORES_FULL = self.stores_full,
            STORES_POOLED = self.stores_pooled,
            TILE_ROWS = self.shape.rows(),
            RESIDENT = self.shape.resident_groups(),
            CHANNELS = self.shape.channels(),
        );
        let parts = [include_str!("sums.h"), include_str!("stem.h"), include_str!("filter.h"), include_str!("unit.cl")];
        format!("#define NAME {}\n{constants}{}", self.name(), parts.concat())
    }
}

const OTHERS: &str = concat!(include_str!("collect.cl"), include_str!("resample.cl"));

/// A program for each variant, and under `None` one of the kernels that are no unit's.
pub struct Programs(BTreeMap<Option<Variant>, Program>);

impl Programs {
    pub fn new(gpu: &Gpu, graph: &Graph, steps: &Steps) -> Result<Self> {
        let widest = graph.units.iter().map(|unit| unit.input_channels).max().unwrap_or(LANES);
        let mut header = defines!(LANES, STEM_TERMS, FILTER_TERMS, MAX_INPUT_CHANNELS = widest)
            + &defines!(TILE_COLUMNS, RUN, UNIT_THREADS, LEVEL_SAMPLES, OUTLIERS, LEAST_RANGE);
        header.extend([LAYOUT_HEADER, include_str!("maps.h")]);
        let compile = |variant: Option<Variant>| {
            Ok((variant, gpu.program("network", &(header.clone() + &variant.map_or(OTHERS.into(), Variant::source)))?))
        };
        let variants = (0..graph.units.len()).flat_map(|index| Variant::of(graph, steps, index));
        let needed = BTreeSet::from_iter(variants.map(Some).chain([None]));
        // One after the other they take seconds, but not every OpenCL compiler survives being shared by threads.
        match gpu.info().backend {
            Backend::Cuda => needed.into_par_iter().map(compile).collect::<Result<_>>().map(Self),
            _ => needed.into_iter().map(compile).collect::<Result<_>>().map(Self),
        }
    }

    pub fn others(&self) -> &Program {
        &self.0[&None]
    }

    /// The kernels of the unit numbered `index`, for each shape that suits it.
    pub fn kernels(&self, graph: &Graph, steps: &Steps, index: usize) -> Result<BTreeMap<Shape, Kernel>> {
        let kernel = |variant: Variant| {
            Ok((variant.shape, self.0[&Some(variant)].kernel(variant.name(), UNIT_THREADS)?.starting_early()))
        };
        Variant::of(graph, steps, index).map(kernel).collect()
    }
}
