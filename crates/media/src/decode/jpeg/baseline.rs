//! The one scan of a baseline JPEG, taken apart for the GPU's decoder and for rewriting single blocks.

use std::borrow::Cow;

use kestrel_cv::geometry::Size;
use libjpeg_turbo_rs::ColorSpace;
use libjpeg_turbo_rs::common::huffman_table::std_huffman_tables;
use libjpeg_turbo_rs::common::quant_table::QuantTable;
use libjpeg_turbo_rs::decode::marker::{JpegMetadata, MarkerReader};

use super::codes::Codes;
use super::planes::sharing_factors;
use super::segments::{END_OF_IMAGE, FIRST_RESTART, headers};

/// A bit's place in the scan must fit in 31 bits.
const MAX_BYTES: usize = 1 << 28;
const MAX_BLOCKS_IN_MCU: usize = 10;
/// Readers look this far past the last bit.
const SPARE_BYTES: usize = 32;

/// Blocks are coded in minimum coded units (MCUs), each of which has all components of one small rectangle. The MCUs are
/// in restart intervals, which start on a byte and depend on nothing before them.
pub(crate) struct Baseline {
    pub size: Size,
    pub components: Vec<Component>,
    /// MCUs across and down, and in each interval but the last.
    pub mcus: Size,
    pub interval_mcus: usize,
    /// The coded data without its markers and stuffed bytes, and then some zeros.
    pub bytes: Vec<u8>,
    /// Where each interval starts in that, and where the last ends.
    pub intervals: Vec<usize>,
    /// Where the coded data starts in the file.
    pub offset: usize,
}

pub(crate) struct Component {
    /// Its blocks in an MCU.
    pub blocks: Size,
    /// The columns and rows of pixels that share a sample.
    pub factors: [usize; 2],
    pub steps: QuantTable,
    /// For a block's first coefficient (DC), and for the others (AC).
    pub codes: [Box<Codes>; 2],
}

impl Baseline {
    /// `None` for any other kind of JPEG, and for one with anything unusual about it.
    ///
    /// `file` is from a [`Stream`](super::segments::Stream): it has its end marker, and its components' names differ.
    pub fn of(file: Cow<[u8]>, space: ColorSpace) -> Option<Self> {
        if !has_baseline_frame(&file)
            || !matches!(space, ColorSpace::YCbCr | ColorSpace::Grayscale)
            || file.len() > MAX_BYTES
        {
            return None;
        }
        let markers = MarkerReader::new(&file).read_markers().ok()?;
        let (size, components) =
            (Size::new(markers.frame.width.into(), markers.frame.height.into()), components(&markers)?);
        let ([across, down], blocks) = (components[0].factors, components[0].blocks);
        let mcus =
            Size::new(size.width.div_ceil(8 * across * blocks.width), size.height.div_ceil(8 * down * blocks.height));
        let interval_mcus = if markers.restart_interval > 0 { markers.restart_interval.into() } else { mcus.area() };
        let (offset, mut bytes) = (markers.entropy_data_offset, file.into_owned());
        let intervals = unstuff(&mut bytes, offset)?;
        let scan = Self { size, components, mcus, interval_mcus, bytes, intervals, offset };
        // A block takes at least two bits, so a small file cannot ask for much memory.
        let has_room = 4 * scan.bytes.len() >= mcus.area() * scan.blocks_in_mcu();
        let has_all = mcus.area() > 0 && scan.intervals.len() - 1 == mcus.area().div_ceil(interval_mcus);
        (has_room && has_all && scan.blocks_in_mcu() <= MAX_BLOCKS_IN_MCU).then_some(scan)
    }

    pub fn blocks_in_mcu(&self) -> usize {
        self.components.iter().map(|component| component.blocks.area()).sum()
    }

    /// At least 57 bits from the one numbered `at` on, in the highest bits.
    #[inline(always)]
    pub fn window(&self, at: usize) -> Option<u64> {
        Some(u64::from_be_bytes(*self.bytes.get(at / 8..)?.first_chunk()?) << (at % 8))
    }
}

/// Whether the frame is sequential and Huffman coded. Most such files make a [`Baseline`].
pub(crate) fn has_baseline_frame(file: &[u8]) -> bool {
    headers(file).find(|segment| segment.is_frame()).is_some_and(|frame| matches!(frame.marker, 0xc0 | 0xc1))
}

fn components(markers: &JpegMetadata) -> Option<Vec<Component>> {
    let JpegMetadata { frame, scan, .. } = markers;
    let is_whole = (scan.spec_start, scan.spec_end, scan.succ_high, scan.succ_low) == (0, 63, 0, 0)
        && frame.components.iter().map(|it| it.id).eq(scan.components.iter().map(|it| it.component_id));
    let samplings = match &frame.components[..] {
        _ if !is_whole || frame.precision != 8 => return None,
        [_] => vec![[1, 1]],
        [a, b, c] => [a, b, c].map(|it| [it.horizontal_sampling, it.vertical_sampling]).into(),
        _ => return None,
    };
    let factors = sharing_factors(&samplings)?;
    let component = |index: usize| {
        let selectors = [scan.components[index].dc_table_index, scan.components[index].ac_table_index];
        let [dc, ac] = [0, 1].map(|class| {
            let (own, slot) =
                ([&markers.dc_huffman_tables, &markers.ac_huffman_tables][class], usize::from(selectors[class]));
            // Motion JPEG leaves the standard's tables out.
            let table = own.get(slot)?.as_ref().or(std_huffman_tables()[2 * class..][..2].get(slot))?;
            Some(Codes::new(table, class == 0))
        });
        Some(Component {
            blocks: Size::new(samplings[index][0].into(), samplings[index][1].into()),
            factors: factors[index],
            steps: markers.quant_tables.get(usize::from(frame.components[index].quant_table_index))?.clone()?,
            codes: [dc?, ac?],
        })
    };
    (0..samplings.len()).map(component).collect()
}

/// Turns a file whose coded data starts at `offset` into [`Baseline::bytes`], and returns [`Baseline::intervals`]. The
/// file is still in the cache, so doing that in place is several times quicker than filling other memory.
///
/// In coded data, 0xff is followed by a stuffed 0, or else starts a marker. Restart markers count from 0 to 7.
fn unstuff(file: &mut Vec<u8>, offset: usize) -> Option<Vec<usize>> {
    let (mut intervals, mut from, mut length) = (vec![0], offset, 0);
    loop {
        let at = from + memchr::memchr(0xff, file.get(from..)?)?;
        let marker = *file.get(at + 1)?;
        let end = at + usize::from(marker == 0);
        file.copy_within(from..end, length);
        (from, length) = (at + 2, length + end - from);
        if marker == 0 {
            continue;
        }
        let restart = FIRST_RESTART + ((intervals.len() - 1) % 8) as u8;
        if intervals.last() == Some(&length) || ![restart, END_OF_IMAGE].contains(&marker) {
            return None;
        }
        intervals.push(length);
        if marker == END_OF_IMAGE {
            file.truncate(length);
            file.extend([0; SPARE_BYTES]);
            return Some(intervals);
        }
    }
}
