//! Single files that a command writes: never over an input, and whole or not at all.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use kestrel_cv::pixels::ImageView;
use kestrel_media::Picture;
pub use kestrel_media::job::make_parent;

use crate::session::{Session, usage};

/// Refuses two outputs of one name, since the later would replace the earlier.
pub fn check_distinct<'a>(outputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let mut names = HashSet::new();
    for output in outputs {
        if std::path::absolute(output).is_ok_and(|name| !names.insert(real_place(&name))) {
            return Err(usage(format!("{}: two outputs have this name", output.display())));
        }
    }
    Ok(())
}

/// Where an absolute path leads, through any links, even if its last folders are yet to be made.
fn real_place(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut place, part| {
        match part {
            Component::ParentDir => _ = place.pop(),
            _ => place.push(part),
        }
        place.canonicalize().unwrap_or(place)
    })
}

impl Session {
    /// Refuses a command or flag, `what`, whose pictures would be neither written nor shown.
    pub fn require_output(&self, what: &str, output: Option<&Path>) -> Result<()> {
        if output.is_some() || self.flags.show { Ok(()) } else { Err(usage(format!("{what} needs -o or --show"))) }
    }

    /// Keeps every output off a file that the command reads, such as a model. The drivers protect their own inputs.
    pub fn protect(&self, input: impl AsRef<Path>) {
        self.guard.protect(input);
    }

    /// Refuses an output file that is a folder or a protected input. Call it before long work.
    pub fn check_output(&self, path: &Path) -> Result<()> {
        Ok(self.guard.check_output(path)?)
    }

    /// As [`check_output`](Self::check_output), and the suffix has to be a picture's.
    pub fn check_picture_output(&self, path: &Path) -> Result<()> {
        Ok(self.guard.check_picture_output(path)?)
    }

    /// Checks the path, makes its folder, and writes a picture as the flags say, whole or not at all.
    pub fn write_picture(&self, path: &Path, picture: ImageView) -> Result<()> {
        self.check_picture_output(path)?;
        make_parent(path)?;
        Ok(self.run_options().picture.write(path, picture)?)
    }

    /// As [`write_picture`](Self::write_picture), with the depth and colours of its input.
    pub fn write_like_input(&self, path: &Path, picture: &Picture) -> Result<()> {
        self.check_picture_output(path)?;
        make_parent(path)?;
        Ok(kestrel_media::write_pages(path, std::slice::from_ref(picture), &self.run_options().picture)?)
    }
}
