//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::ensure;
use crate::{Error, Result};

/// Reads a file of at most `limit` bytes and parses it, naming the file in any error.
pub(crate) fn parse_file<T>(path: &Path, limit: u64, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    parse_checked_file(path, limit, |_| Ok(()), parse)
}

/// As [`parse_file`], but `check_start` reads first. It can refuse a large file before memory is spent on that.
pub(crate) fn parse_checked_file<T>(
    path: &Path,
    limit: u64,
    check_start: impl FnOnce(&mut dyn Read) -> Result<()>,
    parse: impl FnOnce(&[u8]) -> Result<T>,
) -> Result<T> {
    let check_size = |size: u64| {
        ensure!(size <= limit, InvalidFile, "the file is over the limit of {} MB", limit >> 20);
        Ok(())
    };
    let read = || {
        let file = File::open(path).map_err(Error::io(path))?;
        let about = file.metadata().map_err(Error::io(path))?;
        if about.is_dir() {
            return Err(Error::io(path)(io::ErrorKind::IsADirectory.into()));
        }
        check_size(about.len())?;
        let mut recorder = Recorder { source: file.take(limit + 1), bytes: Vec::new() };
        check_start(&mut recorder)?;
        let Recorder { mut source, mut bytes } = recorder;
        let rest = (about.len() as usize).saturating_sub(bytes.len());
        bytes.try_reserve_exact(rest + 1).map_err(|cause| Error::io(path)(cause.into()))?;
        source.read_to_end(&mut bytes).map_err(Error::io(path))?;
        check_size(bytes.len() as u64)?;
        parse(&bytes)
    };
    read().map_err(|error| error.in_file(path))
}

/// Keeps what is read through it, since a pipe cannot be read twice.
struct Recorder<R> {
    source: R,
    bytes: Vec<u8>,
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&count| self.bytes.extend_from_slice(&buffer[..count]))
    }
}

/// Fails if there is a file at `path` that holds something other than `kind`, such as "a cascade".
pub(crate) fn check_replaceable(path: &Path, kind: &str, is_kind: impl FnOnce(&mut dyn Read) -> bool) -> Result<()> {
    let has_content = path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0);
    if has_content && !is_kind(&mut File::open(path).map_err(Error::io(path))?) {
        let cause = format!("this file is not {kind}, so it is not replaced; choose another name, or remove it first");
        return Err(Error::invalid_file(cause).in_file(path));
    }
    Ok(())
}

/// The file that `path` leads to, so that a link is written through and not replaced.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Replaces the file at `path` with `bytes`, keeping its permissions. On any failure, the old file is as it was.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let path = path.as_ref();
    let target = resolved(path);
    let write = || {
        let old = target.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A pipe or a device cannot be replaced, and a folder gives the right error.
            return std::fs::write(&target, bytes);
        }
        let mut file = unfinished_file(&target, old.as_ref())?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(Error::io(path))
}

/// An empty file beside `target`, which is at no time open to anyone that the `old` file is closed to.
fn unfinished_file(target: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if old.is_some() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let file = tempfile::Builder::new().prefix(".kestrel-").make_in(folder, |path| options.open(path))?;
    if let Some(old) = old {
        copy_access(old, file.as_file())?;
    }
    Ok(file)
}

#[cfg(unix)]
fn copy_access(old: &Metadata, file: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    const GROUP: u32 = 0o070;
    const OTHERS: u32 = 0o007;
    let has_same_group = file.metadata()?.gid() == old.gid() || fchown(file, None, Some(old.gid())).is_ok();
    // The members of another group get only what the old file gave to everyone.
    let mode = if has_same_group { old.mode() } else { old.mode() & !GROUP | (old.mode() & OTHERS) << 3 };
    file.set_permissions(PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
fn copy_access(old: &Metadata, file: &File) -> io::Result<()> {
    file.set_permissions(old.permissions())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn an_unfinished_file_is_no_more_open_than_the_file_that_it_replaces() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("private");
        let mode_of = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        write_atomically(&path, b"old").unwrap();
        for mode in [0o600, 0o640, 0o664, 0o400] {
            std::fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
            let unfinished = unfinished_file(&path, Some(&path.metadata().unwrap())).unwrap();
            assert_eq!(mode_of(unfinished.path()), mode);
            write_atomically(&path, b"new").unwrap();
            assert_eq!(mode_of(&path), mode);
        }
    }
}
