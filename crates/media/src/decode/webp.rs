//! WebP, still or animated.

use std::io::Cursor;
use std::time::Duration;

use image_webp::{DecodingError, LoopCount, WebPDecoder};
use kestrel_cv::geometry::Size;

use super::animation::CANVAS_BYTES;
use super::metadata::Metadata;
use super::origin::{Coding, Origin, Timing};
use super::pages::{Page, Pages};
use super::raster::Raster;
use super::{CUT_SHORT, Coded, check_memory};

pub(super) fn decode(bytes: &[u8], pages: &mut Pages) -> Coded<()> {
    let damaged = |error| match error {
        DecodingError::IoError(_) => CUT_SHORT.into(),
        other => format!("the WebP is damaged: {other}"),
    };
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    decoder.set_memory_limit(bytes.len());
    let size = Size::new(decoder.dimensions().0 as usize, decoder.dimensions().1 as usize);
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let count = if decoder.is_animated() { decoder.num_frames() as usize } else { 1 };
    pages.expect(count, size, channels)?;
    check_memory(size.area() * if decoder.is_animated() { CANVAS_BYTES } else { 4 + channels })?;

    let mut metadata = Metadata::default();
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let xmp = decoder.xmp_metadata().ok().flatten().unwrap_or_default();
    metadata.add_exif(&exif);
    metadata.add_xmp(&xmp);
    let profile = decoder.icc_profile().ok().flatten();
    let picture_bytes = bytes.len().saturating_sub(exif.len() + xmp.len() + profile.as_ref().map_or(0, Vec::len));
    let bytes_per_pixel = picture_bytes as f64 / (count as f64 * size.area() as f64);
    let coding = if decoder.is_lossy() { Coding::Lossy { bytes_per_pixel } } else { Coding::LosslessWebP };
    let mut origin = Origin { coding, profile, ..Origin::default() };
    let plays = match decoder.loop_count() {
        LoopCount::Forever => 0,
        LoopCount::Times(plays) => plays.get().into(),
    };

    for _ in 0..count.min(pages.room()) {
        let mut samples = vec![0; size.area() * channels];
        if decoder.is_animated() {
            // Viewers clear to transparency, and not to the colour that the file suggests.
            decoder.set_background_color([0; 4]).map_err(damaged)?;
            let milliseconds = decoder.read_frame(&mut samples).map_err(damaged)?;
            origin.timing = Some(Timing { delay: Duration::from_millis(milliseconds.into()), plays });
        } else {
            decoder.read_image(&mut samples).map_err(damaged)?;
        }
        pages.push(Page::new(Raster::new(size, channels, 8, samples)?, metadata.clone(), origin.clone()))?;
    }
    Ok(())
}
