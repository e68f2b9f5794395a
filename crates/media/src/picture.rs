use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Image, ImageView, PixelFormat};

/// How much of a picture to decode. Grey is always there, and is the same whatever else is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Want {
    /// Grey alone, which is fastest.
    #[default]
    Grey,
    /// Grey and RGB.
    Colour,
    /// Grey, and RGBA if the file has transparency, or else RGB.
    ColourAndAlpha,
}

/// A decoded picture or frame, upright as a viewer shows it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) grey: Image,
    pub(crate) colour: Option<Image>,
    pub(crate) profile: Option<Vec<u8>>,
}

impl Picture {
    /// Columns and rows.
    pub fn size(&self) -> Size {
        self.grey.size()
    }

    /// The full-range luma plane of a JPEG or video frame, and OpenCV's grey of anything else.
    pub fn grey(&self) -> ImageView<'_> {
        self.grey.view()
    }

    /// RGB or RGBA; grey if no colour was wanted.
    pub fn colour(&self) -> ImageView<'_> {
        self.colour.as_ref().unwrap_or(&self.grey).view()
    }

    /// The ICC profile of [`colour`](Self::colour), if the file has one.
    pub fn profile(&self) -> Option<&[u8]> {
        self.profile.as_deref()
    }

    /// [`grey`](Self::grey), without a copy.
    pub fn into_grey(self) -> Image {
        self.grey
    }

    /// [`colour`](Self::colour), without a copy.
    pub fn into_colour(self) -> Image {
        self.colour.unwrap_or(self.grey)
    }
}

/// A copy in RGB order, without alpha.
pub(crate) fn to_rgb(view: ImageView) -> Image {
    let mut rgb = blank(view.size(), PixelFormat::Rgb);
    let (channels, offsets) = (view.format().channels(), view.format().rgb_offsets());
    for (to, from) in rgb.pixels_mut().chunks_mut(3 * view.width()).zip(view.rows()) {
        for (to, from) in to.as_chunks_mut::<3>().0.iter_mut().zip(from.chunks_exact(channels)) {
            *to = offsets.map(|offset| from[offset]);
        }
    }
    rgb
}

/// A black picture, for a size that an existing picture has shown to be valid.
pub(crate) fn blank(size: Size, format: PixelFormat) -> Image {
    Image::blank(size.width, size.height, format).expect("the size is that of a picture")
}
