//! The colour model: how often each colour is seen in the object's box, and around it.
//!
//! Colours outlast a change of shape, which gradients do not (Bertinetto and others, "Staple", CVPR 2016).

use super::view::{BOX_CELLS, COLOUR_BINS, SURVEY_SAMPLES, Survey};
use crate::runtime::simd::{round, vectorized};

/// How much of the object's and of the ground's histogram each lesson renews.
const RENEWALS: [f32; 2] = [0.05, 0.08];
/// The share that the first histogram keeps in the object's.
const FIRST_SHARE: f32 = 0.25;
/// How much larger the ground is than the object.
const GROUND_WEIGHT: f32 = 4.5;
/// A colour with less than this share in both histograms tends to this likelihood.
const RARE_SHARE: f32 = 0.0005;
const UNKNOWN_LIKELIHOOD: f32 = 0.2;
/// The ground lies between these distances from a box's middle, in samples. What is nearer may be the object's own
/// limbs, and to count those as ground would shrink the box.
const GROUND_REACH: (i32, i32) = (16, 30);
/// What a sample in the box counts for, besides the likelihood of its colour.
const BASE_COUNT: u32 = 120;

/// The share of each colour bin. They add up to 1, or to 0 before anything is seen.
pub type Histogram = [f32; COLOUR_BINS];

#[derive(Clone)]
pub struct Palette {
    /// The object as it was first given, which mistaken lessons cannot spoil; the object lately; and the ground lately.
    pub histograms: Box<[Histogram; 3]>,
}

impl Default for Palette {
    fn default() -> Self {
        Self { histograms: bytemuck::zeroed_box() }
    }
}

impl Palette {
    /// Forgets all, and takes the box in the middle of `survey` for the object.
    pub fn begin(&mut self, survey: &Survey, likelihoods: &[u8]) {
        let [object, ground] = count(survey, [0.0; 2], likelihoods).map(|counts| {
            let total = counts.iter().sum::<u32>().max(1) as f32;
            counts.map(|count| count as f32 / total)
        });
        *self.histograms = [object, object, ground];
    }

    /// Learns from the box that is `place` cells from the middle of `survey`.
    pub fn learn(&mut self, survey: &Survey, place: [f64; 2], likelihoods: &[u8]) {
        let counts = count(survey, place, likelihoods);
        vectorized!({
            for ((histogram, counts), rate) in self.histograms[1..].iter_mut().zip(&counts).zip(RENEWALS) {
                let gain = rate / counts.iter().sum::<u32>().max(1) as f32;
                for (share, &count) in histogram.iter_mut().zip(counts) {
                    let mixed = *share * (1.0 - rate) + count as i32 as f32 * gain;
                    // Floats near zero are slow.
                    *share = if mixed > 1e-9 { mixed } else { 0.0 };
                }
            }
        });
    }

    pub fn publish(&self, likelihoods: &mut [u8]) {
        let [first, recent, ground] = &*self.histograms;
        vectorized!({
            for (((likelihood, first), recent), ground) in likelihoods.iter_mut().zip(first).zip(recent).zip(ground) {
                let object = recent + FIRST_SHARE * (first - recent);
                let all = object + GROUND_WEIGHT * ground + RARE_SHARE;
                *likelihood = round(255.0 * (object + UNKNOWN_LIKELIHOOD * RARE_SHARE) / all) as u8;
            }
        });
        likelihoods[COLOUR_BINS] = round(255.0 * UNKNOWN_LIKELIHOOD) as u8;
    }
}

/// The colours of a box and of the ground around it. In the box, the middle and the likely colours count for most.
fn count(survey: &Survey, place: [f64; 2], likelihoods: &[u8]) -> [[u32; COLOUR_BINS]; 2] {
    let (half_box, (gap, reach)) = (BOX_CELLS as i32, GROUND_REACH);
    let [x, y] = place.map(|cells| SURVEY_SAMPLES as i32 / 2 + (2.0 * cells).round() as i32);
    let within = |middle: i32| (middle - reach).max(0)..(middle + reach).min(SURVEY_SAMPLES as i32);
    let mut counts = [[0; COLOUR_BINS]; 2];
    for row in within(y) {
        for column in within(x) {
            // In halves of a sample, so that the box's middle lies between samples.
            let (across, down) = ((2 * (column - x) + 1).abs(), (2 * (row - y) + 1).abs());
            let bin = usize::from(survey.bins[row as usize][column as usize]);
            if bin >= COLOUR_BINS {
                continue;
            } else if across.max(down) < 2 * half_box {
                let nearness = (5 * half_box * half_box - across * across - down * down).max(0) as u32;
                counts[0][bin] += nearness * (BASE_COUNT + u32::from(likelihoods[bin]));
            } else if across.max(down) > 2 * gap {
                counts[1][bin] += 1;
            }
        }
    }
    counts
}
