//! Parsing YAML that anyone may have written.

use std::collections::HashSet;

use serde::de::DeserializeOwned;

use crate::error::ensure;
use crate::{Error, Result};

/// The parser's time grows with the square of the depth. Real files need a few levels, and one for each list of texts.
const MAX_DEPTH: usize = 256;
/// Enough for the largest HOG detector. Each takes the parser a hundred bytes.
const MAX_VALUES: usize = 7_000_000;
/// Each is a copy of all that it names.
const MAX_ALIASES: usize = 4;

/// `kind` says what the file should be, for messages.
pub(crate) fn parse_yaml<T: DeserializeOwned>(text: &str, kind: &str) -> Result<T> {
    let (mut depth, mut least_depth, mut values) = (0_usize, 0, 0);
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1).max(least_depth),
            // A bracket in a text, a comment or a tag closes nothing, so those that are open now count as open for good.
            b'"' | b'\'' | b'#' | b'!' => least_depth = depth,
            b',' | b'\n' | b'\r' => values += 1,
            _ => continue,
        }
        ensure!(depth <= MAX_DEPTH, InvalidFile, "the YAML is nested too deeply");
    }
    let anchors: HashSet<_> = names_after('&', text).take(MAX_VALUES).collect();
    let aliases = names_after('*', text).filter(|name| anchors.contains(name)).count();
    ensure!(aliases <= MAX_ALIASES, InvalidFile, "the YAML has too many aliases: the limit is {MAX_ALIASES}");
    ensure!(
        values << aliases <= MAX_VALUES,
        InvalidFile,
        "the YAML is too large: the limit is {MAX_VALUES} values and lines"
    );
    serde_norway::from_str(text).map_err(|error| Error::invalid_file(format!("this is not {kind}: {error}")))
}

fn names_after(mark: char, text: &str) -> impl Iterator<Item = &str> {
    let ends_name = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    text.split(mark).skip(1).filter_map(move |rest| rest.split(ends_name).next()).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::testing::assert_fails;

    #[test]
    fn a_small_file_cannot_take_much_time_or_memory() {
        let parse = |text: &str| parse_yaml::<Value>(text, "a list");
        let usual = "train: &id001 [a]\nval: *id001\nrun: x && rm *.zip *b *b *b *b *b";
        assert_eq!(parse(usual).unwrap()["val"], json!(["a"]));
        for level in ["[", "[']',", "[\"]\",", "[ #]\n"] {
            assert_fails(parse(&level.repeat(100_000)), "nested too deeply");
        }
        assert_eq!(parse(&"- ['a', 'b']\n".repeat(200)).unwrap()[199], json!(["a", "b"]));
        assert_fails(parse("[&a [1, 1], &b [*a, *a, *a], [*b, *b, *b]]"), "too many aliases");
        assert_fails(parse(&format!("[&a [{}], *a, *a]", "1,".repeat(2_000_000))), "too large");
        assert_fails(parse("[1"), "this is not a list");
    }
}
