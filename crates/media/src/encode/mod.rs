//! Pixels to picture files, each as much like the file that it came from as its format allows.
//!
//! Every file is built anew from pixels, colour description and resolution, so nothing else of the input rides along.

mod credits;
mod directory;
mod gif;
mod heif;
mod jpeg;
mod look;
mod lossy;
mod palette;
mod plain;
mod png;
mod sheet;
mod tiff;
mod webp;

use std::path::Path;

use kestrel_cv::pixels::ImageView;
use kestrel_cv::write_atomically;
pub use look::Look;
use sheet::Sheet;

use crate::decode::format::Format;
use crate::decode::{Coded, Origin};
use crate::suffix::suffix_of;
use crate::{Error, PICTURE_SUFFIXES, Picture, Result};

/// How pictures are written, where they should not be like their input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PictureEncoding {
    /// The quality of a lossy format, from 1 to 100.
    pub quality: Option<f64>,
    /// Keeps the input's credit, copyright, caption and date.
    pub keep_metadata: bool,
}

impl PictureEncoding {
    /// As [`write_picture`], at this quality.
    pub fn write<'a>(&self, path: impl AsRef<Path>, picture: impl Into<ImageView<'a>>) -> Result<()> {
        let path = path.as_ref();
        write(path, vec![Sheet::of_view(picture.into(), &Origin::default())], self.quality_for(path)?)
    }

    fn quality_for(&self, path: &Path) -> Result<Option<u8>> {
        if let Some(quality) = self.quality.filter(|quality| !(1.0..=100.0).contains(quality)) {
            return Err(Error::usage(format!(
                "{}: a picture's quality is from 1 to 100, not {quality}",
                path.display()
            )));
        }
        Ok(self.quality.map(|quality| quality.round() as u8))
    }
}

/// Writes the pictures of one file, whole or not at all, as much like that file as the suffix of `path` allows.
///
/// Several pictures become pages or frames. A format that cannot hold them is refused.
pub fn write_pages(path: impl AsRef<Path>, pages: &[Picture], encoding: &PictureEncoding) -> Result<()> {
    let path = path.as_ref();
    let quality = encoding.quality_for(path)?;
    let plain = Origin::default();
    let holds_codes = matches!(format_of_suffix(&suffix_of(path)), Some(Format::Png | Format::Heic | Format::Avif));
    let sheets = pages.iter().map(|page| {
        let origin = page.origin().unwrap_or(&plain);
        // Unless the file says that they are HDR10's, such levels look dull.
        let is_untold = origin.is_pq() && !holds_codes && origin.profile.is_none();
        Sheet::of_picture(if is_untold { page.as_seen() } else { page }, origin, encoding.keep_metadata)
    });
    write(path, sheets.collect(), quality)
}

/// Writes a picture whole or not at all, in the format that the suffix of `path` names.
pub fn write_picture<'a>(path: impl AsRef<Path>, picture: impl Into<ImageView<'a>>) -> Result<()> {
    write_picture_with_profile(path, picture, None)
}

/// As [`write_picture`], with an ICC profile, which all formats but BMP, GIF and PNM keep.
pub fn write_picture_with_profile<'a>(
    path: impl AsRef<Path>,
    picture: impl Into<ImageView<'a>>,
    profile: Option<&[u8]>,
) -> Result<()> {
    let origin = Origin { profile: profile.map(<[u8]>::to_vec), ..Origin::default() };
    write(path.as_ref(), vec![Sheet::of_view(picture.into(), &origin)], None)
}

/// Whether the format that the suffix of `path` names can have samples of 16 bits.
pub fn holds_16_bits(path: impl AsRef<Path>) -> bool {
    matches!(format_of_suffix(&suffix_of(path.as_ref())), Some(Format::Png | Format::Tiff | Format::Pnm))
}

/// Whether the suffix of `path` names a format in which nothing can be transparent.
pub fn is_always_opaque(path: impl AsRef<Path>) -> bool {
    let suffix = suffix_of(path.as_ref());
    matches!(format_of_suffix(&suffix), Some(Format::Jpeg | Format::Pnm)) && suffix != "pam"
}

/// Refuses a name whose format is unknown, or needs a library that this system lacks.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    let checked = match format_of_suffix(&suffix_of(path)) {
        Some(format @ (Format::Heic | Format::Avif)) => heif::with_encoder(format).map(drop),
        Some(_) => Ok(()),
        None => Err(unknown_suffix().into()),
    };
    checked.map_err(|cause| Error::invalid(path, cause))
}

fn unknown_suffix() -> String {
    format!("a picture's name must end in {}", PICTURE_SUFFIXES.join(", "))
}

fn format_of_suffix(suffix: &str) -> Option<Format> {
    Some(match suffix {
        "png" | "apng" => Format::Png,
        "jpg" | "jpeg" | "jpe" | "jfif" | "mpo" => Format::Jpeg,
        "webp" => Format::WebP,
        "tif" | "tiff" => Format::Tiff,
        "bmp" | "dib" => Format::Bmp,
        "gif" => Format::Gif,
        "pbm" | "pgm" | "ppm" | "pnm" | "pam" => Format::Pnm,
        "heic" | "heif" | "hif" => Format::Heic,
        "avif" => Format::Avif,
        _ => return None,
    })
}

fn write(path: &Path, sheets: Vec<Sheet>, quality: Option<u8>) -> Result<()> {
    let bytes = encode(&suffix_of(path), sheets, quality).map_err(|cause| Error::invalid(path, cause))?;
    Ok(write_atomically(path, &bytes)?)
}

fn encode(suffix: &str, mut sheets: Vec<Sheet>, quality: Option<u8>) -> Coded<Vec<u8>> {
    let format = format_of_suffix(suffix).ok_or_else(unknown_suffix)?;
    let first = sheets.first().ok_or("there is no picture to write")?;
    let holds_all = match format {
        Format::Tiff | Format::Heic | Format::Avif | Format::Pnm => true,
        Format::Png | Format::Gif | Format::WebP => sheets.iter().all(|it| it.raster.size == first.raster.size),
        Format::Jpeg => suffix == "mpo" || first.jpeg().is_some(),
        Format::Bmp | Format::Jpeg2000 => false,
    };
    if sheets.len() > 1 && !holds_all {
        let (name, count) = (format.name(), sheets.len());
        return Err(format!("a {name} cannot hold the input's {count} pages or frames: end the name in .tif").into());
    }
    match format {
        Format::Png => png::encode(sheets),
        Format::Jpeg => jpeg::encode(sheets, quality),
        Format::WebP => webp::encode(sheets, quality),
        Format::Tiff => tiff::encode(sheets, quality),
        Format::Gif => gif::encode(sheets),
        Format::Bmp => plain::encode_bmp(sheets.swap_remove(0)),
        Format::Pnm => plain::encode_pnm(sheets, suffix),
        Format::Heic | Format::Avif => heif::encode(sheets, format, quality),
        Format::Jpeg2000 => Err(unknown_suffix().into()),
    }
}
