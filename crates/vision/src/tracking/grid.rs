//! The windows that the detector scans: at each size, one for every cell of the frame.

use bytemuck::{Pod, Zeroable};

use super::model::{Appearance, FERNS};
use super::patch::{MAX_AREA, SIDE};
use super::region::Region;
use crate::geometry::Size;

const SCALE_STEP: f64 = 1.2;
/// Of each block of this many windows a side, the scan reports only the best: its peak.
pub const BLOCK: usize = 8;
/// A peak holds the window's vote above this many bits of its place in the block. 0 means that no window passed.
pub const PLACE_BITS: u32 = 2 * BLOCK.ilog2();

/// The ferns that every window meets.
pub const FIRST_FERNS: usize = 4;

/// The vote that a window needs after each fern to go on. Most windows reach only empty leaves and stop early.
pub const VOTE_FLOORS: [u16; FERNS] = [0, 0, 0, 40, 80, 120, 160, 200, 240, 280, 320, 360, 400];

/// While a track is sure, the scan serves mainly to learn the background, so each level has one frame in this many.
const TURNS: usize = 4;

/// The strength of a sure track's box, and its age in frames.
#[derive(Clone, Copy)]
pub struct Focus {
    pub strength: f64,
    pub age: usize,
}

/// All windows of one size, for one model.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct ScanLevel {
    /// The window in pixels, which is also its cell and its step in sixteenths of a pixel.
    pub width: u32,
    pub height: u32,
    /// Windows across and down.
    pub columns: u32,
    pub rows: u32,
    /// One over the area of a cell.
    pub scale: f32,
    pub min_spread: u32,
    pub model: u32,
    /// Where its peaks start, among those of all levels.
    pub first_peak: u32,
}

impl ScanLevel {
    pub fn windows(&self) -> usize {
        self.columns as usize * self.rows as usize
    }

    pub fn blocks_across(&self) -> usize {
        (self.columns as usize).div_ceil(BLOCK)
    }

    pub fn peaks(&self) -> std::ops::Range<usize> {
        let first = self.first_peak as usize;
        first..first + self.blocks_across() * (self.rows as usize).div_ceil(BLOCK)
    }

    pub fn window(&self, column: usize, row: usize) -> Region {
        let (width, height) = (f64::from(self.width), f64::from(self.height));
        let centre = |cell: usize, side: f64| (cell + SIDE / 2) as f64 * side / SIDE as f64;
        Region { x: centre(column, width), y: centre(row, height), width, height }
    }
}

/// The levels of one scan, by model and then from small to large, and the peaks that an engine found in them.
#[derive(Default)]
pub struct ScanGrid {
    pub levels: Vec<ScanLevel>,
    pub peaks: Vec<u32>,
    ranked: Vec<u64>,
}

impl ScanGrid {
    pub fn windows(&self) -> usize {
        self.levels.iter().map(ScanLevel::windows).sum()
    }

    pub fn peak_count(&self) -> usize {
        self.levels.last().map_or(0, |level| level.peaks().end)
    }

    /// Adds the levels of the model with this `index`. Its windows are halfway in shape from its first box to `known`.
    pub fn add(
        &mut self,
        index: usize,
        model: &Appearance,
        known: Option<Region>,
        frame: Size,
        min_size: Option<usize>,
        focus: Option<Focus>,
    ) {
        let side = (model.size.area() as f64).sqrt();
        let smallest = min_size.map_or_else(|| smallest_side(side, frame), |size| size as f64);
        let widening = known.map_or(1.0, |known| known.widening_from(model.size).sqrt());
        let mut factor = 1.0;
        while side * factor / SCALE_STEP >= smallest {
            factor /= SCALE_STEP;
        }
        for level in 0.. {
            let scaled = |length: f64| (length * factor).round().max(1.0) as usize;
            let window =
                Size::new(scaled(model.size.width as f64 * widening), scaled(model.size.height as f64 / widening));
            if !window.fits_in(frame) || window.area() > MAX_AREA {
                return;
            }
            let rests = |focus: Focus| level % TURNS != focus.age % TURNS;
            if side * factor >= smallest && !focus.is_some_and(rests) {
                self.levels.push(ScanLevel {
                    width: window.width as u32,
                    height: window.height as u32,
                    columns: (frame.width * SIDE / window.width - SIDE + 1) as u32,
                    rows: (frame.height * SIDE / window.height - SIDE + 1) as u32,
                    scale: 1.0 / window.area() as f32,
                    min_spread: model.min_spread,
                    model: index as u32,
                    first_peak: self.peak_count() as u32,
                });
            }
            factor *= SCALE_STEP;
        }
    }

    pub fn levels_of(&self, model: usize) -> &[ScanLevel] {
        let start_of = |model: usize| self.levels.partition_point(|level| (level.model as usize) < model);
        &self.levels[start_of(model)..start_of(model + 1)]
    }

    /// Puts in `windows` a model's `count` best peaks, best first.
    pub fn best_windows(&mut self, model: usize, count: usize, windows: &mut Vec<Region>) {
        let mut ranked = std::mem::take(&mut self.ranked);
        let levels = self.levels_of(model);
        ranked.clear();
        for range in levels.iter().map(ScanLevel::peaks) {
            let passed = range.clone().zip(&self.peaks[range]).filter(|(_, peak)| **peak != 0);
            ranked.extend(passed.map(|(index, &peak)| u64::from(!(peak >> PLACE_BITS)) << 32 | index as u64));
        }
        if ranked.len() > count {
            ranked.select_nth_unstable(count);
            ranked.truncate(count);
        }
        ranked.sort_unstable();
        windows.clear();
        windows.extend(ranked.iter().map(|&key| {
            let index = key as u32;
            let level = &levels[levels.partition_point(|level| level.first_peak <= index) - 1];
            let (block, place) = ((index - level.first_peak) as usize, self.peaks[index as usize] as usize);
            let (across, down) = (block % level.blocks_across(), block / level.blocks_across());
            level.window(across * BLOCK + place % BLOCK, down * BLOCK + place / BLOCK % BLOCK)
        }));
        self.ranked = ranked;
    }
}

/// How small an object is looked for by default: down to a fifth of its first size, or less if that is still large in
/// this frame. Below 20 pixels a window says little, so only objects that began that small are looked for there.
fn smallest_side(first_side: f64, frame: Size) -> f64 {
    let frame_side = (frame.area() as f64).sqrt();
    (first_side / 5.0).min(frame_side / 24.0).max(20.0).min(first_side * 0.8)
}
