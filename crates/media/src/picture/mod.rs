//! A decoded picture or frame, and the grey and colour views that are made of it on demand.

mod viewing;

use std::sync::{Arc, OnceLock};

use fearless_simd::dispatch;
use kestrel_cv::Device;
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{self, Frame, Image, ImageView, Input, PixelFormat};
use viewing::Viewing;

use crate::decode::Origin;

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
///
/// Its pixels are on the host, except for a [job that takes them on a GPU](crate::job::Job::takes_pixels_on_gpu).
#[derive(Clone, Debug)]
pub struct Picture {
    frame: Frame,
    want: Want,
    /// Each is made from the frame when it is first asked for, unless the frame will do as it is.
    grey: OnceLock<Image>,
    colour: OnceLock<Image>,
    /// The grey of a frame in colour on a GPU.
    grey_on_gpu: Option<Box<Frame>>,
    profile: Option<Vec<u8>>,
    /// What the file was like, so that an output can be like it.
    origin: Option<Arc<Origin>>,
    /// Present if a player would not show the frame as it is.
    viewing: Option<Box<Viewing>>,
}

const ON_HOST: &str = "a picture's frame is on the host";

impl Picture {
    /// `frame` is on the host. It is grey or YUV, or has red first.
    pub(crate) fn new(frame: impl Into<Frame>, want: Want) -> Self {
        let (grey, colour) = Default::default();
        Self { frame: frame.into(), want, grey, colour, grey_on_gpu: None, profile: None, origin: None, viewing: None }
    }

    /// One that a GPU has decoded, of which only the size and the [`input`](Self::input) may be asked for.
    pub(crate) fn on_gpu(grey: Frame, colour: Option<Frame>, want: Want) -> Self {
        match colour {
            Some(colour) => Self { grey_on_gpu: Some(grey.into()), ..Self::new(colour, want) },
            None => Self::new(grey, want),
        }
    }

    /// With a grey that the file holds itself, and that the frame's colours would not give back exactly.
    pub(crate) fn with_grey(self, grey: Image) -> Self {
        Self { grey: grey.into(), ..self }
    }

    pub(crate) fn with_profile(self, profile: Option<Vec<u8>>) -> Self {
        Self { profile, ..self }
    }

    pub(crate) fn with_origin(self, origin: Origin) -> Self {
        Self { origin: Some(Arc::new(origin)), ..self }
    }

    pub(crate) fn origin(&self) -> Option<&Origin> {
        self.origin.as_deref()
    }

    /// Columns and rows.
    pub fn size(&self) -> Size {
        self.frame.size()
    }

    /// The samples as they were decoded. Giving a worker these lets it do any conversion on its own device.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Its [`grey`](Self::grey) or its [`colour`](Self::colour) for a worker, wherever the pixels are.
    pub fn input(&self, want: Want) -> Input<'_> {
        match (self.frame.gpu(), want) {
            // A worker can make the grey on its own device.
            (None, Want::Grey) => self.grey.get().map_or((&self.frame).into(), Input::from),
            (None, _) => self.colour().into(),
            (Some(_), Want::Grey) => self.grey_on_gpu.as_deref().unwrap_or(&self.frame).into(),
            (Some(_), _) => (&self.frame).into(),
        }
    }

    /// The full-range luma plane of a JPEG or video frame, and OpenCV's grey of anything else.
    pub fn grey(&self) -> ImageView<'_> {
        let convert = || pixels::grey(&self.frame, &Device::cpu()).expect(ON_HOST);
        let own = self.frame.view().filter(|view| view.format() == PixelFormat::Grey);
        own.unwrap_or_else(|| self.grey.get_or_init(convert).view())
    }

    /// RGB or RGBA; grey if no colour was wanted.
    pub fn colour(&self) -> ImageView<'_> {
        let hides_alpha = self.want == Want::Colour && self.frame.format().has_alpha();
        let convert = || match self.frame.format().pixel_format() {
            PixelFormat::Grey => to_rgb(self.grey()),
            _ if hides_alpha => to_rgb(self.frame.to_image().expect(ON_HOST).view()),
            _ => self.frame.to_image().expect(ON_HOST),
        };
        match self.frame.view() {
            _ if self.want == Want::Grey => self.grey(),
            Some(own) if own.format() != PixelFormat::Grey && !hides_alpha => own,
            _ => self.colour.get_or_init(convert).view(),
        }
    }

    /// The ICC profile of [`colour`](Self::colour), if the file has one.
    pub fn profile(&self) -> Option<&[u8]> {
        self.profile.as_deref()
    }

    /// Lets `paint` change the [`colour`](Self::colour) pixels, or replace them by a picture of any size.
    ///
    /// The frame keeps its planes and depth, and the samples of every pixel that is left alone. A grey one becomes RGB.
    pub fn draw<R>(&mut self, paint: impl FnOnce(&mut Image) -> R) -> R {
        self.want = self.want.max(Want::Colour);
        let mut after = self.colour().to_image();
        let result = paint(&mut after);
        self.colour();
        let before = self.colour.take();
        match before.filter(|before| (before.size(), before.format()) == (after.size(), after.format())) {
            Some(before) => {
                let frame = std::mem::replace(&mut self.frame, blank(Size::new(1, 1), PixelFormat::Grey).into());
                self.frame = frame.into_colour().expect(ON_HOST);
                self.frame.repaint(before.view(), after.view()).expect(ON_HOST);
            }
            None => self.replace(after),
        }
        self.forget_views();
        result
    }

    /// Video stays in its own planes, and anything else becomes the 8-bit `image`.
    fn replace(&mut self, image: Image) {
        self.frame = match self.frame.format().sampling() {
            Some(_) => Frame::encode(image.view(), self.frame.format()).expect("the format is that of a frame"),
            None => image.into(),
        };
    }

    fn forget_views(&mut self) {
        (self.grey, self.colour) = Default::default();
        self.viewing.iter_mut().for_each(|viewing| viewing.forget());
    }

    /// The bytes of the frame, to change.
    pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
        self.forget_views();
        self.frame.bytes_mut().expect(ON_HOST)
    }

    /// [`frame`](Self::frame), without a copy.
    pub fn into_frame(self) -> Frame {
        self.frame
    }

    /// [`grey`](Self::grey), without a copy.
    pub fn into_grey(self) -> Image {
        self.grey();
        self.grey.into_inner().unwrap_or_else(|| self.frame.into_image().expect(ON_HOST))
    }

    /// [`colour`](Self::colour), without a copy.
    pub fn into_colour(self) -> Image {
        if self.want == Want::Grey {
            return self.into_grey();
        }
        self.colour();
        self.colour.into_inner().unwrap_or_else(|| self.frame.into_image().expect(ON_HOST))
    }
}

/// A copy in RGB order, without alpha.
pub(crate) fn to_rgb(view: ImageView) -> Image {
    let mut rgb = blank(view.size(), PixelFormat::Rgb);
    for (to, from) in rgb.pixels_mut().chunks_mut(3 * view.width()).zip(view.rows()) {
        let to = to.as_chunks_mut::<3>().0;
        // With their order known, the usual formats are converted with vectors.
        dispatch!(kestrel_cv::simd::level(), _simd => match view.format() {
            PixelFormat::Bgr => reorder::<3>(from, to, [2, 1, 0]),
            PixelFormat::Grey => reorder::<1>(from, to, [0; 3]),
            PixelFormat::Rgb => to.as_flattened_mut().copy_from_slice(from),
            with_alpha => reorder::<4>(from, to, with_alpha.rgb_offsets()),
        });
    }
    rgb
}

#[inline(always)]
fn reorder<const CHANNELS: usize>(from: &[u8], to: &mut [[u8; 3]], [red, green, blue]: [usize; 3]) {
    for (to, from) in to.iter_mut().zip(from.as_chunks::<CHANNELS>().0) {
        *to = [from[red], from[green], from[blue]];
    }
}

/// A black picture, for a size that an existing picture has shown to be valid.
pub(crate) fn blank(size: Size, format: PixelFormat) -> Image {
    Image::blank(size.width, size.height, format).expect("the size is that of a picture")
}
