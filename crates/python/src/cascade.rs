//! Detection.

use kestrel_cv::cascade::{self, Detection, Options};
use kestrel_cv::geometry::Size;
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Array, column, rects_of, size_tuple, table};
use crate::errors::Result;
use crate::options::{Given, take};
use crate::picture::{Picture, Pixels, pixels_of};
use crate::process::detached;
use crate::worker::{Worker, model_class};

model_class! {
    Cascade(cascade::Cascade), cascade::Cascade::to_xml;

    #[staticmethod]
    fn named(py: Python<'_>, name: &str) -> Result<Option<Self>> {
        detached(py, || Ok(cascade::Cascade::named(name).map(Self)))
    }

    #[staticmethod]
    fn names() -> Vec<&'static str> {
        cascade::Cascade::NAMES.into()
    }

    fn window(&self) -> (usize, usize) {
        size_tuple(self.0.window())
    }

    fn stages(&self) -> usize {
        self.0.stages()
    }
}

pub fn read_options(given: &mut Given) -> PyResult<Options> {
    let mut options = Options::default();
    take!(given, options => scale_factor, min_neighbors, min_size, max_size, equalize);
    Ok(options)
}

/// Boxes, neighbours and scores.
type Detections<'py> = (Array<'py>, Array<'py>, Array<'py>);

fn detections<'py>(py: Python<'py>, found: &[Detection]) -> Detections<'py> {
    (
        table(py, found.iter().map(|it| <[i32; 4]>::from(it.rect))),
        column(py, found.iter().map(|it| it.neighbors as i32)),
        column(py, found.iter().map(|it| it.score)),
    )
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Detector(Worker<cascade::Detector>);

#[pymethods]
impl Detector {
    #[new]
    fn new(py: Python<'_>, cascade: &Cascade, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, read_options)?;
        Worker::new(py, device, |device| Ok(cascade::Detector::new(&cascade.0, options, device)?)).map(Self)
    }

    fn detect<'py>(&self, py: Python<'py>, picture: Picture) -> Result<Detections<'py>> {
        let found = self.0.run(py, picture.area(), |detector| Ok(detector.detect(picture.pixels()?.input())?))?;
        Ok(detections(py, &found))
    }

    fn detect_batch<'py>(&self, py: Python<'py>, pictures: Vec<Picture>) -> Result<Vec<Detections<'py>>> {
        let found = self.0.run(py, pictures.iter().map(Picture::area).sum(), |detector| {
            Ok(detector.detect_batch(&pixels_of(&pictures)?.iter().map(Pixels::input).collect::<Vec<_>>())?)
        })?;
        Ok(found.iter().map(|found| detections(py, found)).collect())
    }

    /// As cv2: BGR, options with each call, and the nearest scale if none is within the limits.
    fn detect_as_opencv<'py>(
        &self,
        picture: &Bound<'py, PyAny>,
        scale_factor: f64,
        min_neighbors: i32,
        min_size: (i32, i32),
        max_size: (i32, i32),
    ) -> Result<Detections<'py>> {
        let (py, picture, mut options) = (picture.py(), Picture::borrow(picture, true)?, Options::default());
        let size = |(width, height): (i32, i32)| Size::new(width.max(0) as usize, height.max(0) as usize);
        options.scale_factor = scale_factor;
        options.min_neighbors = min_neighbors.max(0) as u32;
        options.min_size = size(min_size);
        options.max_size = (max_size.0 != 0 && max_size.1 != 0).then(|| size(max_size));
        options.nearest_scale = true;
        let found = self.0.run(py, picture.area() * scale_factor / (scale_factor - 1.0), |detector| {
            detector.set_options(options)?;
            Ok(detector.detect(picture.pixels()?.input())?)
        })?;
        Ok(detections(py, &found))
    }

    fn stats(&self, py: Python<'_>, picture: Picture) -> Result<(usize, u64, u64, Vec<u64>, u64)> {
        let stats = self.0.run_long(py, |detector, _| Ok(detector.stats(picture.pixels()?.input())?))?;
        Ok((stats.scales, stats.windows, stats.flat, stats.rejected, stats.candidates))
    }
}

#[pyfunction]
pub fn group_rectangles<'py>(
    boxes: PyReadonlyArray2<'py, i32>,
    min_neighbors: i32,
    tolerance: f64,
) -> Result<Detections<'py>> {
    let (py, rects) = (boxes.py(), rects_of(&boxes)?);
    Ok(detections(py, &detached(py, || Ok(cascade::group_rectangles(&rects, min_neighbors.max(0) as u32, tolerance)))?))
}
