//! PNG, still or animated.

use std::io::{Cursor, ErrorKind};

use image::AnimationDecoder;
use image::codecs::png::PngDecoder;
use kestrel_cv::geometry::Size;
use png::{ColorType, DecodeOptions, Decoder, DecodingError, Info, Limits, Transformations, Unit};

use super::animation::push_frames;
use super::metadata::{Metadata, offer};
use super::origin::{Coding, Origin};
use super::pages::{Page, Pages};
use super::raster::Raster;
use super::{CUT_SHORT, Coded, check_memory, explain};

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;
/// For all that is not pixels.
const MAX_OTHER_BYTES: usize = 256 << 20;
const MAX_TEXT_BYTES: usize = 4 << 20;

pub(super) fn decode(bytes: &[u8], pages: &mut Pages) -> Coded<()> {
    let damaged = |error| match error {
        DecodingError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => CUT_SHORT.into(),
        other => format!("the PNG is damaged: {other}"),
    };
    let mut decoder = Decoder::new_with_options(Cursor::new(bytes), DecodeOptions::default());
    decoder.set_limits(Limits { bytes: MAX_OTHER_BYTES });
    decoder.set_transformations(Transformations::EXPAND);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let size = Size::new(width as usize, height as usize);
    pages.expect(1, size, 1)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let length = reader.output_buffer_size().ok_or(CUT_SHORT)?;
    check_memory(2 * length)?;
    let mut samples = vec![0; length];
    let output = reader.next_frame(&mut samples).map_err(damaged)?;
    // The orientation may follow the pixels. A file that ends badly after them is still a whole picture.
    reader.finish().ok();
    let (metadata, origin) = (metadata_of(reader.info()), origin_of(reader.info(), bytes));

    match reader.info().animation_control.filter(|it| it.num_frames > 1 || reader.info().frame_control.is_none()) {
        Some(_) if output.bit_depth as u8 > 8 => Err("animated PNG with 16-bit samples cannot be read".into()),
        Some(animation) => {
            let count = animation.num_frames as usize;
            pages.expect(count, size, 4)?;
            let frames = PngDecoder::new(Cursor::new(bytes)).and_then(PngDecoder::apng).map_err(explain)?.into_frames();
            push_frames(frames, (count, size), animation.num_plays, &metadata, &origin, pages)
        }
        None => {
            let mut raster = Raster::new(size, output.color_type.samples(), output.bit_depth as u32, samples)?;
            raster.swap_bytes();
            pages.push(Page::new(raster, metadata, origin))
        }
    }
}

fn origin_of(info: &Info, bytes: &[u8]) -> Origin {
    // The top two bits of a zlib stream's second byte say how hard its writer tried.
    let effort = chunks(bytes).find(|(name, _)| name == b"IDAT").and_then(|(_, body)| Some(body.get(1)? >> 6));
    let resolution = info.pixel_dims.filter(|it| it.unit == Unit::Meter);
    Origin {
        coding: Coding::Png {
            is_tightly_packed: effort > Some(0),
            gamma: info.gama_chunk,
            chromaticities: info.chrm_chunk,
            srgb: info.srgb,
        },
        is_grey: matches!(info.color_type, ColorType::Grayscale | ColorType::GrayscaleAlpha),
        has_palette: info.color_type == ColorType::Indexed,
        packed_bits: Some(info.bit_depth as u32).filter(|&bits| bits < 8),
        profile: info.icc_profile.as_deref().map(<[u8]>::to_vec),
        colour_codes: info.coding_independent_code_points.map(|it| [it.color_primaries, it.transfer_function]),
        resolution: resolution.map(|it| [it.xppu, it.yppu].map(|pixels| f64::from(pixels) / INCHES_PER_METRE)),
        ..Origin::default()
    }
}

/// The name and body of each chunk.
fn chunks(bytes: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    let mut rest = bytes.get(8..).unwrap_or_default();
    std::iter::from_fn(move || {
        let (length, after) = rest.split_first_chunk()?;
        let (name, after) = after.split_first_chunk()?;
        let (body, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        rest = after.get(4..)?;
        Some((*name, body))
    })
}

fn metadata_of(info: &Info) -> Metadata {
    let mut metadata = Metadata::default();
    info.exif_metadata.iter().for_each(|exif| metadata.add_exif(exif));
    // A text is unpacked only if its keyword is of use.
    let mut add = |keyword: &str, text: &dyn Fn() -> Option<String>| {
        let text = || text().unwrap_or_default();
        match keyword {
            "Raw profile type exif" | "Raw profile type APP1" => metadata.add_exif(&raw_profile(&text())),
            "XML:com.adobe.xmp" => metadata.add_xmp(text().as_bytes()),
            "Author" => offer(&mut metadata.credits.author, &text()),
            "Copyright" => offer(&mut metadata.credits.copyright, &text()),
            "Description" => offer(&mut metadata.credits.caption, &text()),
            "Creation Time" => metadata.credits.offer_date(&text()),
            _ => {}
        }
    };
    for chunk in &info.uncompressed_latin1_text {
        add(&chunk.keyword, &|| Some(chunk.text.clone()));
    }
    for chunk in &info.compressed_latin1_text {
        add(&chunk.keyword, &|| {
            let mut chunk = chunk.clone();
            chunk.decompress_text_with_limit(MAX_TEXT_BYTES).and_then(|()| chunk.get_text()).ok()
        });
    }
    for chunk in &info.utf8_text {
        add(&chunk.keyword, &|| {
            let mut chunk = chunk.clone();
            chunk.decompress_text_with_limit(MAX_TEXT_BYTES).and_then(|()| chunk.get_text()).ok()
        });
    }
    metadata
}

/// ImageMagick and GIMP store EXIF as text: a name, a length, and then lines of hexadecimal digits.
fn raw_profile(text: &str) -> Vec<u8> {
    let digits = text.split_ascii_whitespace().skip(2).flat_map(str::chars).map_while(|digit| digit.to_digit(16));
    digits.collect::<Vec<_>>().as_chunks().0.iter().map(|[high, low]| (high << 4 | low) as u8).collect()
}
