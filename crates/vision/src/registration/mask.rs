//! The pixels of a picture that count.

use super::estimate::{Estimator, Pyramid, Template};
use super::plane;
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{CpuGrey, Image, ImageView};
use crate::{Error, Result};

pub struct Mask {
    /// Black and white.
    image: Image,
    region: Rect,
    pyramid: Pyramid,
    is_loaded: bool,
}

impl Mask {
    /// Takes the pixels of `mask` that are not black.
    pub fn new(mask: ImageView) -> Result<Self> {
        let mut image = CpuGrey::default().load(mask.into())?.to_image();
        image.pixels_mut().iter_mut().for_each(|value| *value = if *value > 0 { 255 } else { 0 });
        Self::within(image, None)
            .ok_or_else(|| Error::InvalidInput("the mask is all black, so no pixel would count".into()))
    }

    /// Takes the white pixels of a black and white `image` that `other` takes too; `None` if there are none.
    pub fn within(mut image: Image, other: Option<&Self>) -> Option<Self> {
        if let Some(other) = other {
            other.apply(&mut image);
        }
        Some(Self { region: white_bounds(image.view())?, image, pyramid: Pyramid::default(), is_loaded: false })
    }

    /// Blackens the pixels of a grey `image` of the same size that do not count.
    pub fn apply(&self, image: &mut Image) {
        image.pixels_mut().iter_mut().zip(self.image.pixels()).for_each(|(value, own)| *value &= own);
    }

    /// Black and white.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// Fails unless it is the mask of a picture of `size`.
    pub fn check_fits(&self, size: Size) -> Result<()> {
        let own = self.image.size();
        ensure!(own == size, InvalidInput, "the mask is {own}, but the picture is {size}");
        Ok(())
    }

    /// Makes the mask ready for a picture of `size` that `estimator` has loaded.
    pub fn load(&mut self, estimator: &mut Estimator, size: Size) -> Result<()> {
        self.check_fits(size)?;
        if !self.is_loaded {
            estimator.load_mask(&mut self.pyramid, self.image.view())?;
            self.is_loaded = true;
        }
        Ok(())
    }

    /// Makes the next [`Self::load`] load it again, since the estimator may have changed its device.
    pub fn unload(&mut self) {
        self.is_loaded = false;
    }

    /// The pixels of `picture` that a loaded `mask` leaves, or all of them.
    pub fn over<'a>(mask: Option<&'a Self>, picture: &'a Pyramid) -> Template<'a> {
        mask.map_or(picture.into(), |mask| Template { picture, mask: Some(&mask.pyramid), region: mask.region })
    }
}

/// The box round the pixels of `grey` that are not black.
pub fn white_bounds(grey: ImageView) -> Option<Rect> {
    let row_ends = grey.rows().enumerate().flat_map(|(y, row)| {
        let ends = [row.iter().position(|&value| value > 0), row.iter().rposition(|&value| value > 0)];
        ends.into_iter().flatten().map(move |x| [x as f64, y as f64])
    });
    plane::bounds(row_ends, 0.0, grey.size().into())
}
