//! JPEG, or MPO if there are several pictures. A picture that came from a JPEG keeps its untouched blocks.

mod blocks;
mod splice;

use libjpeg_turbo_rs::{ColorSpace, Encoder, PixelFormat, Subsampling};

use super::directory::{FIRST_LINK, Fields, HEADER};
use super::sheet::Sheet;
use crate::decode::Coded;
use crate::decode::directory::{kind, tag};
use crate::decode::jpeg::XMP_PREFIX;
use crate::decode::jpeg::mpo::{INDEX_PREFIX, PRIMARY, VIEW};
use crate::decode::jpeg::segments::{APP0, APP1, APP2, headers};
use crate::decode::metadata::{Credits, EXIF_PREFIX};
use crate::decode::orientation::Orientation;
use crate::decode::origin::Coding;
use crate::decode::raster::Raster;

const USUAL_QUALITY: u8 = 92;
const MAX_SIDE: usize = 65_500;
const PROFILE_PREFIX: &[u8] = b"ICC_PROFILE\0";
/// What a segment holds of a profile, after the prefix and two bytes that number the parts.
const PROFILE_PART_BYTES: usize = 65_533 - PROFILE_PREFIX.len() - 2;
/// The type of a view of one scene from another angle.
const OTHER_ANGLE: u32 = (VIEW as u32) << 16 | 3;

pub(super) fn encode(sheets: Vec<Sheet>, quality: Option<u8>) -> Coded<Vec<u8>> {
    let types: Vec<u32> = sheets.iter().map(|sheet| sheet.jpeg().map_or(OTHER_ANGLE, |jpeg| jpeg.view_type)).collect();
    let mut pictures = sheets.into_iter().map(|sheet| encode_one(sheet, quality)).collect::<Coded<Vec<_>>>()?;
    if pictures.len() == 1 { Ok(pictures.swap_remove(0)) } else { with_index(pictures, &types) }
}

fn encode_one(sheet: Sheet, quality: Option<u8>) -> Coded<Vec<u8>> {
    let jpeg = sheet.jpeg();
    let depth = if jpeg.is_some_and(|jpeg| jpeg.is_deep) && sheet.raster.depth > 8 { 12 } else { 8 };
    let sheet = sheet.map(|raster| raster.without_alpha().into_depth(depth));
    if let Some((jpeg, stored)) =
        jpeg.filter(|_| quality.is_none()).and_then(|jpeg| Some((jpeg, jpeg.stored.as_deref()?)))
        && let Some(bytes) = blocks::rewrite(stored, &sheet.raster, jpeg.is_progressive)?
    {
        let has_inks = matches!(stored.space, ColorSpace::Cmyk | ColorSpace::Ycck);
        let profile = if has_inks { sheet.profile_for(b"CMYK") } else { sheet.profile() };
        return described(bytes, &sheet, profile, stored.orientation);
    }
    let subsampling = match &sheet.origin.coding {
        Coding::Jpeg(jpeg) if jpeg.subsampling != Subsampling::Unknown => jpeg.subsampling,
        Coding::Lossy { .. } => Subsampling::S420,
        _ => Subsampling::S444,
    };
    let quality = quality.or(jpeg.map(|jpeg| jpeg.quality)).unwrap_or(USUAL_QUALITY);
    let bytes = compress(&sheet.raster, quality, subsampling, jpeg.is_some_and(|jpeg| jpeg.is_progressive))?;
    described(bytes, &sheet, sheet.profile(), Orientation::UPRIGHT)
}

/// Encodes grey or RGB of 8 or 12 bits.
pub(super) fn compress(raster: &Raster, quality: u8, subsampling: Subsampling, is_progressive: bool) -> Coded<Vec<u8>> {
    let (width, height) = (raster.size.width, raster.size.height);
    if width.max(height) > MAX_SIDE {
        return Err(format!("a JPEG has at most {MAX_SIDE} pixels a side, and this is {}", raster.size).into());
    }
    let subsampling = if raster.is_grey() { Subsampling::S444 } else { subsampling };
    if raster.depth > 8 {
        let samples: Vec<i16> = raster.samples().map(|sample| sample as i16).collect();
        return Ok(libjpeg_turbo_rs::compress_12bit(
            &samples,
            width,
            height,
            raster.channels,
            quality,
            Subsampling::S444,
        )?);
    }
    let format = if raster.is_grey() { PixelFormat::Grayscale } else { PixelFormat::Rgb };
    let encoder = Encoder::new(&raster.bytes, width, height, format).quality(quality).subsampling(subsampling);
    Ok(encoder.force_baseline(true).progressive(is_progressive).encode()?)
}

/// Adds to a bare JPEG its resolution, its profile, any credits, and its orientation unless that is upright.
fn described(mut bytes: Vec<u8>, sheet: &Sheet, profile: Option<&[u8]>, orientation: Orientation) -> Coded<Vec<u8>> {
    let jfif_end = headers(&bytes).next().filter(|first| first.marker == APP0).map(|jfif| 6 + jfif.body.len());
    if let (Some(_), Some([across, down])) = (jfif_end, sheet.origin.resolution) {
        let stored = if orientation.is_transposed() { [down, across] } else { [across, down] };
        // JFIF's unit, which is 1 for inches, and its two densities.
        bytes[13] = 1;
        bytes[14..18].copy_from_slice(stored.map(|it| (it.round() as u16).max(1).to_be_bytes()).as_flattened());
    }
    let mut added = Vec::new();
    let turn = Some(orientation).filter(|&it| it != Orientation::UPRIGHT);
    if turn.is_some() || sheet.credits.is_some() {
        added.extend(segment(APP1, &[EXIF_PREFIX, &sheet.credits.unwrap_or(&Credits::default()).exif(turn)])?);
    }
    if let Some(credits) = sheet.credits {
        added.extend(segment(APP1, &[XMP_PREFIX, credits.xmp().as_bytes()])?);
    }
    let parts = profile.unwrap_or_default().chunks(PROFILE_PART_BYTES);
    let count = u8::try_from(parts.len()).or(Err("the colour profile is too large for a JPEG"))?;
    for (part, number) in parts.zip(1..=count) {
        added.extend(segment(APP2, &[PROFILE_PREFIX, &[number, count], part])?);
    }
    let at = jfif_end.unwrap_or(2);
    bytes.splice(at..at, added);
    Ok(bytes)
}

fn segment(marker: u8, parts: &[&[u8]]) -> Coded<Vec<u8>> {
    let body = parts.concat();
    let length =
        u16::try_from(body.len() + 2).or(Err("the credits, or the list of pictures, are too long for a JPEG"))?;
    Ok([&[0xff, marker], &length.to_be_bytes(), &body[..]].concat())
}

/// Joins JPEGs into an MPO, whose first picture lists them all.
fn with_index(mut pictures: Vec<Vec<u8>>, types: &[u32]) -> Coded<Vec<u8>> {
    let at = headers(&pictures[0]).find(|it| !matches!(it.marker, APP0 | APP1)).map_or(2, |it| it.start);
    // The index is part of the first picture, so the entries depend on its length, which does not depend on them.
    let index = |index_length: usize| {
        let base = at + 4 + INDEX_PREFIX.len();
        let (mut entries, mut start) = (Vec::new(), 0);
        for (number, (picture, &kind)) in pictures.iter().zip(types).enumerate() {
            let length = picture.len() + if number == 0 { index_length } else { 0 };
            let (kind, offset) = match number {
                0 if u64::from(types[1] >> 16) == VIEW => (types[1], 0),
                0 => ((PRIMARY as u32) << 16, 0),
                _ => (kind, u32::try_from(start - base).or(Err("an MPO holds at most 4 GiB"))?),
            };
            entries.extend([kind, length as u32, offset, 0].into_iter().flat_map(u32::to_le_bytes));
            start += length;
        }
        let (mut fields, mut file) = (Fields::default(), HEADER.to_vec());
        fields.bytes(tag::MPO_VERSION, kind::UNDEFINED, b"0100");
        fields.longs(tag::MPO_COUNT, &[pictures.len()]);
        fields.bytes(tag::MPO_ENTRIES, kind::UNDEFINED, &entries);
        fields.append_after(FIRST_LINK, &mut file);
        segment(APP2, &[INDEX_PREFIX, &file])
    };
    let index = index(index(0)?.len())?;
    pictures[0].splice(at..at, index);
    Ok(pictures.concat())
}
