//! YOLO: a text file for each picture. A line is a class's number, then a box's centre and size as shares of the picture.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::picture::{LabelledPicture, Mark, Units, fault};
use crate::files::parse_file;
use crate::name::canonical;
use crate::text::{decode_text, filled_lines};
use crate::{Error, Result};

/// Where Ultralytics, Roboflow, labelImg and CVAT name the classes.
pub(super) const NAME_FILES: [&str; 7] =
    ["classes.txt", "data.yaml", "data.yml", "dataset.yaml", "obj.names", "classes.names", "_darknet.labels"];
/// The names lie in the labels' folder, or as far above it as `set/` is above `set/labels/train/`.
const SEARCHED_FOLDERS: usize = 3;
const MAX_NAME_FILE_BYTES: u64 = 4 << 20;
/// A box may overhang its picture, but a larger share than this is a count of pixels.
const LARGEST_SHARE: f64 = 2.0;

/// What a data set says of its label files.
#[derive(Default)]
pub(super) struct Legend {
    names: BTreeMap<u64, String>,
    /// Whether keypoints follow each box. Otherwise a long line is an outline.
    has_keypoints: Option<bool>,
}

#[derive(Deserialize)]
struct DataYaml {
    path: Option<PathBuf>,
    #[serde(default)]
    names: Value,
    kpt_shape: Option<Value>,
}

fn parse_yaml(bytes: &[u8]) -> Result<DataYaml> {
    crate::yaml::parse_yaml(&decode_text(bytes)?, "the YAML of a YOLO data set")
}

/// The folder that the file's `path` leads to, or else its own: an export's paths are those of another machine.
pub(super) fn root_of(yaml: &Path) -> Result<PathBuf> {
    let folder = yaml.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let stated = parse_file(yaml, MAX_NAME_FILE_BYTES, parse_yaml)?.path.map(|path| folder.join(path));
    Ok(stated.filter(|root| root.is_dir() && !folder.join("images").is_dir()).unwrap_or_else(|| folder.into()))
}

/// The names in a file such as `classes.txt`, in the order of their numbers.
pub(super) fn class_names(text: &str) -> impl Iterator<Item = String> {
    filled_lines(text).map(|(_, name)| canonical(name))
}

impl Legend {
    fn load(path: &Path) -> Result<Self> {
        parse_file(path, MAX_NAME_FILE_BYTES, |bytes| {
            if !path.extension().is_some_and(|suffix| suffix == "yaml" || suffix == "yml") {
                let names = (0..).zip(class_names(&decode_text(bytes)?)).collect();
                return Ok(Self { names, has_keypoints: None });
            }
            let yaml = parse_yaml(bytes)?;
            let text = |name: Value| name.as_str().map_or_else(|| name.to_string(), String::from);
            let names = match yaml.names {
                Value::Array(names) => (0..).zip(names.into_iter().map(text)).collect(),
                Value::Object(names) => {
                    names.into_iter().filter_map(|(number, name)| Some((number.parse().ok()?, text(name)))).collect()
                }
                _ => BTreeMap::new(),
            };
            Ok(Self { names, has_keypoints: Some(yaml.kpt_shape.is_some()) })
        })
    }
}

/// The legend of each folder of label files, read once.
#[derive(Default)]
pub(super) struct Legends(HashMap<PathBuf, Legend>);

impl Legends {
    pub fn of(&mut self, label_file: &Path) -> Result<&Legend> {
        let folder = label_file.parent().unwrap_or(Path::new(""));
        if !self.0.contains_key(folder) {
            let absolute = std::path::absolute(label_file).map_err(Error::io(label_file))?;
            let folders = absolute.ancestors().skip(1).take(SEARCHED_FOLDERS);
            let mut files =
                folders.flat_map(|folder| NAME_FILES.map(|name| folder.join(name))).filter(|file| file.is_file());
            let mut legend = files.next().map_or_else(|| Ok(Legend::default()), |file| Legend::load(&file))?;
            // A plain list of names says nothing of keypoints.
            if legend.has_keypoints.is_none() {
                legend.has_keypoints = files.find_map(|file| Legend::load(&file).ok()?.has_keypoints);
            }
            self.0.insert(folder.into(), legend);
        }
        Ok(&self.0[folder])
    }
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    filled_lines(text).filter(|(_, line)| !line.starts_with('#'))
}

/// Tells labels from other text that may lie beside a picture, such as a caption.
pub(super) fn is_yolo(text: &str) -> bool {
    let words = || lines(text).take(1).flat_map(|(_, line)| line.split_whitespace());
    words().count() >= 5 && words().all(|word| number(word).is_ok())
}

pub(super) fn parse(text: &str, file: &Path, picture: &Path, legend: &Legend) -> Result<LabelledPicture> {
    let marks = lines(text).map(|(number, line)| {
        let place = format!("line {number}");
        mark_of(line, legend, place.clone()).map_err(|cause| fault(&place, cause))
    });
    let marks = marks.collect::<Result<_>>()?;
    Ok(LabelledPicture { path: picture.into(), file: file.into(), place: None, units: Units::Shares, marks })
}

/// Some tools write a decimal comma where the user's language has one.
fn number(word: &str) -> std::result::Result<f64, String> {
    word.replacen(',', ".", 1).parse().map_err(|_| format!("`{word:.40}` is not a number"))
}

fn mark_of(line: &str, legend: &Legend, place: String) -> std::result::Result<Mark, String> {
    const FORM: &str = "a label is a class's number, then the box's centre x, centre y, width and height from 0 to 1";
    let numbers = line.split_whitespace().map(number).collect::<std::result::Result<Vec<_>, _>>();
    let numbers = numbers.map_err(|cause| format!("{cause}; {FORM}"))?;
    let (class, shares) = match numbers.split_first() {
        Some((&class, shares)) if shares.len() >= 4 && class >= 0.0 && class.fract() == 0.0 => (class as u64, shares),
        _ => return Err(FORM.into()),
    };
    // One number more than the box or the outline needs is a detector's confidence.
    let is_outline = shares.len() >= 6 && legend.has_keypoints != Some(true);
    let shares = &shares[..if is_outline { shares.len() / 2 * 2 } else { 4 }];
    if let Some(share) = shares.iter().find(|share| share.is_nan() || share.abs() > LARGEST_SHARE) {
        return Err(format!("{share} is not a share of the picture; {FORM}"));
    }
    let edges = if is_outline {
        let bound = |axis: usize, pick: fn(f64, f64) -> f64| shares[axis..].iter().copied().step_by(2).reduce(pick);
        [bound(0, f64::min), bound(1, f64::min), bound(0, f64::max), bound(1, f64::max)].map(Option::unwrap_or_default)
    } else {
        let (x, y, across, down) = (shares[0], shares[1], shares[2] / 2.0, shares[3] / 2.0);
        [x - across, y - down, x + across, y + down]
    };
    Mark::new(edges, legend.names.get(&class).unwrap_or(&class.to_string()), false, place)
}
