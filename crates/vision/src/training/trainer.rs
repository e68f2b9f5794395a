//! The loop over stages: keep the positives that pass, mine negatives, boost, save.

use std::ops::ControlFlow;
use std::time::Instant;

use rayon::prelude::*;

use super::boost::Booster;
use super::checkpoint::{Checkpoint, fingerprint};
use super::cpu::CpuTrainer;
use super::engine::{Material, TrainingEngine};
use super::features::FeaturePool;
use super::gpu::GpuTrainer;
use super::holdout::hold_aside;
use super::integrals::Integrals;
use super::jitter::{jittered, mirrored};
use super::layout::IntegralLayout;
use super::mining::Miner;
use super::options::MIN_SAMPLES;
use super::stage::{FlatCascade, Stage, to_cascade};
use super::tiles::{Tiling, Variety};
use super::{Backgrounds, Holdout, Options, Positives, Progress, StageReport, Stop, Trained};
use crate::error::ensure;
use crate::geometry::Size;
use crate::runtime::Dispatch;
use crate::{Device, Error, Result, Timings, can_allocate};

/// A hit rate on fewer positives than this is mostly chance, so they are trained on instead of being held aside.
const MIN_HELD_POSITIVES: usize = 20;
/// A stage may be trained on this fraction of the first stage's negatives, and no fewer.
const LEAST_NEGATIVES_DIVISOR: usize = 10;
/// The false alarms of this many tiles give a precise enough rate.
const HOLDOUT_TILES: usize = 2000;
/// What a feature costs in a stage, in the pixels by which `auto` counts work.
const WORK_PER_FEATURE: u64 = 1000;

/// Trains cascades. The result depends only on the samples and the options, never on the device or the thread count.
pub struct Trainer {
    options: Options,
    cpu: CpuTrainer,
    gpu: Dispatch<GpuTrainer>,
}

type Report<'a> = &'a mut dyn FnMut(Progress) -> Result<()>;

impl Trainer {
    /// Checks `options`.
    pub fn new(options: Options, device: &Device) -> Result<Self> {
        options.check()?;
        Ok(Self { options, cpu: CpuTrainer::default(), gpu: Dispatch::new(device) })
    }

    /// Trains until the cascade has all of its stages or can get no more; [`Trained::stop`] says which.
    ///
    /// If `progress` breaks, the call fails with [`Error::Cancelled`], and any checkpoint holds the finished stages.
    pub fn train(
        &mut self,
        positives: &Positives,
        backgrounds: &Backgrounds,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Trained> {
        let options = &self.options;
        let device = self.gpu.device.clone();
        let report: Report =
            &mut |step| progress(step).continue_value().ok_or(Error::Cancelled).and(device.check_stop());
        let run = Run::new(positives, backgrounds, options, report)?;
        let work = run.pool.len().min(options.max_features as u64) * options.stages as u64 * WORK_PER_FEATURE;
        let mut prepared = Some(run);
        let trained = self.gpu.run(work, GpuTrainer::new, |gpu| {
            let run = prepared.take().map_or_else(|| Run::new(positives, backgrounds, options, report), Ok)?;
            match gpu {
                Some(gpu) => run.finish(gpu, report),
                None => run.finish(&mut self.cpu, report),
            }
        })?;
        // The stages have taken what the device measured.
        let device = std::mem::take(&mut self.gpu.timings).device;
        trained.stages.iter().for_each(|stage| self.gpu.timings.add(&stage.timings));
        self.gpu.timings.device = device;
        Ok(trained)
    }

    /// The options in use.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Where the last call ran, and the sum of its stages' timings.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }
}

impl Options {
    /// Fails if a stage with this many positives would be over the limit of size, or more than the process can hold.
    ///
    /// Training checks too. Ask before making or reading the samples, which can take minutes.
    pub fn check_size(&self, window: Size, positives: usize) -> Result<()> {
        /// The most memory for one stage's integral images.
        const MAX_TABLE_BYTES: usize = 4 << 30;
        const ADVICE: &str = "use fewer negatives, copies or positives, or a smaller window";
        self.check()?;
        Positives::new(window)?;
        let copies = (1 + usize::from(self.mirror)) * (1 + self.jitter);
        let samples = positives.saturating_mul(copies).saturating_add(self.negatives);
        let table_row = size_of::<u32>() * (IntegralLayout { kind: self.features, size: window }.entries() + 1);
        let most = MAX_TABLE_BYTES / table_row;
        ensure!(
            samples <= most,
            InvalidInput,
            "a stage would have {samples} samples, and the limit for a {window} window is {most}; {ADVICE}"
        );
        // The table, its working copy and the pixels.
        let needed = samples * (2 * table_row + window.area());
        ensure!(
            can_allocate(needed),
            InvalidInput,
            "a stage of {samples} samples needs {} MB of memory, which this process cannot get; {ADVICE}",
            needed >> 20
        );
        Ok(())
    }
}

/// One call's state.
struct Run<'a> {
    options: &'a Options,
    backgrounds: &'a Backgrounds,
    layout: IntegralLayout,
    pool: FeaturePool,
    /// The positives that pass the stages so far.
    positives: Vec<Vec<u8>>,
    miner: Miner<'a>,
    held_positives: Vec<Vec<u8>>,
    held_miner: Miner<'a>,
    done: Checkpoint,
}

impl<'a> Run<'a> {
    fn new(positives: &Positives, backgrounds: &'a Backgrounds, options: &'a Options, report: Report) -> Result<Self> {
        let (window, kind) = (positives.window(), options.features);
        let (layout, pool) = (IntegralLayout { kind, size: window }, FeaturePool::new(kind, window));
        let given = positives.len();
        ensure!(
            given >= MIN_SAMPLES,
            InvalidInput,
            "too few positives: there are {given}, and training needs {MIN_SAMPLES}"
        );
        options.check_size(window, given)?;

        let crops = positives.pixels.chunks(window.area()).map(<[u8]>::to_vec).collect();
        let share = if given as f64 * options.holdout < MIN_HELD_POSITIVES as f64 { 0.0 } else { options.holdout };
        let (crops, held_positives) = hold_aside(crops, share, MIN_SAMPLES);
        let (before, usable) = (crops.len(), accepted(crops, &[], layout));
        ensure!(
            usable.len() >= MIN_SAMPLES,
            InvalidInput,
            "too few positives: {} of {before} have the contrast that Haar cascades need (a standard deviation over \
             10 grey levels), and training needs {MIN_SAMPLES}; LBP features need none",
            usable.len()
        );

        let flat_positives = before - usable.len();
        let usable = accepted(with_copies(usable, layout, options), &[], layout);

        let pictures: Vec<_> =
            backgrounds.pictures.iter().copied().filter(|picture| window.fits_in(picture.size)).collect();
        ensure!(!pictures.is_empty(), InvalidInput, "no background is as large as the {window} window");
        let (pictures, held_pictures) = hold_aside(pictures, options.holdout, MIN_SAMPLES);
        let tiling = Tiling::new(pictures, window, Variety { squeezed: true, mirrored: options.mirror });
        let held_tiling = Tiling::new(held_pictures, window, Variety { squeezed: false, mirrored: false });
        report(Progress::Started {
            positives: usable.len(),
            flat_positives,
            background_windows: tiling.windows,
            features: pool.len(),
        })?;

        let done = resume(positives, backgrounds, options, report)?;
        Ok(Self {
            positives: if done.stages.is_empty() { usable } else { accepted(usable, &done.stages, layout) },
            miner: Miner::new(backgrounds, kind, window, tiling),
            held_miner: Miner::new(backgrounds, kind, window, held_tiling),
            options,
            backgrounds,
            layout,
            pool,
            held_positives,
            done,
        })
    }

    fn finish(mut self, engine: &mut dyn TrainingEngine, report: Report) -> Result<Trained> {
        engine.load_backgrounds(self.backgrounds)?;
        let stop = loop {
            if let ControlFlow::Break(stop) = self.add_stage(engine, report)? {
                break stop;
            }
        };
        let Checkpoint { stages, reports, .. } = self.done;
        ensure!(!stages.is_empty(), InvalidInput, "no stage could be trained: {stop}");
        let random = &mut random_for(self.options.seed, Purpose::Holdout);
        let mut progress = |found| report(Progress::Mining { stage: stages.len(), found });
        let survey = self.held_miner.survey(engine, &stages, HOLDOUT_TILES, random, &mut progress)?;
        let holdout = Holdout {
            positives: self.held_positives.len(),
            hits: accepted(self.held_positives, &stages, self.layout).len(),
            windows: survey.windows,
            false_alarms: survey.survivors,
        };
        Ok(Trained { cascade: to_cascade(&stages, self.layout.size)?, stages: reports, stop, holdout })
    }

    fn add_stage(&mut self, engine: &mut dyn TrainingEngine, report: Report) -> Result<ControlFlow<Stop>> {
        let (start, options, stage) = (Instant::now(), self.options, self.done.stages.len());
        if stage >= options.stages {
            return Ok(ControlFlow::Break(Stop::Finished));
        }
        if self.positives.len() < MIN_SAMPLES {
            return Ok(ControlFlow::Break(Stop::PositivesRanOut));
        }
        let random = &mut random_for(options.seed, Purpose::Stage(stage));
        let mut mining = |found| report(Progress::Mining { stage, found });
        let survey = self.miner.survey(engine, &self.done.stages, options.negatives, random, &mut mining)?;
        let negatives = survey.pick(options.negatives, random);
        let needed =
            self.done.reports.first().map_or(0, |first| first.negatives / LEAST_NEGATIVES_DIVISOR).max(MIN_SAMPLES);
        if negatives.len() < needed {
            return Ok(ControlFlow::Break(Stop::BackgroundsRanOut { found: negatives.len(), needed }));
        }

        let features = self.pool.choose(options.max_features, random);
        let probes: Vec<_> = features.iter().map(|feature| feature.probe(self.layout)).collect();
        let material =
            Material { layout: self.layout, positives: &self.positives, negatives: &negatives, probes: &probes };
        engine.load_material(self.backgrounds, material)?;
        let (positives, negatives) = (self.positives.len(), negatives.len());
        let mut growing = |trees, false_alarm_rate| report(Progress::Growing { stage, trees, false_alarm_rate });
        let mut booster = Booster { engine, material, features: &features, options, random };
        let Some(grown) = booster.grow_stage(&mut growing)? else {
            return Ok(ControlFlow::Break(Stop::Inseparable));
        };

        let hits = || accepted(self.positives.clone(), std::slice::from_ref(&grown.stage), self.layout).len();
        debug_assert_eq!(
            hits(),
            grown.hits.iter().filter(|&&is_hit| is_hit).count(),
            "the stage must score as it grew"
        );
        let scored = std::mem::take(&mut self.positives).into_iter().zip(&grown.hits);
        self.positives.extend(scored.filter_map(|(pixels, is_hit)| is_hit.then_some(pixels)));
        self.done.reports.push(StageReport {
            stage,
            trees: grown.stage.trees.len(),
            hit_rate: self.positives.len() as f64 / positives as f64,
            false_alarm_rate: grown.false_alarms as f64 / negatives as f64,
            positives,
            negatives,
            acceptance: survey.survivors as f64 / survey.windows as f64,
            seconds: start.elapsed().as_secs_f64(),
            timings: engine.timings(start.elapsed()),
        });
        self.done.stages.push(grown.stage);
        if let Some(path) = &options.checkpoint {
            self.done.save(path)?;
        }
        report(Progress::Stage(&self.done.reports[stage])).map(ControlFlow::Continue)
    }
}

/// The stages that the options' checkpoint already holds.
fn resume(positives: &Positives, backgrounds: &Backgrounds, options: &Options, report: Report) -> Result<Checkpoint> {
    let Some(path) = &options.checkpoint else { return Ok(Checkpoint::default()) };
    let fingerprint = fingerprint(positives, backgrounds, options);
    if path.exists() {
        if let Some(mut saved) = Checkpoint::load(path, &fingerprint, options.features, positives.window())? {
            saved.stages.truncate(options.stages);
            saved.reports.truncate(options.stages);
            return report(Progress::Resumed(&saved.reports)).map(|()| saved);
        }
        report(Progress::CheckpointDiffers)?;
    }
    Ok(Checkpoint { fingerprint, ..Checkpoint::default() })
}

enum Purpose {
    Jitter,
    Holdout,
    Stage(usize),
}

/// Each purpose has its own random numbers, so a resumed run draws what an unbroken one would.
fn random_for(seed: u64, purpose: Purpose) -> fastrand::Rng {
    let stream = match purpose {
        Purpose::Jitter => 0,
        Purpose::Holdout => 1,
        Purpose::Stage(stage) => 2 + stage as u64,
    };
    fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..) ^ fastrand::Rng::with_seed(!stream).u64(..))
}

fn with_copies(mut crops: Vec<Vec<u8>>, layout: IntegralLayout, options: &Options) -> Vec<Vec<u8>> {
    if options.mirror {
        crops.extend(crops.iter().map(|crop| mirrored(crop, layout.size.width)).collect::<Vec<_>>());
    }
    let random = &mut random_for(options.seed, Purpose::Jitter);
    let seeded: Vec<_> =
        (0..options.jitter).flat_map(|_| &crops).map(|crop| (crop, fastrand::Rng::with_seed(random.u64(..)))).collect();
    let copies: Vec<_> =
        seeded.into_par_iter().map(|(crop, mut random)| jittered(crop, layout.size, &mut random)).collect();
    crops.extend(copies);
    crops
}

/// The samples that a detector with these stages accepts.
fn accepted(samples: Vec<Vec<u8>>, stages: &[Stage], layout: IntegralLayout) -> Vec<Vec<u8>> {
    let cascade = FlatCascade::new(stages, layout);
    let check = |scratch: &mut _, pixels: Vec<u8>| cascade.accepts(&pixels, scratch).then_some(pixels);
    samples.into_par_iter().with_min_len(256).map_init(|| Integrals::new(layout), check).flatten_iter().collect()
}
