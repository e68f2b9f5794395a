//! Histogram equalisation, bit for bit OpenCV's `equalizeHist`.

use kestrel_gpu::{Buffer, Gpu, Kernel, Stream};

use super::grey::{GreyStream, grey};
use super::{Image, Input, PixelFormat};
use crate::runtime::Dispatch;
use crate::{Device, Result};

/// Spreads the grey levels of `picture` evenly over 0 to 255. A picture of one level is unchanged.
pub fn equalize<'a>(picture: impl Into<Input<'a>>, device: &Device) -> Result<Image> {
    let picture = picture.into();
    let size = picture.size();
    Dispatch::new(device).run(0, GreyStream::new, |gpu| {
        let Some(GreyStream { stream, grey }) = gpu else {
            let mut image = grey(picture, &Device::cpu())?;
            equalize_in_place(image.pixels_mut());
            return Ok(image);
        };
        grey.load(stream, picture)?;
        GpuEqualizer::new(stream.gpu())?.apply(stream, &mut grey.pixels, size.area())?;
        Image::new(size.width, size.height, PixelFormat::Grey, stream.read(&grey.pixels, 0..size.area())?)
    })
}

pub(crate) fn equalize_in_place(pixels: &mut [u8]) {
    let mut histogram = [0_usize; 256];
    pixels.iter().for_each(|&pixel| histogram[usize::from(pixel)] += 1);
    let darkest_count = histogram.into_iter().find(|&count| count > 0).unwrap_or(0);
    if darkest_count == pixels.len() {
        return;
    }
    let (scale, mut up_to_here) = (255.0 / (pixels.len() - darkest_count) as f32, 0);
    let levels = histogram.map(|count| {
        up_to_here += count;
        (up_to_here.saturating_sub(darkest_count) as f32 * scale).round_ties_even() as u8
    });
    pixels.iter_mut().for_each(|pixel| *pixel = levels[usize::from(*pixel)]);
}

pub(crate) struct GpuEqualizer {
    histogram: Buffer<u32>,
    count_levels: Kernel,
    spread_levels: Kernel,
}

impl GpuEqualizer {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let program = gpu.program("equalize", include_str!("equalize.cl"))?;
        Ok(Self {
            histogram: gpu.buffer(256)?,
            count_levels: program.kernel("count_levels", 256)?,
            spread_levels: program.kernel("spread_levels", 256)?,
        })
    }

    /// Queues the equalisation of the first `pixels` of `grey`.
    pub fn apply(&mut self, stream: &mut Stream, grey: &mut Buffer<u8>, pixels: usize) -> Result<()> {
        assert!(grey.capacity() >= pixels);
        stream.zero(&mut self.histogram, 0..256)?;
        for kernel in [&self.count_levels, &self.spread_levels] {
            // SAFETY: both kernels stop at `pixels`, and the histogram has a word for each level.
            unsafe {
                stream.launch(kernel, [pixels.div_ceil(4096), 1, 1], &[grey, &(pixels as u32), &self.histogram])
            }?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{astronaut, devices};

    #[test]
    fn levels_are_spread_alike_on_every_device() {
        let row = |pixels: &[u8]| Image::new(pixels.len(), 1, PixelFormat::Grey, pixels.into()).unwrap();
        let photo = equalize(&astronaut(), &Device::cpu()).unwrap();
        for device in devices() {
            assert_eq!(equalize(&row(&[9, 7, 7, 8, 200]), &device).unwrap().pixels(), [170, 0, 0, 85, 255]);
            assert_eq!(equalize(&row(&[7, 7]), &device).unwrap().pixels(), [7, 7]);
            assert_eq!(equalize(&astronaut(), &device).unwrap(), photo);
        }
    }
}
