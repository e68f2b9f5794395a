//! The thread that turns ffmpeg's output into frames, ahead of the reader.

use std::io::{self, BufReader, ErrorKind, Read};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use kestrel_cv::Device;
use kestrel_cv::pixels::{self, Image, PixelFormat};

use super::description::{Colours, Description};
use super::live::{Arrival, Schedule, Waiting};
use super::yuv::{self, Chroma, Planes};
use super::{VideoFrame, nut};
use crate::decode::check_size;
use crate::picture::to_rgb;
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

fn to_picture(mut bytes: Vec<u8>, stream: &nut::Stream, colours: &Colours, want: Want) -> Option<Picture> {
    let (size, is_full_range, wants_colour) = (stream.size, colours.is_full_range, want != Want::Grey);
    let chroma = match &stream.codec[..] {
        b"RGB\x18" => {
            let rgb = Image::new(size.width, size.height, PixelFormat::Rgb, bytes).ok()?;
            let grey = pixels::grey(&rgb, &Device::cpu()).ok()?;
            return Some(Picture { grey, colour: wants_colour.then_some(rgb), profile: None });
        }
        b"Y800" => None,
        b"I420" | b"Y3\x0b\x0a" => Some(Chroma::Quarter),
        b"Y42B" | b"Y3\x0a\x0a" => Some(Chroma::Half),
        b"444P" | b"Y3\0\x0a" => Some(Chroma::Full),
        _ => return None,
    };
    if stream.codec.starts_with(b"Y3") {
        bytes = yuv::narrow_ten_bits(&bytes);
    }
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
