//! Frames with alpha. Under their transparent pixels lies whatever was erased, such as the room behind a speaker.

use kestrel_cv::Result;
use kestrel_cv::pixels::Frame;

/// Makes fully transparent pixels black.
pub(super) fn forget_erased(frame: &mut Frame) -> Result<()> {
    fade(frame, |alpha, opaque| if alpha == 0 { 0 } else { opaque })
}

/// Gives each pixel the colour that it shows on black, for an encoder that drops alpha.
pub(super) fn flatten(frame: &mut Frame) -> Result<()> {
    fade(frame, |alpha, _| alpha)
}

/// Whether ffmpeg's planes of this name have alpha.
pub(super) fn is_in(pixel_format: &str) -> bool {
    ["yuva", "ya", "ayuv", "gbrap", "rgba", "bgra", "argb", "abgr"].iter().any(|start| pixel_format.starts_with(start))
}

/// Each sample keeps `share(alpha, opaque) / opaque` of its distance from black.
fn fade(frame: &mut Frame, share: impl Fn(i64, i64) -> i64) -> Result<()> {
    let (size, format) = (frame.size(), frame.format());
    if !format.has_alpha() {
        return Ok(());
    }
    let channels = format.channels(size);
    let alpha = channels[3];
    let (bytes, step, opaque) = (frame.bytes_mut()?, format.sample_bytes(), i64::from(format.max_sample()));
    let read = |bytes: &[u8], index: usize| match step {
        1 => i64::from(bytes[index]),
        _ => i64::from(u16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]])),
    };
    for (number, channel) in channels[..3].iter().enumerate() {
        let (black, grid, [across, down]) = (i64::from(format.black(number)), channel.size(size), channel.shifts);
        for y in 0..grid.height {
            let rows = [y << down, (((y + 1) << down) - 1).min(size.height - 1)];
            for x in 0..grid.width {
                // A chroma sample stays if any of its pixels shows.
                let columns = [x << across, (((x + 1) << across) - 1).min(size.width - 1)];
                let in_row =
                    |row| read(bytes, alpha.index(columns[0], row)).max(read(bytes, alpha.index(columns[1], row)));
                let kept = share(in_row(rows[0]).max(in_row(rows[1])), opaque);
                if kept < opaque {
                    let index = channel.index(x, y);
                    let sample = (black + (read(bytes, index) - black) * kept / opaque) as u16;
                    bytes[index * step..][..step].copy_from_slice(&sample.to_le_bytes()[..step]);
                }
            }
        }
    }
    Ok(())
}
