//! Turning the bytes of a user's file into text.

use std::borrow::Cow;

use crate::Result;
use crate::error::ensure;

/// The text in `bytes`: UTF-8, or UTF-16 after a byte-order mark. Anything else is an error that says so.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        InvalidFile,
        "this is not text in UTF-8, or in UTF-16 with a byte-order mark; if it is text, save it as UTF-8"
    );
    Ok(text)
}

/// As much of the text as can be made out. It tells what kind of file one is that [`decode_text`] may refuse.
pub(crate) fn legible_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Each line with its number from 1, whether lines end as on Unix, Windows or an old Mac.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The [numbered lines](numbered_lines) that are not blank, trimmed.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Joining files leaves a byte-order mark at the start of each part, or DOS's mark at the end.
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a');
    let lines = numbered_lines(text).map(move |(number, line)| (number, line.trim_matches(is_blank)));
    lines.filter(|(_, line)| !line.is_empty())
}
