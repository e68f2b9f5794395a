//! Learning views of an object from files.

use kestrel_cv::Timings;
use kestrel_cv::geometry::Rect;
use kestrel_cv::objects::{Learner, Outline, View};

use super::sample::{Decoded, Sample, blame, read_in_order};
use crate::job::Host;
use crate::{Error, Want};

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
