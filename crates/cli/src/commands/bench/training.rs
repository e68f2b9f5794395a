//! Training, from samples in memory to a cascade, mining included.

use std::ops::ControlFlow;

use anyhow::Result;
use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::Image;
use kestrel_cv::training::{Backgrounds, FeatureKind, Options, Positives, Trainer};

use super::harness::Bench;

/// With 2,400 positives and 12 megapixels of backgrounds, about the size of a cascade from the CBCL faces.
const WHOLE: &str = "14 stages of 30 stumps, 19x19";

/// Widely shifted views of one patch, which are as hard to learn as a real object.
fn positives(photo: &Image, side: usize, count: usize) -> Result<Positives> {
    let mut positives = Positives::new(Size::new(side, side))?;
    for index in 0..count as i32 {
        let side = 90 + index / 2500 * 8;
        positives.add_box(photo, Rect::new(130 + index % 50 * 2, 20 + index / 50 % 50 * 2, side, side))?;
    }
    Ok(positives)
}

pub fn run(bench: &Bench) -> Result<()> {
    let (photo, mut backgrounds) = (bench.photo(Size::new(1024, 1024))?.grey, Backgrounds::default());
    backgrounds.add(&photo)?;
    // Kernels on a CPU take many seconds for a tree.
    let trees = if bench.device.gpu().is_some_and(|gpu| gpu.info().is_cpu) { 1 } else { 10 };
    for (name, features, side, samples, exhaustive) in [
        ("haar", FeatureKind::Haar, 19, 3000, false),
        ("haar", FeatureKind::Haar, 19, 3000, true),
        ("haar", FeatureKind::Haar, 24, 10_000, false),
        ("lbp", FeatureKind::Lbp, 24, 10_000, false),
    ] {
        let search = if exhaustive { ", exhaustive" } else { "" };
        let case = format!("a {name} stump, {side}x{side}, {samples} + {samples} samples{search}");
        if !bench.wants(&case) {
            continue;
        }
        let (positives, mut options) = (positives(&photo, side, samples)?, Options::default());
        (options.features, options.negatives, options.stages, options.trees) = (features, samples, 1, Some(trees));
        (options.jitter, options.holdout) = (0, 0.0);
        if exhaustive {
            (options.exhaustive, options.weight_trim, options.max_features) = (true, 1.0, 1_000_000);
        }
        let mut trainer = Trainer::new(options, bench.device)?;
        let train = || trainer.train(&positives, &backgrounds, |_| ControlFlow::Continue(()));
        let is_slow = exhaustive && bench.device.gpu().is_none();
        if let Some(run) = if is_slow { bench.time_once(case, train)? } else { bench.time(case, train)? } {
            let found = format!("false alarms {:.4} after {trees} trees", run.result.stages[0].false_alarm_rate);
            bench.report(&run.per(trees), found, trainer.timings())?;
        }
    }
    if trees > 1 && bench.wants(WHOLE) {
        let (positives, mut options) = (positives(&photo, 19, 2400)?, Options::default());
        (options.stages, options.trees) = (14, Some(30));
        let (mut trainer, mut backgrounds) = (Trainer::new(options, bench.device)?, Backgrounds::default());
        backgrounds.add(&bench.photo(Size::new(4000, 3000))?.grey)?;
        let train = || trainer.train(&positives, &backgrounds, |_| ControlFlow::Continue(()));
        if let Some(run) = bench.time_once(WHOLE, train)? {
            bench.report(&run, format!("{} stages", run.result.stages.len()), trainer.timings())?;
        }
    }
    Ok(())
}
