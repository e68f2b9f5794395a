//! Examples of the object.

use std::fmt;

use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, ImageView, PixelFormat, fit};
use crate::{Error, Result};

/// Below this a window has no room for features; above it, sums and offsets outgrow their integers.
pub(super) const WINDOW_SIDES: std::ops::RangeInclusive<usize> = 6..=128;
pub(super) const MAX_PIXELS: usize = 1 << 30;
const USUAL_WINDOW: Size = Size::new(24, 24);
const MAX_SHEET_SIDE: usize = 1200;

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

    /// The samples in a grid, to look over; an even selection of them if they are many.
    pub fn sheet(&self) -> Result<Image> {
        let cell = Size::new(self.window.width + 1, self.window.height + 1);
        let most_columns = MAX_SHEET_SIDE / cell.width;
        let most_rows = MAX_SHEET_SIDE / cell.height;
        let samples = self.iter().step_by(self.len().div_ceil(most_columns * most_rows).max(1));
        let columns = samples.len().clamp(1, most_columns);
        let width = columns * cell.width;
        let mut sheet = Image::blank(width, samples.len().div_ceil(columns).max(1) * cell.height, PixelFormat::Grey)?;
        for (index, sample) in samples.enumerate() {
            let corner = index / columns * cell.height * width + index % columns * cell.width;
            for (line, row) in sheet.pixels_mut()[corner..].chunks_mut(width).zip(sample.rows()) {
                line[..row.len()].copy_from_slice(row);
            }
        }
        Ok(sheet)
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

    #[test]
    fn suggested_windows_keep_the_shape() {
        let suggest = |sizes: &[(usize, usize)]| Positives::suggest_window(sizes.iter().map(|&(w, h)| Size::new(w, h)));
        assert_eq!(suggest(&[(19, 19), (19, 19)]), Size::new(19, 19));
        assert_eq!(suggest(&[(200, 50), (90, 90), (400, 99)]), Size::new(48, 12));
        assert_eq!(suggest(&[(5000, 1)]), Size::new(128, 6));
        assert_eq!(suggest(&[]), Size::new(24, 24));
    }
}
