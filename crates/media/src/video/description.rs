//! What a source holds: its main picture, the sound that goes with that, and what else there is.

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Colours, FrameFormat, Matrix};

use super::layout;
use super::marks::{Marks, Turn};
use super::report::{ColourTags, Report, Stream};

/// Containers whose clock may jump or wrap. ffmpeg mends that, by one offset for all of the tracks that it reads.
const BROADCAST_CONTAINERS: [&str; 7] = ["mpegts", "mpeg", "hls", "ogg", "live_flv", "dhav", "ty"];
/// Kinds of file that make ffmpeg open others.
pub(super) const PLAYLIST_CONTAINERS: [&str; 9] =
    ["hls", "dash", "concat", "imf", "sdp", "vobsub", "avisynth", "vapoursynth", "dvdvideo"];
/// ffmpeg's names for colour matrices, with the kind of each and the shares of red and blue in its luma.
const MATRICES: [(&str, Matrix, [f64; 2]); 8] = [
    ("smpte170m", Matrix::Weighted, Colours::PICTURE.luma_weights),
    ("bt709", Matrix::Weighted, [0.2126, 0.0722]),
    ("smpte240m", Matrix::Weighted, [0.212, 0.087]),
    ("fcc", Matrix::Weighted, [0.3, 0.11]),
    ("bt2020nc", Matrix::Weighted, [0.2627, 0.0593]),
    ("ictcp", Matrix::Weighted, [0.2627, 0.0593]),
    ("bt2020c", Matrix::ConstantLuminance, [0.2627, 0.0593]),
    ("ycgco", Matrix::YCgCo, Colours::PICTURE.luma_weights),
];
const STILL_CODECS: [&str; 6] = ["mjpeg", "png", "bmp", "gif", "tiff", "webp"];
/// The tags that hold a credit, a copyright, a caption or a date, and the names that they are written under.
const PUBLIC_TAGS: [(&str, &[&str]); 7] = [
    ("artist", &["artist", "author", "credit", "com.apple.quicktime.artist", "com.apple.quicktime.author"]),
    ("copyright", &["copyright", "com.apple.quicktime.copyright"]),
    ("title", &["title", "com.apple.quicktime.title"]),
    ("description", &["description", "com.apple.quicktime.description"]),
    ("comment", &["comment", "com.apple.quicktime.comment"]),
    ("date", &["date", "date_recorded", "com.apple.quicktime.creationdate"]),
    ("creation_time", &["creation_time"]),
];
/// A tag has to fit on a command line.
const LONGEST_TAG: usize = 4000;
/// A higher base rate is only the container's clock.
const HIGHEST_BASE_RATE: f64 = 240.0;
/// Stands for the rate of a browser's recording, which states none. A lower one could push frames apart in an AVI.
const RECORDERS_RATE: f64 = 60.0;

#[derive(Clone, Debug)]
pub(super) struct Description {
    /// The first of the demuxer's names, such as `matroska`.
    pub container: String,
    pub duration: Option<f64>,
    /// The timestamp at which the picture or its sound starts, whichever is earlier.
    pub start: f64,
    pub picture: PictureTrack,
    pub sound: Vec<SoundTrack>,
    /// For the user: video tracks that are not read, and other tracks that cannot be written.
    pub other_pictures: Vec<String>,
    pub uncarried: Vec<String>,
    pub public_tags: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug)]
pub(super) struct PictureTrack {
    pub index: usize,
    pub codec: String,
    /// As it is stored, before any turn.
    pub size: Size,
    /// ffmpeg's name for the planes that its decoder makes.
    pub pixel_format: String,
    /// The planes that hold those.
    pub format: FrameFormat,
    /// The decoder to ask for, if ffmpeg's own would pass over the track's alpha.
    pub alpha_decoder: Option<&'static str>,
    pub start: f64,
    /// When the last frame ends, if the container states that exactly.
    pub end: Option<f64>,
    pub frame_rate: Option<f64>,
    /// The rate that every frame's time fits, also if some frames are missing.
    pub base_rate: Option<f64>,
    pub ticks_per_second: Option<f64>,
    pub colours: ColourNames,
    /// Absent unless it is interlaced.
    pub is_top_field_first: Option<bool>,
    pub turn: Turn,
    pub starts_on_key_frame: bool,
    pub marks: Marks,
    is_known_progressive: bool,
}

#[derive(Clone, Debug)]
pub(super) struct SoundTrack {
    pub index: usize,
    pub codec: String,
    pub channels: u32,
}

/// How a video's numbers stand for colours, in ffmpeg's names.
#[derive(Clone, Debug, Default)]
pub(super) struct ColourNames {
    pub matrix: Option<String>,
    pub primaries: Option<String>,
    pub transfer: Option<String>,
    pub chroma_location: Option<String>,
}

impl Description {
    /// `None` if there is no video.
    pub fn new(report: &Report) -> Option<Self> {
        let is_video = |it: &&Stream| it.codec_type == "video" && !it.is("attached_pic") && !it.is("timed_thumbnails");
        let videos = report.streams.iter().filter(is_video);
        let main = videos.clone().max_by_key(|stream| merit(stream))?;
        let container = report.format.format_name.split(',').next().unwrap_or_default();

        // A broadcast has several programmes, and a playlist several variants, each with its own sound.
        let has = |streams: &[Stream], index| streams.iter().any(|stream| stream.index == index);
        let program = report.programs.iter().find(|program| has(&program.streams, main.index));
        let beside = report.streams.iter().filter(|it| program.is_none_or(|program| has(&program.streams, it.index)));
        let is_playable = |it: &&Stream| {
            it.codec_type == "audio"
                && it.codec_name.is_some()
                && it.channels > 0
                && it.sample_rate.positive().is_some()
        };
        let sound = beside.clone().filter(is_playable);
        let uncarried = beside.filter(|it| matches!(it.codec_type.as_str(), "audio" | "subtitle") && !is_playable(it));
        let others = videos.filter(|it| it.index != main.index && !matches!(container, "hls" | "dash"));

        let first_start = sound.clone().chain([main]).filter_map(|it| it.start_time.get()).reduce(f64::min);
        let start =
            first_start.filter(|_| BROADCAST_CONTAINERS.contains(&container)).or(report.format.start_time.get());
        let track = |it: &Stream| SoundTrack { index: it.index, codec: codec_of(it).into(), channels: it.channels };
        Some(Self {
            container: container.into(),
            duration: report.format.duration.get(),
            start: start.unwrap_or(0.0),
            picture: PictureTrack::new(main, report),
            sound: sound.map(track).collect(),
            other_pictures: others.map(label).collect(),
            uncarried: uncarried.map(label).collect(),
            public_tags: PUBLIC_TAGS.iter().filter_map(|(name, keys)| Some((*name, tag(report, keys)?))).collect(),
        })
    }

    /// Whether ffmpeg mends this container's clock. Runs that are to agree on the time have to read the same tracks.
    pub fn has_mended_clock(&self) -> bool {
        BROADCAST_CONTAINERS.contains(&self.container.as_str())
    }

    pub fn is_playlist(&self) -> bool {
        PLAYLIST_CONTAINERS.contains(&self.container.as_str())
    }

    /// Whether the first frames may tell something that the container does not.
    pub fn needs_first_frames(&self) -> bool {
        let is_wide_gamut = self.picture.colours.primaries.as_deref().is_some_and(|it| it != "bt709");
        !self.picture.is_known_progressive
            || self.has_mended_clock()
            || (self.picture.format.depth > 8 && is_wide_gamut)
    }
}

/// The main track moves, can be decoded, and is the largest and richest. Among equals it is the default, or the first.
fn merit(stream: &Stream) -> impl Ord + use<> {
    let clock = |text: &String| text.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?));
    // Matroska gives a track's length only as a tag, and for a short track ffprobe guesses the whole file's.
    let tagged = stream.tags.iter().find(|(name, _)| name.starts_with("DURATION"));
    let duration = tagged.and_then(|(_, text)| clock(text)).or(stream.duration.get());
    let frames = stream.nb_frames.positive().or_else(|| Some(duration? * stream.r_frame_rate.positive()?));
    let moves = frames.map_or(!STILL_CODECS.contains(&codec_of(stream)), |frames| frames > 1.5);
    let variant_rate = stream.tags.get("variant_bitrate").and_then(|rate| rate.parse::<u64>().ok());
    let area = u64::from(stream.width) * u64::from(stream.height);
    (stream.codec_name.is_some(), moves, area, variant_rate, stream.is("default"), std::cmp::Reverse(stream.index))
}

fn codec_of(stream: &Stream) -> &str {
    stream.codec_name.as_deref().unwrap_or(&stream.codec_tag_string)
}

/// Such as `track 1 (h264, 64x48)`.
fn label(stream: &Stream) -> String {
    let kind = match stream.codec_type.as_str() {
        "video" => format!("{}x{}", stream.width, stream.height),
        "audio" => "sound".into(),
        _ => "subtitles".into(),
    };
    format!("track {} ({}, {kind})", stream.index, codec_of(stream))
}

fn tag(report: &Report, keys: &[&str]) -> Option<String> {
    let value = |key: &&str| report.format.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
    keys.iter().find_map(value).map(|(_, text)| text.chars().filter(|&it| it != '\0').take(LONGEST_TAG).collect())
}

impl PictureTrack {
    fn new(stream: &Stream, report: &Report) -> Self {
        let states_alpha =
            stream.tags.iter().any(|(name, value)| name.eq_ignore_ascii_case("alpha_mode") && value == "1");
        let alpha_decoder = match codec_of(stream) {
            _ if !states_alpha || stream.pix_fmt != "yuv420p" => None,
            "vp8" => Some("libvpx"),
            "vp9" => Some("libvpx-vp9"),
            _ => None,
        };
        let pixel_format = if alpha_decoder.is_some() { "yuva420p" } else { &stream.pix_fmt };
        let source = report.pixel_formats.iter().find(|format| format.name == pixel_format);
        let (start, base_rate) = (stream.start_time.get().unwrap_or(0.0), stream.r_frame_rate.positive());
        let duration = stream.duration.positive().filter(|_| report.format.format_name.starts_with("mov"));
        let guessed_rate = base_rate.map(|rate| if rate > HIGHEST_BASE_RATE { RECORDERS_RATE } else { rate });
        let is_grey = source.is_some_and(|format| format.components.len() == 1);
        let range = stream.colours.color_range.as_str();
        let is_full_range = range == "pc" || stream.pix_fmt.starts_with("yuvj") || (is_grey && range != "tv");
        let mut format = layout::holding(source, Colours::new(Colours::PICTURE.luma_weights, is_full_range));
        if layout::identify(format).is_none() {
            format.depth = 16;
        }
        let mut track = Self {
            index: stream.index,
            codec: codec_of(stream).into(),
            size: Size::new(stream.width as usize, stream.height as usize),
            pixel_format: pixel_format.into(),
            format,
            alpha_decoder,
            start,
            end: duration.map(|duration| start + duration),
            frame_rate: stream.avg_frame_rate.positive().or(guessed_rate),
            base_rate: base_rate.filter(|&rate| rate <= HIGHEST_BASE_RATE),
            ticks_per_second: stream.time_base.positive().map(|tick| (1.0 / tick).round()),
            colours: ColourNames::default(),
            is_top_field_first: match stream.field_order.as_str() {
                "tt" | "tb" => Some(true),
                "bb" | "bt" => Some(false),
                _ => None,
            },
            turn: Turn::new(&stream.side_data_list).unwrap_or_default(),
            starts_on_key_frame: true,
            marks: Marks::new(&stream.side_data_list, [stream.width, stream.height]),
            is_known_progressive: stream.field_order == "progressive",
        };
        track.learn_colours(&stream.colours);
        track
    }

    /// Takes in ffprobe's list of this track's first packets and frames.
    pub fn learn_from_first_frames(&mut self, report: &Report) {
        let first = |kind: &str| report.packets_and_frames.iter().find(|it| it.r#type == kind);
        self.starts_on_key_frame = first("packet").is_none_or(|packet| packet.flags.contains('K'));
        let Some(frame) = first("frame") else { return };
        if frame.interlaced_frame == 1 {
            self.is_top_field_first = Some(frame.top_field_first == 1);
        }
        self.learn_colours(&frame.colours);
        let marks = Marks::new(&frame.side_data_list, [1, 1]);
        self.marks.mastering = self.marks.mastering.or(marks.mastering);
        self.marks.light_levels = self.marks.light_levels.or(marks.light_levels);
    }

    /// Fills in the tags that are not known yet. An untagged video is read and written as BT.601, and so is unchanged.
    fn learn_colours(&mut self, tags: &ColourTags) {
        let learn = |known: &mut Option<String>, name: &str| {
            let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
            if known.is_none() && is_plain && !["", "unknown", "unspecified", "reserved", "gbr"].contains(&name) {
                *known = Some(name.into());
            }
        };
        learn(&mut self.colours.primaries, &tags.color_primaries);
        learn(&mut self.colours.transfer, &tags.color_transfer);
        if self.format.sampling().is_none() {
            return;
        }
        learn(&mut self.colours.matrix, &tags.color_space);
        learn(&mut self.colours.chroma_location, &tags.chroma_location);
        if let Some(&(_, kind, weights)) = MATRICES.iter().find(|it| self.colours.matrix.as_deref() == Some(it.0)) {
            (self.format.colours.matrix, self.format.colours.luma_weights) = (kind, weights);
        }
    }

    /// Whether its levels are those of HDR10.
    pub fn is_pq(&self) -> bool {
        self.colours.transfer.as_deref() == Some("smpte2084")
    }

    pub fn is_hdr(&self) -> bool {
        self.is_pq() || self.colours.transfer.as_deref() == Some("arib-std-b67")
    }
}

impl ColourNames {
    pub fn matrix_of(colours: Colours) -> Option<&'static str> {
        MATRICES.iter().find(|it| (it.1, it.2) == (colours.matrix, colours.luma_weights)).map(|it| it.0)
    }
}
