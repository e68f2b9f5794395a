//! Training cascades, and measuring them.

use std::ffi::OsString;
use std::path::PathBuf;

use kestrel_cv::cascade::Detector;
use kestrel_cv::geometry::Size;
use kestrel_cv::training::{self, Boosting, FeatureKind, Options, Progress, StageReport, Synthesis};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Array, BoxTuple, box_tuple, rects_of, shaped, size_tuple};
use crate::cascade::Cascade;
use crate::errors::{OptionError, Result};
use crate::options::{Given, choices, named, take};
use crate::picture::Picture;
use crate::process::detached;
use crate::worker::Worker;

choices!(FeatureKind: "haar" => Haar, "haar-tilted" => HaarTilted, "lbp" => Lbp);
choices!(Boosting: "gentle" => Gentle, "discrete" => Discrete, "real" => Real);

#[pyclass(module = "kestrel_cv._native")]
pub struct Positives(training::Positives);

#[pymethods]
impl Positives {
    #[new]
    fn new(window: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(training::Positives::new(named("window", window)?)?))
    }

    #[staticmethod]
    fn load_vec(path: PathBuf, window: &Bound<'_, PyAny>) -> Result<Self> {
        let (py, window) = (window.py(), named("window", window)?);
        detached(py, || Ok(Self(training::Positives::load_vec(path, window)?)))
    }

    fn save_vec(&self, py: Python<'_>, path: PathBuf) -> Result<()> {
        detached(py, || Ok(kestrel_cv::write_atomically(path, &self.0.to_vec_bytes())?))
    }

    fn add(&mut self, py: Python<'_>, crop: Picture) -> Result<()> {
        detached(py, || Ok(self.0.add(crop.pixels()?.on_host()?)?))
    }

    fn synthesize(&mut self, picture: Picture, backgrounds: &Backgrounds, options: &Bound<'_, PyDict>) -> Result<()> {
        let synthesis = Given::read(options, |given| {
            let mut options = Synthesis::default();
            take!(given, options => count, max_tilt, max_turn, max_brightness, transparent, invert, seed);
            Ok(options)
        })?;
        detached(options.py(), || Ok(self.0.synthesize(picture.pixels()?.on_host()?, &backgrounds.0, &synthesis)?))
    }

    fn to_array<'py>(&self, py: Python<'py>) -> Array<'py> {
        let rows: Vec<_> = self.0.iter().flat_map(|sample| sample.rows()).collect();
        shaped(py, rows.concat(), &[self.0.len(), self.0.window().height, self.0.window().width])
    }
}

#[pyfunction]
pub fn suggest_window(sizes: Vec<(usize, usize)>) -> (usize, usize) {
    size_tuple(training::Positives::suggest_window(sizes.into_iter().map(|(width, height)| Size::new(width, height))))
}

#[pyclass(module = "kestrel_cv._native")]
pub struct Backgrounds(training::Backgrounds);

#[pymethods]
impl Backgrounds {
    #[new]
    fn new() -> Self {
        Self(training::Backgrounds::default())
    }

    fn add(&mut self, py: Python<'_>, picture: Picture) -> Result<()> {
        detached(py, || Ok(self.0.add(picture.pixels()?.on_host()?)?))
    }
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

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Trainer(Worker<training::Trainer>);

#[pymethods]
impl Trainer {
    #[new]
    fn new(py: Python<'_>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| {
            let mut options = Options::default();
            take!(given, options => features, boosting, stages, negatives, hit_rate, false_alarm_rate, max_trees);
            take!(given, options => trees, depth, weight_trim, exhaustive, max_features, mirror, jitter, holdout);
            take!(given, options => seed, checkpoint);
            Ok(options)
        })?;
        Worker::new(py, device, |device| Ok(training::Trainer::new(options, device)?)).map(Self)
    }

    fn train(
        &self,
        py: Python<'_>,
        positives: &Positives,
        backgrounds: &Backgrounds,
        on_stage: Py<PyAny>,
    ) -> Result<Trained> {
        let on_stage = &on_stage;
        let trained = self.0.run_long(py, |trainer, caller| {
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
            Ok(trainer.train(&positives.0, &backgrounds.0, progress)?)
        })?;
        let held = trained.holdout;
        let holdout = (held.positives, held.hits, held.windows, held.false_alarms);
        Ok((Cascade(trained.cascade), trained.stages.iter().map(report).collect(), trained.stop.to_string(), holdout))
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Evaluation(Worker<(Detector, training::Evaluation)>);

#[pymethods]
impl Evaluation {
    #[new]
    fn new(cascade: &Cascade, min_overlap: f64, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let mut search = kestrel_cv::cascade::Options::default();
        search.min_neighbors = training::Evaluation::MIN_NEIGHBORS;
        Given::read(options, |given| {
            take!(given, search => scale_factor, min_size, max_size, equalize);
            Ok(())
        })?;
        let worker = Worker::new(options.py(), device, |device| {
            Ok((Detector::new(&cascade.0, search, device)?, training::Evaluation::new(min_overlap)?))
        });
        worker.map(Self)
    }

    fn add(&self, py: Python<'_>, picture: Picture, labels: PyReadonlyArray2<'_, i32>) -> Result<()> {
        let labels = rects_of(&labels)?;
        self.0.run(py, picture.area(), |(detector, evaluation)| {
            evaluation.add(&detector.detect(picture.pixels()?.input())?, &labels);
            Ok(())
        })
    }

    fn curve(&self, py: Python<'_>) -> Result<Vec<(u32, f64, usize, usize)>> {
        let curve = self.0.run_short(py, |(_, evaluation)| Ok(evaluation.curve()))?;
        Ok(curve.iter().map(|it| (it.neighbors, it.recall, it.false_detections, it.found)).collect())
    }
}
