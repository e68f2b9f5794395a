//! The part of a redaction that goes in order: numbering faces, following them, and painting what had to wait.

use std::collections::BTreeSet;

use image::RgbImage;
use kestrel_cv::detection::Sightings;

use super::boxes::GivenBoxes;
use super::options::RedactOptions;
use super::report::{Numbered, RedactReport, RedactSummary};
use super::sheet::Sheet;
use super::style::Redaction;
use crate::detectors::{Findings, Follower};
use crate::job::{Sink, Stage, Stamp, StopCheck};
use crate::{Error, Picture};

/// What the parallel part leaves of one picture.
pub(super) struct Found {
    pub findings: Findings,
    /// The boxes that were detected, not yet numbered; or those that a file gives.
    pub boxes: Vec<Numbered>,
    /// One for each box, if there is a sheet.
    pub thumbnails: Vec<RgbImage>,
}

/// Hides all of `boxes` that are not to be kept.
pub(super) fn hide(options: &RedactOptions, boxes: &[Numbered], is_video: bool, picture: &mut Picture) {
    let hidden = boxes.iter().filter(|it| !it.id.is_some_and(|id| options.keep.contains(&id)));
    let margin = options.margin_in_pictures.filter(|_| !is_video).unwrap_or(options.redaction.margin);
    Redaction { margin, ..options.redaction }.apply(picture, &Vec::from_iter(hidden.map(|it| it.detection.rect)));
}

/// A picture or frame whose boxes are not all known yet.
type Waiting = (Stamp, Found, Option<Picture>);

/// How far a [`RedactSummary`] has come.
struct Counts {
    pictures: u64,
    videos: u64,
    faces: u64,
    without_faces: usize,
}

/// The stage of a redaction. `R` hears of each picture and frame.
pub(super) struct Review<'a, R> {
    options: &'a RedactOptions,
    given: Option<&'a GivenBoxes>,
    is_stopped: StopCheck,
    report: R,
    pub sheet: Option<Sheet<'a>>,
    pub summary: RedactSummary,
    /// The summary before the latest input, to go back to if that fails.
    before_input: Option<Counts>,
    /// The numbers to keep that no face has had yet.
    pub unmet: BTreeSet<u64>,
    next_id: u64,
    follower: Option<Follower<Waiting>>,
    /// The last picture or frame of the present input, and the numbers in that input.
    last: Option<Stamp>,
    ids: BTreeSet<u64>,
    /// The most boxes without a number that one of its frames has had.
    unnumbered: usize,
}

impl<'a, R> Review<'a, R> {
    pub fn new(
        options: &'a RedactOptions,
        given: Option<&'a GivenBoxes>,
        sheet: Option<Sheet<'a>>,
        is_stopped: StopCheck,
        report: R,
    ) -> Self {
        let (summary, follower, last, ids) = Default::default();
        let unmet = options.keep.iter().copied().collect();
        Self {
            options,
            given,
            is_stopped,
            report,
            sheet,
            summary,
            before_input: None,
            unmet,
            next_id: 1,
            follower,
            last,
            ids,
            unnumbered: 0,
        }
    }

    /// Counts a picture or a whole video.
    fn count(&mut self, stamp: &Stamp) {
        let faces = std::mem::take(&mut self.ids).len() + std::mem::take(&mut self.unnumbered);
        *if stamp.frame.is_some() { &mut self.summary.videos } else { &mut self.summary.pictures } += 1;
        self.summary.faces += faces as u64;
        self.summary.without_faces.extend((faces == 0).then(|| Stamp { frame: None, ..stamp.clone() }));
    }
}

impl<E: From<Error>, R: FnMut(&RedactReport) -> Result<(), E>> Review<'_, R> {
    /// Gives a frame's boxes the numbers of their tracks, and adds the boxes that bridge gaps.
    fn finish_frame(
        &mut self,
        ((stamp, mut found, picture), sightings): Sightings<Waiting>,
        sink: &mut Sink,
    ) -> Result<(), E> {
        let mut free = Vec::from_iter(sightings.iter().filter(|sighting| !sighting.is_guessed));
        for detected in &mut found.boxes {
            let own = free.iter().position(|sighting| sighting.detection == detected.detection);
            detected.id = own.map(|index| free.swap_remove(index).id);
        }
        let guessed = sightings.iter().filter(|sighting| sighting.is_guessed);
        found.boxes.extend(guessed.map(|sighting| Numbered { id: Some(sighting.id), detection: sighting.detection }));
        self.finish((stamp, found, picture), sink)
    }

    /// Reports and writes a picture whose boxes are all known.
    fn finish(&mut self, (stamp, found, picture): Waiting, sink: &mut Sink) -> Result<(), E> {
        let Found { findings, mut boxes, thumbnails } = found;
        for (Numbered { id, detection }, thumbnail) in boxes.iter().zip(thumbnails) {
            if let (Some(sheet), Some(id)) = (&mut self.sheet, id) {
                sheet.offer(*id, detection.confidence(), thumbnail, &stamp)?;
            }
        }
        boxes.sort_by_key(|it| it.id);
        self.ids.extend(boxes.iter().filter_map(|it| it.id).inspect(|id| _ = self.unmet.remove(id)));
        self.unnumbered = self.unnumbered.max(boxes.iter().filter(|it| it.id.is_none()).count());
        if stamp.frame.is_none() {
            self.count(&stamp);
        }
        let report = RedactReport { stamp, findings, boxes };
        (self.report)(&report)?;
        if let Some(mut picture) = picture {
            hide(self.options, &report.boxes, report.stamp.frame.is_some(), &mut picture);
            sink.write(&report.stamp, picture)?;
        }
        Ok(())
    }
}

impl<E: From<Error>, R: FnMut(&RedactReport) -> Result<(), E>> Stage<Found, E> for Review<'_, R> {
    fn take(&mut self, stamp: Stamp, mut found: Found, picture: Option<Picture>, sink: &mut Sink) -> Result<(), E> {
        let picture = picture.filter(|_| sink.is_drawn());
        if self.last.replace(stamp.clone()).is_none() {
            let RedactSummary { pictures, videos, faces, ref without_faces, .. } = self.summary;
            self.before_input = Some(Counts { pictures, videos, faces, without_faces: without_faces.len() });
        }
        if self.given.is_none() && stamp.frame.is_some() {
            let options = self.options.redaction.track_options();
            let follower = self.follower.get_or_insert_with(|| Follower::new(options, self.next_id));
            let (scene, detections) = (found.findings.scene.clone(), found.findings.detections.clone());
            let ready = follower.push((stamp, found, picture), scene, &detections);
            self.next_id = follower.next_id();
            return ready.map_or(Ok(()), |ready| self.finish_frame(ready, sink));
        }
        for detected in found.boxes.iter_mut().filter(|_| self.given.is_none()) {
            detected.id = Some(self.next_id);
            self.next_id += 1;
        }
        self.finish((stamp, found, picture), sink)
    }

    fn end(&mut self, sink: &mut Sink) -> Result<(), E> {
        let (mut follower, last) = (self.follower.take(), self.last.take());
        if last.is_none() {
            // This input gave nothing, so the counts are those of an earlier one.
            self.before_input = None;
        }
        let written =
            std::iter::from_fn(|| follower.as_mut()?.pop()).try_for_each(|ready| self.finish_frame(ready, sink));
        last.iter().filter(|last| last.frame.is_some()).for_each(|last| self.count(last));
        written?;
        match self.given.zip(last).filter(|_| !(self.is_stopped)()) {
            Some((given, last)) => Ok(given.check_ends_at(&last)?),
            None => Ok(()),
        }
    }

    fn discard(&mut self) {
        if let Some(Counts { pictures, videos, faces, without_faces }) = self.before_input.take() {
            (self.summary.pictures, self.summary.videos, self.summary.faces) = (pictures, videos, faces);
            self.summary.without_faces.truncate(without_faces);
        }
    }
}
