//! The largest rectangle that the pictures fill.

use crate::Result;
use crate::geometry::{Rect, Size};
use crate::pixels::{Frame, FrameFormat};

/// The largest opaque part of an RGBA frame. If that `is_closed`, a band that goes all round comes first.
pub fn largest_full(frame: &Frame, is_closed: bool) -> Result<Option<Rect>> {
    let (width, sample_bytes) = (frame.size().width, frame.format().sample_bytes());
    // For each column, how many opaque pixels end in this row. One more column closes every rectangle.
    let (mut heights, mut open, mut best) = (vec![0; width + 1], Vec::<(i32, i32)>::new(), None::<Rect>);
    let merit = |rect: &Rect| (is_closed && rect.width as usize == width, rect.area());
    for (y, row) in (1..).zip(frame.bytes()?.chunks(4 * sample_bytes * width)) {
        for (height, pixel) in heights.iter_mut().zip(row.chunks_exact(4 * sample_bytes)) {
            // The last byte is the highest of alpha.
            *height = if pixel[pixel.len() - 1] >= 250 { *height + 1 } else { 0 };
        }
        for (x, &height) in (0..).zip(&heights) {
            let mut start = x;
            while let Some((left, tall)) = open.pop_if(|(_, tall)| *tall > height) {
                let rect = Rect::new(left, y - tall, x - left, tall);
                best = best.filter(|best| merit(best) >= merit(&rect)).or(Some(rect));
                start = left;
            }
            if height > open.last().map_or(0, |last| last.1) {
                open.push((start, height));
            }
        }
    }
    Ok(best)
}

/// A `part` of an RGBA frame, with only the first channels, which are those of `format`.
pub fn cut(frame: &Frame, part: Rect, format: FrameFormat) -> Result<Frame> {
    let (size, own, kept) = (
        Size::new(part.width as usize, part.height as usize),
        4 * format.sample_bytes(),
        format.bytes(Size::new(1, 1)),
    );
    let mut bytes = Vec::with_capacity(format.bytes(size));
    for row in frame.bytes()?.chunks(own * frame.size().width).skip(part.y as usize).take(size.height) {
        bytes.extend(
            row[part.x as usize * own..][..size.width * own].chunks_exact(own).flat_map(|pixel| &pixel[..kept]),
        );
    }
    Frame::new(size, format, bytes)
}
