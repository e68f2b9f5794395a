//! Replacing blocks of a baseline JPEG within its coded data. The bits of all other blocks are copied.

use std::ops::Range;

use crate::decode::jpeg::baseline::Baseline;
use crate::decode::jpeg::codes::{Codes, END_OF_BLOCK, SIXTEEN_ZEROS};
use crate::decode::jpeg::segments::{DEFINE_STEPS, END_OF_IMAGE, FIRST_RESTART, START_OF_SCAN, segments};

/// The start of a file, and JFIF's segment with square pixels and no thumbnail.
const START: &[u8] = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00";
const DEFINE_CODES: u8 = 0xc4;
const DEFINE_RESTARTS: u8 = 0xdd;

/// What becomes of a block.
pub(super) enum Change {
    Kept,
    /// It lies beyond the picture, where an encoder may have left part of what is now hidden.
    Emptied,
    /// Its coefficients, in the file's order.
    Replaced(Box<[i16; 64]>),
}

/// `file` with the `change` of each block, which is given by its component and its place. Of the segments, only those
/// that decoding needs are kept. `None` if the file's tables have no code for something that has to be written.
pub(super) fn splice(file: &[u8], scan: &Baseline, change: impl Fn(usize, [usize; 2]) -> Change) -> Option<Vec<u8>> {
    let mut output = Vec::with_capacity(file.len() + file.len() / 16);
    output.extend(START);
    for segment in segments(&file[..scan.offset]) {
        if segment.is_frame() || [DEFINE_STEPS, DEFINE_CODES, DEFINE_RESTARTS, START_OF_SCAN].contains(&segment.marker)
        {
            output.extend(&file[segment.start..][..4 + segment.body.len()]);
        }
    }
    let mut splicer = Splicer { scan, at: 0, uncopied: 0, bytes: Vec::new(), pending: 0, pending_bits: 0 };
    for (interval, bounds) in scan.intervals.windows(2).enumerate() {
        let first = interval * scan.interval_mcus;
        splicer.rewrite(
            first..scan.mcus.area().min(first + scan.interval_mcus),
            8 * bounds[0]..8 * bounds[1],
            &change,
        )?;
        let mut from = 0;
        for at in memchr::memchr_iter(0xff, &splicer.bytes) {
            output.extend(&splicer.bytes[from..=at]);
            output.push(0);
            from = at + 1;
        }
        output.extend(splicer.bytes.drain(..).skip(from));
        let is_last = interval + 2 == scan.intervals.len();
        output.extend([0xff, if is_last { END_OF_IMAGE } else { FIRST_RESTART + (interval % 8) as u8 }]);
    }
    Some(output)
}

struct Splicer<'a> {
    scan: &'a Baseline,
    /// The next bit to read, and the first that has been read but is still to be copied.
    at: usize,
    uncopied: usize,
    /// What has been written of the interval, and in the lowest bits of `pending` what does not yet fill a word.
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: usize,
}

impl Splicer<'_> {
    /// Writes one interval, whose `mcus` are coded in `bits`.
    fn rewrite(
        &mut self,
        mcus: Range<usize>,
        bits: Range<usize>,
        change: impl Fn(usize, [usize; 2]) -> Change,
    ) -> Option<()> {
        (self.at, self.uncopied) = (bits.start, bits.start);
        // A block's DC coefficient is coded as its difference from the last of its component.
        let (scan, mut last_read, mut last_written) = (self.scan, [0_i32; 3], [0; 3]);
        for (column, row) in mcus.map(|mcu| (mcu % scan.mcus.width, mcu / scan.mcus.width)) {
            for (index, component) in scan.components.iter().enumerate() {
                let ([dc_codes, ac_codes], blocks) = (&component.codes, component.blocks);
                let rows = row * blocks.height..(row + 1) * blocks.height;
                for place in
                    rows.flat_map(|y| (column * blocks.width..(column + 1) * blocks.width).map(move |x| [x, y]))
                {
                    let (start, is_in_step) = (self.at, last_read[index] == last_written[index]);
                    last_read[index] = last_read[index].checked_add(self.read_difference(dc_codes)?)?;
                    let rest = self.at;
                    self.skip_rest(ac_codes)?;
                    let block = match change(index, place) {
                        Change::Kept => {
                            if !is_in_step {
                                self.copy(start, rest)?;
                                self.write_value(dc_codes, 0, last_read[index].checked_sub(last_written[index])?)?;
                            }
                            last_written[index] = last_read[index];
                            continue;
                        }
                        Change::Emptied => None,
                        Change::Replaced(block) => Some(block),
                    };
                    let dc = block.as_ref().map_or(last_written[index], |block| block[0].into());
                    self.copy(start, self.at)?;
                    self.write_value(dc_codes, 0, dc.checked_sub(last_written[index])?)?;
                    self.write_rest(ac_codes, block.as_ref().map_or(&[0], |block| &block[1..]))?;
                    last_written[index] = dc;
                }
            }
        }
        self.copy(self.at, self.at).filter(|()| self.at <= bits.end)?;
        // The last byte is filled with ones.
        let padding = self.pending_bits.wrapping_neg() % 8;
        self.write((1 << padding) - 1, padding);
        let whole = std::mem::take(&mut self.pending_bits) / 8;
        self.bytes.extend(&self.pending.to_be_bytes()[8 - whole..]);
        Some(())
    }

    fn read_difference(&mut self, codes: &Codes) -> Option<i32> {
        let window = self.scan.window(self.at)?;
        let step = Some(codes.read(window)).filter(|step| step.advance() == 1)?;
        self.at += step.bits();
        let (span, value) = (1 << step.value_bits(), (window >> (64 - step.bits())) as i32);
        let value = value & (span - 1);
        Some(if 2 * value < span { value - (span - 1) } else { value })
    }

    fn skip_rest(&mut self, codes: &Codes) -> Option<()> {
        let (mut place, mut at) = (1, self.at);
        loop {
            // A window holds any two codes with their values.
            let mut window = self.scan.window(at)?;
            for _ in 0..2 {
                let step = codes.read(window);
                window <<= step.bits();
                at += step.bits();
                place += step.advance();
                if place >= 64 {
                    self.at = at;
                    return (place == 64 || step.advance() == 64).then_some(());
                }
            }
        }
    }

    /// Copies what has been read before `end`, and goes on copying from `resume`.
    fn copy(&mut self, end: usize, resume: usize) -> Option<()> {
        for at in (self.uncopied..end).step_by(32) {
            let bits = 32.min(end - at);
            self.write(self.scan.window(at)? >> (64 - bits), bits);
        }
        self.uncopied = resume;
        Some(())
    }

    /// Takes at most 32 bits.
    fn write(&mut self, value: u64, bits: usize) {
        self.pending = self.pending << bits | value;
        self.pending_bits += bits;
        if self.pending_bits >= 32 {
            self.pending_bits -= 32;
            self.bytes.extend(((self.pending >> self.pending_bits) as u32).to_be_bytes());
        }
    }

    fn write_code(&mut self, codes: &Codes, symbol: u8) -> Option<()> {
        codes.code_of(symbol).map(|(code, bits)| self.write(code, bits))
    }

    /// Writes `value`, which comes after `zeros`.
    fn write_value(&mut self, codes: &Codes, zeros: u8, value: i32) -> Option<()> {
        let bits = Some(bits_of(value)).filter(|&bits| bits <= 11)?;
        self.write_code(codes, zeros << 4 | bits as u8)?;
        self.write((value - i32::from(value < 0)) as u64 & ((1 << bits) - 1), bits as usize);
        Some(())
    }

    /// Tables that were made for one picture lack the codes of rare runs. A block is lossy anyway, so such a run is broken,
    /// or its coefficient dropped, by a change of one step.
    fn write_rest(&mut self, codes: &Codes, coefficients: &[i16]) -> Option<()> {
        let can_write = |zeros: u8, value: i16| {
            let has_long_runs = zeros < 16 || codes.code_of(SIXTEEN_ZEROS).is_some();
            has_long_runs && codes.code_of((zeros % 16) << 4 | bits_of(value.into()) as u8).is_some()
        };
        // Most painted blocks are smooth, so the zeros at their end are passed over eight at a time.
        let zero_chunks = coefficients.as_rchunks::<8>().1.iter().rev().take_while(|chunk| **chunk == [0; 8]).count();
        let (mut next, coded) = (0, &coefficients[..coefficients.len() - 8 * zero_chunks]);
        for (place, &value) in (0..).zip(coded).filter(|(_, value)| **value != 0) {
            if value.abs() == 1 && !can_write(place - next, value) {
                continue;
            }
            while !can_write(place - next, value) {
                let zeros = (0..(place - next).min(16)).rfind(|&zeros| can_write(zeros, 1))?;
                self.write_value(codes, zeros, 1)?;
                next += zeros + 1;
            }
            (0..(place - next) / 16).try_for_each(|_| self.write_code(codes, SIXTEEN_ZEROS))?;
            self.write_value(codes, (place - next) % 16, value.into())?;
            next = place + 1;
        }
        if next < 63 { self.write_code(codes, END_OF_BLOCK) } else { Some(()) }
    }
}

fn bits_of(value: i32) -> u32 {
    32 - value.unsigned_abs().leading_zeros()
}
