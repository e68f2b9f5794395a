//! The hidden files and folders that videos are built in.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::lock;

const PREFIX: &str = ".kestrel-";

static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Removes the files of all videos that are being written, for a program that is about to exit without unwinding.
pub fn discard_unfinished_videos() {
    lock(&UNFINISHED).iter().for_each(|path| remove(path));
}

/// A file or a folder that is removed when it is dropped.
#[derive(Debug)]
pub(crate) struct Unfinished(PathBuf);

impl Unfinished {
    /// A file that can be renamed to `target`. If that exists, only the owner can read this one for now.
    pub fn beside(target: &Path) -> io::Result<Self> {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let file = match target.exists() {
            true => tempfile::Builder::new().prefix(PREFIX).tempfile_in(folder)?,
            false => tempfile::Builder::new().prefix(PREFIX).make_in(folder, |path| File::create_new(path))?,
        };
        Ok(Self::listed(file.into_temp_path().keep()?))
    }

    /// A file in the system's temporary folder, which only its owner can read.
    pub fn temporary() -> io::Result<Self> {
        Ok(Self::listed(tempfile::NamedTempFile::with_prefix("kestrel-")?.into_temp_path().keep()?))
    }

    /// A folder within `parent`, which only its owner can enter.
    pub fn folder_in(parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Ok(Self::listed(builder.prefix(PREFIX).tempdir_in(parent)?.keep()))
    }

    fn listed(path: PathBuf) -> Self {
        lock(&UNFINISHED).insert(path.clone());
        Self(path)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Becomes `target` once the content is on the disk, and is as open as the file `like`, if there is one.
    pub fn rename(self, target: &Path, like: &Path) -> io::Result<()> {
        File::options().write(true).open(&self.0)?.sync_all()?;
        Self::copy_access(like, &self.0)?;
        fs::rename(&self.0, target)
    }

    /// Opens `file` to those who can use `like`, if there is such a file.
    pub fn copy_access(like: &Path, file: &Path) -> io::Result<()> {
        let Ok(old) = like.metadata() else { return Ok(()) };
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
            // What one group was allowed must not pass to another.
            if file.metadata()?.gid() != old.gid() && chown(file, None, Some(old.gid())).is_err() {
                return fs::set_permissions(file, PermissionsExt::from_mode(old.mode() & !0o070));
            }
        }
        fs::set_permissions(file, old.permissions())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        remove(&self.0);
        lock(&UNFINISHED).remove(&self.0);
    }
}

fn remove(path: &Path) {
    fs::remove_file(path).or_else(|_| fs::remove_dir_all(path)).ok();
}

/// The like of `clip.WORD.mp4` for `clip.mp4`, with a number after the word if that is taken.
pub(crate) fn unused_name(path: &Path, word: &str) -> PathBuf {
    let name = |number: u64| {
        let mut suffix = std::ffi::OsString::from(if number == 1 { word.into() } else { format!("{word}-{number}") });
        path.extension().iter().for_each(|own| suffix.extend([".".as_ref(), *own]));
        path.with_extension(suffix)
    };
    (1..).map(name).find(|name| name.symlink_metadata().is_err()).expect("there is always another number")
}
