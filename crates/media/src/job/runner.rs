//! What all of a job's inputs share.

use std::path::{Path, PathBuf};

use kestrel_cv::Device;

use super::clip::{self, ClipSummary};
use super::outputs::{self, Task};
use super::run::{Decoding, JobPipeline, Run};
use super::{Host, InputGuard, Job, RunOptions, Stage, inputs, stills};
use crate::{Error, Pipeline, Source};

/// Takes [`Job`]s through files, folders, videos and cameras. It uses as many threads as the current `rayon` pool has.
pub struct Runner<'a, H> {
    host: &'a H,
    devices: &'a [Device],
    guard: &'a InputGuard,
    options: RunOptions,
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
        self.run_on(&self.pipeline_for(job)?, tasks, job, stage)
    }

    /// [`run`](Self::run), with workers that outlast the call.
    pub(crate) fn run_on<J: Job<H::Error>>(
        &self,
        pipeline: &JobPipeline<H, J>,
        tasks: &[Task],
        job: &J,
        stage: &mut impl Stage<J::Found, H::Error>,
    ) -> Result<(), H::Error> {
        let (run, mut left) = (self.start(pipeline, job), tasks.len());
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
        clip::run_one(&self.start(&self.pipeline_for(job)?, job), sources, output, stage, true)
    }

    fn pipeline_for<'j, J: Job<H::Error>>(&self, job: &'j J) -> Result<JobPipeline<'j, H, J>, H::Error> {
        Pipeline::new(self.devices, |device| Ok(Decoding::new(job.worker(device)?, device)))
    }

    fn start<'r, J: Job<H::Error>>(&'r self, pipeline: &'r JobPipeline<H, J>, job: &'r J) -> Run<'r, H, J> {
        let Self { host, devices, guard, options } = self;
        Run { host, devices, guard, options, is_stopped: host.stop_check(), job, pipeline }
    }
}
