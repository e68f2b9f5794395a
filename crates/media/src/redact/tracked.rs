//! Hiding the objects that a tracker follows, also while it has lost them.

use std::ops::RangeInclusive;

use kestrel_cv::detection::Sightings;
use kestrel_cv::geometry::Rect;

use super::style::Redaction;
use super::video::VideoRedactor;
use crate::Picture;
use crate::job::Stamp;

/// A detected face that overlaps a tracked box by this much is the face that is being followed.
const SAME_FACE: f64 = 0.25;

/// What a tracker says of one object in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Followed {
    /// Its box, unless it is lost or has not been found yet.
    pub rect: Option<Rect>,
    /// Whether it is a face, which a detector can find when the tracker cannot.
    pub is_face: bool,
}

/// Hides a tracker's objects. Where a followed face is lost, or no face is in its box, every face is hidden.
#[derive(Debug)]
pub struct TrackRedactor {
    redactor: VideoRedactor<(Stamp, Vec<Followed>), Picture>,
    objects: Vec<Coverage>,
}

/// In which frames one object was left in sight.
#[derive(Clone, Debug, Default)]
struct Coverage {
    /// The track that last held the object's box.
    track: Option<u64>,
    uncovered: Vec<RangeInclusive<u64>>,
    /// Recent frames without a box, which the object's next track may turn out to have covered. Each has its
    /// number and the tracks that were hidden in it.
    pending: Vec<(u64, Vec<u64>)>,
}

impl TrackRedactor {
    /// Starts a video.
    pub fn new(redaction: Redaction) -> Self {
        Self { redactor: VideoRedactor::new(redaction), objects: Vec::new() }
    }

    /// Takes a frame, its objects and the `faces` that a detector finds in it. Returns an earlier frame, painted.
    pub fn push(
        &mut self,
        stamp: Stamp,
        picture: Picture,
        objects: Vec<Followed>,
        faces: &[Rect],
    ) -> Option<(Stamp, Picture)> {
        let shows = |object: &Followed, face: &Rect| object.rect.is_some_and(|rect| rect.overlap(*face) >= SAME_FACE);
        let followed_faces = || objects.iter().filter(|object| object.is_face);
        let is_any_lost = followed_faces().any(|object| !faces.iter().any(|face| shows(object, face)));
        let hidden = faces.iter().filter(|face| is_any_lost || followed_faces().any(|object| shows(object, face)));
        let boxes = Vec::from_iter(objects.iter().filter_map(|object| object.rect).chain(hidden.copied()));
        self.redactor.push_and_list((stamp, objects), picture, &boxes).map(|ready| self.account_for(ready))
    }

    /// Returns the earliest waiting frame. At the video's end, call it until none is left.
    pub fn pop(&mut self) -> Option<(Stamp, Picture)> {
        self.redactor.pop_and_list().map(|ready| self.account_for(ready))
    }

    /// For each object but a face, the frames in which nothing was hidden for it.
    pub fn uncovered(mut self) -> Vec<Vec<RangeInclusive<u64>>> {
        self.objects.iter_mut().for_each(|object| object.settle(object.pending.len(), None));
        self.objects.into_iter().map(|object| object.uncovered).collect()
    }

    fn account_for(&mut self, ready: Sightings<((Stamp, Vec<Followed>), Picture)>) -> (Stamp, Picture) {
        let (((stamp, objects), picture), sightings) = ready;
        self.objects.resize(self.objects.len().max(objects.len()), Coverage::default());
        let tracks = Vec::from_iter(sightings.iter().map(|sighting| sighting.id));
        for (coverage, object) in self.objects.iter_mut().zip(objects).filter(|(_, object)| !object.is_face) {
            let own = sightings.iter().find(|it| !it.is_guessed && Some(it.detection.rect) == object.rect);
            if let Some(own) = own {
                coverage.track = Some(own.id);
                coverage.settle(coverage.pending.len(), coverage.track);
            } else if !coverage.track.is_some_and(|track| tracks.contains(&track)) {
                coverage.pending.push((stamp.frame.unwrap_or_default().0, tracks.clone()));
                coverage.settle(coverage.pending.len().saturating_sub(self.redactor.hold()), None);
            }
        }
        (stamp, picture)
    }
}

impl Coverage {
    /// Counts the first `count` pending frames as uncovered, but for those that `track` reached back to.
    fn settle(&mut self, count: usize, track: Option<u64>) {
        let missed = self.pending.drain(..count).filter(|(_, tracks)| !track.is_some_and(|it| tracks.contains(&it)));
        for (frame, _) in missed {
            match self.uncovered.last_mut() {
                Some(run) if run.end() + 1 == frame => *run = *run.start()..=frame,
                _ => self.uncovered.push(frame..=frame),
            }
        }
    }
}
