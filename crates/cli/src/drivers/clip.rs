//! The driver for commands that need their frames in order.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kestrel_cv::Device;
use kestrel_media::job::{ClipSummary, Job, Sink, Stage, Stamp};
use kestrel_media::{Picture, Source, Want};

use crate::session::Session;

/// One video, or pictures that serve as one.
pub struct Clip<'a> {
    session: &'a Session,
    sources: Vec<Source>,
    output: Option<&'a Path>,
}

pub struct Frame {
    pub picture: Picture,
    pub stamp: Stamp,
}

impl<'a> Clip<'a> {
    /// Opens one video, or any pictures and folders. Frames can then be written to `output`: a video, or a folder.
    pub fn open(session: &'a Session, names: &[PathBuf], output: Option<&'a Path>) -> Result<Self> {
        session.device()?;
        let sources = session.runner()?.open_clip(names, output)?;
        if sources.is_empty() { Err(already_reported()) } else { Ok(Self { session, sources, output }) }
    }

    pub fn is_video(&self) -> bool {
        self.sources[0].is_video()
    }

    /// Gives each frame to `take`. With `-o` or `--show`, frames come with colour.
    pub fn for_each(&self, want: Want, mut take: impl FnMut(Frame, &mut Sink) -> Result<()>) -> Result<ClipSummary> {
        self.run(want, |frame, sink| frame.map_or(Ok(()), |frame| take(frame, sink)))
    }

    /// As [`for_each`](Self::for_each), and then gives `None`, so that `take` can write what it has held back.
    pub fn run(&self, want: Want, take: impl FnMut(Option<Frame>, &mut Sink) -> Result<()>) -> Result<ClipSummary> {
        self.run_job(&Decode { want, converts: true }, take)
    }

    /// As [`run`](Self::run) in colour, for work that reads a frame's own planes and needs no pixels made of them.
    pub fn run_as_stored(&self, take: impl FnMut(Option<Frame>, &mut Sink) -> Result<()>) -> Result<ClipSummary> {
        self.run_job(&Decode { want: Want::Colour, converts: self.output.is_some() }, take)
    }

    fn run_job(&self, job: &Decode, take: impl FnMut(Option<Frame>, &mut Sink) -> Result<()>) -> Result<ClipSummary> {
        let summary = self.session.runner()?.run_clip(&self.sources, self.output, job, &mut InOrder(take))?;
        if summary.frames == 0 { Err(already_reported()) } else { Ok(summary) }
    }
}

/// Ends a command that has nothing to work on. Each cause has been named, and has set the status.
fn already_reported() -> anyhow::Error {
    kestrel_cv::Error::Cancelled.into()
}

/// The job that leaves all the work to its stage.
struct Decode {
    want: Want,
    /// Whether the decoding threads also make the grey and the colour pixels.
    converts: bool,
}

impl Job<anyhow::Error> for Decode {
    type Worker = ();
    type Found = ();

    fn want(&self) -> Want {
        self.want
    }

    fn worker(&self, _: &Device) -> Result<()> {
        Ok(())
    }

    fn prepare(&self, picture: &Picture) {
        if self.converts {
            picture.grey();
            picture.colour();
        }
    }

    fn work(&self, (): &mut (), _: &Picture, _: &Stamp) -> Result<()> {
        Ok(())
    }

    fn passes_pictures_on(&self, _: bool) -> bool {
        true
    }
}

struct InOrder<F>(F);

impl<F: FnMut(Option<Frame>, &mut Sink) -> Result<()>> Stage<(), anyhow::Error> for InOrder<F> {
    fn take(&mut self, stamp: Stamp, (): (), picture: Option<Picture>, sink: &mut Sink) -> Result<()> {
        picture.map_or(Ok(()), |picture| (self.0)(Some(Frame { picture, stamp }), sink))
    }

    fn end(&mut self, sink: &mut Sink) -> Result<()> {
        (self.0)(None, sink)
    }
}
