//! Steps on several items side by side, where a step is over sooner than a sleeping thread would wake.
//!
//! So each item's helper spins between steps. The leader never waits for a helper that has not begun: a busy pool, or
//! none, only makes it do the steps itself.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::{Duration, Instant};

/// A helper that has waited this long leaves, since its help is then little beside the wait.
const PATIENCE: Duration = Duration::from_millis(3);

/// Aligned, so that helpers do not spin on each other's cache lines.
#[repr(align(128))]
struct Desk<T, Step> {
    /// The item, and a step that nobody has begun on it.
    work: Mutex<(T, Option<Step>)>,
    has_step: AtomicBool,
}

/// The leader's side.
pub(crate) struct Crew<'a, T, Step> {
    desks: &'a [Desk<T, Step>],
    take_step: &'a (dyn Fn(&mut T, Step) + Sync),
    is_over: &'a AtomicBool,
}

/// Calls `lead`, which may have `take_step` called on all `items` as often as it likes.
pub(crate) fn with_crew<T: Send, Step: Copy + Send, R>(
    items: Vec<T>,
    take_step: impl Fn(&mut T, Step) + Sync,
    lead: impl FnOnce(&Crew<T, Step>) -> R,
) -> R {
    let desks =
        Vec::from_iter(items.into_iter().map(|item| Desk { work: Mutex::new((item, None)), has_step: false.into() }));
    let (is_over, take_step) = (&AtomicBool::new(false), &take_step);
    rayon::in_place_scope(|scope| {
        for desk in desks.iter().take(rayon::current_num_threads()).skip(1) {
            scope.spawn(move |_| desk.help(take_step, is_over));
        }
        lead(&Crew { desks: &desks, take_step, is_over })
    })
}

impl<T, Step> Desk<T, Step> {
    fn try_lock(&self) -> Option<MutexGuard<'_, (T, Option<Step>)>> {
        match self.work.try_lock() {
            Ok(work) => Some(work),
            // The scope passes the helper's panic on.
            Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => None,
        }
    }

    /// Unlike `Mutex::lock`, this never sleeps.
    fn lock(&self) -> MutexGuard<'_, (T, Option<Step>)> {
        loop {
            match self.try_lock() {
                Some(work) => return work,
                None => std::thread::yield_now(),
            }
        }
    }

    fn catch_up(&self, (item, step): &mut (T, Option<Step>), take_step: &dyn Fn(&mut T, Step)) {
        self.has_step.store(false, Relaxed);
        if let Some(step) = step.take() {
            take_step(item, step);
        }
    }

    fn help(&self, take_step: &dyn Fn(&mut T, Step), is_over: &AtomicBool) {
        let mut idle_since = Instant::now();
        while !is_over.load(Relaxed) && idle_since.elapsed() < PATIENCE {
            if self.has_step.load(Relaxed)
                && let Some(mut work) = self.try_lock()
            {
                self.catch_up(&mut work, take_step);
                idle_since = Instant::now();
            }
            std::hint::spin_loop();
        }
    }
}

impl<'a, T, Step: Copy> Crew<'a, T, Step> {
    /// The items. They must be dropped before the next step.
    pub fn items(&self) -> Vec<Item<'a, T, Step>> {
        self.desks.iter().map(|desk| Item(desk.lock())).collect()
    }

    /// Takes `step` on every item.
    pub fn take(&self, step: Step) {
        for desk in self.desks {
            desk.lock().1 = Some(step);
            desk.has_step.store(true, Relaxed);
        }
        // First those that no helper is working on, and then the wait for the others.
        for desk in self.desks {
            desk.try_lock().into_iter().for_each(|mut work| desk.catch_up(&mut work, self.take_step));
        }
        self.desks.iter().for_each(|desk| desk.catch_up(&mut desk.lock(), self.take_step));
    }
}

impl<T, Step> Drop for Crew<'_, T, Step> {
    fn drop(&mut self) {
        self.is_over.store(true, Relaxed);
    }
}

/// One item, in the leader's hands.
pub(crate) struct Item<'a, T, Step>(MutexGuard<'a, (T, Option<Step>)>);

impl<T, Step> Deref for Item<'_, T, Step> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.0
    }
}

impl<T, Step> DerefMut for Item<'_, T, Step> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_takes_every_step_once_however_many_threads_help() {
        for threads in [1, 2, 8] {
            let lead = |crew: &Crew<Vec<usize>, usize>| {
                for step in 0..300 {
                    if step == 200 {
                        std::thread::sleep(2 * PATIENCE);
                    }
                    crew.take(step);
                    assert!(crew.items().iter().all(|steps| steps.iter().copied().eq(0..=step)));
                }
                crew.items().len()
            };
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert_eq!(pool.install(|| with_crew(vec![Vec::new(); 5], Vec::push, lead)), 5);
        }
    }
}
