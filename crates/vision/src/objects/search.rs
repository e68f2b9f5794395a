//! The arithmetic that scores windows. `gpu/search.cl` has a twin of each formula.
//!
//! A window's score is the sum over bins of `min(cap, gain * count / pairs)`: a histogram intersection in which `gain`
//! weighs the bin and `cap` is the view's own weighted share. Each product is two `f32` multiplications, which round
//! alike everywhere, and is cut to an integer before it is summed.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::codebook::Codebook;
use super::grid::{CELL, PairOffset, pairs_within};
use super::model::{SHARE_BITS, View, ViewShape};
use super::windows::CellBox;

/// The bins that a search uses, of the 3,240 that 80 clusters have. The rest cost time and find nothing more.
pub(super) const BINS: usize = 1024;
/// A bin loses half of its weight when the scene as a whole has one part in this many of the object's share of it.
pub(super) const COMMONNESS: u64 = 12;
/// The most times that refining moves an edge of one window.
pub(super) const MAX_MOVES: usize = 192;
/// A bin is satisfied by this many 256ths of its share, which allows for other light, other sides and loose windows.
const ENOUGH: u64 = 102;

/// A refined window, with its score and the score that a perfect one would have. All zero if there was no seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct ScoredBox {
    pub window: CellBox,
    pub score: u32,
    pub perfect: u32,
}

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Bin {
    /// At most 2^30, so that no sum over a window's bins overflows.
    pub weight: u32,
    pub share: u32,
}

/// A view, prepared for searching.
pub(super) struct SoughtView {
    view: Arc<View>,
    pub pairs: Vec<PairOffset>,
    /// The bins that matter most, then at least one empty one; [`BINS`] in all.
    pub bins: Vec<Bin>,
    /// The index in `bins` of each bin of the view's histogram.
    pub bin_index: Vec<u16>,
    /// The part of a bin's share that a window must have, in 65536ths. It is lower for an object that fills less of its box.
    pub needed: u32,
    /// The most that a window's long side is times its short one, in 16ths.
    pub elongation: u32,
}

impl SoughtView {
    pub fn new(view: &Arc<View>) -> Self {
        // Rare pairs weigh more, so that a window must have the object's variety and not only its main colour.
        let weight = |bin: usize| {
            let floor = 1 << (SHARE_BITS - 14);
            f64::from(view.specificity[bin]).powi(2) / f64::from(view.shares[bin] + floor).sqrt()
        };
        let used = (0..view.shares.len()).filter(|&bin| view.shares[bin] > 0);
        let mut kept: Vec<(usize, f64)> = used.map(|bin| (bin, weight(bin))).collect();
        // The last bin stands for all the rest, and weighs nothing.
        const KEPT: usize = BINS - 1;
        if kept.len() > KEPT {
            let importance = |&(bin, weight): &(usize, f64)| weight * f64::from(view.shares[bin]);
            kept.select_nth_unstable_by(KEPT, |a, b| importance(b).total_cmp(&importance(a)).then(a.0.cmp(&b.0)));
            kept.truncate(KEPT);
        }
        let scale = f64::from(1 << 30) / kept.iter().map(|&(_, weight)| weight).fold(0.0, f64::max);
        let (mut bins, mut bin_index) = (vec![Bin::default(); BINS], vec![KEPT as u16; view.shares.len()]);
        for (index, &(bin, weight)) in kept.iter().enumerate() {
            bins[index] = Bin { weight: (weight * scale) as u32, share: view.shares[bin] };
            bin_index[bin] = index as u16;
        }
        let ViewShape { columns, rows, samples } = view.shape;
        let fill = (u64::from(samples) * 256 / (u64::from(columns) * u64::from(rows))).max(64);
        let elongation = (u64::from(columns.max(rows)) * 24 / u64::from(columns.min(rows))).clamp(34, 128) as u32;
        let (pairs, needed) = (pairs_within(view.pair_distance), (fill * ENOUGH) as u32);
        Self { view: view.clone(), pairs, bins, bin_index, needed, elongation }
    }

    pub fn codebook(&self) -> Codebook<'_> {
        self.view.codebook()
    }

    /// Its width over its height.
    pub fn proportions(&self) -> f32 {
        self.view.shape.columns as f32 / self.view.shape.rows as f32
    }

    pub fn pairs_in_cell(&self) -> u32 {
        (self.pairs.len() * CELL * CELL) as u32
    }

    /// A bin's gain and cap, where `elsewhere` of the scene's `pairs` fall in it.
    #[inline(always)]
    pub fn gain_and_cap(&self, bin: Bin, elsewhere: u32, pairs: u32) -> (f32, i32) {
        let (share, common) = (u64::from(bin.share), (u64::from(elsewhere) << SHARE_BITS) / u64::from(pairs));
        let gain = u64::from(bin.weight) * share / (share + COMMONNESS * common).max(1);
        (gain as i32 as f32, ((((gain * share) >> SHARE_BITS) * u64::from(self.needed)) >> 16) as i32)
    }

    /// Times 2^-32, one over the pairs in a cell.
    pub fn cell_scale(&self) -> f32 {
        1.0 / (self.pairs_in_cell() as f32 * 4_294_967_296.0)
    }
}

/// One over the pairs in `window`. It avoids dividing floats, which not every GPU rounds correctly.
#[inline(always)]
pub(super) fn window_scale(window: CellBox, cell_scale: f32) -> f32 {
    (u32::MAX / window.area()) as f32 * cell_scale
}

/// What refining maximises: the score to the fourth power, times all of the evidence in the window, capped or not. The
/// score alone would settle for the best part of the object.
pub(super) fn merit(score: i32, uncapped: i32, window: CellBox) -> f32 {
    let score = score as f32 * (1.0 / 16_777_216.0);
    (score * score) * (score * score) * (uncapped as f32 * window.area() as f32)
}
