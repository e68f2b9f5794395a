use kestrel_cv::detection::Detection;
use serde::Serialize;

/// A detection as the command's JSON has it.
#[derive(Clone, Debug, Serialize)]
pub struct DetectionRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    r#box: [i32; 4],
    #[serde(skip_serializing_if = "Option::is_none")]
    neighbors: Option<u32>,
    score: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    landmarks: Option<[[f64; 2]; 5]>,
}

impl DetectionRecord {
    /// `id` is the number of its face or track, if it has one.
    pub fn new(id: Option<u64>, &Detection { rect, neighbors, score, landmarks, .. }: &Detection) -> Self {
        let to_hundredths = |along: f32| (f64::from(along) * 100.0).round() / 100.0;
        let landmarks = landmarks.map(|points| points.map(|point| point.map(to_hundredths)));
        Self { id, r#box: rect.into(), neighbors: Some(neighbors).filter(|&count| count > 0), score, landmarks }
    }
}
