//! HEIC and AVIF, through the system's libheif.

use std::ffi::{c_int, c_void};
use std::{ptr, slice};

use super::lossy;
use super::sheet::Sheet;
use crate::decode::Coded;
use crate::decode::format::Format;
use crate::decode::heif::library::{
    CHANNEL_INTERLEAVED, COLOUR_SPACE_RGB, ColourCodes, EncodingOptions, Libheif, Object, Owned, Status, Writer, chroma,
};
use crate::decode::origin::SRGB_CODES;

const USUAL_QUALITY: u8 = 56;
/// The most that the common encoders take.
const MAX_DEPTH: u32 = 12;
/// Version 1.15 makes its AV1 encoder abort the process at 10 bits. Before this one, such pictures get 12.
const TRUSTED_VERSION: u32 = 0x0111_0000;

fn codec(format: Format) -> c_int {
    if format == Format::Avif { 4 } else { 1 }
}

/// The library, if it can write `format`.
pub(super) fn with_encoder(format: Format) -> Coded<&'static Libheif> {
    let heif = Libheif::get()?;
    // SAFETY: the function only looks a number up.
    if unsafe { (heif.heif_have_encoder_for_format)(codec(format)) } == 0 {
        let plugin = if format == Format::Avif { "aomenc" } else { "x265" };
        return Err(format!("libheif has no encoder for {}: install libheif-plugin-{plugin}", format.name()).into());
    }
    Ok(heif)
}

pub(super) fn encode(sheets: Vec<Sheet>, format: Format, quality: Option<u8>) -> Coded<Vec<u8>> {
    let heif = with_encoder(format)?;
    // SAFETY: the function only returns a constant.
    let avoids_10_bits = format == Format::Avif && unsafe { (heif.heif_get_version_number)() } < TRUSTED_VERSION;
    let mut prepared = Vec::new();
    for sheet in sheets {
        let depth = match sheet.raster.depth {
            8 => 8,
            9 | 10 if !avoids_10_bits => 10,
            _ => MAX_DEPTH,
        };
        prepared.push(sheet.map(|raster| raster.into_depth(depth).into_colour()));
    }
    lossy::like_input(&prepared, quality, USUAL_QUALITY, |quality| encode_at(heif, &prepared, format, quality))
}

fn encode_at(heif: &Libheif, sheets: &[Sheet], format: Format, quality: u8) -> Coded<Vec<u8>> {
    let mut bytes = Vec::<u8>::new();
    // SAFETY: each object is released by its own function, and the context last. Every buffer has the length that is
    // stated, the options start like `EncodingOptions`, and `append` is given the vector that it expects.
    unsafe {
        let context = Owned::new((heif.heif_context_alloc)(), heif.heif_context_free)?;
        let make = |encoder| (heif.heif_context_get_encoder_for_format)(context.get(), codec(format), encoder);
        let encoder = Owned::made(make, heif.heif_encoder_release)?;
        (heif.heif_encoder_set_lossy_quality)(encoder.get(), quality.into()).check()?;
        // The default settings take many seconds for a photo. An encoder refuses the one that is not its own.
        for (name, value) in [(c"preset", c"veryfast"), (c"speed", c"8")] {
            let _ = (heif.heif_encoder_set_parameter)(encoder.get(), name.as_ptr(), value.as_ptr());
        }
        for sheet in sheets {
            let (image, codes) = (image_of(heif, sheet)?, colour_codes_of(heif, sheet)?);
            let options = Owned::new((heif.heif_encoding_options_alloc)(), heif.heif_encoding_options_free)?;
            if let Some(codes) = &codes {
                (heif.heif_image_set_nclx_color_profile)(image.get(), codes.get()).check()?;
                // Without these, the codes reach only the compressed data, where few programs look.
                let fields = options.get().cast::<EncodingOptions>();
                if (*fields).version >= 4 {
                    ((*fields).colour_codes, (*fields).omits_colour_codes) = (codes.get(), 0);
                }
            }
            let make = |handle| {
                (heif.heif_context_encode_image)(context.get(), image.get(), encoder.get(), options.get(), handle)
            };
            let handle = Owned::made(make, heif.heif_image_handle_release)?;
            if let Some(credits) = sheet.credits {
                let blocks = [
                    (heif.heif_context_add_exif_metadata, credits.exif(None)),
                    (heif.heif_context_add_XMP_metadata, credits.xmp().into()),
                ];
                for (add, block) in blocks {
                    add(context.get(), handle.get(), block.as_ptr(), c_int::try_from(block.len())?).check()?;
                }
            }
        }
        (heif.heif_context_write)(context.get(), &Writer { version: 1, write: append }, (&raw mut bytes).cast())
            .check()?;
    }
    Ok(bytes)
}

/// # Safety
/// `data` has `length` bytes, and `file` points to a `Vec<u8>` that nothing else is using.
unsafe extern "C" fn append(_: Object, data: *const u8, length: usize, file: *mut c_void) -> Status {
    // SAFETY: the caller's promise.
    unsafe { (*file.cast::<Vec<u8>>()).extend_from_slice(slice::from_raw_parts(data, length)) };
    Status::OK
}

fn image_of(heif: &Libheif, sheet: &Sheet) -> Coded<Owned> {
    let raster = &sheet.raster;
    let (width, height) = (raster.size.width as c_int, raster.size.height as c_int);
    // SAFETY: the image is alive. Its plane has `stride` bytes for each row, and a row is written only if it fits in those.
    unsafe {
        let layout = chroma(raster.depth > 8, raster.has_alpha());
        let image = Owned::made(
            |image| (heif.heif_image_create)(width, height, COLOUR_SPACE_RGB, layout, image),
            heif.heif_image_release,
        )?;
        (heif.heif_image_add_plane)(image.get(), CHANNEL_INTERLEAVED, width, height, raster.depth as c_int).check()?;
        let mut stride = 0;
        let plane = (heif.heif_image_get_plane)(image.get(), CHANNEL_INTERLEAVED, &raw mut stride);
        let stride = stride.max(0) as usize;
        if plane.is_null() || stride < raster.row_bytes() {
            return Err("libheif gave no room for the pixels".into());
        }
        for (y, row) in raster.bytes.chunks(raster.row_bytes()).take(raster.size.height).enumerate() {
            ptr::copy_nonoverlapping(row.as_ptr(), plane.add(y * stride), row.len());
        }
        if let Some(profile) = sheet.profile() {
            (heif.heif_image_set_raw_color_profile)(image.get(), c"prof".as_ptr(), profile.as_ptr(), profile.len())
                .check()?;
        }
        Ok(image)
    }
}

/// The input's colour codes, if they are not sRGB's. Some versions of macOS refuse a file that states any.
fn colour_codes_of(heif: &Libheif, sheet: &Sheet) -> Coded<Option<Owned>> {
    let Some([primaries, transfer]) = sheet.origin.colour_codes.filter(|&codes| codes != SRGB_CODES) else {
        return Ok(None);
    };
    // SAFETY: the structure is ours to free, and starts like `ColourCodes`.
    unsafe {
        let owned = Owned::new((heif.heif_nclx_color_profile_alloc)(), heif.heif_nclx_color_profile_free)?;
        let codes = &mut *owned.get().cast::<ColourCodes>();
        (codes.primaries, codes.transfer) = (primaries.into(), transfer.into());
        Ok(Some(owned))
    }
}
