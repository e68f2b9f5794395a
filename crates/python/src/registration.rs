//! Registration, and what is built on it.

use kestrel_cv::geometry::Point;
use kestrel_cv::pixels::ImageView;
use kestrel_cv::registration::{self, AlignOptions, Motion, Response};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{self, Array, homography_of, matrix, quad};
use crate::errors::Result;
use crate::options::{Given, Value, choices, named, take};
use crate::picture::{Picture, Pixels};
use crate::worker::Worker;

choices!(Motion);

impl Value for Response {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
        match value.extract::<&str>() {
            Ok("identity") => Some(Self::Identity),
            Ok("srgb") => Some(Self::Srgb),
            Ok(_) => None,
            Err(_) => Vec::read(value).map(Self::Table).or_else(|| f64::read(value).map(Self::Gamma)),
        }
    }

    fn expected() -> String {
        r#""identity", "srgb", a gamma, or a sequence of 256 numbers"#.into()
    }
}

pub fn read_options(given: &mut Given, mut options: AlignOptions) -> PyResult<AlignOptions> {
    take!(given, options => motion, exposure, response, robust, reach, min_quality, max_levels, fixed_steps, seed);
    Ok(options)
}

pub fn with_mask(mask: Option<&Picture>, set: impl FnOnce(Option<ImageView>) -> kestrel_cv::Result<()>) -> Result<()> {
    let pixels = mask.map(Picture::pixels).transpose()?;
    Ok(set(pixels.as_ref().map(Pixels::on_host).transpose()?)?)
}

/// The homography, the quality, the gain, the offset and the frames bridged.
type Alignment<'py> = (Option<Array<'py>>, f64, f64, f64, usize);

fn alignment(py: Python<'_>, it: registration::Alignment) -> Alignment<'_> {
    (matrix(py, it.homography), it.quality, it.gain, it.offset, it.bridged)
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Aligner(Worker<registration::Aligner>);

#[pymethods]
impl Aligner {
    #[new]
    fn new(py: Python<'_>, mask: Option<Picture>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| read_options(given, AlignOptions::default()))?;
        let worker = Worker::new(py, device, |device| {
            let mut aligner = registration::Aligner::new(options, device)?;
            with_mask(mask.as_ref(), |mask| aligner.set_mask(mask))?;
            Ok(aligner)
        });
        worker.map(Self)
    }

    fn align<'py>(
        &self,
        py: Python<'py>,
        first: Picture,
        second: Picture,
        guess: Option<[[f64; 3]; 3]>,
    ) -> Result<Alignment<'py>> {
        let guess = guess.map(homography_of).transpose()?;
        let found = self.0.run(py, first.area() + second.area(), |aligner| {
            let (from, to) = (first.pixels()?, second.pixels()?);
            Ok(match &guess {
                Some(guess) => aligner.align_from(from.input(), to.input(), guess),
                None => aligner.align(from.input(), to.input()),
            }?)
        })?;
        Ok(alignment(py, found))
    }

    fn push<'py>(&self, py: Python<'py>, frame: Picture) -> Result<Alignment<'py>> {
        Ok(alignment(py, self.0.run(py, frame.area(), |aligner| Ok(aligner.push(frame.pixels()?.input())?))?))
    }
}

/// The quad, the quality, whether it is out of view, and the quad that hides it.
type Patch<'py> = (Option<Array<'py>>, f64, bool, Option<Array<'py>>);

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct PatchTracker(Worker<registration::PatchTracker>);

#[pymethods]
impl PatchTracker {
    #[new]
    fn new(py: Python<'_>, quad: [Point; 4], options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| read_options(given, AlignOptions::default()))?;
        Worker::new(py, device, |device| Ok(registration::PatchTracker::new(quad, options, device)?)).map(Self)
    }

    fn push<'py>(&self, py: Python<'py>, frame: Picture) -> Result<Patch<'py>> {
        let patch = self.0.run(py, frame.area(), |tracker| Ok(tracker.push(frame.pixels()?.input())?))?;
        Ok((quad(py, patch.quad), patch.quality, patch.is_out_of_view, quad(py, patch.to_hide)))
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Warper(Worker<registration::Warper>);

#[pymethods]
impl Warper {
    #[new]
    fn new(py: Python<'_>, device: &str) -> Result<Self> {
        Worker::new(py, device, |device| Ok(registration::Warper::new(device))).map(Self)
    }

    fn warp<'py>(&self, picture: Picture, homography: [[f64; 3]; 3], size: &Bound<'py, PyAny>) -> Result<Array<'py>> {
        let (py, homography, size) = (size.py(), homography_of(homography)?, named("size", size)?);
        let image = self.0.run_short(py, |warper| Ok(warper.warp(picture.pixels()?.input(), &homography, size)?))?;
        Ok(arrays::picture(py, image))
    }

    fn draw<'py>(
        &self,
        py: Python<'py>,
        picture: Picture,
        homography: [[f64; 3]; 3],
        canvas: Picture,
    ) -> Result<Array<'py>> {
        let homography = homography_of(homography)?;
        let image = self.0.run_short(py, |warper| {
            let mut image = canvas.pixels()?.on_host()?.to_image();
            warper.draw(picture.pixels()?.input(), &homography, &mut image)?;
            Ok(image)
        })?;
        Ok(arrays::picture(py, image))
    }

    fn pin<'py>(&self, py: Python<'py>, picture: Picture, quad: [Point; 4], canvas: Picture) -> Result<Array<'py>> {
        let image = self.0.run_short(py, |warper| {
            let mut image = canvas.pixels()?.on_host()?.to_image();
            warper.pin(picture.pixels()?.input(), &quad, &mut image)?;
            Ok(image)
        })?;
        Ok(arrays::picture(py, image))
    }
}
