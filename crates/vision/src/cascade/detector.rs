use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Cascade;
use super::cpu::CpuScanner;
use super::gpu::GpuScanner;
use super::group::{Sizes, TOLERANCE, Window, group};
use super::plan::{Candidate, Plan};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::Input;
use crate::runtime::Dispatch;
use crate::{Device, Result, Timings};

/// Gives about 10,000 scales on the largest picture.
const MIN_SCALE_FACTOR: f64 = 1.001;

/// How a [`Detector`] searches. The defaults are OpenCV's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The ratio between the sizes searched, at least 1.001. Larger is faster and misses more. Default 1.1.
    pub scale_factor: f64,
    /// A detection needs more windows than this to agree. 0 returns every window, ungrouped. Default 3.
    pub min_neighbors: u32,
    /// The smallest box to search for. Small boxes are most of the work: twice the cascade's window halves it.
    pub min_size: Size,
    /// The largest box to search for.
    pub max_size: Option<Size>,
    /// Equalises the histogram first, which helps on dim pictures.
    pub equalize: bool,
    /// When no size is within the limits, searches the one nearest to `min_size`, as OpenCV does.
    pub nearest_scale: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scale_factor: 1.1,
            min_neighbors: 3,
            min_size: Size::default(),
            max_size: None,
            equalize: false,
            nearest_scale: false,
        }
    }
}

impl Options {
    fn check(&self) -> Result<()> {
        let Self { scale_factor, min_size, .. } = *self;
        ensure!(
            scale_factor.is_finite() && scale_factor > 1.0,
            InvalidOption,
            "the scale factor is {scale_factor}; it must be a finite number above 1"
        );
        ensure!(
            scale_factor >= MIN_SCALE_FACTOR,
            InvalidOption,
            "the scale factor {scale_factor} gives too many scales; the least is {MIN_SCALE_FACTOR}"
        );
        if let Some(max_size) = self.max_size.filter(|_| !self.nearest_scale) {
            ensure!(
                min_size.fits_in(max_size),
                InvalidOption,
                "the minimum size {min_size} is above the maximum size {max_size}"
            );
        }
        Ok(())
    }
}

/// An object that a cascade found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Detection {
    /// Where it is, clipped to the picture.
    pub rect: Rect,
    /// How many windows agreed: the best guide to confidence.
    pub neighbors: u32,
    /// The largest sum of the last stage among those windows.
    pub score: f64,
}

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
        let (candidates, plan) = self.scan(picture.into(), GpuScanner::scan, |(candidates, _)| candidates)?;
        let start = Instant::now();
        let detections = grouped(&candidates, &plan, &self.options);
        self.gpu.timings.group = start.elapsed();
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
        let (rest, slots, mut grouping) = (&pictures[results.len()..], GpuScanner::SLOTS, Duration::ZERO);
        if rest.is_empty() {
            return Ok(results);
        }
        let Self { cascade, options, plan, gpu, .. } = self;
        let overlap = |scanner: Option<&mut GpuScanner>| {
            let Some(scanner) = scanner else { return Ok(()) };
            let mut plans = Vec::<Arc<Plan>>::new();
            for turn in 0..rest.len() + slots {
                device.check_stop()?;
                if let Some(oldest) = turn.checked_sub(slots) {
                    let (candidates, start) = (scanner.finish(oldest % slots, true)?, Instant::now());
                    results.push(grouped(&candidates, &plans.remove(0), options));
                    grouping = start.elapsed();
                }
                if let Some(picture) = rest.get(turn).map(|&picture| picture.into()) {
                    replan(plan, picture.size(), cascade, options);
                    scanner.start(turn % slots, picture, plan, options.equalize)?;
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

    /// Scans `picture` and counts where its windows were rejected. On a GPU this is slower than detecting.
    pub fn stats<'a>(&mut self, picture: impl Into<Input<'a>>) -> Result<Stats> {
        let (counts, plan) = self.scan(picture.into(), GpuScanner::count, |(_, counts)| counts)?;
        Ok(Stats::new(&plan, &counts))
    }

    /// Where the last picture was scanned, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }

    /// A GPU finds either the candidates or the counts. The CPU finds both, and `pick` takes one.
    fn scan<T>(
        &mut self,
        picture: Input,
        on_gpu: impl Fn(&mut GpuScanner, Input, &Arc<Plan>, bool) -> Result<T>,
        pick: impl Fn((Vec<Candidate>, Vec<u64>)) -> T,
    ) -> Result<(T, Arc<Plan>)> {
        let Self { cascade, options, plan, cpu, gpu } = self;
        replan(plan, picture.size(), cascade, options);
        let device = gpu.device.clone();
        let scan = |scanner: Option<&mut GpuScanner>| match scanner {
            Some(scanner) => on_gpu(scanner, picture, plan, options.equalize),
            None => {
                let scanner = cpu.get_or_insert_with(|| CpuScanner::new(cascade, &device));
                scanner.scan(picture, plan, options.equalize).map(&pick)
            }
        };
        Ok((gpu.run(plan.work(), |gpu| GpuScanner::new(gpu, cascade), scan)?, plan.clone()))
    }
}

fn replan(plan: &mut Arc<Plan>, picture: Size, cascade: &Cascade, options: &Options) {
    if plan.picture != picture {
        *plan = Arc::new(Plan::new(picture, cascade.window(), options));
    }
}

fn grouped(candidates: &[Candidate], plan: &Plan, options: &Options) -> Vec<Detection> {
    let window = |found: &Candidate| Window { rect: plan.rect_of(found), score: found.score, order: found.order() };
    let windows: Vec<_> = candidates.iter().map(window).collect();
    let groups = group(&windows, Sizes::Scaled, options.min_neighbors, TOLERANCE).into_iter();
    groups.filter_map(|group| Some(Detection { rect: group.rect.clipped_to(plan.picture)?, ..group })).collect()
}
