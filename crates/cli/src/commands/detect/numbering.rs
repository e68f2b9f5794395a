//! `kestrel detect --track`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kestrel_cv::detection::{Sightings, TrackOptions};
use kestrel_media::Picture;
use kestrel_media::detectors::{Detectors, Findings, Follower};
use kestrel_media::job::{Sink, Stage, Stamp};

use super::search::Search;
use crate::findings::{describe, draw};
use crate::record::{counted, mot_row};
use crate::session::Session;

pub fn run(
    inputs: &[PathBuf],
    output: Option<&Path>,
    detectors: Detectors,
    csv: bool,
    session: &Session,
) -> Result<()> {
    if csv {
        session.check_csv()?;
    }
    let runner = session.runner()?;
    let (sources, job) = (runner.open_clip(inputs, output)?, Search { detectors, passes_pictures_on: true });
    let mut numbering = Numbering { session, csv, follower: Follower::new(TrackOptions::default(), 1) };
    let frames = runner.run_clip(&sources, output, &job, &mut numbering)?.frames;
    let tracks = numbering.follower.next_id() - 1;
    if frames > 0 {
        let (tracks, frames) =
            (counted(tracks as usize, "track", "tracks"), counted(frames as usize, "frame", "frames"));
        session.note(format_args!("{tracks} in {frames}"));
    }
    Ok(())
}

type Waiting = (Stamp, Findings, Option<Picture>);

struct Numbering<'a> {
    session: &'a Session,
    csv: bool,
    follower: Follower<Waiting>,
}

impl Numbering<'_> {
    fn report(&self, ((stamp, findings, picture), sightings): Sightings<Waiting>, sink: &mut Sink) -> Result<()> {
        let seen = sightings.iter().filter(|sighting| !sighting.is_guessed);
        let listed = seen.clone().map(|sighting| (Some(sighting.id), sighting.detection));
        if self.csv {
            let rows = seen.map(|it| mot_row(&stamp, it.id, it.detection.rect, it.detection.confidence()));
            self.session.print(rows.collect::<String>().as_bytes())?;
        } else {
            let mut record = self.session.record_of(&stamp);
            describe(&mut record, &findings, listed.clone());
            self.session.emit(record)?;
        }
        let Some(mut picture) = picture else { return Ok(()) };
        picture.draw(|image| draw(image, listed));
        Ok(sink.write(&stamp, picture)?)
    }
}

impl Stage<Findings, anyhow::Error> for Numbering<'_> {
    fn take(&mut self, stamp: Stamp, findings: Findings, picture: Option<Picture>, sink: &mut Sink) -> Result<()> {
        let (scene, detections) = (findings.scene.clone(), findings.detections.clone());
        let ready = self.follower.push((stamp, findings, picture.filter(|_| sink.is_drawn())), scene, &detections);
        ready.map_or(Ok(()), |ready| self.report(ready, sink))
    }

    fn end(&mut self, sink: &mut Sink) -> Result<()> {
        while let Some(ready) = self.follower.pop() {
            self.report(ready, sink)?;
        }
        Ok(())
    }
}
