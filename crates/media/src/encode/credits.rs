//! The metadata that an output may keep. It is written anew from its texts, so no other field can come along.

use super::directory::{FIRST_LINK, Fields, HEADER};
use crate::decode::directory::tag;
use crate::decode::metadata::{Credits, DUBLIN_CORE, PHOTOSHOP};
use crate::decode::orientation::Orientation;

impl Credits {
    pub(super) fn exif(&self, orientation: Option<Orientation>) -> Vec<u8> {
        let (mut file, mut fields) = (HEADER.to_vec(), Fields::default());
        orientation.iter().for_each(|it| fields.shorts(tag::ORIENTATION, &[it.code()]));
        self.add_fields(&mut fields, &mut file);
        fields.append_after(FIRST_LINK, &mut file);
        file
    }

    /// The date has a directory of its own, which is appended to `file`.
    pub(super) fn add_fields(&self, fields: &mut Fields, file: &mut Vec<u8>) {
        fields.text(tag::AUTHOR, &self.author);
        fields.text(tag::COPYRIGHT, &self.copyright);
        fields.text(tag::CAPTION, &self.caption);
        if !self.date.is_empty() {
            let mut camera = Fields::default();
            camera.text(tag::DATE_TAKEN, &punctuated(&format!("{:0<14}", self.date), "####:##:## ##:##:##"));
            fields.longs(tag::EXIF_DIRECTORY, &[camera.append(file).0]);
        }
    }

    pub(super) fn xmp(&self) -> String {
        let list = ("<rdf:Seq><rdf:li>", "</rdf:li></rdf:Seq>");
        let languages = (r#"<rdf:Alt><rdf:li xml:lang="x-default">"#, "</rdf:li></rdf:Alt>");
        let properties = [
            ("dc:creator", list, &self.author),
            ("dc:rights", languages, &self.copyright),
            ("dc:description", languages, &self.caption),
            ("photoshop:Credit", ("", ""), &self.credit),
            ("photoshop:DateCreated", ("", ""), &punctuated(&self.date, "####-##-##T##:##:##")),
        ];
        let mut xmp = format!(
            "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\
             <rdf:Description rdf:about=\"\" xmlns:dc=\"{DUBLIN_CORE}\" xmlns:photoshop=\"{PHOTOSHOP}\">"
        );
        for (name, (open, close), text) in properties.into_iter().filter(|(.., text)| !text.is_empty()) {
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            xmp += &format!("<{name}>{open}{text}{close}</{name}>");
        }
        xmp + "</rdf:Description></rdf:RDF></x:xmpmeta>"
    }
}

/// `pattern` with a digit for each `#`, as far as the digits go.
fn punctuated(digits: &str, pattern: &str) -> String {
    let mut digits = digits.chars().peekable();
    pattern.chars().map_while(|mark| if mark == '#' { digits.next() } else { digits.peek().map(|_| mark) }).collect()
}
