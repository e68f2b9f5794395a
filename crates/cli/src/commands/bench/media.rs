//! JPEG files through the pipeline on all threads: decoded alone, and searched for faces.

use anyhow::Result;
use kestrel_cv::cascade::{Cascade, Detector, Options};
use kestrel_cv::{Device, Timings};
use kestrel_media::{Error, Lane, Pace, Pipeline, Want, read_picture, write_picture};

use super::harness::Bench;

/// For each thread: enough that the start and the end of a run count for little.
const QUICK_PICTURES: usize = 24;
const SLOW_PICTURES: usize = 3;

pub fn run(bench: &Bench) -> Result<()> {
    let detector = |device: &Device| Ok(Detector::new(&Cascade::face(), Options::default(), device)?);
    let pipeline = Pipeline::<_, Error>::new(std::slice::from_ref(bench.device), detector)?;
    let (folder, gpu) = (tempfile::tempdir()?, bench.device.gpu());
    let path = folder.path().join("photo.jpg");
    for photo in bench.photos {
        write_picture(&path, &photo.colour)?;
        for (case, detects) in [("decode JPEGs", false), ("faces in JPEGs", true)] {
            if !detects && gpu.is_some() {
                continue;
            }
            let is_quick = !detects || gpu.as_ref().is_some_and(|gpu| !gpu.info().is_cpu);
            let count = rayon::current_num_threads() * if is_quick { QUICK_PICTURES } else { SLOW_PICTURES };
            let work = |_, lane: &Lane<Detector>| {
                let picture = lane.on_cpu(|| read_picture(&path, Want::Grey))?;
                let detect = |detector: &mut Detector| Ok(detector.detect_batch(&[picture.grey()])?[0].len());
                match detects {
                    true => lane.on_device(picture.size(), detect).map(|faces| format!("{faces} faces")),
                    false => Ok(format!("{} pixels", picture.size())),
                }
            };
            let all = || {
                let mut last = String::new();
                let done = pipeline.run(0..count, Pace::SmallResults, work, |found| found.map(|found| last = found));
                done.map(|()| last).map_err(|error| kestrel_cv::Error::InvalidInput(error.to_string()))
            };
            if let Some(run) = bench.time(format!("{case}, {}", photo.name), all)?.map(|run| run.per(count)) {
                bench.report(&run, &run.result, &Timings::default())?;
            }
        }
    }
    Ok(())
}
