//! Decoding into a CUDA device's memory, for other libraries to take through DLPack.

use std::path::PathBuf;

use kestrel_cv::gpu::Backend;
use kestrel_media::{DecodedFrame, DeviceDecoder};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::dlpack;
use crate::errors::{OptionError, Result};
use crate::options::named;
use crate::worker::Worker;

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Decoder(Worker<DeviceDecoder>);

#[pymethods]
impl Decoder {
    #[new]
    fn new(py: Python<'_>, name: &str) -> Result<Self> {
        let worker = Worker::new(py, name, |device| {
            if name == "auto" || device.gpu().is_some_and(|gpu| gpu.info().backend != Backend::Cuda) {
                return Err(OptionError::new_err(format!("a Decoder needs a CUDA device or cpu, not {name}")).into());
            }
            Ok(DeviceDecoder::new(device))
        });
        worker.map(Self)
    }

    fn decode(&self, files: Vec<(PathBuf, PyBackedBytes)>, mode: &Bound<'_, PyAny>) -> Result<Vec<Decoded>> {
        let (want, bytes) = (named("mode", mode)?, files.iter().map(|(_, content)| content.len() as f64).sum());
        let frames = self.0.run(mode.py(), bytes, |decoder| Ok(decoder.decode(&files, want)?))?;
        Ok(frames.into_iter().map(|decoded| Decoded(decoded.into())).collect())
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Decoded(std::sync::Arc<DecodedFrame>);

#[pymethods]
impl Decoded {
    /// Its shape, its DLPack device, and the id of the device that decoded it.
    fn describe(&self) -> (Vec<i64>, (i32, i32), &str) {
        (dlpack::shape_of(&self.0.frame), dlpack::device_of(&self.0.frame).into(), &self.0.decoded_on)
    }

    fn export<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        dlpack::export(py, self.0.clone())
    }
}
