//! Device buffers and page-locked host memory.

use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bytemuck::Pod;

use crate::driver::{Handle, HostBlock, Object, check_process};
use crate::gpu::{Context, Owned};
use crate::{Error, Gpu, Result};

/// Allocations end on a multiple of this, with at least 16 bytes to spare, so a wide load of the last value is safe.
const PADDING: usize = 16;

struct Allocation {
    memory: Owned,
    bytes: usize,
    bytes_held: Arc<AtomicUsize>,
}

impl Allocation {
    fn new(gpu: &Gpu, bytes: usize) -> Result<Self> {
        check_process()?;
        let held = gpu.bytes_held.load(Ordering::Relaxed);
        if bytes > (isize::MAX as usize).min(gpu.memory_limit.saturating_sub(held)) {
            return Err(Error::OutOfMemory { bytes });
        }
        let handle = gpu.context.driver.allocate(bytes.next_multiple_of(PADDING) + PADDING)?;
        gpu.bytes_held.fetch_add(bytes, Ordering::Relaxed);
        Ok(Self { memory: gpu.own(Object::Memory, handle), bytes, bytes_held: gpu.bytes_held.clone() })
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        self.bytes_held.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}

/// An array in device memory, aligned to at least 128 bytes and followed by 16 readable bytes.
pub struct Buffer<T> {
    gpu: Gpu,
    allocation: Allocation,
    values: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    pub(crate) fn new(gpu: &Gpu, len: usize) -> Result<Self> {
        let allocation = Allocation::new(gpu, len.saturating_mul(size_of::<T>()))?;
        Ok(Self { gpu: gpu.clone(), allocation, values: PhantomData })
    }

    /// How many values fit.
    pub fn capacity(&self) -> usize {
        self.allocation.bytes / size_of::<T>()
    }

    /// Makes room for `len` values. If the buffer has to grow, its content is lost; if that fails, it is unchanged.
    pub fn reserve(&mut self, len: usize) -> Result<()> {
        if len > self.capacity() {
            *self = Self::new(&self.gpu, len)?;
        }
        Ok(())
    }

    /// Whether kernels on `gpu` can use it.
    pub fn is_on(&self, gpu: &Gpu) -> bool {
        std::ptr::eq(gpu.context, self.gpu.context)
    }

    /// The `CUdeviceptr`, for other CUDA libraries; `None` on OpenCL.
    pub fn cuda_address(&self) -> Option<u64> {
        (self.gpu.info().backend == crate::Backend::Cuda).then_some(*self.handle())
    }

    pub(crate) fn handle(&self) -> &Handle {
        &self.allocation.memory.handle
    }

    /// The offset and length in bytes of `range`, checked against the buffer and the stream's device.
    pub(crate) fn bytes_of(&self, range: Range<usize>, gpu: &Gpu) -> Result<(usize, usize)> {
        if !self.is_on(gpu) {
            return Err(Error::Limit(format!("a buffer on {:?} was used on {gpu:?}", self.gpu)));
        }
        if range.start > range.end || range.end > self.capacity() {
            return Err(Error::Limit(format!("{range:?} is outside a buffer of {} values", self.capacity())));
        }
        Ok((range.start * size_of::<T>(), range.len() * size_of::<T>()))
    }
}

impl Gpu {
    /// Allocates `len` values of unspecified content. An empty buffer is a fine start: uploads make it grow.
    pub fn buffer<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        Buffer::new(self, len)
    }
}

/// Page-locked host memory, which the device copies to and from without the CPU.
pub(crate) struct Pinned {
    context: &'static Context,
    block: HostBlock,
    pub bytes: usize,
}

// SAFETY: the block is plain memory that belongs to no thread; its users order their accesses.
unsafe impl Send for Pinned {}
// SAFETY: as above.
unsafe impl Sync for Pinned {}

impl Pinned {
    pub fn new(gpu: &Gpu, bytes: usize) -> Result<Self> {
        let bytes = bytes.max(4096).next_power_of_two();
        Ok(Self { context: gpu.context, block: gpu.context.driver.allocate_host(bytes)?, bytes })
    }

    pub fn address(&self) -> *mut u8 {
        self.block.address
    }

    /// A block that is fit to be lent as a slice before anything is written to it.
    pub fn zeroed(gpu: &Gpu, bytes: usize) -> Result<Self> {
        let block = Self::new(gpu, bytes)?;
        // SAFETY: the block is new, and has this many bytes.
        unsafe { block.address().write_bytes(0, block.bytes) };
        Ok(block)
    }

    /// The first `bytes`, which have been written, unless a stream still holds the block.
    pub fn landed(self: &Arc<Self>, bytes: usize) -> Result<&[u8]> {
        if Arc::strong_count(self) > 1 || bytes > self.bytes {
            return Err(Error::Limit("a download was read before its stream had finished".into()));
        }
        std::sync::atomic::fence(Ordering::Acquire);
        // SAFETY: they are inside the block, and no copy is under way.
        Ok(unsafe { std::slice::from_raw_parts(self.address(), bytes) })
    }
}

impl Drop for Pinned {
    fn drop(&mut self) {
        if check_process().is_ok() {
            // SAFETY: streams keep a block alive while the device may touch it.
            unsafe { self.context.driver.release_host(self.block) }
        }
    }
}

/// A reusable landing place for [`Stream::download`](crate::Stream::download).
pub struct Readback<T> {
    /// A stream holds a second reference for as long as the device may write here.
    pub(crate) pinned: Option<Arc<Pinned>>,
    pub(crate) len: usize,
    values: PhantomData<T>,
}

impl<T> Default for Readback<T> {
    fn default() -> Self {
        Self { pinned: None, len: 0, values: PhantomData }
    }
}

impl<T: Pod> Readback<T> {
    /// The values of the last download. It is an error to ask before the stream has been waited for.
    pub fn values(&self) -> Result<&[T]> {
        let Some(pinned) = &self.pinned else { return Ok(&[]) };
        Ok(bytemuck::cast_slice(pinned.landed(self.len * size_of::<T>())?))
    }
}
