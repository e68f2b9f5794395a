//! The people detector, from colour pixels to boxes on the host.

use anyhow::Result;
use kestrel_cv::hog::{Detector, Hog, Options};

use super::harness::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    let mut detector = Detector::new(&Hog::people(), Options::default(), bench.device)?;
    for photo in bench.photos {
        if let Some(run) = bench.time(format!("people, {}", photo.name), || detector.detect(&photo.colour))? {
            bench.report(&run, format!("{} people", run.result.len()), detector.timings())?;
        }
    }
    Ok(())
}
