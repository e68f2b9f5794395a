//! Telling apart copies that stand together. A histogram has no geometry, so a row of them makes one large box.
//!
//! Within such a box, the histograms of narrow strips come round again at the distance between copies. That period,
//! across and down, cuts the stretch that repeats into parts. They are believed if they have about the shape that was
//! learnt, and if most of them score nearly as well as the whole.

use bytemuck::{Pod, Zeroable};

use super::windows::{CellBox, MIN_AREA, MIN_SIDE};

/// The width of the strips, in cells. One cell would be too sensitive to where a period falls between two.
pub(super) const STRIP: usize = 2;
/// Likeness must come back at least this much, and at least this share of the way from its lowest to 1.
const MIN_RISE: f32 = 0.06;
const MIN_RECOVERY: f32 = 0.25;
/// The most that a part's proportions may differ from those of the view, upright or on its side.
const MAX_DISTORTION: f32 = 1.6;

/// A part of a box in which one of a batch's views was found.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Part {
    pub view: u32,
    /// Its pairs are not counted as the scene's, since they may all be the object's.
    pub whole: CellBox,
    pub part: CellBox,
}

/// The longest distance that is compared, and one more, in cells.
pub(super) const MAX_DISTANCES: usize = 256;

/// How alike the strips along one side of a box are.
#[derive(Debug, Default)]
pub(super) struct Strips {
    /// For each strip, the evidence that it shares with the one at each of [`distances`], or 0 if there is none.
    pub shared: Vec<Vec<u32>>,
}

/// Across, and down.
pub(super) type Repeats = [Strips; 2];

/// How many strips a side of a box has.
pub(super) fn strips(side: usize) -> usize {
    side + 1 - STRIP
}

/// How many distances, from 0, are compared along a side. Beyond them, too few strips have a partner.
pub(super) fn distances(side: usize) -> usize {
    (2 * side / 3 + 2).min(strips(side)).min(MAX_DISTANCES)
}

/// Whether two boxes of the least size fit in `whole`.
pub(super) fn may_hold_copies(whole: CellBox) -> bool {
    whole.area() as i32 >= 2 * MIN_AREA && whole.sides().into_iter().all(|side| side as i32 >= MIN_SIDE)
}

/// The left, top, right and bottom of each copy, in cells; none unless there are several.
///
/// `proportions` is the width of the view over its height.
pub(super) fn cut(whole: CellBox, repeats: &Repeats, proportions: f32) -> Vec<[f32; 4]> {
    let (sides, origin) = (whole.sides().map(|side| side as f32), [whole.left, whole.top].map(f32::from));
    let [across, down] = [0, 1].map(|axis| repeats[axis].rows());
    let [one_across, one_down] = sides.map(|side| vec![Row { start: 0.0, count: 1, side, step: 0.0 }]);
    let distortion = |[across, down]: &[Row; 2]| {
        let [upright, turned] = [proportions, 1.0 / proportions].map(|wanted| across.side / down.side / wanted);
        upright.max(1.0 / upright).min(turned.max(1.0 / turned))
    };
    let choices = [(&across, &down), (&across, &one_down), (&one_across, &down)];
    let mut layouts = choices
        .into_iter()
        .flat_map(|(across, down)| across.iter().flat_map(move |&across| down.iter().map(move |&down| [across, down])));
    // A side of less than a cell could be rounded to nothing.
    let is_possible = |layout: &[Row; 2]| {
        layout[0].count * layout[1].count > 1
            && layout[0].side * layout[1].side >= MIN_AREA as f32
            && layout.iter().all(|row| row.side >= 1.0)
            && distortion(layout) <= MAX_DISTORTION
    };
    let Some([across, down]) = layouts.find(is_possible) else { return Vec::new() };
    let copy = |index: usize| {
        let left = origin[0] + across.start + (index % across.count) as f32 * across.step;
        let top = origin[1] + down.start + (index / across.count) as f32 * down.step;
        [left, top, left + across.side, top + down.side]
    };
    (0..across.count * down.count).map(copy).collect()
}

/// Equal copies along one side of a box, in cells.
#[derive(Clone, Copy)]
struct Row {
    start: f32,
    count: usize,
    side: f32,
    step: f32,
}

impl Strips {
    /// For each strip that has a partner at `distance`: twice the evidence that they share, and the sum of both's.
    fn pairs(&self, distance: usize) -> impl DoubleEndedIterator<Item = [f32; 2]> {
        let partners = self.shared.iter().zip(&self.shared[distance..]);
        partners.map(move |(own, other)| [2.0 * own[distance] as f32, own[0] as f32 + other[0] as f32])
    }

    /// From 0 to 1.
    fn likeness(&self, distance: usize) -> f32 {
        let [shared, both] = self.pairs(distance).fold([0.0; 2], |sum, pair| [sum[0] + pair[0], sum[1] + pair[1]]);
        shared / both.max(1.0)
    }

    /// The ways to cut this side: one for each distance at which the strips are much alike again, from the shortest up.
    fn rows(&self) -> Vec<Row> {
        let likeness: Vec<_> = (0..self.shared[0].len()).map(|distance| self.likeness(distance)).collect();
        let mut lowest = 1.0_f32;
        let peak = |(distance, &[before, own, after]): (usize, &[f32; 3])| {
            lowest = lowest.min(before);
            let rise = own - lowest;
            let is_peak = own > before && own >= after && rise >= MIN_RISE.max(MIN_RECOVERY * (1.0 - lowest));
            let exact = distance as f32 + 0.5 * (before - after) / ((before - own) + (after - own));
            // A period that falls between two cells has a lower and wider peak.
            let strength = (own + before.max(after)) / 2.0 - lowest;
            is_peak.then_some((strength, exact, lowest + 0.6 * rise))
        };
        let peaks: Vec<_> = (1..).zip(likeness.windows(3).filter_map(<[_]>::first_chunk)).filter_map(peak).collect();
        let highest = peaks.iter().map(|peak| peak.0).fold(0.0, f32::max);
        peaks.iter().filter(|peak| peak.0 >= 0.5 * highest).map(|peak| self.row(peak.1, peak.2)).collect()
    }

    /// `divide` is the likeness that tells the period from other distances.
    fn row(&self, period: f32, divide: f32) -> Row {
        // The box may take in surroundings at its ends. They are less like what is a period away.
        let distance = period.round() as usize;
        let gains: Vec<_> = self.pairs(distance).map(|[shared, both]| shared - divide * both).collect();
        let reach = (2 * distance).min(gains.len() / 2);
        let (start, end) = (worthless(gains.iter().take(reach)), worthless(gains.iter().rev().take(reach)));
        let length = (self.shared.len() + STRIP - 1 - start - end) as f32;

        // There is no gap after the last copy, so it takes less than a period.
        let count = ((length / period + 0.6) as usize).max(1);
        let (gaps, share) = ((count - 1) as f32, length / count as f32);
        let side = (length - gaps * period).clamp(0.7 * share, share);
        Row { start: start as f32, count, side, step: (length - side) / gaps.max(1.0) }
    }
}

/// How many of the first `gains` have the lowest sum.
fn worthless<'a>(gains: impl Iterator<Item = &'a f32>) -> usize {
    let (mut sum, mut lowest) = (0.0, (0.0, 0));
    for (count, gain) in (1..).zip(gains) {
        sum += gain;
        if sum < lowest.0 {
            lowest = (sum, count);
        }
    }
    lowest.1
}
