//! A linear support vector machine with a squared hinge loss, fitted by coordinate descent on its dual.
//!
//! C.-J. Hsieh et al., "A dual coordinate descent method for large-scale linear SVM", ICML 2008.

use crate::runtime::simd::vectorized;
use crate::{Device, Result};

/// The bias is the weight of one more value, which is this in every sample. A large one is hardly penalised.
const BIAS_VALUE: f32 = 4.0;
/// Fitting ends when no sample's gradient is larger than this, or after this many passes.
const TOLERANCE: f32 = 0.05;
const MOST_PASSES: usize = 300;
const LANES: usize = 32;

struct Sample<T> {
    /// Less the centre, with the bias's value, and in whole vectors.
    values: Vec<[f32; LANES]>,
    /// 1 or -1.
    sign: f32,
    squared_norm: f32,
    /// Half the reciprocal of what its errors cost.
    softness: f32,
    dual: f32,
    tag: T,
}

/// Samples may be added between fits, and each fit goes on from the last. Every sum is taken in a fixed order.
pub(super) struct Svm<T> {
    /// Descriptors all point much the same way, which slows the descent, so this is taken from each.
    centre: Vec<f32>,
    weights: Vec<[f32; LANES]>,
    samples: Vec<Sample<T>>,
}

impl<T> Svm<T> {
    pub fn new(centre: Vec<f32>) -> Self {
        Self { weights: vec![[0.0; LANES]; (centre.len() + 1).div_ceil(LANES)], centre, samples: Vec::new() }
    }

    pub fn add(&mut self, descriptor: &[f32], is_positive: bool, cost: f32, tag: T) {
        let mut values = vec![[0.0; LANES]; self.weights.len()];
        let centred = descriptor.iter().zip(&self.centre).map(|(value, centre)| value - centre).chain([BIAS_VALUE]);
        values.as_flattened_mut().iter_mut().zip(centred).for_each(|(stored, value)| *stored = value);
        let (sign, squared_norm) = (if is_positive { 1.0 } else { -1.0 }, vectorized!({ dot(&values, &values) }));
        self.samples.push(Sample { values, sign, squared_norm, softness: 0.5 / cost, dual: 0.0, tag });
    }

    pub fn fit(&mut self, random: &mut fastrand::Rng, device: &Device) -> Result<()> {
        let mut active = Vec::from_iter(0..self.samples.len());
        for _ in 0..MOST_PASSES {
            device.check_stop()?;
            let saw_all = active.len() == self.samples.len();
            // `Rng::shuffle` draws other numbers where `usize` has 32 bits.
            (1..active.len()).for_each(|index| active.swap(index, random.u64(..=index as u64) as usize));
            if vectorized!({ self.pass(&mut active) }) <= TOLERANCE {
                if saw_all {
                    break;
                }
                active = Vec::from_iter(0..self.samples.len());
            }
        }
        Ok(())
    }

    /// Optimises each `active` sample's dual in turn, drops those that are well clear, and returns the largest gradient.
    #[inline(always)]
    fn pass(&mut self, active: &mut Vec<usize>) -> f32 {
        let (mut largest, mut kept) = (0.0_f32, 0);
        for place in 0..active.len() {
            let sample = &mut self.samples[active[place]];
            let gradient = sample.sign * dot(&self.weights, &sample.values) - 1.0 + sample.softness * sample.dual;
            if sample.dual > 0.0 || gradient < 0.0 {
                largest = largest.max(gradient.abs());
                let dual = (sample.dual - gradient / (sample.squared_norm + sample.softness)).max(0.0);
                let step = (dual - std::mem::replace(&mut sample.dual, dual)) * sample.sign;
                for (weight, value) in self.weights.as_flattened_mut().iter_mut().zip(sample.values.as_flattened()) {
                    *weight += step * value;
                }
            }
            active[kept] = active[place];
            kept += usize::from(sample.dual > 0.0 || gradient < 0.3);
        }
        active.truncate(kept);
        largest
    }

    /// Forgets the negatives that the fit does not rest on. Mining finds again any that come to matter.
    pub fn drop_easy_negatives(&mut self) {
        self.samples.retain(|sample| sample.sign > 0.0 || sample.dual > 0.0);
    }

    pub fn tags(&self) -> impl Iterator<Item = &T> {
        self.samples.iter().map(|sample| &sample.tag)
    }

    /// The weights of a plain descriptor, and then the bias.
    pub fn coefficients(&self) -> Vec<f32> {
        let (weights, bias) = self.weights.as_flattened().split_at(self.centre.len());
        let offset: f32 = weights.iter().zip(&self.centre).map(|(weight, centre)| weight * centre).sum();
        weights.iter().copied().chain([bias[0] * BIAS_VALUE - offset]).collect()
    }
}

#[inline(always)]
fn dot(a: &[[f32; LANES]], b: &[[f32; LANES]]) -> f32 {
    let mut sums = [0.0; LANES];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..LANES {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widest_margin_is_found() {
        let mut svm = Svm::new(vec![2.0, 0.0]);
        for (point, is_positive) in [([3.0, 1.0], true), ([3.0, -1.0], true), ([1.0, 0.0], false), ([-9.0, 0.0], false)]
        {
            svm.add(&point, is_positive, 1000.0, point[0]);
        }
        svm.fit(&mut fastrand::Rng::with_seed(1), &Device::cpu()).unwrap();
        let gaps = svm.coefficients().into_iter().zip([1.0, 0.0, -2.0]).map(|(found, exact)| (found - exact).abs());
        assert!(gaps.fold(0.0, f32::max) < 0.15, "{:?}", svm.coefficients());
        svm.drop_easy_negatives();
        assert_eq!(Vec::from_iter(svm.tags().copied()), [3.0, 3.0, 1.0]);
    }
}
