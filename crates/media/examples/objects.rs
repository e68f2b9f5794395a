//! Learns a mission patch from its box in a photograph, and finds it in a copy that is upside down.
//!
//! `cargo run --release --example objects`

use kestrel_cv::Device;
use kestrel_cv::geometry::Rect;
use kestrel_cv::objects::{FindOptions, Finder, LearnOptions, Learner, Model};
use kestrel_cv::pixels::{Image, PixelFormat};
use kestrel_media::{Want, decode_picture};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let photo = decode_picture(include_bytes!("../../../examples/astronaut.png"), "astronaut.png", Want::Colour)?;
    let (photo, device) = (photo.into_colour(), Device::auto());

    let view = Learner::new(LearnOptions::default(), &device)?.learn(&photo, Rect::new(130, 345, 82, 82).into())?;
    let model = Model::default().with_view("patch", view)?;

    let pixels = photo.pixels().chunks(3).rev().flatten().copied().collect();
    let scene = Image::new(photo.width(), photo.height(), PixelFormat::Rgb, pixels)?;
    for found in Finder::new(&model, FindOptions::default(), &device)?.find(&scene)? {
        println!("{} at {} scores {:.2}", found.name, found.rect, found.score);
    }
    Ok(())
}
