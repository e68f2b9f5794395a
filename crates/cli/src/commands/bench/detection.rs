//! Cascades at the default options, from grey pixels on the host to grouped boxes on the host.

use anyhow::{Context, Result};
use kestrel_cv::cascade::{Cascade, Detector, Options};

use super::harness::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    let stumps = Cascade::named("frontalface_default").context("not bundled")?;
    let one_stage = single_classifier(&stumps, 200).context("the bundled cascade has changed")?;
    for (name, cascade) in [("face", Cascade::face()), ("frontalface_default", stumps), ("200 trees", one_stage)] {
        let mut detector = Detector::new(&cascade, Options::default(), bench.device)?;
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

/// The first `count` trees of `cascade` as one stage, with a threshold that lets few windows through.
fn single_classifier(cascade: &Cascade, count: usize) -> Option<Cascade> {
    let xml = cascade.to_xml();
    let ((head, stages), (_, tail)) = (xml.split_once("<stages>")?, xml.split_once("</stages>")?);
    let trees = stages.split("<internalNodes>").skip(1).filter_map(|tree| tree.split_once("</leafValues>"));
    let trees: String =
        trees.take(count).map(|(tree, _)| format!("<_><internalNodes>{tree}</leafValues></_>")).collect();
    let stage = format!("<_><stageThreshold>15</stageThreshold><weakClassifiers>{trees}</weakClassifiers></_>");
    Cascade::from_bytes(format!("{head}<stages>{stage}</stages>{tail}").as_bytes()).ok()
}
