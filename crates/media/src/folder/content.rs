//! Which of a folder's files are pictures or videos, whatever their suffixes.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::VIDEO_SUFFIXES;
use crate::decode::format::Format;
use crate::source::{Kind, kind_of_file};
use crate::suffix::{has_suffix, is_picture_suffix, suffix_of};

/// Large folders are made of these. They are taken on trust, so that listing opens no file.
const TRUSTED_SUFFIXES: &[&str] = &["jpg", "jpeg", "png", "bmp", "pgm", "ppm", "tif", "tiff"];
/// A file with one of these is tried whatever it holds, so that a damaged one is reported.
const OTHER_VIDEO_SUFFIXES: &[&str] = &[
    "264", "265", "3g2", "3gp", "asf", "dav", "divx", "dv", "f4v", "flv", "h261", "h263", "h264", "h265", "hevc",
    "m1v", "m2t", "m2ts", "m2v", "mjpeg", "mjpg", "mts", "mxf", "ogv", "qt", "rmvb", "vc1", "vob", "wmv", "y4m",
];
/// Sound alone, in the containers of video.
const SOUND_SUFFIXES: &[&str] = &["aax", "f4a", "m4a", "m4b", "m4p", "m4r", "mka", "weba", "wma"];
/// Raw files that start like any TIFF.
const RAW_SUFFIXES: &[&str] = &[
    "3fr", "arw", "cr2", "dcr", "dng", "erf", "fff", "gpr", "iiq", "kdc", "mef", "mos", "nef", "nrw", "pef", "sr2",
    "srf", "srw",
];
/// Enough for five packets of a transport stream.
const HEAD_BYTES: u64 = 1024;

/// Where a container or a bare stream has which bytes.
const VIDEO_SIGNATURES: &[(usize, &[u8])] = &[
    // MP4 and QuickTime.
    (4, b"ftyp"),
    (4, b"moov"),
    (4, b"mdat"),
    (0, b"\0\0\0\x08wide"),
    // Matroska and WebM, AVI, ASF and WMV, MXF, and Windows TV.
    (0, b"\x1a\x45\xdf\xa3"),
    (8, b"AVI "),
    (0, b"\x30\x26\xb2\x75\x8e\x66\xcf\x11"),
    (0, b"\x06\x0e\x2b\x34\x02\x05\x01\x01"),
    (0, b"\xb7\xd8\x00\x20\x37\x49\xda\x11"),
    // An MPEG program stream, and bare MPEG-1 or 2, MPEG-4, AV1, DNxHD and Dirac.
    (0, b"\0\0\x01\xba"),
    (0, b"\0\0\x01\xb3"),
    (0, b"\0\0\x01\xb0"),
    (0, b"\x12\0\x0a"),
    (0, b"\0\0\x02\x80\x01"),
    (0, b"BBCD\0"),
    // DV tape, and the recorders of Dahua and Hikvision.
    (0, b"\x1f\x07\0"),
    (0, b"DHAV"),
    (0, b"DAHUA"),
    (0, b"IMKH"),
    // Flash, RealMedia, IVF, GXF, Theora in Ogg, NUT and Y4M.
    (0, b"FLV\x01"),
    (0, b".RMF"),
    (0, b"DKIF"),
    (0, b"\0\0\0\0\x01\xbc"),
    (28, b"\x80theora"),
    (0, b"nut/multimedia"),
    (0, b"YUV4MPEG2"),
];

/// Whether a file of this name is expected to be a picture or a video.
pub(super) fn has_media_suffix(path: &Path) -> bool {
    is_picture_suffix(&suffix_of(path)) || has_suffix(path, VIDEO_SUFFIXES) || has_suffix(path, OTHER_VIDEO_SUFFIXES)
}

/// `None` for a file to pass over. Playlists are among those, since they may name files outside the folder.
pub(super) fn kind_in_folder(path: &Path) -> Option<Kind> {
    let suffix = suffix_of(path);
    let is_media = match suffix.as_str() {
        suffix if TRUSTED_SUFFIXES.contains(&suffix) => return Some(Kind::PictureFile),
        suffix if SOUND_SUFFIXES.contains(&suffix) || RAW_SUFFIXES.contains(&suffix) => false,
        // TypeScript has this suffix too.
        "ts" => has_media_content(path),
        _ => has_media_suffix(path) || has_media_content(path),
    };
    // If it cannot be opened, reading it will say why.
    let by_suffix = if is_picture_suffix(&suffix) { Kind::PictureFile } else { Kind::VideoFile };
    is_media.then(|| kind_of_file(path).unwrap_or(by_suffix))
}

fn has_media_content(path: &Path) -> bool {
    let mut head = Vec::with_capacity(HEAD_BYTES as usize);
    let is_read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok();
    is_read && (Format::of(&head).is_some() || is_video(&head))
}

fn is_video(head: &[u8]) -> bool {
    let has = |at: usize, signature| head.get(at..).is_some_and(|rest| rest.starts_with(signature));
    // Apple's sound and Canon's raw files are built like MP4.
    if [b"ftypM4A", b"ftypM4B", b"ftypcrx"].iter().any(|brand| has(4, &brand[..])) {
        return false;
    }
    VIDEO_SIGNATURES.iter().any(|&(at, signature)| has(at, signature)) || is_transport_stream(head) || is_h26x(head)
}

/// Each packet starts with the same byte. A recording may begin within one, and may put 4 or 16 bytes between them.
fn is_transport_stream(head: &[u8]) -> bool {
    const SYNC: u8 = 0x47;
    let is_text = !head.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let has_packets =
        |start: usize, length: usize| (0..4).all(|packet| head.get(start + packet * length) == Some(&SYNC));
    !is_text && [188, 192, 204].into_iter().any(|length| (0..length).any(|start| has_packets(start, length)))
}

/// Bare H.264 or H.265: a start code, and then a delimiter, a message or a parameter set.
fn is_h26x(head: &[u8]) -> bool {
    let ([0, 0, 0, 1, first, second, rest @ ..] | [0, 0, 1, first, second, rest @ ..]) = head else { return false };
    let is_h264 = first & 0x80 == 0 && matches!(first & 0x1f, 6 | 7 | 9) && *second != 0;
    let is_h265 = matches!(first, 0x40 | 0x42 | 0x46 | 0x4e) && *second == 1;
    (is_h264 || is_h265) && memchr::memmem::find(rest, b"\0\0\x01").is_some()
}
