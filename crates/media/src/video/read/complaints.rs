//! Signs that an input is not whole. Most come from ffmpeg's log.

use std::sync::{Arc, Mutex};

use crate::lock;
use crate::video::description::Description;
use crate::video::process::message_of;

/// Each is within one message of the log, and no other thread can cut into that. Other complaints are often harmless.
const SIGNS: [(&str, Kind); 14] = [
    ("partial file", Kind::Cut),
    ("prematurely", Kind::Cut),
    ("timed out", Kind::Cut),
    ("Input/output error", Kind::Cut),
    ("reset by peer", Kind::Cut),
    ("Failed to open segment", Kind::Cut),
    ("corrupt decoded frame", Kind::BadFrame),
    ("corrupt input packet", Kind::BadPacket),
    ("error while decoding", Kind::NotDecoded),
    ("Error while decoding", Kind::NotDecoded),
    ("Decoding error", Kind::NotDecoded),
    ("Error submitting packet", Kind::NotDecoded),
    ("damaged at", Kind::NotDecoded),
    ("EOI missing", Kind::NotDecoded),
];

#[derive(Clone, Copy)]
enum Kind {
    Cut,
    BadFrame,
    BadPacket,
    NotDecoded,
}

/// The first complaint of each kind. Its clones share them.
#[derive(Clone, Debug, Default)]
pub(super) struct Complaints(Arc<Mutex<[Option<String>; 4]>>);

impl Complaints {
    /// What takes each piece of a log.
    pub fn listener(&self) -> impl FnMut(&str) + Send + use<> {
        let complaints = self.clone();
        move |piece| {
            for (sign, kind) in SIGNS.into_iter().filter(|(sign, _)| piece.contains(sign)) {
                let message = Some(message_of(piece)).filter(|message| message.contains(sign)).unwrap_or(sign);
                complaints.add(kind, format!("ffmpeg says: {message}"));
            }
        }
    }

    pub fn add_cut(&self, cause: String) {
        self.add(Kind::Cut, cause);
    }

    fn add(&self, kind: Kind, cause: String) {
        lock(&self.0)[kind as usize].get_or_insert(cause);
    }

    fn first(&self, kind: Kind) -> Option<String> {
        lock(&self.0)[kind as usize].clone()
    }

    /// Why the input broke off, if it did.
    pub fn cut(&self) -> Option<String> {
        self.first(Kind::Cut)
    }

    pub fn damage(&self, video: &Description) -> Option<String> {
        // A recording that starts between two key frames has nothing to decode its first packets from.
        let not_decoded = self.first(Kind::NotDecoded).filter(|_| video.picture.starts_on_key_frame);
        not_decoded.or(self.first(Kind::BadFrame)).or(self.first(Kind::BadPacket).filter(|_| !self.has_break(video)))
    }

    /// Whether the numbers of a transport stream's packets skip. They do so wherever two whole recordings are joined.
    pub fn has_break(&self, video: &Description) -> bool {
        matches!(video.container.as_str(), "mpegts" | "hls") && self.first(Kind::BadPacket).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::process::read_log;

    #[test]
    fn a_sign_is_found_in_lines_that_cut_into_each_other() {
        let complaints = Complaints::default();
        let log = "[h264 @ 0x1] [error] half a line[tcp @ 0x2] [error] Connection timed out[warning] and more\n";
        read_log(log.as_bytes(), complaints.listener());
        assert_eq!(complaints.cut().as_deref(), Some("ffmpeg says: timed out"));
    }
}
