//! The sums of one step, a row of tiles at a time. The twin of the kernel `accumulate`.
//!
//! Each lane of a vector keeps to one column, so the result does not depend on how wide vectors are.

use fearless_simd::prelude::*;

use super::warp::{Points, ROW_LENGTH, StepInputs, TILES_PER_RUN};
use crate::registration::estimate::equations::{
    BANDS, COLUMN_SUMS, MAX_BAND_ROWS, MOMENTS, TABLES, TILE_WIDTH, statistic,
};
use crate::registration::estimate::search::{EDGE_ALLOWANCE, ERROR_FLOOR, MISMATCH_WEIGHT};

/// One row of a run of tiles, from the column before it on.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(64))]
pub struct Row {
    own: [f32; ROW_LENGTH],
    /// The other picture, at the same points.
    warped: [f32; ROW_LENGTH],
}

/// A tile's sums down each column.
#[repr(align(64))]
struct Columns([[f32; TILE_WIDTH]; COLUMN_SUMS]);

/// What one vector of pixels brings to the normal equations.
#[derive(Clone, Copy)]
struct Terms<V> {
    /// The gradient in x times 1 and y, and the gradient in y times 1, y and y squared.
    slopes: [V; 5],
    weight: V,
    light: V,
    residual: V,
}

macro_rules! add_products {
    ($sums:ident: $($sum:expr => $a:expr, $b:expr;)*) => { $($sums[$sum] = $a.mul_add_precise($b, $sums[$sum]);)* };
}

impl StepInputs<'_> {
    /// Fills in the moments of each tile of row `tile_row`.
    #[inline(always)]
    pub fn sum_tiles<S: Simd>(&self, simd: S, tile_row: usize, scratch: &mut [Row], tiles: &mut [[f32; MOMENTS]]) {
        let (stage, band_rows) = (self.stage, self.stage.band_rows as usize);
        let top = stage.top as usize + tile_row * BANDS * band_rows;
        let rows = (BANDS * band_rows).min(stage.bottom as usize - top);
        let zero = S::f32s::splat(simd, 0.0);
        let mut terms = [Terms { slopes: [zero; 5], weight: zero, light: zero, residual: zero }; MAX_BAND_ROWS];
        let mut points: Points = bytemuck::Zeroable::zeroed();
        let lefts = (stage.left as usize..).step_by(TILES_PER_RUN * TILE_WIDTH);
        for (left, tiles) in lefts.zip(tiles.chunks_mut(TILES_PER_RUN)) {
            for (y, row) in (top - 1..=top + rows).zip(&mut *scratch) {
                let length = tiles.len() * TILE_WIDTH + S::f32s::LEN;
                // Read here, along the rows, the template comes from memory far sooner than down the columns.
                let own = &self.from[stage.from_start as usize + y * stage.from_width as usize + left - 1..];
                row.own[..length].iter_mut().zip(own).for_each(|(light, &own)| *light = own.into());
                self.warp_row(simd, left - 1, y, &mut points, &mut row.warped[..length]);
            }
            for (offset, moments) in (0..).step_by(TILE_WIDTH).zip(tiles) {
                let mut columns = Columns([[0.0; TILE_WIDTH]; COLUMN_SUMS]);
                for lane in (0..TILE_WIDTH.min(stage.right as usize - left - offset)).step_by(S::f32s::LEN) {
                    for first in (0..rows).step_by(band_rows) {
                        let terms = &mut terms[..band_rows.min(rows - first)];
                        let statistics = self.compare(simd, &scratch[first..], offset + lane, top + first, terms);
                        add_to_columns(simd, &mut columns, 0, lane, statistics);
                        sum_products(simd, terms, &mut columns, lane);
                    }
                }
                self.tile_moments(simd, left + offset, &columns, moments);
            }
        }
    }

    /// Compares the pictures down a vector of columns from row `top`, fills in `terms`, and returns the statistics.
    /// `rows` start one above that, and `column` is the one before the vector's first.
    #[inline(always)]
    fn compare<S: Simd>(
        &self,
        simd: S,
        rows: &[Row],
        column: usize,
        top: usize,
        terms: &mut [Terms<S::f32s>],
    ) -> [S::f32s; statistic::COUNT] {
        let (state, stage, zero) = (*self.state, *self.stage, S::f32s::splat(simd, 0.0));
        let mut sums = [zero; statistic::COUNT];
        assert!(column <= ROW_LENGTH - S::f32s::LEN - 2);
        for ((y, terms), rows) in (top as i32..).zip(terms).zip(rows.windows(3)) {
            let [middle, west, east, north, south] =
                cross(simd, [&rows[0].warped, &rows[1].warped, &rows[2].warped], column);
            let seen = west.min(east).min(north.min(south)).min(middle).simd_ge(0.0).select(zero + 1.0, zero);
            let [own, own_west, own_east, own_north, own_south] =
                cross(simd, [&rows[0].own, &rows[1].own, &rows[2].own], column);
            let (own_x, own_y) = (own_east - own_west, own_south - own_north);
            let other = middle.mul_add_precise(state.gain, state.offset);
            let (other_x, other_y) = ((east - west) * state.gain, (south - north) * state.gain);

            // Using both pictures' gradients makes the step good to second order.
            let (gx, gy, dx, dy) = (other_x + own_x, other_y + own_y, other_x - own_x, other_y - own_y);
            let (residual, light) = (other - own, (other + own).mul_add_precise(0.5, -state.mean_light));
            let (shared_energy, mismatch) = (gx.mul_add_precise(gx, gy * gy), dx.mul_add_precise(dx, dy * dy));
            let energy = shared_energy + mismatch;
            let gradient_error = mismatch.mul_add_precise(MISMATCH_WEIGHT, ERROR_FLOOR * state.strong_gradient);
            let error = residual.mul_add_precise(residual, gradient_error);
            // Tukey's biweight.
            let room = (seen - error / shared_energy.mul_add_precise(EDGE_ALLOWANCE, state.outlier_limit)).max(0.0);
            let weight = room * room;
            let per_energy = seen / (energy + state.strong_gradient);
            let texture = energy * per_energy;

            sums[statistic::PIXELS] += seen;
            sums[statistic::TEXTURE] += texture;
            add_products! { sums:
                statistic::ENERGY => seen, energy;
                statistic::AGREEMENT => shared_energy - mismatch, per_energy;
                statistic::LOG_ERROR => texture, error.bitcast::<S::i32s>().to_float::<S::f32s>();
                statistic::MISMATCH => weight * dx, dx;
                statistic::MISMATCH + 1 => weight * dx, dy;
                statistic::MISMATCH + 2 => weight * dy, dy;
            }
            let v = y as f32 * stage.unit + stage.origin[1];
            *terms = Terms { slopes: [gx, gx * v, gy, gy * v, gy * v * v], weight, light, residual };
        }
        sums
    }

    /// Multiplies a tile's column sums by powers of x, and adds them by halves.
    #[inline(always)]
    fn tile_moments<S: Simd>(&self, simd: S, left: usize, columns: &Columns, moments: &mut [f32; MOMENTS]) {
        use fearless_simd::f32x16;
        let x = f32x16::from_fn(simd, |lane| lane as f32) + left as f32;
        let u = [x * self.stage.unit + self.stage.origin[0], (x + 16.0) * self.stage.unit + self.stage.origin[0]];
        let mut powers = [[f32x16::splat(simd, 1.0); 2]; 5];
        for power in 1..5 {
            powers[power] = [powers[power - 1][0] * u[0], powers[power - 1][1] * u[1]];
        }
        for (moment, &[sum, power]) in moments.iter_mut().zip(&TABLES.moments) {
            let (column, power) = (&columns.0[usize::from(sum)], &powers[usize::from(power)]);
            let (west, east) = (f32x16::from_slice(simd, &column[..16]), f32x16::from_slice(simd, &column[16..]));
            let (low, high) = (west * power[0] + east * power[1]).split();
            let (low, high) = (low + high).split();
            let terms = (low + high).to_array();
            *moment = (terms[0] + terms[2]) + (terms[1] + terms[3]);
        }
    }
}

/// The column sums in the order of `PRODUCTS`. Each of three passes has few enough to keep them in registers.
#[inline(always)]
fn sum_products<S: Simd>(simd: S, terms: &[Terms<S::f32s>], columns: &mut Columns, lane: usize) {
    let zero = S::f32s::splat(simd, 0.0);
    let mut sums = [zero; 12];
    for &Terms { slopes, weight, .. } in terms {
        let (first, second) = ([0, 0, 1, 0, 0, 0, 1, 2, 2, 2, 3, 4], [0, 1, 1, 2, 3, 4, 4, 2, 3, 4, 4, 4]);
        for i in 0..12 {
            add_products! { sums: i => weight * slopes[first[i]], slopes[second[i]]; }
        }
    }
    add_to_columns(simd, columns, statistic::COUNT, lane, sums);

    let mut sums = [zero; 10];
    for &Terms { slopes, weight, light, .. } in terms {
        for i in 0..5 {
            sums[i] += weight * slopes[i];
            add_products! { sums: 5 + i => weight * slopes[i], light; }
        }
    }
    add_to_columns(simd, columns, statistic::COUNT + 12, lane, sums);

    let mut sums = [zero; 11];
    for &Terms { slopes, weight, light, residual } in terms {
        for i in 0..5 {
            add_products! { sums: i => weight * slopes[i], residual; }
        }
        sums[5] += weight;
        sums[6] += weight * light;
        sums[7] += weight * residual;
        add_products! { sums: 8 => weight * light, light; 9 => weight * light, residual; 10 => weight * residual, residual; }
    }
    add_to_columns(simd, columns, statistic::COUNT + 22, lane, sums);
}

#[inline(always)]
fn add_to_columns<S: Simd, const N: usize>(
    simd: S,
    columns: &mut Columns,
    first: usize,
    lane: usize,
    sums: [S::f32s; N],
) {
    for (column, &sum) in columns.0[first..first + N].iter_mut().zip(&sums) {
        let column = &mut column[lane..][..S::f32s::LEN];
        (S::f32s::from_slice(simd, column) + sum).store_slice(column);
    }
}

/// The vector after `column` in the middle row, and its neighbours to the west, east, north and south.
#[inline(always)]
fn cross<S: Simd>(simd: S, rows: [&[f32; ROW_LENGTH]; 3], column: usize) -> [S::f32s; 5] {
    let mut values = [S::f32s::splat(simd, 0.0); 5];
    for (value, (x, y)) in values.iter_mut().zip([(1, 1), (0, 1), (2, 1), (1, 0), (1, 2)]) {
        *value = S::f32s::from_slice(simd, &rows[y][column + x..][..S::f32s::LEN]);
    }
    values
}
