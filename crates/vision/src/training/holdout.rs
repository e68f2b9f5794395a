//! Keeping samples out of training, to measure the result on.

use crate::Result;
use crate::error::ensure;
use crate::labels::{LabelSet, LabelledPicture};

/// A figure from fewer objects than this says next to nothing.
const MIN_HELD_OBJECTS: usize = 5;
/// With fewer than this left to train on, each one is needed.
const MIN_KEPT_OBJECTS: usize = 20;

/// Takes whole photos out of `set`: those that it has for testing, or else about this `share` of them, from 0 to 0.5.
///
/// It takes none if the share is 0, or if too few objects would be on either side.
pub fn hold_photos_aside(set: &mut LabelSet, share: f64) -> Result<Vec<LabelledPicture>> {
    ensure!((0.0..=0.5).contains(&share), InvalidOption, "the share held aside must be 0 to 0.5, not {share}");
    let for_testing = if share > 0.0 { set.take_test_split() } else { Vec::new() };
    if !for_testing.is_empty() {
        return Ok(for_testing);
    }
    let (kept, held) = hold_aside(set.pictures.clone(), share, 1);
    let objects = |photos: &[LabelledPicture]| photos.iter().map(LabelledPicture::objects).sum::<usize>();
    if objects(&held) < MIN_HELD_OBJECTS || objects(&kept) < MIN_KEPT_OBJECTS {
        return Ok(Vec::new());
    }
    set.pictures = kept;
    Ok(held)
}

/// Parts `items` into those to train on, at least `least` of them, and about `share` to hold aside.
///
/// Neighbours are often near copies, such as frames of a video, so the ones held aside come in a few runs.
pub(super) fn hold_aside<T>(items: Vec<T>, share: f64, least: usize) -> (Vec<T>, Vec<T>) {
    const RUNS: usize = 8;
    let total = items.len();
    let count = ((total as f64 * share) as usize).min(total.saturating_sub(least));
    let (mut kept, mut held) = (Vec::new(), Vec::new());
    for (index, item) in items.into_iter().enumerate() {
        let runs_begun = (index * RUNS + total / 2) / total;
        if held.len() < count * runs_begun / RUNS || count - held.len() == total - index {
            held.push(item);
        } else {
            kept.push(item);
        }
    }
    (kept, held)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_are_held_aside_in_spread_runs() {
        let (kept, held) = hold_aside((0..160).collect(), 0.1, 10);
        assert_eq!((kept.len(), &held[..4]), (144, &[10, 11, 30, 31][..]));
        for (total, share, expected) in [(12, 0.5, 2), (9, 0.5, 0), (101, 0.5, 50), (50, 0.0, 0), (20, 0.05, 1)] {
            assert_eq!(hold_aside(vec![(); total], share, 10).1.len(), expected);
        }
    }
}
