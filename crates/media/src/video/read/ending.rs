//! Whether a file stops short, for the containers whose cut ffmpeg passes over in silence.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// `container` is ffmpeg's name for it.
pub(super) fn is_cut(path: &Path, container: &str) -> bool {
    let check = || {
        let mut file = File::open(path)?;
        let length = file.metadata()?.len();
        io::Result::Ok(match container {
            "mov" => ends_within_a_box(&mut file, length)?,
            // Packets may have four bytes of time or sixteen of parity added.
            "mpegts" => [188, 192, 204].iter().all(|packet| length % packet != 0),
            // Each tag is followed by its length, which its own header gives too.
            "flv" => {
                let tag = u64::from(u32::from_be_bytes(read_at(&mut file, length.saturating_sub(4))?));
                let header = u32::from_be_bytes(read_at(&mut file, length.saturating_sub(4 + tag.max(1)))?);
                tag != u64::from(header & 0xff_ffff) + 11
            }
            _ => false,
        })
    };
    check().unwrap_or(false)
}

/// Only the boxes that hold frames count: cameras append all sorts of things to an MP4.
fn ends_within_a_box(file: &mut File, length: u64) -> io::Result<bool> {
    let mut at = 0;
    while at < length {
        let size = match u32::from_be_bytes(read_at(file, at)?) {
            1 => u64::from_be_bytes(read_at(file, at + 8)?),
            size => size.into(),
        };
        if size < 8 || size > length - at {
            return Ok(size >= 8 && matches!(&read_at(file, at + 4)?, b"mdat" | b"moof"));
        }
        at += size;
    }
    Ok(false)
}

fn read_at<const N: usize>(file: &mut File, at: u64) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.seek(SeekFrom::Start(at))?;
    file.read_exact(&mut bytes).map(|()| bytes)
}
