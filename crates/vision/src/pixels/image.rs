use std::fmt;

use crate::Result;
use crate::error::ensure;
use crate::geometry::{Rect, Size};

/// The longest side of a picture.
pub const MAX_SIDE: usize = 65_535;
/// The most pixels in a picture.
pub const MAX_PIXELS: usize = 1 << 28;

/// The order of a pixel's 8-bit channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PixelFormat {
    /// One channel.
    Grey,
    /// Red, green, blue.
    Rgb,
    /// Blue, green, red: OpenCV's order.
    Bgr,
    /// Red, green, blue, alpha.
    Rgba,
    /// Blue, green, red, alpha.
    Bgra,
}

impl PixelFormat {
    /// Bytes in a pixel.
    pub const fn channels(self) -> usize {
        match self {
            Self::Grey => 1,
            Self::Rgb | Self::Bgr => 3,
            Self::Rgba | Self::Bgra => 4,
        }
    }

    /// Where red, green and blue are within a pixel.
    pub const fn rgb_offsets(self) -> [usize; 3] {
        match self {
            Self::Grey => [0, 0, 0],
            Self::Rgb | Self::Rgba => [0, 1, 2],
            Self::Bgr | Self::Bgra => [2, 1, 0],
        }
    }
}

/// Fails for an empty picture, or one past the limits.
pub(crate) fn check_size(size: Size) -> Result<()> {
    ensure!(size.area() > 0, InvalidInput, "the picture is empty ({size})");
    ensure!(
        size.width.max(size.height) <= MAX_SIDE && size.area() <= MAX_PIXELS,
        InvalidInput,
        "the picture is too large ({size}): the limits are {MAX_SIDE} a side and {MAX_PIXELS} pixels"
    );
    Ok(())
}

/// Borrowed pixels, whose rows may be any distance apart. Never empty.
#[derive(Clone, Copy)]
pub struct ImageView<'a> {
    pixels: &'a [u8],
    size: Size,
    stride: usize,
    format: PixelFormat,
}

impl<'a> ImageView<'a> {
    /// Views rows that follow each other without gaps.
    pub fn new(width: usize, height: usize, format: PixelFormat, pixels: &'a [u8]) -> Result<Self> {
        Self::with_stride(width, height, format, width.saturating_mul(format.channels()), pixels)
    }

    /// Views rows that start `stride` bytes apart.
    pub fn with_stride(
        width: usize,
        height: usize,
        format: PixelFormat,
        stride: usize,
        pixels: &'a [u8],
    ) -> Result<Self> {
        let size = Size::new(width, height);
        check_size(size)?;
        let row = width * format.channels();
        ensure!(stride >= row, InvalidInput, "a stride of {stride} bytes is shorter than a row of {row}");
        let needed = stride.saturating_mul(height - 1).saturating_add(row);
        ensure!(
            pixels.len() >= needed,
            InvalidInput,
            "a {size} {format:?} picture needs {needed} bytes, not {}",
            pixels.len()
        );
        Ok(Self { pixels: &pixels[..needed], size, stride, format })
    }

    /// Columns.
    pub fn width(&self) -> usize {
        self.size.width
    }

    /// Rows.
    pub fn height(&self) -> usize {
        self.size.height
    }

    /// Columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The order of the channels.
    pub fn format(&self) -> PixelFormat {
        self.format
    }

    /// Bytes from one row's start to the next's.
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The bytes from the first pixel to the last, with any gaps between rows.
    pub fn pixels(&self) -> &'a [u8] {
        self.pixels
    }

    /// The bytes of row `y`. Panics if there is no such row.
    #[inline]
    pub fn row(&self, y: usize) -> &'a [u8] {
        &self.pixels[y * self.stride..][..self.size.width * self.format.channels()]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &'a [u8]> + use<'a> {
        let view = *self;
        (0..view.height()).map(move |y| view.row(y))
    }

    /// The part of the picture inside `rect`, if any.
    pub fn crop(&self, rect: Rect) -> Option<Self> {
        let Rect { x, y, width, height } = rect.clipped_to(self.size)?;
        let start = y as usize * self.stride + x as usize * self.format.channels();
        Self::with_stride(width as usize, height as usize, self.format, self.stride, &self.pixels[start..]).ok()
    }

    /// A copy.
    pub fn to_image(&self) -> Image {
        Image { pixels: self.rows().collect::<Vec<_>>().concat(), size: self.size, format: self.format }
    }
}

/// Owned pixels, with no gaps between rows. Never empty.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pixels: Vec<u8>,
    size: Size,
    format: PixelFormat,
}

impl Image {
    /// Takes exactly the bytes of `height` rows.
    pub fn new(width: usize, height: usize, format: PixelFormat, pixels: Vec<u8>) -> Result<Self> {
        let view = ImageView::new(width, height, format, &pixels)?;
        let (size, needed) = (view.size, view.pixels.len());
        ensure!(
            pixels.len() == needed,
            InvalidInput,
            "a {size} {format:?} picture has {needed} bytes, not {}",
            pixels.len()
        );
        Ok(Self { pixels, size, format })
    }

    /// A picture whose bytes are all zero.
    pub fn blank(width: usize, height: usize, format: PixelFormat) -> Result<Self> {
        let size = Size::new(width, height);
        check_size(size)?;
        Ok(Self { pixels: vec![0; size.area() * format.channels()], size, format })
    }

    /// Borrows the picture.
    pub fn view(&self) -> ImageView<'_> {
        let stride = self.size.width * self.format.channels();
        ImageView { pixels: &self.pixels, size: self.size, stride, format: self.format }
    }

    /// Columns.
    pub fn width(&self) -> usize {
        self.size.width
    }

    /// Rows.
    pub fn height(&self) -> usize {
        self.size.height
    }

    /// Columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The order of the channels.
    pub fn format(&self) -> PixelFormat {
        self.format
    }

    /// The bytes, row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// The bytes, to change.
    pub fn pixels_mut(&mut self) -> &mut [u8] {
        &mut self.pixels
    }

    /// Gives up the bytes.
    pub fn into_pixels(self) -> Vec<u8> {
        self.pixels
    }
}

impl<'a> From<&'a Image> for ImageView<'a> {
    fn from(image: &'a Image) -> Self {
        image.view()
    }
}

impl fmt::Debug for ImageView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?} picture", self.size, self.format)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn views_are_checked_and_crop_in_place() {
        let bytes: Vec<u8> = (0..11).collect();
        let view = ImageView::with_stride(3, 3, PixelFormat::Grey, 4, &bytes).unwrap();
        assert_eq!(view.crop(Rect::new(1, 1, 9, 9)).unwrap().to_image().pixels(), [5, 6, 9, 10]);
        assert!(view.crop(Rect::new(3, 0, 1, 1)).is_none());
        for (width, height, stride) in [(3, 3, 5), (3, 3, 2), (0, 3, 4), (1, 2, usize::MAX), (usize::MAX, 1, 1)] {
            assert!(ImageView::with_stride(width, height, PixelFormat::Grey, stride, &bytes).is_err());
        }
        assert!(Image::blank(60_000, 60_000, PixelFormat::Rgb).unwrap_err().to_string().contains("too large"));
    }
}
