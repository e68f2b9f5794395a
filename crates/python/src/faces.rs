//! Face recognition.

use std::path::PathBuf;
use std::sync::Arc;

use kestrel_cv::Device;
use kestrel_cv::detection::DetectorSpec;
use kestrel_cv::faces::{self, Finder, Framing, Identifier, Match, Method, Options};
use kestrel_media::detectors::DetectorOptions;
use kestrel_media::models::{add_portraits, draw_gallery, face_search, list_portraits};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{self, Array, BoxTuple, box_tuple, rect_of};
use crate::detection::{model_of, take_options};
use crate::errors::Result;
use crate::host::StrictHost;
use crate::interrupt::interruptible;
use crate::options::{Given, choices, take};
use crate::picture::{Picture, Pixels, pixels_of};
use crate::process::{detached, open_device};
use crate::worker::{Worker, model_class};

choices!(Method);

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
        interruptible(py, &Arc::default(), |caller| Ok(Self(self.0.without(&names, |_| caller.keep_going())?)))
    }

    fn sheet<'py>(&self, py: Python<'py>) -> Result<Array<'py>> {
        Ok(arrays::picture(py, detached(py, || Ok(draw_gallery(self.0.gallery())?))?))
    }

    fn eigenfaces<'py>(&self, py: Python<'py>, count: usize) -> Result<Array<'py>> {
        Ok(arrays::picture(py, detached(py, || Ok(self.0.eigenfaces(count)?))?))
    }
}

/// The detector that finds faces, with the options of its kind.
fn read_search(given: &mut Given, model: &Bound<'_, PyAny>) -> PyResult<Arc<dyn DetectorSpec>> {
    let models = [model_of(model)?];
    let mut options = DetectorOptions::default();
    take_options(given, &models, &mut options)?;
    Ok(face_search(&models[0], &options))
}

/// A gallery that is being added to.
#[pyclass(module = "kestrel_cv._native")]
pub struct Enrolment {
    enrolment: faces::Enrolment,
    framing: Framing,
    /// For arrays. Files go through the pipeline, which makes finders of its own.
    finder: Worker<Finder>,
    search: Arc<dyn DetectorSpec>,
    device: Device,
}

#[pymethods]
impl Enrolment {
    #[new]
    fn new(
        model: Option<&FaceModel>,
        cropped: bool,
        detector: &Bound<'_, PyAny>,
        options: &Bound<'_, PyDict>,
        device: &str,
    ) -> Result<Self> {
        let py = options.py();
        let framing = Framing::cropped_if(cropped);
        let mut enrolment = faces::Enrolment::new(model.map(|model| model.0.clone()), framing);
        let search = Given::read(options, |given| {
            take!(given, enrolment.options => method, components, jitter, seed);
            read_search(given, detector)
        })?;
        enrolment.options.check()?;
        let finder =
            Worker::new(py, device, |device| Ok(Finder::with_detector(&enrolment.gallery, &*search, device)?))?;
        Ok(Self { enrolment, framing, finder, search, device: open_device(py, device)? })
    }

    fn add(&mut self, py: Python<'_>, name: &str, picture: Picture, within: Option<[i32; 4]>) -> Result<bool> {
        self.finder.run(py, picture.area(), |finder| {
            let crop = self.framing.crop_in(finder, picture.pixels()?.on_host()?, within.map(rect_of))?;
            Ok(self.enrolment.gallery.add(name, &crop)?)
        })
    }

    /// Adds a file or a folder of one person; or without a name, a folder with a subfolder for each.
    fn add_path(&mut self, py: Python<'_>, name: Option<&str>, path: PathBuf, within: Option<[i32; 4]>) -> Result<()> {
        let Self { enrolment, framing, search, device, .. } = self;
        StrictHost::run(py, |host| {
            let mut portraits = list_portraits(host, &[path], name)?;
            portraits.iter_mut().for_each(|portrait| portrait.rect = within.map(rect_of));
            add_portraits(host, &mut enrolment.gallery, &portraits, *framing, &**search, device).map(drop)
        })
    }

    /// Learns the gallery, which leaves the enrolment empty.
    fn learn(&mut self, py: Python<'_>) -> Result<FaceModel> {
        let enrolment = std::mem::replace(&mut self.enrolment, faces::Enrolment::new(None, self.framing));
        interruptible(py, &Arc::default(), |caller| Ok(FaceModel(enrolment.learn(|_| caller.keep_going())?)))
    }
}

/// The nearest person, the distance, and whether that is within the threshold.
type Answer = (String, f32, bool);

fn answer(it: Match) -> Answer {
    (it.nearest.to_string(), it.distance, it.is_known)
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Recognizer(Worker<Identifier>);

#[pymethods]
impl Recognizer {
    #[new]
    fn new(
        py: Python<'_>,
        model: &FaceModel,
        detector: &Bound<'_, PyAny>,
        options: &Bound<'_, PyDict>,
        device: &str,
    ) -> Result<Self> {
        let model = &model.0;
        let mut deciding = Options::default();
        let search = Given::read(options, |given| {
            take!(given, deciding => threshold);
            read_search(given, detector)
        })?;
        let build = |device: &Device| {
            let finder = Finder::with_detector(model.gallery(), &*search, device)?;
            Ok(Identifier::new(finder, faces::Recognizer::new(model, deciding, device)?))
        };
        Worker::new(py, device, build).map(Self)
    }

    fn identify(&self, py: Python<'_>, photo: Picture) -> Result<Vec<(BoxTuple, Answer)>> {
        let faces = self.0.run(py, photo.area(), |identifier| Ok(identifier.identify(photo.pixels()?.on_host()?)?))?;
        Ok(faces.into_iter().map(|(rect, found)| (box_tuple(rect), answer(found))).collect())
    }

    fn identify_crops(&self, py: Python<'_>, crops: Vec<Picture>, reframe: bool) -> Result<Vec<Answer>> {
        /// Reframing searches a crop for eyes, which takes about this many times as long as naming it.
        const REFRAMING: f64 = 100.0;
        let work = crops.iter().map(Picture::area).sum::<f64>() * if reframe { REFRAMING } else { 1.0 };
        self.0.run(py, work, |identifier| {
            let pixels = pixels_of(&crops)?;
            let views = pixels.iter().map(Pixels::on_host).collect::<PyResult<Vec<_>>>()?;
            let answers = if reframe { identifier.identify_crops(&views) } else { identifier.identify_framed(&views) }?;
            Ok(answers.into_iter().map(answer).collect())
        })
    }
}
