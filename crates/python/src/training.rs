//! Training cascades.

use std::ffi::OsString;
use std::path::PathBuf;

use kestrel_cv::training::{self, Boosting, FeatureKind, Options, Positives, Progress, StageReport, VecFile};
use kestrel_media::models::{self, PositiveSource, Sample, SampleOptions};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Array, BoxTuple, box_tuple, shaped};
use crate::cascade::Cascade;
use crate::errors::{OptionError, Result};
use crate::host::StrictHost;
use crate::interrupt::Caller;
use crate::options::{Given, choices, named, take};
use crate::picture::Picture;
use crate::process::detached;
use crate::samples::PathOrSamples;
use crate::worker::Worker;

choices!(FeatureKind, Boosting);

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
