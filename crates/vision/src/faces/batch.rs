//! The pieces in which pictures are handed to devices.

use std::sync::{Mutex, PoisonError};

use super::space::Hit;
use crate::pixels::ImageView;

/// Pictures, and the place for their answers.
pub(super) type Batch<'a> = (&'a [ImageView<'a>], &'a mut [Hit]);

/// One thread's way to take items from a queue that several share.
pub(super) fn shared<I: Iterator>(queue: &Mutex<I>) -> impl Iterator<Item = I::Item> {
    std::iter::from_fn(|| queue.lock().unwrap_or_else(PoisonError::into_inner).next())
}
