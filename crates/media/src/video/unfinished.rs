//! The hidden files that videos are built in.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::{NamedTempFile, TempPath};

use crate::lock;

static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Removes the files of all videos that are being written, for a program that is about to exit without unwinding.
pub fn discard_unfinished_videos() {
    for path in lock(&UNFINISHED).iter() {
        std::fs::remove_file(path).ok();
    }
}

/// A file that is removed when it is dropped.
#[derive(Debug)]
pub(crate) struct Unfinished(TempPath);

impl Unfinished {
    /// A file that can be renamed to `target`.
    pub fn beside(target: &Path) -> io::Result<Self> {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        tempfile::Builder::new().prefix(".kestrel-").make_in(folder, |path| File::create_new(path)).map(Self::listed)
    }

    /// A file in the system's temporary folder, which only its owner can read.
    pub fn temporary() -> io::Result<Self> {
        NamedTempFile::with_prefix("kestrel-").map(Self::listed)
    }

    fn listed(file: NamedTempFile) -> Self {
        lock(&UNFINISHED).insert(file.path().into());
        Self(file.into_temp_path())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Takes the place and the permissions of `target`, once the content is on the disk.
    pub fn replace(mut self, target: &Path) -> io::Result<()> {
        File::options().write(true).open(self.path())?.sync_all()?;
        if let Ok(old) = target.metadata() {
            std::fs::set_permissions(self.path(), old.permissions())?;
        }
        std::fs::rename(self.path(), target)?;
        self.0.disable_cleanup(true);
        Ok(())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        lock(&UNFINISHED).remove(self.path());
    }
}
