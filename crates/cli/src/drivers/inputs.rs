//! From the names on the command line to pictures and videos.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use kestrel_media::{Source, VideoOptions, VideoReader, Want, list_folder};

use crate::session::{Session, usage};

/// What `auto` is told to expect of a video whose length is unknown.
pub const LIKELY_FRAMES: u64 = 1000;

pub struct Input {
    pub source: Source,
    /// Its place in an output folder.
    pub relative: PathBuf,
}

/// Opens each name and lists each folder. What cannot be opened is reported, and left out.
pub fn list(session: &Session, names: &[PathBuf], with_videos: bool) -> Result<Vec<Input>> {
    if names.iter().filter(|name| name.as_os_str() == "-").count() > 1 {
        return Err(usage("standard input (-) can be read only once"));
    }
    let mut inputs = Vec::new();
    let mut add = |source: kestrel_media::Result<Source>, relative: &dyn Fn(&Path) -> PathBuf| match source {
        Ok(source) => {
            session.protect(source.name());
            inputs.push(Input { relative: relative(source.name()), source });
        }
        Err(error) => session.fail(error),
    };
    for name in names {
        if name.as_os_str() == "-" || !name.is_dir() {
            add(Source::open(name), &short_name);
            continue;
        }
        let mut found = list_folder(name);
        found.retain(|source| with_videos || !source.as_ref().is_ok_and(Source::is_video));
        if found.is_empty() {
            session.fail(anyhow!("{}: there are no pictures in this folder", name.display()));
        }
        // Several folders keep their own names in the output.
        let top = Path::new(name.file_name().filter(|_| names.len() > 1).unwrap_or_default());
        found.into_iter().for_each(|source| add(source, &|path| top.join(path.strip_prefix(name).unwrap_or(path))));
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

/// Opens a video, which ends early if the session is stopped or `is_abandoned` says so.
pub fn open_video(
    session: &Session,
    source: &Source,
    want: Want,
    keep_sound: bool,
    is_abandoned: impl Fn() -> bool + Send + Sync + 'static,
) -> Result<VideoReader> {
    let is_stopped = session.stop_check();
    let mut options = VideoOptions::default();
    (options.want, options.threads, options.keep_sound) = (want, session.flags.threads, keep_sound);
    options.stop = Some(Arc::new(move || is_stopped() || is_abandoned()));
    Ok(VideoReader::open(source, &options)?)
}

/// Says how many frames a live source dropped.
pub fn report_drops(session: &Session, name: &Path, reader: &VideoReader) {
    if reader.info().is_live {
        session.note(format_args!("{}: dropped {} late frames", name.display(), reader.dropped()));
    }
}

/// Whether the frames before `error` are worth keeping: all that the input has, or a recording that cannot be redone.
pub fn keeps_good_frames(error: &kestrel_media::Error, reader: &VideoReader) -> bool {
    reader.info().is_live || matches!(error, kestrel_media::Error::Invalid { .. })
}
