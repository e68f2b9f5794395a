//! Each pixel's votes, a strip of rows at a time.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u32x16};

use super::floats::Floats;
use super::resize::{Resizer, Upcoming};
use super::task::{Task, Tile};
use crate::hog::parameters::{ARCTANGENT, LEAST_GRADIENT};
use crate::hog::plan::LANES;
use crate::pixels::PixelFormat;

/// For a vector of pixels, and for the even and then the odd one of the two bins that each votes for: half of the bin's
/// number, as the bits of an integer, and the vote. The bin above the last stands for the first.
pub(super) type Votes = [[[f32; LANES]; 2]; 2];

#[derive(Default)]
pub(super) struct Gradients {
    resizer: Resizer,
    /// The channels of the last four rows, oldest first. Each has two more phases, for the last ones' neighbours.
    pixels: [[Floats; 3]; 4],
    /// 1 where a tie between channels goes to red.
    red_first: Vec<i32>,
    /// The strongest gradient of each pixel of a row: across, down, and its squared length.
    strongest: Floats,
    /// Its shorter side over its longer, and then its angle.
    slopes: Floats,
    /// By vector of pixels, then by row of the strip.
    votes: Floats,
    /// The next row of pixels, once there has been one.
    next_row: Option<usize>,
}

impl Gradients {
    pub fn start(&mut self, task: Task, tile: Tile) {
        self.resizer.start(task, tile);
        self.pixels.as_flattened_mut().iter_mut().for_each(|channel| channel.reserve(tile.len + 2 * tile.phase_len));
        self.red_first.clear();
        self.red_first.extend(tile.columns().map(|column| i32::from(column >= task.level.red_first_from)));
        self.strongest.reserve(3 * tile.len);
        self.slopes.reserve(tile.len);
        self.votes.reserve(4 * tile.len * task.strip_rows());
        self.next_row = None;
    }

    /// The strips of a tile are asked for in order.
    #[inline(always)]
    pub fn vote_strip<S: Simd>(&mut self, simd: S, task: Task, tile: Tile, strip: usize) -> &[Votes] {
        let rows = strip * task.plan.spacing.height..strip * task.plan.spacing.height + task.strip_rows();
        // A row's gradients need the row of pixels that is numbered as it is and the next two, and come with the third.
        const LAG: usize = 3;
        let channels = if task.picture.format() == PixelFormat::Grey { 1 } else { 3 };
        for row in self.next_row.map_or(rows.start, |next| next.max(rows.start))..rows.end + LAG {
            let [first, second, third, fourth] = std::mem::take(&mut self.pixels);
            self.pixels = [second, third, fourth, first];
            match channels {
                1 => self.add_row::<S, 1>(simd, task, tile, row),
                _ => self.add_row::<S, 3>(simd, task, tile, row),
            }
            for channel in &mut self.pixels[LAG][..channels] {
                for start in [0, tile.phase_len] {
                    channel.copy_within(start + 1..start + tile.phase_len, start + tile.phases * tile.phase_len);
                }
            }
            if row >= rows.start + LAG {
                self.vote(
                    simd,
                    task,
                    tile,
                    row - LAG - rows.start,
                    self.resizer.upcoming(task, row + 1, tile.len / LANES),
                );
            }
        }
        self.next_row = Some(rows.end + LAG);
        bytemuck::cast_slice(self.votes.as_chunks::<{ 4 * LANES }>().0)
    }

    /// Resizes a row of pixels, and takes the gradients between the three before it while the square roots are worked out.
    #[inline(always)]
    fn add_row<S: Simd, const CHANNELS: usize>(&mut self, simd: S, task: Task, tile: Tile, row: usize) {
        let (vectors, gamma) = (tile.len / LANES, task.parameters.gamma);
        let ([upper, lower], down) = self.resizer.rows_around(simd, task, row);
        let (upper, lower) = (&upper[..vectors], &lower[..vectors]);
        let [upper_share, lower_share] = [256 - down, down].map(|share| f32::from(share) / 65536.0);
        let [above, level, below, [first, second, third]] = &mut self.pixels;
        let [first, second, third] = [first, second, third].map(|channel| channel.as_chunks_mut::<LANES>().0);
        let new = [&mut first[..vectors], &mut second[..vectors], &mut third[..vectors]];
        let neighbours = |channel: usize| {
            let (centre, right) = (tile.phase_len, 2 * tile.phase_len);
            let rows =
                [&level[channel], &level[channel][right..], &above[channel][centre..], &below[channel][centre..]];
            rows.map(|pixels| pixels.as_chunks().0)
        };
        let [red, green, blue] = task.picture.format().rgb_offsets().map(neighbours);
        let [red, green, blue] = [cut(red, vectors), cut(green, vectors), cut(blue, vectors)];
        let strongest = &mut self.strongest.as_chunks_mut::<LANES>().0.as_chunks_mut::<3>().0[..vectors];
        let red_first = &self.red_first.as_chunks::<LANES>().0[..vectors];
        for at in 0..vectors {
            for channel in 0..CHANNELS {
                // These products and sums are exact, so it does not matter whether they are fused.
                let level = f32x16::load_array_ref(simd, &upper[at][channel]).mul_add(upper_share, 0.5);
                let level = f32x16::load_array_ref(simd, &lower[at][channel]).mul_add(lower_share, level).floor();
                new[channel][at] = if gamma { level.sqrt() } else { level }.to_array();
            }
            let mut best = Gradient::at(simd, blue, at);
            if CHANNELS > 1 {
                let takes_ties = i32x16::load_array_ref(simd, &red_first[at]);
                best = best.or_stronger(Gradient::at(simd, green, at), takes_ties);
                best = best.or_stronger(Gradient::at(simd, red, at), takes_ties);
            }
            strongest[at] = [best.across.to_array(), best.down.to_array(), best.squared.to_array()];
        }
    }

    #[inline(always)]
    fn vote<S: Simd>(&mut self, simd: S, task: Task, tile: Tile, row: usize, mut upcoming: [Upcoming; 2]) {
        let (rows, bins) = (task.strip_rows(), task.parameters.bins as u32);
        let bins_per_radian = task.parameters.bins_per_radian();
        let strongest = &self.strongest.as_chunks::<LANES>().0.as_chunks::<3>().0[..tile.len / LANES];
        let (slopes, load) = (self.slopes.as_chunks_mut::<LANES>().0, |values| f32x16::load_array_ref(simd, values));
        // In one loop these steps would make too long a chain for the CPU to work on the next pixels meanwhile.
        for ([across, down, _], slope) in strongest.iter().zip(&mut *slopes) {
            upcoming[0].step();
            let (across, down) = (load(across).abs(), load(down).abs());
            *slope = (across.min(down) / (across.max(down) + LEAST_GRADIENT)).to_array();
        }
        for ([across, down, _], slope) in strongest.iter().zip(&mut *slopes) {
            upcoming[1].step();
            *slope = angle(load(across), load(down), f32x16::load_array_ref(simd, slope)).to_array();
        }
        let votes: &mut [Votes] = bytemuck::cast_slice_mut(self.votes.as_chunks_mut::<{ 4 * LANES }>().0);
        for (([.., squared], angle), votes) in strongest.iter().zip(&*slopes).zip(votes.chunks_exact_mut(rows)) {
            let magnitude = load(squared).sqrt();
            let position = f32x16::load_array_ref(simd, angle) * bins_per_radian - 0.5;
            let (bin, upper): (i32x16<S>, _) = (position.floor().to_int(), magnitude * (position - position.floor()));
            // Without a sign, a number below 0 is huge, so the least of these is the one among the bins.
            let bin: u32x16<S> = bin.bitcast();
            let bin = bin.min(bin + bins).min(bin - bins);
            let (lower, is_odd) = (magnitude - upper, (bin & 1).simd_eq(1));
            let (even, odd) = (is_odd.select(upper, lower), is_odd.select(lower, upper));
            let (even_pair, odd_pair): (f32x16<S>, f32x16<S>) = (((bin + 1) >> 1).bitcast(), (bin >> 1).bitcast());
            votes[row] = [[even_pair.to_array(), even.to_array()], [odd_pair.to_array(), odd.to_array()]];
        }
    }
}

/// A pixel's neighbours to the left, to the right, above and below.
type Neighbours<'a> = [&'a [[f32; LANES]]; 4];

/// With one known length, a loop over them needs no checks of bounds.
#[inline(always)]
fn cut([left, right, above, below]: Neighbours, len: usize) -> Neighbours {
    [&left[..len], &right[..len], &above[..len], &below[..len]]
}

struct Gradient<S: Simd> {
    across: f32x16<S>,
    down: f32x16<S>,
    squared: f32x16<S>,
}

impl<S: Simd> Gradient<S> {
    /// Not fused, so that the ties between channels are OpenCV's.
    #[inline(always)]
    fn new(across: f32x16<S>, down: f32x16<S>) -> Self {
        Self { across, down, squared: across * across + down * down }
    }

    #[inline(always)]
    fn at(simd: S, [left, right, above, below]: Neighbours, at: usize) -> Self {
        let across = f32x16::load_array_ref(simd, &right[at]) - f32x16::load_array_ref(simd, &left[at]);
        Self::new(across, f32x16::load_array_ref(simd, &below[at]) - f32x16::load_array_ref(simd, &above[at]))
    }

    #[inline(always)]
    fn or_stronger(self, other: Self, takes_ties: i32x16<S>) -> Self {
        // The bits of positive floats are in the order of their values.
        let (own, others): (i32x16<S>, i32x16<S>) = (self.squared.bitcast(), other.squared.bitcast());
        let wins = (others + takes_ties).simd_gt(own);
        let (across, down) = (wins.select(other.across, self.across), wins.select(other.down, self.down));
        Self { across, down, squared: self.squared.max(other.squared) }
    }
}

/// From 0 to a whole turn. `slope` is the shorter of the two sides over the longer.
#[inline(always)]
fn angle<S: Simd>(across: f32x16<S>, down: f32x16<S>, slope: f32x16<S>) -> f32x16<S> {
    let (simd, squared, [first, third, fifth, seventh]) = (slope.token(), slope * slope, ARCTANGENT);
    let higher = squared.mul_add_precise(seventh, fifth).mul_add_precise(squared, third);
    let angle = higher.mul_add_precise(squared, first) * slope;
    let angle = across.abs().simd_lt(down.abs()).select(f32x16::splat(simd, FRAC_PI_2) - angle, angle);
    let angle = across.simd_lt(0.0).select(f32x16::splat(simd, PI) - angle, angle);
    down.simd_lt(0.0).select(f32x16::splat(simd, TAU) - angle, angle)
}
