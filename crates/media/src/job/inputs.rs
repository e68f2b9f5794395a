//! From the names that a user gives to pictures and videos.

use std::path::{Path, PathBuf};

use super::{Host, InputGuard};
use crate::{Error, Source, list_folder};

pub(super) struct Input {
    pub source: Source,
    /// Its place in an output folder.
    pub relative: PathBuf,
}

/// Opens each name and lists each folder. What cannot be opened is reported, and left out.
pub(super) fn list<H: Host>(
    host: &H,
    guard: &InputGuard,
    names: &[PathBuf],
    _output: Option<&Path>,
    with_videos: bool,
) -> Result<Vec<Input>, H::Error> {
    if names.iter().filter(|name| name.as_os_str() == "-").count() > 1 {
        return Err(Error::usage("standard input (-) can be read only once").into());
    }
    let mut inputs = Vec::new();
    let mut add = |source: crate::Result<Source>, relative: &dyn Fn(&Path) -> PathBuf| match source {
        Ok(source) => {
            guard.protect(source.name());
            inputs.push(Input { relative: relative(source.name()), source });
            Ok(())
        }
        Err(error) => host.carry_on(error.into()),
    };
    for name in names {
        if name.as_os_str() == "-" || !name.is_dir() {
            add(Source::open(name), &short_name)?;
            continue;
        }
        let mut found = list_folder(name);
        found.retain(|source| with_videos || !source.as_ref().is_ok_and(Source::is_video));
        if found.is_empty() {
            host.carry_on(Error::invalid(name, "there are no pictures in this folder").into())?;
        }
        // Several folders keep their own names in the output.
        let top = Path::new(name.file_name().filter(|_| names.len() > 1).unwrap_or_default());
        for source in found {
            add(source, &|path| top.join(path.strip_prefix(name).unwrap_or(path)))?;
        }
    }
    Ok(inputs)
}

fn short_name(name: &Path) -> PathBuf {
    match name.file_name() {
        _ if name.as_os_str() == "-" => "stdin".into(),
        Some(file) if name.exists() => file.into(),
        _ => "stream".into(),
    }
}
