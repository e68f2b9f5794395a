//! GIF, and what it shares with animated PNG and WebP. Each frame is given whole, as a viewer shows it.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frames};
use kestrel_cv::geometry::Size;

use super::metadata::Metadata;
use super::origin::{Origin, Timing};
use super::pages::{Page, Pages};
use super::raster::Raster;
use super::{CUT_SHORT, Coded, check_memory, explain};

/// For each pixel, an animation's decoder holds the canvas, the frame and the result, in RGBA.
pub(super) const CANVAS_BYTES: usize = 3 * 4;

pub(super) fn decode_gif(bytes: &[u8], pages: &mut Pages) -> Coded<()> {
    let damaged = |error| match error {
        gif::DecodingError::UnexpectedEof | gif::DecodingError::Io(_) => CUT_SHORT.into(),
        other => format!("the GIF is damaged: {other}"),
    };
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut headers = options.read_info(bytes).map_err(damaged)?;
    let mut count = 0;
    // Whatever follows the last frame does not matter, and a frame that is cut short fails when it is decoded.
    while count < pages.room()
        && let Ok(Some(frame)) = headers.next_frame_info()
    {
        super::check_size(frame.width.max(1).into(), frame.height.max(1).into())?;
        count += 1;
    }
    let size = Size::new(headers.width().into(), headers.height().into());
    pages.expect(count, size, 4)?;
    let plays = match headers.repeat() {
        gif::Repeat::Infinite => 0,
        gif::Repeat::Finite(repeats) => u32::from(repeats) + 1,
    };
    let frames = GifDecoder::new(Cursor::new(bytes)).map_err(explain)?.into_frames();
    let origin = Origin { has_palette: true, ..Origin::default() };
    push_frames(frames, (count.max(1), size), plays, &Metadata::default(), &origin, pages)
}

pub(super) fn push_frames(
    frames: Frames,
    (count, size): (usize, Size),
    plays: u32,
    metadata: &Metadata,
    origin: &Origin,
    pages: &mut Pages,
) -> Coded<()> {
    check_memory(CANVAS_BYTES * size.area())?;
    for frame in frames.take(count.min(pages.room())) {
        let frame = frame.map_err(explain)?;
        let timing = Some(Timing { delay: frame.delay().into(), plays });
        let pixels = frame.into_buffer();
        let raster =
            Raster::new(Size::new(pixels.width() as usize, pixels.height() as usize), 4, 8, pixels.into_raw())?;
        let raster = if raster.is_opaque() { raster.without_alpha() } else { raster };
        pages.push(Page::new(raster, metadata.clone(), Origin { timing, ..origin.clone() }))?;
    }
    Ok(())
}
