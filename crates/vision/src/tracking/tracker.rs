//! The worker: it checks its input, and takes every object through the rounds of each frame.

use std::sync::Arc;

use fastrand::Rng;
use rayon::prelude::*;

use super::cpu::CpuTracker;
use super::engine::TrackingEngine;
use super::gpu::GpuTracker;
use super::integrator::Track;
use super::model::Appearance;
use super::object::size_fault;
use super::target::{ROUNDS, Round, Target};
use super::work::Work;
use super::{MAX_OBJECTS, Object, Options, Sighting};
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
    video: Video,
    cpu: CpuTracker,
    /// The engine keeps the last frame, so the device is chosen once.
    gpu: Dispatch<GpuTracker>,
}

/// What is known of the video and its objects, on whichever device.
#[derive(Default)]
struct Video {
    options: Options,
    /// The size of the video's frames.
    size: Option<Size>,
    /// Whether the engine holds a whole frame.
    loaded: bool,
    targets: Vec<Target>,
    /// One for each target.
    models: Vec<Appearance>,
    next_id: usize,
    work: Work,
    sightings: Vec<Sighting>,
    windows: usize,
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
        let video = Video { options, ..Video::default() };
        Ok(Self { video, cpu: CpuTracker::default(), gpu: Dispatch::choosing_once(device) })
    }

    /// Begins a video: forgets all objects, and learns one from each box of `frame`, as [`Self::add`] does.
    pub fn start<'a>(&mut self, frame: impl Into<Input<'a>>, boxes: &[Rect]) -> Result<&[Sighting]> {
        self.reset();
        let (frame, device) = (frame.into(), self.gpu.device.clone());
        let started = self.on_device(frame.size(), |video, engine| {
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
    /// On a GPU their streams overlap. If some fail, the others still take their frames and the first error is returned.
    pub fn update_all(trackers: &mut [Self], frames: &[Input]) -> Result<()> {
        let (wanted, given) = (trackers.len(), frames.len());
        ensure!(wanted == given, InvalidInput, "{wanted} trackers need as many frames, not {given}");
        let updates = trackers.par_iter_mut().zip(frames).map(|(tracker, &frame)| tracker.update(frame).map(drop));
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
        self.video.check_room()?;
        self.video.models.push(Appearance::clone(&object.0));
        Ok(self.video.add_target(Track::default(), Rng::with_seed(self.video.options.seed)))
    }

    /// What has been learned of an object so far.
    pub fn object(&self, id: usize) -> Result<Object> {
        Ok(Object(Arc::new(self.video.models[self.video.index_of(id)?].clone())))
    }

    /// Stops following an object. The others keep their ids.
    pub fn remove(&mut self, id: usize) -> Result<()> {
        let index = self.video.index_of(id)?;
        self.video.targets.remove(index);
        self.video.models.remove(index);
        self.video.sightings.remove(index);
        self.video.models[index..].iter_mut().for_each(|moved| moved.changes = None);
        Ok(())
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
                // The engine is about to be dropped, with its frame and its copies of the models.
                video.loaded = false;
                video.models.iter_mut().for_each(|model| model.changes = None);
            }
            result
        })
    }
}

impl Video {
    fn clear(&mut self) {
        self.targets.clear();
        self.models.clear();
        self.sightings.clear();
        (self.size, self.loaded, self.next_id, self.windows) = (None, false, 0, 0);
    }

    /// The size of the frame that `rect` is to be learned from.
    fn frame_for(&self, rect: Rect) -> Result<Size> {
        let missing = || Error::InvalidInput(format!("the box {rect} needs a frame: give the tracker one first"));
        self.size.filter(|_| self.loaded).ok_or_else(missing)
    }

    fn index_of(&self, id: usize) -> Result<usize> {
        let index = self.targets.iter().position(|target| target.id == id);
        index.ok_or_else(|| Error::InvalidInput(format!("there is no object with the id {id}")))
    }

    fn check_room(&self) -> Result<()> {
        ensure!(self.targets.len() < MAX_OBJECTS, InvalidInput, "a tracker follows at most {MAX_OBJECTS} objects");
        Ok(())
    }

    fn add_target(&mut self, track: Track, random: Rng) -> usize {
        let target = Target::new(self.next_id, track, random);
        self.sightings.push(target.sighting(self.size.unwrap_or_default()));
        self.targets.push(target);
        self.next_id += 1;
        self.next_id - 1
    }

    fn step(&mut self, engine: &mut dyn TrackingEngine, frame: Input) -> Result<()> {
        let Self { targets, models, work, .. } = self;
        let (size, before) = (frame.size(), self.size.unwrap_or(frame.size()));
        ensure!(size == before, InvalidInput, "the frame size changed from {before} to {size}");
        let windows = work.plan_scan(models, targets, 0, size, &self.options)?;
        engine.load(frame)?;
        if !self.loaded {
            targets.iter_mut().for_each(|target| target.track.lose());
        }
        (self.size, self.loaded, self.windows) = (Some(size), true, windows);

        targets.iter_mut().for_each(|target| target.ask_for_flow(size, &mut work.points));
        engine.search(models, &work.points, &mut work.motions, &mut work.grid)?;
        for (index, target) in targets.iter_mut().enumerate() {
            target.take_flow(size, &work.points, &work.motions);
            target.take_scan(index, &mut work.grid);
        }
        for round in ROUNDS.into_iter().filter(|&round| self.options.learn || round != Round::Learn) {
            work.probes.clear();
            for (index, target) in targets.iter_mut().enumerate() {
                target.ask(round, index, size, &mut work.probes);
            }
            engine.examine(models, &work.probes, &mut work.samples)?;
            for (target, model) in targets.iter_mut().zip(&mut *models) {
                target.take(round, model, size, &work.samples);
            }
        }
        self.sightings.clear();
        self.sightings.extend(targets.iter().map(|target| target.sighting(size)));
        Ok(())
    }

    fn learn(&mut self, engine: &mut dyn TrackingEngine, rect: Rect) -> Result<usize> {
        self.check_room()?;
        let frame = self.frame_for(rect)?;
        ensure!(rect.area() > 0, InvalidInput, "the box {rect} is empty");
        let outside = || Error::InvalidInput(format!("the box {rect} is outside the {frame} frame"));
        let clipped = rect.clipped_to(frame).ok_or_else(outside)?;
        let size = Size::new(clipped.width as usize, clipped.height as usize);
        if let Some(fault) = size_fault(size) {
            return Err(Error::InvalidInput(format!(
                "the box {rect} has {size} pixels in the frame, which is {fault}"
            )));
        }
        let mut random = Rng::with_seed(self.options.seed);
        self.models.push(Appearance::new(size, &mut random));
        let learned = self.work.learn_first(engine, &mut self.models, clipped, frame, &self.options, &mut random);
        learned.inspect_err(|_| drop(self.models.pop()))?;
        Ok(self.add_target(Track::given(clipped.into()), random))
    }
}
