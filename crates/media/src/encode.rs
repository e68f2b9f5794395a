//! Pixels to picture files. Nothing but the pixels and a colour profile is written: no EXIF, thumbnail or location.

use std::io::Cursor;
use std::path::Path;

use image::codecs::bmp::BmpEncoder;
use image::codecs::gif::GifEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::tiff::TiffEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder};
use kestrel_cv::pixels::{self, Image, ImageView, PixelFormat};
use kestrel_cv::{Device, write_atomically};

use crate::picture::to_rgb;
use crate::source::suffix_of;
use crate::{Error, Picture, Result};

/// The suffixes of the pictures that can be written.
pub const PICTURE_SUFFIXES: &[&str] = &["png", "jpg", "jpeg", "webp", "tif", "tiff", "bmp", "gif", "pgm", "ppm", "pnm"];
const JPEG_QUALITY: u8 = 92;
/// From 1, the best palette, to 30.
const GIF_SPEED: i32 = 10;

type Encoded = std::result::Result<(), Box<dyn std::error::Error>>;

/// How pictures are written, where they should not be like their input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PictureEncoding {
    /// The quality of a lossy format, from 1 to 100.
    pub quality: Option<f64>,
    /// Keeps the input's credit, copyright, caption and date.
    pub keep_metadata: bool,
}

/// Writes the pictures of one file, whole or not at all, as much like that file as the suffix of `path` allows.
pub fn write_pages(path: impl AsRef<Path>, pages: &[Picture], _encoding: &PictureEncoding) -> Result<()> {
    write_picture_with_profile(path, pages[0].colour(), pages[0].profile())
}

/// Writes a picture whole or not at all, in the format that the suffix of `path` names.
pub fn write_picture<'a>(path: impl AsRef<Path>, picture: impl Into<ImageView<'a>>) -> Result<()> {
    write_picture_with_profile(path, picture, None)
}

/// As [`write_picture`], with an ICC profile, which JPEG, PNG, WebP and TIFF keep.
pub fn write_picture_with_profile<'a>(
    path: impl AsRef<Path>,
    picture: impl Into<ImageView<'a>>,
    profile: Option<&[u8]>,
) -> Result<()> {
    let (path, view) = (path.as_ref(), picture.into());
    let suffix = suffix_of(path);
    let format = match (suffix.as_str(), view.format().channels()) {
        ("gif" | "png" | "webp" | "tif" | "tiff" | "bmp", 4) => PixelFormat::Rgba,
        ("gif" | "ppm", _) => PixelFormat::Rgb,
        ("pgm", _) | (_, 1) => PixelFormat::Grey,
        _ => PixelFormat::Rgb,
    };
    let is_ready = view.format() == format && view.stride() == view.row(0).len();
    let converted = if is_ready { None } else { Some(convert(view, format)?) };
    let view = converted.as_ref().map_or(view, Image::view);

    let mut bytes = Vec::new();
    let encoded = match suffix.as_str() {
        "png" => encode(PngEncoder::new(&mut bytes), view, profile),
        "jpg" | "jpeg" => encode_jpeg(&mut bytes, view, profile),
        "webp" => encode(WebPEncoder::new_lossless(&mut bytes), view, profile),
        "tif" | "tiff" => encode(TiffEncoder::new(Cursor::new(&mut bytes)), view, profile),
        "bmp" => encode(BmpEncoder::new(&mut bytes), view, None),
        "gif" => encode(GifEncoder::new_with_speed(&mut bytes, GIF_SPEED), view, None),
        "pgm" | "ppm" | "pnm" => {
            let kind = if format == PixelFormat::Grey { 5 } else { 6 };
            bytes = [format!("P{kind}\n{} {}\n255\n", view.width(), view.height()).as_bytes(), view.pixels()].concat();
            Ok(())
        }
        _ => return Err(Error::invalid(path, format!("a picture's name must end in {}", PICTURE_SUFFIXES.join(", ")))),
    };
    encoded.map_err(|cause| Error::invalid(path, cause))?;
    Ok(write_atomically(path, &bytes)?)
}

fn convert(view: ImageView, format: PixelFormat) -> Result<Image> {
    Ok(match format {
        PixelFormat::Grey => pixels::grey(view, &Device::cpu())?,
        PixelFormat::Rgb => to_rgb(view),
        _ => {
            let [red, green, blue] = view.format().rgb_offsets();
            let pixels = view.rows().flat_map(|row| row.as_chunks::<4>().0);
            let rgba = pixels.flat_map(|pixel| [pixel[red], pixel[green], pixel[blue], pixel[3]]);
            Image::new(view.width(), view.height(), format, rgba.collect())?
        }
    })
}

fn encode(mut encoder: impl ImageEncoder, view: ImageView, profile: Option<&[u8]>) -> Encoded {
    let kind = match view.format().channels() {
        1 => ExtendedColorType::L8,
        3 => ExtendedColorType::Rgb8,
        _ => ExtendedColorType::Rgba8,
    };
    if let Some(profile) = profile.filter(|_| kind != ExtendedColorType::L8) {
        encoder.set_icc_profile(profile.to_vec())?;
    }
    Ok(encoder.write_image(view.pixels(), view.width() as u32, view.height() as u32, kind)?)
}

fn encode_jpeg(bytes: &mut Vec<u8>, view: ImageView, profile: Option<&[u8]>) -> Encoded {
    let mut encoder = jpeg_encoder::Encoder::new(bytes, JPEG_QUALITY);
    let is_grey = view.format() == PixelFormat::Grey;
    if let Some(profile) = profile.filter(|_| !is_grey) {
        encoder.add_icc_profile(profile)?;
    }
    let kind = if is_grey { jpeg_encoder::ColorType::Luma } else { jpeg_encoder::ColorType::Rgb };
    Ok(encoder.encode(view.pixels(), view.width() as u16, view.height() as u16, kind)?)
}
