//! Integer forms of a cascade's floating-point arithmetic, with the conditions under which they are exact.

use super::model::{Stage, corners};
use crate::geometry::{Rect, Size};

/// A stage's leaves in 32-bit fixed point, whose sums agree in any order.
///
/// Rounding can change the verdict only for a sum in `least_unsure..least_sure`. That happens to about one window in
/// a hundred thousand, which is then judged again in f64.
#[derive(Clone, Copy)]
pub(super) struct Votes {
    /// A vote is a leaf times two to this power.
    pub shift: i32,
    scale: f64,
    pub least_unsure: i32,
    pub least_sure: i32,
}

impl Votes {
    pub const REMAINDER_BITS: i32 = 22;

    pub fn new(stage: &Stage) -> Self {
        let largest = |leaves: &[f32]| leaves.iter().fold(0.0, |largest, leaf| leaf.abs().max(largest));
        let reach: f64 = stage.trees.iter().map(|tree| f64::from(largest(&tree.leaves))).sum();
        let shift = 29 - libm::frexp(reach).1;
        let scale = libm::scalbn(1.0, shift);
        let (mark, error) = (stage.pass_mark() * scale, stage.trees.len() as f64 / 2.0 + 1.0);
        Self { shift, scale, least_unsure: (mark - error).floor() as i32, least_sure: (mark + error).ceil() as i32 }
    }

    pub fn of(&self, leaf: f32) -> i32 {
        (f64::from(leaf) * self.scale).round() as i32
    }

    /// What rounding `leaf` to a vote left over, in units [`Self::REMAINDER_BITS`] finer.
    fn remainder(&self, leaf: f32) -> f64 {
        (f64::from(leaf) * self.scale - f64::from(self.of(leaf))) * f64::from(1 << Self::REMAINDER_BITS)
    }

    pub fn whole_remainder(&self, leaf: f32) -> i32 {
        self.remainder(leaf) as i32
    }

    /// The sum of leaves whose votes and remainders have these sums.
    pub fn score(&self, votes: i32, remainders: i32) -> f64 {
        (f64::from(votes) + f64::from(remainders) / f64::from(1 << Self::REMAINDER_BITS)) / self.scale
    }

    /// Whether the sums of the votes and of their remainders make up the f64 sum exactly, as in all stock cascades.
    pub fn remainders_are_exact(&self, stage: &Stage) -> bool {
        let mut leaves = stage.trees.iter().flat_map(|tree| &tree.leaves);
        stage.trees.len() < 1 << (32 - Self::REMAINDER_BITS) && leaves.all(|&leaf| self.remainder(leaf).fract() == 0.0)
    }
}

/// An entry of the integral image, relative to the window, and how many times it counts.
pub(super) type Term = ((i32, i32), i32);

/// A Haar feature as a sum of table entries with shared corners merged, if f32 would compute that sum exactly.
pub(super) fn integer_terms(rects: &[(Rect, f32)], tilted: bool) -> Option<Vec<Term>> {
    let pixels = |rect: Rect| (rect.area() << u8::from(tilted)).max(1) as f64;
    let reach: f64 = rects.iter().map(|&(rect, weight)| 255.0 * pixels(rect) * f64::from(weight.abs())).sum();
    if reach >= f64::from(1 << 24) || rects.iter().any(|(_, weight)| weight.fract() != 0.0) {
        return None;
    }
    let mut terms: Vec<Term> = Vec::with_capacity(12);
    for &(rect, weight) in rects {
        for (corner, sign) in corners(rect, tilted).into_iter().zip([1, -1, -1, 1]) {
            match terms.iter_mut().find(|term| term.0 == corner) {
                Some(term) => term.1 += sign * weight as i32,
                None => terms.push((corner, sign * weight as i32)),
            }
        }
    }
    terms.retain(|term| term.1 != 0);
    Some(terms)
}

/// Whether the value of a feature with [`integer_terms`] fits a signed number of `bits` on any picture.
pub(super) fn fits_bits(rects: &[(Rect, f32)], tilted: bool, bits: u32) -> bool {
    // A tilted box is an upright one in the coordinates (x + y, y - x), where every other point is a pixel.
    let upright = |rect: Rect| match tilted {
        true => Rect::new(rect.x + rect.y, rect.y - rect.x, 2 * rect.width, 2 * rect.height),
        false => rect,
    };
    let edges = |sides: fn(Rect) -> [i32; 2]| {
        let mut edges: [i32; 6] = std::array::from_fn(|i| sides(upright(rects[i / 2 % rects.len()].0))[i % 2]);
        edges.sort_unstable();
        edges
    };
    let (columns, rows) = (edges(|rect| [rect.x, rect.right()]), edges(|rect| [rect.y, rect.bottom()]));
    let (mut most, mut least) = (0, 0);
    for (x, y) in columns.windows(2).flat_map(|x| rows.windows(2).map(move |y| (x, y))) {
        let cell = Rect::new(x[0], y[0], x[1] - x[0], y[1] - y[0]);
        if cell.area() > 0 {
            let covering = rects.iter().filter(|(rect, _)| upright(*rect).intersection(cell).is_some());
            let weight: i64 = covering.map(|&(_, weight)| weight as i64).sum();
            let reach = 255 * weight * cell.area().div_ceil(1 + u64::from(tilted)) as i64;
            (most, least) = (most + reach.max(0), least + reach.min(0));
        }
    }
    most.max(-least) < 1 << (bits - 1)
}

/// The part of the window whose contrast normalises Haar features.
pub(super) fn inner_box(window: Size) -> Rect {
    Rect::new(1, 1, window.width as i32 - 2, window.height as i32 - 2)
}

/// A window is flat if its normaliser is not below this.
pub(crate) fn flat_normaliser(window: Size) -> f32 {
    let area = inner_box(window).area() as f64;
    let mut from_below = std::iter::successors(Some(((0.1 / area) as f32).next_down()), |value| Some(value.next_up()));
    from_below.find(|&normaliser| area * f64::from(normaliser) >= 0.1).unwrap_or(0.0)
}
