//! Copying into and out of page-locked memory. One core moves about 12 GB/s and the bus four times that, so others may help.

use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

const CHUNK: usize = 32 << 10;
/// A core copies this much in about the time that another takes to wake.
const BYTES_PER_HELPER: usize = 256 << 10;
const MAX_HELPERS: usize = 3;

/// As `target.copy_from_slice(source)`, for a target that this core will not read: see [`upload_with`].
///
/// An ordinary store first fetches the line that it overwrites. Going past the cache takes half the time or less.
///
/// [`upload_with`]: crate::Stream::upload_with
pub fn copy_past_cache(source: &[u8], target: &mut [u8]) {
    assert_eq!(source.len(), target.len());
    // SAFETY: both slices have this length, and cannot overlap.
    unsafe { copy_bytes(source.as_ptr(), target.as_mut_ptr(), source.len()) }
}

#[cfg(target_arch = "x86_64")]
unsafe fn copy_bytes(source: *const u8, target: *mut u8, bytes: usize) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_loadu_si128, _mm_prefetch, _mm_sfence, _mm_stream_si128};
    const LINE: usize = 64;
    /// A core's own prefetching stops at the end of each page.
    const PAGE: usize = 4096;
    /// A shorter copy gains less than its fence costs.
    const SHORTEST: usize = 4096;
    let start = if bytes < SHORTEST { bytes } else { target.addr().wrapping_neg() % LINE };
    let end = start + (bytes - start) / LINE * LINE;
    // SAFETY: the caller's blocks have `bytes`, and the lines from `start` are aligned in the target.
    unsafe {
        target.copy_from_nonoverlapping(source, start);
        target.add(end).copy_from_nonoverlapping(source.add(end), bytes - end);
        for line in (start..end).step_by(LINE) {
            _mm_prefetch::<_MM_HINT_T1>(source.wrapping_add(line + PAGE).cast());
            let parts = [0, 1, 2, 3].map(|part| _mm_loadu_si128(source.add(line + 16 * part).cast()));
            for (part, value) in parts.into_iter().enumerate() {
                _mm_stream_si128(target.add(line + 16 * part).cast(), value);
            }
        }
        _mm_sfence();
    }
}

/// Arm's cores notice for themselves that whole lines are overwritten.
#[cfg(not(target_arch = "x86_64"))]
unsafe fn copy_bytes(source: *const u8, target: *mut u8, bytes: usize) {
    // SAFETY: the caller's blocks have `bytes`.
    unsafe { target.copy_from_nonoverlapping(source, bytes) }
}

/// Copies `source` to `target`, which has room for it and is the caller's alone.
pub(super) unsafe fn copy(source: &[u8], target: *mut u8) {
    /// Less than this stays in the cache for whoever reads it next.
    const LARGE: usize = 1 << 20;
    // SAFETY: the caller's promise, and the shared copy ends when it is dropped.
    unsafe {
        match source.len() {
            bytes @ ..LARGE => target.copy_from_nonoverlapping(source.as_ptr(), bytes),
            _ => drop(SharedCopy::start(source, target)),
        }
    }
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
        unsafe { copy_bytes(self.source.add(start), self.target.add(start), CHUNK.min(self.bytes - start)) };
        is_done.store(true, Ordering::Release);
        true
    }
}

/// A copy that its owner works through from the front, and that idle threads of the pool join if they wake in time.
///
/// The owner never waits for a thread that has not begun, so a busy pool costs nothing. Dropping it finishes the copy.
pub(super) struct SharedCopy<'a> {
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

    /// Returns the target when its first `bytes` have arrived.
    pub fn finish_up_to(&mut self, bytes: usize) -> *mut u8 {
        while self.chunks_seen_done * CHUNK < bytes {
            if self.chunks.is_done[self.chunks_seen_done].load(Ordering::Acquire) {
                self.chunks_seen_done += 1;
            } else if !self.chunks.copy_next() {
                std::thread::yield_now();
            }
        }
        self.chunks.target
    }
}

impl Drop for SharedCopy<'_> {
    fn drop(&mut self) {
        self.finish_up_to(self.chunks.bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_of_any_length_and_alignment_touch_their_target_alone() {
        let source: Vec<u8> = (0..3_000_000_u32).map(|index| (index % 251) as u8 + 1).collect();
        for (offset, len) in [(0, 0), (1, 63), (63, 4096), (5, 4097), (64, 8255), (17, (1 << 20) + 33)] {
            // SAFETY: the two slices are equally long.
            let shared = |source: &[u8], target: &mut [u8]| unsafe { copy(source, target.as_mut_ptr()) };
            for copy in [shared, copy_past_cache] {
                let mut target = vec![0; len + 200];
                copy(&source[3..][..len], &mut target[offset..][..len]);
                assert!(target == [&[0; 64][..offset], &source[3..][..len], &[0; 200][offset..]].concat(), "{len}");
            }
        }
    }
}
