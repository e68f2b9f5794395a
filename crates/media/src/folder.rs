//! The pictures and videos in a folder, in the order that people expect.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use image::ImageFormat;

use crate::decode::format_of;
use crate::source::{Kind, head_of, is_picture_suffix, kind_of_file, suffix_of};
use crate::{Error, Result, Source, VIDEO_SUFFIXES};

const OTHER_VIDEO_SUFFIXES: &[&str] =
    &["3gp", "flv", "m2ts", "mjpeg", "mjpg", "mts", "mxf", "ogv", "vob", "wmv", "y4m"];
const TRANSPORT_STREAM_SYNC: u8 = 0x47;

/// The pictures and videos under `folder`, in [natural order](natural_order), and an error for each part that cannot
/// be read.
///
/// Names that start with a dot and files of other kinds are passed over. Links are followed, but no folder is
/// listed twice.
pub fn list_folder(folder: impl AsRef<Path>) -> Vec<Result<Source>> {
    let folder = folder.as_ref();
    let mut walk = Walk { root: folder.canonicalize().unwrap_or_else(|_| folder.into()), ..Walk::default() };
    walk.enter(folder, false);
    walk.found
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

#[derive(Default)]
struct Walk {
    root: PathBuf,
    entered: HashSet<PathBuf>,
    found: Vec<Result<Source>>,
}

impl Walk {
    fn enter(&mut self, folder: &Path, is_link: bool) {
        if let Err(cause) = self.try_to_enter(folder, is_link) {
            self.found.push(Err(Error::io(folder)(cause)));
        }
    }

    fn try_to_enter(&mut self, folder: &Path, is_link: bool) -> std::io::Result<()> {
        let real = folder.canonicalize()?;
        // A folder within the root is listed under its own name, and one above it would bring in its neighbours.
        if is_link && (real.starts_with(&self.root) || self.root.starts_with(&real)) || !self.entered.insert(real) {
            return Ok(());
        }
        let entries = fs::read_dir(folder)?.map(|entry| entry.and_then(|it| Ok((it.file_name(), it.file_type()?))));
        let mut entries = entries.collect::<std::io::Result<Vec<_>>>()?;
        entries.retain(|(name, _)| !name.as_encoded_bytes().starts_with(b"."));
        entries.sort_unstable_by(|a, b| natural_order(&a.0, &b.0));
        for (name, file_type) in entries {
            let (path, is_link) = (folder.join(name), file_type.is_symlink());
            match if is_link { path.metadata().map(|target| target.file_type()) } else { Ok(file_type) } {
                Ok(it) if it.is_dir() => self.enter(&path, is_link),
                Ok(it) if it.is_file() => self.found.extend(kind_in_folder(&path).map(|it| Ok(Source::new(path, it)))),
                Err(cause) if is_picture_suffix(&suffix_of(&path)) || is_video_suffix(&suffix_of(&path)) => {
                    self.found.push(Err(Error::io(&path)(cause)));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn is_video_suffix(suffix: &str) -> bool {
    VIDEO_SUFFIXES.contains(&suffix) || OTHER_VIDEO_SUFFIXES.contains(&suffix)
}

/// A picture's suffix is taken on trust, so that listing a large folder opens no file.
fn kind_in_folder(path: &Path) -> Option<Kind> {
    let head = || File::open(path).and_then(head_of).ok();
    match suffix_of(path).as_str() {
        suffix if is_picture_suffix(suffix) => Some(Kind::PictureFile),
        "ts" if head()?.first() != Some(&TRANSPORT_STREAM_SYNC) => None,
        suffix if is_video_suffix(suffix) => Some(kind_of_file(path).unwrap_or(Kind::VideoFile)),
        // The other signatures are too weak: text can start like BMP or PNM, and a camera's raw file is a TIFF.
        _ => {
            matches!(format_of(&head()?)?, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::Gif | ImageFormat::WebP)
                .then_some(Kind::PictureFile)
        }
    }
}
