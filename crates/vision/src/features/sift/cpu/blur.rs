//! Gaussian blurs of rows that pass through a ring.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x16};

use crate::runtime::simd::prefetch_line;

pub const LANES: usize = 16;
/// The rows that are blurred at a time. They share what is read.
pub const ROWS: usize = 4;

/// A vector that does not straddle two cache lines.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Line(pub [f32; LANES]);

/// The latest rows of a layer.
#[derive(Default)]
pub struct Ring {
    pub lines: Vec<Line>,
    rows: isize,
    /// In lines.
    stride: usize,
}

impl Ring {
    pub fn reshape(&mut self, rows: usize, stride: usize) {
        (self.rows, self.stride) = (rows as isize, stride);
        self.lines.resize(self.lines.len().max(rows * stride), Line::zeroed());
    }

    /// The index of the first line of a row.
    #[inline(always)]
    pub fn start(&self, y: isize) -> usize {
        (y as i32).rem_euclid(self.rows as i32) as usize * self.stride
    }

    /// Sets `starts` to the indexes of the first samples of `count` rows from `top` on.
    #[inline(always)]
    fn list_starts(&self, top: isize, count: usize, starts: &mut Vec<usize>) {
        let (mut start, end) = (self.start(top), self.rows as usize * self.stride);
        starts.resize(count, 0);
        for each in starts {
            *each = start * LANES;
            start = if start + self.stride == end { 0 } else { start + self.stride };
        }
    }

    #[inline(always)]
    pub fn row(&self, y: isize) -> &[f32] {
        bytemuck::cast_slice(&self.lines[self.start(y)..][..self.stride])
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: isize) -> &mut [f32] {
        let start = self.start(y);
        bytemuck::cast_slice_mut(&mut self.lines[start..][..self.stride])
    }
}

/// Rows that have left the cache and are soon needed, each from where the ring's first column would be.
#[derive(Clone, Copy)]
pub struct ColdRows {
    pub levels: [[*const f32; ROWS]; 2],
    pub kept: [*const u16; ROWS],
}

impl ColdRows {
    /// Starts to fetch a share of what lies at column `x`: each row has its turn once in a cache line.
    #[inline(always)]
    fn prefetch<S: Simd>(&self, x: usize) {
        let (vector, vectors) = (x / S::f32s::LEN, LANES / S::f32s::LEN);
        let (levels, kept) = (2 * ROWS / vectors, ROWS.div_ceil(2 * vectors));
        for turn in 0..levels {
            prefetch_line(self.levels.as_flattened()[(vector * levels + turn) % (2 * ROWS)].wrapping_add(x));
        }
        (0..kept).for_each(|turn| prefetch_line(self.kept[(vector * kept + turn) % ROWS].wrapping_add(x)));
    }
}

#[derive(Default)]
pub struct Blur {
    /// The rows, blurred downwards only.
    halfway: Vec<Line>,
    /// Those of the rows that are read, from the top down.
    starts: Vec<usize>,
}

impl Blur {
    /// Sets [`ROWS`] rows of `to` from `y` on, in the second range of `lines`, from the first range of `from`.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        taps: &[f32],
        rings: (&Ring, &mut Ring, &ColdRows),
        y: isize,
        lines: [Range<usize>; 2],
    ) {
        // The blurs of the default options get loops of a known length, which are unrolled. Narrow vectors gain too little.
        if const { S::f32s::LEN < 8 } {
            return self.run_with(simd, taps, rings, y, lines);
        }
        match taps.len() {
            6 => self.run_with(simd, &taps[..6], rings, y, lines),
            7 => self.run_with(simd, &taps[..7], rings, y, lines),
            9 => self.run_with(simd, &taps[..9], rings, y, lines),
            11 => self.run_with(simd, &taps[..11], rings, y, lines),
            _ => self.run_with(simd, taps, rings, y, lines),
        }
    }

    /// The three by three samples around column `x` of row `y`, as [`run`](Self::run) would make them.
    #[inline(always)]
    pub fn patch<S: Simd>(&mut self, simd: S, taps: &[f32], from: &Ring, x: usize, y: isize) -> [[f32; 4]; 3] {
        let (left, radius) = (x - taps.len(), taps.len() - 1);
        let (first, lines) = (left / LANES, (left % LANES + 2 * radius + 4).div_ceil(LANES));
        self.down(simd, taps, from, y - 1, first..first + lines, None);
        let mut patch = [[0.0; 4]; 3];
        for (sums, row) in patch.iter_mut().zip(self.halfway.chunks(from.stride)) {
            let reach = &bytemuck::cast_slice::<_, f32>(row)[left..][..4 + 2 * radius];
            let mut sum = f32x4::from_slice(simd, &reach[radius..][..4]) * taps[0];
            for (far, &tap) in (1..).zip(&taps[1..]) {
                let left = f32x4::from_slice(simd, &reach[radius - far..][..4]);
                sum = (left + f32x4::from_slice(simd, &reach[radius + far..][..4])).mul_add_precise(tap, sum);
            }
            *sums = sum.to_array();
        }
        patch
    }

    #[inline(always)]
    fn run_with<S: Simd>(
        &mut self,
        simd: S,
        taps: &[f32],
        (from, to, cold): (&Ring, &mut Ring, &ColdRows),
        y: isize,
        [read, written]: [Range<usize>; 2],
    ) {
        self.down(simd, taps, from, y, read, Some(cold));
        for (y, row) in (y..).zip(self.halfway.chunks(from.stride)) {
            let (start, row): (_, &[f32]) = (to.start(y), bytemuck::cast_slice(row));
            let (row, to) = (&row[LANES * written.start + 1 - taps.len()..], &mut to.lines[start..][written.clone()]);
            across(simd, taps, row, to);
        }
    }

    /// Fills these `lines` of `self.halfway` for the rows from `y` on. It takes one native vector at a time, so that
    /// the rows above and below stay in registers.
    ///
    /// That leaves memory idle, so the same lines of the `cold` rows are fetched meanwhile.
    #[inline(always)]
    fn down<S: Simd>(
        &mut self,
        simd: S,
        taps: &[f32],
        from: &Ring,
        y: isize,
        lines: Range<usize>,
        cold: Option<&ColdRows>,
    ) {
        let (radius, width) = (taps.len() - 1, S::f32s::LEN);
        from.list_starts(y - radius as isize, 2 * radius + ROWS, &mut self.starts);
        self.halfway.resize(ROWS * from.stride, Line::zeroed());
        let (starts, samples): (_, &[f32]) = (&self.starts[..2 * radius + ROWS], bytemuck::cast_slice(&from.lines));
        assert!(lines.end <= from.stride && starts.iter().all(|start| start + LANES * lines.end <= samples.len()));
        let (targets, stride) = (self.halfway.as_mut_ptr().cast::<f32>(), LANES * from.stride);
        for x in (LANES * lines.start..LANES * lines.end).step_by(width) {
            if let Some(cold) = cold {
                cold.prefetch::<S>(x);
            }
            // Hidden from the compiler, which would otherwise keep an address for each row and run out of registers.
            let column = std::hint::black_box(samples.as_ptr().wrapping_add(x));
            // SAFETY: every row was just checked to be long enough.
            let row = |row: usize| unsafe { std::slice::from_raw_parts(column.add(starts[row]), S::f32s::LEN) };
            let mut above = [S::f32s::splat(simd, 0.0); ROWS];
            let mut sums = above;
            for index in 0..ROWS {
                above[index] = S::f32s::from_slice(simd, row(radius + index));
                sums[index] = above[index] * taps[0];
            }
            let mut below = above;
            for (far, &tap) in (1..).zip(&taps[1..]) {
                above = [S::f32s::from_slice(simd, row(radius - far)), above[0], above[1], above[2]];
                below = [below[1], below[2], below[3], S::f32s::from_slice(simd, row(radius + ROWS - 1 + far))];
                for index in 0..ROWS {
                    sums[index] = (above[index] + below[index]).mul_add_precise(tap, sums[index]);
                }
            }
            for (index, sum) in sums.iter().enumerate() {
                // SAFETY: `halfway` has this many rows, each as long as the ring's.
                sum.store_slice(unsafe {
                    std::slice::from_raw_parts_mut(targets.add(index * stride + x), S::f32s::LEN)
                });
            }
        }
    }
}

/// `row` starts a radius before `to`.
#[inline(always)]
fn across<S: Simd>(simd: S, taps: &[f32], row: &[f32], to: &mut [Line]) {
    let radius = taps.len() - 1;
    for (x, line) in to.iter_mut().enumerate() {
        let reach = &row[LANES * x..][..LANES + 2 * radius];
        let mut sum = f32x16::from_slice(simd, &reach[radius..][..LANES]) * taps[0];
        for (far, &tap) in (1..).zip(&taps[1..]) {
            let left = f32x16::from_slice(simd, &reach[radius - far..][..LANES]);
            sum = (left + f32x16::from_slice(simd, &reach[radius + far..][..LANES])).mul_add_precise(tap, sum);
        }
        sum.store_slice(&mut line.0);
    }
}
