//! A job under way, and its work on one picture.

use std::time::Instant;

use kestrel_cv::Device;

use super::{Host, InputGuard, Job, RunOptions, Stamp, StopCheck};
use crate::decode::jpeg::gpu::Packed;
use crate::decode::raster::Raster;
use crate::pipeline::{Lane, Pipeline};
use crate::{DeviceDecoder, Picture};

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
            let (start, on_host) = (Instant::now(), stamp.decode);
            let worked = decoder.work_on_packed(
                packed,
                self.job.want(),
                is_drawn,
                self.job.can_repeat_work(),
                |picture, device| {
                    (stamp.decode, stamp.decoded_on) = (on_host + start.elapsed(), Some(device.into()));
                    self.job.work(worker, picture, &stamp)
                },
            )?;
            worked.map(|(found, pixels)| Ok((found?, pixels))).transpose()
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
pub(super) type JobPipeline<'a, H, J> =
    Pipeline<'a, Decoding<<J as Job<<H as Host>::Error>>::Worker>, <H as Host>::Error>;
