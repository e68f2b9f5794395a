//! Sorting ffmpeg's log into the description of its input, and signs that the input is not whole.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};

use super::description::Description;
use super::ffmpeg::LogLine;
use crate::lock;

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

/// The first complaint of each kind.
#[derive(Debug, Default)]
pub(super) struct Complaints {
    pub cut: Option<String>,
    pub damage: Option<String>,
}

/// What takes each line of the log, and where the description arrives once it is complete.
pub(super) fn listener(complaints: Arc<Mutex<Complaints>>) -> (impl FnMut(&LogLine) + Send, Receiver<Description>) {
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
        if let Some(sender) = sender.take_if(|_| description.is_complete) {
            sender.send(description.clone()).ok();
        }
    };
    (listen, receiver)
}
