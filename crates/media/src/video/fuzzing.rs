//! The way in for the fuzzer, which stands in for ffmpeg.

use std::sync::mpsc::sync_channel;

use super::VideoFrame;
use super::complaints::listener;
use super::ffmpeg::read_log;
use super::live::Arrival;
use super::pump::{Message, Pump};
use crate::Want;

/// The frames that a reader would get from an ffmpeg that printed `log` and `output`.
pub fn frames_from_ffmpeg(log: &[u8], output: &[u8]) -> Vec<VideoFrame> {
    let (listen, description) = listener(Default::default());
    read_log(log, listen).cause();
    // Each frame takes at least a byte.
    let (sender, messages) = sync_channel(output.len() + 1);
    let pump = Pump { want: Want::Colour, description, messages: sender, waiting: Default::default() };
    pump.run(output, |_| None::<Arrival>).ok();
    messages
        .try_iter()
        .filter_map(|message| if let Message::Frame(frame) = message { Some(frame) } else { None })
        .collect()
}
