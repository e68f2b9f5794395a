//! A finished mosaic.

use std::fmt;

use super::Projection;
use crate::Result;
use crate::geometry::{Homography, Point};
use crate::pixels::{Frame, FrameFormat, Image};

/// A finished mosaic.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Panorama {
    /// RGB, grey if every picture was, or RGBA if it is [transparent](super::MosaicOptions::transparent).
    pub image: Image,
    /// If a picture had more than 8 bits, the same pixels in 16. Samples of 16-bit pictures keep their scale.
    pub deep: Option<Vec<u16>>,
    /// Where each picture went, in the order that they were added.
    pub positions: Vec<Position>,
    /// The surface that it was drawn on. Never `Auto`.
    pub projection: Projection,
    /// On a curved surface, the camera's focal length in its own pixels.
    pub focal_length: Option<f64>,
    /// Whether it goes all round, so that its right edge meets its left.
    pub is_full_circle: bool,
}

impl Panorama {
    /// The mosaic at its full depth.
    pub fn into_frame(self) -> Result<Frame> {
        let Some(deep) = self.deep else { return Ok(self.image.into()) };
        let format = FrameFormat { depth: 16, ..self.image.format().into() };
        Frame::new(self.image.size(), format, deep.into_iter().flat_map(u16::to_le_bytes).collect())
    }
}

/// Where one picture went in a mosaic.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Position {
    /// Why it is not in the mosaic, if it is not.
    pub left_out: Option<LeftOut>,
    /// From the picture to the mosaic; `None` on a curved surface, or if it was left out.
    pub homography: Option<Homography>,
    /// Where its middle is in the mosaic, on any surface.
    pub centre: Option<Point>,
    /// On a curved surface, where the camera pointed, in degrees: right of the mosaic's middle, above the horizon, and
    /// rolled clockwise.
    pub direction: Option<[f64; 3]>,
    /// How well it agrees with the picture that it fits best: 0 is chance, 1 is everywhere.
    pub quality: f64,
}

impl Position {
    /// Whether the picture joined the mosaic.
    pub fn aligned(&self) -> bool {
        self.left_out.is_none()
    }

    pub(super) fn nowhere(reason: LeftOut, quality: f64) -> Self {
        Self { left_out: Some(reason), homography: None, centre: None, direction: None, quality }
    }
}

/// Why a picture is not in a mosaic. It prints as a sentence about the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum LeftOut {
    /// It is blank, tiny or all masked.
    NoDetail,
    /// No other picture shows any of it.
    NoOverlap,
    /// Its best fit has less than the [least quality](crate::registration::AlignOptions::min_quality).
    PoorFit,
    /// It belongs to a group of pictures that does not touch the mosaic.
    OtherGroup,
}

impl LeftOut {
    /// `no-detail`, `no-overlap`, `poor-fit` or `other-group`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoDetail => "it has too little detail to be aligned",
            Self::NoOverlap => "no overlap with another picture was found",
            Self::PoorFit => "its best fit to another picture is below the least quality",
            Self::OtherGroup => "it overlaps only pictures that are left out too",
        })
    }
}
