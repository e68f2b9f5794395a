//! Work on several threads, with results in order and a bound on how many wait.

use std::sync::Mutex;
use std::sync::mpsc::sync_channel;

use crate::{Error, lock};

/// Runs `work` on each item, on `lanes` threads, and passes the results to `deliver` in the items' order.
///
/// At most `ahead` results wait for an earlier one. With one lane, everything happens on the calling thread.
pub(crate) fn map_in_order<T, R: Send, E: From<Error>>(
    items: impl Iterator<Item = T> + Send,
    (lanes, ahead): (usize, usize),
    work: impl Fn(T) -> R + Sync,
    mut deliver: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    if lanes <= 1 {
        return items.map(work).try_for_each(deliver);
    }
    let items = Mutex::new(items.fuse());
    std::thread::scope(|scope| {
        let (queue, places) = sync_channel(ahead);
        for _ in 0..lanes {
            let (queue, items, work) = (queue.clone(), &items, &work);
            std::thread::Builder::new()
                .stack_size(super::STACK_BYTES)
                .spawn_scoped(scope, move || {
                    loop {
                        let (result, place) = sync_channel(1);
                        // The place in the queue is taken under the lock, which is what keeps the order.
                        let mut items = lock(items);
                        let Some(item) = queue.send(place).ok().and_then(|()| items.next()) else { break };
                        drop(items);
                        result.send(work(item)).ok();
                    }
                })
                .map_err(Error::threads)?;
        }
        drop(queue);
        places.into_iter().map_while(|place| place.recv().ok()).try_for_each(&mut deliver)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::time::Duration;

    use super::*;

    #[test]
    fn results_keep_their_order_and_few_wait() {
        let (taken, mut delivered) = (AtomicUsize::new(0), Vec::new());
        let items = (0..60u64).inspect(|_| _ = taken.fetch_add(1, SeqCst));
        let work = |item| {
            std::thread::sleep(Duration::from_millis(if item % 20 == 0 { 20 } else { 0 }));
            item
        };
        let deliver = |item| {
            delivered.push(item);
            assert!(taken.load(SeqCst) <= delivered.len() + 5);
            Ok::<_, Error>(())
        };
        map_in_order(items, (4, 5), work, deliver).unwrap();
        assert_eq!(delivered, Vec::from_iter(0..60));
    }

    #[test]
    fn an_error_ends_endless_work() {
        let deliver = |item: u64| if item < 10 { Ok(()) } else { Err(Error::threads("enough")) };
        assert!(map_in_order(0.., (3, 4), |item| item, deliver).unwrap_err().to_string().ends_with("enough"));
    }
}
