//! Names the faces in a photo, after enrolling a folder that has a subfolder of photos for each person.
//!
//! `cargo run --release --example faces -- people/ party.jpg`

use std::error::Error;
use std::ops::ControlFlow;

use kestrel_cv::faces::{Finder, Gallery, LearnOptions, Model, Options, Recognizer};
use kestrel_cv::{Device, cascade};
use kestrel_media::{Want, list_pictures, read_picture};

fn main() -> Result<(), Box<dyn Error>> {
    let [people, photo] = &std::env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: faces PEOPLE_FOLDER PHOTO".into());
    };
    let (device, mut gallery) = (Device::auto(), Gallery::for_photos());
    let mut finder = Finder::new(&gallery, cascade::Options::default(), &device)?;
    for path in list_pictures(people)? {
        let name = path.parent().and_then(|folder| folder.file_name()).unwrap_or_default().to_string_lossy();
        match finder.find_one(read_picture(&path, Want::Grey)?.grey()) {
            Ok(face) => drop(gallery.add(&name, &face.crop)?),
            Err(error) => eprintln!("{}: {error}", path.display()),
        }
    }
    let model = Model::learn(gallery, LearnOptions::default(), |_| ControlFlow::Continue(()))?;

    let faces = finder.find(read_picture(photo, Want::Grey)?.grey())?;
    let crops: Vec<_> = faces.iter().map(|face| face.crop.view()).collect();
    let answers = Recognizer::new(&model, Options::default(), &device)?.identify(&crops)?;
    for (face, answer) in faces.iter().zip(answers) {
        println!("{}: {} at {:.2}", face.rect, answer.name().unwrap_or("a stranger"), answer.distance);
    }
    Ok(())
}
