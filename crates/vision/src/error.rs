use std::path::{Path, PathBuf};

/// Why a call failed. The message is complete: it names the file or option, and the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An option is out of range, whatever the input.
    #[error("{0}")]
    InvalidOption(String),
    /// A picture, box or other input cannot be used.
    #[error("{0}")]
    InvalidInput(String),
    /// A cascade, model or sample file is damaged, too new or of another kind.
    #[error("{}{cause}", path.as_ref().map(|path| format!("{}: ", path.display())).unwrap_or_default())]
    InvalidFile {
        /// The file, unless the content came from memory.
        path: Option<PathBuf>,
        /// What is wrong with it.
        cause: String,
    },
    /// A file could not be read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// The system's error.
        cause: std::io::Error,
    },
    /// A GPU is absent, full or failing.
    #[error(transparent)]
    Gpu(#[from] kestrel_gpu::Error),
    /// The caller's progress function or [stop flag](crate::Device::with_stop) asked to stop.
    #[error("cancelled")]
    Cancelled,
}

/// The result of a call to this library.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn invalid_file(cause: impl Into<String>) -> Self {
        Self::InvalidFile { path: None, cause: cause.into() }
    }

    pub(crate) fn io(path: &Path) -> impl Fn(std::io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    /// Names the file that invalid content came from.
    pub fn in_file(self, path: &Path) -> Self {
        match self {
            Self::InvalidFile { path: None, cause } => Self::InvalidFile { path: Some(path.into()), cause },
            other => other,
        }
    }
}

/// The error for a name that no value of the enum `T` has.
pub(crate) fn unknown_name<T: strum::VariantNames>(name: &str) -> Error {
    Error::InvalidOption(format!("`{name}` is not one of {}", T::VARIANTS.join(", ")))
}

/// Returns `Error::$kind` with a formatted message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, InvalidFile, $($message:tt)+) => {
        match $condition {
            true => {}
            false => return Err($crate::Error::invalid_file(format!($($message)+))),
        }
    };
    ($condition:expr, $kind:ident, $($message:tt)+) => {
        match $condition {
            true => {}
            false => return Err($crate::Error::$kind(format!($($message)+))),
        }
    };
}
pub(crate) use ensure;
