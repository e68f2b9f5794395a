//! What a scan reads and fills on the device.

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::Buffer;

use crate::cascade::plan::Plan;
use crate::pixels::Tap;

/// `Candidate` in `trees.h`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Listed {
    pub place: u32,
    pub x: u16,
    pub y: u16,
    pub score: f64,
}

/// A picture on the device, with the taps of its plan and an empty list for its candidates.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub plan: &'a Plan,
    pub grey: &'a Buffer<u8>,
    pub taps: &'a Buffer<Tap>,
    pub candidates: &'a Buffer<Listed>,
}
