//! Feeding frames to the ffmpeg that encodes them, from a thread.

use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::JoinHandle;

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Frame, FrameFormat};

use super::matroska;
use crate::video::process::{Process, widen};
use crate::video::transparency;
use crate::{Error, Result};

const FRAMES_BEHIND: usize = 2;
/// A last frame that lasts this many seconds longer than the others is held on purpose.
const LEAST_HOLD: f64 = 0.25;

/// What ffmpeg expects on its standard input.
pub(super) struct Piping {
    pub header: Vec<u8>,
    pub size: Size,
    pub format: FrameFormat,
    pub keeps_alpha: bool,
}

#[derive(Debug)]
pub(super) struct PictureEncoding {
    process: Process,
    /// Each with its time in microseconds. `None` repeats the last.
    frames: Option<SyncSender<(u64, Option<Frame>)>>,
    feeder: Option<JoinHandle<io::Result<()>>>,
    pub size: Size,
    /// The length of a tick in seconds.
    tick: f64,
    pub first_time: f64,
    /// The time that the last frame was given with.
    pub last_time: f64,
    next_tick: u64,
}

impl PictureEncoding {
    pub fn new(
        mut process: Process,
        Piping { header, size, format, keeps_alpha }: Piping,
        tick: f64,
        first_time: f64,
    ) -> Self {
        let mut pipe = process.child.stdin.take().expect("the input is piped");
        let (frames, queue) = sync_channel(FRAMES_BEHIND);
        let feeder = std::thread::spawn(move || {
            widen(&pipe);
            pipe.write_all(&header)?;
            let mut last = None;
            for (microseconds, frame) in queue {
                if let Some(frame) = frame {
                    last = Some(converted(frame, format, keeps_alpha).map_err(io::Error::other)?);
                }
                let Some(frame) = &last else { continue };
                matroska::write_frame(&mut pipe, microseconds, frame.bytes().map_err(io::Error::other)?)?;
            }
            Ok(())
        });
        Self {
            process,
            frames: Some(frames),
            feeder: Some(feeder),
            size,
            tick,
            first_time,
            last_time: first_time,
            next_tick: 0,
        }
    }

    /// Repeats the last frame just before `end` if that is far off, as when a screen recording ends on a still screen.
    pub fn hold_until(&mut self, end: f64, frame_length: f64) {
        if end - frame_length - (self.first_time + self.span()) > LEAST_HOLD.max(frame_length) {
            self.push(end - frame_length, None);
        }
    }

    /// Queues a frame, or the last again. `false` if ffmpeg has stopped taking them.
    pub fn push(&mut self, time: f64, frame: Option<Frame>) -> bool {
        let tick = (((time - self.first_time) / self.tick).round() as u64).min(1 << 40).max(self.next_tick);
        self.next_tick = tick + 1;
        self.last_time = time;
        let microseconds = (tick as f64 * self.tick * 1e6).round() as u64;
        self.frames.as_ref().is_some_and(|frames| frames.send((microseconds, frame)).is_ok())
    }

    /// The seconds from the first frame to the last.
    pub fn span(&self) -> f64 {
        self.next_tick.saturating_sub(1) as f64 * self.tick
    }

    pub fn finish(&mut self, path: &Path) -> Result<()> {
        self.frames = None;
        let is_fed = self.feeder.take().is_some_and(|feeder| matches!(feeder.join(), Ok(Ok(()))));
        let ending = self.process.wait();
        match is_fed && ending.has_written_all() {
            true => Ok(()),
            false => Err(Error::ffmpeg(path, format!("the video could not be written; {}", ending.cause()))),
        }
    }
}

fn converted(mut frame: Frame, format: FrameFormat, keeps_alpha: bool) -> kestrel_cv::Result<Frame> {
    if !keeps_alpha {
        transparency::flatten(&mut frame)?;
    }
    if frame.format() == format { Ok(frame) } else { Frame::encode(frame.into_image()?.view(), format) }
}
