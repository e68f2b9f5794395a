//! Which samples of a picture show the object.

use super::engine::Colour;
use super::grid::SampleGrid;
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{ImageView, Input};
use crate::{Error, Result};

/// The weight of a sample in the middle of the object.
const INSIDE: i8 = 8;
/// The weights of the surroundings. What lies just outside a box is the likeliest to have leaked into it.
const NEAR: i8 = -20;
const FAR: i8 = -5;
/// The least width of the surroundings that are looked at, in pixels.
const MIN_MARGIN: i32 = 320;

/// Where the object is in a learning picture. Transparent pixels are never part of it. By default it is all of the
/// picture but a plain backdrop, near black or white.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Outline<'a> {
    /// A box around the object. It may reach past the picture's edges.
    pub rect: Option<Rect>,
    /// A picture of the same size that is bright on the object and dark elsewhere.
    pub mask: Option<ImageView<'a>>,
}

impl From<Rect> for Outline<'_> {
    fn from(rect: Rect) -> Self {
        Self { rect: Some(rect), mask: None }
    }
}

impl<'a> From<ImageView<'a>> for Outline<'a> {
    fn from(mask: ImageView<'a>) -> Self {
        Self { rect: None, mask: Some(mask) }
    }
}

/// A mask, and the level above which it means the object: half of its peak, so that 0 and 1 work as 0 and 255 do.
struct OutlineMask<'a> {
    view: ImageView<'a>,
    threshold: u8,
}

impl<'a> OutlineMask<'a> {
    fn new(view: ImageView<'a>) -> Self {
        let peak = (0..view.height()).flat_map(|y| Self::levels(view, y)).max();
        Self { view, threshold: peak.unwrap_or(0) / 2 }
    }

    fn level(pixel: &[u8]) -> u8 {
        pixel.iter().take(3).fold(0, |level, &channel| level.max(channel)).min(*pixel.get(3).unwrap_or(&u8::MAX))
    }

    fn levels(view: ImageView<'a>, y: usize) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator + use<'a> {
        view.row(y).chunks_exact(view.format().channels()).map(Self::level)
    }

    fn covers(&self, x: i32, y: i32) -> bool {
        let channels = self.view.format().channels();
        Self::level(&self.view.row(y as usize)[x as usize * channels..][..channels]) > self.threshold
    }

    fn bounds(&self) -> Option<Rect> {
        bounds((0..self.view.height()).map(|y| Self::levels(self.view, y).map(|level| level > self.threshold)))
    }
}

/// The smallest box around all that is true.
pub(super) fn bounds<Row>(rows: impl Iterator<Item = Row>) -> Option<Rect>
where
    Row: DoubleEndedIterator<Item = bool> + ExactSizeIterator,
{
    let spans = rows.enumerate().filter_map(|(y, row)| {
        let mut set = row.enumerate().filter(|&(_, is_set)| is_set).map(|(x, _)| x);
        let first = set.next()?;
        let last = set.next_back().unwrap_or(first);
        Some(Rect::new(first as i32, y as i32, (last + 1 - first) as i32, 1))
    });
    spans.reduce(Rect::union)
}

/// An outline that has been checked against its picture.
pub(super) struct ObjectRegion<'a> {
    /// The part of the picture that is worth describing: the object and its surroundings.
    context: Rect,
    /// The box around the object, if the user gave a box or a mask.
    object: Option<Rect>,
    mask: Option<OutlineMask<'a>>,
}

impl<'a> ObjectRegion<'a> {
    pub fn new(outline: Outline<'a>, picture: Size) -> Result<Self> {
        let invalid = |message: &str| Error::InvalidInput(message.into());
        let mut object = None;
        if let Some(rect) = outline.rect {
            ensure!(rect.area() > 0, InvalidOption, "the box {rect} is empty");
            object = rect.clipped_to(picture);
            ensure!(object.is_some(), InvalidInput, "the box {rect} is outside the {picture} picture");
        }
        let mask = outline.mask.map(OutlineMask::new);
        if let Some(mask) = &mask {
            let size = mask.view.size();
            ensure!(size == picture, InvalidInput, "the mask is {size}, but the picture is {picture}");
            let marked = mask.bounds().ok_or_else(|| invalid("the mask is empty: it should be white on the object"))?;
            object = marked.intersection(object.unwrap_or(marked));
            ensure!(object.is_some(), InvalidInput, "the mask is empty inside the box");
        }
        let context = object.and_then(|object| {
            let margin = MIN_MARGIN.max(2 * object.width.max(object.height));
            object.grown(margin, margin).clipped_to(picture)
        });
        Ok(Self { context: context.unwrap_or(picture.into()), object, mask })
    }

    /// The context of `picture`.
    pub fn crop<'p>(&self, picture: Input<'p>) -> Input<'p> {
        picture.crop(self.context)
    }

    /// A weight for each sample of the context: positive on the object, negative on real surroundings, and zero on a
    /// backdrop.
    pub fn weigh(&self, colours: &[Colour], grid: SampleGrid, weights: &mut Vec<i8>) {
        weights.clear();
        weights.extend(colours.iter().map(|colour| if colour[3] >= 128 { INSIDE } else { 0 }));
        let has_alpha = weights.contains(&0);
        let is_cut_out = has_alpha || self.mask.is_none() && remove_backdrop(colours, grid, weights);
        let Some(object) = self.object else { return };
        self.weigh_around(object, is_cut_out, grid, weights);
        if !has_alpha && is_cut_out && weights.iter().all(|&weight| weight <= 0) {
            // What the user boxed looks like the backdrop, but is still what they want.
            weights.fill(INSIDE);
            self.weigh_around(object, false, grid, weights);
        }
    }

    fn weigh_around(&self, object: Rect, is_cut_out: bool, grid: SampleGrid, weights: &mut [i8]) {
        // For each sample on an axis: its middle pixel, and how far that is from the object's centre, with 256 at its edge.
        let axis = |samples: usize, origin: i32, end: i32, start: i32, side: i32| -> Vec<(i32, i32)> {
            let pixels = (0..samples).map(|i| (origin + (i * grid.step + grid.step / 2) as i32).min(end - 1));
            pixels.map(|pixel| (pixel, (2 * (pixel - start) + 1 - side).abs() * 256 / side)).collect()
        };
        let columns = axis(grid.columns, self.context.x, self.context.right(), object.x, object.width);
        let rows = axis(grid.rows, self.context.y, self.context.bottom(), object.y, object.height);
        for (weights, &(y, down)) in weights.chunks_mut(grid.columns).zip(&rows) {
            for (weight, &(x, across)) in weights.iter_mut().zip(&columns).filter(|(weight, _)| **weight != 0) {
                let distance = across.max(down);
                if distance >= 256 || self.mask.as_ref().is_some_and(|mask| !mask.covers(x, y)) {
                    *weight = if distance < 384 { NEAR } else { FAR };
                } else if self.mask.is_none() && !is_cut_out {
                    // The corners of a bare box seldom show the object.
                    *weight = (INSIDE - ((across * across + down * down) * 5 / 65536) as i8).max(0);
                }
            }
        }
    }
}

/// If most of the border has one colour, near black or white, zeroes the weights of all that is joined to it by that
/// colour. Returns whether there was such a backdrop.
fn remove_backdrop(colours: &[Colour], grid: SampleGrid, weights: &mut [i8]) -> bool {
    const DARK: u8 = 64;
    const LIGHT: u8 = 176;
    const MAX_UNEVENNESS: u8 = 20;
    let SampleGrid { columns, rows, .. } = grid;
    let across = (0..columns).flat_map(|x| [(x, 0), (x, rows - 1)]);
    let mut pending: Vec<_> = across.chain((0..rows).flat_map(|y| [(0, y), (columns - 1, y)])).collect();
    let on_border = |sixths: usize, measure: &dyn Fn(Colour) -> u8| {
        let mut values: Vec<u8> = pending.iter().map(|&(x, y)| measure(colours[y * columns + x])).collect();
        *values.select_nth_unstable(pending.len() * sixths / 6).1
    };
    let backdrop = [0, 1, 2].map(|channel| on_border(3, &|colour| colour[channel]));
    let difference = |colour: Colour| (0..3).map(|c| colour[c].abs_diff(backdrop[c])).fold(0, u8::max);
    let unevenness = on_border(4, &difference);
    let is_dark = backdrop.iter().all(|&level| level <= DARK);
    if unevenness > MAX_UNEVENNESS || !is_dark && backdrop.iter().any(|&level| level < LIGHT) {
        return false;
    }
    // Light spills from an object onto a dark backdrop, while many objects are nearly as white as a light one.
    let tolerance = (unevenness * 2).max(if is_dark { 22 } else { 8 });
    while let Some((x, y)) = pending.pop() {
        let is_backdrop = |weights: &[i8], x: usize, y: usize| {
            weights[y * columns + x] != 0 && difference(colours[y * columns + x]) <= tolerance
        };
        if !is_backdrop(weights, x, y) {
            continue;
        }
        let start = (0..x).rfind(|&x| !is_backdrop(weights, x, y)).map_or(0, |x| x + 1);
        let end = (x..columns).find(|&x| !is_backdrop(weights, x, y)).unwrap_or(columns);
        weights[y * columns..][start..end].fill(0);
        for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < rows) {
            let mut in_run = false;
            for x in start..end {
                let was_in_run = std::mem::replace(&mut in_run, is_backdrop(weights, x, y));
                if in_run && !was_in_run {
                    pending.push((x, y));
                }
            }
        }
    }
    true
}
