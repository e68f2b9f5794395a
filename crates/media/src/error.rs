use std::fmt::Display;
use std::path::{Path, PathBuf};

/// Why a call failed. The message is complete: it names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// The system's error.
        cause: std::io::Error,
    },
    /// A picture or video is damaged, too large or of an unknown kind, or cannot be written as asked.
    #[error("{}: {cause}", path.display())]
    Invalid {
        /// The file, URL or camera.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// `ffmpeg` is absent, or it failed.
    #[error("{}: {cause}", path.display())]
    Ffmpeg {
        /// The video being read or written.
        path: PathBuf,
        /// What happened, or how to install `ffmpeg`.
        cause: String,
    },
    /// A network's weights are not to be had. The message says what to do.
    #[error("{0}")]
    Weights(String),
    /// A window could not be opened or drawn.
    #[error("cannot show a window: {0}")]
    Window(String),
    /// The system would not start the threads of a pipeline.
    #[error("cannot start threads: {0}")]
    Threads(String),
    /// The library refused a picture, or could not write a file.
    #[error(transparent)]
    Library(#[from] kestrel_cv::Error),
}

/// The result of a call to this crate.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The file, URL or camera that it is about, if any.
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::Io { path, .. } | Self::Invalid { path, .. } | Self::Ffmpeg { path, .. } => Some(path),
            Self::Weights(_) | Self::Window(_) | Self::Threads(_) | Self::Library(_) => None,
        }
    }

    pub(crate) fn io(path: &Path) -> impl Fn(std::io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    pub(crate) fn invalid(path: &Path, cause: impl Display) -> Self {
        Self::Invalid { path: path.into(), cause: cause.to_string() }
    }

    /// For a request that is wrong whatever the files hold.
    pub(crate) fn usage(message: impl Display) -> Self {
        kestrel_cv::Error::InvalidOption(message.to_string()).into()
    }

    pub(crate) fn threads(cause: impl Display) -> Self {
        Self::Threads(cause.to_string())
    }

    pub(crate) fn ffmpeg(path: &Path, cause: impl Display) -> Self {
        Self::Ffmpeg { path: path.into(), cause: cause.to_string() }
    }
}
