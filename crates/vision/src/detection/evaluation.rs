//! Recall against false detections on labelled pictures.

use std::collections::BTreeMap;

use serde::Serialize;

use super::found::Detection;
use crate::Result;
use crate::error::ensure;
use crate::geometry::Rect;

/// Thresholds are multiples of a hundredth, which keeps a curve short enough to read.
const LEVELS: f64 = 100.0;

/// What a detector finds above one confidence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OperatingPoint {
    /// A detection needs a [confidence](Detection::confidence) above this.
    pub threshold: f64,
    /// The threshold as a cascade's `min_neighbors`.
    pub neighbors: u32,
    /// The share of the labelled objects that are found, or 0 if there are none.
    pub recall: f64,
    /// Detections that match no label, or a label that a stronger one matched.
    pub false_detections: usize,
    /// The labelled objects that are found.
    pub found: usize,
}

/// Tallies detections against labels, picture by picture.
#[derive(Clone, Debug)]
pub struct Evaluation {
    min_overlap: f64,
    pictures: usize,
    objects: usize,
    floor: f64,
    /// The true and the false detections at each [`level`] of confidence.
    tally: BTreeMap<i64, [usize; 2]>,
}

impl Evaluation {
    /// A cascade's `min_neighbors` for [`Self::add`]. What it finds at any higher setting follows from that.
    pub const MIN_NEIGHBORS: u32 = 1;

    /// A detection matches a label if their intersection over union is above `min_overlap`.
    pub fn new(min_overlap: f64) -> Result<Self> {
        ensure!(
            (0.0..1.0).contains(&min_overlap),
            InvalidOption,
            "the overlap must be 0 to below 1, not {min_overlap}"
        );
        Ok(Self { min_overlap, pictures: 0, objects: 0, floor: Self::MIN_NEIGHBORS.into(), tally: BTreeMap::new() })
    }

    /// For a detector whose [floor](super::DetectorSpec::confidence_floor) is not [`Self::MIN_NEIGHBORS`].
    pub fn with_floor(self, floor: f64) -> Self {
        Self { floor, ..self }
    }

    /// Counts one picture. The strongest detection goes first, and each takes the free label that it overlaps most.
    pub fn add(&mut self, detections: &[Detection], labels: &[Rect]) {
        self.pictures += 1;
        self.objects += labels.len();
        let (mut detections, mut free) = (detections.to_vec(), labels.to_vec());
        detections.sort_by(|a, b| b.confidence().total_cmp(&a.confidence()));
        for detection in detections {
            let overlaps = free.iter().map(|label| label.overlap(detection.rect)).enumerate();
            let best = overlaps.filter(|(_, overlap)| *overlap > self.min_overlap).max_by(|a, b| a.1.total_cmp(&b.1));
            let matched = best.map(|(index, _)| free.swap_remove(index));
            self.tally.entry(level(detection.confidence())).or_default()[usize::from(matched.is_none())] += 1;
        }
    }

    /// The pictures counted.
    pub fn pictures(&self) -> usize {
        self.pictures
    }

    /// The labelled objects in them.
    pub fn objects(&self) -> usize {
        self.objects
    }

    /// The results at the floor, and at each higher threshold that changes them and still finds something.
    pub fn curve(&self) -> Vec<OperatingPoint> {
        let point = |threshold: f64, [found, false_detections]: [usize; 2]| OperatingPoint {
            threshold,
            neighbors: threshold as u32,
            recall: found as f64 / self.objects.max(1) as f64,
            false_detections,
            found,
        };
        let (mut points, mut stronger) = (Vec::new(), [0, 0]);
        for (&level, counts) in
            self.tally.range(((self.floor * LEVELS + 1e-9).floor() as i64).saturating_add(1)..).rev()
        {
            points.extend((stronger != [0, 0]).then(|| point(level as f64 / LEVELS, stronger)));
            stronger = [stronger[0] + counts[0], stronger[1] + counts[1]];
        }
        points.push(point(self.floor, stronger));
        points.reverse();
        points
    }

    /// The recall at this many false detections a picture, interpolated between the points of the curve.
    pub fn recall_at(&self, false_per_picture: f64) -> f64 {
        let (budget, mut last) = (false_per_picture.max(0.0) * self.pictures as f64, (0.0, 0.0));
        for point in self.curve().iter().rev() {
            let errors = point.false_detections as f64;
            if errors > budget {
                return last.1 + (point.recall - last.1) * (budget - last.0) / (errors - last.0);
            }
            last = (errors, point.recall);
        }
        last.1
    }
}

/// A confidence, rounded up to a whole number of steps.
fn level(confidence: f64) -> i64 {
    (confidence * LEVELS).ceil() as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_label_is_found_once_by_its_strongest_detection() {
        let at = |x| Rect::new(x, 0, 10, 10);
        let detection = |x, neighbors| Detection { neighbors, ..Detection::new(at(x), 0.0) };
        let mut evaluation = Evaluation::new(0.3).unwrap();
        assert_eq!(
            evaluation.curve(),
            [OperatingPoint { threshold: 1.0, neighbors: 1, recall: 0.0, false_detections: 0, found: 0 }]
        );
        evaluation.add(&[detection(0, 4), detection(1, 9), detection(51, 2), detection(107, 4)], &[0, 50, 100].map(at));
        evaluation.add(&[detection(3, 4)], &[at(0)]);
        let curve: Vec<_> = evaluation.curve().iter().map(|p| (p.neighbors, p.recall, p.false_detections)).collect();
        assert_eq!(curve, [(1, 0.75, 2), (2, 0.5, 2), (4, 0.25, 0)]);
        assert_eq!([0.0, 0.5, 7.0].map(|budget| evaluation.recall_at(budget)), [0.25, 0.375, 0.75]);
    }

    #[test]
    fn a_network_is_ranked_by_its_scores() {
        let at = |x| Rect::new(x, 0, 10, 10);
        let mut evaluation = Evaluation::new(0.3).unwrap().with_floor(0.29);
        let found = [(0, 0.415), (1, 0.9), (50, 0.295)].map(|(x, score)| Detection::new(at(x), score));
        evaluation.add(&found, &[at(0), at(50)]);
        let curve: Vec<_> = evaluation.curve().iter().map(|p| (p.threshold, p.recall, p.false_detections)).collect();
        assert_eq!(curve, [(0.29, 1.0, 1), (0.3, 0.5, 1), (0.42, 0.5, 0)]);
    }
}
