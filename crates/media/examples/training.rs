//! Trains a cascade from a folder of crops and a folder of backgrounds.
//!
//! `cargo run --release --example training -- CROPS BACKGROUNDS cascade.xml`

use std::ops::ControlFlow;

use kestrel_cv::Device;
use kestrel_cv::geometry::Size;
use kestrel_cv::training::{Backgrounds, Options, Positives, Progress, Trainer};
use kestrel_media::{Want, list_pictures, read_picture};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [crops, scenes, output] = &args[..] else { return Err("usage: training CROPS BACKGROUNDS cascade.xml".into()) };

    let (mut positives, mut backgrounds) = (Positives::new(Size::new(24, 24))?, Backgrounds::default());
    for path in list_pictures(crops)? {
        positives.add(read_picture(path, Want::Grey)?.grey())?;
    }
    for path in list_pictures(scenes)? {
        backgrounds.add(read_picture(path, Want::Grey)?.grey())?;
    }

    let mut options = Options::default();
    options.stages = 12;
    let trained = Trainer::new(options, &Device::auto())?.train(&positives, &backgrounds, |progress| {
        if let Progress::Stage(report) = progress {
            println!("stage {}: {} trees in {:.1} s", report.stage, report.trees, report.seconds);
        }
        ControlFlow::Continue(())
    })?;
    println!(
        "{}; it accepts {} of {} positives held aside",
        trained.stop, trained.holdout.hits, trained.holdout.positives
    );
    Ok(trained.cascade.save(output)?)
}
