use std::collections::VecDeque;
use std::sync::Arc;

use kestrel_gpu::{Buffer, Gpu};

use super::{Frame, GpuMemory, Memory};
use crate::Result;

/// A pool keeps track of at most this many frames, and of at most this share of a GPU's memory.
const MAX_FRAMES: usize = 512;
const MEMORY_DIVISOR: u64 = 32;

/// Uses the memory of frames on one GPU again once they are dropped. Freeing it would stall all work on the device.
#[derive(Default)]
pub struct FramePool {
    /// Oldest first.
    lent: VecDeque<Arc<GpuMemory>>,
}

impl FramePool {
    /// A buffer with room for `bytes`.
    pub fn buffer(&mut self, gpu: &Gpu, bytes: usize) -> Result<Buffer<u8>> {
        let dropped = self.lent.iter().enumerate().filter(|(_, memory)| Arc::strong_count(memory) == 1);
        let best = dropped.min_by_key(|(_, memory)| (memory.bytes.capacity() < bytes, memory.bytes.capacity()));
        let Some(mut memory) = best.map(|it| it.0).and_then(|index| Arc::into_inner(self.lent.remove(index)?)) else {
            return Ok(gpu.buffer(bytes)?);
        };
        if memory.is_exported.into_inner() {
            gpu.wait_for_all_streams()?;
        }
        memory.bytes.reserve(bytes)?;
        Ok(memory.bytes)
    }

    /// Takes the memory of `frame` back once that and all its clones are dropped.
    pub fn watch(&mut self, frame: &Frame) {
        let Memory::Gpu(memory) = &frame.memory else { return };
        self.lent.push_back(memory.clone());
        let mut bytes: u64 = self.lent.iter().map(|memory| memory.bytes.capacity() as u64).sum();
        while self.lent.len() > MAX_FRAMES || bytes > memory.gpu.info().memory / MEMORY_DIVISOR {
            bytes -= self.lent.pop_front().map_or(bytes, |oldest| oldest.bytes.capacity() as u64);
        }
    }
}
