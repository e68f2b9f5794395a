//! What ffmpeg says of an input, and of the frames that it decodes from it.

const BT601: [f64; 2] = [0.299, 0.114];
/// ffmpeg's names for colour matrices, and the shares of red and blue in each one's luma.
const MATRICES: [(&str, [f64; 2]); 6] = [
    ("bt709", [0.2126, 0.0722]),
    ("bt470bg", BT601),
    ("smpte170m", BT601),
    ("smpte240m", [0.212, 0.087]),
    ("fcc", [0.3, 0.11]),
    ("bt2020nc", [0.2627, 0.0593]),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Description {
    /// The demuxer's names, such as `matroska,webm`.
    pub container: String,
    pub duration: Option<f64>,
    /// The timestamp of the earliest stream's start.
    pub start: f64,
    pub has_video: bool,
    /// Whether the lines about the input are over.
    pub is_at_output: bool,
    pub is_complete: bool,
    pub has_sound: bool,
    pub frame_rate: Option<f64>,
    pub ticks_per_second: Option<f64>,
    /// Of the decoded frames.
    pub colours: Colours,
}

/// How a video's numbers stand for colours, in ffmpeg's names.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Colours {
    pub is_full_range: bool,
    pub matrix: Option<String>,
    pub primaries: Option<String>,
    pub transfer: Option<String>,
}

impl Description {
    pub fn of_new_video() -> Self {
        Self { colours: Colours::parse("rgb24"), ..Self::default() }
    }

    /// Takes in one line of the description.
    pub fn read_line(&mut self, line: &str) {
        let line = line.trim();
        if line.starts_with("Output #") {
            self.is_at_output = true;
        } else if self.is_at_output {
            if let Some((_, video)) = line.split_once(": Video: ").filter(|_| line.starts_with("Stream #0:")) {
                self.colours = Colours::parse(fields(video).get(1).unwrap_or(&""));
                self.is_complete = true;
            }
        } else if let Some(rest) = line.strip_prefix("Input #0, ") {
            self.container = rest.split(", ").next().unwrap_or_default().into();
        } else if let Some(rest) = line.strip_prefix("Duration: ") {
            let mut clock = rest.split(',').next().unwrap_or_default().split(':');
            self.duration = clock.try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?));
            self.start = rest.split(", ").find_map(|field| field.strip_prefix("start: ")?.parse().ok()).unwrap_or(0.0);
        } else if line.starts_with("Stream #0:") {
            self.has_sound |= line.contains(": Audio: ");
            if let Some((_, video)) = line.split_once(": Video: ")
                && !self.has_video
                && !video.contains("(attached pic)")
            {
                self.read_video(video);
            }
        }
    }

    fn read_video(&mut self, video: &str) {
        let fields = fields(video);
        let figure = |unit: &str| {
            let (value, _) = fields.iter().find_map(|field| field.split_once(unit))?;
            let (value, scale) = value.strip_suffix('k').map_or((value, 1.0), |thousands| (thousands, 1000.0));
            value.parse::<f64>().ok().map(|value| value * scale).filter(|&value| value > 0.0 && value.is_finite())
        };
        self.has_video = true;
        self.frame_rate = figure(" fps").or(figure(" tbr"));
        self.ticks_per_second = figure(" tbn");
    }
}

/// Splits the like of `h264 (High), yuv420p(tv, bt709), 1920x1080, 29.97 fps, 29.97 tbr, 30k tbn (default)`.
fn fields(video: &str) -> Vec<&str> {
    let mut depth = 0;
    let ends_field = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    };
    video.split(ends_field).map(str::trim).collect()
}

impl Colours {
    /// Reads the like of `yuv420p(tv, bt470bg/unknown/unknown, progressive)`; one name stands for all three.
    fn parse(field: &str) -> Self {
        let (pixel_format, details) = field.trim_end_matches(')').split_once('(').unwrap_or((field, ""));
        let is_yuv = pixel_format.starts_with("yuv");
        let is_full_range = pixel_format.starts_with("yuvj") || pixel_format == "gray";
        let mut colours = Self { is_full_range, ..Self::default() };
        for detail in details.split(", ") {
            let names: Vec<_> = detail.split('/').collect();
            let known = |index: usize| {
                let name = names[index.min(names.len() - 1)];
                let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
                (is_plain && !["unknown", "reserved", ""].contains(&name)).then(|| name.to_string())
            };
            if detail == "tv" && pixel_format == "gray" || detail == "pc" && is_yuv {
                colours.is_full_range = detail == "pc";
            } else if names.len() == 3 || MATRICES.iter().any(|(name, _)| *name == detail) {
                colours.matrix = known(0).filter(|matrix| MATRICES.iter().any(|(name, _)| name == matrix));
                (colours.primaries, colours.transfer) = (known(1), known(2));
            }
        }
        if !is_yuv {
            // Players that ignore tags, OpenCV among them, assume this matrix.
            colours.matrix = Some("smpte170m".into());
        }
        colours
    }

    /// An untagged video is read and written as BT.601, which leaves it as it was.
    pub fn weights(&self) -> [f64; 2] {
        MATRICES.iter().find(|(name, _)| self.matrix.as_deref() == Some(name)).map_or(BT601, |&(_, weights)| weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_description_is_read_past_cover_art_and_metadata() {
        let mut read = Description::default();
        "Input #0, mov,mp4,m4a, from 'file:a, b.mp4':
            title           : Duration: 9
          Duration: 01:02:03.50, start: 1.400000, bitrate: 9 kb/s
          Stream #0:0: Video: mjpeg (Baseline), yuvj420p(pc, bt470bg/unknown/unknown), 9x9, 90k tbn (attached pic)
          Stream #0:1[0x1](und): Video: hevc (Main 10) (hvc1 / 0x31637668), \
          yuv420p10le(tv, bt2020nc/bt2020/arib-std-b67), 1920x1080, 8 kb/s, 29.97 fps, 30 tbr, 30k tbn (default)
          Stream #0:2(eng): Audio: aac (LC), 44100 Hz, mono, fltp
        Output #0, nut, to 'pipe:1':
          Stream #0:0: Video: rawvideo (I420 / 0x30323449), yuv420p(tv, bt2020nc/bt2020/arib-std-b67), 1000k tbn"
            .lines()
            .for_each(|line| read.read_line(line));
        let name = |name: &str| Some(name.to_string());
        let expected = Description {
            container: "mov,mp4,m4a".into(),
            duration: Some(3723.5),
            start: 1.4,
            has_video: true,
            is_at_output: true,
            is_complete: true,
            has_sound: true,
            frame_rate: Some(29.97),
            ticks_per_second: Some(30000.0),
            colours: Colours {
                is_full_range: false,
                matrix: name("bt2020nc"),
                primaries: name("bt2020"),
                transfer: name("arib-std-b67"),
            },
        };
        assert_eq!(read, expected);
    }
}
