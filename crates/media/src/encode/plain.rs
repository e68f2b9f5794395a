//! BMP and PNM.

use std::io::Write;

use image::ExtendedColorType;
use image::codecs::bmp::BmpEncoder;
use kestrel_cv::{Device, pixels};

use super::palette::Indexed;
use super::sheet::{Sheet, packed};
use crate::decode::Coded;
use crate::decode::raster::Raster;

pub(super) fn encode_bmp(sheet: Sheet) -> Coded<Vec<u8>> {
    let sheet = sheet.map(|raster| if raster.has_alpha() { raster.into_colour() } else { raster }.into_depth(8));
    let (width, height) = (sheet.raster.size.width as u32, sheet.raster.size.height as u32);
    let kind = match sheet.raster.channels {
        1 => ExtendedColorType::L8,
        3 => ExtendedColorType::Rgb8,
        _ => ExtendedColorType::Rgba8,
    };
    let mut bytes = Vec::new();
    let mut encoder = BmpEncoder::new(&mut bytes);
    match Indexed::like_input(&sheet).filter(|_| !sheet.raster.has_alpha()) {
        Some(it) => encoder.encode_with_palette(&it.indices, width, height, ExtendedColorType::L8, Some(&it.rgb()))?,
        None => encoder.encode(&sheet.raster.bytes, width, height, kind)?,
    }
    Ok(bytes)
}

/// `suffix` chooses the kind. Several pictures follow one another.
pub(super) fn encode_pnm(sheets: Vec<Sheet>, suffix: &str) -> Coded<Vec<u8>> {
    let mut bytes = Vec::new();
    for sheet in sheets {
        let sheet = if suffix == "pam" { sheet } else { sheet.map(Raster::without_alpha) };
        let mut sheet = match suffix {
            "ppm" => sheet.map(Raster::into_colour),
            "pgm" | "pbm" if !sheet.raster.is_grey() => {
                let size = sheet.raster.size;
                let grey = pixels::grey(&sheet.raster.into_frame()?, &Device::cpu())?;
                Sheet { raster: Raster::new(size, 1, 8, grey.into_pixels())?, ..sheet }
            }
            _ => sheet,
        };
        let (width, height) = (sheet.raster.size.width, sheet.raster.size.height);
        if suffix == "pbm" || suffix == "pnm" && sheet.packed_bits() == Some(1) {
            let is_black: Vec<u8> =
                sheet.raster.into_depth(8).bytes.iter().map(|&level| u8::from(level < 128)).collect();
            writeln!(bytes, "P4\n{width} {height}")?;
            bytes.extend(packed(&is_black, width, 1));
            continue;
        }
        sheet = sheet.into_whole_bytes();
        let (channels, white) = (sheet.raster.channels, sheet.raster.max_sample());
        if suffix == "pam" {
            let kind = ["GRAYSCALE", "GRAYSCALE_ALPHA", "RGB", "RGB_ALPHA"][channels - 1];
            writeln!(
                bytes,
                "P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH {channels}\nMAXVAL {white}\nTUPLTYPE {kind}\nENDHDR"
            )?;
        } else {
            writeln!(bytes, "P{}\n{width} {height}\n{white}", if channels == 1 { 5 } else { 6 })?;
        }
        sheet.raster.swap_bytes();
        bytes.extend(sheet.raster.bytes);
    }
    Ok(bytes)
}
