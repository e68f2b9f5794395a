//! The ways in which a TIFF's strips and tiles are compressed.

use std::borrow::Cow;
use std::io::Read;

use weezl::{BitOrder, LzwStatus};

use super::block::Block;
use super::fax;
pub(crate) use super::fax::{FAX_GROUP_3, FAX_GROUP_4, FAX_RUNS};
use crate::decode::Coded;

pub(crate) const NONE: u16 = 1;
pub(crate) const LZW: u16 = 5;
pub(crate) const JPEG: u16 = 7;
pub(crate) const DEFLATE: u16 = 8;
pub(crate) const PACK_BITS: u16 = 32773;
pub(crate) const OLD_DEFLATE: u16 = 32946;

/// Refuses by name a compression that cannot be read.
pub(super) fn check(compression: u16) -> Coded<()> {
    let name = match compression {
        NONE | FAX_RUNS | FAX_GROUP_3 | FAX_GROUP_4 | LZW | JPEG | DEFLATE | PACK_BITS | OLD_DEFLATE => return Ok(()),
        6 => "old-style JPEG",
        33003..=33005 | 34712 => "JPEG 2000",
        34661 => "JBIG",
        34887 => "LERC",
        34925 => "LZMA",
        50000 => "Zstandard",
        50001 => "WebP",
        50002 | 52546 => "JPEG XL",
        other => &format!("method {other}"),
    };
    Err(format!("TIFF compressed with {name} cannot be read: save it with LZW or ZIP").into())
}

pub(crate) fn takes_predictor(compression: u16) -> bool {
    matches!(compression, LZW | DEFLATE | OLD_DEFLATE)
}

/// Fewer bytes than the block's mean that the data was damaged.
pub(super) fn expand<'a>(compression: u16, stored: Cow<'a, [u8]>, block: &Block) -> Coded<Cow<'a, [u8]>> {
    Ok(match compression {
        LZW => expand_lzw(&stored, block.bytes).into(),
        DEFLATE | OLD_DEFLATE => {
            let mut bytes = Vec::new();
            let read = flate2::bufread::ZlibDecoder::new(&stored[..]).take(block.bytes as u64).read_to_end(&mut bytes);
            read.map_err(|cause| format!("the TIFF is damaged: {cause}"))?;
            bytes.into()
        }
        PACK_BITS => expand_runs(&stored, block.bytes).into(),
        FAX_RUNS | FAX_GROUP_3 | FAX_GROUP_4 => fax::expand(compression, &stored, block).into(),
        _ => stored,
    })
}

fn expand_lzw(mut stored: &[u8], length: usize) -> Vec<u8> {
    let configuration = weezl::decode::Configuration::with_tiff_size_switch(BitOrder::Msb, 8);
    let mut decoder = configuration.with_yield_on_full_buffer(true).build();
    let (mut bytes, mut filled) = (vec![0; length], 0);
    while filled < length {
        let step = decoder.decode_bytes(stored, &mut bytes[filled..]);
        stored = &stored[step.consumed_in..];
        filled += step.consumed_out;
        if !matches!(step.status, Ok(LzwStatus::Ok)) {
            break;
        }
    }
    bytes.truncate(filled);
    bytes
}

/// PackBits: a signed count, and then that many bytes and one more, or one byte to repeat.
fn expand_runs(mut stored: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    while bytes.len() < length
        && let [count, rest @ ..] = stored
    {
        let taken = match (*count as i8, rest) {
            (i8::MIN, _) | (_, []) => 0,
            (count @ 0.., _) => {
                let taken = rest.len().min(count as usize + 1);
                bytes.extend_from_slice(&rest[..taken]);
                taken
            }
            (count, [byte, ..]) => {
                bytes.resize(bytes.len() + usize::from(count.unsigned_abs()) + 1, *byte);
                1
            }
        };
        stored = &rest[taken..];
    }
    bytes
}
