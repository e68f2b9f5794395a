//! Examples of the object, and OpenCV's `.vec` files of them.

use std::fmt;
use std::path::Path;

use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{ImageView, PixelFormat, fit};
use crate::{Error, Result, store};

/// Below this a window has no room for features; above it, sums and offsets outgrow their integers.
const WINDOW_SIDES: std::ops::RangeInclusive<usize> = 6..=128;
const MAX_PIXELS: usize = 1 << 30;
const USUAL_WINDOW: Size = Size::new(24, 24);
/// A `.vec` file starts with its number of samples, their number of pixels, and two unused 16-bit fields.
const VEC_HEADER: usize = 12;

/// Examples of the object, each in grey at the size of the cascade's window.
#[derive(Clone, PartialEq, Eq)]
pub struct Positives {
    window: Size,
    pub(super) pixels: Vec<u8>,
}

impl Positives {
    /// An empty set. The window's sides must be 6 to 128.
    pub fn new(window: Size) -> Result<Self> {
        ensure!(
            WINDOW_SIDES.contains(&window.width) && WINDOW_SIDES.contains(&window.height),
            InvalidOption,
            "the window's sides must be {} to {}, not {window}",
            WINDOW_SIDES.start(),
            WINDOW_SIDES.end()
        );
        Ok(Self { window, pixels: Vec::new() })
    }

    /// A window for crops of these sizes: their own if they share a small one, or else their median shape with about
    /// the area of 24x24.
    pub fn suggest_window(sizes: impl IntoIterator<Item = Size>) -> Size {
        let mut sizes: Vec<_> = sizes.into_iter().filter(|size| size.area() > 0).collect();
        let aspect = |size: &Size| size.width as f64 / size.height as f64;
        sizes.sort_by(|a, b| aspect(a).total_cmp(&aspect(b)));
        let Some(&median) = sizes.get(sizes.len() / 2) else { return USUAL_WINDOW };
        if median.area() <= 32 * 32 && sizes.iter().all(|&size| size == median) && Self::new(median).is_ok() {
            return median;
        }
        let side = |stretch: f64| {
            let side = (USUAL_WINDOW.area() as f64 * stretch).sqrt().round() as usize;
            side.clamp(*WINDOW_SIDES.start(), *WINDOW_SIDES.end())
        };
        Size::new(side(aspect(&median)), side(1.0 / aspect(&median)))
    }

    /// Adds a crop of the object, stretched to the window.
    pub fn add<'a>(&mut self, crop: impl Into<ImageView<'a>>) -> Result<()> {
        self.check_room(1)?;
        self.pixels.extend(fit(crop.into(), self.window));
        Ok(())
    }

    /// Adds the part of `picture` in `rect`, which must lie inside it.
    pub fn add_box<'a>(&mut self, picture: impl Into<ImageView<'a>>, rect: Rect) -> Result<()> {
        let picture = picture.into();
        match picture.crop(rect) {
            Some(crop) if rect.clipped_to(picture.size()) == Some(rect) => self.add(crop),
            _ => Err(Error::InvalidInput(format!("the box {rect} is not inside the {} picture", picture.size()))),
        }
    }

    pub(super) fn check_room(&self, samples: usize) -> Result<()> {
        let most = MAX_PIXELS / self.window.area();
        ensure!(samples <= most - self.len(), InvalidInput, "the limit is {most} positives of {}", self.window);
        Ok(())
    }

    /// The size of every sample.
    pub fn window(&self) -> Size {
        self.window
    }

    /// The number of samples.
    pub fn len(&self) -> usize {
        self.pixels.len() / self.window.area()
    }

    /// Whether there are no samples.
    pub fn is_empty(&self) -> bool {
        self.pixels.is_empty()
    }

    /// The samples, in the order in which they were added.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = ImageView<'_>> {
        let Size { width, height } = self.window;
        let view =
            move |pixels| ImageView::new(width, height, PixelFormat::Grey, pixels).expect("the window is checked");
        self.pixels.chunks(self.window.area()).map(view)
    }

    /// Reads a file from `opencv_createsamples`. It records only the area of its samples, so `window` must be given
    /// unless they are square.
    pub fn load_vec(path: impl AsRef<Path>, window: Option<Size>) -> Result<Self> {
        store::parse_file(path.as_ref(), 3 * MAX_PIXELS as u64, |bytes| Self::from_vec_bytes(bytes, window))
    }

    /// Like [`Self::load_vec`], from memory.
    pub fn from_vec_bytes(bytes: &[u8], window: Option<Size>) -> Result<Self> {
        let given = window.map(Self::new).transpose()?;
        ensure!(bytes.len() >= VEC_HEADER, InvalidFile, "the .vec file is cut short: it has no whole header");
        let [count, area] = [0, 4].map(|at| bytemuck::pod_read_unaligned::<u32>(&bytes[at..at + 4]).to_le() as usize);
        let areas = WINDOW_SIDES.start().pow(2)..=WINDOW_SIDES.end().pow(2);
        ensure!(
            areas.contains(&area),
            InvalidFile,
            "this is not a .vec file of a usable size: its header gives {area} pixels a sample, not {} to {}",
            areas.start(),
            areas.end()
        );
        let (body, record) = (&bytes[VEC_HEADER..], 1 + 2 * area);
        let held = body.len() / record;
        ensure!(held >= count, InvalidFile, "the .vec file is cut short: it holds {held} of its {count} samples");
        ensure!(body.len() == count * record, InvalidFile, "the .vec file is longer than its header's {count} samples");
        let mut positives = given.map_or_else(|| Self::new(Size::new(area.isqrt(), area.isqrt())), Ok)?;
        ensure!(
            positives.window.area() == area,
            InvalidFile,
            "its samples have {area} pixels, so they are not {}; give the window that the file was made with",
            positives.window
        );
        positives.check_room(count)?;
        for (index, sample) in body.chunks(record).enumerate() {
            let (pixels, _) = sample[1..].as_chunks::<2>();
            ensure!(pixels.iter().all(|pixel| pixel[1] == 0), InvalidFile, "sample {} is not 8-bit grey", index + 1);
            positives.pixels.extend(pixels.iter().map(|pixel| pixel[0]));
        }
        Ok(positives)
    }

    /// The samples as a `.vec` file.
    pub fn to_vec_bytes(&self) -> Vec<u8> {
        let mut bytes = [self.len() as u32, self.window.area() as u32, 0].map(u32::to_le_bytes).concat();
        for sample in self.pixels.chunks(self.window.area()) {
            bytes.push(0);
            bytes.extend(sample.iter().flat_map(|&pixel| [pixel, 0]));
        }
        bytes
    }
}

impl fmt::Debug for Positives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} positives of {}", self.len(), self.window)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::noise;

    #[test]
    fn vec_files_come_back_whole_or_are_refused() {
        let (window, picture) = (Size::new(8, 6), noise(30, 20, PixelFormat::Rgb, 1));
        let mut positives = Positives::new(window).unwrap();
        positives.add(&picture).unwrap();
        positives.add_box(&picture, Rect::new(22, 14, 8, 6)).unwrap();
        assert!(positives.add_box(&picture, Rect::new(23, 14, 8, 6)).is_err());
        let bytes = positives.to_vec_bytes();
        assert_eq!(bytes[..13], [2, 0, 0, 0, 48, 0, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(Positives::from_vec_bytes(&bytes, Some(window)).unwrap(), positives);

        let refusal = |bytes: &[u8], window| Positives::from_vec_bytes(bytes, window).unwrap_err().to_string();
        (0..bytes.len()).for_each(|length| assert!(refusal(&bytes[..length], Some(window)).contains("cut short")));
        assert!(refusal(&bytes, None).contains("48 pixels"));
        assert!(refusal(&[&bytes[..], &[0]].concat(), Some(window)).contains("longer"));
        assert!(refusal(b"a list.png 1 0 0 24 24", None).contains("not a .vec"));
    }

    #[test]
    fn suggested_windows_keep_the_shape() {
        let suggest = |sizes: &[(usize, usize)]| Positives::suggest_window(sizes.iter().map(|&(w, h)| Size::new(w, h)));
        assert_eq!(suggest(&[(19, 19), (19, 19)]), Size::new(19, 19));
        assert_eq!(suggest(&[(200, 50), (90, 90), (400, 99)]), Size::new(48, 12));
        assert_eq!(suggest(&[(5000, 1)]), Size::new(128, 6));
        assert_eq!(suggest(&[]), Size::new(24, 24));
    }
}
