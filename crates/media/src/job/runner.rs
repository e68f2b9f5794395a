//! What all of a job's inputs share.

use std::path::{Path, PathBuf};

use kestrel_cv::Device;

use super::clip::{self, ClipSummary};
use super::outputs::{self, Task};
use super::{Host, InputGuard, Job, Stage, Stamp, StopCheck, inputs, stills};
use crate::pipeline::{Lane, Pipeline};
use crate::{Error, Picture, PictureEncoding, Source, VideoEncoding, VideoOptions};

/// How a job's files are read and written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RunOptions {
    /// Shows the painted pictures in a window.
    pub show: bool,
    /// How videos are read. The job sets what is wanted of them, and when to stop.
    pub reading: VideoOptions,
    /// How videos are written.
    pub video: VideoEncoding,
    /// How pictures are written.
    pub picture: PictureEncoding,
}

/// Takes [`Job`]s through files, folders, videos and cameras. It uses as many threads as the current `rayon` pool has.
pub struct Runner<'a, H> {
    host: &'a H,
    devices: &'a [Device],
    guard: &'a InputGuard,
    options: RunOptions,
}

/// One job under way.
pub(super) struct Run<'a, H: Host, J: Job<H::Error>> {
    pub host: &'a H,
    pub devices: &'a [Device],
    pub guard: &'a InputGuard,
    pub options: &'a RunOptions,
    pub is_stopped: StopCheck,
    pub job: &'a J,
    pub pipeline: Pipeline<'a, J::Worker, H::Error>,
}

impl<'a, H: Host> Runner<'a, H> {
    /// No output will replace a file that `guard` protects, and it is told of every input.
    pub fn new(host: &'a H, devices: &'a [Device], guard: &'a InputGuard, options: RunOptions) -> Self {
        Self { host, devices, guard, options }
    }

    /// Lists the pictures and videos that `names` stand for, and names and checks every output before any is written.
    pub fn plan(&self, names: &[PathBuf], output: Option<&Path>) -> Result<Vec<Task>, H::Error> {
        let inputs = inputs::list(self.host, self.guard, names, output, true)?;
        Ok(outputs::plan(inputs, names, output, self.guard)?)
    }

    /// Opens one video, or any pictures and folders that serve as one. There are none if each has failed.
    pub fn open_clip(&self, names: &[PathBuf], output: Option<&Path>) -> Result<Vec<Source>, H::Error> {
        let inputs = inputs::list(self.host, self.guard, names, output, false)?;
        if let Some(video) = inputs.iter().find(|input| input.source.is_video() && inputs.len() > 1) {
            let name = video.source.name().display();
            return Err(Error::usage(format!("{name}: give one video, or else only pictures")).into());
        }
        Ok(inputs.into_iter().map(|input| input.source).collect())
    }

    /// Does `job` on every picture and frame of `tasks`.
    pub fn run<J: Job<H::Error>>(
        &self,
        tasks: &[Task],
        job: &J,
        stage: &mut impl Stage<J::Found, H::Error>,
    ) -> Result<(), H::Error> {
        let (run, mut left) = (self.start(job)?, tasks.len());
        for alike in tasks.chunk_by(|a, b| a.source.is_video() == b.source.is_video()) {
            self.devices.iter().for_each(|device| device.expect(left as u64));
            left -= alike.len();
            match alike[0].source.is_video() {
                true => clip::run_each(&run, alike, stage)?,
                false => stills::run_each(&run, alike, stage, left == 0)?,
            }
        }
        Ok(())
    }

    /// Does `job` on the frames of [one clip](Self::open_clip). `output` is a video, or a folder for numbered pictures.
    pub fn run_clip<J: Job<H::Error>>(
        &self,
        sources: &[Source],
        output: Option<&Path>,
        job: &J,
        stage: &mut impl Stage<J::Found, H::Error>,
    ) -> Result<ClipSummary, H::Error> {
        clip::run_one(&self.start(job)?, sources, output, stage, true)
    }

    fn start<'r, J: Job<H::Error>>(&'r self, job: &'r J) -> Result<Run<'r, H, J>, H::Error> {
        let Self { host, devices, guard, options } = self;
        let pipeline = Pipeline::new(devices, |device| job.worker(device))?;
        Ok(Run { host, devices, guard, options, is_stopped: host.stop_check(), job, pipeline })
    }
}

impl<H: Host, J: Job<H::Error>> Run<'_, H, J> {
    /// Does the job's work on one picture, and paints the result on it if asked.
    pub fn work_on(
        &self,
        picture: &mut Picture,
        stamp: &Stamp,
        paints: bool,
        lane: &Lane<J::Worker, H::Error>,
    ) -> Result<J::Found, H::Error> {
        let found = lane.on_device(picture.size(), |worker| self.job.work(worker, picture, stamp));
        let painted = found.and_then(|found| match paints {
            true => lane.on_cpu(move || self.job.paint(&found, picture).map(|()| found)),
            false => Ok(found),
        });
        painted.map_err(|error| self.host.locate(error, stamp))
    }
}
