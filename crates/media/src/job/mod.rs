//! Whole jobs, from the names that a user gives to finished files.
//!
//! Every command goes the same way. A [`Runner`] lists the inputs and names the outputs. It then decodes each picture
//! or frame and does the [`Job`]'s work on it, in parallel on all threads and devices. The results reach a [`Stage`] in
//! order, and that may keep state, such as the tracks of faces. A [`Host`] hears of progress and of failures.

mod clip;
mod collector;
mod guard;
mod inputs;
mod options;
mod outputs;
mod run;
mod runner;
mod sink;
mod stills;

use std::fmt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use clip::ClipSummary;
pub(crate) use collector::located;
pub use collector::{Collector, ends_a_job};
pub use guard::InputGuard;
use kestrel_cv::Device;
pub use options::RunOptions;
pub(crate) use outputs::is_folder_job;
pub use outputs::{Task, make_parent};
pub(crate) use run::Decoding;
pub use runner::Runner;
pub use sink::Sink;

use crate::{Error, Picture, Want};

/// Says whether the user wants the work to wind up. It is asked often, and from any thread.
pub type StopCheck = Arc<dyn Fn() -> bool + Send + Sync>;

/// Which picture or frame a result is about.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stamp {
    /// The file, URL or camera, as it was named.
    pub source: Arc<Path>,
    /// In a video, the frame's number from 0 and its time in seconds.
    pub frame: Option<(u64, f64)>,
    /// In a file of several pictures, the number of this one from 0.
    pub page: Option<usize>,
    /// How long it took to decode, or how long it was waited for.
    pub decode: Duration,
    /// The id of the GPU that decoded it, or `None` for the CPU.
    pub decoded_on: Option<Arc<str>>,
}

impl Stamp {
    /// For a whole file.
    pub fn of_file(source: impl AsRef<Path>) -> Self {
        Self { source: source.as_ref().into(), frame: None, page: None, decode: Duration::ZERO, decoded_on: None }
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.source.display())?;
        self.frame.iter().try_for_each(|(frame, _)| write!(f, ", frame {frame}"))?;
        self.page.iter().try_for_each(|page| write!(f, ", page {page}"))
    }
}

/// The program that runs a job.
pub trait Host: Sync {
    /// The program's own error.
    type Error: From<Error> + Send;

    /// Hears that one input has failed. Returning the error ends the job; otherwise the rest are done.
    fn carry_on(&self, failure: Self::Error) -> Result<(), Self::Error>;

    /// Adds to `error` which picture it is about.
    fn locate(&self, error: Self::Error, stamp: &Stamp) -> Self::Error;

    /// Hears something that the user should know.
    fn note(&self, message: &str);

    /// Hears something that the user should be told when the job ends.
    fn closing_note(&self, message: &str) {
        self.note(message);
    }

    /// Whether to wind up.
    fn stop_check(&self) -> StopCheck;

    /// Hears that the user has closed the window, after which [`stop_check`](Self::stop_check) should say yes.
    fn stop(&self) {}

    /// Hears that `total` of `unit`, such as "frames", are about to be done. The result is called after each.
    fn progress(&self, _total: Option<u64>, _unit: &'static str) -> Box<dyn Fn() + '_> {
        Box::new(|| {})
    }
}

/// The part of a job that needs only one picture or frame at a time.
pub trait Job<E>: Sync {
    /// What does the work on one device, such as a detector.
    type Worker: Send;
    /// The result for one picture.
    type Found: Send;

    /// What [`work`](Self::work) needs of a picture. Colour is added if it is to be written or shown.
    fn want(&self) -> Want;

    /// Called at least once for each device.
    fn worker(&self, device: &Device) -> Result<Self::Worker, E>;

    /// Does on a CPU thread what need not hold up a worker, such as asking for the picture's grey.
    fn prepare(&self, _picture: &Picture) {}

    /// Whether [`work`](Self::work) needs no more of a picture than its size and its [`input`](Picture::input). A GPU
    /// then decodes JPEGs itself, and their pixels stay there. [`prepare`](Self::prepare) is not called for those, and
    /// asking for their pixels on the host panics.
    fn takes_pixels_on_gpu(&self) -> bool {
        false
    }

    /// Whether [`work`](Self::work) has no effect but its result. It may then start before a GPU's decoding is known to
    /// be right, which is quicker, and is done again if that was wrong.
    fn can_repeat_work(&self) -> bool {
        false
    }

    /// Does the work.
    fn work(&self, worker: &mut Self::Worker, picture: &Picture, stamp: &Stamp) -> Result<Self::Found, E>;

    /// Whether the [`Stage`] gets the pictures of a video or of a file, to paint and write itself.
    fn passes_pictures_on(&self, _is_video: bool) -> bool {
        false
    }

    /// Otherwise, this paints each picture that is to be written or shown.
    fn paint(&self, _found: &Self::Found, _picture: &mut Picture) -> Result<(), E> {
        Ok(())
    }
}

/// The part of a job that sees the results in order.
pub trait Stage<Found, E> {
    /// Takes the next result, with its picture if the job [passes that on](Job::passes_pictures_on).
    fn take(&mut self, stamp: Stamp, found: Found, picture: Option<Picture>, sink: &mut Sink) -> Result<(), E>;

    /// Ends a video or a file, and writes whatever was held back. After a failure, `sink` leads nowhere.
    fn end(&mut self, _sink: &mut Sink) -> Result<(), E> {
        Ok(())
    }

    /// Hears that the video or file that has just ended has failed, so that its output is not there.
    fn discard(&mut self) {}
}

/// A stage for results alone.
impl<Found, E, F: FnMut(Stamp, Found) -> Result<(), E>> Stage<Found, E> for F {
    fn take(&mut self, stamp: Stamp, found: Found, _: Option<Picture>, _: &mut Sink) -> Result<(), E> {
        self(stamp, found)
    }
}
