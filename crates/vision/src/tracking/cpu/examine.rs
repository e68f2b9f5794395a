//! Reading patches, with their leaves and their nearest neighbours. The twin of `gpu/examine.cl`.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, i32x16, u8x64};

use super::super::model::{Appearance, AppearanceTables, MAX_POSITIVES, SHAPES, shape_offsets};
use super::super::patch::{CELLS, Moments, PATCH_BYTES, PATCH_LENGTH, PLACES, PatchProbe, PatchSample, SIDE, TAPER};
use super::scan::between;
use crate::geometry::Size;
use crate::pixels::Integral;
use crate::runtime::simd;

const CORNERS: usize = SIDE + 1;

pub fn examine(
    integral: &Integral,
    frame: Size,
    models: &[Appearance],
    probes: &[PatchProbe],
    samples: &mut [PatchSample],
) {
    dispatch!(simd::level(), simd => {
        for (probe, sample) in probes.iter().zip(samples) {
            let tables = &models[probe.model as usize].tables;
            let mut cells = [0; CELLS];
            read_cells(integral, frame, probe, &mut cells);
            sample.spread = Moments::of(&cells).1;
            if probe.wants & PatchProbe::LEAVES != 0 {
                find_leaves(tables, &cells, sample);
            }
            if probe.wants & PatchProbe::POSITIVES != 0 {
                normalise(&cells, &mut sample.patch);
                find_neighbours(simd, tables, probe.wants, sample);
            }
        }
    });
}

/// 256 times the sum of all that is above and to the left of a point given in sixteenths of a pixel.
#[inline(always)]
fn sum_before(integral: &Integral, x: i32, y: i32) -> u32 {
    let (values, across, down) = (integral.values(), x as u32 & 15, y as u32 & 15);
    let upper = (y >> 4) as usize * integral.stride() + (x >> 4) as usize;
    let lower = upper + usize::from(down != 0) * integral.stride();
    let along = |start: usize| between(values[start], values[start + usize::from(across != 0)], across);
    between(along(upper), along(lower), down)
}

/// A cell that sticks out of the frame is moved inside.
#[inline(always)]
fn read_cells(integral: &Integral, frame: Size, probe: &PatchProbe, cells: &mut [u8; CELLS]) {
    let PatchProbe { x, y, cell_width: width, cell_height: height, shear_x, shear_y, .. } = *probe;
    let (last_x, last_y) = (frame.width as i32 * 16 - width, frame.height as i32 * 16 - height);
    let mut totals = [0_u32; CELLS];
    let total = |nw: u32, ne: u32, sw: u32, se: u32| se.wrapping_sub(sw).wrapping_sub(ne).wrapping_add(nw);
    if (shear_x, shear_y) == (0, 0) && x.min(y) >= 0 && x + 15 * width <= last_x && y + 15 * height <= last_y {
        // Neighbouring cells share their corners.
        let mut corners = [[0; CORNERS]; CORNERS];
        let stride = integral.stride();
        let edges: [i32; CORNERS] = std::array::from_fn(|column| x + column as i32 * width);
        for (row, corners) in (0..).zip(&mut corners) {
            let (top, down) = (((y + row * height) >> 4) as usize, (y + row * height) as u32 & 15);
            let upper = &integral.values()[top * stride..][..stride];
            let lower = &integral.values()[(top + usize::from(down != 0)) * stride..][..stride];
            for (corner, &edge) in corners.iter_mut().zip(&edges) {
                let (left, right) =
                    (((edge >> 4) as usize).min(stride - 1), (((edge + 15) >> 4) as usize).min(stride - 1));
                let (across, [nw, ne, sw, se]) =
                    (edge as u32 & 15, [upper[left], upper[right], lower[left], lower[right]]);
                *corner = between(between(nw, ne, across), between(sw, se, across), down);
            }
        }
        for (totals, rows) in totals.chunks_exact_mut(SIDE).zip(corners.windows(2)) {
            for column in 0..SIDE {
                totals[column] = total(rows[0][column], rows[0][column + 1], rows[1][column], rows[1][column + 1]);
            }
        }
    } else {
        for (cell, sum) in (0..).zip(&mut totals) {
            let (column, row) = (cell % SIDE as i32, cell / SIDE as i32);
            let left = (x + column * width + ((shear_x * (2 * row - 15)) >> 5)).clamp(0, last_x);
            let top = (y + row * height + ((shear_y * (2 * column - 15)) >> 5)).clamp(0, last_y);
            let (right, bottom) = (left + width, top + height);
            let (nw, ne) = (sum_before(integral, left, top), sum_before(integral, right, top));
            *sum = total(nw, ne, sum_before(integral, left, bottom), sum_before(integral, right, bottom));
        }
    }
    for (cell, total) in cells.iter_mut().zip(totals) {
        *cell = whole(total as f32 * probe.scale + 0.5) as u8;
    }
}

#[inline(always)]
fn find_leaves(tables: &AppearanceTables, cells: &[u8; CELLS], sample: &mut PatchSample) {
    let mut sums = [0_i32; CORNERS * CORNERS];
    for (row, cells) in cells.chunks_exact(SIDE).enumerate() {
        let mut in_row = 0;
        for (column, &cell) in cells.iter().enumerate() {
            in_row += i32::from(cell);
            sums[(row + 1) * CORNERS + column + 1] = sums[row * CORNERS + column + 1] + in_row;
        }
    }
    for (leaf, fern) in sample.leaves.iter_mut().zip(&tables.features) {
        for (feature, shape) in fern.iter().zip(SHAPES) {
            let [nw, north, ne, west, east, sw, south, se] =
                shape_offsets(shape, CORNERS).map(|offset| sums[feature.offset(CORNERS) + offset]);
            let (falling, rising) = (se - nw, sw - ne);
            let left_is_brighter = falling + rising < 2 * (south - north);
            let top_is_brighter = falling - rising < 2 * (east - west);
            *leaf = *leaf << 2 | u16::from(left_is_brighter) << 1 | u16::from(top_is_brighter);
        }
    }
}

#[inline(always)]
fn widened<S: Simd>(simd: S, cells: &[u8; PATCH_BYTES]) -> [i16x32<S>; PATCH_BYTES / 32] {
    let mut wide = [i16x32::splat(simd, 0); PATCH_BYTES / 32];
    for (pair, cells) in wide.chunks_exact_mut(2).zip(cells.chunks_exact(64)) {
        let (low, high) = u8x64::from_slice(simd, cells).widen();
        (pair[0], pair[1]) = (low.bitcast(), high.bitcast());
    }
    wide
}

#[inline(always)]
fn find_neighbours<S: Simd>(simd: S, tables: &AppearanceTables, wants: u32, sample: &mut PatchSample) {
    let (cells, own) = (widened(simd, &sample.patch), Moments::of(&sample.patch).0);
    let positives = tables.positives as usize;
    let negatives =
        if wants & PatchProbe::NEIGHBOURS == PatchProbe::NEIGHBOURS { tables.negatives as usize } else { 0 };
    let early = positives.div_ceil(2);
    let mut best = [0.0_f32; 3];
    for (best, patches) in best.iter_mut().zip([0..early, early..positives, MAX_POSITIVES..MAX_POSITIVES + negatives]) {
        for (patch, other) in tables.patches[patches.clone()].iter().zip(&tables.moments[patches]) {
            let mut products = i32x16::splat(simd, 0);
            for (cells, patch) in cells.iter().zip(widened(simd, patch)) {
                products += cells.pairwise_dot_product(patch);
            }
            let covariance =
                (PATCH_BYTES as u32 * products.reduce_sum() as u32).wrapping_sub(own.sum * other.sum) as i32;
            let correlation = covariance as f32 * other.scale * own.scale;
            if correlation > *best {
                *best = correlation;
            }
        }
    }
    (sample.early, sample.positive, sample.negative) = (best[0], best[0].max(best[1]), best[2]);
}

#[inline(always)]
fn normalise(cells: &[u8; CELLS], patch: &mut [u8; PATCH_BYTES]) {
    // By direction and row, with a rim of zeros above and below.
    let mut rises = [[[0_u16; SIDE]; SIDE + 2]; 4];
    let rows = cells.as_chunks::<SIDE>().0;
    for (y, row) in rows.iter().enumerate() {
        let (mut left, mut right) = (*row, *row);
        left[1..].copy_from_slice(&row[..SIDE - 1]);
        right[..SIDE - 1].copy_from_slice(&row[1..]);
        let (above, below) = (rows[y.saturating_sub(1)], rows[(y + 1).min(SIDE - 1)]);
        for (rises, (to, from)) in rises.iter_mut().zip([(right, left), (left, right), (below, above), (above, below)])
        {
            for x in 0..SIDE {
                rises[y + 1][x] = to[x].saturating_sub(from[x]).into();
            }
        }
    }
    // Each place pools 4x4 cells by 1, 3, 3, 1. The flat layout lets one long loop do all rows.
    let mut columns = [0_u16; 2 * PATCH_BYTES + 2];
    for (row, sums) in columns[1..].chunks_exact_mut(SIDE).enumerate() {
        let rows = &rises[row / PLACES][2 * (row % PLACES)..][..4];
        for x in 0..SIDE {
            sums[x] = rows[0][x] + 3 * (rows[1][x] + rows[2][x]) + rows[3][x];
        }
    }
    let pairs = columns.as_chunks::<2>().0;
    let (mut roots, mut weights) = ([0_i32; PATCH_BYTES], [0_i32; PATCH_BYTES]);
    for (index, root) in roots.iter_mut().enumerate() {
        let (left, right, x) = (pairs[index], pairs[index + 1], index % PLACES);
        let outer = left[0] * u16::from(x != 0) + right[1] * u16::from(x != PLACES - 1);
        // The root keeps a few strong edges from drowning the rest.
        *root = whole((f32::from(outer + 3 * (left[1] + right[0])) * 256.0).sqrt());
    }
    for (row, weights) in weights.chunks_exact_mut(PLACES).enumerate() {
        weights.copy_from_slice(&TAPER.map(|weight| weight * TAPER[row % PLACES]));
    }
    let (mut weighted, mut total, mut squares) = (0, 0, 0);
    for (root, weight) in roots.iter().zip(&weights) {
        (weighted, total) = (weighted + root * weight, total + weight);
    }
    let mean = weighted / total;
    for (root, weight) in roots.iter_mut().zip(&weights) {
        *root = ((*root - mean) * weight + 128) >> 8;
        squares += *root * *root;
    }
    let scale = PATCH_LENGTH / (squares.max(1) as f32).sqrt();
    for (byte, root) in patch.iter_mut().zip(roots) {
        *byte = whole(root as f32 * scale + 128.5).clamp(0, 255) as u8;
    }
}

/// `as i32` for small values, without the tests for overflow that keep a loop from becoming vectors.
#[inline(always)]
#[allow(clippy::manual_clamp, reason = "`clamp` would let a NaN through")]
fn whole(value: f32) -> i32 {
    // SAFETY: `max` and `min` leave a number that fits, even of a NaN.
    unsafe { value.max(-1e9).min(1e9).to_int_unchecked() }
}
