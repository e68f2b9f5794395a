//! PNG, which is animated if there are several pictures.

use png::{BitDepth, ColorType, Compression, Encoder, Filter, Info, PixelDimensions, Unit, chunk};

use super::palette::Indexed;
use super::sheet::{Patch, Sheet, alike, packed};
use crate::decode::Coded;
use crate::decode::origin::{Coding, SRGB_CODES};
use crate::decode::raster::Raster;

pub(super) fn encode(sheets: Vec<Sheet>) -> Coded<Vec<u8>> {
    let mut sheets = alike(sheets.into_iter().map(Sheet::into_whole_bytes).collect());
    sheets.iter_mut().for_each(|sheet| sheet.raster.swap_bytes());
    let first = &sheets[0];
    let mut info = info_of(first);
    let narrow = if sheets.len() == 1 { narrowed(first, &mut info) } else { None };
    let colour_codes = first.origin.colour_codes.filter(|&codes| codes != SRGB_CODES && info.palette.is_none());

    let mut bytes = Vec::new();
    let mut encoder = Encoder::with_info(&mut bytes, info)?;
    // Tight packing is several times slower, so it is only for inputs that were packed so.
    let is_tight =
        first.origin.has_palette || matches!(first.origin.coding, Coding::Png { is_tightly_packed: true, .. });
    encoder.set_compression(if is_tight || narrow.is_some() { Compression::Balanced } else { Compression::Fast });
    encoder.set_filter(if narrow.is_some() { Filter::NoFilter } else { Filter::Adaptive });
    if sheets.len() > 1 {
        encoder.set_animated(sheets.len() as u32, first.timing().plays)?;
    }
    if let Some(credits) = first.credits {
        encoder.add_itxt_chunk("XML:com.adobe.xmp".into(), credits.xmp())?;
    }
    let mut writer = encoder.write_header()?;
    if let Some([primaries, transfer]) = colour_codes {
        writer.write_chunk(chunk::cICP, &[primaries, transfer, 0, 1])?;
    }
    if let [only] = &sheets[..] {
        writer.write_image_data(narrow.as_ref().unwrap_or(&only.raster.bytes))?;
    } else {
        let mut previous: Option<&Raster> = None;
        for sheet in &sheets {
            let patch = Patch::of(&sheet.raster, previous.replace(&sheet.raster));
            let milliseconds = (sheet.timing().delay.as_secs_f64() * 1000.0).round();
            let (delay, unit) = if milliseconds <= 65535.0 { (milliseconds, 1000) } else { (milliseconds / 1000.0, 1) };
            writer.set_frame_delay(delay as u16, unit)?;
            writer.reset_frame_position()?;
            writer.set_frame_dimension(patch.size.width as u32, patch.size.height as u32)?;
            writer.set_frame_position(patch.left as u32, patch.top as u32)?;
            writer.write_image_data(&patch.cut(&sheet.raster).bytes)?;
        }
    }
    writer.finish()?;
    Ok(bytes)
}

fn info_of<'a>(sheet: &Sheet<'a>) -> Info<'a> {
    let raster = &sheet.raster;
    let mut info = Info::with_size(raster.size.width as u32, raster.size.height as u32);
    let kinds = [ColorType::Grayscale, ColorType::GrayscaleAlpha, ColorType::Rgb, ColorType::Rgba];
    info.color_type = kinds[raster.channels - 1];
    info.bit_depth = if raster.depth > 8 { BitDepth::Sixteen } else { BitDepth::Eight };
    info.icc_profile = sheet.profile().map(Into::into);
    info.exif_metadata = sheet.credits.map(|credits| credits.exif(None).into());
    info.pixel_dims = sheet.origin.resolution.map(|per_inch| {
        let [xppu, yppu] = per_inch.map(|pixels| (pixels / 0.0254).round() as u32);
        PixelDimensions { xppu, yppu, unit: Unit::Meter }
    });
    if let Coding::Png { gamma, chromaticities, srgb, .. } = sheet.origin.coding {
        info.source_gamma = gamma;
        info.source_chromaticities = chromaticities;
        info.srgb = srgb.filter(|_| info.icc_profile.is_none());
    }
    info
}

/// The rows as indices or as samples of under 8 bits, if the input was so and the picture still fits. Sets `info` to match.
fn narrowed(sheet: &Sheet, info: &mut Info) -> Option<Vec<u8>> {
    let width = sheet.raster.size.width;
    let (bits, rows) = match Indexed::like_input(sheet) {
        Some(indexed) => {
            let alphas: Vec<u8> =
                indexed.colours.iter().map(|colour| colour[3]).take_while(|&alpha| alpha < 255).collect();
            info.color_type = ColorType::Indexed;
            info.palette = Some(indexed.rgb().into_flattened().into());
            info.trns = (!alphas.is_empty()).then(|| alphas.into());
            (indexed.bits(sheet), packed(&indexed.indices, width, indexed.bits(sheet)))
        }
        None => sheet.packed_bits().map(|bits| (bits, packed(&sheet.raster.bytes, width, bits)))?,
    };
    info.bit_depth = BitDepth::from_u8(bits as u8).expect("the bits divide a byte");
    Some(rows)
}
