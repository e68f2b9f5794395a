//! Stitches overlapping photos: `cargo run --release --example registration -- MOSAIC.png PHOTO...`

use std::ops::ControlFlow;

use kestrel_cv::Device;
use kestrel_cv::registration::{Mosaic, MosaicOptions};
use kestrel_media::{Want, read_picture, write_picture};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    let [output, photos @ ..] = &paths[..] else { return Err("usage: registration MOSAIC.png PHOTO...".into()) };
    if std::path::Path::new(output).exists() {
        return Err(format!("{output} exists already").into());
    }
    let mut mosaic = Mosaic::new(MosaicOptions::default(), &Device::auto())?;
    for path in photos {
        mosaic.add(read_picture(path, Want::Colour)?.colour())?;
    }
    let panorama = mosaic.compose(|_| ControlFlow::Continue(()))?;
    for (path, position) in photos.iter().zip(&panorama.positions) {
        match position.homography {
            Some(map) => println!("{path}: top left at {:.1?}", map.apply([0.0, 0.0])),
            None => println!("{path}: left out"),
        }
    }
    Ok(write_picture(output, &panorama.image)?)
}
