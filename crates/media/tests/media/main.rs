//! The public interface of the crate. The command's tests cover video, folders and faults from end to end.

mod drawing;
mod formats;
mod live;

use kestrel_cv::pixels::{Image, PixelFormat};

/// Smooth enough for JPEG, and different in every channel and direction.
fn ramp(width: usize, height: usize, format: PixelFormat) -> Image {
    let level = |at: usize| {
        let (pixel, channel) = (at / format.channels(), at % format.channels());
        (40 * channel + (channel + 1) * (pixel % width) + 2 * (pixel / width)) as u8
    };
    Image::new(width, height, format, (0..width * height * format.channels()).map(level).collect()).unwrap()
}
