//! Laying the views of a picture out in a GPU's buffers, so that one launch serves several.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::shape::Shape;
use super::steps::{Output, Steps};
use crate::geometry::Size;
use crate::network::graph::{Graph, HEAD_STRIDES, LANES, map_size};
use crate::network::views::View;

/// A map is stored in *runs* of this many pixels of one channel; see `maps.h`.
pub const RUN: usize = 32;
/// Views share a pass up to this many cells of the coarsest map, which keeps the largest GPUs busy.
const PASS_CELLS: usize = 3000;

/// One unit on one view, laid out as in `maps.h`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Task {
    first_tile: u32,
    view: u32,
    size: [u32; 2],
    picture: [u32; 2],
    first_pixel: u32,
    inputs: [u32; 2],
    full: u32,
    pooled: u32,
    weights: u32,
}

/// The tasks of one step in one pass.
pub struct Launch {
    pub tasks: Range<usize>,
    pub tiles: usize,
    pub shape: Shape,
}

/// Views that go through the network together.
pub struct Pass {
    pub views: Range<usize>,
    /// One for each step.
    pub launches: Vec<Launch>,
    /// The tasks from here on are those of the heads, each for all views.
    pub first_head_task: usize,
    /// The most cells that one head has for one view.
    pub most_cells: usize,
}

#[derive(Default)]
pub struct Plan {
    /// Those of the views that it was made for.
    pub sizes: Vec<Size>,
    pub tasks: Vec<Task>,
    pub passes: Vec<Pass>,
    /// Where each view starts among the pixels of all copies.
    pub first_pixels: Vec<usize>,
    pub pixels: usize,
    /// The room for all maps.
    pub runs: usize,
}

impl Plan {
    /// Its tasks hold only if `pixels` and `runs` fit 32 bits. Fewer than `enough_groups` leave part of the device idle.
    pub fn new(graph: &Graph, steps: &Steps, views: &[View], enough_groups: usize) -> Self {
        let mut plan = Self { sizes: views.iter().map(View::size).collect(), ..Self::default() };
        for view in views {
            plan.first_pixels.push(plan.pixels);
            plan.pixels += view.resampling.map_or(0, |_| view.size().area());
        }
        for views in passes(&plan.sizes) {
            plan.add_pass(graph, steps, views, enough_groups);
        }
        plan
    }

    fn add_pass(&mut self, graph: &Graph, steps: &Steps, views: Range<usize>, enough_groups: usize) {
        let sizes = &self.sizes[views.clone()];
        let places = Places::new(graph, steps, sizes);
        self.runs = self.runs.max(places.end);
        let mut launches = Vec::new();
        for step in &steps.list {
            let units = &graph.units[step.clone()];
            let maps = units.iter().flat_map(|unit| sizes.iter().map(|&size| unit.inner_size(size)));
            let groups = maps.map(|map| Shape::Large.tiles(map) * units[0].blocks()).sum::<usize>();
            let shape =
                if groups < enough_groups && Shape::Small.suits(&units[0]) { Shape::Small } else { Shape::Large };
            let (first_task, mut tiles) = (self.tasks.len(), 0);
            for (index, view) in step.clone().flat_map(|index| views.clone().map(move |view| (index, view))) {
                let (unit, picture) = (&graph.units[index], self.sizes[view]);
                let start = |output| places.start(output, &self.sizes[views.start..view]) as u32;
                let (size, inputs) = (unit.inner_size(picture), Output::read_by(graph, unit.source));
                self.tasks.push(Task {
                    first_tile: tiles as u32,
                    view: view as u32,
                    size: [size.width as u32, size.height as u32],
                    picture: [picture.width as u32, picture.height as u32],
                    first_pixel: self.first_pixels[view] as u32,
                    inputs: [0, 1].map(|input| inputs.get(input).copied().map_or(0, start)),
                    full: start(Output { unit: index, is_pooled: false }),
                    pooled: start(Output { unit: index, is_pooled: true }),
                    weights: steps.first_weights[index] as u32,
                });
                tiles += shape.tiles(size);
            }
            launches.push(Launch { tasks: first_task..self.tasks.len(), tiles, shape });
        }
        let first_head_task = self.tasks.len() - HEAD_STRIDES.len() * views.len();
        let most_cells = sizes.iter().map(|&size| map_size(size, HEAD_STRIDES[0]).area()).max().unwrap_or(0);
        self.passes.push(Pass { views, launches, first_head_task, most_cells });
    }
}

/// The picture itself has a pass of its own, since its pixels are not among the copies'.
fn passes(sizes: &[Size]) -> Vec<Range<usize>> {
    let (mut passes, mut cells) = (Vec::<Range<usize>>::new(), 0);
    for (index, &size) in sizes.iter().enumerate() {
        let more = map_size(size, HEAD_STRIDES[2]).area();
        match passes.last_mut() {
            Some(views) if index > 1 && cells + more <= PASS_CELLS => views.end += 1,
            _ => {
                passes.push(index..index + 1);
                cells = 0;
            }
        }
        cells += more;
    }
    passes
}

/// Where the maps of one pass are, in runs.
struct Places<'a> {
    graph: &'a Graph,
    steps: &'a Steps,
    slot_starts: Vec<usize>,
    end: usize,
}

impl<'a> Places<'a> {
    fn new(graph: &'a Graph, steps: &'a Steps, sizes: &[Size]) -> Self {
        let mut places = Self { graph, steps, slot_starts: Vec::new(), end: 0 };
        for slot in &steps.slots {
            places.slot_starts.push(places.end);
            places.end += slot.iter().map(|&output| places.runs(output, sizes)).max().unwrap_or(0);
        }
        places
    }

    /// What `output` takes for pictures of `sizes`.
    fn runs(&self, output: Output, sizes: &[Size]) -> usize {
        let unit = &self.graph.units[output.unit];
        let maps = sizes.iter().map(|&size| map_size(size, unit.stride << usize::from(output.is_pooled)));
        maps.map(|map| map.width.div_ceil(RUN) * map.height * unit.blocks() * LANES).sum()
    }

    /// For the view that follows those of sizes `before`. 0 if no such output is stored.
    fn start(&self, output: Output, before: &[Size]) -> usize {
        self.steps.slot_of(output).map_or(0, |slot| self.slot_starts[slot] + self.runs(output, before))
    }
}
