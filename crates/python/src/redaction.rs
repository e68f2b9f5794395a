//! Hiding boxes in an array, and faces in files.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use kestrel_cv::geometry::Rect;
use kestrel_media::detectors::{DetectionRecord, DetectorOptions, Detectors};
use kestrel_media::job::{Collector, InputGuard};
use kestrel_media::{Existing, RedactOptions, RedactReport, RedactSummary, Redaction, RedactionStyle, redact_with};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{self, Array};
use crate::detection::{model_of, take_options};
use crate::errors::{Failure, InputError, Result};
use crate::file_search::record_of;
use crate::interrupt::interruptible;
use crate::options::{Given, choices, named, take};
use crate::picture::Picture;
use crate::process::{detached, open_device};

choices!(RedactionStyle, Existing);

#[pyfunction]
pub fn redact<'py>(
    picture: Picture,
    boxes: PyReadonlyArray2<'py, f64>,
    style: &Bound<'py, PyAny>,
    margin: &Bound<'py, PyAny>,
) -> Result<Array<'py>> {
    let (py, mut redaction) = (style.py(), Redaction::for_pictures(named("style", style)?));
    redaction.margin = named("margin", margin)?;
    redaction.check()?;
    let rect = |&bounds: &[f64; 4]| {
        let wrong = || InputError::new_err(format!("{bounds:?} is no box: its width and height must be above 0"));
        Rect::covering(bounds).ok_or_else(wrong)
    };
    let boxes = boxes.as_slice().map_err(PyErr::from)?.as_chunks().0.iter().map(rect).collect::<PyResult<Vec<_>>>()?;
    let image = detached(py, || {
        let mut image = picture.pixels()?.on_host()?.to_image();
        redaction.apply(&mut image, &boxes);
        Ok(image)
    })?;
    Ok(arrays::picture(py, image))
}

/// The counts of pictures, videos, faces and resumed files; the inputs without faces; the failures; and the notes.
type Summary = (u64, u64, u64, u64, Vec<String>, Vec<PyErr>, Vec<String>);

/// `on_record` gets each of the command's records, as JSON.
#[pyfunction]
pub fn redact_files(
    inputs: Vec<PathBuf>,
    output: Option<PathBuf>,
    models: Vec<Bound<'_, PyAny>>,
    given: &Bound<'_, PyDict>,
    device: &str,
    on_record: Option<Py<PyAny>>,
) -> Result<Summary> {
    let (py, models) = (given.py(), models.iter().map(model_of).collect::<PyResult<Vec<_>>>()?);
    let mut options = RedactOptions::default();
    Given::read(given, |given| {
        take!(given, options.redaction => style, margin, hold, gap);
        take!(given, options => keep, sheet, boxes, existing);
        take!(given, options.files.picture => keep_metadata);
        options.files.video.keep_metadata = options.files.picture.keep_metadata;
        if !models.is_empty() {
            let mut searching = DetectorOptions::for_redaction();
            take_options(given, &models, &mut searching)?;
            options.detectors = Some(Detectors::new(&models, &searching));
        }
        Ok(())
    })?;
    let (devices, stop) = ([open_device(py, device)?], Arc::<AtomicBool>::default());
    let is_stopped = stop.clone();
    let host = Collector::stopping_at(Arc::new(move || is_stopped.load(Relaxed)));
    let on_record = on_record.as_ref();
    let summary = interruptible(py, &stop, |caller| {
        let report = |RedactReport { stamp, findings, boxes, .. }: &RedactReport| {
            if let Some(on_record) = on_record {
                let boxes = boxes.iter().map(|it| DetectionRecord::new(it.id, &it.detection)).collect();
                let record = record_of(stamp, Some(findings), Some(boxes)).to_string();
                caller.ask(move |py| on_record.call1(py, (record,)).map(drop));
            }
            Ok(())
        };
        let summary =
            redact_with(&host, &devices, &InputGuard::default(), &inputs, output.as_deref(), &options, report)?;
        Ok(summary.with_failures_of(&host)?)
    })?;
    let RedactSummary { pictures, videos, faces, resumed, without_faces, failures, mut notes, .. } = summary;
    notes.extend(devices[0].advice().map(String::from));
    let without_faces = without_faces.iter().map(ToString::to_string).collect();
    let failures = failures.into_iter().map(|failure| Failure::from(failure).into()).collect();
    Ok((pictures, videos, faces, resumed, without_faces, failures, notes))
}
