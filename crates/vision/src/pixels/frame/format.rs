//! How a frame's bytes are laid out, and what they mean.

use bytemuck::{Pod, Zeroable};

use crate::geometry::Size;
use crate::pixels::PixelFormat;

/// How many pixels share one sample of each chroma plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sampling {
    /// Two columns by two rows.
    Yuv420,
    /// Two columns.
    Yuv422,
    /// None: each pixel has its own.
    Yuv444,
}

impl Sampling {
    /// The base-2 logarithms of the columns and of the rows that share a sample.
    pub const fn shifts(self) -> [u32; 2] {
        match self {
            Self::Yuv420 => [1, 1],
            Self::Yuv422 => [1, 0],
            Self::Yuv444 => [0, 0],
        }
    }
}

/// How a frame's samples are arranged. Rows have no gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Planes {
    /// One plane, with each pixel's channels side by side.
    Interleaved(PixelFormat),
    /// A luma plane, then the blue and the red chroma planes.
    Yuv(Sampling),
    /// As `Yuv`, and then a full plane of alpha.
    Yuva(Sampling),
}

/// How luma and chroma are made from red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Matrix {
    /// As nearly all video does it: luma is a weighted sum, and chroma is how far blue and red are from that.
    Weighted,
    /// Luma, green chroma and orange chroma.
    YCgCo,
    /// BT.2020's other matrix, whose luma is summed in linear light.
    ConstantLuminance,
}

/// How samples stand for colours.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Colours {
    /// The shares of red and of blue in luma. They matter only to YUV.
    pub luma_weights: [f64; 2],
    /// Whether black is 0 and white the largest sample. If not, they are 16 and 235, scaled to the depth.
    pub is_full_range: bool,
    /// The kind of YUV. Only the usual kind has a use for `luma_weights`.
    pub matrix: Matrix,
}

impl Colours {
    /// Those of picture files: full range, with the weights of BT.601.
    pub const PICTURE: Self = Self::new([0.299, 0.114], true);

    /// Colours from their parts.
    pub const fn new(luma_weights: [f64; 2], is_full_range: bool) -> Self {
        Self { luma_weights, is_full_range, matrix: Matrix::Weighted }
    }
}

/// Everything about a frame's bytes but its size.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FrameFormat {
    /// The arrangement of the samples.
    pub planes: Planes,
    /// Bits in a sample, from 8 to 16. Above 8, a sample is the low bits of a little-endian 16-bit word.
    pub depth: u32,
    /// What the samples mean.
    pub colours: Colours,
}

/// Where the samples of one channel are in a frame, counted in samples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Channel {
    /// The first sample.
    pub start: u32,
    /// From a sample to the one on its right.
    pub column_step: u32,
    /// From a sample to the one below it.
    pub row_step: u32,
    /// As [`Sampling::shifts`].
    pub shifts: [u32; 2],
}

impl Channel {
    /// The columns and rows of samples in a frame of `size`.
    pub fn size(&self, size: Size) -> Size {
        Size::new(size.width.div_ceil(1 << self.shifts[0]), size.height.div_ceil(1 << self.shifts[1]))
    }

    /// The index of the sample in column `x` and row `y` of this channel's own grid.
    #[inline(always)]
    pub fn index(&self, x: usize, y: usize) -> usize {
        self.start as usize + y * self.row_step as usize + x * self.column_step as usize
    }
}

impl FrameFormat {
    /// A format from its parts.
    pub const fn new(planes: Planes, depth: u32, colours: Colours) -> Self {
        Self { planes, depth, colours }
    }

    /// Bytes in a sample.
    pub const fn sample_bytes(&self) -> usize {
        if self.depth > 8 { 2 } else { 1 }
    }

    /// The largest sample.
    pub const fn max_sample(&self) -> u16 {
        u16::MAX >> (16 - self.depth)
    }

    /// The sample of opaque black in the channel numbered `index`.
    pub fn black(&self, index: usize) -> u16 {
        match index {
            3 => self.max_sample(),
            1 | 2 if self.sampling().is_some() => 128 << (self.depth - 8),
            _ if self.colours.is_full_range => 0,
            _ => 16 << (self.depth - 8),
        }
    }

    /// Whether the last channel is alpha.
    pub const fn has_alpha(&self) -> bool {
        self.pixel_format().channels() == 4
    }

    /// The format of the 8-bit picture that shows such a frame.
    pub const fn pixel_format(&self) -> PixelFormat {
        match self.planes {
            Planes::Interleaved(format) => format,
            Planes::Yuv(_) => PixelFormat::Rgb,
            Planes::Yuva(_) => PixelFormat::Rgba,
        }
    }

    /// The sampling of the chroma planes, if there are any.
    pub const fn sampling(&self) -> Option<Sampling> {
        match self.planes {
            Planes::Interleaved(_) => None,
            Planes::Yuv(sampling) | Planes::Yuva(sampling) => Some(sampling),
        }
    }

    /// The channels of a frame of `size`, in the order in which they are stored.
    pub fn channels(&self, size: Size) -> Vec<Channel> {
        let (count, width) = (self.pixel_format().channels() as u32, size.width as u32);
        let Some(sampling) = self.sampling() else {
            let channel = |start| Channel { start, column_step: count, row_step: width * count, shifts: [0, 0] };
            return (0..count).map(channel).collect();
        };
        let mut start = 0;
        let plane = |index| {
            let shifts = if matches!(index, 1 | 2) { sampling.shifts() } else { [0, 0] };
            let plane = Channel { start, column_step: 1, row_step: width.div_ceil(1 << shifts[0]), shifts };
            start += plane.size(size).area() as u32;
            plane
        };
        (0..count).map(plane).collect()
    }

    /// The length of a frame of `size`.
    pub fn bytes(&self, size: Size) -> usize {
        self.channels(size).iter().map(|channel| channel.size(size).area()).sum::<usize>() * self.sample_bytes()
    }

    /// Whether the bytes are those of an [`Image`](crate::pixels::Image).
    pub(crate) fn is_plain(&self) -> bool {
        self.sampling().is_none() && self.has_plain_samples()
    }

    /// Whether samples go from 0 to 255.
    pub(crate) fn has_plain_samples(&self) -> bool {
        self.depth == 8 && self.colours.is_full_range
    }
}

impl From<PixelFormat> for FrameFormat {
    fn from(format: PixelFormat) -> Self {
        Self::new(Planes::Interleaved(format), 8, Colours::PICTURE)
    }
}
