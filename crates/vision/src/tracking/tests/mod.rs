//! Scenes for the tests, which are split by what they look at.

mod decisions;
mod engines;
mod files;
mod following;

use super::{Options, Sighting, Tracker};
use crate::Device;
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, PixelFormat, grey, resize};
use crate::testing::astronaut;

const FRAME: Size = Size::new(161, 121);
/// Where the face is in most first frames.
const START: Rect = Rect::new(20, 30, 40, 44);

/// A part of the photograph, in grey, at any size.
fn cutout(part: Rect, size: Size) -> Image {
    static PHOTO: std::sync::LazyLock<Image> = std::sync::LazyLock::new(|| grey(&astronaut(), &Device::cpu()).unwrap());
    resize(PHOTO.view().crop(part).unwrap(), size, &Device::cpu()).unwrap()
}

/// One of three cluttered backgrounds.
fn backdrop(index: usize) -> Image {
    cutout([Rect::new(20, 260, 320, 240), Rect::new(300, 0, 212, 240), Rect::new(190, 270, 320, 240)][index], FRAME)
}

/// `frame` with `picture` copied to `x, y`, as far as it fits.
fn pasted(mut frame: Image, picture: &Image, x: i32, y: i32) -> Image {
    let place = Rect::new(x, y, picture.width() as i32, picture.height() as i32);
    let (part, width) = (place.clipped_to(frame.size()).unwrap_or_default(), frame.width());
    for row in part.y..part.bottom() {
        let pixels = &picture.view().row((row - y) as usize)[(part.x - x) as usize..][..part.width as usize];
        frame.pixels_mut()[row as usize * width + part.x as usize..][..pixels.len()].copy_from_slice(pixels);
    }
    frame
}

/// A backdrop with the face in `place`.
fn scene(backdrop_index: usize, place: Rect) -> Image {
    let face = cutout(Rect::new(175, 65, 100, 110), Size::new(place.width as usize, place.height as usize));
    pasted(backdrop(backdrop_index), &face, place.x, place.y)
}

fn black() -> Image {
    Image::blank(FRAME.width, FRAME.height, PixelFormat::Grey).unwrap()
}

/// A tracker that has learned the face at [`START`].
fn started(device: &Device) -> Tracker {
    let mut tracker = Tracker::new(Options::default(), device).unwrap();
    tracker.start(&scene(0, START), &[START]).unwrap();
    tracker
}

#[track_caller]
fn assert_near(sighting: Sighting, expected: Rect, overlap: f64) {
    assert!(sighting.rect.is_some_and(|rect| rect.overlap(expected) >= overlap), "{sighting:?} is not at {expected}");
}
