//! Learning views of an object from files, and finding objects in decoded pictures.

use kestrel_cv::Timings;
use kestrel_cv::geometry::Rect;
use kestrel_cv::labels::LabelSet;
use kestrel_cv::objects::{Finder, Found, Learner, Outline, View, VoteMap};
use kestrel_cv::pixels::{Image, PixelFormat};

use super::labels::read_each_labelled;
use super::sample::{Decoded, Sample, blame, read_in_order, unusable};
use crate::job::Host;
use crate::{Error, Picture, Want};

/// A view of the object in each picture, with the time that it took. The host hears of pictures that give none.
///
/// The object is what lies in `rect` and is bright in the mask. There may be no mask, one for all, or one for each.
pub fn learn_views<H: Host>(
    host: &H,
    learner: &mut Learner,
    pictures: &[Sample],
    rect: Option<Rect>,
    masks: &[Sample],
) -> Result<Vec<(View, Timings)>, H::Error> {
    if masks.len() > 1 && masks.len() != pictures.len() {
        let counts = format!("there are {} masks for {} pictures", masks.len(), pictures.len());
        return Err(Error::usage(format!("{counts}: give one, or one for each")).into());
    }
    let mut views = Vec::new();
    let mut masks = masks.iter();
    let mut mask: Option<(&Sample, Decoded)> = None;
    read_in_order(host, (pictures, "pictures"), Want::ColourAndAlpha, |sample, picture| {
        if let Some(next) = masks.next() {
            mask = Some((next, next.read(Want::ColourAndAlpha)?));
        }
        let mut outline = Outline::default();
        outline.rect = rect;
        outline.mask = mask.as_ref().map(|(_, pixels)| pixels.view());
        let locate = |error| match &mask {
            Some((mask, _)) => blame(format_args!("{sample} with the mask {mask}"), error),
            None => sample.blame(error),
        };
        match picture.and_then(|picture| learner.learn(picture.view(), outline).map_err(locate)) {
            Ok(view) => views.push((view, learner.timings().clone())),
            Err(error) => host.carry_on(error.into())?,
        }
        Ok(())
    })?;
    Ok(views)
}

/// How many views of each class are learnt from labels, unless the caller chooses. Each adds to the time of a search.
pub const USUAL_VIEWS: usize = 16;

/// A view from each box, with the name of its class and the time that it took.
///
/// `name` is for labels of one class, in place of their own. A class with more than `most` boxes gives that many, evenly
/// spread. The host hears of boxes that give no view.
pub fn learn_labelled<H: Host>(
    host: &H,
    learner: &mut Learner,
    labels: &LabelSet,
    name: Option<&str>,
    most: usize,
) -> Result<Vec<(String, View, Timings)>, H::Error> {
    let (source, mut views) = (labels.source.display(), Vec::new());
    if most == 0 {
        return Err(Error::usage("the most views must be at least 1").into());
    }
    let only = |class| labels.clone().only(class).map_err(Error::from);
    if name.is_some() {
        only(None)?;
    }
    for class in labels.classes().into_keys() {
        let name = name.or(Some(class).filter(|class| !class.is_empty()));
        let name =
            name.ok_or_else(|| Error::usage(format!("{source}: the labels have no classes, so name the object")))?;
        let set = only(Some(class))?;
        let count = set.objects();
        if count > most {
            host.note(&format!(
                "{source}: {most} of the {count} boxes of {name} are learnt, since each adds to a search's time"
            ));
        }
        // This holds for `most` of the numbers, evenly spread, or for all if there are no more.
        let mut is_chosen = (0..count).map(|number| number * most % count < most);
        let photos =
            set.pictures.into_iter().map(|photo| (Vec::from_iter(is_chosen.by_ref().take(photo.objects())), photo));
        let (choices, photos): (Vec<_>, Vec<_>) = photos.filter(|(chosen, _)| chosen.contains(&true)).unzip();
        let mut next = choices.into_iter().zip(&photos);
        read_each_labelled(host, &photos, Want::ColourAndAlpha, |picture, boxes| {
            let (chosen, photo) = next.next().expect("each photo is read once");
            for (label, _) in boxes.iter().filter(|label| !label.is_ignored).zip(chosen).filter(|it| it.1) {
                match learner.learn(picture.colour(), label.rect.into()) {
                    Ok(view) => views.push((name.into(), view, learner.timings().clone())),
                    Err(kestrel_cv::Error::InvalidInput(cause)) => {
                        host.note(&format!("{}: the box {} is left out: {cause}", photo.path.display(), label.rect));
                    }
                    Err(error) => return Err(error),
                }
            }
            Ok(())
        })?;
    }
    if views.is_empty() {
        return Err(unusable(source, "the labels have no box to learn from").into());
    }
    Ok(views)
}

/// Searches a picture as a viewer sees it. The boxes, and any vote map, are in the picture's own pixels.
pub fn find_objects(finder: &mut Finder, picture: &Picture) -> kestrel_cv::Result<(Vec<Found>, Option<VoteMap>)> {
    let mut found = finder.find(picture.as_seen().input(Want::Colour))?;
    found.iter_mut().for_each(|it| it.rect = picture.rect_from_seen(it.rect));
    Ok((found, finder.vote_map().map(|map| votes_from_seen(map, picture)).transpose()?))
}

/// Gives each cell of the picture the vote of the seen cell at its centre.
fn votes_from_seen(map: &VoteMap, picture: &Picture) -> kestrel_cv::Result<VoteMap> {
    let seen = picture.as_seen().size();
    let place = picture.rect_from_seen(seen.into());
    let seen_cell = |cell: usize, start: i32, length: i32, seen_length: usize| {
        let share = ((cell as f64 + 0.5) * map.cell_side as f64 - f64::from(start)) / f64::from(length);
        (share >= 0.0).then_some((share * seen_length as f64) as usize / map.cell_side)
    };
    let [columns, rows] = [picture.size().width, picture.size().height].map(|side| side.div_ceil(map.cell_side));
    let vote = |cell: usize| {
        let x = seen_cell(cell % columns, place.x, place.width, seen.width)?;
        let y = seen_cell(cell / columns, place.y, place.height, seen.height).filter(|&y| y < map.votes.height())?;
        map.votes.view().row(y).get(x).copied()
    };
    let votes = (0..columns * rows).map(|cell| vote(cell).unwrap_or(0)).collect();
    let mut moved = map.clone();
    moved.votes = Image::new(columns, rows, PixelFormat::Grey, votes)?;
    Ok(moved)
}
