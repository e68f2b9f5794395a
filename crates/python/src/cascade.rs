//! Cascades.

use kestrel_cv::cascade;
use pyo3::prelude::*;

use crate::arrays::size_tuple;
use crate::errors::Result;
use crate::process::detached;
use crate::worker::model_class;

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
