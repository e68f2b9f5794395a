//! How an object looks at present: its filter and its colours, and what they make of a survey.

use super::curves::summit;
use super::filter::{BACKGROUND_SCORE, Filter, OBJECT_SCORE, TOLERANCE};
use super::palette::Palette;
use super::region::Region;
use super::silhouette::{ColourMap, Silhouette, Tint};
use super::view::{BOX_CELLS, CROP_CELLS, Crop, SPOTS, Survey, ViewTables};
use crate::runtime::simd::vectorized;

/// The spot in the middle of a survey.
const MIDDLE: usize = SPOTS / 2;
/// The weight of a box's colours beside the filter's score: in finding the best place, and in judging it.
const SEEKING_COLOUR_WEIGHT: f64 = 3.2;
const JUDGING_COLOUR_WEIGHT: f64 = 3.0;
/// How much of the usual tint each lesson renews.
const TINT_RENEWAL: f64 = 0.03;
const STEPS_PER_LESSON: usize = 30;
/// A box that is within this squared distance from the object's, in cells, may score anything.
const FREE_WITHIN: f64 = 3.0;
/// From this squared distance on, it is background.
const BACKGROUND_FROM: f64 = 44.0;
/// Boxes of the wrong size or shape, as factors of the width and height, and the most that the filter may score them.
pub const MISFITS: [([f64; 2], f32); 6] = [
    ([1.3, 1.0], 0.5),
    ([0.77, 1.0], 0.5),
    ([1.0, 1.3], 0.5),
    ([1.0, 0.77], 0.5),
    ([1.3, 1.3], 0.0),
    ([0.77, 0.77], 0.0),
];

#[derive(Clone)]
pub struct Look {
    pub filter: Filter,
    pub palette: Palette,
    /// What those two come to.
    pub tables: Box<ViewTables>,
    /// The tint that its box usually has.
    pub tint: Tint,
    /// The spread of its silhouette in the first box.
    pub spread: [f64; 2],
}

impl Default for Look {
    fn default() -> Self {
        let (filter, palette, tint) = Default::default();
        Self { filter, palette, tables: bytemuck::zeroed_box(), tint, spread: [1.0; 2] }
    }
}

/// The place in a survey that is most like the object.
#[derive(Clone, Copy)]
pub struct Peak {
    /// In cells from the middle.
    pub place: [f64; 2],
    /// The filter's.
    pub score: f64,
    pub tint: Tint,
    pub silhouette: Silhouette,
}

impl Look {
    /// False for an object of the first file format, until it is found.
    pub fn is_known(&self) -> bool {
        !self.filter.examples().is_empty()
    }

    pub fn publish(&mut self) {
        self.filter.publish(&mut self.tables.weights);
        self.palette.publish(&mut self.tables.likelihoods);
    }

    pub fn score(&self, crop: &Crop) -> f64 {
        let products = self.tables.weights.iter().zip(crop).map(|(&weight, &cell)| i32::from(weight) * i32::from(cell));
        self.filter.score_of(vectorized!({ products.fold(0, i32::wrapping_add) }))
    }

    /// The filter's score, with the colours' say: for the box if they are nearer the object's usual than the ground's,
    /// and otherwise twice as strongly against it.
    pub fn score_of(&self, peak: &Peak) -> f64 {
        let inside = peak.tint.inside.min(self.tint.inside + 0.05);
        let excess = inside - (self.tint.inside + self.tint.around) / 2.0;
        peak.score + excess * if excess > 0.0 { JUDGING_COLOUR_WEIGHT } else { 2.0 * JUDGING_COLOUR_WEIGHT }
    }

    /// Teaches the filter those crops that miss their goals, and the palette the colours around `peak`.
    pub fn learn<'a>(&mut self, exercises: impl Iterator<Item = (&'a Crop, f32)>, survey: &Survey, peak: &Peak) {
        for (crop, goal) in exercises {
            let miss = goal - self.score(crop) as f32;
            if (if goal >= OBJECT_SCORE { miss } else { -miss }) > TOLERANCE {
                self.filter.add(crop, goal);
            }
        }
        self.filter.train(STEPS_PER_LESSON);
        self.palette.learn(survey, peak.place, &self.tables.likelihoods);
        self.tint.inside += TINT_RENEWAL * (peak.tint.inside - self.tint.inside);
        self.tint.around += TINT_RENEWAL * (peak.tint.around - self.tint.around);
        self.publish();
    }

    /// Finds the object in the survey around `region`. A place pays `toll` for each box that it is from there.
    pub fn peak(&self, survey: &Survey, region: Region, toll: f64) -> Peak {
        let colours = ColourMap::new(survey);
        let corner = |x: usize, y: usize| [x + CROP_CELLS / 2, y + CROP_CELLS / 2];
        let squares = |side: f64| -> [f64; SPOTS] {
            let cell = side / BOX_CELLS / region.side();
            std::array::from_fn(|spot| (spot as f64 - MIDDLE as f64) * cell).map(|length| length * length)
        };
        let (across, down) = (squares(region.width), squares(region.height));
        let likeness = |x: usize, y: usize| {
            self.filter.score_of(survey.products[y][x]) + SEEKING_COLOUR_WEIGHT * colours.inside(corner(x, y))
        };
        let mut best = (f64::NEG_INFINITY, MIDDLE, MIDDLE);
        for (y, down) in down.iter().enumerate().take(SPOTS - 1).skip(1) {
            for (x, across) in across.iter().enumerate().take(SPOTS - 1).skip(1) {
                let merit = likeness(x, y) - toll * (across + down).sqrt();
                if merit > best.0 {
                    best = (merit, x, y);
                }
            }
        }
        let (_, x, y) = best;
        let between = |back: f64, forth: f64| summit(back, likeness(x, y), forth).clamp(-0.5, 0.5);
        Peak {
            place: [
                x as f64 - MIDDLE as f64 + between(likeness(x - 1, y), likeness(x + 1, y)),
                y as f64 - MIDDLE as f64 + between(likeness(x, y - 1), likeness(x, y + 1)),
            ],
            score: self.filter.score_of(survey.products[y][x]),
            tint: colours.tint(corner(x, y)),
            silhouette: colours.silhouette(corner(x, y)),
        }
    }

    /// The `count` boxes in the survey around `region` that score furthest above their goals, with those goals, if the
    /// object is `object` cells from its middle.
    pub fn mistakes(&self, survey: &Survey, region: Region, object: [f64; 2], count: usize) -> Vec<(Region, f32)> {
        let place = |x: usize, y: usize| [x as f64 - MIDDLE as f64, y as f64 - MIDDLE as f64];
        let mut found = Vec::new();
        for (y, products) in survey.products.iter().enumerate() {
            for (x, &product) in products.iter().enumerate() {
                let score = self.filter.score_of(product) as f32;
                if score > BACKGROUND_SCORE + TOLERANCE {
                    let place @ [across, down] = place(x, y);
                    let goal = goal_at([across - object[0], down - object[1]]);
                    found.extend(goal.filter(|goal| score - goal > TOLERANCE).map(|goal| (score - goal, place, goal)));
                }
            }
        }
        let mut worst = Vec::new();
        while let Some(&(_, place, goal)) =
            found.iter().max_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| worst.len() < count)
        {
            worst.push((region.shifted(place.map(|cells| cells / BOX_CELLS)), goal));
            found.retain(|(_, other, _)| (other[0] - place[0]).abs().max((other[1] - place[1]).abs()) > 2.0);
        }
        worst
    }
}

/// The most that a box may score at this offset in cells from the object's. One that is nearly on it has no limit.
pub fn goal_at([across, down]: [f64; 2]) -> Option<f32> {
    let squared = across * across + down * down;
    let nearness = (1.0 - squared / BACKGROUND_FROM).max(0.0);
    (squared > FREE_WITHIN).then_some((2.0 * nearness * nearness * nearness - 1.0) as f32)
}
