//! Masks and borders become transparency, so that the rest of a mosaic knows one way of leaving pixels out.

use crate::Result;
use crate::pixels::{Frame, FrameFormat, Image, PixelFormat, Planes};

/// White where a frame is more than half opaque, unless that is everywhere.
pub fn visible(frame: &Frame) -> Result<Option<Image>> {
    let (size, format) = (frame.size(), frame.format());
    if !format.has_alpha() {
        return Ok(None);
    }
    let (alpha, bytes) = (format.channels(size)[3], frame.bytes()?);
    let (start, step, half) = (alpha.start as usize, alpha.column_step as usize, format.max_sample() / 2);
    let shade = |alpha: u16| if alpha > half { 255 } else { 0 };
    let shades: Vec<u8> = match format.sample_bytes() {
        1 => bytes[start..].iter().step_by(step).map(|&alpha| shade(alpha.into())).collect(),
        _ => bytes.as_chunks().0[start..].iter().step_by(step).map(|&alpha| shade(u16::from_le_bytes(alpha))).collect(),
    };
    shades.contains(&0).then(|| Image::new(size.width, size.height, PixelFormat::Grey, shades)).transpose()
}

/// Makes an interleaved frame transparent where `mask` is black.
pub fn erase(frame: &mut Frame, mask: &Image) -> Result<()> {
    let (format, pixel) = (frame.format(), frame.format().pixel_format());
    let bytes = match format.sample_bytes() {
        1 => erased(frame.bytes()?, pixel, mask, 255),
        _ => erased(frame.bytes()?.as_chunks().0, pixel, mask, format.max_sample().to_le_bytes()).into_flattened(),
    };
    *frame = Frame::new(frame.size(), FrameFormat { planes: Planes::Interleaved(PixelFormat::Rgba), ..format }, bytes)?;
    Ok(())
}

fn erased<T: Copy + Default>(samples: &[T], format: PixelFormat, mask: &Image, opaque: T) -> Vec<T> {
    let [red, green, blue] = format.rgb_offsets();
    let pixels = samples.chunks_exact(format.channels()).zip(mask.pixels()).map(|(pixel, &mask)| {
        [pixel[red], pixel[green], pixel[blue], if mask == 0 { T::default() } else { *pixel.get(3).unwrap_or(&opaque) }]
    });
    pixels.collect::<Vec<_>>().into_flattened()
}

/// Spreads colours two pixels into what is wholly transparent. Sampling reaches that far, and would bring in whatever
/// lies hidden there. `visible` is as [`visible`] gives it.
pub fn bleed(frame: &mut Frame, visible: &Image) -> Result<()> {
    const RUN: usize = 64;
    let (width, sample_bytes, mut is_filled) =
        (visible.width(), frame.format().sample_bytes(), visible.pixels().to_vec());
    let (bytes, pixel_bytes) = (frame.bytes_mut()?, 4 * sample_bytes);
    for step in [1, 1, width, width] {
        let runs = is_filled[step..].chunks(RUN).zip(is_filled.chunks(RUN)).enumerate();
        let at_edge = runs.filter(|(_, (next, own))| **next != own[..next.len()]);
        let edges: Vec<[usize; 2]> = at_edge
            .flat_map(|(run, (next, _))| run * RUN..run * RUN + next.len())
            .filter(|&at| is_filled[at] != is_filled[at + step] && (step > 1 || (at + 1) % width != 0))
            .map(|at| if is_filled[at] > 0 { [at, at + step] } else { [at + step, at] })
            .collect();
        for [from, to] in edges {
            if bytes[to * pixel_bytes..][3 * sample_bytes..pixel_bytes].iter().all(|&alpha| alpha == 0) {
                bytes.copy_within(from * pixel_bytes..from * pixel_bytes + 3 * sample_bytes, to * pixel_bytes);
            }
            is_filled[to] = 255;
        }
    }
    Ok(())
}
