//! Any input as grey, on either kind of device.

use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Stream};
use rayon::prelude::*;

use super::frame::Tones;
use super::image::{Image, ImageView, PixelFormat};
use super::input::Input;
use super::upload::{LAYOUT_HEADER, PixelLayout, Uploader, upload_rows};
use crate::runtime::simd::vectorized;
use crate::runtime::{Dispatch, GpuHalf};
use crate::{Device, Result, Timings};

/// Converts to grey as OpenCV does: `(9798 R + 19235 G + 3735 B + 16384) >> 15`. Alpha is ignored.
///
/// The grey of a YUV frame is its luma, stretched to the full range.
pub fn grey<'a>(picture: impl Into<Input<'a>>, device: &Device) -> Result<Image> {
    let picture = picture.into();
    let size = picture.size();
    Dispatch::new(device).run(0, GreyStream::new, |gpu| {
        let Some(GreyStream { stream, grey }) = gpu else { return Ok(CpuGrey::default().load(picture)?.to_image()) };
        grey.load(stream, picture)?;
        Image::new(size.width, size.height, PixelFormat::Grey, stream.read(&grey.pixels, 0..size.area())?)
    })
}

/// The GPU half of an operation on one grey picture.
pub(super) struct GreyStream {
    pub stream: Stream,
    pub grey: GpuGrey,
}

impl GreyStream {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { stream: gpu.stream()?, grey: GpuGrey::new(gpu)? })
    }
}

impl GpuHalf for GreyStream {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

/// A CPU worker's grey picture.
#[derive(Default)]
pub(crate) struct CpuGrey {
    decoded: Option<Image>,
    pixels: Vec<u8>,
}

impl CpuGrey {
    /// `picture` itself if it is grey, or else its conversion.
    pub fn load<'a>(&'a mut self, picture: Input<'a>) -> Result<ImageView<'a>> {
        const ROWS_PER_TASK: usize = 64;
        let view = picture.on_host(Tones::Grey, &mut self.decoded)?;
        if view.format() == PixelFormat::Grey {
            return Ok(view);
        }
        self.pixels.resize(view.size().area(), 0);
        self.pixels.par_chunks_mut(view.width()).with_min_len(ROWS_PER_TASK).enumerate().for_each(|(y, grey)| {
            let weights = if view.format().rgb_offsets()[0] == 0 { [9798, 19235, 3735] } else { [3735, 19235, 9798] };
            vectorized!({
                match view.format().channels() {
                    3 => convert_row::<3>(view.row(y), weights, grey),
                    _ => convert_row::<4>(view.row(y), weights, grey),
                }
            });
        });
        ImageView::new(view.width(), view.height(), PixelFormat::Grey, &self.pixels)
    }
}

#[inline(always)]
fn convert_row<const CHANNELS: usize>(colour: &[u8], weights: [u16; 3], grey: &mut [u8]) {
    for (grey, pixel) in grey.iter_mut().zip(colour.as_chunks::<CHANNELS>().0) {
        let term = |channel: usize| u32::from(pixel[channel]) * u32::from(weights[channel]);
        *grey = ((term(0) + term(1) + term(2) + 16384) >> 15) as u8;
    }
}

/// A GPU worker's grey picture.
pub(crate) struct GpuGrey {
    /// Rows without gaps.
    pub pixels: Buffer<u8>,
    uploader: Uploader,
    /// Compiled for the first input that needs it.
    convert: Option<Kernel>,
}

impl GpuGrey {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { pixels: gpu.buffer(0)?, uploader: Uploader::new(gpu)?, convert: None })
    }

    /// Where [`load`](Self::load) has left the pixels of a `picture` in colour that is not YUV.
    pub(super) fn source<'a>(&'a self, picture: &'a Input) -> (&'a dyn Arg, PixelLayout) {
        self.uploader.locate(picture, Tones::Grey)
    }

    /// Queues the upload and the conversion of `picture` into `self.pixels`.
    pub fn load(&mut self, stream: &mut Stream, picture: Input) -> Result<()> {
        if let Some(view) = picture.plain_view(Tones::Grey).filter(|view| view.format() == PixelFormat::Grey) {
            return upload_rows(stream, &mut self.pixels, view);
        }
        let (size, (source, layout)) = (picture.size(), self.uploader.bring(stream, &picture, Tones::Grey)?);
        let kernel = match &self.convert {
            Some(kernel) => kernel,
            None => {
                let program = stream.gpu().program("grey", &[LAYOUT_HEADER, include_str!("grey.cl")].concat())?;
                self.convert.insert(program.kernel("to_grey", 256)?)
            }
        };
        self.pixels.reserve(size.area())?;
        let groups = [size.width.div_ceil(256), size.height, 1];
        // SAFETY: the layout is the uploader's, and the output was just reserved.
        Ok(unsafe { stream.launch(kernel, groups, &[source, &layout, &self.pixels]) }?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Rect;
    use crate::testing::{AWKWARD_SIZES, devices, noise};

    #[test]
    fn every_format_and_stride_gives_opencvs_grey() {
        use PixelFormat::*;
        for (format, (width, height)) in
            [Grey, Rgb, Bgr, Rgba, Bgra].into_iter().flat_map(|f| AWKWARD_SIZES.map(|s| (f, s)))
        {
            let image = noise(width + 2, height, format, 1);
            let view = image.view().crop(Rect::new(1, 0, width as i32, height as i32)).unwrap();
            let pixels = view.rows().flat_map(|row| row.chunks(format.channels()));
            let rgb = pixels.map(|pixel| format.rgb_offsets().map(|channel| u32::from(pixel[channel])));
            let expected: Vec<u8> =
                rgb.map(|[r, g, b]| ((9798 * r + 19235 * g + 3735 * b + 16384) >> 15) as u8).collect();
            for device in devices() {
                assert_eq!(grey(view, &device).unwrap().pixels(), expected, "{view:?} on {device:?}");
            }
        }
    }
}
