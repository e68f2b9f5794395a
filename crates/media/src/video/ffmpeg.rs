//! Running ffmpeg: starting it, listening to it, and never leaving it behind.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::OnceLock;
use std::thread::JoinHandle;

use crate::{Error, Result};

const HOW_TO_INSTALL: &str = "video needs the ffmpeg program (4.4 or later), which was not found. Install it with \
    `sudo apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`, or name it in KESTREL_FFMPEG";

/// A command line for ffmpeg that logs at `level`, with no pipes yet.
pub(super) fn command(level: &str) -> Command {
    let program = std::env::var_os("KESTREL_FFMPEG").filter(|program| !program.is_empty());
    let mut command = Command::new(program.unwrap_or_else(|| "ffmpeg".into()));
    command.args(["-hide_banner", "-nostdin", "-nostats", "-y", "-loglevel", &format!("repeat+level+{level}")]);
    command.env("AV_LOG_FORCE_NOCOLOR", "1").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    // In a group of its own, ffmpeg does not get the terminal's Ctrl-C, so we decide how the file ends.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200);
    command
}

/// A path in the form that ffmpeg cannot take for an option or a protocol.
pub(super) fn file_argument(path: &Path) -> OsString {
    let mut argument = OsString::from("file:");
    argument.push(path);
    argument
}

/// The option that passes each frame on with its own timestamp. It was renamed in ffmpeg 5.1.
pub(super) fn keep_timestamps(is_old: bool) -> [&'static str; 2] {
    [if is_old { "-vsync" } else { "-fps_mode" }, "passthrough"]
}

/// What this machine's ffmpeg can do. Asking takes a run of it, so reading a file does without.
pub(super) struct Abilities {
    /// Older than 5.1.
    pub is_old: bool,
    encoders: String,
}

static ABILITIES: OnceLock<Abilities> = OnceLock::new();

impl Abilities {
    pub fn if_known() -> Option<&'static Self> {
        ABILITIES.get()
    }

    pub fn ask(video: &Path) -> Result<&'static Self> {
        if let Some(known) = ABILITIES.get() {
            return Ok(known);
        }
        let list = |is_old| Process::output(command("error").args(keep_timestamps(is_old)).arg("-encoders"), video);
        let first = list(false)?;
        let is_old = first.1.is_for_being_old();
        let (encoders, ending) = if is_old { list(true)? } else { first };
        match ending.is_success() {
            true => Ok(ABILITIES.get_or_init(|| Self { is_old, encoders })),
            false => Err(Error::ffmpeg(video, ending.cause())),
        }
    }

    pub fn has_encoder(&self, name: &str) -> bool {
        self.encoders.lines().any(|line| line.split_whitespace().nth(1) == Some(name))
    }
}

/// Lets a pipe hold a good part of a frame, which saves most of the switching between the two processes.
#[cfg(target_os = "linux")]
pub(super) fn widen(pipe: &impl std::os::fd::AsRawFd) {
    // SAFETY: the descriptor is open, and the call touches no memory. If it is refused, the pipe stays as it was.
    unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETPIPE_SZ, 1 << 20) };
}

#[cfg(not(target_os = "linux"))]
pub(super) fn widen<T>(_pipe: &T) {}

/// One line of ffmpeg's log.
pub(super) struct LogLine<'a> {
    pub level: &'a str,
    pub text: &'a str,
}

impl<'a> LogLine<'a> {
    /// Reads the like of `[h264 @ 0x55d0] [error] text`.
    fn parse(mut text: &'a str) -> Self {
        let mut level = "";
        while let Some((tag, rest)) = text.strip_prefix('[').and_then(|rest| rest.split_once("] ")) {
            text = rest;
            if !tag.contains(" @ ") {
                level = tag;
                break;
            }
        }
        Self { level, text: text.trim_end() }
    }

    pub fn is_error(&self) -> bool {
        matches!(self.level, "error" | "fatal" | "panic")
    }
}

/// Passes each line to `listen`, and keeps the errors.
pub(super) fn read_log(log: impl BufRead, mut listen: impl FnMut(&LogLine)) -> Ending {
    let mut ending = Ending::default();
    for line in log.split(b'\n').map_while(std::io::Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let line = LogLine::parse(&line);
        ending.take_note(&line);
        listen(&line);
    }
    ending
}

/// A running ffmpeg, which is killed if it is dropped.
#[derive(Debug)]
pub(super) struct Process {
    pub child: Child,
    listener: Option<JoinHandle<Ending>>,
}

/// How ffmpeg ended.
#[derive(Debug, Default)]
pub(super) struct Ending {
    status: Option<ExitStatus>,
    /// The first few errors in its log.
    errors: Vec<String>,
    write_failure: Option<String>,
}

impl Process {
    /// Starts ffmpeg for `video`, and passes each line of its log to `listen`.
    pub fn start(command: &mut Command, video: &Path, listen: impl FnMut(&LogLine) + Send + 'static) -> Result<Self> {
        let mut child = command.spawn().map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => Error::ffmpeg(video, HOW_TO_INSTALL),
            _ => Error::ffmpeg(video, format!("ffmpeg could not be started: {cause}")),
        })?;
        let log = child.stderr.take().map(BufReader::new);
        let listener = log.map(|log| std::thread::spawn(move || read_log(log, listen)));
        Ok(Self { child, listener })
    }

    /// Runs ffmpeg to its end, and returns what it printed.
    pub fn output(command: &mut Command, video: &Path) -> Result<(String, Ending)> {
        let mut process = Self::start(command.stdout(Stdio::piped()), video, |_| {})?;
        let mut printed = Vec::new();
        if let Some(mut pipe) = process.child.stdout.take() {
            pipe.read_to_end(&mut printed).map_err(Error::io(video))?;
        }
        Ok((String::from_utf8_lossy(&printed).into(), process.wait()))
    }

    pub fn wait(&mut self) -> Ending {
        let status = self.child.wait().ok();
        Ending { status, ..self.listener.take().and_then(|listener| listener.join().ok()).unwrap_or_default() }
    }

    pub fn kill(&mut self) {
        // Killing fails only if it has ended already.
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Ending {
    fn take_note(&mut self, line: &LogLine) {
        if !line.is_error() {
            return;
        }
        // The message that this one becomes part of names the file already, and not by its hidden name.
        let text =
            if line.text.contains("file:") { line.text.rsplit(": ").next().unwrap_or_default() } else { line.text };
        let text = text.trim_end_matches('.');
        if ["Error writing", "Error closing", "Error muxing", "_write_frame"].iter().any(|it| line.text.contains(it)) {
            self.write_failure.get_or_insert_with(|| text.rsplit(": ").next().unwrap_or_default().into());
        }
        let is_news = !line.text.starts_with("Error opening input file") && !self.errors.iter().any(|it| it == text);
        if is_news && self.errors.len() < 3 {
            self.errors.push(text.into());
        }
    }

    pub fn is_success(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    pub fn is_for_being_old(&self) -> bool {
        self.errors.iter().any(|error| error.contains("Unrecognized option 'fps_mode'"))
    }

    /// Whether the output is whole. Some versions of ffmpeg exit with 0 after failing to write a file's end.
    pub fn has_written_all(&self) -> bool {
        self.is_success() && self.write_failure.is_none()
    }

    /// Whether something ended ffmpeg from outside. It exits with 255 after a signal that it can catch.
    pub fn was_killed(&self) -> bool {
        self.status.and_then(|status| status.code()).is_none_or(|code| code == 255)
    }

    /// The reason for a failure, in ffmpeg's words if it had any.
    pub fn cause(&self) -> String {
        match (self.status, &self.write_failure) {
            (_, Some(failure)) => failure.clone(),
            (Some(status), _) if self.was_killed() || self.errors.is_empty() => format!("ffmpeg died ({status})"),
            _ => format!("ffmpeg says: {}", self.errors.join("; ")),
        }
    }
}
