//! Detection in files, whose records wait in a queue until Python takes them.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use kestrel_media::detectors::{self, DetectionRecord, DetectorOptions, Detectors, FileInput, Findings};
use kestrel_media::job::Stamp;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::{Value, json};

use crate::detection::{model_of, take_options};
use crate::errors::Result;
use crate::interrupt::{Caller, POLL};
use crate::options::Given;
use crate::worker::Worker;

/// The search pauses while this many records are waiting.
const MAX_WAITING: usize = 256;

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct FileSearch(Worker<detectors::FileSearch>);

#[pymethods]
impl FileSearch {
    #[new]
    fn new(model: &Bound<'_, PyAny>, given: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let (py, models, mut options) = (model.py(), [model_of(model)?], DetectorOptions::default());
        Given::read(given, |given| take_options(given, &models, &mut options))?;
        let detectors = Detectors::new(&models, &options);
        Worker::new(py, device, |device| Ok(detectors::FileSearch::new(detectors, device)?)).map(Self)
    }

    /// Each input is a name, and perhaps its content. It ends early if `queue` is closed.
    fn run(
        &self,
        py: Python<'_>,
        inputs: Vec<(PathBuf, Option<Vec<u8>>)>,
        are_pictures: bool,
        queue: &RecordQueue,
    ) -> Result<()> {
        let inputs = inputs.into_iter().map(|input| match input {
            (name, Some(content)) => FileInput::Content(name, content),
            (path, None) if are_pictures => FileInput::Picture(path),
            (name, None) => FileInput::Named(name),
        });
        let shared = queue.0.clone();
        self.0.run_long(py, |search, caller| {
            let report = |stamp: Stamp, found: kestrel_media::Result<Findings>| {
                let mut record = record_of(&stamp, found.as_ref().ok(), None);
                record["error"] = json!(found.err().map(|error| error.to_string()));
                queue.0.push(record.to_string(), caller);
            };
            Ok(search.run(inputs, Arc::new(move || shared.lock().is_closed), report)?)
        })
    }
}

/// The command's record, with `detections` in place of those that were found. Without findings, those fields are null.
pub fn record_of(stamp: &Stamp, findings: Option<&Findings>, detections: Option<Vec<DetectionRecord>>) -> Value {
    let mut record = json!({ "source": stamp.source.to_string_lossy() });
    if let Some((frame, time)) = stamp.frame {
        (record["frame"], record["time"]) = (frame.into(), time.into());
    }
    if let Some(page) = stamp.page {
        record["page"] = page.into();
    }
    record["width"] = json!(findings.map(|it| it.size.width));
    record["height"] = json!(findings.map(|it| it.size.height));
    let found = || findings.map(|it| it.detections.iter().map(|found| DetectionRecord::new(None, found)).collect());
    record["detections"] = json!(detections.or_else(found));
    record
}

#[derive(Default)]
struct Queue {
    state: Mutex<Waiting>,
    changed: Condvar,
}

#[derive(Default)]
struct Waiting {
    records: Vec<String>,
    is_closed: bool,
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait(&self, most: Duration, goes_on: impl Fn(&Waiting) -> bool) -> MutexGuard<'_, Waiting> {
        let waited = self.changed.wait_timeout_while(self.lock(), most, |it| !it.is_closed && goes_on(it));
        waited.unwrap_or_else(PoisonError::into_inner).0
    }

    fn push(&self, record: String, caller: &Caller<'_>) {
        loop {
            let mut waiting = self.wait(POLL / 10, |it| it.records.len() >= MAX_WAITING);
            if waiting.records.len() < MAX_WAITING || waiting.is_closed || caller.keep_going().is_break() {
                waiting.records.push(record);
                return self.changed.notify_all();
            }
            drop(waiting);
            // Whoever is slow to take the records may be calling the library, and this may be the pool's only thread.
            rayon::yield_now();
        }
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct RecordQueue(Arc<Queue>);

#[pymethods]
impl RecordQueue {
    #[new]
    fn new() -> Self {
        Self(Arc::default())
    }

    /// A JSON list of the records that come within a moment; or None once it is closed and empty.
    fn take(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| {
            let mut waiting = self.0.wait(POLL, |it| it.records.is_empty());
            let records = std::mem::take(&mut waiting.records);
            self.0.changed.notify_all();
            (!records.is_empty() || !waiting.is_closed).then(|| format!("[{}]", records.join(",")))
        })
    }

    fn close(&self) {
        self.0.lock().is_closed = true;
        self.0.changed.notify_all();
    }
}
