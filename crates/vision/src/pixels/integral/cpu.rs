//! Integral images with vectors and threads.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16};
use rayon::prelude::*;

use crate::geometry::Size;
use crate::pixels::ImageView;
use crate::runtime::simd::{self, vectorized};

/// A table smaller than this is filled sooner than other threads wake.
const PIXELS_PER_THREAD: usize = 1 << 19;

/// The running sums of the 16 lanes.
#[inline(always)]
pub(crate) fn running_sums<S: Simd>(mut values: u32x16<S>) -> u32x16<S> {
    values += values.shift_elements_right::<1>(0);
    values += values.shift_elements_right::<2>(0);
    values += values.shift_elements_right::<4>(0);
    values + values.shift_elements_right::<8>(0)
}

#[inline(always)]
fn term<const SQUARED: bool>(pixel: u8) -> u32 {
    if SQUARED { u32::from(pixel) * u32::from(pixel) } else { pixel.into() }
}

/// Sets `row[x + 1]` to `above[x + 1]` plus the sum of `pixels[..=x]`.
#[inline(always)]
fn sum_row<S: Simd, const SQUARED: bool>(simd: S, pixels: &[u8], above: &[u32], row: &mut [u32]) {
    row[0] = 0;
    let ((pixels, last_pixels), (above, last_above)) = (pixels.as_chunks::<16>(), above[1..].as_chunks::<16>());
    let (row, last_entries) = row[1..].as_chunks_mut::<16>();
    let mut carried = u32x16::splat(simd, 0);
    for ((pixels, above), entries) in pixels.iter().zip(above).zip(row) {
        let sums = running_sums(u32x16::from_fn(
            simd,
            #[inline(always)]
            |lane| term::<SQUARED>(pixels[lane]),
        ));
        (sums + carried + u32x16::from_slice(simd, above)).store_slice(entries);
        carried += u32x16::splat(simd, sums[15]);
    }
    let mut sum = carried[0];
    for ((&pixel, above), entry) in last_pixels.iter().zip(last_above).zip(last_entries) {
        sum = sum.wrapping_add(term::<SQUARED>(pixel));
        *entry = sum.wrapping_add(*above);
    }
}

/// Each thread takes a band of rows. It learns the row above its band from the column sums of the bands before.
pub fn fill_upright<const SQUARED: bool>(grey: ImageView, rows: &mut [u32]) {
    let bands = (grey.size().area() / PIXELS_PER_THREAD).clamp(1, rayon::current_num_threads());
    let (stride, band_rows) = (grey.width() + 1, grey.height().div_ceil(bands));
    let column_sums = |band: usize| {
        let mut sums = vec![0_u32; grey.width()];
        vectorized!({
            for row in grey.rows().skip(band * band_rows).take(band_rows) {
                for (sum, &pixel) in sums.iter_mut().zip(row) {
                    *sum = sum.wrapping_add(term::<SQUARED>(pixel));
                }
            }
        });
        sums
    };
    let column_sums: Vec<_> = (0..bands - 1).into_par_iter().map(column_sums).collect();
    rows.par_chunks_mut(band_rows * stride).enumerate().for_each(|(band, rows)| {
        let mut first_above = vec![0_u32; stride];
        for x in 0..if band > 0 { grey.width() } else { 0 } {
            first_above[x + 1] = column_sums[..band].iter().fold(first_above[x], |sum, band| sum.wrapping_add(band[x]));
        }
        dispatch!(simd::level(), simd => {
            let mut above = &first_above[..];
            for (y, row) in (band * band_rows..).zip(rows.chunks_mut(stride)) {
                sum_row::<_, SQUARED>(simd, grey.row(y), above, row);
                above = row;
            }
        });
    });
}

/// A triangle is the row sums up to its right edge less those up to its left edge, each gathered along a diagonal.
pub fn fill_tilted(grey: ImageView, rows: &mut [u32]) {
    let Size { width, height } = grey.size();
    let (zeros, mut row_sums) = (vec![0; width + 1], vec![0; width + 1]);
    let (mut right_edges, mut left_edges) = (vec![0_u32; width + height + 1], vec![0_u32; width + height + 1]);
    dispatch!(simd::level(), simd => {
        for (y, row) in rows.chunks_mut(width + 1).enumerate() {
            sum_row::<_, false>(simd, grey.row(y), &zeros, &mut row_sums);
            let (right, left) = (&mut right_edges[y..][..width + 2], &mut left_edges[height - y..][..width + 1]);
            for (edge, sum) in right.iter_mut().zip(&row_sums) {
                *edge = edge.wrapping_add(*sum);
            }
            right[width + 1] = right[width];
            for (edge, sum) in left[1..].iter_mut().zip(&row_sums) {
                *edge = edge.wrapping_add(*sum);
            }
            for ((entry, right), left) in row.iter_mut().zip(&*right).zip(&*left) {
                *entry = right.wrapping_sub(*left);
            }
        }
    });
}
