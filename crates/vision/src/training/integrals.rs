//! Integral images of samples and tiles, and feature values on many windows at once.

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;

use super::FeatureKind;
use super::features::Probe;
use super::layout::IntegralLayout;
use crate::cascade::model::LBP_RING;
use crate::geometry::Size;
use crate::runtime::simd::vectorized;

/// Samples that are worked on side by side.
pub(super) const LANES: usize = 16;

/// The integral images of one picture. None of their sums passes 2³¹, for the sizes that training allows.
pub(super) struct Integrals {
    pub layout: IntegralLayout,
    pub sums: Vec<i32>,
    pub squares: Vec<i32>,
    /// The sums up to the left and right edges of the current row's triangles.
    edges: [Vec<i32>; 2],
}

impl Integrals {
    pub fn new(layout: IntegralLayout) -> Self {
        let edges = [vec![0; layout.stride()], vec![0; layout.stride()]];
        Self { layout, sums: vec![0; layout.entries()], squares: vec![0; layout.plane()], edges }
    }

    /// Sums a picture whose rows have `width` pixels. Entries outside it keep what they had.
    #[inline(always)]
    pub fn fill(&mut self, pixels: &[u8], width: usize) {
        let stride = self.layout.stride();
        for (y, pixels) in pixels.chunks_exact(width).enumerate() {
            let (sums_above, sums) = self.sums[y * stride + 1..].split_at_mut(stride);
            let (squares_above, squares) = self.squares[y * stride + 1..].split_at_mut(stride);
            let (mut sum, mut square) = (0, 0);
            for ((&pixel, sums), squares) in pixels.iter().zip(&mut *sums).zip(&mut *squares) {
                sum += i32::from(pixel);
                square += i32::from(pixel) * i32::from(pixel);
                (*sums, *squares) = (sum, square);
            }
            for (row, above) in [(sums, sums_above), (squares, squares_above)] {
                row[..width].iter_mut().zip(above).for_each(|(entry, above)| *entry += *above);
            }
        }
        if self.layout.kind == FeatureKind::HaarTilted {
            self.fill_tilted(width, pixels.len() / width);
        }
    }

    /// A triangle is the row sums up to its right edge less those up to its left edge, each gathered along a diagonal.
    #[inline(always)]
    fn fill_tilted(&mut self, width: usize, height: usize) {
        let (stride, (upright, tilted)) = (self.layout.stride(), self.sums.split_at_mut(self.layout.plane()));
        self.edges.iter_mut().for_each(|edge| edge.fill(0));
        let [left, right] = &mut self.edges;
        for y in 1..=height {
            let (above, row) = (&upright[(y - 1) * stride..][..=width], &upright[y * stride..][..=width]);
            left.copy_within(..width, 1);
            right.copy_within(1..=width, 0);
            for (edge, start) in [(&mut *left, 1), (&mut *right, 0)] {
                for ((edge, row), above) in edge[start..=width].iter_mut().zip(row).zip(above) {
                    *edge += row - above;
                }
            }
            for ((entry, right), left) in tilted[y * stride..][..=width].iter_mut().zip(&*right).zip(&*left) {
                *entry = right - left;
            }
        }
    }

    /// For `N` windows in a row from entry `start`: the variance of each one's inner box, times its area squared.
    #[inline(always)]
    pub fn spreads<const N: usize>(&self, start: usize, window: Size) -> [f64; N] {
        let (right, bottom) = (window.width - 1, window.height - 1);
        let corners = [(1, 1), (right, 1), (1, bottom), (right, bottom)];
        let corners = corners.map(|(x, y)| self.layout.entry(x, y, false) as u16);
        let sums = Lanes::<N>::adjacent(&self.sums[start..]).box_sums(&corners);
        let squares = Lanes::<N>::adjacent(&self.squares[start..]).box_sums(&corners);
        let (area, mut spreads) = (inner_area(window), [0.0; N]);
        for lane in 0..N {
            spreads[lane] = area * f64::from(squares[lane]) - f64::from(sums[lane]) * f64::from(sums[lane]);
        }
        spreads
    }

    /// The detector's factor for the Haar values of a window-sized picture, or `None` if it skips the picture as flat.
    pub fn normaliser(&self) -> Option<f32> {
        if self.layout.kind == FeatureKind::Lbp {
            return Some(1.0);
        }
        let [spread] = self.spreads(0, self.layout.size);
        let normaliser = (1.0 / spread.sqrt()) as f32;
        (inner_area(self.layout.size) * f64::from(normaliser) < 0.1).then_some(normaliser)
    }
}

/// The area of the box whose contrast normalises a window.
pub(super) fn inner_area(window: Size) -> f64 {
    ((window.width - 2) * (window.height - 2)) as f64
}

/// `N` windows whose sums lie side by side: entry `e` of window `i` is at `e * stride + i`.
#[derive(Clone, Copy)]
pub(super) struct Lanes<'a, const N: usize> {
    sums: &'a [i32],
    stride: usize,
}

impl<'a, const N: usize> Lanes<'a, N> {
    /// Neighbouring windows of one picture.
    #[inline(always)]
    pub fn adjacent(sums: &'a [i32]) -> Self {
        Self { sums, stride: 1 }
    }

    #[inline(always)]
    fn entry(self, entry: u16) -> &'a [i32; N] {
        self.sums[usize::from(entry) * self.stride..].first_chunk().expect("features lie inside the window")
    }

    #[inline(always)]
    fn box_sums(self, corners: &[u16]) -> [i32; N] {
        let (a, b, c, d) =
            (self.entry(corners[0]), self.entry(corners[1]), self.entry(corners[2]), self.entry(corners[3]));
        let mut sums = [0; N];
        for lane in 0..N {
            sums[lane] = a[lane].wrapping_sub(b[lane]).wrapping_sub(c[lane]).wrapping_add(d[lane]);
        }
        sums
    }

    /// A Haar feature's values, with the detector's rounding.
    #[inline(always)]
    pub fn haar(self, Probe(probe): &Probe, normalisers: &[f32; N]) -> [f32; N] {
        let (whole, mut inner) = (self.box_sums(&probe[..4]), self.box_sums(&probe[4..8]));
        if probe[Probe::HAS_THIRD_BOX] != 0 {
            let third = self.box_sums(&probe[8..12]);
            for lane in 0..N {
                inner[lane] = inner[lane].wrapping_add(third[lane]);
            }
        }
        let (weight, mut values) = (i32::from(probe[Probe::WEIGHT]), [0.0; N]);
        for lane in 0..N {
            values[lane] = inner[lane].wrapping_mul(weight).wrapping_sub(whole[lane]) as f32 * normalisers[lane];
        }
        values
    }

    /// An LBP feature's codes.
    #[inline(always)]
    pub fn lbp(self, Probe(probe): &Probe) -> [u32; N] {
        let (centre, mut codes) = (self.box_sums(&[probe[5], probe[6], probe[9], probe[10]]), [0; N]);
        for (column, row) in LBP_RING {
            let at = (4 * row + column) as usize;
            let cell = self.box_sums(&[probe[at], probe[at + 1], probe[at + 4], probe[at + 5]]);
            for lane in 0..N {
                codes[lane] = codes[lane] << 1 | u32::from(cell[lane] >= centre[lane]);
            }
        }
        codes
    }
}

/// One entry of [`LANES`] samples, on a cache line of its own.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct SampleLine([i32; LANES]);

/// The integral images of many samples, with a row for each entry and a last row of normalisers.
///
/// A feature's values on all samples then come from a few rows read straight through, about as fast as they could be
/// read back from a table of every feature's values, which would be hundreds of times larger.
#[derive(Default)]
pub(super) struct SampleTable {
    lines: Vec<SampleLine>,
    entries: usize,
    samples: usize,
}

impl SampleTable {
    /// Words in a row for this many samples. An odd number of lines keeps rows from competing for cache sets.
    pub fn stride_for(samples: usize) -> usize {
        (samples.div_ceil(LANES) | 1) * LANES
    }

    pub fn stride(&self) -> usize {
        Self::stride_for(self.samples)
    }

    pub fn rows(&self) -> usize {
        self.entries + 1
    }

    pub fn words(&self) -> &[i32] {
        bytemuck::cast_slice(&self.lines)
    }

    fn resize(&mut self, entries: usize, samples: usize) -> std::slice::ChunksMut<'_, i32> {
        (self.entries, self.samples) = (entries, samples);
        let (stride, lines) = (self.stride(), self.rows() * self.stride() / LANES);
        self.lines.reserve_exact(lines.saturating_sub(self.lines.len()));
        self.lines.resize(lines, SampleLine::zeroed());
        bytemuck::cast_slice_mut(&mut self.lines).chunks_mut(stride)
    }

    /// Sums window-sized pictures.
    pub fn fill(&mut self, layout: IntegralLayout, samples: &[&[u8]]) {
        const SAMPLES_PER_TASK: usize = 16 * LANES;
        let mut tasks: Vec<_> = samples.chunks(SAMPLES_PER_TASK).map(|samples| (samples, Vec::new())).collect();
        for row in self.resize(layout.entries(), samples.len()) {
            tasks.iter_mut().zip(row.chunks_mut(SAMPLES_PER_TASK)).for_each(|((_, rows), part)| rows.push(part));
        }
        tasks.into_par_iter().for_each(|(samples, mut rows)| {
            let mut integrals = Integrals::new(layout);
            for (index, pixels) in samples.iter().enumerate() {
                integrals.fill(pixels, layout.size.width);
                rows.iter_mut().zip(&integrals.sums).for_each(|(row, &sum)| row[index] = sum);
                rows[layout.entries()][index] = integrals.normaliser().unwrap_or(0.0).to_bits() as i32;
            }
        });
    }

    /// Copies some of `other`'s samples. The last one fills out its line, so whole lines have the same extremes.
    pub fn gather(&mut self, other: &Self, samples: &[u32]) {
        let rows: Vec<_> =
            self.resize(other.entries, samples.len()).zip(other.words().chunks(other.stride())).collect();
        rows.into_par_iter().with_min_len(16).for_each(|(row, source)| {
            row.iter_mut().zip(samples).for_each(|(entry, &sample)| *entry = source[sample as usize]);
            let last = row[samples.len() - 1];
            row[samples.len()..].fill(last);
        });
    }

    /// One entry of every sample, in groups of [`LANES`].
    #[inline(always)]
    pub fn row(&self, entry: usize) -> &[[i32; LANES]] {
        self.words()[entry * self.stride()..][..self.samples.next_multiple_of(LANES)].as_chunks().0
    }

    #[inline(always)]
    pub fn normalisers(&self) -> &[[f32; LANES]] {
        bytemuck::cast_slice(self.row(self.entries))
    }

    /// The samples in groups of [`LANES`], with their normalisers.
    #[inline(always)]
    pub fn groups(&self) -> impl Iterator<Item = (Lanes<'_, LANES>, &[f32; LANES])> {
        let (words, stride, groups) = (self.words(), self.stride(), self.normalisers().iter().enumerate());
        groups.map(move |(group, normalisers)| (Lanes { sums: &words[group * LANES..], stride }, normalisers))
    }

    /// A feature's value on each sample: an LBP code is a whole number.
    pub fn values(&self, kind: FeatureKind, probe: &Probe) -> Vec<f32> {
        let mut values = Vec::with_capacity(self.stride());
        vectorized!({
            for (lanes, normalisers) in self.groups() {
                values.extend_from_slice(&match kind {
                    FeatureKind::Lbp => lanes.lbp(probe).map(|code| code as f32),
                    FeatureKind::Haar | FeatureKind::HaarTilted => lanes.haar(probe, normalisers),
                });
            }
        });
        values.truncate(self.samples);
        values
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Device;
    use crate::pixels::{Integral, IntegralKind, PixelFormat};
    use crate::testing::noise;

    #[test]
    fn sums_match_the_general_integral_images() {
        let picture = noise(11, 7, PixelFormat::Grey, 1);
        let mut integrals = Integrals::new(IntegralLayout { kind: FeatureKind::HaarTilted, size: picture.size() });
        integrals.fill(noise(11, 7, PixelFormat::Grey, 2).pixels(), 11);
        integrals.fill(picture.pixels(), 11);
        let expected = [IntegralKind::Sum, IntegralKind::Tilted, IntegralKind::Squares]
            .map(|kind| Integral::new(&picture, kind, &Device::cpu()).unwrap().values().to_vec());
        assert_eq!(bytemuck::cast_slice::<_, u32>(&[integrals.sums, integrals.squares].concat()), expected.concat());
    }
}
