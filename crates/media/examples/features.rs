//! Finds a pictured object in scenes: `cargo run --release --example features -- OBJECT SCENE...`

use kestrel_cv::Device;
use kestrel_cv::features::{FindOptions, Finder};
use kestrel_media::{Want, read_picture};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args().skip(1);
    let object = read_picture(paths.next().ok_or("usage: features OBJECT SCENE...")?, Want::Grey)?;
    let mut finder = Finder::new(object.grey(), FindOptions::default(), &Device::auto())?;
    for path in paths {
        let location = finder.find(read_picture(&path, Want::Grey)?.grey())?;
        match location.homography {
            Some(map) => println!("{path}: corners at {:.0?}", map.corners(object.size())),
            None => println!("{path}: not found ({})", location.verdict.name()),
        }
    }
    Ok(())
}
