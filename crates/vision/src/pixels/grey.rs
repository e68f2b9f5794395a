//! Any input as grey, on either kind of device.

use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Stream, copy_past_cache};
use rayon::prelude::*;

use super::{Image, ImageView, Input, PixelFormat};
use crate::simd::vectorized;
use crate::{Device, Result};

/// Converts to grey as OpenCV does: `(9798 R + 19235 G + 3735 B + 16384) >> 15`. Alpha is ignored.
pub fn grey<'a>(picture: impl Into<Input<'a>>, device: &Device) -> Result<Image> {
    let picture = picture.into();
    let size = picture.size();
    let Some(gpu) = device.gpu_for(0) else {
        return Ok(CpuGrey::default().load(picture)?.to_image());
    };
    let (mut stream, mut grey) = (gpu.stream()?, GpuGrey::new(&gpu)?);
    grey.load(&mut stream, picture)?;
    Image::new(size.width, size.height, PixelFormat::Grey, stream.read(&grey.pixels, 0..size.area())?)
}

/// A CPU worker's grey picture.
#[derive(Default)]
pub(crate) struct CpuGrey {
    pixels: Vec<u8>,
}

impl CpuGrey {
    /// `picture` itself if it is grey, or else its conversion.
    pub fn load<'a>(&'a mut self, picture: Input<'a>) -> Result<ImageView<'a>> {
        const ROWS_PER_TASK: usize = 64;
        let view = picture.on_host()?;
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
    colour: Buffer<u8>,
    /// Compiled for the first input that needs it.
    convert: Option<Kernel>,
}

impl GpuGrey {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { pixels: gpu.buffer(0)?, colour: gpu.buffer(0)?, convert: None })
    }

    /// Queues the upload and the conversion of `picture` into `self.pixels`.
    pub fn load(&mut self, stream: &mut Stream, picture: Input) -> Result<()> {
        let (size, format) = (picture.size(), picture.format());
        let (source, strides): (&dyn Arg, _) = match &picture {
            Input::Host(view) if format == PixelFormat::Grey => return upload_rows(stream, &mut self.pixels, *view),
            Input::Host(view) => {
                upload_rows(stream, &mut self.colour, *view)?;
                (&self.colour, [size.width * format.channels(), format.channels(), 1].map(|step| step as isize))
            }
            Input::Cuda(view) => {
                view.check_is_on(stream.gpu())?;
                (&view.address, view.strides)
            }
        };
        let [red, green, blue] = format.rgb_offsets().map(|channel| channel as isize * strides[2]);
        let layout = [strides[0], strides[1], red, green, blue].map(|step| step as i64);
        let kernel = match &self.convert {
            Some(kernel) => kernel,
            None => self.convert.insert(stream.gpu().program("grey", include_str!("grey.cl"))?.kernel("to_grey", 256)?),
        };
        self.pixels.reserve(size.area())?;
        let groups = [size.width.div_ceil(256), size.height, 1];
        // SAFETY: the layout is that of the upload or of a `CudaView`, and the output was just reserved.
        Ok(unsafe { stream.launch(kernel, groups, &[source, &layout, &(size.width as i32), &self.pixels]) }?)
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
