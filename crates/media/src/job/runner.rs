//! What all of a job's inputs share.

use std::path::{Path, PathBuf};
use std::time::Instant;

use kestrel_cv::Device;

use super::clip::{self, ClipSummary};
use super::outputs::{self, Task};
use super::{Host, InputGuard, Job, Stage, Stamp, StopCheck, inputs, stills};
use crate::decode::jpeg::gpu::Packed;
use crate::decode::raster::Raster;
use crate::pipeline::{Lane, Pipeline};
use crate::{DeviceDecoder, Error, Picture, PictureEncoding, Source, VideoEncoding, VideoOptions};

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

/// A job's worker, with a decoder on the same device.
pub(crate) struct Decoding<W> {
    pub worker: W,
    pub decoder: DeviceDecoder,
}

impl<W> Decoding<W> {
    pub fn new(worker: W, device: &Device) -> Self {
        Self { worker, decoder: DeviceDecoder::new(device) }
    }
}

/// The result for a picture that a GPU has decoded.
pub(super) struct OnGpu<Found> {
    pub stamp: Stamp,
    pub found: Found,
    /// Present if it is to be drawn on.
    pub pixels: Option<Raster>,
}

/// One job under way.
pub(super) struct Run<'a, H: Host, J: Job<H::Error>> {
    pub host: &'a H,
    pub devices: &'a [Device],
    pub guard: &'a InputGuard,
    pub options: &'a RunOptions,
    pub is_stopped: StopCheck,
    pub job: &'a J,
    pub pipeline: &'a JobPipeline<'a, H, J>,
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

impl<H: Host, J: Job<H::Error>> Run<'_, H, J> {
    /// Does the job's work on one picture, and paints the result on it if asked.
    pub fn work_on(
        &self,
        picture: &mut Picture,
        stamp: &Stamp,
        paints: bool,
        lane: &JobLane<H, J>,
    ) -> Result<J::Found, H::Error> {
        let found = lane.on_device(picture.size(), |decoding| self.job.work(&mut decoding.worker, picture, stamp));
        let painted = found.and_then(|found| if paints { self.paint(found, picture, lane) } else { Ok(found) });
        painted.map_err(|error| self.host.locate(error, stamp))
    }

    pub fn may_decode_on_gpu(&self) -> bool {
        self.job.takes_pixels_on_gpu() && self.devices.iter().any(|device| device.gpu().is_some())
    }

    /// Decodes a JPEG on a GPU, and does the job's work on it there. `None` leaves both to be done the usual way.
    pub fn work_on_gpu(
        &self,
        packed: &Packed,
        mut stamp: Stamp,
        is_drawn: bool,
        lane: &JobLane<H, J>,
    ) -> Result<Option<OnGpu<J::Found>>, H::Error> {
        let worked = lane.on_device(packed.size, |Decoding { worker, decoder }| {
            let start = Instant::now();
            let Some((picture, pixels)) = decoder.decode_packed(packed, self.job.want(), is_drawn)? else {
                return Ok(None);
            };
            stamp.decode += start.elapsed();
            stamp.decoded_on = Some(decoder.timings().device.as_str().into());
            Ok(Some((self.job.work(worker, &picture, &stamp)?, pixels)))
        });
        match worked {
            Ok(worked) => Ok(worked.map(|(found, pixels)| OnGpu { stamp, found, pixels })),
            // `auto` has just given the GPU up.
            Err(_) if !self.may_decode_on_gpu() => Ok(None),
            Err(error) => Err(self.host.locate(error, &stamp)),
        }
    }

    pub fn paint(&self, found: J::Found, picture: &mut Picture, lane: &JobLane<H, J>) -> Result<J::Found, H::Error> {
        lane.on_cpu(move || self.job.paint(&found, picture).map(|()| found))
    }
}

pub(super) type JobLane<'a, H, J> = Lane<'a, Decoding<<J as Job<<H as Host>::Error>>::Worker>, <H as Host>::Error>;
type JobPipeline<'a, H, J> = Pipeline<'a, Decoding<<J as Job<<H as Host>::Error>>::Worker>, <H as Host>::Error>;
