//! Finding the labels that a path stands for, and reading labelled pictures.

use std::path::Path;

use kestrel_cv::Device;
use kestrel_cv::geometry::Rect;
use kestrel_cv::labels::{Label, LabelSet, LabelledPicture, photos_beside};

use super::sample::{blame, no_pictures_in, run_in_order, unusable};
use crate::decode::jpeg::segments::{APP1, headers};
use crate::decode::metadata::EXIF_PREFIX;
use crate::folder::Listing;
use crate::job::Host;
use crate::suffix::suffix_of;
use crate::{Lane, Picture, Pipeline, Result, Want, read_picture};

/// Reads a folder with VOC, YOLO or COCO labels, a YOLO `data.yaml`, a COCO file or a list.
///
/// The host hears of pictures without labels, and of labels without pictures.
pub fn read_labels<H: Host>(host: &H, path: &Path) -> Result<LabelSet> {
    let folder = match suffix_of(path).as_str() {
        _ if path.is_dir() => path.into(),
        "yaml" | "yml" => LabelSet::folder_of_yaml(path)?,
        _ => return Ok(LabelSet::load(path)?),
    };
    let set = labels_in(&folder)?;
    if set.pictures.is_empty() {
        let cause = match set.unused.first() {
            Some(file) => format!("no picture was found for its label files, such as {}", file.display()),
            None if set.unlabelled.is_empty() => return Err(no_pictures_in(&folder)),
            None => "its pictures have no labels in the Pascal VOC, YOLO or COCO format".into(),
        };
        return Err(unusable(folder.display(), cause));
    }
    note_strays(host, &set);
    Ok(set)
}

/// The labels of the pictures under `folder`; or, if it holds labels alone, of those in the folder that goes with it.
pub(super) fn labels_in(folder: &Path) -> Result<LabelSet> {
    let Listing { found, passed_over, .. } = Listing::of(folder, None);
    let sources = found.into_iter().collect::<Result<Vec<_>>>()?;
    let mut pictures: Vec<_> = sources.iter().filter(|it| !it.is_video()).map(|it| it.name().to_path_buf()).collect();
    if let Some(photos) = pictures.is_empty().then(|| photos_beside(folder)).flatten() {
        pictures = crate::list_pictures(photos)?;
    }
    Ok(LabelSet::in_folder(folder, &pictures, &passed_over)?)
}

pub(super) fn note_strays<H: Host>(host: &H, set: &LabelSet) {
    for (files, what) in [
        (&set.unlabelled, "pictures that have no labels are left out"),
        (&set.unused, "label files whose picture is missing, or has another label file, are left out"),
    ] {
        if let Some(first) = files.first() {
            host.note(&format!("{}: {what}: {}, such as {}", set.source.display(), files.len(), first.display()));
        }
    }
}

/// The upright picture, and its labels in its pixels. An error names the label file.
pub fn read_labelled(labelled: &LabelledPicture, want: Want) -> Result<(Picture, Vec<Label>)> {
    let picture = read_picture(&labelled.path, want).map_err(|error| labelled.error(error))?;
    let labels = labelled.labels(picture.size(), || exif_orientation(&labelled.path))?;
    Ok((picture, labels))
}

/// Decodes the photos on all threads, and gives each to `take` in order. The first fault ends the job.
pub(super) fn read_each_labelled<H: Host>(
    host: &H,
    photos: &[LabelledPicture],
    want: Want,
    mut take: impl FnMut(&Picture, &[Label]) -> kestrel_cv::Result<()>,
) -> std::result::Result<(), H::Error> {
    let pipeline = Pipeline::<(), H::Error>::new(&[Device::cpu()], |_| Ok(()))?;
    let read = |photo: &LabelledPicture| read_labelled(photo, want).inspect(|(picture, _)| _ = picture.colour());
    let work = |photo: &LabelledPicture, lane: &Lane<(), H::Error>| lane.on_cpu(|| read(photo));
    run_in_order(host, &pipeline, (photos, "labelled photos"), work, |photo, result| {
        let (picture, labels) = result?;
        Ok(take(&picture, &labels).map_err(|error| blame(photo.path.display(), error))?)
    })
}

pub(super) fn objects_and_ignored(labels: &[Label]) -> [Vec<Rect>; 2] {
    [false, true].map(|is_ignored| labels.iter().filter(|it| it.is_ignored == is_ignored).map(|it| it.rect).collect())
}

fn exif_orientation(jpeg: &Path) -> Option<u16> {
    let bytes = std::fs::read(jpeg).ok()?;
    let exif = headers(&bytes).filter(|it| it.marker == APP1).find_map(|it| it.body.strip_prefix(EXIF_PREFIX))?;
    image::metadata::Orientation::from_exif_chunk(exif).map(|orientation| orientation.to_exif().into())
}
