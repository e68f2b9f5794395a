//! Pictures without the object.

use std::fmt;

use crate::Result;
use crate::error::ensure;
use crate::geometry::Size;
use crate::pixels::{CpuGrey, ImageView, PixelFormat, fit};

/// Where a picture lies among the pixels of [`Backgrounds`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Picture {
    pub start: u32,
    pub size: Size,
}

/// Pictures that do not show the object, kept in grey at one byte a pixel.
///
/// Every window at every scale is a possible negative, so a window-sized crop is one, and a photograph a million.
#[derive(Clone, Default)]
pub struct Backgrounds {
    pub(super) pixels: Vec<u8>,
    pub(super) pictures: Vec<Picture>,
}

impl Backgrounds {
    /// The most pixels in all of the pictures together.
    pub const MAX_PIXELS: usize = 4000 << 20;

    /// Adds a picture.
    pub fn add<'a>(&mut self, picture: impl Into<ImageView<'a>>) -> Result<()> {
        let mut grey = CpuGrey::default();
        let picture = grey.load(picture.into().into())?;
        ensure!(
            picture.size().area() <= Self::MAX_PIXELS - self.pixels.len(),
            InvalidInput,
            "the backgrounds together pass the limit of {} pixels; use fewer or smaller ones",
            Self::MAX_PIXELS
        );
        self.pictures.push(Picture { start: self.pixels.len() as u32, size: picture.size() });
        picture.rows().for_each(|row| self.pixels.extend_from_slice(row));
        Ok(())
    }

    /// Adds a picture, reduced if it has more than `max_pixels`.
    pub fn add_within<'a>(&mut self, picture: impl Into<ImageView<'a>>, max_pixels: usize) -> Result<()> {
        let picture = picture.into();
        if picture.size().area() <= max_pixels {
            return self.add(picture);
        }
        let scale = (max_pixels as f64 / picture.size().area() as f64).sqrt();
        let [width, height] = [picture.width(), picture.height()].map(|side| ((side as f64 * scale) as usize).max(1));
        let pixels = fit(picture, Size::new(width, height));
        self.add(ImageView::new(width, height, PixelFormat::Grey, &pixels)?)
    }

    /// The number of pictures.
    pub fn len(&self) -> usize {
        self.pictures.len()
    }

    /// Whether there are no pictures.
    pub fn is_empty(&self) -> bool {
        self.pictures.is_empty()
    }

    pub(super) fn view(&self, Picture { start, size }: Picture) -> Result<ImageView<'_>> {
        ImageView::new(size.width, size.height, PixelFormat::Grey, &self.pixels[start as usize..])
    }
}

impl fmt::Debug for Backgrounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} backgrounds of {} pixels in all", self.len(), self.pixels.len())
    }
}
