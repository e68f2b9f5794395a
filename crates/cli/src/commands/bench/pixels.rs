//! The integral image, from the host to the host.

use anyhow::Result;
use kestrel_cv::pixels::{Integral, IntegralKind};

use super::harness::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    let mut integral = Integral::default();
    for photo in bench.photos {
        let update = || integral.update(&photo.grey, IntegralKind::Sum, bench.device);
        if let Some(run) = bench.time(format!("integral image, {}", photo.name), update)? {
            bench.report(&run, format!("sum {}", integral.box_sum(photo.grey.size().into())), integral.timings())?;
        }
    }
    Ok(())
}
