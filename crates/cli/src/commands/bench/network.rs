//! The face network, from colour pixels to boxes on the host.

use anyhow::{Result, bail};
use kestrel_cv::network::{Detector, Options};
use kestrel_cv::pixels::{Frame, Input};
use kestrel_media::detectors::DetectorModel;

use super::harness::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    let network = match DetectorModel::open(DetectorModel::YUNET) {
        Ok(DetectorModel::Network(network)) => network,
        Ok(DetectorModel::Cascade(_) | DetectorModel::Hog(_)) => bail!("yunet is not a network"),
        Err(error) => {
            bench.session.note(format_args!("the network is not timed: {error}"));
            return Ok(());
        }
    };
    for (name, options) in [("yunet", Options::default()), ("yunet to redact", Options::for_redaction())] {
        let mut detector = Detector::new(&network, options, bench.device)?;
        for photo in bench.photos {
            let upload = |gpu: kestrel_cv::gpu::Gpu| Frame::from(photo.colour.clone()).upload(&mut gpu.stream()?);
            let uploaded = bench.device.gpu().map(upload).transpose()?;
            let on_device = uploaded.as_ref().map(|frame| (" on the device", Input::from(frame)));
            for (place, picture) in [("", Input::from(&photo.colour))].into_iter().chain(on_device) {
                if let Some(run) = bench.time(format!("{name}{place}, {}", photo.name), || detector.detect(picture))? {
                    bench.report(&run, format!("{} faces", run.result.len()), detector.timings())?;
                }
            }
        }
    }
    Ok(())
}
