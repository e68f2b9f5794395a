//! The markers that a JPEG is divided by.

use std::borrow::Cow;

use crate::decode::{CUT_SHORT, Coded};

pub(crate) const START_OF_SCAN: u8 = 0xda;
pub(crate) const END_OF_IMAGE: u8 = 0xd9;
pub(crate) const FIRST_RESTART: u8 = 0xd0;
pub(crate) const DEFINE_STEPS: u8 = 0xdb;
pub(crate) const APP0: u8 = 0xe0;
pub(crate) const APP1: u8 = 0xe1;
pub(crate) const APP2: u8 = 0xe2;
pub(crate) const APP13: u8 = 0xed;

pub(crate) struct Segment<'a> {
    pub marker: u8,
    /// Where the marker is.
    pub start: usize,
    /// What follows the marker and its length, as far as the file goes.
    pub body: &'a [u8],
}

impl Segment<'_> {
    /// Whether it starts a frame, of whichever coding.
    pub fn is_frame(&self) -> bool {
        matches!(self.marker, 0xc0..=0xcf) && !matches!(self.marker, 0xc4 | 0xc8 | 0xcc)
    }

    /// The names that a frame gives its components.
    fn component_names(&self) -> impl Iterator<Item = u8> {
        self.body.iter().copied().skip(6).step_by(3).take(4)
    }
}

/// The segments up to the end marker. Each is stepped over whole, so a thumbnail's markers are not seen.
pub(crate) fn segments(bytes: &[u8]) -> impl Iterator<Item = Segment<'_>> {
    let mut at = 2;
    std::iter::from_fn(move || {
        loop {
            let start = at + next_marker(bytes.get(at..)?)?;
            at = start + 1;
            match *bytes.get(at)? {
                1 | 0xd0..=0xd7 | 0xff => {}
                END_OF_IMAGE => {
                    at = usize::MAX;
                    return Some(Segment { marker: END_OF_IMAGE, start, body: &[] });
                }
                marker => {
                    let length = bytes.get(at + 1..)?.first_chunk().map_or(0, |length| u16::from_be_bytes(*length));
                    at = start + 2 + usize::from(length);
                    return Some(Segment {
                        marker,
                        start,
                        body: bytes.get(start + 4..at.min(bytes.len())).unwrap_or(&[]),
                    });
                }
            }
        }
    })
}

/// Where the first 0xff is that no stuffed 0 follows. Coded data has thousands of the others, too many to stop at.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 128;
    let is_marker = |(&first, &second): (&u8, &u8)| (first == 0xff) & (second != 0);
    let mut at = 0;
    // Without a short cut, this is a few vector instructions.
    while let Some(block) = bytes[at..].first_chunk::<{ BLOCK + 1 }>()
        && !block.iter().zip(&block[1..]).fold(false, |any, pair| any | is_marker(pair))
    {
        at += BLOCK;
    }
    bytes[at..].iter().zip(bytes.get(at + 1..)?).position(is_marker).map(|offset| at + offset)
}

/// The segments before the first scan.
pub(crate) fn headers(bytes: &[u8]) -> impl Iterator<Item = Segment<'_>> {
    segments(bytes).take_while(|segment| segment.marker != START_OF_SCAN)
}

/// The length of the JPEG at the start of `bytes`, if all of it is there.
pub(crate) fn first_jpeg_length(bytes: &[u8]) -> Option<usize> {
    segments(bytes).find(|segment| segment.marker == END_OF_IMAGE).map(|end| end.start + 2)
}

/// The JPEG at the start of a file, without whatever follows its last scan.
pub(crate) struct Stream<'a> {
    pub bytes: Cow<'a, [u8]>,
    /// Whether the file had an end marker after its last scan. If not, one has been added.
    pub had_end: bool,
    pub scans: usize,
}

impl<'a> Stream<'a> {
    pub fn of(bytes: &'a [u8]) -> Coded<Self> {
        Self::up_to_last_scan(bytes)?.with_distinct_names()
    }

    /// Some writers give all components one name. libjpeg then takes them in order, and our library would mix them up.
    fn with_distinct_names(mut self) -> Coded<Self> {
        let Some(frame) = headers(&self.bytes).find(Segment::is_frame) else { return Ok(self) };
        let names = Vec::from_iter(frame.component_names());
        if (0..names.len()).all(|index| !names[..index].contains(&names[index])) {
            return Ok(self);
        }
        let scan = segments(&self.bytes).find(|segment| segment.marker == START_OF_SCAN);
        let scan = scan.filter(|scan| self.scans == 1 && scan.body.len() == 4 + 2 * names.len());
        let scan = scan.ok_or("the JPEG is damaged: its components share a name")?;
        let (in_frame, in_scan, count) = (frame.start + 10, scan.start + 5, names.len());
        let bytes = self.bytes.to_mut();
        for (index, name) in (0..count).zip(1..) {
            (bytes[in_frame + 3 * index], bytes[in_scan + 2 * index]) = (name, name);
        }
        Ok(self)
    }

    /// Some cameras leave out the end marker, or write other data over it. So the end is found from the scans: the
    /// last is the one that completes every coefficient.
    fn up_to_last_scan(bytes: &'a [u8]) -> Coded<Self> {
        // For each component, its name and a bit for each coefficient that is not yet complete.
        let mut awaited: Vec<(u8, u64)> = Vec::new();
        let (mut is_progressive, mut scans) = (false, 0);
        let is_complete = |awaited: &[(u8, u64)], scans| scans > 0 && awaited.iter().all(|(_, bits)| *bits == 0);
        let mended =
            |end, scans| Self { bytes: [&bytes[..end], &[0xff, END_OF_IMAGE]].concat().into(), had_end: false, scans };
        for segment in segments(bytes) {
            match segment.marker {
                END_OF_IMAGE => return Ok(Self { bytes: bytes[..segment.start + 2].into(), had_end: true, scans }),
                _ if is_complete(&awaited, scans) => return Ok(mended(segment.start, scans)),
                0xc5..=0xc7 | 0xcd..=0xcf => return Err("hierarchical JPEG cannot be read".into()),
                marker if segment.is_frame() => {
                    is_progressive = marker & 3 == 2;
                    awaited = segment.component_names().map(|name| (name, u64::MAX)).collect();
                }
                START_OF_SCAN => {
                    let [_, components @ .., first, last, precision] = segment.body else { break };
                    let completed = match is_progressive {
                        false => u64::MAX,
                        true if precision & 15 == 0 => u64::MAX << first.min(&63) & u64::MAX >> (63 - last.min(&63)),
                        true => 0,
                    };
                    let has_all = components.len() == 2 * awaited.len();
                    for (name, bits) in &mut awaited {
                        if has_all || components.iter().step_by(2).any(|it| it == name) {
                            *bits &= !completed;
                        }
                    }
                    scans += 1;
                }
                _ => {}
            }
        }
        // A progressive JPEG that is cut between two scans would decode without complaint.
        if is_complete(&awaited, scans) { Ok(mended(bytes.len(), scans)) } else { Err(CUT_SHORT.into()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marker_is_found_wherever_it_lies_among_stuffed_bytes() {
        for start in 0..300 {
            let mut bytes = [0xff, 0, 7].repeat(100);
            bytes.truncate(start);
            bytes.extend([0, 0xff]);
            assert_eq!(next_marker(&bytes), None);
            bytes.extend([END_OF_IMAGE; 200]);
            assert_eq!(next_marker(&bytes), Some(start + 1));
        }
    }
}
