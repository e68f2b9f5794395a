//! What an extractor returns.

use bytemuck::{Pod, Zeroable};

use crate::geometry::Size;

/// A distinctive spot of a picture, in OpenCV's units.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[non_exhaustive]
pub struct Keypoint {
    /// Pixels to the right of the centre of the top-left pixel.
    pub x: f32,
    /// Pixels below the centre of the top-left pixel.
    pub y: f32,
    /// The diameter in pixels: the side of SURF's filter, twice SIFT's blur, or 7 pixels of a corner's pyramid level.
    pub size: f32,
    /// Degrees clockwise from the x axis, from 0 up to 360; -1 if not measured.
    pub angle: f32,
    /// The strength, which the detector's threshold applies to.
    pub response: f32,
    /// The octave that it was found in, from 0. SIFT's doubled picture is -1.
    pub octave: i32,
    /// The sign of the Laplacian: 1 for a dark blob, -1 for a bright one. 0 for a corner.
    pub laplacian: i32,
    /// The layer of its octave that SIFT describes it in; -1 leaves both to its size.
    pub layer: i32,
}

impl Keypoint {
    /// A keypoint of your own, for [`Extractor::describe`](super::Extractor::describe).
    pub const fn new(x: f32, y: f32, size: f32) -> Self {
        Self { x, y, size, angle: -1.0, response: 0.0, octave: 0, laplacian: 0, layer: -1 }
    }
}

/// One descriptor for each keypoint.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Descriptors {
    /// The keypoints were not described.
    #[default]
    None,
    /// 512 bits in OpenCV's order, compared by Hamming distance.
    Freak(Vec<[u8; 64]>),
    /// 64 numbers of unit length, compared by Euclidean distance.
    Surf(Vec<[f32; 64]>),
    /// SIFT or RootSIFT: 128 bytes with a length of about 512, compared by Euclidean distance.
    Sift(Vec<[u8; 128]>),
    /// Any 128 numbers of yours, compared by Euclidean distance. Fill a shorter descriptor up with zeros.
    Numbers(Vec<[f32; 128]>),
}

impl Descriptors {
    /// How many there are.
    pub fn len(&self) -> usize {
        match self {
            Self::None => 0,
            Self::Freak(rows) => rows.len(),
            Self::Surf(rows) => rows.len(),
            Self::Sift(rows) => rows.len(),
            Self::Numbers(rows) => rows.len(),
        }
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::None => &[],
            Self::Freak(rows) => rows.as_flattened(),
            Self::Surf(rows) => bytemuck::cast_slice(rows),
            Self::Sift(rows) => rows.as_flattened(),
            Self::Numbers(rows) => bytemuck::cast_slice(rows),
        }
    }
}

/// The keypoints of one picture.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Features {
    /// The picture's size.
    pub size: Size,
    /// Strongest first, or in the order given to [`Extractor::describe`](super::Extractor::describe).
    pub keypoints: Vec<Keypoint>,
    /// In the order of `keypoints`.
    pub descriptors: Descriptors,
    /// The keypoints left out because FREAK's pattern would cross the border. A cap limits this list too.
    pub dropped: Vec<Keypoint>,
}

/// A keypoint as a detector finds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RankedKeypoint {
    pub keypoint: Keypoint,
    /// The number of its sample among those of all levels, which orders equal responses.
    pub place: u32,
}

impl RankedKeypoint {
    /// Smaller for a stronger keypoint, and never the same for two. Responses are positive, so their bits are ordered.
    pub fn rank(&self) -> u64 {
        u64::from(!self.keypoint.response.to_bits()) << 32 | u64::from(self.place)
    }
}
