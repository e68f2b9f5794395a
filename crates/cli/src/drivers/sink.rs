//! Where finished frames go: a video or a folder, and the window.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::Image;
use kestrel_media::{Redaction, VideoInfo, VideoRedactor, VideoWriter, Window};

use crate::outputs::make_parent;
use crate::record::Stamp;
use crate::session::Session;

/// The window misses frames rather than hold up a file that is being written.
const WINDOW_INTERVAL: Duration = Duration::from_millis(30);
const LONGEST_PAUSE: f64 = 0.5;

pub struct Sink<'a> {
    session: &'a Session,
    target: Option<Target>,
    pub window: Option<Window>,
    /// With nothing to write, a file plays at its own speed.
    is_paced: bool,
    /// When the last frame was shown, and its time in the video.
    last_shown: Option<(Instant, f64)>,
    redactor: Option<VideoRedactor<Stamp>>,
    has_frames: bool,
}

enum Target {
    Video(Box<VideoWriter>),
    Folder(PathBuf),
}

impl<'a> Sink<'a> {
    pub fn to_video(session: &'a Session, path: Option<&Path>, like: &VideoInfo) -> Result<Self> {
        let create = |path| {
            session.check_video_output(path)?;
            make_parent(path)?;
            anyhow::Ok(Target::Video(VideoWriter::create(path, like)?.with_threads(session.flags.threads).into()))
        };
        Ok(Self::new(session, path.map(create).transpose()?, path.is_none() && !like.is_live))
    }

    /// Writes each frame as a numbered picture.
    pub fn to_folder(session: &'a Session, folder: &Path) -> Self {
        Self::new(session, Some(Target::Folder(folder.into())), false)
    }

    fn new(session: &'a Session, target: Option<Target>, is_paced: bool) -> Self {
        let window = session.flags.show.then(|| Window::new("Kestrel"));
        Self { session, target, window, is_paced, last_shown: None, redactor: None, has_frames: false }
    }

    pub fn write(&mut self, stamp: &Stamp, frame: Image) -> Result<()> {
        let (index, time) = stamp.frame.unwrap_or_default();
        self.has_frames = true;
        self.show(time, &frame)?;
        match &mut self.target {
            Some(Target::Video(writer)) => Ok(writer.write(time, frame)?),
            Some(Target::Folder(folder)) => {
                self.session.write_picture(&folder.join(format!("{index:06}.png")), frame.view())
            }
            None => Ok(()),
        }
    }

    /// Writes the frame a little later, once the boxes of the frames after it are known.
    pub fn write_redacted(
        &mut self,
        stamp: &Stamp,
        frame: Image,
        boxes: Vec<Rect>,
        redaction: Redaction,
    ) -> Result<()> {
        let ready =
            self.redactor.get_or_insert_with(|| VideoRedactor::new(redaction)).push(stamp.clone(), frame, boxes);
        ready.map_or(Ok(()), |(stamp, frame)| self.write(&stamp, frame))
    }

    /// Completes the file. `is_early`: the frames stopped before the input's end.
    pub fn finish(mut self, is_early: bool) -> Result<()> {
        while let Some((stamp, frame)) = self.redactor.as_mut().and_then(VideoRedactor::pop) {
            self.write(&stamp, frame)?;
        }
        match self.target {
            Some(Target::Video(writer)) if !is_early => Ok(writer.finish()?),
            Some(Target::Video(writer)) if self.has_frames => Ok(writer.finish_early()?),
            _ => Ok(()),
        }
    }

    fn show(&mut self, time: f64, frame: &Image) -> Result<()> {
        let Some(window) = self.window.as_mut().filter(|window| !window.is_closed()) else { return Ok(()) };
        match self.last_shown {
            Some((then, last_time)) if self.is_paced => {
                let gap = Duration::from_secs_f64((time - last_time).clamp(0.0, LONGEST_PAUSE));
                std::thread::sleep(gap.saturating_sub(then.elapsed()));
            }
            Some((then, _)) if then.elapsed() < WINDOW_INTERVAL => return Ok(()),
            _ => {}
        }
        self.last_shown = Some((Instant::now(), time));
        window.show(frame.view())?;
        if window.is_closed() {
            self.session.stop();
        }
        Ok(())
    }
}
