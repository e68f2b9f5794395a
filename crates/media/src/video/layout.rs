//! The planes that raw frames cross the pipes in, and ffmpeg's names for them.

use kestrel_cv::pixels::{Colours, FrameFormat, PixelFormat, Planes, Sampling};

use super::report;

/// The layout that holds frames of `source` without loss. Of an unknown source, the commonest.
pub(super) fn holding(source: Option<&report::PixelFormat>, colours: Colours) -> FrameFormat {
    let Some(source) = source else { return FrameFormat::new(Planes::Yuv(Sampling::Yuv420), 8, colours) };
    let bits = source.components.iter().map(|component| component.bit_depth).max().unwrap_or(8);
    let depth = [8, 10, 12].into_iter().find(|&depth| depth >= bits).unwrap_or(16);
    let has_alpha = source.is("alpha") && !source.is("palette");
    if source.is("rgb") || source.is("palette") || source.name.starts_with("xyz") || source.components.len() == 2 {
        let pixel = if has_alpha { PixelFormat::Rgba } else { PixelFormat::Rgb };
        return FrameFormat::new(Planes::Interleaved(pixel), if depth == 8 { 8 } else { 16 }, Colours::PICTURE);
    }
    let sampling = match (source.log2_chroma_w, source.log2_chroma_h) {
        _ if source.components.len() == 1 => {
            return FrameFormat::new(Planes::Interleaved(PixelFormat::Grey), depth, colours);
        }
        (0, _) => Sampling::Yuv444,
        (_, 0) => Sampling::Yuv422,
        _ => Sampling::Yuv420,
    };
    FrameFormat::new(if has_alpha { Planes::Yuva(sampling) } else { Planes::Yuv(sampling) }, depth, colours)
}

/// ffmpeg's name for `format`, and the four bytes that stand for it in a container. `None` if it has none.
pub(super) fn identify(format: FrameFormat) -> Option<(String, [u8; 4])> {
    let depth = [8, 10, 12, 16].into_iter().find(|&depth| u32::from(depth) == format.depth)?;
    let deep = |name: &str| if depth == 8 { name.into() } else { format!("{name}{depth}le") };
    let (digits, shifts, code) = match format.sampling() {
        Some(Sampling::Yuv420) => ("420", 11, *b"I420"),
        Some(Sampling::Yuv422) => ("422", 10, *b"Y42B"),
        _ => ("444", 0, *b"444P"),
    };
    Some(match (format.planes, depth) {
        (Planes::Yuv(_), 8) => (format!("yuv{digits}p"), code),
        (Planes::Yuv(_), _) => (deep(&format!("yuv{digits}p")), [b'Y', b'3', shifts, depth]),
        (Planes::Yuva(Sampling::Yuv420), 12) => return None,
        (Planes::Yuva(_), _) => (deep(&format!("yuva{digits}p")), [b'Y', b'4', shifts, depth]),
        (Planes::Interleaved(PixelFormat::Grey), 8) => ("gray".into(), *b"Y800"),
        (Planes::Interleaved(PixelFormat::Grey), _) => (deep("gray"), [b'Y', b'1', 0, depth]),
        _ if !format.colours.is_full_range => return None,
        (Planes::Interleaved(PixelFormat::Rgb), 8) => ("rgb24".into(), *b"RGB\x18"),
        (Planes::Interleaved(PixelFormat::Rgb), 16) => ("rgb48le".into(), *b"RGB\x30"),
        (Planes::Interleaved(PixelFormat::Rgba), 8) => ("rgba".into(), *b"RGBA"),
        (Planes::Interleaved(PixelFormat::Rgba), 16) => ("rgba64le".into(), *b"RBA\x40"),
        _ => return None,
    })
}

/// ffmpeg's name for a format that [`holding`] gave.
pub(super) fn name(format: FrameFormat) -> String {
    identify(format).map(|(name, _)| name).unwrap_or_default()
}

/// Whether two of ffmpeg's names mean the same planes. A `j`, as in `yuvj420p`, only says that the range is full.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    one.replace("yuvj", "yuv") == other.replace("yuvj", "yuv")
}

pub(super) fn range_name(is_full_range: bool) -> &'static str {
    if is_full_range { "pc" } else { "tv" }
}
