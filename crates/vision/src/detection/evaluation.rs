//! Precision, recall and false detections on labelled pictures.

use std::collections::BTreeMap;

use serde::Serialize;

use super::found::Detection;
use super::suppress::share_inside;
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
    /// The share of the detections that match a label, or 1 if there are none.
    pub precision: f64,
    /// Detections that match no label, or a label that a stronger one matched.
    pub false_detections: usize,
    /// The labelled objects that are found.
    pub found: usize,
}

/// What became of one picture's labels and detections.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Matches {
    /// Each labelled object, with the confidence of the detection that found it.
    pub objects: Vec<(Rect, Option<f64>)>,
    /// The detections that found none, strongest first.
    pub false_detections: Vec<Detection>,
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
    /// Each detection's confidence, and whether it is true.
    verdicts: Vec<(f64, bool)>,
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
        let floor = Self::MIN_NEIGHBORS.into();
        Ok(Self { min_overlap, pictures: 0, objects: 0, floor, tally: BTreeMap::new(), verdicts: Vec::new() })
    }

    /// For a detector whose [floor](super::DetectorSpec::confidence_floor) is not [`Self::MIN_NEIGHBORS`].
    pub fn with_floor(self, floor: f64) -> Self {
        Self { floor, ..self }
    }

    /// Counts one picture. The strongest detection goes first, and each takes the free label that it overlaps most.
    pub fn add(&mut self, detections: &[Detection], labels: &[Rect]) {
        self.add_ignoring(detections, labels, &[]);
    }

    /// As [`add`](Self::add), for a picture that also has `ignored` boxes, such as difficult objects or crowds.
    ///
    /// A detection that matches no label, but matches one of those or lies mostly inside it, is not counted.
    pub fn add_ignoring(&mut self, detections: &[Detection], labels: &[Rect], ignored: &[Rect]) -> Matches {
        self.pictures += 1;
        self.objects += labels.len();
        let mut matches =
            Matches { objects: labels.iter().map(|&label| (label, None)).collect(), ..Matches::default() };
        let mut detections = detections.to_vec();
        detections.sort_by(|a, b| b.confidence().total_cmp(&a.confidence()));
        for detection @ Detection { rect, .. } in detections {
            let free = matches.objects.iter_mut().filter(|(_, found)| found.is_none());
            let overlaps = free.map(|(label, found)| (label.overlap(rect), found));
            let best = overlaps.filter(|(overlap, _)| *overlap > self.min_overlap).max_by(|a, b| a.0.total_cmp(&b.0));
            let is_true = best.is_some();
            match best {
                Some((_, found)) => *found = Some(detection.confidence()),
                None if ignored
                    .iter()
                    .any(|&it| it.overlap(rect) > self.min_overlap || share_inside(rect, it) > 0.5) =>
                {
                    continue;
                }
                None => matches.false_detections.push(detection),
            }
            self.tally.entry(level(detection.confidence())).or_default()[usize::from(!is_true)] += 1;
            self.verdicts.push((detection.confidence(), is_true));
        }
        matches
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
        let (mut points, mut stronger) = (Vec::new(), [0, 0]);
        for (&level, counts) in
            self.tally.range(((self.floor * LEVELS + 1e-9).floor() as i64).saturating_add(1)..).rev()
        {
            points.extend((stronger != [0, 0]).then(|| self.point(level as f64 / LEVELS, stronger)));
            stronger = [stronger[0] + counts[0], stronger[1] + counts[1]];
        }
        points.push(self.point(self.floor, stronger));
        points.reverse();
        points
    }

    /// The result of keeping the detections whose confidence is above `threshold`.
    pub fn at(&self, threshold: f64) -> OperatingPoint {
        let count = |kind| self.verdicts.iter().filter(|&&(it, is_true)| it > threshold && is_true == kind).count();
        self.point(threshold, [count(true), count(false)])
    }

    fn point(&self, threshold: f64, [found, false_detections]: [usize; 2]) -> OperatingPoint {
        OperatingPoint {
            threshold,
            neighbors: threshold as u32,
            recall: found as f64 / self.objects.max(1) as f64,
            precision: if false_detections == 0 { 1.0 } else { found as f64 / (found + false_detections) as f64 },
            false_detections,
            found,
        }
    }

    /// The area under precision against recall, as Pascal VOC has measured it since 2010.
    ///
    /// Each recall gets the best precision that it or any higher one has. Equally confident detections count together.
    pub fn average_precision(&self) -> f64 {
        let mut verdicts = self.verdicts.clone();
        verdicts.sort_by(|a, b| a.0.total_cmp(&b.0));
        let trues = |verdicts: &[(f64, bool)]| verdicts.iter().filter(|(_, is_true)| *is_true).count();
        let (mut found, mut kept, mut precision, mut area) = (trues(&verdicts), verdicts.len(), 0.0_f64, 0.0);
        for weakest in verdicts.chunk_by(|a, b| a.0 == b.0) {
            precision = precision.max(found as f64 / kept as f64);
            area += precision * trues(weakest) as f64;
            (found, kept) = (found - trues(weakest), kept - weakest.len());
        }
        area / self.objects.max(1) as f64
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
        assert_eq!(evaluation.curve(), [evaluation.at(1.0)]);
        assert_eq!((evaluation.at(1.0).precision, evaluation.average_precision()), (1.0, 0.0));
        evaluation.add(&[detection(0, 4), detection(1, 9), detection(51, 2), detection(107, 4)], &[0, 50, 100].map(at));
        evaluation.add(&[detection(3, 4)], &[at(0)]);
        let curve: Vec<_> = evaluation.curve().iter().map(|p| (p.neighbors, p.recall, p.false_detections)).collect();
        assert_eq!(curve, [(1, 0.75, 2), (2, 0.5, 2), (4, 0.25, 0)]);
        assert_eq!([0.0, 0.5, 7.0].map(|budget| evaluation.recall_at(budget)), [0.25, 0.375, 0.75]);
        // One object is found at a precision of 1, and two more at 3 in 5.
        assert_eq!((evaluation.at(2.0).precision, evaluation.average_precision()), (0.5, (0.6 + 0.6 + 1.0) / 4.0));
    }

    #[test]
    fn ignored_boxes_are_neither_missed_nor_false() {
        let at = |x| Rect::new(x, 0, 10, 10);
        let mut evaluation = Evaluation::new(0.5).unwrap();
        let found = [0, 30, 110, 150, 300].map(|x| Detection::new(at(x), 2.0));
        let matches = evaluation.add_ignoring(&found, &[at(0), at(60)], &[at(30), at(80), Rect::new(100, 0, 99, 99)]);
        assert_eq!(matches.objects, [(at(0), Some(2.0)), (at(60), None)]);
        assert_eq!((matches.false_detections, evaluation.at(1.0).recall), (vec![found[4]], 0.5));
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
