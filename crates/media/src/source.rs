//! What a name given by a user stands for.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::decode::format::{self, Format};
use crate::decode::jpeg::mpo::INDEX_PREFIX;
use crate::decode::jpeg::segments::first_jpeg_length;
use crate::decode::{MAX_FILE_BYTES, decode_first_pages, read_file};
use crate::suffix::{is_picture_suffix, suffix_of};
use crate::video::Unfinished;
use crate::{Error, Picture, Result, Want};

const MOTION_JPEG_SUFFIXES: &[&str] = &["mjpeg", "mjpg"];
const URL_SCHEMES: &[&str] = &["http", "https", "rtsp", "rtsps", "rtmp", "rtmps", "rtp", "srt", "tcp", "udp"];
const HEAD_BYTES: u64 = 64;

/// A picture or a video: a file, standard input (`-`), a stream's URL or a camera (`camera:N`).
pub struct Source {
    name: PathBuf,
    pub(crate) kind: Kind,
}

pub(crate) enum Kind {
    PictureFile,
    PictureBytes(Vec<u8>),
    VideoFile,
    /// A piped video that cannot be decoded without seeking, saved to a file.
    SavedVideo(Arc<Unfinished>),
    /// A video that can be read once.
    Pipe(Mutex<Option<Box<dyn Read + Send>>>),
    Url,
    Camera(u32),
}

impl Source {
    /// Finds out what `name` is, by content. A file that exists is a file, however much it looks like a URL.
    pub fn open(name: impl AsRef<Path>) -> Result<Self> {
        let name = name.as_ref();
        let kind = match name.metadata() {
            _ if name.as_os_str() == "-" => kind_of_pipe(Box::new(io::stdin())),
            Ok(about) if about.is_dir() => return Err(Error::invalid(name, "this is a folder, not a file")),
            Ok(about) if about.is_file() => kind_of_file(name),
            Ok(_) => File::open(name).and_then(|pipe| kind_of_pipe(Box::new(pipe))),
            Err(absent) => kind_of_address(name)?.ok_or(absent),
        };
        Ok(Self::new(name.into(), kind.map_err(Error::io(name))?))
    }

    pub(crate) fn new(name: PathBuf, kind: Kind) -> Self {
        Self { name, kind }
    }

    /// The name that it was opened by.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Whether it is for a [`VideoReader`](crate::VideoReader), and not for [`read_picture`](Self::read_picture).
    pub fn is_video(&self) -> bool {
        !matches!(self.kind, Kind::PictureFile | Kind::PictureBytes(_))
    }

    /// Whether it can be read a second time, as a file can and a pipe, stream or camera cannot.
    pub fn can_repeat(&self) -> bool {
        !matches!(self.kind, Kind::Pipe(_) | Kind::Url | Kind::Camera(_))
    }

    /// Decodes every page or frame of a source that is a picture file.
    pub fn read_pages(&self, want: Want) -> Result<Vec<Picture>> {
        decode_first_pages(&self.content()?, &self.name, want, usize::MAX)
    }

    /// Decodes a source that is one picture. A file of several pages or frames is refused, so that none is lost in
    /// silence. Of an MPO, this gives the view that viewers show.
    pub fn read_picture(&self, want: Want) -> Result<Picture> {
        let bytes = self.content()?;
        let count = if Format::of(&bytes) == Some(Format::Jpeg) { 1 } else { 2 };
        let pictures = decode_first_pages(&bytes, &self.name, want, count)?;
        let several = "this file has several pages or frames, and one picture is needed here: save each on its own";
        <[Picture; 1]>::try_from(pictures).map(|[only]| only).map_err(|_| Error::invalid(&self.name, several))
    }

    /// The format of a picture, by its first bytes.
    pub(crate) fn picture_format(&self) -> Option<Format> {
        match &self.kind {
            Kind::PictureFile => Format::of(&File::open(&self.name).and_then(head_of).ok()?),
            Kind::PictureBytes(bytes) => Format::of(bytes),
            _ => None,
        }
    }

    pub(crate) fn content(&self) -> Result<Cow<'_, [u8]>> {
        match &self.kind {
            Kind::PictureFile | Kind::VideoFile => Ok(read_file(&self.name)?.into()),
            Kind::PictureBytes(bytes) => Ok(bytes.into()),
            _ => Err(Error::invalid(&self.name, "this is a video, not a picture")),
        }
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", if self.is_video() { "video" } else { "picture" }, self.name)
    }
}

/// The first bytes, which are enough to tell a format by.
fn head_of(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD_BYTES as usize);
    reader.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
}

fn is_picture(head: &[u8]) -> bool {
    head.is_empty() || Format::of(head).is_some() || format::unreadable(head).is_some()
}

fn is_mp4(head: &[u8]) -> bool {
    head.get(4..8) == Some(b"ftyp")
}

pub(crate) fn kind_of_file(path: &Path) -> io::Result<Kind> {
    let mut file = File::open(path)?;
    let (mut head, suffix) = (head_of(&mut file)?, suffix_of(path));
    let is_video = if Format::of(&head) == Some(Format::Jpeg) {
        MOTION_JPEG_SUFFIXES.contains(&suffix.as_str())
            || !is_picture_suffix(&suffix) && is_motion_jpeg(&mut head, &mut file)?
    } else if is_picture(&head) {
        false
    } else {
        let is_matroska_or_avi = head.starts_with(b"\x1a\x45\xdf\xa3") || head.get(8..12) == Some(b"AVI ");
        is_mp4(&head) || is_matroska_or_avi || !is_picture_suffix(&suffix)
    };
    Ok(if is_video { Kind::VideoFile } else { Kind::PictureFile })
}

fn kind_of_pipe(mut pipe: Box<dyn Read + Send>) -> io::Result<Kind> {
    let mut head = head_of(&mut pipe)?;
    if is_picture(&head) && !(Format::of(&head) == Some(Format::Jpeg) && is_motion_jpeg(&mut head, &mut pipe)?) {
        pipe.take(MAX_FILE_BYTES).read_to_end(&mut head)?;
        return Ok(Kind::PictureBytes(head));
    }
    let needs_seeking = is_mp4(&head) && !has_index_first(&head);
    let mut pipe = Cursor::new(head).chain(pipe);
    if needs_seeking {
        let file = Unfinished::temporary()?;
        io::copy(&mut pipe, &mut File::create(file.path())?)?;
        return Ok(Kind::SavedVideo(file.into()));
    }
    Ok(Kind::Pipe(Mutex::new(Some(Box::new(pipe)))))
}

fn has_index_first(mp4: &[u8]) -> bool {
    let second_box = mp4.first_chunk().and_then(|length| mp4.get(u32::from_be_bytes(*length) as usize..));
    second_box.and_then(|second| second.get(4..8)) == Some(b"moov")
}

/// Reads past the first JPEG, to see whether another frame follows.
fn is_motion_jpeg(bytes: &mut Vec<u8>, pipe: &mut impl Read) -> io::Result<bool> {
    loop {
        if let Some(end) = first_jpeg_length(bytes).filter(|end| end + 2 <= bytes.len()) {
            // A phone's photo can carry further JPEGs, such as a gain map, and lists them in an MPF segment.
            let lists_extras = memchr::memmem::find(&bytes[..end.min(1 << 18)], INDEX_PREFIX).is_some();
            return Ok(bytes[end..].starts_with(b"\xff\xd8") && !lists_extras);
        }
        let more = bytes.len() as u64 / 2;
        if bytes.len() as u64 > MAX_FILE_BYTES || pipe.take(more).read_to_end(bytes)? == 0 {
            return Ok(false);
        }
    }
}

fn kind_of_address(name: &Path) -> Result<Option<Kind>> {
    let text = name.to_str().unwrap_or_default();
    if let Some(number) = text.strip_prefix("camera:").filter(|_| name.extension().is_none()) {
        let number = number.parse().map_err(|_| Error::invalid(name, "name a camera by number, such as camera:0"))?;
        return Ok(Some(Kind::Camera(number)));
    }
    match text.split_once("://") {
        Some((scheme, _)) if URL_SCHEMES.contains(&scheme) => Ok(Some(Kind::Url)),
        Some(_) => Err(Error::invalid(name, format!("a stream's URL must start with {}", URL_SCHEMES.join(", ")))),
        None => Ok(None),
    }
}
