//! Running one detector or several on a decoded picture.

use std::fmt;
use std::sync::Arc;

use kestrel_cv::cascade::{self, Cascade, Stats};
use kestrel_cv::detection::{Detect, Detection, DetectorSpec};
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::Input;
use kestrel_cv::{Device, Result, Timings};

use super::follow::Scene;
use super::model::{DetectorModel, DetectorOptions};
use crate::{Picture, Want};

/// Detectors with their options, whose results are listed together. Cheap to clone.
#[derive(Clone, Default)]
pub struct Detectors {
    specs: Vec<Arc<dyn DetectorSpec>>,
    counted: Option<(Cascade, cascade::Options)>,
}

/// What was found in one picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Findings {
    /// The picture's size.
    pub size: Size,
    /// In the order of the detectors.
    pub detections: Vec<Detection>,
    /// Of all the detectors together.
    pub timings: Timings,
    /// See [`Detectors::with_stats`].
    pub stats: Option<Stats>,
    /// For telling where a video cuts.
    pub scene: Scene,
}

impl Detectors {
    /// Each of `models`, with the options of its kind.
    pub fn new(models: &[DetectorModel], options: &DetectorOptions) -> Self {
        Self { specs: models.iter().map(|model| model.with_options(options)).collect(), counted: None }
    }

    /// Also counts where `cascade` rejects the windows of each picture.
    pub fn with_stats(self, cascade: Cascade, options: cascade::Options) -> Self {
        Self { counted: Some((cascade, options)), ..self }
    }

    /// The detectors, one by one.
    pub fn specs(&self) -> &[Arc<dyn DetectorSpec>] {
        &self.specs
    }

    /// What they need of a picture. It does not depend on whether the picture is written, so neither do the results.
    pub fn want(&self) -> Want {
        if self.specs.iter().any(|spec| spec.needs_colour()) { Want::ColourAndAlpha } else { Want::Grey }
    }

    /// Makes what they will look at, so that no device has to wait for that.
    pub fn prepare(&self, picture: &Picture) {
        self.specs.iter().for_each(|spec| _ = pixels_for(spec.needs_colour(), picture));
    }

    /// Checks the options, and makes a worker for one thread.
    pub fn on(&self, device: &Device) -> Result<PictureDetector> {
        let detectors = self.specs.iter().map(|spec| Ok((spec.detector(device)?, spec.needs_colour())));
        let counter =
            self.counted.as_ref().map(|(cascade, options)| cascade::Detector::new(cascade, options.clone(), device));
        Ok(PictureDetector { detectors: detectors.collect::<Result<_>>()?, counter: counter.transpose()? })
    }
}

/// [`Detectors`] on one device.
pub struct PictureDetector {
    /// Each with whether it needs colour.
    detectors: Vec<(Box<dyn Detect>, bool)>,
    counter: Option<cascade::Detector>,
}

impl PictureDetector {
    /// Searches the picture as a viewer sees it. The results are in the picture's own pixels.
    pub fn search(&mut self, picture: &Picture) -> Result<Findings> {
        let (mut detections, mut timings) = (Vec::new(), Timings::default());
        for (detector, needs_colour) in &mut self.detectors {
            // Unlike a single call, a batch sleeps while a GPU works, which leaves the core to the decoders.
            detections.append(&mut detector.detect_batch(&[pixels_for(*needs_colour, picture)])?.concat());
            timings.add(detector.timings());
        }
        for Detection { rect, landmarks, .. } in &mut detections {
            *rect = picture.rect_from_seen(*rect);
            for point in landmarks.iter_mut().flatten() {
                *point = picture.point_from_seen(point.map(f64::from)).map(|along| along as f32);
            }
        }
        let stats = self.counter.as_mut().map(|counter| counter.stats(pixels_for(false, picture))).transpose()?;
        let frame = picture.frame();
        // Jobs that look for cuts have their frames on the host.
        let scene = frame.bytes().map(|bytes| Scene::of(frame.size(), frame.format(), bytes)).unwrap_or_default();
        Ok(Findings { size: picture.size(), detections, timings, stats, scene })
    }
}

fn pixels_for(needs_colour: bool, picture: &Picture) -> Input<'_> {
    if needs_colour { picture.as_seen().frame().into() } else { picture.as_seen().input(Want::Grey) }
}

impl fmt::Debug for Detectors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} detectors", self.specs.len())
    }
}
