//! `kestrel redact`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kestrel_media::{Existing, RedactOptions, RedactReport, RedactSummary, Redaction, RedactionStyle, redact_with};

use crate::detector_flags::DetectorFlags;
use crate::findings::describe;
use crate::flags::{HidingFlags, choice};
use crate::record::{Record, counted};
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// Pictures, folders, videos, stream URLs, camera:N, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The picture or video to write; a folder, if there are several. Without it, the faces are only reported
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// What takes a face's place; blur and fill hold nothing of it
    #[arg(long, default_value_t, value_parser = choice::<RedactionStyle>(), ignore_case = true)]
    style: RedactionStyle,
    #[command(flatten)]
    how: HidingFlags,
    /// Write a picture that shows each face or track with its number
    #[arg(long, value_name = "PICTURE")]
    sheet: Option<PathBuf>,
    /// Leave the face or track with this number visible; may be repeated, or a comma list
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = |id: &str| id.trim().parse::<u64>())]
    keep: Vec<u64>,
    /// Hide what this file of records says, as --json prints them, and detect nothing
    #[arg(long, value_name = "FILE")]
    boxes: Option<PathBuf>,
    #[command(flatten)]
    existing: ExistingFlags,
    #[command(flatten)]
    detector: DetectorFlags,
}

#[derive(clap::Args)]
pub struct ExistingFlags {
    /// Leave the files that are already in the output folder, and do the rest
    #[arg(long, conflicts_with = "overwrite")]
    resume: bool,
    /// Replace the files that are already in the output folder
    #[arg(long)]
    overwrite: bool,
}

impl ExistingFlags {
    pub fn choice(&self) -> Option<Existing> {
        self.resume.then_some(Existing::Resume).or(self.overwrite.then_some(Existing::Overwrite))
    }
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let mut options = RedactOptions::default();
    if args.boxes.is_none() {
        options.detectors = Some(args.detector.open_to_redact(session, false)?.detectors());
    } else if args.detector != DetectorFlags::default() {
        return Err(usage("with --boxes nothing is detected, so leave out the detectors' flags"));
    }
    options.redaction = args.how.over(Redaction::default(), args.style);
    options.existing = args.existing.choice().unwrap_or_default();
    options.keep = args.keep;
    options.sheet = args.sheet;
    options.boxes = args.boxes;
    hide_and_sum_up(&args.inputs, args.output.as_deref(), options, session)
}

/// Runs the job, and prints a record for each picture and frame.
pub fn hide(
    inputs: &[PathBuf],
    output: Option<&Path>,
    mut options: RedactOptions,
    session: &Session,
    describe: impl Fn(&mut Record, &RedactReport),
) -> Result<RedactSummary> {
    options.files = session.run_options();
    redact_with(session, session.devices()?, &session.guard, inputs, output, &options, |report| {
        let mut record = session.record_of(&report.stamp);
        describe(&mut record, report);
        session.emit(record)
    })
}

/// [`hide`], with numbered boxes in the records and a closing summary.
pub fn hide_and_sum_up(
    inputs: &[PathBuf],
    output: Option<&Path>,
    options: RedactOptions,
    session: &Session,
) -> Result<()> {
    let kept = Vec::from_iter(options.keep.iter().map(u64::to_string)).join(", ");
    let summary = hide(inputs, output, options, session, |record, report| {
        describe(record, &report.findings, report.boxes.iter().map(|it| (it.id, it.detection)));
    })?;
    let done = [(summary.pictures, "picture", "pictures"), (summary.videos, "video", "videos")];
    let done =
        Vec::from_iter(done.iter().filter(|it| it.0 > 0).map(|&(count, one, many)| counted(count as usize, one, many)));
    if !done.is_empty() {
        let outcome = match (output, kept.is_empty()) {
            (None, _) => "; add -o to hide them".into(),
            (Some(_), true) => ", all hidden".into(),
            (Some(_), false) => format!(", all hidden but {kept}"),
        };
        let outcome = if summary.faces == 0 { "" } else { &outcome };
        session.note(format_args!(
            "{} in {}{outcome}",
            counted(summary.faces as usize, "face", "faces"),
            done.join(" and ")
        ));
    }
    if summary.resumed > 0 {
        session.note(format_args!("{} there already", counted(summary.resumed as usize, "file was", "files were")));
    }
    if !summary.without_faces.is_empty() {
        let names: String = summary.without_faces.iter().map(|stamp| format!("\n  {stamp}")).collect();
        session.note(format_args!("no face was found in these, so look at them:{names}"));
    }
    Ok(())
}
