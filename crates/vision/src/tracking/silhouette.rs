//! Where the object's colours lie in a survey, which tells its place and shape when it bends.

use super::curves::ramp;
use super::view::{BOX_CELLS, SURVEY_CELLS, Survey};

const CORNERS: usize = SURVEY_CELLS + 1;
/// The outline is this share of the way from the ground's likelihood to the object's.
const OUTLINE_LEVEL: f64 = 0.35;
/// The contrasts over which a silhouette becomes clear, and vivid; and how many corners that leak far away halve one.
const CLEAR_CONTRASTS: std::ops::Range<f64> = 0.05..0.25;
const VIVID_CONTRASTS: std::ops::Range<f64> = 0.6..0.7;
const HALVING_LEAKS: f64 = 8.0;

/// The integral image of a survey's likelihoods.
pub struct ColourMap([[u32; CORNERS]; CORNERS]);

/// The mean likelihood, from 0 to 1, in the heart of a box and on the ground around it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tint {
    pub inside: f64,
    pub around: f64,
}

impl Tint {
    pub fn contrast(self) -> f64 {
        self.inside - self.around
    }
}

/// The patch of the object's colours that a box lies on.
#[derive(Clone, Copy)]
pub struct Silhouette {
    /// Its standard deviation along each axis, in cells.
    pub spread: [f64; 2],
    /// From 0 to 1: how well it stands out, and ends near the box.
    pub clarity: f64,
    /// The same, for one that stands out so well that it can be nothing but the object.
    pub vividness: f64,
}

impl ColourMap {
    pub fn new(survey: &Survey) -> Self {
        let mut sums = [[0; CORNERS]; CORNERS];
        for (y, row) in survey.likelihoods.iter().enumerate() {
            let mut in_row = 0;
            for (x, &likelihood) in row.iter().enumerate() {
                in_row += u32::from(likelihood);
                sums[y + 1][x + 1] = sums[y][x + 1] + in_row;
            }
        }
        Self(sums)
    }

    /// The sum and the number of the cells within `reach` of a corner.
    #[inline]
    fn square(&self, [x, y]: [usize; 2], reach: usize) -> (u32, u32) {
        let ends = |middle: usize| (middle.saturating_sub(reach), (middle + reach).min(SURVEY_CELLS));
        let ((left, right), (top, bottom), sums) = (ends(x), ends(y), &self.0);
        (
            sums[bottom][right] + sums[top][left] - sums[top][right] - sums[bottom][left],
            ((right - left) * (bottom - top)) as u32,
        )
    }

    /// [`Tint::inside`] for the box around a corner, which is at least half a box from the rim.
    #[inline]
    pub fn inside(&self, corner: [usize; 2]) -> f64 {
        f64::from(self.square(corner, 4).0) * (1.0 / (64.0 * 255.0))
    }

    pub fn tint(&self, corner: [usize; 2]) -> Tint {
        let (outer, inner) = (self.square(corner, 11), self.square(corner, 6));
        Tint {
            inside: self.inside(corner),
            around: f64::from(outer.0 - inner.0) / f64::from(255 * (outer.1 - inner.1)),
        }
    }

    /// Floods outwards from the heart of the box around `corner`, over the corners that have the object's colours.
    pub fn silhouette(&self, corner: [usize; 2]) -> Silhouette {
        let tint = self.tint(corner);
        let level = (4.0 * 255.0 * (tint.around + OUTLINE_LEVEL * tint.contrast())) as i64;
        let excess = |place: [usize; 2]| i64::from(self.square(place, 1).0) - level;
        let heart = |axis: usize| corner[axis] - 3..=corner[axis] + 3;
        let mut open: Vec<_> = heart(1).flat_map(|y| heart(0).map(move |x| [x, y])).collect();
        let mut seen = [[false; CORNERS]; CORNERS];
        open.iter().for_each(|&[x, y]| seen[y][x] = true);
        let (mut mass, mut sums, mut squares, mut leaks) = (1, [0; 2], [0; 2], 0);
        while let Some(place @ [x, y]) = open.pop() {
            let (weight, offset) = (excess(place), [0, 1].map(|axis| place[axis] as i64 - corner[axis] as i64));
            if weight <= 0 {
                continue;
            }
            if offset[0].abs().max(offset[1].abs()) > (1.5 * BOX_CELLS) as i64
                || x.min(y) == 0
                || x.max(y) == SURVEY_CELLS
            {
                leaks += 1;
                continue;
            }
            mass += weight;
            for axis in 0..2 {
                sums[axis] += weight * offset[axis];
                squares[axis] += weight * offset[axis] * offset[axis];
            }
            for [x, y] in [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]] {
                if !std::mem::replace(&mut seen[y][x], true) {
                    open.push([x, y]);
                }
            }
        }
        let mean = |sum: i64| sum as f64 / mass as f64;
        let spread = [0, 1].map(|axis| (mean(squares[axis]) - mean(sums[axis]) * mean(sums[axis]) + 0.1).sqrt());
        let contrast = tint.contrast() / (1.0 + f64::from(leaks) / HALVING_LEAKS);
        Silhouette { spread, clarity: ramp(contrast, CLEAR_CONTRASTS), vividness: ramp(contrast, VIVID_CONTRASTS) }
    }
}
