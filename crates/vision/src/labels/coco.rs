//! COCO: one JSON file with all of the pictures, classes and boxes. A box is x, y, width and height in pixels.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::paths::find_moved_picture;
use super::picture::{LabelledPicture, Mark, Units, fault, is_set};
use crate::error::ensure;
use crate::files::resolved;
use crate::{Error, Result};

/// The whole of COCO's own training set takes 450 MB.
pub(super) const MAX_FILE_BYTES: u64 = 1 << 30;

#[derive(Deserialize)]
struct Document {
    images: Vec<ImageRecord>,
    annotations: Vec<Annotation>,
    #[serde(default)]
    categories: Vec<Category>,
}

/// A number or a text; `7` and `"7"` are the same.
#[derive(Default, Deserialize, PartialEq, Eq, Hash)]
#[serde(from = "Value")]
struct Id(String);

impl From<Value> for Id {
    fn from(value: Value) -> Self {
        Self(value.as_str().map_or_else(|| value.to_string(), String::from))
    }
}

#[derive(Deserialize)]
struct ImageRecord {
    id: Id,
    file_name: String,
    width: Option<f64>,
    height: Option<f64>,
}

#[derive(Deserialize)]
struct Category {
    id: Id,
    name: String,
}

#[derive(Deserialize)]
struct Annotation {
    id: Option<Id>,
    image_id: Id,
    #[serde(default)]
    category_id: Id,
    bbox: [f64; 4],
    #[serde(default)]
    iscrowd: Value,
    #[serde(default)]
    ignore: Value,
}

pub(super) fn is_coco(text: &str) -> bool {
    text.trim_start().starts_with('{') && ["\"images\"", "\"annotations\""].iter().all(|key| text.contains(key))
}

pub(super) fn parse(text: &str, file: &Path) -> Result<Vec<LabelledPicture>> {
    let Document { images, annotations, categories } = serde_json::from_str(text)
        .map_err(|error| Error::invalid_file(format!("the COCO file is damaged: {error}")))?;
    ensure!(!images.is_empty(), InvalidFile, "the COCO file names no pictures");
    let (file, folders): (Arc<Path>, _) = (file.into(), picture_folders(file));
    let (mut pictures, mut by_id, mut by_path) = (Vec::new(), HashMap::new(), HashMap::new());
    for ImageRecord { id, file_name, width, height } in images {
        let place = format!("image {:.40}", id.0);
        let path = find_moved_picture(&file_name, &folders).map_err(|cause| fault(&place, cause))?;
        let index = *by_path.entry(resolved(&path)).or_insert(pictures.len());
        if by_id.insert(id, index).is_some_and(|other| other != index) {
            return Err(fault(&place, "two pictures have this id"));
        }
        if index == pictures.len() {
            let units = Units::stated(width, height);
            pictures.push(LabelledPicture { path, file: file.clone(), place: Some(place), units, marks: Vec::new() });
        }
    }
    let names: HashMap<_, _> = categories.into_iter().map(|category| (category.id, category.name)).collect();
    for (number, annotation) in (1..).zip(annotations) {
        let Annotation { id, image_id, category_id, bbox: [x, y, width, height], iscrowd, ignore } = annotation;
        let place =
            id.map_or_else(|| format!("annotation {number}"), |id| format!("the annotation with id {:.40}", id.0));
        let unknown = || fault(&place, format_args!("no image has the id {:.40}", image_id.0));
        let picture = &mut pictures[*by_id.get(&image_id).ok_or_else(unknown)?];
        let class = names.get(&category_id).unwrap_or(&category_id.0);
        let mark = Mark::new([x, y, x + width, y + height], class, is_set(&iscrowd) || is_set(&ignore), place.clone());
        picture.marks.push(mark.map_err(|cause| fault(&place, cause))?);
    }
    Ok(pictures)
}

/// Where the pictures of `annotations/instances_train.json` may lie: Roboflow's place first, then CVAT's and COCO's.
fn picture_folders(file: &Path) -> Vec<PathBuf> {
    let own = file.parent().unwrap_or(Path::new(""));
    let above = if own.file_name().is_some() { own.parent().unwrap_or(own).into() } else { own.join("..") };
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let split = stem.split_once('_').map_or(&*stem, |(_, split)| split);
    let within = |root: &Path| [root.join("images").join(split), root.join(split), root.join("images"), root.into()];
    let others = within(own).into_iter().chain(within(&above)).filter(|folder| folder != own && folder.is_dir());
    [own.into()].into_iter().chain(others).collect()
}
