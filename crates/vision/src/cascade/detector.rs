use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Cascade;
use super::cpu::CpuScanner;
use super::gpu::GpuScanner;
use super::options::Options;
use super::plan::{Candidate, Plan};
use crate::detection::group::{Grouping, Means, Member, Sizes, TOLERANCE};
use crate::detection::{Detect, Detection, DetectorSpec};
use crate::geometry::Size;
use crate::pixels::Input;
use crate::runtime::Dispatch;
use crate::{Device, Result, Timings};

/// What became of the windows of one picture. The same on every device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Sizes searched.
    pub scales: usize,
    /// Windows visited. The window to the right of one that fails the first stage is skipped, and not counted.
    pub windows: u64,
    /// Windows dropped before any stage for their low contrast.
    pub flat: u64,
    /// Windows rejected by each stage.
    pub rejected: Vec<u64>,
    /// Windows that passed every stage.
    pub candidates: u64,
}

impl Stats {
    /// From the windows that were visited, that entered each stage, and that passed the last.
    fn new(plan: &Plan, counts: &[u64]) -> Self {
        let mut lost = counts.windows(2).map(|pair| pair[0] - pair[1]);
        let (flat, candidates) = (lost.next().unwrap_or(0), counts[counts.len() - 1]);
        Self { scales: plan.levels.len(), windows: counts[0], flat, rejected: lost.collect(), candidates }
    }
}

/// Runs one cascade on one device. Keep it for many pictures: it reuses its plan and memory.
pub struct Detector {
    cascade: Cascade,
    options: Options,
    plan: Arc<Plan>,
    cpu: Option<CpuScanner>,
    gpu: Dispatch<GpuScanner>,
}

impl Detector {
    /// Checks the options. A GPU compiles its kernels for this cascade at the first picture.
    pub fn new(cascade: &Cascade, options: Options, device: &Device) -> Result<Self> {
        options.check()?;
        let (cascade, gpu) = (cascade.clone(), Dispatch::new(device));
        Ok(Self { cascade, options, plan: Arc::default(), cpu: None, gpu })
    }

    /// The options in use.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Changes the options, keeping the kernels and memory.
    pub fn set_options(&mut self, options: Options) -> Result<()> {
        options.check()?;
        if options != self.options {
            (self.options, self.plan) = (options, Arc::default());
        }
        Ok(())
    }

    /// Finds the objects in `picture`. One smaller than the cascade's window has none.
    pub fn detect<'a>(&mut self, picture: impl Into<Input<'a>>) -> Result<Vec<Detection>> {
        let picture = picture.into();
        let (detections, grouping) = self.scan(picture, |scanner, plan, options| {
            let mut groups = Groups::new(plan, options);
            match scanner {
                Scanner::Gpu(gpu) => gpu.scan(picture, plan, options.equalize, |part| groups.add(part))?,
                Scanner::Cpu(cpu) => groups.add(&cpu.scan(picture, plan, options.equalize)?),
            }
            Ok(groups.finish())
        })?;
        self.gpu.timings.group = grouping;
        if self.gpu.half().is_none() {
            self.gpu.timings.compute = self.gpu.timings.compute.saturating_sub(grouping);
        }
        Ok(detections)
    }

    /// [`Self::detect`] for each of `pictures`, which may differ in size. A GPU uploads some while it scans others,
    /// and the CPU sleeps while it waits. [`Self::timings`] then describes the last picture.
    pub fn detect_batch<'a, P: Into<Input<'a>> + Copy>(&mut self, pictures: &[P]) -> Result<Vec<Vec<Detection>>> {
        let mut results = Vec::with_capacity(pictures.len());
        // Until `auto` moves to a GPU, pictures go one by one; the first is enough to tell it what is coming.
        let device = self.gpu.device.clone();
        device.expect_at_least(pictures.len() as u64);
        while results.len() < pictures.len() && device.gpu().is_none() {
            results.push(self.detect(pictures[results.len()])?);
        }
        let rest = &pictures[results.len()..];
        let Some(largest) = rest.iter().map(|&picture| picture.into().size().area()).max() else { return Ok(results) };
        let (slots, mut grouping) = (GpuScanner::slots_for(largest), Duration::ZERO);
        let Self { cascade, options, plan, gpu, .. } = self;
        let overlap = |scanner: Option<&mut GpuScanner>| {
            let Some(scanner) = scanner else { return Ok(()) };
            let mut plans = Vec::<Arc<Plan>>::new();
            for turn in 0..rest.len() + slots {
                device.check_stop()?;
                if let Some(oldest) = turn.checked_sub(slots) {
                    let scanned = plans.remove(0);
                    let mut groups = Groups::new(&scanned, options);
                    groups.add(&scanner.finish(oldest % slots, true)?);
                    let (detections, time) = groups.finish();
                    results.push(detections);
                    grouping = time;
                }
                if let Some(picture) = rest.get(turn).map(|&picture| picture.into()) {
                    replan(plan, picture.size(), cascade, options);
                    scanner.start(turn % slots, picture, plan, options.equalize)?;
                    if turn + 1 < rest.len() {
                        scanner.mark_end(turn % slots)?;
                    }
                    plans.push(plan.clone());
                }
            }
            Ok(())
        };
        gpu.run(0, |gpu| GpuScanner::new(gpu, cascade), overlap)?;
        gpu.timings.group = grouping;
        // Some are left only if `auto` has just given up its GPU.
        for &picture in &pictures[results.len()..] {
            results.push(self.detect(picture)?);
        }
        Ok(results)
    }

    /// Scans `picture` and counts where its windows were rejected. This is slower than detecting.
    pub fn stats<'a>(&mut self, picture: impl Into<Input<'a>>) -> Result<Stats> {
        let picture = picture.into();
        self.scan(picture, |scanner, plan, options| {
            let counts = match scanner {
                Scanner::Gpu(gpu) => gpu.count(picture, plan, options.equalize)?,
                Scanner::Cpu(cpu) => cpu.count(picture, plan, options.equalize)?,
            };
            Ok(Stats::new(plan, &counts))
        })
    }

    /// Where the last picture was scanned, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }

    /// Plans for `picture`, and calls `work` with the scanner of the device that is chosen for it.
    fn scan<T>(&mut self, picture: Input, work: impl Fn(Scanner, &Arc<Plan>, &Options) -> Result<T>) -> Result<T> {
        let Self { cascade, options, plan, cpu, gpu } = self;
        replan(plan, picture.size(), cascade, options);
        let device = gpu.device.clone();
        let scan = |scanner: Option<&mut GpuScanner>| match scanner {
            Some(scanner) => work(Scanner::Gpu(scanner), plan, options),
            None => work(Scanner::Cpu(cpu.get_or_insert_with(|| CpuScanner::new(cascade, &device))), plan, options),
        };
        gpu.run(plan.work(), |gpu| GpuScanner::new(gpu, cascade), scan)
    }
}

enum Scanner<'a> {
    Gpu(&'a mut GpuScanner),
    Cpu(&'a mut CpuScanner),
}

impl Detect for Detector {
    fn detect(&mut self, picture: Input) -> Result<Vec<Detection>> {
        self.detect(picture)
    }

    fn detect_batch(&mut self, pictures: &[Input]) -> Result<Vec<Vec<Detection>>> {
        self.detect_batch(pictures)
    }

    fn timings(&self) -> &Timings {
        self.timings()
    }
}

impl DetectorSpec for (Cascade, Options) {
    fn detector(&self, device: &Device) -> Result<Box<dyn Detect>> {
        Ok(Box::new(Detector::new(&self.0, self.1.clone(), device)?))
    }

    fn needs_colour(&self) -> bool {
        false
    }

    fn confidence_floor(&self) -> f64 {
        self.1.min_neighbors.into()
    }
}

fn replan(plan: &mut Arc<Plan>, picture: Size, cascade: &Cascade, options: &Options) {
    if plan.picture != picture {
        *plan = Arc::new(Plan::new(picture, cascade.window(), options));
    }
}

/// Turns the candidates of one picture into detections.
struct Groups<'a> {
    plan: &'a Plan,
    grouping: Grouping,
    time: Duration,
}

impl<'a> Groups<'a> {
    fn new(plan: &'a Plan, options: &Options) -> Self {
        Self { plan, grouping: Grouping::new(Sizes::Scaled, options.min_neighbors, TOLERANCE), time: Duration::ZERO }
    }

    fn add(&mut self, candidates: &[Candidate]) {
        let start = Instant::now();
        let window =
            |found: &Candidate| Member { rect: self.plan.rect_of(found), score: found.score, order: found.order() };
        self.grouping.add(&Vec::from_iter(candidates.iter().map(window)));
        self.time += start.elapsed();
    }

    /// Also returns how long all the grouping took.
    fn finish(self) -> (Vec<Detection>, Duration) {
        let start = Instant::now();
        let clipped = |group: Detection| Some(Detection { rect: group.rect.clipped_to(self.plan.picture)?, ..group });
        let detections = self.grouping.finish(Means::Single).into_iter().filter_map(clipped).collect();
        (detections, self.time + start.elapsed())
    }
}
