//! Integral images on a GPU.

use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Stream};

use super::IntegralKind;
use crate::Result;
use crate::geometry::Size;
use crate::runtime::seats::Seats;

/// An integral image in device memory, laid out like an [`Integral`].
pub(crate) struct GpuIntegral {
    pub values: Buffer<u32>,
    row_sums: Buffer<u32>,
    kernels: IntegralKernels,
}

impl GpuIntegral {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { values: gpu.buffer(0)?, row_sums: gpu.buffer(0)?, kernels: IntegralKernels::new(gpu, Seats::ONE)? })
    }

    /// Queues the summing of `grey`, a picture of `size` without gaps.
    pub fn fill(&mut self, stream: &mut Stream, grey: &Buffer<u8>, size: Size, kind: IntegralKind) -> Result<()> {
        let Self { values, row_sums, kernels } = self;
        values.reserve(table_length(size))?;
        if kind != IntegralKind::Tilted {
            return kernels.sum(stream, &[(grey, values)], size, kind == IntegralKind::Squares);
        }
        row_sums.reserve(table_length(size))?;
        kernels.sum_rows(stream, &[(grey, row_sums)], size, false)?;
        let (width, height) = (size.width as i32, size.height as i32);
        for step in [-1_i32, 1] {
            let groups = kernels.sum_diagonals.groups_for(size.width + 1 + size.height);
            // SAFETY: both tables have room for a picture of `size`.
            unsafe { stream.launch(&kernels.sum_diagonals, groups, &[row_sums, &width, &height, &step, values]) }?;
        }
        Ok(())
    }
}

/// The words in the integral image of a picture of `size`.
pub(crate) fn table_length(size: Size) -> usize {
    (size.width + 1) * (size.height + 1)
}

/// A grey picture without gaps, and the table for its sums.
type Summed<'a> = (&'a Buffer<u8>, &'a Buffer<u32>);

pub(crate) struct IntegralKernels {
    seats: Seats,
    sum_rows: Kernel,
    sum_columns: Kernel,
    sum_diagonals: Kernel,
}

impl IntegralKernels {
    pub fn new(gpu: &Gpu, seats: Seats) -> Result<Self> {
        let program = gpu.program("integral", &(seats.header() + include_str!("integral.cl")))?;
        Ok(Self {
            seats,
            sum_rows: program.kernel("sum_rows", 256)?,
            sum_columns: program.kernel("sum_columns", 256)?,
            sum_diagonals: program.kernel("sum_diagonals", 256)?,
        })
    }

    /// Queues the upright sums of the pixels of `pictures`, which all have `size`, or of their squares.
    pub fn sum(&self, stream: &mut Stream, pictures: &[Summed], size: Size, squared: bool) -> Result<()> {
        self.sum_rows(stream, pictures, size, squared)?;
        let (columns, rows, mut args) =
            (size.width as i32 + 1, size.height as i32 + 1, self.seats.each(pictures, |it| it.1));
        args.extend::<[&dyn Arg; 2]>([&columns, &rows]);
        // SAFETY: the tables have been checked to hold `size`.
        Ok(unsafe { stream.launch(&self.sum_columns, [(size.width + 1).div_ceil(8), pictures.len(), 1], &args) }?)
    }

    fn sum_rows(&self, stream: &mut Stream, pictures: &[Summed], size: Size, squared: bool) -> Result<()> {
        let fits = |(grey, table): &Summed| grey.capacity() >= size.area() && table.capacity() >= table_length(size);
        assert!(pictures.iter().all(fits));
        let (width, squared) = (size.width as i32, i32::from(squared));
        let mut args = [self.seats.each(pictures, |it| it.0), self.seats.each(pictures, |it| it.1)].concat();
        args.extend::<[&dyn Arg; 2]>([&width, &squared]);
        // SAFETY: the pictures and the tables hold `size`.
        Ok(unsafe { stream.launch(&self.sum_rows, [size.height + 1, pictures.len(), 1], &args) }?)
    }
}
