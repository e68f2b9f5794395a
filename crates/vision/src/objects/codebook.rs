//! Descriptors, and the clusters that turn them into labels.

use bytemuck::{Pod, Zeroable};

/// The values kept for each sample: two of colour, the brightest channel, the gradient, two Laplacians, Gabor energy,
/// and luma, which stands in for the brightest channel when there is no colour.
pub(super) const CHANNELS: usize = 8;
/// No descriptor's squared length is above this, which keeps the sums of distances within 32 bits.
pub(super) const MAX_SQUARED_LENGTH: i32 = 20_000;
/// The label of a sample that is near no cluster.
pub(super) const BACKGROUND: u8 = 255;
/// The least radius, in quarters of a descriptor unit. Without it, a plain object would match only in the same light.
pub(super) const MIN_RADIUS: u32 = 32;
/// No more clusters are made once the mean squared distance to the nearest is below this. A plain object split any finer
/// would be told apart from itself.
pub(super) const FINE_ENOUGH: usize = 24;
/// How many of an object's samples k-means sees: a hundred for each cluster, by default.
pub(super) const MAX_POINTS: usize = 8192;

/// A kind of measurement made at each pixel. None depends on the object's rotation.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum Descriptor {
    /// Two opponent colours, relative to brightness.
    #[strum(to_string = "colour", serialize = "color")]
    Colour,
    /// The square root of brightness.
    Brightness,
    /// Gradient magnitude.
    Gradient,
    /// The Laplacian at two scales.
    Laplacian,
    /// The energy of Gabor filters in four directions.
    Gabor,
}

impl Descriptor {
    const fn channels(self) -> u8 {
        match self {
            Self::Colour => 0b11,
            Self::Brightness => 0b100,
            Self::Gradient => 0b1000,
            Self::Laplacian => 0b11_0000,
            Self::Gabor => 0b100_0000,
        }
    }
}

/// The channels that distances are measured on, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Channels(pub u8);

impl Channels {
    const LUMA: u8 = 0b1000_0000;

    pub fn of(descriptors: &[Descriptor]) -> Self {
        Self(descriptors.iter().fold(0, |bits, descriptor| bits | descriptor.channels()))
    }

    /// The nearest choice that means the same in grey and in colour.
    pub fn without_colour(self) -> Self {
        let coloured = Descriptor::Colour.channels() | Descriptor::Brightness.channels();
        let needs_luma = self.0 & Descriptor::Brightness.channels() != 0 || self.0 & !coloured == 0;
        Self(self.0 & !coloured | if needs_luma { Self::LUMA } else { 0 })
    }

    pub fn has_colour(self) -> bool {
        self.0 & Descriptor::Colour.channels() != 0
    }

    pub fn has(self, channel: usize) -> bool {
        self.0 >> channel & 1 != 0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Cluster {
    /// The mean of every channel, also of those that distances leave out.
    pub centre: [i8; CHANNELS],
    /// The largest squared distance of a member.
    pub limit: u32,
}

/// What labels a picture for one view. A grey picture is labelled [without colour](Channels::without_colour).
#[derive(Clone, Copy)]
pub(super) struct Codebook<'a> {
    pub clusters: &'a [Cluster],
    pub channels: Channels,
}

/// A k-means problem, with all of its random choices made, so that every device solves it alike.
pub(super) struct Clustering {
    /// The samples to cluster, by their index in the grid.
    pub points: Vec<u32>,
    /// A random number for each cluster that there may be, which picks its first centre as k-means++ does.
    pub draws: Vec<u32>,
    pub channels: Channels,
    pub rounds: u32,
    /// How many radii a cluster reaches, in 256ths.
    pub alpha: u32,
}
