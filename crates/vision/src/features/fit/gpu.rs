//! Scoring every guess on a GPU, from matches and keypoints that are already there.

use kestrel_gpu::{Buffer, Gpu, Kernel, Readback, Stream};

use super::guess::PointPair;
use super::{FitOptions, MAX_GUESSES};
use crate::Result;
use crate::features::matching::GpuMatcher;
use crate::features::{Keypoint, program};
use crate::geometry::Size;

/// As in `guess.cl`.
const THREADS_PER_GUESS: usize = 8;

pub struct GpuScorer {
    /// The scores, once the stream has been waited for.
    pub host_scores: Readback<u32>,
    scores: Buffer<u32>,
    pairs: Buffer<PointPair>,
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
        let (most, (seed, reach)) = (matcher.pairs.capacity(), options.for_guesses(scene_size));
        self.pairs.reserve(most)?;
        // SAFETY: there is room for all matches and scores, and matches index the keypoints of their descriptors.
        unsafe {
            let groups = self.pair_up.groups_for(most);
            stream.launch(&self.pair_up, groups, &[&matcher.pairs, &matcher.count, object, scene, &self.pairs])?;
            let groups = self.score_guesses.groups_for(MAX_GUESSES * THREADS_PER_GUESS);
            stream.launch(&self.score_guesses, groups, &[&self.pairs, &matcher.count, &seed, &reach, &self.scores])?;
        }
        Ok(stream.download(&self.scores, 0..MAX_GUESSES, &mut self.host_scores)?)
    }
}
