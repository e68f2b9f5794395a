//! The further JPEGs that a file's multi-picture index lists: the other views of an MPO, but also previews and gain maps.

use super::segments::{APP2, first_jpeg_length, headers};
use crate::decode::directory::{Directory, tag};
use crate::decode::{CUT_SHORT, Coded};

pub(crate) const INDEX_PREFIX: &[u8] = b"MPF\0";
pub(crate) const ENTRY_BYTES: usize = 16;
/// The classes of an entry, which are the third byte of its type.
const UNDEFINED: u64 = 0;
pub(crate) const VIEW: u64 = 2;
pub(crate) const PRIMARY: u64 = 3;
/// Words in the headers of gain maps, depth maps and mattes, whose class phones leave undefined.
const AUXILIARY_WORDS: [&[u8]; 5] = [b"GainMap", b"hdr-gain-map", b"AuxiliaryImage", b"iso:ts:21496", b"depthData"];

/// The type and the bytes of each listed picture but the first.
pub(super) fn further_pictures(bytes: &[u8]) -> Coded<Vec<(u32, &[u8])>> {
    let index = headers(bytes).find(|segment| segment.marker == APP2 && segment.body.starts_with(INDEX_PREFIX));
    let Some(index) = index else { return Ok(Vec::new()) };
    // Offsets count from the index's own header, which follows the marker, its length and the prefix.
    let base = index.start + 4 + INDEX_PREFIX.len();
    let Some(directory) = Directory::first(&index.body[INDEX_PREFIX.len()..]) else { return Ok(Vec::new()) };
    let mut pictures = Vec::new();
    for entry in directory.bytes(tag::MPO_ENTRIES).unwrap_or_default().chunks_exact(ENTRY_BYTES).skip(1) {
        let kind = directory.whole(&entry[..4]) & 0xff_ffff;
        let start = base.saturating_add(directory.whole(&entry[8..12]) as usize);
        let picture = bytes.get(start..).filter(|picture| picture.starts_with(b"\xff\xd8\xff"));
        match (kind >> 16, picture) {
            (VIEW, Some(picture)) => pictures.push((kind as u32, picture)),
            (UNDEFINED | PRIMARY, Some(picture)) if !is_auxiliary(picture, bytes) => {
                pictures.push((kind as u32, picture))
            }
            // Editors keep the index of a picture that they save alone. Here, though, there is more after the first.
            (VIEW, None) if start >= bytes.len() && has_second_picture(bytes) => return Err(CUT_SHORT.into()),
            _ => {}
        }
    }
    Ok(pictures)
}

fn has_second_picture(bytes: &[u8]) -> bool {
    first_jpeg_length(bytes).is_some_and(|end| bytes[end..].starts_with(b"\xff\xd8"))
}

/// Whether `picture` only serves `main`: it says so, lacks colour, or is a smaller one of the same shape.
fn is_auxiliary(picture: &[u8], main: &[u8]) -> bool {
    let says_so = |body| AUXILIARY_WORDS.iter().any(|word| memchr::memmem::find(body, word).is_some());
    let (Some([width, height, planes]), Some([main_width, main_height, main_planes])) = (shape(picture), shape(main))
    else {
        return true;
    };
    let has_same_shape = (width * main_height).abs_diff(height * main_width) <= 2 * main_width.max(main_height);
    headers(picture).any(|segment| says_so(segment.body))
        || planes < main_planes
        || has_same_shape && width < main_width
}

/// The width, the height and the number of components.
pub(crate) fn shape(jpeg: &[u8]) -> Option<[u64; 3]> {
    let [_, a, b, c, d, planes] = *headers(jpeg).find(|segment| segment.is_frame())?.body.first_chunk()?;
    Some([u16::from_be_bytes([c, d]).into(), u16::from_be_bytes([a, b]).into(), planes.into()])
}
