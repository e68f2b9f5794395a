//! The worker that matches two sets of descriptors.

use kestrel_gpu::{Buffer, Gpu, Stream};

use super::{CpuMatcher, GpuMatcher, Match, MatchOptions, Matches, Metric, Nearest, OnDevice, check_count, work};
use crate::error::ensure;
use crate::features::Descriptors;
use crate::runtime::{Dispatch, GpuHalf};
use crate::{Device, Error, Result, Timings};

/// Matches two sets of descriptors. Keep it for the next two: it holds the scratch memory.
pub struct Matcher {
    options: MatchOptions,
    cpu: CpuMatcher,
    gpu: Dispatch<GpuMatching>,
}

struct GpuMatching {
    stream: Stream,
    matcher: GpuMatcher,
    sets: [Buffer<u8>; 2],
}

impl GpuMatching {
    fn new(gpu: &Gpu, device: &Device) -> Result<Self> {
        Ok(Self {
            stream: gpu.stream()?,
            matcher: GpuMatcher::new(gpu, device)?,
            sets: [gpu.buffer(0)?, gpu.buffer(0)?],
        })
    }
}

impl GpuHalf for GpuMatching {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl Matcher {
    /// Checks the options.
    pub fn new(options: MatchOptions, device: &Device) -> Result<Self> {
        options.check()?;
        Ok(Self { options, cpu: CpuMatcher::new(device), gpu: Dispatch::new(device) })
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
        &self.gpu.timings
    }

    fn run<T>(
        &mut self,
        sets: [&Descriptors; 2],
        mut on_cpu: impl FnMut(&mut CpuMatcher, Metric) -> Result<T>,
        mut on_gpu: impl FnMut(&mut GpuMatcher, &mut Stream, Metric, [OnDevice; 2]) -> Result<T>,
    ) -> Result<T> {
        let (metric, device) = (self.metric_for(sets)?, self.gpu.device.clone());
        let search = |engine: Option<&mut GpuMatching>| {
            let Some(GpuMatching { stream, matcher, sets: buffers }) = engine else {
                return on_cpu(&mut self.cpu, metric);
            };
            for (buffer, set) in buffers.iter_mut().zip(sets) {
                stream.upload(buffer, set.bytes())?;
            }
            on_gpu(matcher, stream, metric, [0, 1].map(|side| (&buffers[side], sets[side].len())))
        };
        self.gpu.run(work(sets[0].len(), sets[1].len()), |gpu| GpuMatching::new(gpu, &device), search)
    }

    fn metric_for(&self, sets: [&Descriptors; 2]) -> Result<Metric> {
        sets.iter().try_for_each(|set| check_count(set.len()))?;
        let exact = match sets {
            [Descriptors::Freak(_), Descriptors::Freak(_)] => Metric::Hamming,
            [Descriptors::Surf(_), Descriptors::Surf(_)] => Metric::Euclidean(64),
            [Descriptors::Numbers(_), Descriptors::Numbers(_)] => Metric::Euclidean(128),
            [Descriptors::Sift(_), Descriptors::Sift(_)] => Metric::Bytes,
            _ => return Err(Error::InvalidInput("matching needs two sets of descriptors of one kind".into())),
        };
        for set in sets.iter().filter(|set| matches!(exact, Metric::Euclidean(_)) && !set.is_empty()) {
            let numbers: &[f32] = bytemuck::cast_slice(set.bytes());
            let is_finite = numbers.iter().fold(true, |all, value| all & value.is_finite());
            ensure!(is_finite, InvalidInput, "a descriptor has a value that is not finite");
        }
        self.options.metric(exact)
    }
}
