//! Choosing the threshold for strangers.
//!
//! A picture lies nearer to a space that was learned from it than a new one does. So each fold learns afresh without
//! some people, who play strangers, and without some pictures of the others, which play their new pictures.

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
/// The limits of a threshold. Noise lies beyond the upper one.
const THRESHOLDS: [f32; 2] = [0.15, 1.1];
/// How far the threshold lies from the median known picture towards the median stranger.
const TOWARDS_STRANGERS: f32 = 0.55;
/// It is at least this share of the median stranger's distance: pictures from one sitting are closer than later ones.
const LEAST_SHARE: f32 = 0.65;
/// It is at most this share, or else this many standard deviations short, if enough distances show their spread.
const MOST_SHARE: f32 = 0.78;
const DEVIATIONS: f32 = 4.0;
const MIN_FOR_SPREAD: usize = 50;

pub(super) fn folds(gallery: &Gallery) -> usize {
    if gallery.len() <= MAX_FOR_ALL_FOLDS { FOLDS } else { 1 }
}

pub(super) fn calibrate(gallery: &Gallery, options: &LearnOptions, progress: &mut StepCounter) -> Result<f32> {
    let (samples, views): (_, Vec<usize>) = (gallery.samples(), gallery.people().map(|(_, views)| views).collect());
    let (mut known, mut strangers) = (Vec::new(), Vec::new());
    for fold in 0..folds(gallery) {
        let is_stranger = |sample: &Sample| views.len() >= MIN_PEOPLE_FOR_STRANGERS && sample.person % FOLDS == fold;
        let is_new = |sample: &Sample| views[sample.person] > 1 && (sample.person + sample.view) % FOLDS == fold;
        let (held_out, kept): (Vec<Sample>, Vec<Sample>) =
            samples.iter().partition(|sample| is_stranger(sample) || is_new(sample));
        if held_out.is_empty() {
            continue;
        }
        let Some((space, codes)) = learn(gallery.size(), &kept, options, progress)? else { continue };
        let index = Index::new(space, &codes);
        let (of_strangers, of_known): (Vec<Sample>, Vec<Sample>) = held_out.into_iter().partition(is_stranger);
        strangers.extend(distances(&index, &of_strangers)?);
        known.extend(distances(&index, &of_known)?);
    }
    Ok(threshold(known, strangers))
}

fn distances(index: &Index, samples: &[Sample]) -> Result<Vec<f32>> {
    let chosen = samples.iter().step_by(samples.len().div_ceil(MAX_PROBES).max(1));
    let pictures: Vec<_> = chosen.map(|sample| view(index.space.size, sample.pixels)).collect();
    let mut hits = vec![Hit::NONE; pictures.len()];
    CpuRecognizer::default().identify(index, (&pictures, &mut hits), &Device::cpu())?;
    Ok(hits.into_iter().map(Hit::distance).collect())
}

/// A few people play the strangers, so the nearest of them says little about the next look-alike. Medians are steadier.
fn threshold(known: Vec<f32>, strangers: Vec<f32>) -> f32 {
    let threshold = match (quantile(&known, 0.5), quantile(&strangers, 0.5)) {
        (Some(known), Some(stranger)) => {
            let between = known + TOWARDS_STRANGERS * (stranger - known);
            between.clamp(LEAST_SHARE * stranger, clear_of(&strangers, stranger))
        }
        (None, Some(stranger)) => MOST_SHARE * stranger,
        (_, None) => quantile(&known, 0.9).map_or(0.0, |far| far + 0.05),
    };
    threshold.clamp(THRESHOLDS[0], THRESHOLDS[1])
}

/// The largest distance that is well short of the strangers'.
fn clear_of(strangers: &[f32], median: f32) -> f32 {
    let variance = strangers.iter().map(|distance| (distance - median).powi(2)).sum::<f32>() / strangers.len() as f32;
    let by_spread = if strangers.len() < MIN_FOR_SPREAD { 0.0 } else { median - DEVIATIONS * variance.sqrt() };
    by_spread.max(MOST_SHARE * median)
}

fn quantile(values: &[f32], share: f32) -> Option<f32> {
    let place = (values.len().checked_sub(1)? as f32 * share).round() as usize;
    Some(*values.to_vec().select_nth_unstable_by(place, f32::total_cmp).1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_threshold_lies_between_the_medians_and_clear_of_the_strangers() {
        let around = |middle: f32, reach: f32| (-50..=50).map(|step| middle + reach * step as f32 / 50.0).collect();
        let hundredths = |known, strangers| (100.0 * threshold(known, strangers)).round();
        assert_eq!(hundredths(around(0.4, 0.2), around(1.0, 0.2)), 73.0);
        assert_eq!(hundredths(around(0.7, 0.2), around(1.0, 0.2)), 78.0, "strangers vary widely");
        assert_eq!(hundredths(around(0.8, 0.02), around(1.0, 0.02)), 91.0, "strangers are all equally far");
        assert_eq!(hundredths(around(0.05, 0.02), around(1.0, 0.2)), 65.0, "pictures from one sitting");
        assert_eq!(hundredths(Vec::new(), around(1.0, 0.2)), 78.0, "one picture of each person");
        assert_eq!(hundredths(around(0.5, 0.25), Vec::new()), 75.0, "too few people to play strangers");
    }
}
