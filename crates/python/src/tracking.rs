//! Long-term tracking.

use kestrel_cv::tracking::{self, Object, Options, Sighting};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{BoxTuple, box_tuple, rect_of, rects_of, size_tuple};
use crate::errors::Result;
use crate::options::{Given, take};
use crate::picture::Picture;
use crate::worker::{Worker, model_class};

model_class! {
    TrackedObject(Object), Object::to_bytes;

    fn size(&self) -> (usize, usize) {
        size_tuple(self.0.size())
    }
}

/// The id, box and confidence of each object.
type Sightings = Vec<(usize, Option<BoxTuple>, f32)>;

fn sightings(sightings: &[Sighting]) -> Sightings {
    sightings.iter().map(|it| (it.id, it.rect.map(box_tuple), it.confidence)).collect()
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Tracker(Worker<tracking::Tracker>);

#[pymethods]
impl Tracker {
    #[new]
    fn new(py: Python<'_>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| {
            let mut options = Options::default();
            take!(given, options => learn, min_size, seed);
            Ok(options)
        })?;
        Worker::new(py, device, |device| Ok(tracking::Tracker::new(options, device)?)).map(Self)
    }

    /// Where the last call ran; empty before the first.
    fn device(&self, py: Python<'_>) -> Result<String> {
        self.0.run_short(py, |tracker| Ok(tracker.timings().device.clone()))
    }

    fn start(&self, py: Python<'_>, frame: Picture, boxes: PyReadonlyArray2<'_, i32>) -> Result<Sightings> {
        let boxes = rects_of(&boxes)?;
        self.0.run_long(py, |tracker, _| Ok(sightings(tracker.start(frame.pixels()?.input(), &boxes)?)))
    }

    /// Ctrl-C waits for the frame, since half of one would leave the objects at different times.
    fn update(&self, py: Python<'_>, frame: Picture) -> Result<Sightings> {
        self.0.run_short(py, |tracker| Ok(sightings(tracker.update(frame.pixels()?.input())?)))
    }

    fn sightings(&self, py: Python<'_>) -> Result<Sightings> {
        self.0.run_short(py, |tracker| Ok(sightings(tracker.sightings())))
    }

    fn add(&self, py: Python<'_>, rect: [i32; 4]) -> Result<usize> {
        self.0.run_short(py, |tracker| Ok(tracker.add(rect_of(rect))?))
    }

    fn add_object(&self, py: Python<'_>, learned: &TrackedObject) -> Result<usize> {
        self.0.run_short(py, |tracker| Ok(tracker.add_object(&learned.0)?))
    }

    fn learned(&self, py: Python<'_>, id: usize) -> Result<TrackedObject> {
        self.0.run_short(py, |tracker| Ok(TrackedObject(tracker.object(id)?)))
    }

    fn remove(&self, py: Python<'_>, id: usize) -> Result<()> {
        self.0.run_short(py, |tracker| Ok(tracker.remove(id)?))
    }
}
