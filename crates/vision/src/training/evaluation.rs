//! Recall against false detections on labelled pictures.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::Result;
use crate::cascade::Detection;
use crate::error::ensure;
use crate::geometry::Rect;

/// What a detector finds at one setting of `min_neighbors`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OperatingPoint {
    /// The setting: a detection needs more windows than this.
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
    /// The true and the false detections with each count of neighbours.
    tally: BTreeMap<u32, [usize; 2]>,
}

impl Evaluation {
    /// The detector's `min_neighbors` for [`Self::add`]. What it finds at any higher setting follows from that.
    pub const MIN_NEIGHBORS: u32 = 1;

    /// A detection matches a label if their intersection over union is above `min_overlap`.
    pub fn new(min_overlap: f64) -> Result<Self> {
        ensure!(
            (0.0..1.0).contains(&min_overlap),
            InvalidOption,
            "the overlap must be 0 to below 1, not {min_overlap}"
        );
        Ok(Self { min_overlap, pictures: 0, objects: 0, tally: BTreeMap::new() })
    }

    /// Counts one picture. The strongest detection goes first, and each takes the free label that it overlaps most.
    pub fn add(&mut self, detections: &[Detection], labels: &[Rect]) {
        self.pictures += 1;
        self.objects += labels.len();
        let (mut detections, mut free) = (detections.to_vec(), labels.to_vec());
        detections.sort_by_key(|detection| Reverse(detection.neighbors));
        for detection in detections {
            let overlaps = free.iter().map(|label| label.overlap(detection.rect)).enumerate();
            let best = overlaps.filter(|(_, overlap)| *overlap > self.min_overlap).max_by(|a, b| a.1.total_cmp(&b.1));
            let matched = best.map(|(index, _)| free.swap_remove(index));
            self.tally.entry(detection.neighbors).or_default()[usize::from(matched.is_none())] += 1;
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

    /// The results at [`Self::MIN_NEIGHBORS`], and at each higher setting that changes them and still finds something.
    pub fn curve(&self) -> Vec<OperatingPoint> {
        let point = |neighbors, [found, false_detections]: [usize; 2]| OperatingPoint {
            neighbors,
            recall: found as f64 / self.objects.max(1) as f64,
            false_detections,
            found,
        };
        let (mut points, mut stronger) = (Vec::new(), [0, 0]);
        for (&neighbors, counts) in self.tally.range(Self::MIN_NEIGHBORS + 1..).rev() {
            points.extend((stronger != [0, 0]).then(|| point(neighbors, stronger)));
            stronger = [stronger[0] + counts[0], stronger[1] + counts[1]];
        }
        points.push(point(Self::MIN_NEIGHBORS, stronger));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_label_is_found_once_by_its_strongest_detection() {
        let at = |x| Rect::new(x, 0, 10, 10);
        let detection = |x, neighbors| Detection { rect: at(x), neighbors, score: 0.0 };
        let mut evaluation = Evaluation::new(0.3).unwrap();
        assert_eq!(evaluation.curve(), [OperatingPoint { neighbors: 1, recall: 0.0, false_detections: 0, found: 0 }]);
        evaluation.add(&[detection(0, 4), detection(1, 9), detection(51, 2), detection(107, 4)], &[0, 50, 100].map(at));
        evaluation.add(&[detection(3, 4)], &[at(0)]);
        let curve: Vec<_> = evaluation.curve().iter().map(|p| (p.neighbors, p.recall, p.false_detections)).collect();
        assert_eq!(curve, [(1, 0.75, 2), (2, 0.5, 2), (4, 0.25, 0)]);
        assert_eq!([0.0, 0.5, 7.0].map(|budget| evaluation.recall_at(budget)), [0.25, 0.375, 0.75]);
    }
}
