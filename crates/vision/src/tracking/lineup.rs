//! Following a list of objects, of which some have yet to appear.

use super::{Object, Tracker};
use crate::Result;
use crate::geometry::Rect;
use crate::pixels::Input;

/// A face that overlaps a followed box by this much is that object, and not a new one.
const SAME_OBJECT: f64 = 0.3;

/// How an object of a [`Lineup`] is first found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Start {
    /// By its box in the next frame.
    Box(Rect),
    /// As the largest face that is not followed already, in the first frame that shows one.
    Face,
    /// By what an earlier tracker learned of it.
    Learned(Object),
    /// Not yet: it keeps its place in the list until [`Lineup::begin`] says how.
    Later,
}

/// A [`Tracker`] whose objects keep their places in a list, however late each is first found.
pub struct Lineup {
    tracker: Tracker,
    /// Each object, with the tracker's id for it once it has one.
    entries: Vec<(Start, Option<usize>)>,
}

impl Lineup {
    /// An empty list, for a tracker that has not seen a frame yet.
    pub fn new(tracker: Tracker) -> Self {
        Self { tracker, entries: Vec::new() }
    }

    /// Adds an object to the end of the list, from the next frame on.
    pub fn push(&mut self, start: Start) {
        self.entries.push((start, None));
    }

    /// Says how to find the object at `index` of the list from the next frame on, if it was left for [`Start::Later`].
    pub fn begin(&mut self, index: usize, start: Start) {
        if let Some((waiting @ Start::Later, _)) = self.entries.get_mut(index) {
            *waiting = start;
        }
    }

    /// Takes the next frame. `find_faces` is asked for that frame's faces only while the list still waits for one.
    pub fn update<'a>(
        &mut self,
        frame: impl Into<Input<'a>>,
        find_faces: impl FnOnce() -> Result<Vec<Rect>>,
    ) -> Result<()> {
        for (start, id) in &mut self.entries {
            if let (Start::Learned(object), None) = (start, &id) {
                *id = Some(self.tracker.add_object(object)?);
            }
        }
        self.tracker.update(frame)?;
        for (start, id) in &mut self.entries {
            if let (Start::Box(rect), None) = (start, &id) {
                *id = Some(self.tracker.add(*rect)?);
            }
        }
        if self.faces().missing == 0 {
            return Ok(());
        }
        let mut faces = find_faces()?;
        faces.sort_by_key(|face| face.area());
        for (_, id) in self.entries.iter_mut().filter(|(start, id)| matches!(start, Start::Face) && id.is_none()) {
            let followed = || self.tracker.sightings().iter().filter_map(|sighting| sighting.rect);
            faces.retain(|&face| followed().all(|rect| rect.overlap(face) < SAME_OBJECT));
            *id = faces.pop().map(|face| self.tracker.add(face)).transpose()?;
        }
        Ok(())
    }

    /// How many of the list's faces have been found so far, and how many have not.
    pub fn faces(&self) -> FaceCount {
        let faces = || self.entries.iter().filter(|(start, _)| matches!(start, Start::Face));
        let found = faces().filter(|(_, id)| id.is_some()).count();
        FaceCount { found, missing: faces().count() - found }
    }

    /// For each object of the list, its box and confidence in the last frame, unless it is lost or not yet found.
    pub fn places(&self) -> impl ExactSizeIterator<Item = Option<(Rect, f32)>> {
        self.entries.iter().map(|(_, id)| {
            let sighting = self.tracker.sightings().get((*id)?)?;
            Some((sighting.rect?, sighting.confidence))
        })
    }

    /// For each object of the list, what has been learned of it, unless it was never found.
    pub fn learned(&self) -> impl Iterator<Item = Option<Result<Object>>> {
        self.entries.iter().map(|(_, id)| id.map(|id| self.tracker.object(id)))
    }

    /// The tracker, for its timings.
    pub fn tracker(&self) -> &Tracker {
        &self.tracker
    }
}

/// The state of a [`Lineup`]'s faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FaceCount {
    /// Those that a frame has shown.
    pub found: usize,
    /// Those that none has shown yet.
    pub missing: usize,
}
