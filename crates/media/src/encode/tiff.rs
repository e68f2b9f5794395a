//! TIFF, with a page for each picture, compressed as its input was.

use std::io::Write;

use fax::{Color, VecWriter};
use libjpeg_turbo_rs::Subsampling;
use weezl::BitOrder;

use super::directory::{FIRST_LINK, Fields, HEADER};
use super::palette::Indexed;
use super::sheet::{Sheet, packed};
use super::{jpeg, lossy};
use crate::decode::Coded;
use crate::decode::directory::{kind, tag};
use crate::decode::origin::Coding;
use crate::decode::raster::Raster;
use crate::decode::tiff::compression::{self, *};
use crate::decode::tiff::{PLAIN_ALPHA, interpretation};

const STRIP_BYTES: usize = 1 << 18;
const USUAL_QUALITY: u8 = 80;
const LONGEST_RUN: usize = 128;

pub(super) fn encode(sheets: Vec<Sheet>, quality: Option<u8>) -> Coded<Vec<u8>> {
    let (mut file, mut link) = (HEADER.to_vec(), FIRST_LINK);
    for sheet in sheets {
        let mut fields = Fields::default();
        describe(&sheet, &mut fields, &mut file);
        let strips = strips(sheet.into_whole_bytes(), quality, &mut fields)?;
        let mut offsets = Vec::new();
        for strip in &strips {
            offsets.push(file.len());
            file.extend(strip);
        }
        fields.longs(tag::STRIP_OFFSETS, &offsets);
        fields.longs(tag::STRIP_LENGTHS, &strips.iter().map(Vec::len).collect::<Vec<_>>());
        link = fields.append_after(link, &mut file);
        if u32::try_from(file.len()).is_err() {
            return Err("a TIFF holds at most 4 GiB".into());
        }
    }
    Ok(file)
}

/// Sets the fields that do not depend on how the pixels are stored.
fn describe(sheet: &Sheet, fields: &mut Fields, file: &mut Vec<u8>) {
    fields.longs(tag::WIDTH, &[sheet.raster.size.width]);
    fields.longs(tag::HEIGHT, &[sheet.raster.size.height]);
    if let Some(profile) = sheet.profile() {
        fields.bytes(tag::PROFILE, kind::UNDEFINED, profile);
    }
    if let Some([across, down]) = sheet.origin.resolution {
        fields.ratio(tag::X_RESOLUTION, across);
        fields.ratio(tag::Y_RESOLUTION, down);
        fields.shorts(tag::RESOLUTION_UNIT, &[2]);
    }
    if let Some(credits) = sheet.credits {
        credits.add_fields(fields, file);
        fields.bytes(tag::XMP, kind::BYTE, credits.xmp().as_bytes());
    }
}

/// The input's compression if it can hold the picture, and whether to use the predictor.
fn choose_compression(sheet: &Sheet) -> (u16, bool) {
    let Coding::Tiff { compression, has_predictor, .. } = sheet.origin.coding else { return (LZW, true) };
    match compression {
        FAX_RUNS | FAX_GROUP_3 | FAX_GROUP_4 if sheet.packed_bits() == Some(1) => (FAX_GROUP_4, false),
        JPEG if sheet.raster.depth == 8 && !sheet.raster.has_alpha() => (JPEG, false),
        NONE | PACK_BITS | LZW | DEFLATE => (compression, has_predictor),
        OLD_DEFLATE => (DEFLATE, has_predictor),
        _ => (DEFLATE, compression == JPEG),
    }
}

/// Compresses the pixels, and sets the fields that say how.
fn strips(sheet: Sheet, quality: Option<u8>, fields: &mut Fields) -> Coded<Vec<Vec<u8>>> {
    let (compression, has_predictor) = choose_compression(&sheet);
    let (size, is_grey) = (sheet.raster.size, sheet.raster.is_grey());
    let indexed = Indexed::like_input(&sheet).filter(|_| !sheet.raster.has_alpha());
    let (interpretation, bits, channels) = match (&indexed, compression) {
        (Some(indexed), _) => (interpretation::PALETTE, indexed.bits(&sheet), 1),
        (None, FAX_GROUP_4) => (interpretation::WHITE_IS_ZERO, 1, 1),
        (None, JPEG) if !is_grey => (interpretation::YCBCR, 8, 3),
        (None, _) => {
            let interpretation = if is_grey { interpretation::BLACK_IS_ZERO } else { interpretation::RGB };
            (interpretation, sheet.packed_bits().unwrap_or(sheet.raster.depth), sheet.raster.channels)
        }
    };
    fields.shorts(tag::COMPRESSION, &[compression]);
    fields.shorts(tag::INTERPRETATION, &[interpretation]);
    fields.shorts(tag::BITS, &vec![bits as u16; channels]);
    fields.shorts(tag::SAMPLES, &[channels as u16]);
    fields.longs(tag::ROWS_PER_STRIP, &[size.height]);
    if sheet.raster.has_alpha() {
        fields.shorts(tag::EXTRA_SAMPLES, &[PLAIN_ALPHA]);
    }

    let rows = match (indexed, compression) {
        (Some(indexed), _) => {
            let level =
                |at: usize| indexed.colours.get(at % (1 << bits)).map_or(0, |it| 257 * u16::from(it[at >> bits]));
            fields.shorts(tag::COLOUR_MAP, &(0..3 << bits).map(level).collect::<Vec<_>>());
            packed(&indexed.indices, size.width, bits)
        }
        (None, FAX_GROUP_4) => return Ok(vec![fax_rows(&sheet.raster)?]),
        (None, JPEG) => {
            if !is_grey {
                fields.shorts(tag::CHROMA_SAMPLING, &[1, 1]);
            }
            let encode = |quality| jpeg::compress(&sheet.raster, quality, Subsampling::S444, false);
            return Ok(vec![lossy::like_input(std::slice::from_ref(&sheet), quality, USUAL_QUALITY, encode)?]);
        }
        (None, _) if bits < 8 => packed(&sheet.raster.bytes, size.width, bits),
        (None, _) if has_predictor && compression::takes_predictor(compression) => {
            fields.shorts(tag::PREDICTOR, &[2]);
            differences(sheet.raster).bytes
        }
        (None, _) => sheet.raster.bytes,
    };
    let row_bytes = rows.len() / size.height;
    let rows_per_strip = (STRIP_BYTES / row_bytes).clamp(1, size.height);
    fields.longs(tag::ROWS_PER_STRIP, &[rows_per_strip]);
    rows.chunks(rows_per_strip * row_bytes).map(|strip| compress(strip, row_bytes, compression)).collect()
}

/// Each sample less the one of the pixel to its left.
fn differences(mut raster: Raster) -> Raster {
    let row_samples = raster.size.width * raster.channels;
    for start in (0..raster.size.height).map(|y| y * row_samples) {
        for at in (start + raster.channels..start + row_samples).rev() {
            raster.set_sample(at, raster.sample(at).wrapping_sub(raster.sample(at - raster.channels)));
        }
    }
    raster
}

fn compress(strip: &[u8], row_bytes: usize, compression: u16) -> Coded<Vec<u8>> {
    Ok(match compression {
        LZW => weezl::encode::Encoder::with_tiff_size_switch(BitOrder::Msb, 8).encode(strip)?,
        DEFLATE => {
            let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
            encoder.write_all(strip)?;
            encoder.finish()?
        }
        PACK_BITS => strip.chunks(row_bytes).flat_map(packed_runs).collect(),
        _ => strip.to_vec(),
    })
}

/// PackBits. Three or more equal bytes become a run.
fn packed_runs(mut row: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Some(&first) = row.first() {
        let reach = &row[..row.len().min(LONGEST_RUN)];
        let mut length = reach.windows(3).position(|next| next == [next[0]; 3]).unwrap_or(reach.len());
        if length > 0 {
            bytes.push(length as u8 - 1);
            bytes.extend(&row[..length]);
        } else {
            length = reach.iter().take_while(|&&byte| byte == first).count();
            bytes.extend([1_u8.wrapping_sub(length as u8), first]);
        }
        row = &row[length..];
    }
    bytes
}

fn fax_rows(raster: &Raster) -> Coded<Vec<u8>> {
    let mut encoder = fax::encoder::Encoder::new(VecWriter::new());
    for row in raster.bytes.chunks(raster.size.width) {
        encoder.encode_line(
            row.iter().map(|&level| if level == 0 { Color::Black } else { Color::White }),
            row.len() as u16,
        )?;
    }
    Ok(encoder.finish()?.finish())
}
