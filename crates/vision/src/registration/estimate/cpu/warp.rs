//! The other picture's light at the template's pixels. The twin of `warp_pixel` in `step.cl`.

use fearless_simd::prelude::*;

use crate::registration::estimate::equations::TILE_WIDTH;
use crate::registration::estimate::pyramid::MASK_THRESHOLD;
use crate::registration::estimate::search::{MIN_DEPTH, SearchStage, State};

/// Tiles are warped this many at a time, which keeps them in the first-level cache or near it.
pub const TILES_PER_RUN: usize = 8;
const MAX_LANES: usize = 16;
pub const ROW_LENGTH: usize = TILES_PER_RUN * TILE_WIDTH + MAX_LANES;
/// Stands for a pixel that the other picture does not show, or that the mask leaves out.
const UNSEEN: f32 = -1.0;

/// Where a row's pixels fall in the other picture, moved inside it: whole pixels, and the fractions past them.
#[derive(bytemuck::Zeroable)]
#[repr(align(64))]
pub struct Points {
    columns: [u32; ROW_LENGTH],
    rows: [u32; ROW_LENGTH],
    across: [f32; ROW_LENGTH],
    down: [f32; ROW_LENGTH],
}

/// What a step reads.
pub struct StepInputs<'a> {
    pub state: &'a State,
    pub stage: &'a SearchStage,
    pub from: &'a [u16],
    pub mask: Option<&'a [u16]>,
    pub to: &'a [u16],
}

impl StepInputs<'_> {
    /// Fills `warped` for the pixels from `(left, y)` on.
    ///
    /// Finding the points and sampling them are apart: in one loop, each load would wait for a division.
    #[inline(always)]
    pub fn warp_row<S: Simd>(&self, simd: S, left: usize, y: usize, points: &mut Points, warped: &mut [f32]) {
        let (stage, lanes) = (*self.stage, S::f32s::LEN);
        self.locate(simd, left, y, points, warped);
        let (to, width) = (&self.to[stage.to_start as usize..], stage.to_width as usize);
        let pixels = points.columns.chunks_exact(lanes).zip(points.rows.chunks_exact(lanes));
        let fractions = points.across.chunks_exact(lanes).zip(points.down.chunks_exact(lanes));
        for ((warped, (columns, rows)), (across, down)) in warped.chunks_exact_mut(lanes).zip(pixels).zip(fractions) {
            let seen = S::f32s::from_slice(simd, warped).simd_ge(0.0);
            if seen.any_true() {
                let (across, down) = (S::f32s::from_slice(simd, across), S::f32s::from_slice(simd, down));
                let (above, below) = gather_pairs(simd, to, width, columns, rows);
                let (upper, lower) = (mix_pair::<S>(above, across), mix_pair::<S>(below, across));
                seen.select(down.mul_add_precise(lower - upper, upper), S::f32s::splat(simd, UNSEEN))
                    .store_slice(warped);
            }
        }
        if let Some(mask) = self.mask {
            let mask = &mask[stage.from_start as usize + y * stage.from_width as usize + left..];
            for (light, &mask) in warped.iter_mut().zip(mask) {
                *light = if mask >= MASK_THRESHOLD { *light } else { UNSEEN };
            }
        }
    }

    /// Fills `points`, and sets each of `warped` to 0 if it is seen.
    #[inline(always)]
    fn locate<S: Simd>(&self, simd: S, left: usize, y: usize, points: &mut Points, warped: &mut [f32]) {
        let (stage, map, lanes) = (*self.stage, self.state.map, S::f32s::LEN);
        let v = (y as f32).mul_add(stage.unit, stage.origin[1]);
        let [row_x, row_y, row_depth] = [0, 3, 6].map(|row| v * map[row + 1] + map[row + 2]);
        let (zero, to_scale) = (S::f32s::splat(simd, 0.0), S::f32s::splat(simd, stage.to_scale));
        let mut x = S::f32s::from_fn(simd, |lane| lane as f32) + left as f32;
        for (vector, warped) in (0..ROW_LENGTH / lanes).zip(warped.chunks_exact_mut(lanes)) {
            let u = x.mul_add_precise(stage.unit, stage.origin[0]);
            let depth = u.mul_add_precise(map[6], row_depth);
            let scale = to_scale / depth.max(MIN_DEPTH);
            let (to_x, to_y) = (u.mul_add_precise(map[0], row_x) * scale, u.mul_add_precise(map[3], row_y) * scale);
            let inside_x = to_x.max(stage.to_low).min(stage.to_high[0]);
            let inside_y = to_y.max(stage.to_low).min(stage.to_high[1]);
            let in_picture = depth.simd_gt(MIN_DEPTH) & to_x.simd_eq(inside_x) & to_y.simd_eq(inside_y);
            (in_picture & x.simd_le(stage.right as f32)).select(zero, zero + UNSEEN).store_slice(warped);

            let (columns, rows, at) = (inside_x.to_int::<S::i32s>(), inside_y.to_int::<S::i32s>(), vector * lanes);
            columns.bitcast::<S::u32s>().store_slice(&mut points.columns[at..at + lanes]);
            rows.bitcast::<S::u32s>().store_slice(&mut points.rows[at..at + lanes]);
            (inside_x - columns.to_float::<S::f32s>()).store_slice(&mut points.across[at..at + lanes]);
            (inside_y - rows.to_float::<S::f32s>()).store_slice(&mut points.down[at..at + lanes]);
            x += lanes as f32;
        }
    }
}

#[inline(always)]
fn mix_pair<S: Simd>(pair: S::u32s, across: S::f32s) -> S::f32s {
    let west: S::f32s = (pair & 0xffff).bitcast::<S::i32s>().to_float();
    let east: S::f32s = (pair >> 16).bitcast::<S::i32s>().to_float();
    across.mul_add_precise(east - west, west)
}

/// For a vector of points along a line: each one's pixel with the next in the high half, and the same for the row below.
#[inline(always)]
fn gather_pairs<S: Simd>(simd: S, light: &[u16], width: usize, columns: &[u32], rows: &[u32]) -> (S::u32s, S::u32s) {
    let last = S::u32s::LEN - 1;
    let (left, top) = (columns[0].min(columns[last]), rows[0].min(rows[last]));
    let (across, down) = (S::u32s::from_slice(simd, columns) - left, S::u32s::from_slice(simd, rows) - top);
    // Unless the roll is large, a vector's samples lie within three short runs of pixels, and shuffles fetch them.
    if cfg!(target_endian = "little") && (across.simd_le(2 * last as u32) & down.simd_le(1)).all_true() {
        let (bytes, width) = ((across * 0x0202_0202 + 0x0302_0100).to_bytes(), width as u32 as usize);
        let runs = &light[top as usize * width + left as usize..][..2 * width + S::u16s::LEN];
        macro_rules! run {
            ($row:expr) => {
                S::u16s::from_slice(simd, &runs[$row * width..][..S::u16s::LEN]).swizzle_dyn(bytes).bitcast::<S::u32s>()
            };
        }
        let (first, second, third, is_upper) = (run!(0), run!(1), run!(2), down.simd_eq(0));
        return (is_upper.select(first, second), is_upper.select(second, third));
    }
    let (mut above, mut below) = (across, across);
    for lane in 0..=last {
        let pixels = &light[rows[lane] as usize * width + columns[lane] as usize..][..width + 2];
        above[lane] = u32::from(pixels[0]) | u32::from(pixels[1]) << 16;
        below[lane] = u32::from(pixels[width]) | u32::from(pixels[width + 1]) << 16;
    }
    (above, below)
}
