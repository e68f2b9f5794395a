//! Frames to a video file. The picture is encoded first, and the sound is added once the length is known.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::JoinHandle;

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Colours, Frame, FrameFormat, Planes, Sampling};

use super::ffmpeg::{self, Abilities, Process, file_argument};
use super::{Unfinished, VideoEncoding, VideoInfo, nut};
use crate::source::suffix_of;
use crate::{Error, Result};

/// The suffixes of the videos that can be written.
pub const VIDEO_SUFFIXES: &[&str] = &["mp4", "m4v", "mov", "mkv", "webm", "avi", "ts", "mpg", "mpeg"];
const FRAMES_BEHIND: usize = 2;

/// Encoders with their options, the best first.
const H264: [&str; 2] = ["libx264 -preset veryfast -crf 18", "mpeg4 -q:v 2"];
const VP9: [&str; 2] = ["libvpx-vp9 -crf 24 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1", "libvpx -crf 8 -b:v 20M"];

/// Writes a video, which gets its name only when it is [finished](Self::finish). Dropped sooner, it leaves nothing.
#[derive(Debug)]
pub struct VideoWriter {
    path: PathBuf,
    container: &'static str,
    encoder: &'static str,
    like: VideoInfo,
    threads: Option<usize>,
    /// Declared before `file`, so that ffmpeg is gone before the file is removed.
    encoding: Option<Encoding>,
    file: Unfinished,
}

#[derive(Debug)]
struct Encoding {
    process: Process,
    frames: Option<SyncSender<(u64, Frame)>>,
    feeder: Option<JoinHandle<std::io::Result<()>>>,
    size: Size,
    /// The length of a tick in seconds, as a fraction.
    tick: [u64; 2],
    first_time: f64,
    next_pts: u64,
}

impl VideoWriter {
    /// Prepares a video with the frame rate, colours and sound of `like`, in the container that the suffix names.
    pub fn create(path: impl AsRef<Path>, like: &VideoInfo) -> Result<Self> {
        Self::create_with(path, like, &VideoEncoding::default())
    }

    /// As [`create`](Self::create), with a choice of how it is encoded.
    pub fn create_with(path: impl AsRef<Path>, like: &VideoInfo, encoding: &VideoEncoding) -> Result<Self> {
        let path = path.as_ref();
        let (container, encoders) = match suffix_of(path).as_str() {
            "mp4" | "m4v" => ("mp4", H264),
            "mov" => ("mov", H264),
            "mkv" => ("matroska", H264),
            "webm" => ("webm", VP9),
            "avi" => ("avi", H264),
            "ts" => ("mpegts", H264),
            "mpg" | "mpeg" => ("vob", H264),
            _ => return Err(Error::invalid(path, format!("a video's name must end in {}", VIDEO_SUFFIXES.join(", ")))),
        };
        if !(like.frame_rate > 0.0 && like.frame_rate.is_finite()) {
            return Err(Error::invalid(path, format!("a frame rate must be above 0, not {}", like.frame_rate)));
        }
        if path.metadata().is_ok_and(|old| !old.is_file()) {
            return Err(Error::invalid(path, "a video can be written only to an ordinary file"));
        }
        let abilities = Abilities::ask(path)?;
        let is_known = |encoder: &&str| abilities.has_encoder(encoder.split(' ').next().unwrap_or_default());
        let lacking = || Error::ffmpeg(path, "this ffmpeg has no encoder for that kind of file: try .mp4 or .mkv");
        let encoder = encoders.into_iter().find(is_known).ok_or_else(lacking)?;
        let file = Unfinished::beside(&resolved(path)).map_err(Error::io(path))?;
        Ok(Self {
            path: path.into(),
            container,
            encoder,
            like: like.clone(),
            threads: encoding.threads,
            encoding: None,
            file,
        })
    }

    /// What the user should know of how the video will differ from its input.
    pub fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// Limits the encoder's threads.
    pub fn with_threads(mut self, threads: Option<usize>) -> Self {
        self.threads = threads;
        self
    }

    /// Queues a frame to be shown at `time`, in seconds on the input's clock. All frames must have one size.
    pub fn write(&mut self, time: f64, frame: impl Into<Frame>) -> Result<()> {
        let frame = frame.into();
        let encoding = match &mut self.encoding {
            Some(encoding) => encoding,
            None => self.encoding.insert(self.start(frame.size(), time)?),
        };
        if frame.size() != encoding.size {
            let cause = format!("a frame of {} cannot follow frames of {}", frame.size(), encoding.size);
            return Err(Error::invalid(&self.path, cause));
        }
        let ticks = (time - encoding.first_time) * encoding.tick[1] as f64 / encoding.tick[0] as f64;
        let pts = (ticks.round() as u64).min(1 << 60).max(encoding.next_pts);
        encoding.next_pts = pts + 1;
        match encoding.frames.as_ref().map(|frames| frames.send((pts, frame))) {
            Some(Ok(())) => Ok(()),
            _ => encoding.finish(&self.path).and(Err(Error::ffmpeg(&self.path, "ffmpeg has stopped"))),
        }
    }

    /// Completes the file, with all of the input's sound, and gives it its name.
    pub fn finish(self) -> Result<()> {
        self.complete(false)
    }

    /// As [`finish`](Self::finish), for a video that stops before its input does: the sound ends with the last frame.
    pub fn finish_early(self) -> Result<()> {
        self.complete(true)
    }

    fn start(&self, size: Size, first_time: f64) -> Result<Encoding> {
        let (rate, tick) = (rate_as_fraction(self.like.frame_rate), self.tick());
        let mut command = ffmpeg::command("error");
        command.args("-f nut -probesize 32 -analyzeduration 0 -i pipe:0".split(' ')).stdin(Stdio::piped());
        let format = self.frame_format(size);
        command.args(["-vf", &self.colour_tags(format.colours.is_full_range)]);
        command
            .arg("-c:v")
            .args(self.encoder.split(' '))
            .args(ffmpeg::keep_timestamps(Abilities::ask(&self.path)?.is_old));
        command.args(["-enc_time_base", &format!("{}:{}", tick[0], tick[1])]);
        if self.container == "avi" {
            // AVI has no timestamps to put reordered frames right by.
            command.args(["-bf", "0"]);
        }
        if let Some(threads) = self.threads.map(|threads| threads.min(16).to_string()) {
            command.args(["-threads", &threads, "-filter_threads", &threads]);
        }
        self.add_output(&mut command, self.file.path());

        let mut process = Process::start(&mut command, &self.path, |_| {})?;
        let pipe = process.child.stdin.take().expect("the input is piped");
        let (frames, queue) = sync_channel::<(u64, Frame)>(FRAMES_BEHIND);
        let pixel_shape = self.like.pixel_shape;
        let feeder = std::thread::spawn(move || {
            ffmpeg::widen(&pipe);
            let codec = if format.sampling() == Some(Sampling::Yuv444) { b"444P" } else { b"I420" };
            let mut nut = nut::Writer::new(pipe, codec, size, pixel_shape, tick, rate)?;
            queue.into_iter().try_for_each(|(pts, frame)| {
                let frame = frame
                    .into_image()
                    .and_then(|image| Frame::encode(image.view(), format))
                    .map_err(std::io::Error::other)?;
                nut.write_frame(pts, frame.bytes().map_err(std::io::Error::other)?)
            })
        });
        Ok(Encoding { process, frames: Some(frames), feeder: Some(feeder), size, tick, first_time, next_pts: 0 })
    }

    /// The input's own unit of time where that can be used, so that timestamps come out exactly as they went in.
    fn tick(&self) -> [u64; 2] {
        let [frames, seconds] = rate_as_fraction(self.like.frame_rate);
        let finest = if self.encoder == H264[1] { 60_000.0 } else { 90_000.0 };
        match self.like.description.ticks_per_second {
            _ if self.container == "avi" => [seconds, frames],
            Some(ticks) if ticks.fract() == 0.0 && (100.0..=finest).contains(&ticks) => [1, ticks as u64],
            _ => [1, finest as u64],
        }
    }

    fn frame_format(&self, size: Size) -> FrameFormat {
        let colours = &self.like.description.colours;
        // H.264 can halve the chroma only of even sides.
        let is_odd = (size.width | size.height) % 2 == 1;
        let sampling = if is_odd && self.encoder == H264[0] { Sampling::Yuv444 } else { Sampling::Yuv420 };
        let is_full_range = colours.is_full_range && [H264[0], VP9[0]].contains(&self.encoder);
        FrameFormat::new(Planes::Yuv(sampling), 8, Colours::new(colours.weights(), is_full_range))
    }

    /// A filter that labels the frames, and leaves their pixels alone.
    fn colour_tags(&self, is_full_range: bool) -> String {
        let colours = &self.like.description.colours;
        let [matrix, primaries, transfer] =
            [&colours.matrix, &colours.primaries, &colours.transfer].map(|name| name.as_deref().unwrap_or("unknown"));
        let range = if is_full_range { "pc" } else { "tv" };
        format!("setparams=range={range}:colorspace={matrix}:color_primaries={primaries}:color_trc={transfer}")
    }

    fn add_output(&self, command: &mut Command, file: &Path) {
        if matches!(self.container, "mp4" | "mov") {
            command.args(["-movflags", "+faststart"]);
        }
        command.args(["-f", self.container]).arg(file_argument(file));
    }

    fn complete(mut self, is_early: bool) -> Result<()> {
        let mut encoding =
            self.encoding.take().ok_or_else(|| Error::invalid(&self.path, "there are no frames to write"))?;
        encoding.finish(&self.path)?;
        let file = match &self.like.sound {
            Some(sound) => self.with_sound(sound.path(), &encoding, is_early)?,
            None => self.file,
        };
        file.replace(&resolved(&self.path)).map_err(Error::io(&self.path))
    }

    /// A copy of the encoded picture with the sound of `source`: as it is, or encoded anew if the container insists.
    fn with_sound(&self, source: &Path, encoding: &Encoding, is_early: bool) -> Result<Unfinished> {
        let file = Unfinished::beside(&resolved(&self.path)).map_err(Error::io(&self.path))?;
        let delay = (encoding.first_time - self.like.description.start).max(0.0);
        let last_time = (encoding.next_pts - 1) as f64 * encoding.tick[0] as f64 / encoding.tick[1] as f64;
        let mut cause = String::new();
        // Without libopus, WebM's sound needs ffmpeg's own encoder, which counts as experimental.
        let anew = match self.container {
            "webm" if !Abilities::ask(&self.path)?.has_encoder("libopus") => "-c:a opus -strict -2 -ac 2 -b:a 192k",
            _ => "-b:a 192k",
        };
        for sound_options in ["-c:a copy", anew] {
            let mut command = ffmpeg::command("error");
            command.args(["-itsoffset", &format!("{delay:.6}"), "-i"]).arg(file_argument(self.file.path()));
            command.arg("-i").arg(file_argument(source));
            command.args("-map 0:v -map 1:a? -c:v copy -map_metadata:g -1".split(' ')).args(sound_options.split(' '));
            if is_early {
                command.args(["-t", &format!("{:.6}", delay + last_time + 1.0 / self.like.frame_rate)]);
            }
            self.add_output(&mut command, file.path());
            // With its picture unused, an MPEG stream's clock would start with its sound.
            command.args("-map 1:V:0 -c copy -frames:v 1 -f null -".split(' '));
            let ending = Process::start(&mut command, &self.path, |_| {})?.wait();
            if ending.has_written_all() {
                return Ok(file);
            }
            cause = ending.cause();
            if ending.was_killed() {
                break;
            }
        }
        Err(Error::ffmpeg(&self.path, format!("the sound could not be added; {cause}")))
    }
}

impl Encoding {
    fn finish(&mut self, path: &Path) -> Result<()> {
        self.frames = None;
        let is_fed = self.feeder.take().is_some_and(|feeder| matches!(feeder.join(), Ok(Ok(()))));
        let ending = self.process.wait();
        match is_fed && ending.has_written_all() {
            true => Ok(()),
            false => Err(Error::ffmpeg(path, format!("the video could not be written; {}", ending.cause()))),
        }
    }
}

/// The file that `path` leads to, so that a link is written through and not replaced.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Frames and seconds. ffmpeg prints the television rates, such as 30000/1001, rounded.
fn rate_as_fraction(rate: f64) -> [u64; 2] {
    let television = (rate * 1.001).round();
    if rate.fract() == 0.0 {
        [rate as u64, 1]
    } else if (television / 1.001 - rate).abs() < 0.006 && television >= 10.0 {
        [television as u64 * 1000, 1001]
    } else {
        [((rate * 100.0).round() as u64).max(1), 100]
    }
}
