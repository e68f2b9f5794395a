//! What a picture's file was like, so that its output can be like it.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use libjpeg_turbo_rs::{ColorSpace, Subsampling};

use super::metadata::Credits;
use super::orientation::Orientation;
use super::raster::Raster;

/// The [`Origin::colour_codes`] of sRGB, which viewers assume.
pub(crate) const SRGB_CODES: [u8; 2] = [1, 13];

#[derive(Clone, Default)]
pub(crate) struct Origin {
    pub coding: Coding,
    pub is_grey: bool,
    pub has_palette: bool,
    /// The bits of a sample or of an index, if they were fewer than 8.
    pub packed_bits: Option<u32>,
    /// If the file had 16-bit samples but used only their lowest bits, how many those were.
    pub low_bits: Option<u32>,
    /// The ICC profile, for whichever colour space the file was in.
    pub profile: Option<Vec<u8>>,
    /// The colour primaries and transfer function, as numbered by ITU-T H.273.
    pub colour_codes: Option<[u8; 2]>,
    /// Pixels to the inch, across and down.
    pub resolution: Option<[f64; 2]>,
    pub timing: Option<Timing>,
    pub credits: Credits,
}

impl Origin {
    /// Whether its levels are those of HDR10.
    pub fn is_pq(&self) -> bool {
        const PQ_TRANSFER: u8 = 16;
        self.colour_codes.is_some_and(|[_, transfer]| transfer == PQ_TRANSFER)
    }
}

/// How the file was compressed.
#[derive(Clone, Default)]
pub(crate) enum Coding {
    #[default]
    Plain,
    LosslessWebP,
    Jpeg(JpegOrigin),
    Png {
        is_tightly_packed: bool,
        gamma: Option<png::ScaledFloat>,
        chromaticities: Option<png::SourceChromaticities>,
        srgb: Option<png::SrgbRenderingIntent>,
    },
    Tiff {
        compression: u16,
        has_predictor: bool,
        is_lossy: bool,
        bytes_per_pixel: f64,
    },
    /// Lossy WebP, HEIC or AVIF. These do not record the quality that they were made with.
    Lossy {
        bytes_per_pixel: f64,
    },
}

/// What a JPEG was like.
#[derive(Clone)]
pub(crate) struct JpegOrigin {
    /// The setting of libjpeg that gives the nearest quantisation.
    pub quality: u8,
    pub subsampling: Subsampling,
    pub is_progressive: bool,
    pub is_deep: bool,
    /// Its type in the index of an MPO.
    pub view_type: u32,
    /// Present if the picture may be written again with its untouched blocks as they are.
    pub stored: Option<Arc<StoredJpeg>>,
}

/// A JPEG as it was, to compare a painted picture with.
pub(crate) struct StoredJpeg {
    pub bytes: Vec<u8>,
    pub space: ColorSpace,
    /// Not yet turned upright.
    pub pixels: Raster,
    pub orientation: Orientation,
}

/// A frame's place in an animation.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    pub delay: Duration,
    /// How often the whole animation plays; 0 is for ever.
    pub plays: u32,
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Origin").finish_non_exhaustive()
    }
}
