use std::marker::PhantomData;

use kestrel_gpu::{Backend, Gpu};

use super::image::check_size;
use super::{Image, ImageView, PixelFormat};
use crate::geometry::Size;
use crate::{Error, Result};

/// A picture to work on, wherever its pixels are. Made from an [`ImageView`], an `&`[`Image`] or a [`CudaView`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Input<'a> {
    /// In ordinary memory.
    Host(ImageView<'a>),
    /// In a CUDA device's memory.
    Cuda(CudaView<'a>),
}

impl<'a> Input<'a> {
    /// Columns and rows.
    pub fn size(&self) -> Size {
        match self {
            Self::Host(view) => view.size(),
            Self::Cuda(view) => view.size,
        }
    }

    /// The order of the channels.
    pub fn format(&self) -> PixelFormat {
        match self {
            Self::Host(view) => view.format(),
            Self::Cuda(view) => view.format,
        }
    }

    /// The pixels, for a CPU path. GPU memory is never copied back in silence.
    pub(crate) fn on_host(&self) -> Result<ImageView<'a>> {
        match self {
            Self::Host(view) => Ok(*view),
            Self::Cuda(view) => Err(view.is_elsewhere("cpu")),
        }
    }
}

/// Pixels that another library holds on a CUDA device. A worker on that device reads them where they are.
#[derive(Clone, Copy, Debug)]
pub struct CudaView<'a> {
    pub(crate) device: usize,
    pub(crate) address: u64,
    pub(crate) size: Size,
    pub(crate) format: PixelFormat,
    pub(crate) strides: [isize; 3],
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
        if is_there { Ok(()) } else { Err(self.is_elsewhere(&gpu.info().id())) }
    }

    fn is_elsewhere(&self, worker: &str) -> Error {
        Error::InvalidInput(format!(
            "the picture is on cuda:{0}, but the work runs on {worker}; use the device cuda:{0}",
            self.device
        ))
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
