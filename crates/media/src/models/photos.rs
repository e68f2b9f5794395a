//! The labelled photos that a detector is trained on, and those that it is then measured on.

use std::path::Path;

use kestrel_cv::Device;
use kestrel_cv::detection::Evaluation;
use kestrel_cv::labels::{LabelSet, LabelledPicture};
use kestrel_cv::training::{Photos, Recipe, hold_photos_aside};

use super::evaluation::{evaluate, options_for_evaluation};
use super::labels::{objects_and_ignored, read_each_labelled, read_labels};
use super::sample::{Sample, read_in_order};
use crate::detectors::{DetectorModel, DetectorOptions, Detectors};
use crate::job::Host;
use crate::{Error, Want};

/// The photos of a training job, listed and checked but not yet read.
#[derive(Clone, Debug)]
pub struct PhotoSource {
    for_training: LabelSet,
    held_aside: Vec<LabelledPicture>,
    backgrounds: Vec<Sample>,
}

/// How a new detector does, with the default options, on photos that it was not trained on.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct HeldAsideResult {
    /// The photos.
    pub pictures: usize,
    /// The labelled objects in them.
    pub objects: usize,
    /// Those that a detection overlaps by more than half.
    pub found: usize,
    /// The other detections.
    pub false_detections: usize,
    /// Over all settings.
    pub average_precision: f64,
}

impl PhotoSource {
    /// The share of the photos that is held aside, unless the user says otherwise.
    pub const USUAL_HOLDOUT: f64 = 0.15;
    const OVERLAP: f64 = 0.5;

    /// The [labels](read_labels) of one class at `path`, with any `backgrounds` as more photos without the object.
    ///
    /// The data set's own photos for testing are held aside; if it has none, the share `holdout` is. 0 trains on all.
    pub fn open<H: Host>(
        host: &H,
        path: &Path,
        class: Option<&str>,
        holdout: Option<f64>,
        backgrounds: Vec<Sample>,
    ) -> crate::Result<Self> {
        let mut for_training = read_labels(host, path)?.only(class)?;
        let held_aside = hold_photos_aside(&mut for_training, holdout.unwrap_or(Self::USUAL_HOLDOUT))?;
        Ok(Self { for_training, held_aside, backgrounds })
    }

    /// The pictures and label files.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let labelled = self.for_training.pictures.iter().chain(&self.held_aside);
        let files = labelled.flat_map(|photo| [&photo.path, photo.label_file()]);
        files.chain(self.backgrounds.iter().filter_map(Sample::path))
    }

    /// Reads the photos to train on, in grey or colour and within `megabytes`. Those held aside are checked too.
    pub fn read<H: Host>(&self, host: &H, in_colour: bool, megabytes: usize) -> Result<Photos, H::Error> {
        let want = if in_colour { Want::ColourAndAlpha } else { Want::Grey };
        let count = self.for_training.pictures.len() + self.backgrounds.len();
        let mut photos = Photos::new(count, megabytes).map_err(Error::from)?;
        read_each_labelled(host, &self.for_training.pictures, want, |picture, labels| {
            let [objects, ignored] = objects_and_ignored(labels);
            photos.add(picture.colour(), &objects, &ignored)
        })?;
        read_each_labelled(host, &self.held_aside, Want::Grey, |_, _| Ok(()))?;
        read_in_order(host, (&self.backgrounds, "backgrounds"), want, |sample, picture| match picture {
            Ok(picture) => Ok(photos.add(picture.view(), &[], &[]).map_err(|error| sample.blame(error))?),
            Err(error) => host.carry_on(error.into()),
        })?;
        if photos.cramped() > 0 {
            host.note(&format!("{} of the photos are reduced, so that all fit in {megabytes} MB", photos.cramped()));
        }
        Ok(photos)
    }

    /// Tells the host if the recipe leaves objects out.
    pub fn note_left_out<H: Host>(&self, host: &H, Recipe { left_out, window, .. }: &Recipe) {
        if *left_out > 0 {
            let source = self.for_training.source.display();
            host.note(&format!(
                "{source}: boxes much smaller than {window}, or of another shape, are left out: {left_out}"
            ));
        }
    }

    /// Runs `model` on the photos held aside, if there are any.
    pub fn measure<H: Host>(
        &self,
        host: &H,
        model: &DetectorModel,
        device: &Device,
    ) -> Result<Option<HeldAsideResult>, H::Error> {
        if self.held_aside.is_empty() {
            return Ok(None);
        }
        let detectors = Detectors::new(std::slice::from_ref(model), &options_for_evaluation());
        let mut evaluation = Evaluation::new(Self::OVERLAP).map_err(Error::from)?;
        evaluate(host, &mut evaluation, &self.held_aside, &detectors, device, None)?;
        let usual = evaluation.at(model.with_options(&DetectorOptions::default()).confidence_floor());
        Ok(Some(HeldAsideResult {
            pictures: evaluation.pictures(),
            objects: evaluation.objects(),
            found: usual.found,
            false_detections: usual.false_detections,
            average_precision: evaluation.average_precision(),
        }))
    }
}
