//! Measuring a detector on labelled files.

use kestrel_cv::cascade::Detector;
use kestrel_cv::training::{Evaluation, ListEntry, check_label};
use kestrel_cv::{Device, Timings};

use super::sample::{Sample, run_in_order};
use crate::job::Host;
use crate::{Error, Lane, Pipeline, Want};

/// Counts a detector's results on each of the `labelled` pictures in `evaluation`, and returns the time of each.
///
/// The host hears of pictures that cannot be read, or whose labels lie outside them. They are not counted.
pub fn evaluate<H: Host>(
    host: &H,
    evaluation: &mut Evaluation,
    labelled: Vec<ListEntry>,
    device: &Device,
    new_detector: impl Fn(&Device) -> kestrel_cv::Result<Detector> + Sync,
) -> Result<Vec<Timings>, H::Error> {
    let build = |device: &Device| new_detector(device).map_err(|error| Error::from(error).into());
    let pipeline = Pipeline::<_, H::Error>::new(std::slice::from_ref(device), build)?;
    let detect = |sample: &Sample, lane: &Lane<Detector, H::Error>| {
        let picture = lane.on_cpu(|| sample.read(Want::Grey))?;
        let picture = picture.view();
        if let Sample::Listed(entry) = sample {
            entry.for_each_box(|label| check_label(label, picture.size())).map_err(Error::from)?;
        }
        lane.on_device(picture.size(), |detector| {
            let found = detector.detect(picture).map_err(|error| sample.blame(error))?;
            Ok((found, detector.timings().clone()))
        })
    };
    let samples: Vec<_> = labelled.into_iter().map(Sample::Listed).collect();
    device.expect(samples.len() as u64);
    let mut timings = Vec::new();
    run_in_order(host, &pipeline, (&samples, "pictures"), detect, |sample, result| {
        match result {
            Ok((found, time)) => {
                evaluation.add(&found, sample.boxes().unwrap_or_default());
                timings.push(time);
            }
            Err(error) => host.carry_on(error)?,
        }
        Ok(())
    })?;
    Ok(timings)
}
