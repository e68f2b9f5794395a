//! Photos whose labels lie in a file each, as labelImg and similar tools save them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use roxmltree::{Document, Node};

use super::lists::{ListEntry, Parsed, to_rect};
use crate::error::ensure;
use crate::files::parse_file;
use crate::text::decode_text;
use crate::{Error, Result};

const MAX_LABEL_BYTES: u64 = 64 << 20;
/// Real files nest 5 deep. The XML parser recurses, so the depth is checked first.
const MAX_DEPTH: usize = 32;

/// The photos among `pictures` that have a Pascal VOC file, with their boxes. It is empty for a folder of plain crops.
///
/// A label file lies beside its picture, or in a folder such as `Annotations` beside one named `JPEGImages` or
/// `images`. Labels in another format, or of several classes, are an error: the photos must not be taken for crops.
pub fn labelled_photos(pictures: &[PathBuf]) -> Result<Vec<ListEntry>> {
    let mut entries = Vec::new();
    let mut classes = BTreeSet::new();
    for picture in pictures {
        if let Some(entry) = label_files(picture, "xml").find_map(|file| read_voc(&file, picture, &mut classes)) {
            let entry = entry?;
            if classes.len() > 1 {
                let names: Vec<_> = classes.iter().map(|class| format!("`{class:.40}`")).collect();
                return Err(entry.error(format_args!(
                    "the labels have several classes ({}), and a cascade finds one; give a list of one class's boxes",
                    names.join(", ")
                )));
            }
            entries.push(entry);
        }
    }
    if entries.is_empty() {
        pictures.iter().try_for_each(|picture| refuse_other_labels(picture))?;
    }
    Ok(entries)
}

/// The files with this suffix that may hold the labels of `picture`.
fn label_files(picture: &Path, suffix: &str) -> impl Iterator<Item = PathBuf> {
    let beside = picture.with_extension(suffix);
    let holds_photos = |folder: &&Path| folder.file_name().is_some_and(|name| name == "JPEGImages" || name == "images");
    let photos = beside.ancestors().skip(1).take(2).find(holds_photos);
    let apart = photos.into_iter().flat_map(|photos| {
        let within = beside.strip_prefix(photos).unwrap_or(&beside);
        ["Annotations", "annotations", "labels"].map(|labels| photos.with_file_name(labels).join(within))
    });
    [beside.clone()].into_iter().chain(apart).filter(|file| file.is_file()).collect::<Vec<_>>().into_iter()
}

/// `None` for XML of another kind, such as a camera's notes on the photo.
fn read_voc(file: &Path, picture: &Path, classes: &mut BTreeSet<String>) -> Option<Result<ListEntry>> {
    let entry = parse_file(file, MAX_LABEL_BYTES, |bytes| {
        let text = decode_text(bytes)?;
        if !text.contains("<annotation") {
            return Ok(None);
        }
        ensure!(depth_of(&text) <= MAX_DEPTH, InvalidFile, "the XML is nested too deeply for labels");
        let document = Document::parse(text.trim())
            .map_err(|error| Error::invalid_file(format!("the XML is damaged: {error}")))?;
        let objects = || document.root_element().children().filter(|node| node.has_tag_name("object"));
        classes.extend(objects().filter_map(|object| text_of(object, "name")).map(String::from));
        let boxes: std::result::Result<_, _> = objects().map(corners_of).map(|corners| to_rect(corners?)).collect();
        let parsed: Parsed = boxes.map(|boxes| (picture.into(), Some(boxes)));
        let name = picture.file_name().unwrap_or_default().display();
        ListEntry::new(&file.into(), format!("the labels of `{name}`"), parsed).map(Some)
    });
    entry.transpose()
}

/// How deeply the elements of `xml` nest, counting generously.
fn depth_of(xml: &str) -> usize {
    let depths = xml.split('<').skip(1).scan(0_usize, |depth, markup| {
        let tag = markup.split('>').next().unwrap_or(markup);
        let is_empty = tag.ends_with('/') && !tag.contains(['"', '\'']);
        if tag.starts_with('/') {
            *depth = depth.saturating_sub(1);
        } else if !is_empty && !tag.starts_with(['?', '!']) {
            *depth += 1;
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn text_of<'a>(parent: Node<'a, '_>, name: &str) -> Option<&'a str> {
    parent.children().find(|node| node.has_tag_name(name))?.text().map(str::trim)
}

/// An object's box as x, y, width and height.
fn corners_of(object: Node) -> std::result::Result<[f64; 4], String> {
    let bounds = object.children().find(|node| node.has_tag_name("bndbox")).ok_or("an <object> has no <bndbox>")?;
    let edge = |name| {
        text_of(bounds, name)
            .and_then(|text| text.parse::<f64>().ok())
            .ok_or(format!("a <bndbox> has no number <{name}>"))
    };
    let [left, top, right, bottom] = [edge("xmin")?, edge("ymin")?, edge("xmax")?, edge("ymax")?];
    Ok([left, top, right - left, bottom - top])
}

/// Fails if `picture` has labels in the format of YOLO, LabelMe or Create ML.
fn refuse_other_labels(picture: &Path) -> Result<()> {
    let is_yolo = |text: &str| {
        let words: Vec<_> = text.trim().lines().take(1).flat_map(str::split_whitespace).collect();
        words.len() >= 5 && words.iter().all(|word| word.parse::<f64>().is_ok())
    };
    let is_json_labels = |text: &str| ["\"shapes\"", "\"coordinates\""].iter().any(|key| text.contains(key));
    for file in label_files(picture, "txt").chain(label_files(picture, "json")) {
        parse_file(&file, MAX_LABEL_BYTES, |bytes| {
            ensure!(
                !decode_text(bytes).is_ok_and(|text| is_yolo(&text) || is_json_labels(&text)),
                InvalidFile,
                "these labels show that the folder holds whole photos and not crops, but their format is not read; \
                 save them as Pascal VOC, or give a list of the pictures and their boxes"
            );
            Ok(())
        })?;
    }
    Ok(())
}
