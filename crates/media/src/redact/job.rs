//! The whole job, from the names of files to redacted files.

use std::path::{Path, PathBuf};

use kestrel_cv::Device;

use super::boxes::GivenBoxes;
use super::options::{Existing, RedactOptions};
use super::report::{Numbered, RedactReport, RedactSummary};
use super::sheet::{Sheet, thumbnail};
use super::stage::{Found, Review, hide};
use crate::detectors::{DetectorModel, DetectorOptions, Detectors, PictureDetector};
use crate::job::{Collector, Host, InputGuard, Job, Runner, Stamp, Task, is_folder_job};
use crate::{Error, Picture, Result, Want};

/// Hides the faces in pictures, folders and videos. `output` is a file, or a folder if there are several.
///
/// An input that fails is listed in the summary, and the rest are done. If none could be done, its error is returned.
///
/// ```no_run
/// use kestrel_cv::Device;
/// use kestrel_media::{RedactOptions, redact_files};
///
/// let summary = redact_files(&["photos"], "hidden", &RedactOptions::default(), &Device::auto())?;
/// println!("{} faces hidden; failures: {:?}", summary.faces, summary.failures);
/// # Ok::<(), kestrel_media::Error>(())
/// ```
pub fn redact_files(
    inputs: &[impl AsRef<Path>],
    output: impl AsRef<Path>,
    options: &RedactOptions,
    device: &Device,
) -> Result<RedactSummary> {
    let (host, inputs) = (Collector::default(), Vec::from_iter(inputs.iter().map(|input| input.as_ref().into())));
    let devices = std::slice::from_ref(device);
    let summary =
        redact_with(&host, devices, &InputGuard::default(), &inputs, Some(output.as_ref()), options, |_| Ok(()));
    summary?.with_failures_of(&host)
}

impl RedactSummary {
    /// Adds what `host` has heard. If nothing was done, its first failure is the error.
    pub fn with_failures_of(mut self, host: &Collector) -> Result<Self> {
        (self.failures, self.notes) = host.take();
        let has_failed = self.pictures + self.videos + self.resumed == 0 && !self.failures.is_empty();
        if has_failed { Err(self.failures.remove(0)) } else { Ok(self) }
    }
}

/// [`redact_files`] for a program with a [`Host`] of its own. `report` hears of each picture and frame, in order.
pub fn redact_with<H: Host>(
    host: &H,
    devices: &[Device],
    guard: &InputGuard,
    inputs: &[PathBuf],
    output: Option<&Path>,
    options: &RedactOptions,
    report: impl FnMut(&RedactReport) -> std::result::Result<(), H::Error>,
) -> std::result::Result<RedactSummary, H::Error> {
    let detectors = choose_detectors(options)?;
    options.boxes.iter().for_each(|path| guard.protect(path));
    let (folder, mut files) = (output.filter(|output| is_folder_job(inputs, output)), options.files.clone());
    // Resuming keeps every file that has its own name.
    files.video.marks_partial = folder.is_some();
    let runner = Runner::new(host, devices, guard, files);
    let mut tasks = runner.plan(inputs, output)?;
    let sheet = options.sheet.as_deref().map(|path| check_sheet(path, output).and_then(|()| Sheet::new(path, guard)));
    let sheet = sheet.transpose()?;
    let given = options.boxes.as_deref().map(|path| GivenBoxes::load(path, &tasks)).transpose()?;
    let resumed = folder.map_or(Ok(0), |folder| settle_existing(&mut tasks, folder, options))?;
    // Writing an input with nothing hidden might give a face away.
    if let Some((given, path)) = given.as_ref().zip(options.boxes.as_ref()) {
        for task in tasks.extract_if(.., |task| !given.has(task.source.name())) {
            let (input, path) = (task.source.name().display(), path.display());
            host.closing_note(&format!(
                "{input} was left out: {path} has no record of it; one with no detections hides nothing"
            ));
        }
        if tasks.is_empty() && resumed == 0 {
            return Err(Error::invalid(path, "it has no record of any input").into());
        }
    }

    let job = Search { options, detectors, given: given.as_ref() };
    let mut review = Review::new(options, given.as_ref(), sheet, host.stop_check(), report);
    runner.run(&tasks, &job, &mut review)?;
    if let Some(sheets @ 2..) = review.sheet.map(Sheet::finish).transpose()? {
        host.closing_note(&format!("the faces fill {sheets} sheets; the later ones have numbers in their names"));
    }
    for id in review.unmet.iter().filter(|_| !host.stop_check()()) {
        let unmet = kestrel_cv::Error::InvalidInput(format!("no face has the number {id}, so none was kept by it"));
        host.carry_on(Error::from(unmet).into())?;
    }
    Ok(RedactSummary { resumed, ..review.summary })
}

/// Checks the options, and gets the default's weights before anything is written.
fn choose_detectors(options: &RedactOptions) -> Result<Detectors> {
    options.redaction.check()?;
    let detectors = match (&options.detectors, &options.boxes) {
        (Some(_), Some(_)) => {
            return Err(Error::usage("with a file of boxes nothing is detected, so name no detector"));
        }
        (None, Some(_)) => Detectors::default(),
        (Some(named), None) if named.specs().is_empty() => return Err(Error::usage("name at least one detector")),
        (Some(named), None) => named.clone(),
        (None, None) => {
            Detectors::new(&[DetectorModel::open(DetectorModel::YUNET)?], &DetectorOptions::for_redaction())
        }
    };
    detectors.on(&Device::cpu())?;
    Ok(detectors)
}

/// The sheet shows every face, so it must not be published with the output.
fn check_sheet(sheet: &Path, output: Option<&Path>) -> Result<()> {
    let whole = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        path.ancestors().find_map(|there| Some(there.canonicalize().ok()?.join(path.strip_prefix(there).ok()?)))
    };
    if output.and_then(whole).zip(whole(sheet)).is_some_and(|(output, sheet)| sheet.starts_with(output)) {
        return Err(Error::usage(format!(
            "{}: the sheet shows the faces, so keep it out of the output",
            sheet.display()
        )));
    }
    Ok(())
}

/// Refuses or leaves out the tasks whose outputs exist, and returns how many were left out.
fn settle_existing(tasks: &mut Vec<Task>, folder: &Path, options: &RedactOptions) -> Result<u64> {
    let exists = |task: &Task| task.output.as_ref().is_some_and(|output| output.exists());
    let count = tasks.iter().filter(|task| exists(task)).count() as u64;
    match options.existing {
        Existing::Overwrite => return Ok(0),
        Existing::Refuse if count > 0 => {
            return Err(Error::usage(format!(
                "{}: {count} of the files to be written are there already; --resume keeps them and does the rest, and \
                 --overwrite replaces them",
                folder.display()
            )));
        }
        // Numbers run through the whole job, so where they matter every input is searched again.
        Existing::Resume if !options.keep.is_empty() || options.sheet.is_some() => {
            tasks.iter_mut().filter(|task| exists(task)).for_each(|task| task.output = None);
        }
        Existing::Resume | Existing::Refuse => tasks.retain(|task| !exists(task)),
    }
    Ok(count)
}

/// The part of the job that runs in parallel.
struct Search<'a> {
    options: &'a RedactOptions,
    detectors: Detectors,
    given: Option<&'a GivenBoxes>,
}

impl<E: From<Error>> Job<E> for Search<'_> {
    type Worker = PictureDetector;
    type Found = Found;

    fn want(&self) -> Want {
        if self.options.sheet.is_some() { Want::ColourAndAlpha } else { self.detectors.want() }
    }

    fn worker(&self, device: &Device) -> std::result::Result<PictureDetector, E> {
        Ok(self.detectors.on(device).map_err(Error::from)?)
    }

    fn prepare(&self, picture: &Picture) {
        self.detectors.prepare(picture);
        self.options.sheet.iter().for_each(|_| _ = picture.colour());
    }

    /// Without a detector, there is nothing for a GPU to do.
    fn takes_pixels_on_gpu(&self) -> bool {
        self.options.sheet.is_none() && self.given.is_none()
    }

    fn can_repeat_work(&self) -> bool {
        true
    }

    fn work(&self, detector: &mut PictureDetector, picture: &Picture, stamp: &Stamp) -> std::result::Result<Found, E> {
        let findings = detector.search(picture).map_err(Error::from)?;
        let boxes = match self.given {
            Some(given) => given.of(stamp, picture.size())?,
            None => findings.detections.iter().map(|&detection| Numbered { id: None, detection }).collect(),
        };
        let shown = boxes.iter().filter(|_| self.options.sheet.is_some());
        let thumbnails = shown.map(|it| thumbnail(picture, it.detection.rect)).collect();
        Ok(Found { findings, boxes, thumbnails })
    }

    /// A video's boxes depend on its other frames, and a face's number on the pictures before it.
    fn passes_pictures_on(&self, is_video: bool) -> bool {
        is_video || (!self.options.keep.is_empty() && self.given.is_none())
    }

    fn paint(&self, found: &Found, picture: &mut Picture) -> std::result::Result<(), E> {
        hide(self.options, &found.boxes, false, picture);
        Ok(())
    }
}
