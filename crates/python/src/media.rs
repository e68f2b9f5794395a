//! Picture files.

use std::ffi::OsString;
use std::path::PathBuf;

use kestrel_media::{Error, Source, Want};
use pyo3::prelude::*;

use crate::arrays::{self, Array};
use crate::errors::Result;
use crate::options::{choices, named};
use crate::picture::Picture;
use crate::process::detached;

choices!(Want: "rgb" => Colour, "grey" => Grey, "alpha" => ColourAndAlpha);

#[pyfunction]
pub fn read_picture<'py>(path: PathBuf, mode: &Bound<'py, PyAny>) -> Result<Array<'py>> {
    let (py, want) = (mode.py(), named("mode", mode)?);
    Ok(arrays::picture(py, detached(py, || Ok(kestrel_media::read_picture(path, want)?.into_colour()))?))
}

#[pyfunction]
pub fn decode_picture<'py>(content: &[u8], name: PathBuf, mode: &Bound<'py, PyAny>) -> Result<Array<'py>> {
    let (py, want) = (mode.py(), named("mode", mode)?);
    Ok(arrays::picture(py, detached(py, || Ok(kestrel_media::decode_picture(content, name, want)?.into_colour()))?))
}

#[pyfunction]
pub fn write_picture(py: Python<'_>, path: PathBuf, picture: Picture) -> Result<()> {
    detached(py, || Ok(kestrel_media::write_picture(path, picture.pixels()?.on_host()?)?))
}

#[pyfunction]
pub fn list_pictures(py: Python<'_>, folder: PathBuf) -> Result<Vec<OsString>> {
    detached(py, || Ok(kestrel_media::list_pictures(folder)?.into_iter().map(PathBuf::into_os_string).collect()))
}

/// As `list_pictures`, but what cannot be opened is listed too, to fail when it is read.
#[pyfunction]
pub fn list_candidates(py: Python<'_>, folder: PathBuf) -> Result<Vec<OsString>> {
    let path_of = |entry: kestrel_media::Result<Source>| match entry {
        Ok(source) => (!source.is_video()).then(|| Ok(source.name().into())),
        Err(Error::Io { path, .. } | Error::Invalid { path, .. }) if path != folder => Some(Ok(path.into())),
        Err(error) => Some(Err(error.into())),
    };
    detached(py, || kestrel_media::list_folder(&folder).into_iter().filter_map(path_of).collect())
}
