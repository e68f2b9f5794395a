//! Detectors of any kind.

use std::path::PathBuf;

use kestrel_cv::cascade::{self, Options};
use kestrel_cv::detection::Detect;
use kestrel_cv::geometry::Size;
use kestrel_cv::network;
use kestrel_media::detectors::{DetectorModel, DetectorOptions};
use numpy::PyReadonlyArray2;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Detections, detections, rects_of};
use crate::cascade::Cascade;
use crate::errors::{OptionError, Result};
use crate::hog::Hog;
use crate::options::{Given, take};
use crate::picture::{Picture, Pixels, pixels_of};
use crate::process::detached;
use crate::worker::Worker;

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Network(network::Network);

#[pymethods]
impl Network {
    #[staticmethod]
    fn from_bytes(py: Python<'_>, content: &[u8]) -> Result<Self> {
        detached(py, || Ok(Self(network::Network::from_bytes(content)?)))
    }

    fn to_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// The `Cascade`, `Hog` or `Network` that a name stands for.
#[pyfunction]
pub fn open_detector(py: Python<'_>, name: PathBuf) -> Result<Py<PyAny>> {
    Ok(model_object(py, detached(py, || Ok(DetectorModel::open(name)?))?)?)
}

pub fn model_object(py: Python<'_>, model: DetectorModel) -> PyResult<Py<PyAny>> {
    match model {
        DetectorModel::Cascade(cascade) => Cascade(cascade).into_py_any(py),
        DetectorModel::Hog(model) => Hog(model).into_py_any(py),
        DetectorModel::Network(network) => Network(network).into_py_any(py),
    }
}

/// A `Cascade`, a `Hog` or a `Network`.
pub fn model_of(model: &Bound<'_, PyAny>) -> PyResult<DetectorModel> {
    Ok(match (model.cast::<Network>(), model.cast::<Hog>()) {
        (Ok(network), _) => DetectorModel::Network(network.get().0.clone()),
        (_, Ok(hog)) => DetectorModel::Hog(hog.get().0.clone()),
        (Err(_), Err(_)) => DetectorModel::Cascade(model.cast::<Cascade>()?.get().0.clone()),
    })
}

/// Lays over `options` those that the kinds of `models` have.
pub fn take_options(given: &mut Given, models: &[DetectorModel], options: &mut DetectorOptions) -> PyResult<()> {
    let DetectorOptions { cascade, hog, network, .. } = options;
    if models.iter().any(|model| matches!(model, DetectorModel::Cascade(_))) {
        take!(given, cascade => scale_factor, min_neighbors, equalize);
    }
    if models.iter().any(|model| matches!(model, DetectorModel::Hog(_))) {
        take!(given, hog => scale_factor, min_score);
    }
    if models.iter().any(|model| matches!(model, DetectorModel::Network(_))) {
        take!(given, network => min_score, thorough);
    }
    take!(given, cascade => min_size, max_size);
    (hog.min_size, hog.max_size) = (cascade.min_size, cascade.max_size);
    (network.min_size, network.max_size) = (cascade.min_size, cascade.max_size);
    Ok(())
}

/// A cascade's detector can do more than others.
enum AnyDetector {
    Cascade(Box<cascade::Detector>),
    Other(Box<dyn Detect>),
}

impl AnyDetector {
    fn any(&mut self) -> &mut dyn Detect {
        match self {
            Self::Cascade(detector) => &mut **detector,
            Self::Other(detector) => &mut **detector,
        }
    }

    fn cascade(&mut self) -> PyResult<&mut cascade::Detector> {
        match self {
            Self::Cascade(detector) => Ok(detector),
            Self::Other(_) => Err(OptionError::new_err("this needs a detector with a cascade")),
        }
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Detector(Worker<AnyDetector>);

#[pymethods]
impl Detector {
    #[new]
    fn new(model: &Bound<'_, PyAny>, given: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let (py, model, mut options) = (model.py(), model_of(model)?, DetectorOptions::default());
        Given::read(given, |given| take_options(given, std::slice::from_ref(&model), &mut options))?;
        let worker = Worker::new(py, device, |device| {
            Ok(match &model {
                DetectorModel::Cascade(cascade) => {
                    AnyDetector::Cascade(cascade::Detector::new(cascade, options.cascade, device)?.into())
                }
                DetectorModel::Hog(_) | DetectorModel::Network(_) => {
                    AnyDetector::Other(model.with_options(&options).detector(device)?)
                }
            })
        });
        worker.map(Self)
    }

    fn detect<'py>(&self, py: Python<'py>, picture: Picture) -> Result<Detections<'py>> {
        let found =
            self.0.run(py, picture.area(), |detector| Ok(detector.any().detect(picture.pixels()?.input())?))?;
        Ok(detections(py, &found))
    }

    fn detect_batch<'py>(&self, py: Python<'py>, pictures: Vec<Picture>) -> Result<Vec<Detections<'py>>> {
        let found = self.0.run(py, pictures.iter().map(Picture::area).sum(), |detector| {
            Ok(detector.any().detect_batch(&pixels_of(&pictures)?.iter().map(Pixels::input).collect::<Vec<_>>())?)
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
            let detector = detector.cascade()?;
            detector.set_options(options)?;
            Ok(detector.detect(picture.pixels()?.input())?)
        })?;
        Ok(detections(py, &found))
    }

    fn stats(&self, py: Python<'_>, picture: Picture) -> Result<(usize, u64, u64, Vec<u64>, u64)> {
        let stats = self.0.run_long(py, |detector, _| Ok(detector.cascade()?.stats(picture.pixels()?.input())?))?;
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
