use crate::geometry::Rect;

/// An object that a detector found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Detection {
    /// Where it is, clipped to the picture.
    pub rect: Rect,
    /// For a cascade, how many windows agreed. It is 0 for other detectors.
    pub neighbors: u32,
    /// For a network, from 0 to 1. For HOG, the classifier's sum. For a cascade, the largest sum of the last stage among those windows.
    pub score: f64,
    /// For a face network: the eyes, the nose's tip and the mouth's corners, each pair from the picture's left.
    pub landmarks: Option<[[f32; 2]; 5]>,
}

impl Detection {
    /// A detection with a box and a score alone.
    pub const fn new(rect: Rect, score: f64) -> Self {
        Self { rect, neighbors: 0, score, landmarks: None }
    }

    /// What ranks the detections of one detector best: a cascade's neighbours, or else the score.
    pub fn confidence(&self) -> f64 {
        if self.neighbors > 0 { self.neighbors.into() } else { self.score }
    }
}
