//! Labelled photos in memory.

use std::fmt;

use crate::Result;
use crate::geometry::{Rect, Size};
use crate::labels::check_label;
use crate::pixels::{Image, ImageView, PixelFormat, fit};
use crate::training::backgrounds::{BackgroundBudget, Occupied};

/// A photo is reduced to this many pixels, unless an object would then have fewer than [`DETAILED_OBJECT`].
const USUAL_PIXELS: f64 = 2e6;
const DETAILED_OBJECT: f64 = 96.0 * 96.0;
/// However many photos share the memory, each may be this large.
const LEAST_SHARE: Size = Size::new(64, 64);

pub(super) struct Photo {
    /// Grey or RGB.
    pub image: Image,
    pub occupied: Occupied,
}

/// Photos with the boxes of one kind of object. Large ones are reduced as they are added.
pub struct Photos {
    pub(super) photos: Vec<Photo>,
    budget: BackgroundBudget,
}

impl Photos {
    /// For `count` photos, which are to fit in 1 to 4,000 `megabytes`.
    pub fn new(count: usize, megabytes: usize) -> Result<Self> {
        Ok(Self { photos: Vec::new(), budget: BackgroundBudget::new(megabytes, count, LEAST_SHARE)? })
    }

    /// Adds a photo. Every object in it must be among `objects`, or among `ignored` if it is no good example.
    ///
    /// HOG uses colour if there is any; a cascade needs only grey.
    pub fn add<'a>(&mut self, photo: impl Into<ImageView<'a>>, objects: &[Rect], ignored: &[Rect]) -> Result<()> {
        let photo = photo.into();
        let (from, channels) = (photo.size(), photo.format().channels().min(3));
        objects.iter().chain(ignored).try_for_each(|&rect| check_label(rect, from))?;
        let smallest = objects.iter().map(|rect| rect.area() as f64).reduce(f64::min).unwrap_or(f64::INFINITY);
        let wanted = USUAL_PIXELS.max(from.area() as f64 * DETAILED_OBJECT / smallest).min(from.area() as f64);
        let pixels = self.budget.take(wanted as usize * channels) / channels;
        let scale = (pixels as f64 / from.area() as f64).sqrt();
        let [width, height] = [from.width, from.height].map(|side| ((side as f64 * scale) as usize).max(1));
        let scaled = |rects: &[Rect]| {
            let clipped = rects.iter().filter_map(|rect| rect.clipped_to(from));
            let edges =
                clipped.map(|rect| <[i32; 4]>::from(rect).map(|length| (f64::from(length) * scale).round() as i32));
            edges.map(|[x, y, width, height]| Rect::new(x, y, width.max(1), height.max(1))).collect()
        };
        let occupied = Occupied { objects: scaled(objects), ignored: scaled(ignored) };
        self.photos.push(Photo { image: resized(photo, Size::new(width, height))?, occupied });
        Ok(())
    }

    /// The number of photos.
    pub fn len(&self) -> usize {
        self.photos.len()
    }

    /// Whether there are no photos.
    pub fn is_empty(&self) -> bool {
        self.photos.is_empty()
    }

    /// How many photos had to be reduced further for lack of memory.
    pub fn cramped(&self) -> usize {
        self.budget.reduced()
    }

    /// Each object, with its photo.
    pub(super) fn objects(&self) -> impl Iterator<Item = (&Image, Rect)> {
        self.photos.iter().flat_map(|photo| photo.occupied.objects.iter().map(|&rect| (&photo.image, rect)))
    }
}

fn resized(photo: ImageView, size: Size) -> Result<Image> {
    if photo.format() == PixelFormat::Grey {
        return Image::new(size.width, size.height, PixelFormat::Grey, fit(photo, size));
    }
    let mut image = Image::blank(size.width, size.height, PixelFormat::Rgb)?;
    for (channel, offset) in photo.format().rgb_offsets().into_iter().enumerate() {
        let levels = photo.rows().flat_map(|row| row[offset..].iter().step_by(photo.format().channels()));
        let plane = Image::new(photo.width(), photo.height(), PixelFormat::Grey, levels.copied().collect())?;
        let targets = image.pixels_mut()[channel..].iter_mut().step_by(3);
        targets.zip(fit(plane.view(), size)).for_each(|(target, level)| *target = level);
    }
    Ok(image)
}

impl fmt::Debug for Photos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} photos with {} objects", self.len(), self.objects().count())
    }
}
