//! Short lists that go to a GPU and come back in every round.

use bytemuck::Pod;
use kestrel_gpu::{Buffer, Gpu, Readback, Stream};

use crate::Result;

/// The results of a kernel, on the device and where they land.
pub struct Results<T> {
    pub buffer: Buffer<T>,
    landed: Readback<T>,
}

impl<T: Pod> Results<T> {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { buffer: gpu.buffer(0)?, landed: Readback::default() })
    }

    /// Leaves room to grow.
    pub fn reserve(&mut self, len: usize) -> Result<()> {
        Ok(self.buffer.reserve(len.next_power_of_two())?)
    }

    pub fn download(&mut self, stream: &mut Stream, len: usize) -> Result<()> {
        Ok(stream.download(&self.buffer, 0..len, &mut self.landed)?)
    }

    pub fn copy_to(&self, values: &mut Vec<T>) -> Result<()> {
        values.clear();
        values.extend_from_slice(self.landed.values()?);
        Ok(())
    }
}

/// Uploads a list whose length varies, leaving it room to grow.
pub fn upload_list<T: Pod>(stream: &mut Stream, buffer: &mut Buffer<T>, values: &[T]) -> Result<()> {
    buffer.reserve(values.len().next_power_of_two())?;
    Ok(stream.upload_at(buffer, 0, values)?)
}
