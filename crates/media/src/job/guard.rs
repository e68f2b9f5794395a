//! Keeping outputs off the files that a job reads.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::encode::check_writable;
use crate::suffix::has_suffix;
use crate::{Error, PICTURE_SUFFIXES, Result, VIDEO_SUFFIXES, lock};

/// Knows the files that a job reads, and refuses any output that would replace one.
#[derive(Debug, Default)]
pub struct InputGuard {
    /// Looked up only when there is an output to check, which spares a plain run a system call for each file.
    unresolved: Mutex<Vec<PathBuf>>,
    identities: Mutex<HashSet<Identity>>,
    has_outputs: AtomicBool,
}

#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = PathBuf;

/// What a file is, whichever link or spelling leads to it.
#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    let path = if path.as_os_str() == "-" { Path::new("/dev/stdin") } else { path };
    path.metadata().ok().filter(|about| about.is_file()).map(|about| (about.dev(), about.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<Identity> {
    path.canonicalize().ok()
}

impl InputGuard {
    /// Whether any output has been checked.
    pub fn has_outputs(&self) -> bool {
        self.has_outputs.load(Relaxed)
    }

    fn contains(&self, path: &Path) -> bool {
        identity(path).is_some_and(|existing| {
            let mut identities = lock(&self.identities);
            identities.extend(lock(&self.unresolved).drain(..).filter_map(|input| identity(&input)));
            identities.contains(&existing)
        })
    }

    /// Keeps every output off a file that the job reads, such as a model. A [`Runner`](super::Runner) protects its own inputs.
    pub fn protect(&self, input: impl AsRef<Path>) {
        lock(&self.unresolved).push(input.as_ref().into());
    }

    /// Refuses an output file that is a folder or a protected input. Call it before long work.
    pub fn check_output(&self, path: &Path) -> Result<()> {
        self.has_outputs.store(true, Relaxed);
        if path.as_os_str() == "-" {
            Err(Error::usage("the output must be a file: standard output carries the results"))
        } else if names_a_folder(path) {
            Err(Error::usage(format!("{}: this is a folder, and the output is a file", path.display())))
        } else if self.contains(path) {
            Err(Error::usage(format!("{}: the output would overwrite an input", path.display())))
        } else {
            Ok(())
        }
    }

    /// As [`check_output`](Self::check_output), and the suffix has to be a picture's.
    pub fn check_picture_output(&self, path: &Path) -> Result<()> {
        self.check_output(path)?;
        require_suffix(path, PICTURE_SUFFIXES, "picture")?;
        check_writable(path)
    }

    /// As [`check_output`](Self::check_output), and the suffix has to be a video's.
    pub fn check_video_output(&self, path: &Path) -> Result<()> {
        self.check_output(path)?;
        require_suffix(path, VIDEO_SUFFIXES, "video")
    }
}

/// Whether an output that can be either is a folder: it is one, or is named like one.
pub(super) fn is_folder_output(path: &Path) -> bool {
    names_a_folder(path) || path.extension().is_none() && !path.exists() && path.as_os_str() != "-"
}

pub(super) fn names_a_folder(path: &Path) -> bool {
    path.is_dir()
        || path.as_os_str().as_encoded_bytes().last().is_some_and(|&last| std::path::is_separator(last.into()))
}

fn require_suffix(path: &Path, suffixes: &[&str], kind: &str) -> Result<()> {
    match has_suffix(path, suffixes) {
        true => Ok(()),
        false => Err(Error::usage(format!(
            "{}: the output is a {kind}, so end its name in .{}",
            path.display(),
            suffixes.join(", .")
        ))),
    }
}
