//! `kestrel train --labels`.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Result;
use kestrel_cv::hog::Hog;
use kestrel_cv::training::{Choices, HogRound, HogTrainer, Options, Photos, Recipe};
use kestrel_media::detectors::DetectorModel;
use kestrel_media::models::{HeldAsideResult, PhotoSource};

use super::flags::Args;
use super::stages;
use crate::outputs::make_parent;
use crate::record::counted;
use crate::session::{Session, usage};

pub fn run(args: &Args, labels: &Path, session: &Session) -> Result<()> {
    let (device, mut options, mut choices) = (session.device()?, args.cascade_options(session), Choices::default());
    choices.window = args.samples.window;
    choices.jitter = args.jitter;
    choices.mirror = args.mirror.then_some(true).or(args.no_mirror.then_some(false));
    choices.seed = options.seed;
    choices.check()?;
    options.check()?;
    let is_hog = args.features.of_cascade().is_none();
    if is_hog && sets_up_a_cascade(args, &options) {
        return Err(usage(
            "--stages, --negatives, --checkpoint, --save-positives and the flags of boosting are for a cascade",
        ));
    }

    let backgrounds = args.samples.list_backgrounds(session)?;
    let source = PhotoSource::open(session, labels, args.class.as_deref(), args.holdout, backgrounds)?;
    source.files().chain([labels]).for_each(|input| session.protect(input));
    if is_hog {
        session.check_output(&args.output)?;
        Hog::check_destination(&args.output)?;
    } else {
        stages::check_outputs(args, session)?;
    }
    let photos = source.read(session, is_hog, args.samples.background_memory)?;
    let recipe = if is_hog { Recipe::for_hog(&photos, &choices) } else { Recipe::for_cascade(&photos, &choices) }?;
    let Recipe { window, jitter, mirror, objects, .. } = recipe;
    let mirrored = if mirror { ", and their mirror images" } else { "" };
    let pictures = counted(photos.len(), "photo", "photos");
    session.note(format_args!(
        "{objects} objects in {pictures}, at {window}, with {jitter} jittered copies of each{mirrored}"
    ));
    source.note_left_out(session, &recipe);

    let model = if is_hog {
        DetectorModel::Hog(train_hog(&photos, &recipe, labels, &args.output, session)?)
    } else {
        let (positives, backgrounds) = recipe.cascade_samples(&photos, &mut options)?;
        drop(photos);
        DetectorModel::Cascade(stages::train(args, options, labels, &positives, &backgrounds, session)?.cascade)
    };
    match source.measure(session, &model, &device)? {
        Some(HeldAsideResult { pictures, objects, found, false_detections, average_precision, .. }) => {
            let pictures = counted(pictures, "photo", "photos");
            let errors = counted(false_detections, "false detection", "false detections");
            session.note(format_args!(
                "in {pictures} held aside, it finds {found} of {objects} objects, with {errors}; \
                 its average precision there is {average_precision:.2}"
            ));
        }
        None if args.holdout == Some(0.0) => {}
        None => {
            session.note("the objects are too few to hold some aside; measure the detector with `kestrel evaluate`")
        }
    }
    Ok(())
}

fn sets_up_a_cascade(args: &Args, options: &Options) -> bool {
    let mut plain = Options::default();
    (plain.mirror, plain.jitter, plain.holdout) = (options.mirror, options.jitter, options.holdout);
    (plain.seed, plain.checkpoint) = (options.seed, options.checkpoint.clone());
    *options != plain || args.checkpoint.is_some() || args.samples.save_positives.is_some()
}

fn train_hog(photos: &Photos, recipe: &Recipe, labels: &Path, output: &Path, session: &Session) -> Result<Hog> {
    make_parent(output)?;
    let (bar, mut failure) = (session.progress(None, "rounds"), Ok(()));
    let trained = HogTrainer::new(&session.device()?).train(photos, recipe, |report| {
        let HogRound { round, positives, negatives, mined, seconds, timings, .. } = report;
        let mut record = session.bare_record();
        record.field("source", labels.to_string_lossy()).field("round", round).field("seconds", seconds);
        record.field("positives", positives).field("negatives", negatives).field("mined", mined).timings(timings);
        record.row(&[
            ("round", round),
            ("positives", positives),
            ("negatives", negatives),
            ("mined", mined),
            ("seconds", &format_args!("{seconds:.2}")),
        ]);
        bar.advance();
        failure = session.emit(record);
        if failure.is_err() { ControlFlow::Break(()) } else { session.keep_going() }
    });
    drop(bar);
    failure?;
    let model = trained?;
    model.save(output)?;
    session.note(format_args!("wrote {}: a {model:?}", output.display()));
    Ok(model)
}
