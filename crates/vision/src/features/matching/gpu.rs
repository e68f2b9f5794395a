//! Searching on a GPU. The candidates are cut into slices, so that even a few thousand queries fill the device.

use kestrel_gpu::{Buffer, Gpu, Kernel, Readback, Stream};

use super::{Match, MatchOptions, Matches, Metric, Nearest, total_compared};
use crate::features::program;
use crate::{Device, Result};

/// The most candidates that a group holds in local memory at a time.
const BATCH: usize = 128;
const GROUPS_PER_UNIT: usize = 8;
const MAX_SLICES: usize = 64;
/// The bytes that one launch compares for each compute unit. A long search goes in rounds, so that it can be stopped
/// and does not trip a display driver's watchdog.
const ROUND_BYTES: u64 = 1 << 31;

/// Descriptors in device memory, and how many there are.
pub type OnDevice<'a> = (&'a Buffer<u8>, usize);

pub struct GpuMatcher {
    /// The last search's matches, and their number.
    pub pairs: Buffer<Match>,
    pub count: Buffer<u32>,
    /// Says when to stop.
    device: Device,
    by_slice: Buffer<Nearest>,
    /// Forward and backward.
    nearest: [Buffer<Nearest>; 2],
    search_bits: Kernel,
    search_by_saccade: Kernel,
    search_64_numbers: Kernel,
    search_128_numbers: Kernel,
    search_bytes: Kernel,
    join_slices: Kernel,
    keep_matches: Kernel,
    host_nearest: Readback<Nearest>,
    host_pairs: Readback<Match>,
    host_count: Readback<u32>,
}

impl GpuMatcher {
    pub fn new(gpu: &Gpu, device: &Device) -> Result<Self> {
        let program = program(gpu, "search", &[include_str!("search.cl"), include_str!("bytes.cl")])?;
        Ok(Self {
            pairs: gpu.buffer(0)?,
            count: gpu.buffer(1)?,
            device: device.clone(),
            by_slice: gpu.buffer(0)?,
            nearest: [gpu.buffer(0)?, gpu.buffer(0)?],
            search_bits: program.kernel("search_bits", 256)?,
            search_by_saccade: program.kernel("search_by_saccade", 256)?,
            search_64_numbers: program.kernel("search_64_numbers", 256)?,
            search_128_numbers: program.kernel("search_128_numbers", 256)?,
            search_bytes: program.kernel("search_bytes", 256)?,
            join_slices: program.kernel("join_slices", 64)?,
            keep_matches: program.kernel("keep_matches", 256)?,
            host_nearest: Readback::default(),
            host_pairs: Readback::default(),
            host_count: Readback::default(),
        })
    }

    pub(super) fn two_nearest(
        &mut self,
        stream: &mut Stream,
        metric: Metric,
        sets: [OnDevice; 2],
    ) -> Result<&[Nearest]> {
        self.queue_search(stream, metric, sets, 0)?;
        stream.download(&self.nearest[0], 0..sets[0].1, &mut self.host_nearest)?;
        stream.wait()?;
        Ok(self.host_nearest.values()?)
    }

    /// `follow_up` queues work on the matches while they are on the device, so that it shares their wait.
    pub fn matches(
        &mut self,
        stream: &mut Stream,
        options: &MatchOptions,
        metric: Metric,
        sets: [OnDevice; 2],
        mut follow_up: impl FnMut(&mut Stream, &Self) -> Result<()>,
    ) -> Result<Matches> {
        let queries = sets[0].1;
        options.report(metric, queries as u64 * sets[1].1 as u64, |metric| {
            self.queue_matching(stream, options, metric, sets)?;
            follow_up(stream, self)?;
            let counted = if let Metric::Saccadic(_) = metric { queries } else { 0 };
            stream.download(&self.nearest[0], 0..counted, &mut self.host_nearest)?;
            stream.download(&self.pairs, 0..queries, &mut self.host_pairs)?;
            stream.download(&self.count, 0..1, &mut self.host_count)?;
            stream.wait()?;
            let pairs = self.host_pairs.values()?[..self.host_count.values()?[0] as usize].to_vec();
            Ok((pairs, total_compared(self.host_nearest.values()?)))
        })
    }

    fn queue_matching(
        &mut self,
        stream: &mut Stream,
        options: &MatchOptions,
        metric: Metric,
        sets: [OnDevice; 2],
    ) -> Result<()> {
        self.queue_search(stream, metric, sets, 0)?;
        if options.cross_check {
            self.queue_search(stream, metric, sets, 1)?;
        }
        self.pairs.reserve(sets[0].1)?;
        let ([forward, backward], queries, absent) = (&self.nearest, sets[0].1 as u32, metric.absent_distance());
        let (cross_check, cost_kind) = (i32::from(options.cross_check), metric.cost_kind());
        // SAFETY: there is room for a match to each query, and `backward` is read only if it was just filled.
        Ok(unsafe {
            stream.launch(
                &self.keep_matches,
                [1, 1, 1],
                &[
                    forward,
                    backward,
                    &queries,
                    &cost_kind,
                    &options.ratio,
                    &absent,
                    &cross_check,
                    &self.pairs,
                    &self.count,
                ],
            )
        }?)
    }

    /// Fills `self.nearest[side]` with the neighbours that the descriptors of that side have on the other.
    fn queue_search(&mut self, stream: &mut Stream, metric: Metric, sets: [OnDevice; 2], side: usize) -> Result<()> {
        let ((query, queries), (train, trains)) = (sets[side], sets[1 - side]);
        assert!(query.capacity() >= queries * metric.bytes() && train.capacity() >= trains * metric.bytes());
        let (kernel, threshold) = match metric {
            Metric::Hamming => (&self.search_bits, 0),
            Metric::Saccadic(threshold) => (&self.search_by_saccade, threshold),
            Metric::Euclidean(64) => (&self.search_64_numbers, 0),
            Metric::Euclidean(_) => (&self.search_128_numbers, 0),
            Metric::Bytes => (&self.search_bytes, 0),
        };
        let units = stream.gpu().info().compute_units;
        let affordable = ROUND_BYTES * units as u64 / (trains.max(1) * metric.bytes()) as u64;
        let round = (affordable.min(queries as u64) as usize).max(1).next_multiple_of(256);
        let wanted = (GROUPS_PER_UNIT * units / kernel.groups_for(round)[0]).clamp(1, MAX_SLICES);
        let slice_length = trains.div_ceil(wanted).max(1).next_multiple_of(BATCH);
        let slices = trains.div_ceil(slice_length);
        self.by_slice.reserve(slices * round)?;
        self.nearest[side].reserve(queries)?;
        for first in (0..queries).step_by(round) {
            if first > 0 {
                stream.wait()?;
                self.device.check_stop()?;
            }
            let count = round.min(queries - first);
            let (searches, joins) = ([kernel.groups_for(count)[0], slices, 1], self.join_slices.groups_for(count));
            let [first, count, trains, length, slices] = [first, count, trains, slice_length, slices].map(|n| n as u32);
            let (by_slice, nearest) = (&self.by_slice, &self.nearest[side]);
            // SAFETY: both sets were checked to be as long as claimed, and the outputs were just reserved.
            unsafe {
                stream.launch(
                    kernel,
                    searches,
                    &[query, &first, &count, train, &trains, &length, &threshold, by_slice],
                )?;
                stream.launch(&self.join_slices, joins, &[by_slice, &first, &count, &slices, nearest])?;
            }
        }
        Ok(())
    }
}
