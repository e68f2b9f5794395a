//! The correlation filter: a linear support vector machine over crops, which learns as the object changes.
//!
//! It scores the object's box 1 or more, and background -1 or less. Only the examples that hold it in place are kept, as
//! in Struck (Hare, Saffari and Torr, ICCV 2011), so a look-alike is remembered for as long as it is the hardest case.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, i32x16, u8x64};

use super::view::{CROP_BYTES, CROP_CELLS, Crop};
use crate::runtime::simd::{self, round, vectorized};

pub const MAX_EXAMPLES: usize = 64;
/// The scores that the object's box and the background are taught to have.
pub const OBJECT_SCORE: f32 = 1.0;
pub const BACKGROUND_SCORE: f32 = -1.0;
/// An example that misses its goal by less than this teaches nothing.
pub const TOLERANCE: f32 = 0.15;
/// Weighs the cells of a crop along each axis, out of 16, since a box's rim is often background.
const TAPER: [u16; CROP_CELLS] = [5, 9, 12, 14, 15, 16, 16, 15, 14, 12, 9, 5];
const TAPERS: [u16; CROP_BYTES] = {
    let (mut tapers, mut index) = ([0; CROP_BYTES], 0);
    while index < CROP_BYTES {
        tapers[index] = TAPER[index / 2 % CROP_CELLS] * TAPER[index / 2 / CROP_CELLS % CROP_CELLS];
        index += 1;
    }
    tapers
};
/// Brings the product of two examples to about 1.
const PRODUCT_SCALE: f32 = 1.0 / (2400.0 * 2400.0);
/// The largest weight, with which the product with any crop fits 32 bits.
const MAX_WEIGHT: f32 = 3000.0;
/// Lets examples that contradict each other both miss a little.
const SLACK: f32 = 0.006;
/// Training stops when no two examples pull this far apart.
const SETTLED: f32 = 0.03;

/// A crop, and what it is taught to score: at least [`OBJECT_SCORE`], or at most something less.
#[derive(Clone)]
pub struct Example {
    /// Already tapered.
    pub cells: Box<Crop>,
    pub goal: f32,
    /// Its share in the filter: above 0 for the object, and below for the rest. All shares add up to 0.
    pub share: f32,
    /// The lessons since it was added.
    pub age: u32,
}

impl Example {
    fn is_object(&self) -> bool {
        self.goal >= OBJECT_SCORE
    }
}

#[derive(Clone, Default)]
pub struct Filter {
    /// The first is the user's own box, and stays.
    examples: Vec<Example>,
    /// The product of each example with each.
    products: Vec<[f32; MAX_EXAMPLES]>,
    /// These turn a product with the weights into a score.
    scale: f32,
    bias: f32,
}

impl Filter {
    pub fn examples(&self) -> &[Example] {
        &self.examples
    }

    pub fn score_of(&self, product: i32) -> f64 {
        f64::from(product as f32 * self.scale + self.bias)
    }

    /// Takes an example, in place of the least useful one if there is no room. It counts from the next training on.
    pub fn add(&mut self, crop: &Crop, goal: f32) {
        let mut cells = Box::new(*crop);
        vectorized!({
            for (cell, taper) in cells.iter_mut().zip(&TAPERS) {
                *cell = ((u16::from(*cell) * taper + 128) >> 8) as u8;
            }
        });
        self.restore(Example { cells, goal, share: 0.0, age: 0 });
    }

    /// Takes an example as another filter had it.
    pub fn restore(&mut self, example: Example) {
        let index = if self.examples.len() < MAX_EXAMPLES {
            self.examples.push(example);
            self.products.push([0.0; MAX_EXAMPLES]);
            self.examples.len() - 1
        } else {
            let index = self.make_room();
            self.examples[index] = example;
            index
        };
        dispatch!(simd::level(), simd => {
            for (other, example) in self.examples.iter().enumerate() {
                let product = product(simd, &example.cells, &self.examples[index].cells) as f32 * PRODUCT_SCALE;
                (self.products[index][other], self.products[other][index]) = (product, product);
            }
        });
        self.products[index][index] += SLACK;
    }

    /// Picks the example to drop, and hands its share to the others of its kind.
    fn make_room(&mut self) -> usize {
        let worth = |example: &Example| match example.age {
            0 => f32::INFINITY,
            age => (example.share.abs() + 1e-3) * (1.0 + 3.0 / (1.0 + age as f32)),
        };
        let by_worth = |&a: &usize, &b: &usize| worth(&self.examples[a]).total_cmp(&worth(&self.examples[b]));
        let index = (1..MAX_EXAMPLES).min_by(by_worth).unwrap_or(1);
        let (share, is_object) = (std::mem::take(&mut self.examples[index].share), self.examples[index].is_object());
        let left: f32 = self.examples.iter().filter(|it| it.is_object() == is_object).map(|it| it.share).sum();
        for example in &mut self.examples {
            if left.abs() < 1e-3 {
                example.share = 0.0;
            } else if example.is_object() == is_object {
                example.share *= (left + share) / left;
            }
        }
        index
    }

    /// Moves shares between the two examples that are furthest from their goals, at most `steps` times.
    pub fn train(&mut self, steps: usize) {
        let mut misses = self.misses();
        for _ in 0..steps {
            let (mut raised, mut lowered) = ((0, f32::NEG_INFINITY), (0, f32::INFINITY));
            for (index, (example, &miss)) in self.examples.iter().zip(&misses).enumerate() {
                if miss > raised.1 && (example.is_object() || example.share < 0.0) {
                    raised = (index, miss);
                }
                if miss < lowered.1 && (!example.is_object() || example.share > 0.0) {
                    lowered = (index, miss);
                }
            }
            let (up, down, gap) = (raised.0, lowered.0, raised.1 - lowered.1);
            if gap < SETTLED {
                break;
            }
            let room =
                |index: usize, is_free: bool| if is_free { f32::INFINITY } else { self.examples[index].share.abs() };
            let distance = self.products[up][up] + self.products[down][down] - 2.0 * self.products[up][down];
            let step = (gap / distance)
                .min(room(up, self.examples[up].is_object()))
                .min(room(down, !self.examples[down].is_object()));
            self.examples[up].share += step;
            self.examples[down].share -= step;
            for ((miss, up), down) in misses.iter_mut().zip(&self.products[up]).zip(&self.products[down]) {
                *miss -= step * (up - down);
            }
        }
        self.examples.iter_mut().for_each(|example| example.age = example.age.saturating_add(1));
    }

    /// How far each example scores below its goal, before the bias.
    fn misses(&self) -> [f32; MAX_EXAMPLES] {
        let mut misses = std::array::from_fn(|index| self.examples.get(index).map_or(0.0, |example| example.goal));
        for (example, products) in self.examples.iter().zip(&self.products) {
            misses.iter_mut().zip(products).for_each(|(miss, product): (&mut f32, _)| *miss -= example.share * product);
        }
        misses
    }

    /// Works out the weights for [`Self::score_of`] from the examples.
    pub fn publish(&mut self, weights: &mut [i16; CROP_BYTES]) {
        let (mut sums, mut missed, mut shares) = ([0.0_f32; CROP_BYTES], 0.0, f32::MIN_POSITIVE);
        let misses = self.misses();
        vectorized!({
            for (example, miss) in self.examples.iter().zip(misses).filter(|(example, _)| example.share != 0.0) {
                (missed, shares) = (missed + example.share.abs() * miss, shares + example.share.abs());
                for (sum, &cell) in sums.iter_mut().zip(&*example.cells) {
                    *sum += example.share * f32::from(cell);
                }
            }
            // The bits of floats that are not negative sort as they do, and make a loop of vectors.
            let mut largest = 1e-6_f32.to_bits();
            for (sum, &taper) in sums.iter_mut().zip(&TAPERS) {
                *sum *= f32::from(taper);
                largest = largest.max(sum.abs().to_bits());
            }
            let stretch = MAX_WEIGHT / f32::from_bits(largest);
            for (weight, sum) in weights.iter_mut().zip(&sums) {
                *weight = round(sum * stretch) as i16;
            }
            (self.scale, self.bias) = (PRODUCT_SCALE / 256.0 / stretch, missed / shares);
        });
    }
}

#[inline(always)]
fn product<S: Simd>(simd: S, a: &Crop, b: &Crop) -> i32 {
    let mut sums = i32x16::splat(simd, 0);
    for (a, b) in a.chunks_exact(64).zip(b.chunks_exact(64)) {
        let (a, b) = (u8x64::from_slice(simd, a).widen(), u8x64::from_slice(simd, b).widen());
        sums += a.0.bitcast::<i16x32<S>>().pairwise_dot_product(b.0.bitcast::<i16x32<S>>());
        sums += a.1.bitcast::<i16x32<S>>().pairwise_dot_product(b.1.bitcast::<i16x32<S>>());
    }
    sums.reduce_sum()
}
