//! The positives and backgrounds that a cascade is trained on.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use kestrel_cv::geometry::Size;
use kestrel_cv::labels::{LabelSet, LabelledPicture};
use kestrel_cv::pixels::ImageView;
use kestrel_cv::training::{BackgroundBudget, Backgrounds, Options, Positives, Synthesis, VecFile, read_list};
use rayon::prelude::*;

use super::labels::{labels_in, note_strays, read_each_labelled, read_labelled};
use super::sample::{Sample, blame, no_pictures_in, read_in_order};
use crate::job::Host;
use crate::suffix::{is_picture_suffix, suffix_of};
use crate::{Error, Want};

/// The window is chosen from about this many crops.
const MEASURED_CROPS: usize = 64;

/// Where examples of the object come from.
#[derive(Clone, Debug)]
pub enum PositiveSource {
    /// Crops, or pictures with boxes.
    Pictures(Vec<Sample>),
    /// Photos with label files, whose boxes are the crops.
    Labelled(Vec<LabelledPicture>),
    /// A file from `opencv_createsamples`.
    VecFile(PathBuf),
    /// A picture to make samples from.
    OnePicture(PathBuf),
}

/// How samples are read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SampleOptions {
    /// The cascade's window. By default it has the positives' shape.
    pub window: Option<Size>,
    /// Large backgrounds are reduced so that together they fit in this many megabytes.
    pub background_memory: usize,
    /// How samples are made from [one picture](PositiveSource::OnePicture).
    pub synthesis: Synthesis,
}

impl Default for SampleOptions {
    fn default() -> Self {
        Self { window: None, background_memory: BackgroundBudget::DEFAULT_MEGABYTES, synthesis: Synthesis::default() }
    }
}

impl SampleOptions {
    fn window_around(&self, picture: ImageView) -> Size {
        self.window.unwrap_or_else(|| Positives::suggest_window([picture.size()]))
    }
}

impl PositiveSource {
    /// Finds out what `path` is: a folder of crops or of labelled photos, a picture, a `.vec` file, or else a list.
    pub fn open<H: Host>(host: &H, path: &Path) -> crate::Result<Self> {
        if !path.is_dir() {
            return Ok(match suffix_of(path).as_str() {
                "vec" => Self::VecFile(path.into()),
                suffix if is_picture_suffix(suffix) => Self::OnePicture(path.into()),
                _ => Self::Pictures(listed(path)?),
            });
        }
        let set = labels_in(path)?;
        match (set.pictures.is_empty(), set.unlabelled.is_empty()) {
            (true, true) => Err(no_pictures_in(path)),
            (true, false) => Ok(Self::Pictures(set.unlabelled.into_iter().map(Sample::File).collect())),
            (false, _) => Ok(Self::labelled(host, set.only(None)?)),
        }
    }

    fn labelled<H: Host>(host: &H, set: LabelSet) -> Self {
        note_strays(host, &set);
        host.note(&format!(
            "{}: the positives are the {} boxes in its label files; training from labels makes more of such photos",
            set.source.display(),
            set.objects()
        ));
        Self::Labelled(set.pictures)
    }

    /// The files that hold its pixels.
    pub fn files(&self) -> Vec<&Path> {
        match self {
            Self::Pictures(samples) => samples.iter().filter_map(Sample::path).collect(),
            Self::Labelled(photos) => photos.iter().flat_map(|photo| [&photo.path, photo.label_file()]).collect(),
            Self::VecFile(path) | Self::OnePicture(path) => vec![path],
        }
    }
}

fn listed(list: &Path) -> crate::Result<Vec<Sample>> {
    Ok(read_list(list)?.into_iter().map(Sample::Listed).collect())
}

/// The pictures of a folder or a list, or one picture. A list must give no boxes.
pub fn list_backgrounds(path: &Path) -> crate::Result<Vec<Sample>> {
    if path.is_dir() || is_picture_suffix(&suffix_of(path)) {
        return Sample::list(path);
    }
    let samples = listed(path)?;
    match samples.iter().find(|sample| sample.boxes().is_some_and(|boxes| !boxes.is_empty())) {
        Some(sample) => {
            let cause = "this has boxes, and a background must not show the object";
            Err(sample.blame(kestrel_cv::Error::InvalidInput(cause.into())))
        }
        None => Ok(samples),
    }
}

/// Reads all that a trainer with these `training` options needs. A job that would be too large is refused first.
pub fn read_samples<H: Host>(
    host: &H,
    positives: &PositiveSource,
    backgrounds: &[Sample],
    options: &SampleOptions,
    training: &Options,
) -> Result<(Positives, Backgrounds), H::Error> {
    let check_size = |window, count| training.check_size(window, count).map_err(Error::from);
    let positives = match positives {
        PositiveSource::Pictures(samples) => {
            let window = options.window.unwrap_or_else(|| window_for(samples));
            check_size(window, samples.iter().map(|sample| sample.boxes().map_or(1, <[_]>::len)).sum())?;
            read_crops(host, samples, Some(window))?
        }
        PositiveSource::Labelled(photos) => {
            let window = options.window.unwrap_or_else(|| window_for_labels(photos));
            check_size(window, photos.iter().map(LabelledPicture::objects).sum())?;
            let mut positives = Positives::new(window).map_err(Error::from)?;
            read_each_labelled(host, photos, Want::Grey, |picture, labels| {
                let mut objects = labels.iter().filter(|label| !label.is_ignored);
                objects.try_for_each(|label| positives.add_box(picture.grey(), label.rect))
            })?;
            positives
        }
        PositiveSource::VecFile(path) => {
            let positives = read_vec(host, path, options.window)?;
            check_size(positives.window(), positives.len())?;
            positives
        }
        PositiveSource::OnePicture(path) => {
            let sample = Sample::File(path.clone());
            let picture = sample.read(Want::ColourAndAlpha)?;
            check_size(options.window_around(picture.view()), options.synthesis.count)?;
            return synthesize(host, picture.view(), &sample, backgrounds, options);
        }
    };
    let backgrounds = read_backgrounds(host, backgrounds, positives.window(), options.background_memory)?;
    Ok((positives, backgrounds))
}

/// Positives made from one `picture` over patches of the backgrounds, and those backgrounds. Errors call it `name`.
pub fn synthesize<H: Host>(
    host: &H,
    picture: ImageView,
    name: &dyn Display,
    backgrounds: &[Sample],
    options: &SampleOptions,
) -> Result<(Positives, Backgrounds), H::Error> {
    let mut positives = Positives::new(options.window_around(picture)).map_err(Error::from)?;
    let backgrounds = read_backgrounds(host, backgrounds, positives.window(), options.background_memory)?;
    positives.synthesize(picture, &backgrounds, &options.synthesis).map_err(|error| blame(name, error))?;
    Ok((positives, backgrounds))
}

/// The samples of a `.vec` file. The host hears of anything unusual in it.
pub fn read_vec<H: Host>(host: &H, path: &Path, window: Option<Size>) -> crate::Result<Positives> {
    let VecFile { positives, claimed, .. } = VecFile::load(path, window)?;
    let name = path.display();
    if claimed != positives.len() {
        host.note(&format!("{name}: it holds {} samples, though its header says {claimed}", positives.len()));
    }
    let shape = positives.window();
    if window.is_none() && shape.width != shape.height {
        host.note(&format!("{name}: its samples look like {shape} pictures; if they are not, give the window"));
    }
    Ok(positives)
}

/// Each box of the samples, and each sample that has none, stretched to the window. By default that has their shape.
pub fn read_crops<H: Host>(host: &H, samples: &[Sample], window: Option<Size>) -> Result<Positives, H::Error> {
    let mut positives = Positives::new(window.unwrap_or_else(|| window_for(samples))).map_err(Error::from)?;
    read_grey(host, (samples, "pictures of the object"), |sample, picture| match sample {
        Sample::Listed(entry) if entry.boxes.is_some() => entry.for_each_box(|rect| positives.add_box(picture, rect)),
        Sample::Listed(_) | Sample::File(_) | Sample::Pixels { .. } => positives.add(picture),
    })?;
    Ok(positives)
}

/// The samples as backgrounds for `window`, reduced as far as they must be to fit in `megabytes`.
fn read_backgrounds<H: Host>(
    host: &H,
    samples: &[Sample],
    window: Size,
    megabytes: usize,
) -> Result<Backgrounds, H::Error> {
    let mut budget = BackgroundBudget::new(megabytes, samples.len(), window).map_err(Error::from)?;
    let mut backgrounds = Backgrounds::default();
    read_grey(host, (samples, "backgrounds"), |_, picture| budget.add(&mut backgrounds, picture))?;
    if budget.reduced() > 0 {
        host.note(&format!("{} of the backgrounds are reduced, so that all fit in {megabytes} MB", budget.reduced()));
    }
    Ok(backgrounds)
}

fn window_for(samples: &[Sample]) -> Size {
    let measured = samples.par_iter().step_by(samples.len().div_ceil(MEASURED_CROPS).max(1));
    let crops = measured.filter(|sample| sample.boxes().is_none()).filter_map(|sample| sample.read(Want::Grey).ok());
    let mut sizes: Vec<_> = crops.map(|crop| crop.view().size()).collect();
    let boxes = samples.iter().filter_map(Sample::boxes).flatten();
    sizes.extend(boxes.map(|rect| Size::new(rect.width as usize, rect.height as usize)));
    Positives::suggest_window(sizes)
}

fn window_for_labels(photos: &[LabelledPicture]) -> Size {
    let measured = photos.par_iter().step_by(photos.len().div_ceil(MEASURED_CROPS).max(1));
    let labels: Vec<_> =
        measured.filter_map(|photo| Some(read_labelled(photo, Want::Grey).ok()?.1)).flatten().collect();
    let objects = labels.iter().filter(|label| !label.is_ignored);
    Positives::suggest_window(objects.map(|label| Size::new(label.rect.width as usize, label.rect.height as usize)))
}

/// A fault in a list ends the job and names the line. The host may pass over a damaged picture in a folder.
fn read_grey<H: Host>(
    host: &H,
    samples: (&[Sample], &'static str),
    mut take: impl FnMut(&Sample, ImageView) -> kestrel_cv::Result<()>,
) -> Result<(), H::Error> {
    read_in_order(host, samples, Want::Grey, |sample, picture| match picture {
        Ok(picture) => Ok(take(sample, picture.view()).map_err(|error| sample.blame(error))?),
        Err(error) if matches!(sample, Sample::Listed(_)) => Err(error.into()),
        Err(error) => host.carry_on(error.into()),
    })
}
