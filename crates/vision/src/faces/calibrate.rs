//! Choosing the threshold for strangers.
//!
//! A picture lies nearer to a space that was learned from it than a new one does. So each fold learns afresh without
//! some people, who play strangers, and without some pictures of the others, which play their new pictures.

use super::LearnOptions;
use super::cpu::CpuEngine;
use super::gallery::{Gallery, Sample};
use super::learn::{Progress, learn};
use super::resample::view;
use super::space::{Hit, Index};
use crate::Result;

const FOLDS: usize = 5;
/// With more pictures than this, one fold gives enough distances.
const MAX_FOR_ALL_FOLDS: usize = 2000;
const MAX_PROBES: usize = 2000;
/// Without one of them, fewer people than this make a space too unlike the whole gallery's.
pub(super) const MIN_PEOPLE_FOR_STRANGERS: usize = 3;
/// The limits of a threshold. Noise lies beyond the upper one.
const THRESHOLDS: [f32; 2] = [0.15, 1.1];

pub(super) fn folds(gallery: &Gallery) -> usize {
    if gallery.len() <= MAX_FOR_ALL_FOLDS { FOLDS } else { 1 }
}

pub(super) fn calibrate(gallery: &Gallery, options: &LearnOptions, progress: &mut Progress) -> Result<f32> {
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
        strangers.extend(distances(&index, &of_strangers));
        known.extend(distances(&index, &of_known));
    }
    Ok(threshold(known, strangers))
}

fn distances(index: &Index, samples: &[Sample]) -> Vec<f32> {
    let chosen = samples.iter().step_by(samples.len().div_ceil(MAX_PROBES).max(1));
    let pictures: Vec<_> = chosen.map(|sample| view(index.space.size, sample.pixels)).collect();
    let mut hits = vec![Hit::NONE; pictures.len()];
    CpuEngine::default().identify(index, &pictures, &mut hits);
    hits.into_iter().map(Hit::distance).collect()
}

/// Halfway from the far known pictures to the near strangers, and never past the nearest 5% of those.
fn threshold(known: Vec<f32>, strangers: Vec<f32>) -> f32 {
    let threshold = match (quantile(known, 0.9), quantile(strangers, 0.05)) {
        // Pictures from one sitting are closer together than later ones will be, hence the lower limit.
        (Some(known), Some(stranger)) => known.midpoint(stranger).clamp(0.85 * stranger, stranger),
        (Some(known), None) => known + 0.05,
        (None, Some(stranger)) => 0.95 * stranger,
        (None, None) => THRESHOLDS[0],
    };
    threshold.clamp(THRESHOLDS[0], THRESHOLDS[1])
}

fn quantile(mut values: Vec<f32>, share: f32) -> Option<f32> {
    values.sort_by(f32::total_cmp);
    values.get((values.len().checked_sub(1)? as f32 * share).round() as usize).copied()
}
