//! Scoring every guess on a GPU, from matches and keypoints that are already there.

use kestrel_gpu::{Buffer, Gpu, Kernel, Readback, Stream};

use super::guess::PointPair;
use super::{FitOptions, MAX_GUESSES};
use crate::Result;
use crate::features::matching::GpuMatcher;
use crate::features::{Keypoint, program};
use crate::geometry::Size;

/// As in `guess.cl`.
const THREADS_PER_GUESS: usize = 32;

pub struct GpuScorer {
    /// The scores, once the stream has been waited for.
    pub host_scores: Readback<u32>,
    scores: Buffer<u32>,
    pairs: Buffer<PointPair>,
    /// The number of pairs that came from the host.
    count: Buffer<u32>,
    pair_up: Kernel,
    score_guesses: Kernel,
}

impl GpuScorer {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let program = program(gpu, "guess", &[include_str!("guess.cl")])?;
        Ok(Self {
            host_scores: Readback::default(),
            scores: gpu.buffer(MAX_GUESSES)?,
            pairs: gpu.buffer(0)?,
            count: gpu.buffer(1)?,
            pair_up: program.kernel("pair_up", 256)?,
            score_guesses: program.kernel("score_guesses", 128)?,
        })
    }

    /// Queues the scoring of `matcher`'s matches, which are between the keypoints `object` and `scene`.
    pub fn queue(
        &mut self,
        stream: &mut Stream,
        matcher: &GpuMatcher,
        [object, scene]: [&Buffer<Keypoint>; 2],
        options: &FitOptions,
        scene_size: Size,
    ) -> Result<()> {
        let most = matcher.pairs.capacity();
        self.pairs.reserve(most)?;
        let groups = self.pair_up.groups_for(most);
        // SAFETY: there is room for all matches, and they index the keypoints of their descriptors.
        unsafe { stream.launch(&self.pair_up, groups, &[&matcher.pairs, &matcher.count, object, scene, &self.pairs]) }?;
        self.queue_scores(stream, &matcher.count, options, scene_size)?;
        Ok(stream.download(&self.scores, 0..MAX_GUESSES, &mut self.host_scores)?)
    }

    /// The scores for `pairs` that the host has chosen. It waits for them.
    pub fn score(
        &mut self,
        stream: &mut Stream,
        pairs: &[PointPair],
        options: &FitOptions,
        scene: Size,
    ) -> Result<Vec<u32>> {
        stream.upload(&mut self.pairs, pairs)?;
        stream.upload(&mut self.count, &[pairs.len() as u32])?;
        self.queue_scores(stream, &self.count, options, scene)?;
        Ok(stream.read(&self.scores, 0..MAX_GUESSES)?)
    }

    fn queue_scores(&self, stream: &mut Stream, count: &Buffer<u32>, options: &FitOptions, scene: Size) -> Result<()> {
        let ((seed, reach), groups) =
            (options.for_guesses(scene), self.score_guesses.groups_for(MAX_GUESSES * THREADS_PER_GUESS));
        // SAFETY: there are `count` pairs, and room for all scores.
        Ok(unsafe { stream.launch(&self.score_guesses, groups, &[&self.pairs, count, &seed, &reach, &self.scores]) }?)
    }
}
