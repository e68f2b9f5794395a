//! Picture files to pixels. The format is known by content, never by suffix.
//!
//! Each format's reader gives [`Page`](pages::Page)s: the samples as they are stored, and what the file says of them.
//! `pages.rs` then does what all formats share, such as turning a picture upright.

mod animation;
pub(crate) mod directory;
mod fault;
pub(crate) mod format;
pub(crate) mod heif;
pub(crate) mod jpeg;
mod jpeg2000;
pub(crate) mod metadata;
pub(crate) mod on_device;
pub(crate) mod orientation;
pub(crate) mod origin;
mod pages;
mod plain;
mod png;
pub(crate) mod raster;
pub(crate) mod system;
pub(crate) mod tiff;
mod webp;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use fault::{CUT_SHORT, check_memory, explain};
pub(crate) use fault::{Coded, check_size, guarded};
use format::Format;
use kestrel_cv::pixels::MAX_PIXELS;
pub use on_device::{DecodedFrame, DeviceDecoder};
pub(crate) use origin::Origin;
use pages::Pages;

use crate::{Error, Picture, Result, Want};

/// Enough for the largest picture, stored as plain 16-bit RGBA.
pub(crate) const MAX_FILE_BYTES: u64 = 8 * MAX_PIXELS as u64 + (1 << 20);
const UNKNOWN_FORMAT: &str = "not a JPEG, PNG, HEIC, AVIF, WebP, TIFF, BMP, GIF, PNM or JPEG 2000 picture";

/// Reads a picture file. Of several frames or pages it reads the first; [`Source::read_pages`](crate::Source::read_pages)
/// reads them all.
pub fn read_picture(path: impl AsRef<Path>, want: Want) -> Result<Picture> {
    let path = path.as_ref();
    decode_picture(&read_file(path)?, path, want)
}

/// Decodes the content of a picture file, or its first frame or page. Errors call it `name`.
pub fn decode_picture(bytes: &[u8], name: impl AsRef<Path>, want: Want) -> Result<Picture> {
    let mut pages = Pages::new(want, 1);
    pages.keeps_erased = true;
    Ok(decode_into(bytes, name.as_ref(), pages)?.swap_remove(0))
}

/// Decodes every frame or page of the content of a picture file. Errors call it `name`.
///
/// Thumbnails, previews and gain maps are not pages.
pub fn decode_pages(bytes: &[u8], name: impl AsRef<Path>, want: Want) -> Result<Vec<Picture>> {
    decode_first_pages(bytes, name.as_ref(), want, usize::MAX)
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(Error::io(path))?;
    let length = file.metadata().map_err(Error::io(path))?.len();
    if length > MAX_FILE_BYTES {
        return Err(Error::invalid(path, format!("the file is too large: the limit is {MAX_FILE_BYTES} bytes")));
    }
    check_memory(length as usize).map_err(|cause| Error::invalid(path, cause))?;
    let mut bytes = Vec::with_capacity(length as usize);
    match length {
        0 => file.take(MAX_FILE_BYTES).read_to_end(&mut bytes),
        _ => (&file).read_to_end(&mut bytes),
    }
    .map_err(Error::io(path))?;
    Ok(bytes)
}

/// At least one picture, and at most `count`.
pub(crate) fn decode_first_pages(bytes: &[u8], name: &Path, want: Want, count: usize) -> Result<Vec<Picture>> {
    decode_into(bytes, name, Pages::new(want, count))
}

fn decode_into(bytes: &[u8], name: &Path, pages: Pages) -> Result<Vec<Picture>> {
    guarded(|| decode(bytes, pages)).map_err(|cause| Error::invalid(name, cause.to_string().trim_end()))
}

fn decode(bytes: &[u8], mut pages: Pages) -> Coded<Vec<Picture>> {
    if let Some(name) = format::unreadable(bytes) {
        return Err(format::refusal(name).into());
    }
    let read = match Format::of(bytes) {
        Some(Format::Jpeg) => jpeg::decode,
        Some(Format::Png) => png::decode,
        Some(Format::Gif) => animation::decode_gif,
        Some(Format::WebP) => webp::decode,
        Some(Format::Tiff) => tiff::decode,
        Some(Format::Bmp) => plain::decode_bmp,
        Some(Format::Pnm) => plain::decode_pnm,
        Some(Format::Heic | Format::Avif) => heif::decode,
        Some(Format::Jpeg2000) => jpeg2000::decode,
        None if bytes.is_empty() => return Err("the file is empty".into()),
        None => return Err(UNKNOWN_FORMAT.into()),
    };
    read(bytes, &mut pages)?;
    pages.finish()
}
