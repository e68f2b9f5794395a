//! Picture files to pixels. The format is known by content, never by suffix.

mod jpeg;
mod plain;
mod tiff;

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use image::codecs::tiff::TiffDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageBuffer, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use kestrel_cv::Device;
use kestrel_cv::pixels::{self, Image, MAX_PIXELS, MAX_SIDE, PixelFormat};

pub(crate) use jpeg::first_jpeg_length;

use crate::{Error, Picture, Result, Want};

/// Enough for the largest picture, stored as plain 16-bit RGBA.
pub(crate) const MAX_FILE_BYTES: u64 = 8 * MAX_PIXELS as u64 + (1 << 20);
const UNKNOWN_FORMAT: &str = "not a JPEG, PNG, WebP, TIFF, BMP, GIF or PNM picture";
const CUT_SHORT: &str = "the picture is cut short";

/// The cause of a failure, before the file's name is added.
type Decoded<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Reads a JPEG, PNG, WebP, TIFF, BMP, GIF or PNM file. Of several frames or pages, the first is read.
pub fn read_picture(path: impl AsRef<Path>, want: Want) -> Result<Picture> {
    let path = path.as_ref();
    let file = File::open(path).map_err(Error::io(path))?;
    let length = file.metadata().map_err(Error::io(path))?.len();
    if length > MAX_FILE_BYTES {
        return Err(Error::invalid(path, format!("the file is too large: the limit is {MAX_FILE_BYTES} bytes")));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    match length {
        0 => file.take(MAX_FILE_BYTES).read_to_end(&mut bytes),
        _ => (&file).read_to_end(&mut bytes),
    }
    .map_err(Error::io(path))?;
    decode_picture(&bytes, path, want)
}

/// Decodes the content of a picture file. Errors call it `name`.
pub fn decode_picture(bytes: &[u8], name: impl AsRef<Path>, want: Want) -> Result<Picture> {
    // One file that trips a decoder must not end a run over an archive.
    let decoded = std::panic::catch_unwind(|| decode(bytes, want));
    let decoded = decoded.unwrap_or_else(|_| Err("the picture is damaged".into()));
    decoded.map_err(|cause| Error::invalid(name.as_ref(), cause.to_string().trim_end()))
}

/// The format of a file that starts with `head`, if it is one that can be read.
pub(crate) fn format_of(head: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::*;
    match head {
        [b'I', b'I', b'+', 0, ..] | [b'M', b'M', 0, b'+', ..] => Some(Tiff),
        [b'R', b'I', b'F', b'F', rest @ ..] => (rest.get(4..8) == Some(b"WEBP")).then_some(WebP),
        _ => image::guess_format(head).ok().filter(|format| [Jpeg, Png, Tiff, Bmp, Gif, Pnm].contains(format)),
    }
}

/// The name of a picture format that is common, but has no decoder here.
pub(crate) fn unsupported_format_of(head: &[u8]) -> Option<&'static str> {
    match head.get(4..12)? {
        b"ftypheic" | b"ftypheix" | b"ftypmif1" => Some("HEIC"),
        b"ftypavif" => Some("AVIF"),
        b"JXL \r\n\x87\n" => Some("JPEG XL"),
        _ => None,
    }
}

fn decode(bytes: &[u8], want: Want) -> Decoded<Picture> {
    let Some(format) = format_of(bytes) else {
        return Err(match unsupported_format_of(bytes) {
            Some(name) => format!("{name} pictures cannot be read: convert it to JPEG or PNG").into(),
            None if bytes.is_empty() => "the file is empty".into(),
            None => UNKNOWN_FORMAT.into(),
        });
    };
    let layout = match format {
        ImageFormat::Jpeg => return jpeg::decode(bytes, want),
        ImageFormat::Bmp => plain::Layout::of_bmp(bytes),
        ImageFormat::Pnm => plain::Layout::of_pnm(bytes),
        _ => None,
    };
    match layout {
        Some(layout) => layout.decode(bytes, want),
        None => decode_general(bytes, format, want),
    }
}

fn decode_general(bytes: &[u8], format: ImageFormat, want: Want) -> Decoded<Picture> {
    let explain = |error| match error {
        ImageError::IoError(cause) if cause.kind() == std::io::ErrorKind::UnexpectedEof => CUT_SHORT.to_string(),
        ImageError::Limits(_) => format!("the picture is too large: {}", size_limits()),
        other => other.to_string(),
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(2 * MAX_FILE_BYTES);
    reader.limits(limits);
    let mut decoder = match reader.into_decoder() {
        Err(error @ ImageError::Unsupported(_)) if format == ImageFormat::Tiff => {
            return tiff::decode_unusual(bytes, want).ok_or_else(|| explain(error))?;
        }
        decoder => decoder.map_err(explain)?,
    };
    let (width, height) = decoder.dimensions();
    let (width, height) = (width as usize, height as usize);
    check_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let profile = match format {
        _ if want == Want::Grey => None,
        // The decoder at hand would refuse a profile that is large beside the picture.
        ImageFormat::Tiff => TiffDecoder::new(Cursor::new(bytes)).and_then(|mut it| it.icc_profile()).ok().flatten(),
        _ => decoder.icc_profile().ok().flatten(),
    };
    let decoded = DynamicImage::from_decoder(decoder).map_err(explain)?;

    let kind = decoded.color();
    let (format, bytes) = if kind.has_alpha() && want == Want::ColourAndAlpha {
        (PixelFormat::Rgba, decoded.into_rgba8().into_raw())
    } else if kind.has_color() {
        (PixelFormat::Rgb, decoded.into_rgb8().into_raw())
    } else {
        (PixelFormat::Grey, decoded.into_luma8().into_raw())
    };
    from_pixels(upright(Image::new(width, height, format, bytes)?, orientation)?, profile, want)
}

fn from_pixels(image: Image, profile: Option<Vec<u8>>, want: Want) -> Decoded<Picture> {
    let image = if want == Want::Grey && image.format() != PixelFormat::Grey {
        pixels::grey(&image, &Device::cpu())?
    } else {
        image
    };
    Ok(Picture::new(image, want).with_profile(profile.filter(|profile| describes_rgb(profile))))
}

/// A grey or CMYK profile says nothing about the RGB made from such a picture.
fn describes_rgb(profile: &[u8]) -> bool {
    profile.get(16..20) == Some(b"RGB ")
}

fn size_limits() -> String {
    format!("the limits are {MAX_SIDE} a side and {MAX_PIXELS} pixels")
}

/// Refuses a size before any memory is taken for it.
pub(crate) fn check_size(width: usize, height: usize) -> std::result::Result<(), String> {
    if width == 0 || height == 0 {
        Err(format!("the picture is empty ({width}x{height})"))
    } else if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        Err(format!("the picture is too large ({width}x{height}): {}", size_limits()))
    } else {
        Ok(())
    }
}

fn upright(image: Image, orientation: Orientation) -> Decoded<Image> {
    if orientation == Orientation::NoTransforms {
        return Ok(image);
    }
    let (width, height, format) = (image.width() as u32, image.height() as u32, image.format());
    let mut turned = match format.channels() {
        1 => ImageBuffer::from_raw(width, height, image.into_pixels()).map(DynamicImage::ImageLuma8),
        3 => ImageBuffer::from_raw(width, height, image.into_pixels()).map(DynamicImage::ImageRgb8),
        _ => ImageBuffer::from_raw(width, height, image.into_pixels()).map(DynamicImage::ImageRgba8),
    }
    .ok_or(CUT_SHORT)?;
    turned.apply_orientation(orientation);
    Ok(Image::new(turned.width() as usize, turned.height() as usize, format, turned.into_bytes())?)
}

/// What a picture's file was like, so that its output can be like it.
#[derive(Debug)]
pub(crate) struct Origin;
