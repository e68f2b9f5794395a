//! Waiting for a device by asking it again and again.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::Result;

/// Each question takes a lock in the driver, which keeps other threads from queuing work. So a thread pauses this long
/// between questions for each other thread that is waiting.
const PAUSE: Duration = Duration::from_micros(4);

static WAITING: AtomicU32 = AtomicU32::new(0);

/// Asks at least once, and for up to `patience`. Returns the last answer.
pub(super) fn poll(patience: Duration, is_done: impl Fn() -> Result<bool>) -> Result<bool> {
    let start = Instant::now();
    WAITING.fetch_add(1, Relaxed);
    let answer = loop {
        let (answer, waited) = (is_done(), start.elapsed());
        if !matches!(answer, Ok(false)) || waited >= patience {
            break answer;
        }
        let next_question = waited + PAUSE * (WAITING.load(Relaxed) - 1);
        while start.elapsed() < next_question {
            std::hint::spin_loop();
        }
    };
    WAITING.fetch_sub(1, Relaxed);
    answer
}
