//! `kestrel stabilize`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kestrel_cv::registration::{StabilizeOptions, Stabilizer, SteadyVideo};
use kestrel_media::{FrameWarper, Want};

use super::align::{AlignFlags, MaskFlag, describe};
use crate::drivers::{Clip, Frame};
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// A video, or a folder of frames
    video: PathBuf,
    /// The steady video, or a folder for its frames
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// Hold the view of the first frame; what a frame does not cover keeps its last pixels
    #[arg(long, conflicts_with_all = ["smoothing", "crop"])]
    tripod: bool,
    /// Average the camera's path over this many frames each way
    #[arg(long, value_name = "FRAMES", default_value_t = StabilizeOptions::default().smoothing)]
    smoothing: usize,
    /// The share of the width and height given up to hide the borders, which limits how far a frame can move
    #[arg(long, value_name = "SHARE", default_value_t = StabilizeOptions::default().crop)]
    crop: f64,
    #[command(flatten)]
    mask: MaskFlag,
    #[command(flatten)]
    align: AlignFlags,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    if args.output.is_none() && !session.flags.show {
        return Err(usage("stabilize needs -o or --show"));
    }
    let device = session.device()?;
    let mut options = StabilizeOptions::default();
    options.tripod = args.tripod;
    options.smoothing = args.smoothing;
    options.crop = args.crop;
    options.align = args.align.resolve(session)?;
    let mut stabilizer = Stabilizer::new(options, &device)?;
    args.mask.apply(session, |mask| stabilizer.set_mask(Some(mask.view())))?;

    let clip = Clip::open(session, std::slice::from_ref(&args.video), args.output.as_deref())?;
    let mut video = SteadyVideo::new(stabilizer, &device);
    let mut warper = FrameWarper::new(&device);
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
            timings.iter().fold(record.field("correction", correction.rows()), |record, plane| record.timings(plane));
            session.emit(record)?;
            sink.write(&stamp, picture)?;
        }
        Ok(())
    })?;
    Ok(())
}
