//! The kinds of video file that can be written, and what each can hold.

use std::path::Path;
use std::process::Command;

use crate::suffix::suffix_of;
use crate::video::process::file_argument;

/// The suffixes of the videos that can be written.
pub const VIDEO_SUFFIXES: &[&str] = &["mp4", "m4v", "mov", "mkv", "webm", "avi", "ts", "mpg", "mpeg"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Container {
    Mp4,
    QuickTime,
    Matroska,
    WebM,
    Avi,
    TransportStream,
    ProgramStream,
}

impl Container {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match suffix_of(path).as_str() {
            "mp4" | "m4v" => Self::Mp4,
            "mov" => Self::QuickTime,
            "mkv" => Self::Matroska,
            "webm" => Self::WebM,
            "avi" => Self::Avi,
            "ts" => Self::TransportStream,
            "mpg" | "mpeg" => Self::ProgramStream,
            _ => return None,
        })
    }

    fn muxer(self) -> &'static str {
        match self {
            Self::Mp4 => "mp4",
            Self::QuickTime => "mov",
            Self::Matroska => "matroska",
            Self::WebM => "webm",
            Self::Avi => "avi",
            Self::TransportStream => "mpegts",
            Self::ProgramStream => "vob",
        }
    }

    /// ffmpeg writes any codec into these without complaint, though players know only a few.
    pub fn is_mpeg_stream(self) -> bool {
        matches!(self, Self::TransportStream | Self::ProgramStream)
    }

    pub fn is_mp4_family(self) -> bool {
        matches!(self, Self::Mp4 | Self::QuickTime)
    }

    /// What holds the picture until the sound is added. Reading an MPEG stream back would close the gaps in its time.
    pub fn interim(self) -> Self {
        if self.is_mpeg_stream() { Self::Mp4 } else { self }
    }

    /// Whether players find sound of `codec` in it. Vorbis is never copied, since it has tags within its own data.
    pub fn holds_sound(self, codec: &str) -> bool {
        let (codecs, holds_pcm): (&[&str], _) = match self {
            Self::Mp4 => (&["aac", "mp3", "ac3", "eac3", "dts", "alac", "flac", "opus"], false),
            Self::QuickTime => (&["aac", "mp3", "ac3", "eac3", "alac"], true),
            Self::Matroska => (&["aac", "mp2", "mp3", "ac3", "eac3", "dts", "truehd", "alac", "flac", "opus"], true),
            Self::WebM => (&["opus"], false),
            Self::Avi => (&["aac", "mp2", "mp3", "ac3"], true),
            Self::TransportStream => (&["aac", "mp2", "mp3", "ac3", "eac3", "dts"], false),
            Self::ProgramStream => (&["mp2", "mp3", "ac3"], false),
        };
        let is_plain_pcm = ["pcm_s", "pcm_f", "pcm_u8"].iter().any(|start| codec.starts_with(start));
        codecs.contains(&codec) || (holds_pcm && is_plain_pcm && !codec.ends_with("planar"))
    }

    /// The encoders for any other sound, the best first.
    pub fn sound_encoders(self) -> &'static [&'static str] {
        match self {
            Self::Mp4 | Self::QuickTime | Self::Matroska | Self::TransportStream => &["aac"],
            Self::WebM => &["libopus", "libvorbis", "opus"],
            Self::Avi | Self::ProgramStream => &["ac3"],
        }
    }

    /// Ends `command`'s options for one output, which has no chapters and no tags but `tags`.
    pub fn add_output(self, command: &mut Command, file: &Path, tags: &[(&str, String)]) {
        command.args("-map_metadata:g -1 -map_metadata:s -1 -map_chapters -1".split(' '));
        command.args(tags.iter().flat_map(|(name, text)| ["-metadata".into(), format!("{name}={text}")]));
        if self.is_mp4_family() {
            command.args(["-movflags", "+faststart"]);
        }
        // Otherwise ffmpeg leaves the marks of 360-degree video out of an MP4, and refuses some of its own encoders.
        command.args(["-strict", "experimental", "-f", self.muxer()]).arg(file_argument(file));
    }
}
