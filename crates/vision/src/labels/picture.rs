//! One picture's labels: as its file gives them, and in its pixels.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::geometry::{Rect, Size};
use crate::name::canonical;
use crate::{Error, Result};

/// No picture has an edge this far out, and arithmetic on nearer ones cannot overflow.
const FARTHEST_EDGE: f64 = 1e6;
/// A resized copy keeps its shape to within this share, after rounding.
const SHAPE_TOLERANCE: f64 = 0.02;

/// A labelled object.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Label {
    /// Where it is, clipped to the upright picture.
    pub rect: Rect,
    /// What it is; empty if the format has no classes.
    pub class: String,
    /// Marked as difficult, as a crowd or to be ignored. It is no example of the object, and no background either.
    pub is_ignored: bool,
}

/// A label as its file gives it.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    /// Left, top, right and bottom.
    edges: [f64; 4],
    pub class: String,
    pub is_ignored: bool,
    /// Where in the file, such as `line 3`.
    place: String,
}

impl Mark {
    pub fn new(edges: [f64; 4], class: &str, is_ignored: bool, place: String) -> std::result::Result<Self, String> {
        let [left, top, right, bottom] = edges;
        if !edges.iter().all(|edge| edge.abs() <= FARTHEST_EDGE) {
            return Err("the box has a number that is out of all range".into());
        }
        if right <= left || bottom <= top {
            return Err("the box has no width or no height".into());
        }
        Ok(Self { edges, class: canonical(class.trim()), is_ignored, place })
    }
}

/// What the edges of a picture's boxes are measured in.
#[derive(Clone, Copy, Debug)]
pub(super) enum Units {
    /// The pixels of the picture as it is.
    Pixels,
    /// The pixels of a picture of this size.
    PixelsOf(Size),
    /// Shares of its width and height.
    Shares,
}

impl Units {
    /// Tools write a size of 0 when they could not read the picture.
    pub fn stated(width: Option<f64>, height: Option<f64>) -> Self {
        let side = |side: Option<f64>| side.filter(|side| (1.0..=FARTHEST_EDGE).contains(side)).map(|it| it as usize);
        side(width).zip(side(height)).map_or(Self::Pixels, |(width, height)| Self::PixelsOf(Size::new(width, height)))
    }
}

/// A picture, and what its label file says of it.
#[derive(Clone, Debug)]
pub struct LabelledPicture {
    /// The picture's file, which exists.
    pub path: PathBuf,
    pub(super) file: Arc<Path>,
    /// Where the file names the picture, unless the whole file is about it.
    pub(super) place: Option<String>,
    pub(super) units: Units,
    pub(super) marks: Vec<Mark>,
}

impl LabelledPicture {
    /// The file that holds its labels.
    pub fn label_file(&self) -> &Path {
        &self.file
    }

    /// How many of its labels are not ignored.
    pub fn objects(&self) -> usize {
        self.marks.iter().filter(|mark| !mark.is_ignored).count()
    }

    /// An error that names the label file, for a fault that shows once the picture is read.
    pub fn error(&self, cause: impl Display) -> Error {
        match &self.place {
            Some(place) => fault(place, cause),
            None => Error::invalid_file(cause.to_string()),
        }
        .in_file(&self.file)
    }

    /// Its labels, each once, in the pixels of the upright picture, which has `size`.
    ///
    /// Labels that were made on a larger or smaller copy are scaled. If they were made on the picture as it is stored,
    /// on its side, they are turned; only then is `exif_orientation` asked for that tag's value.
    pub fn labels(&self, size: Size, exif_orientation: impl FnOnce() -> Option<u16>) -> Result<Vec<Label>> {
        let (frame, orientation) = match self.units {
            Units::Pixels => (size, 1),
            Units::Shares => (Size::new(1, 1), 1),
            Units::PixelsOf(stated) if has_shape_of(stated, size) => (stated, 1),
            Units::PixelsOf(stated) => {
                let is_on_its_side = has_shape_of(Size::new(stated.height, stated.width), size);
                let turn = is_on_its_side.then(exif_orientation).flatten().filter(|code| (5..=8).contains(code));
                let name = self.path.display();
                let mismatch =
                    || self.error(format_args!("the labels are of a {stated} picture, but {name} is {size}"));
                (stated, turn.ok_or_else(mismatch)?)
            }
        };
        let (mut labels, mut seen) = (Vec::new(), HashSet::new());
        for Mark { edges, class, is_ignored, place } in &self.marks {
            let whole = in_pixels(*edges, frame, orientation, size);
            let outside = || fault(place, format_args!("the box {whole} is outside the {size} picture"));
            let rect = whole.clipped_to(size).ok_or_else(|| outside().in_file(&self.file))?;
            let label = Label { rect, class: class.clone(), is_ignored: *is_ignored };
            labels.extend(seen.insert(label.clone()).then_some(label));
        }
        Ok(labels)
    }
}

/// An error at `place` in a file that is yet to be named.
pub(super) fn fault(place: &str, cause: impl Display) -> Error {
    Error::invalid_file(format!("{place}: {cause}"))
}

fn has_shape_of(a: Size, b: Size) -> bool {
    let stretch = (a.width as f64 * b.height as f64) / (a.height as f64 * b.width as f64);
    (stretch - 1.0).abs() <= SHAPE_TOLERANCE
}

/// The box with these `edges` in a `frame` that EXIF's `orientation` turns into a picture of `size`.
fn in_pixels([left, top, right, bottom]: [f64; 4], frame: Size, orientation: u16, size: Size) -> Rect {
    let (width, height) = (frame.width as f64, frame.height as f64);
    let (across, down) = ([left / width, right / width], [top / height, bottom / height]);
    let flipped = |[start, end]: [f64; 2]| [1.0 - end, 1.0 - start];
    let (across, down) = match orientation {
        5 => (down, across),
        6 => (flipped(down), across),
        7 => (flipped(down), flipped(across)),
        8 => (down, flipped(across)),
        _ => (across, down),
    };
    // Edges are rounded, not sides, so that a box which ends at the picture's edge still does.
    let span = |shares: [f64; 2], side: usize| {
        let [start, end] = shares.map(|share| (share * side as f64).clamp(-FARTHEST_EDGE, FARTHEST_EDGE));
        match (start.round() as i32, end.round() as i32) {
            (first, past) if past > first => (first, past - first),
            _ => (start.floor() as i32, 1),
        }
    };
    let ((x, width), (y, height)) = (span(across, size.width), span(down, size.height));
    Rect::new(x, y, width, height)
}

pub(super) fn is_set(flag: &serde_json::Value) -> bool {
    *flag == true || *flag == 1
}
