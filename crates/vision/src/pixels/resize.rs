//! Bilinear resizing in 8-bit fixed point, bit for bit OpenCV's `INTER_LINEAR_EXACT`.

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Buffer, Gpu, Kernel, Stream};
use rayon::prelude::*;

use super::grey::{CpuGrey, GreyStream};
use super::{Image, ImageView, Input, PixelFormat};
use crate::geometry::Size;
use crate::runtime::Dispatch;
use crate::runtime::simd::vectorized;
use crate::{Device, Result};

/// `sample_bilinear`, for kernels that resize as they read.
pub(crate) const RESIZE_HEADER: &str = include_str!("resize.h");

/// One output sample on one axis: `256 - weight` of input sample `index`, and `weight` of the next.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Tap {
    pub index: u16,
    pub weight: u16,
}

/// The taps that take an axis from `from` samples to `to`.
pub(crate) fn taps(from: usize, to: usize) -> impl Iterator<Item = Tap> {
    // Not `from / to`, which breaks ties the other way.
    let ratio = 1.0 / (to as f64 / from as f64);
    (0..to).map(move |sample| {
        let position = ratio * (sample as f64 + 0.5) - 0.5;
        let index = position as usize;
        if position < 0.0 || index >= from - 1 {
            return Tap { index: index.min(from - 1) as u16, weight: 0 };
        }
        Tap { index: index as u16, weight: ((position - index as f64) * 256.0).round_ties_even() as u16 }
    })
}

/// Resizes the grey of `picture` with two taps on each axis, so a reduction by more than half aliases.
pub fn resize<'a>(picture: impl Into<Input<'a>>, size: Size, device: &Device) -> Result<Image> {
    let (picture, mut resized) = (picture.into(), Image::blank(size.width, size.height, PixelFormat::Grey)?);
    let from = picture.size();
    let taps: Vec<Tap> = taps(from.width, size.width).chain(taps(from.height, size.height)).collect();
    Dispatch::new(device).run(0, GreyStream::new, |gpu| {
        let Some(GreyStream { stream, grey }) = gpu else {
            resize_on_cpu(CpuGrey::default().load(picture)?, &taps, &mut resized);
            return Ok(());
        };
        let (mut resizer, mut device_taps) = (GpuResizer::new(stream.gpu())?, stream.gpu().buffer(0)?);
        grey.load(stream, picture)?;
        stream.upload(&mut device_taps, &taps)?;
        // SAFETY: the taps were made for these sizes.
        unsafe { resizer.resize(stream, &grey.pixels, from.width, (&device_taps, 0), size) }?;
        Ok(stream.read_into(&resizer.pixels, 0, resized.pixels_mut())?)
    })?;
    Ok(resized)
}

/// `taps` are those of the columns, and then those of the rows.
fn resize_on_cpu(grey: ImageView, taps: &[Tap], resized: &mut Image) {
    let width = resized.width();
    let (columns, rows) = taps.split_at(width);
    resized.pixels_mut().par_chunks_mut(width).zip(rows).with_min_len(1 + (1 << 16) / width).for_each_init(
        || vec![0; grey.width() + 1],
        |blended, (row, tap)| {
            let index = usize::from(tap.index);
            let (upper, lower) = (grey.row(index), grey.row(index + usize::from(tap.weight != 0)));
            vectorized!({
                for ((blended, &upper), &lower) in blended.iter_mut().zip(upper).zip(lower) {
                    *blended = (256 - tap.weight) * u16::from(upper) + tap.weight * u16::from(lower);
                }
            });
            for (pixel, tap) in row.iter_mut().zip(columns) {
                let (pair, weight) = (&blended[tap.index.into()..][..2], u32::from(tap.weight));
                *pixel = (((256 - weight) * u32::from(pair[0]) + weight * u32::from(pair[1]) + 32768) >> 16) as u8;
            }
        },
    );
}

/// A resized picture in device memory.
pub(crate) struct GpuResizer {
    pub pixels: Buffer<u8>,
    kernel: Kernel,
}

impl GpuResizer {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let program = gpu.program("resize", &[RESIZE_HEADER, include_str!("resize.cl")].concat())?;
        Ok(Self { pixels: gpu.buffer(0)?, kernel: program.kernel("resize", 256)? })
    }

    /// Queues the resizing of `grey`, whose rows are `width` long, to `size`.
    ///
    /// # Safety
    ///
    /// From the given index on, the buffer has the column taps and then the row taps for those two sizes.
    pub unsafe fn resize(
        &mut self,
        stream: &mut Stream,
        grey: &Buffer<u8>,
        width: usize,
        (taps, first): (&Buffer<Tap>, usize),
        size: Size,
    ) -> Result<()> {
        self.pixels.reserve(size.area())?;
        let (groups, widths) = ([size.width.div_ceil(256), size.height, 1], [width as i32, size.width as i32]);
        // SAFETY: the caller's promise, and the output was just reserved.
        Ok(unsafe {
            stream.launch(&self.kernel, groups, &[grey, &widths[0], taps, &(first as u32), &widths[1], &self.pixels])
        }?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{AWKWARD_SIZES, devices, noise};

    #[test]
    fn enlarging_interpolates_between_pixel_centres() {
        let image = Image::new(2, 1, PixelFormat::Grey, vec![0, 101]).unwrap();
        assert_eq!(resize(&image, Size::new(4, 1), &Device::cpu()).unwrap().pixels(), [0, 25, 76, 101]);
    }

    #[test]
    fn devices_agree() {
        for (from, to) in AWKWARD_SIZES.into_iter().zip(AWKWARD_SIZES.into_iter().cycle().skip(3)) {
            let image = noise(from.0, from.1, PixelFormat::Rgb, 3);
            let resized: Vec<_> =
                devices().iter().map(|device| resize(&image, Size::new(to.0, to.1), device).unwrap()).collect();
            assert!(resized.iter().all(|image| *image == resized[0]), "{from:?} to {to:?}");
        }
    }
}
