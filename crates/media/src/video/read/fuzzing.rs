//! The way in for the fuzzer, which stands in for ffprobe and ffmpeg.

use std::path::Path;
use std::sync::mpsc::sync_channel;

use super::clock::Clock;
use super::complaints::Complaints;
use super::pump::{Message, Pump};
use crate::Want;
use crate::video::VideoFrame;
use crate::video::description::Description;
use crate::video::process::read_log;
use crate::video::report::Report;

/// The frames that a reader would get if ffprobe printed `json`, and ffmpeg printed `output` and logged the same.
pub fn frames_from_ffmpeg(json: &[u8], output: &[u8]) -> Vec<VideoFrame> {
    read_log(output, Complaints::default().listener()).cause();
    let report = Report::parse(&String::from_utf8_lossy(json), Path::new("")).unwrap_or_default();
    let Some(Description { mut picture, start, .. }) = Description::new(&report) else { return Vec::new() };
    picture.learn_from_first_frames(&report);
    // Each frame takes at least a byte.
    let (sender, messages) = sync_channel(output.len() + 1);
    let mut pump = Pump {
        format: picture.format,
        want: Want::Colour,
        is_pq: picture.is_pq(),
        clock: Clock::new(start, picture.frame_rate.unwrap_or(1.0), Default::default()),
        schedule: None,
        messages: sender,
        waiting: Default::default(),
    };
    pump.run(output).ok();
    messages
        .try_iter()
        .filter_map(|message| if let Message::Frame(frame) = message { Some(*frame) } else { None })
        .collect()
}
