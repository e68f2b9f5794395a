//! Where each input's result goes. No two outputs get one name.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::guard::{InputGuard, is_folder_output, names_a_folder};
use super::inputs::Input;
use crate::decode::format::Format;
use crate::encode::check_writable;
use crate::suffix::has_suffix;
use crate::{Error, PICTURE_SUFFIXES, Result, Source, VIDEO_SUFFIXES};

/// One input, and where its result goes.
#[derive(Debug)]
#[non_exhaustive]
pub struct Task {
    /// The picture or video.
    pub source: Source,
    /// The file to write, if any.
    pub output: Option<PathBuf>,
}

pub(super) fn plan(
    inputs: Vec<Input>,
    names: &[PathBuf],
    output: Option<&Path>,
    guard: &InputGuard,
) -> Result<Vec<Task>> {
    let mut folder = output.filter(|path| is_folder_job(names, path)).map(OutputFolder::new).transpose()?;
    let task = |Input { source, relative }| {
        let output = folder.as_mut().map(|it| it.place(&relative, &source)).or(output.map(Path::to_path_buf));
        match &output {
            Some(path) if source.is_video() => guard.check_video_output(path)?,
            Some(path) => guard.check_picture_output(path)?,
            None => {}
        }
        Ok(Task { source, output })
    };
    inputs.into_iter().map(task).collect()
}

/// Whether `output` is a folder with a file for each of the inputs that `names` stand for.
pub(crate) fn is_folder_job(names: &[PathBuf], output: &Path) -> bool {
    names.len() > 1 || names.iter().any(|name| name.is_dir()) || is_folder_output(output)
}

/// Makes the folder that `path` is to be in.
pub fn make_parent(path: &Path) -> Result<()> {
    let Some(folder) = path.parent() else { return Ok(()) };
    let explained =
        |cause: std::io::Error| std::io::Error::new(cause.kind(), format!("cannot make the folder: {cause}"));
    std::fs::create_dir_all(folder).map_err(explained).map_err(Error::io(folder))
}

/// Gives each input a name of its own in an output folder.
struct OutputFolder {
    folder: PathBuf,
    /// For each name that is taken, as [`comparable`] gives it, the last number that was added to it.
    taken: HashMap<String, u64>,
}

impl OutputFolder {
    fn new(folder: &Path) -> Result<Self> {
        let looks_like_file = has_suffix(folder, PICTURE_SUFFIXES) || has_suffix(folder, VIDEO_SUFFIXES);
        if !names_a_folder(folder) && (looks_like_file || folder.exists() || folder.as_os_str() == "-") {
            return Err(Error::usage(format!(
                "{}: there are several pictures to write, so -o must be a folder",
                folder.display()
            )));
        }
        Ok(Self { folder: folder.into(), taken: HashMap::new() })
    }

    /// `relative` within the folder, with a suffix added if its own cannot be written and a number if it is taken.
    fn place(&mut self, relative: &Path, source: &Source) -> PathBuf {
        let keeps_suffix =
            if source.is_video() { has_suffix(relative, VIDEO_SUFFIXES) } else { check_writable(relative).is_ok() };
        let (stem, suffix) = match relative.extension().filter(|_| keeps_suffix) {
            Some(suffix) => (relative.with_extension(""), suffix.to_string_lossy()),
            None => (relative.into(), usual_suffix(source).into()),
        };
        let name = |number: u64| {
            let mut name = OsString::from(&stem);
            name.push(if number == 1 { format!(".{suffix}") } else { format!("-{number}.{suffix}") });
            name
        };
        // Going on from the last number keeps many inputs of one name from taking quadratic time.
        let plain = comparable(&name(1));
        let mut number = self.taken.get(&plain).map_or(1, |last| last + 1);
        while self.taken.contains_key(&comparable(&name(number))) {
            number += 1;
        }
        self.taken.insert(comparable(&name(number)), 1);
        self.taken.insert(plain, number);
        self.folder.join(name(number))
    }
}

/// Many file systems ignore case, and how an accent is stored.
fn comparable(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase().nfc().collect()
}

/// The suffix of the format that is most like the source's, of those that can always be written.
fn usual_suffix(source: &Source) -> &'static str {
    match source.picture_format() {
        None if source.is_video() => "mkv",
        Some(Format::Jpeg | Format::Heic | Format::Avif) => "jpg",
        Some(Format::Gif) => "gif",
        Some(Format::WebP) => "webp",
        Some(Format::Tiff) => "tif",
        Some(Format::Png | Format::Bmp | Format::Pnm | Format::Jpeg2000) | None => "png",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Kind;

    fn places(names: impl IntoIterator<Item = &'static str>) -> Vec<PathBuf> {
        let mut folder = OutputFolder { folder: PathBuf::new(), taken: HashMap::new() };
        names
            .into_iter()
            .map(|name| folder.place(Path::new(name), &Source::new(name.into(), Kind::PictureFile)))
            .collect()
    }

    #[test]
    fn names_that_a_file_system_may_confuse_get_numbers() {
        let given = ["a-2.jpg", "a.jpg", "A.JPG", "a-3.jpg", "\u{e9}.png", "e\u{301}.png"];
        let expected = ["a-2.jpg", "a.jpg", "A-3.JPG", "a-3-2.jpg", "\u{e9}.png", "e\u{301}-2.png"];
        assert_eq!(places(given), expected.map(PathBuf::from));
    }

    /// Trying every earlier number would take billions of steps here.
    #[test]
    fn many_inputs_may_have_one_name() {
        assert_eq!(places(std::iter::repeat_n("a.jpg", 100_000)).last(), Some(&"a-100000.jpg".into()));
    }
}
