//! Frames to a video file. The picture is encoded first, and the sound is added once the length is known.

mod container;
mod encoder;
mod feed;
mod matroska;
mod picture;
mod sound;

use std::path::{Path, PathBuf};
use std::process::Command;

use container::Container;
pub use container::VIDEO_SUFFIXES;
use encoder::Encoder;
use feed::PictureEncoding;
use kestrel_cv::pixels::Frame;
use picture::PicturePlan;
use sound::{EncodedPicture, SoundPlan};
pub(super) use sound::{KEEP_IN_STEP, USUAL_LAYOUTS};

use super::description::Description;
use super::marks::Marks;
use super::process::{ffprobe, file_argument};
use super::report::{OVERVIEW, Report};
use super::{Unfinished, VideoEncoding, VideoInfo, unused_name};
use crate::{Error, Result, lock};

/// Writes a video, which gets its name only when it is [finished](Self::finish). Dropped sooner, it leaves nothing.
#[derive(Debug)]
pub struct VideoWriter {
    path: PathBuf,
    picture: PicturePlan,
    sound: Option<SoundPlan>,
    tags: Vec<(&'static str, String)>,
    /// Declared before `file`, so that ffmpeg is gone before the file is removed.
    encoding: Option<PictureEncoding>,
    file: Unfinished,
}

/// How much of its input a video holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Completion {
    Whole,
    /// All that there was to be had, though not all of the input. The sound ends with the last frame.
    Early,
    /// As `Early`, but the video gets a name which says that it is only a part.
    Partial,
}

impl VideoWriter {
    /// Prepares a video with the frame rate, colours and sound of `like`, in the container that the suffix names.
    pub fn create(path: impl AsRef<Path>, like: &VideoInfo) -> Result<Self> {
        Self::create_with(path, like, &VideoEncoding::default())
    }

    /// As [`create`](Self::create), with a choice of how it is encoded.
    pub fn create_with(path: impl AsRef<Path>, like: &VideoInfo, encoding: &VideoEncoding) -> Result<Self> {
        let path = path.as_ref();
        let unknown = || Error::invalid(path, format!("a video's name must end in {}", VIDEO_SUFFIXES.join(", ")));
        let container = Container::of(path).ok_or_else(unknown)?;
        if !(like.frame_rate > 0.0 && like.frame_rate.is_finite()) {
            return Err(Error::invalid(path, format!("a frame rate must be above 0, not {}", like.frame_rate)));
        }
        if path.metadata().is_ok_and(|old| !old.is_file()) {
            return Err(Error::invalid(path, "a video can be written only to an ordinary file"));
        }
        let origin = like.origin.as_deref();
        let encoder = Encoder::choose(encoding, container, origin.map(|it| &it.description.picture), path)?;
        let file = Unfinished::beside(&resolved(path)).map_err(Error::io(path))?;
        let sound = origin.map(|origin| SoundPlan::new(origin, container, path)).transpose()?.flatten();
        let tags = origin.filter(|_| encoding.keep_metadata).map(|it| it.description.public_tags.clone());
        let picture = PicturePlan { container, encoder, like: like.clone() };
        Ok(Self { path: path.into(), picture, sound, tags: tags.unwrap_or_default(), encoding: None, file })
    }

    /// What the user should know of how the video will differ from its input.
    pub fn notes(&self) -> Vec<String> {
        let Some(origin) = &self.picture.like.origin else { return Vec::new() };
        let uncarried = origin.description.uncarried.iter().map(|track| format!("left out: {track}"));
        let notes =
            uncarried.chain(self.sound.iter().flat_map(|sound| sound.notes.clone())).chain(self.picture.notes());
        notes.map(|note| format!("{}: {note}", origin.name.display())).collect()
    }

    /// Queues a frame to be shown at `time`, in seconds on the input's clock. All frames must have one size.
    ///
    /// It may be an `Image`. A [`Picture::into_frame`](crate::Picture::into_frame) keeps its samples as they are.
    pub fn write(&mut self, time: f64, frame: impl Into<Frame>) -> Result<()> {
        let frame = frame.into().download()?;
        let encoding = match &mut self.encoding {
            Some(encoding) => encoding,
            None => {
                let container = self.picture.container;
                let container = if self.sound_plan().is_some() { container.interim() } else { container };
                let add_output = |command: &mut Command| container.add_output(command, self.file.path(), &self.tags);
                self.encoding.insert(self.picture.start(&frame, time, &self.path, add_output)?)
            }
        };
        if frame.size() != encoding.size {
            let cause = format!("a frame of {} cannot follow frames of {}", frame.size(), encoding.size);
            return Err(Error::invalid(&self.path, cause));
        }
        match encoding.push(time, Some(frame)) {
            true => Ok(()),
            false => encoding.finish(&self.path).and(Err(Error::ffmpeg(&self.path, "ffmpeg has stopped"))),
        }
    }

    /// Completes the file, with all of the input's sound, and gives it its name.
    ///
    /// If the input was read to its end and its last frame was written, that frame lasts as long as it did there.
    pub fn finish(self) -> Result<()> {
        self.complete(Completion::Whole).map(drop)
    }

    /// As [`finish`](Self::finish), for a video that stops before its input does: the sound ends with the last frame.
    pub fn finish_early(self) -> Result<()> {
        self.complete(Completion::Early).map(drop)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// If the input's last frame is the last that was written, lets it last as long as it did there.
    fn hold_last_frame(&self, encoding: &mut PictureEncoding) {
        let Some(origin) = &self.picture.like.origin else { return };
        let is_at_end = lock(&origin.timeline).last_time == Some(encoding.last_time);
        if let Some(end) = origin.description.picture.end.filter(|_| is_at_end) {
            encoding.hold_until(end, 1.0 / self.picture.like.frame_rate);
        }
    }

    fn sound_plan(&self) -> Option<&SoundPlan> {
        self.sound.as_ref().filter(|plan| !plan.is_empty())
    }

    /// Returns what the user should know of the finished file.
    pub(crate) fn complete(mut self, completion: Completion) -> Result<Vec<String>> {
        let no_frames = || Error::invalid(&self.path, "there are no frames to write");
        let mut encoding = self.encoding.take().ok_or_else(no_frames)?;
        if completion == Completion::Whole {
            self.hold_last_frame(&mut encoding);
        }
        encoding.finish(&self.path)?;
        let file = match self.with_sound(&encoding, completion) {
            Ok(with_sound) => with_sound,
            Err(Error::Ffmpeg { path, cause }) => return Err(self.keep_silent_picture(path, cause)),
            Err(failure) => return Err(failure),
        };
        let mut notes = self.lost_marks(file.as_ref().unwrap_or(&self.file));
        let mut target = resolved(&self.path);
        if completion == Completion::Partial {
            target = unused_name(&self.path, "partial");
            notes.push(format!("{} is unfinished; the frames so far are in {}", self.path.display(), target.display()));
        }
        file.unwrap_or(self.file).rename(&target, &self.path).map_err(Error::io(&self.path))?;
        Ok(notes)
    }

    /// A copy of the encoded picture with the sound, if there is any.
    fn with_sound(&self, encoding: &PictureEncoding, completion: Completion) -> Result<Option<Unfinished>> {
        let (Some(plan), Some(origin)) = (self.sound_plan(), &self.picture.like.origin) else { return Ok(None) };
        let file = Unfinished::beside(&resolved(&self.path)).map_err(Error::io(&self.path))?;
        let cut_after = (completion != Completion::Whole).then(|| encoding.span() + 1.0 / self.picture.like.frame_rate);
        let picture = EncodedPicture { file: self.file.path(), first_time: encoding.first_time, cut_after };
        let add_output = |command: &mut Command| self.picture.container.add_output(command, file.path(), &self.tags);
        plan.add_to(&picture, origin, &self.path, add_output)?;
        Ok(Some(file))
    }

    /// The picture may have taken hours, so it outlives a failure to add the sound.
    fn keep_silent_picture(self, path: PathBuf, mut cause: String) -> Error {
        let is_interim = self.picture.container.interim() != self.picture.container;
        let silent = unused_name(&if is_interim { path.with_extension("mp4") } else { path.clone() }, "silent");
        if self.file.rename(&silent, &path).is_ok() {
            cause += &format!("; the picture alone is in {}", silent.display());
        }
        Error::Ffmpeg { path, cause }
    }

    /// Which marks reach `file` depends on its container and on the version of ffmpeg, so it is looked at.
    fn lost_marks(&self, file: &Unfinished) -> Vec<String> {
        let Some(origin) = &self.picture.like.origin else { return Vec::new() };
        let wanted = &origin.description.picture.marks;
        if *wanted == Marks::default() {
            return Vec::new();
        }
        let mut command = ffprobe();
        command.args(OVERVIEW).args("-select_streams v -read_intervals %+#3 -show_packets -show_frames".split(' '));
        let report = Report::ask(command.arg(file_argument(file.path())), &self.path).unwrap_or_default();
        let mut written = Description::new(&report).map(|video| video.picture);
        written.iter_mut().for_each(|track| track.learn_from_first_frames(&report));
        let kept = written.map(|track| track.marks).unwrap_or_default();
        let losses = [
            (wanted.sphere.is_some() && kept.sphere.is_none(), "360-degree video"),
            (wanted.stereo_mode.is_some() && kept.stereo_mode.is_none(), "3D video"),
            (wanted.mastering.is_some() && kept.mastering.is_none(), "HDR10's mastering display"),
        ];
        let (input, output) = (origin.name.display(), self.path.display());
        let lost = losses.into_iter().filter(|(is_lost, _)| *is_lost);
        lost.map(|(_, what)| format!("{input}: its marks of {what} could not be put in {output}; try .mkv")).collect()
    }
}

/// The file that `path` leads to, so that a link is written through and not replaced.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
