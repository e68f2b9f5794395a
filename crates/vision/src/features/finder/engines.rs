//! The steps of a search that run on a device.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use kestrel_gpu::{Buffer, Gpu, Stream};

use crate::features::extract::{CpuExtractor, ExtractPlan, GpuExtractor};
use crate::features::fit::{GpuScorer, PointPair};
use crate::features::matching::{CpuMatcher, GpuMatcher, Metric, OnDevice};
use crate::features::{Features, FitOptions, Keypoint, MatchOptions, Matches};
use crate::geometry::Size;
use crate::pixels::{Image, Input, LAYOUT_HEADER, PixelFormat, Tones, Uploader};
use crate::runtime::GpuHalf;
use crate::{Device, Result, Timings};

/// One look of one object, and the scene that was last extracted.
#[derive(Clone, Copy)]
pub struct Sides<'a> {
    /// The numbers of the object and of the look.
    pub id: [usize; 2],
    pub look: &'a Features,
    pub scene: &'a Features,
    pub metric: Metric,
}

/// The score of each guess of a homography, if a GPU has worked them out.
pub type Scores = Option<Vec<u32>>;

pub trait FindEngine {
    /// A copy on the host of a picture with alpha.
    fn fetch(&mut self, picture: Input) -> Result<Image>;

    /// A scene's descriptors may stay on the device, and are then not in the result.
    fn extract(&mut self, plan: &ExtractPlan, picture: Input, is_scene: bool) -> Result<Features>;

    /// The matches from the object to the scene, and their scores.
    fn match_forward(&mut self, sides: Sides, matching: &MatchOptions, fit: &FitOptions) -> Result<(Matches, Scores)>;

    /// The matches from the scene to the object.
    fn match_backward(&mut self, sides: Sides, matching: &MatchOptions) -> Result<Matches>;

    fn score(&mut self, pairs: &[PointPair], fit: &FitOptions, scene: Size) -> Result<Scores>;
}

pub struct CpuFinder {
    extractor: CpuExtractor,
    matcher: CpuMatcher,
}

impl CpuFinder {
    pub fn new(device: &Device) -> Self {
        Self { extractor: CpuExtractor::new(device), matcher: CpuMatcher::new(device) }
    }
}

impl FindEngine for CpuFinder {
    fn fetch(&mut self, picture: Input) -> Result<Image> {
        Ok(picture.on_host(Tones::Colour, &mut None)?.to_image())
    }

    fn extract(&mut self, plan: &ExtractPlan, picture: Input, _: bool) -> Result<Features> {
        self.extractor.run(plan, picture, None)
    }

    fn match_forward(&mut self, sides: Sides, matching: &MatchOptions, _: &FitOptions) -> Result<(Matches, Scores)> {
        Ok((self.matcher.matches(matching, sides.metric, &sides.look.descriptors, &sides.scene.descriptors)?, None))
    }

    fn match_backward(&mut self, sides: Sides, matching: &MatchOptions) -> Result<Matches> {
        self.matcher.matches(matching, sides.metric, &sides.scene.descriptors, &sides.look.descriptors)
    }

    fn score(&mut self, _: &[PointPair], _: &FitOptions, _: Size) -> Result<Scores> {
        Ok(None)
    }
}

pub struct GpuFinder {
    extractor: GpuExtractor,
    matcher: GpuMatcher,
    scorer: GpuScorer,
    looks: Looks,
}

/// The keypoints and descriptors of each look that has been searched for.
#[derive(Default)]
struct Looks(HashMap<[usize; 2], (Buffer<Keypoint>, Buffer<u8>)>);

impl Looks {
    fn get(&mut self, stream: &mut Stream, sides: Sides) -> Result<(&Buffer<Keypoint>, OnDevice<'_>)> {
        let (keypoints, descriptors) = match self.0.entry(sides.id) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let (mut keypoints, mut descriptors) = (stream.gpu().buffer(0)?, stream.gpu().buffer(0)?);
                stream.upload(&mut keypoints, &sides.look.keypoints)?;
                stream.upload(&mut descriptors, sides.look.descriptors.bytes())?;
                entry.insert((keypoints, descriptors))
            }
        };
        Ok((keypoints, (descriptors, sides.look.keypoints.len())))
    }
}

impl GpuFinder {
    pub fn new(gpu: &Gpu, plan: &ExtractPlan, device: &Device) -> Result<Self> {
        Ok(Self {
            extractor: GpuExtractor::new(gpu, plan)?,
            matcher: GpuMatcher::new(gpu, device)?,
            scorer: GpuScorer::new(gpu)?,
            looks: Looks::default(),
        })
    }

    pub fn forget_objects(&mut self) {
        self.looks.0.clear();
    }
}

impl GpuHalf for GpuFinder {
    fn take_timings(&mut self) -> Timings {
        self.extractor.take_timings()
    }
}

impl FindEngine for GpuFinder {
    fn fetch(&mut self, picture: Input) -> Result<Image> {
        if let Some(view) = picture.plain_view(Tones::Colour) {
            return Ok(view.to_image());
        }
        let (stream, size) = (&mut self.extractor.stream, picture.size());
        let program = stream.gpu().program("copy_rgba", &[LAYOUT_HEADER, include_str!("copy.cl")].concat())?;
        let (kernel, packed) = (program.kernel("copy_rgba", 256)?, stream.gpu().buffer::<u8>(4 * size.area())?);
        let mut uploader = Uploader::new(stream.gpu())?;
        let (source, layout) = uploader.bring(stream, &picture, Tones::Colour)?;
        // SAFETY: the layout is the uploader's, and the output has room for all pixels.
        unsafe { stream.launch(&kernel, [size.width.div_ceil(256), size.height, 1], &[source, &layout, &packed]) }?;
        Image::new(size.width, size.height, PixelFormat::Rgba, stream.read(&packed, 0..4 * size.area())?)
    }

    fn extract(&mut self, plan: &ExtractPlan, picture: Input, is_scene: bool) -> Result<Features> {
        self.extractor.run(plan, picture, None, !is_scene)
    }

    fn match_forward(&mut self, sides: Sides, matching: &MatchOptions, fit: &FitOptions) -> Result<(Matches, Scores)> {
        let GpuExtractor { stream, keypoints, descriptors, .. } = &mut self.extractor;
        let (own_keypoints, own) = self.looks.get(stream, sides)?;
        let sets = [own, (&*descriptors, sides.scene.keypoints.len())];
        let matches = self.matcher.matches(stream, matching, sides.metric, sets, |stream, matcher| {
            self.scorer.queue(stream, matcher, [own_keypoints, keypoints], fit, sides.scene.size)
        })?;
        Ok((matches, Some(self.scorer.host_scores.values()?.to_vec())))
    }

    fn match_backward(&mut self, sides: Sides, matching: &MatchOptions) -> Result<Matches> {
        let GpuExtractor { stream, descriptors, .. } = &mut self.extractor;
        let sets = [(&*descriptors, sides.scene.keypoints.len()), self.looks.get(stream, sides)?.1];
        self.matcher.matches(stream, matching, sides.metric, sets, |_, _| Ok(()))
    }

    fn score(&mut self, pairs: &[PointPair], fit: &FitOptions, scene: Size) -> Result<Scores> {
        self.scorer.score(&mut self.extractor.stream, pairs, fit, scene).map(Some)
    }
}
