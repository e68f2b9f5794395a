//! A baseline JPEG laid out for the kernels, as `layout.h` has it.

use bytemuck::{Pod, Zeroable};
use kestrel_cv::geometry::Size;
use libjpeg_turbo_rs::common::quant_table::ZIGZAG_ORDER;

use crate::decode::jpeg::baseline::{self, Baseline};
use crate::decode::jpeg::codes::END_OF_BLOCK;
use crate::decode::orientation::Orientation;

/// The coded bytes that a thread reads. Fewer make more threads, each of which is sooner done.
pub const STRETCH_BYTES: usize = 64;
/// A stretch that only repeats a flat MCU may be this long, since it is stepped over in one go.
const FLAT_STRETCH_BYTES: usize = 2048;

const STRETCHES_AT: usize = size_of::<Header>().next_multiple_of(16);
/// The code tables of most files fit in this.
const USUAL_CODE_BYTES: usize = 32 << 10;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct LongCodes {
    first_code: u32,
    /// Where the table is, in 16-bit words from the header, and the number of its last entry.
    start: u32,
    last: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Component {
    /// Where its blocks start in an MCU, and how many there are each way.
    first_block: u32,
    blocks: [u32; 2],
    /// Where its plane starts among the picture's, the plane's stride, and how much of it the picture uses.
    first_sample: u32,
    stride: u32,
    size: [u32; 2],
    factors: [u32; 2],
    /// In the file's order: a coefficient's step, and above that its place in the block.
    steps: [u32; 64],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    mcus: u32,
    mcus_across: u32,
    interval_mcus: u32,
    blocks_in_mcu: u32,
    /// Two bits for each block of an MCU, which name its component.
    owners: u32,
    stretch_count: u32,
    /// The code of an MCU that is flat and like the one before, and its length.
    flat: [u32; 2],
    component_count: u32,
    /// Of the upright picture, whose walk through the stored one follows.
    size: [u32; 2],
    walk: [[i32; 2]; 3],
    /// Where these are, in words from the header. Each interval is given by its first stretch.
    stretches: u32,
    intervals: u32,
    short_codes: u32,
    data: u32,
    long_codes: [LongCodes; 6],
    components: [Component; 3],
}

/// Where one picture of a launch is in each buffer.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Slot {
    pub header: u32,
    pub first_stretch: u32,
    pub first_group: u32,
    pub first_block: u32,
    /// How many of each MCU's blocks are wanted.
    pub kept_blocks: u32,
    pub first_sample: u32,
}

/// All that the kernels need of one picture.
pub(crate) struct Packed {
    /// Of the upright picture.
    pub size: Size,
    pub is_grey: bool,
    pub(super) stretches: usize,
    pub(super) mcus: usize,
    /// In an MCU: those of the luma, which come first, and all.
    pub(super) blocks: [usize; 2],
    /// The header with its tables, and then the coded data. Each is a multiple of 16 bytes.
    pub(super) parts: [Vec<u8>; 2],
}

impl Packed {
    pub fn new(scan: Baseline, orientation: Orientation) -> Self {
        let (size, flat) = (orientation.upright_size(scan.size), flat_code(&scan));
        // The header and the list of stretches, which is too long to copy lightly.
        let mut tables = vec![0; STRETCHES_AT];
        let intervals = cut(&scan, flat, &mut tables);
        let stretches = intervals[intervals.len() - 1] as usize;
        let mut header = Header {
            mcus: scan.mcus.area() as u32,
            mcus_across: scan.mcus.width as u32,
            interval_mcus: scan.interval_mcus as u32,
            blocks_in_mcu: scan.blocks_in_mcu() as u32,
            stretch_count: stretches as u32,
            stretches: (STRETCHES_AT / 4) as u32,
            flat: flat.map_or([0; 2], |(code, bits)| [code as u32, bits as u32]),
            component_count: scan.components.len() as u32,
            size: sides(size),
            walk: orientation.walk(scan.size).map(|pair| pair.map(|step| step as i32)),
            ..Header::zeroed()
        };
        let mut add = |bytes: &[u8]| {
            let start = tables.len().next_multiple_of(16);
            tables.resize(start, 0);
            tables.extend_from_slice(bytes);
            (start / 4) as u32
        };
        header.intervals = add(bytemuck::cast_slice(&intervals));
        header.short_codes = add(&[]);
        let codes = || scan.components.iter().flat_map(|component| &component.codes);
        codes().for_each(|codes| _ = add(bytemuck::cast_slice(&codes.short)));
        for (long, codes) in header.long_codes.iter_mut().zip(codes()) {
            let (start, last) = (2 * add(bytemuck::cast_slice(&codes.long)), codes.long.len() as u32 - 1);
            *long = LongCodes { first_code: codes.first_long as u32, start, last };
        }
        header.data = add(&[]);
        let mut first_block = 0;
        for (index, component) in scan.components.iter().enumerate() {
            header.components[index] = describe(component, first_block, &scan);
            let own = first_block..first_block + component.blocks.area();
            header.owners |= own.clone().map(|block| (index as u32) << (2 * block)).sum::<u32>();
            first_block = own.end;
        }
        tables[..size_of::<Header>()].copy_from_slice(bytemuck::bytes_of(&header));

        let (blocks, mut data) = ([scan.components[0].blocks.area(), first_block], scan.bytes);
        data.truncate(data.len() / 16 * 16);
        let is_grey = scan.components.len() == 1;
        Self { size, is_grey, stretches, mcus: scan.mcus.area(), blocks, parts: [tables, data] }
    }

    /// The bytes that cross the bus.
    pub fn bytes(&self) -> usize {
        self.parts.iter().map(Vec::len).sum()
    }
}

fn sides(size: Size) -> [u32; 2] {
    [size.width as u32, size.height as u32]
}

fn describe(component: &baseline::Component, first_block: usize, scan: &Baseline) -> Component {
    let [across, down] = component.factors;
    Component {
        first_block: first_block as u32,
        blocks: sides(component.blocks),
        first_sample: (64 * first_block * scan.mcus.area()) as u32,
        stride: (8 * component.blocks.width * scan.mcus.width) as u32,
        size: sides(Size::new(scan.size.width.div_ceil(across), scan.size.height.div_ceil(down))),
        factors: [across as u32, down as u32],
        steps: ZIGZAG_ORDER.map(|place| u32::from(component.steps.values[place]) | (place as u32) << 16),
    }
}

/// The code of an MCU in which every block has no difference and ends at once, if that has at most 32 bits.
fn flat_code(scan: &Baseline) -> Option<(u64, usize)> {
    let blocks = scan.components.iter().flat_map(|it| std::iter::repeat_n(&it.codes, it.blocks.area()));
    let mut codes = blocks.flat_map(|[dc, ac]| [dc.code_of(0), ac.code_of(END_OF_BLOCK)]);
    codes.try_fold((0, 0), |(all, length), next| {
        next.map(|(code, bits)| (all << bits | code, length + bits)).filter(|&(_, length)| length <= 32)
    })
}

/// Adds each stretch's first byte and interval to `tables`, and returns each interval's first stretch. Both lists have one
/// more to end the last.
fn cut(scan: &Baseline, flat: Option<(u64, usize)>, tables: &mut Vec<u8>) -> Vec<u32> {
    const ENTRY_BYTES: usize = size_of::<[u32; 2]>();
    tables.reserve(ENTRY_BYTES * (scan.bytes.len() / STRETCH_BYTES + 2 * scan.intervals.len()) + USUAL_CODE_BYTES);
    let (mut firsts, mut count) = (Vec::with_capacity(scan.intervals.len()), 0);
    let mut add = |start: usize, interval: u32| tables.extend_from_slice(bytemuck::bytes_of(&[start as u32, interval]));
    for (interval, bounds) in (0..).zip(scan.intervals.windows(2)) {
        firsts.push(count);
        let (mut start, end) = (bounds[0], bounds[1]);
        let mut follows_flat = false;
        while start < end {
            add(start, interval);
            count += 1;
            // The first bytes of a run may still belong to the MCU before it.
            let most = (end - start).min(if follows_flat { FLAT_STRETCH_BYTES } else { STRETCH_BYTES });
            let may_be_flat = |&(_, bits): &(u64, usize)| repeats_after(bits, scan, start);
            let run = flat.filter(may_be_flat).map_or(0, |flat| flat_bytes(scan, flat, start, most));
            follows_flat = run >= STRETCH_BYTES;
            start += run.max(STRETCH_BYTES);
        }
    }
    add(scan.intervals[scan.intervals.len() - 1], firsts.len() as u32);
    firsts.push(count);
    firsts
}

/// Whether the 32 bits from `byte` on come again `bits` later.
#[inline(always)]
fn repeats_after(bits: usize, scan: &Baseline, byte: usize) -> bool {
    let window = scan.window(8 * byte).unwrap_or_default();
    window >> 32 == window << bits >> 32
}

/// How many bytes from `start`, up to `most`, do nothing but repeat the code of a flat MCU.
#[inline(never)]
fn flat_bytes(scan: &Baseline, (code, bits): (u64, usize), start: usize, most: usize) -> usize {
    let bytes = (start..start + most / 4 * 4).step_by(4);
    let length = 4 * bytes.take_while(|&byte| repeats_after(bits, scan, byte)).count();
    let window = scan.window(8 * start).unwrap_or_default();
    if length > 0 && (0..bits).any(|shift| window << shift >> (64 - bits) == code) { length } else { 0 }
}
