//! Keeping a video's black bars, or an eyepiece's edge, out of its registration. They would hold the picture still.

use super::border::{BLACK, Border};
use super::estimate::{Estimator, Pyramid, Template};
use super::mask::Mask;
use super::plane::Map;
use crate::Result;
use crate::pixels::Image;

/// Borders are looked for on the finest level with no more pixels than this.
const MAX_PIXELS: usize = 150_000;
/// Frames between looks: as a rule, and while dark corners suggest a border that cannot be made out yet.
const INTERVAL: usize = 16;
const DOUBTFUL_INTERVAL: usize = 2;

#[derive(Default)]
pub struct Framing {
    /// The border, and the mask that leaves out both it and what the user's mask does.
    found: Option<(Border, Mask)>,
    /// Frames until the next look.
    wait: usize,
}

impl Framing {
    /// Looks for a border that two pictures share, if that is due. `given` is the user's mask.
    pub fn update(&mut self, estimator: &mut Estimator, given: Option<&Mask>, pictures: [&Pyramid; 2]) -> Result<()> {
        if self.wait > 0 {
            self.wait -= 1;
            return Ok(());
        }
        let ([earlier, latest], size) = (pictures, pictures[1].size());
        let (grey, to_picture) = estimator.preview(latest, MAX_PIXELS)?;
        self.wait = INTERVAL;
        self.found.take_if(|(border, _)| border.size != size || !border.frames(grey.view(), &to_picture));
        let find = |(grey, to_picture): &(Image, Map), size| Border::find(grey.view(), to_picture, size);
        let is_dark = grey.pixels()[0].min(grey.pixels()[grey.pixels().len() - 1]) <= BLACK;
        let border = find(&(grey, to_picture), size);
        let is_new = |border: &Border| self.found.as_ref().is_none_or(|(known, _)| !known.agrees_with(border));
        if let Some(border) = border.filter(is_new)
            && find(&estimator.preview(earlier, MAX_PIXELS)?, earlier.size()).is_some_and(|it| it.agrees_with(&border))
            && let Some(mut mask) = Mask::within(border.mask()?, given)
        {
            mask.load(estimator, size)?;
            self.found = Some((border, mask));
        }
        if is_dark && self.found.is_none() {
            self.wait = DOUBTFUL_INTERVAL;
        }
        Ok(())
    }

    /// Makes the next [`update`](Self::update) look, as after a cut.
    pub fn look_again(&mut self) {
        self.wait = 0;
    }

    /// The pixels of `picture` that count.
    pub fn over<'a>(&'a self, given: Option<&'a Mask>, picture: &'a Pyramid) -> Template<'a> {
        let own = self.found.as_ref().filter(|(border, _)| border.size == picture.size());
        Mask::over(own.map(|(_, mask)| mask).or(given), picture)
    }
}
