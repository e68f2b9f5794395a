//! Scanning on a GPU: everything from grey conversion to the last stage, with one wait for each picture.

mod generate;
mod job;
mod levels;
mod parts;
mod questions;
mod tables;
mod tiles;

use std::ops::Range;
use std::sync::Arc;

use kestrel_gpu::{Buffer, Gpu, Readback, Stream};

use super::Cascade;
use super::plan::{Candidate, Plan, check_candidate_count};
use crate::pixels::{GpuEqualizer, GpuGrey, Input, Tap};
use crate::runtime::GpuHalf;
use crate::{Result, Timings};
use job::{Job, Listed};
use levels::LevelScan;
use tiles::{TileScan, Tiles};

/// A detector's `f64` arithmetic, for kernels.
pub(crate) const EXACT_HEADER: &str = include_str!("exact.h");
const FIRST_CAPACITY: usize = 4096;
const MAX_PIXELS_OF_SHORT_SCAN: usize = 1 << 23;

/// What one picture in flight needs, or one part of a picture.
struct Slot {
    stream: Stream,
    is_urgent: bool,
    equalizer: Option<GpuEqualizer>,
    /// What `taps` and `tiles` were made for.
    plan: Arc<Plan>,
    taps: Buffer<Tap>,
    tiles: Tiles,
    /// The tiles to scan, and the slot whose picture they read.
    part: Range<usize>,
    picture: usize,
    candidates: Buffer<Listed>,
    readback: Readback<Listed>,
}

enum Scan {
    Tiles(Box<TileScan>),
    /// One for each slot, as each has its own tables.
    Levels(Vec<LevelScan>),
}

pub(super) struct GpuScanner {
    gpu: Gpu,
    cascade: Cascade,
    scan: Scan,
    slots: Vec<Slot>,
    /// One for each slot.
    pictures: Vec<GpuGrey>,
    counter: Option<LevelScan>,
    /// Of the last picture.
    timings: Timings,
}

impl GpuScanner {
    /// How many pictures of this size to keep in flight. One is being staged, one on its way and one being scanned.
    /// Short scans run side by side and end together, so more must be waiting, or the device idles while the host wakes.
    pub fn slots_for(pixels: usize) -> usize {
        if pixels <= MAX_PIXELS_OF_SHORT_SCAN { 6 } else { 3 }
    }

    pub fn new(gpu: &Gpu, cascade: &Cascade) -> Result<Self> {
        let mut slot = Slot::new(gpu)?;
        let tiles = TileScan::new(&mut slot.stream, cascade.model())?;
        let scan = tiles.map_or(Scan::Levels(Vec::new()), |tiles| Scan::Tiles(Box::new(tiles)));
        Ok(Self {
            gpu: gpu.clone(),
            cascade: cascade.clone(),
            scan,
            slots: vec![slot],
            pictures: vec![GpuGrey::new(gpu)?],
            counter: None,
            timings: Timings::default(),
        })
    }

    /// Queues the scan of `picture` in slot `index`. Slots are first used in order.
    pub fn start(&mut self, index: usize, picture: Input, plan: &Arc<Plan>, equalize: bool) -> Result<()> {
        self.prepare(index, plan)?;
        // A batch is fastest if its pictures end in order.
        self.slots[index].set_urgent(false)?;
        self.load(index, picture, plan, equalize)?;
        self.queue_scan(index)
    }

    /// Scans one picture, and passes its candidates to `take`, in one part or several.
    pub fn scan(
        &mut self,
        picture: Input,
        plan: &Arc<Plan>,
        equalize: bool,
        mut take: impl FnMut(&[Candidate]),
    ) -> Result<()> {
        if matches!(self.scan, Scan::Tiles(_)) && picture.size().area() >= parts::MIN_PIXELS {
            return self.scan_in_parts(picture, plan, equalize, take);
        }
        self.start(0, picture, plan, equalize)?;
        self.finish(0, false).map(|candidates| take(&candidates))
    }

    /// Makes slot `index` if it is new, and gives it the taps and tiles of `plan`.
    fn prepare(&mut self, index: usize, plan: &Arc<Plan>) -> Result<()> {
        if index == self.slots.len() {
            let (slot, picture) = (Slot::new(&self.gpu)?, GpuGrey::new(&self.gpu)?);
            self.slots.push(slot);
            self.pictures.push(picture);
        }
        let slot = &mut self.slots[index];
        if !Arc::ptr_eq(&slot.plan, plan) {
            slot.plan = Arc::default();
            slot.stream.upload(&mut slot.taps, &plan.taps)?;
            if let Scan::Tiles(scan) = &self.scan {
                scan.prepare(&mut slot.stream, plan, &mut slot.tiles)?;
            }
            slot.plan = plan.clone();
        }
        Ok(())
    }

    /// The slot has been prepared for `plan`.
    fn load(&mut self, index: usize, picture: Input, plan: &Arc<Plan>, equalize: bool) -> Result<()> {
        let (slot, grey) = (&mut self.slots[index], &mut self.pictures[index]);
        (slot.part, slot.picture) = (slot.tiles.all(), index);
        grey.load(&mut slot.stream, picture)?;
        if equalize {
            let equalizer = match &mut slot.equalizer {
                Some(equalizer) => equalizer,
                empty => empty.insert(GpuEqualizer::new(&self.gpu)?),
            };
            equalizer.apply(&mut slot.stream, &mut grey.pixels, plan.picture.area())?;
        }
        Ok(())
    }

    fn queue_scan(&mut self, index: usize) -> Result<()> {
        self.queue_candidates(index)?;
        self.queue_download(index)
    }

    fn queue_candidates(&mut self, index: usize) -> Result<()> {
        let Slot { stream, plan, taps, tiles, part, picture, candidates, .. } = &mut self.slots[index];
        // Before the upload, this fill would hold it up until another slot's scan had left it a multiprocessor.
        stream.zero(candidates, 0..1)?;
        let job = Job { plan, grey: &self.pictures[*picture].pixels, taps, candidates };
        match &mut self.scan {
            // SAFETY: `prepare` made the tiles for this plan.
            Scan::Tiles(scan) => unsafe { scan.scan(stream, &job, tiles, part.clone()) }?,
            Scan::Levels(scans) => {
                while scans.len() <= index {
                    scans.push(LevelScan::new(stream, self.cascade.model())?);
                }
                scans[index].scan(stream, &job)?;
            }
        }
        Ok(())
    }

    fn queue_download(&mut self, index: usize) -> Result<()> {
        let Slot { stream, tiles, candidates, readback, .. } = &mut self.slots[index];
        if let Scan::Tiles(scan) = &self.scan {
            // SAFETY: the candidates are from these tiles.
            unsafe { scan.drop_skipped(stream, candidates, tiles) }?;
        }
        stream.download(candidates, 0..FIRST_CAPACITY, readback)?;
        Ok(stream.flush()?)
    }

    /// Marks the end of the scan in slot `index`, so that the wait for it is not also a wait for later pictures.
    pub fn mark_end(&mut self, index: usize) -> Result<()> {
        Ok(self.slots[index].stream.submit()?)
    }

    /// Waits for slot `index`, asleep if `sleep`, and returns its candidates in any order.
    pub fn finish(&mut self, index: usize, sleep: bool) -> Result<Vec<Candidate>> {
        let slot = &mut self.slots[index];
        if sleep { slot.stream.sleep_until_done() } else { slot.stream.wait() }?;
        let count = slot.readback.values()?[0].place as usize;
        // The list also holds skipped windows, which are at most half of a row.
        check_candidate_count(count / 2)?;
        if count >= slot.candidates.capacity() {
            slot.candidates.reserve((count + 1).next_power_of_two())?;
            self.queue_scan(index)?;
            return self.finish(index, sleep);
        }
        if count >= FIRST_CAPACITY {
            slot.stream.download(&slot.candidates, 0..count + 1, &mut slot.readback)?;
            slot.stream.wait()?;
        }
        self.timings = Timings::on_gpu(&mut slot.stream);
        let visited = slot.readback.values()?[1..=count].iter().filter_map(|&Listed { place, x, y, score }| {
            Some(Candidate { level: u16::try_from(place).ok()?, y, x, score })
        });
        let candidates: Vec<_> = visited.collect();
        check_candidate_count(candidates.len())?;
        Ok(candidates)
    }

    /// How many windows were visited, entered each stage and passed the last.
    pub fn count(&mut self, picture: Input, plan: &Arc<Plan>, equalize: bool) -> Result<Vec<u64>> {
        self.prepare(0, plan)?;
        self.load(0, picture, plan, equalize)?;
        let Slot { stream, taps, candidates, .. } = &mut self.slots[0];
        let counter = match &mut self.counter {
            Some(counter) => counter,
            empty => empty.insert(LevelScan::new(stream, self.cascade.model())?),
        };
        stream.zero(candidates, 0..1)?;
        counter.scan(stream, &Job { plan, grey: &self.pictures[0].pixels, taps, candidates })?;
        let counts = counter.counts(stream, plan.levels.len())?;
        self.timings = Timings::on_gpu(stream);
        Ok(counts)
    }
}

impl GpuHalf for GpuScanner {
    fn take_timings(&mut self) -> Timings {
        std::mem::take(&mut self.timings)
    }
}

impl Slot {
    fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self {
            stream: gpu.stream()?,
            is_urgent: false,
            equalizer: None,
            plan: Arc::default(),
            taps: gpu.buffer(0)?,
            tiles: Tiles::new(gpu)?,
            part: 0..0,
            picture: 0,
            candidates: gpu.buffer(FIRST_CAPACITY)?,
            readback: Readback::default(),
        })
    }

    fn set_urgent(&mut self, is_urgent: bool) -> Result<()> {
        if is_urgent != self.is_urgent {
            let gpu = self.stream.gpu();
            self.stream = if is_urgent { gpu.urgent_stream() } else { gpu.stream() }?;
            self.is_urgent = is_urgent;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::gpus;

    const SOURCE: &str = "
        KERNEL(64) roots(GLOBAL const u64 *values, GLOBAL f32 *roots) {
            roots[2 * GLOBAL_THREAD] = inverse_root(values[GLOBAL_THREAD]);
            roots[2 * GLOBAL_THREAD + 1] = inverse_root_by_digits(values[GLOBAL_THREAD]);
        }
        KERNEL(64) sums(GLOBAL const f32 *terms, GLOBAL u64 *sums) {
            Real sum = make_real(0, 0);
            for (int i = 0; i < 8; i++) sum = add_reals(sum, real_of(terms[8 * GLOBAL_THREAD + i]));
            sums[GLOBAL_THREAD] = real_bits(sum);
        }";

    #[test]
    fn emulated_f64_has_the_cpus_bits() {
        const COUNT: usize = 1 << 16;
        let mut random = fastrand::Rng::with_seed(1);
        // Half of the values put the result as near to halfway between two floats as an integer can.
        let mut value = |index: usize| match index % 2 {
            0 => (random.u64(1 << 51..1 << 52) >> random.u32(0..52)).max(1),
            _ => {
                (libm::scalbn(f64::from(random.u32(1 << 24..1 << 25) | 1), -random.i32(34..50)).powi(-2)).round() as u64
            }
        };
        let values: Vec<u64> = (0..COUNT).map(&mut value).collect();
        let roots: Vec<f32> = values.iter().flat_map(|&value| [(1.0 / (value as f64).sqrt()) as f32; 2]).collect();
        let mut term = |index: usize| {
            let digits = if index.is_multiple_of(3) { 1.0 } else { 1.0 + random.f32() };
            libm::scalbnf(
                if random.bool() { digits } else { -digits },
                random.i32(0..1 + (index / 8 % 90) as i32) - (index / 8 % 150) as i32,
            )
        };
        let terms: Vec<f32> = (0..8 * COUNT).map(&mut term).collect();
        let sums: Vec<f64> =
            terms.chunks(8).map(|terms| terms.iter().fold(0.0, |sum, &term| sum + f64::from(term))).collect();

        for gpu in gpus().iter().filter_map(|device| device.gpu()) {
            let program = gpu.program("exact", &[super::EXACT_HEADER, SOURCE].concat()).unwrap();
            let run = |name, input: &[u8]| {
                let (mut stream, mut buffer, output) =
                    (gpu.stream().unwrap(), gpu.buffer(0).unwrap(), gpu.buffer::<u64>(COUNT).unwrap());
                stream.upload(&mut buffer, input).unwrap();
                // SAFETY: each thread has its inputs and eight bytes of output.
                unsafe { stream.launch(&program.kernel(name, 64).unwrap(), [COUNT / 64, 1, 1], &[&buffer, &output]) }
                    .unwrap();
                stream.read(&output, 0..COUNT).unwrap()
            };
            assert!(bytemuck::cast_slice::<_, f32>(&run("roots", bytemuck::cast_slice(&values))) == roots);
            assert!(bytemuck::cast_slice::<_, f64>(&run("sums", bytemuck::cast_slice(&terms))) == sums);
        }
    }
}
