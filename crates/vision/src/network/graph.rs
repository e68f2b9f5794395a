//! The network as every device runs it: a list of units, with their weights in blocks of 16 channels.

use bytemuck::{Pod, Zeroable};

use crate::geometry::Size;

/// Channels are stored and computed this many at a time.
pub const LANES: usize = 16;
/// The pixels of the picture for each cell of each head. Pictures are padded with black to a multiple of the last.
pub const HEAD_STRIDES: [usize; 3] = [8, 16, 32];
/// The first convolution sums three rows of three pixels, each red, green and blue.
pub const STEM_TERMS: usize = 27;
pub const FILTER_TERMS: usize = 9;

/// One number for each channel of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Lanes(pub [f32; LANES]);

/// What a unit reads. The numbers are those of earlier units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The first convolution of the picture, which has 16 channels and half its size.
    Stem,
    Map(usize),
    /// The largest of each 2x2 pixels.
    Pooled(usize),
    /// The first map, plus the second at twice its size.
    Merged(usize, usize),
}

impl Source {
    pub fn units(self) -> Vec<usize> {
        match self {
            Self::Stem => Vec::new(),
            Self::Map(unit) | Self::Pooled(unit) => vec![unit],
            Self::Merged(fine, coarse) => vec![fine, coarse],
        }
    }
}

/// A pointwise convolution, then a depthwise one.
#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    pub source: Source,
    /// The pixels of the picture for each one that the convolutions work on.
    pub stride: usize,
    pub input_channels: usize,
    /// For each block of outputs: the bias, then the weight of each input channel.
    pub pointwise: Vec<Lanes>,
    /// For each block: the bias, then the filter row by row.
    pub depthwise: Vec<Lanes>,
    /// Lower outputs are raised to this: 0, but for a head.
    pub floor: f32,
    /// Whether only the largest of each 2x2 outputs is kept.
    pub pools: bool,
}

impl Unit {
    pub fn blocks(&self) -> usize {
        self.depthwise.len() / (FILTER_TERMS + 1)
    }

    /// The size that the convolutions work on.
    pub fn inner_size(&self, picture: Size) -> Size {
        map_size(picture, self.stride)
    }

    pub fn output_size(&self, picture: Size) -> Size {
        map_size(picture, self.stride << usize::from(self.pools))
    }
}

pub fn map_size(picture: Size, stride: usize) -> Size {
    let side = |side: usize| side.next_multiple_of(HEAD_STRIDES[2]) / stride;
    Size::new(side(picture.width), side(picture.height))
}

#[derive(Debug, PartialEq)]
pub struct Graph {
    /// The bias, then the weights.
    pub stem: [Lanes; STEM_TERMS + 1],
    /// The last three are the heads, each with the channels of a [`Cell`](super::cells::Cell).
    pub units: Vec<Unit>,
}

impl Graph {
    /// Moves pooling into each unit whose output is read in no other way, so that its full map is never stored.
    pub fn new(stem: [Lanes; STEM_TERMS + 1], units: Vec<Unit>) -> Self {
        let mut graph = Self { stem, units };
        for index in 0..graph.first_head() {
            let readers = graph.readers(index);
            if !readers.is_empty() && readers.iter().all(|&reader| graph.units[reader].source == Source::Pooled(index))
            {
                graph.units[index].pools = true;
                readers.into_iter().for_each(|reader| graph.units[reader].source = Source::Map(index));
            }
        }
        graph
    }

    pub fn first_head(&self) -> usize {
        self.units.len() - HEAD_STRIDES.len()
    }

    /// The units that read the output of the one numbered `index`.
    pub fn readers(&self, index: usize) -> Vec<usize> {
        (0..self.units.len()).filter(|&reader| self.units[reader].source.units().contains(&index)).collect()
    }
}
