//! Where each input's result goes. No two outputs get one name.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::guard::{InputGuard, has_suffix, is_folder_output, names_a_folder};
use super::inputs::Input;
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
        let output = folder.as_mut().map(|it| it.place(&relative, source.is_video())).or(output.map(Path::to_path_buf));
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
    /// In lower case, since many file systems ignore case.
    taken: HashSet<String>,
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
        Ok(Self { folder: folder.into(), taken: HashSet::new() })
    }

    /// `relative` within the folder, with a suffix added if its own cannot be written and a number if it is taken.
    fn place(&mut self, relative: &Path, is_video: bool) -> PathBuf {
        let (suffixes, fallback) = if is_video { (VIDEO_SUFFIXES, ".mkv") } else { (PICTURE_SUFFIXES, ".png") };
        let (stem, suffix) = match relative.extension().filter(|_| has_suffix(relative, suffixes)) {
            Some(suffix) => (relative.with_extension(""), format!(".{}", suffix.display())),
            None => (relative.into(), fallback.into()),
        };
        let mut names = (1..).map(|number: u64| {
            let mut name = OsString::from(&stem);
            name.push(if number == 1 { suffix.clone() } else { format!("-{number}{suffix}") });
            name
        });
        let name = names.find(|name| self.taken.insert(name.to_string_lossy().to_lowercase()));
        self.folder.join(name.expect("there is always another number"))
    }
}
