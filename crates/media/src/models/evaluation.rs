//! Measuring a detector on labelled files.

use kestrel_cv::detection::Evaluation;
use kestrel_cv::training::{ListEntry, check_label};
use kestrel_cv::{Device, Timings};

use super::sample::{blame, run_in_order};
use crate::detectors::{DetectorOptions, Detectors, PictureDetector};
use crate::job::Host;
use crate::{Error, Lane, Pipeline, read_picture};

/// Unless the user says otherwise, a detection matches a label if their intersection over union is above this.
pub const USUAL_OVERLAP: f64 = 0.3;
/// A network's curve starts at this score.
const LOWEST_SCORE: f64 = 0.1;

/// Options that let weak detections through. What a detector finds at any stricter setting follows from those.
pub fn options_for_evaluation() -> DetectorOptions {
    let mut options = DetectorOptions::default();
    options.cascade.min_neighbors = Evaluation::MIN_NEIGHBORS;
    options.network.min_score = LOWEST_SCORE;
    options
}

/// Counts what `detectors` find in each of the `labelled` pictures, and returns the time that each picture took.
///
/// The host hears of pictures that cannot be read, or whose labels lie outside them. They are not counted.
pub fn evaluate<H: Host>(
    host: &H,
    evaluation: &mut Evaluation,
    labelled: &[ListEntry],
    detectors: &Detectors,
    device: &Device,
) -> Result<Vec<Timings>, H::Error> {
    let build = |device: &Device| detectors.on(device).map_err(|error| Error::from(error).into());
    let pipeline = Pipeline::<_, H::Error>::new(std::slice::from_ref(device), build)?;
    let read = |entry: &ListEntry| -> crate::Result<_> {
        let picture = read_picture(&entry.path, detectors.want()).map_err(|error| entry.error(error))?;
        entry.for_each_box(|label| check_label(label, picture.size()))?;
        detectors.prepare(&picture);
        Ok(picture)
    };
    let search = |entry: &ListEntry, lane: &Lane<PictureDetector, H::Error>| {
        let picture = lane.on_cpu(|| read(entry))?;
        lane.on_device(picture.size(), |detector| {
            Ok(detector.search(&picture).map_err(|error| blame(entry.path.display(), error))?)
        })
    };
    device.expect(labelled.len() as u64);
    let mut timings = Vec::new();
    run_in_order(host, &pipeline, (labelled, "pictures"), search, |entry, result| {
        match result {
            Ok(findings) => {
                evaluation.add(&findings.detections, entry.boxes.as_deref().unwrap_or_default());
                timings.push(findings.timings);
            }
            Err(error) => host.carry_on(error)?,
        }
        Ok(())
    })?;
    Ok(timings)
}
