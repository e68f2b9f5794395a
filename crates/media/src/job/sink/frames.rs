//! A folder of numbered pictures, which never holds frames of two clips.

use std::fs;
use std::path::{Path, PathBuf};

use crate::job::guard::InputGuard;
use crate::video::{Completion, Unfinished, unused_name};
use crate::{Error, Picture, PictureEncoding, Result};

pub(super) struct FrameFolder<'a> {
    folder: PathBuf,
    guard: &'a InputGuard,
    encoding: &'a PictureEncoding,
    /// The frames of an earlier clip. While there are any, new frames wait in a hidden folder.
    earlier: Vec<String>,
    hidden: Option<Unfinished>,
}

impl<'a> FrameFolder<'a> {
    pub fn new(folder: &Path, guard: &'a InputGuard, encoding: &'a PictureEncoding) -> Result<Self> {
        let earlier = if folder.is_dir() { frames_in(folder)? } else { Vec::new() };
        let hidden = (!earlier.is_empty()).then(|| Unfinished::folder_in(folder)).transpose();
        Ok(Self { folder: folder.into(), guard, encoding, earlier, hidden: hidden.map_err(Error::io(folder))? })
    }

    /// Whether an earlier clip's frames are there.
    pub fn is_taken(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn write(&self, index: u64, picture: &Picture) -> Result<()> {
        let name = format!("{index:06}.png");
        self.guard.check_picture_output(&self.folder.join(&name))?;
        let path = self.hidden.as_ref().map_or(self.folder.as_path(), Unfinished::path).join(name);
        super::write_file(&path, std::slice::from_ref(picture), self.encoding)
    }

    /// The new frames replace the earlier ones if they replace them all. If not, they get a folder of their own.
    pub fn complete(self, completion: Completion) -> Result<Vec<String>> {
        let Some(hidden) = &self.hidden else { return Ok(Vec::new()) };
        let is_whole = completion != Completion::Partial;
        if is_whole && self.earlier.iter().all(|name| hidden.path().join(name).exists()) {
            return self.move_frames(hidden.path(), &self.folder).map(|()| Vec::new());
        }
        let own_name = self.folder.canonicalize().map_err(Error::io(&self.folder))?;
        let other = unused_name(&own_name, if is_whole { "new" } else { "partial" });
        fs::create_dir(&other).and_then(|()| Unfinished::copy_access(&own_name, &other)).map_err(Error::io(&other))?;
        self.move_frames(hidden.path(), &other)?;
        let (folder, other) = (self.folder.display(), other.display());
        if is_whole {
            return Err(Error::invalid(
                &self.folder,
                format!("it holds a longer clip's frames, so these are in {other}"),
            ));
        }
        Ok(vec![format!("{folder} is left as it was; the frames so far are in {other}")])
    }

    fn move_frames(&self, from: &Path, to: &Path) -> Result<()> {
        frames_in(from)?.iter().try_for_each(|name| {
            let (frame, target) = (from.join(name), to.join(name));
            let moved =
                Unfinished::copy_access(&self.folder.join(name), &frame).and_then(|()| fs::rename(frame, &target));
            moved.map_err(Error::io(&target))
        })
    }
}

/// The names in `folder` that are like those that frames get.
fn frames_in(folder: &Path) -> Result<Vec<String>> {
    let is_number = |stem: &str| stem.len() >= 6 && stem.bytes().all(|byte| byte.is_ascii_digit());
    let entries = fs::read_dir(folder).map_err(Error::io(folder))?.flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    Ok(names.filter(|name| name.strip_suffix(".png").is_some_and(is_number)).collect())
}
