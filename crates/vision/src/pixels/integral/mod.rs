//! Integral images: the sum over any box in four reads.

use std::fmt;
use std::time::Instant;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16};
use kestrel_gpu::{Buffer, Gpu, Kernel, Stream};
use rayon::prelude::*;

use super::{CpuGrey, GpuGrey, ImageView, Input};
use crate::geometry::{Rect, Size};
use crate::simd::{self, vectorized};
use crate::{Device, Result, Timings};

/// A table smaller than this is filled sooner than other threads wake.
const PIXELS_PER_THREAD: usize = 1 << 19;

/// What entry `(X, Y)` of an [`Integral`] adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IntegralKind {
    /// The pixels with `x < X` and `y < Y`.
    Sum,
    /// The squares of those pixels.
    Squares,
    /// The triangle that opens upwards at 45 degrees from pixel `(X - 1, Y - 1)`.
    Tilted,
}

/// A table of `(width + 1) x (height + 1)` sums of grey pixels. Sums wrap at 2³², which differences undo.
#[derive(Default)]
pub struct Integral {
    size: Size,
    values: Vec<u32>,
    timings: Timings,
    /// Kept for the next [`Self::update`].
    gpu: Option<Box<(Stream, GpuGrey, GpuIntegral)>>,
}

impl Clone for Integral {
    fn clone(&self) -> Self {
        Self { size: self.size, values: self.values.clone(), ..Self::default() }
    }
}

impl PartialEq for Integral {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.values == other.values
    }
}

impl fmt::Debug for Integral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "integral of a {} picture", self.size)
    }
}

impl Integral {
    /// Sums the grey of `picture`.
    pub fn new<'a>(picture: impl Into<Input<'a>>, kind: IntegralKind, device: &Device) -> Result<Self> {
        let mut integral = Self::default();
        integral.update(picture, kind, device)?;
        Ok(integral)
    }

    /// Like [`Self::new`], in this table's memory.
    pub fn update<'a>(&mut self, picture: impl Into<Input<'a>>, kind: IntegralKind, device: &Device) -> Result<()> {
        let (picture, start) = (picture.into(), Instant::now());
        let Some(gpu) = device.gpu_for(0) else {
            self.fill(CpuGrey::default().load(picture)?, kind);
            self.timings = Timings::on_cpu(start.elapsed());
            return Ok(());
        };
        let mut worker = match self.gpu.take() {
            Some(worker) if worker.0.gpu().info().id() == gpu.info().id() => worker,
            _ => Box::new((gpu.stream()?, GpuGrey::new(&gpu)?, GpuIntegral::new(&gpu)?)),
        };
        let (stream, grey, table) = &mut *worker;
        grey.load(stream, picture)?;
        table.fill(stream, &grey.pixels, picture.size(), kind)?;
        self.set_size(picture.size());
        stream.read_into(&table.values, 0, &mut self.values)?;
        (self.timings, self.gpu) = (Timings::on_gpu(stream), Some(worker));
        Ok(())
    }

    /// Where the table was last made, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }

    /// Entries in a row: one more than the picture's width.
    pub fn stride(&self) -> usize {
        self.size.width + 1
    }

    /// The entries, row by row.
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// The sum over the part of `rect` that is in the picture, for a table that is not tilted.
    pub fn box_sum(&self, rect: Rect) -> u32 {
        let Some(rect) = rect.clipped_to(self.size) else { return 0 };
        let at = |x: i32, y: i32| self.values[y as usize * self.stride() + x as usize];
        let row = |y| at(rect.right(), y).wrapping_sub(at(rect.x, y));
        row(rect.bottom()).wrapping_sub(row(rect.y))
    }

    fn set_size(&mut self, size: Size) {
        self.size = size;
        self.values.resize((size.width + 1) * (size.height + 1), 0);
    }

    /// The CPU path, for a grey view.
    pub(crate) fn fill(&mut self, grey: ImageView, kind: IntegralKind) {
        self.set_size(grey.size());
        let stride = self.stride();
        self.values[..stride].fill(0);
        match kind {
            IntegralKind::Sum => fill_upright::<false>(grey, &mut self.values[stride..]),
            IntegralKind::Squares => fill_upright::<true>(grey, &mut self.values[stride..]),
            IntegralKind::Tilted => fill_tilted(grey, &mut self.values[stride..]),
        }
    }
}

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
fn fill_upright<const SQUARED: bool>(grey: ImageView, rows: &mut [u32]) {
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
fn fill_tilted(grey: ImageView, rows: &mut [u32]) {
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

/// An integral image in device memory, laid out like an [`Integral`].
pub(crate) struct GpuIntegral {
    pub values: Buffer<u32>,
    row_sums: Buffer<u32>,
    sum_rows: Kernel,
    sum_columns: Kernel,
    sum_diagonals: Kernel,
}

impl GpuIntegral {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let program = gpu.program("integral", include_str!("integral.cl"))?;
        Ok(Self {
            values: gpu.buffer(0)?,
            row_sums: gpu.buffer(0)?,
            sum_rows: program.kernel("sum_rows", 256)?,
            sum_columns: program.kernel("sum_columns", 256)?,
            sum_diagonals: program.kernel("sum_diagonals", 256)?,
        })
    }

    /// Queues the summing of `grey`, a picture of `size` without gaps.
    pub fn fill(&mut self, stream: &mut Stream, grey: &Buffer<u8>, size: Size, kind: IntegralKind) -> Result<()> {
        assert!(grey.capacity() >= size.area());
        let (columns, rows) = (size.width + 1, size.height + 1);
        let (width, height, squared) =
            (size.width as i32, size.height as i32, i32::from(kind == IntegralKind::Squares));
        self.values.reserve(columns * rows)?;
        if kind == IntegralKind::Tilted {
            self.row_sums.reserve(columns * rows)?;
        }
        // SAFETY: the picture and the tables in use have been checked to hold `size`.
        unsafe {
            if kind == IntegralKind::Tilted {
                stream.launch(&self.sum_rows, [rows, 1, 1], &[grey, &width, &squared, &self.row_sums])?;
                for step in [-1_i32, 1] {
                    let groups = self.sum_diagonals.groups_for(columns + size.height);
                    stream.launch(
                        &self.sum_diagonals,
                        groups,
                        &[&self.row_sums, &width, &height, &step, &self.values],
                    )?;
                }
            } else {
                stream.launch(&self.sum_rows, [rows, 1, 1], &[grey, &width, &squared, &self.values])?;
                stream.launch(
                    &self.sum_columns,
                    [columns.div_ceil(8), 1, 1],
                    &[&self.values, &(width + 1), &(height + 1)],
                )?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pixels::{Image, PixelFormat};
    use crate::testing::{AWKWARD_SIZES, devices, noise};

    fn by_definition(image: &Image, kind: IntegralKind, column: usize, row: usize) -> u32 {
        let pixels = (0..row).flat_map(|y| (0..image.width()).map(move |x| (x, y, image.view().row(y)[x])));
        let terms = pixels.map(|(x, y, pixel)| match kind {
            IntegralKind::Sum if x < column => term::<false>(pixel),
            IntegralKind::Squares if x < column => term::<true>(pixel),
            IntegralKind::Tilted if (x + 1).abs_diff(column) < row - y => term::<false>(pixel),
            _ => 0,
        });
        terms.fold(0, u32::wrapping_add)
    }

    #[test]
    fn tables_follow_their_definitions_on_every_device() {
        let mut random = fastrand::Rng::with_seed(1);
        for (width, height) in AWKWARD_SIZES.into_iter().chain([(1200, 901)]) {
            let image = noise(width, height, PixelFormat::Grey, 2);
            for kind in [IntegralKind::Sum, IntegralKind::Squares, IntegralKind::Tilted] {
                let tables: Vec<_> =
                    devices().iter().map(|device| Integral::new(&image, kind, device).unwrap()).collect();
                assert!(tables.iter().all(|table| *table == tables[0]), "{kind:?} of {image:?}");
                let samples = (0..12).map(|_| (random.usize(0..=width), random.usize(0..=height)));
                for (x, y) in samples.chain([(0, height), (width, height), (width, 0)]) {
                    assert_eq!(
                        tables[0].values()[y * (width + 1) + x],
                        by_definition(&image, kind, x, y),
                        "{kind:?} {x},{y}"
                    );
                }
            }
        }
    }

    #[test]
    fn box_sums_are_clipped_to_the_picture() {
        let image = Image::new(3, 2, PixelFormat::Grey, vec![1, 2, 3, 4, 5, 6]).unwrap();
        let table = Integral::new(&image, IntegralKind::Sum, &Device::cpu()).unwrap();
        assert_eq!([Rect::new(1, -1, 9, 9), Rect::new(5, 5, 1, 1)].map(|rect| table.box_sum(rect)), [16, 0]);
    }
}
