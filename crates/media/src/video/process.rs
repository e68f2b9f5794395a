//! Running ffmpeg and ffprobe: starting them, listening to them, and never leaving them behind.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use crate::{Error, Result};

/// How often a wait is broken off to ask whether the user wants to stop.
pub(super) const POLL: Duration = Duration::from_millis(20);
#[cfg(target_os = "linux")]
static SOCKET_BYTES: libc::c_int = 4 << 20;
const HOW_TO_INSTALL: &str = "was not found. Video needs ffmpeg 4.4 or later, and the ffprobe that comes with it. \
    Install them with `sudo apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`, or name ffmpeg in \
    KESTREL_FFMPEG";

fn named_ffmpeg() -> Option<PathBuf> {
    std::env::var_os("KESTREL_FFMPEG").filter(|program| !program.is_empty()).map(PathBuf::from)
}

/// A command line for ffmpeg that logs at `level`, with no pipes yet.
pub(super) fn ffmpeg(level: &str) -> Command {
    let mut command = quiet(named_ffmpeg().unwrap_or_else(|| "ffmpeg".into()), level);
    command.args(["-nostdin", "-nostats", "-y"]);
    command
}

/// A command line for the ffprobe that lies beside ffmpeg, or else the one on the `PATH`.
pub(super) fn ffprobe() -> Command {
    let beside = named_ffmpeg().and_then(|ffmpeg| {
        let name = ffmpeg.file_name()?.to_str().filter(|name| name.contains("ffmpeg"))?;
        Some(ffmpeg.with_file_name(name.replacen("ffmpeg", "ffprobe", 1))).filter(|ffprobe| ffprobe.is_file())
    });
    let mut command = quiet(beside.unwrap_or_else(|| "ffprobe".into()), "error");
    command.args(["-of", "json=compact=1"]);
    command
}

fn quiet(program: PathBuf, level: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["-hide_banner", "-loglevel", &format!("repeat+level+{level}")]);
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

/// Lets a pipe hold a good part of a frame, which saves most of the switching between the two processes.
#[cfg(target_os = "linux")]
pub(super) fn widen(pipe: &impl std::os::fd::AsRawFd) {
    // SAFETY: the descriptor is open, and the call touches no memory. If it is refused, the pipe stays as it was.
    unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETPIPE_SZ, 1 << 20) };
}

#[cfg(not(target_os = "linux"))]
pub(super) fn widen<T>(_pipe: &T) {}

/// What `command` will write to its standard output. It ends once the command has been dropped and its process is gone.
///
/// On Linux the two ends of a socket can copy at the same time, where those of a pipe take turns.
pub(super) fn connect_output(command: &mut Command) -> std::io::Result<impl std::io::Read + use<>> {
    #[cfg(target_os = "linux")]
    let (ours, theirs) =
        std::os::unix::net::UnixStream::pair().map(|(ours, theirs)| (ours, std::os::fd::OwnedFd::from(theirs)))?;
    #[cfg(target_os = "linux")]
    // SAFETY: the descriptor is open, and the call reads one integer. If it is refused, the socket stays as it was.
    unsafe {
        // With room for a whole frame, ffmpeg goes back to decoding without waiting for us.
        let (socket, bytes) = (std::os::fd::AsRawFd::as_raw_fd(&theirs), &raw const SOCKET_BYTES);
        libc::setsockopt(socket, libc::SOL_SOCKET, libc::SO_SNDBUF, bytes.cast(), size_of::<libc::c_int>() as _);
    }
    #[cfg(not(target_os = "linux"))]
    let (ours, theirs) = std::io::pipe()?;
    command.stdout(theirs);
    Ok(ours)
}

/// Passes the log to `listen` in pieces, and keeps the errors.
///
/// ffmpeg's threads cut into each other's lines, so a piece may hold several messages. Look for words within it.
pub(super) fn read_log(log: impl BufRead, mut listen: impl FnMut(&str)) -> Ending {
    let mut ending = Ending::default();
    for piece in log.split(b'\n').map_while(std::io::Result::ok) {
        let piece = String::from_utf8_lossy(&piece);
        ending.take_note(&piece);
        listen(&piece);
    }
    ending
}

/// The last message in a piece of the log, without its tags, as in `[h264 @ 0x55d0] [error] text`.
pub(super) fn message_of(piece: &str) -> &str {
    let levels = ["[info] ", "[warning] ", "[error] ", "[fatal] ", "[panic] "];
    let start = levels.iter().filter_map(|level| Some(piece.rfind(level)? + level.len())).max();
    let text = piece[start.unwrap_or(0)..].trim_end().trim_end_matches('.');
    // The error that this becomes part of names the file already, and not by its hidden name.
    if text.contains("file:") { text.rsplit(": ").next().unwrap_or_default() } else { text }
}

/// A running ffmpeg or ffprobe, which is killed if it is dropped.
#[derive(Debug)]
pub(super) struct Process {
    pub child: Child,
    listener: Option<JoinHandle<Ending>>,
}

/// How a [`Process`] ended.
#[derive(Debug, Default)]
pub(super) struct Ending {
    status: Option<ExitStatus>,
    /// The first few errors in its log.
    errors: Vec<String>,
    write_failure: Option<String>,
}

impl Process {
    /// Starts the program for `video`.
    pub fn start(command: &mut Command, video: &Path) -> Result<Self> {
        Self::start_listening(command, video, |_| {})
    }

    /// Also passes the log to `listen`, as [`read_log`] does.
    pub fn start_listening(
        command: &mut Command,
        video: &Path,
        listen: impl FnMut(&str) + Send + 'static,
    ) -> Result<Self> {
        let program = Path::new(command.get_program()).display().to_string();
        let mut child = command.spawn().map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => Error::ffmpeg(video, format!("{program} {HOW_TO_INSTALL}")),
            _ => Error::ffmpeg(video, format!("{program} could not be started: {cause}")),
        })?;
        let log = child.stderr.take().map(BufReader::new);
        let listener = log.map(|log| std::thread::spawn(move || read_log(log, listen)));
        Ok(Self { child, listener })
    }

    /// Runs the program to its end, and returns what it printed.
    pub fn output(command: &mut Command, video: &Path) -> Result<(String, Ending)> {
        let mut process = Self::start(command.stdout(Stdio::piped()), video)?;
        Ok((process.collect_output().recv().unwrap_or_default(), process.wait()))
    }

    /// Where all that the program prints arrives, once it has finished.
    pub fn collect_output(&mut self) -> Receiver<String> {
        let (sender, receiver) = channel();
        let mut pipe = self.child.stdout.take().expect("the output is piped");
        std::thread::spawn(move || {
            let mut printed = Vec::new();
            pipe.read_to_end(&mut printed).ok();
            sender.send(String::from_utf8_lossy(&printed).into())
        });
        receiver
    }

    pub fn wait(&mut self) -> Ending {
        let status = self.child.wait().ok();
        let ending = self.listener.take().and_then(|listener| listener.join().ok()).unwrap_or_default();
        // A program that reaps all of its children takes the status away, and then only the log can tell.
        Ending { status: status.or_else(|| ending.errors.is_empty().then(ExitStatus::default)), ..ending }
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
    fn take_note(&mut self, piece: &str) {
        let text = message_of(piece);
        if ["Error writing", "Error closing", "Error muxing", "_write_frame"].iter().any(|it| piece.contains(it)) {
            self.write_failure.get_or_insert_with(|| text.rsplit(": ").next().unwrap_or_default().into());
        }
        let is_error = ["[error]", "[fatal]", "[panic]"].iter().any(|level| piece.contains(level));
        let is_news = !piece.contains("Error opening input file") && !self.errors.iter().any(|it| it == text);
        if is_error && is_news && self.errors.len() < 3 {
            self.errors.push(text.into());
        }
    }

    pub fn is_success(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    /// Whether one of its first errors has `words` in it.
    pub fn says(&self, words: &str) -> bool {
        self.errors.iter().any(|error| error.contains(words))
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
