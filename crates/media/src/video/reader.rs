//! Frames from ffmpeg, decoded ahead through a short queue.

use std::collections::VecDeque;
use std::io::{self, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ChildStdout;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use kestrel_cv::pixels::{Image, PixelFormat};

use super::description::Description;
use super::ffmpeg::{self, LogLine, Process};
use super::{SoundFile, VideoFrame, VideoInfo, VideoOptions, decoder, nut};
use crate::decode::check_size;
use crate::source::Kind;
use crate::{Error, Picture, Result, Source};

const FRAMES_AHEAD: usize = 3;
const POLL: Duration = Duration::from_millis(50);
const FALLBACK_FRAME_RATE: f64 = 25.0;
/// Whether this machine's ffmpeg has turned out to be older than 5.1.
static IS_OLD: AtomicBool = AtomicBool::new(false);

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
    info: VideoInfo,
    process: Process,
    messages: Receiver<Message>,
    complaints: Arc<Mutex<Complaints>>,
    delivered: u64,
    dropped: u64,
    has_ended: bool,
}

/// Where a live source leaves its newest frame.
type Newest = Arc<Mutex<Option<VideoFrame>>>;

enum Message {
    Opened { description: Description, pixel_shape: [u64; 2], is_live: bool },
    Frame(VideoFrame),
    LiveFrame(Newest),
    Ended(io::Result<()>),
}

/// The first complaint of each kind in ffmpeg's log.
#[derive(Debug, Default)]
struct Complaints {
    /// The container broke off.
    cut: Option<String>,
    /// A frame was damaged, and the decoder made the best of it.
    concealed: Option<String>,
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
                    _ if cause.contains("'fps_mode'") && !IS_OLD.swap(true, Relaxed) => Self::open(source, options),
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

    /// How many frames a live source has dropped so far, because the next was there before they were taken.
    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    /// The decoder's first complaint about a damaged frame that it passed on as best it could.
    pub fn concealed_damage(&self) -> Option<String> {
        lock(&self.complaints).concealed.clone()
    }

    fn start(source: &Source, options: &VideoOptions) -> Result<Self> {
        let name = source.name();
        let mut info = VideoInfo::at_rate(FALLBACK_FRAME_RATE);
        let mut saved_sound = None;
        info.sound = match &source.kind {
            Kind::VideoFile => Some(SoundFile::Original(name.into())),
            Kind::SavedVideo(path) => Some(SoundFile::Saved(path.clone())),
            Kind::Pipe(_) | Kind::Url if options.keep_sound => {
                let file = tempfile::Builder::new().prefix("kestrel-").tempfile().map_err(Error::io(name))?;
                Some(SoundFile::Saved(saved_sound.insert(Arc::new(file.into_temp_path())).clone()))
            }
            _ => None,
        };
        // A pipe's bytes are gone after a false start, so the version has to be known first.
        if matches!(source.kind, Kind::Pipe(_)) {
            IS_OLD.store(ffmpeg::is_old(name)?, Relaxed);
        }
        let sound = saved_sound.as_deref().map(AsRef::<Path>::as_ref);
        let mut command = decoder::command(source, options, sound, IS_OLD.load(Relaxed))?;
        let complaints = Arc::default();
        let (listen, description) = listener(Arc::clone(&complaints));
        let mut process = Process::start(&mut command, name, listen)?;

        if let (Kind::Pipe(pipe), Some(mut to_ffmpeg)) = (&source.kind, process.child.stdin.take()) {
            let mut pipe = lock(pipe).take().ok_or_else(|| Error::invalid(name, "a pipe can be read only once"))?;
            std::thread::spawn(move || io::copy(&mut pipe, &mut to_ffmpeg));
        }
        let output = process.child.stdout.take().expect("the output is piped");
        let (is_camera, is_url) = (matches!(source.kind, Kind::Camera(_)), matches!(source.kind, Kind::Url));
        let is_live = move |description: &Description| is_camera || is_url && description.duration.is_none();
        let (sender, messages) = sync_channel(FRAMES_AHEAD);
        std::thread::spawn(move || {
            let result = pump(output, &description, is_live, &sender);
            sender.send(Message::Ended(result)).ok();
        });
        let (name, options) = (name.into(), options.clone());
        Ok(Self { name, options, info, process, messages, complaints, delivered: 0, dropped: 0, has_ended: false })
    }

    /// The next message, or `None` if the caller wants to stop.
    fn receive(&mut self) -> Option<Message> {
        while !self.options.stop.as_ref().is_some_and(|stop| stop()) {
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
        let cause = match lock(&self.complaints).cut.take() {
            _ if ending.was_killed() => return Err(Error::ffmpeg(&self.name, ending.cause())),
            Some(complaint) => format!("ffmpeg says: {complaint}"),
            None if !ending.is_success() || piped.is_err() => ending.cause(),
            None if frames == 0 => return Err(Error::invalid(&self.name, "the video has no frames that can be read")),
            None => return Ok(()),
        };
        let what = if self.info.is_live { "the stream was lost" } else { "the video is cut short or damaged" };
        Err(Error::invalid(&self.name, format!("{what} after {frames} frames; {cause}")))
    }
}

impl Iterator for VideoReader {
    type Item = Result<VideoFrame>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ended {
            let frame = match self.receive() {
                Some(Message::Frame(frame)) => Some(frame),
                Some(Message::LiveFrame(newest)) => lock(&newest).take(),
                Some(Message::Ended(piped)) => {
                    self.has_ended = true;
                    return self.verdict(piped).err().map(Err);
                }
                _ => break,
            };
            if let Some(frame) = frame {
                self.dropped = frame.index - self.delivered;
                self.delivered += 1;
                return Some(Ok(frame));
            }
        }
        self.has_ended = true;
        None
    }
}

fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sorts ffmpeg's log into the input's description, sent once it is complete, and complaints.
fn listener(complaints: Arc<Mutex<Complaints>>) -> (impl FnMut(&LogLine) + Send, Receiver<Description>) {
    let (sender, receiver) = channel();
    let (mut sender, mut description) = (Some(sender), Description::default());
    let listen = move |line: &LogLine| {
        if line.text.starts_with("Stream mapping:") || line.text.starts_with("Output #0") {
            sender.take().map(|sender| sender.send(description.clone()));
        } else if sender.is_some() {
            description.read_line(line.text);
        }
        let is_cut = ["partial file", "ended prematurely", "ends prematurely", "corrupt input packet", "timed out"];
        if line.level != "info" && is_cut.iter().any(|sign| line.text.contains(sign)) {
            lock(&complaints).cut.get_or_insert_with(|| line.text.into());
        } else if line.is_error() && sender.is_none() && !line.speaker.is_empty() {
            lock(&complaints).concealed.get_or_insert_with(|| line.text.into());
        }
    };
    (listen, receiver)
}

/// Passes frames from ffmpeg's output to the reader, until either ends.
fn pump(
    output: ChildStdout,
    description: &Receiver<Description>,
    is_live: impl Fn(&Description) -> bool,
    messages: &SyncSender<Message>,
) -> io::Result<()> {
    ffmpeg::widen(&output);
    let mut nut = nut::Reader::new(BufReader::with_capacity(256, output))?;
    let (size, pixel_shape) = nut.streams.first().map(|it| (it.size, it.pixel_shape)).ok_or(ErrorKind::InvalidData)?;
    check_size(size.width, size.height).map_err(io::Error::other)?;
    let description = description.recv_timeout(Duration::from_secs(5)).unwrap_or_default();
    let is_live = is_live(&description);
    let send = |message| messages.send(message).map_err(|_| io::Error::from(ErrorKind::BrokenPipe));
    send(Message::Opened { description, pixel_shape, is_live })?;

    let image =
        |format, frame: nut::Frame| Image::new(size.width, size.height, format, frame.bytes).map_err(io::Error::other);
    let mut waiting: Vec<VecDeque<nut::Frame>> = nut.streams.iter().map(|_| VecDeque::new()).collect();
    let (newest, mut index) = (Newest::default(), 0);
    while let Some(frame) = nut.next_frame()? {
        waiting[frame.stream].push_back(frame);
        if waiting.iter().any(VecDeque::is_empty) {
            continue;
        }
        let mut planes = waiting.iter_mut().filter_map(VecDeque::pop_front);
        let (grey, colour) = (planes.next().ok_or(ErrorKind::InvalidData)?, planes.next());
        let (time, colour) = (grey.seconds, colour.map(|colour| image(PixelFormat::Rgb, colour)).transpose()?);
        let picture = Picture { grey: image(PixelFormat::Grey, grey)?, colour, profile: None };
        let frame = VideoFrame { picture, index, time };
        index += 1;
        if !is_live {
            send(Message::Frame(frame))?;
        } else if lock(&newest).replace(frame).is_none() {
            send(Message::LiveFrame(newest.clone()))?;
        }
    }
    Ok(())
}
