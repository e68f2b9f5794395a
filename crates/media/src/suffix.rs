//! The suffixes of file names.

use std::path::Path;

/// The suffixes of the pictures that can be written. HEIC and AVIF need the system's libheif.
pub const PICTURE_SUFFIXES: &[&str] = &[
    "png", "jpg", "jpeg", "webp", "tif", "tiff", "bmp", "gif", "pgm", "ppm", "pnm", "pbm", "pam", "apng", "jpe",
    "jfif", "mpo", "dib", "heic", "heif", "hif", "avif",
];

/// Those of pictures that cannot be written.
const OTHER_PICTURE_SUFFIXES: &[&str] = &["jp2", "j2k", "j2c", "jpf", "jpx", "jxl"];

/// In lower case; empty if there is none.
pub(crate) fn suffix_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Whether its suffix, in any case, is one of `suffixes`.
pub(crate) fn has_suffix(path: &Path, suffixes: &[&str]) -> bool {
    suffixes.contains(&suffix_of(path).as_str())
}

pub(crate) fn is_picture_suffix(suffix: &str) -> bool {
    PICTURE_SUFFIXES.contains(&suffix) || OTHER_PICTURE_SUFFIXES.contains(&suffix)
}
