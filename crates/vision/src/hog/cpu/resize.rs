//! Rows of the picture, resized across and sorted by phase.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16, u8x64, u16x32, u32x16, u64x8};

use super::floats::Floats;
use super::task::{Task, Tile};
use crate::hog::plan::LANES;
use crate::pixels::{ImageView, PixelFormat};

/// Two neighbouring pixels are fetched at once, with whatever follows them.
const FETCHED_BYTES: usize = size_of::<u64>();

/// For a vector of pixels, the levels of each channel, times 256.
pub(super) type Channels = [[f32; LANES]; 3];

#[derive(Default)]
pub(super) struct Resizer {
    /// For each pixel of a row: the first of the bytes that it is made from, and the weights of both pixels there.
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
        self.weights.extend(taps.map(|tap| u32::from(256 - tap.weight) | u32::from(tap.weight) << 16));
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
        // Each 16 bytes hold the pairs of two pixels. Once sorted, a word has two channels of a pixel and of its neighbour.
        let sorting = |channels: [usize; 4]| {
            let byte = |at: usize| at / 4 % 2 * 8 + channels[at / 4 % 4] + at % 2 + at / 2 % 2 * format.channels();
            u8x64::from_fn(simd, |at| byte(at).min(15) as u8)
        };
        let (sort_front, sort_back) = (sorting([0, 0, 2, 2]), sorting([2, 2, 0, 0]));
        let is_front = i32x16::from_fn(simd, |lane| lane as i32 % 4).simd_lt(2);
        let swap_halves = u8x64::from_fn(simd, |at| (at as u8 + 8) % 16);
        for (output, (offsets, across)) in outputs.iter_mut().zip(taps) {
            let (front, back) = (fetch(simd, bytes, offsets, 0), fetch(simd, bytes, offsets, 2));
            let front: i32x16<S> = front.swizzle_dyn_within_blocks(sort_front).bitcast();
            let back: i32x16<S> = back.swizzle_dyn_within_blocks(sort_back).bitcast();
            let across: i16x32<S> = u32x16::load_array_ref(simd, across).bitcast();
            let first_two: u16x32<S> = is_front.select(front, back).bitcast();
            output[0] = blend(first_two & 255, across);
            if format != PixelFormat::Grey {
                let third: u16x32<S> = is_front.select(back, front).bitcast();
                output[1] = blend(first_two >> 8, across);
                output[2] = blend(third.swizzle_dyn_within_blocks(swap_halves) & 255, across);
            }
        }
    }
}

/// The bytes at two of every four `offsets`, from the one numbered `first`.
#[inline(always)]
fn fetch<S: Simd>(simd: S, bytes: &[u8], offsets: &[u32; LANES], first: usize) -> u8x64<S> {
    // SAFETY: `start` made `Resizer::bytes`, and so these, `FETCHED_BYTES` longer than the largest offset.
    let pair = |lane: usize| unsafe {
        bytes.as_ptr().add(offsets[first + lane / 2 * 4 + lane % 2] as usize).cast::<u64>().read_unaligned()
    };
    u64x8::from_fn(simd, pair).bitcast()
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

/// The weighted sum of each two neighbouring `levels`.
#[inline(always)]
fn blend<S: Simd>(levels: u16x32<S>, weights: i16x32<S>) -> [f32; LANES] {
    levels.bitcast::<i16x32<S>>().pairwise_dot_product(weights).to_float::<f32x16<S>>().to_array()
}
