use std::marker::PhantomData;

use kestrel_gpu::{Backend, Gpu};

use super::frame::{Decoding, Frame, Memory, Tones, is_elsewhere};
use super::image::{Image, ImageView, PixelFormat, check_size};
use crate::Result;
use crate::geometry::{Rect, Size};

/// A picture to work on, wherever its pixels are: an [`ImageView`], an `&`[`Image`], an `&`[`Frame`] or a [`CudaView`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Input<'a> {
    /// In ordinary memory.
    Host(ImageView<'a>),
    /// In a CUDA device's memory.
    Cuda(CudaView<'a>),
    /// In any planes and depth, on the host or a GPU.
    Frame(FrameView<'a>),
}

impl<'a> Input<'a> {
    /// Columns and rows.
    pub fn size(&self) -> Size {
        match self {
            Self::Host(view) => view.size(),
            Self::Cuda(view) => view.size,
            Self::Frame(view) => Size::new(view.part.width as usize, view.part.height as usize),
        }
    }

    /// The order of the channels, once the picture is 8-bit pixels.
    pub fn format(&self) -> PixelFormat {
        match self {
            Self::Host(view) => view.format(),
            Self::Cuda(view) => view.format,
            Self::Frame(view) => view.frame.format().pixel_format(),
        }
    }

    /// Whether a worker on `gpu` can take it.
    pub(crate) fn can_reach(&self, gpu: &Gpu) -> bool {
        match self {
            Self::Host(_) => true,
            Self::Cuda(view) => view.check_is_on(gpu).is_ok(),
            Self::Frame(view) => match &view.frame.memory {
                Memory::Host(_) => true,
                Memory::Gpu(memory) => memory.bytes.is_on(gpu),
            },
        }
    }

    /// A `part` that lies within the picture.
    pub(crate) fn crop(self, part: Rect) -> Self {
        match self {
            Self::Host(view) => view.crop(part).map_or(self, Self::Host),
            Self::Cuda(view) => {
                let start = part.y as isize * view.strides[0] + part.x as isize * view.strides[1];
                let size = Size::new(part.width as usize, part.height as usize);
                Self::Cuda(CudaView { address: view.address.wrapping_add_signed(start as i64), size, ..view })
            }
            Self::Frame(FrameView { frame, part: outer }) => {
                Self::Frame(FrameView { frame, part: Rect { x: outer.x + part.x, y: outer.y + part.y, ..part } })
            }
        }
    }

    /// The pixels, if the host has `tones` as they are needed.
    pub(crate) fn plain_view(&self, tones: Tones) -> Option<ImageView<'a>> {
        match self {
            Self::Host(view) => Some(*view),
            Self::Cuda(_) => None,
            Self::Frame(view) => view.frame.plain_view(tones)?.crop(view.part),
        }
    }

    /// The pixels, for a CPU path, in `scratch` if they had to be converted. GPU memory is never copied back in silence.
    pub(crate) fn on_host<'s>(&self, tones: Tones, scratch: &'s mut Option<Image>) -> Result<ImageView<'s>>
    where
        'a: 's,
    {
        let FrameView { frame, part } = match (self, self.plain_view(tones)) {
            (_, Some(view)) | (&Self::Host(view), _) => return Ok(view),
            (Self::Cuda(view), None) => return Err(is_elsewhere(&view.device_id(), "cpu")),
            (Self::Frame(view), None) => view,
        };
        let whole = scratch.insert(Decoding::new(frame.size(), frame.format(), tones).run(frame.bytes()?)?).view();
        Ok(whole.crop(*part).unwrap_or(whole))
    }
}

/// A borrowed [`Frame`], or a part of one.
#[derive(Clone, Copy, Debug)]
pub struct FrameView<'a> {
    pub(super) frame: &'a Frame,
    pub(super) part: Rect,
}

/// Pixels that another library holds on a CUDA device. A worker on that device reads them where they are.
#[derive(Clone, Copy, Debug)]
pub struct CudaView<'a> {
    pub(super) device: usize,
    pub(super) address: u64,
    pub(super) size: Size,
    pub(super) format: PixelFormat,
    pub(super) strides: [isize; 3],
    memory: PhantomData<&'a [u8]>,
}

impl CudaView<'_> {
    /// Views the picture at `address` on `cuda:device`; `strides` are the bytes between rows, pixels and channels.
    ///
    /// # Safety
    ///
    /// Every pixel is readable in the device's primary context, has been written, and stays so while the view lives.
    pub unsafe fn new(
        device: usize,
        address: u64,
        size: Size,
        format: PixelFormat,
        strides: [isize; 3],
    ) -> Result<Self> {
        check_size(size)?;
        Ok(Self { device, address, size, format, strides, memory: PhantomData })
    }

    /// Fails unless kernels on `gpu` can read these pixels.
    pub(crate) fn check_is_on(&self, gpu: &Gpu) -> Result<()> {
        let is_there = (gpu.info().backend, gpu.info().index) == (Backend::Cuda, self.device);
        if is_there { Ok(()) } else { Err(is_elsewhere(&self.device_id(), &gpu.info().id())) }
    }

    fn device_id(&self) -> String {
        format!("cuda:{}", self.device)
    }
}

impl<'a> From<&'a Frame> for Input<'a> {
    fn from(frame: &'a Frame) -> Self {
        Self::Frame(FrameView { frame, part: frame.size().into() })
    }
}

impl<'a> From<ImageView<'a>> for Input<'a> {
    fn from(view: ImageView<'a>) -> Self {
        Self::Host(view)
    }
}

impl<'a> From<&'a Image> for Input<'a> {
    fn from(image: &'a Image) -> Self {
        Self::Host(image.view())
    }
}

impl<'a> From<CudaView<'a>> for Input<'a> {
    fn from(view: CudaView<'a>) -> Self {
        Self::Cuda(view)
    }
}
