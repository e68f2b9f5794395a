//! The GPU's engine. A batch of views shares each launch, and each step of a search waits for the device once.

mod views;

use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Readback, Stream};

use self::views::{Views, mask_of};
use super::codebook::{BACKGROUND, CHANNELS, Cluster, Clustering, Codebook, FINE_ENOUGH, MAX_POINTS, MIN_RADIUS};
use super::copies::{MAX_DISTANCES, Part, Repeats, STRIP, Strips, distances, strips};
use super::engine::{Colour, ObjectEngine, Reference, views_per_batch};
use super::grid::{CELL, PairOffset, REACH, SampleGrid, bins_for};
use super::model::SHARE_BITS;
use super::search::{BINS, COMMONNESS, MAX_MOVES, ScoredBox, SoughtView};
use super::windows::{CellBox, MIN_AREA, MIN_SIDE};
use crate::pixels::{Input, LAYOUT_HEADER, Tones, Uploader};
use crate::runtime::GpuHalf;
use crate::runtime::defines::defines;
use crate::{Result, Timings};

const THREADS: usize = 256;
/// The side of the square of samples that a group describes or counts: one for each thread.
const TILE: usize = 16;
/// The histogram bins that a group holds. Both histograms of 80 clusters fit, within 32 KB of local memory.
const SLOTS: usize = 6656;
/// What k-means sums for each cluster: each channel, the distances, and the members.
const TALLY: usize = CHANNELS + 2;
const WINDOWS_PER_GROUP: usize = THREADS / 32;
/// The most groups that look for one seed.
const MAX_SEEKERS: usize = 64;

fn source() -> String {
    let sizes = defines!(CELL, REACH, TILE, SLOTS, TALLY, MAX_POINTS, BINS, MAX_MOVES, MIN_SIDE, MIN_AREA, STRIP);
    let values = defines!(BACKGROUND, MIN_RADIUS, FINE_ENOUGH, SHARE_BITS, COMMONNESS, MAX_DISTANCES);
    let (views, descriptors) = (include_str!("views.cl"), include_str!("descriptors.cl"));
    let (clusters, pairs, search) = (include_str!("clusters.cl"), include_str!("pairs.cl"), include_str!("search.cl"));
    [&sizes, &values, LAYOUT_HEADER, views, descriptors, clusters, pairs, search, include_str!("copies.cl")].concat()
}

macro_rules! kernels {
    ($($name:ident),*) => {
        struct Kernels {
            $($name: Kernel),*
        }

        impl Kernels {
            fn new(gpu: &Gpu) -> Result<Self> {
                let program = gpu.program("objects", &source())?;
                Ok(Self { $($name: program.kernel(stringify!($name), THREADS)?),* })
            }
        }
    };
}
kernels! {
    sample_colours, describe, quantise, first_centres, tally_members, update_clusters, count_weighted, likeness,
    count_cells, accumulate, weigh_bins, score_windows, seek_seed, refine, compare_strips, rate_parts
}

/// `Grid` in `descriptors.cl`.
fn grid_arg(grid: SampleGrid) -> [i32; 5] {
    [grid.picture.width, grid.picture.height, grid.step, grid.columns, grid.rows].map(|value| value as i32)
}

/// `Scan` in `search.cl`.
fn scan_arg(grid: SampleGrid, windows: usize, seekers: usize) -> [i32; 4] {
    [grid.cells().width, grid.cells().height, windows, seekers].map(|value| value as i32)
}

pub(super) struct GpuObjects {
    stream: Stream,
    kernels: Kernels,
    grid: SampleGrid,
    // One value for each pixel or sample.
    uploader: Uploader,
    colours: Buffer<Colour>,
    descriptors: Buffer<[u8; CHANNELS]>,
    weights: Buffer<i8>,
    has_colour: Buffer<u32>,
    // k-means.
    points: Buffer<u32>,
    draws: Buffer<u32>,
    tallies: Buffer<u32>,
    clusters: Buffer<Cluster>,
    clusters_made: Buffer<u32>,
    // The batch of views, and for each of them its labels, histograms and scores.
    host_views: Views,
    views: Buffer<u32>,
    labels: Buffer<u8>,
    counts: Buffer<u32>,
    integral: Buffer<u32>,
    bin_weights: Buffer<u32>,
    windows: Buffer<CellBox>,
    scores: Buffer<u32>,
    leaders: Buffer<[u32; 2]>,
    fits: Buffer<ScoredBox>,
    parts: Buffer<Part>,
    shared: Buffer<u32>,
    host_colours: Readback<Colour>,
    host_has_colour: Readback<u32>,
    host_scores: Readback<u32>,
}

impl GpuObjects {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self {
            stream: gpu.stream()?,
            kernels: Kernels::new(gpu)?,
            grid: SampleGrid::default(),
            uploader: Uploader::new(gpu)?,
            colours: gpu.buffer(0)?,
            descriptors: gpu.buffer(0)?,
            labels: gpu.buffer(0)?,
            weights: gpu.buffer(0)?,
            has_colour: gpu.buffer(1)?,
            points: gpu.buffer(0)?,
            draws: gpu.buffer(0)?,
            tallies: gpu.buffer(0)?,
            clusters: gpu.buffer(BACKGROUND.into())?,
            clusters_made: gpu.buffer(1)?,
            host_views: Views::default(),
            views: gpu.buffer(0)?,
            counts: gpu.buffer(0)?,
            integral: gpu.buffer(0)?,
            bin_weights: gpu.buffer(0)?,
            leaders: gpu.buffer(0)?,
            windows: gpu.buffer(0)?,
            scores: gpu.buffer(0)?,
            fits: gpu.buffer(0)?,
            parts: gpu.buffer(0)?,
            shared: gpu.buffer(0)?,
            host_colours: Readback::default(),
            host_has_colour: Readback::default(),
            host_scores: Readback::default(),
        })
    }

    /// Queues the upload of the `count` views in `host_views`, and the labelling of every sample for each.
    fn label(&mut self, count: usize) -> Result<()> {
        let samples = self.grid.samples();
        self.labels.reserve(count * samples)?;
        self.stream.upload(&mut self.views, &self.host_views.words)?;
        let args: [&dyn Arg; 5] = [&self.descriptors, &(samples as i32), &self.has_colour, &self.views, &self.labels];
        // SAFETY: there is a descriptor and `count` labels for each sample, and a view has at most 255 clusters.
        Ok(unsafe { self.stream.launch(&self.kernels.quantise, [samples.div_ceil(THREADS), 1, count], &args) }?)
    }

    /// Queues the first `slots` values of [`ObjectEngine::count_pairs`], for each of `count` views, into `self.counts`.
    fn count_weighted(&mut self, count: usize, weights: &[i8], slots: usize) -> Result<()> {
        self.label(count)?;
        self.stream.upload(&mut self.weights, weights)?;
        self.counts.reserve(count * slots)?;
        self.stream.zero(&mut self.counts, 0..count * slots)?;
        let groups = [self.grid.columns.div_ceil(TILE) * self.grid.rows.div_ceil(TILE), slots.div_ceil(SLOTS), count];
        let (grid, slots) = (grid_arg(self.grid), slots as i32);
        let args: [&dyn Arg; 6] = [&self.labels, &self.weights, &grid, &self.views, &slots, &self.counts];
        // SAFETY: there is a label and a weight for each sample, no pair passes `REACH`, and slots are range-checked.
        Ok(unsafe { self.stream.launch(&self.kernels.count_weighted, groups, &args) }?)
    }

    /// Queues the integral histogram of the labels of each of `count` views.
    fn integrate(&mut self, count: usize, scan: [i32; 4]) -> Result<()> {
        let cells = self.grid.cells();
        let corners = [cells.width + 1, cells.height + 1, count];
        self.integral.reserve(corners.iter().product::<usize>() * BINS)?;
        // SAFETY: a target's `bin_index` maps every pair of labels below `BINS`, and the lines are the integral's.
        unsafe {
            let args: [&dyn Arg; 4] = [&self.labels, &grid_arg(self.grid), &self.views, &self.integral];
            self.stream.launch(&self.kernels.count_cells, corners, &args)?;
            for (down, lines) in [(0_i32, cells.height), (1, cells.width)] {
                let groups = [lines * BINS / THREADS, 1, count];
                self.stream.launch(&self.kernels.accumulate, groups, &[&self.integral, &scan, &down])?;
            }
        }
        Ok(())
    }
}

impl GpuHalf for GpuObjects {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl ObjectEngine for GpuObjects {
    fn load(&mut self, picture: Input) -> Result<()> {
        self.uploader.bring(&mut self.stream, &picture, Tones::Colour).map(drop)
    }

    fn describe(&mut self, picture: Input, grid: SampleGrid) -> Result<()> {
        self.grid = grid;
        self.colours.reserve(grid.samples())?;
        self.descriptors.reserve(grid.samples())?;
        let (source, layout) = self.uploader.locate(&picture, Tones::Colour);
        let (sample, tiles) =
            (&self.kernels.sample_colours, [grid.columns.div_ceil(TILE), grid.rows.div_ceil(TILE), 1]);
        // SAFETY: the layout is the uploader's, and the outputs were just reserved.
        unsafe {
            let groups = sample.groups_for(grid.samples());
            let (grid, colours, has_colour) = (&grid_arg(grid), &self.colours, &self.has_colour);
            self.stream.launch(sample, groups, &[source, &layout, grid, colours, has_colour])?;
            self.stream.launch(&self.kernels.describe, tiles, &[colours, grid, &self.descriptors, has_colour])?;
        }
        Ok(())
    }

    fn colours(&mut self) -> Result<&[Colour]> {
        self.stream.download(&self.colours, 0..self.grid.samples(), &mut self.host_colours)?;
        self.stream.wait()?;
        Ok(self.host_colours.values()?)
    }

    fn cluster(&mut self, problem: &Clustering) -> Result<Vec<Cluster>> {
        let Self { stream, kernels, descriptors, points, draws, tallies, clusters, clusters_made: made, .. } = self;
        stream.upload(points, &problem.points)?;
        stream.upload(draws, &problem.draws)?;
        tallies.reserve(problem.draws.len() * TALLY)?;
        stream.zero(tallies, 0..problem.draws.len() * TALLY)?;
        let (point_count, count) = (problem.points.len() as i32, problem.draws.len() as i32);
        let (mask, groups) = (mask_of(problem.channels), kernels.tally_members.groups_for(problem.points.len()));
        // SAFETY: there are from 1 to `MAX_POINTS` points, all on the grid, and room for each cluster and its tally.
        unsafe {
            let args: [&dyn Arg; 8] = [descriptors, points, &point_count, draws, &count, &mask, clusters, made];
            stream.launch(&kernels.first_centres, [1; 3], &args)?;
            for alpha in std::iter::repeat_n(0, problem.rounds as usize).chain([problem.alpha]) {
                let args: [&dyn Arg; 7] = [descriptors, points, &point_count, clusters, made, &mask, tallies];
                stream.launch(&kernels.tally_members, groups, &args)?;
                stream.launch(&kernels.update_clusters, [1; 3], &[tallies, made, &alpha, clusters])?;
            }
        }
        let made = stream.read(made, 0..1)?[0];
        Ok(stream.read(clusters, 0..made as usize)?)
    }

    fn count_pairs(&mut self, codebook: Codebook, pairs: &[PairOffset], weights: &[i8]) -> Result<Vec<u32>> {
        let slots = 2 * (bins_for(codebook.clusters.len()) + 1);
        self.host_views.clear(1);
        self.host_views.set_histogram(0, codebook, pairs, &[]);
        self.count_weighted(1, weights, slots)?;
        Ok(self.stream.read(&self.counts, 0..slots)?)
    }

    fn compare(&mut self, views: &[Reference], weights: &[i8]) -> Result<Vec<u32>> {
        let slots = views.iter().map(|view| view.shares.len()).fold(0, usize::max) + 1;
        self.host_views.clear(views.len());
        for (index, view) in views.iter().enumerate() {
            self.host_views.set_histogram(index, view.codebook, view.pairs, view.shares);
        }
        self.count_weighted(views.len(), weights, slots)?;
        self.scores.reserve(views.len())?;
        let args: [&dyn Arg; 4] = [&self.counts, &(slots as i32), &self.views, &self.scores];
        // SAFETY: each view has a count for each share and one more, and a score.
        unsafe { self.stream.launch(&self.kernels.likeness, [1, 1, views.len()], &args) }?;
        Ok(self.stream.read(&self.scores, 0..views.len())?)
    }

    fn search(
        &mut self,
        targets: &[SoughtView],
        windows: &[CellBox],
        candidates: usize,
        all_scores: Option<&mut Vec<u32>>,
    ) -> Result<Vec<ScoredBox>> {
        let (count, seekers) = (targets.len(), windows.len().div_ceil(THREADS).min(MAX_SEEKERS));
        let scan = scan_arg(self.grid, windows.len(), seekers);
        self.host_views.clear(count);
        targets.iter().enumerate().for_each(|(index, target)| self.host_views.set_target(index, target));
        self.label(count)?;
        self.integrate(count, scan)?;

        let Self { stream, kernels, views, integral, bin_weights, scores, leaders, fits, .. } = self;
        let (score_count, view_count) = (count * (windows.len() + 1), count as i32);
        stream.upload(&mut self.windows, windows)?;
        bin_weights.reserve(count * 2 * BINS)?;
        scores.reserve(score_count)?;
        leaders.reserve(count * candidates * seekers)?;
        fits.reserve(count * candidates)?;
        // SAFETY: windows lie inside the integral, no move takes one outside, and the outputs were just reserved.
        unsafe {
            stream.launch(&kernels.weigh_bins, [1, 1, count], &[integral, &scan, views, bin_weights, scores])?;
            let args: [&dyn Arg; 6] = [integral, &scan, views, bin_weights, &self.windows, scores];
            stream.launch(&kernels.score_windows, [windows.len().div_ceil(WINDOWS_PER_GROUP), 1, count], &args)?;
            stream.download(scores, 0..if all_scores.is_some() { score_count } else { 0 }, &mut self.host_scores)?;
            for round in 0..candidates as i32 {
                let args: [&dyn Arg; 6] = [&scan, &view_count, &round, &self.windows, scores, leaders];
                stream.launch(&kernels.seek_seed, [seekers, 1, count], &args)?;
            }
            let args: [&dyn Arg; 8] = [integral, &scan, views, &view_count, bin_weights, &self.windows, leaders, fits];
            stream.launch(&kernels.refine, [candidates, 1, count], &args)?;
        }
        stream.download(&self.has_colour, 0..1, &mut self.host_has_colour)?;
        let fits = stream.read(fits, 0..count * candidates)?;
        if let Some(all_scores) = all_scores {
            self.host_scores.values()?.clone_into(all_scores);
        }
        Ok(fits)
    }

    fn views_per_search(&self) -> usize {
        views_per_batch(self.grid)
    }

    fn compare_strips(&mut self, _: &[SoughtView], boxes: &[Part]) -> Result<Vec<Repeats>> {
        let Some(side) = boxes.iter().flat_map(|it| it.whole.sides()).max() else { return Ok(Vec::new()) };
        let (scan, pitch) = (scan_arg(self.grid, 0, 0), distances(side));
        let per_axis = strips(side) * pitch;
        self.stream.upload(&mut self.parts, boxes)?;
        self.shared.reserve(boxes.len() * 2 * per_axis)?;
        let args: [&dyn Arg; 6] = [&self.integral, &scan, &self.views, &self.parts, &(pitch as i32), &self.shared];
        // SAFETY: the boxes and their views are the last search's, and the output was just reserved.
        unsafe { self.stream.launch(&self.kernels.compare_strips, [boxes.len(), strips(side), 2], &args) }?;
        let shared = self.stream.read(&self.shared, 0..boxes.len() * 2 * per_axis)?;
        let along = |side: usize, rows: &[u32]| Strips {
            shared: rows.chunks(pitch).take(strips(side)).map(|row| row[..distances(side)].to_vec()).collect(),
        };
        let repeats =
            |(it, both): (&Part, &[u32])| [0, 1].map(|axis| along(it.whole.sides()[axis], &both[axis * per_axis..]));
        Ok(boxes.iter().zip(shared.chunks(2 * per_axis)).map(repeats).collect())
    }

    fn rate(&mut self, _: &[SoughtView], parts: &[Part]) -> Result<Vec<ScoredBox>> {
        let scan = scan_arg(self.grid, 0, 0);
        self.stream.upload(&mut self.parts, parts)?;
        self.fits.reserve(parts.len())?;
        let args: [&dyn Arg; 5] = [&self.integral, &scan, &self.views, &self.parts, &self.fits];
        // SAFETY: the parts lie in boxes of the last search, and the output was just reserved.
        unsafe { self.stream.launch(&self.kernels.rate_parts, [parts.len(), 1, 1], &args) }?;
        Ok(self.stream.read(&self.fits, 0..parts.len())?)
    }

    fn saw_colour(&self) -> Result<bool> {
        Ok(self.host_has_colour.values()? == [1])
    }
}
