//! SIFT keypoints of the pictures, first at a small size, and at larger ones only while some picture has no place.

use rayon::prelude::*;

use crate::features::{Descriptors, DetectorKind, ExtractOptions, Extractor, Keypoint, Upscale};
use crate::pixels::Image;
use crate::registration::mosaic::views::{Level, View};
use crate::{Device, Result, Timings};

/// The most pixels that SIFT searches in a picture at each effort, and the most keypoints that it keeps.
pub const EFFORTS: [(usize, usize); 4] = [(50_000, 400), (200_000, 1500), (800_000, 4000), (1_400_000, 6000)];
/// Low, so that a dull part of a picture has keypoints too.
const THRESHOLD: f32 = 0.015;

pub struct Signature {
    /// In the picture's pixels.
    pub keypoints: Vec<Keypoint>,
    pub descriptors: Descriptors,
    /// The side of the pixels that were searched.
    pub grain: f64,
}

impl Signature {
    pub fn rows(&self) -> &[[u8; 128]] {
        if let Descriptors::Sift(rows) = &self.descriptors { rows } else { &[] }
    }
}

/// The level that is searched at `effort`, and whether it is doubled first.
fn level_for<'a>(view: &'a View, effort: usize) -> (&'a Level, bool) {
    let level = view.levels.within(EFFORTS[effort].0);
    (level, level.octave == view.levels.all[0].octave && 4 * level.grey.size().area() <= EFFORTS[effort].0)
}

/// The grain of the signature that `effort` gives.
pub fn grain_for(view: &View, effort: usize) -> f64 {
    let (level, is_doubled) = level_for(view, effort);
    level.grain() / if is_doubled { 2.0 } else { 1.0 }
}

/// The signatures of `views`, and the time that the device took.
pub fn describe(views: &[&View], effort: usize, device: &Device) -> Result<(Vec<Signature>, Timings)> {
    let describe_share = |views: &[&View]| {
        let (mut extractors, mut signatures, mut timings) = ([None, None], Vec::new(), Timings::default());
        for view in views {
            let (level, is_doubled) = level_for(view, effort);
            let extractor = match &mut extractors[usize::from(is_doubled)] {
                Some(extractor) => extractor,
                none => none.insert(extractor(effort, is_doubled, device)?),
            };
            let features = extractor.extract(&stretched(level))?;
            timings.add(extractor.timings());
            let Descriptors::Sift(rows) = features.descriptors else { unreachable!("SIFT was asked for") };
            let kept = features.keypoints.into_iter().zip(rows).filter(|(keypoint, _)| is_clear(level, keypoint));
            let (keypoints, rows) = kept.map(|(keypoint, row)| (enlarged(keypoint, level), row)).unzip();
            signatures.push(Signature {
                keypoints,
                descriptors: Descriptors::Sift(rows),
                grain: grain_for(view, effort),
            });
        }
        Ok((signatures, timings))
    };
    // Small pictures keep the CPU's threads busy only side by side. A GPU takes them in turn.
    let workers = if device.gpu().is_some() { 1 } else { rayon::current_num_threads() };
    let shares =
        views.par_chunks(views.len().div_ceil(workers).max(1)).map(describe_share).collect::<Result<Vec<_>>>()?;
    let mut timings = Timings::default();
    shares.iter().for_each(|share| timings.add(&share.1));
    Ok((shares.into_iter().flat_map(|share| share.0).collect(), timings))
}

fn extractor(effort: usize, is_doubled: bool, device: &Device) -> Result<Extractor> {
    let options = ExtractOptions {
        threshold: Some(THRESHOLD),
        max_keypoints: Some(EFFORTS[effort].1),
        upscale: if is_doubled { Upscale::Precise } else { Upscale::None },
        ..ExtractOptions::default().with_detector(DetectorKind::Sift)
    };
    Extractor::new(options, device)
}

/// A level with its contrast stretched, so that exposure does not matter, and grey where it is left out.
fn stretched(level: &Level) -> Image {
    let (mut grey, usable) = (level.grey.clone(), level.usable.as_ref().map(Image::pixels));
    let is_usable = |at: usize| usable.is_none_or(|usable| usable[at] > 0);
    let mut some: Vec<u8> =
        (0..grey.pixels().len()).step_by(13).filter(|&at| is_usable(at)).map(|at| grey.pixels()[at]).collect();
    some.sort_unstable();
    let [dark, middle, bright] = [5, 500, 995].map(|rank| f32::from(*some.get(some.len() * rank / 1000).unwrap_or(&0)));
    // Small bright things on a dark ground are too few to count above, and need room.
    let gain = (200.0 / (bright - dark)).clamp(1.0, 5.0);
    let shades: [u8; 256] = std::array::from_fn(|value| (dark.min(20.0) + (value as f32 - dark) * gain) as u8);
    for (at, value) in grey.pixels_mut().iter_mut().enumerate() {
        *value = shades[if is_usable(at) { usize::from(*value) } else { middle as usize }];
    }
    grey
}

/// The edge of a mask would give the same keypoints in every picture.
fn is_clear(level: &Level, &Keypoint { x, y, size, .. }: &Keypoint) -> bool {
    [-size, 0.0, size]
        .iter()
        .all(|dx| [-size, 0.0, size].iter().all(|dy| level.is_usable([x + dx, y + dy].map(f64::from))))
}

fn enlarged(keypoint: Keypoint, level: &Level) -> Keypoint {
    let grain = level.grain() as f32;
    let [x, y] = [keypoint.x, keypoint.y].map(|at| (at + 0.5) * grain - 0.5);
    Keypoint { x, y, size: keypoint.size * grain, ..keypoint }
}
