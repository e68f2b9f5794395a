//! Pascal VOC: an XML file for each picture. Its pixels count from 1, and a box includes its last column and row.

use std::path::Path;

use roxmltree::Node;

use super::picture::{LabelledPicture, Mark, Units, fault};
use crate::Result;
use crate::error::ensure;
use crate::xml::parse_xml;

/// Tells labels from XML of another kind, such as a camera's notes on the photo.
pub(super) fn is_voc(text: &str) -> bool {
    text.contains("<annotation")
}

/// The labels in `file`, with the path that it gives for its picture, which is often stale.
pub(super) fn parse(text: &str, file: &Path) -> Result<LabelledPicture> {
    let xml = text.trim();
    let document = parse_xml(xml)?;
    let root = document.root_element();
    ensure!(
        !root.has_tag_name("annotations"),
        InvalidFile,
        "this is CVAT's own format, which is not read; export the labels as Pascal VOC, YOLO or COCO"
    );
    let mut line = 1 + text[..text.len() - text.trim_start().len()].matches('\n').count();
    let (mut marks, mut counted) = (Vec::new(), 0);
    for object in root.children().filter(|node| node.has_tag_name("object")) {
        line += xml[counted..object.range().start].matches('\n').count();
        counted = object.range().start;
        let place = format!("line {line}");
        marks.push(mark_of(object, place.clone()).map_err(|cause| fault(&place, cause))?);
    }
    let side = |name| number_of(child(root, "size")?, name);
    let path = text_of(root, "path").or(text_of(root, "filename")).unwrap_or_default().into();
    let units = Units::stated(side("width"), side("height"));
    Ok(LabelledPicture { path, file: file.into(), place: None, units, marks })
}

fn mark_of(object: Node, place: String) -> std::result::Result<Mark, String> {
    let bounds = child(object, "bndbox").ok_or("this <object> has no <bndbox>")?;
    let edge = |name| number_of(bounds, name).ok_or(format!("this <object> has no number in <{name}>"));
    // A box that was dragged up or to the left can have its corners swapped.
    let span = |a: f64, b: f64| if a <= b { (a - 1.0, b) } else { (b - 1.0, a) };
    let ((left, right), (top, bottom)) = (span(edge("xmin")?, edge("xmax")?), span(edge("ymin")?, edge("ymax")?));
    let is_difficult = text_of(object, "difficult").is_some_and(|it| it == "1" || it.eq_ignore_ascii_case("true"));
    Mark::new([left, top, right, bottom], text_of(object, "name").unwrap_or_default(), is_difficult, place)
}

fn child<'a, 'i>(parent: Node<'a, 'i>, name: &str) -> Option<Node<'a, 'i>> {
    parent.children().find(|node| node.has_tag_name(name))
}

fn text_of<'a>(parent: Node<'a, '_>, name: &str) -> Option<&'a str> {
    child(parent, name)?.text().map(str::trim)
}

fn number_of(parent: Node, name: &str) -> Option<f64> {
    text_of(parent, name)?.parse().ok()
}
