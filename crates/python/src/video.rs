//! Video files, streams and cameras.
//!
//! These calls mostly wait, and share no lock with the library. So they stay off its threads, and a fork during one
//! harms nothing but that video.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use kestrel_media::{Source, VideoEncoding, VideoOptions};
use pyo3::prelude::*;

use crate::arrays::{self, Array};
use crate::errors::{InputError, Result};
use crate::interrupt::{POLL, after_signals};
use crate::options::named;
use crate::picture::Picture;
use crate::worker::Exclusive;

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct VideoInfo(kestrel_media::VideoInfo);

#[pymethods]
impl VideoInfo {
    #[new]
    fn new(frame_rate: f64) -> Self {
        Self(kestrel_media::VideoInfo::at_rate(frame_rate))
    }

    /// The frame rate, about how many frames there are, and whether they come at their own pace.
    fn describe(&self) -> (f64, Option<u64>, bool) {
        (self.0.frame_rate, self.0.frames, self.0.is_live)
    }
}

/// Looks for Ctrl-C while a frame is waited for.
#[derive(Default)]
struct Watch {
    last_look: Option<Instant>,
    raised: Option<PyErr>,
}

#[derive(Clone, Default)]
struct SharedWatch(Arc<Mutex<Watch>>);

impl SharedWatch {
    fn lock(&self) -> MutexGuard<'_, Watch> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn should_stop(&self) -> bool {
        let watch = &mut *self.lock();
        if watch.raised.is_none() && watch.last_look.get_or_insert_with(Instant::now).elapsed() >= POLL {
            (watch.last_look, watch.raised) = (Some(Instant::now()), after_signals(|_| Ok(())).err());
        }
        watch.raised.is_some()
    }

    fn wait_for<R: Send>(&self, py: Python<'_>, job: impl FnOnce() -> R + Send) -> PyResult<R> {
        let result = py.detach(job);
        std::mem::take(&mut *self.lock()).raised.map_or(Ok(result), Err)
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct VideoReader {
    reader: Exclusive<kestrel_media::VideoReader>,
    watch: SharedWatch,
}

#[pymethods]
impl VideoReader {
    #[new]
    fn new(source: PathBuf, mode: &Bound<'_, PyAny>, trust: Option<PathBuf>) -> Result<Self> {
        let (watch, mut options) = (SharedWatch::default(), VideoOptions::default());
        let watcher = watch.clone();
        options.want = named("mode", mode)?;
        options.trusted_certificates = trust;
        options.stop = Some(Arc::new(move || watcher.should_stop()));
        let reader =
            watch.wait_for(mode.py(), || kestrel_media::VideoReader::open(&Source::open(source)?, &options))??;
        Ok(Self { reader: Exclusive::new(reader), watch })
    }

    fn info(&self) -> PyResult<VideoInfo> {
        Ok(VideoInfo(self.reader.lock()?.info().clone()))
    }

    /// The next frame, its index and its time.
    fn read<'py>(&self, py: Python<'py>) -> Result<Option<(Array<'py>, u64, f64)>> {
        let reader = &mut *self.reader.lock_unless_forked()?;
        let frame = self.watch.wait_for(py, || reader.next())?.transpose()?;
        Ok(frame.map(|frame| (arrays::picture(py, frame.picture.into_colour()), frame.index, frame.time)))
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct VideoWriter(Exclusive<Option<kestrel_media::VideoWriter>>);

fn closed() -> PyErr {
    InputError::new_err("the video is closed")
}

#[pymethods]
impl VideoWriter {
    #[new]
    fn new(
        py: Python<'_>,
        path: PathBuf,
        like: &VideoInfo,
        encoder: Option<String>,
        quality: Option<u8>,
        keep_metadata: bool,
    ) -> Result<Self> {
        let mut encoding = VideoEncoding::default();
        encoding.encoder = encoder;
        encoding.quality = quality;
        encoding.keep_metadata = keep_metadata;
        let writer = py.detach(|| kestrel_media::VideoWriter::create_with(path, &like.0, &encoding))?;
        Ok(Self(Exclusive::new(Some(writer))))
    }

    /// How the video will differ from the one that it is like.
    fn notes(&self) -> Result<Vec<String>> {
        Ok(self.0.lock_unless_forked()?.as_ref().ok_or_else(closed)?.notes())
    }

    fn write(&self, py: Python<'_>, time: f64, frame: Picture) -> Result<()> {
        let writer = &mut *self.0.lock_unless_forked()?;
        py.detach(|| Ok(writer.as_mut().ok_or_else(closed)?.write(time, frame.pixels()?.on_host()?.to_image())?))
    }

    /// With `is_whole`, all of the sound is kept; without, it ends with the last frame.
    fn finish(&self, py: Python<'_>, is_whole: bool) -> Result<()> {
        let writer = self.0.lock_unless_forked()?.take().ok_or_else(closed)?;
        Ok(py.detach(|| if is_whole { writer.finish() } else { writer.finish_early() })?)
    }

    /// Removes what has been written, unless it is finished.
    fn discard(&self, py: Python<'_>) {
        let writer = self.0.lock_unless_forked().ok().and_then(|mut writer| writer.take());
        py.detach(|| drop(writer));
    }
}
