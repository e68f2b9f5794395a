//! Baseline JPEG on a GPU, with the pixels that the CPU gives.
//!
//! Nothing in the coded data says where a code starts, but a reader that begins at a wrong bit soon falls into step with
//! one that began at the right bit. So the data is cut into short *stretches*, and a thread reads each from a guessed
//! state. Each then reads again from the state in which the one before it ended, until no state changes. Sums over the
//! stretches then say which MCU each starts in, and with which DC values, so all can store their coefficients at once.
//!
//! A long flat area repeats one short code, in which readers never fall into step. The host finds such runs, and a
//! thread steps over each. Any other file that does not settle in a bounded number of launches is left to the CPU, and
//! so is one with anything irregular in it, which therefore gets the CPU's answer or refusal.
//!
//! A. Weißenberger and B. Schmidt, "Accelerating JPEG decompression on GPUs", arXiv 2111.09219, 2021.

mod layout;
#[cfg(test)]
mod tests;

use kestrel_cv::gpu::{Arg, Buffer, Gpu, Kernel, Readback, Stream, copy_past_cache};
use kestrel_cv::pixels::{Frame, FramePool, PixelFormat};
use kestrel_cv::{GpuHalf, Result, Timings};
pub(crate) use layout::Packed;
use layout::{STRETCH_BYTES, Slot};

use super::codes::SHORT_BITS;

const THREADS: usize = 256;
/// A group also reads this many stretches before its own, by when it is nearly always in step.
const LEAD_IN: usize = 32;
/// How often the groups settle in each attempt. Each time, one more group in a row gets its true state.
const ATTEMPTS: [usize; 4] = [1, 3, 12, 48];
/// An `Outcome` that is neither unsettled nor irregular.
const DECODED: [u32; 2] = [0, 0];

/// An upright picture on the GPU.
pub(crate) struct Decoded {
    /// The file's own luma.
    pub grey: Frame,
    pub colour: Option<Frame>,
}

/// What is wanted of the pictures of one call.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub wants_colour: bool,
    pub waiting: Waiting,
}

/// What the host does while the device decodes.
#[derive(Clone, Copy)]
pub(crate) enum Waiting {
    Polls,
    /// Leaves the core to other threads, at the price of waking a little late.
    Sleeps,
    /// Goes on as if the first attempt will do. The pixels count only once [`JpegKernels::confirm`] says so.
    Assumes,
}

pub(crate) struct JpegKernels {
    pub stream: Stream,
    settle: Kernel,
    join_groups: Kernel,
    store_coefficients: Kernel,
    transform: Kernel,
    to_pixels: Kernel,
    input: Buffer<u8>,
    /// `Progress`, `GroupProgress` and `Outcome` of the kernels.
    progress: Buffer<[u32; 6]>,
    groups: Buffer<[u32; 9]>,
    outcomes: Buffer<[u32; 2]>,
    coefficients: Buffer<[i16; 64]>,
    samples: Buffer<[u8; 64]>,
    read_outcomes: Readback<[u32; 2]>,
    read_pixels: Readback<u8>,
    frames: FramePool,
    /// Whether the first attempt did for the last pictures. The next are likely to be like them.
    pub was_quick: bool,
}

/// The most that any picture of a launch has, and the blocks of all.
#[derive(Default)]
struct Extent {
    stretches: usize,
    blocks: usize,
    all_blocks: usize,
}

impl GpuHalf for JpegKernels {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl JpegKernels {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let constants = [("SHORT_BITS", SHORT_BITS as usize), ("STRETCH_BYTES", STRETCH_BYTES), ("LEAD_IN", LEAD_IN)];
        let mut source = constants.map(|(name, value)| format!("#define {name} {value}\n")).concat();
        source.extend([include_str!("layout.h"), include_str!("huffman.cl"), include_str!("pixels.cl")]);
        let program = gpu.program("jpeg", &source)?;
        Ok(Self {
            stream: gpu.stream()?,
            settle: program.kernel("settle", THREADS)?,
            join_groups: program.kernel("join_groups", THREADS)?,
            store_coefficients: program.kernel("store_coefficients", THREADS)?,
            transform: program.kernel("transform", THREADS)?,
            to_pixels: program.kernel("to_pixels", THREADS)?,
            input: gpu.buffer(0)?,
            progress: gpu.buffer(0)?,
            groups: gpu.buffer(0)?,
            outcomes: gpu.buffer(0)?,
            coefficients: gpu.buffer(0)?,
            samples: gpu.buffer(0)?,
            read_outcomes: Readback::default(),
            read_pixels: Readback::default(),
            frames: FramePool::default(),
            was_quick: false,
        })
    }

    /// Decodes `pictures` in the same launches. One that is left to the CPU gives `None`.
    pub fn decode(&mut self, pictures: &[&Packed], request: Request) -> Result<Vec<Option<Decoded>>> {
        let gpu = self.stream.gpu().clone();
        let mut outputs = Vec::with_capacity(pictures.len());
        for picture in pictures {
            let mut buffer =
                |channels: usize| self.frames.buffer(&gpu, channels * picture.size.area().next_multiple_of(4));
            outputs.push((buffer(1)?, request.wants_colour.then(|| buffer(3)).transpose()?));
        }
        let (extent, mut outcomes) = (self.upload(pictures, request.wants_colour)?, vec![DECODED; pictures.len()]);
        for (attempt, launches) in ATTEMPTS.into_iter().enumerate() {
            (0..launches).try_for_each(|_| self.queue_settling(pictures.len(), &extent, attempt == 0))?;
            self.queue_samples(pictures.len(), &extent)?;
            for ((index, picture), (grey, colour)) in (0_u32..).zip(pictures).zip(&outputs) {
                let (wants_colour, colour) = (i32::from(colour.is_some()), colour.as_ref().unwrap_or(grey));
                let args: [&dyn Arg; 6] = [&self.input, &index, &self.samples, grey, &wants_colour, colour];
                let groups = self.to_pixels.groups_for(picture.size.area().div_ceil(4));
                // SAFETY: the header describes the planes, and the outputs have room for the picture.
                unsafe { self.stream.launch(&self.to_pixels, groups, &args) }?;
            }
            self.stream.download(&self.outcomes, 0..pictures.len(), &mut self.read_outcomes)?;
            match request.waiting {
                Waiting::Polls => self.stream.wait()?,
                Waiting::Sleeps => self.stream.sleep_until_done()?,
                Waiting::Assumes => break,
            }
            self.read_outcomes.values()?.clone_into(&mut outcomes);
            self.was_quick = attempt == 0 && outcomes.iter().all(|&outcome| outcome == DECODED);
            if outcomes.iter().all(|&[is_unsettled, _]| is_unsettled == 0) {
                break;
            }
        }
        let finish = |((picture, (grey, colour)), outcome): ((&&Packed, _), [u32; 2])| {
            let mut frame = |bytes, format: PixelFormat| {
                Frame::on_gpu(picture.size, format.into(), bytes, &mut self.stream).inspect(|it| self.frames.watch(it))
            };
            let grey = frame(grey, PixelFormat::Grey)?;
            let colour = Option::map(colour, |bytes| frame(bytes, PixelFormat::Rgb)).transpose()?;
            Ok((outcome == DECODED).then_some(Decoded { grey, colour }))
        };
        pictures.iter().zip(outputs).zip(outcomes).map(finish).collect()
    }

    /// Whether the pictures that were [assumed](Waiting::Assumes) to be decoded are.
    pub fn confirm(&mut self) -> Result<bool> {
        self.was_quick = false;
        self.stream.sleep_until_done()?;
        self.was_quick = self.read_outcomes.values()?.iter().all(|&outcome| outcome == DECODED);
        Ok(self.was_quick)
    }

    /// The bytes of a frame that it has made.
    pub fn download(&mut self, frame: &Frame) -> Result<Vec<u8>> {
        frame.queue_download(&mut self.stream, &mut self.read_pixels)?;
        self.stream.sleep_until_done()?;
        Ok(self.read_pixels.values()?.to_vec())
    }

    /// Gives each picture its place in the buffers, makes room, and queues the upload.
    fn upload(&mut self, pictures: &[&Packed], wants_colour: bool) -> Result<Extent> {
        let mut slots = vec![Slot::default(); pictures.len().next_multiple_of(2)];
        let (mut extent, mut bytes, mut stretches, mut groups) = (Extent::default(), size_of_val(&slots[..]), 0, 0);
        for (slot, picture) in slots.iter_mut().zip(pictures) {
            let kept_blocks = picture.blocks[usize::from(wants_colour)];
            *slot = Slot {
                header: (bytes / 4) as u32,
                first_stretch: stretches as u32,
                first_group: groups as u32,
                first_block: extent.all_blocks as u32,
                kept_blocks: kept_blocks as u32,
                first_sample: (64 * extent.all_blocks) as u32,
            };
            bytes += picture.bytes();
            stretches += picture.stretches;
            groups += picture.stretches.div_ceil(THREADS - LEAD_IN);
            extent.stretches = extent.stretches.max(picture.stretches);
            extent.blocks = extent.blocks.max(picture.mcus * kept_blocks);
            extent.all_blocks += picture.mcus * kept_blocks;
        }
        // Growing a buffer stalls the device, so the small ones grow in large steps.
        self.input.reserve(bytes.next_power_of_two())?;
        self.progress.reserve(stretches.next_power_of_two())?;
        self.groups.reserve(groups.next_power_of_two())?;
        self.outcomes.reserve(pictures.len())?;
        self.coefficients.reserve(extent.all_blocks)?;
        self.samples.reserve(extent.all_blocks)?;

        let parts = pictures.iter().flat_map(|picture| &picture.parts).map(Vec::as_slice);
        let (mut part, mut parts): (&[u8], _) = (bytemuck::cast_slice(&slots), parts);
        self.stream.upload_with(&mut self.input, 0..bytes, 1, |_, mut piece| {
            while !piece.is_empty() {
                let length = part.len().min(piece.len());
                let (target, rest) = piece.split_at_mut(length);
                copy_past_cache(&part[..length], target);
                piece = rest;
                part = if length < part.len() { &part[length..] } else { parts.next().unwrap_or_default() };
            }
        })?;
        Ok(extent)
    }

    fn queue_settling(&mut self, pictures: usize, extent: &Extent, is_first: bool) -> Result<()> {
        let Self { stream, input, progress, groups, outcomes, .. } = self;
        let grid = [extent.stretches.div_ceil(THREADS - LEAD_IN), pictures, 1];
        // SAFETY: each picture has its place in these buffers, and a walk ends within the zeros after the coded data.
        unsafe {
            stream.launch(&self.settle, grid, &[input, &i32::from(is_first), progress, groups])?;
            Ok(stream.launch(&self.join_groups, [pictures, 1, 1], &[input, progress, groups, outcomes])?)
        }
    }

    fn queue_samples(&mut self, pictures: usize, extent: &Extent) -> Result<()> {
        let Self { stream, input, progress, groups, outcomes, coefficients, samples, .. } = self;
        stream.zero(coefficients, 0..extent.all_blocks)?;
        let by_stretch = [extent.stretches.div_ceil(THREADS), pictures, 1];
        let by_block = [(8 * extent.blocks).div_ceil(THREADS), pictures, 1];
        // SAFETY: as for settling, and nothing is stored for an MCU beyond the picture's last.
        unsafe {
            stream.launch(&self.store_coefficients, by_stretch, &[input, progress, groups, coefficients, outcomes])?;
            Ok(stream.launch(&self.transform, by_block, &[input, coefficients, samples, outcomes])?)
        }
    }
}
