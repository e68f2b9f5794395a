//! Rows of the picture, resized across and sorted by phase.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u32x16, u64x8};

use super::floats::Floats;
use super::task::{Task, Tile};
use crate::hog::plan::LANES;
use crate::pixels::{ImageView, PixelFormat};

/// The first and the third channel of a pixel, with room for each to grow to 16 bits.
const OUTER_CHANNELS: u32 = 0x00ff_00ff;
/// Two neighbouring pixels are fetched at once, with whatever follows them.
const FETCHED_BYTES: usize = size_of::<u64>();

/// For a vector of pixels, the levels of each channel, times 256.
pub(super) type Channels = [[f32; LANES]; 3];

#[derive(Default)]
pub(super) struct Resizer {
    /// For each pixel of a row: the first of the bytes that it is made from, and the weight of the second pixel there.
    offsets: Vec<u32>,
    weights: Vec<u32>,
    /// The bytes of a row from the first that is fetched to the last.
    bytes: Range<usize>,
    /// A copy of those, for a row that is too near to the picture's end.
    padded: Vec<u8>,
    /// An even and an odd row of the picture, and their numbers.
    stretched: [Floats; 2],
    rows: [Option<usize>; 2],
}

impl Resizer {
    pub fn start(&mut self, task: Task, tile: Tile) {
        let (taps, channels) = (task.plan.taps_of(task.level).0, task.picture.format().channels());
        let taps = tile.columns().map(|column| taps[column.min(taps.len() - 1)]);
        self.offsets.clear();
        self.offsets.extend(taps.clone().map(|tap| u32::from(tap.index) * channels as u32));
        self.weights.clear();
        self.weights.extend(taps.map(|tap| u32::from(tap.weight)));
        let first = self.offsets.iter().copied().min().unwrap_or(0);
        self.offsets.iter_mut().for_each(|offset| *offset -= first);
        let last = self.offsets.iter().copied().max().unwrap_or(0);
        self.bytes = first as usize..first as usize + last as usize + FETCHED_BYTES;
        self.stretched.iter_mut().for_each(|row| row.reserve(3 * tile.len));
        self.rows = [None; 2];
    }

    /// The two rows that `level_row` lies between, and the weight of the lower one. Row 0 is above the level.
    #[inline(always)]
    pub fn rows_around<S: Simd>(&mut self, simd: S, task: Task, level_row: usize) -> ([&[Channels]; 2], u16) {
        let (rows, weight) = sources_of(task, level_row);
        for row in rows {
            if self.rows[row % 2].replace(row) != Some(row) {
                self.stretch(simd, task.picture, row);
            }
        }
        (rows.map(|row| self.stretched[row % 2].as_chunks().0.as_chunks().0), weight)
    }

    /// What [`rows_around`](Self::rows_around) will read for `level_row`.
    #[inline(always)]
    pub fn upcoming(&self, task: Task, level_row: usize, steps: usize) -> [Upcoming; 2] {
        sources_of(task, level_row).0.map(|row| {
            let bytes = self.bytes_of(task.picture, row);
            Upcoming { next: bytes.as_ptr(), bytes_per_step: bytes.len() / steps }
        })
    }

    #[inline(always)]
    fn bytes_of<'a>(&self, picture: ImageView<'a>, row: usize) -> &'a [u8] {
        let rest = picture.pixels().get(row * picture.stride() + self.bytes.start..).unwrap_or_default();
        &rest[..self.bytes.len().min(rest.len())]
    }

    #[inline(always)]
    fn stretch<S: Simd>(&mut self, simd: S, picture: ImageView, row: usize) {
        let mut bytes = self.bytes_of(picture, row);
        if bytes.len() < self.bytes.len() {
            self.padded.clear();
            self.padded.extend_from_slice(bytes);
            self.padded.resize(self.bytes.len(), 0);
            bytes = &self.padded;
        }
        let outputs: &mut [Channels] = self.stretched[row % 2].as_chunks_mut().0.as_chunks_mut().0;
        let (format, taps) =
            (picture.format(), self.offsets.as_chunks::<LANES>().0.iter().zip(self.weights.as_chunks().0));
        let pixel_bits = 8 * format.channels() as u32;
        for (output, (offsets, across)) in outputs.iter_mut().zip(taps) {
            let fetch = |first: usize| {
                // SAFETY: `start` made `self.bytes`, and so these, `FETCHED_BYTES` longer than the largest offset.
                let pair = |lane: usize| unsafe {
                    bytes.as_ptr().add(offsets[first + lane] as usize).cast::<u64>().read_unaligned()
                };
                u64x8::from_fn(simd, |lane| u64::from_le(pair(lane))).bitcast::<u32x16<S>>()
            };
            let (first, rest) = fetch(0).deinterleave(fetch(8));
            // In two steps, since a pixel may have all 32 bits.
            let second = first >> 8 >> (pixel_bits - 8) | rest << (32 - pixel_bits);
            let across = u32x16::load_array_ref(simd, across);
            let outer = blend(first & OUTER_CHANNELS, second & OUTER_CHANNELS, across);
            output[0] = to_floats(outer & 0xffff);
            if format != PixelFormat::Grey {
                output[1] = to_floats(blend(first >> 8 & 255, second >> 8 & 255, across));
                output[2] = to_floats(outer >> 16);
            }
        }
    }
}

#[inline(always)]
fn sources_of(task: Task, level_row: usize) -> ([usize; 2], u16) {
    let taps = task.plan.taps_of(task.level).1;
    let tap = taps[level_row.min(taps.len() - 1)];
    ([usize::from(tap.index), usize::from(tap.index) + usize::from(tap.weight != 0)], tap.weight)
}

/// A part of the picture to bring into the cache, a little in each step of a loop that has other work.
///
/// A tile's rows are too short, and are read in too odd an order, for the CPU to fetch them ahead by itself.
pub(super) struct Upcoming {
    next: *const u8,
    bytes_per_step: usize,
}

impl Upcoming {
    #[inline(always)]
    pub fn step(&mut self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has this instruction, which only hints and never faults.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T1>(self.next.cast());
            _mm_prefetch::<_MM_HINT_T1>(self.next.wrapping_add(self.bytes_per_step / 2).cast());
        }
        self.next = self.next.wrapping_add(self.bytes_per_step);
    }
}

/// `256 - weight` of `first` and `weight` of `second`, with one multiplication.
#[inline(always)]
fn blend<S: Simd>(first: u32x16<S>, second: u32x16<S>, weight: u32x16<S>) -> u32x16<S> {
    (first << 8) + (second - first) * weight
}

#[inline(always)]
fn to_floats<S: Simd>(values: u32x16<S>) -> [f32; LANES] {
    values.bitcast::<i32x16<S>>().to_float::<fearless_simd::f32x16<S>>().to_array()
}
