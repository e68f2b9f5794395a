//! A JPEG's Huffman codes, as tables that say in one step what the next bits mean.

use libjpeg_turbo_rs::common::huffman_table::HuffmanTable;

/// Codes of up to this many bits are found in the first table.
pub(crate) const SHORT_BITS: u32 = 10;
/// The symbol that ends a block, and the one that stands for 16 zeros.
pub(crate) const END_OF_BLOCK: u8 = 0;
pub(crate) const SIXTEEN_ZEROS: u8 = 0xf0;

/// What a code stands for, packed as `huffman.cl` reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(crate) struct Step(u16);

impl Step {
    /// In the first table, sends the reader to the second.
    const LONG: Self = Self(0);
    /// Goes past the end of any block.
    const INVALID: Self = Self::new(16, 0, 127);

    const fn new(code_bits: u8, value_bits: u8, advance: u8) -> Self {
        Self((code_bits + value_bits) as u16 | (value_bits as u16) << 5 | (advance as u16) << 9)
    }

    fn of(symbol: u8, code_bits: u8, is_dc: bool) -> Self {
        match (symbol, symbol & 15) {
            (0..=11, _) if is_dc => Self::new(code_bits, symbol, 1),
            _ if is_dc => Self::INVALID,
            (END_OF_BLOCK, _) => Self::new(code_bits, 0, 64),
            (SIXTEEN_ZEROS, _) => Self::new(code_bits, 0, 16),
            (_, value_bits @ 1..=10) => Self::new(code_bits, value_bits, (symbol >> 4) + 1),
            _ => Self::INVALID,
        }
    }

    /// The bits of the code and of the value that follows it.
    pub fn bits(self) -> usize {
        usize::from(self.0 & 31)
    }

    pub fn value_bits(self) -> usize {
        usize::from(self.0 >> 5 & 15)
    }

    /// How many of the block's coefficients it settles; 64 for all that are left.
    pub fn advance(self) -> usize {
        usize::from(self.0 >> 9)
    }
}

/// One Huffman table, for reading and for writing.
pub(crate) struct Codes {
    /// By the next [`SHORT_BITS`].
    pub short: [Step; 1 << SHORT_BITS],
    /// By the next 16 bits, less `first_long`. The last stands for all that follow.
    pub long: Vec<Step>,
    pub first_long: usize,
    /// Each symbol's code and its length, which is 0 if it has none.
    by_symbol: [(u16, u8); 256],
}

impl Codes {
    pub fn new(table: &HuffmanTable, is_dc: bool) -> Box<Self> {
        let (short, by_symbol) = ([Step::LONG; 1 << SHORT_BITS], [(0, 0); 256]);
        let mut codes = Box::new(Self { short, long: Vec::new(), first_long: 0, by_symbol });
        // Codes count upwards, from the shortest to the longest.
        let mut next = 0;
        while let Some((symbol, length)) = u16::try_from(next).ok().and_then(|bits| table.lookup(bits).ok()) {
            let (step, end) = (Step::of(symbol, length, is_dc), next + (1 << (16 - length)));
            codes.by_symbol[usize::from(symbol)] = ((next >> (16 - length)) as u16, length);
            if u32::from(length) <= SHORT_BITS {
                codes.short[next >> (16 - SHORT_BITS)..end >> (16 - SHORT_BITS)].fill(step);
                codes.first_long = end;
            } else {
                codes.long.resize(end - codes.first_long, step);
            }
            next = end;
        }
        codes.long.push(Step::INVALID);
        codes
    }

    /// What the highest bits of `window` stand for.
    #[inline(always)]
    pub fn read(&self, window: u64) -> Step {
        match self.short[(window >> (64 - SHORT_BITS)) as usize] {
            Step::LONG => self.long[((window >> 48) as usize - self.first_long).min(self.long.len() - 1)],
            step => step,
        }
    }

    /// The code of `symbol` and its length, if the table has one.
    pub fn code_of(&self, symbol: u8) -> Option<(u64, usize)> {
        let (code, length) = self.by_symbol[usize::from(symbol)];
        (length > 0).then_some((code.into(), length.into()))
    }
}
