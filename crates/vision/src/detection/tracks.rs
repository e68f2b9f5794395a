//! Joining the detections of a video into numbered tracks, by overlap.
//!
//! Each detection continues the track whose expected box it overlaps best. A track that has not been seen for a while
//! is expected in a wider box, which has moved on at its last speed. When it is seen again, the frames between get
//! boxes on the way from the one place to the other. Each track is also held for some frames before its first
//! detection and after its last. All this needs later frames, so results come out a fixed number of frames late.

use std::collections::VecDeque;

use super::found::Detection;
use crate::geometry::{Rect, Size};

/// The least overlap between a detection and a track's expected box.
const MIN_OVERLAP: f64 = 0.15;
/// A guessed box grows on each side by this share of its size, for each frame from the nearest detection.
const GROWTH: f64 = 0.04;
const MAX_GROWTH: f64 = 0.4;
/// A track is expected to keep its speed for this many frames.
const COASTING_FRAMES: f64 = 8.0;

/// How [`Tracks`] bridges and extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TrackOptions {
    /// A track continues across up to this many frames without a detection. Default 30.
    pub gap: usize,
    /// It is also held for this many frames before its first detection and after its last. Default 0.
    pub hold: usize,
}

impl Default for TrackOptions {
    fn default() -> Self {
        Self { gap: 30, hold: 0 }
    }
}

/// Where one track is in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sighting {
    /// The track's number. Tracks are numbered as they first appear.
    pub id: u64,
    /// What was detected; or a guessed box, with a score of 0.
    pub detection: Detection,
    /// Whether the box bridges a gap or extends an end.
    pub is_guessed: bool,
}

/// A frame's sightings in the order of their numbers, with whatever travelled with the frame.
pub type Sightings<T> = (T, Vec<Sighting>);

/// Follows detections through one video. `T` travels with each frame.
#[derive(Debug)]
pub struct Tracks<T> {
    options: TrackOptions,
    next_id: u64,
    live: Vec<Track>,
    waiting: VecDeque<Sightings<T>>,
    /// The number of frames pushed, and the first of them since the last cut.
    frames: usize,
    shot_start: usize,
    size: Size,
}

#[derive(Clone, Copy, Debug)]
struct Track {
    id: u64,
    /// The frame in which it was last detected, and where.
    frame: usize,
    rect: Rect,
    /// Of its centre, in pixels a frame.
    speed: [f64; 2],
}

impl<T> Tracks<T> {
    /// Starts a video, whose first track gets the number `first_id`.
    pub fn new(options: TrackOptions, first_id: u64) -> Self {
        let (live, waiting, size) = Default::default();
        Self { options, next_id: first_id, live, waiting, frames: 0, shot_start: 0, size }
    }

    /// The number that the next new track will get.
    pub fn next_id(&self) -> u64 {
        self.next_id
    }

    /// Ends every track, as the next frame starts a new shot.
    pub fn cut(&mut self) {
        for track in std::mem::take(&mut self.live) {
            self.hold_after(track, self.frames);
        }
        self.shot_start = self.frames;
    }

    /// Takes a frame of `size` and its detections. Returns an earlier frame, once its sightings can no longer change.
    pub fn push(&mut self, tag: T, size: Size, detections: &[Detection]) -> Option<Sightings<T>> {
        let (now, TrackOptions { gap, hold }) = (self.frames, self.options);
        (self.frames, self.size) = (now + 1, size);
        self.waiting.push_back((tag, Vec::new()));
        for (&detection, continued) in detections.iter().zip(self.assign(detections, now)) {
            let id = match continued {
                Some(index) => self.continue_track(index, detection.rect, now),
                None => self.start_track(detection.rect, now),
            };
            self.add(now, Sighting { id, detection, is_guessed: false });
        }
        let delay = gap.max(hold);
        for track in Vec::from_iter(self.live.extract_if(.., |track| now - track.frame > delay)) {
            self.hold_after(track, now + 1);
        }
        if self.waiting.len() > delay { self.take_oldest() } else { None }
    }

    /// Returns the earliest waiting frame. At the video's end, call it until none is left.
    pub fn pop(&mut self) -> Option<Sightings<T>> {
        self.cut();
        self.take_oldest()
    }

    fn take_oldest(&mut self) -> Option<Sightings<T>> {
        let (tag, mut sightings) = self.waiting.pop_front()?;
        sightings.sort_by_key(|sighting| sighting.id);
        Some((tag, sightings))
    }

    /// For each detection, the index of the track that it continues. Those seen most lately choose first.
    fn assign(&self, detections: &[Detection], now: usize) -> Vec<Option<usize>> {
        let mut pairs = Vec::new();
        for (track_index, track) in self.live.iter().enumerate() {
            let unseen = now - track.frame - 1;
            let places = [track.rect, track.expected(unseen + 1)].map(|rect| widened(rect, unseen));
            for (index, detection) in detections.iter().enumerate().filter(|_| unseen <= self.options.gap) {
                let found = widened(detection.rect, unseen);
                let overlap = places[0].overlap(found).max(places[1].overlap(found));
                pairs.extend((overlap >= MIN_OVERLAP).then_some((unseen, overlap, track_index, index)));
            }
        }
        pairs.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        let (mut continued, mut is_taken) = (vec![None; detections.len()], vec![false; self.live.len()]);
        for (_, _, track_index, index) in pairs {
            if continued[index].is_none() && !is_taken[track_index] {
                (continued[index], is_taken[track_index]) = (Some(track_index), true);
            }
        }
        continued
    }

    fn start_track(&mut self, rect: Rect, now: usize) -> u64 {
        let id = self.next_id;
        self.next_id += 1;
        for frame in now.saturating_sub(self.options.hold).max(self.shot_start)..now {
            self.guess(frame, id, widened(rect, now - frame));
        }
        self.live.push(Track { id, frame: now, rect, speed: [0.0; 2] });
        id
    }

    fn continue_track(&mut self, index: usize, rect: Rect, now: usize) -> u64 {
        let before = self.live[index];
        let frames = (now - before.frame) as f64;
        for frame in before.frame + 1..now {
            let on_the_way = between(before.rect, rect, (frame - before.frame) as f64 / frames);
            self.guess(frame, before.id, widened(on_the_way, (frame - before.frame).min(now - frame)));
        }
        let (from, to) = (centre(before.rect), centre(rect));
        // Half of the old speed stays, so that a box that jitters does not throw the track off.
        let speed = [0, 1].map(|axis| (before.speed[axis] + (to[axis] - from[axis]) / frames) / 2.0);
        self.live[index] = Track { frame: now, rect, speed, ..before };
        before.id
    }

    /// Holds a track that has ended, in the frames before `end`. It may have stopped, or gone on as it was going.
    fn hold_after(&mut self, track: Track, end: usize) {
        for (frame, unseen) in (track.frame + 1..end).zip(1..=self.options.hold) {
            self.guess(frame, track.id, widened(track.rect, unseen).union(track.expected(unseen)));
        }
    }

    fn guess(&mut self, frame: usize, id: u64, rect: Rect) {
        if let Some(rect) = rect.clipped_to(self.size) {
            self.add(frame, Sighting { id, detection: Detection::new(rect, 0.0), is_guessed: true });
        }
    }

    fn add(&mut self, frame: usize, sighting: Sighting) {
        let oldest = self.frames - self.waiting.len();
        if let Some((_, sightings)) = frame.checked_sub(oldest).and_then(|index| self.waiting.get_mut(index)) {
            sightings.push(sighting);
        }
    }
}

impl Track {
    fn expected(&self, frames_on: usize) -> Rect {
        let [x, y] = self.speed.map(|speed| (speed * (frames_on as f64).min(COASTING_FRAMES)).round() as i32);
        Rect { x: self.rect.x.saturating_add(x), y: self.rect.y.saturating_add(y), ..self.rect }
    }
}

fn centre(rect: Rect) -> [f64; 2] {
    [f64::from(rect.x) + f64::from(rect.width) / 2.0, f64::from(rect.y) + f64::from(rect.height) / 2.0]
}

fn widened(rect: Rect, frames_unseen: usize) -> Rect {
    rect.with_margin((GROWTH * frames_unseen as f64).min(MAX_GROWTH))
}

fn between(from: Rect, to: Rect, share: f64) -> Rect {
    let (from, to) = (<[i32; 4]>::from(from).map(f64::from), <[i32; 4]>::from(to).map(f64::from));
    let [x, y, width, height] = std::array::from_fn(|at| (from[at] + (to[at] - from[at]) * share).round() as i32);
    Rect::new(x, y, width, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sightings of a video in which frame `n` shows a box at each of `lefts(n)`, with a cut before frame `cut`.
    fn follow(options: TrackOptions, frames: i32, cut: i32, lefts: impl Fn(i32) -> Vec<i32>) -> Vec<Vec<Sighting>> {
        let (mut tracks, mut done) = (Tracks::new(options, 1), Vec::new());
        for frame in 0..frames {
            if frame == cut {
                tracks.cut();
            }
            let found: Vec<_> = lefts(frame).iter().map(|&x| Detection::new(Rect::new(x, 50, 40, 40), 0.9)).collect();
            done.extend(tracks.push(frame, Size::new(999, 200), &found));
            assert!(tracks.waiting.len() <= options.gap.max(options.hold) && tracks.live.len() <= 2);
        }
        done.extend(std::iter::from_fn(|| tracks.pop()));
        assert!(done.iter().map(|frame| frame.0).eq(0..frames));
        done.into_iter().map(|frame| frame.1).collect()
    }

    fn ids(frames: &[Vec<Sighting>]) -> String {
        frames.iter().map(|frame| frame.first().map_or(".".into(), |sighting| sighting.id.to_string())).collect()
    }

    #[test]
    fn a_gap_is_bridged_along_the_way_and_a_longer_one_is_not() {
        let options = TrackOptions { gap: 6, hold: 2 };
        let is_seen = |frame| matches!(frame, 3..=5 | 12 | 20);
        let frames = follow(options, 24, -1, |frame| Vec::from_iter(is_seen(frame).then_some(5 * frame)));
        assert_eq!(ids(&frames), ".11111111111111...22222.");
        for (frame, sightings) in (0..).zip(&frames).take(15).skip(5) {
            let (truth, Sighting { detection, is_guessed, .. }) = (Rect::new(5 * frame, 50, 40, 40), sightings[0]);
            assert!(detection.rect.intersection(truth).unwrap().area() * 10 >= truth.area() * 9, "{frame}");
            assert_eq!(is_guessed, !is_seen(frame));
        }
    }

    #[test]
    fn nothing_crosses_a_cut() {
        let frames = follow(TrackOptions { gap: 9, hold: 3 }, 12, 6, |frame| Vec::from_iter((frame == 4).then_some(0)));
        assert_eq!(ids(&frames), ".11111......");
        let frames =
            follow(TrackOptions { gap: 9, hold: 3 }, 9, 4, |frame| Vec::from_iter((frame % 5 == 0).then_some(0)));
        assert_eq!(ids(&frames), "111122222");
    }

    #[test]
    fn things_side_by_side_keep_their_numbers_whatever_their_order() {
        let lefts =
            |frame| if frame % 2 == 0 { vec![8 * frame, 8 * frame + 45] } else { vec![8 * frame + 45, 8 * frame] };
        for (frame, sightings) in (0..).zip(follow(TrackOptions::default(), 60, -1, lefts)) {
            let places: Vec<_> = sightings.iter().map(|sighting| (sighting.id, sighting.detection.rect.x)).collect();
            assert_eq!(places, [(1, 8 * frame), (2, 8 * frame + 45)]);
        }
    }
}
