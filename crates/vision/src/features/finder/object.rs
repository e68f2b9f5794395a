//! A pictured object, and the ways that it may look in a scene.

use crate::features::{Descriptors, Features};
use crate::pixels::{Image, PixelFormat, grey};
use crate::{Device, Result};

/// An object whose opaque pixels deviate by less than this many grey levels has one colour.
const ONE_COLOUR: f64 = 8.0;
/// From this mean grey level on, an object is likelier to lie on a dark ground.
const LIGHT_OBJECT: f64 = 170.0;

/// An object's features.
pub struct Object {
    /// One for an opaque picture, or one for each of [`on_grounds`].
    pub looks: Vec<Features>,
    /// Those of all looks, end to end.
    pub whole: Features,
}

impl Object {
    pub fn new(looks: Vec<Features>) -> Self {
        let mut whole = looks[0].clone();
        for look in &looks[1..] {
            whole.keypoints.extend(&look.keypoints);
            whole.dropped.extend(&look.dropped);
            match (&mut whole.descriptors, &look.descriptors) {
                (Descriptors::Freak(all), Descriptors::Freak(more)) => all.extend(more),
                (Descriptors::Surf(all), Descriptors::Surf(more)) => all.extend(more),
                (Descriptors::Sift(all), Descriptors::Sift(more)) => all.extend(more),
                _ => unreachable!("one extractor describes all looks"),
            }
        }
        Self { looks, whole }
    }

    /// The index in `whole` of a look's first keypoint.
    pub fn start_of(&self, look: usize) -> u32 {
        self.looks[..look].iter().map(|look| look.keypoints.len() as u32).sum()
    }
}

/// A picture of four channels in grey, on white and on black, with the likelier first; `None` if it is opaque.
///
/// The colours under transparent pixels are never seen. An object of one colour is only a shape, and logos are printed
/// in any ink, so it becomes black on white and white on black.
pub fn on_grounds(picture: &Image) -> Result<Option<[Image; 2]>> {
    let alphas = || picture.pixels().as_chunks::<4>().0.iter().map(|pixel| u64::from(pixel[3]));
    // An alpha of 0 throughout is the unused fourth byte of a screenshot.
    if alphas().all(|alpha| alpha == 255) || alphas().all(|alpha| alpha == 0) {
        return Ok(None);
    }
    let grey = grey(picture, &Device::cpu())?;
    let pixels = || grey.pixels().iter().map(|&level| u64::from(level)).zip(alphas());
    let moment = |power: u32| pixels().map(|(level, alpha)| alpha * level.pow(power)).sum::<u64>() as f64;
    let (mean, square) = (moment(1) / moment(0), moment(2) / moment(0));
    let has_one_colour = square - mean * mean < ONE_COLOUR * ONE_COLOUR;
    let on = |ground: u64| {
        let blend = |(level, alpha): (u64, u64)| {
            let ink = if has_one_colour { 255 - ground } else { level };
            ((ink * alpha + ground * (255 - alpha) + 127) / 255) as u8
        };
        Image::new(grey.width(), grey.height(), PixelFormat::Grey, pixels().map(blend).collect())
    };
    Ok(Some(if mean < LIGHT_OBJECT { [on(255)?, on(0)?] } else { [on(0)?, on(255)?] }))
}
