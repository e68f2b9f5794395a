//! Nearest neighbours among descriptors, and the tests that turn them into matches.

mod cpu;
mod gpu;

use std::time::Instant;

use bytemuck::{Pod, Zeroable};
pub(super) use cpu::CpuMatcher;
pub(super) use gpu::{GpuMatcher, OnDevice};
use kestrel_gpu::{Buffer, Gpu, Stream};

use super::Descriptors;
use crate::device::OnGpu;
use crate::error::ensure;
use crate::{Device, Error, Result, Timings};

/// The most descriptors on either side of a search.
pub const MAX_DESCRIPTORS: usize = (1 << 22) - 1;

/// How neighbours are looked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// Every pair is compared in full.
    #[default]
    Exact,
    /// FREAK only: a pair is discarded if its first 128 bits differ by more than
    /// [`saccade_threshold`](MatchOptions::saccade_threshold).
    Saccadic,
}

impl std::str::FromStr for Search {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "exact" => Ok(Self::Exact),
            "saccadic" => Ok(Self::Saccadic),
            _ => Err(Error::InvalidOption(format!("unknown search `{name}`: use exact or saccadic"))),
        }
    }
}

/// The settings of a [`Matcher`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchOptions {
    /// A match must be nearer than this share of the distance to the runner-up. 1 turns the test off.
    pub ratio: f32,
    /// Each descriptor of a match must be the other's nearest.
    pub cross_check: bool,
    /// How neighbours are looked for.
    pub search: Search,
    /// For the saccadic search, from 0 to 128. Lower is faster, and loses more matches.
    pub saccade_threshold: u32,
    /// Runs the exact search after a saccadic one, to count the matches [lost](Saccade::lost).
    pub count_lost: bool,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self { ratio: 0.85, cross_check: true, search: Search::Exact, saccade_threshold: 24, count_lost: false }
    }
}

impl MatchOptions {
    pub(super) fn check(&self) -> Result<()> {
        let Self { ratio, saccade_threshold, .. } = *self;
        ensure!(ratio > 0.0 && ratio <= 1.0, InvalidOption, "the ratio must be above 0 and at most 1, not {ratio}");
        ensure!(
            saccade_threshold <= 128,
            InvalidOption,
            "the saccade threshold must be 0 to 128, not {saccade_threshold}"
        );
        Ok(())
    }

    /// The metric for descriptors of which `is_binary` tells the kind.
    pub(super) fn metric(&self, is_binary: bool) -> Result<Metric> {
        match (self.search, is_binary) {
            (Search::Exact, true) => Ok(Metric::Hamming),
            (Search::Exact, false) => Ok(Metric::Euclidean),
            (Search::Saccadic, true) => Ok(Metric::Saccadic(self.saccade_threshold)),
            (Search::Saccadic, false) => {
                Err(Error::InvalidOption("the saccadic search needs FREAK descriptors".into()))
            }
        }
    }

    /// Matches with `search`, which returns the pairs and how many candidates it compared in full.
    pub(super) fn report(
        &self,
        metric: Metric,
        candidates: u64,
        mut search: impl FnMut(Metric) -> Result<(Vec<Match>, u64)>,
    ) -> Result<Matches> {
        let is_saccadic = matches!(metric, Metric::Saccadic(_));
        // The exact search goes first, so that a GPU is left with the matches that are returned.
        let exact = (is_saccadic && self.count_lost).then(|| search(Metric::Hamming)).transpose()?;
        let (pairs, compared) = search(metric)?;
        let is_lost = |exact: &&Match| {
            pairs.binary_search_by_key(&(exact.query, exact.train), |pair| (pair.query, pair.train)).is_err()
        };
        let saccade = is_saccadic.then(|| Saccade {
            discarded: (candidates - compared) as f64 / candidates.max(1) as f64,
            lost: exact.map(|(exact, _)| exact.iter().filter(is_lost).count()),
        });
        Ok(Matches { pairs, saccade })
    }
}

/// Two descriptors that are alike.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[non_exhaustive]
pub struct Match {
    /// The index in the first set: the object's, for a [`Finder`](super::Finder).
    pub query: u32,
    /// The index in the second set: the scene's.
    pub train: u32,
    /// The number of bits that differ, or the Euclidean distance.
    pub distance: f32,
}

impl Match {
    /// A match of your own, for [`fit_homography`](super::fit_homography).
    pub const fn new(query: u32, train: u32, distance: f32) -> Self {
        Self { query, train, distance }
    }
}

/// The matches between two sets of descriptors.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Matches {
    /// In the order of their queries.
    pub pairs: Vec<Match>,
    /// What the saccadic search saved and cost, if it was used.
    pub saccade: Option<Saccade>,
}

/// The account of a saccadic search.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Saccade {
    /// The share of candidates discarded on their first 128 bits.
    pub discarded: f64,
    /// How many of the exact search's matches are missing, if [`MatchOptions::count_lost`] is set.
    pub lost: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Metric {
    Hamming,
    /// With the most bits of the first 128 that may differ.
    Saccadic(u32),
    Euclidean,
}

impl Metric {
    fn bytes(self) -> usize {
        if self == Self::Euclidean { 256 } else { 64 }
    }

    #[inline(always)]
    fn distance(self, cost: u32) -> f32 {
        if self == Self::Euclidean { f32::from_bits(cost).sqrt() } else { cost as f32 }
    }

    /// What stands in for the distance of a runner-up that does not exist, or was discarded.
    fn absent_distance(self) -> f32 {
        match self {
            Self::Saccadic(threshold) => 4.0 * (threshold + 1) as f32,
            _ => f32::MAX,
        }
    }
}

/// One query's two nearest neighbours. Of equally near ones, the earlier comes first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Nearest {
    /// The Hamming distance, or the bits of the squared Euclidean distance, which are ordered like it.
    costs: [u32; 2],
    indexes: [u32; 2],
    /// How many candidates passed the saccade.
    compared: u32,
}

impl Nearest {
    const NONE: Self = Self { costs: [u32::MAX; 2], indexes: [u32::MAX; 2], compared: 0 };

    /// Candidates must come in order.
    #[inline(always)]
    fn offer(&mut self, cost: u32, index: u32) {
        if cost < self.costs[0] {
            (self.costs, self.indexes) = ([cost, self.costs[0]], [index, self.indexes[0]]);
        } else if cost < self.costs[1] {
            (self.costs[1], self.indexes[1]) = (cost, index);
        }
    }

    #[inline(always)]
    fn as_matches(&self, query: usize, metric: Metric) -> [Option<Match>; 2] {
        let at = |rank: usize| {
            let (cost, train) = (self.costs[rank], self.indexes[rank]);
            if train == u32::MAX { None } else { Some(Match::new(query as u32, train, metric.distance(cost))) }
        };
        [at(0), at(1)]
    }
}

fn total_compared(nearest: &[Nearest]) -> u64 {
    nearest.iter().map(|nearest| u64::from(nearest.compared)).sum()
}

pub(super) fn check_count(count: usize) -> Result<()> {
    ensure!(
        count <= MAX_DESCRIPTORS,
        InvalidInput,
        "{count} descriptors are too many to match: the limit is {MAX_DESCRIPTORS}, so keep fewer keypoints"
    );
    Ok(())
}

/// The cost of a search, in the pixels of face detection that [`Device::auto`] counts.
pub(super) fn work(queries: usize, trains: usize) -> u64 {
    queries as u64 * trains as u64 / 100
}

/// Matches two sets of descriptors. Keep it for the next two: it holds the scratch memory.
pub struct Matcher {
    options: MatchOptions,
    cpu: CpuMatcher,
    gpu: OnGpu<Engine>,
    timings: Timings,
}

struct Engine {
    stream: Stream,
    matcher: GpuMatcher,
    sets: [Buffer<u8>; 2],
}

impl Engine {
    fn new(gpu: &Gpu, device: &Device) -> Result<Self> {
        Ok(Self {
            stream: gpu.stream()?,
            matcher: GpuMatcher::new(gpu, device)?,
            sets: [gpu.buffer(0)?, gpu.buffer(0)?],
        })
    }
}

impl Matcher {
    /// Checks the options.
    pub fn new(options: MatchOptions, device: &Device) -> Result<Self> {
        options.check()?;
        Ok(Self { options, cpu: CpuMatcher::new(device), gpu: OnGpu::new(device), timings: Timings::default() })
    }

    /// For each query, the nearest and the second nearest of `train`, as far as they exist. Ties go to the earlier.
    pub fn two_nearest(&mut self, query: &Descriptors, train: &Descriptors) -> Result<Vec<[Option<Match>; 2]>> {
        let list = |nearest: &[Nearest], metric| {
            nearest.iter().enumerate().map(|(query, nearest)| nearest.as_matches(query, metric)).collect()
        };
        self.run(
            [query, train],
            |cpu, metric| Ok(list(cpu.two_nearest(metric, query.bytes(), train.bytes())?, metric)),
            |gpu, stream, metric, sets| Ok(list(gpu.two_nearest(stream, metric, sets)?, metric)),
        )
    }

    /// The nearest neighbours that pass the ratio test and the cross-check.
    pub fn matches(&mut self, query: &Descriptors, train: &Descriptors) -> Result<Matches> {
        let options = &self.options.clone();
        self.run(
            [query, train],
            |cpu, metric| cpu.matches(options, metric, query, train),
            |gpu, stream, metric, sets| gpu.matches(stream, options, metric, sets, |_, _| Ok(())),
        )
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }

    fn run<T>(
        &mut self,
        sets: [&Descriptors; 2],
        on_cpu: impl FnOnce(&mut CpuMatcher, Metric) -> Result<T>,
        on_gpu: impl FnOnce(&mut GpuMatcher, &mut Stream, Metric, [OnDevice; 2]) -> Result<T>,
    ) -> Result<T> {
        let (start, metric, device) = (Instant::now(), self.metric_for(sets)?, self.gpu.device.clone());
        let Some(Engine { stream, matcher, sets: buffers }) =
            self.gpu.engine(work(sets[0].len(), sets[1].len()), |gpu| Engine::new(gpu, &device))?
        else {
            let result = on_cpu(&mut self.cpu, metric)?;
            self.timings = Timings::on_cpu(start.elapsed());
            return Ok(result);
        };
        for (buffer, set) in buffers.iter_mut().zip(sets) {
            stream.upload(buffer, set.bytes())?;
        }
        let result = on_gpu(matcher, stream, metric, [0, 1].map(|side| (&buffers[side], sets[side].len())))?;
        self.timings = Timings::on_gpu(stream);
        Ok(result)
    }

    fn metric_for(&self, sets: [&Descriptors; 2]) -> Result<Metric> {
        sets.iter().try_for_each(|set| check_count(set.len()))?;
        match sets {
            [Descriptors::Freak(_), Descriptors::Freak(_)] => self.options.metric(true),
            [Descriptors::Surf(query), Descriptors::Surf(train)] => {
                let is_finite = |row: &[f32; 64]| row.iter().fold(true, |all, value| all & value.is_finite());
                ensure!(
                    query.iter().chain(train).all(is_finite),
                    InvalidInput,
                    "a descriptor has a value that is not finite"
                );
                self.options.metric(false)
            }
            _ => Err(Error::InvalidInput("matching needs two sets of descriptors of one kind".into())),
        }
    }
}
