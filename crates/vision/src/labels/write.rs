//! Detections as label files, to be corrected in a labelling tool.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::{Component, Path, PathBuf};

use serde_json::json;

use super::yolo::class_names;
use crate::detection::Detection;
use crate::error::ensure;
use crate::files::{resolved, write_atomically};
use crate::geometry::{Rect, Size};
use crate::name::{canonical, check_name};
use crate::text::decode_text;
use crate::{Error, Result};

/// A format that labels are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum LabelFormat {
    /// Pascal VOC: a folder with an XML file for each picture.
    Voc,
    /// A folder with a text file for each picture, and `classes.txt`.
    Yolo,
    /// One JSON file.
    Coco,
    /// One table, with a row for each box.
    Csv,
}

impl LabelFormat {
    /// COCO for a `.json` file, CSV for a `.csv` file, and otherwise VOC.
    pub fn for_path(path: &Path) -> Self {
        match path.extension().map(|suffix| suffix.to_string_lossy().to_ascii_lowercase()).as_deref() {
            Some("json") => Self::Coco,
            Some("csv") => Self::Csv,
            _ => Self::Voc,
        }
    }
}

/// What a detector found in one picture.
#[derive(Clone, Debug)]
pub struct FoundObjects {
    /// The picture's file.
    pub path: PathBuf,
    /// Its number, if it is a frame of a video or one of several pages. Only CSV can say so.
    pub frame: Option<u64>,
    /// Its upright size.
    pub size: Size,
    /// The objects.
    pub detections: Vec<Detection>,
}

/// Collects detections of one class, and writes them as labels.
#[derive(Debug)]
pub struct LabelWriter {
    destination: PathBuf,
    format: LabelFormat,
    class: String,
    overwrites: bool,
    pictures: Vec<FoundObjects>,
}

impl LabelWriter {
    /// `destination` is a folder for VOC and YOLO, and otherwise a file.
    ///
    /// Label files may hold hours of corrections, so none is replaced unless `overwrites` is set.
    pub fn new(destination: impl Into<PathBuf>, format: LabelFormat, class: &str, overwrites: bool) -> Result<Self> {
        check_name(class)?;
        ensure!(!class.contains(char::is_control), InvalidOption, "a class's name must be one line of text");
        let writer =
            Self { destination: destination.into(), format, class: class.into(), overwrites, pictures: vec![] };
        if writer.is_one_file() {
            writer.check_free(&writer.destination)?;
        } else {
            let (name, is_file) = (writer.destination.display(), writer.destination.is_file());
            ensure!(!is_file, InvalidOption, "{name}: this is a file, and {format} labels go in a folder");
        }
        Ok(writer)
    }

    /// Whether the destination is a file and not a folder.
    pub fn is_one_file(&self) -> bool {
        matches!(self.format, LabelFormat::Coco | LabelFormat::Csv)
    }

    /// Adds a picture. One without detections is written as a picture without objects.
    pub fn add(&mut self, picture: FoundObjects) -> Result<()> {
        ensure!(
            self.format == LabelFormat::Csv || picture.frame.is_none() && picture.path.is_file(),
            InvalidOption,
            "{}: {} labels are of files that hold one picture; for video and streams, write CSV",
            picture.path.display(),
            self.format
        );
        self.pictures.push(picture);
        Ok(())
    }

    /// Writes the labels, and returns the number of boxes. If a file is in the way, nothing is written.
    pub fn finish(self) -> Result<usize> {
        let files = match self.format {
            LabelFormat::Voc => self.one_for_each("xml", |picture| self.voc(picture))?,
            LabelFormat::Yolo => self.yolo_files()?,
            LabelFormat::Coco => {
                // Its paths start from its real folder, which is known only once that exists.
                create_folder_of(&self.destination)?;
                vec![(self.destination.clone(), self.coco())]
            }
            LabelFormat::Csv => vec![(self.destination.clone(), self.csv())],
        };
        files.iter().try_for_each(|(path, _)| self.check_free(path))?;
        for (path, text) in files {
            create_folder_of(&path)?;
            write_atomically(path, text.as_bytes())?;
        }
        Ok(self.pictures.iter().map(|picture| picture.detections.len()).sum())
    }

    fn check_free(&self, path: &Path) -> Result<()> {
        let is_taken = path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0);
        let advice = "choose another place, or ask to overwrite it";
        ensure!(self.overwrites || !is_taken, InvalidInput, "{}: this file exists; {advice}", path.display());
        Ok(())
    }

    /// A file for each picture, in the same folders below the destination as the pictures are below their own.
    fn one_for_each(&self, suffix: &str, text: impl Fn(&FoundObjects) -> String) -> Result<Vec<(PathBuf, String)>> {
        let paths: Vec<_> = self.pictures.iter().map(|picture| located(&picture.path)).collect();
        let destination = resolved(&self.destination);
        let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
        let shared = paths.first().and_then(|first| first.ancestors().skip(1).find(holds_all));
        let root = Some(&*destination).filter(holds_all).or(shared).unwrap_or(Path::new(""));
        let (mut files, mut owners) = (Vec::new(), HashMap::new());
        for (picture, path) in self.pictures.iter().zip(&paths) {
            let within = path.strip_prefix(root).unwrap_or(path).components();
            let within: PathBuf = within.filter(|part| matches!(part, Component::Normal(_))).collect();
            let file = self.destination.join(within).with_extension(suffix);
            match owners.insert(file.clone(), path) {
                None => files.push((file, text(picture))),
                Some(other) => {
                    let [file, a, b] = [&file, other, path].map(|path| path.display());
                    ensure!(other == path, InvalidInput, "{file}: the labels of both {a} and {b} would have this name");
                }
            }
        }
        Ok(files)
    }

    fn voc(&self, FoundObjects { path, size, detections, .. }: &FoundObjects) -> String {
        let path = located(path);
        let name_of = |path: &Path| escaped(&path.file_name().unwrap_or_default().to_string_lossy());
        let (folder, name) = (name_of(path.parent().unwrap_or(&path)), name_of(&path));
        let (path, class, Size { width, height }) = (escaped(&path.to_string_lossy()), escaped(&self.class), size);
        let mut xml = format!(
            "<annotation>\n\t<folder>{folder}</folder>\n\t<filename>{name}</filename>\n\t<path>{path}</path>\n\
             \t<size>\n\t\t<width>{width}</width>\n\t\t<height>{height}</height>\n\t\t<depth>3</depth>\n\t</size>\n\
             \t<segmented>0</segmented>\n"
        );
        for Detection { rect, .. } in detections {
            let (left, top, right, bottom) = (rect.x + 1, rect.y + 1, rect.right(), rect.bottom());
            xml += &format!(
                "\t<object>\n\t\t<name>{class}</name>\n\t\t<pose>Unspecified</pose>\n\t\t<truncated>0</truncated>\n\
                 \t\t<difficult>0</difficult>\n\t\t<bndbox>\n\t\t\t<xmin>{left}</xmin>\n\t\t\t<ymin>{top}</ymin>\n\
                 \t\t\t<xmax>{right}</xmax>\n\t\t\t<ymax>{bottom}</ymax>\n\t\t</bndbox>\n\t</object>\n"
            );
        }
        xml + "</annotation>\n"
    }

    /// A `classes.txt` that already names the class is kept, and gives the class its number.
    fn yolo_files(&self) -> Result<Vec<(PathBuf, String)>> {
        let legend = self.destination.join("classes.txt");
        let known = std::fs::read(&legend).unwrap_or_default();
        let (known, class) = (decode_text(&known).unwrap_or_default(), canonical(self.class.trim()));
        let number = class_names(&known).position(|name| name == class);
        let mut files = self.one_for_each("txt", |FoundObjects { size, detections, .. }| {
            let mut text = String::new();
            for Detection { rect, .. } in detections {
                let [x, y, width, height] = <[i32; 4]>::from(*rect).map(f64::from);
                let [x, width] = [x + width / 2.0, width].map(|pixels| pixels / size.width as f64);
                let [y, height] = [y + height / 2.0, height].map(|pixels| pixels / size.height as f64);
                writeln!(text, "{} {x:.6} {y:.6} {width:.6} {height:.6}", number.unwrap_or(0)).ok();
            }
            text
        })?;
        let is_clear = files.iter().all(|(file, _)| *file != legend);
        ensure!(is_clear, InvalidInput, "{}: a picture's labels would have this name", legend.display());
        files.extend(number.is_none().then(|| (legend, format!("{}\n", self.class))));
        Ok(files)
    }

    fn coco(&self) -> String {
        let destination = located(&self.destination);
        let (mut images, mut annotations) = (Vec::new(), Vec::new());
        for (id, FoundObjects { path, size, detections, .. }) in (1..).zip(&self.pictures) {
            let name = relative(&located(path), destination.parent().unwrap_or(&destination));
            images.push(json!({"id": id, "file_name": name, "width": size.width, "height": size.height}));
            for found in detections {
                annotations.push(json!({
                    "id": annotations.len() + 1, "image_id": id, "category_id": 1, "bbox": <[i32; 4]>::from(found.rect),
                    "area": found.rect.area(), "segmentation": [], "iscrowd": 0, "score": found.confidence(),
                }));
            }
        }
        let categories = [json!({"id": 1, "name": self.class, "supercategory": ""})];
        let document =
            json!({"info": {}, "licenses": [], "categories": categories, "images": images, "annotations": annotations});
        format!("{document}\n")
    }

    fn csv(&self) -> String {
        let mut table = String::from("source,frame,class,x,y,width,height,confidence\n");
        for FoundObjects { path, frame, detections, .. } in &self.pictures {
            let (source, class) = (cell(&path.to_string_lossy(), "./"), cell(&self.class, "'"));
            let frame = frame.map(|frame| frame.to_string()).unwrap_or_default();
            for found in detections {
                let Rect { x, y, width, height } = found.rect;
                writeln!(table, "{source},{frame},{class},{x},{y},{width},{height},{}", found.confidence()).ok();
            }
        }
        table
    }
}

fn create_folder_of(file: &Path) -> Result<()> {
    file.parent().map_or(Ok(()), |folder| std::fs::create_dir_all(folder).map_err(Error::io(folder)))
}

/// The absolute path of a file, through its real folder but under its own name, which may be a link's.
fn located(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
    resolved(file.parent().unwrap_or(&file)).join(file.file_name().unwrap_or_default())
}

/// The way from `folder` to `file`, with forward slashes. Both are absolute.
fn relative(file: &Path, folder: &Path) -> String {
    let shared = |(steps, above)| Some((steps, file.strip_prefix(above).ok()?));
    let Some((steps, within)) = folder.ancestors().enumerate().find_map(shared) else {
        return file.to_string_lossy().into();
    };
    "../".repeat(steps) + &within.iter().map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(char::is_control, " ")
}

/// `guard` goes before a text that a spreadsheet would take for a formula.
fn cell(text: &str, guard: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { guard } else { "" };
    let quote = if text.contains([',', '"', '\n', '\r']) { "\"" } else { "" };
    format!("{quote}{guard}{}{quote}", text.replace('"', "\"\""))
}
