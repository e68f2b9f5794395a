//! Deciding how each sound track is carried, before the first frame, and adding them to the picture after the last.

use std::path::Path;
use std::process::Command;

use super::container::Container;
use crate::video::abilities::EncoderHelp;
use crate::video::description::{Description, SoundTrack};
use crate::video::process::{Ending, Process, ffmpeg, ffprobe, file_argument};
use crate::video::read::JOIN_STEP;
use crate::video::report::{OVERVIEW, Report};
use crate::video::{Origin, SoundFile, Unfinished};
use crate::{Error, Result, lock};

/// A filter that fills gaps with silence and cuts overlaps, since many players only count samples.
pub(in crate::video) const KEEP_IN_STEP: &str = "aresample=async=1:min_hard_comp=0.02";
/// A filter for arrangements of speakers that every encoder here takes. It leaves the nearest.
pub(in crate::video) const USUAL_LAYOUTS: &str = "aformat=channel_layouts=mono|stereo|3.0|5.0|5.1|7.1";
/// An encoder's first packets and its last one hold samples that are not played. More of them are a trim.
const MOST_PADDING_PACKETS: usize = 4;
const LOSSLESS_CODECS: [&str; 3] = ["flac", "alac", "pcm_"];

/// How one track is carried.
#[derive(Clone, Debug, PartialEq)]
enum Carriage {
    Copied,
    Encoded(String),
    /// The last resort.
    Stereo(String),
}

#[derive(Debug)]
pub(super) struct SoundPlan {
    container: Container,
    /// The best of the container's encoders that this ffmpeg has.
    encoder: &'static str,
    tracks: Vec<(SoundTrack, Carriage)>,
    pub notes: Vec<String>,
}

/// The encoded picture, and where it lies on the input's clock.
pub(super) struct EncodedPicture<'a> {
    pub file: &'a Path,
    pub first_time: f64,
    /// Its length in seconds, if the sound is to end with it.
    pub cut_after: Option<f64>,
}

impl SoundPlan {
    /// Tries the sound of a file on a scrap beside `path`. `None` if there is no sound to add.
    pub fn new(origin: &Origin, container: Container, path: &Path) -> Result<Option<Self>> {
        let Some(sound) = &origin.sound else { return Ok(None) };
        let mut plan = Self { container, encoder: "", tracks: Vec::new(), notes: Vec::new() };
        plan.encoder = match container.sound_encoders() {
            [only] => only,
            several => {
                let is_there = |name: &&&str| EncoderHelp::ask(name, path).is_ok_and(|help| help.is_some());
                several.iter().find(is_there).unwrap_or(&several[0])
            }
        };
        let video = &origin.description;
        if let SoundFile::Recorded(_) = sound {
            // In the recording, the tracks are AAC and follow one of picture.
            let recorded = |(index, track): (usize, &SoundTrack)| {
                let track = SoundTrack { index, codec: "aac".into(), channels: track.channels };
                let carriage = plan.ways(&track, container != Container::Avi).remove(0);
                (track, carriage)
            };
            plan.tracks = (1..).zip(&video.sound).map(recorded).collect();
            return Ok(Some(plan));
        }

        let trimmed = trimmed_tracks(video, sound.path())?;
        // AVI has no timestamps, so only sound from another AVI is known to need no silence put in.
        let fits_clock = container != Container::Avi || video.container == "avi";
        let ways = |track: &SoundTrack| plan.ways(track, fits_clock && !trimmed.contains(&track.index));
        let choices: Vec<_> = video.sound.iter().map(|track| (track.clone(), ways(track))).collect();
        let scrap = Unfinished::beside(path).map_err(Error::io(path))?;
        let trial = |tracks: &[(SoundTrack, Carriage)]| {
            let mut command = ffmpeg("error");
            add_source(&mut command, video, sound.path());
            add_tracks(&mut command, 0, tracks, &[], container);
            container.add_output(command.args(["-frames:a", "4"]), scrap.path(), &[]);
            let ending = Process::start(&mut command, path)?.wait();
            if ending.was_killed() { Err(Error::ffmpeg(path, ending.cause())) } else { Ok(ending) }
        };
        plan.tracks = choices.iter().map(|(track, ways)| (track.clone(), ways[0].clone())).collect();
        // The commonest case is sure to work, and a trial takes as long as a short clip does.
        let is_sure = video.container == "mov" && container.is_mp4_family();
        let is_sure =
            is_sure && plan.tracks.iter().all(|(track, way)| track.codec == "aac" && *way == Carriage::Copied);
        if is_sure || trial(&plan.tracks)?.has_written_all() {
            return Ok(Some(plan));
        }

        plan.tracks.clear();
        'tracks: for (track, ways) in choices {
            let mut ending = Ending::default();
            for way in ways {
                let attempt = (track.clone(), way);
                ending = trial(std::slice::from_ref(&attempt))?;
                if ending.has_written_all() {
                    plan.tracks.push(attempt);
                    continue 'tracks;
                }
            }
            plan.notes.push(format!("left out: track {} ({}, sound); {}", track.index, track.codec, ending.cause()));
        }
        Ok(Some(plan))
    }

    /// The ways to carry `track`, the best first.
    fn ways(&self, track: &SoundTrack, may_copy: bool) -> Vec<Carriage> {
        let is_held = self.container.holds_sound(&track.codec);
        let is_lossless = LOSSLESS_CODECS.iter().any(|start| track.codec.starts_with(start));
        // ffmpeg's own Opus encoder has two channels at most.
        let has_all_channels = self.encoder != "opus" || track.channels <= 2;
        let ways = [
            (is_held && may_copy).then_some(Carriage::Copied),
            (is_held && is_lossless).then(|| Carriage::Encoded(track.codec.clone())),
            has_all_channels.then(|| Carriage::Encoded(self.encoder.into())),
            Some(Carriage::Stereo(self.encoder.into())),
        ];
        ways.into_iter().flatten().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.tracks.is_empty()
    }

    /// Writes `picture` with the sound. `add_output` ends the options of that file, and `path` is for messages.
    pub fn add_to(
        &self,
        picture: &EncodedPicture,
        origin: &Origin,
        path: &Path,
        add_output: impl Fn(&mut Command),
    ) -> Result<()> {
        let sound = origin.sound.as_ref().expect("there is a plan only if there is sound");
        let timeline = lock(&origin.timeline).clone();
        // ffmpeg counts the sound's time from its file's start, and the picture is to begin `delay` after that.
        let (recorded, video, delay, joins);
        if let SoundFile::Recorded(file) = sound {
            let report = Report::ask(ffprobe().args(OVERVIEW).arg(file_argument(file.path())), path)?;
            recorded = Description::new(&report).ok_or_else(|| Error::ffmpeg(path, "its sound was not saved"))?;
            let skipped = picture.first_time - timeline.first_time.unwrap_or(picture.first_time);
            (video, delay, joins) = (&recorded, recorded.picture.start - recorded.start + skipped, &[][..]);
        } else {
            video = &origin.description;
            (delay, joins) = (picture.first_time - video.start, &timeline.joins[..]);
        }
        let limit = picture.cut_after.map(|length| ["-t".into(), format!("{:.6}", delay.max(0.0) + length)]);

        let attempt = |tracks: &[(SoundTrack, Carriage)]| {
            let mut command = ffmpeg("error");
            command.args(["-itsoffset", &format!("{:.6}", delay.max(0.0)), "-i"]).arg(file_argument(picture.file));
            add_source(&mut command, video, sound.path());
            command.args("-map 0:v -c:v copy".split(' ')).args(limit.iter().flatten());
            add_tracks(&mut command, 1, tracks, joins, self.container);
            add_output(&mut command);
            if video.has_mended_clock() {
                // ffmpeg mends the clock as it did for the picture only if it reads the same tracks.
                let indices = video.sound.iter().map(|track| track.index).chain([video.picture.index]);
                command.args(indices.flat_map(|index| ["-map".into(), format!("1:{index}")]));
                command.args(limit.iter().flatten()).args("-c copy -f null -".split(' '));
            }
            Ok::<_, Error>(Process::start(&mut command, path)?.wait())
        };
        let anew = |way: fn(String) -> Carriage| {
            self.tracks.iter().map(|(track, _)| (track.clone(), way(self.encoder.into()))).collect::<Vec<_>>()
        };
        // Only sound that is decoded can be moved at a join. A trial has also seen no more than the start of a track.
        let planned = joins.is_empty().then(|| self.tracks.clone());
        let mut ending = Ending::default();
        for tracks in planned.into_iter().chain([anew(Carriage::Encoded), anew(Carriage::Stereo)]) {
            ending = attempt(&tracks)?;
            if ending.has_written_all() {
                return Ok(());
            } else if ending.was_killed() {
                break;
            }
        }
        Err(Error::ffmpeg(path, format!("the sound could not be added; {}", ending.cause())))
    }
}

/// The tracks of an MP4 that hold sound which its edit list hides. Decoding leaves that out, and a copy would not.
fn trimmed_tracks(video: &Description, file: &Path) -> Result<Vec<usize>> {
    if video.container != "mov" {
        return Ok(Vec::new());
    }
    let mut command = ffprobe();
    add_source(command.args(["-select_streams", "a", "-show_entries", "packet=stream_index,flags"]), video, file);
    let packets = Report::ask(&mut command, file)?.packets;
    let hidden = |index| packets.iter().filter(|it| it.stream_index == index && it.flags.contains('D')).count();
    Ok(video.sound.iter().map(|track| track.index).filter(|&index| hidden(index) > MOST_PADDING_PACKETS).collect())
}

fn add_source(command: &mut Command, video: &Description, file: &Path) {
    if !video.is_playlist() {
        command.args(["-format_whitelist", &video.container]);
    }
    command.arg("-i").arg(file_argument(file));
}

/// Adds `tracks` of the input numbered `input`. `joins` are as in a [`Timeline`](crate::video::Timeline).
fn add_tracks(
    command: &mut Command,
    input: usize,
    tracks: &[(SoundTrack, Carriage)],
    joins: &[f64],
    container: Container,
) {
    for (place, (track, carriage)) in tracks.iter().enumerate() {
        command.args(["-map", &format!("{input}:{}", track.index), &format!("-c:a:{place}")]);
        let (encoder, layouts, channels) = match carriage {
            Carriage::Copied => {
                command.arg("copy");
                continue;
            }
            Carriage::Encoded(encoder) if encoder.starts_with("pcm_") => (encoder, "anull", track.channels),
            Carriage::Encoded(encoder) => (encoder, USUAL_LAYOUTS, track.channels),
            Carriage::Stereo(encoder) => (encoder, "aformat=channel_layouts=stereo", 2),
        };
        command.arg(encoder);
        match encoder.as_str() {
            "libvorbis" => command.args([&format!("-q:a:{place}"), "6"]),
            _ => command.args([format!("-b:a:{place}"), format!("{}k", (96 * channels).min(448))]),
        };
        let from_zero = if container == Container::Avi { ":first_pts=0" } else { "" };
        command
            .args([format!("-filter:a:{place}"), format!("{}{KEEP_IN_STEP}{from_zero},{layouts}", mend_joins(joins))]);
    }
}

/// A filter, with its comma, that counts the sound's own steps back and adds what the picture got at each.
fn mend_joins(joins: &[f64]) -> String {
    if joins.is_empty() {
        return String::new();
    }
    let offsets: String =
        (1..).zip(joins).map(|(count, offset)| format!("+eq(ld(0),{count})*({offset:.6})/TB")).collect();
    format!("asetpts='st(0,ld(0)+lt(PTS,PREV_INPTS-{JOIN_STEP}/TB));PTS{offsets}',")
}
