//! Pictures without the object.

use std::collections::BTreeMap;
use std::fmt;

use crate::Result;
use crate::detection::share_inside;
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{CpuGrey, ImageView, PixelFormat, fit};

/// Where a picture lies among the pixels of [`Backgrounds`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Picture {
    pub start: u32,
    pub size: Size,
}

/// The parts of a labelled photo that are no background.
#[derive(Clone, Debug, Default)]
pub(super) struct Occupied {
    pub objects: Vec<Rect>,
    /// Difficult objects and crowds.
    pub ignored: Vec<Rect>,
}

impl Occupied {
    /// A window that overlaps an object by more than this is right, or nearly so.
    const MAX_OVERLAP: f64 = 0.45;

    /// Whether a detection here would be false. A box that is well off its object is, which teaches a detector to frame it.
    pub fn is_clear(&self, window: Rect) -> bool {
        self.boxes().all(|rect| rect.overlap(window) <= Self::MAX_OVERLAP)
            && self.ignored.iter().all(|&rect| share_inside(window, rect) <= 0.5)
    }

    pub fn boxes(&self) -> impl Iterator<Item = Rect> {
        self.objects.iter().chain(&self.ignored).copied()
    }
}

/// Pictures that do not show the object, kept in grey at one byte a pixel.
///
/// Every window at every scale is a possible negative, so a window-sized crop is one, and a photograph a million.
#[derive(Clone, Default)]
pub struct Backgrounds {
    pub(super) pixels: Vec<u8>,
    pub(super) pictures: Vec<Picture>,
    /// For each labelled photo, by its start.
    pub(super) occupied: BTreeMap<u32, Occupied>,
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

    /// Adds a photo whose objects are to be kept out of the negatives.
    pub(super) fn add_occupied(&mut self, photo: ImageView, occupied: Occupied) -> Result<()> {
        let start = self.pixels.len() as u32;
        self.add(photo)?;
        self.occupied.insert(start, occupied);
        Ok(())
    }

    /// Adds a picture, reduced if it has more than `max_pixels`.
    fn add_within<'a>(&mut self, picture: impl Into<ImageView<'a>>, max_pixels: usize) -> Result<()> {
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

/// Shares out memory among a known number of backgrounds, and reduces those that are larger than their share.
#[derive(Debug)]
pub struct BackgroundBudget {
    bytes_left: usize,
    pictures_left: usize,
    least_share: usize,
    reduced: usize,
}

impl BackgroundBudget {
    /// The memory that backgrounds get unless the user says otherwise.
    pub const DEFAULT_MEGABYTES: usize = 1000;

    /// For `pictures` backgrounds, which are to be scanned with `window`. There can be 1 to 4,000 `megabytes`.
    pub fn new(megabytes: usize, pictures: usize, window: Size) -> Result<Self> {
        let most = Backgrounds::MAX_PIXELS >> 20;
        ensure!(
            (1..=most).contains(&megabytes),
            InvalidOption,
            "the memory for backgrounds must be 1 to {most} MB, not {megabytes}"
        );
        Ok(Self { bytes_left: megabytes << 20, pictures_left: pictures, least_share: 4 * window.area(), reduced: 0 })
    }

    /// Adds the next picture to `backgrounds`. What it leaves of its share goes to those that follow.
    pub fn add(&mut self, backgrounds: &mut Backgrounds, picture: ImageView) -> Result<()> {
        backgrounds.add_within(picture, self.take(picture.size().area()))
    }

    /// How many of the `wanted` bytes the next picture gets.
    pub(super) fn take(&mut self, wanted: usize) -> usize {
        let share = (self.bytes_left / self.pictures_left.max(1)).max(self.least_share);
        self.bytes_left = self.bytes_left.saturating_sub(wanted.min(share));
        self.pictures_left = self.pictures_left.saturating_sub(1);
        self.reduced += usize::from(wanted > share);
        wanted.min(share)
    }

    /// How many pictures have been reduced.
    pub fn reduced(&self) -> usize {
        self.reduced
    }
}

impl fmt::Debug for Backgrounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} backgrounds of {} pixels in all", self.len(), self.pixels.len())
    }
}
