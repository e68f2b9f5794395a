//! `kestrel detect`.

mod labelling;
mod numbering;
mod search;

use std::path::PathBuf;

use anyhow::Result;
use kestrel_cv::Device;
use kestrel_cv::pixels::Image;
use kestrel_media::detectors::{DetectorModel, DetectorOptions, Detectors, Findings, PictureDetector};
use kestrel_media::{Existing, Picture, RedactOptions, Redaction, RedactionStyle, Want};

use super::redact::{self, ExistingFlags};
use crate::detector_flags::{Chosen, DetectorFlags};
use crate::drivers::{Job, each_picture};
use crate::findings::{describe_plainly, draw};
use crate::flags::RedactFlags;
use crate::record::Record;
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// Pictures, folders, videos, stream URLs, camera:N, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Write the picture or video with its boxes drawn or hidden; a folder, if there are several
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Give each thing in a video a number that it keeps; pictures alone serve as one video
    #[arg(long, conflicts_with = "redact")]
    track: bool,
    /// Print MOT-style CSV: frame, id, x, y, width, height, confidence, -1, -1, -1, with the first four counted from 1
    #[arg(long, requires = "track")]
    csv: bool,
    /// Count the windows that a cascade scans, and the share that each stage rejects
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    redact: RedactFlags,
    #[command(flatten)]
    existing: ExistingFlags,
    #[command(flatten)]
    detector: DetectorFlags,
    #[command(flatten)]
    labels: labelling::LabelFlags,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    if let Some(style) = args.redact.style {
        return hide(&args, style, session);
    }
    if args.existing.choice().is_some() && args.labels.save_labels.is_none() {
        return Err(usage("--resume and --overwrite go with --redact, or the latter with --save-labels"));
    }
    let chosen = args.detector.open(session, DetectorModel::FACE_CASCADE, DetectorOptions::default())?;
    let detectors = detectors(&chosen, args.stats)?;
    if args.track {
        return numbering::run(&args.inputs, args.output.as_deref(), detectors, args.csv, session);
    }
    if let Some(destination) = &args.labels.save_labels {
        let overwrites = args.existing.choice().is_some();
        return args.labels.run(&args.inputs, args.output.as_deref(), destination, overwrites, detectors, session);
    }
    each_picture(session, &args.inputs, args.output.as_deref(), &Detect(detectors))
}

fn detectors(chosen: &Chosen, with_stats: bool) -> Result<Detectors> {
    match (with_stats, &chosen.models[..]) {
        (false, _) => Ok(chosen.detectors()),
        (true, [DetectorModel::Cascade(cascade)]) => {
            Ok(chosen.detectors().with_stats(cascade.clone(), chosen.options.cascade.clone()))
        }
        (true, _) => Err(usage("--stats counts the windows of one cascade")),
    }
}

/// With a network this is `kestrel redact`. Other detectors have smaller margins, and their own records.
fn hide(args: &Args, style: RedactionStyle, session: &Session) -> Result<()> {
    session.require_output("--redact", args.output.as_deref())?;
    let chosen = args.detector.open_to_redact(session, args.stats || args.detector.sets_up_a_cascade())?;
    let (mut options, how) = (RedactOptions::default(), &args.redact.how);
    options.detectors = Some(detectors(&chosen, args.stats)?);
    if chosen.has_network() {
        options.redaction = how.over(Redaction::default(), style);
        options.existing = args.existing.choice().unwrap_or_default();
        return redact::hide_and_sum_up(&args.inputs, args.output.as_deref(), options, session);
    }
    options.redaction = how.over(Redaction::for_video(style), style);
    options.margin_in_pictures = Some(how.over(Redaction::for_pictures(style), style).margin);
    options.existing = args.existing.choice().unwrap_or(Existing::Overwrite);
    let describe =
        |record: &mut Record, report: &kestrel_media::RedactReport| describe_plainly(record, &report.findings);
    redact::hide(&args.inputs, args.output.as_deref(), options, session, describe).map(drop)
}

struct Detect(Detectors);

impl Job for Detect {
    type Worker = PictureDetector;
    type Found = Findings;

    fn want(&self) -> Want {
        self.0.want()
    }

    fn prepare(&self, picture: &Picture) {
        self.0.prepare(picture);
    }

    fn worker(&self, device: &Device) -> Result<PictureDetector> {
        Ok(self.0.on(device)?)
    }

    fn takes_pixels_on_gpu(&self) -> bool {
        true
    }

    fn work(&self, detector: &mut PictureDetector, picture: &Picture, record: &mut Record) -> Result<Findings> {
        Ok(detector.search(picture).inspect(|findings| describe_plainly(record, findings))?)
    }

    fn draw(&self, findings: &Findings, image: &mut Image) -> Result<()> {
        draw(image, findings.detections.iter().map(|&found| (None, found)));
        Ok(())
    }
}
