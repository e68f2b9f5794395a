//! The worker, which runs a video on its device.

use std::sync::Arc;

use rayon::prelude::*;

use super::cpu::CpuTracker;
use super::engine::TrackingEngine;
use super::gpu::GpuTracker;
use super::video::Video;
use super::{Object, Options, Sighting, convoy};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::Input;
use crate::runtime::Dispatch;
use crate::{Device, Error, Result, Timings};

const MIN_SCAN_SIZE: usize = 8;
/// A frame costs about as much as detecting faces in this share of its pixels.
const PIXELS_PER_WORK: usize = 8;

/// Follows objects through one video, frame by frame.
///
/// All objects share the upload, the pyramid, the integral image and each kernel launch.
pub struct Tracker {
    pub(super) video: Video,
    cpu: CpuTracker,
    /// The engine keeps the last frame, so the device is chosen once.
    pub(super) gpu: Dispatch<GpuTracker>,
}

impl Tracker {
    /// A tracker without objects.
    pub fn new(options: Options, device: &Device) -> Result<Self> {
        let min_size = options.min_size.unwrap_or(MIN_SCAN_SIZE);
        ensure!(
            min_size >= MIN_SCAN_SIZE,
            InvalidOption,
            "the minimum size must be at least {MIN_SCAN_SIZE} pixels, not {min_size}"
        );
        Ok(Self { video: Video::new(options), cpu: CpuTracker::default(), gpu: Dispatch::choosing_once(device) })
    }

    /// Begins a video: forgets all objects, and learns one from each box of `frame`, as [`Self::add`] does.
    pub fn start<'a>(&mut self, frame: impl Into<Input<'a>>, boxes: &[Rect]) -> Result<&[Sighting]> {
        let (frame, device) = (frame.into(), self.gpu.device.clone());
        let started = self.on_device(frame.size(), |video, engine| {
            // Here, since `auto` makes the call again on the CPU if the GPU fails.
            video.clear();
            video.step(engine, frame)?;
            boxes.iter().try_for_each(|&rect| device.check_stop().and_then(|()| video.learn(engine, rect)).map(drop))
        });
        started.inspect_err(|_| self.reset())?;
        Ok(&self.video.sightings)
    }

    /// Takes the video's next frame, and says where each object is in it. All frames must have one size.
    pub fn update<'a>(&mut self, frame: impl Into<Input<'a>>) -> Result<&[Sighting]> {
        let frame = frame.into();
        self.on_device(frame.size(), |video, engine| video.step(engine, frame))?;
        Ok(&self.video.sightings)
    }

    /// Gives each tracker its own video's next frame, side by side; read the results with [`Self::sightings`].
    ///
    /// Videos of one size on one GPU may share their launches, and then their [`Self::timings`] and any fault of that GPU
    /// too. If some fail, the others still take their frames and the first error is returned.
    pub fn update_all(trackers: &mut [Self], frames: &[Input]) -> Result<()> {
        let (wanted, given) = (trackers.len(), frames.len());
        ensure!(wanted == given, InvalidInput, "{wanted} trackers need as many frames, not {given}");
        let updates = convoy::form(trackers, frames).into_par_iter().map(|mut members| match &mut members[..] {
            [(tracker, frame)] => tracker.update(*frame).map(drop),
            members => convoy::update(members),
        });
        updates.reduce(|| Ok(()), Result::and)
    }

    /// Learns a new object from a box in the latest frame, and returns its id.
    ///
    /// The box is clipped to the frame. It then needs some texture, 4 pixels a side and 100 pixels in all.
    pub fn add(&mut self, rect: Rect) -> Result<usize> {
        let frame = self.video.frame_for(rect)?;
        self.on_device(frame, |video, engine| video.learn(engine, rect))
    }

    /// Looks for an object that was learned before, from the next frame on, and returns its id.
    pub fn add_object(&mut self, object: &Object) -> Result<usize> {
        self.video.add_model(&object.0)
    }

    /// What has been learned of an object so far.
    pub fn object(&self, id: usize) -> Result<Object> {
        Ok(Object(Arc::new(self.video.models[self.video.index_of(id)?].clone())))
    }

    /// Stops following an object. The others keep their ids.
    pub fn remove(&mut self, id: usize) -> Result<()> {
        self.video.remove(id)
    }

    /// Forgets all objects and the video, but keeps its memory for the next.
    pub fn reset(&mut self) {
        self.video.clear();
    }

    /// Where each object is in the latest frame, in the order of their ids.
    pub fn sightings(&self) -> &[Sighting] {
        &self.video.sightings
    }

    /// How many windows the last [`Self::update`] scanned, for all objects together. A lost object takes the most.
    pub fn windows(&self) -> usize {
        self.video.windows
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }

    fn on_device<T>(
        &mut self,
        frame: Size,
        mut call: impl FnMut(&mut Video, &mut dyn TrackingEngine) -> Result<T>,
    ) -> Result<T> {
        let Self { video, cpu, gpu } = self;
        gpu.run((frame.area() / PIXELS_PER_WORK) as u64, GpuTracker::new, |gpu| {
            let result = match gpu {
                Some(gpu) => call(video, gpu),
                None => call(video, cpu),
            };
            if let Err(Error::Gpu(_)) = result {
                // The engine is about to be dropped, with its frame.
                video.loaded = false;
            }
            result
        })
    }
}
