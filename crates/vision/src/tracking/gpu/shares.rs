//! Lists in which the videos of a launch follow each other.

use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Answers, Letter};

use crate::runtime::seats::Seats;

/// Where each video's share of a list starts, and where the last ends. `model.cl` has it too.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Shares([u32; Seats::MOST.0 + 1]);

impl Shares {
    pub fn of(mut lengths: impl Iterator<Item = usize>) -> Self {
        let mut end = 0;
        Self(std::array::from_fn(|_| {
            let start = end;
            end += lengths.next().unwrap_or(0) as u32;
            start
        }))
    }

    pub fn start(self, seat: usize) -> u32 {
        self.0[seat]
    }

    pub fn total(self) -> usize {
        self.0[Seats::MOST.0] as usize
    }
}

/// Room in a letter for every video's answers of one type.
pub struct Room<T> {
    bytes: Range<usize>,
    pub shares: Shares,
    values: PhantomData<T>,
}

impl<T> Default for Room<T> {
    fn default() -> Self {
        Self { bytes: 0..0, shares: Shares::default(), values: PhantomData }
    }
}

impl<T: Pod> Room<T> {
    pub fn leave(letter: &mut Letter, counts: impl Iterator<Item = usize>) -> Self {
        let shares = Shares::of(counts);
        Self { bytes: letter.leave_room::<T>(shares.total()), shares, values: PhantomData }
    }

    /// Its first byte.
    pub fn start(&self) -> u32 {
        self.bytes.start as u32
    }

    /// Copies one video's answers to `own`.
    pub fn take(&self, answers: &Answers, seat: usize, own: &mut Vec<T>) {
        let [start, end] = [seat, seat + 1].map(|seat| self.shares.start(seat) as usize);
        answers.get(self.bytes.clone())[start..end].clone_into(own);
    }
}
