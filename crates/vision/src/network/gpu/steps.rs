//! A graph as a GPU runs it, whatever the picture: which units share a launch, and which maps share memory.

use std::mem::discriminant;
use std::ops::Range;

use crate::network::graph::{Graph, Lanes, Source};

/// A map that a unit stores. One unit may store both its full map and the pooled one, which saves reading it back.
#[derive(Clone, Copy, PartialEq)]
pub struct Output {
    pub unit: usize,
    pub is_pooled: bool,
}

impl Output {
    /// The maps that make up `source`.
    pub fn read_by(graph: &Graph, source: Source) -> Vec<Self> {
        let output = |unit: usize| Self { unit, is_pooled: graph.units[unit].pools || source == Source::Pooled(unit) };
        source.units().into_iter().map(output).collect()
    }
}

pub struct Steps {
    /// The units of each launch.
    pub list: Vec<Range<usize>>,
    /// Outputs that take turns in the same memory.
    pub slots: Vec<Vec<Output>>,
    /// The stem's, and then each unit's pointwise and depthwise ones.
    pub weights: Vec<Lanes>,
    pub first_weights: Vec<usize>,
}

impl Steps {
    pub fn new(graph: &Graph) -> Self {
        let (mut weights, mut first_weights) = (graph.stem.to_vec(), Vec::new());
        for unit in &graph.units {
            first_weights.push(weights.len());
            weights.extend(unit.pointwise.iter().chain(&unit.depthwise));
        }
        Self { list: launches(graph), slots: slots(graph), weights, first_weights }
    }

    /// The slot that `output` is stored in, if it is stored.
    pub fn slot_of(&self, output: Output) -> Option<usize> {
        self.slots.iter().position(|slot| slot.contains(&output))
    }
}

/// Heads that one kernel can compute share a launch, since none reads another.
fn launches(graph: &Graph) -> Vec<Range<usize>> {
    let kind = |index: usize| (discriminant(&graph.units[index].source), graph.units[index].input_channels);
    let units = Vec::from_iter(0..graph.units.len());
    let together = units.chunk_by(|&a, &b| a >= graph.first_head() && kind(a) == kind(b));
    together.map(|units| units[0]..units[0] + units.len()).collect()
}

/// A slot is used again once the last reader of its map has run.
fn slots(graph: &Graph) -> Vec<Vec<Output>> {
    let reads = Vec::from_iter(graph.units.iter().map(|unit| Output::read_by(graph, unit.source)));
    let last_reader = |output: Output| reads.iter().rposition(|outputs| outputs.contains(&output));
    let mut slots: Vec<Vec<Output>> = Vec::new();
    for (index, unit) in graph.units.iter().enumerate() {
        let [full, pooled] = [false, true].map(|is_pooled| Output { unit: index, is_pooled });
        let stored = [(!unit.pools).then_some(full), last_reader(pooled).map(|_| pooled)];
        // Heads may run side by side.
        let has_run = |reader: usize| reader < index.min(graph.first_head());
        for output in stored.into_iter().flatten() {
            match slots.iter_mut().find(|slot| slot.last().and_then(|&held| last_reader(held)).is_some_and(has_run)) {
                Some(slot) => slot.push(output),
                None => slots.push(vec![output]),
            }
        }
    }
    slots
}
