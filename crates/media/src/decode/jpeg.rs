//! JPEG, whose grey is its luma plane.

use fearless_simd::dispatch;
use image::metadata::Orientation;
use kestrel_cv::pixels::{Image, MAX_SIDE, PixelFormat};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{CUT_SHORT, Decoded, check_size, from_pixels, upright};
use crate::picture::blank;
use crate::{Picture, Want};

const END_OF_IMAGE: u8 = 0xd9;

pub(super) fn decode(bytes: &[u8], want: Want) -> Decoded<Picture> {
    // Some cameras leave out the end marker. A lenient decoder would hide a real cut behind grey.
    let lacks_end = !has_end(bytes)?;
    let mended = lacks_end.then(|| [bytes, &[0xff, END_OF_IMAGE]].concat());
    let bytes = mended.as_deref().unwrap_or(bytes);
    let decoder = |output| {
        let options = DecoderOptions::default().set_max_width(MAX_SIDE).set_max_height(MAX_SIDE);
        let options = options.set_strict_mode(lacks_end).jpeg_set_out_colorspace(output);
        JpegDecoder::new_with_options(ZCursor::new(bytes), options)
    };
    let damaged = |error| if lacks_end { CUT_SHORT.into() } else { format!("the JPEG is damaged: {error}") };
    let mut headers = decoder(ColorSpace::RGB);
    headers.decode_headers().map_err(damaged)?;
    let (width, height) = headers.dimensions().ok_or(CUT_SHORT)?;
    check_size(width, height)?;
    let orientation = headers.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let pixels = |output, format| -> Decoded<Image> {
        let image = Image::new(width, height, format, decoder(output).decode().map_err(damaged)?)?;
        upright(image, orientation.unwrap_or(Orientation::NoTransforms))
    };
    let profile = if want == Want::Grey { None } else { headers.icc_profile() };
    match headers.input_colorspace() {
        Some(ColorSpace::YCbCr) if want != Want::Grey => {
            from_ycbcr(pixels(ColorSpace::YCbCr, PixelFormat::Rgb)?, profile)
        }
        Some(ColorSpace::Luma | ColorSpace::YCbCr) => {
            from_pixels(pixels(ColorSpace::Luma, PixelFormat::Grey)?, None, want)
        }
        _ => from_pixels(pixels(ColorSpace::RGB, PixelFormat::Rgb)?, profile, want),
    }
}

/// Grey and colour from one decoding.
fn from_ycbcr(mut image: Image, profile: Option<Vec<u8>>) -> Decoded<Picture> {
    let mut grey = blank(image.size(), PixelFormat::Grey);
    dispatch!(kestrel_cv::simd::level(), _simd => {
        for (pixel, luma) in image.pixels_mut().as_chunks_mut::<3>().0.iter_mut().zip(grey.pixels_mut()) {
            (*luma, *pixel) = (pixel[0], ycbcr_to_rgb(*pixel));
        }
    });
    Ok(from_pixels(image, profile, Want::Colour)?.with_grey(grey))
}

/// JFIF's formula, with 16 fractional bits.
#[inline(always)]
pub(super) fn ycbcr_to_rgb([y, cb, cr]: [u8; 3]) -> [u8; 3] {
    let (y, cb, cr) = ((i32::from(y) << 16) + (1 << 15), i32::from(cb) - 128, i32::from(cr) - 128);
    let level = |fixed: i32| (fixed >> 16).clamp(0, 255) as u8;
    [level(y + 91_881 * cr), level(y - 22_553 * cb - 46_802 * cr), level(y + 116_130 * cb)]
}

/// Whether the end marker is there. Names the codings that cannot be read.
fn has_end(bytes: &[u8]) -> Decoded<bool> {
    let mut is_baseline = false;
    for (marker, at) in markers(bytes) {
        match marker {
            0xc0..=0xc2 if bytes.get(at + 2).is_some_and(|&bits| bits != 8) => {
                return Err(format!("{}-bit JPEG cannot be read", bytes[at + 2]).into());
            }
            0xc3 | 0xc5..=0xc7 => return Err("lossless and hierarchical JPEG cannot be read".into()),
            0xc9..=0xcb | 0xcd..=0xcf => return Err("arithmetic-coded JPEG cannot be read".into()),
            0xc0 | 0xc1 => is_baseline = true,
            END_OF_IMAGE => return Ok(true),
            _ => {}
        }
    }
    // A progressive JPEG that is cut between two scans would decode without complaint.
    if is_baseline { Ok(false) } else { Err(CUT_SHORT.into()) }
}

/// The length of the JPEG at the start of `bytes`, if all of it is there.
pub(crate) fn first_jpeg_length(bytes: &[u8]) -> Option<usize> {
    markers(bytes).find(|&(marker, _)| marker == END_OF_IMAGE).map(|(_, at)| at)
}

/// Each marker, and the offset just past it. Segments are stepped over, so a thumbnail's markers are not seen.
fn markers(bytes: &[u8]) -> impl Iterator<Item = (u8, usize)> {
    let mut at = 2;
    std::iter::from_fn(move || {
        loop {
            at += memchr::memchr(0xff, bytes.get(at..)?)? + 1;
            match *bytes.get(at)? {
                0 | 1 | 0xd0..=0xd8 | 0xff => {}
                END_OF_IMAGE => return Some((END_OF_IMAGE, at + 1)),
                marker => {
                    let start = at + 1;
                    at = start + usize::from(u16::from_be_bytes(*bytes.get(start..)?.first_chunk()?));
                    return Some((marker, start));
                }
            }
        }
    })
}
