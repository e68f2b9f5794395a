//! `kestrel stabilize`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kestrel_cv::registration::{StabilizeOptions, Stabilizer, SteadyVideo};
use kestrel_media::{FrameWarper, Want};

use super::align::{AlignFlags, MaskFlag, describe};
use crate::drivers::{Clip, Frame};
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    /// A video, or a folder of frames
    video: PathBuf,
    /// The steady video, or a folder for its frames
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// Hold the view of the first frame; what a frame does not cover keeps its last pixels
    #[arg(long, conflicts_with_all = ["smoothing", "crop", "max_crop"])]
    tripod: bool,
    /// Look this many frames ahead; more gives a calmer path, and holds more in memory
    #[arg(long, value_name = "FRAMES", default_value_t = StabilizeOptions::default().smoothing)]
    smoothing: usize,
    /// The share of the width and height given up to hide the borders [default: what each shot needs]
    #[arg(long, value_name = "SHARE")]
    crop: Option<f64>,
    /// The most that is given up without --crop
    #[arg(long, value_name = "SHARE", conflicts_with = "crop", default_value_t = StabilizeOptions::default().max_crop)]
    max_crop: f64,
    #[command(flatten)]
    mask: MaskFlag,
    #[command(flatten)]
    align: AlignFlags,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    session.require_output("stabilize", args.output.as_deref())?;
    let device = session.device()?;
    let mut options = StabilizeOptions::default();
    options.tripod = args.tripod;
    options.smoothing = args.smoothing;
    options.crop = args.crop;
    options.max_crop = args.max_crop;
    options.align = args.align.resolve(session)?;
    let mut stabilizer = Stabilizer::new(options, &device)?;
    args.mask.apply(session, |mask| stabilizer.set_mask(Some(mask.view())))?;

    let clip = Clip::open(session, std::slice::from_ref(&args.video), args.output.as_deref())?;
    let mut video = SteadyVideo::new(stabilizer, &device);
    let mut warper = FrameWarper::new(&device);
    let mut crops = [f64::INFINITY, 0.0];
    clip.run(Want::Grey, |frame, sink| {
        if let Some(frame) = frame {
            let (alignment, timings) = video.measure(frame.picture.grey()).with_context(|| frame.stamp.to_string())?;
            let mut record = session.record_of(&frame.stamp);
            describe(record.timings(timings), &alignment, frame.picture.size());
            video.hold((frame, record));
        } else {
            video.finish();
        }
        while let Some(((Frame { mut picture, stamp }, mut record), correction)) = video.pop() {
            let timings = warper.warp(&mut picture, &correction).with_context(|| stamp.to_string())?;
            record.field("correction", correction.rows()).field("crop", video.crop());
            timings.iter().fold(&mut record, |record, plane| record.timings(plane));
            crops = [crops[0].min(video.crop()), crops[1].max(video.crop())];
            session.emit(record)?;
            sink.write(&stamp, picture)?;
        }
        Ok(())
    })?;
    if !args.tripod && args.crop.is_none() {
        session.note(format_args!("{}: {}", args.video.display(), crop_report(crops, args.max_crop)));
    }
    Ok(())
}

/// What was cropped, in the unit that `--crop` takes.
fn crop_report([least, most]: [f64; 2], bound: f64) -> String {
    let [low, high] = [least, most].map(|crop| format!("{crop:.2}"));
    let mut report = match low == high {
        true => format!("cropped {high} of the width and height"),
        false => format!("cropped {low} to {high} of the width and height; --crop {high} keeps one size throughout"),
    };
    if most >= bound {
        report += "; a larger --max-crop would leave more room to steady it";
    }
    report
}
