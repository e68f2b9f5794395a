//! `kestrel train`.

mod flags;
mod labelled;
mod samples;
mod stages;

use std::path::Path;

use anyhow::Result;
use kestrel_cv::training::Holdout;
use kestrel_media::models::read_samples;

pub use self::flags::Args;
use crate::session::{Session, usage};

pub fn run(args: Args, session: &Session) -> Result<()> {
    match (&args.labels, &args.samples.positives) {
        (Some(labels), _) => labelled::run(&args, labels, session),
        (None, Some(positives)) if args.features.of_cascade().is_some() => from_crops(&args, positives, session),
        (None, _) => Err(usage("HOG is trained on whole photos with boxes; give those as --labels")),
    }
}

fn from_crops(args: &Args, source: &Path, session: &Session) -> Result<()> {
    let options = args.cascade_options(session);
    session.device()?;
    options.check()?;
    let sources = args.samples.open(source, session)?;
    stages::check_outputs(args, session)?;
    let (positives, backgrounds) =
        read_samples(session, &sources.positives, &sources.backgrounds, &sources.options, &options)?;
    let trained = stages::train(args, options, source, &positives, &backgrounds, session)?;

    let Holdout { positives, hits, windows, false_alarms, .. } = trained.holdout;
    if positives > 0 {
        let share = 100.0 * hits as f64 / positives as f64;
        session.note(format_args!("of {positives} positives held aside, it accepts {hits} ({share:.1}%)"));
    } else if args.holdout != Some(0.0) {
        session.note("the positives are too few to hold some aside; measure the cascade with `kestrel evaluate`");
    }
    if windows > 0 {
        let rate = false_alarms as f64 / windows as f64;
        session
            .note(format_args!("of {windows} background windows held aside, it accepts {false_alarms} ({rate:.1e})"));
    }
    Ok(())
}
