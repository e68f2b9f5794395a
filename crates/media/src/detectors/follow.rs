//! Tracks that end where a video cuts.

use kestrel_cv::detection::{Detection, Sightings, TrackOptions, Tracks};
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::FrameFormat;

/// A frame is summed up in this many cells each way, and a cell by this many samples each way.
const CELLS: usize = 12;
const SAMPLES: usize = 5;
/// At a cut, the cells' correlation with those of the frame before is below this. A flash or a fade leaves it high.
const UNRELATED: f32 = 0.5;
/// They also change by this many grey levels on average, and by this many times as much as in the frames before. Noise
/// and a fast pan do not.
const LEAST_CHANGE: f32 = 10.0;
const SUDDEN: f32 = 3.0;

/// The rough look of a frame.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    size: Size,
    levels: Vec<f32>,
}

impl Scene {
    /// From a frame's first channel.
    pub(crate) fn of(size: Size, format: FrameFormat, bytes: &[u8]) -> Self {
        let channel = format.channels(size)[0];
        let place = |sample: usize, side: usize| (2 * sample + 1) * side / (2 * CELLS * SAMPLES);
        let mut levels = vec![0.0; CELLS * CELLS];
        for (row, column) in (0..CELLS * SAMPLES).flat_map(|row| (0..CELLS * SAMPLES).map(move |column| (row, column)))
        {
            let index = channel.index(place(column, size.width), place(row, size.height));
            let sample =
                if format.depth > 8 { u16::from_le_bytes(bytes.as_chunks().0[index]) } else { bytes[index].into() };
            levels[row / SAMPLES * CELLS + column / SAMPLES] += f32::from(sample);
        }
        let scale = 255.0 / (f32::from(format.max_sample()) * (SAMPLES * SAMPLES) as f32);
        Self { size, levels: levels.iter().map(|sum| sum * scale).collect() }
    }

    fn change_from(&self, other: &Self) -> f32 {
        self.levels.iter().zip(&other.levels).map(|(a, b)| (a - b).abs()).sum::<f32>() / self.levels.len() as f32
    }

    /// `None` if either is flat, as a white flash or a dropout is, which says nothing about a cut.
    fn correlation(&self, other: &Self) -> Option<f32> {
        let [a, b] = [self, other].map(|scene| {
            let mean = scene.levels.iter().sum::<f32>() / scene.levels.len() as f32;
            Vec::from_iter(scene.levels.iter().map(|level| level - mean))
        });
        let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>() / a.len() as f32;
        let (first, second) = (product(&a, &a), product(&b, &b));
        (first.min(second) > 1.0).then(|| product(&a, &b) / (first * second).sqrt())
    }
}

/// Follows detections through one video, as [`Tracks`] does, but never across a cut.
#[derive(Debug)]
pub struct Follower<T> {
    tracks: Tracks<T>,
    last: Option<Scene>,
    /// The largest change between recent frames, fading with time.
    usual_change: f32,
}

impl<T> Follower<T> {
    /// Starts a video, whose first track gets the number `first_id`.
    pub fn new(options: TrackOptions, first_id: u64) -> Self {
        Self { tracks: Tracks::new(options, first_id), last: None, usual_change: 0.0 }
    }

    /// The number that the next new track will get.
    pub fn next_id(&self) -> u64 {
        self.tracks.next_id()
    }

    /// Takes a frame and its detections. Returns an earlier frame, once its sightings can no longer change.
    pub fn push(&mut self, tag: T, scene: Scene, detections: &[Detection]) -> Option<Sightings<T>> {
        if let Some(last) = &self.last {
            let change = scene.change_from(last);
            let is_sudden = change > LEAST_CHANGE.max(SUDDEN * self.usual_change);
            if is_sudden && scene.correlation(last).is_some_and(|correlation| correlation < UNRELATED) {
                self.tracks.cut();
            }
            self.usual_change = change.max(self.usual_change / 2.0);
        }
        self.tracks.push(tag, self.last.insert(scene).size, detections)
    }

    /// Returns the earliest waiting frame. At the video's end, call it until none is left.
    pub fn pop(&mut self) -> Option<Sightings<T>> {
        self.tracks.pop()
    }
}

#[cfg(test)]
mod tests {
    use kestrel_cv::geometry::Rect;
    use kestrel_cv::pixels::PixelFormat;

    use super::*;

    /// The numbers that a box which stays put gets, in frames whose pixel `(x, y)` has the level `level(frame, x, y)`.
    fn numbers(level: impl Fn(usize, usize, usize) -> usize) -> Vec<u64> {
        let (mut follower, size) = (Follower::new(TrackOptions::default(), 1), Size::new(120, 60));
        for frame in 0..6 {
            let pixels = Vec::from_iter((0..size.area()).map(|at| level(frame, at % 120, at / 120).min(255) as u8));
            let scene = Scene::of(size, PixelFormat::Grey.into(), &pixels);
            assert!(follower.push((), scene, &[Detection::new(Rect::new(9, 9, 20, 20), 0.9)]).is_none());
        }
        std::iter::from_fn(|| follower.pop()).map(|((), sightings)| sightings[0].id).collect()
    }

    #[test]
    fn a_cut_ends_a_track_and_a_flash_or_a_fast_pan_does_not() {
        assert_eq!(numbers(|frame, x, y| if frame < 3 { 2 * x } else { 4 * y }), [1, 1, 1, 2, 2, 2]);
        assert_eq!(numbers(|frame, x, _| if frame == 3 { x + 100 } else { x }), [1; 6]);
        assert_eq!(numbers(|frame, x, _| if frame == 3 { 255 } else { x }), [1; 6]);
        assert_eq!(numbers(|frame, x, _| (x + [0, 2, 6, 14, 30, 50][frame]) / 20 % 2 * 200), [1; 6]);
    }
}
