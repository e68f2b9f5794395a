//! Bicubic samples of a picture with more than 8 bits.

use super::source::{CUBIC, PHASES, in_phases};
use crate::geometry::Size;
use crate::pixels::FrameFormat;

pub struct DeepSource<'a> {
    samples: &'a [[u8; 2]],
    size: Size,
    format: FrameFormat,
}

impl<'a> DeepSource<'a> {
    pub fn new(bytes: &'a [u8], size: Size, format: FrameFormat) -> Self {
        Self { samples: bytes.as_chunks().0, size, format }
    }

    /// Red, green, blue and alpha, with the edges repeated.
    #[inline(always)]
    pub fn sample(&self, point: [f32; 2]) -> [i32; 4] {
        let (pixel, full) = (self.format.pixel_format(), i32::from(self.format.max_sample()));
        let stored = match pixel.channels() {
            1 => [self.weigh::<1>(point)[0], 0, 0, full],
            3 => {
                let [first, second, third] = self.weigh::<3>(point);
                [first, second, third, full]
            }
            _ => self.weigh::<4>(point),
        };
        let [red, green, blue] = pixel.rgb_offsets();
        [stored[red], stored[green], stored[blue], stored[3]].map(|value| value.clamp(0, full))
    }

    #[inline(always)]
    fn weigh<const CHANNELS: usize>(&self, [x, y]: [f32; 2]) -> [i32; CHANNELS] {
        let (Size { width, height }, pixels) = (self.size, self.samples.as_chunks::<CHANNELS>().0);
        let (x, y) = (in_phases(x, width as f32 - 1.0) as usize, in_phases(y, height as f32 - 1.0) as usize);
        let mut sums = [8192; CHANNELS];
        for (row, down) in CUBIC[y % PHASES].iter().enumerate() {
            let pixels = &pixels[(y / PHASES + row).saturating_sub(1).min(height - 1) * width..][..width];
            let mut line = [32; CHANNELS];
            for (column, across) in CUBIC[x % PHASES].iter().enumerate() {
                let pixel = pixels[(x / PHASES + column).saturating_sub(1).min(width - 1)];
                (0..CHANNELS).for_each(|at| line[at] += across * i32::from(u16::from_le_bytes(pixel[at])));
            }
            // Dropping six bits here keeps the sums within 31.
            (0..CHANNELS).for_each(|at| sums[at] += down * (line[at] >> 6));
        }
        sums.map(|sum| sum >> 14)
    }
}
