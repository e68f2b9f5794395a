//! Learning, finding and naming objects.

use std::path::PathBuf;

use kestrel_cv::objects::{self, Descriptor, FindOptions, LearnOptions, Model, Outline};
use kestrel_media::models::{Sample, USUAL_VIEWS, learn_labelled, learn_views, read_labels};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{self, Array, BoxTuple, box_tuple, rect_of};
use crate::errors::Result;
use crate::options::{Given, choices, take};
use crate::picture::{Picture, Pixels};
use crate::worker::{Worker, model_class};

choices!(Descriptor);

model_class! {
    ObjectModel(Model), Model::to_bytes;

    #[new]
    fn new() -> Self {
        Self(Model::default())
    }

    fn objects(&self) -> Vec<(&str, usize)> {
        self.0.objects().collect()
    }

    fn without(&self, name: &str) -> Result<Self> {
        Ok(Self(self.0.clone().without(name)?))
    }

    fn only(&self, names: Vec<String>) -> Result<Self> {
        Ok(Self(self.0.only(names)?))
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Learner(Worker<objects::Learner>);

#[pymethods]
impl Learner {
    #[new]
    fn new(py: Python<'_>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| {
            let mut options = LearnOptions::default();
            take!(given, options => descriptors, clusters, alpha, pair_distance, rounds, seed);
            Ok(options)
        })?;
        Worker::new(py, device, |device| Ok(objects::Learner::new(options, device)?)).map(Self)
    }

    fn learn(
        &self,
        py: Python<'_>,
        model: &ObjectModel,
        name: &str,
        picture: Picture,
        rect: Option<[i32; 4]>,
        mask: Option<Picture>,
    ) -> Result<ObjectModel> {
        self.0.run(py, picture.area(), |learner| {
            let (mask, mut outline) = (mask.as_ref().map(Picture::pixels).transpose()?, Outline::default());
            (outline.rect, outline.mask) = (rect.map(rect_of), mask.as_ref().map(Pixels::on_host).transpose()?);
            let view = learner.learn(picture.pixels()?.input(), outline)?;
            Ok(ObjectModel(model.0.clone().with_view(name, view)?))
        })
    }

    /// As `learn`, with a view from a file or from each picture of a folder.
    fn learn_path(
        &self,
        py: Python<'_>,
        model: &ObjectModel,
        name: &str,
        path: PathBuf,
        rect: Option<[i32; 4]>,
        mask: Option<Picture>,
    ) -> Result<ObjectModel> {
        self.0.run_hosted(py, |learner, host| {
            let mut masks = Vec::new();
            if let Some(mask) = &mask {
                masks.push(Sample::Pixels { name: "given".into(), pixels: mask.pixels()?.on_host()?.to_image() });
            }
            let views = learn_views(host, learner, &Sample::list(&path)?, rect.map(rect_of), &masks)?;
            Ok(ObjectModel(
                views.into_iter().try_fold(model.0.clone(), |model, (view, _)| model.with_view(name, view))?,
            ))
        })
    }

    /// As `learn`, with views from the boxes of labelled photos.
    fn learn_labels(
        &self,
        py: Python<'_>,
        model: &ObjectModel,
        path: PathBuf,
        name: Option<&str>,
        most: Option<usize>,
    ) -> Result<ObjectModel> {
        self.0.run_hosted(py, |learner, host| {
            let labels = read_labels(host, &path)?;
            let labels = if name.is_some() && labels.classes().len() > 1 { labels.only(name)? } else { labels };
            let views = learn_labelled(host, learner, &labels, name, most.unwrap_or(USUAL_VIEWS))?;
            Ok(ObjectModel(
                views.into_iter().try_fold(model.0.clone(), |model, (name, view, _)| model.with_view(&name, view))?,
            ))
        })
    }
}

/// The name, box and score of each object.
type Found = Vec<(String, BoxTuple, f32)>;

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct ObjectFinder(Worker<objects::Finder>);

#[pymethods]
impl ObjectFinder {
    #[new]
    fn new(model: &ObjectModel, options: &Bound<'_, PyDict>, vote_map: bool, device: &str) -> Result<Self> {
        let py = options.py();
        let options = Given::read(options, |given| {
            let mut options = FindOptions::default();
            options.vote_map = vote_map;
            take!(given, options => min_score, candidates, step);
            Ok(options)
        })?;
        Worker::new(py, device, |device| Ok(objects::Finder::new(&model.0, options, device)?)).map(Self)
    }

    /// The objects, and the vote map with the side of its cells.
    fn find<'py>(&self, py: Python<'py>, scene: Picture) -> Result<(Found, Option<(Array<'py>, usize)>)> {
        let (found, map) = self
            .0
            .run(py, scene.area(), |finder| Ok((finder.find(scene.pixels()?.input())?, finder.vote_map().cloned())))?;
        Ok((
            found.into_iter().map(|it| (it.name, box_tuple(it.rect), it.score)).collect(),
            map.map(|map| (arrays::picture(py, map.votes), map.cell_side)),
        ))
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Classifier(Worker<objects::Classifier>);

#[pymethods]
impl Classifier {
    #[new]
    fn new(py: Python<'_>, model: &ObjectModel, device: &str) -> Result<Self> {
        Worker::new(py, device, |device| Ok(objects::Classifier::new(&model.0, device)?)).map(Self)
    }

    fn classify(&self, py: Python<'_>, picture: Picture) -> Result<Option<(String, f32)>> {
        let named = self.0.run(py, picture.area(), |it| Ok(it.classify(picture.pixels()?.input())?))?;
        Ok(named.map(|named| (named.name, named.score)))
    }
}
