//! The fax codings of ITU-T T.4 and T.6, as TIFF uses them.
//!
//! A row is the list of columns at which the colour changes, starting from white. The code tables are the `fax`
//! crate's, whose own decoders lack the rows of Group 3 that are coded against the row above.

use fax::BitReader;
use fax::maps::{Mode, black, mode, white};

use super::block::Block;

/// The numbers of these compressions in a TIFF.
pub(crate) const FAX_RUNS: u16 = 2;
pub(crate) const FAX_GROUP_3: u16 = 3;
pub(crate) const FAX_GROUP_4: u16 = 4;

/// The mark between rows is at least this many zeros, and then a one.
const END_OF_LINE_ZEROS: usize = 11;

/// Rows of bits, in which 1 is black. They end at the first that is damaged.
pub(super) fn expand(compression: u16, stored: &[u8], block: &Block) -> Vec<u8> {
    let width = block.size.width;
    let mut bits = Bits { bytes: stored, at: 0 };
    let (mut bytes, mut above) = (Vec::new(), Vec::new());
    for _ in 0..block.size.height {
        if compression == FAX_RUNS {
            bits.at = bits.at.next_multiple_of(8);
        } else if compression == FAX_GROUP_3 {
            bits.skip_end_of_line();
        }
        let is_2d = compression == FAX_GROUP_4 || compression == FAX_GROUP_3 && block.has_2d_rows && !bits.take();
        let Some(changes) = (if is_2d { bits.row_against(&above, width) } else { bits.row(width) }) else { break };
        let start = bytes.len();
        bytes.resize(start + width.div_ceil(8), 0);
        for run in changes.chunks(2) {
            (run[0]..run.get(1).copied().unwrap_or(width)).for_each(|x| bytes[start + x / 8] |= 0x80 >> (x % 8));
        }
        above = changes;
    }
    bytes
}

struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl BitReader for Bits<'_> {
    type Error = ();

    /// The last code may be shorter than what is asked for, so zeros follow the data.
    fn peek(&self, count: u8) -> Option<u16> {
        let rest = self.bytes.get(self.at / 8..).filter(|rest| !rest.is_empty())?;
        let next = u32::from_be_bytes(std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0)));
        Some((u64::from(next << (self.at % 8)) >> (32 - count)) as u16)
    }

    fn consume(&mut self, count: u8) -> Result<(), ()> {
        self.at += usize::from(count);
        Ok(())
    }

    fn bits_to_byte_boundary(&self) -> u8 {
        (self.at.next_multiple_of(8) - self.at) as u8
    }
}

impl Bits<'_> {
    fn take(&mut self) -> bool {
        let bit = self.peek(1) != Some(0);
        self.at += 1;
        bit
    }

    fn skip_end_of_line(&mut self) {
        if self.peek(END_OF_LINE_ZEROS as u8) == Some(0) {
            while !self.take() {}
        }
    }

    /// The length of the run that follows `changes`: any multiples of 64, and then the rest.
    fn run(&mut self, changes: &[usize]) -> Option<usize> {
        let mut length = 0;
        loop {
            let part = if changes.len().is_multiple_of(2) { white::decode(self) } else { black::decode(self) }?;
            length += usize::from(part);
            if part < 64 {
                return Some(length);
            }
        }
    }

    fn row(&mut self, width: usize) -> Option<Vec<usize>> {
        let (mut changes, mut x) = (Vec::new(), 0);
        while x < width {
            x = width.min(x + self.run(&changes)?);
            changes.push(x);
        }
        Some(changes)
    }

    fn row_against(&mut self, above: &[usize], width: usize) -> Option<Vec<usize>> {
        let mut changes = Vec::new();
        // The column that has been reached, which at first is left of the row.
        let mut reached = None;
        while reached < Some(width) {
            // The first change above that is further right, and to the other colour.
            let further = above.partition_point(|&change| Some(change) <= reached);
            let guide = further + (further + changes.len()) % 2;
            let change_above = |index: usize| above.get(index).copied().unwrap_or(width);
            let mut x = reached.unwrap_or(0);
            match mode::decode(self)? {
                Mode::Pass => x = change_above(guide + 1),
                Mode::Vertical(shift) => {
                    x = change_above(guide).checked_add_signed(shift.into()).filter(|&to| to >= x)?.min(width);
                    changes.push(x);
                }
                Mode::Horizontal => {
                    for _ in 0..2 {
                        x = width.min(x + self.run(&changes)?);
                        changes.push(x);
                    }
                }
                Mode::Extension | Mode::EOF => return None,
            }
            reached = Some(x);
        }
        Some(changes)
    }
}
