//! `kestrel train`.

mod samples;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use kestrel_cv::cascade::Cascade;
use kestrel_cv::training::{Boosting, FeatureKind, Holdout, Options, Progress, StageReport, Stop, Trained, Trainer};
use kestrel_media::models::read_samples;

use crate::flags::choice;
use crate::outputs::make_parent;
use crate::record::counted;
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// The cascade to write, in OpenCV's XML format
    #[arg(short, long, value_name = "FILE.xml")]
    output: PathBuf,
    /// The most stages; each rejects about half of the false detections that are left
    #[arg(long, value_name = "N", default_value_t = Options::default().stages)]
    stages: usize,
    /// The features to choose from
    #[arg(long, value_name = "KIND", default_value_t = Options::default().features)]
    #[arg(value_parser = choice::<FeatureKind>(), ignore_case = true)]
    features: FeatureKind,
    /// Negatives to mine from the backgrounds for each stage
    #[arg(long, value_name = "N", default_value_t = Options::default().negatives)]
    negatives: usize,
    /// Also train on mirror images, if the object may face either way
    #[arg(long)]
    mirror: bool,
    /// Add this many slightly moved, relit and grained copies of each positive
    #[arg(long, value_name = "COPIES", default_value_t = Options::default().jitter)]
    jitter: usize,
    /// The share of the samples that is kept out of training for the final report
    #[arg(long, value_name = "SHARE", default_value_t = Options::default().holdout)]
    holdout: f64,
    /// Keep the checkpoint here, so that a later run can add stages [default: FILE.xml.checkpoint, until the end]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    samples: samples::SampleFlags,
    #[command(flatten)]
    boosting: BoostingFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Boosting")]
struct BoostingFlags {
    /// The kind of AdaBoost
    #[arg(long, value_name = "KIND", default_value_t = Options::default().boosting)]
    #[arg(value_parser = choice::<Boosting>(), ignore_case = true)]
    boost: Boosting,
    /// The least share of its positives that a stage must accept
    #[arg(long, value_name = "SHARE", default_value_t = Options::default().hit_rate)]
    hit_rate: f64,
    /// A stage grows until it accepts no more than this share of its negatives
    #[arg(long, value_name = "SHARE", default_value_t = Options::default().false_alarm_rate)]
    false_alarm_rate: f64,
    /// A stage also stops growing at this many trees
    #[arg(long, value_name = "N", default_value_t = Options::default().max_trees)]
    max_trees: usize,
    /// Give each stage exactly this many trees; with --stages 1, a single strong classifier
    #[arg(long, value_name = "N", conflicts_with_all = ["max_trees", "false_alarm_rate"])]
    trees: Option<usize>,
    /// Levels of splits in a tree; 1 gives stumps
    #[arg(long, value_name = "N", default_value_t = Options::default().depth)]
    depth: usize,
    /// Search on the heaviest samples that hold this share of the weight
    #[arg(long, value_name = "SHARE", default_value_t = Options::default().weight_trim)]
    weight_trim: f64,
    /// Score each feature on every sample; slower, and seldom better
    #[arg(long)]
    exhaustive: bool,
    /// In a window with more features than this, each stage chooses among a fresh subset
    #[arg(long, value_name = "N", default_value_t = Options::default().max_features)]
    max_features: usize,
}

impl Args {
    fn options(&self, checkpoint: &Path, seed: Option<u64>) -> Options {
        let flags = &self.boosting;
        let mut options = Options::default();
        options.features = self.features;
        options.boosting = flags.boost;
        options.stages = self.stages;
        options.negatives = self.negatives;
        options.mirror = self.mirror;
        options.jitter = self.jitter;
        options.holdout = self.holdout;
        options.hit_rate = flags.hit_rate;
        options.false_alarm_rate = flags.false_alarm_rate;
        options.max_trees = flags.max_trees;
        options.trees = flags.trees;
        options.depth = flags.depth;
        options.weight_trim = flags.weight_trim;
        options.exhaustive = flags.exhaustive;
        options.max_features = flags.max_features;
        options.seed = seed.unwrap_or(options.seed);
        options.checkpoint = Some(checkpoint.into());
        options
    }
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let checkpoint = args.checkpoint.clone().unwrap_or_else(|| {
        let mut name = args.output.clone().into_os_string();
        name.push(".checkpoint");
        name.into()
    });
    let mut trainer = Trainer::new(args.options(&checkpoint, session.flags.seed), &session.device()?)?;
    let outputs: Vec<_> = [&args.output, &checkpoint].into_iter().chain(&args.samples.save_positives).collect();
    let sources = args.samples.open(session)?;
    check_outputs(&outputs, session)?;
    Cascade::check_destination(&args.output)?;
    args.samples.check_destination(session)?;
    let (positives, backgrounds) =
        read_samples(session, &sources.positives, &sources.backgrounds, &sources.options, trainer.options())?;
    outputs.iter().try_for_each(|output| make_parent(output))?;
    args.samples.save(&positives, session)?;

    let reporter = Reporter { args: &args, checkpoint: &checkpoint, session };
    let bar = session.progress(Some(args.stages as u64), "stages");
    let mut failure = Ok(());
    let trained = trainer.train(&positives, &backgrounds, |progress| {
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
    Ok(())
}

fn check_outputs(outputs: &[&PathBuf], session: &Session) -> Result<()> {
    for (index, output) in outputs.iter().enumerate() {
        session.check_output(output)?;
        if outputs[..index].iter().any(|other| std::path::absolute(other).ok() == std::path::absolute(output).ok()) {
            return Err(usage(format!("{}: two outputs have this name", output.display())));
        }
    }
    Ok(())
}

struct Reporter<'a> {
    args: &'a Args,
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
        record.field("source", self.args.samples.positives.to_string_lossy());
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
        if trained.stop != Stop::Finished {
            session.note(format_args!("stopped after {stages}: {}", trained.stop));
        }
        let trees: usize = trained.stages.iter().map(|stage| stage.trees).sum();
        let window = trained.cascade.window();
        session.note(format_args!("wrote {}: a {window} window, {stages}, {trees} trees", self.args.output.display()));
        let Holdout { positives, hits, windows, false_alarms, .. } = trained.holdout;
        if positives > 0 {
            let share = 100.0 * hits as f64 / positives as f64;
            session.note(format_args!("of {positives} positives held aside, it accepts {hits} ({share:.1}%)"));
        } else if self.args.holdout > 0.0 {
            session.note("the positives are too few to hold some aside; measure the cascade with `kestrel evaluate`");
        }
        if windows > 0 {
            let rate = false_alarms as f64 / windows as f64;
            session.note(format_args!(
                "of {windows} background windows held aside, it accepts {false_alarms} ({rate:.1e})"
            ));
        }
    }
}
