//! Pairing the pictures of a folder with their label files.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::paths::find_picture;
use super::picture::LabelledPicture;
use super::set::LabelSet;
use super::{coco, voc, yolo};
use crate::Result;
use crate::error::ensure;
use crate::files::{parse_file, resolved};
use crate::name::canonical;
use crate::text::{decode_text, legible_text};

const MAX_LABEL_BYTES: u64 = 64 << 20;
const PICTURE_FOLDERS: [&str; 3] = ["images", "JPEGImages", "Images"];
const LABEL_FOLDERS: [&str; 4] = ["labels", "Annotations", "annotations", "Labels"];

/// The folder of photos that goes with a folder of labels, such as `set/images/train` for `set/labels/train`.
pub fn photos_beside(labels: &Path) -> Option<PathBuf> {
    counterparts(labels, &LABEL_FOLDERS, &PICTURE_FOLDERS).into_iter().find(|folder| folder.is_dir())
}

/// `path` with the last of its folders that has one of the names `from` renamed to each of `to`.
fn counterparts(path: &Path, from: &[&str], to: &[&str]) -> Vec<PathBuf> {
    let Ok(path) = std::path::absolute(path) else { return Vec::new() };
    let is_named = |folder: &&Path| folder.file_name().is_some_and(|name| from.iter().any(|known| name == *known));
    let Some(folder) = path.ancestors().find(is_named) else { return Vec::new() };
    let within = path.strip_prefix(folder).unwrap_or(&path);
    to.iter().map(|name| folder.with_file_name(name).components().chain(within.components()).collect()).collect()
}

impl LabelSet {
    /// The labels of the `pictures` under `folder`, whose `other_files` are no pictures. It is empty if they have none.
    ///
    /// A VOC or YOLO file has its picture's name. It lies beside it, or in `Annotations` or `labels` where the picture
    /// is in `JPEGImages` or `images`, or anywhere among the other files. Failing those, COCO files are read.
    pub fn in_folder(folder: &Path, pictures: &[PathBuf], other_files: &[PathBuf]) -> Result<Self> {
        let mut set = Self { source: folder.into(), ..Self::default() };
        set.pictures = read_namesakes(pictures, &LabelFiles::new(pictures, other_files))?;

        let used: HashSet<_> = set.pictures.iter().map(|picture| resolved(&picture.file)).collect();
        let mut labelled: HashSet<_> = set.pictures.iter().map(|picture| resolved(&picture.path)).collect();
        let left = |suffix| {
            other_files
                .iter()
                .filter(move |file| has_suffix(file, suffix))
                .filter(|file| !used.contains(&resolved(file)))
        };
        // A VOC file that was saved away from its picture, or renamed, says itself where the picture is.
        for file in left("xml") {
            let Some(labels) = read_voc(file)? else { continue };
            match find_picture(&labels.path.to_string_lossy(), file.parent().unwrap_or(folder)) {
                Ok(path) if labelled.insert(resolved(&path)) => set.pictures.push(LabelledPicture { path, ..labels }),
                Ok(_) | Err(_) => set.unused.push(file.clone()),
            }
        }
        // These belong to no picture, so one that cannot be read, such as a huge log, is no error.
        set.unused.extend(left("txt").filter(|file| is_yolo_file(file).unwrap_or(false)).cloned());
        if set.pictures.is_empty() {
            for file in left("json") {
                let (new, repeated): (Vec<_>, Vec<_>) =
                    read_json(file)?.into_iter().partition(|picture| labelled.insert(resolved(&picture.path)));
                set.pictures.extend(new);
                set.unused.extend((!repeated.is_empty()).then(|| file.clone()));
            }
        }
        set.unlabelled = pictures.iter().filter(|picture| !labelled.contains(&resolved(picture))).cloned().collect();
        Ok(set)
    }
}

/// The labels of the pictures that have a VOC or YOLO file of their own name.
fn read_namesakes(pictures: &[PathBuf], files: &LabelFiles) -> Result<Vec<LabelledPicture>> {
    // Text files may be captions. They are taken for labels, the empty ones too, once one of them looks like labels.
    let mut verdicts = pictures.iter().filter_map(|picture| files.of(picture, "txt")).map(|file| is_yolo_file(&file));
    let has_yolo = verdicts.find(|verdict| !matches!(verdict, Ok(false))).unwrap_or(Ok(false))?;
    let (mut labelled, mut legends) = (Vec::new(), yolo::Legends::default());
    for picture in pictures {
        let voc = files.of(picture, "xml").map(|file| read_voc(&file)).transpose()?.flatten();
        match (voc, files.of(picture, "txt").filter(|_| has_yolo)) {
            (Some(labels), _) => labelled.push(LabelledPicture { path: picture.clone(), ..labels }),
            (None, Some(file)) => labelled.push(read_yolo(&file, picture, legends.of(&file)?)?),
            (None, None) => {}
        }
    }
    Ok(labelled)
}

/// Finds the label file that has a picture's name.
struct LabelFiles<'a> {
    /// The files that share a name without its suffix.
    by_stem: HashMap<String, Vec<&'a Path>>,
    pictures_by_stem: HashMap<String, usize>,
}

impl<'a> LabelFiles<'a> {
    fn new(pictures: &[PathBuf], other_files: &'a [PathBuf]) -> Self {
        let mut files = Self { by_stem: HashMap::new(), pictures_by_stem: HashMap::new() };
        other_files.iter().for_each(|file| files.by_stem.entry(stem_of(file)).or_default().push(file));
        pictures.iter().for_each(|picture| *files.pictures_by_stem.entry(stem_of(picture)).or_default() += 1);
        files
    }

    fn of(&self, picture: &Path, suffix: &str) -> Option<PathBuf> {
        let (beside, stem) = (picture.with_extension(suffix), stem_of(picture));
        let namesakes = self.by_stem.get(&stem).into_iter().flatten().filter(|file| has_suffix(file, suffix));
        let elsewhere = || match namesakes.collect::<Vec<_>>()[..] {
            [only] if self.pictures_by_stem[&stem] == 1 => Some(only.to_path_buf()),
            _ => None,
        };
        let apart = counterparts(&beside, &PICTURE_FOLDERS, &LABEL_FOLDERS);
        let is_legend = |file: &PathBuf| yolo::NAME_FILES.iter().any(|name| file.ends_with(name));
        [beside].into_iter().chain(apart).find(|file| file.is_file()).or_else(elsewhere).filter(|it| !is_legend(it))
    }
}

fn stem_of(path: &Path) -> String {
    canonical(&path.file_stem().unwrap_or_default().to_string_lossy())
}

fn has_suffix(path: &Path, suffix: &str) -> bool {
    path.extension().unwrap_or(OsStr::new("")).eq_ignore_ascii_case(suffix)
}

fn is_yolo_file(file: &Path) -> Result<bool> {
    parse_file(file, MAX_LABEL_BYTES, |bytes| Ok(yolo::is_yolo(&legible_text(bytes))))
}

fn read_yolo(file: &Path, picture: &Path, legend: &yolo::Legend) -> Result<LabelledPicture> {
    parse_file(file, MAX_LABEL_BYTES, |bytes| yolo::parse(&decode_text(bytes)?, file, picture, legend))
}

/// `None` for XML that holds no labels.
fn read_voc(file: &Path) -> Result<Option<LabelledPicture>> {
    parse_file(file, MAX_LABEL_BYTES, |bytes| {
        voc::is_voc(&legible_text(bytes)).then(|| voc::parse(&decode_text(bytes)?, file)).transpose()
    })
}

/// The pictures of a COCO file, or none for JSON that holds no labels.
fn read_json(file: &Path) -> Result<Vec<LabelledPicture>> {
    parse_file(file, coco::MAX_FILE_BYTES, |bytes| {
        let text = legible_text(bytes);
        if coco::is_coco(&text) {
            return coco::parse(&decode_text(bytes)?, file);
        }
        ensure!(
            !["\"shapes\"", "\"coordinates\""].iter().any(|key| text.contains(key)),
            InvalidFile,
            "these labels are LabelMe's or Create ML's, which are not read; save them as Pascal VOC, YOLO or COCO"
        );
        Ok(Vec::new())
    })
}
