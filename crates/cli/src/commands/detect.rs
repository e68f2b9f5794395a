//! `kestrel detect`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use kestrel_cv::Device;
use kestrel_cv::cascade::{Cascade, Detection, Detector, Options, Stats};
use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::Image;
use kestrel_media::job::{self, Sink, Stage, Stamp};
use kestrel_media::{Canvas, Colour, Picture, Redaction, VideoRedactor, Want};
use serde::Serialize;

use crate::drivers::{Job, each_picture};
use crate::flags::{RedactFlags, parse_size};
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
    /// face, frontalface_default, profile, eye, or an OpenCV cascade file
    #[arg(long, default_value = "face", value_name = "NAME|FILE")]
    cascade: PathBuf,
    /// The ratio between the sizes searched; larger is faster and misses more
    #[arg(long, default_value_t = 1.1, value_name = "RATIO", allow_negative_numbers = true)]
    scale_factor: f64,
    /// A detection needs more windows than this to agree; 0 gives every window
    #[arg(long, default_value_t = 3, value_name = "N", allow_negative_numbers = true)]
    min_neighbors: u32,
    /// The smallest box; small boxes are most of the work
    #[arg(long, value_name = "N|WxH", value_parser = parse_size, allow_negative_numbers = true)]
    min_size: Option<Size>,
    /// The largest box
    #[arg(long, value_name = "N|WxH", value_parser = parse_size, allow_negative_numbers = true)]
    max_size: Option<Size>,
    /// Equalise the histogram first, which helps on dim pictures
    #[arg(long)]
    equalize: bool,
    /// Count the windows scanned, and the share that each stage rejects
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    redact: RedactFlags,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let mut options = Options::default();
    options.scale_factor = args.scale_factor;
    options.min_neighbors = args.min_neighbors;
    options.min_size = args.min_size.unwrap_or(options.min_size);
    options.max_size = args.max_size;
    options.equalize = args.equalize;
    let job = Detect { cascade: open_cascade(&args.cascade, session)?, options, stats: args.stats };
    let Some(redaction) = args.redact.for_video() else {
        return each_picture(session, &args.inputs, args.output.as_deref(), &job);
    };
    if args.output.is_none() && !session.flags.show {
        return Err(usage("--redact needs -o or --show"));
    }
    let (runner, mut hold) = (session.runner()?, Hold(session, redaction, VideoRedactor::new(redaction)));
    runner.run(&runner.plan(&args.inputs, args.output.as_deref())?, &Hide(&job, session, args.redact), &mut hold)
}

/// A bundled cascade by name, or else a file.
pub fn open_cascade(name: &Path, session: &Session) -> Result<Cascade> {
    if let Some(bundled) = name.to_str().and_then(Cascade::named) {
        return Ok(bundled);
    }
    if name.extension().is_none() && !name.exists() {
        return Err(anyhow!(
            "{}: no such cascade file; the bundled ones are {}",
            name.display(),
            Cascade::NAMES.join(", ")
        ));
    }
    session.protect(name);
    Ok(Cascade::load(name)?)
}

struct Detect {
    cascade: Cascade,
    options: Options,
    stats: bool,
}

#[derive(Serialize)]
struct DetectionField {
    r#box: [i32; 4],
    neighbors: u32,
    score: f64,
}

impl Job for Detect {
    type Worker = Detector;
    type Found = Vec<Rect>;

    fn worker(&self, device: &Device) -> Result<Detector> {
        Ok(Detector::new(&self.cascade, self.options.clone(), device)?)
    }

    fn work(&self, detector: &mut Detector, picture: &Picture, record: &mut Record) -> Result<Vec<Rect>> {
        // Unlike `detect`, a batch sleeps while a GPU works, which leaves the core to the decoders.
        let found = detector.detect_batch(&[picture.grey()])?.remove(0);
        let field = |it: &Detection| DetectionField { r#box: it.rect.into(), neighbors: it.neighbors, score: it.score };
        record.field("width", picture.size().width).field("height", picture.size().height);
        record.field("detections", found.iter().map(field).collect::<Vec<_>>()).timings(detector.timings());
        for Detection { rect, neighbors, score, .. } in &found {
            record.row(&[("box", rect), ("neighbors", neighbors), ("score", &format_args!("{score:.2}"))]);
        }
        if self.stats {
            add_stats(&detector.stats(picture.grey())?, record);
        }
        Ok(found.iter().map(|detection| detection.rect).collect())
    }

    fn draw(&self, boxes: &Vec<Rect>, image: &mut Image) -> Result<()> {
        let mut canvas = Canvas::new(image);
        boxes.iter().for_each(|&rect| canvas.rect(rect, Colour::GREEN));
        Ok(())
    }
}

struct Hide<'a>(&'a Detect, &'a Session, RedactFlags);

impl job::Job<anyhow::Error> for Hide<'_> {
    type Worker = Detector;
    type Found = (Record, Vec<Rect>);

    fn want(&self) -> Want {
        Want::Grey
    }

    fn worker(&self, device: &Device) -> Result<Detector> {
        self.0.worker(device)
    }

    fn work(&self, detector: &mut Detector, picture: &Picture, stamp: &Stamp) -> Result<Self::Found> {
        let mut record = self.1.record_of(stamp);
        self.0.work(detector, picture, &mut record).map(|boxes| (record, boxes))
    }

    fn passes_pictures_on(&self, is_video: bool) -> bool {
        is_video
    }

    fn paint(&self, (_, boxes): &Self::Found, picture: &mut Picture) -> Result<()> {
        self.2.for_pictures().iter().for_each(|redaction| redaction.apply(picture, boxes));
        Ok(())
    }
}

struct Hold<'a>(&'a Session, Redaction, VideoRedactor<Stamp, Picture>);

impl Stage<(Record, Vec<Rect>), anyhow::Error> for Hold<'_> {
    fn take(
        &mut self,
        stamp: Stamp,
        found: (Record, Vec<Rect>),
        picture: Option<Picture>,
        sink: &mut Sink,
    ) -> Result<()> {
        self.0.emit(found.0)?;
        let ready = picture.and_then(|picture| self.2.push(stamp, picture, found.1));
        Ok(ready.map_or(Ok(()), |(stamp, picture)| sink.write(&stamp, picture))?)
    }

    fn end(&mut self, sink: &mut Sink) -> Result<()> {
        let mut redactor = std::mem::replace(&mut self.2, VideoRedactor::new(self.1));
        Ok(std::iter::from_fn(|| redactor.pop()).try_for_each(|(stamp, picture)| sink.write(&stamp, picture))?)
    }
}

fn add_stats(stats: &Stats, record: &mut Record) {
    let Stats { scales, windows, flat, rejected, candidates, .. } = stats;
    let share = |count: &u64| *count as f64 / (*windows).max(1) as f64;
    let shares: Vec<_> = rejected.iter().map(share).collect();
    let fields = serde_json::json!({
        "scales": scales, "windows": windows, "flat": flat,
        "rejected": rejected, "rejected_share": shares, "candidates": candidates,
    });
    record.field("stats", fields).remark(format_args!("{windows} windows scanned at {scales} scales"));
    let stages = rejected.iter().enumerate().map(|(stage, count)| (format!("rejected at stage {stage}"), count));
    for (fate, count) in [("too flat".into(), flat)].into_iter().chain(stages).chain([("accepted".into(), candidates)])
    {
        record.remark(format_args!("{fate:<22}{count:>10}{:>10.4}%", 100.0 * share(count)));
    }
}
