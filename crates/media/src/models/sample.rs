//! Pictures to learn from, and reading many of them in order.

use std::fmt;
use std::path::{Path, PathBuf};

use kestrel_cv::Device;
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, ImageView};
use kestrel_cv::training::ListEntry;

use crate::folder::NO_PICTURES;
use crate::job::Host;
use crate::{Error, Lane, Pace, Picture, Pipeline, Result, Source, Want, list_pictures, read_picture};

/// A picture to learn from.
#[derive(Clone, Debug)]
pub enum Sample {
    /// A file, named outright or found in a folder.
    File(PathBuf),
    /// A file that a list names, perhaps with boxes.
    Listed(ListEntry),
    /// Pixels from the caller.
    Pixels {
        /// What messages call them.
        name: String,
        /// In grey for training; in colour for objects.
        pixels: Image,
    },
}

/// A sample's pixels.
pub(super) enum Decoded<'a> {
    Read(Box<Picture>),
    Given(&'a Image),
}

impl Decoded<'_> {
    /// Grey, if no more was wanted.
    pub fn view(&self) -> ImageView<'_> {
        match self {
            Self::Read(picture) => picture.colour(),
            Self::Given(image) => image.view(),
        }
    }
}

impl Sample {
    /// The pictures under a folder, of which there must be some; or else the one file.
    pub fn list(path: &Path) -> Result<Vec<Self>> {
        Ok(pictures_at(path)?.into_iter().map(Self::File).collect())
    }

    /// The picture's file, if it has one.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Listed(entry) => Some(&entry.path),
            Self::Pixels { .. } => None,
        }
    }

    pub(super) fn boxes(&self) -> Option<&[Rect]> {
        match self {
            Self::Listed(entry) => entry.boxes.as_deref(),
            Self::File(_) | Self::Pixels { .. } => None,
        }
    }

    pub(super) fn read(&self, want: Want) -> Result<Decoded<'_>> {
        let picture = match self {
            Self::File(path) if path.is_file() => read_picture(path, want)?,
            Self::File(pipe) => Source::open(pipe)?.read_picture(want)?,
            Self::Listed(entry) => read_picture(&entry.path, want).map_err(|error| entry.error(error))?,
            Self::Pixels { pixels, .. } => return Ok(Decoded::Given(pixels)),
        };
        // Any conversion happens now, on the thread that decodes.
        picture.colour();
        Ok(Decoded::Read(picture.into()))
    }

    /// Adds to an error about pixels which sample they are.
    pub(super) fn blame(&self, error: kestrel_cv::Error) -> Error {
        match (self, error) {
            (Self::Listed(entry), kestrel_cv::Error::InvalidInput(cause)) => entry.error(cause).into(),
            (_, error) => blame(self, error),
        }
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) | Self::Listed(ListEntry { path, .. }) => path.display().fmt(f),
            Self::Pixels { name, .. } => name.fmt(f),
        }
    }
}

/// Puts `what` before an error about an input. Other errors, such as a GPU's, are no fault of the picture.
pub(super) fn blame(what: impl fmt::Display, error: kestrel_cv::Error) -> Error {
    match error {
        kestrel_cv::Error::InvalidInput(cause) => unusable(what, cause),
        other => other.into(),
    }
}

pub(super) fn unusable(what: impl fmt::Display, cause: impl fmt::Display) -> Error {
    kestrel_cv::Error::InvalidInput(format!("{what}: {cause}")).into()
}

pub(super) fn pictures_at(path: &Path) -> Result<Vec<PathBuf>> {
    let pictures = if path.is_dir() { list_pictures(path)? } else { vec![path.into()] };
    if pictures.is_empty() { Err(no_pictures_in(path)) } else { Ok(pictures) }
}

pub(super) fn no_pictures_in(folder: &Path) -> Error {
    unusable(folder.display(), NO_PICTURES)
}

/// Does `work` on each item through the pipeline, and gives the results to `take` in order, with progress shown.
pub(super) fn run_in_order<'t, H: Host, T: Sync, W: Send, R: Send>(
    host: &H,
    pipeline: &Pipeline<W, H::Error>,
    (items, unit): (&'t [T], &'static str),
    work: impl Fn(&'t T, &Lane<W, H::Error>) -> R + Sync,
    mut take: impl FnMut(&'t T, R) -> std::result::Result<(), H::Error>,
) -> std::result::Result<(), H::Error> {
    let is_stopped = host.stop_check();
    let advance = host.progress(Some(items.len() as u64), unit);
    let deliver = |(item, result)| {
        if is_stopped() {
            return Err(Error::from(kestrel_cv::Error::Cancelled).into());
        }
        take(item, result).inspect(|()| advance())
    };
    pipeline.run(items.iter(), Pace::LargeResults, |item, lane| (item, work(item, lane)), deliver)
}

/// Decodes the samples on all threads, and gives each to `take` in order.
pub(super) fn read_in_order<'s, H: Host>(
    host: &H,
    samples: (&'s [Sample], &'static str),
    want: Want,
    take: impl FnMut(&'s Sample, Result<Decoded<'s>>) -> std::result::Result<(), H::Error>,
) -> std::result::Result<(), H::Error> {
    let pipeline = Pipeline::<(), H::Error>::new(&[Device::cpu()], |_| Ok(()))?;
    run_in_order(host, &pipeline, samples, |sample, lane| lane.on_cpu(|| sample.read(want)), take)
}
