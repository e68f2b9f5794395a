//! The driver for commands that need their frames in order.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, ImageView};
use kestrel_media::{Picture, Redaction, Source, VideoInfo, VideoReader, Want, Window};

use super::inputs;
use super::sink::Sink;
use crate::outputs::is_folder_output;
use crate::progress::Progress;
use crate::record::Stamp;
use crate::session::{Session, usage};

/// The rate of pictures that serve as a video.
const PICTURES_PER_SECOND: f64 = 25.0;
const MOST_PICTURES_AHEAD: usize = 8;

/// One video, or pictures that serve as one.
pub struct Clip<'a> {
    session: &'a Session,
    sources: Vec<Arc<Source>>,
    /// A later pass meets the same faults as the first, and does not name them again.
    has_been_read: AtomicBool,
}

pub struct Frame {
    pub picture: Picture,
    pub stamp: Stamp,
    /// From 0. A picture that cannot be read and a dropped live frame leave a gap.
    pub index: u64,
}

impl<'a> Clip<'a> {
    /// Opens one video, or any pictures and folders. No frame is read yet.
    pub fn open(session: &'a Session, names: &[PathBuf]) -> Result<Self> {
        session.device()?;
        let sources: Vec<_> = inputs::list(session, names, false)?.into_iter().map(|it| Arc::new(it.source)).collect();
        if sources.is_empty() {
            // Each cause has been named, and has set the status.
            return Err(kestrel_cv::Error::Cancelled.into());
        }
        if let Some(video) = sources.iter().find(|source| source.is_video() && sources.len() > 1) {
            return Err(usage(format!("{}: give one video, or else only pictures", video.name().display())));
        }
        Ok(Self { session, sources, has_been_read: AtomicBool::new(false) })
    }

    pub fn is_video(&self) -> bool {
        self.sources[0].is_video()
    }

    /// Starts a pass that only reads.
    pub fn read(&self, want: Want) -> Result<Pass<'_>> {
        self.start(want, None, false)
    }

    /// Starts a pass whose frames can be written: to `output` (a video, or a folder of pictures) and to the `--show`
    /// window. If there is either, frames come with colour.
    pub fn read_and_write(&self, want: Want, output: Option<&Path>) -> Result<Pass<'_>> {
        let is_drawn = output.is_some() || self.session.flags.show;
        self.start(if is_drawn { want.max(Want::Colour) } else { want }, output, is_drawn)
    }

    fn start(&self, want: Want, output: Option<&Path>, is_drawn: bool) -> Result<Pass<'_>> {
        let session = self.session;
        let (reader, info) = if self.is_video() {
            let reader = inputs::open_video(session, &self.sources[0], want, output.is_some(), || false)?;
            let info = reader.info().clone();
            (Some(reader), info)
        } else {
            let mut info = VideoInfo::at_rate(PICTURES_PER_SECOND);
            info.frames = Some(self.sources.len() as u64);
            (None, info)
        };
        // A job with state chooses its device once.
        session.device()?.expect(info.frames.unwrap_or(inputs::LIKELY_FRAMES));
        let sink = match output {
            Some(folder) if is_folder_output(folder) => Some(Sink::to_folder(session, folder)),
            _ => is_drawn.then(|| Sink::to_video(session, output, &info)).transpose()?,
        };
        Ok(Pass {
            clip: self,
            want,
            reader,
            sink,
            progress: session.progress(info.frames, "frames"),
            info,
            is_first: !self.has_been_read.swap(true, Relaxed),
            decoding: VecDeque::new(),
            next_index: 0,
            has_frames: false,
            is_complete: false,
        })
    }
}

/// One trip through a clip: call [`next`](Self::next) until it gives `None`, and then [`finish`](Self::finish).
pub struct Pass<'a> {
    clip: &'a Clip<'a>,
    want: Want,
    reader: Option<VideoReader>,
    sink: Option<Sink<'a>>,
    progress: Progress,
    info: VideoInfo,
    is_first: bool,
    /// The pictures from `next_index` on that other threads have been given.
    decoding: VecDeque<Receiver<kestrel_media::Result<Picture>>>,
    next_index: usize,
    has_frames: bool,
    is_complete: bool,
}

impl Pass<'_> {
    /// The frame rate, about how many frames there are, and whether they are live.
    pub fn info(&self) -> &VideoInfo {
        &self.info
    }

    /// Whether written frames go anywhere. If not, there is no need to draw.
    pub fn is_drawn(&self) -> bool {
        self.sink.is_some()
    }

    /// The next frame; `None` at the end and after Ctrl-C.
    ///
    /// A bad picture is named and passed over, and a cut video is named and ends; both make the status 1.
    pub fn next(&mut self) -> Result<Option<Frame>> {
        let frame = if self.reader.is_some() { self.next_of_video() } else { self.next_picture() }?;
        if frame.is_some() {
            self.has_frames = true;
            self.progress.advance();
        } else if !self.has_frames {
            // There is nothing to work on, and the cause has been named.
            return Err(kestrel_cv::Error::Cancelled.into());
        }
        Ok(frame)
    }

    /// Writes and shows `image` in the place of the frame that had `stamp`.
    pub fn write(&mut self, stamp: &Stamp, image: Image) -> Result<()> {
        self.sink.as_mut().map_or(Ok(()), |sink| sink.write(stamp, image))
    }

    /// As [`write`](Self::write), with `boxes` hidden in this frame and those around it.
    pub fn write_redacted(
        &mut self,
        stamp: &Stamp,
        image: Image,
        boxes: Vec<Rect>,
        redaction: Redaction,
    ) -> Result<()> {
        self.sink.as_mut().map_or(Ok(()), |sink| sink.write_redacted(stamp, image, boxes, redaction))
    }

    /// Lets the user drag a box in the `--show` window. `None` if they close it instead.
    pub fn pick_box(&mut self, picture: ImageView) -> Result<Option<Rect>> {
        let session = self.clip.session;
        let mut own = Window::new("Kestrel");
        let window = self.sink.as_mut().and_then(|sink| sink.window.as_mut()).unwrap_or(&mut own);
        Ok(window.pick_box(picture, || session.is_stopped())?)
    }

    /// Completes the output and gives it its name. A pass that is dropped instead leaves no video.
    pub fn finish(self) -> Result<()> {
        if let Some(reader) = self.reader.filter(|_| self.is_first) {
            inputs::report_drops(self.clip.session, self.clip.sources[0].name(), &reader);
        }
        self.sink.map_or(Ok(()), |sink| sink.finish(!self.is_complete))
    }

    fn next_of_video(&mut self) -> Result<Option<Frame>> {
        let (start, source) = (Instant::now(), self.clip.sources[0].name());
        let Some(reader) = &mut self.reader else { bail!("{}: not a video", source.display()) };
        match reader.next() {
            Some(Ok(frame)) => {
                let stamp =
                    Stamp { source: source.into(), frame: Some((frame.index, frame.time)), decode: start.elapsed() };
                return Ok(Some(Frame { picture: frame.picture, stamp, index: frame.index }));
            }
            Some(Err(error)) if inputs::keeps_good_frames(&error, reader) => self.report(error),
            Some(Err(error)) => return Err(error.into()),
            None => self.is_complete = !self.clip.session.is_stopped(),
        }
        Ok(None)
    }

    fn next_picture(&mut self) -> Result<Option<Frame>> {
        let (sources, want) = (&self.clip.sources, self.want);
        let ahead = (2 * (rayon::current_num_threads() - 1)).min(MOST_PICTURES_AHEAD);
        while let Some(source) = sources.get(self.next_index).filter(|_| !self.clip.session.is_stopped()) {
            let start = Instant::now();
            for source in sources[self.next_index..].iter().take(ahead).skip(self.decoding.len()) {
                let (source, (sender, receiver)) = (source.clone(), channel());
                rayon::spawn_fifo(move || drop(sender.send(source.read_picture(want))));
                self.decoding.push_back(receiver);
            }
            let picture = match self.decoding.pop_front() {
                Some(decoding) => decoding.recv().context("a decoding thread failed")?,
                None => source.read_picture(want),
            };
            let index = self.next_index as u64;
            self.next_index += 1;
            let frame = Some((index, index as f64 / PICTURES_PER_SECOND));
            let stamp = Stamp { source: source.name().into(), frame, decode: start.elapsed() };
            match picture {
                Ok(picture) => return Ok(Some(Frame { picture, stamp, index })),
                Err(error) => self.report(error),
            }
        }
        self.is_complete = self.next_index == sources.len();
        Ok(None)
    }

    fn report(&self, error: kestrel_media::Error) {
        if self.is_first {
            self.clip.session.fail(error);
        }
    }
}
