//! Learns a face, loses it, and finds it again elsewhere.
//!
//! `cargo run --release --example tracking`

use kestrel_cv::Device;
use kestrel_cv::geometry::Rect;
use kestrel_cv::tracking::{Options, Tracker};
use kestrel_media::{Want, decode_picture};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let photo = decode_picture(include_bytes!("../../../examples/astronaut.png"), "astronaut.png", Want::Colour)?;
    // A camera that looks at one part of the photograph.
    let frame = |x, y| photo.colour().crop(Rect::new(x, y, 320, 240)).ok_or("the view is outside the photograph");

    let mut tracker = Tracker::new(Options::default(), &Device::auto())?;
    tracker.start(frame(0, 0)?, &[Rect::new(175, 65, 98, 98)])?;
    for (x, y) in [(8, 4), (16, 8), (24, 12), (0, 270), (150, 40), (155, 40)] {
        let face = tracker.update(frame(x, y)?)?[0];
        match face.rect {
            Some(rect) => println!("camera at {x},{y}: the face is at {rect}, with confidence {:.2}", face.confidence),
            None => println!("camera at {x},{y}: the face is lost"),
        }
    }
    Ok(())
}
