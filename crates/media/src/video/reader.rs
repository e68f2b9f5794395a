//! Frames from ffmpeg, decoded ahead through a short queue.

use std::io::{self, BufReader, ErrorKind};
use std::path::PathBuf;
use std::process::ChildStdout;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use kestrel_cv::Device;
use kestrel_cv::pixels::{self, Image, PixelFormat};

use super::description::{Colours, Description};
use super::ffmpeg::{self, Abilities, LogLine, Process};
use super::yuv::{self, Chroma, Planes};
use super::{SoundFile, Unfinished, VideoFrame, VideoInfo, VideoOptions, decoder, ending, lock, nut};
use crate::decode::check_size;
use crate::picture::to_rgb;
use crate::source::Kind;
use crate::{Error, Picture, Result, Source, Want};

const FRAMES_AHEAD: usize = 3;
const POLL: Duration = Duration::from_millis(50);
const DESCRIPTION_PATIENCE: Duration = Duration::from_secs(30);
const FALLBACK_FRAME_RATE: f64 = 25.0;
/// What ffmpeg says when the input breaks off, and when a frame is damaged. Its other complaints are often harmless.
const SIGNS_OF_A_CUT: [&str; 5] = ["partial file", "prematurely", "timed out", "Input/output error", "reset by peer"];
const SIGNS_OF_DAMAGE: [&str; 8] = [
    "corrupt input packet",
    "corrupt decoded frame",
    "error while decoding",
    "Error while decoding",
    "Decoding error",
    "Error submitting packet",
    "damaged at",
    "EOI missing",
];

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
    cut: Option<String>,
    damage: Option<String>,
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

    /// How many frames a live source has dropped so far, because the next was there before they were taken.
    pub fn dropped(&self) -> u64 {
        self.dropped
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
        let (is_camera, is_url) = (matches!(source.kind, Kind::Camera(_)), matches!(source.kind, Kind::Url));
        let is_live = move |description: &Description| is_camera || is_url && description.duration.is_none();
        let ((sender, messages), want) = (sync_channel(FRAMES_AHEAD), options.want);
        std::thread::spawn(move || {
            let result = pump(output, want, &description, is_live, &sender);
            sender.send(Message::Ended(result)).ok();
        });
        let (name, options) = (name.into(), options.clone());
        Ok(Self {
            name,
            options,
            is_cut: false,
            info,
            process,
            messages,
            complaints,
            delivered: 0,
            dropped: 0,
            has_ended: false,
        })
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

/// Sorts ffmpeg's log into the input's description, sent once it is complete, and complaints.
fn listener(complaints: Arc<Mutex<Complaints>>) -> (impl FnMut(&LogLine) + Send, Receiver<Description>) {
    let (sender, receiver) = channel();
    let (mut sender, mut description) = (Some(sender), Description::default());
    let listen = move |line: &LogLine| {
        let says = |signs: &[&str]| line.level != "info" && signs.iter().any(|sign| line.text.contains(sign));
        let complaint =
            || line.text.rsplit_once(": ").filter(|it| it.0.starts_with("file:")).map_or(line.text, |it| it.1).into();
        if says(&SIGNS_OF_A_CUT) {
            lock(&complaints).cut.get_or_insert_with(complaint);
        } else if says(&SIGNS_OF_DAMAGE) && description.is_at_output {
            // Before the first frame, it only means that the recording starts between two key frames.
            lock(&complaints).damage.get_or_insert_with(complaint);
        } else if !description.is_complete {
            description.read_line(line.text);
        }
        sender.take_if(|_| description.is_complete).map(|sender| sender.send(description.clone()));
    };
    (listen, receiver)
}

/// Passes frames from ffmpeg's output to the reader, until either ends.
fn pump(
    output: ChildStdout,
    want: Want,
    description: &Receiver<Description>,
    is_live: impl Fn(&Description) -> bool,
    messages: &SyncSender<Message>,
) -> io::Result<()> {
    ffmpeg::widen(&output);
    let mut nut = nut::Reader::new(BufReader::with_capacity(256, output))?;
    let stream = nut.streams.first().ok_or(ErrorKind::InvalidData)?.clone();
    check_size(stream.size.width, stream.size.height).map_err(io::Error::other)?;
    let description = description.recv_timeout(DESCRIPTION_PATIENCE);
    let description = description.map_err(|_| io::Error::other("ffmpeg did not describe the video"))?;
    let colours = description.colours.clone();
    let is_live = is_live(&description);
    let send = |message| messages.send(message).map_err(|_| io::Error::from(ErrorKind::BrokenPipe));
    send(Message::Opened { description, pixel_shape: stream.pixel_shape, is_live })?;

    let (newest, mut index) = (Newest::default(), 0);
    while let Some(nut::Frame { seconds, bytes }) = nut.next_frame()? {
        let picture = to_picture(bytes, &stream, &colours, want);
        let picture = picture.ok_or_else(|| io::Error::other("a frame is not in the layout that was asked for"))?;
        let frame = VideoFrame { picture, index, time: seconds };
        index += 1;
        if !is_live {
            send(Message::Frame(frame))?;
        } else if lock(&newest).replace(frame).is_none() {
            send(Message::LiveFrame(newest.clone()))?;
        }
    }
    Ok(())
}

fn to_picture(mut bytes: Vec<u8>, stream: &nut::Stream, colours: &Colours, want: Want) -> Option<Picture> {
    let (size, is_full_range, wants_colour) = (stream.size, colours.is_full_range, want != Want::Grey);
    let chroma = match &stream.codec[..] {
        b"RGB\x18" => {
            let rgb = Image::new(size.width, size.height, PixelFormat::Rgb, bytes).ok()?;
            let grey = pixels::grey(&rgb, &Device::cpu()).ok()?;
            return Some(Picture { grey, colour: wants_colour.then_some(rgb), profile: None });
        }
        b"Y800" => None,
        b"I420" => Some(Chroma::Quarter),
        b"Y42B" => Some(Chroma::Half),
        b"444P" => Some(Chroma::Full),
        _ => return None,
    };
    let planes = chroma.map(|chroma| Planes { size, chroma, weights: colours.weights(), is_full_range });
    if bytes.len() != planes.map_or(size.area(), |planes| planes.bytes()) {
        return None;
    }
    let colour = planes.filter(|_| wants_colour).map(|planes| planes.decode(&bytes));
    bytes.truncate(size.area());
    if !is_full_range {
        yuv::expand_range(&mut bytes);
    }
    let grey = Image::new(size.width, size.height, PixelFormat::Grey, bytes).ok()?;
    Some(Picture { colour: colour.or_else(|| wants_colour.then(|| to_rgb(grey.view()))), grey, profile: None })
}
