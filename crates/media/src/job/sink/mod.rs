//! Where finished frames go: a video or a folder, and the window.

mod frames;

use std::path::Path;
use std::time::{Duration, Instant};

use frames::FrameFolder;
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::ImageView;

use super::guard::{InputGuard, is_folder_output};
use super::options::RunOptions;
use super::outputs::make_parent;
use super::{Stamp, StopCheck};
use crate::video::Completion;
use crate::{Picture, PictureEncoding, Result, VideoInfo, VideoWriter, Window, write_pages};

/// The window misses frames rather than hold up a file that is being written.
const WINDOW_INTERVAL: Duration = Duration::from_millis(30);
/// In seconds. A video that plays at its own speed waits no longer between two frames.
const LONGEST_PAUSE: f64 = 0.5;

/// Takes the painted pictures of one video or file, in order.
pub struct Sink<'a> {
    target: Option<Target<'a>>,
    window: Option<Window>,
    is_stopped: StopCheck,
    /// With nothing to write, a file plays at its own speed.
    is_paced: bool,
    /// When the last frame was shown, and its time in the video.
    last_shown: Option<(Instant, f64)>,
    has_frames: bool,
    is_ending: bool,
}

enum Target<'a> {
    Video(Box<VideoWriter>),
    /// Each frame becomes a numbered picture.
    Folder(FrameFolder<'a>),
    /// The pictures of one file, which are written together.
    Pages(Vec<Picture>),
}

impl<'a> Sink<'a> {
    pub(super) fn nowhere(is_stopped: StopCheck) -> Self {
        Self {
            target: None,
            window: None,
            is_stopped,
            is_paced: false,
            last_shown: None,
            has_frames: false,
            is_ending: false,
        }
    }

    pub(super) fn for_pages(is_stopped: StopCheck, is_drawn: bool) -> Self {
        Self { target: is_drawn.then(|| Target::Pages(Vec::new())), ..Self::nowhere(is_stopped) }
    }

    pub(super) fn for_clip(
        is_stopped: StopCheck,
        output: Option<&Path>,
        like: &VideoInfo,
        guard: &'a InputGuard,
        options: &'a RunOptions,
    ) -> Result<Self> {
        let create = |path: &Path| {
            if is_folder_output(path) {
                return FrameFolder::new(path, guard, &options.picture).map(Target::Folder);
            }
            guard.check_video_output(path)?;
            make_parent(path)?;
            VideoWriter::create_with(path, like, &options.video).map(|writer| Target::Video(writer.into()))
        };
        let (target, window) = (output.map(create).transpose()?, options.show.then(|| Window::new("Kestrel")));
        Ok(Self { target, window, is_paced: output.is_none() && !like.is_live, ..Self::nowhere(is_stopped) })
    }

    /// Whether written pictures go anywhere. If not, there is no need to paint.
    pub fn is_drawn(&self) -> bool {
        self.target.is_some() || self.window.is_some()
    }

    /// Writes and shows `picture` in the place of the one that had `stamp`.
    pub fn write(&mut self, stamp: &Stamp, picture: Picture) -> Result<()> {
        let (index, time) = stamp.frame.unwrap_or_default();
        self.has_frames = true;
        self.show(time, &picture)?;
        match &mut self.target {
            Some(Target::Video(writer)) => writer.write(time, picture.into_frame())?,
            Some(Target::Folder(folder)) => folder.write(index, picture.as_seen())?,
            Some(Target::Pages(pages)) => pages.push(picture),
            None => {}
        }
        Ok(())
    }

    /// Ends the video here. What has been written is kept.
    pub fn end_early(&mut self) {
        self.is_ending = true;
    }

    /// Lets the user drag a box in the window. `None` if they close it instead.
    pub fn pick_box(&mut self, picture: ImageView) -> Result<Option<Rect>> {
        self.window.get_or_insert_with(|| Window::new("Kestrel")).pick_box(picture, || (self.is_stopped)())
    }

    pub(super) fn is_ending(&self) -> bool {
        self.is_ending
    }

    pub(super) fn is_window_closed(&self) -> bool {
        self.window.as_ref().is_some_and(Window::is_closed)
    }

    /// What the user should know before the work starts.
    pub(super) fn notes(&self) -> Vec<String> {
        if let Some(Target::Video(writer)) = &self.target { writer.notes() } else { Vec::new() }
    }

    pub(super) fn into_pages(self) -> Vec<Picture> {
        if let Some(Target::Pages(pages)) = self.target { pages } else { Vec::new() }
    }

    /// Completes the file, and returns what the user should know of it.
    pub(super) fn finish(self, completion: Completion) -> Result<Vec<String>> {
        match self.target {
            _ if completion != Completion::Whole && !self.has_frames => Ok(Vec::new()),
            Some(Target::Video(writer)) => writer.complete(completion),
            Some(Target::Folder(folder)) => folder.complete(completion),
            Some(Target::Pages(_)) | None => Ok(Vec::new()),
        }
    }

    /// Whether finishing would replace an earlier result.
    pub(super) fn would_replace(&self) -> bool {
        match &self.target {
            Some(Target::Video(writer)) => writer.path().exists(),
            Some(Target::Folder(folder)) => folder.is_taken(),
            Some(Target::Pages(_)) | None => false,
        }
    }

    fn show(&mut self, time: f64, picture: &Picture) -> Result<()> {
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
        window.show(picture.as_seen().colour())
    }
}

/// Writes a picture file, and the folder that it is to be in.
pub(super) fn write_file(path: &Path, pages: &[Picture], encoding: &PictureEncoding) -> Result<()> {
    make_parent(path)?;
    write_pages(path, pages, encoding)
}
