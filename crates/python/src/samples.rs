//! The pictures that training is given.

use std::path::{Path, PathBuf};

use kestrel_cv::Device;
use kestrel_cv::pixels::grey;
use kestrel_media::models::Sample;
use pyo3::prelude::*;

use crate::errors::Result;
use crate::picture::Picture;
use crate::process::detached;

/// Files and arrays to train on, in order.
#[pyclass(module = "kestrel_cv._native")]
#[derive(Default)]
pub struct Samples(pub Vec<Sample>);

#[pymethods]
impl Samples {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn add_file(&mut self, path: PathBuf) {
        self.0.push(Sample::File(path));
    }

    /// Keeps a grey copy, since the caller may reuse the array.
    fn add_array(&mut self, py: Python<'_>, name: String, picture: Picture) -> Result<()> {
        let pixels = detached(py, || Ok(grey(picture.pixels()?.on_host()?, &Device::cpu())?))?;
        self.0.push(Sample::Pixels { name, pixels });
        Ok(())
    }
}

/// A folder, a list or one file; or else files and arrays.
#[derive(FromPyObject)]
pub enum PathOrSamples<'py> {
    Samples(PyRefMut<'py, Samples>),
    Path(PathBuf),
}

impl PathOrSamples<'_> {
    /// The samples, with `list` for a path.
    pub fn listed(self, py: Python<'_>, list: fn(&Path) -> kestrel_media::Result<Vec<Sample>>) -> Result<Vec<Sample>> {
        match self {
            Self::Samples(mut samples) => Ok(std::mem::take(&mut samples.0)),
            Self::Path(path) => detached(py, || Ok(list(&path)?)),
        }
    }
}
