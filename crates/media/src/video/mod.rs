//! Video, streams and cameras, through the `ffmpeg` and `ffprobe` programs.
//!
//! ffprobe's JSON says what a source holds. One ffmpeg then decodes it to raw frames, in the source's own planes and
//! depth, and another encodes those. The sound never comes here: it is added to the encoded picture at the end.

mod abilities;
mod description;
mod layout;
mod marks;
mod network;
mod process;
mod read;
mod report;
mod transparency;
mod unfinished;
mod write;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub use read::VideoReader;
#[cfg(fuzzing)]
pub use read::frames_from_ffmpeg;
pub(crate) use read::{Delivery, JpegFrame};
pub use unfinished::discard_unfinished_videos;
pub(crate) use unfinished::{Unfinished, unused_name};
pub(crate) use write::Completion;
pub use write::{VIDEO_SUFFIXES, VideoWriter};

use crate::{Picture, Want};
use description::Description;

/// How to read a video.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct VideoOptions {
    /// Grey, or colour too.
    pub want: Want,
    /// The decoder's threads; by default ffmpeg chooses.
    pub threads: Option<usize>,
    /// Says that a [`VideoWriter`] will follow. The sound of a pipe or a stream is then saved for it, and frames keep
    /// all of their planes, whatever is wanted. A file's sound needs no saving.
    pub keep_sound: bool,
    /// The number of a CUDA device whose NVDEC is to decode the video, if it gives exactly the CPU's samples.
    pub cuda: Option<usize>,
    /// A PEM file of certificates to trust besides the system's: an authority's, or a server's own.
    pub trusted_certificates: Option<PathBuf>,
    /// Asked now and then while waiting for a frame. Once it says `true`, the video ends.
    pub stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl VideoOptions {
    fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
    }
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
    /// Any of ffmpeg's video encoders, such as `ffv1` or `hevc_nvenc`. By default the container and the video decide.
    pub encoder: Option<String>,
    /// From 1 to 100, where more is better and larger. The default is 80. Lossless encoders ignore it.
    pub quality: Option<u8>,
    /// The encoder's threads; by default ffmpeg chooses.
    pub threads: Option<usize>,
    /// Keeps the input's credit, copyright, caption and date.
    pub keep_metadata: bool,
    /// Never gives a stopped video its own name, since a later job would take it for finished.
    pub(crate) marks_partial: bool,
}

/// A decoded frame.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VideoFrame {
    /// The pixels, upright, and of the size that the video began with.
    pub picture: Picture,
    /// From 0. Frames that a live source dropped are counted too.
    pub index: u64,
    /// The video's own timestamp, in seconds. Where its clock jumps, the time runs on as it does in a player.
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
    /// Absent for a new video.
    origin: Option<Arc<Origin>>,
}

impl VideoInfo {
    /// For a new, silent video.
    pub fn at_rate(frame_rate: f64) -> Self {
        Self { frame_rate, frames: None, is_live: false, origin: None }
    }
}

/// The video that frames were read from.
#[derive(Debug)]
struct Origin {
    name: PathBuf,
    description: Description,
    /// The width and the height of a pixel, once it is upright; zeros if unknown.
    pixel_shape: [u64; 2],
    sound: Option<SoundFile>,
    /// Filled in as the frames are read.
    timeline: Arc<Mutex<Timeline>>,
}

/// How the times of the frames relate to the source's own clock.
#[derive(Clone, Debug, Default)]
struct Timeline {
    first_time: Option<f64>,
    /// Known once the reader has come to the end.
    last_time: Option<f64>,
    /// For each time that the clock went back, the seconds that are added from there on.
    joins: Vec<f64>,
}

/// A file that holds a video's sound.
#[derive(Clone, Debug)]
enum SoundFile {
    Original(PathBuf),
    /// A copy of the whole video, from a pipe.
    Copied(Arc<Unfinished>),
    /// What the decoder has heard so far, of a source that can be read only once.
    Recorded(Arc<Unfinished>),
}

impl SoundFile {
    fn path(&self) -> &Path {
        match self {
            Self::Original(path) => path,
            Self::Copied(file) | Self::Recorded(file) => file.path(),
        }
    }
}
