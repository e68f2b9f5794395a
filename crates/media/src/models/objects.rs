//! Learning views of an object from files, and finding objects in decoded pictures.

use kestrel_cv::Timings;
use kestrel_cv::geometry::Rect;
use kestrel_cv::objects::{Finder, Found, Learner, Outline, View, VoteMap};
use kestrel_cv::pixels::{Image, PixelFormat};

use super::sample::{Decoded, Sample, blame, read_in_order};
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
