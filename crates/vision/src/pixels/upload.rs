//! The one way onto a GPU: any input, as 8-bit pixels that kernels can read.

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Stream, copy_past_cache};

use super::frame::{Decoding, Frame, Memory, Tones, is_elsewhere};
use super::image::{ImageView, PixelFormat};
use super::input::{FrameView, Input};
use crate::Result;
use crate::geometry::{Rect, Size};

/// Declares `PixelLayout` for a kernel.
pub(crate) const LAYOUT_HEADER: &str = include_str!("layout.h");

/// Where the bytes of an 8-bit picture are in a buffer.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PixelLayout {
    pub start: i64,
    pub row_step: i64,
    pub pixel_step: i64,
    /// The offsets of red, green, blue and alpha within a pixel.
    pub channels: [i64; 4],
    pub width: i32,
    pub height: i32,
    pub is_grey: i32,
    pub has_alpha: i32,
}

impl PixelLayout {
    /// `steps` are the bytes between rows, pixels and channels.
    pub fn new(size: Size, format: PixelFormat, steps: [isize; 3]) -> Self {
        let [red, green, blue] = format.rgb_offsets();
        let [row_step, pixel_step, channel_step] = steps.map(|step| step as i64);
        Self {
            start: 0,
            row_step,
            pixel_step,
            channels: [red, green, blue, format.channels() - 1].map(|channel| channel as i64 * channel_step),
            width: size.width as i32,
            height: size.height as i32,
            is_grey: (format.channels() == 1).into(),
            has_alpha: (format.channels() == 4).into(),
        }
    }

    /// Rows without gaps.
    pub fn packed(size: Size, format: PixelFormat) -> Self {
        Self::new(size, format, [size.width * format.channels(), format.channels(), 1].map(|step| step as isize))
    }

    /// A `part` that lies within the picture.
    pub fn crop(self, part: Rect) -> Self {
        let start = self.start + i64::from(part.y) * self.row_step + i64::from(part.x) * self.pixel_step;
        Self { start, width: part.width, height: part.height, ..self }
    }
}

/// Brings pictures to a GPU, and holds the last one for as long as kernels read it.
pub(crate) struct Uploader {
    uploaded: Buffer<u8>,
    decoded: Buffer<u8>,
    /// Compiled for the first frame that needs it.
    decode: Option<Kernel>,
    /// A frame that was already there. Its owner may drop it before the queued kernels have run.
    held: Option<Frame>,
}

impl Uploader {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { uploaded: gpu.buffer(0)?, decoded: gpu.buffer(0)?, decode: None, held: None })
    }

    /// Queues whatever upload and conversion `picture` needs, and says where its pixels will then be.
    pub fn bring<'a>(
        &'a mut self,
        stream: &mut Stream,
        picture: &'a Input,
        tones: Tones,
    ) -> Result<(&'a dyn Arg, PixelLayout)> {
        match picture {
            Input::Host(view) => upload_rows(stream, &mut self.uploaded, *view)?,
            Input::Cuda(view) => view.check_is_on(stream.gpu())?,
            Input::Frame(view) => self.bring_frame(stream, view.frame, tones)?,
        }
        Ok(self.locate(picture, tones))
    }

    /// Where [`bring`](Self::bring) has left `picture`.
    pub fn locate<'a>(&'a self, picture: &'a Input, tones: Tones) -> (&'a dyn Arg, PixelLayout) {
        let FrameView { frame, part } = match picture {
            Input::Host(view) => return (&self.uploaded, PixelLayout::packed(view.size(), view.format())),
            Input::Cuda(view) => return (&view.address, PixelLayout::new(view.size, view.format, view.strides)),
            Input::Frame(view) => view,
        };
        let bytes = match (frame.plain_format(tones), &frame.memory) {
            (None, _) => &self.decoded,
            (Some(_), Memory::Host(_)) => &self.uploaded,
            (Some(_), Memory::Gpu(memory)) => &memory.bytes,
        };
        (bytes, PixelLayout::packed(frame.size(), tones.pixel_format(frame.format())).crop(*part))
    }

    fn bring_frame(&mut self, stream: &mut Stream, frame: &Frame, tones: Tones) -> Result<()> {
        let (size, decoding) = (frame.size(), Decoding::new(frame.size(), frame.format(), tones));
        let samples = match &frame.memory {
            Memory::Host(bytes) => {
                stream.upload(&mut self.uploaded, &bytes[..decoding.input_bytes()])?;
                &self.uploaded
            }
            Memory::Gpu(memory) if memory.bytes.is_on(stream.gpu()) => {
                stream.run_after(&memory.filled)?;
                self.held = Some(frame.clone());
                &memory.bytes
            }
            Memory::Gpu(memory) => return Err(is_elsewhere(&memory.gpu.info().id(), &stream.gpu().info().id())),
        };
        if frame.plain_format(tones).is_some() {
            return Ok(());
        }
        let kernel = match &self.decode {
            Some(kernel) => kernel,
            None => {
                let program = stream.gpu().program("decode_frame", include_str!("frame/decode.cl"))?;
                self.decode.insert(program.kernel("decode_frame", 256)?)
            }
        };
        self.decoded.reserve(size.area() * decoding.output.channels())?;
        let args: [&dyn Arg; 4] = [samples, &decoding.recipe, &(size.width as i32), &self.decoded];
        // SAFETY: the recipe describes the frame's bytes, and the output was just reserved.
        Ok(unsafe { stream.launch(kernel, [size.width.div_ceil(256), size.height, 1], &args) }?)
    }
}

/// Queues an upload of the pixels of `view`, as they are, without the gaps between its rows.
pub(crate) fn upload_rows(stream: &mut Stream, buffer: &mut Buffer<u8>, view: ImageView) -> Result<()> {
    let row_bytes = view.row(0).len();
    if view.stride() == row_bytes {
        return Ok(stream.upload(buffer, view.pixels())?);
    }
    buffer.reserve(row_bytes * view.height())?;
    Ok(stream.upload_with(buffer, 0..row_bytes * view.height(), row_bytes, |offset, piece| {
        for (y, row) in (offset / row_bytes..).zip(piece.chunks_mut(row_bytes)) {
            copy_past_cache(view.row(y), row);
        }
    })?)
}
