//! What the command's tests share.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use kestrel_cv::pixels::Image;
use kestrel_media::{Source, VideoFrame, VideoInfo, VideoOptions, VideoReader, VideoWriter, Want};
use serde_json::Value;

/// An empty folder that commands run in, so that tests can use short relative names.
pub struct Sandbox(tempfile::TempDir);

/// How a command ended.
#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The full path of `name`, whose folder is made.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// `kestrel` with these arguments, not yet started.
    pub fn command(&self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kestrel"));
        command.args(args).current_dir(&self.0).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs `kestrel` with the words of `line`.
    pub fn run(&self, line: &str) -> Outcome {
        self.command(line.split_whitespace()).output().unwrap().into()
    }

    /// Runs `line` with `--json`, expects status 0, and returns the records.
    #[track_caller]
    pub fn records(&self, line: &str) -> Vec<Value> {
        self.run(&format!("{line} --json")).expect(0, "").records()
    }

    pub fn save(&self, name: &str, image: &Image) {
        kestrel_media::write_picture(self.path(name), image).unwrap();
    }

    /// A picture as RGB.
    pub fn load(&self, name: &str) -> Image {
        kestrel_media::read_picture(self.path(name), Want::Colour).unwrap().into_colour()
    }

    /// Saves `0.bmp`, `1.bmp` and so on in `folder`.
    pub fn save_frames(&self, folder: &str, frames: impl IntoIterator<Item = Image>) {
        frames.into_iter().enumerate().for_each(|(index, frame)| self.save(&format!("{folder}/{index}.bmp"), &frame));
    }

    /// Saves a silent video of 25 frames a second.
    pub fn save_video(&self, name: &str, frames: impl IntoIterator<Item = Image>) {
        let mut writer = VideoWriter::create(self.path(name), &VideoInfo::at_rate(25.0)).unwrap();
        frames.into_iter().enumerate().for_each(|(index, frame)| writer.write(index as f64 / 25.0, frame).unwrap());
        writer.finish().unwrap();
    }

    /// All frames of a video, in colour.
    pub fn load_video(&self, name: &str) -> Vec<VideoFrame> {
        let mut options = VideoOptions::default();
        options.want = Want::Colour;
        VideoReader::open(&Source::open(self.path(name)).unwrap(), &options).unwrap().map(Result::unwrap).collect()
    }

    /// Runs `ffmpeg` with the words of `line`.
    #[track_caller]
    pub fn ffmpeg(&self, line: &str) {
        let mut command = Command::new("ffmpeg");
        command.args(["-v", "error", "-nostdin", "-y"]).args(line.split_whitespace()).current_dir(&self.0);
        Outcome::from(command.output().unwrap()).expect(0, "");
    }
}

impl Outcome {
    /// Checks the status, and that standard error has `message` in it.
    #[track_caller]
    pub fn expect(self, status: i32, message: &str) -> Self {
        let is_expected = self.status == status && self.stderr.contains(message) && !self.stderr.contains("panicked");
        assert!(is_expected, "expected status {status} and {message:?}, got {} and {:?}", self.status, self.stderr);
        self
    }

    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into();
        Self { status: output.status.code().unwrap_or(-1), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

/// A 512x512 RGB photograph with one face, at about 175,65,98,98.
pub fn astronaut() -> Image {
    let bytes = include_bytes!("../../../../examples/astronaut.png");
    kestrel_media::decode_picture(bytes, "astronaut.png", Want::Colour).unwrap().into_colour()
}

/// Whether a test that needs `what` can run. In CI it has to.
pub fn is_available(what: &str, is_there: bool) -> bool {
    if !is_there {
        assert!(std::env::var_os("CI").is_none(), "CI needs {what}");
        eprintln!("skipped: no {what}");
    }
    is_there
}

pub fn has_ffmpeg() -> bool {
    is_available("ffmpeg", Command::new("ffmpeg").arg("-version").output().is_ok())
}

pub fn has_opencl() -> bool {
    is_available("OpenCL device", kestrel_cv::Device::open("opencl").is_ok())
}
