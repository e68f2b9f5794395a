//! Training cascades, and measuring them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use kestrel_cv::Device;
use kestrel_cv::detection::{self, Detect};
use kestrel_cv::training::{self, Boosting, FeatureKind, Options, Positives, Progress, StageReport, VecFile};
use kestrel_media::Want;
use kestrel_media::detectors::{DetectorOptions, Detectors};
use kestrel_media::job::InputGuard;
use kestrel_media::models::{self, PositiveSource, Sample, SampleOptions};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Array, BoxTuple, box_tuple, rects_of, shaped};
use crate::cascade::Cascade;
use crate::detection::{model_of, take_options};
use crate::errors::{OptionError, Result};
use crate::interrupt::Caller;
use crate::options::{Given, choices, named, take};
use crate::picture::Picture;
use crate::process::{detached, open_device};
use crate::samples::{Samples, StrictHost};
use crate::worker::Worker;

choices!(FeatureKind, Boosting);

/// A folder, a list or one file; or else files and arrays.
#[derive(FromPyObject)]
pub enum PathOrSamples<'py> {
    Samples(PyRefMut<'py, Samples>),
    Path(PathBuf),
}

impl PathOrSamples<'_> {
    /// The samples, with `list` for a path.
    pub fn listed(self, py: Python<'_>, list: fn(&Path) -> kestrel_media::Result<Vec<Sample>>) -> Result<Vec<Sample>> {
        match self {
            Self::Samples(mut samples) => Ok(std::mem::take(&mut samples.0)),
            Self::Path(path) => detached(py, || Ok(list(&path)?)),
        }
    }
}

fn as_array<'py>(py: Python<'py>, positives: &Positives) -> Array<'py> {
    let rows: Vec<_> = positives.iter().flat_map(|sample| sample.rows()).collect();
    shaped(py, rows.concat(), &[positives.len(), positives.window().height, positives.window().width])
}

#[pyfunction]
pub fn read_vec<'py>(path: PathBuf, window: &Bound<'py, PyAny>) -> Result<Array<'py>> {
    let py = window.py();
    let window = named("window", window)?;
    Ok(as_array(py, &StrictHost::run(py, |host| Ok(models::read_vec(host, &path, window)?))?))
}

#[pyfunction]
pub fn write_vec(path: PathBuf, crops: PathOrSamples, window: &Bound<'_, PyAny>) -> Result<()> {
    let py = window.py();
    let window = named("window", window)?;
    let crops = crops.listed(py, Sample::list)?;
    StrictHost::run(py, |host| Ok(VecFile::save(&models::read_crops(host, &crops, window)?, path)?))
}

#[pyfunction]
pub fn synthesize<'py>(
    picture: Picture,
    backgrounds: PathOrSamples,
    window: &Bound<'py, PyAny>,
    options: &Bound<'py, PyDict>,
) -> Result<Array<'py>> {
    let py = options.py();
    let options = Given::read(options, |given| {
        let mut options = SampleOptions::default();
        options.window = named("window", window)?;
        take!(given, options => background_memory);
        take!(given, options.synthesis => count, max_tilt, max_turn, max_brightness, transparent, invert, seed);
        Ok(options)
    })?;
    let backgrounds = backgrounds.listed(py, models::list_backgrounds)?;
    let positives = StrictHost::run(py, |host| {
        let pixels = picture.pixels()?;
        Ok(models::synthesize(host, pixels.on_host()?, &"the picture", &backgrounds, &options)?.0)
    })?;
    Ok(as_array(py, &positives))
}

type Entry = (OsString, Option<Vec<BoxTuple>>);

#[pyfunction]
pub fn read_list(py: Python<'_>, path: PathBuf) -> Result<Vec<Entry>> {
    let entries = detached(py, || Ok(training::read_list(path)?))?.into_iter();
    Ok(entries.map(|it| (it.path.into(), it.boxes.map(|boxes| boxes.into_iter().map(box_tuple).collect()))).collect())
}

type Report = (usize, usize, f64, f64, usize, usize, f64, f64);
/// The cascade, its stages, why it has no more, and its results on the samples held aside.
type Trained = (Cascade, Vec<Report>, String, (usize, usize, u64, u64));

fn report(it: &StageReport) -> Report {
    (it.stage, it.trees, it.hit_rate, it.false_alarm_rate, it.positives, it.negatives, it.acceptance, it.seconds)
}

/// Takes the options that say how a cascade's stages are grown.
pub fn take_boosting(given: &mut Given, options: &mut Options) -> PyResult<()> {
    take!(given, options => features, boosting, stages, negatives, hit_rate, false_alarm_rate, max_trees);
    take!(given, options => trees, depth, weight_trim, exhaustive, max_features, checkpoint);
    Ok(())
}

/// Trains, and calls `on_stage` with the fields of each stage.
pub fn train_stages<'a>(
    trainer: &mut training::Trainer,
    positives: &Positives,
    backgrounds: &training::Backgrounds,
    caller: &Caller<'a>,
    on_stage: &'a Py<PyAny>,
) -> Result<training::Trained> {
    let progress = |progress: Progress| {
        let stages = match progress {
            Progress::Stage(stage) => std::slice::from_ref(stage),
            Progress::Resumed(stages) => stages,
            _ => &[],
        };
        for stage in stages.iter().map(report) {
            caller.ask(move |py| on_stage.call1(py, stage).map(drop));
        }
        if matches!(progress, Progress::CheckpointDiffers) {
            let fault = "the checkpoint is of other samples or options; remove it, or name another";
            caller.ask(move |_| Err(OptionError::new_err(fault)));
        }
        caller.keep_going()
    };
    Ok(trainer.train(positives, backgrounds, progress)?)
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Trainer(Worker<training::Trainer>);

#[pymethods]
impl Trainer {
    #[new]
    fn new(py: Python<'_>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| {
            let mut options = Options::default();
            take_boosting(given, &mut options)?;
            take!(given, options => mirror, jitter, holdout, seed);
            Ok(options)
        })?;
        Worker::new(py, device, |device| Ok(training::Trainer::new(options, device)?)).map(Self)
    }

    fn train(
        &self,
        positives: PathOrSamples,
        backgrounds: PathOrSamples,
        reading: &Bound<'_, PyDict>,
        on_stage: Py<PyAny>,
    ) -> Result<Trained> {
        let py = reading.py();
        let training = self.0.run_short(py, |trainer| Ok(trainer.options().clone()))?;
        let reading = Given::read(reading, |given| {
            let mut options = SampleOptions::default();
            options.synthesis.seed = training.seed;
            take!(given, options => window, background_memory);
            Ok(options)
        })?;
        let positives = match positives {
            PathOrSamples::Samples(mut samples) => PositiveSource::Pictures(std::mem::take(&mut samples.0)),
            PathOrSamples::Path(path) => StrictHost::run(py, |host| Ok(PositiveSource::open(host, &path)?))?,
        };
        let backgrounds = backgrounds.listed(py, models::list_backgrounds)?;
        // The job takes the samples as they were given, so that they are freed before training starts.
        let (positives, backgrounds) =
            StrictHost::run(py, move |host| models::read_samples(host, &positives, &backgrounds, &reading, &training))?;

        let on_stage = &on_stage;
        let trained =
            self.0.run_long(py, |trainer, caller| train_stages(trainer, &positives, &backgrounds, caller, on_stage))?;
        let held = trained.holdout;
        let holdout = (held.positives, held.hits, held.windows, held.false_alarms);
        Ok((Cascade(trained.cascade), trained.stages.iter().map(report).collect(), trained.stop.to_string(), holdout))
    }
}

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
