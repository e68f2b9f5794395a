//! Stitches overlapping photos: `cargo run --release --example registration -- MOSAIC.png PHOTO...`

use std::ops::ControlFlow;

use kestrel_cv::Device;
use kestrel_cv::registration::{Mosaic, MosaicOptions};
use kestrel_media::{Look, PictureEncoding, Want, holds_16_bits, read_picture, write_pages};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    let [output, photos @ ..] = &paths[..] else { return Err("usage: registration MOSAIC.png PHOTO...".into()) };
    if std::path::Path::new(output).exists() {
        return Err(format!("{output} exists already").into());
    }
    let mut mosaic = Mosaic::new(MosaicOptions::default(), &Device::auto())?;
    let mut look = Look::default();
    for path in photos {
        mosaic.add_frame(look.adopt(read_picture(path, Want::ColourAndAlpha)?)?)?;
    }
    let panorama = mosaic.compose(|_| ControlFlow::Continue(()))?;
    for (path, position) in photos.iter().zip(&panorama.positions) {
        position.centre.iter().for_each(|centre| println!("{path}: middle at {centre:.1?}"));
        position.left_out.iter().for_each(|reason| println!("{path}: left out, since {reason}"));
    }
    let frame = if holds_16_bits(output) { panorama.into_frame()? } else { panorama.image.into() };
    Ok(write_pages(output, &[look.dress(frame)], &PictureEncoding::default())?)
}
