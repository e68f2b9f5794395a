//! The files of `cv2.HOGDescriptor`, in XML, YAML or JSON.

use std::io::Read;
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use serde_json::{Map, Value, json};

use super::parameters::Parameters;
use crate::error::ensure;
use crate::files::{check_replaceable, parse_file};
use crate::geometry::{Rect, Size};
use crate::gzip::{is_gzip_name, unpacked, write_packed_if_named_so};
use crate::text::{decode_text, legible_text};
use crate::xml::parse_xml;
use crate::yaml::parse_yaml;
use crate::{Error, Result};

pub(super) const MAX_FILE_BYTES: u64 = 128 << 20;
const TYPE: &str = "opencv-object-detector-hog";
const SIZE_KEYS: [&str; 4] = ["winSize", "blockSize", "blockStride", "cellSize"];
const DETECTOR_KEY: &str = "SVMDetector";
/// Kestrel's own, which OpenCV passes over.
const OBJECT_KEY: &str = "objectBox";

/// What such a file holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OpenCvFile {
    /// How descriptors are made.
    pub parameters: Parameters,
    /// The weights and perhaps a bias; or nothing, if the file only describes.
    pub coefficients: Vec<f32>,
    /// The most scales that OpenCV searches.
    pub max_levels: usize,
    /// The object's box within the window, if Kestrel wrote the file.
    pub object: Option<Rect>,
}

impl OpenCvFile {
    /// With OpenCV's usual 64 scales.
    pub fn new(parameters: &Parameters, coefficients: &[f32]) -> Self {
        Self { parameters: parameters.clone(), coefficients: coefficients.into(), max_levels: 64, object: None }
    }

    /// Reads the entry called `name`, or else the first.
    pub fn load(path: impl AsRef<Path>, name: Option<&str>) -> Result<Self> {
        parse_file(path.as_ref(), MAX_FILE_BYTES, |bytes| Self::from_bytes(bytes, name))
    }

    /// Like [`Self::load`], from memory.
    pub fn from_bytes(bytes: &[u8], name: Option<&str>) -> Result<Self> {
        let bytes = unpacked(bytes, MAX_FILE_BYTES)?;
        let entries = entries_of(decode_text(&bytes)?.trim())?;
        let entry = match name {
            Some(name) => {
                entries.get(name).ok_or_else(|| Error::invalid_file(format!("it has no entry called `{name}`")))?
            }
            None => entries.values().next().unwrap_or(&Value::Null),
        };
        ensure!(!entry[SIZE_KEYS[0]].is_null(), InvalidFile, "this is not a HOG file: it has no {}", SIZE_KEYS[0]);

        let [window, block, block_stride, cell] =
            SIZE_KEYS.map(|key| whole_numbers(entry, key).map(|[width, height]| Size::new(width, height)));
        let number = |key: &str, default: f64| numbers(entry, key).map(|list| list.first().copied().unwrap_or(default));
        let parameters = Parameters {
            window: window?,
            block: block?,
            block_stride: block_stride?,
            cell: cell?,
            bins: whole_numbers::<1>(entry, "nbins")?[0],
            sigma: Some(number("winSigma", 0.0)?).filter(|&sigma| sigma > 0.0),
            clip: number("L2HysThreshold", Parameters::default().clip)?,
            gamma: number("gammaCorrection", 0.0)? != 0.0,
            signed: number("signedGradient", 0.0)? != 0.0,
        };
        parameters.check().map_err(|error| Error::invalid_file(error.to_string()))?;
        let coefficients = Vec::from_iter(numbers(entry, DETECTOR_KEY)?.into_iter().map(|number| number as f32));
        let mut file = Self::new(&parameters, &coefficients);
        file.max_levels = number("nlevels", file.max_levels as f64)? as usize;
        if !entry[OBJECT_KEY].is_null() {
            let [x, y, width, height] = whole_numbers(entry, OBJECT_KEY)?.map(|number| number as i32);
            file.object = Some(Rect::new(x, y, width, height));
        }
        Ok(file)
    }

    /// Writes XML or JSON if the name says so, and otherwise YAML. A file that is no HOG file is never replaced.
    pub fn save(&self, path: impl AsRef<Path>, name: Option<&str>) -> Result<()> {
        let (path, name) = (path.as_ref(), name.unwrap_or("hog"));
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
        ensure!(is_name, InvalidOption, "an entry's name is a letter and then letters, digits, `_` or `-`");
        self.parameters.check()?;
        check_replaceable(path, "a HOG file", |_| Self::load(path, None).is_ok())?;
        let fields = self.fields().into_iter();
        let text = match suffix_of(path).as_str() {
            "xml" => {
                let lines =
                    fields.map(|(key, numbers)| format!("  <{key}>{}</{key}>\n", wrapped(&numbers, " ", "\n    ")));
                let (lines, root): (String, _) = (lines.collect(), "opencv_storage");
                format!("<?xml version=\"1.0\"?>\n<{root}>\n<{name} type_id=\"{TYPE}\">\n{lines}</{name}>\n</{root}>\n")
            }
            "json" => {
                let lines: String =
                    fields.map(|(key, list)| format!(",\n    \"{key}\": {}", bracketed(&list))).collect();
                format!("{{\n  \"{name}\": {{\n    \"type_id\": \"{TYPE}\"{lines}\n  }}\n}}\n")
            }
            _ => {
                let lines: String = fields.map(|(key, list)| format!("   {key}: {}\n", bracketed(&list))).collect();
                format!("%YAML:1.0\n---\n{name}: !!{TYPE}\n{lines}")
            }
        };
        write_packed_if_named_so(path, text.as_bytes())
    }

    /// Each key, with its numbers as text.
    fn fields(&self) -> Vec<(&'static str, Vec<String>)> {
        let Parameters { window, block, block_stride, cell, bins, clip, gamma, signed, .. } = self.parameters;
        let whole = |numbers: &[usize]| Vec::from_iter(numbers.iter().map(usize::to_string));
        let sizes = [window, block, block_stride, cell].map(|size| whole(&[size.width, size.height]));
        let mut fields = Vec::from_iter(SIZE_KEYS.into_iter().zip(sizes));
        fields.extend([
            ("nbins", whole(&[bins])),
            ("derivAperture", whole(&[1])),
            ("winSigma", vec![format!("{:.16e}", self.parameters.resolved_sigma())]),
            ("histogramNormType", whole(&[0])),
            ("L2HysThreshold", vec![format!("{clip:.16e}")]),
            ("gammaCorrection", whole(&[gamma.into()])),
            ("nlevels", whole(&[self.max_levels])),
            ("signedGradient", whole(&[signed.into()])),
            (OBJECT_KEY, self.object.into_iter().flat_map(<[i32; 4]>::from).map(|it| it.to_string()).collect()),
            (DETECTOR_KEY, self.coefficients.iter().map(|value| format!("{value:.8e}")).collect()),
        ]);
        fields.retain(|(_, numbers)| !numbers.is_empty());
        fields
    }
}

fn wrapped(numbers: &[String], gap: &str, line_break: &str) -> String {
    numbers.chunks(6).map(|line| line.join(gap)).collect::<Vec<_>>().join(line_break)
}

fn bracketed(numbers: &[String]) -> String {
    if let [only] = numbers { only.clone() } else { format!("[ {} ]", wrapped(numbers, ", ", ",\n       ")) }
}

/// In lower case, and before any `.gz`.
fn suffix_of(path: &Path) -> String {
    let path = if is_gzip_name(path) { &path.with_extension("") } else { path };
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

pub(super) fn is_named_for_opencv(path: &Path) -> bool {
    ["xml", "yml", "yaml", "json"].contains(&suffix_of(path).as_str())
}

pub(super) fn starts_like_one(start: &[u8]) -> bool {
    let mut inflated = Vec::new();
    // The start of a packed file ends too soon, and what came before that is enough.
    MultiGzDecoder::new(start).take(1 << 16).read_to_end(&mut inflated).ok();
    let text = legible_text(if inflated.is_empty() { start } else { &inflated });
    text.contains(TYPE) || SIZE_KEYS.iter().all(|key| text.contains(key))
}

/// The entries at the top of the file. In XML, each field is the text of its numbers.
fn entries_of(text: &str) -> Result<Map<String, Value>> {
    if text.starts_with('<') {
        let document = parse_xml(text)?;
        let entries = document.root_element().children().filter(|node| node.is_element()).map(|entry| {
            let fields = entry.children().filter(|node| node.is_element()).map(|field| {
                let texts = field.children().filter(|node| node.is_text()).filter_map(|node| node.text());
                (field.tag_name().name().into(), json!(texts.collect::<Vec<_>>().join(" ")))
            });
            (entry.tag_name().name().into(), Value::Object(fields.collect()))
        });
        return Ok(entries.collect());
    }
    // OpenCV's first line is not YAML. JSON is.
    let yaml = if text.starts_with("%YAML") { &text[text.find(['\r', '\n']).unwrap_or(text.len())..] } else { text };
    parse_yaml(yaml, "a whole HOG file")
}

/// The list is empty if the key is absent.
fn numbers(entry: &Value, key: &str) -> Result<Vec<f64>> {
    let numbers = match &entry[key] {
        Value::Null => Some(Vec::new()),
        Value::String(text) => text.split_whitespace().map(|word| word.parse().ok()).collect(),
        Value::Array(items) => items.iter().map(Value::as_f64).collect(),
        other => other.as_f64().or(other.as_bool().map(f64::from)).map(|number| vec![number]),
    };
    numbers.ok_or_else(|| Error::invalid_file(format!("{key} holds something other than numbers")))
}

fn whole_numbers<const COUNT: usize>(entry: &Value, key: &str) -> Result<[usize; COUNT]> {
    let is_whole = |number: &f64| (0.0..1e9).contains(number) && number.fract() == 0.0;
    let numbers = <[f64; COUNT]>::try_from(numbers(entry, key)?).ok().filter(|all| all.iter().all(is_whole));
    let numbers = numbers.ok_or_else(|| Error::invalid_file(format!("{key} must hold {COUNT} whole numbers")))?;
    Ok(numbers.map(|number| number as usize))
}
