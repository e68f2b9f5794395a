//! Label files, and training from them.

use std::ffi::OsString;
use std::path::PathBuf;

use kestrel_cv::detection::Detection;
use kestrel_cv::geometry::Size;
use kestrel_cv::labels::{FoundObjects, LabelFormat, LabelWriter};
use kestrel_cv::training::{self, Choices, HogRound, HogTrainer, Options, Recipe};
use kestrel_media::detectors::DetectorModel;
use kestrel_media::job::Host;
use kestrel_media::models::{self, PhotoSource, SampleOptions};
use kestrel_media::{Want, read_picture};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rayon::prelude::*;

use crate::arrays::{BoxTuple, box_tuple, rect_of, size_tuple};
use crate::detection::model_object;
use crate::errors::Result;
use crate::host::StrictHost;
use crate::options::{Given, choices, named, take};
use crate::samples::PathOrSamples;
use crate::training::{take_boosting, train_stages};
use crate::worker::Worker;

choices!(LabelFormat);

type Labelled = (OsString, Vec<(BoxTuple, String, bool)>);

/// Does `work` on each item on all threads, until Ctrl-C.
fn each<T: Sync, R: Send>(host: &StrictHost, items: &[T], work: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    let is_stopped = host.stop_check();
    let results =
        items.par_iter().map(|item| if is_stopped() { Err(kestrel_cv::Error::Cancelled.into()) } else { work(item) });
    results.collect::<Vec<_>>().into_iter().collect()
}

#[pyfunction]
pub fn read_labels(py: Python<'_>, path: PathBuf) -> Result<Vec<Labelled>> {
    StrictHost::run(py, |host| {
        each(host, &models::read_labels(host, &path)?.pictures, |picture| {
            let labels = models::read_labelled(picture, Want::Grey)?.1.into_iter();
            Ok((picture.path.clone().into(), labels.map(|it| (box_tuple(it.rect), it.class, it.is_ignored)).collect()))
        })
    })
}

/// A picture's file, and each box with its confidence.
type Found = (PathBuf, Vec<([i32; 4], f64)>);

#[pyfunction]
pub fn write_labels(
    path: PathBuf,
    found: Vec<Found>,
    format: &Bound<'_, PyAny>,
    class_name: &str,
    overwrites: bool,
) -> Result<()> {
    let py = format.py();
    let format = named::<Option<LabelFormat>>("format", format)?.unwrap_or_else(|| LabelFormat::for_path(&path));
    StrictHost::run(py, |host| {
        let mut writer = LabelWriter::new(path, format, class_name, overwrites)?;
        let measure = |(path, boxes): &Found| {
            let size: Size = read_picture(path, Want::Grey)?.size();
            let detections =
                boxes.iter().map(|&(rect, confidence)| Detection::new(rect_of(rect), confidence)).collect();
            Ok(FoundObjects { path: path.clone(), frame: None, size, detections })
        };
        each(host, &found, measure)?.into_iter().try_for_each(|picture| writer.add(picture))?;
        Ok(writer.finish().map(drop)?)
    })
}

/// The model; its window, jitter and mirroring; and its results on the photos held aside.
type Trained = (Py<PyAny>, ((usize, usize), usize, bool), Option<(usize, usize, usize, usize, f64)>);

/// `on_step` gets the fields of each of a cascade's stages, or of HOG's rounds.
#[pyfunction]
pub fn train_from_labels(
    labels: (PathBuf, Option<String>),
    backgrounds: PathOrSamples,
    is_hog: bool,
    given: &Bound<'_, PyDict>,
    device: &str,
    on_step: Py<PyAny>,
) -> Result<Trained> {
    let (py, (path, class)) = (given.py(), labels);
    let (mut choices, mut options, mut reading) = (Choices::default(), Options::default(), SampleOptions::default());
    let mut holdout = None;
    Given::read(given, |given| {
        take!(given, choices => window, jitter, mirror, seed);
        take!(given, reading => background_memory);
        given.take("holdout", &mut holdout)?;
        if is_hog { Ok(()) } else { take_boosting(given, &mut options) }
    })?;
    options.seed = choices.seed;
    choices.check().and(options.check())?;
    let worker = Worker::new(py, device, |device| Ok(device.clone()))?;
    let backgrounds = backgrounds.listed(py, models::list_backgrounds)?;
    let (source, photos, recipe) = StrictHost::run(py, |host| {
        let source = PhotoSource::open(host, &path, class.as_deref(), holdout, backgrounds)?;
        let photos = source.read(host, is_hog, reading.background_memory)?;
        let recipe = if is_hog { Recipe::for_hog(&photos, &choices) } else { Recipe::for_cascade(&photos, &choices) }?;
        source.note_left_out(host, &recipe);
        Ok((source, photos, recipe))
    })?;

    let on_step = &on_step;
    let model = worker.run_long(py, |device, caller| {
        if is_hog {
            let progress = |&HogRound { round, positives, negatives, mined, seconds, .. }: &HogRound| {
                caller.ask(move |py| on_step.call1(py, (round, positives, negatives, mined, seconds)).map(drop));
                caller.keep_going()
            };
            return Ok(DetectorModel::Hog(HogTrainer::new(device).train(&photos, &recipe, progress)?));
        }
        let (positives, backgrounds) = recipe.cascade_samples(&photos, &mut options)?;
        drop(photos);
        let mut trainer = training::Trainer::new(options, device)?;
        Ok(DetectorModel::Cascade(train_stages(&mut trainer, &positives, &backgrounds, caller, on_step)?.cascade))
    })?;
    let held = worker.run_hosted(py, |device, host| source.measure(host, &model, device))?;
    let held = held.map(|it| (it.pictures, it.objects, it.found, it.false_detections, it.average_precision));
    Ok((model_object(py, model)?, (size_tuple(recipe.window), recipe.jitter, recipe.mirror), held))
}
