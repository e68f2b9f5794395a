//! Copying into and out of page-locked memory. One core moves about 10 GB/s and the bus four times that, so others may help.

use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

const CHUNK: usize = 32 << 10;
/// A core copies this much in about the time that another takes to wake.
const BYTES_PER_HELPER: usize = 256 << 10;
const MAX_HELPERS: usize = 3;

/// As `target.copy_from_slice(source)`.
pub(crate) fn copy(source: &[u8], target: &mut [u8]) {
    assert_eq!(source.len(), target.len());
    // SAFETY: the target is borrowed until the copy has been dropped.
    drop(unsafe { SharedCopy::start(source, target.as_mut_ptr()) });
}

struct Chunks {
    source: *const u8,
    target: *mut u8,
    bytes: usize,
    claimed: AtomicUsize,
    is_done: Box<[AtomicBool]>,
}

// SAFETY: a thread follows the pointers only for a chunk that it has claimed, and `SharedCopy` outlives all claims.
unsafe impl Send for Chunks {}
// SAFETY: as above.
unsafe impl Sync for Chunks {}

impl Chunks {
    /// Returns false if none was left.
    fn copy_next(&self) -> bool {
        let index = self.claimed.fetch_add(1, Ordering::Relaxed);
        let Some(is_done) = self.is_done.get(index) else { return false };
        let start = index * CHUNK;
        // SAFETY: the chunk is inside both blocks, and this thread's alone.
        unsafe {
            self.target.add(start).copy_from_nonoverlapping(self.source.add(start), CHUNK.min(self.bytes - start))
        };
        is_done.store(true, Ordering::Release);
        true
    }
}

/// A copy that its owner works through from the front, and that idle threads of the pool join if they wake in time.
///
/// The owner never waits for a thread that has not begun, so a busy pool costs nothing. Dropping it finishes the copy.
pub(crate) struct SharedCopy<'a> {
    chunks: Arc<Chunks>,
    chunks_seen_done: usize,
    source: PhantomData<&'a [u8]>,
}

impl<'a> SharedCopy<'a> {
    /// # Safety
    ///
    /// `target` has room for `source`, and nothing else writes there until the copy is dropped, which it must be.
    pub unsafe fn start(source: &'a [u8], target: *mut u8) -> Self {
        let (bytes, claimed) = (source.len(), AtomicUsize::new(0));
        let is_done = (0..bytes.div_ceil(CHUNK)).map(|_| AtomicBool::new(false)).collect();
        let chunks = Arc::new(Chunks { source: source.as_ptr(), target, bytes, claimed, is_done });
        for _ in (0..MAX_HELPERS.min(bytes / BYTES_PER_HELPER))
            .take_while(|helper| helper + 1 < rayon::current_num_threads())
        {
            let chunks = chunks.clone();
            rayon::spawn(move || while chunks.copy_next() {});
        }
        Self { chunks, chunks_seen_done: 0, source: PhantomData }
    }

    /// Returns when the first `bytes` have arrived.
    pub fn finish_up_to(&mut self, bytes: usize) {
        while self.chunks_seen_done * CHUNK < bytes {
            if self.chunks.is_done[self.chunks_seen_done].load(Ordering::Acquire) {
                self.chunks_seen_done += 1;
            } else if !self.chunks.copy_next() {
                std::thread::yield_now();
            }
        }
    }
}

impl Drop for SharedCopy<'_> {
    fn drop(&mut self) {
        self.finish_up_to(self.chunks.bytes);
    }
}
