//! Keeping the depth and the colours of picture files in something new that is drawn from them.

use kestrel_cv::pixels::{Frame, PixelFormat};
use moxcms::{ColorProfile, Layout, TransformOptions};

use super::sheet::Sheet;
use crate::decode::origin::{Coding, Origin};
use crate::decode::raster::Raster;
use crate::{Picture, Result, Want};

/// The colour profile, the depth and the compression that a mosaic or a warped picture inherits from its inputs.
///
/// Pictures go in through [`adopt`](Self::adopt), and what is drawn from them comes out through [`dress`](Self::dress).
#[derive(Clone, Debug, Default)]
pub struct Look {
    /// Of the first picture in colour, or else of the first.
    origin: Option<Origin>,
}

impl Look {
    /// The look of a picture with this ICC profile, and nothing else known.
    pub fn of_profile(profile: Option<Vec<u8>>) -> Self {
        Self { origin: Some(Origin { profile, ..Origin::default() }) }
    }

    /// The ICC profile of the colours that [`adopt`](Self::adopt) gives.
    pub fn profile(&self) -> Option<&[u8]> {
        self.origin.as_ref()?.profile.as_deref()
    }

    /// The samples of `picture` as its file has them, in the colours of the first picture.
    ///
    /// A 16-bit file that uses only its lowest bits is read as brightly as they allow. That is undone here, since a dark
    /// tile would otherwise come out brighter than its neighbours.
    pub fn adopt(&mut self, picture: Picture) -> Result<Frame> {
        let Some(own) = picture.origin() else { return Ok(picture.into_frame()) };
        let known = match &self.origin {
            Some(known) if own.is_grey || !known.is_grey => known,
            _ => self.origin.insert(inherited(own)),
        };
        let is_foreign = !own.is_grey && rgb_profile(own) != rgb_profile(known);
        if own.low_bits.is_none() && !is_foreign {
            return Ok(picture.into_frame());
        }
        let mut sheet = Sheet::of_picture(&picture, own, false);
        if is_foreign {
            sheet = sheet.map(|raster| converted(&raster, [own, known].map(rgb_profile)).unwrap_or(raster));
        }
        if own.low_bits.is_some() {
            sheet = sheet.into_whole_bytes();
        }
        Ok(sheet.raster.into_frame().map_err(|cause| kestrel_cv::Error::InvalidInput(cause.to_string()))?)
    }

    /// Says that what is drawn has `scale` pixels for each of the pictures'.
    pub fn rescale(&mut self, scale: f64) {
        let resolution = self.origin.iter_mut().flat_map(|origin| &mut origin.resolution);
        resolution.flatten().for_each(|per_inch| *per_inch *= scale);
    }

    /// `frame`, which is interleaved, as a picture that [`write_pages`](super::write_pages) writes like the inputs.
    pub fn dress(&self, frame: Frame) -> Picture {
        let (origin, format) = (self.origin.clone().unwrap_or_default(), frame.format());
        let profile = rgb_profile(&origin).filter(|_| format.pixel_format() != PixelFormat::Grey).map(<[u8]>::to_vec);
        Picture::new(frame, Want::ColourAndAlpha).with_profile(profile).with_origin(origin)
    }
}

/// What still holds of a file once its pixels have been drawn anew.
fn inherited(origin: &Origin) -> Origin {
    let mut origin = Origin { has_palette: false, packed_bits: None, low_bits: None, timing: None, ..origin.clone() };
    match &mut origin.coding {
        Coding::Jpeg(jpeg) => jpeg.stored = None,
        // Packing a large mosaic tightly would take far longer than making it.
        Coding::Png { is_tightly_packed, .. } => *is_tightly_packed = false,
        Coding::Plain | Coding::LosslessWebP | Coding::Tiff { .. } | Coding::Lossy { .. } => {}
    }
    origin
}

fn rgb_profile(origin: &Origin) -> Option<&[u8]> {
    origin.profile.as_deref().filter(|profile| profile.get(16..20) == Some(b"RGB "))
}

/// The same colours under another profile. As in a viewer, a profile that is absent or unreadable stands for sRGB.
fn converted(raster: &Raster, profiles: [Option<&[u8]>; 2]) -> Option<Raster> {
    let read = |bytes: Option<&[u8]>| bytes.and_then(|bytes| ColorProfile::new_from_slice(bytes).ok());
    let [from, to] = profiles.map(|bytes| read(bytes).unwrap_or_else(ColorProfile::new_srgb));
    let (layout, options) = (if raster.has_alpha() { Layout::Rgba } else { Layout::Rgb }, TransformOptions::default());
    if raster.depth == 8 {
        let mut result = raster.clone();
        from.create_transform_8bit(layout, &to, layout, options)
            .ok()?
            .transform(&raster.bytes, &mut result.bytes)
            .ok()?;
        return Some(result);
    }
    let samples: Vec<u16> = raster.clone().into_depth(16).samples().collect();
    let mut result = samples.clone();
    from.create_transform_16bit(layout, &to, layout, options).ok()?.transform(&samples, &mut result).ok()?;
    Some(raster.with_samples(raster.channels, 16, result.into_iter()).into_depth(raster.depth))
}
