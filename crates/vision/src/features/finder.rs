//! The whole chain, from two pictures to a homography.

use std::sync::Arc;
use std::time::Instant;

use kestrel_gpu::{Buffer, Gpu};

use super::extract::{self, CpuExtractor, ExtractPlan, GpuExtractor};
use super::fit::{GpuScorer, fit};
use super::matching::{self, CpuMatcher, GpuMatcher, Metric};
use super::{
    DescriptorKind, ExtractOptions, Features, Fit, FitOptions, Keypoint, Match, MatchOptions, Matches, Saccade, Verdict,
};
use crate::error::ensure;
use crate::geometry::Homography;
use crate::pixels::Input;
use crate::runtime::{Dispatch, GpuHalf};
use crate::{Device, Result, Timings};

/// The settings of a [`Finder`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FindOptions {
    /// For the object and the scenes. The default keeps the 4,000 strongest keypoints, also at the border, and has a
    /// pattern scale of 14. A threshold of `None` is a tenth of the detector's default, so that dim pictures work too.
    pub features: ExtractOptions,
    /// How descriptors are matched.
    pub matching: MatchOptions,
    /// How the homography is fitted and judged.
    pub fit: FitOptions,
}

impl Default for FindOptions {
    fn default() -> Self {
        let features = ExtractOptions {
            max_keypoints: Some(4000),
            pattern_scale: 14.0,
            keep_border: true,
            ..ExtractOptions::default()
        };
        Self { features, matching: MatchOptions::default(), fit: FitOptions::default() }
    }
}

impl FindOptions {
    /// Fails for the options that [`Finder::new`] would refuse, without needing a picture.
    pub fn check(&self) -> Result<()> {
        self.plan().map(drop)
    }

    fn plan(&self) -> Result<(ExtractPlan, Metric)> {
        let ExtractOptions { detector, descriptor, threshold, .. } = self.features;
        ensure!(descriptor != DescriptorKind::None, InvalidOption, "matching needs the descriptor freak or surf");
        self.matching.check()?;
        self.fit.check()?;
        let threshold = threshold.or(Some(detector.default_threshold() / 10.0));
        let plan = ExtractPlan::new(ExtractOptions { threshold, ..self.features })?;
        Ok((plan, self.matching.metric(descriptor == DescriptorKind::Freak)?))
    }
}

/// Where the object is in one scene, and the evidence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Location {
    /// From the object to the scene, if it was found.
    pub homography: Option<Homography>,
    /// Whether it was found, or why not.
    pub verdict: Verdict,
    /// The scene's keypoints.
    pub keypoints: Vec<Keypoint>,
    /// From the [object's keypoints](Finder::object) to the scene's.
    pub matches: Vec<Match>,
    /// The indexes of the matches that agree with the best map, believed or not.
    pub inliers: Vec<usize>,
    /// What the saccadic search saved and cost, if it was used.
    pub saccade: Option<Saccade>,
}

/// Finds one flat object in any number of scenes. The object is described once, and on a GPU it stays there.
pub struct Finder {
    options: FindOptions,
    plan: ExtractPlan,
    metric: Metric,
    object: Arc<Features>,
    extractor: CpuExtractor,
    matcher: CpuMatcher,
    gpu: Dispatch<GpuFinder>,
}

struct GpuFinder {
    extractor: GpuExtractor,
    matcher: GpuMatcher,
    scorer: GpuScorer,
    keypoints: Buffer<Keypoint>,
    descriptors: Buffer<u8>,
    has_object: bool,
}

impl GpuFinder {
    fn new(gpu: &Gpu, plan: &ExtractPlan, device: &Device) -> Result<Self> {
        Ok(Self {
            extractor: GpuExtractor::new(gpu, plan)?,
            matcher: GpuMatcher::new(gpu, device)?,
            scorer: GpuScorer::new(gpu)?,
            keypoints: gpu.buffer(0)?,
            descriptors: gpu.buffer(0)?,
            has_object: false,
        })
    }

    /// Matches `object` to the `scene` that the extractor holds, and scores the guesses.
    fn search(
        &mut self,
        object: &Features,
        scene: &Features,
        options: &FindOptions,
        metric: Metric,
    ) -> Result<Matches> {
        let GpuExtractor { stream, keypoints, descriptors, .. } = &mut self.extractor;
        if !self.has_object {
            stream.upload(&mut self.keypoints, &object.keypoints)?;
            stream.upload(&mut self.descriptors, object.descriptors.bytes())?;
            self.has_object = true;
        }
        let sets = [(&self.descriptors, object.keypoints.len()), (&*descriptors, scene.keypoints.len())];
        self.matcher.matches(stream, &options.matching, metric, sets, |stream, matcher| {
            self.scorer.queue(stream, matcher, [&self.keypoints, keypoints], &options.fit, scene.size)
        })
    }
}

impl GpuHalf for GpuFinder {
    fn take_timings(&mut self) -> Timings {
        self.extractor.take_timings()
    }
}

impl Finder {
    /// Checks the options, and describes the object.
    pub fn new<'a>(object: impl Into<Input<'a>>, options: FindOptions, device: &Device) -> Result<Self> {
        let (plan, metric) = options.plan()?;
        let mut finder = Self::of(Arc::default(), options, plan, metric, device);
        finder.set_object(object.into())?;
        Ok(finder)
    }

    fn of(object: Arc<Features>, options: FindOptions, plan: ExtractPlan, metric: Metric, device: &Device) -> Self {
        let (extractor, matcher) = (CpuExtractor::default(), CpuMatcher::new(device));
        Self { options, plan, metric, object, extractor, matcher, gpu: Dispatch::new(device) }
    }

    /// Turns to another object, and keeps the scratch memory.
    pub(crate) fn set_object(&mut self, picture: Input) -> Result<()> {
        let (plan, device) = (&self.plan, self.gpu.device.clone());
        let extract = |engine: Option<&mut GpuFinder>| match engine {
            Some(engine) => {
                engine.has_object = false;
                engine.extractor.run(plan, picture, None, true)
            }
            None => self.extractor.run(plan, picture, None),
        };
        let object = self.gpu.run(extract::work(picture.size()), |gpu| GpuFinder::new(gpu, plan, &device), extract)?;
        matching::check_count(object.keypoints.len())?;
        self.object = Arc::new(object);
        Ok(())
    }

    /// Another finder of the same object, for another thread or device. The object is not described again.
    pub fn fork(&self, device: &Device) -> Self {
        Self::of(self.object.clone(), self.options.clone(), self.plan.clone(), self.metric, device)
    }

    /// The object's size, keypoints and descriptors.
    pub fn object(&self) -> &Features {
        &self.object
    }

    /// Looks for the object in `scene`.
    pub fn find<'a>(&mut self, scene: impl Into<Input<'a>>) -> Result<Location> {
        let (picture, object, options) = (scene.into(), &*self.object, &self.options);
        let work = extract::work(picture.size()) + matching::work(object.keypoints.len(), object.keypoints.len());
        let device = self.gpu.device.clone();
        let search = |engine: Option<&mut GpuFinder>| match engine {
            Some(engine) => {
                let scene = engine.extractor.run(&self.plan, picture, None, false)?;
                matching::check_count(scene.keypoints.len())?;
                let matches = engine.search(object, &scene, options, self.metric)?;
                Ok((scene, matches, Some(engine.scorer.host_scores.values()?.to_vec())))
            }
            None => {
                let scene = self.extractor.run(&self.plan, picture, None)?;
                matching::check_count(scene.keypoints.len())?;
                let matches =
                    self.matcher.matches(&options.matching, self.metric, &object.descriptors, &scene.descriptors)?;
                Ok((scene, matches, None))
            }
        };
        let (scene, matches, scores) = self.gpu.run(work, |gpu| GpuFinder::new(gpu, &self.plan, &device), search)?;
        let start = Instant::now();
        let Fit { homography, verdict, inliers } = fit(object, &scene, &matches.pairs, &options.fit, scores.as_deref());
        self.gpu.timings.group = start.elapsed();
        let (keypoints, Matches { pairs: matches, saccade }) = (scene.keypoints, matches);
        Ok(Location { homography, verdict, keypoints, matches, inliers, saccade })
    }

    /// Where the last scene ran, and how long it took. `group` is the host's part of fitting the homography.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }
}
