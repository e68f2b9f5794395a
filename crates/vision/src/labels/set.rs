//! Labelled pictures, whichever format they came in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::picture::LabelledPicture;
use super::{coco, lists};
use crate::error::ensure;
use crate::files::parse_file;
use crate::name::canonical;
use crate::text::decode_text;
use crate::{Error, Result};

/// The classes that a message lists.
const LISTED_CLASSES: usize = 20;

/// Pictures with their labels.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LabelSet {
    /// The folder or file that they were read from.
    pub source: PathBuf,
    /// Each picture once. One without labels has no objects.
    pub pictures: Vec<LabelledPicture>,
    /// Pictures of the folder that no label file speaks of. They may show the object, so they are left out.
    pub unlabelled: Vec<PathBuf>,
    /// Label files of the folder that are not used: their picture is missing, or it has another label file.
    pub unused: Vec<PathBuf>,
}

impl LabelSet {
    /// Reads a COCO file, or a [list](super::read_list), in which a path alone is a picture without objects.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let pictures = parse_file(path, coco::MAX_FILE_BYTES, |bytes| {
            let text = decode_text(bytes)?;
            if coco::is_coco(&text) {
                return coco::parse(&text, path);
            }
            let is_xml = text.trim_start().starts_with('<');
            ensure!(
                !is_xml,
                InvalidFile,
                "XML is read only as Pascal VOC, with a file for each photo; give their folder"
            );
            lists::parse_as_pictures(&text, path)
        })?;
        Ok(Self { source: path.into(), pictures, ..Self::default() })
    }

    /// The folder of the data set that a YOLO `data.yaml` describes.
    pub fn folder_of_yaml(path: &Path) -> Result<PathBuf> {
        super::yolo::root_of(path)
    }

    /// Each class, with its number of labels.
    pub fn classes(&self) -> BTreeMap<&str, usize> {
        let mut classes = BTreeMap::new();
        for mark in self.pictures.iter().flat_map(|picture| &picture.marks) {
            *classes.entry(mark.class.as_str()).or_default() += 1;
        }
        classes
    }

    /// How many labels are not ignored.
    pub fn objects(&self) -> usize {
        self.pictures.iter().map(LabelledPicture::objects).sum()
    }

    /// Keeps the labels of one class. Without a name, there must be no more than one. Case counts only if it has to.
    pub fn only(mut self, class: Option<&str>) -> Result<Self> {
        let classes = self.classes();
        let refuse = |cause: String| {
            let listed = classes.iter().take(LISTED_CLASSES).map(|(name, count)| format!("`{name:.40}` ({count})"));
            let more = if classes.len() > LISTED_CLASSES { ", and more" } else { "" };
            let listed = listed.collect::<Vec<_>>().join(", ");
            Error::InvalidOption(format!("{}: {cause}: {listed}{more}", self.source.display()))
        };
        let Some(wanted) = class.map(|class| canonical(class.trim())) else {
            return match classes.len() {
                0 | 1 => Ok(self),
                _ => Err(refuse("the labels have several classes, so name one".into())),
            };
        };
        if classes.keys().all(|class| class.is_empty()) {
            return Ok(self);
        }
        let alike: Vec<_> = classes.keys().filter(|class| class.to_lowercase() == wanted.to_lowercase()).collect();
        let chosen = match alike[..] {
            [only] => only.to_string(),
            _ if classes.contains_key(wanted.as_str()) => wanted,
            _ => return Err(refuse(format!("no label is of the class `{wanted:.40}`; the classes are"))),
        };
        self.pictures.iter_mut().for_each(|picture| picture.marks.retain(|mark| mark.class == chosen));
        Ok(self)
    }

    /// Takes out the pictures that the data set itself keeps for testing, if it also has some for training.
    ///
    /// Those are the ones under a folder called `val`, `valid`, `validation` or `test`, perhaps with a year after it.
    pub fn take_test_split(&mut self) -> Vec<LabelledPicture> {
        let is_in = |picture: &LabelledPicture, splits: &[&str]| {
            // If the source is a folder of labels alone, the pictures lie outside it.
            let paths = [picture.path.as_path(), picture.label_file()];
            let folders = paths.into_iter().find_map(|path| path.parent()?.strip_prefix(&self.source).ok());
            let mut names = folders.into_iter().flatten().map(|name| name.to_string_lossy().to_lowercase());
            names.any(|name| splits.contains(&name.trim_end_matches(|c: char| c.is_ascii_digit())))
        };
        if !self.pictures.iter().any(|picture| is_in(picture, &["train", "training"])) {
            return Vec::new();
        }
        let is_for_testing = |picture: &LabelledPicture| is_in(picture, &["val", "valid", "validation", "test"]);
        let (test, train) = std::mem::take(&mut self.pictures).into_iter().partition(is_for_testing);
        self.pictures = train;
        test
    }
}
