//! How a mosaic is made.

use crate::Result;
use crate::error::ensure;
use crate::pixels::MAX_PIXELS;
use crate::registration::AlignOptions;

/// The surface that a mosaic is drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum Projection {
    /// A plane while that stretches little, then a cylinder, and a sphere if the camera also looked far up or down.
    #[default]
    Auto,
    /// Straight lines stay straight. It is for flat scenes, and for turns of up to about 120 degrees.
    Plane,
    /// Upright lines stay straight, and the camera may turn full circle.
    Cylinder,
    /// Longitude and latitude, as viewers of 360-degree photos take them.
    Sphere,
}

/// How a mosaic is made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MosaicOptions {
    /// How pictures are registered.
    pub align: AlignOptions,
    /// The surface to draw on. Default: auto.
    pub projection: Projection,
    /// The picture whose view, scale and exposure the mosaic takes, counted from 0. Default: one near the middle.
    pub reference: Option<usize>,
    /// Whether pictures are brought to one exposure and colour balance, and dark corners are lifted. Default: true.
    pub even_exposure: bool,
    /// Whether the mosaic is cut to the largest rectangle that the pictures fill. Default: false.
    pub crop: bool,
    /// Whether the mosaic is transparent where no picture reaches, and not black. Default: false.
    pub transparent: bool,
    /// The mosaic's pixels for each pixel of the picture whose view it takes, from 0.01 to 4. Default: 1.
    pub scale: f64,
    /// A larger mosaic is refused. At most [`MAX_PIXELS`]. Default: 200 million.
    pub max_pixels: usize,
}

impl Default for MosaicOptions {
    fn default() -> Self {
        Self {
            align: AlignOptions::default(),
            projection: Projection::default(),
            reference: None,
            even_exposure: true,
            crop: false,
            transparent: false,
            scale: 1.0,
            max_pixels: 200_000_000,
        }
    }
}

impl MosaicOptions {
    pub(super) fn check(&self) -> Result<()> {
        let Self { scale, max_pixels, .. } = *self;
        ensure!((0.01..=4.0).contains(&scale), InvalidOption, "the scale must be from 0.01 to 4, not {scale}");
        ensure!(
            (1..=MAX_PIXELS).contains(&max_pixels),
            InvalidOption,
            "the limit on a mosaic must be from 1 to {MAX_PIXELS} pixels, not {max_pixels}"
        );
        self.align.check()
    }
}
