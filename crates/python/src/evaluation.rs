//! Measuring a detector on labelled pictures.

use std::path::PathBuf;

use kestrel_cv::Device;
use kestrel_cv::detection::{self, Detect};
use kestrel_media::Want;
use kestrel_media::detectors::{DetectorOptions, Detectors};
use kestrel_media::job::InputGuard;
use kestrel_media::models;
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::rects_of;
use crate::detection::{model_of, take_options};
use crate::errors::{OptionError, Result};
use crate::host::StrictHost;
use crate::options::Given;
use crate::picture::Picture;
use crate::process::open_device;
use crate::worker::Worker;

#[pyclass(module = "kestrel_cv._native")]
pub struct Evaluation {
    tally: detection::Evaluation,
    /// For arrays. Files go through the pipeline, which makes detectors of its own.
    detector: Worker<Box<dyn Detect>>,
    detectors: Detectors,
    device: Device,
    /// The confidence that a `Detector` with the same options asks for.
    threshold: f64,
}

#[pymethods]
impl Evaluation {
    #[new]
    fn new(model: &Bound<'_, PyAny>, overlap: Option<f64>, given: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let py = given.py();
        let models = [model_of(model)?];
        let mut options = models::options_for_evaluation();
        Given::read(given, |given| take_options(given, &models, &mut options))?;
        if options.cascade.min_neighbors == 0 {
            return Err(OptionError::new_err("min_neighbors must be at least 1 to evaluate").into());
        }
        let mut usual = DetectorOptions::default();
        Given::read(given, |given| take_options(given, &models, &mut usual))?;
        let spec = models[0].with_options(&options);
        let tally = detection::Evaluation::new(overlap.unwrap_or(models::USUAL_OVERLAP))?;
        Ok(Self {
            tally: tally.with_floor(spec.confidence_floor()),
            detector: Worker::new(py, device, |device| Ok(spec.detector(device)?))?,
            detectors: Detectors::new(&models, &options),
            device: open_device(py, device)?,
            threshold: models[0].with_options(&usual).confidence_floor(),
        })
    }

    fn needs_colour(&self) -> bool {
        self.detectors.want() != Want::Grey
    }

    fn add(&mut self, py: Python<'_>, picture: Picture, labels: PyReadonlyArray2<'_, i32>) -> Result<()> {
        let labels = rects_of(&labels)?;
        let found = self.detector.run(py, picture.area(), |detector| {
            let pixels = picture.pixels()?;
            labels.iter().try_for_each(|&label| kestrel_cv::labels::check_label(label, pixels.input().size()))?;
            Ok(detector.detect(pixels.input())?)
        })?;
        self.tally.add(&found, &labels);
        Ok(())
    }

    fn add_labels(
        &mut self,
        py: Python<'_>,
        path: PathBuf,
        class_name: Option<&str>,
        sheet: Option<PathBuf>,
    ) -> Result<()> {
        let Self { tally, detectors, device, threshold, .. } = self;
        StrictHost::run(py, |host| {
            let (set, guard) = (models::labels_to_evaluate(host, &path, class_name)?, InputGuard::default());
            set.pictures.iter().for_each(|picture| guard.protect(&picture.path));
            sheet.iter().try_for_each(|path| guard.check_picture_output(path))?;
            let mut mistakes = sheet.as_ref().map(|_| models::MistakeSheet::new(*threshold));
            models::evaluate(host, tally, &set.pictures, detectors, device, mistakes.as_mut())?;
            for (path, mistakes) in sheet.iter().zip(&mistakes) {
                kestrel_media::write_picture(path, &mistakes.draw()?)?;
            }
            Ok(())
        })
    }

    fn curve(&self) -> Vec<(u32, f64, usize, usize, f64, f64)> {
        let curve = self.tally.curve();
        curve
            .iter()
            .map(|it| (it.neighbors, it.recall, it.false_detections, it.found, it.threshold, it.precision))
            .collect()
    }

    fn average_precision(&self) -> f64 {
        self.tally.average_precision()
    }
}
