//! Integral images on a GPU.

use kestrel_gpu::{Buffer, Gpu, Kernel, Stream};

use super::IntegralKind;
use crate::Result;
use crate::geometry::Size;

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
