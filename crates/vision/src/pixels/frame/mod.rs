//! Pictures as decoders make them: in any planes and depth, on the host or on a GPU.

mod decode;
mod edit;
mod encode;
mod format;
mod light;
mod pool;
mod scale;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub(crate) use decode::Tones;
pub(super) use decode::{Decoding, levels};
pub use format::{Channel, Colours, FrameFormat, Matrix, Planes, Sampling};
use kestrel_gpu::{Buffer, Fence, Gpu, Readback, Stream};
pub use light::tone_map;
pub use pool::FramePool;

use super::image::{Image, ImageView, PixelFormat, check_size};
use crate::error::ensure;
use crate::geometry::Size;
use crate::{Error, Result};

/// A picture that knows its planes, depth and colours, and where its memory is. Every worker takes one.
///
/// A worker converts it to the 8-bit grey or colour that it needs, on its own device. A frame on a GPU is read where it
/// is, by workers on that GPU only, and its clones share its memory.
#[derive(Clone)]
pub struct Frame {
    size: Size,
    format: FrameFormat,
    pub(super) memory: Memory,
}

#[derive(Clone)]
pub(super) enum Memory {
    Host(Vec<u8>),
    Gpu(Arc<GpuMemory>),
}

pub(super) struct GpuMemory {
    pub gpu: Gpu,
    pub bytes: Buffer<u8>,
    /// Passed once the stream that fills the bytes has done so.
    pub filled: Fence,
    /// Whether another library has had the bytes' address, and so may have queued work on them.
    is_exported: AtomicBool,
}

impl Frame {
    /// Takes exactly the bytes of a frame of `size`.
    pub fn new(size: Size, format: FrameFormat, bytes: Vec<u8>) -> Result<Self> {
        let needed = checked_length(size, format)?;
        ensure!(bytes.len() == needed, InvalidInput, "a {size} frame has {needed} bytes, not {}", bytes.len());
        Ok(Self { size, format, memory: Memory::Host(bytes) })
    }

    /// The frame that the work queued on `stream` so far leaves in `bytes`. Nothing waits for that work here.
    pub fn on_gpu(size: Size, format: FrameFormat, bytes: Buffer<u8>, stream: &mut Stream) -> Result<Self> {
        let (needed, given) = (checked_length(size, format)?, bytes.capacity());
        ensure!(given >= needed, InvalidInput, "a {size} frame needs {needed} bytes, not {given}");
        ensure!(bytes.is_on(stream.gpu()), InvalidInput, "the frame's bytes are not on {:?}", stream.gpu());
        let memory = GpuMemory { gpu: stream.gpu().clone(), bytes, filled: stream.fence()?, is_exported: false.into() };
        Ok(Self { size, format, memory: Memory::Gpu(Arc::new(memory)) })
    }

    /// `picture` in `format`. Chroma is averaged, so a frame whose picture nobody has changed comes back as it was.
    pub fn encode(picture: ImageView, format: FrameFormat) -> Result<Self> {
        checked_length(picture.size(), format)?;
        Self::new(picture.size(), format, encode::encode(picture, format))
    }

    /// Columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The planes, depth and colours.
    pub fn format(&self) -> FrameFormat {
        self.format
    }

    /// The GPU that holds the frame, or `None` if the host does.
    pub fn gpu(&self) -> Option<&Gpu> {
        match &self.memory {
            Memory::Host(_) => None,
            Memory::Gpu(memory) => Some(&memory.gpu),
        }
    }

    /// A copy of a host frame on the GPU of `stream`, so that several workers can share one upload.
    pub fn upload(&self, stream: &mut Stream) -> Result<Self> {
        let mut bytes = stream.gpu().buffer(0)?;
        stream.upload(&mut bytes, self.bytes()?)?;
        Self::on_gpu(self.size, self.format, bytes, stream)
    }

    /// The frame on the host, copied from its GPU if it is on one.
    pub fn download(self) -> Result<Self> {
        let Memory::Gpu(memory) = &self.memory else { return Ok(self) };
        let mut stream = memory.gpu.stream()?;
        stream.run_after(&memory.filled)?;
        Self::new(self.size, self.format, stream.read(&memory.bytes, 0..self.format.bytes(self.size))?)
    }

    /// Queues a copy of the planes of a frame on the GPU of `stream`. Unlike [`download`](Self::download), it reuses memory.
    pub fn queue_download(&self, stream: &mut Stream, to: &mut Readback<u8>) -> Result<()> {
        let Memory::Gpu(memory) = &self.memory else {
            return Err(Error::InvalidInput("the frame is on no GPU".into()));
        };
        stream.run_after(&memory.filled)?;
        Ok(stream.download(&memory.bytes, 0..self.format.bytes(self.size), to)?)
    }

    /// For a frame on a CUDA device, the address of its planes, for as long as the frame or a clone lives.
    pub fn cuda_address(&self) -> Option<u64> {
        let Memory::Gpu(memory) = &self.memory else { return None };
        memory.is_exported.store(true, Relaxed);
        memory.bytes.cuda_address()
    }

    /// The planes of a host frame, one after the other.
    pub fn bytes(&self) -> Result<&[u8]> {
        match &self.memory {
            Memory::Host(bytes) => Ok(bytes),
            Memory::Gpu(memory) => Err(is_elsewhere(&memory.gpu.info().id(), "cpu")),
        }
    }

    /// The planes of a host frame, to change.
    pub fn bytes_mut(&mut self) -> Result<&mut [u8]> {
        match &mut self.memory {
            Memory::Host(bytes) => Ok(bytes),
            Memory::Gpu(memory) => Err(is_elsewhere(&memory.gpu.info().id(), "cpu")),
        }
    }

    /// The frame's own pixels, if they are on the host, interleaved and 8 bits deep.
    pub fn view(&self) -> Option<ImageView<'_>> {
        self.plain_view(Tones::Colour)
    }

    /// A host frame as 8-bit pixels in its [`pixel_format`](FrameFormat::pixel_format).
    pub fn to_image(&self) -> Result<Image> {
        Decoding::new(self.size, self.format, Tones::Colour).run(self.bytes()?)
    }

    /// [`to_image`](Self::to_image), without a copy if the frame is 8-bit pixels already.
    pub fn into_image(self) -> Result<Image> {
        match self.memory {
            Memory::Host(bytes) if self.format.is_plain() => {
                Image::new(self.size.width, self.size.height, self.format.pixel_format(), bytes)
            }
            Memory::Host(_) | Memory::Gpu(_) => self.to_image(),
        }
    }

    /// The format of the frame's first plane, if that holds `tones` as 8-bit pixels with no conversion.
    pub(super) fn plain_format(&self, tones: Tones) -> Option<PixelFormat> {
        let is_plain = self.format.has_plain_samples() && (self.format.sampling().is_none() || tones == Tones::Grey);
        is_plain.then(|| tones.pixel_format(self.format))
    }

    pub(super) fn plain_view(&self, tones: Tones) -> Option<ImageView<'_>> {
        ImageView::new(self.size.width, self.size.height, self.plain_format(tones)?, self.bytes().ok()?).ok()
    }
}

fn checked_length(size: Size, format: FrameFormat) -> Result<usize> {
    check_size(size)?;
    ensure!((8..=16).contains(&format.depth), InvalidInput, "a sample has 8 to 16 bits, not {}", format.depth);
    let [red, blue] = format.colours.luma_weights;
    let is_usual = (0.1..0.4).contains(&red) && (0.03..0.2).contains(&blue);
    ensure!(is_usual, InvalidInput, "{red} and {blue} are not the shares of red and blue in any luma");
    Ok(format.bytes(size))
}

/// GPU memory is never copied to another device in silence.
pub(super) fn is_elsewhere(holder: &str, worker: &str) -> Error {
    Error::InvalidInput(format!("the picture is on {holder}, but the work runs on {worker}; use the device {holder}"))
}

impl From<Image> for Frame {
    fn from(image: Image) -> Self {
        Self { size: image.size(), format: image.format().into(), memory: Memory::Host(image.into_pixels()) }
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.gpu().map_or("cpu".into(), |gpu| gpu.info().id());
        write!(f, "{} {}-bit {:?} frame on {place}", self.size, self.format.depth, self.format.planes)
    }
}
