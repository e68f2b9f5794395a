//! Both of OpenCV's XML formats for cascades, as leniently as OpenCV reads them.

use roxmltree::Node as Element;

use super::model::{Child, Model, Node, Split, Stage, Tree};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::text::legible_text;
use crate::xml::{check_depth, is_self_closing, parse_shallow_xml};
use crate::{Error, Result};

const ROOT: &str = "opencv_storage";

pub(super) fn parse(bytes: &[u8]) -> Result<Model> {
    // Bytes that are not UTF-8 are no error here: OpenCV passes over them in comments, such as a Latin-1 copyright sign.
    let xml = strict_xml(&legible_text(bytes))?;
    let document = parse_shallow_xml(&xml)?;
    match items(document.root_element()).next() {
        Some(cascade) if find(cascade, "stageType").is_some() => current_format(cascade),
        Some(cascade) if find(cascade, "size").is_some() => old_format(cascade),
        _ => Err(Error::invalid_file("this OpenCV file is not a cascade")),
    }
}

/// The root element alone, on its own line numbers.
///
/// Drops comments, which often hold `--` or come before the declaration, and whatever surrounds the root.
fn strict_xml(text: &str) -> Result<String> {
    ensure!(!text.trim_start_matches('\u{feff}').trim().is_empty(), InvalidFile, "the file is empty");
    let (mut xml, mut rest, mut depth) = (String::with_capacity(text.len()), text, 0);
    let keep_lines = |xml: &mut String, dropped: &str| xml.extend(dropped.matches('\n'));
    while let Some(start) = rest.find('<') {
        let (before, markup) = rest.split_at(start);
        let is_comment = markup.starts_with("<!--");
        let end = if is_comment { markup.find("-->").map(|at| at + 3) } else { markup.find('>').map(|at| at + 1) };
        let Some(end) = end else { break };
        let tag = &markup[..end];
        rest = &markup[end..];
        if depth > 0 {
            xml += before
        } else {
            keep_lines(&mut xml, before)
        }
        if tag[1..].starts_with(['!', '?']) || depth == 0 && !tag[1..].starts_with(ROOT) {
            keep_lines(&mut xml, tag);
            xml.push(' ');
            continue;
        }
        ensure!(
            !tag[1..].contains('<'),
            InvalidFile,
            "the XML is damaged: line {} has a stray `<`",
            xml.lines().count()
        );
        xml += tag;
        if tag.starts_with("</") {
            depth -= 1;
        } else if !is_self_closing(&tag[..tag.len() - 1]) {
            depth += 1;
        }
        check_depth(depth)?;
        if depth == 0 {
            return Ok(xml);
        }
    }
    ensure!(depth == 0, InvalidFile, "the cascade is cut short: it ends before </{ROOT}>");
    let is_yaml = text.starts_with("%YAML");
    ensure!(!is_yaml, InvalidFile, "this is OpenCV's YAML format, and cascades are read only from its XML");
    let is_page = text.to_ascii_lowercase().contains("<html");
    ensure!(!is_page, InvalidFile, "this is a web page, not a cascade; download the raw XML file");
    Err(Error::invalid_file(format!("this is not an OpenCV cascade: it has no <{ROOT}> element")))
}

fn problem(element: Element, cause: impl std::fmt::Display) -> Error {
    let line = element.document().text_pos_at(element.range().start).row;
    Error::invalid_file(format!("line {line}: <{}> {cause}", element.tag_name().name()))
}

fn items<'a, 'i>(element: Element<'a, 'i>) -> impl Iterator<Item = Element<'a, 'i>> {
    element.children().filter(Element::is_element)
}

fn find<'a, 'i>(element: Element<'a, 'i>, name: &str) -> Option<Element<'a, 'i>> {
    items(element).find(|item| item.has_tag_name(name))
}

fn field<'a, 'i>(element: Element<'a, 'i>, name: &str) -> Result<Element<'a, 'i>> {
    find(element, name).ok_or_else(|| problem(element, format_args!("has no <{name}>")))
}

fn numbers(element: Element) -> Result<Vec<f64>> {
    let number = |word: &str| {
        // OpenCV writes `.Nan`, `.Inf` and `-.Inf`.
        let special = || word.replacen('.', "", 1).parse().ok().filter(|value: &f64| !value.is_finite());
        word.parse()
            .ok()
            .or_else(special)
            .ok_or_else(|| problem(element, format_args!("has `{word:.20}`, not a number")))
    };
    element.text().unwrap_or_default().split_whitespace().map(number).collect()
}

fn exactly<const N: usize>(element: Element) -> Result<[f64; N]> {
    let wrong_count = |found: Vec<f64>| problem(element, format_args!("has {} numbers, not {N}", found.len()));
    numbers(element)?.try_into().map_err(wrong_count)
}

fn real(element: Element, name: &str) -> Result<f32> {
    exactly(field(element, name)?).map(|[value]| value as f32)
}

fn integer<T: TryFrom<i64>>(element: Element, value: f64) -> Result<T> {
    let whole = (value as i64 as f64 == value).then(|| T::try_from(value as i64).ok());
    whole.flatten().ok_or_else(|| problem(element, format_args!("has {value:?} where an index or size belongs")))
}

fn index(element: Element) -> Result<usize> {
    integer(element, exactly::<1>(element)?[0])
}

fn rect(element: Element, values: &[f64]) -> Result<Rect> {
    let at = |index: usize| integer(element, values[index]);
    Ok(Rect::new(at(0)?, at(1)?, at(2)?, at(3)?))
}

fn haar_feature(feature: Element, threshold: f32) -> Result<Split> {
    let weighted = |item| exactly::<5>(item).and_then(|values| Ok((rect(item, &values)?, values[4] as f32)));
    let rects = items(field(feature, "rects")?).take(4).map(weighted).collect::<Result<_>>()?;
    let tilted = find(feature, "tilted").map(index).transpose()?.is_some_and(|flag| flag != 0);
    Ok(Split::Haar { rects, tilted, threshold })
}

fn lbp_feature(feature: Element) -> Result<Split> {
    let cell = field(feature, "rect")?;
    Ok(Split::Lbp { cell: rect(cell, &exactly::<4>(cell)?)?, subset: [0; 8] })
}

fn current_format(cascade: Element) -> Result<Model> {
    let word = |name| field(cascade, name).map(|element| element.text().unwrap_or_default().trim().trim_matches('"'));
    let (stage_type, feature_type) = (word("stageType")?, word("featureType")?);
    ensure!(stage_type == "BOOST", InvalidFile, "the stage type is `{stage_type:.20}`, not BOOST");
    let is_lbp = feature_type == "LBP";
    ensure!(
        is_lbp || feature_type == "HAAR",
        InvalidFile,
        "`{feature_type:.20}` features are not supported, only HAAR and LBP"
    );

    let feature = |feature| if is_lbp { lbp_feature(feature) } else { haar_feature(feature, 0.0) };
    let features = items(field(cascade, "features")?).map(feature).collect::<Result<Vec<_>>>()?;
    let stage = |stage| {
        let trees = items(field(stage, "weakClassifiers")?).map(|tree| current_tree(tree, &features, is_lbp));
        Ok(Stage { threshold: real(stage, "stageThreshold")?, trees: trees.collect::<Result<_>>()? })
    };
    let mut stages = items(field(cascade, "stages")?).map(stage).collect::<Result<Vec<_>>>()?;
    number_stump_leaves(&mut stages);
    Ok(Model { window: Size::new(index(field(cascade, "width")?)?, index(field(cascade, "height")?)?), stages })
}

/// In a cascade of stumps alone, OpenCV does not look at the child fields.
fn number_stump_leaves(stages: &mut [Stage]) {
    if stages.iter().flat_map(|stage| &stage.trees).all(|tree| tree.nodes.len() == 1) {
        for tree in stages.iter_mut().flat_map(|stage| &mut stage.trees) {
            tree.nodes[0].children = [Child::Leaf(0), Child::Leaf(1)];
        }
    }
}

fn current_tree(tree: Element, features: &[Split], is_lbp: bool) -> Result<Tree> {
    let list = field(tree, "internalNodes")?;
    let (values, node_length) = (numbers(list)?, if is_lbp { 11 } else { 4 });
    if values.is_empty() || !values.len().is_multiple_of(node_length) {
        return Err(problem(list, format_args!("has {} numbers; a node has {node_length}", values.len())));
    }
    let child = |value| {
        let child: i32 = integer(list, value)?;
        Ok::<_, Error>(if child > 0 { Child::Node(child as usize) } else { Child::Leaf(child.unsigned_abs() as usize) })
    };
    let node = |values: &[f64]| {
        let absent = || problem(list, format_args!("uses feature {}, but there are {}", values[2], features.len()));
        let mut split = features.get(integer::<usize>(list, values[2])?).ok_or_else(absent)?.clone();
        match &mut split {
            Split::Haar { threshold, .. } => *threshold = values[3] as f32,
            Split::Lbp { subset, .. } => {
                for (word, &value) in subset.iter_mut().zip(&values[3..]) {
                    *word = integer::<i64>(list, value)? as u32;
                }
            }
        }
        Ok(Node { split, children: [child(values[0])?, child(values[1])?] })
    };
    let leaves = numbers(field(tree, "leafValues")?)?.into_iter().map(|leaf| leaf as f32).collect();
    Ok(Tree { nodes: values.chunks(node_length).map(node).collect::<Result<_>>()?, leaves })
}

fn old_format(cascade: Element) -> Result<Model> {
    let size = field(cascade, "size")?;
    let [width, height] = exactly(size)?;
    let stage = |stage| {
        let trees = items(field(stage, "trees")?).map(old_tree).collect::<Result<_>>()?;
        Ok(Stage { threshold: real(stage, "stage_threshold")?, trees })
    };
    let stages = items(field(cascade, "stages")?).map(stage).collect::<Result<_>>()?;
    Ok(Model { window: Size::new(integer(size, width)?, integer(size, height)?), stages })
}

fn old_tree(element: Element) -> Result<Tree> {
    let mut tree = Tree { nodes: Vec::new(), leaves: Vec::new() };
    for node in items(element) {
        let mut split = haar_feature(field(node, "feature")?, real(node, "threshold")?)?;
        if let Split::Haar { rects, .. } = &mut split
            && matches!(rects[..], [_, _, (_, weight)] if weight.abs() < f32::EPSILON)
        {
            rects.pop();
        }
        let mut child = |leaf_name, node_name| match find(node, leaf_name) {
            Some(_) => {
                tree.leaves.push(real(node, leaf_name)?);
                Ok(Child::Leaf(tree.leaves.len() - 1))
            }
            None => index(field(node, node_name)?).map(Child::Node),
        };
        let children = [child("left_val", "left_node")?, child("right_val", "right_node")?];
        tree.nodes.push(Node { split, children });
    }
    Ok(tree)
}
