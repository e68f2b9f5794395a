//! The thread that turns ffmpeg's output into frames, ahead of the reader.

use std::io::{self, BufReader, ErrorKind, Read};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use kestrel_cv::pixels::{self, Frame, FrameFormat, PixelFormat, Planes, Sampling};

use super::description::{Colours, Description};
use super::live::{Arrival, Schedule, Waiting};
use super::{VideoFrame, nut};
use crate::decode::check_size;
use crate::{Picture, Want, lock};

const DESCRIPTION_PATIENCE: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(5);

pub(super) enum Message {
    Opened {
        description: Description,
        pixel_shape: [u64; 2],
        is_live: bool,
    },
    Frame(VideoFrame),
    /// A live frame has joined those that are waiting.
    Waiting,
    Ended(io::Result<()>),
}

pub(super) struct Pump {
    pub want: Want,
    pub description: Receiver<Description>,
    pub messages: SyncSender<Message>,
    pub waiting: Arc<Mutex<Waiting<VideoFrame>>>,
}

impl Pump {
    /// Passes frames from ffmpeg's output to the reader, until either ends. `arrival` is `None` unless they are live.
    pub fn run(&self, output: impl Read, arrival: impl Fn(&Description) -> Option<Arrival>) -> io::Result<()> {
        let mut nut = nut::Reader::new(BufReader::with_capacity(256, output))?;
        let stream = nut.streams.first().ok_or(ErrorKind::InvalidData)?.clone();
        check_size(stream.size.width, stream.size.height).map_err(io::Error::other)?;
        let description = self.description.recv_timeout(DESCRIPTION_PATIENCE);
        let description = description.map_err(|_| io::Error::other("ffmpeg did not describe the video"))?;
        let (colours, mut schedule) = (description.colours.clone(), arrival(&description).map(Schedule::new));
        self.send(Message::Opened { description, pixel_shape: stream.pixel_shape, is_live: schedule.is_some() })?;

        let mut index = 0;
        while let Some(nut::Frame { seconds, bytes }) = nut.next_frame()? {
            let picture = to_picture(bytes, &stream, &colours, self.want);
            let picture = picture.ok_or_else(|| io::Error::other("a frame is not in the layout that was asked for"))?;
            match schedule.as_mut().map(|schedule| schedule.place(seconds, Instant::now())) {
                Some((time, due)) => self.leave(VideoFrame { picture, index, time }, due)?,
                None => self.send(Message::Frame(VideoFrame { picture, index, time: seconds }))?,
            }
            index += 1;
        }
        Ok(())
    }

    fn send(&self, message: Message) -> io::Result<()> {
        self.messages.send(message).map_err(|_| ErrorKind::BrokenPipe.into())
    }

    fn leave(&self, frame: VideoFrame, due: Instant) -> io::Result<()> {
        while !lock(&self.waiting).make_room(Instant::now()) {
            self.wake_reader()?;
            std::thread::sleep(POLL);
        }
        lock(&self.waiting).push(frame, due);
        self.wake_reader()
    }

    fn wake_reader(&self) -> io::Result<()> {
        match self.messages.try_send(Message::Waiting) {
            Err(TrySendError::Disconnected(_)) => Err(ErrorKind::BrokenPipe.into()),
            _ => Ok(()),
        }
    }
}

fn to_picture(bytes: Vec<u8>, stream: &nut::Stream, colours: &Colours, want: Want) -> Option<Picture> {
    let planes = match &stream.codec[..] {
        b"RGB\x18" => Planes::Interleaved(PixelFormat::Rgb),
        b"Y800" => Planes::Interleaved(PixelFormat::Grey),
        b"I420" | b"Y3\x0b\x0a" => Planes::Yuv(Sampling::Yuv420),
        b"Y42B" | b"Y3\x0a\x0a" => Planes::Yuv(Sampling::Yuv422),
        b"444P" | b"Y3\0\x0a" => Planes::Yuv(Sampling::Yuv444),
        _ => return None,
    };
    let depth = if stream.codec.starts_with(b"Y3") { 10 } else { 8 };
    let is_full_range = colours.is_full_range || planes == Planes::Interleaved(PixelFormat::Rgb);
    let format = FrameFormat::new(planes, depth, pixels::Colours::new(colours.weights(), is_full_range));
    Some(Picture::new(Frame::new(stream.size, format, bytes).ok()?, want))
}
