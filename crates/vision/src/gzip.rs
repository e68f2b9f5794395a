//! OpenCV's files may be compressed with gzip.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use flate2::Compression;
use flate2::bufread::{GzEncoder, MultiGzDecoder};

use crate::error::ensure;
use crate::files::write_atomically;
use crate::{Error, Result};

const SIGNATURE: &[u8] = b"\x1f\x8b";

/// What `bytes` unpack to, within `limit`; or themselves, if they are not compressed.
pub(crate) fn unpacked(bytes: &[u8], limit: u64) -> Result<Cow<'_, [u8]>> {
    if !bytes.starts_with(SIGNATURE) {
        return Ok(bytes.into());
    }
    let mut content = Vec::new();
    let unpacked = MultiGzDecoder::new(bytes).take(limit + 1).read_to_end(&mut content);
    let length = unpacked.map_err(|cause| Error::invalid_file(format!("the gzip data is damaged: {cause}")))?;
    ensure!(length as u64 <= limit, InvalidFile, "it unpacks to over the limit of {} MB", limit >> 20);
    Ok(content.into())
}

pub(crate) fn is_gzip_name(path: &Path) -> bool {
    path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("gz"))
}

/// Writes `content` whole or not at all, and compressed if the name ends in `.gz`.
pub(crate) fn write_packed_if_named_so(path: &Path, content: &[u8]) -> Result<()> {
    if !is_gzip_name(path) {
        return write_atomically(path, content);
    }
    let mut packed = Vec::new();
    GzEncoder::new(content, Compression::default()).read_to_end(&mut packed).map_err(Error::io(path))?;
    write_atomically(path, &packed)
}
