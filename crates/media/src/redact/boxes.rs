//! Reading the records that say what to hide: those that the command printed, as a user has corrected them.

use std::collections::HashMap;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use kestrel_cv::detection::Detection;
use kestrel_cv::geometry::{Rect, Size};
use serde::Deserialize;
use serde_json::Value;

use super::report::Numbered;
use crate::job::{Stamp, Task};
use crate::{Error, Result};

/// Hours of video with a dozen faces in every frame.
const MAX_FILE_BYTES: u64 = 2 << 30;

#[derive(Deserialize)]
#[serde(expecting = "a record, such as {\"source\": \"a.jpg\", \"box\": [10, 20, 30, 40]}")]
struct Written {
    source: String,
    #[serde(alias = "frames")]
    frame: Option<Value>,
    page: Option<Whole>,
    width: Option<Whole>,
    height: Option<Whole>,
    detections: Option<Vec<WrittenBox>>,
    /// One box may stand in the record itself. A tracker's is null while its object is lost.
    #[serde(default, deserialize_with = "present")]
    r#box: Option<Option<[f64; 4]>>,
    id: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(expecting = "a detection, such as {\"box\": [10, 20, 30, 40]}")]
struct WrittenBox {
    r#box: [f64; 4],
    id: Option<Whole>,
}

/// A table that has passed through pandas has its whole numbers as 12.0.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Whole(u64);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(number: f64) -> std::result::Result<Self, String> {
        let is_whole = number >= 0.0 && number.fract() == 0.0;
        is_whole.then_some(Self(number as u64)).ok_or_else(|| format!("{number} is not a whole number from 0"))
    }
}

/// Tells a field that is null from one that is absent.
fn present<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> std::result::Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

/// Where a record is in its file, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
enum Place {
    #[strum(to_string = "line {0}")]
    Line(usize),
    #[strum(to_string = "record {0}")]
    Record(usize),
}

struct Entry {
    place: Place,
    /// All of them, if the record names none.
    frames: Option<RangeInclusive<u64>>,
    page: Option<usize>,
    size: Option<Size>,
    boxes: Vec<Numbered>,
}

/// The entries of one input.
#[derive(Default)]
struct Entries {
    /// A long video has one for each frame, so these are not searched.
    by_frame: HashMap<u64, Vec<Entry>>,
    others: Vec<Entry>,
}

/// A file of records, sorted by the inputs that they are about.
pub(super) struct GivenBoxes {
    path: PathBuf,
    by_input: HashMap<PathBuf, Entries>,
}

impl GivenBoxes {
    /// Fails if any record is unreadable, or is about none of `tasks`.
    pub fn load(path: &Path, tasks: &[Task]) -> Result<Self> {
        let (file, mut bytes) = (std::fs::File::open(path).map_err(Error::io(path))?, Vec::new());
        let length = file.metadata().map_err(Error::io(path))?.len();
        file.take(if length > MAX_FILE_BYTES { 0 } else { MAX_FILE_BYTES + 1 })
            .read_to_end(&mut bytes)
            .map_err(Error::io(path))?;
        if length.max(bytes.len() as u64) > MAX_FILE_BYTES {
            return Err(Error::invalid(path, format!("the file is over the limit of {} MB", MAX_FILE_BYTES >> 20)));
        }
        let mut given = Self { path: path.into(), by_input: HashMap::new() };
        let inputs = Inputs::new(tasks);
        let text = kestrel_cv::decode_text(&bytes).map_err(|error| error.in_file(path))?;
        for_each_record(&text, |source, entry| {
            let task = inputs.find(source).ok_or_else(|| format!("{source} is none of the inputs"))?;
            if task.source.is_video() && entry.page.is_some() {
                return Err(format!("{source} is a video, which has no pages"));
            } else if !task.source.is_video() && entry.frames.is_some() {
                return Err(format!("{source} is a picture, which has no frames"));
            }
            let entries = given.by_input.entry(task.source.name().into()).or_default();
            match entry.frames.clone().filter(|frames| frames.start() == frames.end()) {
                Some(frames) => entries.by_frame.entry(*frames.start()).or_default().push(entry),
                None => entries.others.push(entry),
            }
            Ok(())
        })
        .map_err(|cause| Error::invalid(path, cause))?;
        Ok(given)
    }

    /// Whether any record is about `input`.
    pub fn has(&self, input: &Path) -> bool {
        self.by_input.contains_key(input)
    }

    /// The boxes for one picture or frame.
    pub fn of(&self, stamp: &Stamp, size: Size) -> Result<Vec<Numbered>> {
        let Some(Entries { by_frame, others }) = self.by_input.get(&*stamp.source) else { return Ok(Vec::new()) };
        let (frame, page) = (stamp.frame.unwrap_or_default().0, stamp.page.unwrap_or(0));
        let applies = |entry: &&Entry| {
            entry.frames.as_ref().is_none_or(|frames| frames.contains(&frame)) && entry.page.is_none_or(|it| it == page)
        };
        let mut boxes = Vec::new();
        for entry in by_frame.get(&frame).into_iter().flatten().chain(others).filter(applies) {
            if let Some(expected) = entry.size.filter(|&expected| expected != size) {
                return Err(self.fault(entry, format!("the record is for a picture of {expected}, not {size}")));
            }
            if let Some(rect) = entry.boxes.iter().map(|it| it.detection.rect).find(|it| it.clipped_to(size).is_none())
            {
                return Err(self.fault(entry, format!("the box {rect} is outside the {size} picture")));
            }
            boxes.extend(&entry.boxes);
        }
        Ok(boxes)
    }

    /// Fails if a record is about a frame or a page that comes after `last`, the end of its input.
    pub fn check_ends_at(&self, last: &Stamp) -> Result<()> {
        let entries = self.by_input.get(&*last.source).into_iter();
        let entries = entries.flat_map(|entries| entries.by_frame.values().flatten().chain(&entries.others));
        let is_later = |entry: &&Entry| {
            entry.frames.as_ref().is_some_and(|frames| *frames.start() > last.frame.unwrap_or_default().0)
                || entry.page.is_some_and(|page| page > last.page.unwrap_or(0))
        };
        let later = entries.filter(is_later).min_by_key(|entry| entry.place);
        later.map_or(Ok(()), |entry| Err(self.fault(entry, format!("the record is past the end, which is {last}"))))
    }

    fn fault(&self, entry: &Entry, cause: String) -> Error {
        Error::invalid(&self.path, format!("{}: {cause}", entry.place))
    }
}

/// The inputs, by their names as records have them and by the files that those lead to.
struct Inputs<'a>(HashMap<PathBuf, &'a Task>);

impl<'a> Inputs<'a> {
    fn new(tasks: &'a [Task]) -> Self {
        let files = tasks.iter().filter_map(|task| Some((task.source.name().canonicalize().ok()?, task)));
        let names = tasks.iter().map(|task| (task.source.name().to_string_lossy().into_owned().into(), task));
        Self(files.chain(names).collect())
    }

    fn find(&self, source: &str) -> Option<&'a Task> {
        self.0.get(Path::new(source)).or_else(|| self.0.get(&Path::new(source).canonicalize().ok()?)).copied()
    }
}

/// Goes through records that follow each other, or that stand in one list. An error says where it is.
fn for_each_record(
    text: &str,
    mut take: impl FnMut(&str, Entry) -> std::result::Result<(), String>,
) -> std::result::Result<(), String> {
    let mut take = |written: Written, place: Place| {
        entry(&written, place)
            .and_then(|entry| take(&written.source, entry))
            .map_err(|cause| format!("{place}: {cause}"))
    };
    let unreadable = |cause: serde_json::Error| format!("the records cannot be read: {cause}");
    if text.trim_start().starts_with('[') {
        let list: Vec<Written> = serde_json::from_str(text).map_err(unreadable)?;
        return list.into_iter().zip(1..).try_for_each(|(written, number)| take(written, Place::Record(number)));
    }
    let (mut records, mut line, mut counted) = (serde_json::Deserializer::from_str(text).into_iter(), 1, 0);
    loop {
        let start = text.len() - text[records.byte_offset()..].trim_start().len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        let Some(written) = records.next() else { return Ok(()) };
        take(written.map_err(unreadable)?, Place::Line(line))?;
    }
}

fn entry(written: &Written, place: Place) -> std::result::Result<Entry, String> {
    if written.detections.is_none() && written.r#box.is_none() {
        return Err("the record has neither `detections` nor `box`".into());
    }
    let listed = written.detections.iter().flatten().map(|it| (it.id, it.r#box));
    let numbered = |(id, bounds): (Option<Whole>, [f64; 4])| match Rect::covering(bounds) {
        // Shares of the picture's sides, as some labelling tools give them, would hide one pixel in its corner.
        Some(rect) if bounds[2].max(bounds[3]) > 1.0 => {
            Ok(Numbered { id: id.map(|id| id.0), detection: Detection::new(rect, 0.0) })
        }
        _ => Err(format!("{bounds:?} is no box: give x, y, width and height in pixels")),
    };
    let boxes = listed.chain(written.r#box.flatten().map(|bounds| (written.id, bounds))).map(numbered);
    let wrong = |frame| format!("the frame is {frame}; give a number from 0, or a range such as [10, 20] or \"10-20\"");
    let frames = written.frame.as_ref().map(|frame| frames_of(frame).ok_or_else(|| wrong(frame))).transpose()?;
    let [page, width, height] = [written.page, written.width, written.height].map(|it| it.map(|it| it.0 as usize));
    let size = width.zip(height).map(|(width, height)| Size::new(width, height));
    Ok(Entry { place, frames, page, size, boxes: boxes.collect::<std::result::Result<_, _>>()? })
}

/// A frame's number, or the first and the last of a range.
fn frames_of(frame: &Value) -> Option<RangeInclusive<u64>> {
    let whole = |number: &Value| Whole::try_from(number.as_f64()?).ok().map(|whole| whole.0);
    let frames = match frame {
        Value::Array(ends) if ends.len() == 2 => whole(&ends[0])?..=whole(&ends[1])?,
        Value::String(text) => {
            let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
            first.trim().parse().ok()?..=last.trim().parse().ok()?
        }
        number => whole(number)?..=whole(number)?,
    };
    (!frames.is_empty()).then_some(frames)
}

/// Reads any bytes as a file of records, and returns how many boxes they hold.
#[cfg(fuzzing)]
pub fn count_given_boxes(bytes: &[u8]) -> Option<usize> {
    let mut count = 0;
    let add = |_: &str, entry: Entry| Ok(count += entry.boxes.len());
    for_each_record(&kestrel_cv::decode_text(bytes).ok()?, add).ok().map(|()| count)
}
