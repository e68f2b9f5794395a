//! The operations that every system starts from.

use kestrel_cv::Device;
use kestrel_cv::pixels::{self, Image, Input, Integral, IntegralKind};
use pyo3::prelude::*;

use crate::arrays::{self, Array, shaped};
use crate::errors::Result;
use crate::options::{choices, named};
use crate::picture::Picture;
use crate::process::{detached, open_device};

choices!(IntegralKind: "sum" => Sum, "squares" => Squares, "tilted" => Tilted);

fn transform<'py>(
    py: Python<'py>,
    picture: &Picture,
    device: &str,
    operation: impl FnOnce(Input, &Device) -> kestrel_cv::Result<Image> + Send,
) -> Result<Array<'py>> {
    let device = open_device(py, device)?;
    Ok(arrays::picture(py, detached(py, || Ok(operation(picture.pixels()?.input(), &device)?))?))
}

#[pyfunction]
pub fn grey<'py>(py: Python<'py>, picture: Picture, device: &str) -> Result<Array<'py>> {
    transform(py, &picture, device, |input, device| pixels::grey(input, device))
}

#[pyfunction]
pub fn equalize<'py>(py: Python<'py>, picture: Picture, device: &str) -> Result<Array<'py>> {
    transform(py, &picture, device, |input, device| pixels::equalize(input, device))
}

#[pyfunction]
pub fn resize<'py>(picture: Picture, size: &Bound<'py, PyAny>, device: &str) -> Result<Array<'py>> {
    let (py, size) = (size.py(), named("size", size)?);
    transform(py, &picture, device, |input, device| pixels::resize(input, size, device))
}

#[pyfunction]
pub fn integral<'py>(picture: Picture, kind: &Bound<'py, PyAny>, device: &str) -> Result<Array<'py>> {
    let (py, kind, device) = (kind.py(), named("kind", kind)?, open_device(kind.py(), device)?);
    let (sums, stride) = detached(py, || {
        let table = Integral::new(picture.pixels()?.input(), kind, &device)?;
        Ok((table.values().to_vec(), table.stride()))
    })?;
    let shape = [sums.len() / stride, stride];
    Ok(shaped(py, sums, &shape))
}
