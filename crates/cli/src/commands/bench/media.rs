//! JPEG files: decoded alone, and searched for faces through the pipeline on all threads.

use std::sync::Arc;

use anyhow::Result;
use kestrel_cv::Timings;
use kestrel_media::detectors::{DetectorModel, DetectorOptions, Detectors, FileInput, FileSearch};
use kestrel_media::{DeviceDecoder, Want, write_picture};

use super::harness::Bench;

/// For each thread: enough that the start and the end of a run count for little.
const QUICK_PICTURES: usize = 24;
const SLOW_PICTURES: usize = 3;

pub fn run(bench: &Bench) -> Result<()> {
    let detectors = Detectors::new(&[DetectorModel::open(DetectorModel::FACE_CASCADE)?], &DetectorOptions::default());
    let (search, mut decoder) = (FileSearch::new(detectors, bench.device)?, DeviceDecoder::new(bench.device));
    let (folder, threads) = (tempfile::tempdir()?, rayon::current_num_threads());
    let (path, is_real_gpu) = (folder.path().join("photo.jpg"), bench.device.gpu().is_some_and(|it| !it.info().is_cpu));
    let failed = |error: kestrel_media::Error| kestrel_cv::Error::InvalidInput(error.to_string());
    for photo in bench.photos {
        write_picture(&path, &photo.colour)?;
        let content = std::fs::read(&path)?;
        for (case, count) in [("decode one JPEG", 1), ("decode JPEGs", threads * SLOW_PICTURES)] {
            let files = vec![(&path, &content); count];
            let decode = || Ok(decoder.decode(&files, Want::Grey).map_err(failed)?[0].frame.size());
            if let Some(run) = bench.time(format!("{case}, {}", photo.name), decode)?.map(|run| run.per(count)) {
                bench.report(&run, format!("{} pixels", run.result), decoder.timings())?;
            }
        }
        let count = threads * if is_real_gpu { QUICK_PICTURES } else { SLOW_PICTURES };
        let all = || {
            let (inputs, mut last) = (vec![FileInput::Picture(path.clone()); count], Ok(0));
            let done = search.run(inputs, Arc::new(|| false), |_, found| last = found.map(|it| it.detections.len()));
            done.and(last).map_err(failed)
        };
        if let Some(run) = bench.time(format!("faces in JPEGs, {}", photo.name), all)?.map(|run| run.per(count)) {
            bench.report(&run, format!("{} faces", run.result), &Timings::default())?;
        }
    }
    Ok(())
}
