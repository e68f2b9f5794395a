//! The pictures and videos in a folder, in the order that people expect.

mod content;

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use content::{has_media_suffix, kind_in_folder};

use crate::{Error, Result, Source};

/// Why a folder that was named as an input is refused.
pub(crate) const NO_PICTURES: &str = "there are no pictures in this folder";

/// Where file servers and systems keep thumbnails, deleted files and old versions. Case does not matter.
const HOUSEKEEPING: &[&str] = &[
    "#recycle",
    "#snapshot",
    "$RECYCLE.BIN",
    "@__thumb",
    "@eaDir",
    "@Recently-Snapshot",
    "@Recycle",
    "@sharebin",
    "@tmp",
    "@Transcode",
    "__MACOSX",
    "desktop.ini",
    "lost+found",
    "Network Trash Folder",
    "RECYCLER",
    "System Volume Information",
    "Thumbs.db",
    "~snapshot",
];

/// The pictures and videos under `folder`, in [natural order](natural_order), and an error for each part that cannot
/// be read.
///
/// They are known by their content, whatever their suffix. Names that start with a dot, a file server's thumbnails and
/// files of other kinds are passed over. Links are followed, but no folder is listed twice.
pub fn list_folder(folder: impl AsRef<Path>) -> Vec<Result<Source>> {
    Listing::of(folder.as_ref(), None).found
}

/// The pictures of [`list_folder`], or its first error.
pub fn list_pictures(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let pictures = list_folder(folder).into_iter().filter(|source| !source.as_ref().is_ok_and(Source::is_video));
    pictures.map(|source| Ok(source?.name().into())).collect()
}

/// Orders names with numbers by value (`2.jpg` before `10.jpg`), and letters without regard to case.
pub fn natural_order(a: &OsStr, b: &OsStr) -> Ordering {
    tokens(a).cmp(tokens(b)).then_with(|| a.cmp(b))
}

/// A key for each letter or number: the letter, or `0` and the number's length and digits.
fn tokens(name: &OsStr) -> impl Iterator<Item = (u8, usize, &[u8])> {
    name.as_encoded_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|token| {
        if token[0].is_ascii_digit() {
            let digits = &token[token.iter().take_while(|&&digit| digit == b'0').count()..];
            (b'0', digits.len(), digits)
        } else {
            (token[0].to_ascii_lowercase(), 0, &[][..])
        }
    })
}

/// What a folder holds.
#[derive(Default)]
pub(crate) struct Listing {
    pub found: Vec<Result<Source>>,
    /// The files that are neither pictures nor videos, but for hidden ones.
    pub passed_over: Vec<PathBuf>,
    root: PathBuf,
    /// The real paths of the folders that are not to be entered, or not again.
    closed: HashSet<PathBuf>,
}

impl Listing {
    /// If `left_out` is a folder within `folder`, it is not entered.
    pub fn of(folder: &Path, left_out: Option<&Path>) -> Self {
        let root = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let closed =
            left_out.and_then(|path| path.canonicalize().ok()).filter(|path| *path != root).into_iter().collect();
        let mut listing = Self { root, closed, ..Self::default() };
        listing.enter(folder, false);
        listing
    }

    fn enter(&mut self, folder: &Path, is_link: bool) {
        if let Err(cause) = self.try_to_enter(folder, is_link) {
            self.found.push(Err(Error::io(folder)(cause)));
        }
    }

    fn try_to_enter(&mut self, folder: &Path, is_link: bool) -> std::io::Result<()> {
        let real = folder.canonicalize()?;
        // A folder within the root is listed under its own name, and one above it would bring in its neighbours.
        if is_link && (real.starts_with(&self.root) || self.root.starts_with(&real)) || !self.closed.insert(real) {
            return Ok(());
        }
        let entries = fs::read_dir(folder)?.map(|entry| entry.and_then(|it| Ok((it.file_name(), it.file_type()?))));
        let mut entries = entries.collect::<std::io::Result<Vec<_>>>()?;
        entries.retain(|(name, _)| !is_hidden(name));
        entries.sort_unstable_by(|a, b| natural_order(&a.0, &b.0));
        for (name, file_type) in entries {
            let (path, is_link) = (folder.join(name), file_type.is_symlink());
            match if is_link { path.metadata().map(|target| target.file_type()) } else { Ok(file_type) } {
                Ok(it) if it.is_dir() => self.enter(&path, is_link),
                Ok(it) if it.is_file() => match kind_in_folder(&path) {
                    Some(kind) => self.found.push(Ok(Source::new(path, kind))),
                    None => self.passed_over.push(path),
                },
                Err(cause) if has_media_suffix(&path) => self.found.push(Err(Error::io(&path)(cause))),
                Ok(_) | Err(_) => self.passed_over.push(path),
            }
        }
        Ok(())
    }
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || HOUSEKEEPING.iter().any(|known| name.eq_ignore_ascii_case(known))
}
