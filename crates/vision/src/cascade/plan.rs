//! Which levels of a picture are scanned, and where on them.

use super::Options;
use crate::Result;
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{Tap, taps};

/// A cascade that accepts more windows than this in one picture is not a detector.
pub(super) const MAX_CANDIDATES: usize = 1 << 23;

/// The picture at one scale.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub scale: f32,
    pub size: Size,
    /// The window, in pixels of the picture.
    pub box_size: Size,
    /// Pixels between windows: 1 or 2.
    pub step: usize,
    /// Windows across and down.
    pub grid: Size,
    /// Where the level's column taps, then row taps, start in [`Plan::taps`].
    pub first_tap: usize,
}

/// A window that passed every stage. Its fields sort into OpenCV's order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub level: u16,
    /// In pixels of the level.
    pub y: u16,
    pub x: u16,
    pub score: f64,
}

impl Candidate {
    pub fn order(&self) -> u64 {
        u64::from(self.level) << 32 | u64::from(self.y) << 16 | u64::from(self.x)
    }
}

pub(super) fn check_candidate_count(count: usize) -> Result<()> {
    ensure!(count <= MAX_CANDIDATES, InvalidInput, "the cascade accepts over {MAX_CANDIDATES} windows of this picture");
    Ok(())
}

#[derive(Debug, Default)]
pub(super) struct Plan {
    pub picture: Size,
    pub levels: Vec<Level>,
    pub taps: Vec<Tap>,
}

fn rounded(value: f32) -> usize {
    // Adding 2^23 rounds to even, without the library call that `round_ties_even` is on baseline x86.
    (value + 8_388_608.0 - 8_388_608.0) as u32 as usize
}

fn scaled(size: Size, scale: f32) -> Size {
    Size::new(rounded(size.width as f32 * scale), rounded(size.height as f32 * scale))
}

fn scales(picture: Size, window: Size, options: &Options) -> Vec<f32> {
    let fits = |side: usize, factor: f64, limit: usize| (side as f64 * factor).round_ties_even() <= limit as f64;
    let listed = std::iter::successors(Some(1.0), |factor| Some(factor * options.scale_factor))
        .take_while(|&factor| fits(window.width, factor, picture.width) && fits(window.height, factor, picture.height))
        .map(|factor| factor as f32);
    let (smallest, largest) = (options.min_size, options.max_size.unwrap_or(picture));
    let is_allowed = |&scale: &f32| smallest.fits_in(scaled(window, scale)) && scaled(window, scale).fits_in(largest);
    let allowed: Vec<f32> = listed.clone().filter(is_allowed).collect();
    if !allowed.is_empty() || !options.nearest_scale {
        return allowed;
    }
    let distance = |&scale: &f32| {
        let (size, square) = (scaled(window, scale), |a: usize, b: usize| (a.abs_diff(b) as u128).pow(2));
        square(size.width, smallest.width).saturating_add(square(size.height, smallest.height))
    };
    listed.min_by_key(distance).into_iter().collect()
}

impl Plan {
    pub fn new(picture: Size, window: Size, options: &Options) -> Self {
        let (mut plan, mut stripes) = (Self { picture, ..Self::default() }, None);
        for scale in scales(picture, window, options) {
            let size = Size::new(rounded(picture.width as f32 / scale), rounded(picture.height as f32 / scale));
            if !window.fits_in(size) {
                continue;
            }
            let (across, down) = (size.width - window.width + 1, size.height - window.height + 1);
            let step = if scale < 2.0 { 2 } else { 1 };
            // OpenCV shares the rows out among stripes, and its rounding can lose the last row.
            let stripes = *stripes.get_or_insert(across.div_ceil(32));
            let down = down.min(stripes * step * (down / step).div_ceil(stripes).max(1));
            let grid = Size::new(across.div_ceil(step), down.div_ceil(step));
            plan.levels.push(Level {
                scale,
                size,
                box_size: scaled(window, scale),
                step,
                grid,
                first_tap: plan.taps.len(),
            });
            plan.taps.extend(taps(picture.width, size.width).chain(taps(picture.height, size.height)));
        }
        plan
    }

    /// The column taps and the row taps of `level`.
    pub fn taps_of(&self, level: &Level) -> (&[Tap], &[Tap]) {
        self.taps[level.first_tap..][..level.size.width + level.size.height].split_at(level.size.width)
    }

    /// The candidate's box in the picture, which it may overhang.
    pub fn rect_of(&self, candidate: &Candidate) -> Rect {
        let Level { scale, box_size, .. } = self.levels[usize::from(candidate.level)];
        let [x, y] = [candidate.x, candidate.y].map(|position| rounded(f32::from(position) * scale) as i32);
        Rect::new(x, y, box_size.width as i32, box_size.height as i32)
    }

    /// The work of scanning, as the pixels of a picture that is as much work with the default options.
    pub fn work(&self) -> u64 {
        self.levels.iter().map(|level| level.grid.area() as u64).sum::<u64>() / 2
    }
}
