//! Measuring a detector on labelled files.

use kestrel_cv::detection::Evaluation;
use kestrel_cv::labels::{LabelSet, LabelledPicture};
use kestrel_cv::{Device, Timings};

use super::labels::{objects_and_ignored, read_labelled, read_labels};
use super::mistakes::MistakeSheet;
use super::sample::{blame, run_in_order};
use crate::detectors::{DetectorOptions, Detectors, PictureDetector};
use crate::job::Host;
use crate::{Error, Lane, Pipeline, Want};

/// Unless the user says otherwise, a detection matches a label if their intersection over union is above this.
pub const USUAL_OVERLAP: f64 = 0.3;
/// A network's curve starts at this score.
const LOWEST_SCORE: f64 = 0.1;
/// A HOG model's starts where nearly every picture has false detections.
const LOWEST_HOG_SCORE: f64 = -1.0;

/// Options that let weak detections through. What a detector finds at any stricter setting follows from those.
pub fn options_for_evaluation() -> DetectorOptions {
    let mut options = DetectorOptions::default();
    options.cascade.min_neighbors = Evaluation::MIN_NEIGHBORS;
    options.network.min_score = LOWEST_SCORE;
    options.hog.min_score = LOWEST_HOG_SCORE;
    options
}

/// The labels of one class at `path`. Of a data set with parts for training and for testing, the latter.
pub fn labels_to_evaluate<H: Host>(host: &H, path: &std::path::Path, class: Option<&str>) -> crate::Result<LabelSet> {
    let mut set = read_labels(host, path)?.only(class)?;
    let for_testing = set.take_test_split();
    if !for_testing.is_empty() {
        let (name, count) = (set.source.display(), set.pictures.len());
        host.note(&format!("{name}: the {count} pictures that it has for training are left out"));
        set.pictures = for_testing;
    }
    Ok(set)
}

/// Counts what `detectors` find in each of the `labelled` pictures, and returns the time that each picture took.
///
/// The host hears of pictures that cannot be read, or whose labels lie outside them. They are not counted.
pub fn evaluate<H: Host>(
    host: &H,
    evaluation: &mut Evaluation,
    labelled: &[LabelledPicture],
    detectors: &Detectors,
    device: &Device,
    mut sheet: Option<&mut MistakeSheet>,
) -> Result<Vec<Timings>, H::Error> {
    let build = |device: &Device| detectors.on(device).map_err(|error| Error::from(error).into());
    let pipeline = Pipeline::<_, H::Error>::new(std::slice::from_ref(device), build)?;
    let want = if sheet.is_some() { Want::ColourAndAlpha } else { detectors.want() };
    let search = |entry: &LabelledPicture, lane: &Lane<PictureDetector, H::Error>| {
        let (picture, labels) =
            lane.on_cpu(|| read_labelled(entry, want).inspect(|(picture, _)| detectors.prepare(picture)))?;
        let findings = lane.on_device(picture.size(), |detector| {
            Ok(detector.search(&picture).map_err(|error| blame(entry.path.display(), error))?)
        })?;
        Ok((picture, labels, findings))
    };
    device.expect(labelled.len() as u64);
    let mut timings = Vec::new();
    run_in_order(host, &pipeline, (labelled, "pictures"), search, |entry, result| {
        match result {
            Ok((picture, labels, findings)) => {
                let [objects, ignored] = objects_and_ignored(&labels);
                let matches = evaluation.add_ignoring(&findings.detections, &objects, &ignored);
                sheet.iter_mut().for_each(|sheet| sheet.add(&picture, &entry.path, &matches));
                timings.push(findings.timings);
            }
            Err(error) => host.carry_on(error)?,
        }
        Ok(())
    })?;
    Ok(timings)
}
