//! Taking the shake out of a video.

use kestrel_cv::Device;
use kestrel_cv::registration::{self, StabilizeOptions};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{self, Array, table};
use crate::errors::Result;
use crate::options::{Given, take};
use crate::picture::Picture;
use crate::registration::{read_options, with_mask};
use crate::worker::Worker;

fn read_stabilizing(options: &Bound<'_, PyDict>) -> PyResult<StabilizeOptions> {
    Given::read(options, |given| {
        let mut options = StabilizeOptions::default();
        options.align = read_options(given, options.align)?;
        take!(given, options => tripod, smoothing, crop, max_crop);
        Ok(options)
    })
}

fn new_stabilizer(
    options: StabilizeOptions,
    mask: Option<&Picture>,
    device: &Device,
) -> Result<registration::Stabilizer> {
    let mut stabilizer = registration::Stabilizer::new(options, device)?;
    with_mask(mask, |mask| stabilizer.set_mask(mask))?;
    Ok(stabilizer)
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct SteadyVideo(Worker<registration::SteadyVideo<Picture>>);

#[pymethods]
impl SteadyVideo {
    #[new]
    fn new(py: Python<'_>, mask: Option<Picture>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = read_stabilizing(options)?;
        let build = |device: &Device| {
            Ok(registration::SteadyVideo::new(new_stabilizer(options, mask.as_ref(), device)?, device))
        };
        Worker::new(py, device, build).map(Self)
    }

    /// Takes a frame, which must then stay as it is, or `None` at the end.
    fn push(&self, py: Python<'_>, frame: Option<Picture>) -> Result<()> {
        self.0.run(py, frame.as_ref().map_or(0.0, Picture::area), |video| {
            match frame {
                Some(frame) => {
                    video.measure(frame.pixels()?.input())?;
                    video.hold(frame);
                }
                None => video.finish(),
            }
            Ok(())
        })
    }

    /// The next steady frame and its crop, if its correction is known.
    fn pop<'py>(&self, py: Python<'py>) -> Result<Option<(Array<'py>, f64)>> {
        let steady = self.0.run_short(py, |video| {
            let Some((frame, correction)) = video.pop() else { return Ok(None) };
            let steady = video.draw(frame.pixels()?.input(), &correction)?.0.clone();
            // The frame is handed out, to be released under the interpreter lock.
            Ok(Some((steady, video.crop(), frame)))
        })?;
        Ok(steady.map(|(steady, crop, _frame)| (arrays::picture(py, steady), crop)))
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Stabilizer(Worker<registration::Stabilizer>);

#[pymethods]
impl Stabilizer {
    #[new]
    fn new(py: Python<'_>, mask: Option<Picture>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = read_stabilizing(options)?;
        Worker::new(py, device, |device| new_stabilizer(options, mask.as_ref(), device)).map(Self)
    }

    /// Takes a frame, or `None` at the end, and returns the corrections that have become known, each with its crop.
    fn push<'py>(&self, py: Python<'py>, frame: Option<Picture>) -> Result<Vec<(Array<'py>, f64)>> {
        let corrections = self.0.run(py, frame.as_ref().map_or(0.0, Picture::area), |stabilizer| {
            match &frame {
                Some(frame) => _ = stabilizer.push(frame.pixels()?.input())?,
                None => stabilizer.finish(),
            }
            Ok(std::iter::from_fn(|| Some((stabilizer.pop()?, stabilizer.crop()))).collect::<Vec<_>>())
        })?;
        Ok(corrections.iter().map(|(correction, crop)| (table(py, correction.rows()), *crop)).collect())
    }
}
