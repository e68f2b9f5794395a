//! HOG models, and OpenCV's calls on them.

use std::path::PathBuf;

use kestrel_cv::geometry::Size;
use kestrel_cv::hog::{self, OpenCvFile, Parameters, Windows};
use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::arrays::{Array, BoxTuple, Detections, box_tuple, column, detections, rows_of, shaped, size_tuple};
use crate::errors::Result;
use crate::picture::Picture;
use crate::process::detached;
use crate::worker::{Worker, model_class};

type Sides = (usize, usize);
/// The window, block, block stride and cell; the bins; sigma, or 0; the clipping level; gamma; and signed gradients.
type Fields = (Sides, Sides, Sides, Sides, usize, f64, f64, bool, bool);

fn size_of((width, height): Sides) -> Size {
    Size::new(width, height)
}

fn parameters_of((window, block, block_stride, cell, bins, sigma, clip, gamma, signed): Fields) -> Parameters {
    let mut it = Parameters::default();
    [it.window, it.block, it.block_stride, it.cell] = [window, block, block_stride, cell].map(size_of);
    (it.bins, it.sigma, it.clip, it.gamma, it.signed) = (bins, (sigma > 0.0).then_some(sigma), clip, gamma, signed);
    it
}

fn fields_of(it: &Parameters) -> Fields {
    let [window, block, block_stride, cell] = [it.window, it.block, it.block_stride, it.cell].map(size_tuple);
    (window, block, block_stride, cell, it.bins, it.sigma.unwrap_or(-1.0), it.clip, it.gamma, it.signed)
}

model_class! {
    Hog(hog::Hog), hog::Hog::to_bytes;

    #[new]
    fn new(fields: Fields, coefficients: PyReadonlyArray1<'_, f32>) -> Result<Self> {
        Ok(Self(hog::Hog::new(&parameters_of(fields), &coefficients.as_array().to_vec(), None)?))
    }

    #[staticmethod]
    fn people() -> Self {
        Self(hog::Hog::people())
    }

    fn window(&self) -> Sides {
        size_tuple(self.0.parameters().window)
    }

    fn object_box(&self) -> BoxTuple {
        box_tuple(self.0.object())
    }

    fn coefficients<'py>(&self, py: Python<'py>) -> Array<'py> {
        column(py, self.0.coefficients().iter().copied())
    }
}

#[pyfunction]
pub fn hog_descriptor_len(fields: Fields) -> Result<usize> {
    let parameters = parameters_of(fields);
    parameters.check()?;
    Ok(parameters.descriptor_len())
}

#[pyfunction]
pub fn load_hog_file<'py>(py: Python<'py>, path: PathBuf, name: Option<&str>) -> Result<(Fields, usize, Array<'py>)> {
    let file = detached(py, || Ok(OpenCvFile::load(path, name)?))?;
    Ok((fields_of(&file.parameters), file.max_levels, column(py, file.coefficients)))
}

#[pyfunction]
pub fn save_hog_file(
    path: PathBuf,
    name: Option<&str>,
    fields: Fields,
    max_levels: usize,
    coefficients: PyReadonlyArray1<'_, f32>,
) -> Result<()> {
    let mut file = OpenCvFile::new(&parameters_of(fields), &coefficients.as_array().to_vec());
    file.max_levels = max_levels;
    detached(coefficients.py(), || Ok(file.save(path, name)?))
}

/// A stride and a padding, or the windows' corners.
#[derive(FromPyObject)]
pub enum GivenWindows<'py> {
    Corners(PyReadonlyArray2<'py, i32>),
    Grid(Sides, Sides),
}

impl GivenWindows<'_> {
    /// `corners` holds a copy of any corners, which can be read without the interpreter lock.
    fn read<'a>(&self, corners: &'a mut Vec<[i32; 2]>) -> PyResult<Windows<'a>> {
        Ok(match self {
            Self::Corners(array) => {
                *corners = rows_of(array)?;
                Windows::At(corners)
            }
            Self::Grid(stride, padding) => Windows::Grid { stride: size_of(*stride), padding: size_of(*padding) },
        })
    }
}

/// Its pictures are grey or BGR.
#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct HogScanner(Worker<hog::Scanner>);

#[pymethods]
impl HogScanner {
    #[new]
    fn new(py: Python<'_>, fields: Fields, device: &str) -> Result<Self> {
        Worker::new(py, device, |device| Ok(hog::Scanner::new(&parameters_of(fields), device)?)).map(Self)
    }

    fn describe<'py>(&self, picture: &Bound<'py, PyAny>, windows: GivenWindows) -> Result<Array<'py>> {
        let (py, picture, mut corners) = (picture.py(), Picture::borrow(picture, true)?, Vec::new());
        let windows = windows.read(&mut corners)?;
        let values =
            self.0.run(py, picture.area(), |scanner| Ok(scanner.describe(picture.pixels()?.input(), windows)?))?;
        let shape = [values.len()];
        Ok(shaped(py, values, &shape))
    }

    /// `scales` are the factor between them, the most levels and the group threshold; without them there is one scale.
    fn detect<'py>(
        &self,
        picture: &Bound<'py, PyAny>,
        model: &Hog,
        windows: GivenWindows,
        threshold: f64,
        scales: Option<(f64, usize, u32)>,
    ) -> Result<Detections<'py>> {
        let (py, picture, mut corners) = (picture.py(), Picture::borrow(picture, true)?, Vec::new());
        let windows = windows.read(&mut corners)?;
        let work = picture.area() * scales.map_or(1.0, |(_, levels, _)| levels as f64);
        let found = self.0.run(py, work, |scanner| {
            let pixels = picture.pixels()?;
            let Some((factor, levels, min_neighbors)) = scales else {
                return Ok(scanner.detect(pixels.input(), &model.0, windows, threshold)?);
            };
            let scales = scanner.scales(pixels.input().size(), factor, levels);
            Ok(scanner.detect_at_scales(pixels.input(), &model.0, (windows, &scales), threshold, min_neighbors)?)
        })?;
        Ok(detections(py, &found))
    }
}
