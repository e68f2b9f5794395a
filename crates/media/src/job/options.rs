use crate::{PictureEncoding, VideoEncoding, VideoOptions};

/// How a job's files are read and written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RunOptions {
    /// Shows the painted pictures in a window.
    pub show: bool,
    /// How videos are read. The job sets what is wanted of them, and when to stop.
    pub reading: VideoOptions,
    /// How videos are written.
    pub video: VideoEncoding,
    /// How pictures are written.
    pub picture: PictureEncoding,
}
