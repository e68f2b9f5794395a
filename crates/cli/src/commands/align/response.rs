//! What `--response` names.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use kestrel_cv::registration::Response;

use crate::session::Session;

const MAX_TABLE_BYTES: u64 = 1 << 16;

pub fn response(curve: &Path, session: &Session) -> Result<Response> {
    let name = curve.to_string_lossy();
    if name.eq_ignore_ascii_case("srgb") {
        return Ok(Response::Srgb);
    }
    if let Ok(gamma) = name.parse() {
        return Ok(Response::Gamma(gamma));
    }
    session.protect(curve);
    let mut bytes = Vec::new();
    std::fs::File::open(curve)
        .and_then(|file| file.take(MAX_TABLE_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("{name}: a response is srgb, a gamma or a file, and this cannot be read"))?;
    let response = Response::Table(parse_table(&bytes).with_context(|| name.to_string())?);
    // A wrong table is a fault of the file, not of the command line.
    response.check().map_err(|error| anyhow!("{name}: {error}"))?;
    Ok(response)
}

/// Numbers with spaces, commas, semicolons or line ends between them, and `#` before a comment. Lines of text may
/// come first, and each number may stand beside its pixel value.
fn parse_table(bytes: &[u8]) -> Result<Vec<f64>> {
    if bytes.len() as u64 > MAX_TABLE_BYTES {
        bail!("a response table can have at most {MAX_TABLE_BYTES} bytes");
    }
    // Numbers are ASCII, so dropping zero bytes reads UTF-16 too.
    let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let body = marks.iter().find_map(|mark| bytes.strip_prefix(*mark)).unwrap_or(bytes);
    let text = String::from_utf8_lossy(body).replace('\0', "").replace("\r\n", "\n");
    let (mut values, mut passed_over) = (Vec::new(), String::new());
    for (index, line) in text.split(['\n', '\r']).enumerate() {
        let words =
            line.split('#').take(1).flat_map(|line| line.split(|c: char| c.is_whitespace() || ",;\"[]".contains(c)));
        let numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse::<f64>().map_err(|_| word));
        match numbers.collect::<Result<Vec<_>, _>>() {
            Ok(numbers) => values.extend(numbers),
            Err(word) if values.is_empty() => {
                passed_over = format!("; line {} was passed over for `{word:.20}`", index + 1)
            }
            Err(word) => bail!("line {}: `{word:.20}` is not a number", index + 1),
        }
    }
    let column = |first: usize| values.iter().skip(first).step_by(2).copied();
    if let Some(index) = (0..2).find(|&first| values.len() == 512 && column(first).eq((0..256).map(f64::from))) {
        return Ok(column(1 - index).collect());
    }
    if values.len() != 256 {
        bail!(
            "a response table needs 256 numbers, alone or each beside its pixel value, with `.` as the decimal point; \
             this has {}{passed_over}",
            values.len()
        );
    }
    Ok(values)
}
