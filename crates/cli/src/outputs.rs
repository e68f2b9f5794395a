//! The rules of `-o`: never over an input, no two outputs under one name, and whole or not at all.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use kestrel_cv::pixels::ImageView;
use kestrel_media::{PICTURE_SUFFIXES, VIDEO_SUFFIXES};

use crate::session::{Session, lock, usage};

/// The files that a command reads.
#[derive(Default)]
pub(crate) struct Inputs {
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

impl Inputs {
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
}

impl Session {
    /// Keeps every output off a file that the command reads, such as a model. The drivers protect their own inputs.
    pub fn protect(&self, input: impl AsRef<Path>) {
        lock(&self.inputs.unresolved).push(input.as_ref().into());
    }

    /// Refuses an output file that is a folder or a protected input. Call it before long work.
    pub fn check_output(&self, path: &Path) -> Result<()> {
        self.inputs.has_outputs.store(true, Relaxed);
        if path.as_os_str() == "-" {
            Err(usage("the output must be a file: standard output carries the results"))
        } else if names_a_folder(path) {
            Err(usage(format!("{}: this is a folder, and the output is a file", path.display())))
        } else if self.inputs.contains(path) {
            Err(usage(format!("{}: the output would overwrite an input", path.display())))
        } else {
            Ok(())
        }
    }

    /// As [`check_output`](Self::check_output), and the suffix has to be a picture's.
    pub fn check_picture_output(&self, path: &Path) -> Result<()> {
        self.check_output(path)?;
        require_suffix(path, PICTURE_SUFFIXES, "picture")
    }

    /// As [`check_output`](Self::check_output), and the suffix has to be a video's.
    pub(crate) fn check_video_output(&self, path: &Path) -> Result<()> {
        self.check_output(path)?;
        require_suffix(path, VIDEO_SUFFIXES, "video")
    }

    /// Checks the path, makes its folder, and writes a picture whole or not at all.
    pub fn write_picture(&self, path: &Path, picture: ImageView) -> Result<()> {
        self.check_picture_output(path)?;
        make_parent(path)?;
        Ok(kestrel_media::write_picture(path, picture)?)
    }
}

/// Makes the folder that `path` is to be in.
pub fn make_parent(path: &Path) -> Result<()> {
    let Some(folder) = path.parent() else { return Ok(()) };
    std::fs::create_dir_all(folder).with_context(|| format!("{}: cannot make the folder", folder.display()))
}

/// Whether an output that can be either is a folder: it is one, or is named like one.
pub(crate) fn is_folder_output(path: &Path) -> bool {
    names_a_folder(path) || path.extension().is_none() && !path.exists() && path.as_os_str() != "-"
}

fn names_a_folder(path: &Path) -> bool {
    path.is_dir()
        || path.as_os_str().as_encoded_bytes().last().is_some_and(|&last| std::path::is_separator(last.into()))
}

pub(crate) fn has_suffix(path: &Path, suffixes: &[&str]) -> bool {
    path.extension().is_some_and(|suffix| suffixes.iter().any(|known| suffix.eq_ignore_ascii_case(known)))
}

fn require_suffix(path: &Path, suffixes: &[&str], kind: &str) -> Result<()> {
    match has_suffix(path, suffixes) {
        true => Ok(()),
        false => Err(usage(format!(
            "{}: the output is a {kind}, so end its name in .{}",
            path.display(),
            suffixes.join(", .")
        ))),
    }
}

/// Gives each input a name of its own in an output folder.
pub(crate) struct OutputFolder {
    folder: PathBuf,
    /// In lower case, since many file systems ignore case.
    taken: HashSet<String>,
}

impl OutputFolder {
    pub fn new(folder: &Path) -> Result<Self> {
        let looks_like_file = has_suffix(folder, PICTURE_SUFFIXES) || has_suffix(folder, VIDEO_SUFFIXES);
        if !names_a_folder(folder) && (looks_like_file || folder.exists() || folder.as_os_str() == "-") {
            return Err(usage(format!(
                "{}: there are several pictures to write, so -o must be a folder",
                folder.display()
            )));
        }
        Ok(Self { folder: folder.into(), taken: HashSet::new() })
    }

    /// `relative` within the folder, with a suffix added if its own cannot be written and a number if it is taken.
    pub fn place(&mut self, relative: &Path, is_video: bool) -> PathBuf {
        let (suffixes, fallback) = if is_video { (VIDEO_SUFFIXES, ".mkv") } else { (PICTURE_SUFFIXES, ".png") };
        let (stem, suffix) = match relative.extension().filter(|_| has_suffix(relative, suffixes)) {
            Some(suffix) => (relative.with_extension(""), format!(".{}", suffix.display())),
            None => (relative.into(), fallback.into()),
        };
        let mut names = (1..).map(|number: u64| {
            let mut name = OsString::from(&stem);
            name.push(if number == 1 { suffix.clone() } else { format!("-{number}{suffix}") });
            name
        });
        let name = names.find(|name| self.taken.insert(name.to_string_lossy().to_lowercase()));
        self.folder.join(name.expect("there is always another number"))
    }
}
