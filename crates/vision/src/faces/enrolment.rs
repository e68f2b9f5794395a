//! Adding people to a model, or starting one.

use std::ops::ControlFlow;

use super::{Finder, Gallery, LearnOptions, Model};
use crate::geometry::Rect;
use crate::pixels::{Image, ImageView};
use crate::{Error, Result};

/// What the pictures of people show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// Whole photos, in which the face has to be found.
    Photos,
    /// One head each, and little else.
    Cropped,
}

impl Framing {
    /// [`Self::Cropped`] or [`Self::Photos`].
    pub fn cropped_if(is_cropped: bool) -> Self {
        if is_cropped { Self::Cropped } else { Self::Photos }
    }

    /// The one face in a picture of this kind, cut out for the finder's gallery.
    pub fn crop(self, finder: &mut Finder, picture: ImageView) -> Result<Image> {
        self.crop_in(finder, picture, None)
    }

    /// As [`crop`](Self::crop), for the part of the picture `within` a box: where the face is, or else the head itself.
    pub fn crop_in(self, finder: &mut Finder, picture: ImageView, within: Option<Rect>) -> Result<Image> {
        let outside =
            |rect| Error::InvalidInput(format!("the box {rect} is outside the picture of {}", picture.size()));
        let part = within.map_or(Ok(picture), |rect| picture.crop(rect).ok_or_else(|| outside(rect)))?;
        match self {
            Self::Photos => finder.find_one_in(picture, within).map(|face| face.crop),
            Self::Cropped => finder.prepare_crop(part),
        }
    }
}

/// A gallery that is being added to, and how it will be learned.
#[derive(Debug)]
pub struct Enrolment {
    /// The people so far.
    pub gallery: Gallery,
    /// At first the old model's options, or the defaults.
    pub options: LearnOptions,
    old: Option<Model>,
}

impl Enrolment {
    /// Goes on from the `old` model, or else starts a gallery that suits pictures of this `framing`.
    pub fn new(old: Option<Model>, framing: Framing) -> Self {
        let gallery = match (&old, framing) {
            (Some(old), _) => old.gallery().clone(),
            (None, Framing::Photos) => Gallery::for_photos(),
            (None, Framing::Cropped) => Gallery::default(),
        };
        let options = old.as_ref().map(|old| old.options().clone()).unwrap_or_default();
        Self { gallery, options, old }
    }

    /// The model of the gallery. If nothing has changed, that is the old one, and nothing is learned again.
    pub fn learn(self, progress: impl FnMut(f64) -> ControlFlow<()>) -> Result<Model> {
        let Self { gallery, options, old } = self;
        match old.filter(|old| *old.gallery() == gallery && *old.options() == options) {
            Some(old) => Ok(old),
            None => Model::learn(gallery, options, progress),
        }
    }
}
