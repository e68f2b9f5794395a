//! Frames from ffmpeg, decoded ahead through a short queue.

mod camera;
mod clock;
mod complaints;
mod decoder;
mod ending;
#[cfg(fuzzing)]
mod fuzzing;
mod input;
mod jpegs;
mod live;
mod nut;
mod pipe;
mod pump;

use std::io::{self, ErrorKind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use clock::Clock;
pub(super) use clock::JOIN_STEP;
#[cfg(fuzzing)]
pub use fuzzing::frames_from_ffmpeg;
use input::Input;
pub(crate) use jpegs::JpegFrame;
use live::{Schedule, Waiting};
use pump::{Message, Pump};

use super::description::Description;
use super::process::{POLL, Process, connect_output};
use super::{Origin, SoundFile, Timeline, Unfinished, VideoFrame, VideoInfo, VideoOptions};
use crate::source::Kind;
use crate::{Error, Result, Source, lock};

const FRAMES_AHEAD: usize = 3;
/// Starting NVDEC is worth its time for this many frames.
const FRAMES_OF_A_START: u64 = 1000;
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
    info: VideoInfo,
    /// Absent if the user stopped it while it was being opened.
    reading: Option<Reading>,
    has_ended: bool,
    /// The fault of the first frame that could not be decoded, which is given after the last.
    damage: Option<Error>,
}

/// A frame as ffmpeg hands it over.
pub(crate) enum Delivery {
    Decoded(Box<VideoFrame>),
    Jpeg(JpegFrame),
}

/// Who decodes a video.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Ffmpeg,
    /// That of the CUDA device with this number, through ffmpeg.
    Nvdec(usize),
    /// Kestrel's own decoder of JPEGs.
    Jpegs,
}

#[derive(Debug)]
struct Reading {
    /// Declared before `input`, so that ffmpeg is gone before its connection is.
    decoder: Decoder,
    input: Input,
    video: Description,
    options: VideoOptions,
    timeline: Arc<Mutex<Timeline>>,
    /// Whether the file is seen to stop short.
    is_cut: bool,
    suits_gpu: bool,
    delivered: u64,
    dropped: u64,
    /// The time of the last frame that was delivered.
    last_time: Option<f64>,
    notes: Vec<String>,
}

/// One run of ffmpeg, and the thread that takes its frames.
#[derive(Debug)]
struct Decoder {
    process: Process,
    messages: Receiver<Message>,
    waiting: Arc<Mutex<Waiting<VideoFrame>>>,
    way: Way,
}

impl VideoReader {
    /// Starts decoding, and waits until the video is known to be one.
    pub fn open(source: &Source, options: &VideoOptions) -> Result<Self> {
        let stopped =
            || Self { info: VideoInfo::at_rate(FALLBACK_FRAME_RATE), reading: None, has_ended: true, damage: None };
        let Some(mut input) = Input::open(source, options)? else { return Ok(stopped()) };
        let Some(video) = input.describe(options)? else { return Ok(stopped()) };

        let name = source.name();
        let sound = match &source.kind {
            _ if video.sound.is_empty() => None,
            Kind::VideoFile => Some(SoundFile::Original(name.into())),
            Kind::SavedVideo(file) => Some(SoundFile::Copied(file.clone())),
            Kind::Pipe(_) | Kind::Url if options.keep_sound => {
                Some(SoundFile::Recorded(Unfinished::temporary().map_err(Error::io(&std::env::temp_dir()))?.into()))
            }
            _ => None,
        };
        let recording = sound.as_ref().filter(|sound| matches!(sound, SoundFile::Recorded(_)));
        // Only a file can be started again on the CPU, should the GPU refuse it.
        let suits_gpu = source.can_repeat() && decoder::suits_nvdec(&video);
        let way = match options.cuda.filter(|_| suits_gpu) {
            None if source.can_repeat() && jpegs::are_plain(&video) => Way::Jpegs,
            cuda => cuda.map_or(Way::Ffmpeg, Way::Nvdec),
        };
        let timeline = Arc::default();
        let decoder = Decoder::start(&mut input, &video, options, way, recording, &timeline)?;
        let is_cut = matches!(source.kind, Kind::VideoFile) && ending::is_cut(name, &video.container);
        let mut reading = Reading {
            decoder,
            input,
            video,
            options: options.clone(),
            timeline,
            is_cut,
            suits_gpu,
            delivered: 0,
            dropped: 0,
            last_time: None,
            notes: Vec::new(),
        };
        let Some(pixel_shape) = reading.wait_until_open()? else { return Ok(stopped()) };

        let (description, timeline) = (reading.video.clone(), reading.timeline.clone());
        let frame_rate = frame_rate(&description);
        let info = VideoInfo {
            frame_rate,
            frames: description.duration.map(|seconds| (seconds * frame_rate).round() as u64),
            is_live: reading.is_live(),
            origin: Some(Origin { name: name.into(), description, pixel_shape, sound, timeline }.into()),
        };
        Ok(Self { info, reading: Some(reading), has_ended: false, damage: None })
    }

    /// The frame rate, the length and whatever else is known beforehand.
    pub fn info(&self) -> &VideoInfo {
        &self.info
    }

    /// How many frames a live source has dropped so far, because they were not taken in time.
    pub fn dropped(&self) -> u64 {
        self.reading.as_ref().map_or(0, |reading| reading.dropped)
    }

    /// The GPU that decoded the last frame, such as `cuda:0`, or `None` if the CPU did.
    pub fn decoded_on(&self) -> Option<Arc<str>> {
        let Way::Nvdec(number) = self.reading.as_ref()?.decoder.way else { return None };
        Some(format!("cuda:{number}").into())
    }

    /// Starts a long file again on the NVDEC of the CUDA device numbered `cuda`, if only a few frames have been read.
    pub(crate) fn move_to_gpu(&mut self, cuda: usize) -> Result<()> {
        let Some(reading) = self.reading.as_mut().filter(|it| it.suits_gpu && it.options.cuda.is_none()) else {
            return Ok(());
        };
        reading.options.cuda = Some(cuda);
        let is_worth_it = self.info.frames.is_some_and(|frames| frames > FRAMES_OF_A_START + 20 * reading.delivered);
        if is_worth_it { reading.start_again(Way::Nvdec(cuda)) } else { Ok(()) }
    }

    /// The next frame, which the caller may have to decode.
    pub(crate) fn next_delivery(&mut self) -> Option<Result<Delivery>> {
        let reading = self.reading.as_mut().filter(|_| !self.has_ended)?;
        let next = reading.next_frame().transpose();
        if !matches!(next, Some(Ok(_))) {
            reading.decoder.process.kill();
            reading.input.close();
            self.has_ended = true;
        }
        next
    }

    /// What the user should know of how the video was read.
    pub fn notes(&self) -> Vec<String> {
        let Some(Reading { input, video, notes, .. }) = &self.reading else { return Vec::new() };
        let mut notes = notes.clone();
        if !video.other_pictures.is_empty() {
            let (main, others) = (video.picture.index, video.other_pictures.join(", "));
            notes.push(format!("the video is track {main}; left out: {others}"));
        }
        if self.info.is_live {
            notes.push(format!("dropped {} late frames", self.dropped()));
        } else if input.complaints.has_break(video) {
            notes.push("it has a break, where recordings were joined or the signal was lost".into());
        }
        notes.iter().map(|note| format!("{}: {note}", input.name.display())).collect()
    }
}

impl Iterator for VideoReader {
    type Item = Result<VideoFrame>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.next_delivery() {
                Some(Ok(Delivery::Decoded(frame))) => return Some(Ok(*frame)),
                Some(Ok(Delivery::Jpeg(jpeg))) => match jpeg.decode() {
                    Ok(picture) => return Some(Ok(VideoFrame { picture, index: jpeg.index, time: jpeg.time })),
                    Err(fault) => _ = self.damage.get_or_insert(fault),
                },
                end => return self.damage.take().or(end.and_then(Result::err)).map(Err),
            }
        }
    }
}

fn frame_rate(video: &Description) -> f64 {
    video.picture.frame_rate.unwrap_or(FALLBACK_FRAME_RATE)
}

impl Decoder {
    fn start(
        input: &mut Input,
        video: &Description,
        options: &VideoOptions,
        way: Way,
        recording: Option<&SoundFile>,
        timeline: &Arc<Mutex<Timeline>>,
    ) -> Result<Self> {
        let decoding = |cuda| decoder::command(input, video, options, cuda, recording.map(SoundFile::path));
        let mut command = match way {
            Way::Ffmpeg => decoding(None)?,
            Way::Nvdec(number) => decoding(Some(number))?,
            Way::Jpegs => decoder::copying_command(input, video),
        };
        let output = connect_output(&mut command).map_err(Error::io(&input.name))?;
        let mut process = Process::start_listening(&mut command, &input.name, input.complaints.listener())?;
        input.feed(&mut process);

        let (sender, messages) = sync_channel(FRAMES_AHEAD);
        let start = if input.is_camera || decoder::keeps_own_clock(input, video) { 0.0 } else { video.start };
        let mut pump = Pump {
            format: decoder::frame_format(&video.picture, options),
            want: options.want,
            is_pq: video.picture.is_pq(),
            clock: Clock::new(start, frame_rate(video), timeline.clone()),
            schedule: input.arrival(video).map(Schedule::new),
            messages: sender,
            waiting: Arc::default(),
        };
        let (waiting, name) = (pump.waiting.clone(), input.name.as_path().into());
        std::thread::spawn(move || {
            let piped = if way == Way::Jpegs { pump.run_on_jpegs(output, name) } else { pump.run(output) };
            pump.messages.send(Message::Ended(piped)).ok()
        });
        Ok(Self { process, messages, waiting, way })
    }
}

impl Reading {
    fn is_live(&self) -> bool {
        self.input.arrival(&self.video).is_some()
    }

    /// The next message, or `None` if the caller wants to stop.
    fn receive(&mut self) -> Option<Message> {
        while !self.options.is_stopped() {
            match self.decoder.messages.recv_timeout(POLL) {
                Ok(message) => return Some(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Some(Message::Ended(Err(ErrorKind::BrokenPipe.into()))),
            }
        }
        None
    }

    /// Returns the shape of a pixel, or `None` if the caller wants to stop.
    fn wait_until_open(&mut self) -> Result<Option<[u64; 2]>> {
        loop {
            match self.receive() {
                None => return Ok(None),
                Some(Message::Opened { pixel_shape }) => return Ok(Some(pixel_shape)),
                Some(_) if self.decoder.way == Way::Jpegs => self.start_again(Way::Ffmpeg)?,
                Some(Message::Ended(Err(cause))) if cause.kind() != ErrorKind::UnexpectedEof => {
                    return Err(Error::invalid(&self.input.name, cause));
                }
                Some(_) => {
                    let ending = self.decoder.process.wait();
                    if self.decoder.way == Way::Ffmpeg || ending.was_killed() {
                        return Err(self.input.refusal(&ending));
                    }
                    self.start_again_on_cpu(&ending.cause())?;
                }
            }
        }
    }

    fn start_again_on_cpu(&mut self, cause: &str) -> Result<()> {
        self.notes.push(format!("decoded on the CPU from frame {}, since NVDEC failed; {cause}", self.delivered));
        self.start_again(Way::Ffmpeg)
    }

    fn start_again(&mut self, way: Way) -> Result<()> {
        self.decoder.process.kill();
        self.input.complaints = Default::default();
        self.decoder = Decoder::start(&mut self.input, &self.video, &self.options, way, None, &self.timeline)?;
        Ok(())
    }

    fn next_frame(&mut self) -> Result<Option<Delivery>> {
        while !self.options.is_stopped() {
            let live = lock(&self.decoder.waiting).pop(Instant::now());
            match live.map(|frame| Message::Frame(frame.into())).or_else(|| self.receive()) {
                // After a new start, the first frames have been delivered already.
                Some(Message::Frame(frame)) if frame.index >= self.delivered => {
                    self.dropped = frame.index - self.delivered;
                    self.delivered += 1;
                    self.last_time = Some(frame.time);
                    return Ok(Some(Delivery::Decoded(frame)));
                }
                Some(Message::Jpeg(frame)) => {
                    self.delivered += 1;
                    self.last_time = Some(frame.time);
                    return Ok(Some(Delivery::Jpeg(frame)));
                }
                Some(Message::Ended(piped)) => {
                    if self.has_come_to_its_end(piped)? {
                        lock(&self.timeline).last_time = self.last_time;
                        break;
                    }
                }
                Some(Message::Frame(_) | Message::Opened { .. } | Message::Waiting) | None => {}
            }
        }
        Ok(None)
    }

    /// For when ffmpeg's output has ended. `false` if the video goes on with another decoder.
    fn has_come_to_its_end(&mut self, piped: io::Result<()>) -> Result<bool> {
        if let Some(cause) = piped.as_ref().err().filter(|cause| cause.kind() != ErrorKind::UnexpectedEof) {
            return Err(Error::ffmpeg(&self.input.name, format!("ffmpeg failed: {cause}")));
        }
        let ending = self.decoder.process.wait();
        if ending.was_killed() {
            return Err(Error::ffmpeg(&self.input.name, ending.cause()));
        }
        if matches!(self.decoder.way, Way::Nvdec(_)) && !ending.is_success() {
            return self.start_again_on_cpu(&ending.cause()).map(|()| false);
        }
        self.input.close();
        let (name, frames, is_live) = (&self.input.name, self.delivered + self.dropped, self.is_live());
        // On a network, a damaged frame now and then is normal.
        let damage = self.input.complaints.damage(&self.video).filter(|_| !is_live);
        let cause = match self.input.connection_failure().or(self.input.complaints.cut()).or(damage) {
            Some(complaint) => complaint,
            None if !ending.is_success() || piped.is_err() => ending.cause(),
            None if frames == 0 => return Err(Error::invalid(name, "the video has no frames that can be read")),
            None if self.is_cut => "the file ends in the middle of its data".into(),
            None => return Ok(true),
        };
        let what = if is_live { "the stream was lost" } else { "the video is cut short or damaged" };
        Err(Error::invalid(name, format!("{what} ({frames} frames read); {cause}")))
    }
}
