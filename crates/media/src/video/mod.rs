//! Video, streams and cameras, through the `ffmpeg` program.
//!
//! Raw frames cross the pipes in NUT framing, which gives each its timestamp. What else there is to know about an
//! input comes from ffmpeg's own description of it, since a pipe or a camera cannot be probed beforehand.

mod complaints;
mod decoder;
mod description;
mod ending;
mod ffmpeg;
#[cfg(fuzzing)]
mod fuzzing;
mod live;
mod nut;
mod pump;
mod reader;
mod unfinished;
mod writer;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[cfg(fuzzing)]
pub use fuzzing::frames_from_ffmpeg;
pub use reader::VideoReader;
pub(crate) use unfinished::Unfinished;
pub use unfinished::discard_unfinished_videos;
pub use writer::{VIDEO_SUFFIXES, VideoWriter};

use crate::{Picture, Want};

/// How to read a video.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct VideoOptions {
    /// Grey, or colour too.
    pub want: Want,
    /// The decoder's threads; by default ffmpeg chooses.
    pub threads: Option<usize>,
    /// Saves the sound of a pipe or a stream for a [`VideoWriter`]. A file's sound needs no saving.
    pub keep_sound: bool,
    /// Asked now and then while waiting for a frame. Once it says `true`, the video ends.
    pub stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl fmt::Debug for VideoOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VideoOptions").field("want", &self.want).field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// How to write a video.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct VideoEncoding {
    /// The encoder's threads; by default ffmpeg chooses.
    pub threads: Option<usize>,
    /// Keeps the input's credit, copyright, caption and date.
    pub keep_metadata: bool,
}

/// A decoded frame.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VideoFrame {
    /// The pixels, upright.
    pub picture: Picture,
    /// From 0. Frames that a live source dropped are counted too.
    pub index: u64,
    /// The video's own timestamp, in seconds.
    pub time: f64,
}

/// What is known of a video before its frames, and what a [`VideoWriter`] needs to make one like it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VideoInfo {
    /// Frames a second; the average, if it varies.
    pub frame_rate: f64,
    /// About how many frames there are.
    pub frames: Option<u64>,
    /// Whether frames come at their own pace, as from a camera, so that late ones are dropped.
    pub is_live: bool,
    description: description::Description,
    /// The width and the height of a pixel; zeros if unknown.
    pixel_shape: [u64; 2],
    sound: Option<SoundFile>,
}

impl VideoInfo {
    /// For a new, silent video.
    pub fn at_rate(frame_rate: f64) -> Self {
        let description = description::Description::of_new_video();
        Self { frame_rate, frames: None, is_live: false, description, pixel_shape: [0, 0], sound: None }
    }
}

/// A file that holds a video's sound.
#[derive(Clone, Debug)]
enum SoundFile {
    Original(PathBuf),
    Saved(Arc<Unfinished>),
}

impl SoundFile {
    fn path(&self) -> &Path {
        match self {
            Self::Original(path) => path,
            Self::Saved(file) => file.path(),
        }
    }
}
