//! Waiting for a device by asking it again and again.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::Result;

/// Waking from sleep takes tens of microseconds, which matters only for work shorter than this.
const POLLING_TIME: Duration = Duration::from_millis(3);
/// Each question takes a lock in the driver, which keeps other threads from queuing work. So a thread pauses this long
/// between questions for each other thread that is waiting.
const PAUSE: Duration = Duration::from_micros(4);
/// With this many other threads asleep on it, a device has enough to do to hide a nap.
const CROWD: u32 = 3;
const NAP: Duration = Duration::from_micros(400);
const MAX_NAPS: usize = 8;

static POLLING: AtomicU32 = AtomicU32::new(0);
static SLEEPING: AtomicU32 = AtomicU32::new(0);

/// Counts a thread for as long as it waits.
struct Counted(&'static AtomicU32);

impl Counted {
    fn among(count: &'static AtomicU32) -> Self {
        count.fetch_add(1, Relaxed);
        Self(count)
    }

    fn others(&self) -> u32 {
        self.0.load(Relaxed) - 1
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

/// Asks for a few milliseconds. Returns the last answer.
pub(super) fn poll(is_done: impl Fn() -> Result<bool>) -> Result<bool> {
    let (start, polling) = (Instant::now(), Counted::among(&POLLING));
    while !is_done()? {
        let waited = start.elapsed();
        if waited >= POLLING_TIME {
            return Ok(false);
        }
        let next_question = waited + PAUSE * polling.others();
        while start.elapsed() < next_question {
            std::hint::spin_loop();
        }
    }
    Ok(true)
}

/// Leaves the CPU until the work is done. In a crowd it naps first, which costs less than being woken by `sleep`.
pub(super) fn doze(is_done: impl Fn() -> Result<bool>, sleep: impl FnOnce() -> Result<()>) -> Result<()> {
    let (sleeping, mut naps) = (Counted::among(&SLEEPING), 0..MAX_NAPS);
    while !is_done()? {
        if sleeping.others() < CROWD || naps.next().is_none() {
            return sleep();
        }
        std::thread::sleep(NAP);
    }
    Ok(())
}
