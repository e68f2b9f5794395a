//! Cascades at the default options, from grey pixels on the host to grouped boxes on the host.

use anyhow::{Context, Result};
use kestrel_cv::cascade::{Cascade, Detector, Options};

use super::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    for name in ["face", "frontalface_default"] {
        let mut detector =
            Detector::new(&Cascade::named(name).context("not bundled")?, Options::default(), bench.device)?;
        for photo in bench.photos {
            if let Some(run) = bench.time(format!("{name}, {}", photo.name), || detector.detect(&photo.grey))? {
                bench.report(&run, format!("{} faces", run.result.len()), detector.timings())?;
            }
        }
    }
    // A CPU has nothing to overlap, so there a batch is single calls.
    let Some(gpu) = bench.device.gpu() else { return Ok(()) };
    let mut detector = Detector::new(&Cascade::face(), Options::default(), bench.device)?;
    for photo in bench.photos {
        let batch = vec![&photo.grey; if gpu.info().is_cpu { 4 } else { 100 }];
        if let Some(run) = bench.time(format!("face in a batch, {}", photo.name), || detector.detect_batch(&batch))? {
            let found = format!("{} faces", run.result[0].len());
            bench.report(&run.per(batch.len()), found, detector.timings())?;
        }
    }
    Ok(())
}
