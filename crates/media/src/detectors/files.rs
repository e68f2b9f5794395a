//! Searching files, folders and encoded pictures, with the results of `kestrel detect`.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use kestrel_cv::Device;

use super::search::{Detectors, Findings, PictureDetector};
use crate::folder::NO_PICTURES;
use crate::job::{Decoding, Host, InputGuard, Job, RunOptions, Runner, Stamp, StopCheck, Task, located};
use crate::source::Kind;
use crate::{Error, Picture, Pipeline, Result, Source, Want, list_folder, lock};

/// Something to search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum FileInput {
    /// Whatever the command takes: a picture, a video, a folder of them, a stream's URL or a camera.
    Named(PathBuf),
    /// A file that has to be a picture.
    Picture(PathBuf),
    /// The content of a picture file, and what to call it.
    Content(PathBuf, Vec<u8>),
}

/// Searches any number of files on all threads, with a GPU decoding the JPEGs. Keep it: it reuses its workers.
///
/// ```
/// use std::sync::Arc;
///
/// use kestrel_cv::Device;
/// use kestrel_media::detectors::{DetectorModel, Detectors, FileInput, FileSearch};
///
/// let detectors = Detectors::new(&[DetectorModel::open("face")?], &Default::default());
/// let inputs = [FileInput::Named("../../examples/astronaut.png".into())];
/// FileSearch::new(detectors, &Device::auto())?.run(inputs, Arc::new(|| false), |stamp, found| match found {
///     Ok(found) => println!("{stamp}: {} faces", found.detections.len()),
///     Err(error) => eprintln!("{error}"),
/// })?;
/// # Ok::<(), kestrel_media::Error>(())
/// ```
#[derive(Debug)]
pub struct FileSearch {
    detectors: Detectors,
    devices: [Device; 1],
    pipeline: Pipeline<'static, Decoding<PictureDetector>, Failure>,
}

impl FileSearch {
    /// Checks the detectors' options.
    pub fn new(detectors: Detectors, device: &Device) -> Result<Self> {
        let (devices, own) = ([device.clone()], detectors.clone());
        let build = move |device: &Device| Ok(Decoding::new(Job::<Failure>::worker(&own, device)?, device));
        Ok(Self { detectors, pipeline: Pipeline::new(&devices, build).map_err(|it: Failure| it.error)?, devices })
    }

    /// Gives `report` the findings of each picture, page and frame, or the error of each bad input, all in order.
    ///
    /// It winds up once `stop` says so. Only a fault that every input would meet, such as a lost GPU, is returned.
    pub fn run(
        &self,
        inputs: impl IntoIterator<Item = FileInput>,
        stop: StopCheck,
        report: impl FnMut(Stamp, Result<Findings>) + Send,
    ) -> Result<()> {
        let (host, guard) = (Reporter { stop, report: Mutex::new(report) }, InputGuard::default());
        let runner = Runner::new(&host, &self.devices, &guard, RunOptions::default());
        let run = |tasks: &[Task]| {
            let mut stage = |stamp, found| {
                lock(&host.report)(stamp, Ok(found));
                Ok(())
            };
            runner.run_on(&self.pipeline, tasks, &self.detectors, &mut stage).map_err(|failure| failure.error)
        };
        let mut tasks = Vec::new();
        for source in inputs.into_iter().flat_map(sources_of) {
            match source {
                Ok(source) => tasks.push(Task { source, output: None }),
                Err(error) => {
                    run(&std::mem::take(&mut tasks))?;
                    host.carry_on(error.into()).map_err(|failure| failure.error)?;
                }
            }
        }
        run(&tasks)
    }
}

fn sources_of(input: FileInput) -> Vec<Result<Source>> {
    match input {
        FileInput::Named(name) if name.is_dir() => match list_folder(&name) {
            found if found.is_empty() => vec![Err(Error::invalid(&name, NO_PICTURES))],
            found => found,
        },
        FileInput::Named(name) => vec![Source::open(name)],
        FileInput::Picture(path) => vec![Ok(Source::new(path, Kind::PictureFile))],
        FileInput::Content(name, bytes) => vec![Ok(Source::new(name, Kind::PictureBytes(bytes)))],
    }
}

/// An error, and which picture it is about.
struct Failure {
    stamp: Box<Stamp>,
    error: Error,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { stamp: Stamp::of_file(error.path().unwrap_or(Path::new(""))).into(), error }
    }
}

struct Reporter<R> {
    stop: StopCheck,
    report: Mutex<R>,
}

impl<R: FnMut(Stamp, Result<Findings>) + Send> Host for Reporter<R> {
    type Error = Failure;

    fn carry_on(&self, failure: Failure) -> std::result::Result<(), Failure> {
        if failure.error.ends_a_job() {
            return Err(failure);
        }
        lock(&self.report)(*failure.stamp, Err(failure.error));
        Ok(())
    }

    fn locate(&self, failure: Failure, stamp: &Stamp) -> Failure {
        Failure { stamp: stamp.clone().into(), error: located(failure.error, stamp) }
    }

    fn note(&self, _: &str) {}

    fn stop_check(&self) -> StopCheck {
        self.stop.clone()
    }
}

/// Detectors are a job by themselves.
impl<E: From<Error>> Job<E> for Detectors {
    type Worker = PictureDetector;
    type Found = Findings;

    fn want(&self) -> Want {
        self.want()
    }

    fn worker(&self, device: &Device) -> std::result::Result<PictureDetector, E> {
        Ok(self.on(device).map_err(Error::from)?)
    }

    fn prepare(&self, picture: &Picture) {
        self.prepare(picture);
    }

    fn takes_pixels_on_gpu(&self) -> bool {
        true
    }

    fn can_repeat_work(&self) -> bool {
        true
    }

    fn work(&self, detector: &mut PictureDetector, picture: &Picture, _: &Stamp) -> std::result::Result<Findings, E> {
        Ok(detector.search(picture).map_err(Error::from)?)
    }
}
