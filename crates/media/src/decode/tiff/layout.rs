//! Gathering a TIFF page's samples from its strips or tiles.

use std::borrow::Cow;

use kestrel_cv::geometry::Size;

use super::block::Block;
use super::compression;
use super::interpretation::YCBCR;
use crate::decode::directory::{Directory, tag};
use crate::decode::raster::Raster;
use crate::decode::{CUT_SHORT, Coded, check_size, jpeg};

pub(super) const MAX_SAMPLES: usize = 32;
/// A tile may be this wide and high, however small the picture is.
const LARGE_TILE: usize = 4096;
const DIFFERENCES: u64 = 2;
const FLOAT_DIFFERENCES: u64 = 3;
/// Floating-point samples up to this are taken as shares of white, with room for highlights. Larger ones are counts.
const BRIGHTEST_SHARE: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numbers {
    Unsigned,
    Signed,
    Float,
}

pub(super) struct Layout<'a> {
    directory: &'a Directory<'a>,
    size: Size,
    pub bits: u32,
    pub numbers: Numbers,
    pub compression: u16,
    pub predictor: u64,
    is_ycbcr: bool,
    /// The samples of a pixel that lie side by side: all of them, or 1 if each has a plane of its own.
    interleaved: usize,
    /// Which of a pixel's samples are wanted.
    kept: Vec<usize>,
    /// The size of a strip or tile, and where each one is.
    block: Size,
    offsets: Vec<u64>,
    lengths: Vec<u64>,
}

impl<'a> Layout<'a> {
    pub fn of(directory: &'a Directory, kept: Vec<usize>, interpretation: u16) -> Coded<Self> {
        let number = |tag, default| directory.number(tag).unwrap_or(default);
        let length = |tag, default| usize::try_from(number(tag, default)).unwrap_or(usize::MAX);
        let size = Size::new(length(tag::WIDTH, 0), length(tag::HEIGHT, 0));
        check_size(size.width, size.height)?;
        let (bits, samples) = (number(tag::BITS, 1), length(tag::SAMPLES, 1));
        if samples > MAX_SAMPLES || kept.iter().any(|&sample| sample >= samples) {
            return Err(format!("the TIFF is damaged: {samples} samples a pixel do not suit its colours").into());
        }
        let numbers = match (number(tag::SAMPLE_FORMAT, 1), bits) {
            _ if directory.numbers(tag::BITS).take(samples).any(|it| it != bits) => {
                return Err("TIFF whose channels differ in depth cannot be read".into());
            }
            (1 | 4, 1..=16 | 24 | 32) => Numbers::Unsigned,
            (2, 8 | 16 | 32) => Numbers::Signed,
            (3, 32 | 64) => Numbers::Float,
            (3, _) => return Err(format!("TIFF with {bits}-bit floating-point samples cannot be read").into()),
            (kind, _) => return Err(format!("TIFF with {bits}-bit samples of format {kind} cannot be read").into()),
        };
        let compression = number(tag::COMPRESSION, 1) as u16;
        compression::check(compression)?;
        let is_ycbcr = interpretation == YCBCR;
        let is_plain_ycbcr = bits == 8 && directory.numbers(tag::CHROMA_SAMPLING).eq([1, 1]);
        if is_ycbcr && compression != compression::JPEG && !is_plain_ycbcr {
            return Err("TIFF with subsampled or deep YCbCr cannot be read, unless it is compressed as JPEG".into());
        }

        let block = match directory.has(tag::TILE_WIDTH) {
            true => Size::new(length(tag::TILE_WIDTH, 0), length(tag::TILE_HEIGHT, 0)),
            false => Size::new(size.width, length(tag::ROWS_PER_STRIP, u64::MAX).clamp(1, size.height)),
        };
        let fits = |side: usize, whole: usize| (1..=whole.next_power_of_two().max(LARGE_TILE)).contains(&side);
        if !fits(block.width, size.width) || !fits(block.height, size.height) {
            return Err(format!("the TIFF is damaged: its tiles are {block}").into());
        }
        let [offsets, lengths] = match directory.has(tag::TILE_OFFSETS) {
            true => [tag::TILE_OFFSETS, tag::TILE_LENGTHS],
            false => [tag::STRIP_OFFSETS, tag::STRIP_LENGTHS],
        };
        Ok(Self {
            directory,
            size,
            bits: bits as u32,
            numbers,
            compression,
            predictor: if compression::takes_predictor(compression) { number(tag::PREDICTOR, 1) } else { 1 },
            is_ycbcr,
            interleaved: if number(tag::PLANAR, 1) == 2 { 1 } else { samples },
            kept,
            block,
            offsets: directory.numbers(offsets).collect(),
            lengths: directory.numbers(lengths).collect(),
        })
    }

    pub fn stored_bytes(&self) -> f64 {
        self.lengths.iter().map(|&length| length as f64).sum()
    }

    /// Unsigned samples of up to 16 bits keep their values. Others are brought into 8 or 16 bits.
    pub fn read(&self) -> Coded<Raster> {
        let channels = self.kept.len();
        if self.numbers == Numbers::Unsigned && self.bits <= 16 {
            let bytes = match self.bits {
                ..=8 => self.gather(|sample| [sample as u8], self.bits == 8)?,
                _ => self
                    .gather(|sample| (sample as u16).to_le_bytes(), self.bits == 16 && !self.directory.is_big_endian)?,
            };
            return Raster::new(self.size, channels, self.bits.max(8), bytes);
        }
        let bytes = self.gather(|sample| self.value(sample).to_le_bytes(), false)?;
        let values = || bytes.as_chunks().0.iter().map(|&value| f32::from_le_bytes(value));
        let finite = values().filter(|value| value.is_finite());
        let (least, most) = finite.fold((0.0_f32, 0.0_f32), |(least, most), it| (least.min(it), most.max(it)));
        let (offset, gain) = match self.numbers {
            Numbers::Float if most <= BRIGHTEST_SHARE => (0.0, 65535.0),
            Numbers::Float | Numbers::Unsigned | Numbers::Signed => {
                // Black is at the power of two below the least sample, which is the usual shift for a full range.
                let offset = if least < 0.0 { (-least as u32).min(1 << 31).next_power_of_two() as f32 } else { 0.0 };
                (offset, (65535.0 / (most + offset)).min(1.0))
            }
        };
        let levels = values().map(|value| ((value + offset) * gain).round() as u16);
        let shape = Raster { size: self.size, channels, depth: 8, bytes: Vec::new() };
        Ok(shape.with_samples(channels, self.bits.min(16), levels))
    }

    fn value(&self, sample: u64) -> f32 {
        match (self.numbers, self.bits) {
            (Numbers::Unsigned, _) => sample as f32,
            (Numbers::Signed, bits) => ((sample << (64 - bits)) as i64 >> (64 - bits)) as f32,
            (Numbers::Float, 32) => f32::from_bits(sample as u32),
            (Numbers::Float, _) => f64::from_bits(sample) as f32,
        }
    }

    /// The kept samples of all pixels, each as `convert` gives it. `is_copy`: that gives the file's own bytes.
    fn gather<const BYTES: usize>(&self, convert: impl Fn(u64) -> [u8; BYTES], is_copy: bool) -> Coded<Vec<u8>> {
        let (across, down) = (self.size.width.div_ceil(self.block.width), self.size.height.div_ceil(self.block.height));
        if self.offsets.len() < across * down {
            return Err(CUT_SHORT.into());
        }
        let channels = self.kept.len();
        let is_copy = is_copy && self.predictor == 1 && self.interleaved == channels;
        // For each plane that is read: its number, and the channel and place in it of each sample that is kept.
        let planes: Vec<(usize, Vec<(usize, usize)>)> = match self.interleaved {
            1 => self.kept.iter().enumerate().map(|(channel, &plane)| (plane, vec![(channel, 0)])).collect(),
            _ => vec![(0, self.kept.iter().copied().enumerate().collect())],
        };
        let length = self.size.area() * channels * BYTES;
        crate::decode::check_memory(2 * length)?;
        let mut bytes = vec![0; length];
        let mut samples = Vec::new();
        for (plane, picks) in planes {
            for index in 0..across * down {
                let (left, top) = (index % across * self.block.width, index / across * self.block.height);
                let (width, rows) =
                    (self.block.width.min(self.size.width - left), self.block.height.min(self.size.height - top));
                let block = self.expand(plane * across * down + index, rows)?;
                for (y, row) in (top..top + rows).zip(block.chunks(self.row_bytes())) {
                    let to = &mut bytes[(y * self.size.width + left) * channels * BYTES..][..width * channels * BYTES];
                    if is_copy {
                        to.copy_from_slice(&row[..to.len()]);
                        continue;
                    }
                    self.unpack(row, width * self.interleaved, &mut samples);
                    for &(channel, place) in &picks {
                        let to = to.as_chunks_mut().0[channel..].iter_mut().step_by(channels);
                        to.zip(samples[place..].iter().step_by(self.interleaved))
                            .for_each(|(to, &it)| *to = convert(it));
                    }
                }
            }
        }
        Ok(bytes)
    }

    fn row_bytes(&self) -> usize {
        (self.block.width * self.interleaved * self.bits as usize).div_ceil(8)
    }

    /// The first `rows` rows of a strip or tile, decompressed.
    fn expand(&self, index: usize, rows: usize) -> Coded<Cow<'a, [u8]>> {
        let offset = self.offsets.get(index).and_then(|&offset| usize::try_from(offset).ok());
        let rest = offset.and_then(|offset| self.directory.file.get(offset..)).ok_or(CUT_SHORT)?;
        let needed = rows * self.row_bytes();
        // Writers get the lengths of plain strips wrong, and those are known anyway.
        let length = self.lengths.get(index).map_or(rest.len(), |&length| length as usize);
        let stored =
            rest.get(..if self.compression == compression::NONE { needed } else { length }).ok_or(CUT_SHORT)?;
        let expanded = if self.compression == compression::JPEG {
            self.expand_jpeg(stored)?.into()
        } else {
            let is_reversed = self.directory.number(tag::FILL_ORDER) == Some(2);
            let stored =
                if is_reversed { stored.iter().map(|byte| byte.reverse_bits()).collect() } else { Cow::from(stored) };
            let has_2d_rows = self.directory.number(tag::GROUP_3_OPTIONS).is_some_and(|options| options & 1 == 1);
            let block = Block { size: Size::new(self.block.width, rows), bytes: needed, has_2d_rows };
            compression::expand(self.compression, stored, &block)?
        };
        if expanded.len() < needed {
            Err("the TIFF is damaged: part of its data is missing".into())
        } else {
            Ok(expanded)
        }
    }

    fn expand_jpeg(&self, stored: &[u8]) -> Coded<Vec<u8>> {
        // The tables that all strips share are a JPEG of their own. Its end marker and the strip's start marker go.
        let whole = match (self.directory.bytes(tag::JPEG_TABLES), stored) {
            (Some([tables @ .., _, _]), [_, _, strip @ ..]) if !tables.is_empty() => [tables, strip].concat().into(),
            _ => Cow::from(stored),
        };
        let largest = Size::new(self.block.width, self.block.height.next_multiple_of(32));
        let raster = jpeg::decode_embedded(&whole, self.is_ycbcr, largest)?;
        if raster.row_bytes() != self.row_bytes() || self.bits != 8 || self.is_ycbcr && self.interleaved == 1 {
            return Err("the TIFF is damaged: a JPEG in it does not suit its place".into());
        }
        Ok(raster.bytes)
    }

    /// The first `count` samples of a row, with the predictor undone.
    fn unpack(&self, row: &[u8], count: usize, samples: &mut Vec<u64>) {
        let (bits, step) = (self.bits as usize, self.interleaved);
        samples.clear();
        if self.predictor == FLOAT_DIFFERENCES && self.numbers == Numbers::Float {
            // The row holds differences of bytes: first the highest byte of every sample, then the next, and so on.
            let mut bytes = row.to_vec();
            (step..bytes.len()).for_each(|at| bytes[at] = bytes[at].wrapping_add(bytes[at - step]));
            let stride = row.len() / (bits / 8);
            let sample =
                |at: usize| bytes[at..].iter().step_by(stride).fold(0, |sum, &byte| sum << 8 | u64::from(byte));
            return samples.extend((0..count).map(sample));
        }
        match bits {
            8 => samples.extend(row[..count].iter().map(|&byte| u64::from(byte))),
            16 => samples.extend(row.as_chunks::<2>().0[..count].iter().map(|it| self.directory.whole(it))),
            24 | 32 | 64 => samples.extend(row.chunks_exact(bits / 8).take(count).map(|it| self.directory.whole(it))),
            _ => samples.extend((0..count).map(|index| {
                let three = [0, 1, 2].map(|next| row.get(index * bits / 8 + next).copied().unwrap_or(0));
                u64::from(u32::from_be_bytes([three[0], three[1], three[2], 0]) << (index * bits % 8) >> (32 - bits))
            })),
        }
        if self.predictor == DIFFERENCES {
            let mask = u64::MAX >> (64 - bits);
            (step..count).for_each(|at| samples[at] = samples[at].wrapping_add(samples[at - step]) & mask);
        }
    }
}
