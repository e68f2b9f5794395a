//! One feature's cost: its values in vectors, a histogram of weights for each class, then the best split of the bins.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u32x16};

use crate::pixels::running_sums;
use crate::runtime::simd::round;
use crate::training::draw::Draw;
use crate::training::engine::{HAAR_BINS, Impurity, LBP_CODES};
use crate::training::features::Probe;
use crate::training::integrals::{LANES, SampleTable};

pub(super) struct Searcher<'a> {
    table: &'a SampleTable,
    draw: &'a Draw,
    totals: [u32; 2],
    impurity: Impurity,
    values: Vec<[f32; LANES]>,
    bins: Vec<[u8; LANES]>,
}

impl<'a> Searcher<'a> {
    /// `table` holds the samples of `draw`.
    pub fn new(table: &'a SampleTable, draw: &'a Draw, impurity: Impurity) -> Self {
        let groups = draw.samples.len().div_ceil(LANES);
        let (values, bins) = (vec![[0.0; LANES]; groups], vec![[0; LANES]; groups]);
        Self { table, draw, totals: draw.totals(), impurity, values, bins }
    }

    /// Fills `values` as `Lanes::haar` would, with the rows looked up once, and returns their extremes.
    #[inline(always)]
    fn haar_values<S: Simd, const CORNERS: usize>(&mut self, simd: S, Probe(probe): &Probe) -> (f32, f32) {
        let (groups, mut rows) = (self.values.len(), [&[][..]; CORNERS]);
        for corner in 0..CORNERS {
            rows[corner] = &self.table.row(probe[corner].into())[..groups];
        }
        let (normalisers, weight) =
            (&self.table.normalisers()[..groups], i32x16::splat(simd, probe[Probe::WEIGHT].into()));
        let (mut lows, mut highs) = (f32x16::splat(simd, f32::MAX), f32x16::splat(simd, f32::MIN));
        for group in 0..groups {
            let mut boxes = [i32x16::splat(simd, 0); 3];
            for corner in 0..CORNERS {
                let sums = i32x16::from_slice(simd, &rows[corner][group]);
                boxes[corner / 4] =
                    if matches!(corner % 4, 0 | 3) { boxes[corner / 4] + sums } else { boxes[corner / 4] - sums };
            }
            let sums: f32x16<S> = ((boxes[1] + boxes[2]) * weight - boxes[0]).to_float();
            let values = sums * f32x16::from_slice(simd, &normalisers[group]);
            (lows, highs) = (lows.min(values), highs.max(values));
            values.store_slice(&mut self.values[group]);
        }
        (lows.reduce_min(), highs.reduce_max())
    }

    #[inline(always)]
    pub fn haar_cost<S: Simd>(&mut self, simd: S, probe: &Probe) -> f32 {
        let (low, high) = match probe.0[Probe::HAS_THIRD_BOX] {
            0 => self.haar_values::<S, 8>(simd, probe),
            _ => self.haar_values::<S, 12>(simd, probe),
        };
        let scale = if high > low { (HAAR_BINS - 1) as f32 / (high - low) } else { 0.0 };
        for (bin, value) in self.bins.as_flattened_mut().iter_mut().zip(self.values.as_flattened()) {
            *bin = round((value - low) * scale) as u8;
        }
        let [mut positive, mut negative] = self.histograms::<HAAR_BINS>();
        for histogram in [&mut positive, &mut negative] {
            let mut carried = 0;
            for bins in histogram.as_chunks_mut::<LANES>().0 {
                (running_sums(u32x16::from_slice(simd, bins)) + u32x16::splat(simd, carried)).store_slice(bins);
                carried = bins[LANES - 1];
            }
        }
        // The bits of costs sort as they do, and an integer minimum may be taken in any order.
        let mut least = u32::MAX;
        for bin in 0..HAAR_BINS {
            least = least.min(self.impurity.of_split([positive[bin], negative[bin]], self.totals).to_bits());
        }
        f32::from_bits(least)
    }

    #[inline(always)]
    pub fn lbp_cost(&mut self, probe: &Probe) -> f32 {
        for (bins, (lanes, _)) in self.bins.iter_mut().zip(self.table.groups()) {
            bins.iter_mut().zip(lanes.lbp(probe)).for_each(|(bin, code)| *bin = code as u8);
        }
        let [positive, negative] = self.histograms::<LBP_CODES>();
        // Errors are fewest where each code goes to its heavier class; Gini is near its least at the overall odds.
        let odds = if self.impurity == Impurity::Gini { self.totals.map(u64::from) } else { [1, 1] };
        let mut left = [0, 0];
        for (&positive, &negative) in positive.iter().zip(&negative) {
            let leans_positive = u32::from(u64::from(positive) * odds[1] > u64::from(negative) * odds[0]);
            left = [left[0] + leans_positive * positive, left[1] + leans_positive * negative];
        }
        self.impurity.of_split(left, self.totals)
    }

    #[inline(always)]
    fn histograms<const BINS: usize>(&self) -> [[u32; BINS]; 2] {
        let (bins, weights, split) = (self.bins.as_flattened(), &self.draw.weights, self.draw.positives);
        let (mut positive, mut negative) = ([0; BINS], [0; BINS]);
        for (&bin, weight) in bins.iter().zip(&weights[..split]) {
            positive[usize::from(bin) % BINS] += weight;
        }
        for (&bin, weight) in bins[split..].iter().zip(&weights[split..]) {
            negative[usize::from(bin) % BINS] += weight;
        }
        [positive, negative]
    }
}
