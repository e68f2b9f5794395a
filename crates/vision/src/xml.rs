//! Parsing XML that anyone may have written.

use roxmltree::Document;

use crate::error::ensure;
use crate::{Error, Result};

/// Real files nest up to 11 deep. The parser recurses, so the depth is checked first.
const MAX_DEPTH: usize = 32;
/// The largest cascade has fewer tags and attributes. Each takes the parser twenty times its bytes.
const MAX_ITEMS: usize = 5_000_000;

pub(crate) fn parse_xml(xml: &str) -> Result<Document<'_>> {
    check_depth(depth_of(xml))?;
    parse_shallow_xml(xml)
}

/// For XML that has been through [`check_depth`] already.
pub(crate) fn parse_shallow_xml(xml: &str) -> Result<Document<'_>> {
    let items = xml.bytes().filter(|byte| matches!(byte, b'<' | b'=')).count();
    ensure!(items <= MAX_ITEMS, InvalidFile, "the XML is too large: the limit is {MAX_ITEMS} tags and attributes");
    Document::parse(xml).map_err(|error| Error::invalid_file(format!("the XML is damaged: {error}")))
}

pub(crate) fn check_depth(depth: usize) -> Result<()> {
    ensure!(depth <= MAX_DEPTH, InvalidFile, "the XML is nested too deeply");
    Ok(())
}

/// How deeply the elements of `xml` nest, or more.
fn depth_of(xml: &str) -> usize {
    let (mut rest, mut depth, mut deepest) = (xml, 0_usize, 0);
    while let Some((_, markup)) = rest.split_once('<') {
        // These may hold what looks like an end tag.
        let opaque = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")]
            .into_iter()
            .find_map(|(start, end)| Some(markup.strip_prefix(start)?.split_once(end).map_or("", |(_, after)| after)));
        rest = opaque.unwrap_or(markup);
        let tag = &markup[..markup.find(['<', '>']).unwrap_or(markup.len())];
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if opaque.is_none() && !is_self_closing(tag) {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// Whether a tag, given up to its first `>`, closes its own element. That `>` may lie within an attribute's value.
pub(crate) fn is_self_closing(tag: &str) -> bool {
    let open_quote = |open: Option<char>, letter: char| match open {
        None if matches!(letter, '"' | '\'') => Some(letter),
        Some(quote) if letter == quote => None,
        _ => open,
    };
    tag.ends_with('/') && tag.chars().fold(None, open_quote).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_many_items_are_refused_before_memory_is_taken() {
        let xml = format!("<a{}/>", " b=''".repeat(MAX_ITEMS));
        assert!(parse_xml(&xml).is_err_and(|error| error.to_string().contains("too large")));
    }

    #[test]
    fn comments_hide_no_depth() {
        assert_eq!(depth_of("<?xml?><a><b/><c x='/>'><!-- </c> --><![CDATA[</c>]]><d></d></c></a>"), 3);
    }

    #[test]
    fn quotes_neither_add_depth_nor_hide_it() {
        assert_eq!(depth_of(&r#"<point x="1" name="it's"/>"#.repeat(99)), 0);
        assert_eq!(depth_of(&r#"<a b="'" c='/>'>"#.repeat(99)), 99);
    }
}
