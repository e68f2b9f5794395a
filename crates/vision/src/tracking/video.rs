//! Takes every object through the rounds of each frame, on whichever device.

use fastrand::Rng;

use super::engine::TrackingEngine;
use super::integrator::Track;
use super::model::{Appearance, size_fault};
use super::target::{ROUNDS, Round, Target};
use super::work::Work;
use super::{MAX_OBJECTS, Options, Sighting};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::Input;
use crate::{Error, Result};

/// What an engine does for a frame after loading it. The host decides between two of these.
#[derive(Clone, Copy)]
pub enum Stage {
    /// The flow and the scan.
    Search,
    Examine(Round),
}

impl Stage {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Search).chain(ROUNDS.map(Self::Examine))
    }
}

/// What is known of the video and its objects, on whichever device.
#[derive(Default)]
pub struct Video {
    pub options: Options,
    /// The size of the video's frames.
    pub size: Option<Size>,
    /// Whether the engine holds a whole frame.
    pub loaded: bool,
    pub targets: Vec<Target>,
    /// One for each target.
    pub models: Vec<Appearance>,
    next_id: usize,
    pub work: Work,
    pub sightings: Vec<Sighting>,
    pub windows: usize,
}

impl Video {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.targets.clear();
        self.models.clear();
        self.sightings.clear();
        (self.size, self.loaded, self.next_id, self.windows) = (None, false, 0, 0);
    }

    /// The size of the frame that `rect` is to be learned from.
    pub fn frame_for(&self, rect: Rect) -> Result<Size> {
        let missing = || Error::InvalidInput(format!("the box {rect} needs a frame: give the tracker one first"));
        self.size.filter(|_| self.loaded).ok_or_else(missing)
    }

    pub fn index_of(&self, id: usize) -> Result<usize> {
        let index = self.targets.iter().position(|target| target.id == id);
        index.ok_or_else(|| Error::InvalidInput(format!("there is no object with the id {id}")))
    }

    fn check_room(&self) -> Result<()> {
        ensure!(self.targets.len() < MAX_OBJECTS, InvalidInput, "a tracker follows at most {MAX_OBJECTS} objects");
        Ok(())
    }

    pub fn add_model(&mut self, model: &Appearance) -> Result<usize> {
        self.check_room()?;
        self.models.push(model.clone());
        Ok(self.add_target(Track::default(), Rng::with_seed(self.options.seed)))
    }

    pub fn remove(&mut self, id: usize) -> Result<()> {
        let index = self.index_of(id)?;
        self.targets.remove(index);
        self.models.remove(index);
        self.sightings.remove(index);
        Ok(())
    }

    fn add_target(&mut self, track: Track, random: Rng) -> usize {
        let target = Target::new(self.next_id, track, random);
        self.sightings.push(target.sighting(self.size.unwrap_or_default()));
        self.targets.push(target);
        self.next_id += 1;
        self.next_id - 1
    }

    pub fn step(&mut self, engine: &mut dyn TrackingEngine, frame: Input) -> Result<()> {
        self.plan(frame.size())?;
        engine.load(frame)?;
        if !self.loaded {
            self.targets.iter_mut().for_each(|target| target.track.lose());
        }
        (self.size, self.loaded) = (Some(frame.size()), true);
        for stage in Stage::all() {
            self.ask(stage);
            let Self { models, work, .. } = self;
            match stage {
                Stage::Search => engine.search(models, &work.points, &mut work.motions, &mut work.grid),
                Stage::Examine(_) => engine.examine(models, &work.probes, &mut work.readings),
            }?;
            self.take(stage);
        }
        self.end(engine)
    }

    /// Lays out the scan of the next frame, or refuses that frame. Nothing that is known changes.
    pub fn plan(&mut self, size: Size) -> Result<()> {
        let before = self.size.unwrap_or(size);
        ensure!(size == before, InvalidInput, "the frame size changed from {before} to {size}");
        self.work.plan_scan(&self.models, &self.targets, 0, size, &self.options)
    }

    fn skips(&self, round: Round) -> bool {
        round == Round::Learn && !self.options.learn
    }

    /// Puts the questions of `stage` in [`Self::work`].
    pub fn ask(&mut self, stage: Stage) {
        let size = self.size.unwrap_or_default();
        self.work.probes.clear();
        match stage {
            Stage::Search => {
                self.windows = self.work.grid.windows();
                self.targets.iter_mut().for_each(|target| target.ask_for_flow(size, &mut self.work.points));
            }
            Stage::Examine(round) if self.skips(round) => {}
            Stage::Examine(round) => {
                for (index, target) in self.targets.iter_mut().enumerate() {
                    target.ask(round, index, &self.models[index].look, size, &mut self.work.probes);
                }
            }
        }
    }

    /// Acts on the answers to them.
    pub fn take(&mut self, stage: Stage) {
        let size = self.size.unwrap_or_default();
        match stage {
            Stage::Search => {
                let Self { targets, work, .. } = self;
                for (index, target) in targets.iter_mut().enumerate() {
                    target.take_flow(size, &work.points, &work.motions);
                    target.take_scan(index, &mut work.grid);
                }
                work.claims.clear();
                work.claims.extend(targets.iter().filter_map(Target::claim));
                targets.iter_mut().for_each(|target| target.meet(&work.claims));
            }
            Stage::Examine(round) if self.skips(round) => {}
            Stage::Examine(round) => {
                for (target, model) in self.targets.iter_mut().zip(&mut self.models) {
                    target.take(round, model, size, &self.work.claims, &self.work.readings);
                }
            }
        }
    }

    /// Learns the look of any object that lacks one, and notes where all are.
    pub fn end(&mut self, engine: &mut dyn TrackingEngine) -> Result<()> {
        let size = self.size.unwrap_or_default();
        let Self { targets, models, work, .. } = self;
        for (index, target) in targets.iter().enumerate() {
            if let Some(claim) = target.claim().filter(|_| !models[index].look.is_known()) {
                work.learn_look(engine, models, index, claim.region)?;
            }
        }
        self.sightings.clear();
        self.sightings.extend(targets.iter().map(|target| target.sighting(size)));
        Ok(())
    }

    pub fn learn(&mut self, engine: &mut dyn TrackingEngine, rect: Rect) -> Result<usize> {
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
