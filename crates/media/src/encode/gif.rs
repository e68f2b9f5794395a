//! GIF, which is animated if there are several pictures.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::{CLEAR, Indexed};
use super::sheet::{Patch, Sheet, with_alpha};
use crate::decode::Coded;
use crate::decode::raster::Raster;

/// A frame keeps its commonest colours if they cover this share of it. If not, a palette is made for it.
const EXACT_SHARE: f64 = 0.5;
/// From 1, which makes the best palette, to 30.
const PALETTE_SPEED: i32 = 10;

pub(super) fn encode(sheets: Vec<Sheet>) -> Coded<Vec<u8>> {
    let size = sheets[0].raster.size;
    let mut encoder = Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[])?;
    let is_animated = sheets.len() > 1;
    match sheets[0].timing().plays {
        0 if is_animated => encoder.set_repeat(Repeat::Infinite)?,
        0 | 1 => {}
        plays => encoder.set_repeat(Repeat::Finite((plays - 1).min(u16::MAX.into()) as u16))?,
    }
    // A frame is laid over the one before, so it can hold the changes alone, but then it cannot make a pixel clear.
    let is_opaque = sheets.iter().all(|sheet| sheet.raster.is_opaque());
    let mut previous: Option<Raster> = None;
    for sheet in sheets {
        let delay = if is_animated { (sheet.timing().delay.as_secs_f64() * 100.0).round() as u16 } else { 0 };
        let mut whole = with_alpha(sheet.raster.into_depth(8).into_colour());
        for pixel in whole.bytes.as_chunks_mut().0 {
            *pixel = if pixel[3] < 128 { CLEAR } else { [pixel[0], pixel[1], pixel[2], 255] };
        }
        let patch = Patch::of(&whole, previous.as_ref());
        let mut changes = patch.cut(&whole);
        if let Some(previous) = &previous {
            let before = patch.cut(previous);
            let pairs = changes.bytes.as_chunks_mut().0.iter_mut().zip(before.bytes.as_chunks().0);
            pairs.filter(|(new, old)| new == old).for_each(|(new, _)| *new = CLEAR);
        }
        let dispose = if is_opaque { DisposalMethod::Keep } else { DisposalMethod::Background };
        let (left, top) = (patch.left as u16, patch.top as u16);
        // The index for unchanged pixels must not cost a frame of exactly 256 colours one of them.
        let exact = indexed(&changes, 1.0).or_else(|| previous.as_ref().and_then(|_| indexed(&patch.cut(&whole), 1.0)));
        let frame = exact.or_else(|| indexed(&changes, EXACT_SHARE)).unwrap_or_else(|| {
            Frame::from_rgba_speed(patch.size.width as u16, patch.size.height as u16, &mut changes.bytes, PALETTE_SPEED)
        });
        encoder.write_frame(&Frame { left, top, delay, dispose, ..frame })?;
        previous = is_opaque.then_some(whole);
    }
    Ok(encoder.into_inner()?)
}

fn indexed(rgba: &Raster, share: f64) -> Option<Frame<'static>> {
    let indexed = Indexed::of(rgba.bytes.as_chunks().0, share)?;
    let (palette, clear) = (indexed.rgb().into_flattened(), (indexed.colours[0] == CLEAR).then_some(0));
    Some(Frame::from_palette_pixels(rgba.size.width as u16, rgba.size.height as u16, indexed.indices, palette, clear))
}
