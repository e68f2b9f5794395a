//! Finding the picture that a label file names.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// Tries each way of spelling `name`, from `folder` and then from the working folder.
pub(super) fn find_picture(name: &str, folder: &Path) -> std::result::Result<PathBuf, String> {
    let unquoted = ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(name);
    let with_slashes = unquoted.replace('\\', "/");
    // A list and a file system can store an accent in different ways.
    let [composed, decomposed]: [String; 2] = [with_slashes.nfc().collect(), with_slashes.nfd().collect()];
    let spellings = [name, unquoted, &with_slashes, &composed, &decomposed];
    let mut paths = [folder, Path::new("")].into_iter().flat_map(|from| spellings.map(|name| from.join(name)));
    paths.find(|path| path.is_file()).ok_or_else(|| {
        let shown: String = folder.join(&with_slashes).to_string_lossy().chars().take(300).collect();
        format!("there is no file `{}`", shown.replace(char::is_control, " "))
    })
}

/// Looks in each of `folders`. A path of another machine is tried without more and more of its folders.
pub(super) fn find_moved_picture(name: &str, folders: &[PathBuf]) -> std::result::Result<PathBuf, String> {
    const MOST_FOLDERS: usize = 32;
    let tails = name.match_indices(['/', '\\']).take(MOST_FOLDERS).map(|(at, _)| &name[at + 1..]);
    let mut tries = [name].into_iter().chain(tails).flat_map(|name| folders.iter().map(move |folder| (name, folder)));
    let plain = tries.clone().map(|(name, folder)| folder.join(name)).find(|path| path.is_file());
    let respelt = || tries.find_map(|(name, folder)| find_picture(name, folder).ok());
    plain.or_else(respelt).map_or_else(|| find_picture(name, &folders[0]), Ok)
}
