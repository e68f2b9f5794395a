//! From the names that a user gives to pictures and videos.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{Host, InputGuard};
use crate::folder::{Listing, NO_PICTURES};
use crate::suffix::suffix_of;
use crate::{Error, Source};

/// How many of the files that were passed over are named.
const EXAMPLES: usize = 5;

pub(super) struct Input {
    pub source: Source,
    /// Its place in an output folder.
    pub relative: PathBuf,
}

/// Opens each name and lists each folder. What cannot be opened is reported, and left out. So is an `output`
/// folder within an input folder, which holds an earlier run's results.
pub(super) fn list<H: Host>(
    host: &H,
    guard: &InputGuard,
    names: &[PathBuf],
    output: Option<&Path>,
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
    let mut passed_over = Vec::new();
    for name in names {
        if name.as_os_str() == "-" || !name.is_dir() {
            add(Source::open(name), &short_name)?;
            continue;
        }
        let mut listing = Listing::of(name, output);
        let videos = listing.found.extract_if(.., |source| !with_videos && source.as_ref().is_ok_and(Source::is_video));
        passed_over.extend(videos.flatten().map(|video| video.name().to_path_buf()));
        passed_over.append(&mut listing.passed_over);
        if listing.found.is_empty() {
            host.carry_on(Error::invalid(name, NO_PICTURES).into())?;
        }
        // Several folders keep their own names in the output.
        let top = Path::new(name.file_name().filter(|_| names.len() > 1).unwrap_or_default());
        for source in listing.found {
            add(source, &|path| top.join(path.strip_prefix(name).unwrap_or(path)))?;
        }
    }
    if !passed_over.is_empty() {
        host.closing_note(&describe_passed_over(&passed_over, with_videos));
    }
    Ok(inputs)
}

/// Counts the files, and names the first of each suffix.
fn describe_passed_over(files: &[PathBuf], with_videos: bool) -> String {
    let mut suffixes = HashSet::new();
    let examples = files.iter().filter(|file| suffixes.insert(suffix_of(file))).take(EXAMPLES);
    let examples: Vec<_> = examples.map(|file| file.display().to_string()).collect();
    let what = match (files.len(), with_videos) {
        (1, true) => "file that is not a picture or video",
        (1, false) => "file that is not a picture",
        (_, true) => "files that are not pictures or videos",
        (_, false) => "files that are not pictures",
    };
    let link = if examples.len() < files.len() { ", such as" } else { ":" };
    format!("passed over {} {what} that Kestrel reads{link} {}", files.len(), examples.join(", "))
}

fn short_name(name: &Path) -> PathBuf {
    match name.file_name() {
        _ if name.as_os_str() == "-" => "stdin".into(),
        Some(file) if name.exists() => file.into(),
        _ => "stream".into(),
    }
}
