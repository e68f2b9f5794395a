//! Enrolling people from folders, and naming the faces in decoded pictures.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kestrel_cv::Device;
use kestrel_cv::detection::DetectorSpec;
use kestrel_cv::faces::{AnySize, Finder, Framing, Gallery, Identifier, Match};
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::ImageView;

use super::sample::{blame, no_pictures_in, run_in_order, unusable};
use crate::detectors::{DetectorModel, DetectorOptions};
use crate::job::Host;
use crate::{Error, Lane, Picture, Pipeline, Source, Want, list_folder};

/// A picture of one person.
#[derive(Debug)]
#[non_exhaustive]
pub struct Portrait {
    /// The person, as a gallery keeps the name.
    pub name: String,
    /// The picture.
    pub source: Source,
    /// Where the person's face is, in a picture that has others.
    pub rect: Option<Rect>,
}

/// The detector that finds faces to enrol or name. A network is made to find large ones too.
pub fn face_search(model: &DetectorModel, options: &DetectorOptions) -> Arc<dyn DetectorSpec> {
    match model {
        DetectorModel::Network(network) => Arc::new(AnySize(network.clone(), options.network.clone())),
        DetectorModel::Cascade(_) | DetectorModel::Hog(_) => model.with_options(options),
    }
}

/// The pictures in `paths`, all of the person `name`; or without a name, each of the person that its subfolder is
/// named after. The host hears of what cannot be listed.
pub fn list_portraits<H: Host>(host: &H, paths: &[PathBuf], name: Option<&str>) -> Result<Vec<Portrait>, H::Error> {
    const WHOSE: &str = "whose picture is this? Give a name (--name), or a folder with a subfolder for each person";
    let name = name.map(Gallery::kept_name).transpose().map_err(Error::from)?;
    let mut portraits = Vec::new();
    let mut nameless = Vec::new();
    for path in paths {
        let mut sources = if path.is_dir() { list_folder(path) } else { vec![Source::open(path)] };
        sources.retain(|source| !(path.is_dir() && source.as_ref().is_ok_and(Source::is_video)));
        if sources.is_empty() {
            host.carry_on(no_pictures_in(path).into())?;
        }
        for source in sources {
            let named = source.and_then(|source| match &name {
                Some(name) => Ok((Some(name.clone()), source)),
                None => Ok((subfolder_name(path, source.name())?, source)),
            });
            match named {
                Ok((Some(name), source)) => portraits.push(Portrait { name, source, rect: None }),
                Ok((None, source)) => nameless.push(source),
                Err(error) => host.carry_on(error.into())?,
            }
        }
    }
    if let Some(first) = nameless.first().filter(|_| portraits.is_empty()) {
        return Err(Error::usage(format!("{}: {WHOSE}", first.name().display())).into());
    }
    nameless.iter().try_for_each(|source| host.carry_on(unusable(source.name().display(), WHOSE).into()))?;
    Ok(portraits)
}

/// The name of the folder just below `root` that holds `picture`, if there is one.
fn subfolder_name(root: &Path, picture: &Path) -> crate::Result<Option<String>> {
    let folders = picture.strip_prefix(root).ok().and_then(Path::parent);
    let Some(subfolder) = folders.and_then(|folders| folders.iter().next()) else { return Ok(None) };
    let name = subfolder.to_str().ok_or_else(|| unusable(picture.display(), "its folder's name is not text"))?;
    Gallery::kept_name(name).map(Some).map_err(|cause| unusable(picture.display(), cause))
}

/// Adds the face in each portrait to `gallery`. The host hears of those that show no face, several, or a doubtful one.
///
/// Returns how many pictures were new, for each person who had any that could be used.
pub fn add_portraits<H: Host>(
    host: &H,
    gallery: &mut Gallery,
    portraits: &[Portrait],
    framing: Framing,
    detector: &dyn DetectorSpec,
    device: &Device,
) -> Result<BTreeMap<String, usize>, H::Error> {
    let not_enrolled = |portrait: &Portrait, error| -> H::Error {
        blame(format_args!("{}: not enrolled", portrait.source.name().display()), error).into()
    };
    let want = want_for_faces(framing, detector);
    let pattern = gallery.emptied();
    let build =
        |device: &Device| Finder::with_detector(&pattern, detector, device).map_err(|error| Error::from(error).into());
    let pipeline = Pipeline::<_, H::Error>::new(std::slice::from_ref(device), build)?;
    let crop = |portrait: &Portrait, lane: &Lane<Finder, H::Error>| {
        let picture = lane.on_cpu(|| portrait.source.read_picture(want))?;
        lane.on_device(picture.size(), |finder| {
            let within = portrait.rect.map(|rect| rect_as_seen(&picture, rect));
            framing.crop_in(finder, face_pixels(&picture, want), within).map_err(|error| not_enrolled(portrait, error))
        })
    };
    device.expect(portraits.len() as u64);
    let mut added = BTreeMap::new();
    run_in_order(host, &pipeline, (portraits, "pictures"), crop, |portrait, crop| {
        match crop.and_then(|crop| gallery.add(&portrait.name, &crop).map_err(|error| not_enrolled(portrait, error))) {
            Ok(is_new) => *added.entry(portrait.name.clone()).or_default() += usize::from(is_new),
            Err(error) => host.carry_on(error)?,
        }
        Ok(())
    })?;
    Ok(added)
}

/// Where a box of the picture's own pixels is in what a viewer sees.
fn rect_as_seen(picture: &Picture, rect: Rect) -> Rect {
    let seen = picture.as_seen().size();
    let place = picture.rect_from_seen(seen.into());
    let across = seen.width as f64 / f64::from(place.width);
    let down = seen.height as f64 / f64::from(place.height);
    let [x, y, width, height] = <[i32; 4]>::from(rect).map(f64::from);
    let sides = [(x - f64::from(place.x)) * across, (y - f64::from(place.y)) * down, width * across, height * down];
    Rect::covering(sides).unwrap_or(rect)
}

/// What must be decoded of pictures of this `framing`. Crops are not searched, so grey will do for them.
pub fn want_for_faces(framing: Framing, detector: &dyn DetectorSpec) -> Want {
    if framing == Framing::Photos && detector.needs_colour() { Want::ColourAndAlpha } else { Want::Grey }
}

/// What faces are found in: the picture as a viewer sees it. It may have more than was wanted, if it is to be drawn on.
pub fn face_pixels(picture: &Picture, want: Want) -> ImageView<'_> {
    if want == Want::Grey { picture.as_seen().grey() } else { picture.as_seen().colour() }
}

/// Names the faces in a picture, or the one head that it shows. The boxes are in the picture's own pixels.
///
/// `want` is from [`want_for_faces`].
pub fn identify(
    identifier: &mut Identifier,
    picture: &Picture,
    framing: Framing,
    want: Want,
) -> kestrel_cv::Result<Vec<(Rect, Match)>> {
    let pixels = face_pixels(picture, want);
    Ok(match framing {
        Framing::Cropped => [picture.size().into()].into_iter().zip(identifier.identify_crops(&[pixels])?).collect(),
        Framing::Photos => {
            let faces = identifier.identify(pixels)?;
            faces.into_iter().map(|(rect, answer)| (picture.rect_from_seen(rect), answer)).collect()
        }
    })
}
