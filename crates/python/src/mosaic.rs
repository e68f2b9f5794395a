//! Mosaics.

use std::path::PathBuf;

use kestrel_cv::geometry::Point;
use kestrel_cv::pixels::{Frame, FrameFormat, PixelFormat};
use kestrel_cv::registration::{self, MosaicOptions, Position, Projection};
use kestrel_media::{Look, PictureEncoding, Want, holds_16_bits};
use numpy::{PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{self, Array, matrix};
use crate::errors::Result;
use crate::layout::Layout;
use crate::options::{Given, choices, take};
use crate::picture::Picture;
use crate::process::detached;
use crate::registration::{read_options, with_mask};
use crate::worker::Worker;

choices!(Projection);

/// A copy of `picture`, if it is an array of uint16.
fn deep_frame_of(picture: &Bound<'_, PyAny>) -> Result<Option<Frame>> {
    let Ok(deep) = picture.extract::<PyReadonlyArrayDyn<u16>>() else { return Ok(None) };
    let Layout { size, channels, .. } = Layout::new(0, deep.shape(), deep.strides())?;
    let mut format = FrameFormat::from(match channels {
        1 => PixelFormat::Grey,
        3 => PixelFormat::Rgb,
        _ => PixelFormat::Rgba,
    });
    format.depth = 16;
    Ok(Some(Frame::new(size, format, deep.as_array().iter().flat_map(|sample| sample.to_le_bytes()).collect())?))
}

/// The homography, the quality, why it was left out, its centre and its direction.
type Place<'py> = (Option<Array<'py>>, f64, Option<&'static str>, Option<Point>, Option<[f64; 3]>);
/// The mosaic in 8 and in 16 bits, its profile, projection and focal length, whether it is a full circle, and the places.
type Panorama<'py> = (Array<'py>, Option<Array<'py>>, Option<Vec<u8>>, String, Option<f64>, bool, Vec<Place<'py>>);

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Mosaic(Worker<(registration::Mosaic, Look)>);

#[pymethods]
impl Mosaic {
    #[new]
    fn new(py: Python<'_>, mask: Option<Picture>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| {
            let mut options = MosaicOptions::default();
            options.align = read_options(given, options.align)?;
            take!(given, options => projection, reference, even_exposure, crop, transparent, scale, max_pixels);
            Ok(options)
        })?;
        let worker = Worker::new(py, device, |device| {
            let mut mosaic = registration::Mosaic::new(options, device)?;
            with_mask(mask.as_ref(), |mask| mosaic.set_mask(mask))?;
            Ok((mosaic, Look::default()))
        });
        worker.map(Self)
    }

    fn add(&self, picture: &Bound<'_, PyAny>) -> Result<()> {
        if let Some(frame) = deep_frame_of(picture)? {
            return self.0.run_short(picture.py(), |(mosaic, _)| Ok(mosaic.add_frame(frame)?));
        }
        let (py, picture) = (picture.py(), picture.extract::<Picture>()?);
        self.0.run(py, picture.area(), |(mosaic, _)| Ok(mosaic.add(picture.pixels()?.on_host()?)?))
    }

    fn add_file(&self, py: Python<'_>, path: PathBuf) -> Result<()> {
        self.0.run_short(py, |(mosaic, look)| {
            let frame = look.adopt(kestrel_media::read_picture(path, Want::ColourAndAlpha)?)?;
            // As with `read_picture`, a grey file gives RGB.
            Ok(mosaic.add_frame(frame.into_colour()?)?)
        })
    }

    fn compose<'py>(&self, py: Python<'py>) -> Result<Panorama<'py>> {
        let (panorama, profile) = self.0.run_long(py, |(mosaic, look), caller| {
            Ok((mosaic.compose(|_| caller.keep_going())?, look.profile().map(<[u8]>::to_vec)))
        })?;
        let registration::Panorama { image, deep, positions, projection, focal_length, is_full_circle, .. } = panorama;
        let shape = [image.height(), image.width(), image.format().channels()];
        let deep = deep.map(|deep| arrays::shaped(py, deep, &shape[..if shape[2] == 1 { 2 } else { 3 }]));
        let place = |it: &Position| {
            (matrix(py, it.homography), it.quality, it.left_out.map(|reason| reason.name()), it.centre, it.direction)
        };
        let places = positions.iter().map(place).collect();
        Ok((arrays::picture(py, image), deep, profile, projection.to_string(), focal_length, is_full_circle, places))
    }
}

#[pyfunction]
pub fn write_mosaic(path: PathBuf, picture: Picture, deep: &Bound<'_, PyAny>, profile: Option<Vec<u8>>) -> Result<()> {
    let frame = match deep_frame_of(deep)?.filter(|_| holds_16_bits(&path)) {
        Some(frame) => frame,
        None => picture.pixels()?.on_host()?.to_image().into(),
    };
    let dressed = Look::of_profile(profile).dress(frame);
    detached(deep.py(), || Ok(kestrel_media::write_pages(path, &[dressed], &PictureEncoding::default())?))
}
