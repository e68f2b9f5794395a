//! The little that is taken from EXIF, IPTC and XMP: which way is up, the colour space, and the credits that an output may keep.

use encoding_rs::{UTF_8, WINDOWS_1252};
use roxmltree::{Document, ParsingOptions};

use super::directory::{Directory, tag};
use super::orientation::Orientation;

pub(crate) const EXIF_PREFIX: &[u8] = b"Exif\0\0";
pub(crate) const DUBLIN_CORE: &str = "http://purl.org/dc/elements/1.1/";
pub(crate) const PHOTOSHOP: &str = "http://ns.adobe.com/photoshop/1.0/";
const XMP_TIFF: &str = "http://ns.adobe.com/tiff/1.0/";
/// Parsing recurses into each element, so this bounds the stack too.
const MAX_XMP_NODES: u32 = 3000;

/// What `--keep-metadata` keeps. Each is empty if the file does not say.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Credits {
    pub author: String,
    pub credit: String,
    pub copyright: String,
    pub caption: String,
    /// The year, month, day, hour, minute and second, as digits alone. The last three may be absent.
    pub date: String,
}

impl Credits {
    pub fn offer_date(&mut self, date: &str) {
        let digits: String = date.chars().filter(char::is_ascii_digit).take(14).collect();
        let starts_with_year = date.bytes().take(4).all(|byte| byte.is_ascii_digit()) && !digits.starts_with("0000");
        if starts_with_year && digits.len() >= 8 {
            offer(&mut self.date, &digits[..if digits.len() == 14 { 14 } else { 8 }]);
        }
    }
}

/// Fills an empty field. Control characters are dropped, since XML cannot hold them.
pub(super) fn offer(field: &mut String, text: &str) {
    if field.is_empty() {
        let is_text = |it: &char| {
            (!it.is_control() || it.is_ascii_whitespace() && *it != '\x0c') && !matches!(it, '\u{fffe}' | '\u{ffff}')
        };
        *field = text.chars().filter(is_text).collect::<String>().trim().into();
    }
}

/// Where several blocks give a value, the one that was added first counts.
#[derive(Clone, Default)]
pub(super) struct Metadata {
    pub exif_orientation: Option<Orientation>,
    xmp_orientation: Option<Orientation>,
    pub is_adobe_rgb: bool,
    pub credits: Credits,
}

impl Metadata {
    pub fn orientation(&self) -> Orientation {
        self.exif_orientation.or(self.xmp_orientation).unwrap_or(Orientation::UPRIGHT)
    }

    /// Some programs copy JPEG's prefix into formats that have none.
    pub fn add_exif(&mut self, exif: &[u8]) {
        if let Some(directory) = Directory::first(exif.strip_prefix(EXIF_PREFIX).unwrap_or(exif)) {
            self.add_directory(&directory);
        }
    }

    pub fn add_directory(&mut self, main: &Directory) {
        self.exif_orientation = self.exif_orientation.or(main.number(tag::ORIENTATION).and_then(Orientation::new));
        let text = |directory: &Directory, tag| {
            let bytes = directory.bytes(tag).unwrap_or_default();
            String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).into_owned()
        };
        offer(&mut self.credits.author, &text(main, tag::AUTHOR));
        offer(&mut self.credits.copyright, &text(main, tag::COPYRIGHT));
        offer(&mut self.credits.caption, &text(main, tag::CAPTION));
        if let Some(camera) = main.number(tag::EXIF_DIRECTORY).and_then(|offset| main.at(offset)) {
            self.credits.offer_date(&text(&camera, tag::DATE_TAKEN));
            let rules = camera.number(tag::INTEROPERABILITY_DIRECTORY).and_then(|offset| main.at(offset));
            self.is_adobe_rgb |= rules.is_some_and(|rules| text(&rules, tag::INTEROPERABILITY_RULE) == "R03");
        }
        self.credits.offer_date(&text(main, tag::DATE_CHANGED));
    }

    /// Takes records, each of which is a marker, two numbers that name it, a length and a value.
    pub fn add_iptc(&mut self, mut records: &[u8]) {
        let mut encoding = WINDOWS_1252;
        while let Some((&[0x1c, group, number, high, low], rest)) = records.split_first_chunk()
            && let Some((value, rest)) = rest.split_at_checked(u16::from_be_bytes([high, low]).into())
        {
            let text = encoding.decode_without_bom_handling(value).0;
            match (group, number) {
                (1, 90) if value == b"\x1b%G" => encoding = UTF_8,
                (2, 55) => self.credits.offer_date(&text),
                (2, 80) => offer(&mut self.credits.author, &text),
                (2, 110) => offer(&mut self.credits.credit, &text),
                (2, 116) => offer(&mut self.credits.copyright, &text),
                (2, 120) => offer(&mut self.credits.caption, &text),
                _ => {}
            }
            records = rest;
        }
    }

    pub fn add_xmp(&mut self, xmp: &[u8]) {
        let text = String::from_utf8_lossy(xmp);
        let options = ParsingOptions { nodes_limit: MAX_XMP_NODES, ..ParsingOptions::default() };
        let Ok(document) = Document::parse_with_options(text.trim_end_matches('\0'), options) else { return };
        let property = |namespace, name| xmp_values(&document, (namespace, name));
        let first = |namespace, name| property(namespace, name).first().copied().unwrap_or_default();
        self.xmp_orientation =
            self.xmp_orientation.or(first(XMP_TIFF, "Orientation").parse().ok().and_then(Orientation::new));
        offer(&mut self.credits.author, &property(DUBLIN_CORE, "creator").join("; "));
        offer(&mut self.credits.credit, first(PHOTOSHOP, "Credit"));
        offer(&mut self.credits.copyright, first(DUBLIN_CORE, "rights"));
        offer(&mut self.credits.caption, first(DUBLIN_CORE, "description"));
        self.credits.offer_date(first(PHOTOSHOP, "DateCreated"));
    }
}

/// A property is an attribute, or an element that holds a text or a list of them.
fn xmp_values<'a>(document: &'a Document, name: (&str, &str)) -> Vec<&'a str> {
    let values = document.descendants().find_map(|node| match node.attribute(name) {
        Some(value) => Some(vec![value]),
        None if node.has_tag_name(name) => {
            let texts = node.descendants().filter(|it| it.is_text()).filter_map(|it| it.text());
            Some(texts.map(str::trim).filter(|text| !text.is_empty()).collect())
        }
        None => None,
    });
    values.unwrap_or_default()
}
