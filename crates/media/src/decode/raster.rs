//! Interleaved samples, as picture files hold them. Unlike a `Frame`, these may be grey with alpha.

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Colours, Frame, FrameFormat, PixelFormat, Planes};

use super::fault::{CUT_SHORT, Coded};

/// A picture whose visible part is on average brighter than this is shown on black, so that it still stands out.
const PALE: f64 = 0.75;

#[derive(Clone, PartialEq)]
pub(crate) struct Raster {
    pub size: Size,
    /// 1 for grey and 3 for RGB; one more if alpha follows.
    pub channels: usize,
    /// As in a `Frame`: from 8 to 16, and above 8 a sample is a little-endian word.
    pub depth: u32,
    pub bytes: Vec<u8>,
}

impl Raster {
    pub fn new(size: Size, channels: usize, depth: u32, bytes: Vec<u8>) -> Coded<Self> {
        let raster = Self { size, channels, depth, bytes };
        if raster.bytes.len() == raster.row_bytes() * size.height { Ok(raster) } else { Err(CUT_SHORT.into()) }
    }

    /// Of this one's size, and with exactly as many `samples` as that takes.
    pub fn with_samples(&self, channels: usize, depth: u32, samples: impl Iterator<Item = u16>) -> Self {
        let mut bytes = Vec::with_capacity(self.size.area() * channels * depth.div_ceil(8) as usize);
        match depth {
            8 => samples.for_each(|sample| bytes.push(sample as u8)),
            _ => samples.for_each(|sample| bytes.extend(sample.to_le_bytes())),
        }
        Self { size: self.size, channels, depth, bytes }
    }

    pub fn has_alpha(&self) -> bool {
        self.channels.is_multiple_of(2)
    }

    pub fn is_grey(&self) -> bool {
        self.channels < 3
    }

    pub fn max_sample(&self) -> u16 {
        u16::MAX >> (16 - self.depth)
    }

    pub fn pixel_bytes(&self) -> usize {
        self.channels * self.depth.div_ceil(8) as usize
    }

    pub fn row_bytes(&self) -> usize {
        self.size.width * self.pixel_bytes()
    }

    #[inline]
    pub fn sample(&self, index: usize) -> u16 {
        if self.depth == 8 { self.bytes[index].into() } else { u16::from_le_bytes(self.bytes.as_chunks().0[index]) }
    }

    #[inline]
    pub fn set_sample(&mut self, index: usize, sample: u16) {
        match self.depth {
            8 => self.bytes[index] = sample as u8,
            _ => self.bytes.as_chunks_mut().0[index] = sample.to_le_bytes(),
        }
    }

    pub fn samples(&self) -> impl Iterator<Item = u16> {
        (0..self.size.area() * self.channels).map(|index| self.sample(index))
    }

    /// The index of each pixel's first sample.
    pub fn pixel_starts(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.size.area() * self.channels).step_by(self.channels)
    }

    /// A copy with the given channels of each pixel, in that order.
    pub fn picked<const COUNT: usize>(&self, channels: [usize; COUNT]) -> Self {
        fn pick<S: Copy, const COUNT: usize>(samples: &[S], step: usize, channels: [usize; COUNT]) -> Vec<S> {
            let pixels = samples.chunks_exact(step).map(|pixel| channels.map(|channel| pixel[channel]));
            pixels.collect::<Vec<_>>().into_flattened()
        }
        let bytes = match self.depth {
            8 => pick(&self.bytes, self.channels, channels),
            _ => pick(self.bytes.as_chunks::<2>().0, self.channels, channels).into_flattened(),
        };
        Self { channels: COUNT, bytes, ..*self }
    }

    /// In RGB, with alpha if it has that.
    pub fn into_colour(self) -> Self {
        match self.channels {
            1 => self.picked([0, 0, 0]),
            2 => self.picked([0, 0, 0, 1]),
            _ => self,
        }
    }

    /// The same shades at another depth.
    pub fn into_depth(self, depth: u32) -> Self {
        if depth == self.depth {
            return self;
        }
        let (from, to) = (self.max_sample(), u16::MAX >> (16 - depth));
        let levels: Vec<u16> = (0..=from).map(|level| rescaled(level, from, to)).collect();
        self.with_samples(self.channels, depth, self.samples().map(|sample| levels[usize::from(sample.min(from))]))
    }

    pub fn is_opaque(&self) -> bool {
        !self.has_alpha() || self.pixel_starts().all(|at| self.sample(at + self.channels - 1) == self.max_sample())
    }

    /// The level that shows through transparent pixels: white, or black behind a pale picture such as a white logo.
    fn backdrop(&self) -> u16 {
        let green = usize::from(!self.is_grey());
        let (mut light, mut cover) = (0, 0);
        for at in self.pixel_starts() {
            let alpha = u64::from(self.sample(at + self.channels - 1));
            light += alpha * u64::from(self.sample(at + green));
            cover += alpha;
        }
        if light as f64 > PALE * cover as f64 * f64::from(self.max_sample()) { 0 } else { self.max_sample() }
    }

    /// Overwrites the colours under fully transparent pixels. Editors leave there whatever was erased.
    pub fn forget_erased(&mut self) {
        let (backdrop, alpha) = (self.backdrop(), self.channels - 1);
        for at in self.pixel_starts() {
            if self.sample(at + alpha) == 0 {
                (at..at + alpha).for_each(|index| self.set_sample(index, backdrop));
            }
        }
    }

    /// Without alpha: the picture as it shows on its backdrop.
    pub fn flattened(&self) -> Self {
        let mut flat = if self.is_grey() { self.picked([0]) } else { self.picked([0, 1, 2]) };
        if self.is_opaque() {
            return flat;
        }
        let (backdrop, max) = (u32::from(self.backdrop()), u32::from(self.max_sample()));
        for (from, to) in self.pixel_starts().zip(flat.pixel_starts()) {
            let alpha = u32::from(self.sample(from + flat.channels));
            for index in (to..to + flat.channels).filter(|_| alpha < max) {
                let mixed = u32::from(flat.sample(index)) * alpha + backdrop * (max - alpha);
                flat.set_sample(index, ((mixed + max / 2) / max) as u16);
            }
        }
        flat
    }

    pub fn without_alpha(self) -> Self {
        if self.has_alpha() { self.flattened() } else { self }
    }

    /// For colours that were stored multiplied by their alpha.
    pub fn divide_by_alpha(&mut self) {
        let max = self.max_sample();
        for at in self.pixel_starts() {
            let alpha = self.sample(at + self.channels - 1).max(1);
            for index in at..at + self.channels - 1 {
                self.set_sample(index, rescaled(self.sample(index).min(alpha), alpha, max));
            }
        }
    }

    /// Swaps the bytes of each deep sample, to or from the order of PNG and PNM.
    pub fn swap_bytes(&mut self) {
        if self.depth > 8 {
            self.bytes.as_chunks_mut::<2>().0.iter_mut().for_each(|sample| sample.reverse());
        }
    }

    pub fn into_frame(self) -> Coded<Frame> {
        let pixel = match self.channels {
            1 => PixelFormat::Grey,
            2 => return self.into_colour().into_frame(),
            3 => PixelFormat::Rgb,
            _ => PixelFormat::Rgba,
        };
        let format = FrameFormat::new(Planes::Interleaved(pixel), self.depth, Colours::PICTURE);
        Ok(Frame::new(self.size, format, self.bytes)?)
    }
}

/// `level` out of `from`, as the nearest level out of `to`.
pub(crate) fn rescaled(level: u16, from: u16, to: u16) -> u16 {
    ((u32::from(level) * u32::from(to) + u32::from(from) / 2) / u32::from(from)) as u16
}
