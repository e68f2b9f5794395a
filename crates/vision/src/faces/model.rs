//! The model and its file.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::calibrate::{MIN_PEOPLE_FOR_STRANGERS, calibrate, folds};
use super::learn::{self, learn, poses};
use super::options::MAX_COMPONENTS;
use super::panels::MAX_WEIGHT;
use super::progress::StepCounter;
use super::space::{Index, Parameters, Space};
use super::{Gallery, LearnOptions, Method, sheet};
use crate::error::ensure;
use crate::geometry::Size;
use crate::name::canonical;
use crate::pixels::Image;
use crate::store::{Format, ModelReader, ModelWriter, file_methods};
use crate::{Error, Result};

/// Version 1 has the same arrays, but its distances have a scale of their own in each model, so no threshold is safe.
const FORMAT: Format = Format { kind: "faces", version: 2 };
/// No stored scale or weight is larger than these, so nothing overflows.
const MAX_SCALE: f32 = 1e-3;
const MAX_FACTOR: f32 = 1e6;
/// No stored code has a larger sum of squares, so products with it are exact in `f32`.
const MAX_CODE_ENERGY: i64 = 1 << 24;

/// A gallery and what was learned from it. Immutable, and cheap to clone.
///
/// To add people, add them to a clone of its [`gallery`](Self::gallery) and learn again.
#[derive(Clone)]
pub struct Model {
    gallery: Arc<Gallery>,
    options: LearnOptions,
    /// Absent when removals have left too little to learn from.
    learned: Option<Arc<Learned>>,
    is_migrated: bool,
}

pub(super) struct Learned {
    pub index: Index,
    pub threshold: f32,
    codes: Vec<i16>,
    names: Vec<Arc<str>>,
    /// The person in each picture.
    owners: Vec<u32>,
    poses: usize,
}

impl Learned {
    fn new(gallery: &Gallery, space: Space, codes: Vec<i16>, threshold: f32) -> Arc<Self> {
        let owners: Vec<u32> = gallery.samples().iter().map(|sample| sample.person as u32).collect();
        let poses = codes.len() / space.code_len() / owners.len();
        Arc::new(Self { index: Index::new(space, &codes), threshold, codes, names: gallery.names(), owners, poses })
    }

    pub fn owner(&self, entry: u32) -> &Arc<str> {
        &self.names[self.owners[entry as usize / self.poses] as usize]
    }
}

#[derive(Serialize, Deserialize)]
struct FaceFields {
    size: [usize; 2],
    tight: bool,
    names: Vec<String>,
    options: LearnOptions,
    learned: Option<LearnedFields>,
}

#[derive(Serialize, Deserialize)]
struct LearnedFields {
    threshold: f32,
    residual_weight: f32,
}

/// Fails, with the reason, for a gallery that is too small to learn from.
fn check_gallery(gallery: &Gallery, options: &LearnOptions) -> Result<()> {
    let (people, pictures) = (gallery.people().len(), gallery.len());
    ensure!(people > 0, InvalidInput, "the gallery is too small to learn from: it has no pictures");
    ensure!(
        options.jitter || pictures > people || people >= MIN_PEOPLE_FOR_STRANGERS,
        InvalidInput,
        "the gallery is too small to learn from: without jitter it takes two different pictures of one person, or \
         {MIN_PEOPLE_FOR_STRANGERS} people, and it has only {}",
        if people == 1 { "one picture" } else { "one picture each of two people" }
    );
    ensure!(
        options.method != Method::Fisher || people > 1,
        InvalidInput,
        "the gallery is too small to learn from: Fisherfaces need at least two people, and it has one"
    );
    Ok(())
}

fn all_alike() -> Error {
    Error::InvalidInput("the gallery is too small to learn from: its pictures are all the same".into())
}

impl Model {
    /// Learns face space and the threshold, on the CPU. `progress` is told the share that is done.
    ///
    /// One picture is enough, and five of each person is a good start.
    pub fn learn(
        gallery: Gallery,
        options: LearnOptions,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self> {
        options.check()?;
        check_gallery(&gallery, &options)?;
        let learned = Self::try_learning(&gallery, &options, &mut progress)?.ok_or_else(all_alike)?;
        Ok(Self { gallery: Arc::new(gallery), options, learned: Some(learned), is_migrated: false })
    }

    fn try_learning(
        gallery: &Gallery,
        options: &LearnOptions,
        progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Option<Arc<Learned>>> {
        let samples = gallery.samples();
        let are_all_alike = samples.len() > 1 && samples.iter().all(|sample| sample.pixels == samples[0].pixels);
        if check_gallery(gallery, options).is_err() || are_all_alike {
            return Ok(None);
        }
        let progress = &mut StepCounter::new((1 + folds(gallery)) * learn::STEPS, progress);
        let threshold = calibrate(gallery, options, progress)?;
        let learned = learn(gallery.size(), &samples, options, progress)?;
        Ok(learned.map(|(space, codes)| Learned::new(gallery, space, codes, threshold)))
    }

    /// The model learned again without these people, so that nothing of them remains. An unknown name is an error.
    ///
    /// Anyone can be removed. If too little is left to learn from, the model keeps it but cannot identify.
    pub fn without(&self, names: &[&str], mut progress: impl FnMut(f64) -> ControlFlow<()>) -> Result<Self> {
        let mut gallery = Gallery::clone(&self.gallery);
        for (index, name) in names.iter().enumerate() {
            let is_gone =
                gallery.remove(name) > 0 || names[..index].iter().any(|earlier| canonical(earlier) == canonical(name));
            ensure!(is_gone, InvalidInput, "the model has no one named {name:?}");
        }
        let learned = Self::try_learning(&gallery, &self.options, &mut progress)?;
        Ok(Self { gallery: Arc::new(gallery), options: self.options.clone(), learned, is_migrated: false })
    }

    /// The enrolled people and their pictures.
    pub fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    /// How the model was learned.
    pub fn options(&self) -> &LearnOptions {
        &self.options
    }

    /// The largest distance at which a picture is named, or `None` if removals have left the model too small.
    pub fn threshold(&self) -> Option<f32> {
        self.learned.as_ref().map(|learned| learned.threshold)
    }

    /// Whether it was read from a file of format version 1, and so was learned again from that file's pictures.
    ///
    /// Saving it spares the next load that time.
    pub fn is_migrated(&self) -> bool {
        self.is_migrated
    }

    /// A grey sheet with the mean face and then up to `count` eigenfaces or Fisherfaces, the strongest first.
    pub fn eigenfaces(&self, count: usize) -> Result<Image> {
        let count = match self.options.method {
            Method::Eigen => count,
            Method::Fisher => count.min(self.gallery.people().len().saturating_sub(1)),
        };
        sheet::draw(&self.learned()?.index.space, self.options.method, count)
    }

    pub(super) fn learned(&self) -> Result<&Arc<Learned>> {
        self.learned.as_ref().ok_or_else(|| check_gallery(&self.gallery, &self.options).err().unwrap_or_else(all_alike))
    }

    file_methods!(FORMAT);

    /// The content of the model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (gallery, size) = (&self.gallery, self.gallery.size());
        let pictures = gallery.samples().iter().map(|sample| sample.pixels).collect::<Vec<_>>().concat();
        let views: Vec<u32> = gallery.people().map(|(_, views)| views as u32).collect();
        let mut writer = ModelWriter::default().array("pictures", &pictures).array("views", &views);
        let mut fields = FaceFields {
            size: [size.width, size.height],
            tight: gallery.is_tight,
            names: gallery.people().map(|(name, _)| name.into()).collect(),
            options: self.options.clone(),
            learned: None,
        };
        if let Some(learned) = &self.learned {
            let Parameters { mean, basis, scales, metric, residual_weight } = &learned.index.space.parameters;
            writer = writer.array("mean", mean).array("basis", basis).array("scales", scales).array("metric", metric);
            writer = writer.array("codes", &learned.codes);
            fields.learned = Some(LearnedFields { threshold: learned.threshold, residual_weight: *residual_weight });
        }
        writer.finish(FORMAT, &fields)
    }

    /// Reads the content of a model file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let reader = ModelReader::new(bytes, FORMAT)?;
        let read = || {
            let FaceFields { size, tight, names, options, learned } = reader.fields()?;
            options.check()?;
            let mut gallery = read_gallery(&reader, Size::new(size[0], size[1]), &names)?;
            gallery.is_tight = tight;
            let is_migrated = reader.version() < FORMAT.version;
            let learned = if is_migrated {
                Self::try_learning(&gallery, &options, &mut |_| ControlFlow::Continue(()))?
            } else {
                // The codes are in the order of the names. Only version 1 could store them uncomposed.
                ensure!(names.iter().all(|name| *name == canonical(name)), InvalidInput, "a name is not composed");
                learned.map(|fields| read_learned(&reader, fields, &gallery, &options)).transpose()?
            };
            Ok(Self { gallery: Arc::new(gallery), options, learned, is_migrated })
        };
        read().map_err(|error| match error {
            Error::InvalidOption(cause) | Error::InvalidInput(cause) => {
                Error::invalid_file(format!("the model file is damaged ({cause})"))
            }
            other => other,
        })
    }
}

fn read_gallery(reader: &ModelReader, size: Size, names: &[String]) -> Result<Gallery> {
    let (mut gallery, pictures, views) =
        (Gallery::new(size)?, reader.array::<u8>("pictures")?, reader.array::<u32>("views")?);
    let total: u64 = views.iter().map(|&views| u64::from(views)).sum();
    ensure!(
        names.len() == views.len()
            && names.is_sorted_by(|a, b| a < b)
            && names.iter().all(|name| !name.trim().is_empty())
            && !views.contains(&0),
        InvalidInput,
        "its list of people is wrong"
    );
    ensure!(total.checked_mul(size.area() as u64) == Some(pictures.len() as u64), InvalidInput, "pictures are missing");
    for (name, views) in names.iter().zip(views) {
        let run = gallery.len()..gallery.len() + views as usize;
        gallery.append(name, &pictures[run.start * size.area()..run.end * size.area()])?;
    }
    Ok(gallery)
}

fn read_learned(
    reader: &ModelReader,
    LearnedFields { threshold, residual_weight }: LearnedFields,
    gallery: &Gallery,
    options: &LearnOptions,
) -> Result<Arc<Learned>> {
    let (mean, basis) = (reader.array::<i8>("mean")?, reader.array::<i8>("basis")?);
    let (scales, metric) = (reader.array::<f32>("scales")?, reader.array::<f32>("metric")?);
    let (area, components) = (gallery.size().area(), scales.len());
    ensure!(
        (1..=MAX_COMPONENTS).contains(&components)
            && (mean.len(), basis.len()) == (area, area * components)
            && metric.len() % components == 0
            && (1..=components).contains(&(metric.len() / components)),
        InvalidInput,
        "its face space has the wrong shape"
    );
    ensure!(
        basis.iter().all(|weight| (-MAX_WEIGHT..=MAX_WEIGHT).contains(weight))
            && scales.iter().all(|scale| (0.0..=MAX_SCALE).contains(scale))
            && metric.iter().all(|weight| weight.abs() <= MAX_FACTOR)
            && (0.0..=MAX_FACTOR).contains(&residual_weight)
            && (0.0..=2.0).contains(&threshold),
        InvalidInput,
        "its face space has numbers out of range"
    );
    let space = Space::new(gallery.size(), Parameters { mean, basis, scales, metric, residual_weight });
    let codes = reader.array::<i16>("codes")?;
    let energy = |code: &[i16]| code.iter().map(|&number| i64::from(number).pow(2)).sum::<i64>();
    ensure!(
        !gallery.is_empty()
            && codes.len() == gallery.len() * poses(options) * space.code_len()
            && codes.chunks(space.code_len()).all(|code| energy(code) <= MAX_CODE_ENERGY),
        InvalidInput,
        "its codes are wrong"
    );
    Ok(Learned::new(gallery, space, codes, threshold))
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} model with a {:?}", self.options.method, self.gallery)
    }
}
