//! Bytes that can be read only once, but that ffprobe needs to see the start of before ffmpeg gets them all.

use std::io::{self, ErrorKind, Read, Write};
use std::process::ChildStdin;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};

use crate::video::process::POLL;

const CHUNK_BYTES: usize = 1 << 16;
const CHUNKS_AHEAD: usize = 256;

#[derive(Debug)]
pub(super) struct Pipe {
    /// What has been taken from `rest` so far.
    start: Vec<u8>,
    rest: Receiver<Vec<u8>>,
}

impl Pipe {
    /// Reads on a thread of its own, so that waiting for bytes can be given up.
    pub fn new(mut input: impl Read + Send + 'static, on_error: impl FnOnce(io::Error) + Send + 'static) -> Self {
        let (sender, rest) = sync_channel(CHUNKS_AHEAD);
        std::thread::spawn(move || {
            let mut chunk = vec![0; CHUNK_BYTES];
            loop {
                match input.read(&mut chunk) {
                    Ok(length) if length > 0 && sender.send(chunk[..length].to_vec()).is_ok() => {}
                    Ok(_) => return,
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Err(error) => return on_error(error),
                }
            }
        });
        Self { start: Vec::new(), rest }
    }

    /// Whether no byte has come.
    pub fn is_empty(&self) -> bool {
        self.start.is_empty()
    }

    /// Gives `program` the bytes from the first, until it has had enough or `is_over` says so. They are not used up.
    pub fn show_start(&mut self, mut program: ChildStdin, mut is_over: impl FnMut() -> bool) {
        let mut shown = 0;
        while program.write_all(&self.start[shown..]).is_ok() && !is_over() {
            shown = self.start.len();
            match self.rest.recv_timeout(POLL) {
                Ok(chunk) => self.start.extend(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Gives `program` all of the bytes, in the background.
    pub fn pour_into(self, mut program: ChildStdin) {
        let mut chunks = std::iter::once(self.start).chain(self.rest);
        std::thread::spawn(move || chunks.try_for_each(|chunk| program.write_all(&chunk)));
    }
}
