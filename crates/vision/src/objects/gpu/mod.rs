//! The GPU's engine.

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Backend, Buffer, Gpu, Kernel, Readback, Stream};

use super::codebook::{BACKGROUND, CHANNELS, Channels, Cluster, Clustering, Codebook, MAX_POINTS, MIN_RADIUS};
use super::engine::{Colour, Engine, Reference, SHARE_BITS};
use super::grid::{CELL, Grid, Pair, REACH, bins_for};
use super::search::{Bin, COMMONNESS, Fit, MAX_BINS, MAX_MOVES, MIN_AREA, MIN_SIDE, Target, Window};
use crate::pixels::{Input, upload_rows};
use crate::{Result, Timings};

const THREADS: usize = 256;
/// The side of the square of samples that a group describes or counts: one for each thread.
const TILE: usize = 16;
/// The histogram bins that a group holds. Both histograms of 80 clusters fit, within 32 KB of local memory.
const SLOTS: usize = 6656;
/// What k-means sums for each cluster: each channel, the distances, and the members.
const TALLY: usize = CHANNELS + 2;
const WINDOWS_PER_GROUP: usize = THREADS / 32;

fn source() -> String {
    macro_rules! defines {
        ($($name:ident),*) => { [$(format!("#define {} {}\n", stringify!($name), $name)),*].concat() };
    }
    let sizes = defines!(CELL, REACH, TILE, SLOTS, TALLY, MAX_POINTS, MAX_BINS, MAX_MOVES, MIN_SIDE, MIN_AREA);
    let values = defines!(BACKGROUND, MIN_RADIUS, SHARE_BITS, COMMONNESS);
    let (descriptors, clusters) = (include_str!("descriptors.cl"), include_str!("clusters.cl"));
    [&sizes, &values, descriptors, clusters, include_str!("pairs.cl"), include_str!("search.cl")].concat()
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
    count_cells, accumulate, weigh_bins, score_windows, refine
}

/// `Search` in `search.cl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Search {
    columns: i32,
    rows: i32,
    bins: i32,
    pairs_in_scene: u32,
    needed: u32,
    cell_scale: f32,
}

impl Search {
    fn new(grid: Grid, target: &Target) -> Self {
        let cells = grid.cells();
        Self {
            columns: cells.width as i32,
            rows: cells.height as i32,
            bins: target.bins.len() as i32,
            pairs_in_scene: target.pairs_in_cell() * cells.area() as u32,
            needed: target.needed,
            cell_scale: target.cell_scale(),
        }
    }
}

/// `Grid` in `descriptors.cl`.
fn grid_arg(grid: Grid) -> [i32; 5] {
    [grid.picture.width, grid.picture.height, grid.step, grid.columns, grid.rows].map(|value| value as i32)
}

/// `ChannelMask` in `clusters.cl`.
fn mask_arg(channels: Channels) -> [u8; CHANNELS] {
    std::array::from_fn(|channel| if channels.has(channel) { 255 } else { 0 })
}

pub(super) struct GpuEngine {
    stream: Stream,
    kernels: Kernels,
    grid: Grid,
    // One value for each pixel or sample.
    pixels: Buffer<u8>,
    colours: Buffer<Colour>,
    descriptors: Buffer<[u8; CHANNELS]>,
    labels: Buffer<u8>,
    weights: Buffer<i8>,
    // k-means.
    points: Buffer<u32>,
    draws: Buffer<u32>,
    tallies: Buffer<u32>,
    // The view at hand.
    clusters: Buffer<Cluster>,
    pairs: Buffer<Pair>,
    shares: Buffer<u32>,
    bins: Buffer<Bin>,
    bin_index: Buffer<u16>,
    // Histograms and scores.
    counts: Buffer<u32>,
    integral: Buffer<u32>,
    gains: Buffer<f32>,
    caps: Buffer<i32>,
    windows: Buffer<Window>,
    scores: Buffer<u32>,
    fits: Buffer<Fit>,
    host_colours: Readback<Colour>,
    host_scores: Readback<u32>,
}

impl GpuEngine {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self {
            stream: gpu.stream()?,
            kernels: Kernels::new(gpu)?,
            grid: Grid::default(),
            pixels: gpu.buffer(0)?,
            colours: gpu.buffer(0)?,
            descriptors: gpu.buffer(0)?,
            labels: gpu.buffer(0)?,
            weights: gpu.buffer(0)?,
            points: gpu.buffer(0)?,
            draws: gpu.buffer(0)?,
            tallies: gpu.buffer(0)?,
            clusters: gpu.buffer(BACKGROUND.into())?,
            pairs: gpu.buffer(0)?,
            shares: gpu.buffer(0)?,
            bins: gpu.buffer(MAX_BINS)?,
            bin_index: gpu.buffer(0)?,
            counts: gpu.buffer(0)?,
            integral: gpu.buffer(0)?,
            gains: gpu.buffer(MAX_BINS)?,
            caps: gpu.buffer(MAX_BINS)?,
            windows: gpu.buffer(0)?,
            scores: gpu.buffer(0)?,
            fits: gpu.buffer(0)?,
            host_colours: Readback::default(),
            host_scores: Readback::default(),
        })
    }

    pub fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }

    /// Queues the labelling of every sample, and the upload of the pairs that will be counted.
    fn label(&mut self, codebook: Codebook, pairs: &[Pair]) -> Result<()> {
        self.stream.upload(&mut self.clusters, codebook.clusters)?;
        self.stream.upload(&mut self.pairs, pairs)?;
        let (kernel, samples, count) = (&self.kernels.quantise, self.grid.samples(), codebook.clusters.len() as i32);
        let mask = mask_arg(codebook.channels);
        let args: [&dyn Arg; 6] = [&self.descriptors, &(samples as i32), &self.clusters, &count, &mask, &self.labels];
        // SAFETY: `describe` reserved a descriptor and a label for each sample, and a view has at most 255 clusters.
        Ok(unsafe { self.stream.launch(kernel, kernel.groups_for(samples), &args) }?)
    }

    /// Queues the first `histograms` of [`Engine::count_pairs`] into `self.counts`, and returns their length.
    fn count_weighted(&mut self, codebook: Codebook, pairs: &[Pair], histograms: usize) -> Result<usize> {
        self.label(codebook, pairs)?;
        let bins = bins_for(codebook.clusters.len());
        let slots = histograms * (bins + 1);
        self.counts.reserve(slots)?;
        self.stream.zero(&mut self.counts, 0..slots)?;
        let groups = [self.grid.columns.div_ceil(TILE), self.grid.rows.div_ceil(TILE), slots.div_ceil(SLOTS)];
        let (grid, [pair_count, bins, slot_count]) =
            (grid_arg(self.grid), [pairs.len(), bins, slots].map(|n| n as i32));
        let args: [&dyn Arg; 8] =
            [&self.labels, &self.weights, &grid, &self.pairs, &pair_count, &bins, &slot_count, &self.counts];
        // SAFETY: there is a label and a weight for each sample, no pair passes `REACH`, and slots are range-checked.
        unsafe { self.stream.launch(&self.kernels.count_weighted, groups, &args) }?;
        Ok(slots)
    }

    /// Queues the integral histogram of the labels.
    fn integrate(&mut self, target: &Target) -> Result<()> {
        let (columns, rows, bins) = (self.grid.cells().width + 1, self.grid.cells().height + 1, target.bins.len());
        self.stream.upload(&mut self.bin_index, &target.bin_index)?;
        self.integral.reserve(columns * rows * bins)?;
        let (grid, pair_count, bin_count) = (grid_arg(self.grid), target.pairs.len() as i32, bins as i32);
        let args: [&dyn Arg; 7] =
            [&self.labels, &grid, &self.pairs, &pair_count, &self.bin_index, &bin_count, &self.integral];
        // SAFETY: `bin_index` maps every pair of labels below `bins`, and each group writes its own corner.
        unsafe { self.stream.launch(&self.kernels.count_cells, [columns, rows, 1], &args) }?;
        for line in [[rows, columns * bins, columns, bins], [columns, bins, rows, columns * bins]] {
            let (kernel, [lines, line_step, length, step]) = (&self.kernels.accumulate, line.map(|n| n as i32));
            let args: [&dyn Arg; 6] = [&self.integral, &bin_count, &lines, &line_step, &length, &step];
            // SAFETY: the lines are the integral's rows, then its columns.
            unsafe { self.stream.launch(kernel, kernel.groups_for(line[0] * bins), &args) }?;
        }
        Ok(())
    }
}

impl Engine for GpuEngine {
    fn load(&mut self, picture: Input) -> Result<()> {
        let worker = self.stream.gpu().info();
        match picture {
            Input::Host(view) => upload_rows(&mut self.stream, &mut self.pixels, view),
            Input::Cuda(view) if (worker.backend, worker.index) == (Backend::Cuda, view.device) => Ok(()),
            Input::Cuda(view) => Err(view.is_elsewhere(&worker.id())),
        }
    }

    fn describe(&mut self, picture: Input, grid: Grid) -> Result<()> {
        self.grid = grid;
        self.colours.reserve(grid.samples())?;
        self.descriptors.reserve(grid.samples())?;
        self.labels.reserve(grid.samples())?;
        let (channels, [red, green, blue]) = (picture.format().channels(), picture.format().rgb_offsets());
        let (source, strides): (&dyn Arg, _) = match &picture {
            Input::Host(view) => (&self.pixels, [view.width() * channels, channels, 1].map(|step| step as isize)),
            Input::Cuda(view) => (&view.address, view.strides),
        };
        let [red, green, blue, alpha] = [red, green, blue, channels - 1].map(|channel| channel as isize * strides[2]);
        let layout = [strides[0], strides[1], red, green, blue, alpha, (channels == 4).into()].map(|n| n as i64);
        let (sample, tiles) =
            (&self.kernels.sample_colours, [grid.columns.div_ceil(TILE), grid.rows.div_ceil(TILE), 1]);
        // SAFETY: the layout is that of the upload or of a `CudaView`, and the outputs were just reserved.
        unsafe {
            let groups = sample.groups_for(grid.samples());
            self.stream.launch(sample, groups, &[source, &layout, &grid_arg(grid), &self.colours])?;
            self.stream.launch(&self.kernels.describe, tiles, &[&self.colours, &grid_arg(grid), &self.descriptors])?;
        }
        Ok(())
    }

    fn colours(&mut self) -> Result<&[Colour]> {
        self.stream.download(&self.colours, 0..self.grid.samples(), &mut self.host_colours)?;
        self.stream.wait()?;
        Ok(self.host_colours.values()?)
    }

    fn cluster(&mut self, problem: &Clustering) -> Result<Vec<Cluster>> {
        let Self { stream, kernels, descriptors, points, draws, tallies, clusters, .. } = self;
        stream.upload(points, &problem.points)?;
        stream.upload(draws, &problem.draws)?;
        tallies.reserve(problem.draws.len() * TALLY)?;
        stream.zero(tallies, 0..problem.draws.len() * TALLY)?;
        let (point_count, count) = (problem.points.len() as i32, problem.draws.len() as i32);
        let (mask, groups) = (mask_arg(problem.channels), kernels.tally_members.groups_for(problem.points.len()));
        // SAFETY: there are from 1 to `MAX_POINTS` points, all on the grid, and room for each cluster and its tally.
        unsafe {
            let args: [&dyn Arg; 7] = [descriptors, points, &point_count, draws, &count, &mask, clusters];
            stream.launch(&kernels.first_centres, [1; 3], &args)?;
            for alpha in std::iter::repeat_n(0, problem.rounds as usize).chain([problem.alpha]) {
                let args: [&dyn Arg; 7] = [descriptors, points, &point_count, clusters, &count, &mask, tallies];
                stream.launch(&kernels.tally_members, groups, &args)?;
                stream.launch(&kernels.update_clusters, [1; 3], &[tallies, &count, &alpha, clusters])?;
            }
        }
        Ok(stream.read(clusters, 0..problem.draws.len())?)
    }

    fn count_pairs(&mut self, codebook: Codebook, pairs: &[Pair], weights: &[i8]) -> Result<Vec<u32>> {
        self.stream.upload(&mut self.weights, weights)?;
        let slots = self.count_weighted(codebook, pairs, 2)?;
        Ok(self.stream.read(&self.counts, 0..slots)?)
    }

    fn compare(&mut self, views: &[Reference], weights: &[i8]) -> Result<Vec<u32>> {
        self.stream.upload(&mut self.weights, weights)?;
        self.scores.reserve(views.len())?;
        for (index, view) in views.iter().enumerate() {
            self.count_weighted(view.codebook, view.pairs, 1)?;
            self.stream.upload(&mut self.shares, view.shares)?;
            let (bins, index) = (view.shares.len() as i32, index as i32);
            let args: [&dyn Arg; 5] = [&self.counts, &self.shares, &bins, &index, &self.scores];
            // SAFETY: there is a count for each share and one more, and a score for each view.
            unsafe { self.stream.launch(&self.kernels.likeness, [1; 3], &args) }?;
        }
        Ok(self.stream.read(&self.scores, 0..views.len())?)
    }

    fn scan(&mut self, codebook: Codebook, target: &Target, windows: &[Window]) -> Result<&[u32]> {
        self.label(codebook, &target.pairs)?;
        self.integrate(target)?;
        let Self { stream, kernels, integral, bins, gains, caps, scores, .. } = self;
        stream.upload(bins, &target.bins)?;
        stream.upload(&mut self.windows, windows)?;
        scores.reserve(windows.len() + 1)?;
        let (search, count) = (Search::new(self.grid, target), windows.len() as i32);
        // SAFETY: windows lie inside the integral, bins are at most `MAX_BINS`, and the scores were just reserved.
        unsafe {
            stream.launch(&kernels.weigh_bins, [1; 3], &[integral, &search, bins, gains, caps, &count, scores])?;
            let args: [&dyn Arg; 7] = [integral, &search, gains, caps, &self.windows, &count, scores];
            stream.launch(&kernels.score_windows, [windows.len().div_ceil(WINDOWS_PER_GROUP), 1, 1], &args)?;
        }
        stream.download(scores, 0..windows.len() + 1, &mut self.host_scores)?;
        stream.wait()?;
        Ok(self.host_scores.values()?)
    }

    fn refine(&mut self, target: &Target, seeds: &[Window]) -> Result<Vec<Fit>> {
        self.stream.upload(&mut self.windows, seeds)?;
        self.fits.reserve(seeds.len())?;
        let search = Search::new(self.grid, target);
        let args: [&dyn Arg; 7] =
            [&self.integral, &search, &self.bins, &self.gains, &self.caps, &self.windows, &self.fits];
        // SAFETY: `scan` filled the buffers for this target, and no move takes a window outside the integral.
        unsafe { self.stream.launch(&self.kernels.refine, [seeds.len(), 1, 1], &args) }?;
        Ok(self.stream.read(&self.fits, 0..seeds.len())?)
    }
}
