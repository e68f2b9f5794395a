//! How far learning has come.

use std::ops::ControlFlow;

use crate::{Error, Result};

/// Counts steps for the caller's progress function.
pub(super) struct StepCounter<'a> {
    done: usize,
    total: usize,
    report: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
}

impl<'a> StepCounter<'a> {
    pub fn new(total: usize, report: &'a mut dyn FnMut(f64) -> ControlFlow<()>) -> Self {
        Self { done: 0, total, report }
    }

    pub fn step(&mut self) -> Result<()> {
        self.done += 1;
        (self.report)(self.done as f64 / self.total as f64).continue_value().ok_or(Error::Cancelled)
    }
}
