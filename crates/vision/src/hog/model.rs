//! A HOG model as users hold it: bundled, loaded or saved.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::opencv_file::{self, MAX_FILE_BYTES, OpenCvFile};
use super::parameters::Parameters;
use super::plan::Spot;
use super::weights::Weights;
use crate::error::ensure;
use crate::files::{check_replaceable, parse_file, write_atomically};
use crate::geometry::{Rect, Size};
use crate::store::{Format, ModelReader, ModelWriter, is_model_file};
use crate::{Error, Result};

const FORMAT: Format = Format { kind: "hog", version: 1 };
/// OpenCV's default people detector. Its notice is `LICENSE`, beside this file.
const PEOPLE: &[u8] = include_bytes!("people.f32");
/// Its people stand 96 pixels tall in the middle of the window, and a pedestrian is about 0.4 times as wide as tall.
const PERSON: Rect = Rect::new(13, 16, 38, 96);
/// No sum of such weights overflows.
const MAX_WEIGHT: f32 = 1e20;

/// A linear classifier over HOG descriptors, and where in its window the object lies.
///
/// Immutable, cheap to clone, and safe to share between threads.
#[derive(Clone, PartialEq)]
pub struct Hog(Arc<Model>);

#[derive(PartialEq)]
struct Model {
    parameters: Parameters,
    /// The weights, and then the bias.
    coefficients: Vec<f32>,
    object: Rect,
    arranged: Weights,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    /// The window, the block, the block stride and the cell.
    sizes: [[usize; 2]; 4],
    bins: usize,
    sigma: Option<f64>,
    clip: f64,
    gamma: bool,
    signed: bool,
    object: [i32; 4],
}

impl Hog {
    /// The name of [`Self::people`] wherever a detector is named.
    pub const PEOPLE: &str = "people";

    /// OpenCV's default people detector, for whole, upright people of about 96 pixels or more.
    pub fn people() -> Self {
        let coefficients = Vec::from_iter(PEOPLE.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)));
        Self::new(&Parameters::default(), &coefficients, Some(PERSON)).expect("a test loads it")
    }

    /// `coefficients` are a weight for each value of a descriptor, and then perhaps a bias: OpenCV's `svmDetector`.
    ///
    /// `object` is the box within the window that detections get; by default, the whole window.
    pub fn new(parameters: &Parameters, coefficients: &[f32], object: Option<Rect>) -> Result<Self> {
        parameters.check()?;
        let (len, given, window) = (parameters.descriptor_len(), coefficients.len(), parameters.window);
        ensure!(
            given == len || given == len + 1,
            InvalidOption,
            "the detector has {given} numbers, but the descriptor has {len}, and there may be one more for the bias"
        );
        let is_finite = coefficients.iter().all(|value| value.abs() <= MAX_WEIGHT);
        ensure!(is_finite, InvalidOption, "the detector has a number that is out of all range");
        let object = object.unwrap_or(window.into());
        let is_inside = object.clipped_to(window) == Some(object);
        ensure!(is_inside, InvalidOption, "the object's box {object} is not inside the {window} window");
        let mut coefficients = coefficients.to_vec();
        coefficients.resize(len + 1, 0.0);
        let arranged = Weights::new(parameters, &coefficients[..len], coefficients[len]);
        Ok(Self(Arc::new(Model { parameters: parameters.clone(), coefficients, object, arranged })))
    }

    /// Reads Kestrel's file, or one that `cv2.HOGDescriptor.save` wrote.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        parse_file(path.as_ref(), MAX_FILE_BYTES, Self::from_bytes)
    }

    /// Whether the start of a file shows that it is for [`Self::load`], or is some other model of Kestrel's.
    pub fn may_be_in(path: impl AsRef<Path>) -> bool {
        let mut start = Vec::new();
        // A pipe cannot be read twice.
        let file = Some(path.as_ref()).filter(|path| path.is_file()).and_then(|path| File::open(path).ok());
        file.is_some_and(|file| file.take(1 << 16).read_to_end(&mut start).is_ok())
            && (is_model_file(&start) || opencv_file::starts_like_one(&start))
    }

    /// Like [`Self::load`], from memory.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let OpenCvFile { parameters, coefficients, object, .. } =
            if is_model_file(bytes) { read_own(bytes)? } else { OpenCvFile::from_bytes(bytes, None)? };
        ensure!(!coefficients.is_empty(), InvalidFile, "this HOG file has no detector: it has no SVMDetector");
        Self::new(&parameters, &coefficients, object).map_err(|error| Error::invalid_file(error.to_string()))
    }

    /// The content of Kestrel's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Parameters { window, block, block_stride, cell, bins, sigma, clip, gamma, signed } = self.0.parameters;
        let sizes = [window, block, block_stride, cell].map(|size| [size.width, size.height]);
        let fields = Fields { sizes, bins, sigma, clip, gamma, signed, object: self.0.object.into() };
        ModelWriter::default().array("coefficients", &self.0.coefficients).finish(FORMAT, &fields)
    }

    /// Writes Kestrel's file; or OpenCV's, if the name ends in `.xml`, `.yml`, `.yaml` or `.json`, with or without `.gz`.
    ///
    /// It is written whole or not at all, and a file that is no HOG model is never replaced.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        Self::check_destination(path)?;
        if !opencv_file::is_named_for_opencv(path) {
            return write_atomically(path, &self.to_bytes());
        }
        let Model { parameters, coefficients, object, .. } = &*self.0;
        OpenCvFile { object: Some(*object), ..OpenCvFile::new(parameters, coefficients) }.save(path, None)
    }

    /// Fails if [`save`](Self::save) would refuse to replace what is at `path`. Ask before long work.
    pub fn check_destination(path: impl AsRef<Path>) -> Result<()> {
        check_replaceable(path.as_ref(), "a HOG model", |_| Self::load(&path).is_ok())
    }

    /// How its descriptors are made.
    pub fn parameters(&self) -> &Parameters {
        &self.0.parameters
    }

    /// The weights, and then the bias.
    pub fn coefficients(&self) -> &[f32] {
        &self.0.coefficients
    }

    /// The object's box within the window.
    pub fn object(&self) -> Rect {
        self.0.object
    }

    /// The size of the smallest object that it finds without enlarging the picture.
    pub fn object_size(&self) -> Size {
        Size::new(self.0.object.width as usize, self.0.object.height as usize)
    }

    pub(super) fn arranged_weights(&self) -> &Weights {
        &self.0.arranged
    }

    /// The object's box in a picture, for one of its windows.
    pub(crate) fn box_at(&self, Spot { level, corner: [x, y] }: Spot, picture: Size) -> Rect {
        let Rect { x: left, y: top, width, height } = self.0.object;
        let across = |pixels: i32| (f64::from(pixels) * picture.width as f64 / level.width as f64).round() as i32;
        let down = |pixels: i32| (f64::from(pixels) * picture.height as f64 / level.height as f64).round() as i32;
        Rect::new(across(x + left), down(y + top), across(width), down(height))
    }
}

fn read_own(bytes: &[u8]) -> Result<OpenCvFile> {
    let reader = ModelReader::new(bytes, FORMAT)?;
    let Fields { sizes, bins, sigma, clip, gamma, signed, object: [x, y, width, height] } = reader.fields()?;
    let [window, block, block_stride, cell] = sizes.map(|[width, height]| Size::new(width, height));
    let parameters = Parameters { window, block, block_stride, cell, bins, sigma, clip, gamma, signed };
    let object = Some(Rect::new(x, y, width, height));
    Ok(OpenCvFile { object, ..OpenCvFile::new(&parameters, &reader.array("coefficients")?) })
}

impl fmt::Debug for Hog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} HOG model with {} cells", self.0.parameters.window, self.0.parameters.cell)
    }
}
