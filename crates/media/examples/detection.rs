//! Finds the faces in pictures: `cargo run --release --example detection -- PICTURE...`

use kestrel_cv::Device;
use kestrel_cv::cascade::{Cascade, Detector, Options};
use kestrel_media::{Want, read_picture};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut detector = Detector::new(&Cascade::face(), Options::default(), &Device::auto())?;
    for path in std::env::args().skip(1) {
        for face in detector.detect(read_picture(&path, Want::Grey)?.grey())? {
            println!("{path}: {} with {} neighbours", face.rect, face.neighbors);
        }
    }
    Ok(())
}
