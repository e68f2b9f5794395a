//! The thread that turns ffmpeg's output into frames, ahead of the reader.

use std::io::{self, BufReader, ErrorKind, Read};
use std::path::Path;
use std::sync::mpsc::{SyncSender, TrySendError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Frame, FrameFormat, MAX_SIDE};

use super::clock::Clock;
use super::decoder::{SQUARE_PIXEL, TIME_BIAS};
use super::jpegs::{self, JpegFrame, Target};
use super::live::{Schedule, Waiting};
use super::nut;
use crate::decode::check_size;
use crate::video::{VideoFrame, transparency};
use crate::{Picture, Want, lock};

const POLL: Duration = Duration::from_millis(5);

pub(super) enum Message {
    Opened {
        pixel_shape: [u64; 2],
    },
    Frame(Box<VideoFrame>),
    Jpeg(JpegFrame),
    /// A live frame has joined those that are waiting.
    Waiting,
    Ended(io::Result<()>),
}

pub(super) struct Pump {
    pub format: FrameFormat,
    pub want: Want,
    pub is_pq: bool,
    pub clock: Clock,
    /// Present for a live source.
    pub schedule: Option<Schedule>,
    pub messages: SyncSender<Message>,
    pub waiting: Arc<Mutex<Waiting<VideoFrame>>>,
}

/// What the first frame was like, and so what all frames are fitted to.
struct FirstFrame {
    size: Size,
    pixel_shape: f64,
    rulers: Option<[usize; 2]>,
}

impl Pump {
    /// Passes frames from ffmpeg's output to the reader, until either ends.
    pub fn run(&mut self, output: impl Read) -> io::Result<()> {
        let mut nut = nut::Reader::new(BufReader::with_capacity(256, output))?;
        let nut::Stream { size, pixel_shape, .. } = *nut.streams.last().ok_or(ErrorKind::InvalidData)?;
        check_size(size.width, size.height).map_err(io::Error::other)?;
        self.send(Message::Opened { pixel_shape })?;

        let mut first = FirstFrame { size, pixel_shape: ratio(pixel_shape), rulers: None };
        let (mut index, mut rulers) = (0, [size.width, SQUARE_PIXEL]);
        while let Some(nut::Frame { stream, microseconds, bytes }) = nut.next_frame()? {
            if let Some(ruler) = rulers.get_mut(stream).filter(|_| stream + 1 < nut.streams.len()) {
                *ruler = bytes.len().max(1);
                continue;
            }
            let picture = self.to_picture(bytes, rulers, &mut first).map_err(io::Error::other)?;
            let time = self.clock.time_of(microseconds);
            match self.schedule.as_mut().map(|schedule| schedule.place(time, Instant::now())) {
                Some((time, due)) => self.leave(VideoFrame { picture, index, time }, due)?,
                None => self.send(Message::Frame(VideoFrame { picture, index, time }.into()))?,
            }
            index += 1;
        }
        Ok(())
    }

    /// As [`run`](Self::run), for the undecoded frames of Motion JPEG. It ends before it opens the video if the first is not
    /// a whole frame, as where each holds two fields.
    pub fn run_on_jpegs(&mut self, output: impl Read, name: Arc<Path>) -> io::Result<()> {
        let mut nut = nut::Reader::new(BufReader::new(output))?;
        let nut::Stream { size, pixel_shape, .. } = *nut.streams.last().ok_or(ErrorKind::InvalidData)?;
        check_size(size.width, size.height).map_err(io::Error::other)?;
        let mut next = nut.next_frame()?.filter(|first| jpegs::size_of(&first.bytes) == Some(size));
        if next.is_some() {
            self.send(Message::Opened { pixel_shape })?;
        }
        let target =
            Arc::new(Target { name, size, format: self.format, pixel_shape: ratio(pixel_shape), want: self.want });
        for index in 0.. {
            let Some(nut::Frame { microseconds, bytes, .. }) = next else { break };
            let time = self.clock.time_of(microseconds.saturating_add(TIME_BIAS));
            self.send(Message::Jpeg(JpegFrame { bytes, target: target.clone(), index, time }))?;
            next = nut.next_frame()?;
        }
        Ok(())
    }

    fn to_picture(&self, bytes: Vec<u8>, rulers: [usize; 2], first: &mut FirstFrame) -> kestrel_cv::Result<Picture> {
        let [width, shape] = rulers;
        let is_first_shape = first.rulers.get_or_insert(rulers)[1] == shape;
        let pixel_shape = if is_first_shape { first.pixel_shape } else { shape as f64 / SQUARE_PIXEL as f64 };
        let size = size_of_frame(width.min(MAX_SIDE), bytes.len(), self.format);
        let mut frame = Frame::new(size, self.format, bytes)?;
        transparency::forget_erased(&mut frame)?;
        let picture = Picture::viewed(frame, self.want, pixel_shape, self.is_pq);
        if size == first.size && is_first_shape { Ok(picture) } else { picture.fitted(first.size, first.pixel_shape) }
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

fn ratio([width, height]: [u64; 2]) -> f64 {
    if width == 0 || height == 0 { 1.0 } else { width as f64 / height as f64 }
}

/// The size of a frame of `length` bytes. Two rows may share their chroma, so they are counted in pairs.
fn size_of_frame(width: usize, length: usize, format: FrameFormat) -> Size {
    let pair = format.bytes(Size::new(width, 2));
    Size::new(width, length / pair * 2 + usize::from(!length.is_multiple_of(pair)))
}
