//! Learns an object from a picture of it on a plain backdrop, and finds it in a scene.
//!
//!     cargo run --release --example objects -- mug.png kitchen.jpg found.png

use kestrel_cv::Device;
use kestrel_cv::objects::{FindOptions, Finder, LearnOptions, Learner, Model, Outline};
use kestrel_media::{Canvas, Colour, Want, read_picture, write_picture};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [object, scene, output] = &paths[..] else { return Err("usage: objects OBJECT SCENE OUTPUT".into()) };
    let device = Device::auto();

    let object = read_picture(object, Want::ColourAndAlpha)?;
    let view = Learner::new(LearnOptions::default(), &device)?.learn(object.colour(), Outline::default())?;
    let model = Model::default().with_view("object", view)?;

    let mut scene = read_picture(scene, Want::Colour)?.into_colour();
    for found in Finder::new(&model, FindOptions::default(), &device)?.find(&scene)? {
        println!("{} scores {:.2}", found.rect, found.score);
        Canvas::new(&mut scene).rect(found.rect, Colour::GREEN);
    }
    Ok(write_picture(output, &scene)?)
}
