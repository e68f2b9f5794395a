//! Face recognition.

use std::sync::atomic::AtomicBool;

use kestrel_cv::faces::{self, Finder, Gallery, LearnOptions, Match, Method, Options};
use kestrel_cv::pixels::Image;
use kestrel_cv::{Device, cascade};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{self, Array, BoxTuple, box_tuple};
use crate::errors::Result;
use crate::interrupt::interruptible;
use crate::options::{Given, choices, take};
use crate::picture::{Picture, Pixels, pixels_of};
use crate::process::detached;
use crate::worker::{Worker, model_class};

choices!(Method: "eigen" => Eigen, "fisher" => Fisher);

model_class! {
    FaceModel(faces::Model), faces::Model::to_bytes;

    fn people(&self) -> Vec<(&str, usize)> {
        self.0.gallery().people().collect()
    }

    fn threshold(&self) -> Option<f32> {
        self.0.threshold()
    }

    fn without(&self, py: Python<'_>, names: Vec<String>) -> Result<Self> {
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        interruptible(py, &AtomicBool::default(), |caller| Ok(Self(self.0.without(&names, |_| caller.keep_going())?)))
    }

    fn eigenfaces<'py>(&self, py: Python<'py>, count: usize) -> Result<Array<'py>> {
        Ok(arrays::picture(py, detached(py, || Ok(self.0.eigenfaces(count)?))?))
    }
}

fn read_search(given: &mut Given) -> PyResult<cascade::Options> {
    let mut options = cascade::Options::default();
    take!(given, options => min_size, min_neighbors);
    Ok(options)
}

/// A gallery that is being added to.
#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Enrolment {
    worker: Worker<(Gallery, Finder)>,
    options: LearnOptions,
    cropped: bool,
}

#[pymethods]
impl Enrolment {
    #[new]
    fn new(model: Option<&FaceModel>, cropped: bool, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let (gallery, mut learning) = match model {
            Some(FaceModel(model)) => (model.gallery().clone(), model.options().clone()),
            None if cropped => Default::default(),
            None => (Gallery::for_photos(), LearnOptions::default()),
        };
        let search = Given::read(options, |given| {
            take!(given, learning => method, components, jitter, seed);
            read_search(given)
        })?;
        learning.check()?;
        let worker = Worker::new(options.py(), device, |device| {
            let finder = Finder::new(&gallery, search, device)?;
            Ok((gallery, finder))
        })?;
        Ok(Self { worker, options: learning, cropped })
    }

    fn add(&self, py: Python<'_>, name: &str, picture: Picture) -> Result<bool> {
        self.worker.run(py, picture.area(), |(gallery, finder)| {
            let pixels = picture.pixels()?;
            let view = pixels.on_host()?;
            let crop = if self.cropped { finder.prepare_crop(view)? } else { finder.find_one(view)?.crop };
            Ok(gallery.add(name, &crop)?)
        })
    }

    fn learn(&self, py: Python<'_>) -> Result<FaceModel> {
        self.worker.run_long(py, |(gallery, _), caller| {
            Ok(FaceModel(faces::Model::learn(gallery.clone(), self.options.clone(), |_| caller.keep_going())?))
        })
    }
}

/// The nearest person, the distance, and whether that is within the threshold.
type Answer = (String, f32, bool);

fn answer(it: Match) -> Answer {
    (it.nearest.to_string(), it.distance, it.is_known)
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Recognizer(Worker<(Finder, faces::Recognizer)>);

#[pymethods]
impl Recognizer {
    #[new]
    fn new(py: Python<'_>, model: &FaceModel, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let (model, mut deciding) = (&model.0, Options::default());
        let search = Given::read(options, |given| {
            take!(given, deciding => threshold);
            read_search(given)
        })?;
        let build = |device: &Device| {
            Ok((Finder::new(model.gallery(), search, device)?, faces::Recognizer::new(model, deciding, device)?))
        };
        Worker::new(py, device, build).map(Self)
    }

    fn identify(&self, py: Python<'_>, photo: Picture) -> Result<Vec<(BoxTuple, Answer)>> {
        self.0.run(py, photo.area(), |(finder, recognizer)| {
            let faces = finder.find(photo.pixels()?.on_host()?)?;
            let answers = recognizer.identify(&faces.iter().map(|face| face.crop.view()).collect::<Vec<_>>())?;
            Ok(faces.iter().map(|face| box_tuple(face.rect)).zip(answers.into_iter().map(answer)).collect())
        })
    }

    fn identify_crops(&self, py: Python<'_>, crops: Vec<Picture>, reframe: bool) -> Result<Vec<Answer>> {
        /// Reframing searches a crop for eyes, which takes about this many times as long as naming it.
        const REFRAMING: f64 = 100.0;
        let work = crops.iter().map(Picture::area).sum::<f64>() * if reframe { REFRAMING } else { 1.0 };
        self.0.run(py, work, |(finder, recognizer)| {
            let pixels = pixels_of(&crops)?;
            let views = pixels.iter().map(Pixels::on_host).collect::<PyResult<Vec<_>>>()?;
            let answers = if reframe {
                let framed = views.iter().map(|&view| finder.prepare_crop(view));
                let framed = framed.collect::<kestrel_cv::Result<Vec<_>>>()?;
                recognizer.identify(&framed.iter().map(Image::view).collect::<Vec<_>>())?
            } else {
                recognizer.identify(&views)?
            };
            Ok(answers.into_iter().map(answer).collect())
        })
    }
}
