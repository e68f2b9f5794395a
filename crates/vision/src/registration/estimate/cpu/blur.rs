//! Building a pyramid.

use rayon::prelude::*;

use crate::geometry::Size;
use crate::pixels::ImageView;
use crate::registration::estimate::pyramid::Pyramid;
use crate::runtime::simd::vectorized;

/// Values past the last row that a vector load may touch.
const PADDING: usize = 128;
const PIXELS_PER_TASK: usize = 1 << 16;
/// Columns are blurred this many at a time, so that the sums fit on the stack.
const SPAN: usize = 1024;

/// Fills `pyramid` from `grey`, through `response` if there is one.
pub fn build(pyramid: &mut Pyramid, grey: ImageView, response: Option<&[u16; 256]>, light: &mut Vec<u16>) {
    let size = grey.size();
    let values = pyramid.lay_out(size);
    pyramid.host.resize(values + size.width + PADDING, 0);
    let first = &mut pyramid.host[..size.area()];
    match response {
        None => blur::<u8, 1, 8>(|y| grey.row(y), size, first),
        Some(response) => {
            light.resize(size.area(), 0);
            let rows = light.par_chunks_mut(size.width).with_min_len(1 + PIXELS_PER_TASK / size.width);
            rows.enumerate().for_each(|(y, row)| {
                row.iter_mut().zip(grey.row(y)).for_each(|(light, &value)| *light = response[usize::from(value)]);
            });
            blur::<u16, 1, 0>(|y| &light[y * size.width..][..size.width], size, first);
        }
    }
    for pair in pyramid.levels.windows(2) {
        let (finer, coarser) = pyramid.host.split_at_mut(pair[1].start);
        let (finer, size) = (&finer[pair[0].start..], pair[0].size);
        blur::<u16, 2, 0>(|y| &finer[y * size.width..][..size.width], size, &mut coarser[..pair[1].size.area()]);
    }
}

#[inline(always)]
fn binomial(a: u32, b: u32, c: u32, d: u32, e: u32) -> u32 {
    // Nothing here can overflow; saying so keeps the loops vectorised where overflow is checked.
    a.wrapping_add(e).wrapping_add(b.wrapping_add(c).wrapping_add(d) << 2).wrapping_add(c << 1)
}

/// Blurs the rows of a picture of `size`, keeps every `STEP`th pixel each way, and adds `FRACTION` bits.
fn blur<'a, T: Copy + Into<u32> + 'a, const STEP: usize, const FRACTION: u32>(
    row: impl Fn(usize) -> &'a [T] + Sync,
    size: Size,
    blurred: &mut [u16],
) {
    let width = size.width.div_ceil(STEP);
    let task_rows = 1 + PIXELS_PER_TASK / width;
    let task = |(task, blurred): (usize, &mut [u16])| {
        let mut columns = [0; SPAN + 8];
        vectorized!({
            for (y, blurred) in (task * task_rows..).zip(blurred.chunks_mut(width)) {
                let rows = [0, 1, 2, 3, 4].map(|tap| row((y * STEP + tap).saturating_sub(2).min(size.height - 1)));
                for (left, blurred) in (0..).step_by(SPAN).zip(blurred.chunks_mut(SPAN / STEP)) {
                    sum_columns(rows, left, &mut columns);
                    let taps = [0, 1, 2, 3, 4].map(|tap| &columns[tap..].as_chunks::<STEP>().0[..blurred.len()]);
                    for x in 0..blurred.len() {
                        let sum = binomial(taps[0][x][0], taps[1][x][0], taps[2][x][0], taps[3][x][0], taps[4][x][0]);
                        blurred[x] = ((sum << FRACTION).wrapping_add(128) >> 8) as u16;
                    }
                }
            }
        });
    };
    blurred.par_chunks_mut(task_rows * width).enumerate().for_each(task);
}

/// The vertical blur of the span of columns that starts two before `left`, with the picture's edges repeated.
#[inline(always)]
fn sum_columns<T: Copy + Into<u32>>(rows: [&[T]; 5], left: usize, columns: &mut [u32; SPAN + 8]) {
    let (start, end) = (left.saturating_sub(2), (left + SPAN + 2).min(rows[0].len()));
    let (first, count) = (start + 2 - left, end - start);
    let [a, b, c, d, e] = rows;
    let (a, b, c, d, e) = (&a[start..end], &b[start..end], &c[start..end], &d[start..end], &e[start..end]);
    let sums = &mut columns[first..][..count];
    for x in 0..count {
        sums[x] = binomial(a[x].into(), b[x].into(), c[x].into(), d[x].into(), e[x].into());
    }
    let (west, east) = (sums[0], sums[count - 1]);
    columns[..first].fill(west);
    columns[first + count..][..2].fill(east);
}
