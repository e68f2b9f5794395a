//! One stage of a set number of trees, from samples in memory to a cascade, mining included.

use std::ops::ControlFlow;

use anyhow::Result;
use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::training::{Backgrounds, FeatureKind, Options, Positives, Trainer};

use super::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    let photo = bench.photo(Size::new(1024, 1024))?.grey;
    let mut backgrounds = Backgrounds::default();
    backgrounds.add(&photo)?;
    // Kernels on a CPU take many seconds for a tree.
    let trees = if bench.device.gpu().is_some_and(|gpu| gpu.info().is_cpu) { 1 } else { 10 };
    for (name, features, side, samples) in [
        ("haar", FeatureKind::Haar, 19, 3000),
        ("haar", FeatureKind::Haar, 24, 10_000),
        ("lbp", FeatureKind::Lbp, 24, 10_000),
    ] {
        let case = format!("a {name} stump, {side}x{side}, {samples} + {samples} samples");
        if !bench.wants(&case) {
            continue;
        }
        // Shifted views of one patch, which are as hard to learn as a real object.
        let mut positives = Positives::new(Size::new(side, side))?;
        for index in 0..samples as i32 {
            positives.add_box(
                &photo,
                Rect::new(160 + index % 25, 50 + index / 25 % 25, 90 + index / 625, 90 + index / 625),
            )?;
        }
        let mut options = Options::default();
        (options.features, options.negatives, options.stages, options.trees) = (features, samples, 1, Some(trees));
        (options.jitter, options.holdout, options.hit_rate) = (0, 0.0, 0.5);
        let mut trainer = Trainer::new(options, bench.device)?;
        if let Some(run) =
            bench.time(case, || trainer.train(&positives, &backgrounds, |_| ControlFlow::Continue(())))?
        {
            let found = format!("false alarms {:.4} after {trees} trees", run.result.stages[0].false_alarm_rate);
            bench.report(&run.per(trees), found, trainer.timings())?;
        }
    }
    Ok(())
}
