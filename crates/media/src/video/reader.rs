//! Frames from ffmpeg, decoded ahead through a short queue.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::complaints::{Complaints, listener};
use super::ffmpeg::{self, Abilities, Process};
use super::live::{Arrival, Waiting};
use super::pump::{Message, Pump};
use super::{SoundFile, Unfinished, VideoFrame, VideoInfo, VideoOptions, decoder, ending};
use crate::source::Kind;
use crate::{Error, Result, Source, lock};

const FRAMES_AHEAD: usize = 3;
const POLL: Duration = Duration::from_millis(50);
const FALLBACK_FRAME_RATE: f64 = 25.0;

/// The frames of a video, in order. A damaged video gives its good frames, and then one error.
///
/// ```no_run
/// use kestrel_media::{Source, VideoOptions, VideoReader};
///
/// for frame in VideoReader::open(&Source::open("clip.mp4")?, &VideoOptions::default())? {
///     let frame = frame?;
///     println!("{:.3} s: {:?}", frame.time, frame.picture.grey());
/// }
/// # Ok::<(), kestrel_media::Error>(())
/// ```
#[derive(Debug)]
pub struct VideoReader {
    name: PathBuf,
    options: VideoOptions,
    /// Whether the file is seen to stop short.
    is_cut: bool,
    info: VideoInfo,
    process: Process,
    messages: Receiver<Message>,
    waiting: Arc<Mutex<Waiting<VideoFrame>>>,
    complaints: Arc<Mutex<Complaints>>,
    delivered: u64,
    dropped: u64,
    has_ended: bool,
}

impl VideoReader {
    /// Starts decoding, and waits until the video is known to be one.
    pub fn open(source: &Source, options: &VideoOptions) -> Result<Self> {
        let mut reader = Self::start(source, options)?;
        match reader.receive() {
            None => reader.has_ended = true,
            Some(Message::Opened { description, .. }) if description.container == "tty" => {
                return Err(Error::invalid(source.name(), "this is text, not a picture or a video"));
            }
            Some(Message::Opened { description, pixel_shape, is_live }) => {
                let frame_rate = description.frame_rate.unwrap_or(FALLBACK_FRAME_RATE);
                let frames = description.duration.map(|seconds| (seconds * frame_rate).round() as u64);
                reader.is_cut =
                    matches!(source.kind, Kind::VideoFile) && ending::is_cut(source.name(), &description.container);
                let sound = reader.info.sound.take().filter(|_| description.has_sound);
                reader.info = VideoInfo { frame_rate, frames, is_live, description, pixel_shape, sound };
            }
            Some(Message::Ended(Err(cause))) if cause.kind() != ErrorKind::UnexpectedEof => {
                return Err(Error::invalid(source.name(), cause));
            }
            Some(_) => {
                let ending = reader.process.wait();
                let cause = ending.cause();
                return match source.kind {
                    _ if ending.is_for_being_old() && Abilities::if_known().is_none() => {
                        Abilities::ask(source.name()).and_then(|_| Self::open(source, options))
                    }
                    _ if ending.was_killed() => Err(Error::ffmpeg(source.name(), cause)),
                    _ if cause.contains("matches no streams") => Err(Error::invalid(source.name(), "it has no video")),
                    Kind::Url | Kind::Camera(_) => {
                        Err(Error::invalid(source.name(), format!("cannot open it; {cause}")))
                    }
                    _ => Err(Error::invalid(source.name(), format!("not a readable picture or video; {cause}"))),
                };
            }
        }
        Ok(reader)
    }

    /// The frame rate, the length and whatever else is known beforehand.
    pub fn info(&self) -> &VideoInfo {
        &self.info
    }

    /// How many frames a live source has dropped so far, because they were not taken in time.
    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    /// What the user should know of how the video was read.
    pub fn notes(&self) -> Vec<String> {
        let dropped = || format!("{}: dropped {} late frames", self.name.display(), self.dropped);
        self.info.is_live.then(dropped).into_iter().collect()
    }

    fn start(source: &Source, options: &VideoOptions) -> Result<Self> {
        let name = source.name();
        let mut info = VideoInfo::at_rate(FALLBACK_FRAME_RATE);
        info.sound = match &source.kind {
            Kind::VideoFile => Some(SoundFile::Original(name.into())),
            Kind::SavedVideo(file) => Some(SoundFile::Saved(file.clone())),
            Kind::Pipe(_) | Kind::Url if options.keep_sound => {
                Some(SoundFile::Saved(Unfinished::temporary().map_err(Error::io(&std::env::temp_dir()))?.into()))
            }
            _ => None,
        };
        // Only a file can be opened again after a false start.
        let abilities = if source.can_repeat() { Abilities::if_known() } else { Some(Abilities::ask(name)?) };
        let sound = info.sound.as_ref().filter(|_| !source.can_repeat()).map(SoundFile::path);
        let mut command = decoder::command(source, options, sound, abilities.is_some_and(|it| it.is_old))?;
        let complaints = Arc::default();
        let (listen, description) = listener(Arc::clone(&complaints));
        let mut process = Process::start(&mut command, name, listen)?;

        if let (Kind::Pipe(pipe), Some(mut to_ffmpeg)) = (&source.kind, process.child.stdin.take()) {
            let mut pipe = lock(pipe).take().ok_or_else(|| Error::invalid(name, "a pipe can be read only once"))?;
            std::thread::spawn(move || io::copy(&mut pipe, &mut to_ffmpeg));
        }
        let output = process.child.stdout.take().expect("the output is piped");
        ffmpeg::widen(&output);
        let ((sender, messages), waiting) = (sync_channel(FRAMES_AHEAD), Arc::default());
        let pump = Pump { want: options.want, description, messages: sender, waiting: Arc::clone(&waiting) };
        let arrival = Arrival::of(source);
        std::thread::spawn(move || pump.messages.send(Message::Ended(pump.run(output, arrival))).ok());
        let (name, options) = (name.into(), options.clone());
        Ok(Self {
            name,
            options,
            is_cut: false,
            info,
            process,
            messages,
            waiting,
            complaints,
            delivered: 0,
            dropped: 0,
            has_ended: false,
        })
    }

    fn is_stopped(&self) -> bool {
        self.options.stop.as_ref().is_some_and(|stop| stop())
    }

    /// The next message, or `None` if the caller wants to stop.
    fn receive(&mut self) -> Option<Message> {
        while !self.is_stopped() {
            match self.messages.recv_timeout(POLL) {
                Ok(message) => return Some(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Some(Message::Ended(Err(ErrorKind::BrokenPipe.into()))),
            }
        }
        self.process.kill();
        None
    }

    /// Whether the video came to its proper end.
    fn verdict(&mut self, piped: io::Result<()>) -> Result<()> {
        if let Some(cause) = piped.as_ref().err().filter(|cause| cause.kind() != ErrorKind::UnexpectedEof) {
            self.process.kill();
            return Err(Error::ffmpeg(&self.name, format!("ffmpeg failed: {cause}")));
        }
        let ending = self.process.wait();
        let frames = self.delivered + self.dropped;
        let Complaints { cut, damage } = std::mem::take(&mut *lock(&self.complaints));
        // On a network, a damaged frame now and then is normal.
        let cause = match cut.or(damage.filter(|_| !self.info.is_live)) {
            _ if ending.was_killed() => return Err(Error::ffmpeg(&self.name, ending.cause())),
            Some(complaint) => format!("ffmpeg says: {complaint}"),
            None if !ending.is_success() || piped.is_err() => ending.cause(),
            None if frames == 0 => return Err(Error::invalid(&self.name, "the video has no frames that can be read")),
            None if self.is_cut => "the file ends in the middle of its data".into(),
            None => return Ok(()),
        };
        let what = if self.info.is_live { "the stream was lost" } else { "the video is cut short or damaged" };
        Err(Error::invalid(&self.name, format!("{what} ({frames} frames read); {cause}")))
    }
}

impl Iterator for VideoReader {
    type Item = Result<VideoFrame>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ended && !self.is_stopped() {
            let live = lock(&self.waiting).pop(Instant::now());
            match live.map(Message::Frame).or_else(|| self.receive()) {
                Some(Message::Frame(frame)) => {
                    self.dropped = frame.index - self.delivered;
                    self.delivered += 1;
                    return Some(Ok(frame));
                }
                Some(Message::Waiting) => {}
                Some(Message::Ended(piped)) => {
                    self.has_ended = true;
                    return self.verdict(piped).err().map(Err);
                }
                _ => break,
            }
        }
        self.process.kill();
        self.has_ended = true;
        None
    }
}
