//! One run of the command: its global flags, its results and messages, and how it ends.

use std::fmt::{self, Display};
use std::io::{ErrorKind, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use kestrel_cv::Device;
use kestrel_cv::pixels::ImageView;
use kestrel_media::job::{Host, InputGuard, RunOptions, Runner, StopCheck, ends_a_job};
use kestrel_media::{Picture, Source, Want, Window};

use crate::flags::GlobalFlags;
use crate::progress::{CurrentBar, Progress};
use crate::record::{Record, Stamp, Table, printable};

const FAILED: u8 = 1;
const WRONG_USAGE: u8 = 2;
/// The statuses that a shell gives for SIGINT and SIGPIPE.
const INTERRUPTED: u8 = 130;
const OUTPUT_ABANDONED: u8 = 141;

/// A second signal this soon after the first is the same one.
const ECHO: Duration = Duration::from_millis(500);

static HAS_SIGNAL: AtomicBool = AtomicBool::new(false);

pub struct Session {
    pub flags: GlobalFlags,
    pub(crate) guard: InputGuard,
    devices: OnceLock<Vec<Device>>,
    table: Mutex<Table>,
    bar: CurrentBar,
    closing_notes: Mutex<Vec<String>>,
    prints_to_terminal: bool,
    has_failed: AtomicBool,
    has_advised: AtomicBool,
    is_stopped: Arc<AtomicBool>,
}

/// An error that makes the status 2.
pub fn usage(message: impl Display) -> anyhow::Error {
    kestrel_cv::Error::InvalidOption(message.to_string()).into()
}

/// Whoever read the results has gone.
#[derive(Debug)]
struct ClosedPipe;

impl Display for ClosedPipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output is closed")
    }
}

impl std::error::Error for ClosedPipe {}

/// Results could not be printed, so there is no point in going on.
#[derive(Debug)]
struct CannotPrint;

impl Display for CannotPrint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cannot write to standard output")
    }
}

impl Session {
    pub(crate) fn new(flags: GlobalFlags) -> Self {
        HAS_SIGNAL.store(false, Relaxed);
        Self {
            flags,
            guard: InputGuard::default(),
            devices: OnceLock::new(),
            table: Mutex::default(),
            bar: CurrentBar::default(),
            closing_notes: Mutex::default(),
            prints_to_terminal: std::io::stdout().is_terminal(),
            has_failed: AtomicBool::new(false),
            has_advised: AtomicBool::new(false),
            is_stopped: Arc::default(),
        }
    }

    /// The devices that `--device` names, opened once.
    pub fn devices(&self) -> Result<&[Device]> {
        if let Some(devices) = self.devices.get() {
            return Ok(devices);
        }
        let devices = Device::open_list(&self.flags.device)?.into_iter();
        Ok(self
            .devices
            .get_or_init(|| devices.map(|it| if self.flags.timings { it.with_timers() } else { it }).collect()))
    }

    /// The device of a command that runs on one.
    pub fn device(&self) -> Result<Device> {
        if self.flags.device.contains(',') || self.flags.device.trim().eq_ignore_ascii_case("all") {
            return Err(usage("this command runs on one device, so --device cannot be `all` or a list"));
        }
        Ok(self.devices()?[0].clone())
    }

    /// What takes a job through its inputs, as the global flags ask.
    pub fn runner(&self) -> Result<Runner<'_, Self>> {
        Ok(Runner::new(self, self.devices()?, &self.guard, self.run_options()))
    }

    /// How the global flags ask for files to be read and written.
    pub fn run_options(&self) -> RunOptions {
        let mut options = RunOptions::default();
        options.show = self.flags.show;
        options.reading.threads = self.flags.threads;
        options.video.threads = self.flags.threads;
        self.flags.media.apply(&mut options);
        options
    }

    /// Refuses the global flags that a command's `--csv` has no columns for.
    pub fn check_csv(&self) -> Result<()> {
        match self.flags.json || self.flags.timings {
            true => Err(usage("--csv cannot go with --json or --timings")),
            false => Ok(()),
        }
    }

    /// A record about a file.
    pub fn record(&self, source: impl AsRef<Path>) -> Record {
        self.record_of(&Stamp::of_file(source))
    }

    /// A record about a picture or frame that a driver has read.
    pub fn record_of(&self, stamp: &Stamp) -> Record {
        Record::new(self.flags.json, self.flags.timings, Some(stamp.clone()))
    }

    /// A record about no file, such as a device.
    pub fn bare_record(&self) -> Record {
        Record::new(self.flags.json, self.flags.timings, None)
    }

    /// Prints a result at once. Pass its error on: a closed pipe then ends the command quietly.
    pub fn emit(&self, record: Record) -> Result<()> {
        self.advise();
        let text = record.render(&mut lock(&self.table));
        self.print(&text)
    }

    /// Prints to standard output whatever is not a record.
    pub fn print(&self, text: &[u8]) -> Result<()> {
        let print = || {
            let mut output = std::io::stdout().lock();
            output.write_all(text).and_then(|()| output.flush())
        };
        match if self.prints_to_terminal { self.bar.make_way(print) } else { print() } {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(ClosedPipe.into()),
            printed => printed.context(CannotPrint),
        }
    }

    /// Tells the user something, on standard error.
    pub fn note(&self, message: impl Display) {
        let lines: Vec<_> = message.to_string().lines().map(printable).collect();
        self.bar.make_way(|| std::io::stderr().write_all(format!("kestrel: {}\n", lines.join("\n")).as_bytes()).ok());
    }

    /// Names an input that failed, and makes the status 1. The command goes on with the rest.
    pub fn fail(&self, error: impl Into<anyhow::Error>) {
        self.has_failed.store(true, Relaxed);
        self.note(format_args!("{:#}", error.into()));
    }

    /// As [`fail`](Self::fail), unless the error is of a kind that ends the command.
    pub fn carry_on(&self, result: Result<()>) -> Result<()> {
        match result {
            Err(error) if ends_the_command(&error) => return Err(error),
            Err(error) => self.fail(error),
            Ok(()) => {}
        }
        Ok(())
    }

    /// A bar for `total` of `unit`, such as "frames".
    pub fn progress(&self, total: Option<u64>, unit: &'static str) -> Progress {
        self.bar.start(total, unit)
    }

    /// Whether the user has pressed Ctrl-C or closed the window. Until it is first asked, Ctrl-C ends the process.
    pub fn is_stopped(&self) -> bool {
        catch_signals();
        HAS_SIGNAL.load(Relaxed) || self.is_stopped.load(Relaxed)
    }

    /// [`is_stopped`](Self::is_stopped), for the library's progress closures.
    pub fn keep_going(&self) -> ControlFlow<()> {
        if self.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Reads one picture, from a file or from `-`, and keeps outputs off it.
    pub fn read_picture(&self, path: &Path, want: Want) -> Result<Picture> {
        self.protect(path);
        Ok(Source::open(path)?.read_picture(want)?)
    }

    /// With `--show`, shows a finished picture until the user closes it.
    pub fn show(&self, picture: ImageView) -> Result<()> {
        if self.flags.show {
            Window::new("Kestrel").show_until(picture, || self.is_stopped())?;
        }
        Ok(())
    }

    /// Passes on a device's advice, once.
    fn advise(&self) {
        if let Some(advice) = self.devices.get().and_then(|devices| devices.iter().find_map(Device::advice))
            && !self.has_advised.swap(true, Relaxed)
        {
            self.note(advice);
        }
    }

    /// Reports how the command ended, and returns its exit status.
    pub(crate) fn conclude(&self, result: Result<()>) -> u8 {
        self.advise();
        lock(&self.closing_notes).iter().for_each(|note| self.note(note));
        match result {
            Err(error) if error.is::<ClosedPipe>() && self.guard.has_outputs() => {
                self.note("standard output was closed, so the job stopped early: not all of the output was written");
                return OUTPUT_ABANDONED;
            }
            Err(error) if error.is::<ClosedPipe>() || is_cancellation(&error) => {}
            Err(error) if is_usage(&error) => {
                self.fail(error);
                return WRONG_USAGE;
            }
            Err(error) => self.fail(error),
            Ok(()) => {}
        }
        match (HAS_SIGNAL.load(Relaxed), self.has_failed.load(Relaxed)) {
            (true, _) => INTERRUPTED,
            (_, true) => FAILED,
            _ => 0,
        }
    }
}

impl Host for Session {
    type Error = anyhow::Error;

    fn carry_on(&self, failure: anyhow::Error) -> Result<()> {
        self.carry_on(Err(failure))
    }

    fn locate(&self, error: anyhow::Error, stamp: &Stamp) -> anyhow::Error {
        error.context(stamp.to_string())
    }

    fn note(&self, message: &str) {
        self.note(message);
    }

    fn closing_note(&self, message: &str) {
        lock(&self.closing_notes).push(message.into());
    }

    fn stop_check(&self) -> StopCheck {
        catch_signals();
        let is_stopped = self.is_stopped.clone();
        Arc::new(move || HAS_SIGNAL.load(Relaxed) || is_stopped.load(Relaxed))
    }

    fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    fn progress(&self, total: Option<u64>, unit: &'static str) -> Box<dyn Fn() + '_> {
        let bar = self.progress(total, unit);
        Box::new(move || bar.advance())
    }
}

fn library_error(error: &anyhow::Error) -> Option<&kestrel_cv::Error> {
    match error.downcast_ref() {
        Some(kestrel_media::Error::Library(error)) => Some(error),
        _ => error.downcast_ref(),
    }
}

fn is_usage(error: &anyhow::Error) -> bool {
    matches!(library_error(error), Some(kestrel_cv::Error::InvalidOption(_)))
}

fn is_cancellation(error: &anyhow::Error) -> bool {
    matches!(library_error(error), Some(kestrel_cv::Error::Cancelled))
}

fn ends_the_command(error: &anyhow::Error) -> bool {
    let has_no_window = matches!(error.downcast_ref(), Some(kestrel_media::Error::Window(_)));
    library_error(error).is_some_and(ends_a_job)
        || has_no_window
        || error.is::<ClosedPipe>()
        || error.is::<CannotPrint>()
}

/// The first Ctrl-C asks the work to wind up; a second ends it at once.
fn catch_signals() {
    static CATCH: Once = Once::new();
    CATCH.call_once(|| {
        let mut first = None;
        let on_signal = move || {
            // `timeout` and some supervisors send one signal twice.
            if HAS_SIGNAL.swap(true, Relaxed) && first.is_some_and(|first: Instant| first.elapsed() > ECHO) {
                kestrel_media::discard_unfinished_videos();
                exit_at_once(INTERRUPTED);
            }
            first.get_or_insert_with(Instant::now);
        };
        // Without the handler, Ctrl-C still ends the process.
        ctrlc::set_handler(on_signal).ok();
    });
}

/// Runs no exit handlers: they would destroy a GPU driver's globals under the threads that are still inside it.
fn exit_at_once(status: u8) -> ! {
    #[cfg(unix)]
    // SAFETY: it has no conditions.
    unsafe {
        libc::_exit(status.into())
    }
    // Windows ends the other threads before it runs a library's handlers.
    #[cfg(not(unix))]
    std::process::exit(status.into())
}

/// Locks, whatever became of another thread: a panic there is reported when that thread is joined.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
