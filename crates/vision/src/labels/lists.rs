//! Lists of pictures and their boxes.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::paths::find_picture;
use super::picture::{LabelledPicture, Mark, Units, fault, is_set};
use crate::error::ensure;
use crate::files::{parse_file, resolved};
use crate::geometry::{Rect, Size};
use crate::pixels::MAX_SIDE;
use crate::text::{decode_text, filled_lines};
use crate::{Error, Result};

const MAX_LIST_BYTES: u64 = 256 << 20;

/// A picture that a list names.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListEntry {
    /// The picture's file, which exists.
    pub path: PathBuf,
    /// The objects in it, or `None` if the list gives the path alone.
    pub boxes: Option<Vec<Rect>>,
    list: Arc<Path>,
    /// Where the list first names the picture, such as `line 3`.
    place: Arc<str>,
    /// What it says of each box, and where.
    notes: Vec<BoxNotes>,
}

#[derive(Clone, Debug, Default)]
struct BoxNotes {
    place: Arc<str>,
    class: String,
    is_ignored: bool,
}

impl ListEntry {
    fn new(list: &Arc<Path>, place: String, parsed: Parsed) -> Result<Self> {
        let (path, boxes) = parsed.map_err(|cause| fault(&place, cause))?;
        let place: Arc<str> = place.into();
        let notes = vec![BoxNotes { place: place.clone(), ..BoxNotes::default() }; boxes.as_ref().map_or(0, Vec::len)];
        Ok(Self { path, boxes, list: list.clone(), place, notes })
    }

    /// An error that names the list and this entry's line, for a fault that shows once the picture is read.
    pub fn error(&self, cause: impl Display) -> Error {
        fault(&self.place, cause).in_file(&self.list)
    }

    /// Gives each box to `take`. An error then names the list and that box's line.
    pub fn for_each_box(&self, mut take: impl FnMut(Rect) -> Result<()>) -> Result<()> {
        self.boxes.iter().flatten().enumerate().try_for_each(|(index, &rect)| {
            let place = self.notes.get(index).map_or(&self.place, |notes| &notes.place);
            take(rect).map_err(|cause| fault(place, cause).in_file(&self.list))
        })
    }
}

/// Fails for a label that lies wholly outside its picture, which no detector could find.
pub fn check_label(label: Rect, picture: Size) -> Result<()> {
    ensure!(label.clipped_to(picture).is_some(), InvalidInput, "the box {label} is outside the {picture} picture");
    Ok(())
}

/// Reads and checks a list of pictures.
///
/// Each line is a path, alone or followed by a count of boxes and `x y width height` for each, as in OpenCV's
/// background and info lists. Blank lines and `#` comments are skipped. A JSON object that maps each path to
/// `[{"box": [x, y, width, height]}, ...]` serves too. A relative path is tried from the list's folder, then from the
/// working folder. If a picture has boxes in several places of the list, its first entry gets them all.
pub fn read_list(path: impl AsRef<Path>) -> Result<Vec<ListEntry>> {
    let path = path.as_ref();
    parse_file(path, MAX_LIST_BYTES, |bytes| Ok(merged(parse_entries(&decode_text(bytes)?, path)?)))
}

/// A list as the truth about its pictures, each of which comes once. A path alone is a picture without objects.
pub(super) fn parse_as_pictures(text: &str, path: &Path) -> Result<Vec<LabelledPicture>> {
    let mut entries = parse_entries(text, path)?;
    entries.iter_mut().for_each(|entry| _ = entry.boxes.get_or_insert_default());
    let pictures = merged(entries).into_iter().map(|ListEntry { path, boxes, list, place, notes }| {
        let marks = boxes.into_iter().flatten().zip(notes).map(|(rect, BoxNotes { place, class, is_ignored })| {
            let edges = [rect.x, rect.y, rect.right(), rect.bottom()].map(f64::from);
            Mark::new(edges, &class, is_ignored, place.to_string()).map_err(|cause| fault(&place, cause))
        });
        let marks = marks.collect::<Result<_>>()?;
        Ok(LabelledPicture { path, file: list, place: Some(place.to_string()), units: Units::Pixels, marks })
    });
    pictures.collect()
}

/// Joins the entries that give boxes for one file, however each spells its path.
fn merged(entries: Vec<ListEntry>) -> Vec<ListEntry> {
    let mut merged: Vec<ListEntry> = Vec::new();
    let mut indexes = HashMap::new();
    for entry in entries {
        let first = entry.boxes.as_ref().map(|_| *indexes.entry(resolved(&entry.path)).or_insert(merged.len()));
        match first.and_then(|first| merged.get_mut(first)) {
            Some(first) => {
                first.boxes.get_or_insert_default().extend(entry.boxes.into_iter().flatten());
                first.notes.extend(entry.notes);
            }
            None => merged.push(entry),
        }
    }
    merged
}

fn parse_entries(text: &str, path: &Path) -> Result<Vec<ListEntry>> {
    let list: Arc<Path> = path.into();
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut entries = Vec::new();
    if text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) {
        let Members(pictures) = serde_json::from_str(text).map_err(|error| Error::invalid_file(error.to_string()))?;
        for (name, labels) in pictures {
            let mut entry = ListEntry::new(&list, format!("`{name}`"), parse_labels(&name, &labels, folder))?;
            for (notes, label) in entry.notes.iter_mut().zip(labels.as_array().into_iter().flatten()) {
                notes.class = label["class"].as_str().or(label["object"].as_str()).unwrap_or_default().into();
                notes.is_ignored = is_set(&label["ignore"]);
            }
            entries.push(entry);
        }
    } else {
        for (number, line) in filled_lines(text) {
            let is_comment = line.starts_with('#') && parse_line(line, folder).is_err();
            if !is_comment {
                entries.push(ListEntry::new(&list, format!("line {number}"), parse_line(line, folder))?);
            }
        }
    }
    ensure!(!entries.is_empty(), InvalidFile, "the list names no pictures");
    Ok(entries)
}

/// A picture and its boxes, or what is wrong with them.
type Parsed = std::result::Result<(PathBuf, Option<Vec<Rect>>), String>;

/// All members of a JSON object. A map would keep only the last of those that share a key.
struct Members(Vec<(String, Value)>);

impl<'de> Deserialize<'de> for Members {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> std::result::Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

fn parse_line(line: &str, folder: &Path) -> Parsed {
    // A name may hold spaces and even end in a number, so each word is tried as its last, the longest name first.
    const MOST_WORDS: usize = 64;
    let is_gap = |&(at, c): &(usize, char)| c.is_whitespace() && !line[..at].ends_with(char::is_whitespace);
    let ends: Vec<_> =
        line.char_indices().filter(is_gap).map(|(at, _)| at).take(MOST_WORDS).chain([line.len()]).collect();
    let numbers_from =
        |end: usize| line[end..].split_whitespace().map(|word| word.parse::<f64>().map_err(move |_| word));
    let likeliest = ends.iter().position(|&end| numbers_from(end).all(|number| number.is_ok())).unwrap_or(0);
    let named = |&end: &usize| Some((find_picture(&line[..end], folder).ok()?, end));
    let found = ends[likeliest..].iter().take(1).chain(ends.iter().rev()).find_map(named);
    let Some((path, end)) = found else {
        return find_picture(&line[..ends[likeliest]], folder).map(|path| (path, None));
    };

    let numbers: std::result::Result<Vec<_>, _> = numbers_from(end).collect();
    let numbers = numbers.map_err(|word| format!("`{word}` is not a number"))?;
    let Some((&count, numbers)) = numbers.split_first() else { return Ok((path, None)) };
    if count * 4.0 != numbers.len() as f64 || numbers.len() % 4 != 0 {
        let found = numbers.len();
        return Err(format!("the count of boxes is {count}, but {found} numbers follow it; a box is x y width height"));
    }
    Ok((path, Some(numbers.as_chunks().0.iter().copied().map(to_rect).collect::<std::result::Result<_, _>>()?)))
}

fn parse_labels(name: &str, labels: &Value, folder: &Path) -> Parsed {
    #[derive(Deserialize)]
    struct Label {
        r#box: [f64; 4],
    }
    let labels: Vec<Label> = Vec::deserialize(labels)
        .map_err(|error| format!(r#"{error}; labels are [{{"box": [x, y, width, height]}}, ...]"#))?;
    let boxes = labels.into_iter().map(|label| to_rect(label.r#box)).collect::<std::result::Result<_, _>>()?;
    Ok((find_picture(name, folder)?, Some(boxes)))
}

fn to_rect(numbers: [f64; 4]) -> std::result::Result<Rect, String> {
    let [x, y, width, height] = numbers;
    if !(numbers.iter().all(|number| number.abs() <= MAX_SIDE as f64) && width >= 1.0 && height >= 1.0) {
        return Err(format!("`{x} {y} {width} {height}` is not a box: x, y, width and height in pixels"));
    }
    // Edges are rounded, not sides, so that a box which ends at the picture's edge still does.
    let [left, top, right, bottom] = [x, y, x + width, y + height].map(|edge| edge.round() as i32);
    Ok(Rect::new(left, top, right - left, bottom - top))
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    /// Each entry's path from the list's folder, and its boxes.
    fn read(content: &[u8]) -> Result<Vec<(String, Option<Vec<Rect>>)>> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("my crops")).unwrap();
        for name in ["a.png", "my crops/né  2.png", "scan 5", "#1.png"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        std::fs::write(folder.path().join("list"), content).unwrap();
        let name = |path: &Path| path.strip_prefix(folder.path()).unwrap().to_string_lossy().replace('\\', "/");
        Ok(read_list(folder.path().join("list"))?.into_iter().map(|entry| (name(&entry.path), entry.boxes)).collect())
    }

    #[test]
    fn lists_are_read_as_people_write_them() {
        let text = "\u{feff}# faces\r\n\r\n a.png\t2  1 2 3 4\t5.0 6 7 8 \r\nmy crops\\né  2.png 0\r\n\"my crops/né  2.png\"\n\
                    scan 5 1 0 0 9 9\rscan 5\n#1.png";
        let expected = [
            ("a.png", Some(vec![Rect::new(1, 2, 3, 4), Rect::new(5, 6, 7, 8)])),
            ("my crops/né  2.png", Some(vec![])),
            ("my crops/né  2.png", None),
            ("scan 5", Some(vec![Rect::new(0, 0, 9, 9)])),
            ("scan 5", None),
            ("#1.png", None),
        ]
        .map(|(name, boxes)| (name.to_string(), boxes));
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let decomposed: String = text.nfd().collect();
        for content in [text.as_bytes(), &utf16, decomposed.as_bytes()] {
            assert_eq!(read(content).unwrap(), expected);
        }
        let latin1: Vec<u8> = text.chars().skip(1).map(|c| c as u8).collect();
        assert!(read(&latin1).unwrap_err().to_string().contains("list: this is not text in UTF-8"));
        let json = br#"{"a.png": [{"box": [1, 2, 3, 4]}, {"box": [5.2, 6, 7, 8], "name": "x"}]}"#;
        let key_twice = br#"{"a.png": [{"box": [1, 2, 3, 4]}], "a.png": [{"box": [5, 6, 7, 8]}]}"#;
        for content in [&json[..], key_twice, b"a.png 1 1 2 3 4\n./a.png 1 5 6 7 8"] {
            assert_eq!(read(content).unwrap(), expected[..1]);
        }
    }

    #[test]
    fn errors_name_the_line_and_the_cause() {
        for (line, cause) in [
            ("gone away.png 1 0 0 5 5", "gone away.png`"),
            ("a.png 2 0 0 5 5", "count of boxes is 2, but 4 numbers"),
            ("a.png 0.5 1 1", "count of boxes is 0.5"),
            ("a.png 1 0 0 five 5", "`five` is not a number"),
            ("a.png 1 0 0 0 5", "is not a box"),
            ("a.png 1 0.5 0.5 0.2 0.2", "is not a box"),
            ("a.png 1 NaN 0 5 1e99", "is not a box"),
        ] {
            let error = read(format!("a.png\r\n\r\n{line}").as_bytes()).unwrap_err().to_string();
            assert!(error.contains("list: line 3: ") && error.contains(cause), "{error}");
        }
        assert!(read(b"\n# nothing\n").unwrap_err().to_string().contains("no pictures"));
        assert!(read(b"\x89PNG\0").unwrap_err().to_string().contains("not text"));
    }
}
