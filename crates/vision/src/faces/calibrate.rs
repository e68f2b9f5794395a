//! Choosing the threshold for strangers.
//!
//! A small gallery says nothing of strangers, so the threshold starts from what was measured on other faces. A larger
//! one may lower it: each fold learns afresh without some people, who then play the strangers.

use super::LearnOptions;
use super::cpu::CpuRecognizer;
use super::gallery::{Gallery, Sample};
use super::learn::learn;
use super::progress::StepCounter;
use super::resample::view;
use super::space::{Hit, Index};
use crate::{Device, Result};

const FOLDS: usize = 5;
/// With more pictures than this, one fold gives enough distances.
const MAX_FOR_ALL_FOLDS: usize = 2000;
const MAX_PROBES: usize = 2000;
/// Without one of them, fewer people than this make a space too unlike the whole gallery's.
pub(super) const MIN_PEOPLE_FOR_STRANGERS: usize = 3;
/// The share of strangers that may be named. The promise is twice that, since few people stand in for all.
const STRANGERS_NAMED: f32 = 0.01;
/// A "stranger" nearer than this share of the median one is a twin, or someone enrolled under two names.
const LEAST_SHARE: f32 = 0.75;
/// The nearest of a few strangers says little about the next look-alike, so the threshold also stays within this share
/// of the median, less this caution over the number of people.
const MOST_SHARE: f32 = 0.87;
const FEW_PEOPLE_CAUTION: f32 = 0.12;

pub(super) fn folds(gallery: &Gallery) -> usize {
    match gallery.people().len() {
        ..MIN_PEOPLE_FOR_STRANGERS => 0,
        people if gallery.len() <= MAX_FOR_ALL_FOLDS => people.min(FOLDS),
        _ => 1,
    }
}

pub(super) fn calibrate(gallery: &Gallery, options: &LearnOptions, progress: &mut StepCounter) -> Result<f32> {
    let (samples, mut strangers) = (gallery.samples(), Vec::new());
    for fold in 0..folds(gallery) {
        let (held_out, kept): (Vec<Sample>, Vec<Sample>) =
            samples.iter().partition(|sample| sample.person % FOLDS == fold);
        if let Some((space, codes)) = learn(gallery.size(), &kept, options, progress)? {
            strangers.extend(distances(&Index::new(space, &codes), &held_out)?);
        }
    }
    let people = gallery.people().len();
    Ok(threshold(usual_threshold(people, gallery.len(), gallery.is_tight), people, strangers))
}

/// The distance that about 1% of strangers come within, in a gallery of this size.
///
/// Each person is another chance of a look-alike, and so to a lesser degree is each picture. The curve was fitted
/// under the first percentiles of real galleries of 1 to 200 people, from crops, photos and video. It holds only for
/// the scale that `learn` gives to distances.
fn usual_threshold(people: usize, pictures: usize, is_tight: bool) -> f32 {
    let chances = people as f64 * libm::pow(pictures as f64 / people as f64, 0.35);
    // Hair and outline keep whole heads further apart than faces alone.
    let (of_one, of_countless) = if is_tight { (0.965, 0.625) } else { (0.97, 0.69) };
    (of_countless + (of_one - of_countless) * libm::pow(chances, -0.28)) as f32
}

fn distances(index: &Index, samples: &[Sample]) -> Result<Vec<f32>> {
    let chosen = samples.iter().step_by(samples.len().div_ceil(MAX_PROBES).max(1));
    let pictures: Vec<_> = chosen.map(|sample| view(index.space.size, sample.pixels)).collect();
    let mut hits = vec![Hit::NONE; pictures.len()];
    CpuRecognizer::default().identify(index, (&pictures, &mut hits), &Device::cpu())?;
    Ok(hits.into_iter().map(Hit::distance).collect())
}

/// The `usual` threshold, or less if the gallery's own people come nearer to each other than that.
fn threshold(usual: f32, people: usize, mut strangers: Vec<f32>) -> f32 {
    let most_share = MOST_SHARE - FEW_PEOPLE_CAUTION / people as f32;
    strangers.sort_by(f32::total_cmp);
    let quantile = |share: f32| strangers.get((strangers.len() as f32 * share) as usize).copied();
    let measured = quantile(STRANGERS_NAMED)
        .zip(quantile(0.5))
        .map(|(near, median)| near.max(LEAST_SHARE * median).min(most_share * median));
    measured.map_or(usual, |measured| measured.min(usual))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gallery_can_lower_the_threshold_and_never_raise_it() {
        let around = |middle: f32| (-100..=100).map(|step| middle + step as f32 / 1000.0).collect::<Vec<_>>();
        let hundredths = |strangers| (100.0 * threshold(0.8, 3, strangers)).round();
        assert_eq!(hundredths(Vec::new()), 80.0, "too few people to play strangers");
        assert_eq!(hundredths(around(1.3)), 80.0, "people who are very unlike each other");
        assert_eq!(hundredths(around(0.5)), 40.0, "people who are alike");
        assert_eq!(hundredths(vec![0.9; 15]), 75.0, "a few people, all equally far apart");
        assert_eq!((100.0 * threshold(0.8, 30, vec![0.9; 150])).round(), 78.0, "many such people");
        assert_eq!(hundredths([around(1.0), vec![0.1; 5]].concat()), 75.0, "one person under two names");
    }

    #[test]
    fn the_threshold_falls_as_a_gallery_grows() {
        let sizes = [(1, 1), (1, 5), (1, 50), (15, 75), (1_000_000, 1_000_000)];
        for (is_tight, expected) in [(false, [97.0, 93.0, 88.0, 80.0, 70.0]), (true, [96.0, 92.0, 86.0, 76.0, 63.0])] {
            let found = sizes.map(|(people, pictures)| 100.0 * usual_threshold(people, pictures, is_tight));
            assert!(found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 0.6), "{found:?}");
        }
    }
}
