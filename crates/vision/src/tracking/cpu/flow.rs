//! Pyramidal Lucas-Kanade, with one 8x8 window in two vectors. The twin of `gpu/flow.cl`.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, u8x64, u16x32, u64x8};

use super::super::engine::{
    DAMPING, FLOW_WINDOW, FlowPoint, MAX_FLOW_STEPS, MAX_STEP, PointMotion, SETTLED_STEP, SUBPIXELS,
};
use super::pyramid::{BORDER, FlowPlane, FlowPyramid};
use crate::runtime::simd;

const PIXELS: i32 = (FLOW_WINDOW * FLOW_WINDOW) as i32;

#[derive(Clone, Copy)]
struct FlowWindow<S: Simd>([i16x32<S>; 2]);

/// Applies an expression to both halves of some windows.
macro_rules! each_half {
    (|$($window:ident),+| $value:expr) => {
        FlowWindow([{ $(let $window = $window.0[0];)+ $value }, { $(let $window = $window.0[1];)+ $value }])
    };
}

impl<S: Simd> FlowWindow<S> {
    #[inline(always)]
    fn load(simd: S, plane: &FlowPlane, start: usize) -> Self {
        let pixels = &plane.pixels[start..][..(FLOW_WINDOW - 1) * plane.stride + FLOW_WINDOW];
        let rows = u64x8::from_fn(
            simd,
            // SAFETY: the slice ends with the last of the eight rows.
            #[inline(always)]
            |row| unsafe { pixels.as_ptr().add(row * plane.stride).cast::<u64>().read_unaligned() },
        );
        let (upper, lower) = rows.bitcast::<u8x64<S>>().widen();
        Self([upper.bitcast(), lower.bitcast()])
    }

    #[inline(always)]
    fn dot(self, other: Self) -> i32 {
        (self.0[0].pairwise_dot_product(other.0[0]) + self.0[1].pairwise_dot_product(other.0[1])).reduce_sum()
    }

    #[inline(always)]
    fn sum(self, simd: S) -> i32 {
        self.dot(Self([i16x32::splat(simd, 1); 2]))
    }
}

/// The index of the first pixel of the window around a corner. Far outside, all windows are alike.
#[inline(always)]
fn window_start(plane: &FlowPlane, [x, y]: [i32; 2]) -> usize {
    let first = |corner: i32, side: usize| {
        ((corner - FLOW_WINDOW as i32 / 2).clamp(1 - BORDER as i32, side as i32) + BORDER as i32) as usize
    };
    first(y, plane.size.height) * plane.stride + first(x, plane.size.width)
}

/// The window around `corner` moved by `motion`, in 32nds of a grey level.
#[inline(always)]
fn moved_window<S: Simd>(simd: S, plane: &FlowPlane, corner: [i32; 2], motion: [i32; 2]) -> FlowWindow<S> {
    let start = window_start(plane, [corner[0] + (motion[0] >> 8), corner[1] + (motion[1] >> 8)]);
    let (across, down) = (motion[0] & 255, motion[1] & 255);
    let both = (across * down + 128) >> 8;
    let (a, b) = (FlowWindow::load(simd, plane, start), FlowWindow::load(simd, plane, start + 1));
    let (c, d) =
        (FlowWindow::load(simd, plane, start + plane.stride), FlowWindow::load(simd, plane, start + plane.stride + 1));
    let weights = [(256 - across - down + both) as i16, (across - both) as i16, (down - both) as i16, both as i16];
    each_half!(|a, b, c, d| {
        let blend = a * weights[0] + b * weights[1] + c * weights[2] + d * weights[3] + 4;
        (blend.bitcast::<u16x32<S>>() >> 3).bitcast()
    })
}

/// Sobel's gradients, which are 8 times the slope.
#[inline(always)]
fn gradients<S: Simd>(simd: S, plane: &FlowPlane, start: usize) -> (FlowWindow<S>, FlowWindow<S>) {
    let (above, below) = (start - plane.stride, start + plane.stride);
    let (nw, ne) = (FlowWindow::load(simd, plane, above - 1), FlowWindow::load(simd, plane, above + 1));
    let (sw, se) = (FlowWindow::load(simd, plane, below - 1), FlowWindow::load(simd, plane, below + 1));
    let (west, east) = (FlowWindow::load(simd, plane, start - 1), FlowWindow::load(simd, plane, start + 1));
    let (north, south) = (FlowWindow::load(simd, plane, above), FlowWindow::load(simd, plane, below));
    (
        each_half!(|nw, ne, sw, se, west, east| ne - nw + se - sw + ((east - west) << 1)),
        each_half!(|nw, ne, sw, se, north, south| sw - nw + se - ne + ((south - north) << 1)),
    )
}

#[inline(always)]
fn corner_on(level: i32, [x, y]: [i32; 2]) -> [i32; 2] {
    [(x + (1 << level >> 1)) >> level, (y + (1 << level >> 1)) >> level]
}

/// The motion of `point`, in subpixels of its finest level.
#[inline(always)]
fn motion_of<S: Simd>(simd: S, from: &FlowPyramid, to: &FlowPyramid, point: &FlowPoint) -> [i32; 2] {
    let mut motion = [0, 0];
    for level in (point.finest..=point.coarsest).rev() {
        let (from, to) = (&from.planes[level as usize], &to.planes[level as usize]);
        let corner = corner_on(level, point.position);
        let start = window_start(from, corner);
        let (template, (slope_x, slope_y)) = (FlowWindow::load(simd, from, start), gradients(simd, from, start));
        // Taking out most of the mean gradient makes the match nearly blind to a change of brightness.
        let (mean_x, mean_y) =
            ((slope_x.sum(simd) * 3 / (4 * PIXELS)) as i16, (slope_y.sum(simd) * 3 / (4 * PIXELS)) as i16);
        let (weight_x, weight_y) = (each_half!(|slope_x| slope_x - mean_x), each_half!(|slope_y| slope_y - mean_y));
        let (xx, yy) = ((weight_x.dot(slope_x) + DAMPING) as f32, (weight_y.dot(slope_y) + DAMPING) as f32);
        let xy = weight_x.dot(slope_y) as f32;
        let gain = (SUBPIXELS / 4) as f32 / (xx * yy - xy * xy).max(1.0);
        let settled = if level == point.finest { SETTLED_STEP } else { 4 * SETTLED_STEP };
        motion = [2 * motion[0], 2 * motion[1]];
        for _ in 0..MAX_FLOW_STEPS {
            let moved = moved_window(simd, to, corner, motion);
            let error = each_half!(|template, moved| (template << 5) - moved);
            let (along_x, along_y) = (error.dot(weight_x) as f32, error.dot(weight_y) as f32);
            let step_x = ((yy * along_x - xy * along_y) * gain).clamp(-MAX_STEP, MAX_STEP) as i32;
            let step_y = ((xx * along_y - xy * along_x) * gain).clamp(-MAX_STEP, MAX_STEP) as i32;
            motion = [motion[0] + step_x, motion[1] + step_y];
            if step_x.abs() + step_y.abs() <= settled {
                break;
            }
        }
    }
    motion
}

#[inline(always)]
fn correlation<S: Simd>(simd: S, from: &FlowPlane, to: &FlowPlane, corner: [i32; 2], motion: [i32; 2]) -> f32 {
    let (before, moved) =
        (FlowWindow::load(simd, from, window_start(from, corner)), moved_window(simd, to, corner, motion));
    let after = each_half!(|moved| (moved + 8) >> 4);
    let (sum_before, sum_after) = (before.sum(simd), after.sum(simd));
    let covariance = PIXELS * before.dot(after) - sum_before * sum_after;
    let spread_before = PIXELS * before.dot(before) - sum_before * sum_before;
    let spread_after = PIXELS * after.dot(after) - sum_after * sum_after;
    covariance as f32 / (spread_before as f32 * spread_after as f32).max(1.0).sqrt()
}

pub fn follow(previous: &FlowPyramid, current: &FlowPyramid, points: &[FlowPoint], motions: &mut [PointMotion]) {
    dispatch!(simd::level(), simd => {
        for (point, motion) in points.iter().zip(motions) {
            let (level, corner) = (point.finest as usize, corner_on(point.finest, point.position));
            let found = motion_of(simd, previous, current, point);
            let forward = found.map(|length| length << level);
            let position = [0, 1].map(|axis| point.position[axis] + ((forward[axis] + SUBPIXELS / 2) >> 8));
            let back = FlowPoint { position, ..*point };
            *motion = PointMotion {
                forward,
                backward: motion_of(simd, current, previous, &back).map(|length| length << level),
                correlation: correlation(simd, &previous.planes[level], &current.planes[level], corner, found),
            };
        }
    });
}
