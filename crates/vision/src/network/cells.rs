//! From the heads' numbers to faces.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::graph::{HEAD_STRIDES, LANES};
use super::options::Options;
use super::views::View;
use crate::detection::{Detection, suppress_overlaps};
use crate::geometry::{Rect, Size};

/// Of two boxes that overlap by more than this, the better is kept.
const MAX_OVERLAP: f32 = 0.3;
/// In a thorough search, a box needs this much more of a score for each share of the picture's side that it spans, up to
/// `SURE_SCORE`. A large face is plain to see, while a large false box would spoil the picture.
const SCORE_PER_SIDE: f64 = 1.2;
const SURE_SCORE: f64 = 0.6;
/// About half of a face that a reflection completes lies within the picture. With less, it is a whole face's reflection.
const SHARE_OF_CUT_FACE: Range<f32> = 0.33..0.8;

/// What a head gives for one cell, laid out as in `collect.cl`.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    pub view: u32,
    pub head: u32,
    pub row: u32,
    pub column: u32,
    /// The logits of "it is a face" and "it is an object"; the box's centre, in cells from this one's corner; the
    /// logarithms of its sides; and five landmarks, measured as the centre is.
    pub values: [f32; LANES],
}

/// A cell whose score is above `min_score` has both logits above this. Devices pass only such cells to the host.
pub fn least_logit(min_score: f64) -> f32 {
    // The score is the geometric mean of two sigmoids, and neither is above 1. A little is taken off for rounding.
    let least = 0.99 * min_score * min_score;
    libm::log(least / (1.0 - least)) as f32
}

/// A face, in the pixels of the picture.
#[derive(Clone, Copy)]
struct Face<'a> {
    /// Left, top, width and height.
    bounds: [f32; 4],
    /// The box with its fractions cut off, which is how OpenCV compares boxes.
    whole: Rect,
    score: f32,
    cell: &'a Cell,
}

impl Face<'_> {
    fn min_score(&self, view: &View, picture: Size, options: &Options) -> f64 {
        // Any reflection is symmetrical, as a face is.
        if view.is_reflected() {
            return options.min_score.max(SURE_SCORE);
        }
        let side = (f64::from(self.bounds[2] * self.bounds[3]) / picture.area() as f64).sqrt();
        let for_size = if options.thorough { (options.min_score + SCORE_PER_SIDE * side).min(SURE_SCORE) } else { 0.0 };
        view.min_score(options.min_score.max(for_size))
    }

    /// What lies within the picture, if an edge cuts it.
    fn cut_part(mut self, picture: Size) -> Option<Self> {
        let (whole, part) = (self.whole, self.whole.clipped_to(picture)?);
        let share = (part.width as f32 / whole.width as f32).min(part.height as f32 / whole.height as f32);
        (self.whole, self.bounds) = (part, <[i32; 4]>::from(part).map(|value| value as f32));
        SHARE_OF_CUT_FACE.contains(&share).then_some(self)
    }

    /// Grows the box over those of `others` that show the same face.
    fn take_in(&mut self, others: &[Face]) {
        let own = self.whole;
        let alike = others.iter().map(|other| other.whole).filter(|other| other.overlap(own) as f32 > MAX_OVERLAP);
        self.bounds = <[i32; 4]>::from(alike.fold(own, Rect::union)).map(|value| value as f32);
    }
}

impl Cell {
    fn score(&self) -> f32 {
        let sigmoid = |logit: f32| 1.0 / (1.0 + libm::expf(-logit));
        (sigmoid(self.values[0]) * sigmoid(self.values[1])).sqrt()
    }

    fn stride(&self) -> f32 {
        HEAD_STRIDES[self.head as usize] as f32
    }

    /// Where in the picture a point is that is given in cells from this one's corner.
    fn place(&self, view: &View, [x, y]: [f32; 2]) -> [f32; 2] {
        view.to_picture([self.column as f32 + x, self.row as f32 + y].map(|cells| cells * self.stride()))
    }

    fn face(&self, view: &View, score: f32) -> Face<'_> {
        let [_, _, x, y, width, height, ..] = self.values;
        let [x, y] = self.place(view, [x, y]);
        let [width, height] = view.sides([width, height].map(|it| libm::expf(it) * self.stride()));
        let bounds = [x - width / 2.0, y - height / 2.0, width, height];
        let [x, y, width, height] = bounds.map(|value| (value as i32).clamp(-(1 << 20), 1 << 20));
        Face { bounds, whole: Rect::new(x, y, width, height), score, cell: self }
    }

    fn landmarks(&self, view: &View) -> [[f32; 2]; 5] {
        let order = if view.is_mirrored() { [1, 0, 2, 4, 3] } else { [0, 1, 2, 3, 4] };
        order.map(|index| self.place(view, self.values[6..].as_chunks().0[index]))
    }
}

/// The faces among `cells`, best first.
pub fn faces(cells: &[Cell], views: &[View], picture: Size, options: &Options) -> Vec<Detection> {
    let view_of = |cell: &Cell| &views[cell.view as usize];
    let scored = cells.iter().map(|cell| (cell, cell.score())).filter(|&(_, score)| score >= options.min_score as f32);
    let faces = scored.map(|(cell, score)| cell.face(view_of(cell), score));
    let is_sure = |face: &Face| face.score > face.min_score(view_of(face.cell), picture, options) as f32;
    let mut faces: Vec<Face> = faces
        .filter(is_sure)
        .filter_map(|face| if view_of(face.cell).is_reflected() { face.cut_part(picture) } else { Some(face) })
        .collect();
    // A GPU lists cells in any order, so their places decide between equal scores.
    let place = |Face { cell, .. }: &Face| (cell.view, cell.head, cell.row, cell.column);
    faces.sort_unstable_by(|a, b| b.score.total_cmp(&a.score).then_with(|| place(a).cmp(&place(b))));
    let all = if options.thorough { faces.clone() } else { Vec::new() };
    suppress_overlaps(&mut faces, MAX_OVERLAP, |face| face.whole);
    faces.iter_mut().filter(|_| options.thorough).for_each(|face| face.take_in(&all));
    let detection = |Face { bounds: [x, y, width, height], score, cell, .. }| {
        let [left, right] = [x, x + width].map(|edge| edge.clamp(0.0, picture.width as f32).round() as i32);
        let [top, bottom] = [y, y + height].map(|edge| edge.clamp(0.0, picture.height as f32).round() as i32);
        let rect = Rect::new(left, top, right - left, bottom - top).clipped_to(picture)?;
        let found = Detection { landmarks: Some(cell.landmarks(view_of(cell))), ..Detection::new(rect, score.into()) };
        options.allows(Size::new(rect.width as usize, rect.height as usize)).then_some(found)
    };
    faces.into_iter().filter_map(detection).collect()
}
