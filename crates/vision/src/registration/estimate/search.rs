//! A coarse-to-fine search as plain data, which either device can run to its end alone.

use bytemuck::{Pod, Zeroable};

use super::equations::{BANDS, ENTRIES, MAX_BAND_ROWS, MOMENTS, TILE_WIDTH, UNKNOWNS, assemble, entry, statistic};
use super::pyramid::{Pyramid, PyramidLevel, Template};
use crate::geometry::Rect;
use crate::registration::plane::{self, Map};
use crate::registration::{AlignOptions, Motion};

pub const MAX_STAGES: usize = 14;
/// The bits of gain and offset among the unknowns.
const EXPOSURE: u32 = 0b11;

/// Defines constants for both languages.
macro_rules! shared_constants {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$doc])* pub const $name: f32 = $value;)*
        pub const SHARED_CONSTANTS: &[(&str, f32)] = &[$((stringify!($name), $name)),*];
    };
}

shared_constants! {
    /// The weight of the difference in gradient within a pixel's squared error.
    MISMATCH_WEIGHT = 0.5;
    /// A pixel loses all weight at this many times the typical squared error...
    OUTLIER_RATIO = 10.0;
    /// ...plus this much of its squared gradient, which spares edges that are a fraction of a pixel out.
    EDGE_ALLOWANCE = 0.015625;
    /// A gradient is strong above this share of the mean squared gradient.
    STRONG_GRADIENT = 0.25;
    /// No squared error counts as less than this share of a strong gradient's.
    ERROR_FLOOR = 0.001;
    /// The outlier limit that spares every pixel.
    NO_LIMIT = 1e30;
    /// Points nearer to the horizon than this are not sampled.
    MIN_DEPTH = 0.01;
    /// A parameter is left alone if all but this share of its slope is explained by earlier ones.
    MIN_PIVOT = 1e-5;
    /// The furthest that one step moves a corner, in pixels of its level.
    MAX_MOVE = 4.0;
    /// A stage ends with a step that moves the corners less than this. What is left is about a tenth of it.
    TOLERANCE = 0.1;
    /// A stage that ends with less agreement than this ends the search.
    HOPELESS = 0.1;
}

/// How close the start is thought to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// Within about a tenth of the picture.
    Rough,
    /// Within a few pixels, so the coarsest levels could only spoil it.
    Close,
    /// Within a pixel or so over part of the picture, which is to decide what else belongs with it.
    Exact,
}

/// Steps with one pair of levels and one set of parameters.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct SearchStage {
    pub from_start: i32,
    pub from_width: i32,
    pub to_start: i32,
    pub to_width: i32,
    /// The template's pixels, with a ring of true neighbours outside.
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
    pub band_rows: i32,
    pub tiles_across: i32,
    pub tiles: i32,
    /// A bit for each unknown that may change.
    pub unknowns: u32,
    pub min_steps: i32,
    pub max_steps: i32,
    /// Pixel `(x, y)` is at `(x, y) * unit + origin` in the search's coordinates, which run from -1 to 1.
    pub unit: f32,
    pub origin: [f32; 2],
    /// From the other picture's pixels to its level's.
    pub to_scale: f32,
    /// Samples lie between these coordinates.
    pub to_low: f32,
    pub to_high: [f32; 2],
}

/// How a stage ended.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Outcome {
    pub map: [f32; 9],
    pub gain: f32,
    pub offset: f32,
    /// The sums of the last step.
    pub statistics: [f32; statistic::COUNT],
    pub normal: [f32; ENTRIES],
}

/// What changes from step to step.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct State {
    /// From the search's coordinates to the other picture's pixels.
    pub map: [f32; 9],
    /// The other picture's light times `gain`, plus `offset`, is the template's.
    pub gain: f32,
    pub offset: f32,
    /// Taken off the light, so that gain and offset are independent.
    pub mean_light: f32,
    pub outlier_limit: f32,
    pub strong_gradient: f32,
    pub robust: i32,
    pub stage: i32,
    pub stage_count: i32,
    pub steps_in_stage: i32,
    pub steps: i32,
}

/// A search, laid out as in `step.cl`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct DirectSearch {
    pub state: State,
    pub stages: [SearchStage; MAX_STAGES],
    pub outcomes: [Outcome; MAX_STAGES],
}

/// From pixels to the coordinates of a search over `region`.
pub fn search_frame(region: Rect) -> Map {
    let [x, y] = plane::centre(region);
    plane::zoom(2.0 / f64::from(region.width.max(region.height))) * plane::shift(-x, -y)
}

impl DirectSearch {
    /// Plans the search for `from` in `to`; `None` if `guess` is absurd or there are too few pixels.
    pub fn new(from: Template, to: &Pyramid, guess: &Map, start: Start, options: &AlignOptions) -> Option<Self> {
        let frame = search_frame(from.region);
        let [least, most] = plane::stretch(guess, plane::centre(from.region))?;
        let map = guess * plane::inverse(&frame);
        let map: [f32; 9] = std::array::from_fn(|index| (map[(index / 3, index % 3)] / map[(2, 2)]) as f32);
        if !is_bounded(&map) {
            return None;
        }

        // Levels are paired so that their pixels cover about as much of the scene.
        let octaves = (libm::log2(least * most) / 2.0).round() as i32;
        let from_levels = from.picture.levels.iter().skip((-octaves).max(0) as usize);
        let pairs = from_levels.zip(to.levels.iter().skip(octaves.max(0) as usize));
        let side = |level: &PyramidLevel| from.region.width.min(from.region.height) >> level.index;
        let coarsest_side = match start {
            Start::Rough => 22,
            Start::Close => 64,
            Start::Exact => 160,
        };
        let count = pairs.clone().take_while(|(level, _)| side(level) >= coarsest_side).count().max(1);
        let count = count.min(options.max_levels.unwrap_or(usize::MAX));

        let mut search = Self::zeroed();
        let mut stages = 0;
        for (rank, (from_level, to_level)) in pairs.take(count).enumerate().rev() {
            let motions: &[Motion] = match (start == Start::Rough && rank + 1 == count, rank) {
                (true, 0) => &[Motion::Translation, Motion::Projective],
                (true, _) => &[Motion::Translation, Motion::Affine],
                (false, _) => &[Motion::Projective],
            };
            for &motion in motions {
                let motion_bits = ((1 << motion.min(options.motion).parameters()) - 1) << 2;
                let most = if side(from_level) < 200 { 20 } else { 8 };
                search.stages[stages] = SearchStage {
                    unknowns: motion_bits | if options.exposure { EXPOSURE } else { 0 },
                    min_steps: options.fixed_steps.unwrap_or(1) as i32,
                    max_steps: options.fixed_steps.unwrap_or(most) as i32,
                    ..SearchStage::new(from_level, to_level, from.region, &frame)?
                };
                stages += 1;
            }
        }
        if start == Start::Exact && stages > 0 {
            // Weights are learnt before anything moves, or what does not belong would drag the first step.
            search.stages.copy_within(..stages, 1);
            let first = &mut search.stages[0];
            (first.unknowns, first.min_steps, first.max_steps) = (first.unknowns & EXPOSURE, 2, 2);
            stages += 1;
        }
        search.state = State {
            map,
            gain: 1.0,
            outlier_limit: NO_LIMIT,
            strong_gradient: 65536.0,
            robust: options.robust.into(),
            stage_count: stages as i32,
            ..State::zeroed()
        };
        (stages > 0).then_some(search)
    }

    /// The stage that the next step belongs to, unless the search is over.
    pub fn current(&self) -> Option<&SearchStage> {
        (self.state.stage < self.state.stage_count).then(|| &self.stages[self.state.stage as usize])
    }

    /// Solves for one step and takes it. The twin of the kernel `advance`.
    pub fn advance(&mut self, moments: &[f32; MOMENTS]) {
        let (state, normal) = (&mut self.state, assemble(moments));
        let stage = &self.stages[state.stage as usize];
        let step = solve(&normal, stage.unknowns);
        let (moved, gain_change) = (state.move_by(&step, stage.unit), state.expose_by(&step));
        state.adapt(moments, &normal);
        state.steps += 1;
        state.steps_in_stage += 1;

        let settled = moved < TOLERANCE && gain_change.abs() < 0.05 && state.steps > 1;
        if state.steps_in_stage >= if settled { stage.min_steps } else { stage.max_steps } {
            let statistics = std::array::from_fn(|index| moments[index]);
            self.outcomes[state.stage as usize] =
                Outcome { map: state.map, gain: state.gain, offset: state.offset, statistics, normal };
            state.stage += 1;
            state.steps_in_stage = 0;
            if state.stage > 1 && moments[statistic::AGREEMENT] <= HOPELESS * moments[statistic::TEXTURE] {
                state.stage_count = state.stage;
            }
        }
    }
}

impl SearchStage {
    fn new(from: &PyramidLevel, to: &PyramidLevel, region: Rect, frame: &Map) -> Option<Self> {
        let pixels = from.interior(region);
        let (width, height) = (pixels.width as usize, pixels.height as usize);
        let to_high = [to.size.width, to.size.height].map(|side| (side as i32 - 1 - to.margin()) as f32);
        if width.min(height) < 4 || to_high[0].min(to_high[1]) <= to.margin() as f32 {
            return None;
        }
        // Long runs cost least, but a GPU needs a few hundred tiles to be busy.
        let band_rows = (width * height / (TILE_WIDTH * BANDS * 256)).clamp(4, MAX_BAND_ROWS);
        let tiles_across = width.div_ceil(TILE_WIDTH);
        Some(Self {
            from_start: from.start as i32,
            from_width: from.size.width as i32,
            to_start: to.start as i32,
            to_width: to.size.width as i32,
            left: pixels.x,
            top: pixels.y,
            right: pixels.right(),
            bottom: pixels.bottom(),
            band_rows: band_rows as i32,
            tiles_across: tiles_across as i32,
            tiles: (tiles_across * height.div_ceil(BANDS * band_rows)) as i32,
            unit: frame[(0, 0)] as f32 * (1 << from.index) as f32,
            origin: [frame[(0, 2)] as f32, frame[(1, 2)] as f32],
            to_scale: 1.0 / (1 << to.index) as f32,
            to_low: to.margin() as f32,
            to_high,
            ..Self::zeroed()
        })
    }
}

/// Whether sampling through `map` stays clear of infinities.
fn is_bounded(map: &[f32; 9]) -> bool {
    map.iter().all(|entry| entry.abs() < 1e9)
}

/// The change in each unknown that would explain the residual, by an LDL factorisation.
fn solve(normal: &[f32; ENTRIES], unknowns: u32) -> [f32; UNKNOWNS] {
    let (mut matrix, mut inverse_pivots) = (*normal, [0.0; UNKNOWNS]);
    for k in 0..UNKNOWNS {
        let pivot = matrix[entry(k, k)];
        if unknowns >> k & 1 == 1 && pivot > MIN_PIVOT * normal[entry(k, k)] + MIN_PIVOT {
            inverse_pivots[k] = 1.0 / pivot;
        }
        for row in k + 1..=UNKNOWNS {
            let factor = matrix[entry(row, k)] * inverse_pivots[k];
            for column in k + 1..=row {
                matrix[entry(row, column)] -= factor * matrix[entry(column, k)];
            }
        }
    }
    let mut step = [0.0; UNKNOWNS];
    for k in (0..UNKNOWNS).rev() {
        let rest =
            (k + 1..UNKNOWNS).fold(matrix[entry(UNKNOWNS, k)], |rest, row| rest - matrix[entry(row, k)] * step[row]);
        step[k] = rest * inverse_pivots[k];
    }
    step
}

impl State {
    /// Composes the map with the step's motion, and returns about how many pixels that asked the corners to move.
    fn move_by(&mut self, step: &[f32; UNKNOWNS], unit: f32) -> f32 {
        // The summed gradients are four times the true ones.
        let moved = 2.0 * step[2..].iter().fold(0.0, |sum, change| sum + change.abs());
        let scale = -4.0 * unit * (MAX_MOVE / moved.max(MAX_MOVE));
        let [_, _, x, y, zoom, roll, stretch, shear, pan, tilt] = step.map(|change| change * scale);
        let change = [zoom + stretch, shear - roll, x, shear + roll, zoom - stretch, y, pan, tilt, 0.0];
        let map: [f32; 9] = std::array::from_fn(|index| {
            let (row, column) = (&self.map[index / 3 * 3..], &change[index % 3..]);
            self.map[index] + (row[0] * column[0] + row[1] * column[3] + row[2] * column[6])
        });
        let inverse_depth = 1.0 / map[8];
        let map = map.map(|entry| entry * inverse_depth);
        if inverse_depth > 0.0 && is_bounded(&map) {
            self.map = map;
        }
        moved
    }

    /// Shares the step's gain between the two pictures, so that neither can fade to explain a poor fit.
    fn expose_by(&mut self, step: &[f32; UNKNOWNS]) -> f32 {
        let half = (0.5 * step[1]).clamp(-0.6, 0.6);
        let gain = self.gain * (1.0 - half) / (1.0 + half);
        let offset = (self.offset * (1.0 - half) - step[0] + step[1] * self.mean_light) / (1.0 + half);
        if gain > 0.001 && gain < 1000.0 && offset.abs() < 1e8 {
            (self.gain, self.offset) = (gain, offset);
        }
        step[1]
    }

    /// Sets the scales of the next step from what this one saw.
    fn adapt(&mut self, moments: &[f32; MOMENTS], normal: &[f32; ENTRIES]) {
        self.mean_light += normal[entry(1, 0)] / (normal[0] + 1.0);
        self.strong_gradient = STRONG_GRADIENT * moments[statistic::ENERGY] / (moments[statistic::PIXELS] + 1.0) + 16.0;
        self.outlier_limit = NO_LIMIT;
        if self.robust != 0 && moments[statistic::TEXTURE] > 1.0 {
            let typical_error = f32::from_bits((moments[statistic::LOG_ERROR] / moments[statistic::TEXTURE]) as u32);
            self.outlier_limit = OUTLIER_RATIO * typical_error;
        }
    }
}
