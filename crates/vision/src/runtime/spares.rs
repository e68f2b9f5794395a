//! Scratch memory for tasks that run side by side.

use std::sync::{Mutex, PoisonError};

/// As many of `T` as have been in use at once.
#[derive(Default)]
pub(crate) struct Spares<T>(Mutex<Vec<T>>);

impl<T: Default> Spares<T> {
    /// Lends one to `work`, in whatever state its last user left it.
    pub fn lend(&self, work: impl FnOnce(&mut T)) {
        let spares = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut lent = spares().pop().unwrap_or_default();
        work(&mut lent);
        spares().push(lent);
    }
}
