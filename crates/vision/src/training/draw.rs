//! Weighted samples, and the smaller draws that stand for them.

use crate::runtime::simd::vectorized;

/// Weighted samples, in ascending order, so the positives come first. The weights add up to less than 2³¹.
#[derive(Clone, Default)]
pub(super) struct Draw {
    pub samples: Vec<u32>,
    pub weights: Vec<u32>,
    pub positives: usize,
}

impl Draw {
    /// The weight of the positives and of the negatives.
    pub fn totals(&self) -> [u32; 2] {
        let (positive, negative) = self.weights.split_at(self.positives);
        [positive.iter().sum(), negative.iter().sum()]
    }

    /// The weight of the sample in this place, as a positive and as a negative.
    pub fn vote(&self, place: usize) -> [u32; 2] {
        let positive = self.weights[place] * u32::from(place < self.positives);
        [positive, self.weights[place] - positive]
    }

    /// The samples to which `weigh(sample, weight)` gives a new weight above 0.
    pub fn reweighed(&self, mut weigh: impl FnMut(u32, u32) -> u32) -> Self {
        let (mut samples, mut weights, mut len) = (vec![0; self.samples.len()], vec![0; self.samples.len()], 0);
        let mut ends = [0; 2];
        for (class, end) in [0..self.positives, self.positives..self.samples.len()].into_iter().zip(&mut ends) {
            for (&sample, &weight) in self.samples[class.clone()].iter().zip(&self.weights[class]) {
                // Which samples stay cannot be predicted, so all are written, and the others written over.
                let weight = weigh(sample, weight);
                (samples[len], weights[len]) = (sample, weight);
                len += usize::from(weight > 0);
            }
            *end = len;
        }
        samples.truncate(len);
        weights.truncate(len);
        Self { samples, weights, positives: ends[0] }
    }

    /// The heaviest samples, which hold at least `share` of the weight.
    pub fn trimmed(&self, share: f64) -> Self {
        let least = vectorized!({
            let spare = (f64::from(self.weights.iter().sum::<u32>()) * (1.0 - share)) as u32;
            let (heaviest, mut least) = (self.weights.iter().fold(1, |most, &weight| weight.max(most)), 0);
            // The first weight that cannot be spared is found bit by bit, in a fraction of the time of a sort.
            for bit in (0..=heaviest.ilog2()).rev() {
                let (trial, mut lighter) = (least | 1 << bit, 0);
                for &weight in &self.weights {
                    lighter += if weight < trial { weight } else { 0 };
                }
                least = if trial <= heaviest && lighter <= spare { trial } else { least };
            }
            least
        });
        self.reweighed(|_, weight| weight * u32::from(weight >= least))
    }

    /// The samples under `draws` evenly spaced points of the running weight, each weighed by its number of points.
    pub fn resampled(&self, draws: u64, random: &mut fastrand::Rng) -> Self {
        let total = u64::from(self.weights.iter().sum::<u32>());
        let mut running = random.u64(..total);
        self.reweighed(|_, weight| {
            running += u64::from(weight) * draws;
            // Most samples get no point, and need no division.
            if running < total {
                return 0;
            }
            let points = running / total;
            running %= total;
            points as u32
        })
    }

    #[cfg(test)]
    pub fn of(weights: &[u32], positives: usize) -> Self {
        Self { samples: (0..weights.len() as u32).collect(), weights: weights.to_vec(), positives }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trimming_and_resampling_follow_the_weights() {
        let node = Draw::of(&[50, 1, 3, 40, 2, 4], 3);
        let heaviest = node.trimmed(0.95);
        assert_eq!((heaviest.samples, heaviest.positives), (vec![0, 2, 3, 5], 2));
        assert_eq!(node.trimmed(1.0).samples.len(), 6);
        assert_eq!(node.trimmed(1e-30).samples, [0]);
        let drawn = node.resampled(10, &mut fastrand::Rng::with_seed(1));
        assert_eq!((drawn.weights[0], drawn.weights.iter().sum::<u32>()), (5, 10));
    }
}
