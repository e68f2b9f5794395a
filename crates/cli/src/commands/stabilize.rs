//! `kestrel stabilize`.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kestrel_cv::pixels::Image;
use kestrel_cv::registration::{StabilizeOptions, Stabilizer, Warper};
use kestrel_media::Want;

use super::align::{AlignFlags, MaskFlag, describe};
use crate::drivers::Clip;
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
    let (device, mut options) = (session.device()?, StabilizeOptions::default());
    (options.tripod, options.smoothing, options.crop) = (args.tripod, args.smoothing, args.crop);
    options.align = args.align.resolve(session)?;
    let (mut stabilizer, mut warper) = (Stabilizer::new(options, &device)?, Warper::new(&device));
    args.mask.apply(session, |mask| stabilizer.set_mask(Some(mask.view())))?;

    let clip = Clip::open(session, std::slice::from_ref(&args.video), args.output.as_deref())?;
    let (mut waiting, mut canvas) = (VecDeque::new(), None::<Image>);
    clip.run(Want::Colour, |frame, sink| {
        if let Some(frame) = frame {
            let alignment = stabilizer.push(frame.picture.grey()).with_context(|| frame.stamp.to_string())?;
            let mut record = session.record_of(&frame.stamp);
            describe(record.timings(stabilizer.timings()), &alignment, frame.picture.size());
            waiting.push_back((frame.stamp, record, frame.picture));
        } else {
            stabilizer.finish();
        }
        while let Some(correction) = stabilizer.pop()
            && let Some((stamp, mut record, mut picture)) = waiting.pop_front()
        {
            let canvas = canvas.get_or_insert_with(|| picture.colour().to_image());
            warper.draw(picture.colour(), &correction, canvas).with_context(|| stamp.to_string())?;
            record.field("correction", correction.rows()).timings(warper.timings());
            session.emit(record)?;
            picture.draw(|image| image.clone_from(canvas));
            sink.write(&stamp, picture)?;
        }
        Ok(())
    })?;
    Ok(())
}
