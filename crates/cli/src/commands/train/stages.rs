//! Training a cascade's stages from samples in memory, with a record for each.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use kestrel_cv::cascade::Cascade;
use kestrel_cv::training::{Backgrounds, Options, Positives, Progress, StageReport, Stop, Trained, Trainer};

use super::flags::Args;
use crate::outputs::{check_distinct, make_parent};
use crate::record::counted;
use crate::session::Session;

fn outputs(args: &Args) -> Vec<PathBuf> {
    [args.output.clone(), args.checkpoint_path()].into_iter().chain(args.samples.save_positives.clone()).collect()
}

/// Fails if [`train`] could not write its files. The inputs must be protected by now.
pub fn check_outputs(args: &Args, session: &Session) -> Result<()> {
    let outputs = outputs(args);
    outputs.iter().try_for_each(|output| session.check_output(output))?;
    check_distinct(&outputs)?;
    Cascade::check_destination(&args.output)?;
    args.samples.check_destination(session)
}

/// Trains on the samples that were read from `source`, and saves the cascade.
pub fn train(
    args: &Args,
    options: Options,
    source: &Path,
    positives: &Positives,
    backgrounds: &Backgrounds,
    session: &Session,
) -> Result<Trained> {
    let (mut trainer, checkpoint) = (Trainer::new(options, &session.device()?)?, args.checkpoint_path());
    outputs(args).iter().try_for_each(|output| make_parent(output))?;
    args.samples.save(positives, session)?;

    let reporter = Reporter { args, source, checkpoint: &checkpoint, session };
    let bar = session.progress(Some(args.stages as u64), "stages");
    let mut failure = Ok(());
    let trained = trainer.train(positives, backgrounds, |progress| {
        failure = reporter.tell(progress, &bar);
        if failure.is_err() { ControlFlow::Break(()) } else { session.keep_going() }
    });
    drop(bar);
    failure?;
    if matches!(trained, Err(kestrel_cv::Error::Cancelled)) && checkpoint.exists() {
        session.note(format_args!("stopped; the same command goes on from {}", checkpoint.display()));
    }
    let trained = trained?;
    trained.cascade.save(&args.output)?;
    if args.checkpoint.is_none() {
        std::fs::remove_file(&checkpoint).with_context(|| format!("{}: cannot remove", checkpoint.display()))?;
    }
    reporter.conclude(&trained);
    Ok(trained)
}

struct Reporter<'a> {
    args: &'a Args,
    source: &'a Path,
    checkpoint: &'a Path,
    session: &'a Session,
}

impl Reporter<'_> {
    fn tell(&self, progress: Progress, bar: &crate::progress::Progress) -> Result<()> {
        let session = self.session;
        let checkpoint = self.checkpoint.display();
        match progress {
            Progress::Started { positives, flat_positives, background_windows, features, .. } => {
                session.note(format_args!(
                    "training on {positives} positives, {background_windows} background windows and {features} features"
                ));
                if flat_positives > 0 {
                    session.note(format_args!(
                        "{flat_positives} more positives are left out: Haar cascades skip windows of so little contrast"
                    ));
                }
            }
            Progress::Resumed(stages) => {
                let held = counted(stages.len(), "stage", "stages");
                session.note(format_args!("resuming from {checkpoint}, which holds {held}"));
                bar.set_done(stages.len() as u64);
                stages.iter().try_for_each(|stage| self.emit(stage))?;
            }
            Progress::CheckpointDiffers if self.args.checkpoint.is_some() => {
                return Err(anyhow!("{checkpoint}: it is of other samples or options; remove it to start over"));
            }
            Progress::CheckpointDiffers => {
                session.note(format_args!("{checkpoint} is of other samples or options, so training starts over"));
            }
            Progress::Mining { found, .. } => bar.set_message(format!("(mining: {found} found)")),
            Progress::Growing { trees, false_alarm_rate, .. } => {
                bar.set_message(format!("(tree {trees}: false alarms {false_alarm_rate:.2})"));
            }
            Progress::Stage(stage) => {
                bar.advance();
                self.emit(stage)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn emit(&self, report: &StageReport) -> Result<()> {
        let StageReport { stage, trees, hit_rate, false_alarm_rate, positives, negatives, acceptance, seconds, .. } =
            report;
        let mut record = self.session.bare_record();
        record.field("source", self.source.to_string_lossy());
        record.field("stage", stage).field("trees", trees).field("hit_rate", hit_rate);
        record.field("false_alarm_rate", false_alarm_rate).field("seconds", seconds);
        record.field("positives", positives).field("negatives", negatives).field("acceptance", acceptance);
        record.row(&[
            ("stage", stage),
            ("trees", trees),
            ("hit rate", &format_args!("{hit_rate:.4}")),
            ("false alarms", &format_args!("{false_alarm_rate:.4}")),
            ("positives", positives),
            ("negatives", negatives),
            ("acceptance", &format_args!("{acceptance:.1e}")),
            ("seconds", &format_args!("{seconds:.2}")),
        ]);
        if !report.timings.device.is_empty() {
            record.timings(&report.timings);
        }
        self.session.emit(record)
    }

    fn conclude(&self, trained: &Trained) {
        let session = self.session;
        let stages = counted(trained.stages.len(), "stage", "stages");
        // Labelled photos are meant to be used up.
        let is_done = matches!(trained.stop, Stop::BackgroundsRanOut { .. }) && self.args.labels.is_some();
        if is_done {
            session.note(format_args!("after {stages}, hardly a window beside the objects passes for one"));
        } else if trained.stop != Stop::Finished {
            session.note(format_args!("stopped after {stages}: {}", trained.stop));
        }
        let trees: usize = trained.stages.iter().map(|stage| stage.trees).sum();
        let window = trained.cascade.window();
        session.note(format_args!("wrote {}: a {window} window, {stages}, {trees} trees", self.args.output.display()));
    }
}
