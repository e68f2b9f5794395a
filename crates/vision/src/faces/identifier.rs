//! Finding faces and naming them, in one call.

use super::{Finder, Match, Recognizer};
use crate::geometry::Rect;
use crate::pixels::{Image, ImageView};
use crate::{Result, Timings};

/// A [`Finder`] and a [`Recognizer`] that work together.
pub struct Identifier {
    finder: Finder,
    recognizer: Recognizer,
    timings: Timings,
}

impl Identifier {
    /// The `finder` must be made for the gallery of the recognizer's model.
    pub fn new(finder: Finder, recognizer: Recognizer) -> Self {
        Self { finder, recognizer, timings: Timings::default() }
    }

    /// The box and the answer for every face in `photo`.
    pub fn identify<'a>(&mut self, photo: impl Into<ImageView<'a>>) -> Result<Vec<(Rect, Match)>> {
        let faces = self.finder.find(photo)?;
        let answers = self.identify_framed(&faces.iter().map(|face| face.crop.view()).collect::<Vec<_>>())?;
        // Adding would replace the recognizer's device by the finder's.
        let device = std::mem::take(&mut self.timings.device);
        self.timings.add(self.finder.timings());
        self.timings.device = device;
        Ok(faces.iter().map(|face| face.rect).zip(answers).collect())
    }

    /// The answer for each picture of one head, which is first framed as the gallery's are.
    pub fn identify_crops(&mut self, crops: &[ImageView]) -> Result<Vec<Match>> {
        let framed = crops.iter().map(|&crop| self.finder.prepare_crop(crop)).collect::<Result<Vec<_>>>()?;
        self.identify_framed(&framed.iter().map(Image::view).collect::<Vec<_>>())
    }

    /// The answer for each picture as it is, which is far faster.
    pub fn identify_framed(&mut self, pictures: &[ImageView]) -> Result<Vec<Match>> {
        let answers = self.recognizer.identify(pictures)?;
        self.timings.clone_from(self.recognizer.timings());
        Ok(answers)
    }

    /// Where the last call ran, and how long finding and naming took together.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }
}
