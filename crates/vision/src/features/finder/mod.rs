//! The whole chain, from two pictures to a homography.

mod engines;
mod object;
mod options;
mod search;

use std::sync::Arc;
use std::time::Duration;

use engines::{CpuFinder, FindEngine, GpuFinder};
use object::{Object, on_grounds};
pub use options::FindOptions;
use options::for_scene;
pub use search::Location;
use search::SceneSearch;

use super::Features;
use super::extract::ExtractPlan;
use super::matching::{self, Metric, check_count};
use crate::pixels::Input;
use crate::runtime::Dispatch;
use crate::{Device, Result, Timings};

/// Finds flat objects in any number of scenes. Each object is described once, and on a GPU it stays there.
pub struct Finder {
    options: FindOptions,
    plan: ExtractPlan,
    metric: Metric,
    objects: Vec<Arc<Object>>,
    cpu: CpuFinder,
    gpu: Dispatch<GpuFinder>,
}

impl Finder {
    /// Checks the options, and describes the object. The transparent part of its picture is not part of it.
    pub fn new<'a>(object: impl Into<Input<'a>>, options: FindOptions, device: &Device) -> Result<Self> {
        let (plan, metric) = options.plan()?;
        let mut finder = Self::of(Vec::new(), options, plan, metric, device);
        finder.add_object(object)?;
        Ok(finder)
    }

    fn of(objects: Vec<Arc<Object>>, options: FindOptions, plan: ExtractPlan, metric: Metric, device: &Device) -> Self {
        Self { options, plan, metric, objects, cpu: CpuFinder::new(device), gpu: Dispatch::new(device) }
    }

    /// Describes one more object for [`find_each`](Self::find_each) to look for, and returns its features.
    pub fn add_object<'a>(&mut self, picture: impl Into<Input<'a>>) -> Result<&Features> {
        let picture = picture.into();
        let looks = self.run(self.plan.work(picture.size()), |engine, plan| {
            let has_alpha = picture.format().channels() == 4;
            match has_alpha.then(|| on_grounds(&engine.fetch(picture)?)).transpose()?.flatten() {
                Some(looks) => looks.iter().map(|look| engine.extract(plan, look.into(), false)).collect(),
                None => Ok(vec![engine.extract(plan, picture, false)?]),
            }
        })?;
        looks.iter().try_for_each(|look| check_count(look.keypoints.len()))?;
        self.objects.push(Object::new(looks).into());
        Ok(&self.objects[self.objects.len() - 1].whole)
    }

    /// Turns to another object, and keeps the scratch memory.
    pub(crate) fn set_object(&mut self, picture: Input) -> Result<()> {
        self.add_object(picture)?;
        self.objects.drain(..self.objects.len() - 1);
        self.gpu.half().into_iter().for_each(GpuFinder::forget_objects);
        Ok(())
    }

    /// Another finder of the same objects, for another thread or device. They are not described again.
    pub fn fork(&self, device: &Device) -> Self {
        Self::of(self.objects.clone(), self.options.clone(), self.plan.clone(), self.metric, device)
    }

    /// The first object's size, keypoints and descriptors.
    ///
    /// An object with transparency is described on a white and on a black ground, and has the keypoints of both.
    pub fn object(&self) -> &Features {
        &self.objects[0].whole
    }

    /// As [`object`](Self::object), for each in the order that they were added.
    pub fn objects(&self) -> impl ExactSizeIterator<Item = &Features> {
        self.objects.iter().map(|object| &object.whole)
    }

    /// Looks for the first object in `scene`.
    pub fn find<'a>(&mut self, scene: impl Into<Input<'a>>) -> Result<Location> {
        Ok(self.find_first(scene.into(), 1)?.remove(0))
    }

    /// Looks for each object in `scene`, which is described only once.
    pub fn find_each<'a>(&mut self, scene: impl Into<Input<'a>>) -> Result<Vec<Location>> {
        self.find_first(scene.into(), self.objects.len())
    }

    /// Where the last scene ran, and how long it took. `group` is the host's part of fitting homographies.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }

    fn find_first(&mut self, picture: Input, count: usize) -> Result<Vec<Location>> {
        let (objects, options, metric) = (self.objects[..count].to_vec(), self.options.clone(), self.metric);
        let searches = objects.iter().map(|it| it.looks[0].keypoints.len()).map(|count| matching::work(count, count));
        let device = self.gpu.device.clone();
        let (locations, fitting) =
            self.run(self.plan.work(picture.size()) + searches.sum::<u64>(), |engine, plan| {
                let scene = engine.extract(&for_scene(plan, picture.size()), picture, true)?;
                check_count(scene.keypoints.len())?;
                let (options, device) = (&options, &device);
                let mut search =
                    SceneSearch { engine, device, scene: &scene, options, metric, fitting: Duration::ZERO };
                let locations = objects.iter().enumerate().map(|(number, object)| search.locate(number, object));
                let (mut locations, fitting) = (locations.collect::<Result<Vec<_>>>()?, search.fitting);
                let copies = std::iter::repeat_n(scene.keypoints, locations.len());
                locations.iter_mut().zip(copies).for_each(|(location, keypoints)| location.keypoints = keypoints);
                Ok((locations, fitting))
            })?;
        if self.gpu.half().is_none() {
            self.gpu.timings.compute = self.gpu.timings.compute.saturating_sub(fitting);
        }
        self.gpu.timings.group = fitting;
        Ok(locations)
    }

    fn run<T>(&mut self, work: u64, call: impl Fn(&mut dyn FindEngine, &ExtractPlan) -> Result<T>) -> Result<T> {
        let Self { plan, cpu, gpu, .. } = self;
        let device = gpu.device.clone();
        let on_either = |engine: Option<&mut GpuFinder>| match engine {
            Some(engine) => call(engine, plan),
            None => call(cpu, plan),
        };
        gpu.run(work, |gpu| GpuFinder::new(gpu, plan, &device), on_either)
    }
}
